//! A drawing of the centres that are missed.

use ellipse_lab::Ellipse;
use ellipse_lab::report::{Figure, Svg, words};

use crate::hit_region::HitRegion;

/// The size of a drawing, in pixels. Two fit side by side on a phone.
const SIZE: [f64; 2] = [Figure::PANEL_WIDTH / 2.0 - 4.0, 156.0];

/// A panel for each titled region, all at one scale.
pub fn draw_regions(regions: &[(String, HitRegion)]) -> Figure {
    let fits = regions.iter().flat_map(|(_, region)| {
        bounds(region).into_iter().zip(SIZE).map(|([low, high], room)| (room - 8.0) / (high - low))
    });
    let scale = fits.fold(f64::INFINITY, f64::min);
    let panels = regions.iter().map(|(title, region)| {
        let caption = format!("Misses {} of the collisions", words::percent(region.missed_area()));
        draw(region, scale).titled(title).captioned(&caption)
    });
    Figure::new(
        "Where radius-sum misses a collision",
        "Two equal ellipses collide when the dashed one's centre is in the shaded area. The \
         shortcut finds the collisions in the blue part, and misses those in the red part. The \
         dashed ellipse is drawn at the deepest miss. Each title gives the ellipses' aspect \
         (length divided by width) and the angle between them.",
        panels,
    )
}

/// The least and the greatest x of what is drawn, and then the same of y.
fn bounds(region: &HitRegion) -> [[f64; 2]; 2] {
    let mut points = region.outline(false);
    if let Some(pair) = region.worst_pair() {
        let [across, up] = pair.second.half_extents();
        let [x, y] = [pair.second.x(), pair.second.y()];
        points.extend([[x - across, y - up], [x + across, y + up]]);
    }
    [0, 1].map(|axis| {
        let values = points.iter().map(|point| point[axis]);
        [values.clone().fold(0.0, f64::min), values.fold(0.0, f64::max)]
    })
}

/// `region` in the middle of a drawing, at `scale` pixels to the unit.
fn draw(region: &HitRegion, scale: f64) -> Svg {
    let middle = bounds(region).map(|[low, high]| low.midpoint(high));
    let pixel = |[x, y]: [f64; 2]| {
        [SIZE[0] / 2.0 + scale * (x - middle[0]), SIZE[1] / 2.0 - scale * (y - middle[1])]
    };
    let mut svg = Svg::new(SIZE[0], SIZE[1]);
    for (as_seen, fill) in [(false, "#cc6677"), (true, "#cfe0ee")] {
        let mut corners: Vec<_> = region.outline(as_seen).into_iter().map(pixel).collect();
        corners.dedup_by(|next, kept| libm::hypot(next[0] - kept[0], next[1] - kept[1]) < 1.5);
        let corners: Vec<String> = corners.iter().map(|[x, y]| format!("{x:.1},{y:.1}")).collect();
        svg.markup(&format!(r#"<polygon points="{}" fill="{fill}"/>"#, corners.join(" ")));
    }
    let mut outline = |ellipse: Ellipse, dashes: &str| {
        let centre @ [x, y] = pixel([ellipse.x(), ellipse.y()]);
        let paint = format!(r#"fill="none" stroke="black" stroke-dasharray="{dashes}""#);
        svg.markup(&format!(r#"<circle cx="{x:.1}" cy="{y:.1}" r="2"/>"#));
        let axes = [scale * ellipse.a(), scale * ellipse.b()];
        svg.ellipse(centre, axes, ellipse.unit_direction(), &paint);
    };
    outline(region.shapes.first, "none");
    region.worst_pair().into_iter().for_each(|pair| outline(pair.second, "4 2"));
    svg
}
