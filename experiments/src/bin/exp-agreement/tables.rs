//! The tables of `exp-agreement`, for the page and for its CSV files.

use ellipse_lab::format::Table;
use ellipse_lab::report::words::{self, code, count, percent};

use crate::distances::Agreement;
use crate::functions::Function;
use crate::measure::{FUNCTIONS, MEASURES, Measured};

fn measures() -> impl Iterator<Item = &'static str> {
    FUNCTIONS.into_iter().skip(FUNCTIONS.len() - MEASURES)
}

/// The columns that count wrong answers, and those that give the worst errors.
pub fn columns() -> (Vec<String>, Vec<String>) {
    (
        FUNCTIONS.iter().map(|name| format!("{name}_wrong")).collect(),
        measures().map(|name| format!("{name}_worst")).collect(),
    )
}

pub fn by_function(functions: &[Function]) -> Table {
    let mut table = Table::new(["function", "what it returns", "families", "wrong answers"]);
    for function in functions {
        table.push_cells([
            code(function.name),
            function.about().to_owned(),
            function.families.to_string(),
            words::counts(function.wrong),
        ]);
    }
    table
}

pub fn by_family(measured: &Measured) -> Table {
    let header = ["family", "pairs", "wrong answers"].map(str::to_owned);
    let mut table = Table::new(header.into_iter().chain(measures().map(code)));
    for (family, counts) in &measured.by_family {
        let totals = [counts.pairs, counts.wrong.iter().sum()].map(count);
        table.push_cells([code(family)].into_iter().chain(totals).chain(counts.worst.map(percent)));
    }
    table
}

pub fn agreement_csv(measured: &Measured) -> Table {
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

pub fn distances_csv(measured: &Measured) -> Table {
    let mut table = Table::new(["function", "family", "cases", "wrong", "worst"]);
    for Agreement { function, family, cases, wrong, worst } in &measured.distances {
        table.push(&[function, family, cases, wrong, worst]);
    }
    table
}
