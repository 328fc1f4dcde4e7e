//! Polynomials with integer coefficients.

use std::cmp::Ordering;
use std::ops::{Add, Mul, Sub};

use rug::{Assign, Integer};

use super::integers::{integers, mul, roomy};

/// Coefficients from the constant term up, with no leading zeros.
#[derive(Debug, Clone, PartialEq)]
pub struct Polynomial(Vec<Integer>);

impl Polynomial {
    pub fn new(mut coefficients: Vec<Integer>) -> Self {
        while coefficients.last().is_some_and(Integer::is_zero) {
            coefficients.pop();
        }
        Self(coefficients)
    }

    pub fn coefficients(&self) -> &[Integer] {
        &self.0
    }

    pub fn coefficient(&self, power: usize) -> &Integer {
        static ZERO: Integer = Integer::ZERO;
        self.0.get(power).unwrap_or(&ZERO)
    }

    pub fn is_zero(&self) -> bool {
        self.0.is_empty()
    }

    /// The degree; 0 for the zero polynomial too.
    pub fn degree(&self) -> usize {
        self.0.len().saturating_sub(1)
    }

    pub fn at(&self, x: &Integer) -> Integer {
        // GMP would copy a number that is multiplied in place, so two take turns.
        let [mut value, mut next] = [roomy(0), roomy(0)];
        for coefficient in self.0.iter().rev() {
            next.assign(&value * x);
            next += coefficient;
            std::mem::swap(&mut value, &mut next);
        }
        value
    }

    /// The exact sign at a finite `x`.
    pub fn sign_at(&self, x: f64) -> Ordering {
        let ([mantissa], exponent) = integers([x]);
        self.on_grid(exponent, self.degree()).at(&mantissa).cmp0()
    }

    pub fn times(&self, factor: &Integer) -> Self {
        Self::new(self.0.iter().map(|coefficient| mul(coefficient, factor)).collect())
    }

    /// It takes each product of two different coefficients once.
    pub fn squared(&self) -> Self {
        let coefficient = |power: usize| {
            let lows = power.saturating_sub(self.degree())..power.div_ceil(2);
            let products = lows.map(|low| self.coefficient(low) * self.coefficient(power - low));
            let doubled = products.fold(roomy(0), |sum, product| sum + product) << 1u32;
            let middle = self.coefficient(power / 2);
            if power.is_multiple_of(2) { doubled + middle * middle } else { doubled }
        };
        Self::new((0..=2 * self.degree()).map(coefficient).collect())
    }

    /// `self` less `other` times `factor`, with no number made for the product.
    pub fn less_multiple(self, other: &Self, factor: &Integer) -> Self {
        self.less_terms(&other.0, std::slice::from_ref(factor))
    }

    /// `self` less `left` times `right`, in the same way.
    pub fn less_product(self, left: &Self, right: &Self) -> Self {
        self.less_terms(&left.0, &right.0)
    }

    fn less_terms(mut self, left: &[Integer], right: &[Integer]) -> Self {
        let length = (left.len() + right.len()).saturating_sub(1);
        self.0.resize_with(self.0.len().max(length), || roomy(0));
        for (power, left) in left.iter().enumerate() {
            for (coefficient, right) in self.0[power..].iter_mut().zip(right) {
                *coefficient -= left * right;
            }
        }
        Self::new(self.0)
    }

    pub fn derivative(&self) -> Self {
        Self::new(
            self.0
                .iter()
                .zip(0u32..)
                .skip(1)
                .map(|(coefficient, power)| (coefficient * power).into())
                .collect(),
        )
    }

    /// p(X 2^`step`) as a polynomial in X. A negative step multiplies it by 2^(-`step` `degree`) to
    /// keep it integral, so two polynomials put on a grid with one `degree` keep their ratio.
    pub fn on_grid(&self, step: i32, degree: usize) -> Self {
        let shift =
            |power: i32| if step >= 0 { step * power } else { -step * (degree as i32 - power) };
        Self(
            self.0
                .iter()
                .zip(0..)
                .map(|(coefficient, power)| (coefficient << shift(power)).into())
                .collect(),
        )
    }

    /// The same roots with the smallest coefficients.
    pub fn primitive(mut self) -> Self {
        let content = self.0.iter().fold(Integer::new(), Integer::gcd);
        self.0.iter_mut().for_each(|coefficient| coefficient.div_exact_mut(&content));
        self
    }

    /// Quotient and remainder by a non-zero `divisor`, each up to a constant factor.
    pub fn divide(&self, divisor: &Self) -> (Self, Self) {
        let leading = divisor.coefficient(divisor.degree());
        let mut rest = self.0.clone();
        let mut quotient = vec![Integer::new(); (rest.len() + 1).saturating_sub(divisor.0.len())];
        for power in (0..quotient.len()).rev() {
            let top = rest[power + divisor.degree()].clone();
            rest.iter_mut().chain(&mut quotient).for_each(|coefficient| *coefficient *= leading);
            for (coefficient, term) in rest[power..].iter_mut().zip(&divisor.0) {
                *coefficient -= &top * term;
            }
            quotient[power] = top;
        }
        (Self::new(quotient).primitive(), Self::new(rest).primitive())
    }

    /// The greatest common divisor, up to a constant factor.
    pub fn gcd(&self, other: &Self) -> Self {
        let mut larger = self.clone();
        let mut smaller = other.clone();
        // Each remainder has a lower degree than the last.
        while !smaller.is_zero() {
            let remainder = larger.divide(&smaller).1;
            (larger, smaller) = (smaller, remainder);
        }
        larger
    }
}

impl Mul for &Polynomial {
    type Output = Polynomial;

    fn mul(self, other: Self) -> Polynomial {
        let mut product: Vec<_> = (0..=self.degree() + other.degree()).map(|_| roomy(0)).collect();
        for (power, left) in self.0.iter().enumerate() {
            for (coefficient, right) in product[power..].iter_mut().zip(&other.0) {
                *coefficient += left * right;
            }
        }
        Polynomial::new(product)
    }
}

impl Add for Polynomial {
    type Output = Polynomial;

    fn add(mut self, other: Self) -> Polynomial {
        self.0.resize(self.0.len().max(other.0.len()), Integer::new());
        self.0.iter_mut().zip(other.0).for_each(|(coefficient, term)| *coefficient += term);
        Polynomial::new(self.0)
    }
}

impl Sub for Polynomial {
    type Output = Polynomial;

    fn sub(mut self, other: Self) -> Polynomial {
        self.0.resize(self.0.len().max(other.0.len()), Integer::new());
        self.0.iter_mut().zip(other.0).for_each(|(coefficient, term)| *coefficient -= term);
        Polynomial::new(self.0)
    }
}
