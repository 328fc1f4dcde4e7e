//! What the certified functions say of a pair.

use ellipse_lab_core::internals::{Stage, collide_staged};
use ellipse_lab_core::{Contact, Pair, Points, contact, gap, iou, overlap_area, relation};
use serde::Serialize;
use tsify::Tsify;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Truth {
    pub collide: bool,
    /// The arithmetic that proved `collide`.
    arithmetic: Arithmetic,
    relation: &'static str,
    common: CommonPoints,
    area: f64,
    iou: f64,
    gap: f64,
    distance: f64,
    normal: [f64; 2],
    /// The point of each outline that a move by the distance brings together.
    contact_points: [[f64; 2]; 2],
}

impl Truth {
    /// `common` is the pair's certified common points.
    pub fn of(Pair { first, second }: &Pair, common: &Points) -> Self {
        let (collide, stage) = collide_staged(first, second);
        let Contact { distance, normal, points, .. } = contact(first, second);
        Self {
            collide,
            arithmetic: stage.into(),
            relation: relation(first, second).name(),
            common: CommonPoints::of(common),
            area: overlap_area(first, second),
            iou: iou(first, second),
            gap: gap(first, second),
            distance,
            normal,
            contact_points: points,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Arithmetic {
    F64,
    DoubleDouble,
    Integers,
}

impl From<Stage> for Arithmetic {
    fn from(stage: Stage) -> Self {
        match stage {
            Stage::Filter | Stage::Rescaled => Self::F64,
            Stage::Wide => Self::DoubleDouble,
            Stage::Exact => Self::Integers,
        }
    }
}

#[derive(Serialize, Tsify)]
pub struct CommonPoints {
    /// It is infinite if the outlines coincide, and then none is listed.
    count: f64,
    listed: Vec<[f64; 2]>,
}

impl CommonPoints {
    pub fn of(points: &Points) -> Self {
        Self {
            count: points.count().map_or(f64::INFINITY, |count| count as f64),
            listed: points.listed().iter().map(|point| [point.x, point.y]).collect(),
        }
    }
}
