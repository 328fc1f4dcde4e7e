//! The WebAssembly of `ellipse-lab/ellipsoid`. It is a module of its own, so that a page with only
//! ellipses does not download it. `lib.rs` is the root of theirs, and the two share these modules.

mod answers;
mod block;
mod failure;
mod rows;
mod scene;

use ellipse_lab_core::{Ellipsoid, ellipsoid};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::rows::of_two;
use crate::scene::search;

/// [`ellipsoid::collide`] of each row.
#[wasm_bindgen]
pub fn collide(rows: usize) -> bool {
    of_two(rows, ellipsoid::collide)
}

/// [`ellipsoid::relation`] of each row.
#[wasm_bindgen]
pub fn relation(rows: usize) -> bool {
    of_two(rows, ellipsoid::relation)
}

/// [`ellipsoid::gap`] of each row.
#[wasm_bindgen]
pub fn gap(rows: usize) -> bool {
    of_two(rows, ellipsoid::gap)
}

/// [`ellipsoid::contact`] of each row.
#[wasm_bindgen]
pub fn contact(rows: usize) -> bool {
    of_two(rows, ellipsoid::contact)
}

/// The rows of `search`, or nothing after a failure.
#[wasm_bindgen]
pub fn overlaps(
    firsts: Vec<f64>,
    seconds: Option<Vec<f64>>,
    sides: &[f64],
    margin: f64,
    wanted: usize,
) -> Option<Vec<f64>> {
    search(Ellipsoid::from_numbers, firsts, seconds, sides, margin, wanted).ok()
}
