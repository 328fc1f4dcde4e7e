//! What the drawing of a pair can mark on it: wrong points, the contact, and the radii.

use super::drawing::COLOURS;
use super::frame::{Frame, length_in_words};
use super::{Colour, Svg};
use crate::query::MOST_SHOWN;
use crate::shape::{Pair, Point};

const WRONG_COLOUR: Colour = Colour(0xb0006e);
const CONTACT_COLOUR: Colour = Colour(0x117733);

/// What a drawing shows beside the pair and its true common points.
#[derive(Default)]
pub(crate) struct Marks {
    /// The points that a solver missed, and its false ones.
    pub wrong_points: [Vec<Point>; 2],
    pub shows_contact: bool,
    /// Whether it shows the line of centres, and the two radii that the radius sum adds.
    pub shows_radii: bool,
}

/// Marks the missed and the false points, and gives the sentences that explain the marks.
pub fn mark_wrong_points(
    svg: &mut Svg,
    frame: &Frame,
    [missed, unfounded]: &[Vec<Point>; 2],
) -> String {
    let stroke = format!(r#"fill="none" stroke="{WRONG_COLOUR}" stroke-width="2""#);
    let in_panel = |points: &[Point]| -> Vec<[f64; 2]> {
        let places =
            points.iter().take(MOST_SHOWN).map(|point| frame.place([point.x, point.y], [0.0; 2]));
        places.filter(|&place| frame.contains(place)).collect()
    };
    for [x, y] in in_panel(missed) {
        let [left, top] = [x - 7.0, y - 7.0];
        svg.markup(&format!(
            r#"<rect class="missed" x="{left:.2}" y="{top:.2}" width="14" height="14" {stroke}/>"#
        ));
    }
    let crosses = in_panel(unfounded);
    for [x, y] in &crosses {
        svg.markup(&format!(
            r#"<path class="false" d="M{x:.2} {y:.2}m-6 -6l12 12m0 -12l-12 12" {stroke}/>"#
        ));
    }
    let mut key = String::new();
    if !missed.is_empty() {
        key += "Squares mark the points that the solver missed. ";
    }
    let of_crosses = "Crosses mark its false or repeated points";
    match unfounded.len() - crosses.len() {
        _ if unfounded.is_empty() => {}
        0 => key += &format!("{of_crosses}. "),
        unseen => key += &format!("{of_crosses}, of which {unseen} lie outside the frame. "),
    }
    key
}

/// Joins the contact's two points and draws its normal, and gives the sentence that explains them.
pub fn mark_contact(
    svg: &mut Svg,
    frame: &Frame,
    (points, [nx, ny]): ([[f64; 2]; 2], [f64; 2]),
    distance: f64,
) -> String {
    let [[x1, y1], [x2, y2]] = points.map(|point| frame.place(point, [0.0; 2]));
    let stroke = format!(r#"fill="none" stroke="{CONTACT_COLOUR}" stroke-linecap="round""#);
    svg.markup(&format!(
        r#"<path class="distance" d="M{x1:.2} {y1:.2}L{x2:.2} {y2:.2}" {stroke} stroke-width="4"/>"#
    ));
    // The frame leaves 20 pixels round the ellipses, and the image's y runs downwards.
    let [x, y] = if distance > 0.0 { [x2, y2] } else { [x1, y1] };
    let turned = format!("matrix({nx:.4} {:.4} {ny:.4} {nx:.4} {x:.2} {y:.2})", -ny);
    let arrow = format!(r#"d="M0 0H19m-6 -4l6 4l-6 4" transform="{turned}""#);
    svg.markup(&format!(r#"<path class="normal" {arrow} {stroke} stroke-width="1.5"/>"#));
    let length = length_in_words(distance.abs());
    let bar = match distance {
        0.0 => "The green spot is where they touch".to_owned(),
        ..0.0 => format!("The green bar is the shortest move that separates them, {length} units"),
        _ => format!("The green bar is the clearance, {length} units"),
    };
    format!("{bar}, and the arrow is the contact normal. ")
}

/// Draws the line of centres with each ellipse's radius along it, and gives the sentence that
/// explains them.
pub fn mark_radii(svg: &mut Svg, frame: &Frame, pair: &Pair, shares: [f64; 2]) -> String {
    let [first, second] =
        [pair.first, pair.second].map(|it| frame.place([it.x(), it.y()], [0.0; 2]));
    let line = |class: &str, [x1, y1]: [f64; 2], [x2, y2]: [f64; 2], paint: &str| {
        format!(r#"<path class="{class}" d="M{x1:.2} {y1:.2}L{x2:.2} {y2:.2}" {paint}/>"#)
    };
    svg.markup(&line("centres", first, second, r#"stroke="black" stroke-dasharray="4 3""#));
    let ends = [[first, second], [second, first]];
    for (([from, to], share), colour) in ends.into_iter().zip(shares).zip(COLOURS) {
        // A radius that passes the other centre ends there.
        let end = [0, 1].map(|i| from[i] + share.min(1.0) * (to[i] - from[i]));
        let paint = format!(r#"stroke="{colour}" stroke-width="4" stroke-linecap="round""#);
        svg.markup(&line("radius", from, end, &paint));
    }
    "The dashes are the line of centres, and the thick lines are the two radii along it. "
        .to_owned()
}
