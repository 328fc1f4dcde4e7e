//! The ellipse of a covariance, against exact rationals and long floats.

use ellipse_lab::{Ellipse, ShapeError};
use proptest::prelude::*;
use rug::{Float, Rational};

use crate::ledger::{Judged, Ledger, agree, within};
use crate::mutation::{exponent, scale};
use crate::target;

/// The promise: relative for a semi-axis, and in radians for the direction.
const BOUND: f64 = 1e-15;
/// Enough for the smaller eigenvalue as a difference, whatever the entries.
const BITS: u32 = 2600;

pub struct Target;

#[derive(Debug, Clone)]
pub enum Structural {
    /// Both entries beside the diagonal become this share of the most that they can be.
    Correlate(f64),
    /// x is measured in another unit.
    ScaleX(i32),
    ScaleAll(i32),
}

fn ellipse(numbers: &[f64]) -> Result<Ellipse, ShapeError> {
    let &[xx, xy, yx, yy] = numbers else { unreachable!() };
    Ellipse::from_covariance([0.0, 0.0], [[xx, xy], [yx, yy]], 1.0)
}

/// The semi-axes and the angle of the major one, if the matrix is positive definite.
fn truth(numbers: &[f64]) -> Option<[Float; 3]> {
    let [xx, xy, yx, yy] = [0, 1, 2, 3].map(|at| Rational::from_f64(numbers[at]).unwrap());
    let xy = (xy + yx) / 2_u8;
    if xy.clone().square() >= xx.clone() * &yy {
        return None;
    }
    let [middle, lean, xy] =
        [(xx.clone() + &yy) / 2_u8, (xx - yy) / 2_u8, xy].map(|exact| Float::with_val(BITS, exact));
    let radius = lean.clone().hypot(&xy);
    let angle = Float::with_val(128, xy.atan2_ref(&lean)) / 2_u8;
    Some([(middle.clone() + &radius).sqrt(), (middle - radius).sqrt(), angle])
}

/// The error over the promised one.
fn error(said: &Ellipse, [major, minor, angle]: &[Float; 3]) -> f64 {
    let relative = |said: f64, truth: &Float| ((truth.clone() - said) / truth).to_f64().abs();
    let [ux, uy] = said.direction();
    let [ux, uy] = if said.a() >= said.b() { [ux, uy] } else { [uy, -ux] };
    let turn = Float::with_val(128, uy).atan2(&Float::with_val(128, ux)) - angle;
    // A diagonal matrix whose semi-axes round to one number has its `a` along x.
    let is_round = said.a() == said.b() && said.direction() == [1.0, 0.0];
    let turn = if is_round { 0.0 } else { turn.sin().to_f64().abs() };
    relative(said.major(), major).max(relative(said.minor(), minor)).max(turn) / BOUND
}

impl target::Target for Target {
    const LAYOUT: &str = "sxx, sxy, syx, syy";
    type Structural = Structural;
    /// Whether it is positive definite, so that bisection finds the flattest ellipses.
    type Answers = bool;

    fn starts() -> BoxedStrategy<Vec<f64>> {
        let matrix = |(xx, yy, share): (f64, f64, f64)| {
            let xy = share * (xx * yy).sqrt();
            vec![xx, xy, xy, yy]
        };
        (0.1..10.0, 0.1..10.0, -1.0..1.0).prop_map(matrix).boxed()
    }

    fn structural() -> BoxedStrategy<Structural> {
        let nearly_1 = (0..60_i32).prop_map(|bits| 1.0 - libm::scalbn(1.0, -bits));
        let small = exponent().prop_map(|bits| libm::scalbn(-1.0, -bits.abs()));
        prop_oneof![
            prop_oneof![nearly_1, small].prop_map(Structural::Correlate),
            exponent().prop_map(Structural::ScaleX),
            exponent().prop_map(Structural::ScaleAll),
        ]
        .boxed()
    }

    fn apply(change: &Structural, numbers: &mut [f64]) -> Option<()> {
        match *change {
            Structural::Correlate(share) => {
                let xy = share * numbers[0].sqrt() * numbers[3].sqrt();
                numbers[1..3].fill(xy);
            }
            Structural::ScaleX(exponent) => {
                scale(&mut numbers[..1], exponent / 2);
                scale(&mut numbers[..3], exponent / 2);
            }
            Structural::ScaleAll(exponent) => scale(numbers, exponent),
        }
        Some(())
    }

    fn answers(numbers: &[f64]) -> Option<bool> {
        match ellipse(numbers) {
            Ok(_) => Some(true),
            Err(ShapeError::NotPositiveDefinite) => Some(false),
            // A semi-axis that is refused is a wrong answer, and no invalid input.
            Err(ShapeError::NotPositive { name, .. } | ShapeError::NotFinite { name, .. }) => {
                (!name.starts_with('s')).then_some(false)
            }
            Err(_) => None,
        }
    }

    fn judge(numbers: &[f64], _: &mut Ledger) -> Judged {
        match (ellipse(numbers), truth(numbers)) {
            (Ok(said), Some(truth)) => {
                let shown = truth.each_ref().map(Float::to_f64);
                within("`from_covariance`", &said, (&shown, &|said| error(said, &truth)))
            }
            (said, truth) => agree("from_covariance", said.is_ok(), truth.is_some()),
        }
    }
}
