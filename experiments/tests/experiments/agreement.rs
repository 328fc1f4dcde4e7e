//! The findings of `exp-agreement`, read from the tables of a quick run.

use ellipse_lab::family;

use crate::support::{Report, number};

#[test]
fn the_certified_functions_agree_with_the_reference() {
    let rows = Report::quick(env!("CARGO_BIN_EXE_exp-agreement"), &[]).rows("agreement.csv");
    assert_eq!(
        rows.iter().map(|row| number(row, "pairs")).sum::<f64>(),
        family::every().len() as f64 * 1000.0 + 10.0
    );
    for row in rows {
        let wrong = row.iter().filter(|(column, _)| column.ends_with("_wrong"));
        assert_eq!(wrong.map(|(_, count)| count.as_str()).collect::<Vec<_>>(), ["0"; 8], "{row:?}");
        assert!(number(&row, "gap_worst") <= 1.0, "{row:?}");
    }
}
