//! The methods that the page shows, under the workbench's names.

use ellipse_lab_core::{Ellipse, Pair, Points, Relation, collide, intersections, relation};
use ellipse_lab_methods::{self as methods, NoAnswer, Solution};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// Every built-in solver that needs no GMP.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Method {
    RadiusSum,
    BoundingCircles,
    BoundingBoxes,
    #[serde(rename = "polygon-64")]
    Polygon64,
    FerrariClassic,
    CompanionClassic,
    Ferrari,
    Companion,
    Pencil,
    PerramWertheim,
    Gjk,
    GjkTuned,
    Certified,
}

/// What a method says of a pair.
pub struct Answer {
    pub collide: bool,
    pub relation: Option<Relation>,
    pub points: Option<Points>,
}

impl Method {
    /// In the order of the reports.
    pub const ALL: [Self; 13] = [
        Self::RadiusSum,
        Self::BoundingCircles,
        Self::BoundingBoxes,
        Self::Polygon64,
        Self::FerrariClassic,
        Self::CompanionClassic,
        Self::Ferrari,
        Self::Companion,
        Self::Pencil,
        Self::PerramWertheim,
        Self::Gjk,
        Self::GjkTuned,
        Self::Certified,
    ];

    pub fn answer(self, Pair { first, second }: &Pair) -> Result<Answer, NoAnswer> {
        type Function<T> = fn(&Ellipse, &Ellipse) -> Result<T, NoAnswer>;
        let yes_or_no = |method: Function<bool>| {
            Ok(Answer { collide: method(first, second)?, relation: None, points: None })
        };
        let with_points = |method: Function<Solution>| {
            let Solution { collide, relation, points, .. } = method(first, second)?;
            Ok(Answer { collide, relation, points: Some(points) })
        };
        match self {
            Self::RadiusSum => yes_or_no(methods::radius_sum),
            Self::BoundingCircles => yes_or_no(methods::bounding_circles),
            Self::BoundingBoxes => yes_or_no(methods::bounding_boxes),
            Self::Polygon64 => yes_or_no(methods::polygon_64),
            Self::FerrariClassic => yes_or_no(methods::ferrari_classic),
            Self::CompanionClassic => yes_or_no(methods::companion_classic),
            Self::Ferrari => with_points(methods::ferrari),
            Self::Companion => with_points(methods::companion),
            Self::Pencil => with_points(methods::pencil),
            Self::PerramWertheim => yes_or_no(methods::perram_wertheim),
            Self::Gjk => yes_or_no(methods::gjk),
            Self::GjkTuned => yes_or_no(methods::gjk_tuned),
            Self::Certified => Ok(Answer {
                collide: collide(first, second),
                relation: Some(relation(first, second)),
                points: Some(intersections(first, second).into()),
            }),
        }
    }
}
