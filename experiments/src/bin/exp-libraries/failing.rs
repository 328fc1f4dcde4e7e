//! Looks for the simplest input on which an entry has a defect.

use ellipse_lab::Pair;
use ellipse_lab::family::{Domain, Family};
use ellipse_lab::query::{Aspect, Leeway, Outcome, Pairs, Quartics, Query};
use ellipse_lab::report::words;
use ellipse_lab::solver::AnySolver;
use ellipse_lab::study::Hunt;
use ellipse_lab_experiments::Failure;

use crate::entry::{Entry, Question};
use crate::score::{Sample, Scores};

/// A hunt keeps to semi-axes and centres that a maintainer would call reasonable.
pub const SIZES: [f64; 2] = [1e-3, 1e4];
pub const MAX_OFFSET: f64 = 1e4;

/// The first quartics tried are all those with integer coefficients up to this size.
const INTEGER_LIMIT: i32 = 4;

/// The run's own quartics are then tried, rounded to at most this many significant digits.
const MOST_DIGITS: usize = 3;

/// What a search came to.
#[derive(Debug, Clone, PartialEq)]
pub struct Search {
    /// How the defect was found, or what was tried in vain, as a sentence.
    pub account: String,
    pub defect: Option<Defect>,
}

/// An input, and an answer to it that rounding does not explain.
#[derive(Debug, Clone, PartialEq)]
pub struct Defect {
    /// A quartic's five coefficients, or `x y a b ux uy` twice.
    pub numbers: Vec<f64>,
    pub said: String,
    pub truth: String,
    pub grade: String,
}

/// An entry as it is scored, and as it answers. A report upstream must quote the second.
pub struct Suspect<Q: Query> {
    pub scored: AnySolver<Q>,
    pub untouched: AnySolver<Q>,
}

impl<Q: Query> Suspect<Q> {
    /// The first of `inputs` on which the entry has a defect.
    pub fn first_defect(&self, inputs: &[Q::Input]) -> Result<Option<Defect>, Failure> {
        for (input, outcome) in inputs.iter().zip(self.scored.solve_batch(inputs)) {
            let truth = Q::truth(input)?;
            let Some(grade) = defect_in_words::<Q>(input, &truth, &outcome)? else { continue };
            let said = match self.untouched.solve(input) {
                Outcome::Answered(answer) => Q::words(&answer),
                _ => "no answer".to_owned(),
            };
            let truth = Q::true_words(&truth, outcome.answer());
            return Ok(Some(Defect { numbers: Q::numbers(input), said, truth, grade }));
        }
        Ok(None)
    }

    /// Where a search has found nothing, a defect of the run itself will do.
    fn fall_back(
        &self,
        in_vain: String,
        families: &[Family<Q>],
        scores: &Scores,
        seed: u64,
    ) -> Result<Search, Failure> {
        for (family, (name, score)) in families.iter().zip(scores) {
            let Some(index) = score.first_defect else { continue };
            let inputs = Vec::from_iter(family.case(seed, index));
            if let defect @ Some(_) = self.first_defect(&inputs)? {
                let account =
                    format!("{in_vain} The input below is case {index} of the family `{name}`.");
                return Ok(Search { account, defect });
            }
        }
        Ok(Search { account: in_vain, defect: None })
    }
}

/// How far from right `outcome` is, if that is beyond rounding.
fn defect_in_words<Q: Query>(
    input: &Q::Input,
    truth: &Q::Truth,
    outcome: &Outcome<Q::Answer>,
) -> Result<Option<String>, Failure> {
    let answer = match outcome {
        Outcome::Answered(answer) => answer,
        Outcome::Failed(_) => return Ok(Some("a failure to answer".to_owned())),
        Outcome::Unsupported => return Ok(None),
    };
    let judgement = Q::grade(input, truth, answer, &Leeway::DEFAULT)?;
    let mut parts = judgement.faults().map(|(_, grade)| grade);
    Ok(parts.find(|grade| grade.is_defect()).map(|grade| grade.to_string()))
}

/// Hunts among `sample.cases` pairs.
pub fn simplest_pair(
    entry: &Entry,
    suspect: &Suspect<Pairs>,
    families: &[Family],
    scores: &Scores,
    sample: Sample,
) -> Result<Search, Failure> {
    let form = entry.form();
    let hunt = Hunt::new(suspect.scored.clone())
        .families(families.to_vec())
        .domain(Domain::default().with_size(SIZES[0], SIZES[1]).with_max_offset(MAX_OFFSET))
        .adapted(move |pair| form.fit(pair, false))
        .seed(sample.seed)
        .budget(sample.cases);
    let found = match entry.question {
        Question::Points => hunt.seeking(Aspect::Points),
        Question::Area => hunt.seeking(Aspect::Area),
        _ => hunt,
    }
    .run()?;

    // A hunt for verdicts keeps those that are only rounding too, so each find is judged again.
    let finds = [found.simplest, found.worst, found.failure];
    let pairs: Vec<Pair> = finds.into_iter().flatten().map(|find| find.pair).collect();
    let hunt = format!("search of up to {} pairs", words::count(sample.cases));
    match suspect.first_defect(&pairs)? {
        None => {
            let in_vain = format!("A {hunt} found no failing pair.");
            suspect.fall_back(in_vain, families, scores, sample.seed)
        }
        defect => Ok(Search { account: format!("A {hunt} found the failing pair below."), defect }),
    }
}

/// Tries small integer coefficients, and then the run's own quartics cut to a few digits.
pub fn simplest_quartic(
    suspect: &Suspect<Quartics>,
    families: &[Family<Quartics>],
    scores: &Scores,
    sample: Sample,
) -> Result<Search, Failure> {
    let integers = format!("integer coefficients from -{INTEGER_LIMIT} to {INTEGER_LIMIT}");
    if let defect @ Some(_) = suspect.first_defect(&integer_quartics())? {
        return Ok(Search {
            account: format!(
                "We found the failing input below by trying all quartics with {integers}."
            ),
            defect,
        });
    }
    let drawn = families.iter().flat_map(|family| family.cases(sample.seed, sample.cases));
    let drawn: Vec<[f64; 5]> = drawn.collect();
    for digits in 1..=MOST_DIGITS {
        if let defect @ Some(_) = suspect.first_defect(&shortened(&drawn, digits))? {
            let account = format!(
                "No quartic with {integers} fails the lenient rule. The failing input below is \
                 one of the test quartics, with its coefficients rounded to {digits}-digit numbers."
            );
            return Ok(Search { account, defect });
        }
    }
    let in_vain = format!(
        "No quartic with {integers} fails the lenient rule. Nor does any test quartic when its \
         coefficients are rounded to {MOST_DIGITS} digits or fewer."
    );
    suspect.fall_back(in_vain, families, scores, sample.seed)
}

/// Every quartic with small integer coefficients and a positive leading one, the smallest first.
fn integer_quartics() -> Vec<[f64; 5]> {
    let mut quartics: Vec<[i32; 5]> = (1..=INTEGER_LIMIT).map(|c4| [c4, 0, 0, 0, 0]).collect();
    for place in 1..5 {
        let with_each_value = |mut quartic: [i32; 5]| {
            (-INTEGER_LIMIT..=INTEGER_LIMIT).map(move |value| {
                quartic[place] = value;
                quartic
            })
        };
        quartics = quartics.into_iter().flat_map(with_each_value).collect();
    }
    quartics.sort_by_key(|quartic| quartic.map(i32::abs).iter().sum::<i32>());
    quartics.into_iter().map(|quartic| quartic.map(f64::from)).collect()
}

/// `quartics` rounded to `digits` significant digits, those with coefficients nearest to 1 first.
fn shortened(quartics: &[[f64; 5]], digits: usize) -> Vec<[f64; 5]> {
    let round = |number: f64| format!("{number:.*e}", digits - 1).parse().unwrap_or(number);
    let decades = |quartic: &[f64; 5]| -> f64 {
        quartic.iter().filter(|&&c| c != 0.0).map(|c| libm::log10(c.abs()).abs()).sum()
    };
    let mut short: Vec<[f64; 5]> = quartics.iter().map(|quartic| quartic.map(round)).collect();
    short.sort_by(|left, right| decades(left).total_cmp(&decades(right)));
    short
}
