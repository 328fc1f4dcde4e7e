//! Closed form or eigenvalues? Quartic solvers against the exact roots.

mod peers;
mod root_errors;
#[cfg(test)]
mod tests;

use std::hint::black_box;
use std::process::ExitCode;

use crate::peers::{BASELINE, contestants};
use crate::root_errors::{LAST_DECADE, RootErrors};
use ellipse_lab::family::{self, Family};
use ellipse_lab::format::{Field, ReadOptions, Table, read_quartics};
use ellipse_lab::internals::View;
use ellipse_lab::query::{Quartics, ROOT_TOLERANCE};
use ellipse_lab::report::maps::{HeatMap, heat_maps};
use ellipse_lab::report::words::counts;
use ellipse_lab::report::{Axis, Chart, Page, colour_of, figure, words};
use ellipse_lab::solver::AnySolver;
use ellipse_lab::study::{Case, Count, Rate, Results, Study};
use ellipse_lab_experiments::shared::score::plotted;
use ellipse_lab_experiments::shared::timing::{CASES, Work, side_by_side};
use ellipse_lab_experiments::{Failure, Options};

const PUBLISHED: &str = include_str!("../../../../tests/data/quartics.csv");
/// What the ids of Orellana and De Michele's cases start with.
const PAPER: &str = "alg1010-";

fn main() -> ExitCode {
    ellipse_lab_experiments::run("quartics", "Closed form or eigenvalues?", |options, ()| {
        report(options)
    })
}

/// The quartics that `ferrari` and `companion` meet on a family of pairs.
fn of_ellipses(pairs: &Family) -> Family<Quartics> {
    let is_a_polynomial =
        |quartic: &[f64; 5]| quartic.iter().all(|c| c.is_finite()) && *quartic != [0.0; 5];
    pairs.filter_map(move |pair, _| Some(View::of(&pair).quartic()).filter(is_a_polynomial))
}

/// How many of the quartics of `families` the solver got right.
fn right(results: &Results, solver: &str, families: &[&str]) -> Rate {
    let sum = |count: Count| {
        families.iter().map(|family| results.cell(solver, family).counts[count]).sum::<u64>()
    };
    Rate { count: sum(Count::Pairs) - sum(Count::NotRight), out_of: sum(Count::Pairs) }
}

/// The published cases, each as a family of its own.
fn published(solvers: &[AnySolver<Quartics>]) -> Result<Results, Failure> {
    let rows =
        read_quartics("quartics.csv", PUBLISHED.as_bytes(), &ReadOptions::default())?.zip(0..);
    let cases = rows.map(|(row, index)| {
        row.map(|row| Case { family: row.id.into(), index, id: None, input: row.value })
    });
    Ok(Study::new(solvers.to_vec(), []).tolerance(ROOT_TOLERANCE).run_on(cases, &|_| {})?)
}

fn tabulate(results: &Results) -> Table {
    let header = "solver,family,quartics,right,failed,wrong_count,true_roots,\
                  missed_roots,false_roots,median_error,p99_error";
    let mut table = Table::new(header.split(','));
    for (solver, family) in results
        .solvers()
        .flat_map(|solver| results.families().into_iter().map(move |f| (solver, f)))
    {
        let cell = results.cell(solver, family);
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

fn by_family(page: &mut Page, results: &Results) {
    let families = results.families();
    let map = |title: &str, share: &dyn Fn(&str, &str) -> f64| HeatMap {
        title: title.to_owned(),
        columns: ("solver".to_owned(), results.solvers().map(str::to_owned).collect()),
        rows: (String::new(), families.iter().map(|&family| family.to_owned()).collect()),
        values: families
            .iter()
            .flat_map(|family| results.solvers().map(|solver| share(solver, family)))
            .collect(),
        range: [1e-4, 1.0],
        format: words::percent,
    };
    let miscounted = |solver: &str, family: &str| {
        let counts = results.cell(solver, family).counts;
        plotted(Rate {
            count: counts[Count::WrongCount] + counts[Count::Failed],
            out_of: counts[Count::Pairs],
        })
    };
    let maps = [
        map(
            "Not right: a wrong count, a root off by over 1e-10, or no answer",
            &|solver, family| 1.0 - plotted(right(results, solver, &[family])),
        ),
        map("A wrong number of real roots, or no answer", &miscounted),
    ];
    let explanation = "The first four rows are bare quartics; the rest are those that the ellipse \
                       families give. White is none.";
    page.heading("By family").figure(
        "families.svg",
        "Errors by family",
        heat_maps("Quartics not solved", explanation, &maps),
    );
}

fn by_condition(page: &mut Page, results: &Results, errors: RootErrors) -> Result<(), Failure> {
    let bins = errors.finish();
    let mut table =
        Table::new(["solver", "condition_exponent", "roots", "median_error", "p99_error"]);
    let names: Vec<&str> = results.solvers().collect();
    for ((place, decade), bin) in bins.iter().filter(|((place, _), _)| names[*place] != BASELINE) {
        table.push(&[
            &names[*place],
            decade,
            &bin.roots,
            &bin.errors.quantile(0.5),
            &bin.errors.quantile(0.99),
        ]);
    }
    let charts = [("median", 0.5), ("99th percentile", 0.99)].map(|(title, share)| {
        let chart = Chart::new(
            title,
            Axis::log("condition number of the root"),
            Axis::log("relative error").range(1e-17, 1.0),
        );
        let lines = names.iter().enumerate().filter(|(_, name)| **name != BASELINE);
        let chart = lines.fold(chart, |chart, (place, name)| {
            let error = |decade| {
                Some(
                    bins.get(&(place, decade))
                        .filter(|bin| bin.roots >= 100)?
                        .errors
                        .quantile(share)?
                        .max(1e-17),
                )
            };
            chart.line(
                name,
                (0..=LAST_DECADE)
                    .map(|decade| [libm::exp10(decade.into()), error(decade).unwrap_or(f64::NAN)]),
            )
        });
        chart.line(
            "condition number × epsilon",
            [1.0, 1.0 / f64::EPSILON].map(|size| [size, size * f64::EPSILON]),
        )
    });
    let explanation = "Each simple true root's distance to the nearest reported one, by the \
                       decade of its condition number; all families together. An error over 1, or \
                       no root at all, is drawn at the top, and 0 at the bottom. Decades with \
                       under 100 roots are left out.";
    let image = figure("Error against condition number", explanation, 2, &charts)?;
    page.heading("Error against condition number").text(
        "A root's condition number says how much it magnifies a relative change in the \
         coefficients. A solver that is as good as rounding its input stays near the straight \
         line, or under it.",
    );
    page.figure("condition.svg", "Error against condition number", image)
        .csv("condition.csv", &table);
    Ok(())
}

fn timings(
    page: &mut Page,
    options: &Options,
    solvers: &[AnySolver<Quartics>],
    family: &Family<Quartics>,
) -> Result<(), Failure> {
    let quartics: &[[f64; 5]] =
        &family.cases(options.seed, options.either(CASES, 2000)).collect::<Vec<_>>();
    let timed: Vec<_> = solvers.iter().filter(|solver| solver.name() != BASELINE).collect();
    let works = timed.iter().map(|solver| {
        Box::new(move || quartics.iter().for_each(|quartic| drop(black_box(solver.solve(quartic)))))
            as Work
    });
    let timings =
        side_by_side(&mut works.collect::<Vec<_>>(), quartics.len(), options.either(41, 3));
    let unit = timed
        .iter()
        .zip(&timings)
        .find(|(solver, _)| solver.name() == "ferrari")
        .map_or(f64::NAN, |(_, time)| time.median);
    let mut table = Table::new(["solver", "median_ns", "low_ns", "high_ns", "times_ferrari"]);
    let rows = Axis::rows(timed.iter().map(|solver| solver.name()));
    let mut chart = Chart::new("", Axis::log("time, where ferrari's is 1"), rows);
    for ((solver, time), row) in timed.iter().zip(&timings).zip(0..) {
        let ratio = time.median / unit;
        let y = -f64::from(row);
        table.push(&[&solver.name(), &time.median, &time.low, &time.high, &ratio]);
        let colour = colour_of(solver.name(), timed.iter().map(|solver| solver.name()));
        chart = chart
            .span(colour, y, [time.low / unit, time.high / unit], Some(ratio))
            .note(y, &words::number(ratio));
    }
    page.heading("Time").text(&format!(
        "Side by side on the quartics of `{}` pairs. Each call includes putting its roots in a \
         vector, and `polycool`'s includes finding its bounds. Unlike the rest of this page, \
         these differ from run to run.",
        family.name()
    ));
    let image = figure(
        "Time for a quartic",
        "The dot is the median and the bar spans the quartiles.",
        1,
        &[chart],
    )?;
    page.figure("timing.svg", "Time for a quartic", image).csv("timing.csv", &table);
    Ok(())
}

fn report(options: &Options) -> Result<Page, Failure> {
    let solvers = contestants();
    let count = options.pairs(20_000, 200);
    let errors = RootErrors::default();
    let bare = family::quartics();
    let ellipses = family::all().iter().map(of_ellipses).collect::<Vec<_>>();
    let study = Study::new(solvers.clone(), bare.iter().chain(&ellipses).cloned())
        .tolerance(ROOT_TOLERANCE);
    let results =
        study.seed(options.seed).pairs(count).run_observed(&|judged| errors.observe(judged))?;
    let cases = published(&solvers)?;
    let (paper, reported): (Vec<&str>, Vec<&str>) =
        cases.families().into_iter().partition(|id| id.starts_with(PAPER));
    let [bare_names, ellipse_names] =
        [&bare, &ellipses].map(|list| list.iter().map(Family::name).collect::<Vec<_>>());
    let sets = [
        ("the published cases", &cases, paper),
        ("the bug reports", &cases, reported),
        ("bare quartics", &results, bare_names),
        ("the ellipses' quartics", &results, ellipse_names),
    ];

    let mut page = Page::new("Closed form or eigenvalues?");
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
        words::count(count),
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
    by_family(&mut page, &results);
    by_condition(&mut page, &results, errors)?;
    timings(&mut page, options, &solvers, &ellipses[0])?;
    page.csv("published.csv", &tabulate(&cases))
        .csv("families.csv", &tabulate(&results))
        .reproduced_by(&options.command());
    Ok(page)
}
