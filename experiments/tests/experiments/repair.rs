//! The findings of `exp-repair`, read from the tables of a quick run.

use crate::support::{Report, row, verdicts};

#[test]
fn the_use_of_the_formula_matters_more_than_the_formula() {
    let report = Report::quick(env!("CARGO_BIN_EXE_exp-repair"), &[]);
    let faults = |changes: &str| {
        row(&report, "repair.csv", &[("changes", changes), ("family", "all")])("faults")
    };
    assert!(faults("root finder") > faults("none") / 2.0);
    assert!(faults("frame + parameter + pole + acceptance") < faults("none") / 20.0);
    assert_eq!(faults("frame + parameter + pole + root finder + acceptance"), 0.0);
    let verdicts = verdicts(&report);
    assert!(verdicts[0].contains("how it is used"));
    assert_eq!(faults(&verdicts[1]), 0.0);
}
