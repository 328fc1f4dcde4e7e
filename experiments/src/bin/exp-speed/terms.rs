//! The words and the names that the page defines for itself.

use ellipse_lab::family;
use ellipse_lab::report::Term;
use ellipse_lab_experiments::shared::eunoia;

use crate::control::CONTROL;
use crate::measure::{BATCH, COLLIDE, MANY, RELATION};
use crate::measures::{AREA, AREA_MANY, GAP, IOU, IOU_MANY, POINTS, POINTS_MANY};

pub fn terms() -> impl Iterator<Item = Term> {
    let default_set = format!(
        "one of the {} families that the project's studies use unless told otherwise. They are all \
         the families on this page except `detect`",
        family::all().len()
    );
    let words = [
        ("ns", "nanoseconds, or billionths of a second"),
        ("f64", "the usual 64-bit floating-point number, also called a double"),
        ("double-double", "a number stored as the sum of two f64s, which doubles its precision"),
        ("random pair", "two ellipses from the family `generic`"),
        ("default family", &default_set),
    ];
    let collide = format!(
        "this project's exact test of whether two ellipses collide. The CSV files \
         call it \"{COLLIDE}\""
    );
    let first_filter = |shapes: &str| {
        format!(
            "tests whether {shapes} around the two ellipses overlap. It is meant only as a first \
             filter, and says yes too often by design"
        )
    };
    let methods = [
        ("collide", collide.as_str()),
        (MANY, "the same test on two lists of ellipses, in one call"),
        (BATCH, "the same test on two lists of raw numbers, in one call"),
        (RELATION, "says exactly how two ellipses lie: apart, touching, crossing, nested or equal"),
        (POINTS, "this project's function for the points where two outlines meet"),
        (AREA, "this project's function for the area that two ellipses share"),
        (
            IOU,
            "the intersection over union: the shared area, divided by the area that either covers",
        ),
        (POINTS_MANY, "`intersections` on two lists of ellipses, in one call"),
        (AREA_MANY, "`overlap_area` on two lists of ellipses, in one call"),
        (IOU_MANY, "`iou` on two lists of ellipses, in one call"),
        (GAP, "this project's function for the gap"),
        (CONTROL, "the formula of `collide` in plain f64, with no error bound and no later stages"),
        ("bounding-circles", &first_filter("the smallest circles")),
        ("bounding-boxes", &first_filter("the axis-aligned boxes")),
        (eunoia::NAME, "a Rust library for Euler diagrams, which intersects ellipses in f64"),
    ];
    let words = words.map(|(word, meaning)| Term::word(word, meaning));
    let methods = methods.map(|(name, meaning)| Term::method(name, meaning));
    let families = family::every().into_iter().map(|family| Term::family(&family));
    words.into_iter().chain(methods).chain(families)
}
