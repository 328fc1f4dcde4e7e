//! The memory that JavaScript shares with this module: rows of arguments, and rows of answers.

use std::array;
use std::cell::Cell;

use ellipse_lab_core::{Ellipse, Ellipsoid, Position, Rectangle, Segment, ShapeError};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::failure::Failed;

/// The most rows in one call. A longer batch takes several calls, so memory never grows with it.
const ROWS: usize = 256;
/// The numbers in the longest row, which is that of four common points.
const WIDEST: usize = 13;
/// Three arguments have a section each, and the answers have the last one.
const ANSWERS: usize = 3;

thread_local! {
    // They are cells, since JavaScript writes to them.
    static SECTIONS: [[Cell<f64>; ROWS * WIDEST]; ANSWERS + 1] =
        const { [const { [const { Cell::new(0.0) }; ROWS * WIDEST] }; ANSWERS + 1] };
}

#[wasm_bindgen]
pub fn rows_in_block() -> usize {
    ROWS
}

/// Where a section starts in the module's memory, counted in f64s.
#[wasm_bindgen]
pub fn section_start(section: usize) -> usize {
    SECTIONS.with(|sections| sections[section].as_ptr().expose_provenance() / size_of::<f64>())
}

/// One row of an argument whose rows have `N` numbers.
#[inline(always)]
pub fn numbers<const N: usize>(argument: usize, row: usize) -> [f64; N] {
    SECTIONS.with(|sections| {
        let cells = &sections[argument].as_chunks::<N>().0[row];
        array::from_fn(|place| cells[place].get())
    })
}

#[inline(always)]
pub fn write_answer<const N: usize>(row: usize, numbers: [f64; N]) {
    SECTIONS.with(|sections| {
        let cells = &sections[ANSWERS].as_chunks::<N>().0[row];
        cells.iter().zip(numbers).for_each(|(cell, number)| cell.set(number));
    });
}

/// A shape that one row describes.
pub trait Shape: Sized {
    fn validated(argument: usize, row: usize) -> Result<Self, ShapeError>;

    #[inline(always)]
    fn read(argument: usize, row: usize) -> Result<Self, Failed> {
        Self::validated(argument, row).map_err(|error| Failed::at(argument, row, &error))
    }
}

impl Shape for Ellipse {
    #[inline(always)]
    fn validated(argument: usize, row: usize) -> Result<Self, ShapeError> {
        Self::from_numbers(numbers(argument, row))
    }
}

impl Shape for Ellipsoid {
    #[inline(always)]
    fn validated(argument: usize, row: usize) -> Result<Self, ShapeError> {
        Self::from_numbers(numbers(argument, row))
    }
}

impl Shape for Position {
    fn validated(argument: usize, row: usize) -> Result<Self, ShapeError> {
        let [x, y] = numbers(argument, row);
        Self::new(x, y)
    }
}

impl Shape for Segment {
    fn validated(argument: usize, row: usize) -> Result<Self, ShapeError> {
        let [x1, y1, x2, y2] = numbers(argument, row);
        Self::new([x1, y1], [x2, y2])
    }
}

impl Shape for Rectangle {
    fn validated(argument: usize, row: usize) -> Result<Self, ShapeError> {
        let [xmin, ymin, xmax, ymax] = numbers(argument, row);
        Self::new([xmin, ymin], [xmax, ymax])
    }
}
