//! The ways in which people write an ellipse's orientation.

use std::f64::consts::{FRAC_PI_2, TAU};

use super::side::Side;
use crate::format::input::records::Record;
use crate::format::input::{AngleUnit, InputError};
use crate::format::text::{excerpt, typed};
use crate::shape::{Angles, Ellipse, Sweep};

/// Added to a bound on angles in radians, for one that is written with few digits.
const FEW_DIGITS: f64 = 0.03;

/// An angle and its direction may be this far apart, once a spreadsheet has cut their digits.
const SAME_DIRECTION: f64 = 1e-5;

const FORMS: &[&[&str]] = &[&["ux", "uy"], &["theta"], &["deg"], &["angle"]];

/// What `--angles` does to a file.
#[derive(Clone, Copy, PartialEq)]
pub enum AnglesFlag {
    Idle,
    /// It says what the file leaves open.
    Settles,
    /// It changes the meaning that the file has by itself.
    Overrides,
}

impl AnglesFlag {
    pub(super) fn on(side: &Side) -> Self {
        let form = side.forms(FORMS).first().copied();
        let has_unit = form.and_then(|role| side.column(role)).is_some_and(|it| it.unit.is_some());
        match (side.options.angles, form) {
            (Some(AngleUnit::None), Some(_)) => Self::Overrides,
            (Some(AngleUnit::Degrees), Some("theta")) if !has_unit => Self::Overrides,
            (Some(_), None | Some("angle")) if !has_unit => Self::Settles,
            _ => Self::Idle,
        }
    }
}

pub enum Turn {
    None,
    /// With the column of the angle that it was made from, if there is one.
    Direction([usize; 2], Option<usize>),
    Angle(Angle),
}

pub struct Angle {
    place: usize,
    meaning: Angles,
    /// -1 under `--clockwise`.
    sign: f64,
    /// Whether nothing states the unit, so that the numbers must bear it out.
    is_assumed: bool,
    /// Whether the tool's versions differ in their unit.
    may_be_radians: bool,
    largest: f64,
}

impl Turn {
    pub fn find(side: &Side) -> Result<Self, String> {
        if side.options.angles == Some(AngleUnit::None) {
            return Ok(Self::None);
        }
        match side.forms(FORMS)[..] {
            [] if side.tool.is_some() => {
                let missing = side.require(["angle"]).err().unwrap_or_default();
                Err(format!("{missing}, or give --angles none"))
            }
            [] => Ok(Self::None),
            ["ux"] => {
                let given_angle = side.header.named(&side.name("given_theta")).pop();
                Ok(Self::Direction(side.require(["ux", "uy"])?, given_angle))
            }
            [role] => Angle::find(side, role).map(Self::Angle),
            [one, other, ..] => Err(format!(
                "columns {} and {other} both give the orientation; choose one, as in --columns \
                 {other}={}",
                side.name(one),
                side.column(other).map(|column| typed(&column.name)).unwrap_or_default(),
                other = side.name(other)
            )),
        }
    }

    pub fn places(&self) -> &[usize] {
        match self {
            Self::None => &[],
            Self::Direction(places, _) => places,
            Self::Angle(angle) => std::slice::from_ref(&angle.place),
        }
    }

    /// `ellipse`, turned as `record` says.
    pub fn apply(&mut self, ellipse: Ellipse, record: &Record) -> Result<Ellipse, InputError> {
        let turned = match self {
            Self::None => return Ok(ellipse),
            Self::Direction(places, _) => {
                let [ux, uy] = record.numbers(*places)?;
                ellipse.with_direction(ux, uy)
            }
            Self::Angle(angle) => {
                angle.read(record).map(|value| angle.meaning.turn(ellipse, value))?
            }
        };
        let turned = turned.map_err(|error| record.error(self.places()[0], error.to_string()))?;
        match *self {
            Self::Direction(_, Some(place)) => with_given_angle(turned, record, place),
            _ => Ok(turned),
        }
    }

    /// Fails if the angles of the whole file leave their unit open.
    pub fn finish(&self) -> Result<(), InputError> {
        match *self {
            Self::Angle(Angle { is_assumed: true, may_be_radians: true, largest, .. })
                if largest > 0.0 && largest <= FRAC_PI_2 + FEW_DIGITS =>
            {
                let message = "no angle in AreaShape_Orientation exceeds pi / 2, so they may be \
                    radians; give --angles rad for CellProfiler 4.0 and 4.1, or --angles deg for \
                    4.2 and later";
                Err(InputError::new(None, message).fatal())
            }
            _ => Ok(()),
        }
    }
}

/// `ellipse` at the angle in the column at `place`, which must be that of its direction.
fn with_given_angle(
    ellipse: Ellipse,
    record: &Record,
    place: usize,
) -> Result<Ellipse, InputError> {
    // R and numpy write an empty cell so.
    if ["", "na", "nan"].contains(&record.cell(place).trim().to_lowercase().as_str()) {
        return Ok(ellipse);
    }
    let turned = ellipse.with_angle(record.number(place)?);
    let turned = turned.map_err(|error| record.error(place, error.to_string()))?;
    let [[x, y], [new_x, new_y]] = [ellipse, turned].map(|it| it.unit_direction());
    if libm::hypot(new_x - x, new_y - y) > SAME_DIRECTION {
        let message = "this angle does not match the direction in ux and uy; if you changed those, \
            empty this cell";
        return Err(record.error(place, message));
    }
    Ok(turned)
}

impl Angle {
    fn find(side: &Side, role: &str) -> Result<Self, String> {
        let [place] = side.require([role])?;
        let column = &side.header.columns[place];
        let name = excerpt(&column.name);
        let in_header = column.unit.as_ref().map(|unit| {
            unit.as_angle_unit()
                .ok_or(format!("column {name} is in {unit}; convert it to deg or rad"))
        });
        let in_role = (role == "deg").then_some(AngleUnit::Degrees);
        let stated = [in_header.transpose()?, in_role, side.options.angles];
        let mut units = stated.into_iter().flatten();
        let unit = units.next();
        if units.any(|other| Some(other) != unit) {
            return Err(format!(
                "the unit of column {name} contradicts --angles or --columns; drop the flag, or \
                 give --columns {}={}",
                side.name("angle"),
                typed(&column.name)
            ));
        }
        let of_tool = side.tool.map(|tool| tool.convention.angles);
        let in_degrees = match (unit, of_tool) {
            (Some(unit), _) => unit == AngleUnit::Degrees,
            (None, _) if role == "theta" => false,
            (None, Some(angles)) => angles.in_degrees,
            (None, None) => {
                let is_patch = side.column("width").is_some();
                let tools =
                    if is_patch { ", or give --from matplotlib or --from opencv" } else { "" };
                return Err(format!(
                    "column {name} has no unit; say which with --angles deg or --angles rad{tools}"
                ));
            }
        };
        Ok(Self {
            place,
            meaning: Angles { in_degrees, sweep: of_tool.map_or(Sweep::XTowardsY, |it| it.sweep) },
            sign: if side.options.clockwise { -1.0 } else { 1.0 },
            is_assumed: unit.is_none(),
            may_be_radians: in_degrees && side.request.is_from("cellprofiler"),
            largest: 0.0,
        })
    }

    fn read(&mut self, record: &Record) -> Result<f64, InputError> {
        let value = record.number(self.place)?;
        self.largest = self.largest.max(value.abs());
        if self.is_assumed && !self.meaning.in_degrees && self.largest > TAU + FEW_DIGITS {
            let message = format!(
                "{value:?} is over a full turn in radians; give --angles deg if the column is in \
                 degrees, or --angles rad if it is not"
            );
            return Err(record.error(self.place, message).fatal());
        }
        Ok(self.sign * value)
    }
}
