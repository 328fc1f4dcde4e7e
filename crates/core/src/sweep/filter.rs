//! The first stage: the whole test in plain f64, against bounds derived in advance.

use core::hint::select_unpredictable;

use crate::arithmetic::bounded::{Bounded, Proof};
use crate::arithmetic::vector_f64::VectorF64;
use crate::arithmetic::{ROUNDOFF, sqrt, two_sum};
use crate::collide::filter::{Estimate, cached};
use crate::shape::Ellipse;

/// Each value is within this, times the two conditions' sum, times its size.
/// docs/derivations/distance.md derives 14 u.
const BOUND: f64 = 32.0 * ROUNDOFF;
/// With a shorter step, Q of it could underflow.
const SHORTEST_STEP: f64 = 1e-60;
/// With a step and an offset up to this, nothing overflows.
const LONGEST: f64 = 1e60;

/// One ellipse as a step v meets it. Q(v) is the adjugate shape matrix's quadratic form.
struct Profile {
    /// √Q(v): its support across the step, times the step's length.
    width: f64,
    /// Half the rate at which Q(r + t v) grows at the start.
    growth: f64,
    /// The shape matrix's trace.
    trace: f64,
}

impl Profile {
    #[inline(always)]
    fn new(ellipse: &Ellipse, offset: VectorF64, step: VectorF64) -> Self {
        let matrix = ellipse.matrix();
        let image = VectorF64 {
            x: matrix.yy * step.x - matrix.xy * step.y,
            y: matrix.xx * step.y - matrix.xy * step.x,
        };
        Self {
            width: sqrt(image.dot(step)),
            growth: image.dot(offset),
            trace: matrix.xx + matrix.yy,
        }
    }
}

/// What is proven of a move. Nothing is, if the step is not finite.
#[inline(always)]
pub fn filtered(first: &Ellipse, second: &Ellipse, step: [f64; 2]) -> Proof {
    let step = VectorF64::from(step);
    let (x, x_error) = two_sum(second.x(), -first.x());
    let (y, y_error) = two_sum(second.y(), -first.y());
    let offset = VectorF64 { x, y };
    let one = Profile::new(first, offset, step);
    let two = Profile::new(second, offset, step);
    let relative = BOUND * (first.matrix().condition + second.matrix().condition);
    let step_size = step.x.abs() + step.y.abs();
    let offset_size = x.abs() + y.abs();
    let span = offset_size * step_size;

    let width = one.width + two.width;
    let cuts = Bounded::new(width - offset.cross(step).abs(), relative, width + span).is_positive();

    // Each is positive once the closest time is past.
    let at_start = one.growth * two.width + two.growth * one.width;
    let start_size = span * (one.trace * two.width + two.trace * one.width);
    let gain = one.width * two.width * width;
    let starts_past = Bounded::new(at_start, relative, start_size).is_positive();
    let ends_past = Bounded::new(at_start + gain, 2.0 * relative, start_size + gain).is_positive();

    // With the offset's rounding error added back, the end's offset has only two roundings.
    let end = (offset + step) + VectorF64 { x: x_error, y: y_error };
    let nearer = select_unpredictable(starts_past.yes, offset, end);
    let [[_, _], first_diagonal, first_rest] = cached(first);
    let [[_, _], second_diagonal, second_rest] = cached(second);
    let at_nearer_end = Estimate::new(
        [[0.0; 2], first_diagonal, first_rest],
        [[nearer.x, nearer.y], second_diagonal, second_rest],
    );
    let is_settled = at_nearer_end.is_settled();
    let end_hits = is_settled & at_nearer_end.collide();
    let end_misses = is_settled & !at_nearer_end.collide();

    let is_in_range = (step_size >= SHORTEST_STEP) & (step_size + offset_size <= LONGEST);
    let passes_through = cuts.yes & starts_past.no & ends_past.yes;
    let stays_aside = (starts_past.yes | ends_past.no) & end_misses;
    Proof {
        yes: is_in_range & (passes_through | end_hits),
        no: is_in_range & (cuts.no | stays_aside),
    }
}
