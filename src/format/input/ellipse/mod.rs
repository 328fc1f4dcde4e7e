//! A row of one ellipse, or of two. `solid` reads ellipsoids from the same parts.

mod centre;
mod side;
mod single;
mod size;
mod solid;
mod spare;
mod turn;

use arrayvec::ArrayVec;

use self::side::Side;
use self::single::EllipseColumns;
pub use self::solid::EllipsoidColumns;
use self::spare::Spare;
pub(crate) use self::turn::AnglesFlag;
use super::InputError;
use super::header::{Header, Request};
use super::records::Record;
use super::rows::{Places, Reader};
use super::unit::Unit;
use crate::format::text::typed;
use crate::shape::Ellipse;

/// Where the numbers of a row's ellipses are.
pub struct RowColumns<T> {
    ellipses: Vec<EllipseColumns>,
    unit: Option<Unit>,
    spare: Spare,
    build: fn(&[Ellipse]) -> T,
}

impl<T> RowColumns<T> {
    pub fn find(
        header: &Header,
        request: Request,
        build: fn(&[Ellipse]) -> T,
    ) -> Result<Self, String> {
        let (options, tool) = (request.options, request.options.from.map(|tool| tool.0));
        let mut unit = None;
        let find = |&suffix| {
            EllipseColumns::find(&Side { header, request, options, tool, suffix }, &mut unit)
        };
        let ellipses = request.suffixes().iter().map(find).collect::<Result<Vec<_>, _>>()?;
        Ok(Self { spare: Spare::find(header, options, &ellipses)?, ellipses, unit, build })
    }

    /// Fails if only one shape of a pair has a z, and it may be a sphere that is off the plane.
    fn check_lone_depth(&self, record: &Record, read: &[Ellipse]) -> Result<(), InputError> {
        let ([one, other], [first, second]) = (&self.ellipses[..], read) else { return Ok(()) };
        let Some(place) = one.depth.xor(other.depth) else { return Ok(()) };
        let shape = if one.depth.is_some() { first } else { second };
        if shape.a() != shape.b() || !record.number(place).is_ok_and(|z| z != 0.0) {
            return Ok(());
        }
        let message = format!(
            "only one of the two shapes has a z; add the other's for spheres, or give --columns \
             _={} for circles in one plane",
            typed(record.column_name(place))
        );
        Err(record.error(place, message).fatal())
    }
}

impl<T: 'static> Reader<T> for RowColumns<T> {
    fn places(&self) -> Places {
        let numbers = self.ellipses.iter().flat_map(EllipseColumns::places).collect();
        let unit = self.unit.as_ref().map(Unit::to_string);
        let EllipseColumns { depth, angles_flag, .. } = self.ellipses[0];
        Places { numbers, depth, unit, angles_flag }
    }

    fn read(&mut self, record: &Record) -> Result<Option<T>, InputError> {
        if let [first, second] = &self.ellipses[..]
            && let Some((one, other)) = first.depth.zip(second.depth)
            && record.number(one).ok() != record.number(other).ok()
        {
            let names = [one, other].map(|place| typed(record.column_name(place))).join(",_=");
            let message = format!(
                "the two ellipses lie in different planes; give --shape ellipsoid for spheres or \
                 for ellipsoids with a column c, or --columns _={names} if those columns are not \
                 coordinates"
            );
            return Err(record.error(other, message).fatal());
        }
        let mut ellipses = ArrayVec::<Ellipse, 2>::new();
        for columns in &mut self.ellipses {
            if let Some(ellipse) = columns.read(record)? {
                self.spare.check(record, columns, &ellipse)?;
                ellipses.push(ellipse);
            }
        }
        self.check_lone_depth(record, &ellipses)?;
        Ok((ellipses.len() == self.ellipses.len()).then(|| (self.build)(&ellipses)))
    }

    fn finish(&self) -> Result<(), InputError> {
        self.ellipses.iter().try_for_each(EllipseColumns::finish)
    }
}
