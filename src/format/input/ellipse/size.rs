//! The ways in which people write an ellipse's size.

use super::side::Side;
use crate::format::input::InputError;
use crate::format::input::header::Column;
use crate::format::input::records::Record;
use crate::format::text::{excerpt, typed};

/// Parts of the name of an axis. Beside one, a width is that of a bounding box.
const AXES: &str = "maj minor semi";
/// Parts of other names that show a radius not to be the whole size, and whole such names.
const SHAPES: &str = "maj minor semi axis eccentric aspect ellipticity elongation";
const SECOND_SIZES: &str = "r2 radius2 rb radiusy yradius bworld ecc ratio breadth";

const TWO_SIZES: &str = "the file has two sets of columns that could give the size, and one may be \
    a colour or another quantity; choose one, as in --columns a=NAME,b=NAME, --columns width=width \
    or --columns radius=radius";

pub enum Size {
    /// Two columns, and the share of each that is a semi-axis.
    Axes([usize; 2], f64),
    Radius(usize),
    /// sxx, sxy and syy, and the number of standard deviations.
    Covariance([usize; 3], f64),
}

impl Size {
    pub fn find(side: &Side) -> Result<Self, String> {
        if let Some(sigma) = side.options.sigma {
            let places = side.require(["sxx", "sxy", "syy"]);
            let places = places.map_err(|error| format!("--sigma is for covariances, but {error}"));
            return Ok(Self::Covariance(places?, sigma));
        }
        // A radius comes last: an `r` is often a colour, a magnitude or a rotation.
        let forms =
            [&["a", "b"][..], &["width", "height"], &["sxx", "sxy", "syy"], &["radius"], &["r"]];
        match side.forms(&forms).first().copied().unwrap_or("a") {
            "sxx" => Err(format!(
                "{} is a covariance; say how many standard deviations the ellipse spans with \
                 --sigma K",
                side.name("sxx")
            )),
            "a" if has_rival(side) => Err(TWO_SIZES.to_owned()),
            "a" => {
                let is_full_axis = side.tool.is_some_and(|tool| tool.convention.full_axes);
                let places = side.require(["a", "b"]).map_err(|error| offer_radius(side, error))?;
                Ok(Self::Axes(places, if is_full_axis { 0.5 } else { 1.0 }))
            }
            "width" => {
                check_no_other_size(side, "width", AXES, "h")?;
                Ok(Self::Axes(side.require(["width", "height"])?, 0.5))
            }
            role => {
                // A detector's rotated box is x, y, w, h, r.
                let h = if side.header.named(&side.name("w")).is_empty() { "" } else { " h" };
                check_no_other_size(side, role, SHAPES, &format!("{SECOND_SIZES}{h}"))?;
                Ok(Self::Radius(side.require([role])?[0]))
            }
        }
    }

    pub fn places(&self) -> &[usize] {
        match self {
            Self::Axes(places, _) => places,
            Self::Radius(place) => std::slice::from_ref(place),
            Self::Covariance(places, _) => places,
        }
    }
}

/// Whether there is another size, and `b` could be that of RGB or Lab, or `ry` a corner's radius.
fn has_rival(side: &Side) -> bool {
    let has =
        |names: &str| names.split(' ').any(|it| !side.header.named(&side.name(it)).is_empty());
    has("g l ry") && has("radius width") && !side.is_chosen("a") && side.tool.is_none()
}

/// Fails if `role` would be the size, though a column has one of the `parts` or `names`.
fn check_no_other_size(side: &Side, role: &str, parts: &str, names: &str) -> Result<(), String> {
    let is_size = |column: &&Column| {
        let has_part = parts.split(' ').any(|part| column.stem.contains(part));
        let has_name = names.split_whitespace().any(|name| side.name(name) == column.stem);
        (has_part || has_name) && column.role.is_empty() && !column.is_chosen
    };
    let Some(column) = side.header.columns.iter().find(is_size).filter(|_| !side.is_chosen(role))
    else {
        return Ok(());
    };
    let [a, b, role] = ["a", "b", role].map(|role| side.name(role));
    Err(format!(
        "column {} looks like an axis, but the size would be read from {role} instead; name the \
         semi-axes with --columns {a}=NAME,{b}=NAME, or give --columns {role}={role} if that is \
         the size",
        excerpt(&column.name)
    ))
}

/// Where there is a diameter, or a stray `a` or `b` hides a radius, says how to have that read.
fn offer_radius(side: &Side, error: String) -> String {
    let diameter = side.header.columns.iter().find(|column| column.stem.starts_with("diam"));
    let (column, scale) = match (side.column("radius").or(side.column("r")), diameter) {
        (Some(radius), _) => (radius, ""),
        (None, Some(diameter)) => (diameter, " --scale 0.5"),
        (None, None) => return error,
    };
    let flag = format!("--columns {}={}{scale}", side.name("radius"), typed(&column.name));
    let round = match side.request.kind.is_solid() {
        true => "spheres",
        false if side.header.named(&side.name("z")).is_empty() => "circles",
        false => "circles or spheres",
    };
    format!("{error}. For {round}, give {flag}")
}

/// The size at `place`, or `None` if it is 0 and the row is to be skipped.
pub fn positive(record: &Record, place: usize, skip_flat: bool) -> Result<Option<f64>, InputError> {
    let size = record.number(place)?;
    if size > 0.0 || size == 0.0 && skip_flat {
        return Ok(Some(size).filter(|&size| size > 0.0));
    }
    let fix = if size == 0.0 { "; --skip-flat skips such rows" } else { "" };
    Err(record.error(place, format!("the size is {size:?}, but must be greater than 0{fix}")))
}
