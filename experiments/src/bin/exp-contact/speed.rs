//! The times of the certified functions beside their rivals', and the floors that they are held to.

use ellipse_lab::{Pair, family};
use ellipse_lab::{collide, collide_moving, contact, first_contact, nearest_point};
use ellipse_lab_experiments::shared::targets::Target;
use ellipse_lab_experiments::shared::timing::{Timing, each, rounds, sample, side_by_side};
use ellipse_lab_experiments::{Failure, Options};

use crate::methods::by_newton;
use crate::parry::Shapes;

/// What is timed, in the order of [`Speeds`].
pub const NAMES: [&str; 8] = [
    "contact",
    "parry's contact",
    "nearest_point",
    "newton-5",
    "collide",
    "collide_moving",
    "first_contact",
    "parry's shape cast",
];

pub const TARGETS: [Target; 3] = [
    Target { ours: "contact", rival: "parry's contact", floor: 1.0, aim: Some(3.0) },
    Target { ours: "collide_moving", rival: "collide", floor: 0.2, aim: None },
    Target { ours: "first_contact", rival: "parry's shape cast", floor: 1.0, aim: None },
];

/// A time for each of [`NAMES`].
pub struct Speeds(pub Vec<Timing>);

impl Speeds {
    pub fn times_as_fast(&self, ours: &str, rival: &str) -> f64 {
        let median = |name| {
            let found = NAMES.iter().zip(&self.0).find(|(other, _)| **other == name);
            found.map_or(f64::NAN, |(_, timing)| timing.median)
        };
        median(rival) / median(ours)
    }
}

pub fn measure(options: &Options) -> Result<Speeds, Failure> {
    let pairs = sample(family::all(), "generic", options)?;
    let positions = sample(family::nearest_points(), "generic", options)?;
    let moves = sample(family::sweeps(), "generic", options)?;
    let parry_pairs: Vec<Shapes> = pairs.iter().map(|pair| Shapes::new(pair, 0)).collect();
    let parry_moves: Vec<(Shapes, [f64; 2])> =
        moves.iter().map(|(pair, step)| (Shapes::new(pair, 0), *step)).collect();
    let mut works = [
        each(&pairs, |Pair { first, second }| contact(first, second)),
        each(&parry_pairs, Shapes::distance),
        each(&positions, |(ellipse, position)| nearest_point(ellipse, position)),
        each(&positions, |(ellipse, position)| by_newton(ellipse, position, 5)),
        each(&pairs, |Pair { first, second }| collide(first, second)),
        each(&moves, |(pair, step)| collide_moving(&pair.first, &pair.second, *step) == Ok(true)),
        each(&moves, |(pair, step)| first_contact(&pair.first, &pair.second, *step)),
        each(&parry_moves, |(shapes, step)| shapes.cast(*step)),
    ];
    Ok(Speeds(side_by_side(&mut works, pairs.len(), rounds(options))))
}
