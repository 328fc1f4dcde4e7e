//! The certified functions of points, segments, rectangles, polygons and balls, on arrays.

use ellipse_lab::{Ellipse, Polygon, Position, Rectangle, Segment, ShapeError};
use ellipse_lab_core::internals::{balls_meet, check_ball};
use ellipse_lab_float_mode::DefaultMode;
use numpy::Element;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use crate::Object;
use crate::broadcast::{Side, Spread, common_shape};
use crate::input::{Argument, Form, Kind};
use crate::output::{numbers, records};
use crate::pairwise::{BLOCK_OF_MEASURES, BLOCK_OF_VERDICTS, points_record};

/// A parameter that takes shapes of `N` numbers each.
struct Parameter<const N: usize, S> {
    name: &'static str,
    kind: &'static Kind,
    make: fn([f64; N]) -> Result<S, ShapeError>,
}

const POINT: Parameter<2, Position> = Parameter {
    name: "point",
    kind: &Kind { noun: "a point", widths: 2..=2, numbers: "x, y" },
    make: |[x, y]| Position::new(x, y),
};
const SEGMENT: Parameter<4, Segment> = Parameter {
    name: "segment",
    kind: &Kind { noun: "a segment", widths: 4..=4, numbers: "x1, y1, x2, y2" },
    make: |[x1, y1, x2, y2]| Segment::new([x1, y1], [x2, y2]),
};
const RECTANGLE: Parameter<4, Rectangle> = Parameter {
    name: "rectangle",
    kind: &Kind { noun: "a rectangle", widths: 4..=4, numbers: "xmin, ymin, xmax, ymax" },
    make: |[xmin, ymin, xmax, ymax]| Rectangle::new([xmin, ymin], [xmax, ymax]),
};
const BALLS: Kind = Kind { noun: "a ball", widths: 2..=usize::MAX, numbers: "x, y, ..., radius" };

/// Gives the answer at a place of the result.
type Answers<'a, T> = &'a (dyn Fn(usize) -> PyResult<T> + Sync);

impl<const N: usize, S> Parameter<N, S> {
    /// Has `collect` make a result of `function` of each ellipse and the shape that goes with it.
    fn with_ellipses<'py, T>(
        &self,
        [ellipses, shapes]: [&Object<'py>; 2],
        form: Form,
        function: impl Fn(&Ellipse, &S) -> T + Sync,
        collect: impl FnOnce(&[usize], Answers<T>) -> PyResult<Object<'py>>,
    ) -> PyResult<Object<'py>> {
        let py = ellipses.py();
        let _mode = DefaultMode::enter();
        let ellipses = Argument::ellipses("ellipse", ellipses, form)?;
        let shapes = Argument::shapes(self.name, self.kind, shapes)?;
        ellipses.check_unit(&shapes)?;
        let both @ [ellipses, shapes] = [ellipses.rows()?, shapes.rows()?];
        let common = common_shape(&both)?;
        let (ellipses, spread) = (Side::new(py, ellipses, &common)?, Spread::new(&shapes, &common));
        collect(&common, &|place| {
            ellipses.lend(place, |ellipse| {
                Ok(function(ellipse, &shapes.shape(spread.row(place), self.make)?))
            })
        })
    }

    fn hits<'py>(
        &self,
        given: [&Object<'py>; 2],
        form: Form,
        test: fn(&Ellipse, &S) -> bool,
    ) -> PyResult<Object<'py>> {
        self.with_ellipses(given, form, test, |common, answers| {
            numbers(given[0].py(), common, BLOCK_OF_VERDICTS, answers)
        })
    }

    fn measure<'py, const M: usize>(
        &self,
        given: [&Object<'py>; 2],
        form: Form,
        record: fn(&Ellipse, &S) -> [f64; M],
    ) -> PyResult<Object<'py>> {
        self.with_ellipses(given, form, record, |common, answers| {
            records(given[0].py(), common, BLOCK_OF_MEASURES, answers)
        })
    }

    /// `function` of each shape and one polygon.
    fn with_polygon<'py, T: Element + IntoPyObject<'py>>(
        &self,
        [shapes, polygon]: [&Object<'py>; 2],
        function: fn(&S, &Polygon) -> T,
    ) -> PyResult<Object<'py>> {
        let py = shapes.py();
        let _mode = DefaultMode::enter();
        let shapes = Argument::shapes(self.name, self.kind, shapes)?;
        let (polygon, shapes) = (read_polygon(polygon, &shapes)?, shapes.rows()?);
        numbers(py, shapes.shape, BLOCK_OF_MEASURES, |place| {
            Ok(function(&shapes.shape(place, self.make)?, &polygon))
        })
    }
}

/// One polygon, whose lengths must be in the unit of `other`.
fn read_polygon(value: &Object, other: &Argument) -> PyResult<Polygon> {
    let vertices = Argument::shapes("polygon", POINT.kind, value)?;
    vertices.check_unit(other)?;
    let vertices = vertices.rows()?;
    if vertices.shape.len() != 1 {
        let given = vertices.in_words();
        let message = format!("{given}, but must be one polygon, with a row x, y for each vertex");
        return Err(PyValueError::new_err(message));
    }
    (0..vertices.count()).try_for_each(|place| vertices.shape(place, POINT.make).map(drop))?;
    Polygon::new(vertices.numbers.as_chunks().0)
        .map_err(|error| PyValueError::new_err(format!("polygon is not valid: {error}")))
}

/// Records of the point, the distance and the normal.
#[pyfunction]
pub fn nearest_point<'py>(
    ellipse: &Object<'py>,
    point: &Object<'py>,
    form: Form,
) -> PyResult<Object<'py>> {
    POINT.measure([ellipse, point], form, |ellipse, point| {
        let found = ellipse_lab::nearest_point(ellipse, point);
        let ([x, y], [nx, ny]) = (found.point, found.normal);
        [x, y, found.distance, nx, ny]
    })
}

#[pyfunction]
pub fn segment_intersections<'py>(
    ellipse: &Object<'py>,
    segment: &Object<'py>,
    form: Form,
) -> PyResult<Object<'py>> {
    SEGMENT.measure([ellipse, segment], form, |ellipse, segment| {
        let found = ellipse_lab::segment_intersections(ellipse, segment);
        points_record(found.count(), found.listed())
    })
}

#[pyfunction]
pub fn ellipse_hits_point<'py>(
    ellipse: &Object<'py>,
    point: &Object<'py>,
    form: Form,
) -> PyResult<Object<'py>> {
    POINT.hits([ellipse, point], form, ellipse_lab::ellipse_hits_point)
}

#[pyfunction]
pub fn ellipse_hits_segment<'py>(
    ellipse: &Object<'py>,
    segment: &Object<'py>,
    form: Form,
) -> PyResult<Object<'py>> {
    SEGMENT.hits([ellipse, segment], form, ellipse_lab::ellipse_hits_segment)
}

#[pyfunction]
pub fn ellipse_hits_rectangle<'py>(
    ellipse: &Object<'py>,
    rectangle: &Object<'py>,
    form: Form,
) -> PyResult<Object<'py>> {
    RECTANGLE.hits([ellipse, rectangle], form, ellipse_lab::ellipse_hits_rectangle)
}

#[pyfunction]
pub fn ellipse_hits_polygon<'py>(
    ellipse: &Object<'py>,
    polygon: &Object<'py>,
    form: Form,
) -> PyResult<Object<'py>> {
    let _mode = DefaultMode::enter();
    let ellipses = Argument::ellipses("ellipse", ellipse, form)?;
    let (polygon, ellipses) = (read_polygon(polygon, &ellipses)?, ellipses.rows()?);
    numbers(ellipse.py(), ellipses.shape, BLOCK_OF_MEASURES, |place| {
        Ok(ellipse_lab::ellipse_hits_polygon(&ellipses.body(place)?, &polygon))
    })
}

#[pyfunction]
pub fn segment_hits_polygon<'py>(
    segment: &Object<'py>,
    polygon: &Object<'py>,
) -> PyResult<Object<'py>> {
    SEGMENT.with_polygon([segment, polygon], ellipse_lab::segment_hits_polygon)
}

#[pyfunction]
pub fn locate<'py>(point: &Object<'py>, polygon: &Object<'py>) -> PyResult<Object<'py>> {
    POINT.with_polygon([point, polygon], |point, polygon| ellipse_lab::locate(point, polygon) as i8)
}

#[pyfunction]
pub fn ball_hits_ball<'py>(a: &Object<'py>, b: &Object<'py>) -> PyResult<Object<'py>> {
    let _mode = DefaultMode::enter();
    let (firsts, seconds) = (Argument::shapes("a", &BALLS, a)?, Argument::shapes("b", &BALLS, b)?);
    firsts.check_unit(&seconds)?;
    let sides @ [firsts, seconds] = [firsts.rows()?, seconds.rows()?];
    let common = common_shape(&sides)?;
    if firsts.width != seconds.width && !common.contains(&0) {
        let [one, other] = sides.map(|side| side.in_words());
        let message = format!("{one} and {other}, but the balls must have the same dimension");
        return Err(PyValueError::new_err(message));
    }
    let spreads = sides.map(|side| Spread::new(&side, &common));
    numbers(a.py(), &common, BLOCK_OF_VERDICTS, |place| {
        let ball = |side: usize| {
            let (rows, row) = (&sides[side], spreads[side].row(place));
            let (centre, radius) = rows.row(row).split_at(rows.width - 1);
            check_ball(centre, radius[0]).map_err(|error| rows.refuse(row, error))?;
            PyResult::Ok((centre, radius[0]))
        };
        let (first, second) = (ball(0)?, ball(1)?);
        Ok(balls_meet([first.0, second.0], [first.1, second.1]))
    })
}
