//! The variants of the solvers are what they claim to be.

use ellipse_lab::family::{self, Draw};
use ellipse_lab::internals::Mpfr;
use ellipse_lab::internals::{Tolerances, View};
use ellipse_lab::query::Outcome;
use ellipse_lab::roots::Real;
use ellipse_lab::solver::{self, AnySolver};
use ellipse_lab::{Pair, collide};
use ellipse_lab_experiments::folklore::game::{Cause, Slide};
use ellipse_lab_experiments::folklore::invariance::Rewriting;
use ellipse_lab_experiments::folklore::repair::Repair;
use ellipse_lab_experiments::folklore::root_errors::condition_number;
use ellipse_lab_experiments::folklore::tweaks::{
    careful_with, polished_on_ellipses, polished_on_quartic,
};
use ellipse_lab_experiments::folklore::watched::largest_intermediate;

fn circles(radius: f64, x: f64, y: f64) -> Pair {
    Pair::from_numbers([[0.0, 0.0, radius, radius, 1.0, 0.0], [x, y, radius, radius, 1.0, 0.0]])
        .unwrap()
}

/// Holds `variant` to the built-in solver's every answer and failure,
/// on the axis-aligned pairs of every family.
fn assert_same_as(built_in: &str, variant: &AnySolver) {
    let built_in = solver::named(built_in).unwrap();
    let mut compared = 0;
    for family in family::all() {
        for pair in family.cases(3, 1000).filter(Pair::is_axis_aligned) {
            let wanted = built_in.solve(&pair);
            let got = variant.solve(&pair);
            assert_eq!(got.answer(), wanted.answer(), "{pair:?}");
            assert_ne!(got, Outcome::Unsupported);
            compared += 1;
        }
    }
    assert!(compared > 6000);
}

#[test]
fn no_repair_is_the_classic_recipe() {
    assert_same_as("ferrari-classic", &Repair::NONE.solver());
}

#[test]
fn every_repair_is_ferrari() {
    assert_same_as("ferrari", &Repair::FULL.solver());
}

#[test]
fn no_polish_is_the_classic_recipe() {
    assert_same_as("ferrari-classic", &polished_on_quartic("", 0));
}

#[test]
fn each_set_of_repairs_is_right_on_nearly_all_ordinary_pairs() {
    let pairs: Vec<Pair> =
        family::named("generic").unwrap().cases(5, 1000).filter(Pair::is_axis_aligned).collect();
    for solver in Repair::all().map(Repair::solver).chain([polished_on_ellipses("polished", 6)]) {
        let is_wrong = |pair: &&Pair| {
            solver.verdict(pair).collide() != Some(collide(&pair.first, &pair.second))
        };
        assert!(pairs.iter().filter(is_wrong).count() <= 2, "{}", solver.name());
    }
}

#[test]
fn a_parameter_leads_back_to_its_point() {
    for pair in family::named("generic").unwrap().cases(1, 50) {
        let view = View::<f64>::of(&pair);
        for t in [-30.0, -1.0, 0.0, 0.4, 7.0] {
            assert!((view.parameter_at(view.offset_at(t)) - t).abs() < 1e-10, "{t} on {pair:?}");
        }
    }
}

#[test]
fn mpfr_at_53_bits_rounds_as_f64_does() {
    let mut draw = Draw::new(1, "mpfr", 1, 0);
    let long = Mpfr::<53>::of;
    for _ in 0..2000 {
        let [a, b, c] = [(); 3].map(|()| draw.signed_log_uniform(1e-9, 1e9));
        let [x, y, z] = [a, b, c].map(long);
        let got = [x + y, x - y, x * y, x / y, -x, x.abs().sqrt(), x.fused(y, z), x.scaled(-7)]
            .map(Real::to_f64);
        assert_eq!(got, [a + b, a - b, a * b, a / b, -a, a.abs().sqrt(), a.fused(b, c), a / 128.0]);
        assert_eq!((x < y, x.exponent()), (a < b, a.exponent()));
    }
    assert!(long(0.0) == -long(0.0) && long(1.0) != long(-1.0) && long(f64::NAN) != long(f64::NAN));
    assert!(!(long(1.0) / long(0.0)).is_finite() && !long(-1.0).sqrt().is_finite());
}

#[test]
fn mpfr_keeps_all_its_bits_and_its_range() {
    let one = Mpfr::<1024>::of(1.0);
    let epsilon = Mpfr::<1024>::epsilon();
    assert_eq!((one + epsilon - one).exponent(), -1023);
    assert!(one + epsilon.scaled(-2) == one);
    for exponent in [-5000, 5000] {
        let extreme = -one.scaled(exponent) * one;
        assert!(extreme.is_finite());
        assert_eq!(extreme.scaled(-exponent).to_f64(), -1.0);
    }
}

#[test]
fn ferrari_in_long_arithmetic_sees_a_clearance_that_f64_calls_contact() {
    let pair = circles(1.0, 2f64.next_up(), 0.0);
    let wide = Tolerances { contact: 16.0, ..Tolerances::default() };
    assert_eq!(careful_with::<f64>("", wide).verdict(&pair).collide(), Some(true));
    assert_eq!(careful_with::<Mpfr<113>>("", wide).verdict(&pair).collide(), Some(false));
}

#[test]
fn the_largest_value_is_that_of_the_last_pair_alone() {
    // The constant coefficient holds the fourth power of a length.
    assert!(largest_intermediate(&circles(1e5, 1e5, 1e5)) >= 1e20);
    assert!(largest_intermediate(&circles(1.0, 1.0, 1.0)) < 1e3);
}

#[test]
fn a_slide_counts_the_breaks_in_a_run_of_hits() {
    let blinking =
        solver::from_fn("blinking", |a, b| collide(a, b) && ![0.0, 3.0, 4.0].contains(&b.x()));
    let slide = Slide::of(blinking.as_ref(), circles(5.0, 0.0, 0.0));
    assert_eq!(
        slide,
        Slide { colliding: 21, missed: 3, failed: 0, flickers: 2, flickers_elsewhere: 1 }
    );
}

#[test]
fn each_cause_has_a_full_family() {
    for cause in Cause::ALL {
        assert_eq!(
            cause.family().cases(1, 200).filter(|pair| Cause::of(pair) == cause).count(),
            200
        );
    }
}

#[test]
fn a_rewriting_changes_the_pair_but_not_the_reference() {
    let reference = solver::named("reference").unwrap();
    for rewriting in Rewriting::all() {
        let pair = rewriting.family.case(1, 0).unwrap();
        assert_ne!((rewriting.apply)(&pair).unwrap(), pair);
        let changes = rewriting.changes(reference.as_ref(), 1, 300);
        assert!(changes.count == 0 && changes.out_of > 290, "{}", rewriting.name);
    }
}

#[test]
fn the_condition_number_is_that_worked_by_hand() {
    // (x - 1)(x - 2) at 2: (4 + 6 + 2) / |2 * 1|.
    assert_eq!(condition_number(&[0.0, 0.0, 1.0, -3.0, 2.0], 2.0), 6.0);
}
