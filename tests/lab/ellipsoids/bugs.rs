//! Planted bugs, which `verify` must fail and name, and sound solvers, which it must pass.

use ellipse_lab::ellipsoid::{collide, contact, gap, relation};
use ellipse_lab::family::{Domain, every_ellipsoid_family};
use ellipse_lab::query::{EllipsoidAnswer, Ellipsoids, Outcome, ShapePair};
use ellipse_lab::solver::{self, AnySolver};
use ellipse_lab::study::{Allowance, Hunt, Verify};
use ellipse_lab::{EllipsoidPair, Relation};

type Solve = fn(&EllipsoidPair) -> EllipsoidAnswer;

fn solver_of(solve: Solve) -> AnySolver<Ellipsoids> {
    solver::from_outcome_fn("planted", move |pair: &EllipsoidPair| Outcome::Answered(solve(pair)))
}

fn verdict(pair: &EllipsoidPair) -> bool {
    collide(&pair.first, &pair.second)
}

fn misread(pair: &EllipsoidPair, change: fn(&mut [f64])) -> EllipsoidAnswer {
    verdict(&pair.changed(change).unwrap()).into()
}

/// Drops the rotation if `is_dropped` says so of the unit quaternion's scalar part.
fn unturn_if(numbers: &mut [f64], is_dropped: fn(f64) -> bool) {
    if is_dropped(numbers[6].abs() / numbers[6..].iter().copied().fold(0.0, libm::hypot)) {
        numbers[6..].copy_from_slice(&[1.0, 0.0, 0.0, 0.0]);
    }
}

fn are_spheres(pair: &EllipsoidPair) -> bool {
    pair.aspects() == [1.0; 2]
}

/// Each bug, and words that its diagnosis must have. Some have no plain feature.
const BUGS: [(&str, Solve); 14] = [
    ("x y z w", |pair| misread(pair, |it| it[6..].rotate_right(1))),
    ("inverse of its rotation", |pair| misread(pair, |it| it[6] = -it[6])),
    ("ignores the rotation", |pair| misread(pair, |it| unturn_if(it, |_| true))),
    ("full axes", |pair| misread(pair, |it| it[3..6].iter_mut().for_each(|axis| *axis /= 2.0))),
    ("negative qw", |pair| misread(pair, |it| it[6] = it[6].abs())),
    ("no containment", |pair| {
        let relation = relation(&pair.first, &pair.second);
        (!matches!(relation, Relation::Separate | Relation::Contains | Relation::Inside)).into()
    }),
    // The plane's rule, that a discriminant of 0 means contact.
    ("two spheres", |pair| (are_spheres(pair) || verdict(pair)).into()),
    ("the same centre", |pair| {
        (pair.first.centre() != pair.second.centre() && verdict(pair)).into()
    }),
    ("near contact", |pair| (gap(&pair.first, &pair.second) < 1e-5).into()),
    ("one inside the other", |pair| relation(&pair.second, &pair.first).into()),
    ("", |pair| {
        EllipsoidAnswer::default()
            .with_gap(libm::pow(gap(&pair.first, &pair.second) + 1.0, 2.0) - 1.0)
    }),
    // A shortcut for slight rotations, and a guard against a quaternion that was never set.
    ("", |pair| misread(pair, |it| unturn_if(it, |w| w > 0.999_999))),
    ("", |pair| misread(pair, |it| unturn_if(it, |w| w == 0.0))),
    // It parts them along the line of centres, which is not the shortest way.
    ("", |pair| {
        let gap = gap(&pair.first, &pair.second);
        let along_centres = pair.offset().fold(0.0, libm::hypot) * gap / (1.0 + gap).max(1e-3);
        let distance =
            if gap < 0.0 { along_centres } else { contact(&pair.first, &pair.second).distance };
        EllipsoidAnswer::default().with_distance(distance)
    }),
];

#[test]
fn verify_fails_each_bug_and_names_it() {
    for (place, (words, solve)) in BUGS.into_iter().enumerate() {
        // The reference's distance is slow.
        let pairs = if place == BUGS.len() - 1 { 10 } else { 150 };
        let record = Verify::for_query(solver_of(solve)).pairs(pairs).record("").unwrap();
        assert!(!record.complaints().is_empty(), "bug {place} passes");
        let diagnosis = record.diagnosis(0).join(" ");
        assert!(diagnosis.contains(words), "no {words:?} in {diagnosis:?}");
    }
}

#[test]
fn hunt_finds_a_bug_and_nothing_in_the_certified_test() {
    let passes = |solve| {
        Hunt::for_query(solver_of(solve)).budget(1500).run().unwrap().passes(Allowance::Strict)
    };
    assert!(!passes(BUGS[8].1));
    assert!(passes(|pair| verdict(pair).into()));
}

#[test]
fn the_sound_solvers_pass_though_rounding_makes_them_wrong() {
    let named =
        |all: Vec<AnySolver<Ellipsoids>>, name| all.into_iter().find(|it| it.name() == name);
    for name in ["companion", "perram-wertheim", "reference-1ulp"] {
        let verify =
            || Verify::for_query(named(solver::ellipsoid_solvers(), name).unwrap()).pairs(100);
        verify().assert_passes();
        assert!(!verify().strict().run().unwrap().is_empty(), "{name}");
    }
    for name in ["certified", "reference-1ulp"] {
        let solver = named(solver::ellipsoid_solvers_with_contact(), name).unwrap();
        Verify::for_query(solver).pairs(20).assert_passes();
    }
}

/// Otherwise a solver that ignores the rotation would pass.
#[test]
fn a_limit_on_the_angle_leaves_every_family_its_rotated_half() {
    for degrees in [0.1, 5.0, 60.0] {
        let domain = Domain::default().with_max_angle(f64::to_radians(degrees));
        for family in every_ellipsoid_family() {
            let pairs: Vec<_> = domain.confine(&family).unwrap().cases(1, 60).collect();
            let rotated = pairs.iter().filter(|pair| !pair.is_axis_aligned()).count();
            assert!(pairs.len() == 60 && rotated >= 30, "{} at {degrees}", family.name());
            assert!(pairs.iter().all(|pair| domain.holds(pair)));
        }
    }
}
