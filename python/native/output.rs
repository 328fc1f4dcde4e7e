//! Results as numpy's arrays.

use numpy::{Element, PyArrayDyn, PyArrayMethods};
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;

use crate::Object;
use crate::workers::each_in_blocks;

/// A new array of zeros. numpy makes it, so that too large a one is a `MemoryError` and no abort.
pub fn zeros<'py, T: Element>(
    py: Python<'py>,
    shape: &[usize],
) -> PyResult<Bound<'py, PyArrayDyn<T>>> {
    static ZEROS: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
    Ok(ZEROS.import(py, "numpy", "zeros")?.call1((shape, numpy::dtype::<T>(py)))?.cast_into()?)
}

/// An array with a record of `N` numbers at each place of `shape`, on a last axis unless `N` is 1.
pub fn filled<'py, T: Element, const N: usize>(
    py: Python<'py>,
    shape: &[usize],
    fill: impl FnOnce(&mut [[T; N]]) -> PyResult<()>,
) -> PyResult<Object<'py>> {
    let last_axis: &[usize] = if N == 1 { &[] } else { &[N] };
    let array = zeros::<T>(py, &[shape, last_axis].concat())?;
    fill(array.try_readwrite()?.as_slice_mut()?.as_chunks_mut().0)?;
    Ok(array.into_any())
}

/// The same, where `record` gives the one at a place, and is asked for `block` of them at a time.
pub fn records<'py, T: Element, const N: usize>(
    py: Python<'py>,
    shape: &[usize],
    block: usize,
    record: impl Fn(usize) -> PyResult<[T; N]> + Sync,
) -> PyResult<Object<'py>> {
    filled(py, shape, |records| each_in_blocks(py, records, block, record))
}

/// As [`records`] of one number each, but where `shape` has no axis, a plain Python number.
pub fn numbers<'py, T: Element + IntoPyObject<'py>>(
    py: Python<'py>,
    shape: &[usize],
    block: usize,
    number: impl Fn(usize) -> PyResult<T> + Sync,
) -> PyResult<Object<'py>> {
    if shape.is_empty() {
        return pyo3::IntoPyObjectExt::into_bound_py_any(number(0)?, py);
    }
    records(py, shape, block, |place| Ok([number(place)?]))
}
