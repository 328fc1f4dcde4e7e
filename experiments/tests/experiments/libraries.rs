//! The findings of `exp-libraries`, read from the tables of a quick run.

use crate::support::{Report, total, worst_gap_of};

#[test]
#[ignore = "needs shapely and scipy in $PYTHON; `make check-reports` asks for it"]
fn the_libraries_are_wrong_beyond_rounding() {
    let python = std::env::var("PYTHON").unwrap_or("python3".to_owned());
    let report = Report::quick(env!("CARGO_BIN_EXE_exp-libraries"), &["--python", &python]);
    assert!((1e-4..2e-3).contains(&worst_gap_of(&report, "shapely")));
    assert!((1e-14..1e-6).contains(&worst_gap_of(&report, "scipy")));
    let defects = report.rows("defects.csv");
    for column in ["point_defects", "number_defects"] {
        assert!(total(&defects, "eunoia", "", column) > 0.0);
        assert_eq!(total(&defects, "certified", "", column), 0.0);
    }
}
