//! The report of `exp-agreement`: its words, picture and claims.

use ellipse_lab::family;
use ellipse_lab::report::words::{code, count, percent};
use ellipse_lab::report::{Axis, Chart, Claim, Figure, Page, Term, colour_of, figure};
use ellipse_lab::study::Rate;
use ellipse_lab_experiments::{Failure, Options, verdict};

use crate::QUESTION;
use crate::functions::{Function, on_distances, on_pairs, wrong_in};
use crate::measure::{Measured, raw_bits};
use crate::tables::{agreement_csv, by_family, by_function, distances_csv};

const PROMISES: &str = "../../docs/reference/functions.md";

pub fn page(measured: &Measured, options: &Options) -> Result<Page, Failure> {
    let [pairs, distances] = [on_pairs(measured), on_distances(measured)];
    let all: Vec<&Function> = pairs.iter().chain(&distances).collect();
    let wrong = wrong_in(all.iter().copied());

    let mut page = Page::new(QUESTION);
    page.text(&format!(
        "**Checked against exact arithmetic, {} of {} answers from this project's geometry \
         functions was less accurate than promised.** We call these {} functions \
         *certified*: each promises either an exact answer or a bound on its error. We compared \
         them with the *reference*, a separate and much slower solver that works in exact \
         arithmetic. Most of the test cases are built to be hard, such as ellipses that almost \
         touch or are extremely thin.",
        how_many(wrong),
        count(wrong.out_of),
        all.len(),
    ));
    let description = "Each function's largest errors, as a share of its promised bound";
    page.figure("errors-and-bounds.svg", description, picture(&all)?);
    add_pairs(&mut page, measured, &pairs);
    add_distances(&mut page, measured, &distances);
    add_closest(&mut page, measured, &all);
    add_method(&mut page, &all);
    page.glossary(terms()).reproduced_by(&options.command());
    Ok(page)
}

fn how_many(wrong: Rate) -> String {
    if wrong.count == 0 { "none".to_owned() } else { count(wrong.count) }
}

/// A row for each function that has an error bound, with a dot for each family.
fn picture(all: &[&Function]) -> Result<Figure, Failure> {
    const DOTS: &str = "the largest error on one family";
    /// An error may be infinite, so the axis stops at this many times the bound.
    const MOST: f64 = 2.0;
    let rows: Vec<_> = all.iter().filter_map(|it| Some((it, it.worst_of_all()?.1))).collect();
    let end = rows.iter().map(|row| row.1).fold(1.0, f64::max).min(MOST);
    let x = Axis::linear("error, as a share of the promised bound").percent().range(0.0, end);
    let mut chart = Chart::new("", x, Axis::rows(rows.iter().map(|(it, _)| it.name)));
    for (&(function, worst), row) in rows.iter().zip(0..) {
        let y = -f64::from(row);
        chart = chart
            .span(colour_of(DOTS, [DOTS]), y, [0.0, worst], None)
            .dots(DOTS, function.worst.iter().map(|&(_, error)| [error, y]))
            .note(y, &percent(worst));
    }
    let explanation = "Each dot is one family, or kind of test case. A dot beyond 100% would be a \
                       broken promise. The number at the right is the largest error on any family. \
                       Functions whose whole answer is exact are not shown.";
    Ok(figure("How near the errors come to their bounds", explanation, 1, &[chart])?)
}

fn add_pairs(page: &mut Page, measured: &Measured, functions: &[Function]) {
    let wrong = wrong_in(functions);
    let pairs: u64 = measured.by_family.iter().map(|(_, counts)| counts.pairs).sum();
    let evidence = format!(
        "we ran {} functions on each of {} pairs of ellipses, and {} of the answers were wrong",
        functions.len(),
        count(pairs),
        how_many(wrong),
    );
    let claim = "The certified functions agree with the reference";
    page.heading("Collisions, intersection points and areas")
        .add_claim(Claim::new(claim, verdict(wrong.count == 0), &evidence))
        .text(&format!(
            "The table counts each function's wrong answers. A yes or no, or a relation, is wrong \
             if it differs from the reference's. A point or a number is wrong if it breaks any \
             part of [the function's promise]({PROMISES}#measures). We also computed the points, \
             the area and the IoU in batches, and count an answer as wrong if the batch's differs \
             from it."
        ))
        .table(&by_function(functions))
        .csv("agreement.csv", &agreement_csv(measured));
}

fn add_distances(page: &mut Page, measured: &Measured, functions: &[Function]) {
    let wrong = wrong_in(functions);
    let evidence = format!(
        "these {} functions gave {} answers in all, and {} of them were wrong",
        functions.len(),
        count(wrong.out_of),
        how_many(wrong),
    );
    let claim = "The certified distances and moves agree with the reference";
    page.heading("Distances and moves")
        .add_claim(Claim::new(claim, verdict(wrong.count == 0), &evidence))
        .text(&format!(
            "The table counts the answers that break [these functions' \
             promises]({PROMISES}#distances-and-moves). Each function ran on the families that are \
             made for its kind of input. [distances.csv](distances.csv) has a row for each \
             function and family."
        ))
        .table(&by_function(functions))
        .csv("distances.csv", &distances_csv(measured));
}

fn add_closest(page: &mut Page, measured: &Measured, all: &[&Function]) {
    let worst = all.iter().filter_map(|function| Some((function.name, function.worst_of_all()?)));
    page.heading("The largest errors");
    if let Some((name, (family, error))) = worst.max_by(|(_, a), (_, b)| a.1.total_cmp(&b.1)) {
        page.text(&format!(
            "The largest error, relative to its bound, is that of {} on the family {}. It is {} of \
             the bound.",
            code(name),
            code(family),
            percent(error)
        ));
    }
    page.text(
        "The reference must round its own result to an f64, and we count that rounding as part of \
         the function's error. This matters most for a tiny subnormal result, whose bound is a \
         single step from one f64 to the next. If the function rounds such a result up and the \
         reference rounds it down, the error is exactly 100% of the bound.",
    )
    .folded("The largest errors on each family of ellipse pairs", |page| {
        page.text(
            "The wrong answers are those of all the functions in the page's first table. Under a \
             function's name is its largest error, as a share of the promised bound.",
        )
        .table(&by_family(measured));
    });
}

fn add_method(page: &mut Page, all: &[&Function]) {
    page.heading("What the agreement shows, and what it does not").text(
        "The certified functions and the reference share no arithmetic, so they are unlikely to \
         share a bug. The certified \
         functions decide a collision from a cubic polynomial, which they evaluate in f64, then in \
         double-double, and then in integers written in pure Rust. The reference eliminates one \
         variable from the two ellipses' equations, using the big integers of the GMP library. \
         Both ran on every built-in family of ellipse pairs, and on pairs of random bit patterns.",
    );
    let mut rates: Vec<_> = all.iter().map(|it| it.wrong).filter(|it| it.count == 0).collect();
    rates.sort_by_key(|rate| rate.out_of);
    let limit = |rate: Option<&Rate>| {
        let [_, high] = rate?.interval()?;
        Some(format!("1 in {} after {} cases", count(high.recip() as u64), count(rate?.out_of)))
    };
    let limits: Vec<_> = [rates.first(), rates.last()].into_iter().filter_map(limit).collect();
    let mut text = "Agreement shows only that no bug appeared on these cases.".to_owned();
    if !limits.is_empty() {
        text += &format!(
            " If a function gives no wrong answer, then with 95% confidence its rate of wrong \
             answers on such cases is below {}.",
            limits.join(", and below ")
        );
    }
    page.text(&text).text(
        "The manual derives why [the collision tests](../../docs/derivations/certified.md), [the \
         points and areas](../../docs/derivations/measures.md) and [the \
         distances](../../docs/derivations/distance.md) should keep their promises on every input. \
         It also lists [the bugs that we planted on \
         purpose](../../docs/derivations/fuzzing.md#planted-faults), to see that the project's \
         checks catch them.",
    );
}

fn terms() -> impl Iterator<Item = Term> {
    let words = [
        ("certified", "said of a function whose answer is exact, or within a derived error bound"),
        ("f64", "the usual 64-bit floating-point number, also called a double"),
        ("double-double", "a number stored as the sum of two f64s, which doubles its precision"),
        ("subnormal", "an f64 so near to zero, under about 2e-308, that it has fewer digits"),
        ("outline", "the boundary curve of an ellipse"),
        ("rounding", "replacing an exact result with a nearby floating-point number"),
    ];
    let families = family::every().into_iter().chain([raw_bits()]).map(|it| Term::family(&it));
    words.map(|(word, meaning)| Term::word(word, meaning)).into_iter().chain(families)
}
