//! The report of `exp-repair`: its opening, the order of its sections, and its method.

use ellipse_lab::format::Table;
use ellipse_lab::report::words::count;
use ellipse_lab::report::{Page, Term};
use ellipse_lab::study::Results;
use ellipse_lab_experiments::shared::recipe::{POINTS_LOST, pairs_used, recipe_credit, terms};
use ellipse_lab_experiments::shared::score::Scores;
use ellipse_lab_experiments::{Failure, Options};

use crate::changes::Repair;
use crate::measure::Measured;
use crate::{QUESTION, changes_page, figures, finders_page};

pub fn page(measured: &Measured, options: &Options) -> Result<Page, Failure> {
    let results = &measured.results;
    let mut page = Page::new(QUESTION);
    page.text(&opening(measured)).figure(
        "repair.svg",
        "The defects and lost points that are left by the best set of each number of changes",
        figures::by_size(measured)?,
    );
    page.heading("The classic recipe").text(&recipe_credit());
    finders_page::add_section(&mut page, measured);
    changes_page::add_sections(&mut page, measured);
    page.heading("Method")
        .text(&pairs_used(results, measured.pairs))
        .text(&format!(
            "We ran all {} combinations of the changes. Each is assembled from the code of the two \
             solvers. Tests check that the combination with no changes gives exactly the answers \
             of `ferrari-classic`, and that the combination with every change gives exactly those \
             of `ferrari`. The best combinations are chosen on the same pairs that they are scored \
             on, which favours them.",
            Repair::all().count()
        ))
        .text(POINTS_LOST);
    let own = [
        Term::word(
            "game-sized pair",
            "two axis-aligned ellipses of the size of a game's sprites, measured in pixels, whose \
             bounding boxes overlap",
        ),
        Term::word("companion matrix", "a matrix whose eigenvalues are a polynomial's roots"),
        Term::word(
            "resolvent cubic",
            "the equation of degree three that Ferrari's formula solves first, in order to split \
             the quartic into two quadratics",
        ),
    ];
    page.csv("repair.csv", &every_repair(results))
        .glossary(own.into_iter().chain(terms(results)))
        .reproduced_by(&options.command());
    Ok(page)
}

fn opening(measured: &Measured) -> String {
    let cure = measured.smallest_cure();
    let [before, after] = [Repair::NONE, cure].map(|repair| measured.defects(repair).count);
    let finding = if 100 * after < before {
        "Ferrari's formula works if it is used with care"
    } else {
        "Ferrari's formula fails even when it is used with care"
    };
    format!(
        "**{finding}: {} changes take a tutorial's ellipse test from {} serious errors to {} in {} \
         pairs.** That test, the *classic recipe*, solves a quartic equation by Ferrari's formula. \
         Our solver `ferrari` does too, but differs in {} steps, and we tried every combination of \
         those changes. A serious error, or *defect*, is a failure to answer, or a wrong yes or no \
         that no tiny change to the input would make right. If you use the recipe, make the \
         changes that [the section below](#how-many-of-the-changes-are-needed) names, or switch to \
         `ferrari`.",
        cure.size(),
        count(before),
        count(after),
        count(measured.totals.pairs),
        Repair::FULL.size(),
    )
}

fn every_repair(results: &Results) -> Table {
    let mut table = Scores::new(&["changes", "size", "family"]);
    for repair in Repair::all() {
        let (name, size) = (repair.name(), repair.size());
        table.push_by_family(&[&name, &size], results, &name);
    }
    table.0
}
