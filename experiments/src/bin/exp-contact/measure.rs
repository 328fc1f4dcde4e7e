//! How far off each method is, on each of the three questions.

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

use ellipse_lab::Pair;
use ellipse_lab::family::{self, Family};
use ellipse_lab::query::{Grade, NearestPoints, Outcome, Pairs, Query, Sweeps};
use ellipse_lab::solver::AnySolver;
use ellipse_lab::study::{CaseResult, Judged, Rate, Study};
use ellipse_lab_experiments::{Failure, Options};

use crate::methods;

/// Errors are counted above each power of ten from this up to 1.
pub const LEAST_DECADE: i32 = -16;
const DECADES: usize = 17;
/// An error that shows on a screen is above this power of ten.
pub const VISIBLE_DECADE: i32 = -2;
/// A time is right within this share of the move, which is what `first_contact` promises.
pub const TIME_TOLERANCE: f64 = 1e-12;

/// Centres this close, as a share of the largest semi-axis, all but coincide.
pub const CONCENTRIC: f64 = 1e-4;

/// One method's errors on some cases. An error is a length over the smaller major semi-axis.
#[derive(Debug, Clone, Copy, Default)]
pub struct Errors {
    pub cases: u64,
    pub failed: u64,
    /// The cases that truly collide, and how many of them it called apart.
    pub missed: Rate,
    /// Failures, and errors that are beyond rounding.
    pub defects: u64,
    /// The largest error of an answer.
    pub worst: f64,
    /// Failures, and errors above each decade.
    pub above: [u64; DECADES],
    /// The visible ones on cases whose centres all but coincide.
    pub visible_when_concentric: u64,
}

impl Errors {
    fn of(result: &CaseResult, collide: bool, is_concentric: bool) -> Self {
        let grade = result.grade();
        let error = grade.map_or(0.0, |grade| grade.allowance);
        let has_failed = matches!(result.outcome, Outcome::Failed(_));
        let is_above = |place: usize| error > libm::exp10(f64::from(LEAST_DECADE + place as i32));
        Self {
            cases: 1,
            failed: has_failed.into(),
            missed: Rate {
                count: (collide && result.wrong_verdict).into(),
                out_of: collide.into(),
            },
            defects: grade.is_some_and(Grade::is_defect).into(),
            worst: if has_failed { 0.0 } else { error },
            above: std::array::from_fn(|place| is_above(place).into()),
            visible_when_concentric: (is_concentric
                && is_above((VISIBLE_DECADE - LEAST_DECADE) as usize))
            .into(),
        }
    }

    fn add(&mut self, other: &Self) {
        self.cases += other.cases;
        self.failed += other.failed;
        self.missed += other.missed;
        self.defects += other.defects;
        self.visible_when_concentric += other.visible_when_concentric;
        self.worst = self.worst.max(other.worst);
        self.above.iter_mut().zip(other.above).for_each(|(mine, theirs)| *mine += theirs);
    }

    pub fn rate(&self, count: u64) -> Rate {
        Rate { count, out_of: self.cases }
    }

    pub fn above(&self, decade: i32) -> Rate {
        self.rate(self.above[(decade - LEAST_DECADE) as usize])
    }
}

/// One of the three questions.
trait Question: Query {
    /// The length that its errors are divided by, in words.
    const UNIT: &'static str = "the smaller ellipse's major semi-axis";

    /// Whether it asks for the depth between two ellipses whose centres all but coincide.
    fn is_concentric(_: &Self::Input) -> bool {
        false
    }
}

impl Question for Pairs {
    fn is_concentric(Pair { first, second }: &Pair) -> bool {
        let apart = libm::hypot(second.x() - first.x(), second.y() - first.y());
        apart <= CONCENTRIC * first.major().max(second.major())
    }
}

impl Question for NearestPoints {
    const UNIT: &'static str = "the ellipse's major semi-axis";
}

impl Question for Sweeps {}

/// The errors of every method on one question.
pub struct Contest {
    pub name: &'static str,
    /// The length that its errors are divided by, in words.
    pub unit: &'static str,
    pub methods: Vec<String>,
    pub ordinary: &'static [&'static str],
    pub hard: &'static [&'static str],
    /// By method and family.
    errors: BTreeMap<(String, String), Errors>,
}

impl Contest {
    fn run<Q: Question>(
        name: &'static str,
        solvers: Vec<AnySolver<Q>>,
        mut families: Vec<Family<Q>>,
        [ordinary, hard]: [&'static [&'static str]; 2],
        tolerance: f64,
        options: &Options,
    ) -> Result<Self, Failure> {
        families.retain(|family| ordinary.iter().chain(hard).any(|name| *name == family.name()));
        let methods: Vec<String> = solvers.iter().map(|solver| solver.name().to_owned()).collect();
        let errors = Mutex::new(BTreeMap::<_, Errors>::new());
        let observe = |judged: &Judged<Q>| {
            let mut errors = errors.lock().unwrap_or_else(PoisonError::into_inner);
            let is_concentric = Q::is_concentric(&judged.case.input);
            for (method, result) in methods.iter().zip(judged.results) {
                let key = (method.clone(), judged.case.family.to_string());
                errors.entry(key).or_default().add(&Errors::of(
                    result,
                    judged.facts.collide,
                    is_concentric,
                ));
            }
        };
        Study::new(solvers, families)
            .seed(options.seed)
            .pairs(cases(options))
            .tolerance(tolerance)
            .point_tolerance(tolerance)
            .run_observed(&observe)?;
        let errors = errors.into_inner().unwrap_or_else(PoisonError::into_inner);
        Ok(Self { name, unit: Q::UNIT, methods, ordinary, hard, errors })
    }

    /// A method's errors on these families together.
    pub fn on(&self, method: &str, families: &[&str]) -> Errors {
        let mut sum = Errors::default();
        for &family in families {
            sum.add(&self.errors[&(method.to_owned(), family.to_owned())]);
        }
        sum
    }
}

/// The cases of each family.
pub fn cases(options: &Options) -> u64 {
    options.pairs(3000, 200)
}

/// The quartiles of the lengths of these families' steps, over the smaller major semi-axis.
fn step_lengths(names: &[&str], options: &Options) -> [f64; 3] {
    let mut lengths = Vec::new();
    for family in family::sweeps().iter().filter(|family| names.contains(&family.name())) {
        lengths.extend(family.cases(options.seed, cases(options)).map(|(pair, [dx, dy])| {
            libm::hypot(dx, dy) / pair.first.major().min(pair.second.major())
        }));
    }
    lengths.sort_by(f64::total_cmp);
    [1, 2, 3].map(|quarters| lengths.get(lengths.len() * quarters / 4).map_or(f64::NAN, |it| *it))
}

pub struct Measured {
    pub distance: Contest,
    pub nearest: Contest,
    pub moves: Contest,
    /// The quartiles of an ordinary step's length, over the smaller major semi-axis.
    pub ordinary_steps: [f64; 3],
}

/// With no tolerance, every error in a length is measured, however small.
pub fn measure(options: &Options) -> Result<Measured, Failure> {
    const ORDINARY: &[&str] = &["generic", "pixels"];
    Ok(Measured {
        distance: Contest::run(
            "distance",
            methods::of_distance(),
            family::every(),
            [ORDINARY, &["prolate", "tangent", "nested", "thin-tangent", "deep"]],
            0.0,
            options,
        )?,
        nearest: Contest::run(
            "nearest-point",
            methods::of_nearest_point(),
            family::nearest_points(),
            [&["generic"], &["prolate", "near-outline", "on-axis", "evolute"]],
            0.0,
            options,
        )?,
        moves: Contest::run(
            "move",
            methods::of_move(),
            family::sweeps(),
            [ORDINARY, &["prolate", "grazing", "tunnel", "creeping"]],
            TIME_TOLERANCE,
            options,
        )?,
        ordinary_steps: step_lengths(ORDINARY, options),
    })
}
