//! The findings of `exp-pixels`, read from the tables of a quick run.

use crate::support::{Report, row, verdicts};

#[test]
fn the_classic_recipe_misses_by_many_pixels() {
    let report = Report::quick(env!("CARGO_BIN_EXE_exp-pixels"), &[]);
    let of = |solver, cause| row(&report, "pixels.csv", &[("solver", solver), ("cause", cause)]);
    for cause in ["shared x", "shared y", "narrow"] {
        let classic = of("ferrari-classic", cause);
        let careful = of("ferrari", cause);
        assert!(
            classic("missed_by_a_pixel") > 0.0
                && classic("max_depth") > 10.0
                && classic("flickering") > 0.0
        );
        assert!(classic("missed") > of("ferrari-classic", "none of these")("missed"));
        assert_eq!(["missed", "failed", "flickering"].map(careful), [0.0; 3]);
    }
    assert_eq!(verdicts(&report), ["false"]);
}
