//! A Python argument as rows of f64, and the errors that name a bad row.

use std::fmt::Display;
use std::ops::RangeInclusive;

use ellipse_lab::{Ellipse, Ellipsoid, ShapeError};
use numpy::{PyArrayDyn, PyArrayMethods, PyReadonlyArrayDyn, PyUntypedArrayMethods};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyFloat, PyInt, PyList, PyTuple};

use crate::Object;
use crate::workers::in_blocks;

/// The rows that are read between two looks for Ctrl-C.
pub const BLOCK_OF_ROWS: usize = 1024;
/// The most numbers in a row that is read without numpy.
const LONGEST_ROW: usize = 10;

/// What the last axis of an argument holds.
pub struct Kind {
    /// What one row is, as in "an ellipse".
    pub noun: &'static str,
    /// The lengths that a row may have.
    pub widths: RangeInclusive<usize>,
    /// The names of its numbers.
    pub numbers: &'static str,
}

const ELLIPSES: Kind =
    Kind { noun: "an ellipse", widths: 5..=6, numbers: "x, y, a, b, theta or x, y, a, b, ux, uy" };
const ELLIPSOIDS: Kind = Kind {
    noun: "an ellipsoid",
    widths: 10..=10,
    numbers: "x, y, z, a, b, c, qw, qx, qy, qz (1, 0, 0, 0 is not rotated), or x, y, z, radius",
};
const SPHERES: Kind = Kind { noun: "a sphere", widths: 4..=4, numbers: "x, y, z, radius" };
pub const STEPS: Kind = Kind { noun: "a step", widths: 2..=2, numbers: "dx, dy" };

/// The keyword `form`, which says what follows `x, y, a, b` in a plain row.
pub type Form<'a> = Option<&'a str>;

/// Says that arguments are ellipsoids, as a [`Form`] says that they are ellipses.
#[derive(Clone, Copy)]
pub struct Ellipsoids;

/// How the arguments of a function of pairs, or of a scene, are read.
pub trait Reader: Copy {
    type Body: Body;

    fn read<'py>(self, name: &'static str, value: &Object<'py>) -> PyResult<Argument<'py>>;
}

impl Reader for Form<'_> {
    type Body = Ellipse;

    fn read<'py>(self, name: &'static str, value: &Object<'py>) -> PyResult<Argument<'py>> {
        Argument::ellipses(name, value, self)
    }
}

impl Reader for Ellipsoids {
    type Body = Ellipsoid;

    fn read<'py>(self, name: &'static str, value: &Object<'py>) -> PyResult<Argument<'py>> {
        Argument::ellipsoids(name, value)
    }
}

/// An ellipse or an ellipsoid.
pub trait Body: Copy + Send + Sync + 'static {
    /// The one at `place`, among rows that its [`Reader`] has read.
    fn build(rows: &Rows, place: usize) -> Result<Self, ShapeError>;
}

impl Body for Ellipse {
    #[inline(always)]
    fn build(rows: &Rows, place: usize) -> Result<Self, ShapeError> {
        let row = rows.row(place);
        if let &[x, y, a, b, ux, uy] = row {
            return Self::from_numbers([x, y, a, b, ux, uy]);
        }
        let unturned = Self::from_numbers([row[0], row[1], row[2], row[3], 1.0, 0.0])?;
        if rows.in_degrees { unturned.with_degrees(row[4]) } else { unturned.with_angle(row[4]) }
    }
}

impl Body for Ellipsoid {
    #[inline(always)]
    fn build(rows: &Rows, place: usize) -> Result<Self, ShapeError> {
        match *rows.row(place) {
            [x, y, z, radius] => Self::sphere([x, y, z], radius),
            _ => Self::from_numbers(rows.numbers.as_chunks().0[place]),
        }
    }
}

/// An argument whose last axis has a length that its kind allows.
pub struct Argument<'py> {
    name: &'static str,
    kind: &'static Kind,
    storage: Storage<'py>,
    /// Whether the fifth number of an ellipse is in degrees.
    in_degrees: bool,
    /// The unit of its lengths, if they have one.
    unit: String,
}

enum Storage<'py> {
    /// One row and its length. numpy would take longer to convert it than a pair takes to test.
    Row([f64; LONGEST_ROW], usize),
    /// Aligned, and in C's order.
    Array(PyReadonlyArrayDyn<'py, f64>),
}

impl<'py> Argument<'py> {
    /// Rows of a `kind` that has one width.
    pub fn new(name: &'static str, kind: &'static Kind, value: &Object<'py>) -> PyResult<Self> {
        static AS_FLOATS: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
        let converted = || AS_FLOATS.import(value.py(), "ellipse_lab._arrays", "as_floats");
        Self::plain(name, kind, &kind.widths, value)
            .unwrap_or_else(|| Self::of_array(name, kind, converted()?.call1((name, value))?))
    }

    /// Steps, points or other shapes. A table is read by the names of the kind's numbers.
    pub fn shapes(name: &'static str, kind: &'static Kind, value: &Object<'py>) -> PyResult<Self> {
        static AS_SHAPES: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
        let converted = || AS_SHAPES.import(value.py(), "ellipse_lab._ellipses", "as_shapes");
        Self::plain(name, kind, &kind.widths, value).unwrap_or_else(|| {
            Self::of_read(name, kind, converted()?.call1((name, value, kind.numbers))?)
        })
    }

    /// What is not plain rows of a certain meaning is read, or refused, by `_ellipses.py`.
    pub fn ellipses(name: &'static str, value: &Object<'py>, form: Form) -> PyResult<Self> {
        static AS_ELLIPSES: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
        let certain = match form {
            None | Some("theta" | "degrees") => &(5..=5),
            Some("direction") => &ELLIPSES.widths,
            Some(other) => {
                let message = format!("form is {other:?}; choose from theta, degrees, direction");
                return Err(PyValueError::new_err(message));
            }
        };
        if let Some(plain) = Self::plain(name, &ELLIPSES, certain, value) {
            return Ok(Self { in_degrees: form == Some("degrees"), ..plain? });
        }
        let as_ellipses = AS_ELLIPSES.import(value.py(), "ellipse_lab._ellipses", "as_ellipses")?;
        Self::of_read(name, &ELLIPSES, as_ellipses.call1((name, value, form))?)
    }

    /// Ellipsoids or spheres, which the length of a row tells apart.
    fn ellipsoids(name: &'static str, value: &Object<'py>) -> PyResult<Self> {
        static AS_ELLIPSOIDS: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
        let plain = |kind: &'static Kind| Self::plain(name, kind, &kind.widths, value);
        plain(&ELLIPSOIDS).or_else(|| plain(&SPHERES)).unwrap_or_else(|| {
            let convert =
                AS_ELLIPSOIDS.import(value.py(), "ellipse_lab._ellipses", "as_ellipsoids");
            let read = convert?.call1((name, value))?;
            let array = read.get_item(0)?.cast_into::<PyArrayDyn<f64>>()?;
            let are_spheres = array.shape().last() == Some(SPHERES.widths.start());
            Self::of_read(name, if are_spheres { &SPHERES } else { &ELLIPSOIDS }, read)
        })
    }

    /// The arguments `a` and `b`, whose lengths must share a unit.
    pub fn both_sides(
        a: &Object<'py>,
        b: &Object<'py>,
        reader: impl Reader,
    ) -> PyResult<(Self, Self)> {
        let (firsts, seconds) = (reader.read("a", a)?, reader.read("b", b)?);
        firsts.check_unit(&seconds)?;
        Ok((firsts, seconds))
    }

    /// `read` is a `Read` of `_ellipses.py`.
    fn of_read(name: &'static str, kind: &'static Kind, read: Object<'py>) -> PyResult<Self> {
        let (array, in_degrees, unit) = read.extract()?;
        Ok(Self { in_degrees, unit, ..Self::of_array(name, kind, array)? })
    }

    /// Fails if the two have lengths in different units.
    pub fn check_unit(&self, other: &Self) -> PyResult<()> {
        if self.unit.is_empty() || other.unit.is_empty() || self.unit == other.unit {
            return Ok(());
        }
        let [one, other] = [self, other].map(|it| format!("{} is in {}", it.name, it.unit));
        Err(PyValueError::new_err(format!("{one}, but {other}; convert one")))
    }

    /// `value` if it needs no converting and has one of these `widths`. A subclass may have names
    /// or a mask, so the types must be exact.
    fn plain(
        name: &'static str,
        kind: &'static Kind,
        widths: &RangeInclusive<usize>,
        value: &Object<'py>,
    ) -> Option<PyResult<Self>> {
        let storage = if let Ok(tuple) = value.cast_exact::<PyTuple>() {
            row_of(tuple.iter(), widths)?
        } else if let Ok(list) = value.cast_exact::<PyList>() {
            row_of(list.iter(), widths)?
        } else {
            let array = value.cast_exact::<PyArrayDyn<f64>>().ok()?;
            let fits = widths.contains(array.shape().last()?);
            let is_plain = fits && array.is_c_contiguous() && array.is_aligned();
            return is_plain.then(|| Self::of_array(name, kind, value.clone()));
        };
        Some(Ok(Self { name, kind, storage, in_degrees: false, unit: String::new() }))
    }

    /// `array` is of f64, aligned, and in C's order.
    fn of_array(name: &'static str, kind: &'static Kind, array: Object<'py>) -> PyResult<Self> {
        let array = array.cast_into::<PyArrayDyn<f64>>()?;
        let is_empty_list = array.shape() == [0];
        if !is_empty_list && !array.shape().last().is_some_and(|last| kind.widths.contains(last)) {
            return Err(PyValueError::new_err(format!(
                "{name} has shape {}, but its last axis must be {}: {}",
                as_tuple(array.shape()),
                kind.noun,
                kind.numbers
            )));
        }
        Ok(Self {
            name,
            kind,
            storage: Storage::Array(array.try_into_readonly()?),
            in_degrees: false,
            unit: String::new(),
        })
    }

    pub fn rows(&self) -> PyResult<Rows<'_>> {
        let Self { name, kind, storage, in_degrees, .. } = self;
        let (shape, width, numbers) = match storage {
            Storage::Row(numbers, width) => (&[][..], *width, &numbers[..*width]),
            Storage::Array(array) => match array.shape().split_last() {
                Some((&width @ 1.., shape)) => (shape, width, array.as_slice()?),
                // An empty list is no rows.
                _ => (&[0][..], *kind.widths.start(), &[][..]),
            },
        };
        Ok(Rows { name, kind, shape, width, numbers, in_degrees: *in_degrees })
    }
}

/// The numbers of a list or a tuple, if they are one row of Python's own floats and integers.
fn row_of<'py>(
    items: impl ExactSizeIterator<Item = Bound<'py, PyAny>>,
    widths: &RangeInclusive<usize>,
) -> Option<Storage<'py>> {
    let width =
        Some(items.len()).filter(|width| widths.contains(width) && *width <= LONGEST_ROW)?;
    let mut numbers = [f64::NAN; LONGEST_ROW];
    for (number, item) in numbers.iter_mut().zip(items) {
        let is_plain = item.is_instance_of::<PyFloat>() || item.is_exact_instance_of::<PyInt>();
        *number = is_plain.then(|| item.extract().ok())??;
    }
    Some(Storage::Row(numbers, width))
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
    in_degrees: bool,
}

impl Rows<'_> {
    pub fn count(&self) -> usize {
        self.shape.iter().product()
    }

    #[inline(always)]
    pub fn row(&self, place: usize) -> &[f64] {
        &self.numbers[place * self.width..][..self.width]
    }

    /// The row at `place`, of a kind whose rows have `N` numbers, as `make` builds it.
    pub fn shape<const N: usize, S>(
        &self,
        place: usize,
        make: impl Fn([f64; N]) -> Result<S, ShapeError>,
    ) -> PyResult<S> {
        make(self.numbers.as_chunks().0[place]).map_err(|error| self.refuse(place, error))
    }

    pub fn body<B: Body>(&self, place: usize) -> PyResult<B> {
        B::build(self, place).map_err(|error| self.refuse(place, error))
    }

    pub fn bodies<B: Body>(&self, py: Python) -> PyResult<Vec<B>> {
        match self.count() {
            0 => Ok(Vec::new()),
            count => {
                let first: B = self.body(0)?;
                let mut bodies = py.detach(|| vec![first; count]);
                in_blocks(py, &mut bodies, BLOCK_OF_ROWS, |start, block| {
                    for (slot, place) in block.iter_mut().zip(start..) {
                        // Passing it through a second `Result` would take as long as building it.
                        match B::build(self, place) {
                            Ok(built) => *slot = built,
                            Err(error) => return Err(self.refuse(place, error)),
                        }
                    }
                    Ok(())
                })?;
                Ok(bodies)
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
