//! Every exit of the contact, asked alone.
//! docs/derivations/distance.md lists them under these names.

use super::claims::Claims;
use crate::distance::contact::contact_at;
use crate::distance::global_maximum::MAX_DEPTH;
use crate::distance::separation::SeparationFunction;
use crate::shape::{Contact, Ellipse};

/// The distance, the normal and the points.
pub fn contact(first: &Ellipse, second: &Ellipse) -> Claims<Contact> {
    let function = SeparationFunction::new(first, second);
    let answer = |maximum| contact_at(maximum, &function, first, second);
    let maximum = function.first_maximum();
    vec![
        (
            "disc",
            maximum.is_some_and(|it| function.is_global_by_discs(&it)).then(|| answer(maximum)),
        ),
        (
            "search",
            Some(answer(maximum.and_then(|maximum| function.branch_and_bound(maximum, MAX_DEPTH)))),
        ),
    ]
}
