//! The report of `exp-agreement`: its words, tables and claims.

use ellipse_lab::format::Table;
use ellipse_lab::report::Claim;
use ellipse_lab::report::{Page, words};
use ellipse_lab::study::Rate;
use ellipse_lab_experiments::{Failure, Options, verdict};

use crate::QUESTION;
use crate::distances::Agreement;
use crate::measure::{Disagreements, FUNCTIONS, MEASURES, Measured};

/// The columns that count wrong answers, and those that give the worst errors.
pub fn columns() -> (Vec<String>, Vec<String>) {
    let measures = &FUNCTIONS[FUNCTIONS.len() - MEASURES..];
    (
        FUNCTIONS.iter().map(|name| format!("{name}_wrong")).collect(),
        measures.iter().map(|name| format!("{name}_worst")).collect(),
    )
}

pub fn page(measured: &Measured, options: &Options) -> Result<Page, Failure> {
    let total = measured.by_family.iter().fold(Disagreements::default(), |sum, row| sum + row.1);
    let findings = FUNCTIONS.iter().zip(total.wrong).enumerate().map(|(index, (name, count))| {
        let worst = index.checked_sub(FUNCTIONS.len() - MEASURES).map(|measure| {
            format!(" Its worst error is {:.2} of the promised one.", total.worst[measure])
        });
        let rate = words::rate(Rate { count, out_of: total.pairs });
        format!("`{name}` is wrong on {rate}.{}", worst.unwrap_or_default())
    });
    let wrong: u64 = total.wrong.iter().sum();

    let mut page = Page::new(QUESTION);
    page.bullets(findings.chain(by_function(measured).map(finding))).heading("Method").text(
        "The certified functions work from a cubic, in f64, double-double and pure-Rust integers. \
         The reference eliminates a variable from the two conics in GMP's integers. They share no \
         arithmetic. Both ran on every family, in the default set or not, and on pairs of random \
         bit patterns. A point, gap, area or IoU is wrong if it breaks any part of [its \
         promise](../../docs/derivations/measures.md); the reference's own rounding is counted against it. \
         Agreement shows only that these pairs met no fault. The manual derives why none should, \
         and docs/derivations/fuzzing.md lists the planted faults that the checks have caught.",
    );
    let number = format!(
        "{} disagreements on {} pairs, most of them hard",
        words::count(wrong),
        words::count(total.pairs)
    );
    let claim = "The certified functions agree with the reference";
    page.add_claim(Claim::new(claim, verdict(wrong == 0), &number));
    page.text(
        "The last four columns give the worst error as a share of the promised one. For a small \
         subnormal result the promise is one step of f64, so the share is 1 if the reference \
         rounds the other way.",
    )
    .table(&shown_table(measured))
    .csv("agreement.csv", &full_table(measured));
    add_distances(&mut page, measured);
    page.reproduced_by(&options.command());
    Ok(page)
}

/// The rows of each function on distances and moves.
fn by_function(measured: &Measured) -> impl Iterator<Item = &[Agreement]> {
    measured.distances.chunk_by(|one, other| one.function == other.function)
}

fn wrong_in(rows: &[Agreement]) -> Rate {
    rows.iter().map(|row| Rate { count: row.wrong, out_of: row.cases }).sum()
}

fn finding(rows: &[Agreement]) -> String {
    let worst = rows.iter().map(|row| row.worst).fold(0.0, f64::max);
    let of_worst = format!(" Its worst error is {worst:.2} of the promised one.");
    format!(
        "`{}` is wrong on {}, of {} families.{}",
        rows[0].function,
        words::rate(wrong_in(rows)),
        rows.len(),
        if worst > 0.0 { &of_worst } else { "" }
    )
}

fn add_distances(page: &mut Page, measured: &Measured) {
    let mut table = Table::new(["function", "family", "cases", "wrong", "worst"]);
    for Agreement { function, family, cases, wrong, worst } in &measured.distances {
        table.push(&[function, family, cases, wrong, worst]);
    }
    let wrong = wrong_in(&measured.distances);
    let claim = "The certified distances and moves agree with the reference";
    let number = format!("wrong on {} answers, most of them hard", words::counts(wrong));
    page.text(
        "The functions on distances and moves are held to [their own \
         promises](../../docs/derivations/distance.md), each on the families of its own kind of question. \
         [distances.csv](distances.csv) has a row for each.",
    )
    .csv("distances.csv", &table)
    .add_claim(
        Claim::new(claim, verdict(wrong.count == 0), &number),
    );
}

fn shown_table(measured: &Measured) -> Table {
    let mut table =
        Table::new(["family", "pairs", "wrong answers", "points", "gap", "area", "IoU"]);
    for (family, counts) in &measured.by_family {
        let totals = [counts.pairs, counts.wrong.iter().sum()].map(words::count);
        let worst = counts.worst.map(|share| format!("{share:.3}"));
        table.push_cells([words::code(family)].into_iter().chain(totals).chain(worst));
    }
    table
}

fn full_table(measured: &Measured) -> Table {
    let (wrong, worst) = columns();
    let mut table =
        Table::new([vec!["family".to_owned(), "pairs".to_owned()], wrong, worst].concat());
    for (family, counts) in &measured.by_family {
        let cells = [family.clone(), counts.pairs.to_string()].into_iter();
        let wrong = counts.wrong.map(|count| count.to_string());
        table.push_cells(cells.chain(wrong).chain(counts.worst.map(|share| share.to_string())));
    }
    table
}
