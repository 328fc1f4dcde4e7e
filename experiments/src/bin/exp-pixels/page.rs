//! The report of `exp-pixels`: its words and claim.

use ellipse_lab::report::{Claim, Page, Term, words};
use ellipse_lab_experiments::shared::playground::{address, invitation};
use ellipse_lab_experiments::shared::recipe::recipe_credit;
use ellipse_lab_experiments::shared::score::plotted;
use ellipse_lab_experiments::shared::sources;
use ellipse_lab_experiments::{Failure, Options, verdict};

use crate::measure::{Measured, SOLVERS};
use crate::misses::{Misses, PAIRS_PER_SLIDE};
use crate::{QUESTION, plots, tables};

pub fn page(measured: &Measured, options: &Options) -> Result<Page, Failure> {
    let Measured { pairs, misses, deepest, .. } = measured;
    let [classic, _, careful] = misses;

    let mut page = Page::new(QUESTION);
    page.text(&opening(&classic[0], careful));
    let worst = plots::worst_maps(deepest)?;
    page.thumbnail(&worst, &[1, 2, 3]);
    page.figure("worst.svg", "The recipe's answers beside the truth, in its worst cases", worst);
    if !deepest.is_empty() {
        let links = deepest.iter().map(|miss| (miss.kind.label(), address(&miss.pair, SOLVERS[0])));
        page.text(&invitation("the deepest miss of each kind of pair: ", links));
    }

    add_claim(&mut page, classic);
    add_kinds(&mut page, classic, *pairs)?;
    add_slides(&mut page, classic);
    page.heading("Other methods on the same pairs").text(&format!(
        "`companion-classic` is the same recipe, except that it finds the quartic's roots as the \
         eigenvalues of a matrix, and tries the real part of every root, even a complex one. \
         `ferrari` uses Ferrari's formula as the recipe does, but with care for rounding. The \
         table counts every wrong answer on all {} pairs, however slight. A miss with a depth of 0 \
         is a pair that touches exactly.",
        words::count(pairs * classic.len() as u64)
    ));
    page.table(&tables::by_solver(misses));
    let maps = plots::all_maps(deepest)?;
    page.text(
        "The maps compare the methods around the recipe's deepest miss for each kind of pair. The \
         file deepest.csv holds those pairs.",
    )
    .figure("misses.svg", "Each method's answers around the recipe's deepest misses", maps);

    add_method(&mut page, measured);
    page.csv("deepest.csv", &tables::deepest(deepest));
    page.csv("pixels.csv", &tables::every_row(misses, *pairs));
    page.glossary(terms()).reproduced_by(&options.command());
    Ok(page)
}

fn opening(random: &Misses, careful: &[Misses]) -> String {
    let visible = random.missed_by(1.0);
    let answer = if visible.count == 0 {
        "A tutorial's collision test missed no overlap as deep as a pixel between random ellipses \
         of a game's sizes"
            .to_owned()
    } else {
        format!(
            "On game-sized ellipses, a tutorial's collision test overlooks {} of the collisions \
             though they are at least a pixel deep, and some are {} pixels deep",
            words::percent(plotted(visible)),
            words::optional(random.depths()[1])
        )
    };
    let errors = |row: &Misses| row.misses.len() as u64 + row.false_hits + row.failed;
    let advice = match careful.iter().map(errors).sum() {
        0 => "Use a careful version of the same formula, such as this project's `ferrari`, which \
              made no error here"
            .to_owned(),
        count => format!("This project's `ferrari` made {} errors here", words::count(count)),
    };
    format!(
        "**{answer}.** The test, which we call the *classic recipe* or `ferrari-classic`, solves \
         an equation for the points where the two outlines cross. We gave it random pairs of the \
         size of a game's sprites, and measured how deeply the ellipses overlap whenever it \
         wrongly calls them apart. {advice}."
    )
}

fn add_claim(page: &mut Page, classic: &[Misses]) {
    let random = &classic[0];
    let worst = classic[1..].iter().max_by_key(|row| row.missed_by(1.0).count).unwrap_or(random);
    let missed = |row: &Misses| {
        format!(
            "the recipe misses {} collisions that are at least a pixel deep, and its deepest miss \
             is {} pixels deep",
            words::share(row.missed_by(1.0)),
            words::optional(row.depths()[1])
        )
    };
    page.heading("The tutorial's claim").text(&recipe_credit()).text(
        "The gist's author does not call the program exact, only good enough for a game. We take \
         that to mean that no missed collision is a whole pixel deep. The *depth* of a collision \
         is the shortest distance that one ellipse must move to clear the other.",
    );
    let claim = Claim::new(
        "The quartic program's error is large, but acceptable when one unit is one pixel",
        verdict(random.missed_by(1.0).count == 0),
        &format!("on random pairs, {}", missed(random)),
    );
    let hard = format!(
        "the worst kind of pair is *{}*. On those pairs, {}",
        worst.kind.label(),
        missed(worst)
    );
    page.add_claim(claim.from_source(sources::GIST).on_hard_inputs(&hard));
}

fn add_kinds(page: &mut Page, classic: &[Misses], pairs: u64) -> Result<(), Failure> {
    page.heading("Which pairs the recipe misses").text(&format!(
        "We tested {} pairs of each of these kinds. Apart from the random pairs, each kind \
         leaves out the pairs that belong to a kind listed above it.",
        words::count(pairs)
    ));
    let described = |row: &Misses| format!("*{}.* {}", row.kind.title(), row.kind.meaning());
    page.bullets(classic.iter().map(described));
    page.text(
        "The table counts the collisions that the recipe missed. Each percentage is of the true \
         collisions in its row, and the depths are those of the missed collisions.",
    )
    .table(&tables::misses_by_kind(classic));
    page.figure("depths.svg", "The share of collisions missed, by depth", plots::depths(classic)?);
    Ok(())
}

fn add_slides(page: &mut Page, classic: &[Misses]) {
    let [flickering, elsewhere] = classic[0].flickering();
    page.heading("Flicker, as one ellipse slides through the other").text(&format!(
        "For one pair in {PAIRS_PER_SLIDE}, we also slid the second ellipse horizontally through \
         the first, one pixel at a time. The true collision starts once and ends once. A slide \
         *flickers* if the reported collision stops and then starts again. With random pairs, the \
         recipe flickers in {} slides.",
        words::share(flickering)
    ));
    page.text(&format!(
        "Every slide has one step at which the two centres have the same x, whatever the kind of \
         its pair. If that step is left out, {} of the slides of random pairs still flicker. The \
         table gives both counts for each kind of pair, with percentages of the slides in that \
         row.",
        words::count(elsewhere.count)
    ))
    .table(&tables::slides_by_kind(classic));
}

fn add_method(page: &mut Page, measured: &Measured) {
    let [shortest, longest] = measured.semi_axes;
    page.heading("Method").text(&format!(
        "All the ellipses are axis-aligned, because the recipe takes no others. Their semi-axes \
         (half the width and half the height) run from {shortest} to {longest} pixels, in steps of \
         half a pixel. The centres lie on whole pixels, and are spread evenly over the positions \
         at which the two bounding boxes overlap. An exact test decides whether each pair truly \
         collides, and the reference computes the depth of each miss."
    ));
    let renamed = measured.misses[0].iter().map(|row| format!("\"{}\"", row.kind.family().name()));
    page.text(&format!(
        "The CSV files have shorter names for the kinds of pair. In the order of this page's \
         tables, those names are {}.",
        words::list(renamed)
    ));
}

fn terms() -> [Term; 4] {
    [
        Term::word("depth", "the shortest distance that one ellipse must move to clear the other"),
        Term::word(
            "false collision",
            "a pair that is apart, but that a method reports as colliding",
        ),
        Term::word("miss", "a pair that collides, but that a method reports as apart"),
        Term::word("rounding", "the small error that each step of floating-point arithmetic makes"),
    ]
}
