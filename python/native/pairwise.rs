//! The certified functions of a pair, on arrays of pairs.

use ellipse_lab::{BatchError, Ellipse, Intersections, Point, ShapeError};
use ellipse_lab_core::internals::{Batch, Block, answer_in_blocks};
use ellipse_lab_float_mode::DefaultMode;
use numpy::Element;
use pyo3::IntoPyObjectExt;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use crate::Object;
use crate::broadcast::{Pairs, Spread, common_shape};
use crate::input::{Argument, Body, Form, Reader, STEPS};
use crate::output::{filled, numbers, records};
use crate::workers::in_blocks;

/// The pairs between two looks at the clock or for Ctrl-C. A look takes as long as a few verdicts,
/// and a block of the hardest measures under a second.
pub const BLOCK_OF_VERDICTS: usize = 1024;
pub const BLOCK_OF_MEASURES: usize = 32;

/// Gives `work` the pairs of `a` and `b`.
pub fn with_pairs<R: Reader, T>(
    a: &Object,
    b: &Object,
    reader: R,
    work: impl FnOnce(&Pairs<R::Body>) -> PyResult<T>,
) -> PyResult<T> {
    let _mode = DefaultMode::enter();
    let (firsts, seconds) = Argument::both_sides(a, b, reader)?;
    let rows = [firsts.rows()?, seconds.rows()?];
    work(&Pairs::new(a.py(), rows, common_shape(&rows)?)?)
}

pub fn number_of_each<'py, B: Body, T: Element + IntoPyObject<'py>>(
    py: Python<'py>,
    pairs: &Pairs<B>,
    block: usize,
    function: impl Fn(&B, &B) -> T + Sync,
) -> PyResult<Object<'py>> {
    numbers(py, &pairs.shape, block, |place| pairs.apply(place, &function))
}

pub fn measure<'py, R: Reader>(
    a: &Object<'py>,
    b: &Object<'py>,
    reader: R,
    function: impl Fn(&R::Body, &R::Body) -> f64 + Sync,
) -> PyResult<Object<'py>> {
    with_pairs(a, b, reader, |pairs| number_of_each(a.py(), pairs, BLOCK_OF_MEASURES, function))
}

/// The `record` of what `batch` answers for each pair.
fn in_batches<'py, A, const N: usize>(
    py: Python<'py>,
    pairs: &Pairs,
    batch: Batch<A>,
    record: impl Fn(&A) -> [f64; N] + Sync,
) -> PyResult<Object<'py>> {
    let fill = |start: usize, records: &mut [[f64; N]]| {
        let build =
            |place, block: &mut Block| pairs.apply(place, |first, second| block.add(first, second));
        answer_in_blocks(batch, start..start + records.len(), build, |place, answer| {
            records[place - start] = record(answer);
            Ok(())
        })
    };
    filled(py, &pairs.shape, |records| in_blocks(py, records, BLOCK_OF_MEASURES, fill))
}

/// A single pair gives a plain number, by the `single` function.
fn measure_in_batches<'py>(
    a: &Object<'py>,
    b: &Object<'py>,
    form: Form,
    single: fn(&Ellipse, &Ellipse) -> f64,
    batch: Batch<f64>,
) -> PyResult<Object<'py>> {
    with_pairs(a, b, form, |pairs| match pairs.shape.is_empty() {
        true => pairs.apply(0, single)?.into_bound_py_any(a.py()),
        false => in_batches(a.py(), pairs, batch, |&number| [number]),
    })
}

pub fn record_of_each<'py, R: Reader, const N: usize>(
    a: &Object<'py>,
    b: &Object<'py>,
    reader: R,
    function: impl Fn(&R::Body, &R::Body) -> [f64; N] + Sync,
) -> PyResult<Object<'py>> {
    with_pairs(a, b, reader, |pairs| {
        records(a.py(), &pairs.shape, BLOCK_OF_MEASURES, |place| pairs.apply(place, &function))
    })
}

#[pyfunction]
pub fn collide<'py>(a: &Object<'py>, b: &Object<'py>, form: Form) -> PyResult<Object<'py>> {
    with_pairs(a, b, form, |pairs| match (pairs.first.raw_numbers(), pairs.second.raw_numbers()) {
        (Some(firsts), Some(seconds)) if !pairs.shape.is_empty() => {
            collide_raw_numbers(a.py(), pairs, [firsts, seconds])
        }
        _ => number_of_each(a.py(), pairs, BLOCK_OF_VERDICTS, ellipse_lab::collide),
    })
}

/// The crate's vector code, which reads the arrays where they lie.
fn collide_raw_numbers<'py>(
    py: Python<'py>,
    pairs: &Pairs,
    [firsts, seconds]: [&[[f64; 6]]; 2],
) -> PyResult<Object<'py>> {
    let decide = |start: usize, verdicts: &mut [bool]| {
        let block = start..start + verdicts.len();
        let found = ellipse_lab::collide_numbers(&firsts[block.clone()], &seconds[block]);
        verdicts.copy_from_slice(&found.map_err(|error| match error {
            BatchError::First(place, error) => pairs.first.rows.refuse(start + place, error),
            BatchError::Second(place, error) => pairs.second.rows.refuse(start + place, error),
            other => PyValueError::new_err(other.to_string()),
        })?);
        Ok(())
    };
    filled::<bool, 1>(py, &pairs.shape, |verdicts| {
        in_blocks(py, verdicts.as_flattened_mut(), BLOCK_OF_VERDICTS, decide)
    })
}

#[pyfunction]
pub fn relation<'py>(a: &Object<'py>, b: &Object<'py>, form: Form) -> PyResult<Object<'py>> {
    let code = |first: &Ellipse, second: &Ellipse| ellipse_lab::relation(first, second) as i8;
    with_pairs(a, b, form, |pairs| number_of_each(a.py(), pairs, BLOCK_OF_VERDICTS, code))
}

#[pyfunction]
pub fn gap<'py>(a: &Object<'py>, b: &Object<'py>, form: Form) -> PyResult<Object<'py>> {
    measure(a, b, form, ellipse_lab::gap)
}

#[pyfunction]
pub fn overlap_area<'py>(a: &Object<'py>, b: &Object<'py>, form: Form) -> PyResult<Object<'py>> {
    measure_in_batches(a, b, form, ellipse_lab::overlap_area, ellipse_lab::overlap_area_many)
}

#[pyfunction]
pub fn iou<'py>(a: &Object<'py>, b: &Object<'py>, form: Form) -> PyResult<Object<'py>> {
    measure_in_batches(a, b, form, ellipse_lab::iou, ellipse_lab::iou_many)
}

#[pyfunction]
pub fn distance<'py>(a: &Object<'py>, b: &Object<'py>, form: Form) -> PyResult<Object<'py>> {
    measure(a, b, form, |first, second| ellipse_lab::contact(first, second).distance)
}

/// Records of the distance, the normal and the two points.
#[pyfunction]
pub fn contact<'py>(a: &Object<'py>, b: &Object<'py>, form: Form) -> PyResult<Object<'py>> {
    record_of_each(a, b, form, |first, second| {
        let found = ellipse_lab::contact(first, second);
        let [nx, ny] = found.normal;
        let [[x1, y1], [x2, y2]] = found.points;
        [found.distance, nx, ny, x1, y1, x2, y2]
    })
}

#[pyfunction]
pub fn intersections<'py>(a: &Object<'py>, b: &Object<'py>, form: Form) -> PyResult<Object<'py>> {
    let record = |found: &Intersections| points_record(found.count(), found.listed());
    with_pairs(a, b, form, |pairs| {
        in_batches(a.py(), pairs, ellipse_lab::intersections_many, record)
    })
}

/// Four points, padded with NaN, and then a number whose bytes are small integers: the four
/// multiplicities, padded with 0, and the count, or -1 if the outlines coincide. numpy can view
/// those where they lie.
#[inline]
pub fn points_record(count: Option<usize>, points: &[Point]) -> [f64; 9] {
    let mut record = [f64::NAN; 9];
    let mut bytes = [0; 8];
    for (place, point) in points.iter().take(4).enumerate() {
        record[2 * place] = point.x;
        record[2 * place + 1] = point.y;
        bytes[place] = point.multiplicity.unwrap_or(0);
    }
    bytes[4] = count.map_or(-1, |count| count as i8).cast_unsigned();
    record[8] = f64::from_ne_bytes(bytes);
    record
}

/// `function` of each pair and its step.
fn of_moves<'py, T: Element + IntoPyObject<'py>>(
    [a, b, steps]: [&Object<'py>; 3],
    form: Form,
    function: impl Fn(&Ellipse, &Ellipse, [f64; 2]) -> Result<T, ShapeError> + Sync,
) -> PyResult<Object<'py>> {
    let py = a.py();
    let _mode = DefaultMode::enter();
    let (firsts, seconds) = Argument::both_sides(a, b, form)?;
    let steps = Argument::shapes("steps", &STEPS, steps)?;
    steps.check_unit(&firsts).and(steps.check_unit(&seconds))?;
    let all @ [firsts, seconds, steps] = [firsts.rows()?, seconds.rows()?, steps.rows()?];
    let pairs = Pairs::new(py, [firsts, seconds], common_shape(&all)?)?;
    let spread = Spread::new(&steps, &pairs.shape);
    numbers(py, &pairs.shape, BLOCK_OF_MEASURES, |place| {
        pairs.apply(place, |a, b| steps.shape(spread.row(place), |step| function(a, b, step)))?
    })
}

#[pyfunction]
pub fn collide_moving<'py>(
    a: &Object<'py>,
    b: &Object<'py>,
    steps: &Object<'py>,
    form: Form,
) -> PyResult<Object<'py>> {
    of_moves([a, b, steps], form, ellipse_lab::collide_moving)
}

#[pyfunction]
pub fn first_contact<'py>(
    a: &Object<'py>,
    b: &Object<'py>,
    steps: &Object<'py>,
    form: Form,
) -> PyResult<Object<'py>> {
    of_moves([a, b, steps], form, |first, second, step| {
        Ok(ellipse_lab::first_contact(first, second, step)?.unwrap_or(f64::NAN))
    })
}
