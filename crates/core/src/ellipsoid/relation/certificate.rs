//! Proofs of a relation from the signs of P and D at one well-chosen t.
//!
//! The first ellipsoid holds the second, clear of its surface, exactly when P is negative at some
//! t between the greatest root of D and 0. The t is guessed in plain f64, and only the signs there
//! are proven. So a bad guess can only make it decline.

use core::cmp::Ordering::{self, Greater, Less};

use crate::arithmetic::{Enclosure, Number, Uncertain};
use crate::ellipsoid::collide::overlap_by_peak;
use crate::ellipsoid::contact_function::value_and_derivative;
use crate::ellipsoid::quartic::{Quartic, Subresultants, value_at};
use crate::shape::Relation;

/// Each step takes off at least a quarter of the distance to a root.
const MAX_STEPS: usize = 64;

/// The relation, unless the surfaces touch or come too near to that.
pub fn relation_by_certificate<R: Enclosure>(quartic: &Quartic<R>) -> Result<Relation, Uncertain> {
    if !overlap_by_peak(quartic)? {
        return Ok(Relation::Separate);
    }
    if is(&Subresultants::of(&quartic.coefficients()).discriminant, Less) {
        return Ok(Relation::Crossing);
    }
    match [first_holds_second(quartic), first_holds_second(&quartic.swapped())] {
        [Ok(true), _] => Ok(Relation::Contains),
        [_, Ok(true)] => Ok(Relation::Inside),
        [Ok(false), Ok(false)] => Ok(Relation::Crossing),
        _ => Err(Uncertain),
    }
}

/// True if the second is clear inside the first, and false if some of it is outside.
fn first_holds_second<R: Enclosure>(quartic: &Quartic<R>) -> Result<bool, Uncertain> {
    let is_smaller = is(&quartic.d[0].minus(&quartic.d[3]), Less);
    if is_smaller || sticks_out(quartic) {
        return Ok(false);
    }
    let d = &quartic.d;
    let d1: [R; 3] = derivative(d);
    let d2: [R; 2] = derivative(&d1);
    let of_d = |t: &R| [value_at(d, t), value_at(&d1, t), value_at(&d2, t)];
    let p = quartic.coefficients();
    let p1: [R; 4] = derivative(&p);
    let p2: [R; 3] = derivative(&p1);
    let p3: [R; 2] = derivative(&p2);

    // A polynomial with real roots and all its derivatives are positive exactly beyond its roots.
    let t = R::exactly(greatest_root(&p1));
    if is(&t, Less) && is(&value_at(&p, &t), Less) && of_d(&t).iter().all(|it| is(it, Greater)) {
        return Ok(true);
    }
    // Otherwise, look for a t that is beyond every root of P but not beyond every root of D.
    let t = R::exactly(0.5 * (greatest_root(&p) + greatest_root(d)));
    let of_p = [value_at(&p, &t), value_at(&p1, &t), value_at(&p2, &t), value_at(&p3, &t)];
    if of_p.iter().all(|it| is(it, Greater)) && of_d(&t).iter().any(|it| is(it, Less)) {
        return Ok(false);
    }
    Err(Uncertain)
}

/// Whether the second is proven to extend beyond the first along the normal adj(S1) r. That is the
/// best normal for spheres, and for parallel, similar ellipsoids.
///
/// Along it the offset is n0, and the squared supports are d0 n0 and d1 n0 - d0 n1.
fn sticks_out<R: Enclosure>(Quartic { d, n }: &Quartic<R>) -> bool {
    let second = d[1].times(&n[0]).minus(&d[0].times(&n[1]));
    let offset = n[0].squared();
    let room = d[0].times(&n[0]).minus(&second).minus(&offset);
    is(&room, Less) || is(&room.squared().minus(&offset.times(&second).by(4.0)), Less)
}

/// Whether a number is proven to have this sign.
fn is<R: Enclosure>(number: &R, sign: Ordering) -> bool {
    number.sign().is_ok_and(|proven| proven == sign)
}

fn derivative<R: Number, const FEWER: usize>(coefficients: &[R]) -> [R; FEWER] {
    core::array::from_fn(|power| coefficients[power + 1].by(power as f64 + 1.0))
}

/// About the greatest root, if all the roots are real and negative. Newton's steps from 0 then fall
/// to it.
fn greatest_root<R: Enclosure, const TERMS: usize>(coefficients: &[R; TERMS]) -> f64 {
    let rounded = coefficients.each_ref().map(|number| number.to_scaled().value_over(0));
    let mut t = 0.0;
    for _ in 0..MAX_STEPS {
        let (value, derivative) = value_and_derivative(&rounded, t);
        let next = t - value / derivative;
        if !(value > 0.0 && (f64::MIN..t).contains(&next)) {
            break;
        }
        t = next;
    }
    t
}
