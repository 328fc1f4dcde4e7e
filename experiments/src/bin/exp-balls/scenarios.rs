//! Scenarios that each put one thing to the test: a fast shot, coincident centres, a large crowd.

use std::hint::black_box;

use ellipse_lab::family::Draw;
use ellipse_lab::study::Rate;
use ellipse_lab::{Ellipse, Segment, ellipse_hits_segment};
use ellipse_lab_experiments::shared::timing::{Timing, Work, side_by_side};
use ellipse_lab_experiments::shared::vector::stepped;
use ellipse_lab_experiments::{Failure, Options};

use crate::body::{Arena, Body};
use crate::broad::{all_pairs, grid_pairs};
use crate::rules::Rules;

/// Large enough that no scenario reaches a wall.
const OPEN: Arena = Arena { size: [10_000.0; 2], gravity: 0.0 };
const MIDDLE: [f64; 2] = [5000.0; 2];

/// How many frames two coincident balls are followed for.
pub const FRAMES_FOLLOWED: u32 = 10;
/// A crowd's area for each ball, in square pixels.
pub const AREA_A_BALL: f64 = 4000.0;

/// Shoots balls at `speed` past one at rest.
/// Of those whose path exactly touches it, how many go by with no collision.
pub fn tunnelling(rules: Rules, speed: f64, shots: u64, seed: u64) -> Result<Rate, Failure> {
    let target = Body::standard(MIDDLE, [0.0; 2]);
    let mut rate = Rate::default();
    let radius_sum = 2.0 * target.radius;
    let swept = Ellipse::new(MIDDLE[0], MIDDLE[1], radius_sum, radius_sum)?;
    let frames = (2.0 * radius_sum / speed).ceil() + 1.0;
    for shot in 0..shots {
        let mut draw = Draw::new(seed, "shots", 1, shot);
        let [cos, sin] = draw.unit_vector();
        let aside = draw.uniform(-1.2, 1.2) * radius_sum;
        let start = stepped(
            stepped(MIDDLE, aside, [-sin, cos]),
            -radius_sum - draw.uniform(0.0, speed),
            [cos, sin],
        );
        let mut bodies = [target, Body::standard(start, [speed * cos, speed * sin])];
        if ellipse_hits_segment(
            &swept,
            &Segment::new(start, stepped(start, frames, bodies[1].velocity))?,
        ) {
            let mut collisions = 0;
            for _ in 0..frames as u32 {
                collisions += rules.step(&mut bodies, &OPEN)?.pairs.len();
            }
            rate += Rate::from(collisions == 0);
        }
    }
    Ok(rate)
}

/// Two balls whose centres coincide at the start or the end of a frame, some frames later.
pub fn coincident(rules: Rules) -> Result<Vec<(&'static str, [Body; 2])>, Failure> {
    let from =
        |offset: f64, speed: f64| Body::standard([MIDDLE[0] + offset, MIDDLE[1]], [speed, 0.0]);
    let scenes = [
        ("same place and velocity", [from(0.0, 3.0), from(0.0, 3.0)]),
        ("same place, different velocities", [from(0.0, 3.0), from(0.0, -3.0)]),
        ("landing on one spot", [from(-12.0, 12.0), from(12.0, -12.0)]),
    ];
    let play = |(name, mut bodies): (_, [Body; 2])| {
        (0..FRAMES_FOLLOWED).try_for_each(|_| rules.step(&mut bodies, &OPEN).map(drop))?;
        Ok((name, bodies))
    };
    scenes.into_iter().map(play).collect()
}

/// The search for touching pairs in one crowd.
pub struct Search {
    pub balls: usize,
    pub pairs: usize,
    pub grid: Timing,
    /// The time to check all pairs, and whether that gave the same list.
    /// `None` where it would take too long.
    pub all: Option<(Timing, bool)>,
}

/// Searches crowds as dense as the tutorial's full box.
pub fn searches(options: &Options) -> Vec<Search> {
    let search = |balls: usize| {
        let mut draw = Draw::new(options.seed, "crowd", 1, balls as u64);
        let side = (AREA_A_BALL * balls as f64).sqrt();
        let mut body = || Body {
            radius: draw.uniform(5.0, 15.0),
            ..Body::standard([(); 2].map(|()| draw.uniform(0.0, side)), [0.0; 2])
        };
        let bodies: Vec<Body> = (0..balls).map(|_| body()).collect();
        let is_practical = balls <= options.either(20_000, 2000);
        let work = |find: fn(&[Body], f64) -> Vec<[usize; 2]>| -> Work {
            let bodies = &bodies;
            Box::new(move || drop(black_box(find(black_box(bodies), 0.0))))
        };
        let mut works: Vec<Work> =
            [work(grid_pairs)].into_iter().chain(is_practical.then(|| work(all_pairs))).collect();
        let timings = side_by_side(&mut works, 1, options.either(5, 1));
        let found = grid_pairs(&bodies, 0.0);
        let all = timings.get(1).map(|&timing| (timing, all_pairs(&bodies, 0.0) == found));
        Search { balls, pairs: found.len(), grid: timings[0], all }
    };
    [50, 100, 200, 500, 1000, 2000, 5000, 10_000, 20_000, 50_000, 100_000]
        .into_iter()
        .map(search)
        .collect()
}
