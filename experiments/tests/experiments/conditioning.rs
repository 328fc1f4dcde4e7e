//! The findings of `exp-conditioning`, read from the tables of a quick run.

use crate::support::{Report, number, row};

#[test]
fn the_recipe_depends_on_the_frame_and_the_careful_methods_do_not() {
    let report = Report::quick(env!("CARGO_BIN_EXE_exp-conditioning"), &[]);
    let mut careful = report.rows("conditioning.csv");
    careful.retain(|row| ["ferrari", "companion", "certified"].contains(&row["solver"].as_str()));
    assert!(!careful.is_empty() && careful.iter().all(|row| number(row, "faults") == 0.0));
    for (sweep, extreme) in
        [("offset", "14"), ("scale", "300"), ("scale", "-300"), ("size ratio", "14")]
    {
        let faults = |exponent| {
            let key = [
                ("sweep", sweep),
                ("exponent", exponent),
                ("solver", "ferrari-classic"),
                ("orientation", "aligned"),
            ];
            row(&report, "conditioning.csv", &key)("faults")
        };
        assert!(faults(extreme) > faults("0"), "{sweep}");
    }
    for rewriting in ["scaled by 2^-20", "swapped"] {
        let changed = |solver| {
            row(&report, "rewritings.csv", &[("solver", solver), ("rewriting", rewriting)])(
                "changed",
            )
        };
        assert!(changed("ferrari-classic") > 0.0 && changed("certified") == 0.0);
    }
}
