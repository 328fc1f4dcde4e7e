//! Holds a method's answer against the certified one, by the rules of docs/reference/methods.md.

use ellipse_lab_core::{Pair, Point, Points, Relation};
use serde::Serialize;
use tsify::Tsify;

use crate::method::Method;
use crate::truth::CommonPoints;

/// A reported point may be off by this share of the smaller major semi-axis, plus `POINT_ULPS`.
const POINT_TOLERANCE: f64 = 1e-6;
const POINT_ULPS: f64 = 4.0;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Mark {
    Right,
    Missed,
    False,
    NoAnswer,
}

impl Mark {
    pub fn of_verdict(says: Option<bool>, truth: bool) -> Self {
        match (says, truth) {
            (None, _) => Self::NoAnswer,
            (Some(false), true) => Self::Missed,
            (Some(true), false) => Self::False,
            _ => Self::Right,
        }
    }

    /// Points that are both missed and false, because they are misplaced, count as missed.
    pub fn of_points(reported: &Points, truth: &Points, Pair { first, second }: &Pair) -> Self {
        let size = first.major().min(second.major());
        match (reported, truth) {
            (Points::Finite(points), Points::Finite(truths)) => match matches(points, truths, size)
            {
                matched if matched < truths.len() => Self::Missed,
                matched if matched < points.len() => Self::False,
                _ => Self::Right,
            },
            (Points::Infinite, Points::Infinite) => Self::Right,
            (Points::Infinite, Points::Finite(truths)) if truths.is_empty() => Self::False,
            // To call two different outlines the same is to miss the points where they meet.
            _ => Self::Missed,
        }
    }
}

/// How many points find a true one of their own, when the nearest are matched first.
fn matches(points: &[Point], truths: &[Point], size: f64) -> usize {
    // A coordinate beyond the range of f64 is infinite on both sides.
    let apart = |left: f64, right: f64| if left == right { 0.0 } else { left - right };
    let mut near = Vec::new();
    for (i, truth) in truths.iter().enumerate() {
        let larger = truth.x.abs().max(truth.y.abs()).min(f64::MAX.next_down());
        let allowed = POINT_TOLERANCE * size + POINT_ULPS * (larger.next_up() - larger);
        for (j, point) in points.iter().enumerate() {
            let distance = libm::hypot(apart(point.x, truth.x), apart(point.y, truth.y));
            near.extend((distance <= allowed).then_some((distance, i, j)));
        }
    }
    let mut count = 0;
    while let Some(&(_, i, j)) = near.iter().min_by(|left, right| left.0.total_cmp(&right.0)) {
        near.retain(|other| other.1 != i && other.2 != j);
        count += 1;
    }
    count
}

/// One method's row of the table.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Row {
    method: Method,
    collide: Option<bool>,
    mark: Mark,
    /// Why it has no answer.
    excuse: Option<String>,
    relation: Option<&'static str>,
    common: Option<CommonPoints>,
    points_mark: Option<Mark>,
}

impl Row {
    /// `collide` and `common` are the truth.
    pub fn of(method: Method, pair: &Pair, collide: bool, common: &Points) -> Self {
        let outcome = method.answer(pair);
        let answer = outcome.as_ref().ok();
        let says = answer.map(|answer| answer.collide);
        let points = answer.and_then(|answer| answer.points.as_ref());
        Self {
            method,
            collide: says,
            mark: Mark::of_verdict(says, collide),
            excuse: outcome.as_ref().err().map(ToString::to_string),
            relation: answer.and_then(|answer| answer.relation).map(Relation::name),
            common: points.map(CommonPoints::of),
            points_mark: points.map(|points| Mark::of_points(points, common, pair)),
        }
    }
}
