//! A row of a quartic's coefficients.

use super::header::{Column, Header, Request};
use super::records::Record;
use super::rows::{Places, Reader};
use super::{AnglesFlag, InputError, ReadOptions};
use crate::format::text::excerpt;

pub struct QuarticColumns([usize; 5]);

impl QuarticColumns {
    pub fn find(header: &Header, request: Request) -> Result<Self, String> {
        let mut places = [0; 5];
        for (place, role) in places.iter_mut().zip(request.roles()) {
            *place = header.require(&role, &role)?;
        }
        let is_higher = |column: &&Column| {
            let power = column.stem.strip_prefix('c').and_then(|digits| digits.parse::<u32>().ok());
            power.is_some_and(|power| power > 4) && !column.is_chosen
        };
        if let Some(column) = header.columns.iter().find(is_higher) {
            return Err(format!(
                "column {0} would be a term above x^4, and only quartics are solved; remove it, or \
                 give --columns _={0} if it is not a coefficient",
                excerpt(&column.name)
            ));
        }
        let ReadOptions { from, angles, sigma, scale, skip_flat, clockwise, .. } = request.options;
        if from.is_some()
            || angles.is_some()
            || sigma.is_some()
            || scale.is_some()
            || *skip_flat
            || *clockwise
        {
            return Err(
                "this is a file of quartics, so drop the flags that describe ellipses".into()
            );
        }
        Ok(Self(places))
    }
}

impl Reader<[f64; 5]> for QuarticColumns {
    fn places(&self) -> Places {
        Places { numbers: self.0.to_vec(), depth: None, unit: None, angles_flag: AnglesFlag::Idle }
    }

    fn read(&mut self, record: &Record) -> Result<Option<[f64; 5]>, InputError> {
        let coefficients = record.numbers(self.0)?;
        if coefficients == [0.0; 5] {
            let message = "every coefficient is 0, so every number is a root; remove the row";
            return Err(record.error(self.0[0], message));
        }
        Ok(Some(coefficients))
    }
}
