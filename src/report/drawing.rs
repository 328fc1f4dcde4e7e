//! A drawing of one pair, with a zoom where the overlap or the clearance is too small to see.

use super::frame::{Frame, SPECK_PIXELS, length_in_words};
use super::marks::{Marks, mark_contact, mark_radii, mark_wrong_points};
use super::shadow::Plane;
use super::{Colour, Figure, Svg, words};
use crate::query::{Ellipsoids, Pairs, Query, ShapeTruth};
use crate::reference::Depth;
use crate::shape::{AnyPair, Ellipse, EllipsoidPair, Pair, Point};
use crate::solver::{ellipsoid_radius_shares, radius_shares};
use ellipse_lab_core::{contact, ellipsoid};

const SIDE: f64 = Figure::PANEL_WIDTH;
pub(super) const COLOURS: [Colour; 2] = [Colour(0x0072b2), Colour(0xd55e00)];
/// A depth under this many pixels gets a zoom.
const VISIBLE_PIXELS: f64 = 8.0;

/// What is drawn of a pair of either kind, all in one plane.
struct Flat {
    pair: Pair,
    /// The true common points.
    points: Vec<Point>,
    /// The true depth, and whether they collide.
    depth: Option<(Depth, bool)>,
    /// The contact's point on each outline, and its normal.
    contact: ([[f64; 2]; 2], [f64; 2]),
    radius_shares: [f64; 2],
    /// The sentence that says what the outlines are.
    outlines: &'static str,
}

impl Flat {
    fn of(pair: AnyPair) -> Option<Self> {
        match pair {
            AnyPair::Ellipses(pair) => Some(Self::of_ellipses(pair)),
            AnyPair::Ellipsoids(pair) => Self::of_ellipsoids(&pair),
        }
    }

    fn of_ellipses(pair: Pair) -> Self {
        let truth = Pairs::truth(&pair).ok();
        let points = truth.as_ref().and_then(|truth| truth.analysis().points().ok());
        let contact = contact(&pair.first, &pair.second);
        Self {
            pair,
            points: points.map_or(Vec::new(), |points| points.listed().to_vec()),
            depth: truth
                .and_then(|it| Some((it.analysis().depth().ok()?, it.relation().collides()))),
            contact: (contact.points, contact.normal),
            radius_shares: radius_shares(&pair),
            outlines: "The first ellipse is blue and the second orange.",
        }
    }

    fn of_ellipsoids(pair: &EllipsoidPair) -> Option<Self> {
        let contact = ellipsoid::contact(&pair.first, &pair.second);
        let plane = Plane::of_contact(pair, contact.normal, -contact.distance);
        let truth = Ellipsoids::truth(pair).ok();
        let depth = |(distance, _): (f64, _)| {
            (Depth { length: distance.abs(), normal: [1.0, 0.0], distance }, distance <= 0.0)
        };
        Some(Self {
            pair: plane.shadows(pair)?,
            points: Vec::new(),
            depth: truth.and_then(|truth| truth.contact().ok()).map(depth),
            contact: (contact.points.map(|point| plane.place(pair, point)), [1.0, 0.0]),
            radius_shares: ellipsoid_radius_shares(pair),
            outlines: "The first ellipsoid is blue and the second orange. These are their shadows \
                       on a plane in which the contact normal points right, so the clearance or \
                       the overlap is the true one.",
        })
    }
}

/// Draws `pair`, its true common points and the `marks`, under a title and a caption. Ellipsoids
/// are drawn as their shadows.
pub(crate) fn draw_marked(pair: AnyPair, title: &str, caption: &str, marks: &Marks) -> Figure {
    let panels = Flat::of(pair).map_or(Vec::new(), |flat| panels(flat, marks));
    Figure::new(&words::label(title, 76), &words::label(caption, 300), panels)
}

fn panels(
    Flat { pair, points, depth, contact, radius_shares, outlines }: Flat,
    marks: &Marks,
) -> Vec<Svg> {
    let pair = &pair;
    let frame = Frame::around(&[pair.first, pair.second], SIDE);
    let zoom = depth.filter(|(depth, _)| frame.length(depth.length) < VISIBLE_PIXELS);

    let mut svg = open_panel();
    for (ellipse, colour) in [pair.first, pair.second].iter().zip(COLOURS) {
        frame.draw(&mut svg, ellipse, &paint(colour));
    }
    for &Point { x, y, .. } in &points {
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
    key.extend(marks.shows_radii.then(|| mark_radii(&mut svg, &frame, pair, radius_shares)));
    if let Some((depth, _)) = depth.filter(|_| marks.shows_contact) {
        key += &mark_contact(&mut svg, &frame, contact, depth.distance);
    }
    svg.markup("</svg>");
    let of_dots = if points.is_empty() { "" } else { "Dots mark the true intersection points. " };
    let note = format!(
        "{outlines} {of_dots}{key}The frame is {} units wide.",
        length_in_words(frame.width())
    );
    let zoom = zoom.map(|(depth, collide)| draw_zoom(pair, depth, collide));
    [svg.captioned(&note)].into_iter().chain(zoom).collect()
}

/// Whether a shape of `pair` is so thin that its drawing would be a bare line.
pub(super) fn has_bare_line(pair: AnyPair) -> bool {
    let shadows = |pair: &EllipsoidPair| {
        let contact = ellipsoid::contact(&pair.first, &pair.second);
        Plane::of_contact(pair, contact.normal, -contact.distance).shadows(pair)
    };
    let pair = match pair {
        AnyPair::Ellipses(pair) => Some(pair),
        AnyPair::Ellipsoids(pair) => shadows(&pair),
    };
    let Some(pair) = pair else { return true };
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
