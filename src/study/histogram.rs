//! Quantiles in bounded memory, which merge to the same bits in any order.

use serde::{Deserialize, Serialize};

/// A bin is an f64's exponent and the top 4 bits of its mantissa: at most 6.25% wide.
const DROPPED_BITS: u32 = 48;

/// A histogram of the sizes of numbers, with their exact maximum.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Histogram {
    /// The bits of each bin's upper edge, in order, and its count. A report merges these so often
    /// that a tree would be slow.
    #[serde(with = "as_map")]
    bins: Vec<(u16, u64)>,
    max_bits: u64,
}

mod as_map {
    use std::collections::BTreeMap;

    use serde::{Deserialize, Deserializer, Serializer};

    pub fn serialize<S: Serializer>(bins: &[(u16, u64)], serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(bins.iter().copied())
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(stored: D) -> Result<Vec<(u16, u64)>, D::Error> {
        Ok(BTreeMap::deserialize(stored)?.into_iter().collect())
    }
}

impl Histogram {
    /// Adds |`value`|. NaN counts as infinite.
    pub fn add(&mut self, value: f64) {
        let bits = value.abs().min(f64::INFINITY).to_bits();
        let bin = bits.div_ceil(1 << DROPPED_BITS) as u16;
        let place = self.bins.partition_point(|&(known, _)| known < bin);
        self.add_at(place, (bin, 1));
        self.max_bits = self.max_bits.max(bits);
    }

    pub(super) fn merge(&mut self, other: &Self) {
        let mut place = 0;
        for &(bin, count) in &other.bins {
            place += self.bins[place..].iter().take_while(|&&(known, _)| known < bin).count();
            self.add_at(place, (bin, count));
        }
        self.max_bits = self.max_bits.max(other.max_bits);
    }

    /// Adds to the bin that is at `place`, or that belongs there.
    #[inline]
    fn add_at(&mut self, place: usize, (bin, count): (u16, u64)) {
        match self.bins.get_mut(place) {
            Some((known, total)) if *known == bin => *total += count,
            _ => self.bins.insert(place, (bin, count)),
        }
    }

    /// How many values there are.
    pub fn count(&self) -> u64 {
        self.bins.iter().map(|(_, count)| count).sum()
    }

    /// How many values are above 2 to the power `exponent`. That is the edge of a bin, so the count
    /// is exact.
    pub fn count_above_power_of_two(&self, exponent: i32) -> u64 {
        let edge = (libm::scalbn(1.0, exponent).to_bits() >> DROPPED_BITS) as u16;
        self.bins.iter().filter(|&&(bin, _)| bin > edge).map(|(_, count)| count).sum()
    }

    /// The largest value, exactly.
    pub fn max(&self) -> Option<f64> {
        (!self.bins.is_empty()).then(|| f64::from_bits(self.max_bits))
    }

    /// The value that this `share` of all are at or under, rounded up by at most 6.25%.
    pub fn quantile(&self, share: f64) -> Option<f64> {
        let rank = (share * self.count() as f64).ceil().max(1.0) as u64;
        let mut seen = 0;
        let &(bin, _) = self.bins.iter().find(|(_, count)| {
            seen += count;
            seen >= rank
        })?;
        Some(f64::from_bits((u64::from(bin) << DROPPED_BITS).min(self.max_bits)))
    }
}
