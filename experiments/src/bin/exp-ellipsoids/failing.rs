//! Chooses the failing pairs that the page shows.

use ellipse_lab::EllipsoidPair;
use ellipse_lab::format::Table;
use ellipse_lab::query::ShapePair;
use ellipse_lab::study::Results;
use ellipse_lab_experiments::Failure;
use serde::Deserialize;

use crate::catalogue::Question;
use crate::contestant::line;
use crate::distances::{Known, Sample, TOLERANCE};

pub const FILE: &str = "failing.csv";

/// A thinner ellipsoid is hard to make out in a drawing.
const DRAWN_ASPECT: f64 = 20.0;
/// Centres that are nearer than this share of the pair's size look like one in a drawing.
const DRAWN_OFFSET: f64 = 0.05;

/// A pair on which a library at its best settings has a defect.
#[derive(Debug, Clone, PartialEq, Deserialize)]
pub struct Failing {
    pub solver: String,
    pub question: Question,
    pub id: String,
    /// The pair's 20 numbers.
    pub input: String,
    /// `None` is no answer.
    pub said: Option<String>,
    pub truth: String,
}

impl Failing {
    pub fn pair(&self) -> Result<EllipsoidPair, Failure> {
        let numbers: Vec<f64> = self.input.split(' ').map(str::parse).collect::<Result<_, _>>()?;
        Ok(EllipsoidPair::from_numbers(numbers.as_chunks().0.try_into()?)?)
    }
}

/// The worst yes or no in a study, if it is a defect.
pub fn of_verdicts(solver: &str, results: &Results) -> Option<Failing> {
    let (_, example) = results
        .worst(solver)
        .filter(|(_, it)| it.grade().is_some_and(|grade| grade.is_defect()))?;
    Some(Failing {
        solver: solver.to_owned(),
        question: Question::Collide,
        id: example.id.clone(),
        input: line(&example.ellipsoids()?),
        said: example.reason.is_empty().then(|| example.said.clone()),
        truth: example.truth.clone(),
    })
}

/// A pair with a large error in its distance, and one with no distance, both easy to draw. `said`
/// has the answers at each setting, the best first. A pair must fail at all of them, so that our
/// tuning is not to blame.
pub fn of_distances(
    solver: &str,
    samples: &[Sample],
    said: &[Vec<Vec<Option<f64>>>],
) -> Vec<Failing> {
    let said: Vec<Vec<Option<f64>>> = said.iter().map(|by_family| by_family.concat()).collect();
    let known: Vec<&Known> = samples.iter().flat_map(|(_, known)| known).collect();
    let least_error = |at: usize| {
        let error =
            |own: &Vec<Option<f64>>| own[at].map_or(f64::INFINITY, |it| known[at].error(it));
        said.iter().map(error).fold(f64::INFINITY, f64::min)
    };
    // Two shapes in one place are the easiest way to fail, and show the least.
    let merit = |at: usize| {
        let EllipsoidPair { first, second } = known[at].pair;
        let is_drawable = [first, second].iter().all(|it| it.major() <= DRAWN_ASPECT * it.minor());
        let least_offset = DRAWN_OFFSET * known[at].pair.largest_axis();
        let mut centres = first.centre().into_iter().zip(second.centre());
        let is_offset = centres.any(|(one, other)| (one - other).abs() > least_offset);
        (is_drawable, is_offset, least_error(at).to_bits())
    };
    let wrong = (0..known.len()).filter(|&at| least_error(at) > TOLERANCE);
    let worst = wrong.clone().filter(|&at| said[0][at].is_some()).max_by_key(|&at| merit(at));
    let unanswered = wrong.filter(|&at| least_error(at).is_infinite()).max_by_key(|&at| merit(at));
    let failing = |at: usize| Failing {
        solver: solver.to_owned(),
        question: Question::Distance,
        id: known[at].id.clone(),
        input: line(&known[at].pair),
        said: said[0][at].map(|distance| format!("{distance:?}")),
        truth: format!("{:?}", known[at].distance),
    };
    worst.into_iter().chain(unanswered).map(failing).collect()
}

pub fn csv(rows: &[Failing]) -> Table {
    let mut table = Table::new(["solver", "question", "id", "input", "said", "truth"]);
    for Failing { solver, question, id, input, said, truth } in rows {
        table.push(&[solver, &question.name(), id, input, said, truth]);
    }
    table
}
