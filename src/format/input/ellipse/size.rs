//! The ways in which people write an ellipse's size.

use super::lookalikes::is_axis;
use super::side::Side;
use crate::format::input::header::Column;
use crate::format::input::{excerpt, typed};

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
        match Self::form(side) {
            Some("sxx") => Err(format!(
                "{} is a covariance; say how many standard deviations the ellipse spans with \
                 --sigma K",
                side.name("sxx")
            )),
            Some("width") => Ok(Self::Axes(side.require(["width", "height"])?, 0.5)),
            Some(role @ ("radius" | "r")) => Self::radius(side, role),
            _ => {
                let is_full = side.options.from.is_some_and(|tool| tool.0.convention.full_axes);
                let places = side.require(["a", "b"]).map_err(|error| offer_radius(side, error))?;
                Ok(Self::Axes(places, if is_full { 0.5 } else { 1.0 }))
            }
        }
    }

    /// A radius comes last, unless it is chosen: an `r` is often a colour or a magnitude.
    fn form(side: &Side) -> Option<&'static str> {
        let of_ellipses = side.forms(&[&["a", "b"], &["width", "height"], &["sxx", "sxy", "syy"]]);
        let of_circles = side.forms(&[&["radius"], &["r"]]);
        let chosen = of_circles.iter().find(|role| side.is_chosen(role));
        let is_ellipse_chosen = of_ellipses.first().is_some_and(|role| side.is_chosen(role));
        chosen
            .filter(|_| !is_ellipse_chosen)
            .or(of_ellipses.first())
            .or(of_circles.first())
            .copied()
    }

    fn radius(side: &Side, role: &str) -> Result<Self, String> {
        let [place] = side.require([role])?;
        let is_second_radius = |column: &Column| {
            side.suffix.is_empty() && ["r2", "radius2"].contains(&column.stem.as_str())
        };
        match side.unclaimed().find(|column| is_axis(column) || is_second_radius(column)) {
            Some(axis) if !side.is_chosen(role) => {
                let [a, b, radius] = ["a", "b", role].map(|role| side.name(role));
                Err(format!(
                    "column {} looks like an axis, but only {radius} would be read; name the \
                     semi-axes with --columns {a}=NAME,{b}=NAME, or give --columns \
                     {radius}={radius} for circles",
                    excerpt(&axis.name)
                ))
            }
            _ => Ok(Self::Radius(place)),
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

/// The name of the column that could be this ellipse's radius.
fn radius_name(side: &Side) -> Option<String> {
    side.forms(&[&["radius"], &["r"]]).first().map(|role| side.name(role))
}

/// Where there is a diameter, or a stray `a` or `b` hides a radius, says how to have that read.
fn offer_radius(side: &Side, error: String) -> String {
    let is_diameter = |column: &&Column| column.stem.starts_with("diam");
    match (radius_name(side), side.unclaimed().find(is_diameter)) {
        (Some(radius), _) => format!("{error}. For circles, give --columns {radius}={radius}"),
        (None, Some(diameter)) => format!(
            "{error}. For circles, give --columns {}={} --scale 0.5",
            side.name("radius"),
            typed(&diameter.name)
        ),
        (None, None) => error,
    }
}

/// A warning for axes with no orientation beside a radius, which may be the size or a rotation.
pub fn doubt_of_radius(side: &Side) -> Option<String> {
    let is_sure = side.is_chosen("a") || side.is_chosen("width") || side.options.angles.is_some();
    let radius = radius_name(side).filter(|_| !is_sure)?;
    Some(format!(
        "column {radius} is not read; give --columns {radius}={radius} if it is the size, \
         --columns {}={radius} if it is a rotation in degrees, or --angles none if it is neither",
        side.name("deg")
    ))
}
