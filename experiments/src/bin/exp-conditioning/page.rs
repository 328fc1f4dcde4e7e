//! The report of `exp-conditioning`: its opening, its test of exact changes and its method.

use ellipse_lab::format::Table;
use ellipse_lab::query::ROUNDING_ULPS;
use ellipse_lab::report::{Claim, Page, Term, words};
use ellipse_lab::study::Rate;
use ellipse_lab_experiments::{Failure, Options};

use crate::invariance::{GREATEST_ASPECT, MOVED_FROM, ORDINARY_GAP, Rewriting, SIZES, TINY_GAPS};
use crate::measure::{Measured, REWRITING_FACTOR};
use crate::{QUESTION, extremes, plots};

pub fn page(measured: &Measured, options: &Options) -> Result<Page, Failure> {
    let Measured { sweeps, changes, .. } = measured;
    let totals = changes.iter().map(|(name, rates)| (*name, rates.iter().copied().sum::<Rate>()));
    let (steady, unsteady): (Vec<_>, Vec<_>) = totals.partition(|(_, total)| total.count == 0);
    let steady: Vec<&str> = steady.into_iter().map(|(name, _)| name).collect();

    let mut page = Page::new(QUESTION);
    let advice = if steady.is_empty() {
        "No method kept every answer".to_owned()
    } else {
        format!("If your program relies on that, choose among {}", listed(&steady))
    };
    page.text(&format!(
        "**Of {} collision tests, {} changed some answers when the same two ellipses were merely \
         moved, scaled or given in the other order.** We made these changes exactly, with no \
         rounding, and half of the pairs were close to touching. Whether two ellipses collide \
         does not depend on where they are, on the unit of length, or on which comes first. \
         {advice}.",
        changes.len(),
        unsteady.len(),
    ));
    let description = "The share of answers that each change alters, for each method";
    page.figure("changes.svg", description, plots::changes(changes));

    add_exact_changes(&mut page, measured, &steady, &unsteady);
    page.csv("rewritings.csv", &every_change(changes));
    extremes::add_defects(&mut page, measured)?;
    extremes::add_sizes_of_errors(&mut page, sweeps)?;
    add_method(&mut page);
    page.csv("conditioning.csv", &extremes::every_setting(sweeps));
    let defect = format!(
        "a failure to answer, or a wrong yes or no that would still be wrong if the input moved by \
         {ROUNDING_ULPS} ulps. Errors in the intersection points are not counted as defects here"
    );
    let rounding = "the small error that each step of floating-point arithmetic makes";
    page.glossary([Term::word("defect", &defect), Term::word("rounding", rounding)])
        .reproduced_by(&options.command());
    Ok(page)
}

/// Solvers' names as in a sentence.
pub fn listed(names: &[&str]) -> String {
    if names.is_empty() {
        "none".to_owned()
    } else {
        words::list(names.iter().copied().map(words::code))
    }
}

fn add_exact_changes(
    page: &mut Page,
    measured: &Measured,
    steady: &[&str],
    unsteady: &[(&str, Rate)],
) {
    page.heading("Moving, scaling and swapping a pair exactly").text(&format!(
        "The first test asks each method about a pair twice, before and after one of these \
         changes. We try each change on {} pairs. No change rounds any number, so the true answer \
         stays the same.",
        words::count(REWRITING_FACTOR * measured.pairs)
    ));
    page.bullets([
        format!(
            "*Move.* A pair that is 1e{MOVED_FROM} units from the origin is moved to the origin."
        ),
        "*Scale.* Every length is multiplied by a power of two, which the picture names.".into(),
        "*Swap.* The second ellipse is given first.".into(),
    ]);
    let changed = unsteady
        .iter()
        .map(|&(name, total)| format!("`{name}` changed {} answers", words::share(total)));
    let evidence = if unsteady.is_empty() {
        "no method changed an answer".to_owned()
    } else {
        format!("over all the changes together, {}", words::list(changed))
    };
    let question =
        "Which methods keep every answer when a pair is exactly moved, scaled or swapped?";
    page.add_claim(Claim::new(question, &listed(steady), &evidence));
    page.text(
        "These counts include every changed answer, even for a pair that is within rounding of \
         touching. A method that answers only before the change, or only after it, has also \
         changed its answer. `ferrari-classic` is asked about fewer pairs than the other methods, \
         because it accepts only axis-aligned ellipses.",
    );
}

fn every_change(changes: &[(&str, Vec<Rate>)]) -> Table {
    let names = Rewriting::all().map(|rewriting| rewriting.name);
    let mut table = Table::new(["solver", "rewriting", "pairs", "changed"]);
    for (solver, rates) in changes {
        for (rewriting, rate) in names.iter().zip(rates) {
            table.push(&[solver, rewriting, &rate.out_of, &rate.count]);
        }
    }
    table
}

fn add_method(page: &mut Page) {
    let ([smallest, largest], [least, most]) = (SIZES, TINY_GAPS);
    page.heading("Method").text(&format!(
        "Every setting starts from the same random ellipses. Their longer semi-axes are {smallest} \
         to {largest} units, and they are up to {GREATEST_ASPECT} times as long as they are wide. \
         Half of the pairs are rotated. Half of the pairs have an ordinary gap, from \
         -{ORDINARY_GAP} to {ORDINARY_GAP}. The others overlap or miss by a tiny gap, from \
         {least:e} to {most}."
    ));
    page.text(
        "In the second test, placing, scaling or shrinking a pair does round its numbers. The \
         reference therefore judges the rounded numbers, which are the ones that each method gets. \
         Far from the origin, floating-point numbers are widely spaced, so the centres lie on a \
         coarse grid and few pairs stay close to touching. Intersection points cannot be written \
         more finely than that grid either. Small errors at a great distance therefore do not show \
         that a method is more accurate there.",
    );
    page.text(
        "Our `gjk` rescales each pair to about unit size before it calls parry, whose tolerances \
         are absolute. These results therefore say nothing about parry alone at extreme scales.",
    );
}
