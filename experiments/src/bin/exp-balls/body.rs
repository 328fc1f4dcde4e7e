//! A ball, its box, and the record of a frame's collisions.

use ellipse_lab_experiments::shared::vector::{Vector, between, dot, length, stepped};

/// The radius of the tutorial's balls, in pixels.
pub const RADIUS: f64 = 10.0;

/// A box from the origin to `size`. As on a screen, y grows downwards.
#[derive(Debug, Clone, Copy)]
pub struct Arena {
    /// The width and the height.
    pub size: Vector,
    /// The gain in vy in a frame.
    pub gravity: f64,
}

/// A ball. Its velocity is in pixels a frame.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Body {
    pub position: Vector,
    pub velocity: Vector,
    pub radius: f64,
    pub mass: f64,
}

impl Body {
    /// The tutorial's ball: all of one radius and one mass.
    pub fn standard(position: Vector, velocity: Vector) -> Self {
        Self { position, velocity, radius: RADIUS, mass: 1.0 }
    }

    /// Kinetic energy, and potential energy above the floor.
    pub fn energy(&self, arena: &Arena) -> f64 {
        self.mass
            * (dot(self.velocity, self.velocity) / 2.0
                + arena.gravity * (arena.size[1] - self.position[1]))
    }

    /// How deep it is in `other`; negative if they are apart.
    pub fn overlap(&self, other: &Self) -> f64 {
        self.radius + other.radius - length(between(self.position, other.position))
    }

    /// How deep it is in a wall; negative if it is clear of them all.
    pub fn beyond_walls(&self, arena: &Arena) -> f64 {
        let beyond =
            |i: usize| self.radius - self.position[i].min(arena.size[i] - self.position[i]);
        beyond(0).max(beyond(1))
    }

    /// Whether its position and velocity are still numbers.
    pub fn is_finite(&self) -> bool {
        self.position.iter().chain(&self.velocity).all(|number| number.is_finite())
    }
}

/// The collisions of one frame.
#[derive(Debug, Clone, Default)]
pub struct Contacts {
    /// The two balls of each, in order of time.
    pub pairs: Vec<[usize; 2]>,
    /// Those between balls that were already parting.
    pub parting: Vec<[usize; 2]>,
    /// The largest change in a pair's momentum, over the sum of the two momenta's sizes.
    pub momentum_error: f64,
}

impl Contacts {
    /// Replaces two balls by what `collide` makes of them, and measures the change.
    pub fn apply(
        &mut self,
        bodies: &mut [Body],
        [i, j]: [usize; 2],
        collide: fn([Body; 2]) -> [Body; 2],
    ) {
        let before @ [one, other] = [bodies[i], bodies[j]];
        let after = collide(before);
        [bodies[i], bodies[j]] = after;
        let momentum =
            |[a, b]: [Body; 2]| stepped(a.velocity.map(|speed| a.mass * speed), b.mass, b.velocity);
        let size = one.mass * length(one.velocity) + other.mass * length(other.velocity);
        self.momentum_error =
            self.momentum_error.max(length(between(momentum(before), momentum(after))) / size);
        if dot(between(one.position, other.position), between(one.velocity, other.velocity)) > 0.0 {
            self.parting.push([i, j]);
        }
        self.pairs.push([i, j]);
    }
}
