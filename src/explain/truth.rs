//! The truth about a pair, in words.

use super::Explanation;
use crate::format::Field;
use crate::query::ROUNDING_ULPS;
use crate::report::words::{counted, number};
use crate::shape::{Contact, Ellipse, Point, Relation};

pub fn in_words(relation: Relation) -> &'static str {
    match relation {
        Relation::Separate => "They do not collide: they share no point.",
        Relation::Touching => "They collide: they touch from outside.",
        Relation::Crossing => "They collide: their outlines cross.",
        Relation::Contains => "They collide: the first contains the second.",
        Relation::ContainsTouching => {
            "They collide: the first contains the second, and their outlines touch."
        }
        Relation::Inside => "They collide: the first lies inside the second.",
        Relation::InsideTouching => {
            "They collide: the first lies inside the second, and their outlines touch."
        }
        Relation::Coincident => "They collide: they are the same ellipse.",
    }
}

fn point_line(&Point { x, y, multiplicity }: &Point) -> String {
    let multiplicity = multiplicity.unwrap_or(1);
    let kind = match multiplicity {
        1 => "a plain crossing",
        2 => "a tangency",
        3 => "a crossing with equal curvature",
        _ => "a tangency with equal curvature",
    };
    format!("            ({x:?}, {y:?}), multiplicity {multiplicity}: {kind}")
}

/// The answer in one line.
pub fn answer(Explanation { relation, points, depth, .. }: &Explanation) -> String {
    let depth = number(*depth);
    let measure = match (relation, points.count()) {
        (Relation::Separate, _) => format!(" They are {depth} apart."),
        (Relation::Touching, _) => String::new(),
        (_, Some(count @ 1..)) => {
            format!(" They overlap by {depth}, and have {}.", counted(count as u64, "common point"))
        }
        _ => format!(" They overlap by {depth}."),
    };
    format!("{}{measure}", in_words(*relation))
}

/// All its numbers, in full.
pub fn describe(explanation: &Explanation) -> String {
    let &Explanation { ref pair, relation, ref points, gap, area, iou, ulps, .. } = explanation;
    let given = |ellipse: Ellipse| {
        let [x, y, a, b, ux, uy] = ellipse.numbers();
        format!("centre ({x:?}, {y:?}), semi-axes {a:?} and {b:?}, direction ({ux:?}, {uy:?})")
    };
    let of_gap = match relation {
        Relation::Separate => "both must grow by this fraction to touch",
        Relation::Touching => "exact contact",
        _ => "both must shrink by this fraction to just touch",
    };
    let stakes = match (explanation.verdict_is_firm, ulps > ROUNDING_ULPS) {
        (true, true) => "so a wrong verdict here is a defect, not rounding",
        (false, false) => "so rounding alone can flip a verdict here",
        (false, true) => {
            "by a first-order estimate; on so thin an ellipse, rounding may still flip it"
        }
        (true, false) => {
            "by a first-order estimate; in fact they are too far apart for rounding to flip it"
        }
    };
    let Contact { normal: [nx, ny], points: [[x1, y1], [x2, y2]], .. } = explanation.contact;
    let mut lines = vec![
        format!("first     {}", given(pair.first)),
        format!("second    {}", given(pair.second)),
        format!("relation  {relation}"),
        format!("gap       {gap:?}; {of_gap}"),
        format!("distance  {:?}, along the normal ({nx:?}, {ny:?})", explanation.contact.distance),
        format!("            from ({x1:?}, {y1:?}) on the first"),
        format!("            to ({x2:?}, {y2:?}) on the second"),
        format!(
            "ulps      {}; the input must move this many units in the last place to flip the \
             verdict,",
            number(ulps)
        ),
        format!("            {stakes}"),
        format!("area      {area:?} shared; intersection over union {iou:?}"),
        format!(
            "points    {}",
            points.count().map_or("inf: the whole outline".to_owned(), |count| count.cell())
        ),
    ];
    lines.extend(points.listed().iter().map(point_line));
    lines.join("\n") + "\n"
}
