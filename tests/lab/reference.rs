//! Properties of the reference.

use ellipse_lab::family::{any_pair, raw_pair};
use ellipse_lab::reference::{Analysis, real_roots};
use ellipse_lab::{Ellipse, Pair, Point, Points, Relation};
use proptest::num::f64::{NEGATIVE, NORMAL, POSITIVE, SUBNORMAL};
use rug::Rational;

use crate::support::{for_all, pair_of_every_family, within_an_ulp};

/// The relation, gap, area and points.
fn truth(pair: &Pair) -> (Relation, f64, f64, Points) {
    let analysis = Analysis::of(pair).unwrap();
    (
        analysis.relation(),
        analysis.gap().unwrap(),
        analysis.overlap().unwrap().area,
        analysis.points().unwrap(),
    )
}

fn moved(points: &Points, change: impl Fn([f64; 2]) -> [f64; 2]) -> Points {
    let point = |point: &Point| {
        let [x, y] = change([point.x, point.y]);
        Point { x, y, ..*point }
    };
    points.count().map_or(Points::Infinite, |_| Points::sorted(points.listed().iter().map(point)))
}

fn pair(first: [f64; 6], second: [f64; 6]) -> Pair {
    Pair::from_numbers([first, second]).unwrap()
}

/// The ellipse's equation at a point, exactly: negative inside.
fn equation(ellipse: &Ellipse, x: f64, y: f64) -> Rational {
    let exact = |value| Rational::from_f64(value).unwrap();
    let [cx, cy, a, b, ux, uy] = ellipse.numbers().map(exact);
    let dx = exact(x) - cx;
    let dy = exact(y) - cy;
    ((dx.clone() * &ux + dy.clone() * &uy) / a).square() + ((dy * &ux - dx * &uy) / b).square()
        - ux.square()
        - uy.square()
}

#[test]
fn swapping_changes_nothing() {
    let property = |pair: Pair| {
        let (relation, gap, area, points) = truth(&pair);
        assert_eq!(truth(&pair.swapped()), (relation.swapped(), gap, area, points));
    };
    for_all(2400, pair_of_every_family(), property);
    for_all(60, raw_pair(), property);
}

#[test]
fn scaling_by_a_power_of_two_changes_nothing() {
    for_all(1500, (any_pair(), -10..10), |(pair, exponent)| {
        let (relation, gap, area, points) = truth(&pair);
        let factor = libm::scalbn(1.0, exponent);
        let (scaled_relation, scaled_gap, scaled_area, scaled_points) =
            truth(&pair.scaled(exponent).unwrap());
        assert_eq!(
            (scaled_relation, scaled_gap, scaled_points),
            (relation, gap, moved(&points, |point| point.map(|at| at * factor)))
        );
        assert!(area < 1e-290 || scaled_area == area * factor * factor);
    });
}

#[test]
fn quarter_turns_and_mirrorings_change_nothing() {
    let changes: [fn([f64; 2]) -> [f64; 2]; 3] =
        [|[x, y]| [-y, x], |[x, y]| [-x, y], |[x, y]| [y, x]];
    for_all(1800, (pair_of_every_family(), 0..3usize), |(pair, which)| {
        let changed = pair.numbers().map(|[x, y, a, b, ux, uy]| {
            let [x, y] = changes[which]([x, y]);
            let [ux, uy] = changes[which]([ux, uy]);
            [x, y, a, b, ux, uy]
        });
        let (relation, gap, area, points) = truth(&pair);
        assert_eq!(
            truth(&Pair::from_numbers(changed).unwrap()),
            (relation, gap, area, moved(&points, changes[which]))
        );
    });
}

#[test]
fn exact_translations_change_nothing() {
    // The centres are first rounded to a grid on which the translation is exact.
    for_all(1500, (any_pair(), -1000..1000, -1000..1000), |(pair, dx, dy)| {
        let at = |dx: i32, dy: i32| {
            let snap = |at: f64, by: i32| (at + 1e6) - 1e6 + f64::from(by);
            let place = |ellipse: Ellipse| {
                ellipse
                    .with_centre(snap(ellipse.x() % 1e5, dx), snap(ellipse.y() % 1e5, dy))
                    .unwrap()
            };
            let (relation, gap, area, points) =
                truth(&Pair::new(place(pair.first), place(pair.second)));
            (relation, gap, area, points.count())
        };
        assert_eq!(at(dx, dy), at(0, 0));
    });
}

#[test]
fn each_point_lies_on_both_outlines() {
    for_all(2000, any_pair(), |pair| {
        for &Point { x, y, .. } in truth(&pair).3.listed() {
            for ellipse in [pair.first, pair.second] {
                // The outline passes through the box of one ulp around the point,
                // so it parts the f64s there.
                let around = [x.next_down(), x, x.next_up()]
                    .map(|x| [y.next_down(), y, y.next_up()].map(|y| equation(&ellipse, x, y)));
                let around = around.as_flattened();
                assert!(
                    around.iter().any(|value| *value <= 0)
                        && around.iter().any(|value| *value >= 0),
                    "({x}, {y})"
                );
            }
        }
    });
}

#[test]
fn gap_area_and_points_agree_with_the_relation() {
    let property = |pair: Pair| {
        let (relation, gap, area, points) = truth(&pair);
        assert_eq!(
            (gap > 0.0, gap == 0.0),
            (relation == Relation::Separate, relation == Relation::Touching)
        );
        assert!(gap >= -1.0 && area >= 0.0 && (gap < 0.0 || area == 0.0));
        let multiplicities: Vec<u8> =
            points.listed().iter().map(|point| point.multiplicity.unwrap()).collect();
        assert!([0, 2, 4].contains(&multiplicities.iter().sum()));
        assert_eq!(
            multiplicities.iter().any(|multiplicity| multiplicity % 2 == 1),
            relation == Relation::Crossing
        );
    };
    for_all(2400, pair_of_every_family(), property);
    for_all(100, raw_pair(), property);
}

#[test]
fn the_ends_of_f64_have_answers() {
    let least = 5e-324;
    let most = f64::MAX;
    let (relation, gap, _, points) =
        truth(&pair([0.0, 0.0, least, least, 1.0, 0.0], [2.0 * least, 0.0, least, most, 1.0, 0.0]));
    assert_eq!((relation, gap, points.listed()[0].x), (Relation::Touching, 0.0, least));
    assert_eq!(
        truth(&pair([0.0, 0.0, least, least, 1.0, 0.0], [most, 0.0, least, least, 1.0, 0.0])).1,
        f64::INFINITY
    );
    assert_eq!(
        truth(&pair([0.0, 0.0, 1.0, 1.0, 1.0, 0.0], [2.0, least, 1.0, 1.0, 1.0, 0.0])).1,
        least
    );
    let (_, _, area, points) =
        truth(&pair([most, 0.0, most, most, 1.0, 0.0], [most, most, most, most, 1.0, 0.0]));
    assert_eq!((area, points.listed()[1].x), (f64::INFINITY, f64::INFINITY));
}

#[test]
fn a_slivers_area_is_that_of_a_thin_lens() {
    // Unit circles that overlap by h share (4/3) h^1.5 (1 - 3h/40 ...).
    let h = libm::scalbn(1.0, -50);
    let overlap =
        Analysis::of(&pair([0.0, 0.0, 1.0, 1.0, 1.0, 0.0], [2.0 - h, 0.0, 1.0, 1.0, 3.0, 4.0]))
            .unwrap()
            .overlap()
            .unwrap();
    assert!(within_an_ulp(overlap.area, 4.0 / 3.0 * h * h.sqrt()));
    assert!(within_an_ulp(overlap.iou, overlap.area / std::f64::consts::TAU));
}

#[test]
fn depth_and_ulps_of_simple_pairs() {
    let of = |first, second| Analysis::of(&pair(first, second)).unwrap();
    let circles = of([0.0, 0.0, 1.0, 1.0, 1.0, 0.0], [3.0, 4.0, 2.0, 2.0, 1.0, 0.0]);
    assert_eq!((circles.depth().unwrap().length, circles.gap().unwrap()), (2.0, 2.0 / 3.0));
    // The way out of a long overlap is sideways, not along the line of centres.
    assert!(
        (of([0.0, 0.0, 9.0, 1.0, 1.0, 0.0], [1e-9, 0.0, 9.0, 1.0, 1.0, 0.0])
            .depth()
            .unwrap()
            .length
            - 2.0)
            .abs()
            < 1e-12
    );
    // The offset is 2 of its ulps too long; the offset's ulp and the two radii's move it by 2.
    let near =
        of([0.0, 0.0, 1.0, 1.0, 1.0, 0.0], [2.0f64.next_up().next_up(), 0.0, 1.0, 1.0, 1.0, 0.0]);
    assert!((near.ulps().unwrap() - 1.0).abs() < 1e-9);
    assert!(within_an_ulp(near.depth().unwrap().length, 4.0 * f64::EPSILON));
    // Once a needle is far longer than the scene, its length no longer matters.
    let beside = |length: f64| {
        of([0.0, 0.0, length, 1.0 / length, 0.3, 0.7], [5.0, 0.1, 1.0, 1.0, 1.0, 0.0])
            .ulps()
            .unwrap()
    };
    assert!(beside(1e9) > 1e14);
    [1e30, 1e150, 1e300]
        .into_iter()
        .for_each(|length| assert!((beside(length) / beside(1e9) - 1.0).abs() < 1e-6));
}

#[test]
fn depth_at_the_ends_of_f64() {
    let depth = |first, second| Analysis::of(&pair(first, second)).unwrap().depth().unwrap();
    let is_across = |[nx, ny]: [f64; 2]| (nx + 3.0 * ny).abs() < 1e-15;
    // A speck on a needle's axis leaves sideways, by both half-widths.
    let speck = depth([0.0, 0.0, 1e300, 1e-300, 1.0, 3.0], [1.0, 3.0, 1e-300, 1e-300, 1.0, 2.0]);
    assert!(within_an_ulp(speck.length, 2e-300) && is_across(speck.normal), "{speck:?}");
    let beside = depth([0.0, 0.0, 1e300, 1e-300, 1.0, 3.0], [-3.0, 1.0, 1e-300, 1e-300, 1.0, 2.0]);
    assert!(within_an_ulp(beside.length, 10f64.sqrt()) && is_across(beside.normal), "{beside:?}");
    // Concentric circles have no best direction.
    assert_eq!(
        depth([1.0, 1.0, 1e300, 1e300, 1.0, 3.0], [1.0, 1.0, 1e-300, 1e-300, 1.0, 0.0]).length,
        1e300
    );
    // Tips that touch, though the flanks are far nearer to parallel than the tips'
    // normal can be searched for.
    let huge = libm::scalbn(1.0, 900);
    let tips = depth(
        [-3.0 * huge, -4.0 * huge, 5.0 * huge, 1e-300, 3.0, 4.0],
        [3.0, 4.0, 5.0, 1e-300, 3.0, 4.0],
    );
    assert_eq!((tips.length, tips.normal), (0.0, [0.6, 0.8]));
    // A clearance under the least subnormal is still a clearance.
    let least = f64::from_bits(1);
    assert_eq!(
        depth([0.0, 0.0, least, least, 1.0, 0.0], [2.0 * least, least, least, least, 1.0, 0.0])
            .length,
        least
    );
}

#[test]
fn each_root_is_the_nearest_f64() {
    let exact = |value| Rational::from_f64(value).unwrap();
    for_all(150, [POSITIVE | NEGATIVE | NORMAL | SUBNORMAL; 5], |quartic| {
        let value =
            |x: Rational| quartic.iter().fold(Rational::new(), |sum, &c| sum * &x + exact(c));
        let roots = real_roots(quartic).unwrap();
        for &root in roots.iter().filter(|root| {
            root.is_normal() && roots.iter().filter(|other| other == root).count() == 1
        }) {
            let [below, above] = [root.next_down(), root.next_up()]
                .map(|next| value((exact(root) + exact(next)) / 2u8));
            assert!(below * above <= 0, "{root}");
        }
    });
    // Halfway between two subnormals, a root goes to the even one.
    assert_eq!(real_roots([0.0, 0.0, 0.0, 2.0, -1.5e-323]).unwrap(), [1e-323]);
}
