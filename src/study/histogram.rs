//! Quantiles in bounded memory, which merge to the same bits in any order.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// A bin is an f64's exponent and the top 4 bits of its mantissa: at most 6.25% wide.
const DROPPED_BITS: u32 = 48;

/// A histogram of the sizes of numbers, with their exact maximum.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Histogram {
    /// By the bits of the bin's upper edge.
    bins: BTreeMap<u16, u64>,
    max_bits: u64,
}

impl Histogram {
    /// Adds |`value`|. NaN counts as infinite.
    pub fn add(&mut self, value: f64) {
        let bits = value.abs().min(f64::INFINITY).to_bits();
        *self.bins.entry(bits.div_ceil(1 << DROPPED_BITS) as u16).or_default() += 1;
        self.max_bits = self.max_bits.max(bits);
    }

    pub(super) fn merge(&mut self, other: &Self) {
        other.bins.iter().for_each(|(&bin, count)| *self.bins.entry(bin).or_default() += count);
        self.max_bits = self.max_bits.max(other.max_bits);
    }

    /// How many values there are.
    pub fn count(&self) -> u64 {
        self.bins.values().sum()
    }

    /// How many values are above 2 to the power `exponent`. That is the edge of a bin, so the count
    /// is exact.
    pub fn count_above_power_of_two(&self, exponent: i32) -> u64 {
        let edge = (libm::scalbn(1.0, exponent).to_bits() >> DROPPED_BITS) as u16;
        self.bins.range(edge + 1..).map(|(_, count)| count).sum()
    }

    /// The largest value, exactly.
    pub fn max(&self) -> Option<f64> {
        (!self.bins.is_empty()).then(|| f64::from_bits(self.max_bits))
    }

    /// The value that this `share` of all are at or under, rounded up by at most 6.25%.
    pub fn quantile(&self, share: f64) -> Option<f64> {
        let rank = (share * self.count() as f64).ceil().max(1.0) as u64;
        let mut seen = 0;
        let (&bin, _) = self.bins.iter().find(|(_, count)| {
            seen += **count;
            seen >= rank
        })?;
        Some(f64::from_bits((u64::from(bin) << DROPPED_BITS).min(self.max_bits)))
    }
}
