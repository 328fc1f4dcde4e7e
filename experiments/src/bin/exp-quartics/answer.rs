//! `ferrari` against `companion`: the paired test on each family, and what it supports.

use ellipse_lab::report::Claim;
use ellipse_lab::report::words::{code, count, list, optional};

use crate::measure::{Measured, right};

/// The two that are compared quartic by quartic.
pub const RIVALS: [&str; 2] = ["ferrari", "companion"];

/// The decades of the condition number from 10 to 1e5: roots that are sensitive, but not lost.
const MODERATE_DECADES: [i32; 4] = [1, 2, 3, 4];

/// Those from 1e8 to 1e12: roots that have lost half their digits or more.
const SEVERE_DECADES: [i32; 4] = [8, 9, 10, 11];

/// For each of the rivals, the families of `among` on which it has clearly fewer defects.
fn wins<'a>(measured: &'a Measured, among: &[&str]) -> [Vec<&'a str>; 2] {
    let [ferrari, companion] = RIVALS;
    [[ferrari, companion], [companion, ferrari]].map(|solvers| {
        let mut won = measured.accuracy.families_won(solvers);
        won.retain(|family| among.contains(family));
        won
    })
}

/// Who is ahead where, as a clause.
fn standings(measured: &Measured, among: &[&str]) -> String {
    list(RIVALS.into_iter().zip(wins(measured, among)).map(|(rival, won)| match won.len() {
        0 => format!("{} on none", code(rival)),
        wins => format!("{} on {wins} ({})", code(rival), list(won.into_iter().map(code))),
    }))
}

fn verdict(measured: &Measured, among: &[&str]) -> &'static str {
    match wins(measured, among).map(|won| won.len()) {
        [0, 0] => "by backward error, no clear difference",
        [_, 0] => "by backward error, the closed form wherever they clearly differ",
        [0, _] => "by backward error, the eigenvalues wherever they clearly differ",
        _ => "by backward error, it depends on the family",
    }
}

pub fn claims(measured: &Measured) -> [Claim; 3] {
    let on = |question: &str, families: Vec<&str>| {
        let evidence = format!(
            "of {} families, the one with clearly fewer defects in its roots is {}",
            families.len(),
            standings(measured, &families)
        );
        Claim::new(question, verdict(measured, &families), &evidence)
    };
    let claims = [
        on(
            "Ferrari's closed form or the eigenvalues, on the quartics of ellipse pairs?",
            measured.ellipses.iter().map(|family| family.name()).collect(),
        ),
        on(
            "And on other quartics, with random, clustered or widely spread roots?",
            measured.bare.iter().map(|family| family.name()).collect(),
        ),
        sensitive_roots(measured),
    ];
    claims.map(|claim| claim)
}

/// The least and the greatest ratio of `ferrari`'s error to `companion`'s at this quantile, over
/// these decades of the condition number.
fn error_ratios(measured: &Measured, decades: [i32; 4], share: f64) -> [Option<f64>; 2] {
    let error = |rival: &str, decade: i32| {
        measured.accuracy.total(rival)?.by_condition.get(&decade)?.quantile(share)
    };
    let ratio = |decade| Some(error(RIVALS[0], decade)? / error(RIVALS[1], decade)?);
    [f64::min, f64::max].map(|pick| decades.into_iter().filter_map(ratio).reduce(pick))
}

fn sensitive_roots(measured: &Measured) -> Claim {
    let [least, most] = error_ratios(measured, MODERATE_DECADES, 0.99);
    let answer = match least.zip(most) {
        Some((least, _)) if least > 2.0 => "the eigenvalues",
        Some((_, most)) if most < 0.5 => "the closed form",
        _ => "neither throughout",
    };
    let medians = |decades| error_ratios(measured, decades, 0.5).map(optional).join(" to ");
    let evidence = format!(
        "on roots that magnify a change in the coefficients 10 to 1e5 times, `ferrari`'s \
         99th-percentile error is {} to {} times `companion`'s, and its median error {} times",
        optional(least),
        optional(most),
        medians(MODERATE_DECADES)
    );
    let severe = format!(
        "where they magnify it 1e8 to 1e12 times, `ferrari`'s median error is {} times `companion`'s",
        medians(SEVERE_DECADES)
    );
    let question = "On moderately sensitive roots, which keeps more digits at its worst?";
    Claim::new(question, answer, &evidence).on_hard_inputs(&severe)
}

/// The other measure, which can favour the other solver: where each has its widest margin in
/// answers that are right.
pub fn margins_in_right_answers(Measured { results, .. }: &Measured) -> String {
    let [ferrari, companion] = RIVALS;
    let clauses = [[ferrari, companion], [companion, ferrari]].map(|rivals| {
        let counts = |family| rivals.map(|rival| right(results, rival, &[family]).count);
        let widest = (results.families().into_iter())
            .map(|family| (family, counts(family)))
            .filter(|(_, [own, other])| own > other)
            .max_by_key(|(_, [own, other])| own - other);
        let margin = widest.map_or("on no family".to_owned(), |(family, [own, other])| {
            format!("most on {} ({} against {})", code(family), count(own), count(other))
        });
        format!("{} leads {margin}", code(rivals[0]))
    });
    list(clauses)
}
