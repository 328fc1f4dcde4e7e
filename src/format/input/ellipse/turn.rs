//! The ways in which people write an ellipse's orientation.

use std::f64::consts::TAU;

use super::lookalikes::{is_axis, is_orientation, is_quaternion, may_be_orientation};
use super::side::Side;
use super::vocabulary;
use crate::format::input::header::Column;
use crate::format::input::records::Record;
use crate::format::input::{AngleUnit, InputError, excerpt, typed};
use crate::shape::{Angles, Ellipse, Sweep};

/// A full turn in radians, and a little for one that is written with few digits.
const FULL_TURN: f64 = TAU + 0.02;

/// An angle and its direction may be this far apart, once a spreadsheet has cut their digits.
const SAME_DIRECTION: f64 = 1e-5;

pub enum Turn {
    None,
    /// With the column of the angle that it was made from, if there is one.
    Direction([usize; 2], Option<usize>),
    Angle(Angle),
}

pub struct Angle {
    place: usize,
    meaning: Angles,
    /// Whether radians are only assumed, and no number has yet spoken against them.
    is_assumed: bool,
}

impl Turn {
    pub fn find(side: &Side, warnings: &mut Vec<String>) -> Result<Self, String> {
        if side.options.angles == Some(AngleUnit::None) {
            return Ok(Self::None);
        }
        let mut forms = side.forms(&[&["ux", "uy"], &["theta"], &["deg"], &["angle"]]);
        if forms.len() > 1 {
            forms.retain(|&form| form != "angle");
        }
        match forms[..] {
            [] if side.options.from.is_some() => {
                let missing = side.require(["angle"]).err().unwrap_or_default();
                Err(format!("{missing}, or give --angles none"))
            }
            [] => check_none_is_unread(side, warnings).map(|()| Self::None),
            ["ux"] => {
                let given_angle = side.header.place(&side.name("giventheta"));
                Ok(Self::Direction(side.require(["ux", "uy"])?, given_angle))
            }
            [role] => Angle::find(side, role, warnings).map(Self::Angle),
            [one, other, ..] => {
                let [one, other] = [one, other].map(|role| side.name(role));
                let place = side.header.place(&other).unwrap_or_default();
                Err(format!(
                    "columns {one} and {other} both give the orientation; choose one, as in \
                     --columns {other}={}",
                    typed(&side.header.columns[place].name)
                ))
            }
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
    pub fn apply(
        &mut self,
        ellipse: Ellipse,
        record: &Record,
        warnings: &mut Vec<InputError>,
    ) -> Result<Ellipse, InputError> {
        let turned = match self {
            Self::None => return Ok(ellipse),
            Self::Direction(places, _) => {
                let [ux, uy] = record.numbers(*places)?;
                ellipse.with_direction(ux, uy)
            }
            Self::Angle(angle) => {
                let value = angle.read(record, warnings)?;
                angle.meaning.turn(ellipse, value)
            }
        };
        let turned = turned.map_err(|error| record.error(self.places()[0], error.to_string()))?;
        match *self {
            Self::Direction(_, Some(place)) => with_given_angle(turned, record, place),
            _ => Ok(turned),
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
        let message = "this is not the angle of ux and uy; if you changed those, empty this cell";
        return Err(record.error(place, message));
    }
    Ok(turned)
}

impl Angle {
    fn find(side: &Side, role: &str, warnings: &mut Vec<String>) -> Result<Self, String> {
        let [place] = side.require([role])?;
        let column = &side.header.columns[place];
        let name = excerpt(&column.name);
        let flag = side.options.angles;
        let tool = side.options.from.map(|tool| tool.0);

        let of_file = unit_in_file(side, column, role)?;
        if let (Some(flag), Some(of_file)) = (flag, of_file)
            && flag != of_file
        {
            return Err(format!(
                "--angles {} contradicts column {name}; drop one of them",
                word(flag)
            ));
        }
        if let (Some(flag), None, Some(tool)) = (flag, of_file, tool)
            && flag != tool.angle_unit()
        {
            warnings.push(format!(
                "column {name} is read in {}, as --angles says, though {} writes {}",
                word(flag),
                tool.title,
                word(tool.angle_unit())
            ));
        }
        let stated = of_file.or(flag);
        let by_default = if role == "theta" {
            Some(AngleUnit::Radians)
        } else {
            tool.map(|tool| tool.angle_unit())
        };
        let Some(unit) = stated.or(by_default) else {
            let has_width = side.header.place(&side.name("width")).is_some();
            // Beside other axes, a width is that of a bounding box.
            let is_patch = has_width && !side.unclaimed().any(is_axis);
            let tools = if is_patch { ", or give --from matplotlib or --from opencv" } else { "" };
            return Err(format!(
                "column {name} has no unit; say which with --angles deg or --angles rad{tools}"
            ));
        };
        let in_degrees = unit == AngleUnit::Degrees;
        let sweep = tool.map_or(Sweep::XTowardsY, |tool| tool.convention.angles.sweep);
        let meaning = Angles { in_degrees, sweep };
        Ok(Self { place, meaning, is_assumed: stated.is_none() && !in_degrees })
    }

    fn read(&mut self, record: &Record, warnings: &mut Vec<InputError>) -> Result<f64, InputError> {
        let value = record.number(self.place)?;
        if self.is_assumed && value.abs() > FULL_TURN {
            self.is_assumed = false;
            let message = format!(
                "{value:?} is read as radians, and is over a full turn; give --angles deg if the \
                 column is in degrees, or --angles rad if not"
            );
            warnings.push(record.error(self.place, message));
        }
        Ok(value)
    }
}

/// A warning for circles beside an orientation, which is a sign that they are none.
pub fn doubt_of_circle(side: &Side) -> Option<String> {
    let is_sure = side.is_chosen("radius") || side.is_chosen("r") || side.options.angles.is_some();
    let forms = side.forms(&[&["ux"], &["theta"], &["deg"], &["angle"]]);
    let name = side.name(forms.first().filter(|_| !is_sure)?);
    Some(format!(
        "column {name} is not read, since a radius makes circles; if that is right, give \
         --angles none"
    ))
}

fn word(unit: AngleUnit) -> &'static str {
    if unit == AngleUnit::Degrees { "deg" } else { "rad" }
}

/// The unit that the header gives a column of angles, or that its `role` has.
fn unit_in_file(side: &Side, column: &Column, role: &str) -> Result<Option<AngleUnit>, String> {
    let is_deg = role == "deg";
    let Some(unit) = &column.unit else { return Ok(is_deg.then_some(AngleUnit::Degrees)) };
    let name = excerpt(&column.name);
    match unit.as_angle_unit() {
        Some(AngleUnit::Radians) if is_deg => Err(format!(
            "column {name} is in rad, but would be read as deg; give --columns {}={}",
            side.name("theta"),
            typed(&column.name)
        )),
        Some(unit) => Ok(Some(unit)),
        None => Err(format!("column {name} is in {unit}; convert the angles to deg or rad")),
    }
}

/// Fails if a column may be this ellipse's orientation under another name.
fn check_none_is_unread(side: &Side, warnings: &mut Vec<String>) -> Result<(), String> {
    let usual = vocabulary(&["1", "2"]).names;
    let is_usual = |column: &Column| usual.contains(&column.role);
    let is_own = |column: &Column| column.role.ends_with(side.suffix);
    let is_others = |column: &Column| is_usual(column) && !is_own(column);
    // Where the other ellipse is turned, any stray column of this one's is suspect.
    let other_is_turned =
        side.header.columns.iter().any(|column| is_others(column) && is_orientation(column));
    let is_stray = |column: &Column| other_is_turned && is_own(column) && !is_usual(column);

    let unread = || side.unclaimed().filter(|column| !is_others(column));
    if let Some(column) = unread().find(|column| is_orientation(column) || is_stray(column)) {
        return Err(complaint(side, column));
    }
    let read = vocabulary(&[""]).names;
    let is_read = |column: &Column| is_usual(column) || read.contains(&column.role);
    let doubtful = unread().find(|column| may_be_orientation(column) && !is_read(column));
    warnings.extend(doubtful.map(|column| complaint(side, column)));
    Ok(())
}

fn complaint(side: &Side, column: &Column) -> String {
    let name = excerpt(&column.name);
    let [deg, theta] = ["deg", "theta"].map(|role| side.name(role));
    if is_quaternion(column) {
        return format!(
            "column {name} looks like an orientation as a quaternion, which is not read; add a \
             column {theta} of 2 atan2(k, w), k being its part along z, or give --angles none"
        );
    }
    let typed = typed(&column.name);
    format!(
        "column {name} looks like an orientation, but none was read; if it runs from +x towards \
         +y, use --columns {deg}={typed} (degrees) or {theta}={typed} (radians). Otherwise \
         convert it, or give --angles none"
    )
}
