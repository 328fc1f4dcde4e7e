//! Polynomials with exact coefficients, and their signs at rational points and at a root.

use alloc::vec::Vec;
use core::cmp::Ordering::{self, Equal, Less};

use crate::arithmetic::{Dyadic, Number};

pub fn sign(number: &Dyadic) -> Ordering {
    let Ok(sign) = number.sign();
    sign
}

/// A rational number, whose `denominator` is positive.
pub struct Fraction {
    pub numerator: Dyadic,
    pub denominator: Dyadic,
}

/// Coefficients from the constant up, with no leading zeros.
#[derive(Clone)]
pub struct Polynomial(Vec<Dyadic>);

impl Polynomial {
    pub fn new(coefficients: impl Into<Vec<Dyadic>>) -> Self {
        let mut coefficients = coefficients.into();
        while coefficients.last().is_some_and(|leading| sign(leading) == Equal) {
            coefficients.pop();
        }
        Self(coefficients)
    }

    /// The polynomial itself, and then each derivative that is not 0.
    pub fn derivatives(&self) -> impl Iterator<Item = Self> {
        core::iter::successors(Some(self.clone()), |Self(coefficients)| {
            let terms = coefficients.iter().zip(0..).skip(1);
            Some(Self(terms.map(|(coefficient, power)| coefficient.by(power.into())).collect()))
        })
        .take(self.0.len())
    }

    pub fn sign_at(&self, x: &Fraction) -> Ordering {
        let mut value = Dyadic::exactly(0.0);
        let mut power = Dyadic::exactly(1.0);
        for coefficient in self.0.iter().rev() {
            value = value.times(&x.numerator).plus_product(coefficient, &power);
            power = power.times(&x.denominator);
        }
        sign(&value)
    }

    /// The sign at the one root of `divisor` that is greater than `start`. That root must be
    /// simple, and `divisor` must be positive beyond it.
    ///
    /// That sign is the Cauchy index of `self` / `divisor` from `start` up. By Sturm's theorem, it
    /// is the number of sign changes that their chain of remainders loses on the way.
    pub fn sign_at_root(&self, divisor: &Self, start: &Fraction) -> Ordering {
        let mut chain = alloc::vec![divisor.clone(), self.clone()];
        // From the second remainder on, each has a lower degree than the last.
        while let [.., dividend, divisor] = &chain[..]
            && divisor.0.len() > 1
        {
            chain.push(dividend.negated_remainder(divisor));
        }
        let just_above = |member: &Self| {
            member.derivatives().map(|it| it.sign_at(start)).find(|sign| sign.is_ne())
        };
        let at_infinity = |member: &Self| member.0.last().map(sign);
        sign_changes(chain.iter().filter_map(just_above))
            .cmp(&sign_changes(chain.iter().filter_map(at_infinity)))
    }

    /// Minus the remainder by a `divisor` that is not 0, times some positive number.
    fn negated_remainder(&self, Self(divisor): &Self) -> Self {
        let (lower, leading) = (&divisor[..divisor.len() - 1], &divisor[divisor.len() - 1]);
        let way = if sign(leading) == Less { -1.0 } else { 1.0 };
        let size = leading.by(way);
        let mut rest: Vec<Dyadic> = self.0.iter().map(|coefficient| coefficient.by(-1.0)).collect();
        while rest.len() >= divisor.len()
            && let Some(top) = rest.pop()
        {
            let top = top.by(way);
            rest.iter_mut().for_each(|coefficient| *coefficient = coefficient.times(&size));
            for (coefficient, term) in rest.iter_mut().rev().zip(lower.iter().rev()) {
                *coefficient = coefficient.minus_product(&top, term);
            }
        }
        Self::new(rest)
    }
}

/// How often the sign changes, with zeros left out.
pub fn sign_changes(signs: impl Iterator<Item = Ordering>) -> usize {
    let signs: Vec<Ordering> = signs.filter(|sign| sign.is_ne()).collect();
    signs.windows(2).filter(|pair| pair[0] != pair[1]).count()
}
