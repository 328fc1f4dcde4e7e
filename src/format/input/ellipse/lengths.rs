//! Brings a row's lengths into one unit.

use super::side::Side;
use crate::format::input::unit::{Conversion, Unit};
use crate::format::input::{excerpt, typed};

/// The unit of the first length that has one, into which the others are converted.
#[derive(Default)]
pub struct Lengths {
    /// That unit, and its column's name.
    first: Option<(Unit, String)>,
}

impl Lengths {
    pub fn unit(&self) -> Option<&Unit> {
        self.first.as_ref().map(|(unit, _)| unit)
    }

    /// The conversion for the column at `place`, whose lengths are in `unit`.
    /// `is_scaled` says whether `--scale` applies to it, which can make up for any unit.
    pub fn conversion(
        &mut self,
        side: &Side,
        place: usize,
        unit: Option<Unit>,
        is_scaled: bool,
        warnings: &mut Vec<String>,
    ) -> Result<Conversion, String> {
        let Some(unit) = unit else { return Ok(Conversion::NONE) };
        let name = excerpt(&side.header.columns[place].name);
        let (common, first_name) = self.first.get_or_insert_with(|| (unit.clone(), name.clone()));
        match unit.conversion_to(common) {
            Some(Conversion::NONE) => Ok(Conversion::NONE),
            Some(conversion) => {
                let scaled = if is_scaled { ", and multiplied by --scale as well" } else { "" };
                warnings.push(format!(
                    "column {name} is converted from {unit} to {common}, the unit of \
                     {first_name}{scaled}"
                ));
                Ok(conversion)
            }
            None if is_scaled => {
                warnings.push(format!(
                    "column {name} is in {unit}, but {first_name} is in {common}; the result is \
                     right only if --scale converts it"
                ));
                Ok(Conversion::NONE)
            }
            None => Err(format!(
                "column {name} is in {unit}, but {first_name} is in {common}; convert one of \
                 them, or the axes with --scale K"
            )),
        }
    }
}

/// Fails where a bare `x` would be read with `a_mm`, though there is an `x_mm`.
pub fn check_twin(side: &Side, x_place: usize, size_place: usize) -> Result<(), String> {
    let [x, size] = [x_place, size_place].map(|place| &side.header.columns[place]);
    if x.unit.is_some() || size.unit.is_none() || side.is_chosen("x") {
        return Ok(());
    }
    match side.unclaimed().find(|twin| twin.stem == x.stem && twin.unit.is_some()) {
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
