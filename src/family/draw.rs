//! Random numbers that are the same on every machine.

use std::hash::Hasher;

use fnv::FnvHasher;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use crate::shape::Ellipse;

/// The random stream of one case.
pub struct Draw {
    stream: ChaCha8Rng,
    index: u64,
    /// The greatest angle of a rotation in space that the case may have.
    pub(super) max_angle: Option<f64>,
}

impl Draw {
    /// The stream for case `index` of the generator `name`.
    pub fn new(seed: u64, name: &str, version: u32, index: u64) -> Self {
        // FNV-1a, because std's hashers may change between releases.
        let mut hasher = FnvHasher::default();
        hasher.write(name.as_bytes());
        let words = [seed, hasher.finish(), version.into(), index].map(u64::to_le_bytes);
        let stream = ChaCha8Rng::from_seed(std::array::from_fn(|i| words[i / 8][i % 8]));
        Self { stream, index, max_angle: None }
    }

    /// The case's index.
    pub fn index(&self) -> u64 {
        self.index
    }

    /// Whether this case is in the rotated half of its family.
    pub fn is_rotated(&self) -> bool {
        self.index % 2 == 1
    }

    /// 64 random bits.
    pub fn bits(&mut self) -> u64 {
        self.stream.next_u64()
    }

    /// Any finite f64, every bit pattern as likely as the next.
    pub fn raw(&mut self) -> f64 {
        let bits = self.bits();
        Some(f64::from_bits(bits))
            .filter(|value| value.is_finite())
            .unwrap_or(f64::from_bits(bits ^ 1 << 62))
    }

    /// Uniform in [`low`, `high`).
    pub fn uniform(&mut self, low: f64, high: f64) -> f64 {
        low + (high - low) * ((self.bits() >> 11) as f64 / (1u64 << 53) as f64)
    }

    /// Uniform in the logarithm, between two positive bounds.
    pub fn log_uniform(&mut self, low: f64, high: f64) -> f64 {
        libm::exp(self.uniform(libm::log(low), libm::log(high))).max(low).min(high)
    }

    /// An integer from `low` to `high`, both included.
    pub fn integer(&mut self, low: i32, high: i32) -> i32 {
        let span = (i64::from(high) - i64::from(low) + 1).max(1) as u64;
        (i64::from(low) + (self.bits() % span) as i64) as i32
    }

    /// A multiple of one half from `low` to `high`, both included.
    pub fn half_integer(&mut self, low: i32, high: i32) -> f64 {
        f64::from(self.integer(low.saturating_mul(2), high.saturating_mul(2))) / 2.0
    }

    /// True once in `times`.
    pub fn one_in(&mut self, times: i32) -> bool {
        self.integer(1, times) == 1
    }

    /// 1 or -1.
    pub fn sign(&mut self) -> f64 {
        self.pick([1.0, -1.0])
    }

    /// One of `choices`.
    pub fn pick<T: Copy, const N: usize>(&mut self, choices: [T; N]) -> T {
        const { assert!(N > 0) };
        choices[(self.bits() % N as u64) as usize]
    }

    /// Of either sign, with a size that is log-uniform between the bounds.
    pub fn signed_log_uniform(&mut self, low: f64, high: f64) -> f64 {
        self.sign() * self.log_uniform(low, high)
    }

    /// The cosine and sine of a uniform angle.
    pub fn unit_vector(&mut self) -> [f64; 2] {
        let angle = self.uniform(-std::f64::consts::PI, std::f64::consts::PI);
        [libm::cos(angle), libm::sin(angle)]
    }

    /// (1, 0) in the aligned half of a family, and any direction in the rotated half.
    pub fn direction(&mut self) -> [f64; 2] {
        if self.is_rotated() { self.unit_vector() } else { [1.0, 0.0] }
    }

    /// A unit vector of space, with every direction as likely as the next.
    pub fn unit_vector_in_space(&mut self) -> [f64; 3] {
        let height = self.uniform(-1.0, 1.0);
        let [x, y] = self.unit_vector().map(|part| part * (1.0 - height * height).sqrt());
        [x, y, height]
    }

    /// (1, 0, 0, 0) in the aligned half of a family. In the rotated half it is a unit quaternion,
    /// with every rotation as likely as the next (Shoemake, "Uniform random rotations", 1992).
    pub fn quaternion(&mut self) -> [f64; 4] {
        if !self.is_rotated() {
            return [1.0, 0.0, 0.0, 0.0];
        }
        let share = self.uniform(0.0, 1.0);
        let [[w, x], [y, z]] =
            [share, 1.0 - share].map(|square| self.unit_vector().map(|part| part * square.sqrt()));
        [w, x, y, z]
    }

    /// Moves up to three of the `numbers` by a few ulps.
    pub(crate) fn nudge(&mut self, numbers: &mut [f64]) {
        for _ in 0..self.integer(1, 3) {
            let number = &mut numbers[self.integer(0, numbers.len() as i32 - 1) as usize];
            let ulps = self.pick([-3, -2, -1, 1, 2, 3]);
            *number = f64::from_bits(number.to_bits().wrapping_add_signed(ulps));
        }
    }

    /// An ellipse at the origin with this major semi-axis and aspect.
    /// Either axis may be the major one.
    pub fn ellipse(&mut self, major: f64, aspect: f64) -> Option<Ellipse> {
        let [a, b] = self.pick([[major, major / aspect], [major / aspect, major]]);
        let [ux, uy] = self.direction();
        Ellipse::from_numbers([0.0, 0.0, a, b, ux, uy]).ok()
    }

    /// An ellipse at the origin with a major semi-axis from 0.3 to 3,
    /// and an aspect between the bounds.
    pub(crate) fn ellipse_of_aspect(&mut self, low: f64, high: f64) -> Option<Ellipse> {
        let major = self.log_uniform(0.3, 3.0);
        let aspect = self.log_uniform(low, high);
        self.ellipse(major, aspect)
    }

    /// An ellipse at the origin of about unit size, with an aspect up to 5.
    pub fn plain_ellipse(&mut self) -> Option<Ellipse> {
        self.ellipse_of_aspect(1.0, 5.0)
    }

    /// A gap of either sign, log-uniform from 1e-17 to 1e-1.
    pub fn tiny_gap(&mut self) -> f64 {
        self.signed_log_uniform(1e-17, 1e-1)
    }

    /// A normal of `ellipse` at a uniform eccentric angle. On a needle it mostly points out of a
    /// flank, where a uniform normal would nearly always find a tip.
    pub(crate) fn flank_normal(&mut self, ellipse: &Ellipse) -> [f64; 2] {
        let [cos, sin] = self.unit_vector();
        let [ux, uy] = ellipse.unit_direction();
        let along = cos * ellipse.b() / ellipse.major();
        let across = sin * ellipse.a() / ellipse.major();
        [along * ux - across * uy, along * uy + across * ux]
    }
}
