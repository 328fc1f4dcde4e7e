//! A Python argument as rows of f64, and the errors that name a bad row.

use std::fmt::Display;

use ellipse_lab::{Ellipse, ShapeError};
use numpy::{PyArrayDyn, PyArrayMethods, PyReadonlyArrayDyn, PyUntypedArrayMethods};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyFloat, PyInt, PyList, PyTuple};

use crate::workers::each_in_blocks;

/// The rows that are read between two looks for Ctrl-C.
pub const BLOCK_OF_ROWS: usize = 1024;
/// The most numbers in a row of any kind.
const LONGEST_ROW: usize = 6;

/// What the last axis of an argument holds.
pub struct Kind {
    /// What one row is, as in "an ellipse".
    pub noun: &'static str,
    /// The lengths that a row may have.
    pub widths: &'static [usize],
    /// The names of its numbers.
    pub numbers: &'static str,
}

pub const ELLIPSES: Kind = Kind {
    noun: "an ellipse",
    widths: &[5, 6],
    numbers: "x, y, a, b, theta or x, y, a, b, ux, uy",
};

/// The ellipse in a row of [`ELLIPSES`].
#[inline(always)]
pub fn ellipse(row: &[f64]) -> Result<Ellipse, ShapeError> {
    match *row {
        [x, y, a, b, ux, uy] => Ellipse::from_numbers([x, y, a, b, ux, uy]),
        _ => Ellipse::new(row[0], row[1], row[2], row[3])?.with_angle(row[4]),
    }
}

/// An argument whose last axis has a length that its kind allows.
pub struct Argument<'py> {
    name: &'static str,
    kind: &'static Kind,
    storage: Storage<'py>,
}

enum Storage<'py> {
    /// One row and its length. numpy would take longer to convert it than a pair takes to test.
    Row([f64; LONGEST_ROW], usize),
    /// Aligned, and in C's order.
    Array(PyReadonlyArrayDyn<'py, f64>),
}

impl<'py> Argument<'py> {
    pub fn new(
        name: &'static str,
        kind: &'static Kind,
        value: &Bound<'py, PyAny>,
    ) -> PyResult<Self> {
        if let Some(storage) = plain_row(value, kind) {
            return Ok(Self { name, kind, storage });
        }
        let array = float_array(name, value)?;
        let is_empty_list = array.shape() == [0];
        if !is_empty_list && !array.shape().last().is_some_and(|last| kind.widths.contains(last)) {
            return Err(PyValueError::new_err(format!(
                "{name} has shape {}, but its last axis must be {}: {}",
                as_tuple(array.shape()),
                kind.noun,
                kind.numbers
            )));
        }
        Ok(Self { name, kind, storage: Storage::Array(array.try_into_readonly()?) })
    }

    pub fn rows(&self) -> PyResult<Rows<'_>> {
        let Self { name, kind, storage } = self;
        let (shape, width, numbers) = match storage {
            Storage::Row(numbers, width) => (&[][..], *width, &numbers[..*width]),
            Storage::Array(array) => match array.shape().split_last() {
                Some((&width @ 1.., shape)) => (shape, width, array.as_slice()?),
                // An empty list is no rows.
                _ => (&[0][..], kind.widths[0], &[][..]),
            },
        };
        Ok(Rows { name, kind, shape, width, numbers })
    }
}

/// The numbers of a list or a tuple, if they are one row of Python's own floats and integers.
fn plain_row<'py>(value: &Bound<'py, PyAny>, kind: &Kind) -> Option<Storage<'py>> {
    if let Ok(tuple) = value.cast::<PyTuple>() {
        return row_of(tuple.iter(), kind);
    }
    row_of(value.cast::<PyList>().ok()?.iter(), kind)
}

fn row_of<'py>(
    items: impl ExactSizeIterator<Item = Bound<'py, PyAny>>,
    kind: &Kind,
) -> Option<Storage<'py>> {
    let width = *kind.widths.iter().find(|&&width| width == items.len())?;
    let mut numbers = [f64::NAN; LONGEST_ROW];
    for (number, item) in numbers.iter_mut().zip(items) {
        let is_plain = item.is_instance_of::<PyFloat>() || item.is_exact_instance_of::<PyInt>();
        *number = is_plain.then(|| item.extract().ok())??;
    }
    Some(Storage::Row(numbers, width))
}

/// `value` itself if it is an aligned array of f64 in C's order, or else such a copy.
fn float_array<'py>(
    name: &str,
    value: &Bound<'py, PyAny>,
) -> PyResult<Bound<'py, PyArrayDyn<f64>>> {
    static AS_FLOATS: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
    if let Ok(array) = value.cast_exact::<PyArrayDyn<f64>>()
        && array.is_c_contiguous()
        && array.is_aligned()
    {
        return Ok(array.clone());
    }
    let as_floats = AS_FLOATS.import(value.py(), "ellipse_lab._arrays", "as_floats")?;
    Ok(as_floats.call1((name, value))?.cast_into()?)
}

/// An argument's rows, which can be read without the GIL.
#[derive(Clone, Copy)]
pub struct Rows<'a> {
    pub name: &'static str,
    kind: &'static Kind,
    /// The argument's shape, less its last axis.
    pub shape: &'a [usize],
    pub width: usize,
    pub numbers: &'a [f64],
}

impl Rows<'_> {
    pub fn count(&self) -> usize {
        self.shape.iter().product()
    }

    #[inline(always)]
    pub fn row(&self, place: usize) -> &[f64] {
        &self.numbers[place * self.width..][..self.width]
    }

    fn ellipse(&self, place: usize) -> PyResult<Ellipse> {
        ellipse(self.row(place)).map_err(|error| self.refuse(place, error))
    }

    pub fn ellipses(&self, py: Python) -> PyResult<Vec<Ellipse>> {
        match self.count() {
            0 => Ok(Vec::new()),
            count => {
                let first = self.ellipse(0)?;
                let mut ellipses = py.detach(|| vec![first; count]);
                each_in_blocks(py, &mut ellipses, BLOCK_OF_ROWS, |place| self.ellipse(place))?;
                Ok(ellipses)
            }
        }
    }

    /// The error for the row at `place`, which is not what its kind asks.
    #[cold]
    pub fn refuse(&self, place: usize, reason: impl Display) -> PyErr {
        PyValueError::new_err(format!(
            "{} is not {}: {reason}. Its numbers are {:?}",
            self.label(place),
            self.kind.noun,
            self.row(place)
        ))
    }

    /// The row at `place` as Python would index it, as in `a[3, 1]`.
    pub fn label(&self, mut place: usize) -> String {
        let mut index = Vec::new();
        for &length in self.shape.iter().rev() {
            index.insert(0, place % length);
            place /= length;
        }
        if index.is_empty() { self.name.to_owned() } else { format!("{}{index:?}", self.name) }
    }

    /// The argument's name and its whole shape, for a message.
    pub fn in_words(&self) -> String {
        format!("{} has shape {}", self.name, as_tuple(&[self.shape, &[self.width]].concat()))
    }
}

/// A shape as Python prints it.
fn as_tuple(shape: &[usize]) -> String {
    let lengths: Vec<String> = shape.iter().map(usize::to_string).collect();
    format!("({}{})", lengths.join(", "), if shape.len() == 1 { "," } else { "" })
}
