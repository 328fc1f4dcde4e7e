//! The report of `exp-quartics`: its words, tables and claims.

use ellipse_lab::family::Family;
use ellipse_lab::format::{Field, Table};
use ellipse_lab::report::words::counts;
use ellipse_lab::report::{Page, words};
use ellipse_lab::study::{Count, Results};
use ellipse_lab_experiments::shared::names;
use ellipse_lab_experiments::{Failure, Options};

use crate::measure::{Measured, right};
use crate::{QUESTION, sections};

/// What the ids of Orellana and De Michele's cases start with.
const PAPER: &str = "alg1010-";

pub fn page(measured: &Measured, options: &Options) -> Result<Page, Failure> {
    let Measured { results, bare, ellipses, bins, published, timings } = measured;
    let (paper, reported): (Vec<&str>, Vec<&str>) =
        published.families().into_iter().partition(|id| id.starts_with(PAPER));
    let [bare_names, ellipse_names] =
        [bare, ellipses].map(|list| list.iter().map(Family::name).collect::<Vec<_>>());
    let sets = [
        ("the published cases", published, paper),
        ("the bug reports", published, reported),
        ("bare quartics", results, bare_names),
        ("the ellipses' quartics", results, ellipse_names),
    ];

    let mut page = Page::new(QUESTION);
    page.text(
        "Ferrari's formula has a name for instability, and the usual advice is to take the \
         eigenvalues of the companion matrix instead.",
    );
    let mut shown = Table::new(["right, of"].into_iter().chain(sets.iter().map(|set| set.0)));
    for solver in results.solvers() {
        let cells =
            sets.iter().map(|(_, results, families)| counts(right(results, solver, families)));
        shown.push_cells([words::code(solver)].into_iter().chain(cells));
    }
    page.heading("Answer");
    let mut findings = Vec::new();
    for (set, results, families) in &sets {
        let [closed, eigen] =
            ["ferrari", "companion"].map(|solver| right(results, solver, families));
        let overlap = closed
            .interval()
            .zip(eigen.interval())
            .is_none_or(|(p, q)| p[0] <= q[1] && q[0] <= p[1]);
        let winner = match (overlap, closed.count > eigen.count) {
            (true, _) => "no clear difference",
            (false, true) => "closed form",
            (false, false) => "eigenvalues",
        };
        let most = results.solvers().map(|solver| right(results, solver, families).count).max();
        let leaders =
            results.solvers().filter(|solver| Some(right(results, solver, families).count) == most);
        let number = format!(
            "`ferrari` gets {} right and `companion` {}; most right: {}",
            counts(closed),
            words::count(eigen.count),
            words::list(leaders.map(words::code))
        );
        findings.push(format!("On {set}, **{winner}**: {number}."));
        if *set != sets[1].0 {
            page.claim(
                &format!("Ferrari's closed form or the companion matrix's eigenvalues, on {set}?"),
                winner,
                &number,
            );
        }
    }
    page.bullets(findings).table(&shown).heading("Method").text(&format!(
        "An answer is right if it has the true number of real roots, counted by multiplicity, \
         each within a relative 1e-10. The truth is the exact roots of the f64 coefficients. A \
         difference is clear if the 95% intervals do not overlap. The published cases are \
         Orellana and De Michele's (ACM Algorithm 1010, doi:10.1145/3386241), and the bug \
         reports' sources are in `tests/data/quartics.csv`. There are {} quartics of each family: \
         the bare {}, and those that `ferrari` builds for each family of ellipse pairs.",
        words::count(results.setup().pairs),
        words::list(bare.iter().map(|family| words::code(family.name())))
    ));
    page.text(
        "The standard is strict: near a double root no solver in f64 can be sure of the count, \
         and `roots` and `polycool` do not promise to repeat a multiple root. An ellipse solver \
         need not meet it, since `ferrari` and `companion` only use the roots as places to look. \
         `kurbo` implements Algorithm 1010, a closed form with Newton steps on its factors. \
         `polycool` searches an interval to an absolute tolerance, so it is given Fujiwara's \
         bound on the roots and 1e-13 of a bound under the smallest.",
    );
    sections::add_families(&mut page, results);
    sections::add_conditions(&mut page, results, bins)?;
    sections::add_times(&mut page, timings, &ellipses[0])?;
    page.csv("published.csv", &tabulate(published))
        .csv("families.csv", &tabulate(results))
        .reproduced_by(&options.command());
    Ok(page)
}

fn tabulate(results: &Results) -> Table {
    let header = "solver,family,quartics,right,failed,wrong_count,true_roots,\
                  missed_roots,false_roots,median_error,p99_error";
    let mut table = Table::new(header.split(','));
    for (solver, family) in results
        .solvers()
        .flat_map(|solver| results.families().into_iter().map(move |f| (solver, f)))
    {
        let cell = names::cell(results, solver, family);
        let right = right(results, solver, &[family]);
        let counted = [
            Count::Failed,
            Count::WrongCount,
            Count::TruePoints,
            Count::MissedPoints,
            Count::FalsePoints,
        ];
        let cells = [solver.cell(), family.cell(), right.out_of.cell(), right.count.cell()]
            .into_iter()
            .chain(counted.map(|count| cell.counts.answered(count).cell()))
            .chain([0.5, 0.99].map(|share| cell.point_errors.quantile(share).cell()));
        table.push_cells(cells);
    }
    table
}
