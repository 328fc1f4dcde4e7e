//! The sentences that open a comparison: which method to use for what.

use super::{ORDINARY, ordinary_and_hard};
use crate::report::causes::Causes;
use crate::report::words::{code, count, counted, list, number, percent};
use crate::study::{Cell, Count, Counts, Kind, Results};

/// A run of fewer pairs says what it saw, and gives no advice.
const ENOUGH_FOR_ADVICE: u64 = 1000;

/// A wrong verdict at a smaller gap than this could not be seen on a screen.
const VISIBLE_GAP: f64 = 1e-4;

/// The solvers that are meant only as a first test, which may say yes too often.
const FILTERS: [&str; 2] = ["bounding-circles", "bounding-boxes"];

const TEXTBOOK: &str = "ferrari-classic";

/// What a run shows of a solver.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Grade {
    /// Nothing is wrong.
    Flawless,
    /// Every wrong answer is rounding, and it gives points too.
    SoundWithPoints,
    /// Every wrong answer is rounding.
    Sound,
    /// It has a defect.
    Defective,
    /// It has no defect, but declined some pairs or gave no verdicts.
    PartlyTried,
}

impl Grade {
    fn of(counts: &Counts) -> Self {
        if counts[Count::Defects] > 0 {
            Self::Defective
        } else if counts[Count::Unsupported] + counts[Count::DeclinedOnlySwapped] > 0
            || counts.wrong_verdicts().out_of == 0
        {
            Self::PartlyTried
        } else if counts[Count::NotRight] + counts[Count::SwapWrong] == 0 {
            Self::Flawless
        } else if counts.answered(Count::PointDefects).is_some() {
            Self::SoundWithPoints
        } else {
            Self::Sound
        }
    }

    /// The solvers of this grade. The references are no method to choose.
    fn solvers(self, results: &Results) -> Vec<&str> {
        let methods = results
            .pooled_by_solver()
            .filter(|(solver, _)| !["reference", "reference-1ulp"].contains(solver));
        let graded_so = methods.filter(|(_, tally)| Self::of(&tally.total().counts) == self);
        graded_so.map(|(solver, _)| solver).collect()
    }
}

/// Solvers' names as in a sentence.
fn names(solvers: &[&str]) -> String {
    list(solvers.iter().map(|solver| code(solver)))
}

/// What was seen of `solvers` in this run, with no advice.
fn seen(results: &Results, what: &str, solvers: &[&str]) -> Option<String> {
    let pairs = counted(results.case_count(), "pair");
    (!solvers.is_empty())
        .then(|| format!("**{what}** on the {pairs} of this run: {}.", names(solvers)))
}

/// `one` for a single solver, and `many` for several.
fn agreeing<'a>(solvers: &[&str], one: &'a str, many: &'a str) -> &'a str {
    if solvers.len() == 1 { one } else { many }
}

fn total(results: &Results, solver: &str) -> Cell {
    results.try_pooled(solver).map(|tally| tally.total()).unwrap_or_default()
}

/// What most readers ask: which method to use, and whether a quartic or the radius sum will do.
pub(super) fn main_advice(results: &Results, kind: &Kind) -> Vec<String> {
    // Only `certified` comes with a proof, so the others get no more than what was seen.
    let certified = Grade::Flawless.solvers(results).contains(&"certified").then(|| {
        format!(
            "**Use `certified` where the answer must be right.** It gave no wrong answer on the {} \
             tested.",
            counted(results.case_count(), "pair")
        )
    });
    [certified, sound_with_points(results), textbook(results), radius_sum(results, kind)]
        .into_iter()
        .flatten()
        .collect()
}

/// A sentence for each kind of solver that [`main_advice`] leaves out.
pub(super) fn on_the_others(results: &Results, kind: &Kind) -> Vec<String> {
    let mut lucky = Grade::Flawless.solvers(results);
    lucky.retain(|&solver| solver != "certified");
    let sentences =
        [seen(results, "No wrong answer", &lucky), sound(results), partly_tried(results)];
    sentences.into_iter().flatten().chain(defective(results, kind)).collect()
}

fn sound_with_points(results: &Results) -> Option<String> {
    let solvers = Grade::SoundWithPoints.solvers(results);
    if solvers.is_empty() || results.case_count() < ENOUGH_FOR_ADVICE {
        return None;
    }
    let mut sentence = format!(
        "**{} will do if you can accept rounding errors.** Rounding explains every error that \
         we saw, on {}.",
        names(&solvers),
        counted(results.families().len() as u64, "kind") + " of pair",
    );
    let mut all = Cell::default();
    solvers.iter().for_each(|solver| all.merge(&total(results, solver)));
    if let Some(gap) = all.wrong_gaps.max() {
        let is_mostly_false = all.counts[Count::False] > 10 * all.counts[Count::Missed];
        sentence += &format!(
            " Across them all, a wrong yes or no{} was at most {} from touching.",
            if is_mostly_false { ", mostly an invented collision," } else { "" },
            number(gap),
        );
    }
    let tallies = solvers.iter().flat_map(|solver| results.tallies(solver));
    let shares = tallies.filter_map(|(family, tally)| {
        Some((family, tally.total().counts.rate(Count::MissedPoints).share()?))
    });
    let most = shares.max_by(|left, right| left.1.total_cmp(&right.1));
    if let Some((family, share)) = most.filter(|(_, share)| *share > 0.0) {
        sentence += &format!(
            " But where outlines nearly touch or coincide, rounding can lose many points: up to \
             {}, on {} pairs.",
            percent(share),
            code(family)
        );
    }
    Some(sentence)
}

/// The solvers that showed no defect, but were not tried on every pair.
fn partly_tried(results: &Results) -> Option<String> {
    let solvers = Grade::PartlyTried.solvers(results);
    let clause = |solver: &&str| {
        let verdicts = total(results, solver).counts.wrong_verdicts();
        format!(
            " {} gave a yes or no on {} of the {}, and rounding made {} of those wrong.",
            code(solver),
            count(verdicts.out_of),
            counted(results.case_count(), "pair"),
            count(verdicts.count)
        )
    };
    let details: String = solvers.iter().map(clause).collect();
    let finding = "showed no defect, but declined some pairs";
    (!solvers.is_empty()).then(|| format!("**{} {finding}.**{details}", names(&solvers)))
}

fn sound(results: &Results) -> Option<String> {
    let solvers = Grade::Sound.solvers(results);
    if results.case_count() < ENOUGH_FOR_ADVICE {
        let solvers = [Grade::SoundWithPoints.solvers(results), solvers].concat();
        return seen(results, "Wrong only by rounding", &solvers);
    }
    (!solvers.is_empty()).then(|| {
        let advice = format!("**For a yes or no, {} will do.**", names(&solvers));
        format!(
            "{advice} No answer was wrong by more than rounding. {}",
            worst_gaps(results, &solvers)
        )
    })
}

/// How often the tutorial's program has a defect, if the run has both ordinary and hard pairs for
/// it.
fn textbook(results: &Results) -> Option<String> {
    let cells = ordinary_and_hard(results, TEXTBOOK).ok()?;
    let [ordinary, hard] = cells.map(|cell| cell.counts.rate(Count::Defects));
    let [on_ordinary, on_hard] = [ordinary.share()?, hard.share()?].map(percent);
    let kinds = ORDINARY.into_iter().zip(["random", "game-sized"]);
    let kinds = kinds.filter(|(family, _)| results.families().contains(family));
    let kinds = list(kinds.map(|(_, kind)| kind.to_owned()));
    (ordinary.count + hard.count > 0).then(|| {
        format!(
            "**A tutorial's quartic program, `{TEXTBOOK}`, makes errors that rounding cannot \
             explain.** It does so on {on_ordinary} of the {kinds} pairs, and on {on_hard} of the \
             harder ones."
        )
    })
}

/// The share of collisions that the radius sum misses, where it has defects.
fn radius_sum(results: &Results, kind: &Kind) -> Option<String> {
    let shape = kind.shape()?;
    let kinds = [("generic", "random"), ("prolate", "long, thin"), ("oblate", "flat")];
    let misses = kinds.into_iter().filter_map(|(family, kind)| {
        let counts = results.tally("radius-sum", family)?.total().counts;
        let share = counts.rate(Count::Missed).share().filter(|_| counts[Count::Defects] > 0)?;
        Some((percent(share), kind))
    });
    let clause = |(place, (share, kind))| match place {
        0 => format!("{share} of the collisions between {kind} {shape}s"),
        _ => format!("{share} between {kind} {shape}s"),
    };
    let misses = list(misses.enumerate().map(clause));
    let invented = Causes::of(&results.try_pooled("radius-sum").ok()?, Count::False)?.defects;
    let of_false = if invented.count == 0 { " It invents none, apart from rounding." } else { "" };
    (!misses.is_empty())
        .then(|| format!("**Do not rely on `radius-sum`.** It misses {misses}.{of_false}"))
}

/// The solvers that have defects, told apart by what they promise and by how wrong they are.
fn defective(results: &Results, kind: &Kind) -> Vec<String> {
    let mut rest = Grade::Defective.solvers(results);
    for (solver, advice) in
        [("radius-sum", radius_sum(results, kind)), (TEXTBOOK, textbook(results))]
    {
        rest.retain(|&other| other != solver || advice.is_none());
    }
    let mut take = |belongs: &dyn Fn(&str, Cell) -> bool| -> Vec<&str> {
        rest.extract_if(.., |solver| belongs(solver, total(results, solver))).collect()
    };
    let filters = take(&|solver, Cell { counts, .. }| {
        FILTERS.contains(&solver) && counts[Count::Missed] + counts[Count::Failed] == 0
    });
    let approximate = take(&|solver, _| solver == "polygon-64");
    let slight = take(&|_, Cell { counts, wrong_gaps, .. }| {
        counts[Count::Defects] == counts[Count::VerdictDefects]
            && wrong_gaps.max().is_some_and(|gap| gap < VISIBLE_GAP)
    });
    let describe = |solvers: &[&str], [one, many]: [&str; 2], detail: String| {
        let what = agreeing(solvers, one, many);
        (!solvers.is_empty()).then(|| format!("**{} {what}.** {detail}", names(solvers)))
    };
    let of_filters = "A filter may say yes too often, since a better test follows it. No collision \
                      was missed.";
    let sentences = [
        describe(
            &slight,
            ["has defects, but only very near contact", "have defects, but only very near contact"],
            worst_gaps(results, &slight),
        ),
        describe(
            &filters,
            ["works as a first filter", "work as a first filter"],
            of_filters.into(),
        ),
        describe(
            &approximate,
            ["is meant as an approximation"; 2],
            worst_gaps(results, &approximate),
        ),
        describe(
            &rest,
            ["has serious defects", "have serious defects"],
            shares_of_defects(results, &rest),
        ),
    ];
    sentences.into_iter().flatten().collect()
}

fn worst_gaps(results: &Results, solvers: &[&str]) -> String {
    let clause = |solver: &&str| {
        let gap = number(total(results, solver).wrong_gaps.max()?);
        Some(if solvers.len() == 1 { gap } else { format!("{gap} for {}", code(solver)) })
    };
    match list(solvers.iter().filter_map(clause)) {
        gaps if gaps.is_empty() => gaps,
        gaps => format!("The largest gap at which a verdict was wrong is {gaps}."),
    }
}

fn shares_of_defects(results: &Results, solvers: &[&str]) -> String {
    let clause = |solver: &&str| {
        let share = total(results, solver).counts.rate(Count::Defects).share()?;
        Some(format!("{} for {}", percent(share), code(solver)))
    };
    let shares = list(solvers.iter().filter_map(clause));
    format!(
        "The share of the pairs tried that show a defect is {shares}. {}",
        worst_gaps(results, solvers)
    )
}
