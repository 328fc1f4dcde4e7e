//! Every exit of the two functions on moves, asked alone.
//! docs/derivations/distance.md lists them under these names.

use super::claims::{Claims, in_each_arithmetic};
use crate::arithmetic::stages::decide;
use crate::collide::single::collide;
use crate::shape::Ellipse;
use crate::sweep::filter::filtered;
use crate::sweep::guess::guess_time;
use crate::sweep::time::last_time_apart;
use crate::sweep::verdict::Sweep;

/// Whether a move by a finite step hits.
pub fn moving(first: &Ellipse, second: &Ellipse, step: [f64; 2]) -> Claims<bool> {
    let is_at_rest = step == [0.0; 2];
    let mut claims = vec![
        ("filter", filtered(first, second, step).verdict()),
        ("at-rest", is_at_rest.then(|| collide(first, second))),
    ];
    if !is_at_rest {
        claims.extend(in_each_arithmetic(&Sweep::new(first, second, step)));
    }
    claims
}

/// The time of first contact, for a move that starts apart and hits.
pub fn first_contact(first: &Ellipse, second: &Ellipse, step: [f64; 2]) -> Claims<Option<f64>> {
    let sweep = Sweep::new(first, second, step);
    let comes_to_hit = step != [0.0; 2] && !collide(first, second) && decide(&sweep);
    let from = |guess: f64| comes_to_hit.then(|| Some(last_time_apart(&sweep, guess)));
    vec![("guessed", from(guess_time(&sweep))), ("halved", from(f64::NAN))]
}
