//! The report of `exp-precision`: its opening, the order of its sections, and its method.

use ellipse_lab::report::words::{count, percent};
use ellipse_lab::report::{Page, Term};
use ellipse_lab_experiments::shared::recipe::{POINTS_LOST, pairs_used, recipe_credit, terms};
use ellipse_lab_experiments::shared::score::{Scores, plotted, shown};
use ellipse_lab_experiments::{Failure, Options};

use crate::measure::{BETTER_Y, CONTROL, LONGEST, MOST_BITS, Measured, RECIPE};
use crate::{QUESTION, bits_page, causes_page, claims};

pub fn page(measured: &Measured, options: &Options) -> Result<Page, Failure> {
    let mut page = Page::new(QUESTION);
    page.text(&opening(measured)).figure(
        "bits.svg",
        "The share of the intersection points that are lost, against the bits of precision",
        bits_page::lost_points(measured)?,
    );
    page.heading("Why the points vanish")
        .text(&recipe_credit())
        .text(
            "The forum answer warns that intersection points can vanish, and blames lost digits. \
             If that is the cause, the same code with more digits must find the points.",
        )
        .claims([claims::lost_digits(measured), claims::long_arithmetic(measured)]);
    bits_page::add_section(&mut page, measured)?;
    causes_page::add_remainder(&mut page, measured);
    causes_page::add_stages(&mut page, measured);
    causes_page::add_sizes(&mut page, &measured.losses)?;
    add_better_y(&mut page, measured);
    add_method(&mut page, measured);
    let own = [
        Term::word(
            "precision",
            "the number of binary digits, or bits, that a floating-point number keeps",
        ),
        Term::method(
            "ferrari",
            "this project's careful use of Ferrari's formula. It solves a well-scaled quartic for \
             the intersection points, and refines each point by Newton's method",
        ),
    ];
    page.csv("precision.csv", &every_score(measured).0)
        .glossary(own.into_iter().chain(terms(&measured.results)))
        .reproduced_by(&options.command());
    Ok(page)
}

fn opening(measured: &Measured) -> String {
    let [short, long] = [RECIPE, LONGEST].map(|solver| measured.lost(solver));
    let cause = if 2 * long.count < short.count { "mostly" } else { "mostly not" };
    let effect = if long.count < short.count { "cuts" } else { "takes" };
    let careful = measured.lost("ferrari in f64");
    let advice = if careful.count < long.count {
        "A better method gains more than extra digits do: our"
    } else {
        "For comparison, our"
    };
    format!(
        "**A tutorial's ellipse test loses intersection points {cause} through lost digits: \
         {}-bit arithmetic {effect} the loss on our pairs from {} to {}.** That test, the \
         *classic recipe*, finds the points by solving a quartic equation with Ferrari's formula. \
         We ran the same code at several precisions on {} pairs of ellipses, most of them built \
         to be hard. {advice} careful solver `ferrari` loses {} of the points in plain f64 \
         (double precision).",
        count(MOST_BITS.into()),
        percent(plotted(short)),
        percent(plotted(long)),
        count(measured.totals.pairs),
        percent(plotted(careful)),
    )
}

fn add_better_y(page: &mut Page, measured: &Measured) {
    let rows = [
        ("both y, as published", RECIPE),
        ("the better y, if its point is in the second ellipse", BETTER_Y[0]),
        ("the better y, with no test of its point", BETTER_Y[1]),
    ];
    let rows = rows.map(|(label, solver)| (label.to_owned(), measured.score(solver)));
    page.heading("Keeping only the better y")
        .text(
            "Each root is an x, at which the first ellipse has an upper and a lower y. The recipe \
             tests both. The forum answer suggests choosing the better one, which we take to be \
             the y that fits the second ellipse's equation more closely. That choice can drop a \
             true point where two intersection points have the same x.",
        )
        .add_claim(claims::better_y(measured))
        .text(&format!(
            "We tried the suggestion in two ways, both in f64, and judged it by the way that loses \
             fewer points. {}",
            measured.totals.in_words()
        ))
        .table(&shown("what is kept at each root", measured.totals.points, rows));
}

fn add_method(page: &mut Page, measured: &Measured) {
    page.heading("Method").text(&pairs_used(&measured.results, measured.pairs));
    page.text(&format!(
        "Each solver is one piece of generic code, which runs in f32, in f64 and in MPFR. With \
         only {} bits the input itself is rounded, but the answers are still judged against the \
         original f64 input. The recipe keeps its published tolerances at every precision. The \
         tolerance of `ferrari` is a multiple of the machine epsilon, so it shrinks as the \
         precision grows.",
        f32::MANTISSA_DIGITS
    ));
    page.text(&format!(
        "MPFR at {} bits checks that the change of library does not itself change the result. It \
         differs from f64 only in having a wider range of exponents, and in rounding `pow` and the \
         trigonometric functions correctly. The recipe loses {} points in that arithmetic, and {} \
         in f64.",
        f64::MANTISSA_DIGITS,
        count(measured.lost(CONTROL).count),
        count(measured.lost(RECIPE).count)
    ));
    page.text(POINTS_LOST);
}

fn every_score(Measured { results, .. }: &Measured) -> Scores {
    let mut table = Scores::new(&["solver", "family"]);
    for solver in results.solvers() {
        table.push_by_family(&[&solver], results, solver);
    }
    table
}
