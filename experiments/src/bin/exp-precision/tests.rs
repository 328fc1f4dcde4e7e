//! The findings of a quick run, and the committed report. The arithmetics must also be
//! what they claim to be.

use ellipse_lab::family::Draw;
use ellipse_lab::internals::Mpfr;
use ellipse_lab::methods::quartic::Tolerances;
use ellipse_lab::roots::Real;
use ellipse_lab_experiments::shared::variants::careful_with;
use ellipse_lab_experiments::testing::{
    assert_writes_committed_report, circles, quick_report, row, verdicts,
};

use crate::EXPERIMENT;
use crate::claims::lost_digits_verdict;
use crate::measure::{BETTER_Y, CAREFUL_ROOTS};
use crate::watched::largest_intermediate;

#[test]
fn long_arithmetic_mends_ferrari_and_most_of_the_recipe() {
    let report = quick_report(&EXPERIMENT, &[]);
    let of = |solver| row(&report, "precision.csv", &[("solver", solver), ("family", "all")]);
    let lost = |solver| of(solver)("missed_points");
    let plain = lost("ferrari-classic in f64");
    let control = lost("ferrari-classic in mpfr-53");
    assert!((plain - control).abs() <= 0.1 * plain, "{plain} against {control}");
    assert!(lost("ferrari-classic in f32") > plain && plain > lost("ferrari-classic in mpfr-1024"));
    assert!(of("ferrari-classic in mpfr-1024")("faults") > 0.0);
    assert_eq!(
        ["missed", "false", "missed_points", "false_points"].map(of("ferrari in mpfr-1024")),
        [0.0; 4]
    );
    assert!(lost("ferrari-classic: roots") > lost("ferrari-classic: coefficients"));
    assert!(lost("ferrari-classic: coefficients") > lost("ferrari-classic: back-substitution"));
    assert!(lost("better y, untested") >= plain);
    assert!(row(&report, "sizes.csv", &[("from_exponent", "0")])("losing_points") > 0.0);
    assert!(lost("ferrari-classic in mpfr-1024") < plain / 2.0);
    assert!(lost(CAREFUL_ROOTS) < lost("ferrari-classic in mpfr-1024") / 2.0);
    assert!(BETTER_Y.iter().all(|solver| lost(solver) > plain));
    assert_eq!(
        verdicts(&report),
        [
            "holds for most of the lost points",
            "holds on ordinary pairs, and for most of the lost points on hard pairs",
            "false"
        ]
    );
    let page = report.text("README.md");
    assert!(page.contains("loses intersection points mostly through lost digits"));
}

#[test]
fn lost_digits_are_blamed_as_far_as_more_digits_help() {
    assert_eq!(lost_digits_verdict(1229, 0), "holds");
    assert_eq!(lost_digits_verdict(1229, 224), "holds for most of the lost points");
    assert_eq!(lost_digits_verdict(1229, 1000), "holds for only some of the lost points");
    assert_eq!(lost_digits_verdict(1229, 1229), "false");
    assert_eq!(lost_digits_verdict(0, 0), "no point vanished");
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
#[ignore = "a full run; `make check-release` runs it"]
fn the_committed_report_is_what_the_code_writes() {
    assert_writes_committed_report(&EXPERIMENT);
}
