//! What `exp-aspect` measures.

use ellipse_lab::family::Draw;
use ellipse_lab::reference::Analysis;
use ellipse_lab::solver::Solver;
use ellipse_lab::study::Rate;
use ellipse_lab::{Ellipse, Pair};
use ellipse_lab_experiments::shared::names::solvers;
use ellipse_lab_experiments::{Failure, Options};
use rayon::prelude::*;

use crate::hit_region::{HitRegion, sampled_misses};

pub const ASPECTS: [f64; 12] = [1.0, 1.05, 1.1, 1.15, 1.25, 1.5, 2.0, 3.0, 4.0, 5.0, 7.0, 10.0];
pub const ANGLES: [f64; 7] = [90.0, 75.0, 60.0, 45.0, 30.0, 15.0, 0.0];

/// The share of the collisions, and the depth, under which misses count as small.
pub const SMALL_ERROR: f64 = 0.01;
const NO_VERDICT: &str = "radius-sum gave no verdict";

/// The second ellipse's name, and its semi-axes where the first has 1 and 1 / aspect.
type Partner = (&'static str, fn(f64) -> [f64; 2]);

const TWIN: Partner = ("the same shape and size", |aspect| [1.0, 1.0 / aspect]);

const PARTNERS: [Partner; 3] = [
    TWIN,
    ("the same shape, a quarter the size", |aspect| [0.25, 0.25 / aspect]),
    ("a circle of the same area", |aspect| [1.0 / aspect.sqrt(); 2]),
];

/// Twins of one aspect, at one angle.
pub struct Setting {
    pub aspect: f64,
    pub angle: f64,
    pub missed: Rate,
    pub missed_area: f64,
    pub worst_gap: f64,
}

/// The largest aspects at which the errors with one partner are small.
pub struct Limit {
    pub partner: &'static str,
    pub by_gap: f64,
    pub by_rate: f64,
}

pub struct Measured {
    /// Second centres drawn for each setting.
    pub tries: u64,
    /// Every aspect at the first angle, then at the next.
    pub settings: Vec<Setting>,
    pub limits: Vec<Limit>,
    /// The regions that are drawn, with their titles.
    pub regions: Vec<(String, HitRegion)>,
}

pub fn measure(options: &Options) -> Result<Measured, Failure> {
    let solver = solvers(&["radius-sum"])?.remove(0);
    let solver = solver.as_ref();
    let tries = options.pairs(200_000, 10_000);
    let grid: Vec<_> =
        ANGLES.iter().flat_map(|&angle| ASPECTS.map(|aspect| (aspect, angle))).collect();
    let settings = grid.par_iter().enumerate().map(|(index, &(aspect, angle))| {
        let draw = Draw::new(options.seed, "aspect", 1, index as u64);
        setting(solver, aspect, angle, draw, tries)
    });
    let settings = settings.collect::<Result<_, _>>()?;

    let mut limits = Vec::new();
    for partner in PARTNERS {
        let by_gap = limit(solver, partner, HitRegion::worst_gap)?;
        let by_rate = limit(solver, partner, HitRegion::missed_area)?;
        limits.push(Limit { partner: partner.0, by_gap, by_rate });
    }
    let mut regions = Vec::new();
    for (aspect, angle) in [(1.5, 90.0), (3.0, 30.0), (3.0, 90.0), (10.0, 60.0)] {
        regions.push((
            format!("Aspect {aspect}, at {angle}°"),
            hit_region(solver, TWIN, aspect, angle)?,
        ));
    }
    Ok(Measured { tries, settings, limits, regions })
}

fn setting(
    solver: &dyn Solver,
    aspect: f64,
    angle: f64,
    draw: Draw,
    tries: u64,
) -> Result<Setting, Failure> {
    let region = hit_region(solver, TWIN, aspect, angle)?;
    let missed = sampled_misses(solver, &region.shapes, draw, tries).ok_or(NO_VERDICT)?;
    let worst_gap = match region.worst_pair() {
        Some(pair) => Analysis::of(&pair)?.gap()?.abs(),
        None => 0.0,
    };
    Ok(Setting { aspect, angle, missed, missed_area: region.missed_area(), worst_gap })
}

fn shapes(partner: Partner, aspect: f64, degrees: f64) -> Result<Pair, Failure> {
    let [a, b] = partner.1(aspect);
    Ok(Pair::new(
        Ellipse::new(0.0, 0.0, 1.0, 1.0 / aspect)?,
        Ellipse::new(0.0, 0.0, a, b)?.with_degrees(degrees)?,
    ))
}

fn hit_region(
    solver: &dyn Solver,
    partner: Partner,
    aspect: f64,
    degrees: f64,
) -> Result<HitRegion, Failure> {
    Ok(HitRegion::of(solver, shapes(partner, aspect, degrees)?).ok_or(NO_VERDICT)?)
}

/// The largest aspect, to a thousandth, at which `error` is small at every angle.
fn limit(
    solver: &dyn Solver,
    partner: Partner,
    error: fn(&HitRegion) -> f64,
) -> Result<f64, Failure> {
    let mut fine = 1000;
    let mut too_long = 5096;
    while too_long - fine > 1 {
        let middle = (fine + too_long) / 2;
        let errors = ANGLES
            .par_iter()
            .map(|&angle| Ok(error(&hit_region(solver, partner, f64::from(middle) / 1e3, angle)?)));
        let is_fine =
            errors.collect::<Result<Vec<f64>, Failure>>()?.iter().all(|&error| error < SMALL_ERROR);
        if is_fine {
            fine = middle;
        } else {
            too_long = middle;
        }
    }
    Ok(f64::from(fine) / 1e3)
}
