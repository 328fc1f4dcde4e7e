//! What the playground page calls. All of the page's geometry is here, or in the crates below.
//!
//! An ellipse crosses the boundary as its six numbers, and a pair as twelve.

mod frame;
mod guides;
mod judge;
mod map;
mod method;
mod outline;
mod roots;
mod snap;
#[cfg(test)]
mod tests;
mod truth;

use ellipse_lab_core::{Ellipse, Pair, intersections};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

use frame::{Bounds, Frame};
use guides::Guide;
use judge::{Mark, Row};
use method::Method;
use outline::Outline;
use roots::Quartic;
use truth::Truth;

fn ellipse_of(numbers: &[f64]) -> Result<Ellipse, JsError> {
    Ok(Ellipse::from_numbers(numbers.try_into()?)?)
}

fn pair_of(numbers: &[f64]) -> Result<Pair, JsError> {
    let (first, second) = numbers.split_at(numbers.len() / 2);
    Ok(Pair::new(ellipse_of(first)?, ellipse_of(second)?))
}

/// Every method, in the order of the table.
#[wasm_bindgen]
pub fn methods() -> Result<Vec<Ts<Method>>, JsError> {
    Ok(Method::ALL.iter().map(Tsify::into_ts).collect::<Result<_, _>>()?)
}

/// The truth about a pair, and what every method says of it.
#[derive(Serialize, Tsify)]
pub struct Findings {
    truth: Truth,
    rows: Vec<Row>,
}

/// Asks the certified functions and every method.
#[wasm_bindgen]
pub fn examine(pair: &[f64]) -> Result<Ts<Findings>, JsError> {
    let pair = pair_of(pair)?;
    let common = intersections(&pair.first, &pair.second).into();
    let truth = Truth::of(&pair, &common);
    let rows = Method::ALL.map(|method| Row::of(method, &pair, truth.collide, &common)).into();
    Ok(Findings { truth, rows }.into_ts()?)
}

/// Judges a yes or no that was computed outside.
#[wasm_bindgen]
pub fn mark(says: Option<bool>, truth: bool) -> Result<Ts<Mark>, JsError> {
    Ok(Mark::of_verdict(says, truth).into_ts()?)
}

/// What the page can draw of the way in which a method came to its answer.
#[derive(Serialize, Tsify)]
pub struct Reasoning {
    guides: Vec<Guide>,
    quartic: Option<Quartic>,
}

/// The reasoning of `method` on `pair`.
#[wasm_bindgen]
pub fn reasoning(pair: &[f64], method: Ts<Method>) -> Result<Ts<Reasoning>, JsError> {
    let (pair, method) = (pair_of(pair)?, method.to_rust()?);
    let quartic = Quartic::of(method, &pair);
    Ok(Reasoning { guides: guides::of(method, &pair), quartic }.into_ts()?)
}

/// The second centre at the nearest contact.
#[wasm_bindgen(js_name = snappedCentre)]
pub fn snapped_centre(pair: &[f64]) -> Result<Vec<f64>, JsError> {
    let centre = snap::to_contact(&pair_of(pair)?);
    Ok(centre.ok_or(JsError::new("no contact lies within the range of f64"))?.into())
}

/// The box that shows the pair, and every position of the second centre at which they collide.
#[wasm_bindgen]
pub fn bounds(pair: &[f64]) -> Result<Ts<Bounds>, JsError> {
    Ok(Bounds::of(&pair_of(pair)?).into_ts()?)
}

/// An ellipse as a polygon in the pixels of `frame`.
#[wasm_bindgen]
pub fn outline(ellipse: &[f64], frame: Ts<Frame>) -> Result<Ts<Outline>, JsError> {
    Ok(Outline::of(&ellipse_of(ellipse)?, &frame.to_rust()?).into_ts()?)
}

/// Why six numbers are not an ellipse, if they are not.
#[wasm_bindgen(js_name = whyNotAnEllipse)]
pub fn why_not_an_ellipse(numbers: &[f64]) -> Result<Option<String>, JsError> {
    Ok(Ellipse::from_numbers(numbers.try_into()?).err().map(|error| error.to_string()))
}

/// The direction of an ellipse, at length 1.
#[wasm_bindgen(js_name = unitDirection)]
pub fn unit_direction(ellipse: &[f64]) -> Result<Vec<f64>, JsError> {
    Ok(ellipse_of(ellipse)?.unit_direction().into())
}

/// The direction that an angle in degrees stands for, as `ellipse-lab explain` reads it.
#[wasm_bindgen(js_name = directionAt)]
pub fn direction_at(degrees: f64) -> Result<Vec<f64>, JsError> {
    Ok(Ellipse::new(0.0, 0.0, 1.0, 1.0)?.with_degrees(degrees)?.direction().into())
}
