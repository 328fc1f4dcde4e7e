//! The core's functions, on the first `rows` rows of the block. Each returns whether it answered.

use std::cell::Cell;

use ellipse_lab_core::internals::{
    Batch, Block, answer_in_blocks, balls_meet, check_ball, direction_of_degrees,
    direction_of_radians,
};
use ellipse_lab_core::{self as lab, Ellipse, Polygon, Position, ShapeError};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::answers::Answer;
use crate::block::{Shape, write_answer};
use crate::failure::Failed;
use crate::rows::{each_row, of_two};
use crate::scene::search;

/// One of the core's functions that measure several pairs at once.
fn of_all_pairs<A: Answer + Copy>(rows: usize, batch: Batch<A>) -> bool {
    let build = |row, block: &mut Block| {
        block.add(&Ellipse::read(0, row)?, &Ellipse::read(1, row)?);
        Ok(())
    };
    answer_in_blocks(batch, 0..rows, build, |row, answer| answer.write(row)).is_ok()
}

fn of_move<A: Answer>(
    rows: usize,
    function: impl Fn(&Ellipse, &Ellipse, [f64; 2]) -> Result<A, ShapeError>,
) -> bool {
    each_row(rows, |row| {
        let pair = [Ellipse::read(0, row)?, Ellipse::read(1, row)?];
        let step = Position::read(2, row)?.coordinates();
        function(&pair[0], &pair[1], step).map_err(|error| Failed::at(2, row, &error))
    })
}

thread_local! {
    /// Proving a polygon simple takes far longer than a test, and each block of a batch needs it.
    static LAST_POLYGON: Cell<Option<Polygon>> = const { Cell::new(None) };
}

/// `function` of each shape and one polygon, whose `vertices` are x and y in turn.
fn of_polygon<S: Shape, A: Answer>(
    rows: usize,
    vertices: &[f64],
    function: impl Fn(&S, &Polygon) -> A,
) -> bool {
    let vertices = vertices.as_chunks().0;
    let checked = LAST_POLYGON.take().filter(|last| last.vertices() == vertices);
    let polygon = checked.map_or_else(|| Polygon::new(vertices), Ok);
    polygon.map_err(|error| Failed::at(1, 0, &error)).is_ok_and(|polygon| {
        let has_answered = each_row(rows, |row| Ok(function(&S::read(0, row)?, &polygon)));
        LAST_POLYGON.set(Some(polygon));
        has_answered
    })
}

#[wasm_bindgen]
pub fn collide(rows: usize) -> bool {
    of_two(rows, lab::collide)
}

#[wasm_bindgen]
pub fn relation(rows: usize) -> bool {
    of_two(rows, lab::relation)
}

#[wasm_bindgen]
pub fn intersections(rows: usize) -> bool {
    of_two(rows, lab::intersections)
}

#[wasm_bindgen]
pub fn intersections_many(rows: usize) -> bool {
    of_all_pairs(rows, lab::intersections_many)
}

#[wasm_bindgen]
pub fn gap(rows: usize) -> bool {
    of_two(rows, lab::gap)
}

#[wasm_bindgen]
pub fn overlap_area(rows: usize) -> bool {
    of_two(rows, lab::overlap_area)
}

#[wasm_bindgen]
pub fn overlap_area_many(rows: usize) -> bool {
    of_all_pairs(rows, lab::overlap_area_many)
}

#[wasm_bindgen]
pub fn iou(rows: usize) -> bool {
    of_two(rows, lab::iou)
}

#[wasm_bindgen]
pub fn iou_many(rows: usize) -> bool {
    of_all_pairs(rows, lab::iou_many)
}

#[wasm_bindgen]
pub fn contact(rows: usize) -> bool {
    of_two(rows, lab::contact)
}

#[wasm_bindgen]
pub fn nearest_point(rows: usize) -> bool {
    of_two(rows, lab::nearest_point)
}

#[wasm_bindgen]
pub fn segment_intersections(rows: usize) -> bool {
    of_two(rows, lab::segment_intersections)
}

#[wasm_bindgen]
pub fn ellipse_hits_point(rows: usize) -> bool {
    of_two(rows, lab::ellipse_hits_point)
}

#[wasm_bindgen]
pub fn ellipse_hits_segment(rows: usize) -> bool {
    of_two(rows, lab::ellipse_hits_segment)
}

#[wasm_bindgen]
pub fn ellipse_hits_rectangle(rows: usize) -> bool {
    of_two(rows, lab::ellipse_hits_rectangle)
}

#[wasm_bindgen]
pub fn collide_moving(rows: usize) -> bool {
    of_move(rows, lab::collide_moving)
}

#[wasm_bindgen]
pub fn first_contact(rows: usize) -> bool {
    of_move(rows, lab::first_contact)
}

#[wasm_bindgen]
pub fn ellipse_hits_polygon(rows: usize, vertices: &[f64]) -> bool {
    of_polygon(rows, vertices, lab::ellipse_hits_polygon)
}

#[wasm_bindgen]
pub fn segment_hits_polygon(rows: usize, vertices: &[f64]) -> bool {
    of_polygon(rows, vertices, lab::segment_hits_polygon)
}

#[wasm_bindgen]
pub fn locate(rows: usize, vertices: &[f64]) -> bool {
    of_polygon(rows, vertices, lab::locate)
}

/// The centres have the same length.
#[wasm_bindgen]
pub fn ball_hits_ball(
    first: &[f64],
    first_radius: f64,
    second: &[f64],
    second_radius: f64,
) -> bool {
    each_row(1, |row| {
        check_ball(first, first_radius).map_err(|error| Failed::at(0, row, &error))?;
        check_ball(second, second_radius).map_err(|error| Failed::at(1, row, &error))?;
        Ok(balls_meet([first, second], [first_radius, second_radius]))
    })
}

#[wasm_bindgen]
pub fn from_covariance(x: f64, y: f64, sxx: f64, sxy: f64, syx: f64, syy: f64, sigma: f64) -> bool {
    let made = Ellipse::from_covariance([x, y], [[sxx, sxy], [syx, syy]], sigma);
    each_row(1, |row| made.map_err(|error| Failed::at(0, row, &error)))
}

/// Answers with the direction that an angle stands for, or with NaN if the angle is not finite.
/// `Math.cos` would not do, since its last bit differs from one engine to another.
#[wasm_bindgen]
pub fn direction(angle: f64, in_degrees: bool) {
    let direction =
        if in_degrees { direction_of_degrees(angle) } else { direction_of_radians(angle) };
    write_answer(0, direction.unwrap_or([f64::NAN; 2]));
}

/// The rows of [`search`], or nothing after a failure.
#[wasm_bindgen]
pub fn overlaps(
    firsts: Vec<f64>,
    seconds: Option<Vec<f64>>,
    sides: &[f64],
    margin: f64,
    wanted: usize,
) -> Option<Vec<f64>> {
    search(Ellipse::from_numbers, firsts, seconds, sides, margin, wanted).ok()
}
