//! The certified tests against their references on every family, and the families themselves.

use std::sync::Arc;

use ellipse_lab::family::{self, Family};
use ellipse_lab::query::{BallPairs, Query};
use ellipse_lab::solver::{CertifiedShapes, Solver};
use ellipse_lab::study::{Count, Results, Study};

fn all_balls() -> Vec<Family<BallPairs>> {
    [family::ball_pairs::<2>(), family::ball_pairs::<3>(), family::ball_pairs::<15>()].concat()
}

/// Asserts that every answer is right, and that each family has both verdicts
/// unless it is `one_sided`.
fn agreed<Q: Query>(families: Vec<Family<Q>>, cases: u64, one_sided: &[&str]) -> Results
where
    CertifiedShapes: Solver<Q>,
{
    let results =
        Study::new([Arc::new(CertifiedShapes) as _], families).seed(7).pairs(cases).run().unwrap();
    assert_eq!(results.skipped(), 0);
    for (family, tally) in results.tallies("certified") {
        let counts = tally.total().counts;
        assert_eq!(counts[Count::NotRight], 0, "{:?}", tally.examples());
        assert_eq!(counts.wrong_verdicts().out_of, cases, "{family}");
        let has_both = (1..cases).contains(&counts[Count::Colliding]);
        assert_eq!(has_both, !one_sided.iter().any(|name| family.starts_with(name)), "{family}");
    }
    results
}

fn exact_contacts(results: &Results, family: &str) -> u64 {
    results.tally("certified", family).unwrap().sum(|_, decade| decade.sign == 0).counts
        [Count::Pairs]
}

#[test]
fn ellipses_against_rectangles() {
    let results = agreed(family::rectangles(), 3000, &["ellipse-inside", "rectangle-inside"]);
    assert!(exact_contacts(&results, "lattice") > 50);
}

#[test]
fn ellipses_against_the_other_obstacles() {
    assert!(exact_contacts(&agreed(family::obstacles(), 2000, &[]), "whole-numbers") > 20);
}

#[test]
fn points_against_polygons() {
    let results = agreed(family::locations(), 2000, &["on-outline", "in-line"]);
    assert_eq!(exact_contacts(&results, "on-outline"), 2000);
}

#[test]
fn moves_against_polygons() {
    assert!(exact_contacts(&agreed(family::moves(), 500, &[]), "lattice") > 20);
}

#[test]
fn balls_against_balls() {
    let results = agreed(all_balls(), 2000, &["touching"]);
    assert_eq!(exact_contacts(&results, "touching-15d"), 2000);
}

fn digest<Q: Query>(families: Vec<Family<Q>>) -> u64 {
    let numbers =
        families.iter().flat_map(|family| family.cases(1, 64)).flat_map(|case| Q::numbers(&case));
    numbers.fold(0, |hash: u64, number| {
        (hash ^ number.to_bits()).wrapping_mul(0x100_0000_01b3).rotate_left(29)
    })
}

/// A family whose cases change must have its version raised, and then its digest here renewed.
#[test]
fn the_families_are_pinned() {
    let digests = [
        digest(family::rectangles()),
        digest(family::obstacles()),
        digest(family::locations()),
        digest(family::moves()),
        digest(all_balls()),
    ];
    assert_eq!(
        digests,
        [
            17993000052435476199,
            11983693659340658228,
            9939590548500783486,
            4595758921661538900,
            7294737297142535271
        ]
    );
}
