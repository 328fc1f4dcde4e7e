//! One ellipse within, or all but within, the other.

use super::exact_contact::exact_tangency;
use super::place::at_inner_contact;
use super::{Family, in_both_orders};
use crate::shape::Pair;

pub(super) fn family() -> Family {
    in_both_orders(
        "nested",
        1,
        "one ellipse inside the other, often touching it from inside or nearly so",
        |draw| {
            let outer = draw.plain_ellipse()?;
            let kind = draw.integer(0, 15);
            match kind {
                0 => return exact_tangency(draw, -1.0),
                1..=3 => return Some(Pair::new(outer, draw.plain_ellipse()?)),
                _ => {}
            }
            // An ellipse that is everywhere more curved than another rolls freely inside it.
            let tightest = outer.minor() * outer.minor() / outer.major();
            let aspect = draw.log_uniform(1.0, 3.0);
            let major = draw.uniform(0.2, 1.0) * tightest / aspect;
            // Measured against the inner ellipse, so that it never pokes out by
            // more than a tenth of itself.
            let size_ratio = major / aspect / outer.major();
            let excess =
                if kind < 7 { draw.uniform(-1.0, 0.0) } else { draw.tiny_gap() * size_ratio };
            at_inner_contact(outer, draw.ellipse(major, aspect)?, draw.unit_vector(), excess)
        },
    )
}
