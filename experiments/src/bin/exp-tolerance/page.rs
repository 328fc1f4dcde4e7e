//! The report of `exp-tolerance`: its words, tables and claims.

use ellipse_lab::methods::quartic::Tolerances;
use ellipse_lab::report::words::{count, percent};
use ellipse_lab::report::{Claim, Page, Term};
use ellipse_lab_experiments::shared::recipe::{
    POINTS_LOST, columns_explained, pairs_used, recipe_credit, terms,
};
use ellipse_lab_experiments::shared::score::{Score, Scores, shown, what_became_of};
use ellipse_lab_experiments::{Failure, Options};

use crate::measure::{CONTACTS, IMAGINARY, Measured, PUBLISHED, SLACKS, short};
use crate::{QUESTION, figures, polish_page};

pub fn page(measured: &Measured, options: &Options) -> Result<Page, Failure> {
    let mut page = Page::new(QUESTION);
    page.text(&opening(measured)).figure(
        "settings.svg",
        "Missed collisions against false collisions, for every setting of the tolerances",
        figures::every_setting(measured)?,
    );
    add_tolerances(&mut page);
    add_best(&mut page, measured);
    add_sweeps(&mut page, measured)?;
    polish_page::add_section(&mut page, measured);
    page.heading("Method")
        .text(&pairs_used(&measured.results, measured.pairs))
        .text(
            "Each best setting is chosen on the same pairs that it is scored on, which favours it.",
        )
        .text(POINTS_LOST);

    let mut grid = Scores::new(&["imaginary_tolerance", "inside_slack"]);
    for &both in &measured.settings {
        grid.push(&[&both[0], &both[1]], &measured.classic(both));
    }
    let mut contacts = Scores::new(&["contact"]);
    CONTACTS.iter().for_each(|contact| contacts.push(&[contact], &measured.careful(*contact)));
    let own = [
        Term::word("setting", "one choice of both of the recipe's tolerances"),
        Term::word(
            "imaginary tolerance",
            "the size of imaginary part under which the recipe treats a root as real",
        ),
    ];
    page.csv("grid.csv", &grid.0)
        .csv("contact.csv", &contacts.0)
        .glossary(own.into_iter().chain(terms(&measured.results)))
        .reproduced_by(&options.command());
    Ok(page)
}

/// The defects as published, and at the best setting.
fn defects(measured: &Measured) -> [u64; 2] {
    [PUBLISHED, measured.best()].map(|setting| measured.classic(setting).defects().count)
}

/// Whether a change that takes some errors from `before` to `after` fixes the recipe.
pub fn fixes(before: u64, after: u64) -> &'static str {
    match after {
        0 => "yes",
        _ if 2 * after < before => "mostly",
        _ => "no",
    }
}

fn opening(measured: &Measured) -> String {
    let [before, after] = defects(measured);
    let (finding, only, advice) = if 2 * after < before {
        ("Other tolerances mostly fix", "", "Tune the tolerances before you change the method")
    } else {
        ("Tuning the tolerances does not fix", "only ", "Change the method instead of tuning it")
    };
    format!(
        "**{finding} a tutorial's ellipse test: the best of {} settings removes {only}{} of its \
         serious errors.** That test, the *classic recipe*, solves a quartic equation by Ferrari's \
         formula and has two tolerances, or epsilons. We varied both on {} pairs of ellipses, most \
         of them built to be hard. A serious error, or *defect*, is a failure to answer, or a \
         wrong yes or no that no tiny change to the input would make right. {advice}: our careful \
         solver `ferrari` has {} defects on the same pairs.",
        measured.settings.len(),
        percent(1.0 - after as f64 / before as f64),
        count(measured.totals.pairs),
        count(measured.careful(Tolerances::default().contact).defects().count),
    )
}

fn add_tolerances(page: &mut Page) {
    let tried = |values: &[f64]| {
        let [first, last] = [values[0], values[values.len() - 1]].map(short);
        format!("We tried {} values from {first} to {last}.", values.len())
    };
    let [imaginary, slack] = PUBLISHED.map(short);
    page.heading("The recipe and its two tolerances")
        .text(&recipe_credit())
        .bullets([
            format!(
                "The *imaginary tolerance* decides which roots count as real. The recipe keeps a \
                 root if its imaginary part is under this tolerance, which is {imaginary} as \
                 published. {} At ∞, the real part of every root is tried.",
                tried(&IMAGINARY)
            ),
            format!(
                "The *slack* decides which points count as inside an ellipse. A point passes if \
                 x²/a² + y²/b² is at most 1 plus the slack, which is {slack} as published. {}",
                tried(&SLACKS)
            ),
        ])
        .text(
            "A tolerance only decides which of the computed roots and points are accepted. It \
             cannot restore the digits that were lost in computing them. [The precision \
             report](../precision/README.md) measures that loss, and [the repair \
             report](../repair/README.md) tests changes to the method itself.",
        );
}

fn in_words([imaginary, slack]: [f64; 2]) -> String {
    format!("imaginary tolerance {} and slack {}", short(imaginary), short(slack))
}

fn add_best(page: &mut Page, measured: &Measured) {
    let best = measured.best();
    let [before, after] = defects(measured);
    // A program has one setting, so the verdict is that of the best for all pairs together.
    let evidence = format!(
        "the best of {} settings has {}. With that setting the defects {}, out of {} pairs",
        measured.settings.len(),
        in_words(best),
        what_became_of(before, after),
        count(measured.totals.pairs),
    );
    let keenest = measured.least(|setting| measured.classic(setting).missed_collisions().count);
    let rows = [("as published", PUBLISHED), ("fewest defects", best), ("fewest misses", keenest)];
    let rows =
        rows.map(|(label, both)| (format!("{label}: {}", in_words(both)), measured.classic(both)));
    let careful = measured.careful(Tolerances::default().contact);
    let rows = rows.into_iter().chain([("`ferrari`, for comparison".to_owned(), careful)]);
    page.heading("The best settings")
        .add_claim(Claim::new(QUESTION, fixes(before, after), &evidence))
        .text(&format!(
            "The table compares the published setting with the one that has the fewest defects, \
             and with the one that misses the fewest collisions. {} {}",
            measured.totals.in_words(),
            columns_explained()
        ))
        .table(&shown("setting", measured.totals.points, rows))
        .text(
            "We also tuned the tolerances for the ordinary pairs alone, which are random or \
             game-sized, and for the hard pairs alone.",
        )
        .bullets([[0, 1], [1, 0]].map(|kinds| tuned_for(measured, kinds)));
}

/// What tuning for the kind of pair `own` does to it and to the `other` kind.
fn tuned_for(measured: &Measured, [own, other]: [usize; 2]) -> String {
    const KINDS: [&str; 2] = ["ordinary", "hard"];
    let defects = |setting, kind: usize| Score::defects(&measured.classic_apart(setting)[kind]);
    let tuned = measured.least(|setting| defects(setting, own).count);
    let change = |kind| what_became_of(defects(PUBLISHED, kind).count, defects(tuned, kind).count);
    format!(
        "The best setting for the {} {} pairs has {}. With that setting their defects {}, while \
         the defects on {} pairs {}.",
        count(defects(tuned, own).out_of),
        KINDS[own],
        in_words(tuned),
        change(own),
        KINDS[other],
        change(other),
    )
}

fn add_sweeps(page: &mut Page, measured: &Measured) -> Result<(), Failure> {
    page.heading("The effect of each tolerance")
        .text(
            "A looser tolerance accepts more points, so the recipe misses fewer collisions but \
             reports more false ones.",
        )
        .figure(
            "sweeps.svg",
            "Missed and false collisions as each of the recipe's tolerances is varied",
            figures::sweeps(measured)?,
        )
        .folded("Missed and false collisions at every setting", |page| {
            let description = "Missed and false collisions for each pair of tolerances";
            page.figure("grid.svg", description, figures::grid(measured));
        });
    let contact = figures::contact(measured)?;
    page.folded("The same test of the one tolerance in ferrari", |page| {
        page.text(&format!(
            "`ferrari` counts a point as touching an ellipse if the ellipse's equation is nearly \
             zero there. Its tolerance is a number of machine epsilons ({:.1e} each), relative to \
             the size of the equation's terms. The default is {}.",
            f64::EPSILON,
            short(Tolerances::default().contact)
        ))
        .figure(
            "contact.svg",
            "Missed and false collisions against that tolerance",
            contact,
        );
    });
    Ok(())
}
