//! The check that a packing has no deep overlap.

use crate::scene::Collision;

/// Counts the pairs that overlap by more than a packing allows.
pub struct OverlapCheck<const N: usize> {
    allowed_gap: f64,
    pub count: u64,
    /// The first of the deepest among them, after the number of its scene.
    pub worst: Option<(usize, Collision<N>)>,
}

impl<const N: usize> OverlapCheck<N> {
    /// A check that allows gaps down to minus `allowed_gap`. Touching is always allowed.
    pub fn new(allowed_gap: f64) -> Self {
        Self { allowed_gap, count: 0, worst: None }
    }

    pub fn add(&mut self, scene: usize, collision: &Collision<N>) {
        if collision.gap.is_some_and(|gap| gap < -self.allowed_gap) {
            self.count += 1;
            if self.worst.is_none_or(|(_, worst)| collision.gap < worst.gap) {
                self.worst = Some((scene, *collision));
            }
        }
    }
}
