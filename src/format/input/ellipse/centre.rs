//! An ellipse's centre, which must lie in a plane, and the unit of its lengths.

use super::side::Side;
use crate::format::input::Scale;
use crate::format::input::header::Column;
use crate::format::input::unit::Unit;
use crate::format::text::{excerpt, is_in, words};

/// The words for a place on the sky or the globe.
const ON_A_SPHERE: &str = "ra raj radeg dec dej decj dedeg declination alpha alphawin lon long lng \
    glon longitude lat glat latitude";

/// The columns of x and y.
pub fn find_centre(side: &Side) -> Result<[usize; 2], String> {
    if let Some(name) = side.tool.and_then(|tool| tool.solids)
        && !side.header.named(name).is_empty()
    {
        return Err(format!(
            "column {name} shows that these are 3D solids, and this tool's table does not say how \
             those are turned; measure one slice at a time"
        ));
    }
    let places = side.require(["x", "y"])?;
    let is_third_axis =
        |it: &Column| !it.is_chosen && ["c", "rz"].iter().any(|name| side.name(name) == it.stem);
    let third_axis =
        side.header.places_where(is_third_axis).pop().filter(|_| side.column("a").is_some());
    if let Some(both) = find_depth(side, places[1]).zip(third_axis) {
        let [z, c] = [both.0, both.1].map(|place| excerpt(&side.header.columns[place].name));
        return Err(format!(
            "columns {z} and {c} show that these are 3D solids, and not ellipses in a plane; give \
             --shape ellipsoid with --columns z{end}={z},c{end}={c}, or --columns _={z},_={c} to \
             ignore those columns",
            end = side.suffix
        ));
    }
    check_is_flat(side, &places)?;
    Ok(places)
}

/// Fails if the coordinates at these `places` are on the sky or the globe.
pub fn check_is_flat(side: &Side, places: &[usize]) -> Result<(), String> {
    for column in places.iter().map(|&place| &side.header.columns[place]) {
        let unit = column.unit.as_ref().map(Unit::as_angle_unit);
        let has_name = words(&column.name).iter().any(|word| is_in(ON_A_SPHERE, word));
        // A plain x in degrees is an angle of view, and an offset in arcseconds is projected.
        let is_on_a_sphere = (has_name || column.name.contains("_WORLD")) && unit != Some(None)
            || unit.flatten().is_some() && !column.name.starts_with(['x', 'y', 'X', 'Y']);
        if is_on_a_sphere && !side.options.from_no_tool {
            return Err(format!(
                "column {} holds coordinates on the sky or the globe, and only coordinates in a \
                 plane are read; project the coordinates first, or give --from none if they do lie \
                 in a plane",
                excerpt(&column.name)
            ));
        }
    }
    Ok(())
}

/// The column called z, or called as the one at `y` is with a z, unless it is spoken for.
pub fn find_depth(side: &Side, y: usize) -> Option<usize> {
    let names = [side.header.columns[y].stem.replace('y', "z"), side.name("z")];
    let is_free = |it: &Column| !it.is_chosen && it.role.is_empty();
    side.header.places_where(|it| names.contains(&it.stem) && is_free(it)).pop()
}

/// How to bring lengths in `unit` into the `common` one, which is that of the first length that
/// has any. `scale` is what they are multiplied by, which may make up for a unit such as pixels.
/// They are then brought into the unit `of_axes`.
pub fn conversion(
    [common, of_axes]: [&mut Option<Unit>; 2],
    name: &str,
    unit: Option<Unit>,
    scale: Option<&Scale>,
) -> Result<[f64; 2], String> {
    let Some(unit) = unit else { return Ok([1.0; 2]) };
    let common = common.get_or_insert_with(|| unit.clone());
    let differs =
        format!("column {} is in {unit}, but another length is in {common}", excerpt(name));
    match (unit.conversion_to(common), scale) {
        (Some([times, over]), Some(&Scale::Factor(factor)))
            if factor != 1.0 && (times / over / factor - 1.0).abs() < 1e-6 =>
        {
            Err(format!("{differs}. The unit is converted automatically, so drop --scale"))
        }
        (Some(conversion), _) => Ok(conversion),
        (None, Some(_)) => conversion([of_axes, &mut None], name, Some(unit), None),
        (None, None) => Err(format!("{differs}; convert one of them, or the axes with --scale K")),
    }
}
