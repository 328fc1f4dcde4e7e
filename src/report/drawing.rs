//! A drawing of one pair, with a zoom where the overlap or the clearance is too small to see.

use super::frame::{Frame, SPECK_PIXELS, length_in_words};
use super::marks::{Marks, mark_contact, mark_radii, mark_wrong_points};
use super::{Colour, Figure, Svg, words};
use crate::query::{Pairs, Query};
use crate::reference::Depth;
use crate::shape::{Ellipse, Pair, Point};

const SIDE: f64 = Figure::PANEL_WIDTH;
pub(super) const COLOURS: [Colour; 2] = [Colour(0x0072b2), Colour(0xd55e00)];
/// A depth under this many pixels gets a zoom.
const VISIBLE_PIXELS: f64 = 8.0;

/// Draws `pair` and its true common points under a title and a caption.
pub(super) fn draw_pair(pair: &Pair, title: &str, caption: &str) -> Figure {
    draw_marked(pair, title, caption, &Marks::default())
}

/// The same, with marks.
pub(crate) fn draw_marked(pair: &Pair, title: &str, caption: &str, marks: &Marks) -> Figure {
    let truth = Pairs::truth(pair).ok();
    let points = truth.as_ref().and_then(|truth| truth.analysis().points().ok());
    let depth = truth
        .as_ref()
        .and_then(|truth| Some((truth.analysis().depth().ok()?, Pairs::facts(truth).collide)));
    let frame = Frame::around(&[pair.first, pair.second], SIDE);
    let zoom = depth.filter(|(depth, _)| frame.length(depth.length) < VISIBLE_PIXELS);

    let mut svg = open_panel();
    for (ellipse, colour) in [pair.first, pair.second].iter().zip(COLOURS) {
        frame.draw(&mut svg, ellipse, &paint(colour));
    }
    for &Point { x, y, .. } in points.iter().flat_map(|points| points.listed()) {
        let [x, y] = frame.place([x, y], [0.0; 2]);
        svg.markup(&format!(r#"<circle cx="{x:.2}" cy="{y:.2}" r="3"/>"#));
    }
    if let Some((depth, _)) = zoom {
        let [x, y] = nearest_spot(&frame, pair, depth);
        svg.markup(&format!(
            r#"<circle cx="{x:.2}" cy="{y:.2}" r="11" fill="none" stroke="black" stroke-dasharray="3 2"/>"#
        ));
    }
    let mut key = mark_wrong_points(&mut svg, &frame, &marks.wrong_points);
    key.extend(marks.shows_radii.then(|| mark_radii(&mut svg, &frame, pair)));
    key.extend(marks.contact.map(|contact| mark_contact(&mut svg, &frame, &contact)));
    svg.markup("</svg>");
    let has_dots = points.is_some_and(|points| !points.listed().is_empty());
    let of_dots = if has_dots { "Dots mark the true intersection points. " } else { "" };
    let note = format!(
        "The first ellipse is blue and the second orange. {of_dots}{key}The frame is {} units \
         wide.",
        length_in_words(frame.width())
    );
    let zoom = zoom.map(|(depth, collide)| draw_zoom(pair, depth, collide));
    let panels = [svg.captioned(&note)].into_iter().chain(zoom);
    Figure::new(&words::label(title, 76), &words::label(caption, 300), panels)
}

/// Whether an ellipse of `pair` is so thin that its drawing would be a bare line.
pub(super) fn has_bare_line(pair: &Pair) -> bool {
    let frame = Frame::around(&[pair.first, pair.second], SIDE);
    let is_line = |it: Ellipse| {
        frame.length(it.minor()) < SPECK_PIXELS && frame.length(it.major()) > VISIBLE_PIXELS
    };
    is_line(pair.first) || is_line(pair.second)
}

/// Where in the panel the two come nearest.
///
/// Along a needle's flank the rounded normal leaves the place open,
/// so a far smaller ellipse marks it by its centre.
fn nearest_spot(frame: &Frame, Pair { first, second }: &Pair, depth: Depth) -> [f64; 2] {
    if frame.length(second.major()) < SPECK_PIXELS {
        frame.place([second.x(), second.y()], [0.0; 2])
    } else {
        frame.place([first.x(), first.y()], first.support(depth.normal))
    }
}

fn paint(colour: Colour) -> String {
    format!(r#"fill="{colour}" fill-opacity="0.2" stroke="{colour}" stroke-width="1.5""#)
}

/// A framed panel that ends in a nested image, which clips what is drawn in it.
fn open_panel() -> Svg {
    let mut svg = Svg::new(SIDE, SIDE);
    svg.rectangle([0.0; 2], [SIDE; 2], r##"fill="none" stroke="#bbb""##);
    svg.markup(&format!(r#"<svg width="{SIDE}" height="{SIDE}">"#));
    svg
}

/// The two outlines where they come nearest, with the normal upright and stretched
/// until the depth shows.
///
/// Each is traced from its own support point, so no difference of nearly equal
/// coordinates is ever taken.
fn draw_zoom(pair: &Pair, Depth { length, normal, .. }: Depth, collide: bool) -> Svg {
    let height = if length > 0.0 {
        6.0 * length
    } else {
        1e-3 * pair.first.minor().min(pair.second.minor())
    };
    // The support h(n) along the normal, the support point's offset along the tangent, and the
    // speed of the parametrised outline there.
    let shape = |ellipse: &Ellipse| {
        let [x, y] = ellipse.support(normal);
        let [cos, sin] = ellipse.unit_direction();
        let support = libm::hypot(
            ellipse.a() * (normal[0] * cos + normal[1] * sin),
            ellipse.b() * (normal[1] * cos - normal[0] * sin),
        );
        (support, x * normal[1] - y * normal[0], ellipse.a() / support * ellipse.b())
    };
    let shapes = [shape(&pair.first), shape(&pair.second)];
    let half_width =
        |&(support, _, speed): &(f64, f64, f64)| speed * (2.0 * height / support).sqrt().min(2.0);
    let width = (2.0 * half_width(&shapes[0]).min(half_width(&shapes[1]))).max(height);
    let mut svg = open_panel();
    for (((support, offset, speed), side), colour) in
        shapes.into_iter().zip([1.0, -1.0]).zip(COLOURS)
    {
        let tip = length / height * if collide { 0.5 } else { -0.5 };
        // As far round as stays near the panel, and then straight out of it.
        let sweep = (2.0 * (height / support).sqrt()).min(width / speed.min(f64::MAX)).min(1.0)
            * std::f64::consts::PI;
        let outline = (-60..=60).map(|step| {
            let angle = sweep * f64::from(step) / 60.0;
            let drop = 2.0 * libm::sin(angle / 2.0) * libm::sin(angle / 2.0);
            [(speed * libm::sin(angle) - offset * drop) / width, tip - support * drop / height]
        });
        let mut outline: Vec<[f64; 2]> = outline.collect();
        if sweep < 3.0 {
            // A needle that is thinner than the panel is high ends within it.
            let thickness = (2.0 * (support / height)).min(2.0);
            outline.extend([outline[120], outline[0]].map(|[x, y]| [x, y - thickness]));
        }
        let pixel =
            |share: f64| if share.is_nan() { 0.0 } else { (SIDE * (0.5 + share)).clamp(-1e4, 1e4) };
        let corners: Vec<String> = outline
            .iter()
            .map(|[x, y]| format!("{:.1},{:.1}", pixel(side * x), pixel(-side * y)))
            .collect();
        svg.markup(&format!(r#"<polygon points="{}" {}/>"#, corners.join(" "), paint(colour)));
        if support.max(speed) < height / 100.0 {
            svg.markup(&format!(
                r#"<circle cx="{}" cy="{:.1}" r="2" {}/>"#,
                SIDE / 2.0,
                pixel(-side * tip),
                paint(colour)
            ));
        }
    }
    svg.markup("</svg>");
    let state = match (length > 0.0, collide) {
        (false, _) => "They touch".to_owned(),
        (true, true) => format!("They overlap by {} units", length_in_words(length)),
        (true, false) => format!("They are {} units apart", length_in_words(length)),
    };
    let note = format!(
        "A close-up of the ringed spot, rotated and stretched. It is {} units wide and {} units \
         high. {state}.",
        length_in_words(width),
        length_in_words(height)
    );
    svg.captioned(&note)
}
