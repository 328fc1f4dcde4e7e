//! A row of a quartic's coefficients.

use super::header::{Column, Header, Naming, Vocabulary};
use super::records::Record;
use super::rows::Reader;
use super::{InputError, ReadOptions};

const NAMES: [&str; 5] = ["c4", "c3", "c2", "c1", "c0"];

pub fn vocabulary() -> Vocabulary {
    Vocabulary { names: NAMES.map(String::from).to_vec(), suffixes: &[] }
}

pub struct QuarticColumns([usize; 5]);

impl QuarticColumns {
    pub fn find(
        header: &Header,
        options: &ReadOptions,
        warnings: &mut Vec<String>,
    ) -> Result<Self, InputError> {
        let mut places = [0; 5];
        for (place, name) in places.iter_mut().zip(NAMES) {
            *place = header.require(name, name).map_err(InputError::of_header)?;
        }
        // Among coefficients with other names, a c5 is something else.
        let has_usual_names = places.iter().any(|&place| {
            let Column { naming, role, stem, .. } = &header.columns[place];
            *naming != Naming::Chosen || role == stem
        });
        if has_usual_names && let Some(column) = header.columns.iter().find(|own| is_higher(own)) {
            let message = "this would be a term above x^4, and only quartics are solved; remove the \
                           column, or rename it if it is no coefficient";
            let column = Some(column.name.clone());
            return Err(InputError { column, ..InputError::new(None, message) });
        }
        let for_ellipses = [
            ("--from", options.from.is_some()),
            ("--angles", options.angles.is_some()),
            ("--sigma", options.sigma.is_some()),
            ("--scale", options.scale.is_some()),
            ("--skip-flat", options.skip_flat),
        ];
        for (flag, _) in for_ellipses.into_iter().filter(|(_, is_given)| *is_given) {
            warnings.push(format!("{flag} has no column to apply to in a file of quartics"));
        }
        Ok(Self(places))
    }
}

fn is_higher(column: &Column) -> bool {
    let power = column.role.strip_prefix('c').and_then(|digits| digits.parse::<u32>().ok());
    power.is_some_and(|power| power > 4)
}

impl Reader<[f64; 5]> for QuarticColumns {
    fn places(&self) -> Vec<usize> {
        self.0.to_vec()
    }

    fn read(
        &mut self,
        record: &Record,
        _: &mut Vec<InputError>,
    ) -> Result<Option<[f64; 5]>, InputError> {
        let coefficients = record.numbers(self.0)?;
        if coefficients == [0.0; 5] {
            let message = "every coefficient is 0, so every number is a root; remove the row";
            return Err(record.error(self.0[0], message));
        }
        Ok(Some(coefficients))
    }
}
