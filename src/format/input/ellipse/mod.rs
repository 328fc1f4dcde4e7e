//! A row of one ellipse, or of two.

mod covariance;
mod lengths;
mod lookalikes;
mod side;
mod size;
mod turn;

use self::covariance::is_flat;
use self::lengths::{Lengths, check_twin};
use self::side::Side;
use self::size::{Size, doubt_of_radius};
use self::turn::{Turn, doubt_of_circle};
use super::header::{Header, Vocabulary};
use super::records::Record;
use super::rows::Reader;
use super::unit::{Conversion, Unit};
use super::{AngleUnit, InputError, ReadOptions, Scale};
use crate::shape::{Ellipse, Pair, ShapeError, principal_axes};

const ROLES: [&str; 16] = [
    "x", "y", "a", "b", "ux", "uy", "theta", "deg", "angle", "width", "height", "sxx", "sxy",
    "syy", "radius", "r",
];

/// The usual column names for ellipses with these suffixes.
pub fn vocabulary(suffixes: &'static [&'static str]) -> Vocabulary {
    let names = suffixes.iter().flat_map(|suffix| ROLES.map(|role| format!("{role}{suffix}")));
    Vocabulary { names: names.collect(), suffixes }
}

/// Where the numbers of a row's ellipses are.
pub struct RowColumns {
    ellipses: Vec<EllipseColumns>,
    lengths: Lengths,
}

impl RowColumns {
    pub fn find(
        header: &Header,
        options: &ReadOptions,
        suffixes: &[&str],
        warnings: &mut Vec<String>,
    ) -> Result<Self, InputError> {
        if let Some(name) = options.from.and_then(|tool| tool.0.solids)
            && header.named(name).is_some()
        {
            return Err(InputError::of_header(format!(
                "column {name} shows these to be solids, and only ellipses in a plane are read; \
                 measure one slice at a time"
            )));
        }
        let mut lengths = Lengths::default();
        let find = |suffix: &&str| {
            EllipseColumns::find(&Side { header, options, suffix }, &mut lengths, warnings)
        };
        let ellipses: Result<Vec<_>, _> = suffixes.iter().map(find).collect();
        let ellipses = ellipses.map_err(InputError::of_header)?;

        let has_angle = ellipses.iter().any(|ellipse| matches!(ellipse.turn, Turn::Angle(_)));
        if options.angles.is_some_and(|unit| unit != AngleUnit::None) && !has_angle {
            warnings.push(format!(
                "--angles has no column to apply to; name one with --columns angle{}=NAME",
                suffixes[0]
            ));
        }
        if options.scale.is_none() {
            warnings.extend(options.from.and_then(|tool| tool.0.needs_scale).map(str::to_owned));
        }
        if ["z", "c"].iter().all(|role| header.place(&format!("{role}{}", suffixes[0])).is_some()) {
            warnings.push("columns z and c are not read: these are ellipses in a plane".to_owned());
        }
        warnings.dedup();
        Ok(Self { ellipses, lengths })
    }
}

impl Reader<Ellipse> for RowColumns {
    fn places(&self) -> Vec<usize> {
        self.ellipses[0].places()
    }

    fn read(
        &mut self,
        record: &Record,
        warnings: &mut Vec<InputError>,
    ) -> Result<Option<Ellipse>, InputError> {
        self.ellipses[0].read(record, warnings)
    }

    fn length_unit(&self) -> Option<&Unit> {
        self.lengths.unit()
    }
}

impl Reader<Pair> for RowColumns {
    fn places(&self) -> Vec<usize> {
        self.ellipses.iter().flat_map(EllipseColumns::places).collect()
    }

    fn read(
        &mut self,
        record: &Record,
        warnings: &mut Vec<InputError>,
    ) -> Result<Option<Pair>, InputError> {
        let first = self.ellipses[0].read(record, warnings)?;
        let second = self.ellipses[1].read(record, warnings)?;
        Ok(first.zip(second).map(|(first, second)| Pair::new(first, second)))
    }
}

/// Where one ellipse's numbers are.
struct EllipseColumns {
    centre: [usize; 2],
    size: Size,
    turn: Turn,
    /// For x, y, a and b.
    conversions: [Conversion; 4],
    factor: f64,
    scale_column: Option<usize>,
    skip_flat: bool,
    /// Whether the tool puts the major axis first, and no row has yet spoken against that.
    expects_major_first: bool,
}

impl EllipseColumns {
    fn find(
        side: &Side,
        lengths: &mut Lengths,
        warnings: &mut Vec<String>,
    ) -> Result<Self, String> {
        let options = side.options;
        let centre = side.require(["x", "y"])?;
        let scale_column = side.scale_column()?;
        let size = Size::find(side)?;
        let turn = match size {
            Size::Axes(..) => Turn::find(side, warnings)?,
            Size::Radius(_) | Size::Covariance(..) => Turn::None,
        };
        warnings.extend(match (&size, &turn) {
            (Size::Axes(..), Turn::None) => doubt_of_radius(side),
            (Size::Radius(_), _) => doubt_of_circle(side),
            _ => None,
        });

        check_twin(side, centre[0], size.places()[0])?;
        let unit_at = |place: usize| side.header.columns[place].unit.clone();
        let mut convert =
            |place, unit, is_scaled| lengths.conversion(side, place, unit, is_scaled, warnings);
        let x = convert(centre[0], unit_at(centre[0]), false)?;
        let y = convert(centre[1], unit_at(centre[1]), false)?;
        let is_scaled = options.scale.is_some();
        let [a, b] = match size {
            Size::Axes([a, b], _) => {
                [convert(a, unit_at(a), is_scaled)?, convert(b, unit_at(b), is_scaled)?]
            }
            Size::Radius(radius) => [convert(radius, unit_at(radius), is_scaled)?; 2],
            Size::Covariance([xx, ..], _) => {
                [convert(xx, unit_at(xx).and_then(|unit| unit.square_root()), is_scaled)?; 2]
            }
        };
        let factor = if let Some(Scale::Factor(factor)) = options.scale { factor } else { 1.0 };
        Ok(Self {
            centre,
            size,
            turn,
            conversions: [x, y, a, b],
            factor,
            scale_column,
            skip_flat: options.skip_flat,
            expects_major_first: options.from.is_some_and(|tool| tool.0.writes_header()),
        })
    }

    fn places(&self) -> Vec<usize> {
        [&self.centre, self.size.places(), self.turn.places(), self.scale_column.as_slice()]
            .concat()
    }

    /// The ellipse, or `None` if it is flat and to be skipped.
    fn read(
        &mut self,
        record: &Record,
        warnings: &mut Vec<InputError>,
    ) -> Result<Option<Ellipse>, InputError> {
        let [x, y] = record.numbers(self.centre)?;
        let axes = self.axes(record)?;
        let factor = match self.scale_column {
            Some(place) => self.positive(record, place)?,
            None => Some(self.factor),
        };
        let (Some([a, b, ux, uy]), Some(factor)) = (axes, factor) else { return Ok(None) };

        if self.expects_major_first && a < b {
            self.expects_major_first = false;
            let message = "the major axis is the shorter, so the file may not be from that tool";
            warnings.push(record.error(self.size.places()[0], message));
        }
        let mut numbers = [x, y, a * factor, b * factor, ux, uy];
        for (number, conversion) in numbers.iter_mut().zip(self.conversions) {
            *number = conversion.apply(*number);
        }
        let ellipse = Ellipse::from_numbers(numbers)
            .map_err(|error| record.error(self.size.places()[0], error.to_string()))?;
        self.turn.apply(ellipse, record, warnings).map(Some)
    }

    /// `[a, b, ux, uy]` before any scale or turn.
    fn axes(&self, record: &Record) -> Result<Option<[f64; 4]>, InputError> {
        match self.size {
            Size::Axes([first, second], share) => {
                let a = self.positive(record, first)?;
                let b = self.positive(record, second)?;
                Ok(a.zip(b).map(|(a, b)| [a * share, b * share, 1.0, 0.0]))
            }
            Size::Radius(place) => {
                Ok(self.positive(record, place)?.map(|radius| [radius, radius, 1.0, 0.0]))
            }
            Size::Covariance(places, sigma) => {
                let entries = record.numbers(places)?;
                match principal_axes(entries) {
                    Some([a, b, ux, uy]) => Ok(Some([a * sigma, b * sigma, ux, uy])),
                    None if self.skip_flat && is_flat(entries) => Ok(None),
                    None => {
                        Err(record.error(places[1], ShapeError::NotPositiveDefinite.to_string()))
                    }
                }
            }
        }
    }

    /// The size at `place`, or `None` if it is 0 and the row is to be skipped.
    fn positive(&self, record: &Record, place: usize) -> Result<Option<f64>, InputError> {
        let size = record.number(place)?;
        if size > 0.0 {
            return Ok(Some(size));
        }
        let is_flat = size == 0.0;
        if is_flat && self.skip_flat {
            return Ok(None);
        }
        let fix = if is_flat { "; --skip-flat skips such rows" } else { "" };
        Err(record.error(place, format!("the size is {size:?}, but must be greater than 0{fix}")))
    }
}
