//! `ellipse_lab._native`: numpy's arrays in and out of the crate's functions. It has no geometry.
//!
//! `src/ellipse_lab/_native.pyi` gives its types, and the modules beside that give it to users.

mod broadcast;
mod convert;
mod ellipsoids;
mod input;
mod obstacles;
mod output;
mod pairwise;
mod scenes;
#[cfg(feature = "workbench")]
mod workbench;
mod workers;

use pyo3::prelude::*;

type Object<'py> = Bound<'py, PyAny>;

#[pymodule]
mod _native {
    #[pymodule_export]
    use crate::convert::{from_covariance, from_tool, in_default_mode};
    #[pymodule_export]
    use crate::ellipsoids::{
        ellipsoid_collide, ellipsoid_contact, ellipsoid_distance, ellipsoid_gap,
        ellipsoid_overlaps, ellipsoid_relation,
    };
    #[pymodule_export]
    use crate::obstacles::{
        ball_hits_ball, ellipse_hits_point, ellipse_hits_polygon, ellipse_hits_rectangle,
        ellipse_hits_segment, locate, nearest_point, segment_hits_polygon, segment_intersections,
    };
    #[pymodule_export]
    use crate::pairwise::{
        collide, collide_moving, contact, distance, first_contact, gap, intersections, iou,
        overlap_area, relation,
    };
    #[pymodule_export]
    use crate::scenes::{iou_matrix, overlaps};
    #[cfg(feature = "workbench")]
    #[pymodule_export]
    use crate::workbench::{
        Report, families, generate, generate_quartics, hunt, quartic_families, real_roots,
        run_program, truth, verify,
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
    #[pymodule_export]
    const HAS_WORKBENCH: bool = cfg!(feature = "workbench");
}
