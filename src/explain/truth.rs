//! The truth about a pair, in words.

use crate::format::Field;
use crate::query::ROUNDING_ULPS;
use crate::report::words::{counted, number};
use crate::shape::{Contact, Point, Points, Relation};

/// What is said of two shapes in `N` dimensions.
pub struct InWords<const N: usize> {
    pub relation: Relation,
    pub gap: f64,
    pub contact: Contact<N>,
    pub ulps: f64,
    pub verdict_is_firm: bool,
}

impl<const N: usize> InWords<N> {
    fn relation(&self) -> String {
        let [shape, outlines] =
            if N == 2 { ["ellipse", "outlines"] } else { ["ellipsoid", "surfaces"] };
        let how = match self.relation {
            Relation::Separate => return "They do not collide: they share no point.".to_owned(),
            Relation::Touching => "they touch from outside",
            Relation::Crossing => &format!("their {outlines} cross"),
            Relation::Contains => "the first contains the second",
            Relation::ContainsTouching => {
                &format!("the first contains the second, and their {outlines} touch")
            }
            Relation::Inside => "the first lies inside the second",
            Relation::InsideTouching => {
                &format!("the first lies inside the second, and their {outlines} touch")
            }
            Relation::Coincident => &format!("they are the same {shape}"),
        };
        format!("They collide: {how}.")
    }

    pub fn caption(&self) -> String {
        format!("{} The gap is {}.", self.relation(), number(self.gap))
    }

    /// The answer in one line, with the number of common points if that is finite.
    pub fn answer(&self, points: Option<usize>) -> String {
        let depth = number(self.contact.distance.abs());
        let measure = match (self.relation, points) {
            (Relation::Separate, _) => format!(" They are {depth} apart."),
            (Relation::Touching, _) => String::new(),
            (_, Some(count @ 1..)) => {
                format!(
                    " They overlap by {depth}, and have {}.",
                    counted(count as u64, "common point")
                )
            }
            _ => format!(" They overlap by {depth}."),
        };
        format!("{}{measure}", self.relation())
    }

    /// Its numbers in full, after the two shapes as they are `given`.
    pub fn lines(&self, [first, second]: [String; 2]) -> Vec<String> {
        let Self { relation, gap, ulps, contact, .. } = *self;
        let of_gap = match relation {
            Relation::Separate => "both must grow by this fraction to touch",
            Relation::Touching => "exact contact",
            _ => "both must shrink by this fraction to just touch",
        };
        let stakes = match (self.verdict_is_firm, ulps > ROUNDING_ULPS) {
            (true, true) => "so a wrong verdict here is a defect, not rounding",
            (false, false) => "so rounding alone can flip a verdict here",
            (false, true) => {
                "by a first-order estimate; on so thin a shape, rounding may still flip it"
            }
            (true, false) => {
                "by a first-order estimate; in fact they are too far apart for rounding to flip it"
            }
        };
        vec![
            format!("first     {first}"),
            format!("second    {second}"),
            format!("relation  {relation}"),
            format!("gap       {gap:?}; {of_gap}"),
            format!(
                "distance  {:?}, along the normal {}",
                contact.distance,
                vector(&contact.normal)
            ),
            format!("            from {} on the first", vector(&contact.points[0])),
            format!("            to {} on the second", vector(&contact.points[1])),
            format!(
                "ulps      {}; the input must move this many units in the last place to flip the \
                 verdict,",
                number(ulps)
            ),
            format!("            {stakes}"),
        ]
    }
}

pub fn vector(parts: &[f64]) -> String {
    format!("({})", parts.iter().map(|part| format!("{part:?}")).collect::<Vec<_>>().join(", "))
}

/// The count of the common points, and a line for each.
pub fn point_lines(points: &Points) -> Vec<String> {
    let count = points.count().map_or("inf: the whole outline".to_owned(), |count| count.cell());
    [format!("points    {count}")]
        .into_iter()
        .chain(points.listed().iter().map(point_line))
        .collect()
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
