//! Where, around one ellipse, a solver that can only miss stops seeing another.

use std::f64::consts::PI;

use ellipse_lab::family::{Draw, at_gap};
use ellipse_lab::solver::Solver;
use ellipse_lab::study::Rate;
use ellipse_lab::{Pair, collide};

/// Contact normals over half a turn. The other half is its mirror image through the first centre.
pub const RAYS: u32 = 1080;
const HALVINGS: usize = 30;

/// The region of second centres at which two ellipses collide, and the part of it in which the
/// solver says so. Both are sampled along rays from the first centre.
pub struct HitRegion {
    pub shapes: Pair,
    /// The second centre at contact, and the share of that distance which the solver sees.
    rays: Vec<([f64; 2], f64)>,
}

impl HitRegion {
    /// Bisects the solver's verdict along each ray. Both `shapes` are at the origin.
    /// `None` if a verdict is missing.
    pub fn of(solver: &dyn Solver, shapes: Pair) -> Option<Self> {
        let ray = |index: u32| {
            let angle = PI * f64::from(index) / f64::from(RAYS);
            let touching =
                at_gap(shapes.first, shapes.second, [libm::cos(angle), libm::sin(angle)], 0.0)?
                    .second;
            let contact = [touching.x(), touching.y()];
            let mut seen = 0.0;
            let mut unseen = 1.0;
            for _ in 0..HALVINGS {
                let share = (seen + unseen) / 2.0;
                let hit = solver
                    .verdict(&placed(&shapes, contact.map(|length| length * share))?)
                    .collide()?;
                if hit {
                    seen = share;
                } else {
                    unseen = share;
                }
            }
            Some((contact, unseen))
        };
        Some(Self { shapes, rays: (0..RAYS).map(ray).collect::<Option<_>>()? })
    }

    /// The missed share of the area in which the second centre collides, by summing thin triangles.
    pub fn missed_area(&self) -> f64 {
        let area = |corners: Vec<[f64; 2]>| -> f64 {
            corners
                .iter()
                .zip(corners.iter().cycle().skip(1))
                .map(|(p, q)| p[0] * q[1] - p[1] * q[0])
                .sum()
        };
        1.0 - area(self.outline(true)) / area(self.outline(false))
    }

    /// The depth of the deepest miss, as |gap|.
    pub fn worst_gap(&self) -> f64 {
        self.rays.iter().map(|&(_, share)| 1.0 - share).fold(0.0, f64::max)
    }

    /// The pair with the deepest miss, if there is a miss.
    pub fn worst_pair(&self) -> Option<Pair> {
        let &(contact, share) =
            self.rays.iter().min_by(|p, q| p.1.total_cmp(&q.1)).filter(|ray| ray.1 < 1.0)?;
        placed(&self.shapes, contact.map(|length| length * share))
    }

    /// The corners of the region in which the second centre collides,
    /// or in which the solver sees that.
    pub fn outline(&self, as_seen: bool) -> Vec<[f64; 2]> {
        let half = |side: f64| {
            self.rays.iter().map(move |&(at, share)| {
                at.map(|length| side * length * if as_seen { share } else { 1.0 })
            })
        };
        half(1.0).chain(half(-1.0)).collect()
    }
}

fn placed(shapes: &Pair, [x, y]: [f64; 2]) -> Option<Pair> {
    Some(Pair::new(shapes.first, shapes.second.with_centre(x, y).ok()?))
}

/// The solver's misses among those of `tries` uniform second centres that collide.
/// `None` if a verdict is missing.
pub fn sampled_misses(
    solver: &dyn Solver,
    shapes: &Pair,
    mut draw: Draw,
    tries: u64,
) -> Option<Rate> {
    let extents =
        [0, 1].map(|axis| shapes.first.half_extents()[axis] + shapes.second.half_extents()[axis]);
    let mut rate = Rate::default();
    for _ in 0..tries {
        let pair = placed(shapes, extents.map(|extent| draw.uniform(-extent, extent)))?;
        if collide(&pair.first, &pair.second) {
            rate += Rate::from(!solver.verdict(&pair).collide()?);
        }
    }
    Some(rate)
}
