//! The limits of the loops: that they are enough, and that reaching one gives no answer.

use super::arc::{HALVINGS, halfway, is_unsplittable};
use super::contact::contact_at;
use super::foot::foot_on_sphere;
use super::global_maximum::MAX_DEPTH;
use super::separation::SeparationFunction;
use crate::arithmetic::vector_f64::VectorF64;
use crate::shape::Ellipse;

#[test]
fn a_limit_that_is_reached_gives_no_answer() {
    let first = Ellipse::new(0.0, 0.0, 4.0, 1.0).unwrap();
    let second = Ellipse::new(0.3, 0.1, 3.0, 1.0).unwrap().with_angle(1.0).unwrap();
    let function = SeparationFunction::new(&first, &second);
    assert!(function.local_maximum(function.sample(VectorF64 { x: 1.0, y: 0.0 }), 2).is_none());
    let maximum = function.first_maximum().unwrap();
    assert!(function.branch_and_bound(maximum, MAX_DEPTH).is_some());
    let cut_short = contact_at(function.branch_and_bound(maximum, 1), &function, &first, &second);
    assert!(cut_short.distance.is_nan() && cut_short.normal[0].is_nan());
    assert!(foot_on_sphere([1.0, 0.5], [2.0, 1.0], 1).is_none());
}

#[test]
fn any_way_of_halving_half_a_turn_ends_at_an_unsplittable_arc() {
    for case in 1..20_000_u64 {
        let angle = case as f64;
        let from = VectorF64 { x: libm::cos(angle), y: libm::sin(angle) }.normalised();
        let mut ends = [from, -from];
        // Half of the cases keep the longer half each time, and the rest follow scattered bits.
        let bits = case.wrapping_mul(0x9e37_79b9_7f4a_7c15);
        for step in 0..HALVINGS {
            let middle = halfway(ends[0], ends[1]).normalised();
            let [before, after] = ends.map(|end| (middle - end).length());
            let moves_second = if case % 2 == 0 { before > after } else { bits >> step & 1 == 1 };
            ends[usize::from(moves_second)] = middle;
        }
        assert!(is_unsplittable(ends[0], ends[1]), "{case}");
    }
}
