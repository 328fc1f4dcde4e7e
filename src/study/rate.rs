//! A count out of a total, and how far it can be trusted.

use std::iter::Sum;
use std::ops::AddAssign;

use serde::{Deserialize, Serialize};

/// The normal quantile for a two-sided 95% interval.
const Z: f64 = 1.959_963_984_540_054;

/// `count` out of `out_of`.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rate {
    /// How often it happened.
    pub count: u64,
    /// How often it could have.
    pub out_of: u64,
}

/// One case, in which it happened or did not.
impl From<bool> for Rate {
    fn from(happened: bool) -> Self {
        Self { count: happened.into(), out_of: 1 }
    }
}

/// Pools another rate's cases with these.
impl AddAssign for Rate {
    fn add_assign(&mut self, other: Self) {
        self.count += other.count;
        self.out_of += other.out_of;
    }
}

impl Sum for Rate {
    fn sum<I: Iterator<Item = Self>>(rates: I) -> Self {
        let mut pooled = Self::default();
        rates.for_each(|rate| pooled += rate);
        pooled
    }
}

impl Rate {
    /// The share, or `None` out of nothing.
    pub fn share(self) -> Option<f64> {
        (self.out_of > 0).then(|| self.count as f64 / self.out_of as f64)
    }

    /// The exact two-sided sign test: how often tosses of a fair coin would split this unevenly.
    ///
    /// To compare two solvers on the same cases, count those on which only the first is right, out
    /// of those on which only one is (McNemar's test).
    ///
    /// ```
    /// use ellipse_lab::study::Rate;
    /// assert!((Rate { count: 1, out_of: 10 }.sign_test() - 22.0 / 1024.0).abs() < 1e-12);
    /// assert_eq!(Rate { count: 5, out_of: 10 }.sign_test(), 1.0);
    /// assert_eq!(Rate::default().sign_test(), 1.0);
    /// ```
    pub fn sign_test(self) -> f64 {
        let fewer = self.count.min(self.out_of.saturating_sub(self.count));
        let tosses = self.out_of as f64;
        let chance = |heads: u64| {
            let heads = heads as f64;
            let ways = libm::lgamma(tosses + 1.0)
                - libm::lgamma(heads + 1.0)
                - libm::lgamma(tosses - heads + 1.0);
            libm::exp(ways - tosses * std::f64::consts::LN_2)
        };
        // The terms fall faster than a normal curve's, so the sum ends soon.
        let tail: f64 = (0..=fewer).rev().map(chance).take_while(|&term| term > 0.0).sum();
        (2.0 * tail).min(1.0)
    }

    /// Wilson's 95% score interval, which stays meaningful at a count of 0.
    pub fn interval(self) -> Option<[f64; 2]> {
        let share = self.share()?;
        let n = self.out_of as f64;
        let centre = share + Z * Z / (2.0 * n);
        let spread = Z * (share * (1.0 - share) / n + Z * Z / (4.0 * n * n)).sqrt();
        let [low, high] = [centre - spread, centre + spread].map(|end| end / (1.0 + Z * Z / n));
        Some([
            if self.count == 0 { 0.0 } else { low },
            if self.count == self.out_of { 1.0 } else { high },
        ])
    }
}

/// A count with its thousands set apart: `12,345`.
pub fn count(value: u64) -> String {
    let digits = value.to_string();
    let groups: Vec<_> = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();
    groups.join(",")
}
