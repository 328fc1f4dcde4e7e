//! Two stresses at once: a degenerate configuration, at magnitudes where products
//! overflow or underflow.

use super::exact_contact::exact_direction;
use super::{Draw, Family, in_both_orders};
use crate::shape::{Ellipse, Pair};

/// The binary exponents at which a result overflows, starts to lose bits, and vanishes.
/// Overflow gets half the draws.
const EDGES: [i32; 4] = [1024, 1024, -1022, -1074];
/// How many lengths a test multiplies together, up to the 16 of the cubic's discriminant.
/// Every test takes squares.
const DEGREES: [i32; 12] = [1, 2, 2, 2, 2, 2, 3, 4, 6, 8, 12, 16];

pub(super) fn family() -> Family {
    let about = "pairs that share a direction or a centre, or touch, at sizes where products \
              overflow or underflow";
    in_both_orders("extreme", 1, about, |draw| {
        let sizes = Sizes::new(draw);
        let pair = match draw.integer(0, 4) {
            0 | 1 => on_a_shared_axis(draw, sizes),
            2 => tip_to_tip(draw, sizes),
            3 => near_contact(draw, sizes),
            _ => concentric(draw, sizes),
        }?;
        Some(Pair::new(
            with_scaled_direction(draw, pair.first)?,
            with_scaled_direction(draw, pair.second)?,
        ))
    })
}

/// An exponent at or beside one where a product of such numbers leaves the range of f64.
fn edge_exponent(draw: &mut Draw) -> i32 {
    draw.pick(EDGES) / draw.pick(DEGREES) + draw.pick([-1, 0, 0, 0, 1])
}

/// The magnitudes of one pair. Each length is chosen apart:
/// the pair's usual size, or one at an edge.
#[derive(Clone, Copy)]
struct Sizes {
    usual: i32,
    /// One length in this many is at an edge of its own.
    rarity: i32,
}

impl Sizes {
    fn new(draw: &mut Draw) -> Self {
        let usual = if draw.one_in(3) { edge_exponent(draw) } else { draw.integer(-8, 2) };
        Self { usual, rarity: draw.pick([1, 3, 20]) }
    }

    fn exponent(self, draw: &mut Draw) -> i32 {
        if draw.one_in(self.rarity) {
            edge_exponent(draw)
        } else {
            self.usual + draw.integer(-1, 1)
        }
    }

    fn length(self, draw: &mut Draw) -> f64 {
        libm::scalbn(draw.uniform(0.5, 1.0), self.exponent(draw))
    }

    fn ellipse(self, draw: &mut Draw, [ux, uy]: [f64; 2]) -> Option<Ellipse> {
        Ellipse::from_numbers([0.0, 0.0, self.length(draw), self.length(draw), ux, uy]).ok()
    }

    /// Two ellipses at the origin, which share their direction half the time.
    fn ellipses(self, draw: &mut Draw) -> Option<[Ellipse; 2]> {
        let first = direction(draw);
        let second = if draw.one_in(2) { first } else { direction(draw) };
        Some([self.ellipse(draw, first)?, self.ellipse(draw, second)?])
    }
}

/// Along x or y in the aligned half. In the rotated half: a diagonal,
/// where the product x y is largest, other integers, any angle, or a tiny angle off the x axis.
fn direction(draw: &mut Draw) -> [f64; 2] {
    if !draw.is_rotated() {
        return draw.pick([[1.0, 0.0], [0.0, 1.0]]);
    }
    match draw.integer(0, 5) {
        0 | 1 => [1.0, draw.sign()],
        2 => [f64::from(draw.integer(1, 4)), draw.sign() * f64::from(draw.integer(1, 4))],
        3 | 4 => draw.unit_vector(),
        _ => [1.0, libm::scalbn(draw.sign(), -edge_exponent(draw).abs().min(1074))],
    }
}

/// Half the time, the same ellipse with its direction written at an extreme length,
/// if that is exact.
fn with_scaled_direction(draw: &mut Draw, ellipse: Ellipse) -> Option<Ellipse> {
    let exponent = if draw.one_in(2) { edge_exponent(draw) } else { 0 };
    let [ux, uy] = ellipse.direction().map(|part| libm::scalbn(part, exponent));
    let is_exact = [ux, uy].map(|part| libm::scalbn(part, -exponent)) == ellipse.direction();
    if is_exact { ellipse.with_direction(ux, uy).ok() } else { Some(ellipse) }
}

/// One direction, and half the time one shape, with the centres on one of the axes that it gives.
fn on_a_shared_axis(draw: &mut Draw, sizes: Sizes) -> Option<Pair> {
    let [ux, uy] = direction(draw);
    let first = sizes.ellipse(draw, [ux, uy])?;
    let second = if draw.one_in(2) { first } else { sizes.ellipse(draw, [ux, uy])? };
    let [dx, dy] = draw.pick([[ux, uy], [-uy, ux]]);
    let exponent = if draw.one_in(4) { sizes.exponent(draw) } else { edge_exponent(draw) };
    // A step of few bits keeps the centre exactly on the axis of an integer direction.
    let step = libm::scalbn(
        f64::from(draw.integer(8, 15)) / 16.0,
        exponent - libm::ilogb(dx.abs().max(dy.abs())),
    );
    Some(Pair::new(first, second.with_centre(step * dx, step * dy).ok()?))
}

/// Two vertices that meet exactly at the origin, from outside or inside;
/// or, half the time, an ulp from that.
fn tip_to_tip(draw: &mut Draw, sizes: Sizes) -> Option<Pair> {
    let [ux, uy, length] = exact_direction(draw);
    let mut numbers = [-1.0, draw.pick([1.0, 1.0, -1.0])].map(|side| {
        let step = libm::scalbn(
            f64::from(draw.integer(8, 15)) / 16.0,
            sizes.exponent(draw) - libm::ilogb(length),
        );
        [side * step * ux, side * step * uy, step * length, sizes.length(draw), ux, uy]
    });
    let axis = numbers[1][2];
    numbers[1][2] = draw.pick([axis, axis, axis.next_up(), axis.next_down()]);
    Pair::from_numbers(numbers).ok()
}

/// About to touch at the origin, where each centre is as precise as its own ellipse is small.
fn near_contact(draw: &mut Draw, sizes: Sizes) -> Option<Pair> {
    let [first, second] = sizes.ellipses(draw)?;
    let normal = if draw.one_in(2) { draw.unit_vector() } else { draw.flank_normal(&first) };
    let stretch = 1.0 + draw.tiny_gap();
    let [x1, y1] = first.support(normal).map(|length| -length * stretch);
    let [x2, y2] = second.support(normal).map(|length| length * stretch);
    Some(Pair::new(first.with_centre(x1, y1).ok()?, second.with_centre(x2, y2).ok()?))
}

/// One centre, anywhere.
fn concentric(draw: &mut Draw, sizes: Sizes) -> Option<Pair> {
    let [x, y] = [(); 2].map(|()| draw.sign() * sizes.length(draw));
    let [first, second] = sizes.ellipses(draw)?;
    Some(Pair::new(first.with_centre(x, y).ok()?, second.with_centre(x, y).ok()?))
}
