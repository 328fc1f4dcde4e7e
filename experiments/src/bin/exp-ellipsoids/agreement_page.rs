//! The page's section on the agreement of the certified functions with the reference.

use ellipse_lab::format::Table;
use ellipse_lab::report::words::{code, count, percent};
use ellipse_lab::report::{Claim, Page};
use ellipse_lab_experiments::verdict;

use crate::agreement::{Agreement, FUNCTIONS};
use crate::crossed::crossed;

/// What each of [`FUNCTIONS`] promises. `None` is an exact answer.
const PROMISES: [Option<&str>; FUNCTIONS.len()] = [
    None,
    None,
    None,
    Some("the exact sign, and a relative error under 1e-13"),
    Some("the distance with its exact sign, the normal and both points, to an error of 1e-12"),
];

pub fn add_agreement(page: &mut Page, rows: &[Agreement]) {
    let of = |function: &'static str| rows.iter().filter(move |row| row.function == function);
    let wrong: u64 = rows.iter().map(|row| row.wrong).sum();
    let evidence = format!(
        "on {} pairs from {} families, {} of their {} answers broke a promise",
        count(of(FUNCTIONS[0]).map(|row| row.pairs).sum()),
        of(FUNCTIONS[0]).count(),
        if wrong == 0 { "none".to_owned() } else { count(wrong) },
        count(rows.iter().map(|row| row.pairs).sum()),
    );
    let mut table = Table::new(["function", "promise", "broken", "share of the bound"]);
    for (function, promise) in FUNCTIONS.into_iter().zip(PROMISES) {
        let worst = of(function).map(|row| row.worst).fold(0.0, f64::max);
        table.push_cells([
            code(function),
            promise.unwrap_or("exact").to_owned(),
            count(of(function).map(|row| row.wrong).sum()),
            promise.map_or("-".to_owned(), |_| percent(worst)),
        ]);
    }
    let claim = "On ellipsoids, the certified functions keep their promises";
    page.heading("The certified functions against the reference")
        .add_claim(Claim::new(claim, verdict(wrong == 0), &evidence))
        .text(
            "The reference shares no arithmetic with these functions. The last column gives the \
             worst error as a share of the error that the promise allows.",
        )
        .table(&table)
        .folded("The broken promises in each family", |page| {
            let cell = |row: &Agreement| format!("{} of {}", count(row.wrong), count(row.pairs));
            page.table(&crossed(rows.iter().map(|it| (&*it.function, &*it.family, cell(it)))));
        });
}
