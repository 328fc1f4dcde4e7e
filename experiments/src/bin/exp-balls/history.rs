//! One run of a world from an empty box, and what is measured on the way.

use std::collections::BTreeMap;

use ellipse_lab::family::Draw;
use ellipse_lab::report::Colour;
use ellipse_lab_experiments::shared::animation::is_sampled;
use ellipse_lab_experiments::shared::animation::{Film, Sprite};

use crate::body::{Arena, Body, Contacts};
use crate::broad::grid_pairs;
use crate::rules::Rules;
use crate::sound::Jammed;

/// A depth under this many pixels is rounding.
pub const NEGLIGIBLE: f64 = 1e-9;
/// Rows that a trace has for each run, whatever its length.
const TRACE_ROWS: u32 = 100;
/// The frames at the end of a run that are filmed.
pub const FILMED: u32 = 90;

/// A ball appears in one frame of this many, on average.
pub const ARRIVAL: i32 = 10;
/// A new ball's greatest speed along each axis, in pixels a frame.
pub const TOP_SPEED: f64 = 9.0;
/// The range of the radii in the sound world, in pixels.
pub const RADII: [f64; 2] = [5.0, 15.0];

/// What has been measured up to some frame.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Totals {
    /// The frame, from 1.
    pub frame: u32,
    /// Balls in the box.
    pub balls: usize,
    /// The energy now, over the energy that the balls appeared with, less 1.
    pub energy_drift: f64,
    /// The largest |`energy_drift`| so far.
    pub worst_drift: f64,
    /// The largest relative change in momentum across one collision.
    pub momentum_error: f64,
    /// Collisions between balls.
    pub exchanges: u64,
    /// Those between balls already parting.
    pub parting: u64,
    /// The most frames in a row in which one pair collided, from a frame in which
    /// it was turned back while parting.
    pub longest_cling: u32,
    /// Frames that ended with two balls overlapping.
    pub frames_overlapping: u32,
    /// The deepest overlap at a frame's end.
    pub deepest_overlap: f64,
    /// Times that a ball ended a frame partly through a wall.
    pub through_walls: u64,
    /// The deepest of those.
    pub deepest_in_wall: f64,
    /// Balls whose position or velocity is not a number.
    pub lost: usize,
}

impl Totals {
    fn measure(&mut self, bodies: &[Body], arena: &Arena, contacts: &Contacts, supplied: f64) {
        let energy: f64 = bodies.iter().map(|body| body.energy(arena)).sum();
        self.balls = bodies.len();
        self.lost = bodies.iter().filter(|body| !body.is_finite()).count();
        self.energy_drift = if bodies.is_empty() { 0.0 } else { energy / supplied - 1.0 };
        self.worst_drift = self.worst_drift.max(self.energy_drift.abs());
        self.momentum_error = self.momentum_error.max(contacts.momentum_error);
        self.exchanges += contacts.pairs.len() as u64;
        self.parting += contacts.parting.len() as u64;
        let overlap = grid_pairs(bodies, 0.0)
            .iter()
            .map(|&[i, j]| bodies[i].overlap(&bodies[j]))
            .fold(0.0, f64::max);
        self.frames_overlapping += u32::from(overlap > NEGLIGIBLE);
        self.deepest_overlap = self.deepest_overlap.max(overlap);
        for depth in bodies.iter().map(|body| body.beyond_walls(arena)) {
            self.through_walls += u64::from(depth > NEGLIGIBLE);
            self.deepest_in_wall = self.deepest_in_wall.max(depth);
        }
    }
}

/// One run.
pub struct History {
    /// The rules that it ran under.
    pub rules: Rules,
    /// Its box and gravity.
    pub arena: Arena,
    /// The totals at its end.
    pub totals: Totals,
    /// The totals at evenly spaced frames.
    pub trace: Vec<Totals>,
    pub film: Film,
}

impl History {
    /// Runs `frames` frames. Balls appear at random until there are `most`.
    pub fn run(
        rules: Rules,
        arena: Arena,
        most: usize,
        frames: u32,
        seed: u64,
    ) -> Result<Self, Jammed> {
        let mut history =
            Self { rules, arena, totals: Totals::default(), trace: Vec::new(), film: Film::new() };
        let mut draw = Draw::new(seed, "balls", 1, 0);
        let mut bodies = Vec::new();
        let mut supplied = 0.0;
        let mut clinging: BTreeMap<[usize; 2], u32> = BTreeMap::new();
        for frame in 1..=frames {
            if bodies.len() < most
                && draw.one_in(ARRIVAL)
                && let Some(body) = newcomer(rules, &arena, &bodies, &mut draw)
            {
                supplied += body.energy(&arena);
                bodies.push(body);
            }
            let contacts = rules.step(&mut bodies, &arena)?;
            // A light ball may rightly rattle against a heavy one, so only a wrong
            // collision starts a count.
            let held = contacts
                .pairs
                .iter()
                .filter(|pair| clinging.contains_key(*pair) || contacts.parting.contains(pair));
            clinging = held.map(|pair| (*pair, clinging.get(pair).unwrap_or(&0) + 1)).collect();
            let totals = &mut history.totals;
            totals.frame = frame;
            totals.longest_cling = clinging.values().copied().fold(totals.longest_cling, u32::max);
            totals.measure(&bodies, &arena, &contacts, supplied);
            if is_sampled(frame, frames, TRACE_ROWS) {
                history.trace.push(*totals);
            }
            if frames - frame < FILMED {
                let colour = match rules {
                    Rules::Taught => Colour(0x0072b2),
                    Rules::Sound => Colour(0xd55e00),
                };
                let sprite =
                    |body: &Body| Sprite { centre: body.position, axes: [body.radius; 2], colour };
                history.film.push(bodies.iter().map(sprite).collect());
            }
        }
        Ok(history)
    }
}

/// As taught, a standard ball on top of others or not. In the sound world, one of its own size and
/// density, and only where there is room.
fn newcomer(rules: Rules, arena: &Arena, bodies: &[Body], draw: &mut Draw) -> Option<Body> {
    let max_coordinate = 0.8 * arena.size[0].min(arena.size[1]);
    let body = Body::standard(
        [(); 2].map(|()| draw.uniform(20.0, max_coordinate)),
        [(); 2].map(|()| draw.uniform(-TOP_SPEED, TOP_SPEED)),
    );
    let radius = draw.uniform(RADII[0], RADII[1]);
    let density = draw.log_uniform(0.5, 2.0);
    match rules {
        Rules::Taught => Some(body),
        Rules::Sound => Some(Body { radius, mass: density * radius * radius / 100.0, ..body })
            .filter(|body| bodies.iter().all(|other| body.overlap(other) < 0.0)),
    }
}
