//! The columns that are left over. If no orientation is read, any of their numbers may be it.

use super::single::EllipseColumns;
use crate::format::input::header::Header;
use crate::format::input::number::looks_numeric;
use crate::format::input::records::Record;
use crate::format::input::unit::Unit;
use crate::format::input::{AngleUnit, InputError, ReadOptions};
use crate::format::scenes::names_only_a_scene;
use crate::format::text::{NOT_TEXT, is_in, typed};
use crate::shape::Ellipse;

#[derive(Default)]
pub struct Spare {
    places: Vec<usize>,
    /// Whether an ellipse of the row has an orientation, which `--angles none` would drop.
    is_any_turned: bool,
}

impl Spare {
    pub fn find(
        header: &Header,
        options: &ReadOptions,
        sides: &[EllipseColumns],
    ) -> Result<Self, String> {
        if options.angles == Some(AngleUnit::None) || !sides.iter().any(EllipseColumns::lacks_turn)
        {
            return Ok(Self::default());
        }
        let is_any_turned = sides.iter().any(|side| !side.turn.places().is_empty());
        if !is_any_turned && (options.clockwise || options.angles.is_some()) {
            return Err(format!(
                "--angles or --clockwise has no column to apply to; name one with --columns \
                 angle{}=NAME, or give --angles none",
                sides[0].suffix
            ));
        }
        let mut taken: Vec<usize> = sides.iter().flat_map(EllipseColumns::places).collect();
        // After the sizes, a z could be the rotation about that axis.
        taken.extend(
            sides.iter().filter_map(|side| side.depth.filter(|&z| z < side.size.places()[0])),
        );
        Ok(Self { places: left_over(header, options, taken), is_any_turned })
    }

    /// Fails if `ellipse`, which was read from `side`, may be turned by a number that is left over.
    pub fn check(
        &self,
        record: &Record,
        side: &EllipseColumns,
        ellipse: &Ellipse,
    ) -> Result<(), InputError> {
        let matters = side.lacks_turn() && ellipse.a() != ellipse.b();
        let found = self.places.iter().find(|&&place| matters && may_be_angle(record.cell(place)));
        let Some(&place) = found else { return Ok(()) };
        let (name, end) = (typed(record.column_name(place)), side.suffix);
        let group = if end.is_empty() {
            format!(" If it numbers frames, give --group {name}.")
        } else {
            "".into()
        };
        let unturned =
            if self.is_any_turned { format!("--columns _={name}") } else { "--angles none".into() };
        let message = format!(
            "the ellipse has no orientation column, and this unused column could be its angle. If \
             it is, give --columns deg{end}={name} or theta{end}={name} for degrees or radians \
             from +x towards +y.{group} Or give {unturned} if the ellipse is not rotated. For a \
             quaternion, compute theta as 2 atan2(z, w)"
        );
        Err(record.error(place, message).fatal())
    }
}

/// The columns that are not `taken`, and are no id, family or group.
pub fn left_over(header: &Header, options: &ReadOptions, mut taken: Vec<usize>) -> Vec<usize> {
    taken.extend(["id", "family"].iter().filter_map(|role| header.place(role)));
    let groups = options.group.iter().flat_map(|names| names.split(',').chain([&**names]));
    taken.extend(groups.flat_map(|name| header.named(name)));
    taken.extend(header.index());
    let mut places = header.places_where(|it| !it.is_chosen && !names_only_a_scene(&it.name));
    places.retain(|place| !taken.contains(place));
    places
}

/// Whether a cell is a number, perhaps written as `45°`, `pi/2`, `[0, 1]` or `tensor(0.5)`, or a
/// list of numbers, such as the quaternion `1 0 0 1`.
pub fn may_be_angle(cell: &str) -> bool {
    let mut listed = cell.split([' ', '\t', ';', ',', '|']).filter(|part| !part.is_empty());
    if listed.clone().count() > 1 && listed.all(looks_numeric) {
        return true;
    }
    let opened = cell.strip_suffix([')', ']']).and_then(|rest| rest.rsplit_once(['(', '[']));
    let cell = opened.map_or(cell, |(_, inside)| inside.split([',', ' ']).next().unwrap_or(inside));
    let has_pi = cell.split(|c: char| !c.is_alphabetic()).any(|word| is_in("pi π", word));
    let number = cell.trim_end_matches(|c: char| !c.is_ascii_digit());
    let rest = cell[number.len()..].trim_matches(['.', NOT_TEXT]);
    let is_unit = rest.is_empty() || Unit::declared(rest).as_angle_unit().is_some();
    has_pi || looks_numeric(number) && is_unit
}
