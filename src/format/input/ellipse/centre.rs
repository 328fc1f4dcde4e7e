//! An ellipse's centre, which must lie in a plane, and the unit of its lengths.

use super::side::Side;
use crate::format::input::Scale;
use crate::format::input::error::{excerpt, typed};
use crate::format::input::unit::Unit;

/// The words for a place on the sky or the globe.
const ON_A_SPHERE: &str = "ra raj dec dej decj decl declination alpha alphawin lon long lng glon \
    longitude lat glat latitude";

/// The columns of x and y.
pub fn find_centre(side: &Side) -> Result<[usize; 2], String> {
    if let Some(name) = side.tool.and_then(|tool| tool.solids)
        && !side.header.named(name).is_empty()
    {
        return Err(format!(
            "column {name} shows these to be solids, and only ellipses in a plane are read; \
             measure one slice at a time"
        ));
    }
    let is_free = |role| {
        side.header.named(&side.name(role)).iter().any(|&at| !side.header.columns[at].is_chosen)
    };
    if is_free("z") && is_free("c") && side.column("a").is_some() {
        let [z, c] = ["z", "c"].map(|role| side.name(role));
        return Err(format!(
            "columns {z} and {c} show these to be solids, and only ellipses in a plane are read; \
             give --columns _={z},_={c} to pass over them"
        ));
    }
    let places = side.require(["x", "y"])?;
    for column in places.map(|place| &side.header.columns[place]) {
        let name = column.name.to_lowercase();
        let mut words = name.split(|c: char| !c.is_alphabetic());
        let unit = column.unit.as_ref();
        // A plain x in degrees is an angle of view, and an offset in arcseconds is projected.
        let is_on_a_sphere = words.any(|word| ON_A_SPHERE.split(' ').any(|own| own == word))
            || unit.and_then(Unit::as_angle_unit).is_some() && !name.starts_with(['x', 'y'])
            || name.contains("_world");
        if is_on_a_sphere && unit.is_none_or(|unit| unit.as_angle_unit().is_some()) {
            return Err(format!(
                "column {} is a place on the sky or the globe, and only a plane is read; project \
                 the coordinates first, and name the result with --columns",
                excerpt(&column.name)
            ));
        }
    }
    Ok(places)
}

/// The column that is to z as the column at `y` is to y, unless it is spoken for. Beside two axes,
/// one that does not follow y is as likely to be a redshift.
pub fn find_depth(side: &Side, y: usize, has_axes: bool) -> Option<usize> {
    let name = side.header.columns[y].stem.replace('y', "z");
    let found =
        side.header.places_where(|it| it.stem == name && !it.is_chosen && it.role.is_empty());
    found.into_iter().find(|&place| !has_axes || place == y + 1)
}

/// Fails where a bare `x` would be read with `a_mm`, though there is an `x_mm`.
pub fn check_twin(side: &Side, x_place: usize, size_place: usize) -> Result<(), String> {
    let [x, size] = [x_place, size_place].map(|place| &side.header.columns[place]);
    let mut twins = side.header.columns.iter().filter(|it| it.stem == x.stem && it.unit.is_some());
    match twins.next().filter(|_| x.unit.is_none() && size.unit.is_some() && !x.is_chosen) {
        None => Ok(()),
        Some(twin) => Err(format!(
            "columns {} and {} could both go with {}; choose the centre, as in --columns {}={},{}=NAME",
            excerpt(&x.name),
            excerpt(&twin.name),
            excerpt(&size.name),
            side.name("x"),
            typed(&twin.name),
            side.name("y")
        )),
    }
}

/// How to bring lengths in `unit` into the `common` one, which is that of the first length that
/// has any. `scale` is what they are multiplied by, which may make up for a unit such as pixels.
pub fn conversion(
    common: &mut Option<Unit>,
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
            Err(format!("{differs}. It is converted already, so drop --scale"))
        }
        (Some(conversion), _) => Ok(conversion),
        (None, Some(_)) => Ok([1.0; 2]),
        (None, None) => Err(format!("{differs}; convert one of them, or the axes with --scale K")),
    }
}
