//! Finds where the two outlines meet, in the frame where the smaller ellipse is the unit circle.
//!
//! The common points are the zeros of a trigonometric polynomial on the circle. That polynomial is
//! the product of two straight lines, so the points are where those lines meet the circle.

use core::cmp::Ordering::{Equal, Greater, Less};

use super::circle_frame::CircleFrame;
use super::configuration::{Configuration, Tangency};
use super::line::{Chord, Line, LineAndDiscriminant, Tangent};
use super::pencil::LinePair;
use super::pencil_cubic::{DepressedCubic, Root};
use super::trig_polynomial::TrigPolynomial;
use crate::arithmetic::{Enclosure, Number, Precision, ScaledF64, Uncertain};
use crate::collide::cubic::Cubic;

/// The discriminant of the pencil's cubic is this times d2² times
/// [`Configuration::discriminant`]. It is 6⁶, for the polynomial's factor of 6, over the factor of
/// 3 in [`Cubic::discriminant`].
const DISCRIMINANT_FACTOR: f64 = 15552.0;

/// How the outlines meet, in the circle's frame.
///
/// Where a variant holds two lines, their product has the sign of the trigonometric polynomial.
pub enum CircleIntersection<R> {
    /// The ellipses have no common point.
    Separate,
    /// The smaller ellipse lies within the larger, and their outlines do not meet.
    Inside,
    /// The chord's ends are two plain crossings. The other line misses the circle.
    Two(Chord<R>, Line<R>),
    /// The chords' ends are four plain crossings.
    Four([Chord<R>; 2]),
    /// The chord's ends are two plain crossings, and the tangent's point has multiplicity 2.
    TwoAndDouble(Chord<R>, Tangent<R>),
    /// The chord's ends are a plain crossing and the tangent's point, which has multiplicity 3.
    Triple(Chord<R>, Tangent<R>),
    /// The outlines share one point, of this multiplicity.
    Touch(Tangent<R>, u8),
    /// The outlines share two points, each of multiplicity 2.
    TwoTouches([Tangent<R>; 2]),
}

impl<R: Enclosure> CircleIntersection<R> {
    /// Intersects the outlines, or declines if this arithmetic cannot prove a sign that is needed.
    ///
    /// No radius can prove a tangency, so one is found only if `configuration` states it. Giving
    /// the pair's characteristic `cubic` only makes the radii smaller.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn of(
        frame: &CircleFrame<R>,
        configuration: Option<&Configuration>,
        cubic: Option<&Cubic<R>>,
    ) -> Result<Self, Uncertain> {
        let polynomial = TrigPolynomial::of(frame);
        let tangency = configuration.map_or(Tangency::None, |known| known.tangency);

        // Find a root of the pencil's cubic, at which the polynomial splits into two lines.
        if let Tangency::Triple | Tangency::Quadruple = tangency {
            // The cubic has a triple root here. It is 0, since the roots add up to 0.
            return Self::with_tangency(&polynomial, &R::exactly(0.0), tangency, frame.precision);
        }
        let mut pencil_cubic = DepressedCubic::of_polynomial(&polynomial);
        if let Some(cubic) = cubic {
            pencil_cubic = pencil_cubic.tighter(DepressedCubic::of_cubic(cubic));
        }
        let root = pencil_cubic.isolated_root(frame.precision)?;

        // Intersect those lines with the circle.
        if tangency == Tangency::None {
            let cubic_discriminant = configuration.and_then(|known| known.discriminant);
            Self::without_tangency(frame, &polynomial, &root, cubic_discriminant)
        } else {
            Self::with_tangency(&polynomial, &root.value, tangency, frame.precision)
        }
    }

    /// Handles a pair with no known tangency. Each line must be proven to cross or to miss.
    #[inline(always)]
    fn without_tangency(
        frame: &CircleFrame<R>,
        polynomial: &TrigPolynomial<R>,
        root: &Root<R>,
        cubic_discriminant: Option<ScaledF64>,
    ) -> Result<Self, Uncertain> {
        let precision = frame.precision;
        let Some(LinePair { lines, scale }) = polynomial.lines(&root.value, precision)? else {
            // Complex lines have one real point, and at a simple root it is not on the circle.
            return Self::without_common_points(polynomial);
        };
        let [mut grazing, other] = nearer_to_tangent_first(lines);
        if let Some(cubic_discriminant) = cubic_discriminant {
            let recomputed = grazing_discriminant(frame, root, &scale, cubic_discriminant, &other)?;
            grazing.discriminant = grazing.discriminant.tighter(recomputed);
        }
        match (grazing.discriminant.sign()?, other.discriminant.sign()?) {
            (Equal, _) | (_, Equal) => Err(Uncertain),
            (Less, Less) => Self::without_common_points(polynomial),
            (Greater, Greater) => {
                Ok(Self::Four([grazing.chord(precision)?, other.chord(precision)?]))
            }
            (grazing_sign, _) => {
                let [crossing, missing] = swapped_unless(grazing_sign == Greater, [grazing, other]);
                Ok(Self::Two(crossing.chord(precision)?, missing.line))
            }
        }
    }

    /// Handles outlines that do not meet. The polynomial is then never 0, so it has the sign of its
    /// mean, 3e. If that is positive they are apart, since the larger cannot be inside the smaller.
    #[inline(always)]
    fn without_common_points(polynomial: &TrigPolynomial<R>) -> Result<Self, Uncertain> {
        Ok(if polynomial.e.sign()? == Less { Self::Inside } else { Self::Separate })
    }

    /// Handles a pair with a known tangency. The common tangent at each point of contact is one of
    /// the two lines at `root`.
    #[inline(always)]
    fn with_tangency(
        polynomial: &TrigPolynomial<R>,
        root: &R,
        tangency: Tangency,
        precision: Precision,
    ) -> Result<Self, Uncertain> {
        if tangency == Tangency::Quadruple {
            let double_line = LineAndDiscriminant::new(polynomial.double_line(root));
            return Ok(Self::Touch(double_line.tangent(precision)?, 4));
        }
        let lines = polynomial.lines(root, precision)?.ok_or(Uncertain)?.lines;
        let [touching, other] = nearer_to_tangent_first(lines);
        let tangent = touching.tangent(precision)?;
        if tangency == Tangency::TwoDoubles {
            return Ok(Self::TwoTouches([tangent, other.tangent(precision)?]));
        }
        // Exactly one line touches. Proving that `other` does not shows that the choice was right.
        match (other.discriminant.sign()?, tangency) {
            (Greater, Tangency::Triple) => Ok(Self::Triple(other.chord(precision)?, tangent)),
            (Greater, _) => Ok(Self::TwoAndDouble(other.chord(precision)?, tangent)),
            (Less, _) => Ok(Self::Touch(tangent, 2)),
            (Equal, _) => Err(Uncertain),
        }
    }
}

/// Computes the discriminant of a nearly tangent line from that of the `other` line.
///
/// Computed directly, it cancels. But the product of the two is `scale`² times the discriminant of
/// the pencil's cubic, over the square of that cubic's slope at `root`. This quotient has no
/// difference in it, so it keeps a small relative error.
#[inline(always)]
fn grazing_discriminant<R: Enclosure>(
    frame: &CircleFrame<R>,
    root: &Root<R>,
    scale: &R::Coarse,
    cubic_discriminant: ScaledF64,
    other: &LineAndDiscriminant<R>,
) -> Result<R, Uncertain> {
    let [_, [a2, b2, ..]] = frame.pair.scaled.outlines;
    let d2 = R::Coarse::product(a2, b2).squared().times(&frame.norm.coarse());
    let ratio = d2.times(scale).times(&root.slope.reciprocal(frame.precision)?);
    let product = ratio.squared().times(&R::Coarse::from_scaled(cubic_discriminant));
    let quotient = product.times(&other.discriminant.coarse().reciprocal(frame.precision)?);
    Ok(R::from_coarse(quotient.by(DISCRIMINANT_FACTOR)))
}

/// Orders two lines so that the one whose discriminant is nearer to 0 comes first.
#[inline(always)]
fn nearer_to_tangent_first<R: Enclosure>(
    [one, other]: [Line<R>; 2],
) -> [LineAndDiscriminant<R>; 2] {
    let one = LineAndDiscriminant::new(one);
    let other = LineAndDiscriminant::new(other);
    let is_in_order = other.discriminant.to_scaled().is_larger_than(&one.discriminant.to_scaled());
    swapped_unless(is_in_order, [one, other])
}

#[inline(always)]
fn swapped_unless<T>(is_in_order: bool, [one, other]: [T; 2]) -> [T; 2] {
    if is_in_order { [one, other] } else { [other, one] }
}
