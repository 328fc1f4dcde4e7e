//! The search of a scene: the broad phase gives candidates, and the exact relation decides them.

use super::body::SceneShape;
use super::broad_phase::BroadPhase;
use super::collision::Collision;
use super::decide::decide;
use super::error::SceneError;
use super::measure::measure;
use super::options::SceneOptions;
use crate::shape::Ellipse;

/// The candidates that are decided before any of them is handed on.
const CANDIDATES_AT_ONCE: usize = 1 << 12;

/// Every colliding pair, ordered by its indices. Touching counts, and the answer is exact.
///
/// [`Scene`] also wraps a periodic box, and lists the pairs without holding them all.
pub fn overlaps<S: SceneShape<N>, const N: usize>(shapes: &[S]) -> Vec<Collision<N>> {
    Scene::unchecked(shapes, None, SceneOptions::default()).decided().flatten().collect()
}

/// Ellipses, or ellipsoids, that are ready to be searched for overlaps.
///
/// ```
/// use ellipse_lab_core::Ellipse;
/// use ellipse_lab_core::scene::{Scene, SceneOptions};
/// let ellipses = [Ellipse::new(0.5, 0.0, 1.0, 1.0)?, Ellipse::new(9.5, 0.0, 1.0, 1.0)?];
/// let scene = Scene::new(&ellipses, SceneOptions::default().periodic(10.0, 10.0))?;
/// let across_the_edge = scene.overlaps().next().unwrap()?;
/// assert_eq!(across_the_edge.image, [-1, 0]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Scene<'a, S = Ellipse, const N: usize = 2> {
    firsts: &'a [S],
    /// The same as `firsts`, unless there are two sets.
    seconds: &'a [S],
    options: SceneOptions,
    broad_phase: BroadPhase<'a, S, N>,
}

impl<'a, S: SceneShape<N>, const N: usize> Scene<'a, S, N> {
    /// Checks the options against the shapes, and builds the tree.
    pub fn new(shapes: &'a [S], options: SceneOptions) -> Result<Self, SceneError> {
        options.check(shapes, SceneError::Unwrappable)?;
        Ok(Self::unchecked(shapes, None, options))
    }

    /// The same, for the pairs of one of `firsts` and one of `seconds`, such as detections and
    /// labels. Pairs within either set are not looked at.
    ///
    /// ```
    /// use ellipse_lab_core::Ellipse;
    /// use ellipse_lab_core::scene::{Scene, SceneOptions};
    /// let detections = [Ellipse::new(9.0, 9.0, 1.0, 1.0)?, Ellipse::new(0.0, 0.0, 1.0, 1.0)?];
    /// let labels = [Ellipse::new(0.0, 0.0, 2.0, 2.0)?];
    /// let options = SceneOptions::default().with_gaps_and_areas();
    /// let found = Scene::between(&detections, &labels, options)?.overlaps().next().unwrap()?;
    /// assert_eq!((found.first, found.second, found.iou), (1, 0, Some(0.25)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn between(
        firsts: &'a [S],
        seconds: &'a [S],
        options: SceneOptions,
    ) -> Result<Self, SceneError> {
        options.check(firsts, SceneError::Unwrappable)?;
        options.check(seconds, SceneError::SecondUnwrappable)?;
        Ok(Self::unchecked(firsts, Some(seconds), options))
    }

    fn unchecked(firsts: &'a [S], seconds: Option<&'a [S]>, options: SceneOptions) -> Self {
        let broad_phase = BroadPhase::new(firsts, seconds, options.placement(), options.threads);
        Self { firsts, seconds: seconds.unwrap_or(firsts), options, broad_phase }
    }

    /// The pairs, ordered by their indices and then their image, in bounded memory.
    /// Only a gap or an area can fail.
    pub fn overlaps(&self) -> impl Iterator<Item = Result<Collision<N>, SceneError>> {
        self.overlaps_in_steps().flatten()
    }

    /// The same pairs, from a few thousand candidates at a time. A step may find none, so that the
    /// caller can stop a long search that finds nothing.
    pub fn overlaps_in_steps(&self) -> impl Iterator<Item = Vec<Result<Collision<N>, SceneError>>> {
        let sets = [self.firsts, self.seconds];
        self.decided().map(move |collisions| measure(collisions, sets, &self.options))
    }

    /// The pairs of each step, before they are measured. A batch has at least one step.
    fn decided(&self) -> impl Iterator<Item = Vec<Collision<N>>> {
        self.broad_phase.batches().flat_map(move |batch| {
            let count = batch.codes.len();
            (0..count.max(1)).step_by(CANDIDATES_AT_ONCE).map(move |start| {
                let codes = &batch.codes[start..count.min(start + CANDIDATES_AT_ONCE)];
                let candidates = codes.iter().map(|&code| batch.packing.unpack(code));
                decide(candidates, [self.firsts, self.seconds], &self.options)
            })
        })
    }
}
