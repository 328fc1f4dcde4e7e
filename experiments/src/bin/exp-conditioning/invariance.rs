//! Moving, scaling and swapping a pair:
//! by degrees, and in ways that leave the truth exactly as it was.

use ellipse_lab::Pair;
use ellipse_lab::family::{Family, at_gap};
use ellipse_lab::query::Verdict;
use ellipse_lab::solver::Solver;
use ellipse_lab::study::Rate;

/// The range of the ellipses' major semi-axes, before any scaling.
pub const SIZES: [f64; 2] = [0.5, 2.0];
/// No ellipse is longer than this many times its width.
pub const GREATEST_ASPECT: f64 = 5.0;
/// Half of the pairs have a gap that is uniform up to this size, of either sign.
pub const ORDINARY_GAP: f64 = 0.9;
/// The other half have a gap of either sign whose size is log-uniform in this range.
pub const TINY_GAPS: [f64; 2] = [1e-17, 1e-1];
/// The pairs that are moved to the origin start 10 to this power away from it.
pub const MOVED_FROM: i32 = 6;

/// What is taken to an extreme.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Sweep {
    /// The distance from the origin.
    Offset,
    /// The unit of length.
    Scale,
    /// How many times larger one ellipse is than the other.
    Ratio,
}

impl Sweep {
    /// Every sweep.
    pub const ALL: [Self; 3] = [Self::Offset, Self::Scale, Self::Ratio];

    /// What it varies, as the page calls it.
    pub fn label(self) -> &'static str {
        match self {
            Self::Offset => "distance from the origin",
            Self::Scale => "scale factor",
            Self::Ratio => "size ratio",
        }
    }

    /// Its name in the CSV table.
    pub fn name(self) -> &'static str {
        match self {
            Self::Offset => "offset",
            Self::Scale => "scale",
            Self::Ratio => "size ratio",
        }
    }

    /// The powers of ten that it runs through.
    pub fn exponents(self) -> &'static [i32] {
        match self {
            Self::Offset | Self::Ratio => &[0, 2, 4, 6, 8, 10, 12, 14],
            Self::Scale => {
                &[-300, -200, -150, -100, -50, -25, -12, -6, 0, 6, 12, 25, 50, 100, 150, 200, 300]
            }
        }
    }

    /// Pairs at 10^`exponent`. Every setting draws the same shapes, normals and gaps.
    pub fn family(self, exponent: i32) -> Family {
        let amount =
            |sweep, otherwise| if self == sweep { libm::exp10(exponent.into()) } else { otherwise };
        let offset = amount(Self::Offset, 0.0);
        let scale = amount(Self::Scale, 1.0);
        let ratio = amount(Self::Ratio, 1.0);
        Family::new("conditioning", 1, "half ordinary and half near-tangent", move |draw| {
            let shapes = [scale, scale / ratio].map(|size| {
                let major = size * draw.log_uniform(SIZES[0], SIZES[1]);
                let aspect = draw.log_uniform(1.0, GREATEST_ASPECT);
                draw.ellipse(major, aspect)
            });
            let [x, y] = draw.unit_vector().map(|component| offset * component);
            let gap = if draw.one_in(2) {
                draw.uniform(-ORDINARY_GAP, ORDINARY_GAP)
            } else {
                draw.signed_log_uniform(TINY_GAPS[0], TINY_GAPS[1])
            };
            let pair =
                at_gap(shapes[0]?.with_centre(x, y).ok()?, shapes[1]?, draw.unit_vector(), gap)?;
            Some(if draw.one_in(2) { pair.swapped() } else { pair })
        })
    }
}

type Change = dyn Fn(&Pair) -> Option<Pair> + Sync;

/// A change to a pair that involves no rounding.
pub struct Rewriting {
    /// Its name in the CSV table.
    pub name: String,
    /// Its name in the figure, where a column is narrow.
    pub label: String,
    /// The pairs that it is made to.
    pub family: Family,
    /// The change.
    pub apply: Box<Change>,
}

impl Rewriting {
    /// A move, three scalings and a swap.
    pub fn all() -> [Self; 5] {
        let moved = Self {
            name: format!("moved from 1e{MOVED_FROM} to the origin"),
            label: "move".to_owned(),
            family: Sweep::Offset.family(MOVED_FROM),
            apply: Box::new(moved_home),
        };
        let scaled = |power: i32| Self {
            name: format!("scaled by 2^{power}"),
            label: format!("scale by 2^{power}"),
            family: Sweep::Scale.family(0),
            apply: Box::new(move |pair| pair.scaled(power).ok()),
        };
        let swapped = Self {
            name: "swapped".to_owned(),
            label: "swap".to_owned(),
            family: Sweep::Scale.family(0),
            apply: Box::new(|pair| Some(pair.swapped())),
        };
        [moved, scaled(-20), scaled(20), scaled(600), swapped]
    }

    /// How often the solver's verdict changes, to the other one or to or from a failure,
    /// on the pairs it covers.
    pub fn changes(&self, solver: &dyn Solver, seed: u64, pairs: u64) -> Rate {
        let verdicts =
            self.family.cases(seed, pairs).filter_map(|pair| Some([pair, (self.apply)(&pair)?]));
        let covered = verdicts.map(|both| both.map(|pair| solver.verdict(&pair)));
        covered
            .filter(|[before, _]| *before != Verdict::Unsupported)
            .map(|[before, after]| Rate::from(before != after))
            .sum()
    }
}

/// The pair with its first centre at the origin.
/// `None` unless Sterbenz's lemma makes the subtractions exact.
fn moved_home(Pair { first, second }: &Pair) -> Option<Pair> {
    let exactly = |to: f64, from: f64| (to / from > 0.5 && to / from < 2.0).then_some(to - from);
    let moved = second
        .with_centre(exactly(second.x(), first.x())?, exactly(second.y(), first.y())?)
        .ok()?;
    Some(Pair::new(first.with_centre(0.0, 0.0).ok()?, moved))
}
