//! The findings of a quick run, and the committed report. A full run takes too long to
//! repeat, so only its start is run again.

use std::array::from_fn;

use ellipse_lab::family;
use ellipse_lab_experiments::testing::{Report, Row, full_run, number, quick_report, verdicts};

use crate::EXPERIMENT;
use crate::distances::Agreement;
use crate::measure::{Disagreements, Measured, PAIRS, measure};
use crate::page::page;
use crate::tables::columns;

/// The part of each family that is run again is this many times smaller.
const FEWER: u64 = 50;

#[test]
fn the_certified_functions_agree_with_the_reference() {
    let report = quick_report(&EXPERIMENT, &[]);
    let distances = report.rows("distances.csv");
    assert!(distances.iter().map(|row| number(row, "cases")).sum::<f64>() >= 5.0 * 1300.0);
    assert!(distances.iter().all(|row| row["wrong"] == "0"), "{distances:?}");

    let rows = report.rows("agreement.csv");
    assert_eq!(
        rows.iter().map(|row| number(row, "pairs")).sum::<f64>(),
        family::every().len() as f64 * 1000.0 + 10.0
    );
    for row in rows {
        let wrong = row.iter().filter(|(column, _)| column.ends_with("_wrong"));
        assert_eq!(wrong.map(|(_, count)| count.as_str()).collect::<Vec<_>>(), ["0"; 8], "{row:?}");
        assert!(number(&row, "gap_worst") <= 1.0, "{row:?}");
    }
    assert_eq!(verdicts(&report), ["holds"; 2]);
    assert!(report.text("README.md").contains("**Checked against exact arithmetic, none of "));
}

#[test]
fn a_broken_promise_changes_the_answer_and_the_verdicts() {
    let mut counts = Disagreements { pairs: 10, ..Disagreements::default() };
    counts.wrong[5] = 2;
    counts.worst[1] = f64::INFINITY;
    let family = "generic".to_owned();
    let row =
        Agreement { function: "contact", family: family.clone(), cases: 10, wrong: 1, worst: 3.0 };
    let measured = Measured { by_family: vec![(family, counts)], distances: vec![row] };
    let report = Report::temporary();
    page(&measured, &full_run("agreement")).unwrap().write(report.path()).unwrap();
    assert!(report.text("README.md").contains("**Checked against exact arithmetic, 3 of 90 "));
    assert_eq!(verdicts(&report), ["false"; 2]);
}

fn counts_in(row: &Row) -> Disagreements {
    let (wrong, worst) = columns();
    Disagreements {
        pairs: number(row, "pairs") as u64,
        wrong: from_fn(|index| number(row, &wrong[index]) as u64),
        worst: from_fn(|index| number(row, &worst[index])),
    }
}

/// The committed row, of which `again` is the start.
fn committed_row(again: Agreement, committed: &Report) -> Agreement {
    let key = [("function", again.function), ("family", &again.family)];
    let row = committed.row("distances.csv", &key);
    let [cases, wrong, worst] = ["cases", "wrong", "worst"].map(|column| number(&row, column));
    assert_eq!((cases as u64).div_ceil(FEWER), again.cases, "{again:?}");
    assert!(again.wrong <= wrong as u64 && again.worst <= worst, "worse than reported: {again:?}");
    Agreement { cases: cases as u64, wrong: wrong as u64, worst, ..again }
}

#[test]
#[ignore = "a full run; `make check-release` runs it"]
fn the_committed_report_is_what_the_code_writes() {
    let options = full_run("agreement");
    let committed = Report::committed("agreement");
    let mut fewer = options.clone();
    fewer.pairs = Some(PAIRS / FEWER);
    let start = measure(&fewer).unwrap();
    let mut by_family = Vec::new();
    for (family, again) in start.by_family {
        let full = counts_in(&committed.row("agreement.csv", &[("family", &family)]));
        assert_eq!(full.pairs, again.pairs * FEWER, "{family}");
        assert!(
            again.wrong.iter().zip(full.wrong).all(|(&part, full)| part <= full)
                && again.worst.iter().zip(full.worst).all(|(&part, full)| part <= full),
            "{family} is worse than its report says: {again:?}"
        );
        by_family.push((family, full));
    }
    let distances =
        start.distances.into_iter().map(|again| committed_row(again, &committed)).collect();
    committed
        .assert_holds(&page(&Measured { by_family, distances }, &options).unwrap().files(), &[]);
}
