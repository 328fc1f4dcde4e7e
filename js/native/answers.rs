//! Each answer as a row of numbers. `src/answers.ts` reads them back.

use ellipse_lab_core::{Contact, Ellipse, Intersections, Location, NearestPoint, Relation};

use crate::block::write_answer;
use crate::failure::Failed;

pub trait Answer {
    fn write(self, row: usize) -> Result<(), Failed>;
}

/// The core gives NaN for "could not compute", which must not pass for an answer.
fn computed(number: f64) -> Result<f64, Failed> {
    if number.is_nan() {
        return Err(Failed::because(&"the answer is beyond the limit of precision"));
    }
    Ok(number)
}

#[inline(always)]
fn written<const N: usize>(row: usize, numbers: [f64; N]) -> Result<(), Failed> {
    write_answer(row, numbers);
    Ok(())
}

impl Answer for bool {
    #[inline(always)]
    fn write(self, row: usize) -> Result<(), Failed> {
        written(row, [self.into()])
    }
}

impl Answer for f64 {
    fn write(self, row: usize) -> Result<(), Failed> {
        written(row, [computed(self)?])
    }
}

/// The time of a first contact, or NaN if there is none.
impl Answer for Option<f64> {
    fn write(self, row: usize) -> Result<(), Failed> {
        written(row, [self.unwrap_or(f64::NAN)])
    }
}

impl Answer for Relation {
    fn write(self, row: usize) -> Result<(), Failed> {
        written(row, [(self as u8).into()])
    }
}

impl Answer for Location {
    fn write(self, row: usize) -> Result<(), Failed> {
        written(row, [(self as u8).into()])
    }
}

impl Answer for Ellipse {
    fn write(self, row: usize) -> Result<(), Failed> {
        written(row, self.numbers())
    }
}

impl Answer for Contact {
    fn write(self, row: usize) -> Result<(), Failed> {
        let ([nx, ny], [[x1, y1], [x2, y2]]) = (self.normal, self.points);
        written(row, [computed(self.distance)?, nx, ny, x1, y1, x2, y2])
    }
}

impl Answer for Contact<3> {
    fn write(self, row: usize) -> Result<(), Failed> {
        let ([nx, ny, nz], [[x1, y1, z1], [x2, y2, z2]]) = (self.normal, self.points);
        written(row, [computed(self.distance)?, nx, ny, nz, x1, y1, z1, x2, y2, z2])
    }
}

impl Answer for NearestPoint {
    fn write(self, row: usize) -> Result<(), Failed> {
        let ([x, y], [nx, ny]) = (self.point, self.normal);
        written(row, [x, y, computed(self.distance)?, nx, ny])
    }
}

/// The count, or -1 if the outlines coincide; four points, padded with NaN; and their
/// multiplicities, padded with 0.
impl Answer for Intersections {
    fn write(self, row: usize) -> Result<(), Failed> {
        let mut numbers = [f64::NAN; 13];
        numbers[0] = self.count().map_or(-1.0, |count| count as f64);
        numbers[9..].fill(0.0);
        for (place, point) in self.listed().iter().enumerate() {
            numbers[1 + 2 * place] = computed(point.x)?;
            numbers[2 + 2 * place] = point.y;
            numbers[9 + place] = point.multiplicity.map_or(0.0, f64::from);
        }
        written(row, numbers)
    }
}
