//! How an answer about a pair is read from a line.

use super::numbers_in;
use crate::query::{AnswerOf, Aspect, Outcome};
use crate::shape::{Components, Point, Points, Relation};

/// What a program answers.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Answers {
    /// `1`, `0`, `true` or `false`.
    Collide,
    /// A count or `inf`, then each point's x and y.
    Points,
    /// The gap.
    Gap,
    /// The shared area.
    Area,
    /// The relation's name, such as `crossing` or `contains-touching`.
    Relation,
    /// The shared area over the area of the union.
    Iou,
    /// The signed distance, and then the normal's parts if the program has them; or `true` for an
    /// overlap of unknown depth.
    Distance,
}

impl Answers {
    /// The part of an [`Answer`](crate::query::Answer) that this is; `None` for the verdict.
    pub fn aspect(self) -> Option<Aspect> {
        match self {
            Self::Collide => None,
            Self::Points => Some(Aspect::Points),
            Self::Gap => Some(Aspect::Gap),
            Self::Area | Self::Iou => Some(Aspect::Area),
            Self::Relation => Some(Aspect::Relation),
            Self::Distance => Some(Aspect::Distance),
        }
    }

    pub(super) fn expected(self, dimension: usize) -> &'static str {
        match self {
            Self::Collide => "1, 0, true or false",
            Self::Points => "a count and each point's x and y",
            Self::Gap | Self::Area | Self::Iou => "one number",
            Self::Distance if dimension == 3 => {
                "a distance (alone, or with the normal's x, y and z)"
            }
            Self::Distance => "a distance (alone, or with the normal's x and y)",
            Self::Relation => {
                "separate, touching, crossing, contains, contains-touching, inside, \
                 inside-touching or coincident"
            }
        }
    }

    pub(super) fn parse<V: Components>(self, line: &str) -> Option<Outcome<AnswerOf<V>>> {
        let nothing = AnswerOf::<V>::default();
        let mut normal = V::default();
        let numbers = numbers_in(line).unwrap_or_default();
        let answer = match (self, line, &numbers[..]) {
            _ if numbers.iter().any(|number| number.is_nan()) => {
                return Some(Outcome::Failed("answered NaN".to_owned()));
            }
            (Self::Collide, "1" | "true", _) | (Self::Distance, "true", _) => true.into(),
            (Self::Collide, "0" | "false", _) => false.into(),
            (Self::Gap, _, &[gap]) => nothing.with_gap(gap),
            (Self::Area, _, &[area]) => nothing.with_area(area),
            (Self::Iou, _, &[iou]) => nothing.with_iou(iou),
            (Self::Distance, _, &[distance]) => nothing.with_distance(distance),
            (Self::Distance, _, [distance, parts @ ..]) if parts.len() == normal.as_ref().len() => {
                normal.as_mut().copy_from_slice(parts);
                nothing.with_distance(*distance).with_normal(normal)
            }
            (Self::Relation, name, _) => relation_named(name)?.into(),
            (Self::Points, _, [f64::INFINITY]) => nothing.with_points(Points::Infinite),
            (Self::Points, _, [count, rest @ ..])
                if 2.0 * count == rest.len() as f64 && rest.len() % 2 == 0 =>
            {
                nothing
                    .with_points(Points::sorted(rest.chunks(2).map(|xy| Point::new(xy[0], xy[1]))))
            }
            _ => return None,
        };
        Some(Outcome::Answered(answer))
    }
}

/// Most languages cannot have a hyphen in a name, so an underscore may stand for it.
fn relation_named(name: &str) -> Option<Relation> {
    let name = name.replace('_', "-");
    Relation::ALL.into_iter().find(|relation| relation.name() == name)
}
