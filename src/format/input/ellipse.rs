//! The ways in which people write an ellipse.

use super::header::Header;
use super::records::Record;
use super::{AngleUnit, InputError, ReadOptions, excerpt};
use crate::shape::{Ellipse, ShapeError};

const ROLES: [&str; 14] = [
    "x", "y", "a", "b", "ux", "uy", "theta", "deg", "angle", "width", "height", "sxx", "sxy", "syy",
];

/// The usual column names for ellipses with these suffixes.
pub fn names(suffixes: &[&str]) -> Vec<String> {
    suffixes.iter().flat_map(|suffix| ROLES.map(|role| format!("{role}{suffix}"))).collect()
}

enum Size {
    /// Two columns, and the share of each that is a semi-axis.
    Axes([usize; 2], f64),
    /// sxx, sxy and syy, and the number of standard deviations.
    Covariance([usize; 3], f64),
}

enum Turn {
    None,
    Direction([usize; 2]),
    Radians(usize),
    Degrees(usize),
}

/// Where one ellipse's numbers are.
pub struct EllipseColumns {
    centre: [usize; 2],
    size: Size,
    turn: Turn,
}

/// The columns of one ellipse of a header.
struct Side<'a> {
    header: &'a Header,
    suffix: &'a str,
}

impl Side<'_> {
    fn name(&self, role: &str) -> String {
        format!("{role}{}", self.suffix)
    }

    fn require<const N: usize>(&self, roles: [&str; N]) -> Result<[usize; N], String> {
        self.header.require(&roles.map(|role| self.name(role)))
    }

    /// Of the forms that have any column here, those that `--columns` chose, or else all.
    fn forms<'f>(&self, forms: &[&'f [&'f str]]) -> Vec<&'f str> {
        let having = |test: &dyn Fn(&str) -> bool| -> Vec<&str> {
            forms
                .iter()
                .filter(|form| form.iter().any(|role| test(&self.name(role))))
                .map(|form| form[0])
                .collect()
        };
        Some(having(&|name| self.header.is_chosen(name)))
            .filter(|chosen| !chosen.is_empty())
            .unwrap_or_else(|| having(&|name| self.header.place(name).is_some()))
    }

    fn size(&self, options: &ReadOptions) -> Result<Size, String> {
        let forms = self.forms(&[&["a", "b"], &["width", "height"], &["sxx", "sxy", "syy"]]);
        match (forms.first(), options.sigma) {
            (_, Some(sigma)) => Ok(Size::Covariance(
                self.require(["sxx", "sxy", "syy"])
                    .map_err(|error| format!("--sigma is for covariances, but {error}"))?,
                sigma,
            )),
            (Some(&"sxx"), None) => Err(format!(
                "{} is a covariance; say how many standard deviations the ellipse spans with \
                 --sigma K",
                self.name("sxx")
            )),
            (Some(&"width"), None) => Ok(Size::Axes(self.require(["width", "height"])?, 0.5)),
            _ => Ok(Size::Axes(self.require(["a", "b"])?, 1.0)),
        }
    }

    fn turn(&self, unit: Option<AngleUnit>) -> Result<Turn, String> {
        let mut forms = self.forms(&[&["ux", "uy"], &["theta"], &["deg"], &["angle"]]);
        if forms.len() > 1 {
            forms.retain(|&form| form != "angle");
        }
        match (&forms[..], unit) {
            (_, Some(AngleUnit::None)) => Ok(Turn::None),
            ([], _) => self.unread_orientation().map_or(Ok(Turn::None), Err),
            (["ux"], _) => Ok(Turn::Direction(self.require(["ux", "uy"])?)),
            (["angle"], None) => Err(format!(
                "column {} has no unit; say which with --angles deg or --angles rad",
                self.name("angle")
            )),
            (["deg"], Some(AngleUnit::Radians)) => Err(format!(
                "--angles rad contradicts column {}; drop one of them",
                self.name("deg")
            )),
            (&[role @ "deg"], _) | (&[role], Some(AngleUnit::Degrees)) => {
                Ok(Turn::Degrees(self.require([role])?[0]))
            }
            (&[role], _) => Ok(Turn::Radians(self.require([role])?[0])),
            ([one, other, ..], _) => {
                let one = self.name(one);
                let other = self.name(other);
                Err(format!(
                    "columns {one} and {other} both give the orientation; choose one, as in \
                     --columns {other}={other}"
                ))
            }
        }
    }

    /// A complaint about the first column that may be this ellipse's orientation
    /// under another name.
    fn unread_orientation(&self) -> Option<String> {
        let others: Vec<String> = names(&["1", "2"])
            .into_iter()
            .filter(|name| !self.suffix.is_empty() && !name.ends_with(self.suffix))
            .collect();
        let is_others = |role: &str| others.iter().any(|name| name == role);
        // Where the other ellipse is turned, any stray column of this one's is suspect.
        let other_turned =
            self.header.columns().any(|(_, role)| is_others(role) && looks_like_orientation(role));
        let is_stray = |role: &str| {
            other_turned
                && role.ends_with(self.suffix)
                && !names(&[self.suffix]).iter().any(|name| name == role)
        };
        let (name, _) = self.header.columns().find(|(_, role)| {
            !is_others(role) && (looks_like_orientation(role) || is_stray(role))
        })?;
        let name = excerpt(name);
        let deg = self.name("deg");
        let theta = self.name("theta");
        Some(format!(
            "column {name} looks like an orientation, but none was read; use --columns \
             {deg}={name} (degrees) or {theta}={name} (radians), or --angles none"
        ))
    }
}

fn looks_like_orientation(role: &str) -> bool {
    const WORDS: [&str; 19] = [
        "ux", "uy", "dirx", "diry", "pa", "phi", "psi", "rot", "ang", "th", "dir", "rad", "rads",
        "yaw", "alpha", "cos", "sin", "θ", "φ",
    ];
    const PARTS: [&str; 14] = [
        "angle",
        "theta",
        "rotat",
        "orient",
        "degree",
        "radian",
        "heading",
        "azimuth",
        "bearing",
        "tilt",
        "direction",
        "posang",
        "inclin",
        "°",
    ];
    let letters = |word: &str| {
        let mut letters: Vec<char> = word.chars().collect();
        letters.sort_unstable();
        letters
    };
    let word: String = role
        .chars()
        .take_while(|c| !"([".contains(*c))
        .filter(|c| c.is_alphabetic())
        .take(40)
        .collect();
    let is_typo = |right: &&str| {
        strsim::osa_distance(&word, right) <= 1 + right.len() / 8
            || letters(&word) == letters(right)
    };
    // A declination is one letter from "deg", and common in catalogues.
    word != "dec"
        && (WORDS.contains(&word.as_str())
            || PARTS.iter().any(|part| role.contains(part))
            || ["deg", "rot", "phi"].iter().any(|part| word.starts_with(part))
            || ["theta", "angle", "deg", "rotation", "orientation"].iter().any(is_typo))
}

impl EllipseColumns {
    pub fn find(header: &Header, suffix: &str, options: &ReadOptions) -> Result<Self, String> {
        let side = Side { header, suffix };
        let centre = side.require(["x", "y"])?;
        let size = side.size(options)?;
        let turn = if matches!(size, Size::Covariance(..)) {
            Turn::None
        } else {
            side.turn(options.angles)?
        };
        Ok(Self { centre, size, turn })
    }

    pub fn read(&self, record: &Record) -> Result<Ellipse, InputError> {
        let [x, y] = record.numbers(self.centre)?;
        let (ellipse, blamed) = match self.size {
            Size::Axes(places, share) => {
                let axes = record.numbers(places)?;
                if let Some((&place, size)) =
                    places.iter().zip(axes).find(|(_, size)| size * share <= 0.0)
                {
                    return Err(record.error(
                        place,
                        format!("the size is {size:?}, but must be greater than 0"),
                    ));
                }
                (Ellipse::new(x, y, axes[0] * share, axes[1] * share), places[0])
            }
            Size::Covariance(places, sigma) => {
                let [a, b, ux, uy] = principal_axes(record.numbers(places)?).ok_or_else(|| {
                    record.error(
                        places[1],
                        "the covariance is not positive definite; it needs sxx > 0, syy > 0 and \
                         sxy² < sxx syy",
                    )
                })?;
                (Ellipse::from_numbers([x, y, a * sigma, b * sigma, ux, uy]), places[0])
            }
        };
        let blame = |place| move |error: ShapeError| record.error(place, error.to_string());
        let ellipse = ellipse.map_err(blame(blamed))?;
        match self.turn {
            Turn::None => Ok(ellipse),
            Turn::Direction(places) => record
                .numbers(places)
                .and_then(|[ux, uy]| ellipse.with_direction(ux, uy).map_err(blame(places[0]))),
            Turn::Radians(place) => {
                ellipse.with_angle(record.numbers([place])?[0]).map_err(blame(place))
            }
            Turn::Degrees(place) => {
                ellipse.with_degrees(record.numbers([place])?[0]).map_err(blame(place))
            }
        }
    }
}

/// `[a, b, ux, uy]` of the ellipse at one standard deviation, each within a few roundings.
fn principal_axes([xx, xy, yy]: [f64; 3]) -> Option<[f64; 4]> {
    if xx <= 0.0 || yy <= 0.0 {
        return None;
    }
    if xy == 0.0 {
        return Some([xx.sqrt(), yy.sqrt(), 1.0, 0.0]);
    }
    let half_shift = libm::ilogb(xx.max(yy)) / 2;
    let [xx, xy, yy] = [xx, xy, yy].map(|entry| libm::scalbn(entry, -2 * half_shift));
    // Kahan's determinant: a thin ellipse's minor axis is all in this cancellation.
    let determinant = libm::fma(xx, yy, -(xy * xy)) - libm::fma(xy, xy, -(xy * xy));
    let lean = (xx - yy) / 2.0;
    let radius = libm::hypot((xx - yy) / 2.0, xy);
    let largest = (xx + yy) / 2.0 + radius;
    let [ux, uy] = if lean >= 0.0 { [lean + radius, xy] } else { [xy, radius - lean] };
    let [a, b] =
        [largest, determinant / largest].map(|variance| libm::scalbn(variance.sqrt(), half_shift));
    (determinant > 0.0).then_some([a, b, ux, uy])
}
