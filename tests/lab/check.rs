//! The regression gate.

use ellipse_lab::family::{self, Domain};
use ellipse_lab::format::{read_baseline, write_baseline};
use ellipse_lab::query::{Answer, Outcome, Pairs};
use ellipse_lab::study::{Allowance, Baseline, Mismatch, Study};
use ellipse_lab::{Point, Points, solver};

use crate::support::{Desk, data};

#[test]
fn the_built_in_solvers_are_no_worse_than_recorded() {
    Desk::new().lab("check --baseline @tests/data/baseline.txt").expect(0, &["PASS"]);
}

#[test]
fn every_contestant_is_in_the_projects_baseline() {
    let baseline = read_baseline(&data("baseline.txt")).unwrap();
    let names: Vec<_> =
        solver::contestants().iter().map(|solver| solver.name().to_owned()).collect();
    assert_eq!(baseline.setup().solvers, names, "run `make baselines`");
}

#[test]
#[ignore = "needs Python; `make test-all` runs it"]
fn a_worsened_program_fails_and_a_better_one_is_told_how_to_record() {
    let desk = Desk::new();
    let check = |flags: &str, fault: &str| {
        desk.lab(&format!(
            "check --baseline base {flags} -- python3 @tests/data/subject.py {fault}"
        ))
    };
    check("", "none").refused(&["--update"]);
    check("--update --form direction --family generic,lattice --pairs 200 --max-aspect 50", "none")
        .ok();
    let recorded = desk.read("base");
    check("", "none").expect(0, &["PASS"]);
    check("", "mirrored").expect(1, &["yours on generic: generic-", "was right and is now"]);
    check("", "touching-apart").expect(1, &["yours on lattice"]);
    check("--allow-gap 1e-12", "touching-apart").expect(0, &["within --allow-gap"]);
    check("--seed 9", "none").refused(&["--seed"]);
    desk.lab("check --baseline base").refused(&["command"]);
    desk.lab("check --baseline base -- sed s/.*/unsupported/").expect(1, &["is now unsupported"]);
    desk.lab("check --baseline base --allow-gap 1 -- sed s/.*/failed/")
        .expect(1, &["is now a failure"]);
    assert_eq!(desk.read("base"), recorded);
    check("--update", "mirrored").ok();
    check("", "none").expect(0, &["improvements", "--update"]);
}

#[test]
fn a_study_compares_with_a_baseline_only_on_the_same_pairs() {
    let study = |solvers: &[&str], families: &[&str]| {
        let solvers = solvers.iter().copied().filter_map(solver::named);
        Study::new(solvers, families.iter().copied().filter_map(family::named)).pairs(2)
    };
    let plane = Domain::default();
    let stored = Baseline::record(&study(&["gjk", "ferrari"], &["far", "speck"]), plane).unwrap();
    let part = || study(&["ferrari"], &["speck"]);
    let cases = [
        (part(), plane, None),
        (part().seed(2), plane, Some(Mismatch::Seed)),
        (part().pairs(3), plane, Some(Mismatch::Pairs)),
        (part(), plane.with_max_aspect(9.0), Some(Mismatch::Domain)),
        (study(&["ferrari", "companion"], &["speck"]), plane, None),
        (study(&["companion"], &["speck"]), plane, Some(Mismatch::Solver)),
        (study(&["ferrari"], &["generic"]), plane, Some(Mismatch::Family)),
    ];
    for (study, domain, expected) in cases {
        assert_eq!(stored.mismatch(&study, domain), expected);
    }
}

#[test]
fn worse_points_are_regressions_too() {
    let record = |change: fn(Answer) -> Answer| {
        let ferrari = solver::named("ferrari").unwrap();
        let solver = solver::from_outcome_fn::<Pairs>("mine", move |pair| -> Outcome<Answer> {
            ferrari.solve(pair).map(change)
        });
        Baseline::record(
            &Study::new([solver], family::named("generic")).pairs(200),
            Domain::default(),
        )
        .unwrap()
    };
    fn shifted(answer: Answer, by: f64) -> Answer {
        let points = Points::sorted(
            answer
                .points
                .clone()
                .unwrap()
                .listed()
                .iter()
                .map(|point| Point::new(point.x + by, point.y)),
        );
        answer.with_points(points)
    }
    let stored = read_baseline(&write_baseline(&record(|answer| answer))).unwrap();
    let regressions = |change| stored.changes(&record(change), Allowance::Strict).regressions;
    assert!(regressions(|answer| answer).is_empty());
    let slightly_off = regressions(|answer| shifted(answer, 1e-12));
    assert!(matches!(&slightly_off[..], [only] if only.what.contains("99th percentile")));
    assert!(regressions(|answer| shifted(answer, 1e-3))[0].what.contains("wrong in its points"));
}

#[test]
fn a_damaged_newer_or_foreign_baseline_is_refused() {
    let desk = Desk::new();
    let good = data("baseline.txt");
    let cases = [
        (good[..good.len() / 2].to_owned(), "cut short"),
        (good.replacen("pairs 200", "pairs 100", 1), "checksum"),
        (String::new(), "damaged"),
        (good.replacen("version 3", "version 4", 1), "newer"),
        ("my notes".to_owned(), "not an ellipse-lab baseline"),
    ];
    for (text, reason) in cases {
        desk.write("base", &text);
        desk.lab("check --baseline base").refused(&["base", reason]);
    }
    desk.lab("check --baseline base --update").refused(&["not an ellipse-lab baseline"]);
    assert_eq!(desk.read("base"), "my notes");
    assert_eq!(
        write_baseline(&read_baseline(&format!("\u{feff}{}", good.replace('\n', "\r\n"))).unwrap()),
        good
    );
}

/// This one was recorded when `ferrari-classic` was at version 1.
const RELEASED: &str = "check --baseline @tests/data/version-1/baseline-of-built-ins.txt";

#[test]
fn a_solver_at_another_version_is_skipped_with_a_note() {
    let desk = Desk::new();
    let note = "skipped ferrari-classic: it is at version 2, and the baseline is of version 1";
    desk.lab(RELEASED).expect(0, &["PASS", note]);
    let alone = desk.lab(&format!("{RELEASED} --solver ferrari-classic"));
    assert!(!alone.expect(2, &[note, "nothing was compared"]).stderr.contains("PASS"));

    desk.write("base", data("version-1/baseline-of-built-ins.txt"));
    let check = "check --baseline base --solver ferrari-classic --family aligned";
    desk.lab(&format!("{check} --update")).expect(0, &["certified is left out"]);
    assert!(desk.read("base").contains("solver ferrari-classic\n  solver-version 2\n"));
    assert!(!desk.lab(check).expect(0, &["PASS"]).stderr.contains("skipped"));
}

#[test]
fn a_solver_that_the_baseline_does_not_name_is_ignored() {
    let desk = Desk::new();
    desk.lab(&format!("{RELEASED} --family prolate --solver pencil,ferrari"))
        .expect(0, &["PASS", "skipped pencil: the baseline does not name it"]);
    desk.lab(&format!("{RELEASED} --solver pencil")).refused(&["--solver"]);
}

#[test]
fn skipping_one_solver_hides_no_regression_of_another() {
    let record = |solvers: Vec<solver::AnySolver>| {
        let study = Study::new(solvers, family::named("generic")).pairs(50);
        Baseline::record(&study, Domain::default()).unwrap()
    };
    let stored = record(vec![solver::from_fn("mine", ellipse_lab::collide)]);
    let now = record(["new", "mine"].map(|name| solver::from_fn(name, |_, _| true)).to_vec());
    let changes = stored.changes(&now, Allowance::Strict);
    assert!(matches!(&changes.skipped[..], [only] if only.solver == "new"));
    assert!(!changes.regressions.is_empty());
    assert!(changes.regressions.iter().all(|change| change.solver == "mine"));
}
