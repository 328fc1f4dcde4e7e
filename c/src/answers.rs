//! The answers as C types.

use std::ffi::{c_char, c_int};

use ellipse_lab_core::{Contact, Intersections, Location, NearestPoint, Relation, ShapeError};

use crate::boundary::{Answer, Checked, Place};
use crate::shapes::el_point;
use crate::status::{el_status, name_of};

/// How the first shape lies to the second. All but `EL_SEPARATE` collide. The outline of an
/// ellipsoid is its surface.
#[repr(C)]
pub enum el_relation_kind {
    /// They have no common point.
    EL_SEPARATE = 0,
    /// They have one common point, and each is outside the other.
    EL_TOUCHING = 1,
    /// The outlines cross.
    EL_CROSSING = 2,
    /// The second lies within the first, and the outlines do not meet.
    EL_CONTAINS = 3,
    /// The second lies within the first, and the outlines meet.
    EL_CONTAINS_TOUCHING = 4,
    /// The first lies within the second, and the outlines do not meet.
    EL_INSIDE = 5,
    /// The first lies within the second, and the outlines meet.
    EL_INSIDE_TOUCHING = 6,
    /// They are the same set of points.
    EL_COINCIDENT = 7,
}

/// Where a point lies to a polygon.
#[repr(C)]
pub enum el_location {
    EL_OUTSIDE_POLYGON = 0,
    EL_ON_POLYGON = 1,
    EL_INSIDE_POLYGON = 2,
}

/// The points that an outline has in common with another, or with a segment.
#[repr(C)]
#[derive(Default)]
pub struct el_common_points {
    /// Whether two outlines are the same. They then share all their points, and `count` is 0.
    pub coincident: bool,
    /// How many distinct points are listed, from 0 to 4.
    pub count: c_int,
    /// The points, sorted by x and then y.
    pub points: [el_point; 4],
    /// For each point, 1 at a plain crossing, 2 at a tangency, and 3 or 4 if the curvatures agree.
    pub multiplicities: [c_int; 4],
}

/// Where two ellipses come nearest, or overlap most.
#[repr(C)]
pub struct el_contact_result {
    /// The clearance if it is positive. If it is negative, minus the shortest move that parts them.
    pub distance: f64,
    /// The unit normal from the first to the second. Moving the second by -distance times this
    /// makes them touch from outside.
    pub normal: el_point,
    /// The point of the first outline and that of the second, which that move brings together.
    pub points: [el_point; 2],
}

/// When a moving ellipse first touches another.
#[repr(C)]
pub struct el_first_contact_result {
    /// Whether they touch at any time.
    pub hit: bool,
    /// The time, from 0 at the start of the step to 1 at its end. It is NaN unless `hit` is true.
    pub time: f64,
}

/// The point of an outline that is nearest to a given point.
#[repr(C)]
pub struct el_nearest_point_result {
    /// The point of the outline.
    pub point: el_point,
    /// The given point's distance from it, which is negative inside the ellipse.
    pub distance: f64,
    /// The outward unit normal at the point.
    pub normal: el_point,
}

/// The name of an `el_relation_kind`, such as "contains-touching". The text is never null, and
/// must not be freed.
#[unsafe(no_mangle)]
pub extern "C" fn el_relation_name(relation: c_int) -> *const c_char {
    let names = [
        c"separate",
        c"touching",
        c"crossing",
        c"contains",
        c"contains-touching",
        c"inside",
        c"inside-touching",
        c"coincident",
    ];
    name_of(relation, &names)
}

/// The core gives NaN for "could not compute", which code built with `-ffast-math` cannot see.
pub fn computed(number: f64) -> Checked<f64> {
    if number.is_nan() {
        let message = format_args!("the answer is beyond the limit of precision");
        return Err(el_status::EL_NOT_COMPUTED.because(message));
    }
    Ok(number)
}

impl Answer for bool {
    type InC = bool;

    fn in_c(self) -> Checked<bool> {
        Ok(self)
    }
}

impl Answer for f64 {
    type InC = f64;

    fn in_c(self) -> Checked<f64> {
        computed(self)
    }
}

impl Answer for Relation {
    type InC = el_relation_kind;

    fn in_c(self) -> Checked<el_relation_kind> {
        Ok(match self {
            Self::Separate => el_relation_kind::EL_SEPARATE,
            Self::Touching => el_relation_kind::EL_TOUCHING,
            Self::Crossing => el_relation_kind::EL_CROSSING,
            Self::Contains => el_relation_kind::EL_CONTAINS,
            Self::ContainsTouching => el_relation_kind::EL_CONTAINS_TOUCHING,
            Self::Inside => el_relation_kind::EL_INSIDE,
            Self::InsideTouching => el_relation_kind::EL_INSIDE_TOUCHING,
            Self::Coincident => el_relation_kind::EL_COINCIDENT,
        })
    }
}

impl Answer for Location {
    type InC = el_location;

    fn in_c(self) -> Checked<el_location> {
        Ok(match self {
            Self::Outside => el_location::EL_OUTSIDE_POLYGON,
            Self::On => el_location::EL_ON_POLYGON,
            Self::Inside => el_location::EL_INSIDE_POLYGON,
        })
    }
}

impl Answer for Intersections {
    type InC = el_common_points;

    fn in_c(self) -> Checked<el_common_points> {
        let mut found = el_common_points {
            coincident: self.count().is_none(),
            count: self.listed().len() as c_int,
            ..Default::default()
        };
        for (place, point) in self.listed().iter().enumerate() {
            found.points[place] = [computed(point.x)?, point.y].into();
            found.multiplicities[place] = point.multiplicity.map_or(0, c_int::from);
        }
        Ok(found)
    }
}

impl Answer for Contact {
    type InC = el_contact_result;

    fn in_c(self) -> Checked<el_contact_result> {
        Ok(el_contact_result {
            distance: computed(self.distance)?,
            normal: self.normal.into(),
            points: self.points.map(el_point::from),
        })
    }
}

impl Answer for NearestPoint {
    type InC = el_nearest_point_result;

    fn in_c(self) -> Checked<el_nearest_point_result> {
        Ok(el_nearest_point_result {
            point: self.point.into(),
            distance: computed(self.distance)?,
            normal: self.normal.into(),
        })
    }
}

/// The time of a first contact.
impl Answer for Option<f64> {
    type InC = el_first_contact_result;

    fn in_c(self) -> Checked<el_first_contact_result> {
        Ok(el_first_contact_result { hit: self.is_some(), time: self.unwrap_or(f64::NAN) })
    }
}

/// The answer about a move, whose step the core checks again.
impl<A: Answer> Answer for Result<A, ShapeError> {
    type InC = A::InC;

    fn in_c(self) -> Checked<A::InC> {
        self.map_err(|error| Place("step", None).is_not("a vector", error))?.in_c()
    }
}
