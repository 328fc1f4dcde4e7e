//! Where, around one ellipse, a solver that can only miss stops seeing another.

use std::f64::consts::PI;

use ellipse_lab::family::{Draw, at_gap};
use ellipse_lab::report::{Svg, words};
use ellipse_lab::solver::Solver;
use ellipse_lab::study::Rate;
use ellipse_lab::{Ellipse, Pair, collide};

/// Contact normals over half a turn. The other half is its mirror image through the first centre.
const RAYS: u32 = 1080;
const HALVINGS: usize = 30;

/// Along each ray from the first centre:
/// where the ellipses touch, and where the solver starts to say so.
pub struct Reach {
    shapes: Pair,
    /// The second centre at contact, and the share of that distance which the solver sees.
    rays: Vec<([f64; 2], f64)>,
}

impl Reach {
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
                *(if hit { &mut seen } else { &mut unseen }) = share;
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

    fn outline(&self, as_seen: bool) -> Vec<[f64; 2]> {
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

/// Draws the missed centres around each captioned pair, whose major semi-axes are at most 1.
pub fn draw_regions(title: &str, explanation: &str, regions: &[(String, Reach)]) -> String {
    const PANEL: f64 = 264.0;
    const UNIT: f64 = 55.0;
    let width = PANEL * regions.len() as f64 + 24.0;
    let mut svg = Svg::new(width, PANEL + 120.0);
    svg.text([16.0, 26.0], 18.0, title);
    svg.paragraph([16.0, 48.0], 13.0, width, explanation);
    for ((caption, reach), panel) in regions.iter().zip(0..) {
        let left = 12.0 + PANEL * f64::from(panel);
        let pixel = |[x, y]: [f64; 2]| [left + PANEL / 2.0 + UNIT * x, 208.0 - UNIT * y];
        for (as_seen, fill) in [(false, "#cc6677"), (true, "#e4edf4")] {
            let mut corners = reach.outline(as_seen);
            corners.dedup_by(|next, kept| {
                UNIT * libm::hypot(next[0] - kept[0], next[1] - kept[1]) < 1.5
            });
            let corners: Vec<String> =
                corners.into_iter().map(pixel).map(|[x, y]| format!("{x:.1},{y:.1}")).collect();
            svg.markup(&format!(r#"<polygon points="{}" fill="{fill}"/>"#, corners.join(" ")));
        }
        let mut outline = |ellipse: Ellipse, dashes: &str| {
            let centre @ [x, y] = pixel([ellipse.x(), ellipse.y()]);
            let paint = format!(r#"fill="none" stroke="black" stroke-dasharray="{dashes}""#);
            svg.markup(&format!(r#"<circle cx="{x:.1}" cy="{y:.1}" r="2"/>"#));
            svg.ellipse(
                centre,
                [UNIT * ellipse.a(), UNIT * ellipse.b()],
                ellipse.unit_direction(),
                &paint,
            );
        };
        outline(reach.shapes.first, "none");
        reach.worst_pair().into_iter().for_each(|pair| outline(pair.second, "4 2"));
        svg.text([left + 24.0, PANEL + 90.0], 14.0, caption);
        let area = words::percent(reach.missed_area());
        let gap = words::number(reach.worst_gap());
        svg.text([left + 24.0, PANEL + 108.0], 13.0, &format!("{area} missed, worst gap {gap}"));
    }
    svg.finish()
}
