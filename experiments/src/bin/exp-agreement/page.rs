//! The report of `exp-agreement`: its words, tables and claims.

use ellipse_lab::format::Table;
use ellipse_lab::report::{Page, words};
use ellipse_lab::study::Rate;
use ellipse_lab_experiments::{Failure, Options, verdict};

use crate::QUESTION;
use crate::measure::{Disagreements, Measured};

const COLUMNS: [&str; 5] =
    ["family", "pairs", "collide_wrong", "collide_many_wrong", "relation_wrong"];

pub fn page(measured: &Measured, options: &Options) -> Result<Page, Failure> {
    let mut table = Table::new(COLUMNS);
    let mut total = Disagreements::default();
    for (family, counts) in &measured.by_family {
        table.push(&[
            family,
            &counts.pairs,
            &counts.collide,
            &counts.collide_many,
            &counts.relation,
        ]);
        total = total + *counts;
    }
    let by_function = [
        ("collide", total.collide),
        ("collide_many", total.collide_many),
        ("relation", total.relation),
    ];
    let rates = by_function.map(|(name, count)| {
        format!("`{name}` is wrong on {}.", words::rate(Rate { count, out_of: total.pairs }))
    });
    let wrong = total.collide + total.collide_many + total.relation;

    let mut page = Page::new(QUESTION);
    page.bullets(rates).heading("Method").text(
        "The certified functions read the signs of a cubic's coefficients and discriminant, in \
         f64, double-double and pure-Rust integers. The reference eliminates a variable from the \
         two conics in GMP's integers. They share no formula and no arithmetic. Both ran on every \
         family, in the default set or not, and on pairs of random bit patterns. Agreement shows \
         only that these pairs met no fault. The manual's docs/certified.md derives why none \
         should, and docs/fuzzing.md lists the planted faults that the checks have caught.",
    );
    let number =
        format!("{} disagreements on {} pairs", words::count(wrong), words::count(total.pairs));
    page.claim(
        "`collide`, `collide_many` and `relation` agree with the reference",
        verdict(wrong == 0),
        &number,
    );
    page.table(&table).csv("agreement.csv", &table).reproduced_by(&options.command());
    Ok(page)
}
