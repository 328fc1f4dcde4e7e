//! Brings a row's lengths into one unit.

use super::super::excerpt;
use super::super::unit::{Conversion, Unit};
use super::side::Side;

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
                warnings.push(format!(
                    "column {name} is converted from {unit} to {common}, the unit of {first_name}"
                ));
                Ok(conversion)
            }
            None if is_scaled => Ok(Conversion::NONE),
            None => Err(format!(
                "column {name} is in {unit}, but {first_name} is in {common}; convert one of \
                 them, or the axes with --scale K"
            )),
        }
    }
}
