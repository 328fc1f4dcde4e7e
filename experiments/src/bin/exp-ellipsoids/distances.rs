//! The error of each library's signed distance.

use ellipse_lab::EllipsoidPair;
use ellipse_lab::family::Family;
use ellipse_lab::format::Table;
use ellipse_lab::internals::EllipsoidPromise;
use ellipse_lab::query::Ellipsoids;
use ellipse_lab::solver::AnySolver;
use ellipse_lab_experiments::Failure;
use rayon::prelude::*;
use serde::Deserialize;

use crate::catalogue::Setting;

pub const FILE: &str = "distances.csv";

/// A distance with a larger error than this is wrong. Rounding explains far less.
pub const TOLERANCE: f64 = 1e-6;

/// One with a larger error than this is far off.
pub const FAR_OFF: f64 = 1e-3;

/// A pair, and its true signed distance.
pub struct Known {
    pub id: String,
    pub pair: EllipsoidPair,
    pub distance: f64,
}

/// A family's name, and its pairs.
pub type Sample = (String, Vec<Known>);

/// How one library did on one family. The median and the worst are of the pairs that it answered.
#[derive(Debug, Clone, PartialEq, Deserialize)]
pub struct Distances {
    pub solver: String,
    pub setting: Setting,
    pub family: String,
    pub pairs: u64,
    pub failed: u64,
    pub wrong: u64,
    pub far_off: u64,
    pub median_error: f64,
    pub worst_error: f64,
}

impl Known {
    /// The error over the largest semi-axis plus the distance, as `contact`'s promise has it.
    pub fn error(&self, said: f64) -> f64 {
        let size = self.pair.first.major().max(self.pair.second.major());
        (said - self.distance).abs() / (size + self.distance.abs())
    }
}

pub fn sample(family: &Family<Ellipsoids>, seed: u64, pairs: u64) -> Result<Sample, Failure> {
    let cases = (0..pairs).into_par_iter().filter_map(|at| Some((at, family.case(seed, at)?)));
    let known = cases.map(|(index, pair)| {
        let distance = EllipsoidPromise::of(&pair)?.distance()?;
        Ok(Known { id: format!("{}-{index}", family.name()), pair, distance })
    });
    Ok((family.name().to_owned(), known.collect::<Result<_, Failure>>()?))
}

/// What `solver` says of each pair of each sample. `None` is no answer.
pub fn answers(
    solver: &AnySolver<Ellipsoids>,
    samples: &[Sample],
) -> Result<Vec<Vec<Option<f64>>>, Failure> {
    let on_family = |(_, known): &Sample| {
        let pairs: Vec<EllipsoidPair> = known.iter().map(|it| it.pair).collect();
        solver.solve_batch(&pairs).iter().map(|outcome| outcome.answer()?.distance).collect()
    };
    let answers = samples.par_iter().map(on_family).collect();
    solver.given_up().map_or(Ok(answers), |why| Err(format!("{}: {why}", solver.name()).into()))
}

pub fn row(solver: &str, setting: Setting, sample: &Sample, said: &[Option<f64>]) -> Distances {
    let (family, known) = sample;
    let mut errors: Vec<f64> =
        known.iter().zip(said).filter_map(|(known, &said)| Some(known.error(said?))).collect();
    errors.sort_by(f64::total_cmp);
    let above = |bound| errors.iter().filter(|&&error| error > bound).count() as u64;
    Distances {
        solver: solver.to_owned(),
        setting,
        family: family.clone(),
        pairs: known.len() as u64,
        failed: (known.len() - errors.len()) as u64,
        wrong: above(TOLERANCE),
        far_off: above(FAR_OFF),
        median_error: errors.get(errors.len() / 2).copied().unwrap_or(f64::NAN),
        worst_error: errors.last().copied().unwrap_or(f64::NAN),
    }
}

pub fn csv(rows: &[Distances]) -> Table {
    let counts = ["solver", "setting", "family", "pairs", "failed", "wrong", "far_off"];
    let mut table = Table::new(counts.into_iter().chain(["median_error", "worst_error"]));
    for row in rows {
        table.push(&[
            &row.solver,
            &row.setting.name(),
            &row.family,
            &row.pairs,
            &row.failed,
            &row.wrong,
            &row.far_off,
            &row.median_error,
            &row.worst_error,
        ]);
    }
    table
}
