//! The certified functions of ellipsoids, on arrays of pairs and on scenes.

use ellipse_lab_core::{Ellipsoid, ellipsoid};
use pyo3::prelude::*;

use crate::Object;
use crate::input::Ellipsoids;
use crate::pairwise::{
    BLOCK_OF_MEASURES, BLOCK_OF_VERDICTS, measure, number_of_each, record_of_each, with_pairs,
};
use crate::scenes::{Listed, list_overlaps};

#[pyfunction]
pub fn ellipsoid_collide<'py>(a: &Object<'py>, b: &Object<'py>) -> PyResult<Object<'py>> {
    with_pairs(a, b, Ellipsoids, |pairs| {
        number_of_each(a.py(), pairs, BLOCK_OF_VERDICTS, ellipsoid::collide)
    })
}

/// An inner contact can take as long as a measure, so its blocks are as short as theirs.
#[pyfunction]
pub fn ellipsoid_relation<'py>(a: &Object<'py>, b: &Object<'py>) -> PyResult<Object<'py>> {
    let code = |first: &Ellipsoid, second: &Ellipsoid| ellipsoid::relation(first, second) as i8;
    with_pairs(a, b, Ellipsoids, |pairs| number_of_each(a.py(), pairs, BLOCK_OF_MEASURES, code))
}

#[pyfunction]
pub fn ellipsoid_gap<'py>(a: &Object<'py>, b: &Object<'py>) -> PyResult<Object<'py>> {
    measure(a, b, Ellipsoids, ellipsoid::gap)
}

#[pyfunction]
pub fn ellipsoid_distance<'py>(a: &Object<'py>, b: &Object<'py>) -> PyResult<Object<'py>> {
    measure(a, b, Ellipsoids, |first, second| ellipsoid::contact(first, second).distance)
}

/// Records of the distance, the normal and the two points.
#[pyfunction]
pub fn ellipsoid_contact<'py>(a: &Object<'py>, b: &Object<'py>) -> PyResult<Object<'py>> {
    record_of_each(a, b, Ellipsoids, |first, second| {
        let found = ellipsoid::contact(first, second);
        let [nx, ny, nz] = found.normal;
        let [[x1, y1, z1], [x2, y2, z2]] = found.points;
        [found.distance, nx, ny, nz, x1, y1, z1, x2, y2, z2]
    })
}

#[pyfunction]
pub fn ellipsoid_overlaps<'py>(
    a: &Object<'py>,
    b: Option<&Object<'py>>,
    periodic: Option<[f64; 3]>,
    margin: f64,
    max_pairs: u64,
) -> PyResult<Listed<'py>> {
    list_overlaps(a, b, periodic, margin, Ellipsoids, max_pairs)
}
