//! New pairs from wrong ones.

use crate::family::Draw;
use crate::query::ShapeQuery;
use crate::shape::ShapePair;
use crate::study::hunt::searchable::Parent;

/// The largest ratio of a length or a coordinate to a semi-axis in a moderate pair.
const MODERATE_RATIO: f64 = 1e15;
/// Where pairs need not be moderate, a length may be doubled or halved this many times at once.
const MAX_DOUBLINGS: i32 = 64;

/// Whether the pair's lengths and coordinates are within [`MODERATE_RATIO`] times
/// its smallest semi-axis.
pub fn is_moderate(pair: &impl ShapePair) -> bool {
    let largest = pair.lengths().iter().fold(0.0, |largest, number| number.abs().max(largest));
    largest <= MODERATE_RATIO * pair.smallest_axis()
}

/// A changed copy of a wrong pair.
pub fn mutated<Q: ShapeQuery>(parent: Parent<Q>, draw: &mut Draw) -> Option<Q::Input> {
    let dimension = Q::Shapes::DIMENSION;
    // Changes are relative, so zeros stay: a shared axis or a lack of rotation is often the cause.
    let step =
        if draw.one_in(3) { draw.log_uniform(1e-15, 1e-2) } else { draw.log_uniform(1e-2, 2.0) };
    let mut numbers = parent.input.both();
    for (centre, offset) in numbers[1].as_mut().iter_mut().zip(parent.input.offset()) {
        if draw.one_in(3) {
            *centre += offset * draw.uniform(-step, step);
        }
    }
    for number in numbers.iter_mut().flat_map(|shape| &mut shape.as_mut()[dimension..]) {
        if draw.one_in(3) {
            *number *= libm::exp(draw.uniform(-step, step));
        }
    }
    if !parent.stays_moderate && draw.one_in(4) {
        let axes = &mut numbers[draw.pick([0, 1])].as_mut()[dimension..];
        let axis = &mut axes[draw.integer(0, dimension as i32 - 1) as usize];
        *axis = libm::scalbn(*axis, draw.integer(-MAX_DOUBLINGS, MAX_DOUBLINGS));
    }
    let changed = parent.input.with_both(numbers)?;
    // A wrong verdict grows with the gap. Other defects need not.
    let stays = draw.one_in(if parent.fault.is_verdict() { 8 } else { 2 });
    if stays { Some(changed) } else { at_wider_gap::<Q>(&changed, parent.gap, draw) }
}

/// Slides the second shape along the line of centres to a gap a little beyond `gap`.
fn at_wider_gap<Q: ShapeQuery>(pair: &Q::Input, gap: f64, draw: &mut Draw) -> Option<Q::Input> {
    let growth = draw.log_uniform(1e-3, 3.0);
    let wanted = if gap == 0.0 {
        -1e-16 * growth
    } else {
        (gap * (1.0 + growth)).max((1.0 + gap) / (1.0 + growth) - 1.0)
    };
    let present = Q::facts(&Q::truth(pair).ok()?).gap;
    let stretch = (wanted - present) / (1.0 + present);
    let mut numbers = pair.both();
    for (centre, offset) in numbers[1].as_mut().iter_mut().zip(pair.offset()) {
        *centre += offset * stretch;
    }
    pair.with_both(numbers)
}
