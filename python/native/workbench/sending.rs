//! The numbers that a function is sent for a pair.

use std::collections::HashMap;

use ellipse_lab::outside::Form;
use ellipse_lab::{Ellipse, Pair};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use super::settings::Judging;
use crate::broadcast::Pairs;
use crate::input::ellipse;

#[derive(Clone)]
pub struct Sending {
    pub form: Form,
    /// The angles of the user's own ellipses, by their bits. An ellipse keeps only its direction,
    /// and a function that is wrong at 4.0 may be right at 4.0 - 2 pi.
    angles: HashMap<[u64; 6], f64>,
}

fn bits(ellipse: &Ellipse) -> [u64; 6] {
    ellipse.numbers().map(f64::to_bits)
}

impl Sending {
    pub fn new(form: Form) -> Self {
        Self { form, angles: HashMap::new() }
    }

    /// The user's own pairs, each as near as the form can say it. Under `f32` they are rounded
    /// already.
    pub fn take(&mut self, given: &Pairs, judging: &Judging) -> PyResult<Vec<Pair>> {
        for rows in [given.first.rows, given.second.rows] {
            if self.form == Form::Theta && rows.width == 5 {
                let each = rows.numbers.chunks(5);
                self.angles
                    .extend(each.filter_map(|row| Some((bits(&ellipse(row).ok()?), row[4]))));
            }
        }
        let fitted = |ellipse: Ellipse| match self.angles.contains_key(&bits(&ellipse)) {
            true => Some(ellipse),
            false => Some(self.form.fit(&Pair::new(ellipse, ellipse), judging.f32)?.first),
        };
        let pair = |place| {
            let Pair { first, second } = given.pair(place)?;
            let both = fitted(first).zip(fitted(second)).ok_or_else(|| {
                PyValueError::new_err(format!("given pair {place} is invalid once it is rounded"))
            })?;
            Ok(Pair::new(both.0, both.1))
        };
        (0..given.shape.iter().product()).map(pair).collect()
    }

    /// Both ellipses' numbers, or `None` if the form cannot say them.
    pub fn numbers(&self, pair: &Pair) -> Option<Vec<f64>> {
        if self.angles.is_empty() {
            return self.form.numbers(pair);
        }
        let with_angle = |ellipse: Ellipse| {
            let found = || self.form.numbers(&Pair::new(ellipse, ellipse))?.pop();
            let angle = self.angles.get(&bits(&ellipse)).copied().or_else(found)?;
            Some([ellipse.x(), ellipse.y(), ellipse.a(), ellipse.b(), angle])
        };
        Some([with_angle(pair.first)?, with_angle(pair.second)?].concat())
    }
}
