//! Polygons, which are checked once and then kept.

use std::mem::MaybeUninit;

use ellipse_lab_core::{self as lab, Polygon};

use crate::answers::el_location;
use crate::boundary::{Checked, Place, Shape, answer, array, guarded, not_null, read};
use crate::shapes::{el_ellipse, el_point, el_segment};
use crate::status::el_status;

/// A simple polygon that has been checked. `el_polygon_new` makes one. It never changes, so threads
/// may share it.
pub struct el_polygon(Polygon);

pub fn read_polygon(polygon: Option<&el_polygon>) -> Checked<&Polygon> {
    Ok(&not_null("polygon", polygon)?.0)
}

/// Makes the polygon through 3 to 4,096 vertices, which it copies. Free it with `el_polygon_free`.
/// After an error the result is null.
///
/// The polygon may be concave, and may run either way round. It must have an area, and must not
/// cross or touch itself. Do not repeat the first vertex at the end.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn el_polygon_new(
    vertices: *const el_point,
    count: usize,
    result: Option<&mut MaybeUninit<Option<Box<el_polygon>>>>,
) -> el_status {
    guarded(|| {
        let result = not_null("result", result)?.write(None);
        // SAFETY: the header asks for that many vertices, and a point is laid out as two doubles.
        let vertices = unsafe { array("vertices", vertices.cast::<[f64; 2]>(), count) }?;
        // The core would not say which vertex is bad. It refuses a longer list unread.
        for (index, &vertex) in vertices.iter().enumerate().take(Polygon::MAX_VERTICES) {
            el_point::from(vertex).at(Place("vertices", Some(index)))?;
        }
        let refuse = |error| Place("vertices", None).is_not("a valid outline", error);
        *result = Some(Box::new(el_polygon(Polygon::new(vertices).map_err(refuse)?)));
        Ok(())
    })
}

/// Frees a polygon. It does nothing if `polygon` is null.
#[unsafe(no_mangle)]
pub extern "C" fn el_polygon_free(polygon: Option<Box<el_polygon>>) {
    drop(polygon);
}

/// Whether an ellipse shares a point with a polygon. The answer is exact.
#[unsafe(no_mangle)]
pub extern "C" fn el_ellipse_hits_polygon(
    ellipse: Option<&el_ellipse>,
    polygon: Option<&el_polygon>,
    result: Option<&mut MaybeUninit<bool>>,
) -> el_status {
    answer(result, || {
        Ok(lab::ellipse_hits_polygon(&read("ellipse", ellipse)?, read_polygon(polygon)?))
    })
}

/// Whether a segment shares a point with a polygon. The answer is exact.
#[unsafe(no_mangle)]
pub extern "C" fn el_segment_hits_polygon(
    segment: Option<&el_segment>,
    polygon: Option<&el_polygon>,
    result: Option<&mut MaybeUninit<bool>>,
) -> el_status {
    answer(result, || {
        Ok(lab::segment_hits_polygon(&read("segment", segment)?, read_polygon(polygon)?))
    })
}

/// Whether a point is inside a polygon, on its outline or outside it. The answer is exact.
#[unsafe(no_mangle)]
pub extern "C" fn el_locate(
    point: Option<&el_point>,
    polygon: Option<&el_polygon>,
    result: Option<&mut MaybeUninit<el_location>>,
) -> el_status {
    answer(result, || Ok(lab::locate(&read("point", point)?, read_polygon(polygon)?)))
}
