//! The numbers of one ellipse of a row.

use rug::Rational;

use super::centre::{conversion, find_centre, find_depth};
use super::side::Side;
use super::size::{Size, positive};
use super::turn::{AnglesFlag, Turn};
use crate::format::input::records::Record;
use crate::format::input::unit::Unit;
use crate::format::input::{InputError, Scale};
use crate::shape::Ellipse;

const LEAST_APERTURE: &str = "0 means that SExtractor used its minimum circular aperture, whose \
    size the catalogue does not hold; remove the row, or give --scale 3 to approximate the \
    outlines";

const WINDOWED: &str = "an aperture's radius scales the ellipse given by A_IMAGE, B_IMAGE and \
    THETA_IMAGE, and not the windowed columns; add those three columns, or give --scale 3";

const OBLONG_PIXELS: &str = "ImageJ fits no ellipse where the pixels are not square, and writes \
    axes of 0; remove the image's scale or resample it, and measure again";

/// Where one ellipse's numbers are.
pub struct EllipseColumns {
    pub suffix: &'static str,
    centre: [usize; 2],
    /// What is added to the centre.
    offset: Option<[usize; 2]>,
    pub depth: Option<usize>,
    pub size: Size,
    pub turn: Turn,
    pub angles_flag: AnglesFlag,
    /// What x, y, a and b are each multiplied by and divided by, to share a unit.
    conversions: [[f64; 2]; 4],
    factor: f64,
    scale_column: Option<usize>,
    /// Whether that column has the radius of one of SExtractor's apertures.
    is_aperture: bool,
    is_imagej: bool,
    /// Whether ImageJ has fitted no row so far, if there was one.
    has_no_fits: Option<bool>,
    skip_flat: bool,
    expects_major_first: bool,
}

impl EllipseColumns {
    /// Its lengths are brought into `unit`, which the first of them that has one sets.
    pub fn find(side: &Side, unit: &mut Option<Unit>) -> Result<Self, String> {
        let (options, columns) = (side.options, &side.header.columns);
        let centre = find_centre(side)?;
        let size = Size::find(side)?;
        let has_axes = matches!(size, Size::Axes(..));
        let turn = if has_axes { Turn::find(side)? } else { Turn::None };
        if options.clockwise && (options.sigma.is_some() || matches!(turn, Turn::Direction(..))) {
            return Err(
                "--clockwise applies to an angle column, and none is read from this file; drop the \
                 flag".to_owned());
        }
        let has_offset =
            side.request.is_from("trackmate") && columns[centre[0]].stem == "positionx";
        let offset = (has_offset && has_axes).then(|| side.require(["dx", "dy"]));

        let needs_scale = side.tool.and_then(|tool| tool.needs_scale);
        if let Some(why) = needs_scale.filter(|_| options.scale.is_none()) {
            return Err(why.to_owned());
        }
        let scale_column = side.scale_column()?;
        let is_aperture = side.request.is_from("sextractor")
            && scale_column
                .is_some_and(|at| ["kronradius", "petroradius"].contains(&&*columns[at].stem));
        let is_windowed = |&place: &usize| columns[place].stem.ends_with("winimage");
        if is_aperture && size.places().iter().chain(turn.places()).any(is_windowed) {
            return Err(WINDOWED.to_owned());
        }

        let first = size.places()[0];
        let mut of_axes = None;
        let second = if has_axes { size.places()[1] } else { first };
        let mut conversions = [[1.0; 2]; 4];
        for (which, place) in [centre[0], centre[1], first, second].into_iter().enumerate() {
            let own = match (&columns[place].unit, &size) {
                (Some(square), Size::Covariance(..)) if which >= 2 => square.square_root(),
                (own, _) => own.clone(),
            };
            // A scale that the tool needs is no change of unit.
            let scale = options.scale.as_ref().filter(|_| which >= 2 && needs_scale.is_none());
            conversions[which] =
                conversion([unit, &mut of_axes], &columns[place].name, own, scale)?;
        }
        let names_its_axes = side.tool.is_some_and(|tool| !tool.telltales.is_empty());
        Ok(Self {
            suffix: side.suffix,
            angles_flag: if has_axes { AnglesFlag::on(side) } else { AnglesFlag::Idle },
            has_no_fits: None,
            centre,
            offset: offset.transpose()?,
            depth: find_depth(side, centre[1]),
            size,
            turn,
            conversions,
            factor: if let Some(Scale::Factor(factor)) = options.scale { factor } else { 1.0 },
            scale_column,
            is_aperture,
            is_imagej: side.request.is_from("imagej"),
            skip_flat: options.skip_flat,
            expects_major_first: names_its_axes && !side.is_chosen("a"),
        })
    }

    pub fn places(&self) -> Vec<usize> {
        let offset = self.offset.as_slice().as_flattened();
        [&self.centre, offset, self.size.places(), self.turn.places(), self.scale_column.as_slice()]
            .concat()
    }

    pub fn lacks_turn(&self) -> bool {
        matches!((&self.size, &self.turn), (Size::Axes(..), Turn::None))
    }

    /// Fails for what only the whole file shows.
    pub fn finish(&self) -> Result<(), InputError> {
        match self.has_no_fits {
            Some(true) if self.skip_flat => Err(InputError::new(None, OBLONG_PIXELS).fatal()),
            _ => self.turn.finish(),
        }
    }

    /// The ellipse, or `None` if it is flat and to be skipped.
    pub fn read(&mut self, record: &Record) -> Result<Option<Ellipse>, InputError> {
        let [mut x, mut y] = record.numbers(self.centre)?;
        if let Some([dx, dy]) = self.offset.map(|places| record.numbers(places)).transpose()? {
            (x, y) = (x + dx, y + dy);
        }
        let axes = self.axes(record)?;
        let factor = match self.scale_column {
            Some(place) if self.is_aperture && record.values[place] == Some(0.0) => {
                return Err(record.error(place, LEAST_APERTURE));
            }
            Some(place) => positive(record, place, self.skip_flat)?,
            None => Some(self.factor),
        };
        let (Some([a, b, ux, uy]), Some(factor)) = (axes, factor) else { return Ok(None) };

        let refuse = |message: String| record.error(self.size.places()[0], message);
        let mut numbers = [x, y, a * factor, b * factor, ux, uy];
        for (number, [times, over]) in numbers.iter_mut().zip(self.conversions) {
            *number = *number * times / over;
        }
        if self.expects_major_first && numbers[2] < numbers[3] {
            let message = "the major axis is the shorter one, so the tool named by --from did not \
                write this file; name the right tool with --from, and the axis columns with \
                --columns a=NAME,b=NAME";
            return Err(refuse(message.to_owned()).fatal());
        }
        let ellipse = Ellipse::from_numbers(numbers).map_err(|error| refuse(error.to_string()))?;
        self.turn.apply(ellipse, record).map(Some)
    }

    /// `[a, b, ux, uy]` before any scale or turn.
    fn axes(&mut self, record: &Record) -> Result<Option<[f64; 4]>, InputError> {
        match self.size {
            Size::Axes(places @ [first, second], share) => {
                let has_no_fit = self.is_imagej && record.numbers(places)? == [0.0; 2];
                *self.has_no_fits.get_or_insert(true) &= has_no_fit;
                if has_no_fit && !self.skip_flat {
                    return Err(record.error(first, OBLONG_PIXELS));
                }
                let axes = positive(record, first, self.skip_flat)?.zip(positive(
                    record,
                    second,
                    self.skip_flat,
                )?);
                Ok(axes.map(|(a, b)| [a * share, b * share, 1.0, 0.0]))
            }
            Size::Radius(place) => {
                Ok(positive(record, place, self.skip_flat)?.map(|r| [r, r, 1.0, 0.0]))
            }
            Size::Covariance(places, sigma) => {
                let [xx, xy, yy] = record.numbers(places)?;
                let exact = |number| Rational::from_f64(number).unwrap_or_default();
                let is_flat = || xx.min(yy) >= 0.0 && exact(xx) * exact(yy) == exact(xy).square();
                match Ellipse::from_covariance([0.0; 2], [[xx, xy], [xy, yy]], sigma) {
                    Ok(own) => Ok(own.numbers().last_chunk().copied()),
                    Err(_) if self.skip_flat && is_flat() => Ok(None),
                    Err(error) => Err(record.error(places[1], error.to_string())),
                }
            }
        }
    }
}
