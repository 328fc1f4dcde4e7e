//! `ferrari` against `companion`: the page's answer, and the claims that the paired test supports.

use ellipse_lab::family::Family;
use ellipse_lab::query::Quartics;
use ellipse_lab::report::Claim;
use ellipse_lab::report::words::{code, count, list, number, optional};
use ellipse_lab::study::Rate;
use ellipse_lab_experiments::shared::ferrari_or_companion::ON_ROOTS;

use crate::measure::{Measured, right};

/// The two that are compared quartic by quartic.
pub const RIVALS: [&str; 2] = ["ferrari", "companion"];

/// The decades of the condition number from 10 to 1e5: roots that are sensitive, but not lost.
const MODERATE_DECADES: [i32; 4] = [1, 2, 3, 4];

/// Those from 1e8 to 1e12: roots that have lost half their digits or more.
const SEVERE_DECADES: [i32; 4] = [8, 9, 10, 11];

/// How the rivals did on some families.
struct Standing<'a> {
    families: usize,
    /// Each one's defects by backward error.
    defects: [Rate; 2],
    /// The families on which each has clearly fewer defects than the other.
    wins: [Vec<&'a str>; 2],
}

impl<'a> Standing<'a> {
    fn on(Measured { accuracy, .. }: &'a Measured, families: &[Family<Quartics>]) -> Self {
        let defects = RIVALS.map(|rival| {
            let mut sum = Rate::default();
            let errors = families.iter().filter_map(|it| accuracy.errors(rival, it.name()));
            errors.for_each(|errors| sum += errors.defects);
            sum
        });
        let [ferrari, companion] = RIVALS;
        let wins = [[ferrari, companion], [companion, ferrari]].map(|solvers| {
            let mut won = accuracy.families_won(solvers);
            won.retain(|name| families.iter().any(|family| family.name() == *name));
            won
        });
        Self { families: families.len(), defects, wins }
    }

    /// The one that is clearly ahead on some family, and clearly behind on none.
    fn winner(&self) -> Option<&'static str> {
        match self.wins.each_ref().map(Vec::len) {
            [0, 0] => None,
            [_, 0] => Some(RIVALS[0]),
            [0, _] => Some(RIVALS[1]),
            _ => None,
        }
    }

    fn verdict(&self) -> String {
        self.winner().map_or("neither".to_owned(), code)
    }

    fn quartics(&self) -> String {
        count(self.defects[0].out_of)
    }

    /// Each one's count of defects, in words.
    fn counts(&self) -> [String; 2] {
        self.defects.map(|rate| if rate.count == 0 { "none".to_owned() } else { count(rate.count) })
    }

    /// A sentence on how many families each has won.
    fn by_family(&self) -> String {
        let [ferrari, companion] = self.wins.each_ref().map(|won| match won.len() {
            0 => "none".to_owned(),
            wins => wins.to_string(),
        });
        format!(
            "There are {} such families. By the paired test below, `companion` is clearly \
             better on {companion} of them, and `ferrari` is clearly better on {ferrari}.",
            self.families
        )
    }
}

/// The bold answer, what was tested and what to do.
pub fn opening(measured: &Measured) -> String {
    let all = Standing::on(measured, &[&measured.bare[..], &measured.ellipses].concat());
    let [ferrari, companion] = all.counts();
    let time = |rival| {
        let timing = measured.race.timings.iter().find(|(solver, _)| solver == rival);
        timing.map_or(f64::NAN, |(_, time)| time.median)
    };
    let advice = match all.winner() {
        Some(winner) => format!("Use {} where those digits matter.", code(winner)),
        None => "Neither is clearly better on every kind of quartic.".to_owned(),
    };
    format!(
        "**Ferrari's formula made an error that rounding cannot explain on {ferrari} of {} \
         quartic equations, and the eigenvalue method on {companion}.** `ferrari` is our careful \
         version of that closed-form formula. `companion` finds the roots as the eigenvalues of \
         the quartic's companion matrix, and takes {} times as long. We compared both with the \
         exact roots, by a strict rule that counts errors even in the last few digits. {advice}",
        all.quartics(),
        number(time(RIVALS[1]) / time(RIVALS[0])),
    )
}

/// The claim on the quartics of ellipse pairs, whose evidence the README quotes alone, and a
/// sentence on their families.
pub fn on_ellipses(measured: &Measured) -> (Claim, String) {
    let standing = Standing::on(measured, &measured.ellipses);
    let [ferrari, companion] = standing.counts();
    let better = match standing.winner() {
        Some(winner) => format!("{} is better", code(winner)),
        None => "neither is clearly better".to_owned(),
    };
    let evidence = format!(
        "on raw roots, {better}: before any refinement, `ferrari` has an error that \
         rounding cannot explain on {ferrari} of {} quartics from ellipse pairs, and \
         `companion` on {companion}",
        standing.quartics()
    );
    (Claim::new(ON_ROOTS, &standing.verdict(), &evidence), standing.by_family())
}

pub fn on_other_quartics(measured: &Measured) -> Claim {
    let standing = Standing::on(measured, &measured.bare);
    let [ferrari, companion] = standing.counts();
    let evidence = format!(
        "the families {} do not come from ellipses. `ferrari` has a defect on {ferrari} of their \
         {} quartics, and `companion` on {companion}. {}",
        list(measured.bare.iter().map(|family| code(family.name()))),
        standing.quartics(),
        standing.by_family(),
    );
    let question = "Does `ferrari` or `companion` find better roots for other quartics?";
    Claim::new(question, &standing.verdict(), &evidence)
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

pub fn on_sensitive_roots(measured: &Measured) -> Claim {
    let [least, most] = error_ratios(measured, MODERATE_DECADES, 0.99);
    let answer = match least.zip(most) {
        Some((least, _)) if least > 2.0 => "`companion`",
        Some((_, most)) if most < 0.5 => "`ferrari`",
        _ => "neither",
    };
    let ratios = |decades, share| error_ratios(measured, decades, share).map(optional).join(" to ");
    let range = |[first, .., last]: [i32; 4]| {
        let [low, high] = [first, last + 1].map(|decade| number(libm::exp10(decade.into())));
        format!("from {low} to {high}")
    };
    let evidence = format!(
        "for condition numbers {}, the 99th percentile of `ferrari`'s error is {} times \
         `companion`'s. On the same roots, `ferrari`'s median error is {} times `companion`'s",
        range(MODERATE_DECADES),
        ratios(MODERATE_DECADES, 0.99),
        ratios(MODERATE_DECADES, 0.5),
    );
    let severe = format!(
        "with condition numbers {}, `ferrari`'s median error is {} times `companion`'s",
        range(SEVERE_DECADES),
        ratios(SEVERE_DECADES, 0.5),
    );
    let question = "Does `ferrari` or `companion` have the smaller worst errors on moderately \
                    sensitive roots?";
    Claim::new(question, answer, &evidence).on_hard_inputs(&severe)
}

/// The other measure, which can favour the other solver: a sentence for each on where it has its
/// widest margin in answers that are right.
pub fn margins_in_right_answers(Measured { results, .. }: &Measured) -> String {
    let [ferrari, companion] = RIVALS;
    let sentences = [[ferrari, companion], [companion, ferrari]].map(|rivals| {
        let counts = |family| rivals.map(|rival| right(results, rival, &[family]));
        let widest = (results.families().into_iter())
            .map(|family| (family, counts(family)))
            .filter(|(_, [own, other])| own.count > other.count)
            .max_by_key(|(_, [own, other])| own.count - other.count);
        let [name, rival] = rivals.map(code);
        widest.map_or(format!("{name} leads on no family."), |(family, [own, other])| {
            format!(
                "{name} has its largest lead on {}, where it gets {} of {} quartics right and \
                 {rival} gets {}.",
                code(family),
                count(own.count),
                count(own.out_of),
                count(other.count),
            )
        })
    });
    sentences.join(" ")
}
