//! What `exp-tangency` measures.

use ellipse_lab::Pair;
use ellipse_lab::study::Results;
use ellipse_lab::study::Study;
use ellipse_lab_experiments::shared::names::solvers;
use ellipse_lab_experiments::shared::verdict_map::{VerdictMap, square};
use ellipse_lab_experiments::{Failure, Options};
use rayon::prelude::*;

use crate::contact::Side;

/// The solvers whose points are measured. The last is the yardstick for the others.
pub const WITH_POINTS: [&str; 4] = ["ferrari", "companion", "pencil", "reference-1ulp"];

const WITH_VERDICTS: [&str; 7] = [
    "radius-sum",
    "ferrari-classic",
    "ferrari",
    "companion",
    "perram-wertheim",
    "gjk-tuned",
    "certified",
];

const WITH_RELATIONS: [&str; 4] = ["ferrari", "companion", "pencil", "certified"];

pub const SIDES: [Side; 2] = [Side::Outside, Side::Inside];

/// One contact that is mapped.
#[derive(Clone, Copy)]
pub struct Scene {
    pub name: &'static str,
    pub side: Side,
    normal: [f64; 2],
    pub title: &'static str,
    /// Where the small ellipse is, and what is asked.
    pub about: &'static str,
}

const SCENES: [Scene; 3] = [
    Scene {
        name: "outside",
        side: Side::Outside,
        normal: [1.0, 1.37],
        title: "Touching from outside",
        about: "The small ellipse touches the large one from outside, above it and to the right. \
                Each method is asked whether the ellipses collide.",
    },
    Scene {
        name: "inside",
        side: Side::Inside,
        normal: [1.0, 1.37],
        title: "Touching from inside",
        about: "The small ellipse lies inside the large one, and touches its outline. Such \
                ellipses always collide, so each method is asked whether the two outlines meet. \
                Methods that say only whether shapes collide cannot take part.",
    },
    Scene {
        name: "abreast",
        side: Side::Outside,
        normal: [1.0, 0.0],
        title: "Touching side by side",
        about: "The small ellipse touches the right-hand tip of the large one, so the two centres \
                are level. Each method is asked whether the ellipses collide.",
    },
];

/// A pixel is 2 to these powers of ulps wide.
const ZOOMS: [i32; 4] = [0, 12, 27, 42];
/// The distance between f64s from 4 to 8, where the centres lie.
const ULP: f64 = 4.0 * f64::EPSILON;

/// The maps of one scene at one zoom.
pub struct Zoom {
    /// One of [`ZOOMS`].
    pub power: i32,
    /// The width of a pixel.
    pub step: f64,
    pub truth: VerdictMap,
    /// For each of the scene's solvers.
    pub maps: Vec<VerdictMap>,
}

pub struct MappedScene {
    pub scene: Scene,
    pub pair: Pair,
    pub solvers: &'static [&'static str],
    pub zooms: Vec<Zoom>,
}

pub struct Measured {
    /// The side of a map, in pixels.
    pub side_length: usize,
    pub scenes: Vec<MappedScene>,
    pub overlaps: Vec<f64>,
    /// Of [`WITH_POINTS`], on a family for each side and overlap.
    pub points: Results,
}

pub fn measure(options: &Options) -> Result<Measured, Failure> {
    let side_length = options.either(256, 48);
    let scenes =
        SCENES.into_iter().map(|scene| map(scene, side_length)).collect::<Result<_, _>>()?;
    let overlaps: Vec<f64> = (1..=15).map(|digits| 1.0 / 10u64.pow(digits) as f64).collect();
    let families =
        SIDES.iter().flat_map(|side| overlaps.iter().map(|&overlap| side.family(overlap)));
    let study = Study::new(solvers(&WITH_POINTS)?, families);
    let points = study.seed(options.seed).pairs(options.pairs(1000, 40)).run()?;
    Ok(Measured { side_length, scenes, overlaps, points })
}

fn map(scene: Scene, side_length: usize) -> Result<MappedScene, Failure> {
    let side = scene.side;
    let names = match side {
        Side::Outside => &WITH_VERDICTS[..],
        Side::Inside => &WITH_RELATIONS[..],
    };
    let pair = side.pair(scene.normal, 0.0).ok_or("no contact")?;
    let mut zooms = Vec::new();
    for power in ZOOMS {
        let step = libm::scalbn(ULP, power);
        let pairs = square(&pair, side_length, [step; 2])?;
        let truths: Vec<bool> =
            pairs.par_iter().map(|pair| side.truth(pair)).collect::<Result<_, _>>()?;
        let maps = solvers(names)?
            .iter()
            .map(|solver| VerdictMap::new(&pairs, &truths, |pair| side.says(solver.as_ref(), pair)))
            .collect();
        zooms.push(Zoom { power, step, truth: VerdictMap::of_truth(&truths), maps });
    }
    Ok(MappedScene { scene, pair, solvers: names, zooms })
}
