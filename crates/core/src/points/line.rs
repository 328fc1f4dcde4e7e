//! One straight line against the unit circle: it misses, touches, or crosses along a chord.

use crate::arithmetic::vector::Vector;
use crate::arithmetic::{Enclosure, Precision, Uncertain};

/// The function `normal` · (x, y) + `offset`, which is 0 on a line.
#[derive(Clone)]
pub struct Line<R> {
    pub normal: Vector<R>,
    pub offset: R,
}

impl<R: Enclosure> Line<R> {
    #[inline(always)]
    pub(super) fn new([x, y, offset]: [R; 3]) -> Self {
        Self { normal: Vector { x, y }, offset }
    }

    #[inline(always)]
    pub fn at(&self, point: &Vector<R>) -> R {
        self.normal.dot(point).plus(&self.offset)
    }
}

/// A line that crosses the circle at `middle` ± `half`.
///
/// Going counter-clockwise, the line's function turns negative at `middle` + `half`.
pub struct Chord<R> {
    pub line: Line<R>,
    pub middle: Vector<R>,
    pub half: Vector<R>,
}

/// A line that touches the circle at `point`.
pub struct Tangent<R> {
    pub line: Line<R>,
    pub point: Vector<R>,
}

/// A line with its discriminant, whose sign says whether it meets the circle.
#[derive(Clone)]
pub(super) struct LineAndDiscriminant<R> {
    pub line: Line<R>,
    /// The squared length of the line's normal.
    norm: R,
    /// `norm` less the square of the line's offset. It is positive if the line crosses the circle,
    /// 0 if it touches, and negative if it misses.
    pub discriminant: R,
}

impl<R: Enclosure> LineAndDiscriminant<R> {
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn new(line: Line<R>) -> Self {
        let norm = line.normal.dot(&line.normal);
        Self { discriminant: norm.minus(&line.offset.squared()), norm, line }
    }

    /// Returns the chord of a line whose discriminant is positive.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn chord(self, precision: Precision) -> Result<Chord<R>, Uncertain> {
        let normal_over_norm = self.line.normal.times(&self.norm.reciprocal(precision)?);
        Ok(Chord {
            middle: normal_over_norm.times(&self.line.offset.negated()),
            half: normal_over_norm.perpendicular().times(&self.discriminant.sqrt(precision)?),
            line: self.line,
        })
    }

    /// Returns the tangent of a line whose discriminant is 0. Then `norm` is the offset's square,
    /// so the line's point nearest the centre is -normal / offset.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn tangent(self, precision: Precision) -> Result<Tangent<R>, Uncertain> {
        let point = self.line.normal.times(&self.line.offset.negated().reciprocal(precision)?);
        Ok(Tangent { line: self.line, point })
    }
}
