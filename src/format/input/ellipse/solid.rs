//! A row of one ellipsoid or sphere, or of two.

use arrayvec::ArrayVec;

use super::AnglesFlag;
use super::centre::{check_is_flat, conversion};
use super::side::Side;
use super::size::{Size, positive};
use super::spare::{left_over, may_be_angle};
use crate::format::input::header::{Header, Request};
use crate::format::input::records::Record;
use crate::format::input::rows::{Places, Reader};
use crate::format::input::unit::Unit;
use crate::format::input::{AngleUnit, InputError, ReadOptions, Scale};
use crate::format::text::typed;
use crate::shape::Ellipsoid;

const QUATERNION: [&str; 4] = ["qw", "qx", "qy", "qz"];

/// Where the numbers of a row's ellipsoids are.
pub struct EllipsoidColumns<T> {
    solids: Vec<Solid>,
    unit: Option<Unit>,
    /// The columns that could turn an ellipsoid which has no quaternion.
    spare: Vec<usize>,
    build: fn(&[Ellipsoid]) -> T,
}

/// Where one ellipsoid's numbers are.
struct Solid {
    suffix: &'static str,
    /// The centre, and then the semi-axes, which for a sphere are its radius three times.
    lengths: [usize; 6],
    /// What each is multiplied by and divided by, to share a unit.
    conversions: [[f64; 2]; 6],
    quaternion: Option<[usize; 4]>,
    factor: f64,
    scale_column: Option<usize>,
    skip_flat: bool,
}

impl<T> EllipsoidColumns<T> {
    pub fn find(
        header: &Header,
        request: Request,
        build: fn(&[Ellipsoid]) -> T,
    ) -> Result<Self, String> {
        let options = request.options;
        check_flags(options)?;
        let mut unit = None;
        let find = |&suffix| {
            Solid::find(&Side { header, request, options, tool: None, suffix }, &mut unit)
        };
        let solids = request.suffixes().iter().map(find).collect::<Result<Vec<_>, _>>()?;
        let spare = match options.angles {
            Some(AngleUnit::None) => Vec::new(),
            _ => left_over(header, options, solids.iter().flat_map(Solid::places).collect()),
        };
        Ok(Self { solids, unit, spare, build })
    }

    /// Fails if `ellipsoid`, which has no quaternion, may be turned by a number that is left over.
    fn check_spare(
        &self,
        record: &Record,
        end: &str,
        ellipsoid: &Ellipsoid,
    ) -> Result<(), InputError> {
        let is_sphere = ellipsoid.major() == ellipsoid.minor();
        let found = self.spare.iter().find(|&&at| !is_sphere && may_be_angle(record.cell(at)));
        let Some(&place) = found else { return Ok(()) };
        let name = typed(record.column_name(place));
        let group = match end {
            "" => format!(" If it numbers frames, give --group {name}."),
            _ => String::new(),
        };
        let unturned = match self.solids.iter().any(|solid| solid.quaternion.is_some()) {
            true => format!("--columns _={name}"),
            false => "--angles none".to_owned(),
        };
        let message = format!(
            "the ellipsoid has no quaternion, and this unused column could be part of its \
             orientation. The order of a quaternion is never guessed, so name its columns with \
             --columns qw{end}=NAME,qx{end}=NAME,qy{end}=NAME,qz{end}=NAME, where qw is the scalar \
             part. Convert Euler angles or a matrix to a quaternion first.{group} Or give \
             {unturned} if the ellipsoid is not rotated"
        );
        Err(record.error(place, message).fatal())
    }
}

fn check_flags(options: &ReadOptions) -> Result<(), String> {
    let of_the_plane = [
        ("--from", options.from.is_some()),
        ("--sigma", options.sigma.is_some()),
        ("--clockwise", options.clockwise),
        ("--angles", options.angles.is_some_and(|unit| unit != AngleUnit::None)),
    ];
    match of_the_plane.into_iter().find(|&(_, is_given)| is_given) {
        Some((flag, _)) => Err(format!(
            "{flag} describes ellipses in a plane, and this file is read as ellipsoids; drop it"
        )),
        None => Ok(()),
    }
}

impl<T: 'static> Reader<T> for EllipsoidColumns<T> {
    fn places(&self) -> Places {
        let numbers = self.solids.iter().flat_map(Solid::places).collect();
        let unit = self.unit.as_ref().map(Unit::to_string);
        Places { numbers, depth: None, unit, angles_flag: AnglesFlag::Idle }
    }

    fn read(&mut self, record: &Record) -> Result<Option<T>, InputError> {
        let mut ellipsoids = ArrayVec::<Ellipsoid, 2>::new();
        for solid in &self.solids {
            let Some(ellipsoid) = solid.read(record)? else { continue };
            if solid.quaternion.is_none() {
                self.check_spare(record, solid.suffix, &ellipsoid)?;
            }
            ellipsoids.push(ellipsoid);
        }
        Ok((ellipsoids.len() == self.solids.len()).then(|| (self.build)(&ellipsoids)))
    }
}

impl Solid {
    /// Its lengths are brought into `unit`, which the first of them that has one sets.
    fn find(side: &Side, unit: &mut Option<Unit>) -> Result<Self, String> {
        let options = side.options;
        let [x, y, z] = side.require(["x", "y", "z"])?;
        check_is_flat(side, &[x, y])?;
        let (axes, is_turned) = match Size::find(side)? {
            Size::Radius(radius) => ([radius; 3], false),
            _ => (side.require(["a", "b", "c"])?, !side.forms(&[&QUATERNION]).is_empty()),
        };
        let lengths = [x, y, z, axes[0], axes[1], axes[2]];
        let mut conversions = [[1.0; 2]; 6];
        let mut of_axes = None;
        for (which, place) in lengths.into_iter().enumerate() {
            let column = &side.header.columns[place];
            let scale = options.scale.as_ref().filter(|_| which >= 3);
            conversions[which] =
                conversion([unit, &mut of_axes], &column.name, column.unit.clone(), scale)?;
        }
        Ok(Self {
            suffix: side.suffix,
            lengths,
            conversions,
            quaternion: (is_turned && options.angles.is_none())
                .then(|| side.require(QUATERNION))
                .transpose()?,
            factor: if let Some(Scale::Factor(factor)) = options.scale { factor } else { 1.0 },
            scale_column: side.scale_column()?,
            skip_flat: options.skip_flat,
        })
    }

    fn places(&self) -> Vec<usize> {
        let quaternion = self.quaternion.as_slice().as_flattened();
        let mut places = [&self.lengths, quaternion, self.scale_column.as_slice()].concat();
        places.dedup();
        places
    }

    /// The ellipsoid, or `None` if it is flat and to be skipped.
    fn read(&self, record: &Record) -> Result<Option<Ellipsoid>, InputError> {
        let size = |place| positive(record, place, self.skip_flat);
        let [x, y, z, a, b, c] = self.lengths;
        let [x, y, z] = record.numbers([x, y, z])?;
        let sizes =
            [size(a)?, size(b)?, size(c)?, self.scale_column.map_or(Ok(Some(self.factor)), size)?];
        let [Some(a), Some(b), Some(c), Some(factor)] = sizes else { return Ok(None) };
        let mut lengths = [x, y, z, a * factor, b * factor, c * factor];
        for (length, [times, over]) in lengths.iter_mut().zip(self.conversions) {
            *length = *length * times / over;
        }
        let [x, y, z, axes @ ..] = lengths;
        let unturned = Ellipsoid::new([x, y, z], axes)
            .map_err(|error| record.error(self.lengths[3], error.to_string()))?;
        let Some(places) = self.quaternion else { return Ok(Some(unturned)) };
        let [w, x, y, z] = record.numbers(places)?;
        let turned = unturned.with_quaternion(w, x, y, z);
        turned.map(Some).map_err(|error| record.error(places[0], error.to_string()))
    }
}
