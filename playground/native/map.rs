//! What to paint at one position of the second centre.

use ellipse_lab_core::internals::collide_staged;
use ellipse_lab_core::{Pair, ShapeError, collide, intersections, relation};
use tsify::Ts;
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

use crate::judge::Mark;
use crate::method::{Answer, Method};
use crate::pair_of;
use crate::truth::Arithmetic;

#[wasm_bindgen]
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Cell {
    Apart,
    Colliding,
    Missed,
    False,
    NoAnswer,
    /// The yes or no is right, but the common points or the relation are not.
    WrongPoints,
    // The certified test is the truth here, so its map shows the arithmetic that it needed.
    ApartByDoubleDouble,
    CollidingByDoubleDouble,
    ByIntegers,
}

impl Cell {
    pub(crate) fn of(method: Method, pair: &Pair) -> Self {
        if method == Method::Certified {
            return Self::of_certified(pair);
        }
        let answer = method.answer(pair).ok();
        let cell = Self::of_verdict(answer.as_ref().map(|answer| answer.collide), pair);
        let common = || intersections(&pair.first, &pair.second).into();
        let has_wrong_detail = |Answer { relation: said, points, .. }| {
            points.is_some_and(|points| Mark::of_points(&points, &common(), pair) != Mark::Right)
                || said.is_some_and(|said| said != relation(&pair.first, &pair.second))
        };
        let is_right = matches!(cell, Self::Apart | Self::Colliding);
        if is_right && answer.is_some_and(has_wrong_detail) { Self::WrongPoints } else { cell }
    }

    fn of_verdict(says: Option<bool>, pair: &Pair) -> Self {
        let truth = collide(&pair.first, &pair.second);
        match Mark::of_verdict(says, truth) {
            Mark::Right if truth => Self::Colliding,
            Mark::Right => Self::Apart,
            Mark::Missed => Self::Missed,
            Mark::False => Self::False,
            Mark::NoAnswer => Self::NoAnswer,
        }
    }

    fn of_certified(pair: &Pair) -> Self {
        let (collide, stage) = collide_staged(&pair.first, &pair.second);
        match (stage.into(), collide) {
            (Arithmetic::F64, false) => Self::Apart,
            (Arithmetic::F64, true) => Self::Colliding,
            (Arithmetic::DoubleDouble, false) => Self::ApartByDoubleDouble,
            (Arithmetic::DoubleDouble, true) => Self::CollidingByDoubleDouble,
            (Arithmetic::Integers, _) => Self::ByIntegers,
        }
    }
}

/// A pair whose second centre is free to move.
#[wasm_bindgen]
pub struct Positions {
    pair: Pair,
    method: Option<Method>,
}

#[wasm_bindgen]
impl Positions {
    /// With no `method`, the answers come from outside.
    #[wasm_bindgen(constructor)]
    pub fn new(pair: &[f64], method: Option<Ts<Method>>) -> Result<Self, JsError> {
        Ok(Self { pair: pair_of(pair)?, method: method.map(|it| it.to_rust()).transpose()? })
    }

    /// The cell at (`x`, `y`). `says` is the answer from outside.
    pub fn cell(&self, x: f64, y: f64, says: Option<bool>) -> Result<Cell, JsError> {
        let pair = with_second_centre(&self.pair, [x, y])?;
        Ok(self.method.map_or_else(|| Cell::of_verdict(says, &pair), |it| Cell::of(it, &pair)))
    }
}

pub fn with_second_centre(pair: &Pair, [x, y]: [f64; 2]) -> Result<Pair, ShapeError> {
    Ok(Pair::new(pair.first, pair.second.with_centre(x, y)?))
}
