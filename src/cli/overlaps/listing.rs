//! A scene's pairs, with the reference's gap or distance wherever its last digits decide.

use rayon::prelude::*;

use crate::cli::console::Done;
use crate::cli::shape::{One, Shapes};
use crate::format::commands::SceneRows;
use crate::query::{Ellipsoids, Pairs, ShapeQuery};
use crate::reference::{Analysis, EllipsoidAnalysis, ReferenceError};
use crate::report::scene::Outlined;
use crate::scene::{Collision, Scene, SceneShape, is_too_near_to_compare};
use crate::shape::{EllipsoidPair, Pair, ShapePair};

/// The rows of one scene of the shapes that `Q` asks about.
pub type Rows<'a, Q> = SceneRows<'a, One<Q>>;
type Exact = Result<f64, ReferenceError>;

/// Shapes in `N` dimensions that make a scene. The second of a pair is moved by `steps` periods.
pub trait InScene<const N: usize>:
    Shapes + ShapeQuery<Shapes: ShapePair<Shape: SceneShape<N> + Outlined>>
{
    fn distance(pair: &Self::Input, steps: [i64; N], period: [f64; N]) -> Exact;
    fn gap(pair: &Self::Input, steps: [i64; N], period: [f64; N]) -> Exact;
}

impl InScene<2> for Pairs {
    fn distance(pair: &Pair, steps: [i64; 2], period: [f64; 2]) -> Exact {
        Ok(Analysis::of_image(pair, steps, period)?.depth()?.distance)
    }

    fn gap(pair: &Pair, steps: [i64; 2], period: [f64; 2]) -> Exact {
        Analysis::of_image(pair, steps, period)?.gap()
    }
}

impl InScene<3> for Ellipsoids {
    fn distance(pair: &EllipsoidPair, steps: [i64; 3], period: [f64; 3]) -> Exact {
        Ok(EllipsoidAnalysis::of_image(pair, steps, period)?.depth()?.distance)
    }

    fn gap(pair: &EllipsoidPair, steps: [i64; 3], period: [f64; 3]) -> Exact {
        EllipsoidAnalysis::of_image(pair, steps, period)?.gap()
    }
}

/// What the flags ask of the pairs of every scene.
#[derive(Clone, Copy)]
pub struct Listing<const N: usize> {
    /// The length of a step along each axis, which is 0 if it does not wrap.
    pub period: [f64; N],
    /// The G of `--within`.
    pub within: Option<f64>,
    /// The D of `--margin`.
    pub margin: Option<f64>,
    /// The G of `--allow-gap`.
    pub allowed_gap: Option<f64>,
}

impl<const N: usize> Listing<N> {
    /// The pairs of `scene`, which is made of `rows`.
    pub fn pairs<Q: InScene<N>>(
        self,
        scene: &Scene<One<Q>, N>,
        rows: &Rows<Q>,
    ) -> impl Iterator<Item = Done<Collision<N>>> {
        let has_limit = self.within.or(self.allowed_gap).or(self.margin).is_some();
        scene.overlaps_in_steps().flat_map(move |step| -> Vec<Done<Collision<N>>> {
            let found = step.into_iter().map(|found| Ok(found?));
            if !has_limit {
                return found.collect();
            }
            let settled =
                |found: Done<Collision<N>>| found.and_then(|it| self.settle::<Q>(it, rows));
            Vec::from_iter(found).into_par_iter().filter_map(|it| settled(it).transpose()).collect()
        })
    }

    /// Gives a pair the reference's gap if its own is too near the limit, and drops it if the
    /// reference shows it to be beyond `--within` or `--margin`.
    fn settle<Q: InScene<N>>(
        self,
        mut collision: Collision<N>,
        rows: &Rows<Q>,
    ) -> Done<Option<Collision<N>>> {
        let (pair, steps) = (given_pair::<Q, N>(&collision, rows), collision.image);
        if collision.is_at_margin && Some(Q::distance(&pair, steps, self.period)?) > self.margin {
            return Ok(None);
        }
        let gap_and_limit = collision.gap.zip(self.within.or(self.allowed_gap));
        if !gap_and_limit.is_some_and(|(gap, limit)| is_too_near_to_compare(gap, limit)) {
            return Ok(Some(collision));
        }
        let gap = Q::gap(&pair, steps, self.period)?;
        collision.gap = Some(gap);
        Ok(self.within.is_none_or(|within| gap.abs() <= within).then_some(collision))
    }

    /// The two shapes of a collision. The centre of a periodic image is rounded to f64.
    pub fn rounded_pair<Q: InScene<N>>(self, collision: &Collision<N>, rows: &Rows<Q>) -> Q::Input {
        let pair = given_pair::<Q, N>(collision, rows);
        let [first, mut second] = pair.both();
        for (axis, coordinate) in second.as_mut().iter_mut().enumerate().take(N) {
            *coordinate = libm::fma(collision.image[axis] as f64, self.period[axis], *coordinate);
        }
        pair.with_both([first, second]).unwrap_or(pair)
    }
}

fn given_pair<Q: InScene<N>, const N: usize>(collision: &Collision<N>, rows: &Rows<Q>) -> Q::Input {
    let [first, second] = rows.sides();
    Q::Shapes::of([first.shapes[collision.first], second.shapes[collision.second]])
}
