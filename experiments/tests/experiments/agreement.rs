//! The findings of `exp-agreement`, read from the tables of a quick run.

use ellipse_lab::family;

use crate::support::{Report, number};

#[test]
fn the_certified_functions_agree_with_the_reference() {
    let rows = Report::quick(env!("CARGO_BIN_EXE_exp-agreement"), &[]).rows("agreement.csv");
    assert_eq!(
        rows.iter().map(|row| number(row, "pairs")).sum::<f64>(),
        family::every().len() as f64 * 4000.0 + 40.0
    );
    for row in rows {
        assert_eq!(
            ["collide_wrong", "collide_many_wrong", "relation_wrong"]
                .map(|column| number(&row, column)),
            [0.0; 3],
            "{row:?}"
        );
    }
}
