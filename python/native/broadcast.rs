//! Which row of each argument goes with each pair, by numpy's rules of broadcasting.
//!
//! A pair's *place* is its index in the result, counted in C's order.

use ellipse_lab::Ellipse;
use pyo3::exceptions::{PyMemoryError, PyValueError};
use pyo3::prelude::*;

use crate::input::{Body, Rows};

/// The shape of the result. Shapes are lined up at their ends, and a length of 1 is repeated.
pub fn common_shape(arguments: &[Rows]) -> PyResult<Vec<usize>> {
    let axes = arguments.iter().map(|rows| rows.shape.len()).max().unwrap_or(0);
    let mut shape = vec![1; axes];
    for rows in arguments {
        for (common, &length) in shape.iter_mut().rev().zip(rows.shape.iter().rev()) {
            if *common == 1 {
                *common = length;
            } else if length != 1 && length != *common {
                return Err(mismatch(arguments));
            }
        }
    }
    match shape.iter().try_fold(1_usize, |count, &length| count.checked_mul(length)) {
        Some(_) => Ok(shape),
        None => Err(PyMemoryError::new_err("there are too many pairs to count")),
    }
}

fn mismatch(arguments: &[Rows]) -> PyErr {
    let shapes: Vec<String> = arguments.iter().map(Rows::in_words).collect();
    let [one, other] = [arguments[0].name, arguments[1].name];
    PyValueError::new_err(format!(
        "{}, which do not broadcast together. Give the same number of each or, to pair every {one} \
         with every {other}, give {one}[:, None] and {other}",
        shapes.join(" and ")
    ))
}

/// Where an argument's rows lie in the result.
pub struct Spread {
    /// Those of its axes that are longer than 1.
    axes: Vec<Axis>,
}

struct Axis {
    length: usize,
    /// The pairs, and the rows, from one index on this axis to the next.
    pairs_apart: usize,
    rows_apart: usize,
}

impl Spread {
    pub fn new(rows: &Rows, shape: &[usize]) -> Self {
        let mut axes = Vec::new();
        let mut pairs_apart = 1_usize;
        let mut rows_apart = 1;
        for (&length, &common) in rows.shape.iter().rev().zip(shape.iter().rev()) {
            if length > 1 {
                axes.push(Axis { length, pairs_apart, rows_apart });
            }
            // It can overflow only in a result that is empty.
            pairs_apart = pairs_apart.saturating_mul(common);
            rows_apart *= length;
        }
        Self { axes }
    }

    /// The row that goes with the pair at `place`.
    #[inline]
    pub fn row(&self, place: usize) -> usize {
        self.axes.iter().map(|axis| place / axis.pairs_apart % axis.length * axis.rows_apart).sum()
    }
}

/// One body of each pair.
pub struct Side<'a, B = Ellipse> {
    pub rows: Rows<'a>,
    /// Bodies that go with several pairs each are built once.
    repeated: Option<(Vec<B>, Spread)>,
}

impl<'a, B: Body> Side<'a, B> {
    /// `shape` is what the arguments broadcast to.
    pub fn new(py: Python, rows: Rows<'a>, shape: &[usize]) -> PyResult<Self> {
        if rows.count() == shape.iter().product::<usize>() {
            return Ok(Self { rows, repeated: None });
        }
        Ok(Self { rows, repeated: Some((rows.bodies(py)?, Spread::new(&rows, shape))) })
    }

    /// Lends `work` the body at `place`. Moving it out would cost as much as a verdict.
    #[inline(always)]
    pub fn lend<T>(&self, place: usize, work: impl FnOnce(&B) -> PyResult<T>) -> PyResult<T> {
        match &self.repeated {
            Some((bodies, spread)) => work(&bodies[spread.row(place)]),
            None => match &B::build(&self.rows, place) {
                Ok(built) => work(built),
                Err(error) => Err(self.rows.refuse(place, error)),
            },
        }
    }
}

impl<'a> Side<'a> {
    /// Each pair's `[x, y, a, b, ux, uy]`, if that is how they lie in memory.
    pub fn raw_numbers(&self) -> Option<&'a [[f64; 6]]> {
        let is_raw = self.repeated.is_none() && self.rows.width == 6;
        is_raw.then_some(self.rows.numbers.as_chunks().0)
    }
}

/// The pairs of two arguments.
pub struct Pairs<'a, B = Ellipse> {
    pub shape: Vec<usize>,
    pub first: Side<'a, B>,
    pub second: Side<'a, B>,
}

impl<'a, B: Body> Pairs<'a, B> {
    /// `shape` is what they broadcast to, with any other argument.
    pub fn new(py: Python, [a, b]: [Rows<'a>; 2], shape: Vec<usize>) -> PyResult<Self> {
        Ok(Self { first: Side::new(py, a, &shape)?, second: Side::new(py, b, &shape)?, shape })
    }

    /// What `function` says of the pair at `place`.
    #[inline(always)]
    pub fn apply<T>(&self, place: usize, function: impl FnOnce(&B, &B) -> T) -> PyResult<T> {
        self.first
            .lend(place, |first| self.second.lend(place, |second| Ok(function(first, second))))
    }
}

#[cfg(feature = "workbench")]
impl Pairs<'_> {
    pub fn pair(&self, place: usize) -> PyResult<ellipse_lab::Pair> {
        self.apply(place, |first, second| ellipse_lab::Pair::new(*first, *second))
    }
}
