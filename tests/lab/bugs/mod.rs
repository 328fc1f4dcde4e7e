//! Measures the judge: `verify` and `check` must fail each bug of a catalogue, and pass sound code.

mod diagnosis;
mod measures;
mod roots;
mod shapes;
mod vectors;
mod verdicts;

use ellipse_lab::family::{self, Domain};
use ellipse_lab::format::{read_baseline, write_baseline};
use ellipse_lab::outside::Form;
use ellipse_lab::solver::{self, AnySolver};
use ellipse_lab::study::{Allowance, Baseline, Hunt, Study, Verify};

use self::shapes::Bug;

/// The pairs of each family that are tried, in turn. The last is the default, and the others are
/// its start: what fails there fails on the default too, and far sooner.
const SIZES: [u64; 3] = [30, 200, 1000];

fn catalogue() -> Vec<Bug> {
    [verdicts::all(), measures::all()].concat()
}

fn exact() -> AnySolver {
    solver::from_fn("exact", ellipse_lab::collide)
}

/// A recording as `check` makes it of a program that takes angles.
fn recorded(solvers: impl IntoIterator<Item = AnySolver>, pairs: u64) -> Baseline {
    let study = Study::new(solvers, family::all()).pairs(pairs);
    Baseline::record(&study.adapted(|pair| Form::Theta.fit(pair, false)), Domain::default())
        .unwrap()
}

fn stored(baseline: &Baseline) -> Baseline {
    read_baseline(&write_baseline(baseline)).unwrap()
}

#[test]
fn the_catalogue_has_forty_bugs_across_every_kind_of_answer() {
    let bugs = catalogue();
    assert!(bugs.len() >= 40 && !roots::all().is_empty());
    let mut kinds: Vec<String> = bugs.iter().map(|bug| format!("{:?}", bug.answers)).collect();
    kinds.sort();
    kinds.dedup();
    assert_eq!(kinds, ["Area", "Collide", "Distance", "Gap", "Iou", "Points", "Relation"]);
}

#[test]
fn verify_fails_each_bug_for_a_defect() {
    for bug in catalogue() {
        let has_defect = |pairs| {
            let complaints = Verify::new(bug.solver()).pairs(pairs).run().unwrap();
            // A bug must not be caught for panicking.
            assert!(
                complaints.iter().all(|it| it.what.contains("not counting rounding errors")),
                "{}",
                bug.name
            );
            !complaints.is_empty()
        };
        assert!(SIZES.into_iter().any(has_defect), "it passes: {}", bug.name);
    }
}

#[test]
fn check_fails_each_bug_against_a_clean_baseline() {
    let mut unseen = catalogue();
    for pairs in SIZES {
        if unseen.is_empty() {
            break;
        }
        let clean = stored(&recorded(unseen.iter().map(|bug| bug.mended().solver()), pairs));
        let now = recorded(unseen.iter().map(Bug::solver), pairs);
        let regressions = clean.changes(&now, Allowance::Strict).regressions;
        unseen.retain(|bug| regressions.iter().all(|change| change.solver != bug.name));
    }
    assert_eq!(unseen.iter().map(|bug| bug.name).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn verify_check_and_hunt_fail_each_bug_of_a_root_finder() {
    let with_finder = |finder| {
        let study = Study::new([finder], family::quartics()).pairs(200);
        recorded([exact()], 1).also(&study).unwrap()
    };
    let verify = |finder| Verify::new(exact()).root_finder(finder).pairs(200).run().unwrap();
    let hunt = |finder| Hunt::for_query(finder).budget(800).run().unwrap();
    let clean = stored(&with_finder(roots::sound()));
    let regressions = |finder| clean.changes(&with_finder(finder), Allowance::Strict).regressions;

    for (name, finder) in roots::all() {
        assert!(verify(finder.clone())[0].what.starts_with("on bare quartics"), "{name}");
        assert!(!hunt(finder.clone()).passes(Allowance::Strict), "{name}");
        assert!(!regressions(finder).is_empty(), "{name}");
    }
    assert_eq!(verify(roots::sound()), []);
    assert!(hunt(roots::sound()).passes(Allowance::Strict));
    assert_eq!(regressions(roots::sound()), []);
}

#[test]
fn the_sound_solvers_pass_verify_and_check() {
    let mut mended: Vec<Bug> = Vec::new();
    for bug in catalogue() {
        if mended.iter().all(|other| other.answers != bug.answers) {
            mended.push(bug.mended());
        }
    }
    let built_in = ["ferrari", "companion", "perram-wertheim", "certified"].map(solver::named);
    let sound: Vec<AnySolver> =
        mended.iter().map(Bug::solver).chain(built_in.into_iter().flatten()).collect();
    for solver in &sound {
        Verify::new(solver.clone()).assert_passes();
    }
    let now = recorded(sound, SIZES[1]);
    let changes = stored(&now).changes(&now, Allowance::Strict);
    assert_eq!((changes.regressions, changes.improvements), (vec![], vec![]));
}
