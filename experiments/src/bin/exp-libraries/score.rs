//! Counts an entry's defects on each family.

use std::collections::HashMap;
use std::sync::{Mutex, PoisonError};

use ellipse_lab::family::{self, Family};
use ellipse_lab::query::{Outcome, Quartics, Query, ROOT_TOLERANCE};
use ellipse_lab::solver::AnySolver;
use ellipse_lab::study::{Accuracy, Judged, Rate, Study};
use ellipse_lab_experiments::Failure;
use ellipse_lab_experiments::shared::names::families;

use crate::entry::{Entry, Question};

/// The families of pairs and of quartics that are not built to be hard.
pub const ORDINARY: [&str; 3] = ["generic", "pixels", "random"];

/// A defect is gross beyond this many ulps, which is 1% to 2% of a number.
pub const GROSS_ULPS: f64 = 1e14;

/// Which answers count as defects.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Rule {
    /// An answer within the tolerance is right, and only the others are graded.
    Lenient,
    /// Every root is graded by its backward error, as in `exp-quartics`.
    Strict,
}

impl Rule {
    /// The rules by which the answers to `question` are judged.
    pub fn all_for(question: Question) -> &'static [Self] {
        match question {
            Question::Roots => &[Self::Lenient, Self::Strict],
            _ => &[Self::Lenient],
        }
    }

    pub fn strictest_for(question: Question) -> Self {
        if question == Question::Roots { Self::Strict } else { Self::Lenient }
    }
}

/// How an entry did on some inputs.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Score {
    pub scored: u64,
    /// Inputs that the library does not claim to take.
    pub not_scored: u64,
    /// Wrong answers that rounding does not explain, and failures.
    pub defects: u64,
    /// The defects beyond [`GROSS_ULPS`], and failures.
    pub gross: u64,
    /// The defects that are no answer: an exception, a panic, a NaN or a refusal.
    pub failed: u64,
    pub rounding: u64,
    /// The largest size of gap at which a wrong verdict is a defect; 0 if none is.
    pub worst_gap: f64,
    /// How many ulps the worst defect is from being right; 0 if there is none.
    pub worst_ulps: f64,
    /// The least index of a case with a defect.
    pub first_defect: Option<u64>,
    /// The defects by [`Rule::Strict`]. The other counts are by [`Rule::Lenient`].
    pub strict_defects: u64,
}

impl Score {
    pub fn plus(self, other: Self) -> Self {
        Self {
            scored: self.scored + other.scored,
            not_scored: self.not_scored + other.not_scored,
            defects: self.defects + other.defects,
            gross: self.gross + other.gross,
            failed: self.failed + other.failed,
            rounding: self.rounding + other.rounding,
            worst_gap: self.worst_gap.max(other.worst_gap),
            worst_ulps: self.worst_ulps.max(other.worst_ulps),
            first_defect: self.first_defect.into_iter().chain(other.first_defect).min(),
            strict_defects: self.strict_defects + other.strict_defects,
        }
    }

    /// The scored inputs that have a defect by `rule`.
    pub fn rate(self, rule: Rule) -> Rate {
        let count = if rule == Rule::Strict { self.strict_defects } else { self.defects };
        Rate { count, out_of: self.scored }
    }

    /// The same as a share; NaN if none was scored.
    pub fn share(self, rule: Rule) -> f64 {
        self.rate(rule).share().unwrap_or(f64::NAN)
    }

    /// That of the study's one solver on one case.
    fn of<Q: Query>(judged: &Judged<Q>) -> Self {
        let result = &judged.results[0];
        if result.outcome == Outcome::Unsupported {
            return Self { not_scored: 1, ..Self::default() };
        }
        let right = Self { scored: 1, ..Self::default() };
        match result.grade() {
            None => right,
            Some(grade) if !grade.is_defect() => Self { rounding: 1, ..right },
            Some(grade) => Self {
                defects: 1,
                gross: u64::from(grade.ulps > GROSS_ULPS),
                failed: u64::from(matches!(result.outcome, Outcome::Failed(_))),
                worst_gap: if result.wrong_verdict { judged.facts.gap.abs() } else { 0.0 },
                worst_ulps: grade.ulps,
                first_defect: Some(judged.case.index),
                ..right
            },
        }
    }
}

/// An entry's score on each family, by the family's name.
pub type Scores = Vec<(String, Score)>;

/// Which cases are drawn from each family.
#[derive(Debug, Clone, Copy)]
pub struct Sample {
    pub seed: u64,
    pub cases: u64,
}

/// The default set and `detect`, the ordinary ones first.
pub fn pair_families() -> Result<Vec<Family>, Failure> {
    let mut all = [family::all(), families(&["detect"])?].concat();
    all.sort_by_key(|family| !ORDINARY.contains(&family.name()));
    Ok(all)
}

/// `families` as `entry` is told of them, so that the truth is that of the numbers sent.
pub fn as_sent(entry: &Entry, families: &[Family]) -> Vec<Family> {
    let form = entry.form();
    let fitted = |family: &Family| family.filter_map(move |pair, _| form.fit(&pair, false));
    families.iter().map(fitted).collect()
}

pub fn scores<Q: Query>(
    solver: &AnySolver<Q>,
    families: &[Family<Q>],
    sample: Sample,
) -> Result<Scores, Failure> {
    let totals: Mutex<HashMap<String, Score>> = Mutex::default();
    let study = Study::new([solver.clone()], families.to_vec());
    study.seed(sample.seed).pairs(sample.cases).run_observed(&|judged| {
        let mut totals = totals.lock().unwrap_or_else(PoisonError::into_inner);
        let total = totals.entry(judged.case.family.to_string()).or_default();
        *total = total.plus(Score::of(judged));
    })?;
    let totals = totals.into_inner().unwrap_or_else(PoisonError::into_inner);
    let score_of = |name: &str| (name.to_owned(), totals.get(name).copied().unwrap_or_default());
    Ok(families.iter().map(|family| score_of(family.name())).collect())
}

/// A root finder's scores by both rules. The strict one is measured just as `exp-quartics` does.
pub fn root_scores(
    finder: &AnySolver<Quartics>,
    families: &[Family<Quartics>],
    sample: Sample,
) -> Result<Scores, Failure> {
    let study = Study::new([finder.clone()], families.to_vec()).tolerance(ROOT_TOLERANCE);
    let study = study.seed(sample.seed).pairs(sample.cases).measuring_errors(|_| true);
    let accuracy = Accuracy::of(&study.run()?);
    let mut scores = scores(finder, families, sample)?;
    for (family, score) in &mut scores {
        let errors = accuracy.errors(finder.name(), family);
        let errors = errors.ok_or_else(|| format!("{} gave no roots", finder.name()))?;
        score.strict_defects = errors.defects.count;
    }
    Ok(scores)
}
