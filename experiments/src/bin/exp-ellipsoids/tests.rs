//! The findings of a quick run, the refusals, and the committed report.

use ellipse_lab::report::Page;
use ellipse_lab::{Ellipsoid, EllipsoidPair};
use ellipse_lab_experiments::shared::installed::Installed;
use ellipse_lab_experiments::testing::{
    Report, command_line, full_run, number, quick_report, refusal, total,
};

use crate::agreement::{self, Agreement};
use crate::agreement_page::add_agreement;
use crate::catalogue::Setting::{self, Best};
use crate::catalogue::{LIBRARIES, OURS, PARRY, Question, Runner};
use crate::distances::{self, Known, Sample};
use crate::measure::{Flags, Part, measure};
use crate::page::page;
use crate::speed::{TARGETS, Time, times_as_fast};
use crate::{EXPERIMENT, failing, libraries};

const CRATES: [&str; 4] = ["--only", "certified,parry3d-f64", "--python", "no-such-python"];

#[test]
fn the_crates_need_nothing_installed_and_only_certified_is_always_right() {
    let report = quick_report(&EXPERIMENT, &CRATES);
    let text = report.text("README.md");
    assert!(text.contains("**Only `certified` got every pair of ellipsoids right.**"));
    assert!(total(&report.rows("methods.csv"), "radius-sum", "prolate", "defects") > 0.0);

    let [verdicts, distances] = ["verdicts.csv", "distances.csv"].map(|file| report.rows(file));
    for (rows, column) in [(&verdicts, "defects"), (&verdicts, "rounding"), (&distances, "wrong")] {
        assert_eq!(total(rows, OURS, "", column), 0.0, "{column}");
    }
    assert_eq!(total(&verdicts, PARRY, "generic", "defects"), 0.0);
    assert_eq!(total(&distances, PARRY, "generic", "far_off"), 0.0);
    assert!(text.contains("](wrong-parry3d-f64.svg)") && text.contains("ellipse-lab explain"));

    let agreement = report.rows("agreement.csv");
    assert_eq!(agreement.len(), 9 * agreement::FUNCTIONS.len());
    assert!(agreement.iter().all(|row| number(row, "pairs") > 0.0 && row["wrong"] == "0"));

    let keeping = |flags: &[&str]| {
        let flags = [flags, &["--quick", "--keep", "libraries,speed,agreement"]].concat();
        EXPERIMENT.run(command_line(&flags, &report))
    };
    let files = report.files();
    assert!(keeping(&["--seed", "2"]).to_string().contains("was not written by"));
    assert_eq!(keeping(&[]).status(), 0);
    assert!(report.files() == files, "the kept tables must give the same report");
}

#[test]
fn missing_libraries_are_named_with_the_way_to_install_them() {
    let said = refusal(&EXPERIMENT, &["--python", "no-such-python"]);
    let rest = "`--only certified,parry3d-f64 --out DIR`";
    for part in ["  coal: ", "  python-fcl: ", "  mujoco: ", "`make ellipsoid-libraries`", rest] {
        assert!(said.contains(part), "{said}");
    }
}

/// Three pairs of unit spheres that are 1 apart.
fn spheres() -> Sample {
    let [first, second] = [0.0, 3.0].map(|x| Ellipsoid::sphere([x, 0.0, 0.0], 1.0).unwrap());
    let pair = EllipsoidPair::new(first, second);
    let known = (0..3).map(|index| Known { id: index.to_string(), pair, distance: 1.0 });
    ("spheres".to_owned(), known.collect())
}

#[test]
fn a_missing_distance_is_a_failure_and_has_no_error() {
    let row = distances::row("some", Best, &spheres(), &[Some(1.0), None, Some(1.5)]);
    assert_eq!((row.failed, row.wrong, row.far_off, row.worst_error), (1, 1, 1, 0.25));
}

#[test]
fn a_pair_that_only_our_tuning_breaks_is_not_shown() {
    let best = vec![vec![Some(9.0), Some(1.5), None]];
    let default = vec![vec![Some(1.0), Some(1.5), Some(1.0)]];
    let shown = failing::of_distances("some", &[spheres()], &[best, default]);
    assert_eq!(shown.iter().map(|it| &*it.id).collect::<Vec<_>>(), ["1"]);
}

#[test]
fn a_pair_with_two_centres_is_shown_before_a_worse_one_in_one_place() {
    let (name, mut known) = spheres();
    let ball = known[0].pair.first;
    known[0] = Known { id: "0".to_owned(), pair: EllipsoidPair::new(ball, ball), distance: -2.0 };
    let said = vec![vec![Some(0.0), Some(1.001), Some(1.0)]];
    let shown = failing::of_distances("some", &[(name, known)], &[said]);
    assert_eq!(shown.iter().map(|it| &*it.id).collect::<Vec<_>>(), ["1"]);
}

#[test]
fn a_target_counts_the_rival_at_its_faster_setting() {
    let times = [(OURS, Best, 10.0), (PARRY, Best, 90.0), (PARRY, Setting::Default, 30.0)];
    let times = times.map(|(solver, setting, ns)| Time {
        solver: solver.to_owned(),
        setting,
        question: Question::Collide,
        ns,
    });
    assert_eq!(times_as_fast(&times, &TARGETS[1]), 3.0);
}

#[test]
fn a_nan_breaks_a_promise_and_changes_the_verdict() {
    let rows = agreement::count("some", &[(0, [0.5; 5]), (7, [0.0, 0.0, 0.0, 1.0, f64::NAN])]);
    assert_eq!(rows.iter().map(|row| row.wrong).collect::<Vec<_>>(), [0, 0, 0, 0, 1]);
    assert_eq!(rows[4].first_wrong, Some(7));
    let (mut page, report) = (Page::new("some"), Report::temporary());
    add_agreement(&mut page, &rows);
    page.write(report.path()).unwrap();
    assert!(report.text("README.md").contains("**False.** On 2 pairs from 1 families, 1 of"));
}

/// The page is written again from the committed tables. Of those, the crates' rows and the start of
/// the agreement are measured again.
#[test]
#[ignore = "a full run; `make check-release` runs it"]
fn the_committed_report_is_what_the_code_writes() {
    let committed = Report::committed("ellipsoids");
    let mut options = full_run("ellipsoids");
    options.out = Some(committed.path().to_owned());
    let keep = vec![Part::Libraries, Part::Speed, Part::Agreement];
    let measured = measure(&options, &Flags { python: None, only: Vec::new(), keep }).unwrap();
    committed.assert_holds(&page(&measured, &options).unwrap().files(), &[]);

    let installed = Installed::new(None);
    let crates = LIBRARIES.iter().filter(|it| !matches!(it.runner, Runner::Adapter(_)));
    let crates: Vec<_> = crates.map(|it| (it, it.version(&installed).unwrap())).collect();
    let fresh = libraries::measure(&crates, &installed, &options).unwrap();
    let board = &measured.leaderboard;
    assert!(board.versions.starts_with(&fresh.versions), "{:?}", fresh.versions);
    assert!(board.verdicts.starts_with(&fresh.verdicts), "{:?}", fresh.verdicts);
    assert!(board.distances.starts_with(&fresh.distances), "{:?}", fresh.distances);

    let start = agreement::measure(options.seed, agreement::PAIRS / 100).unwrap();
    assert_eq!(start.len(), measured.agreement.len());
    for (part @ Agreement { wrong, worst, .. }, full) in start.iter().zip(&measured.agreement) {
        assert!(*wrong <= full.wrong && *worst <= full.worst, "worse than reported: {part:?}");
    }
}
