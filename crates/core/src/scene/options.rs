//! What is asked of a scene.

use std::ops::RangeInclusive;

use super::broad_phase::Placement;
use super::threads::Threads;

/// What is asked of a [`Scene`](super::Scene). The default is its colliding pairs, with no box.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct SceneOptions {
    pub(super) period: Option<[f64; 3]>,
    pub(super) wanted: Wanted,
    pub(super) gaps: bool,
    pub(super) areas: bool,
    pub(super) threads: Threads,
}

/// Which pairs are listed.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(super) enum Wanted {
    #[default]
    Colliding,
    /// Those whose |gap| is up to this.
    Within(f64),
    /// Those whose signed distance is up to this, which is not 0.
    Margin(f64),
}

impl SceneOptions {
    /// The finite sides that a periodic box may have. Beyond them its multiples could overflow or
    /// underflow.
    pub const BOX_SIDES: RangeInclusive<f64> = 1e-290..=1e290;

    /// Wraps a box of this size. Each image that collides is a pair of its own.
    ///
    /// A side of `f64::INFINITY` leaves that axis open, so that only the other one wraps.
    pub fn periodic(self, width: f64, height: f64) -> Self {
        self.periodic_in_space(width, height, f64::INFINITY)
    }

    /// The same for ellipsoids, with the box's sides along x, y and z.
    ///
    /// ```
    /// use ellipse_lab_core::Ellipsoid;
    /// use ellipse_lab_core::scene::{Scene, SceneOptions};
    /// let ball = |z| Ellipsoid::sphere([0.0, 0.0, z], 1.0);
    /// let balls = [ball(0.5)?, ball(9.5)?];
    /// let scene = Scene::new(&balls, SceneOptions::default().periodic_in_space(5.0, 5.0, 10.0))?;
    /// assert_eq!(scene.overlaps().next().unwrap()?.image, [0, 0, -1]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn periodic_in_space(self, width: f64, height: f64, depth: f64) -> Self {
        Self { period: Some([width, height, depth]), ..self }
    }

    /// Adds each pair's [`gap`](crate::gap).
    pub fn with_gaps(self) -> Self {
        Self { gaps: true, ..self }
    }

    /// Adds each pair's [shared area](crate::overlap_area) and [IoU](crate::iou). Only ellipses
    /// have those.
    pub fn with_areas(self) -> Self {
        Self { areas: true, ..self }
    }

    /// Adds each pair's gap, [shared area](crate::overlap_area) and [IoU](crate::iou).
    pub fn with_gaps_and_areas(self) -> Self {
        Self { gaps: true, areas: true, ..self }
    }

    /// Lists the pairs with |gap| up to `gap` instead, colliding or not, with their gaps.
    /// None of them is left out, so a pair that is beyond `gap` may be listed too if it is
    /// [too near to tell](super::is_too_near_to_compare). It replaces a [`margin`](Self::margin).
    pub fn within(self, gap: f64) -> Self {
        Self { wanted: Wanted::Within(gap), gaps: true, ..self }
    }

    /// Also lists the pairs that are apart by at most `distance`, as a neighbour list needs.
    ///
    /// None of them is left out. A distance is not exact, so a pair that is farther by under
    /// 4e-13 (a + `distance`) may be listed too, where a is its largest semi-axis. For
    /// ellipsoids that is 4e-12 (a + `distance`). Such a pair
    /// [is marked](super::Collision::is_at_margin). A margin of 0 lists exactly the colliding pairs.
    /// It replaces [`within`](Self::within).
    ///
    /// ```
    /// use ellipse_lab_core::scene::{Scene, SceneOptions};
    /// use ellipse_lab_core::{Ellipse, Relation};
    /// let circle = |x| Ellipse::new(x, 0.0, 1.0, 1.0);
    /// let row = [circle(0.0)?, circle(2.25)?, circle(5.0)?];
    /// let scene = Scene::new(&row, SceneOptions::default().margin(0.5))?;
    /// let near: Vec<_> = scene.overlaps().collect::<Result<_, _>>()?;
    /// assert_eq!((near.len(), near[0].second, near[0].relation), (1, 1, Relation::Separate));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn margin(self, distance: f64) -> Self {
        let wanted = if distance == 0.0 { Wanted::Colliding } else { Wanted::Margin(distance) };
        Self { wanted, ..self }
    }

    /// Keeps the search on the calling thread. Waking other threads takes longer than searching a
    /// few hundred ellipses does.
    pub fn on_calling_thread(self) -> Self {
        Self { threads: Threads::Calling, ..self }
    }

    /// The vector by which one step along each axis moves an image: the box's width and height,
    /// with 0 for an axis that does not wrap.
    pub fn period(&self) -> [f64; 2] {
        self.period_in()
    }

    /// The same along each of the first `N` axes.
    pub fn period_in<const N: usize>(&self) -> [f64; N] {
        let side =
            |axis: usize| self.period?.get(axis).copied().filter(|&side| side != f64::INFINITY);
        std::array::from_fn(|axis| side(axis).unwrap_or(0.0))
    }

    /// How the shapes must grow for every pair that is wanted to collide.
    pub(crate) fn placement<const N: usize>(&self) -> Placement<N> {
        let (growth, padding) = match self.wanted {
            Wanted::Colliding => (1.0, 0.0),
            Wanted::Within(gap) => (1.0 + gap, 0.0),
            Wanted::Margin(distance) => (1.0, (0.5 * distance).next_up()),
        };
        let wants_only_collisions = self.wanted == Wanted::Colliding;
        Placement { period: self.period_in(), growth, padding, wants_only_collisions }
    }
}
