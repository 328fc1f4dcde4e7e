//! The geometry that only the page has. tests/ holds the page to the native program.

use ellipse_lab_core::{Ellipse, Pair, Relation, collide, nearest_point, relation};
use ellipse_lab_core::{Position, contact};

use crate::frame::{Axis, Frame};
use crate::guides::{self, Guide};
use crate::map::with_second_centre;
use crate::method::Method;
use crate::outline::Outline;
use crate::roots::Quartic;
use crate::snap::to_contact;

/// The workbench's known pairs, which are of every hard kind.
fn known_pairs() -> Vec<Pair> {
    let mut lines = include_str!("../../tests/data/pairs.csv").lines();
    let first = lines.next().unwrap().split(',').position(|name| name == "x1").unwrap();
    let pair = |line: &str| {
        let cells = line.split(',').skip(first).take(12);
        let numbers: Vec<f64> = cells.map(|cell| cell.parse().unwrap()).collect();
        let ellipses = numbers.as_chunks::<6>().0;
        Pair::from_numbers([ellipses[0], ellipses[1]]).unwrap()
    };
    lines.map(pair).collect()
}

fn pair(first: [f64; 6], second: [f64; 6]) -> Pair {
    Pair::from_numbers([first, second]).unwrap()
}

#[test]
fn a_snapped_pair_is_one_ulp_from_another_relation_and_no_farther_than_the_contact() {
    let needles = pair([0.0, 0.0, 1e300, 1e-300, 1.0, 1e-300], [1.0, 1.0, 1e-300, 1e300, 1.0, 3.0]);
    let ending_at_0 = pair([-3.0, 0.0, 2.0, 1.0, 1.0, 0.0], [0.3, 0.0, 1.0, 1.0, 1.0, 0.0]);
    assert_eq!(to_contact(&ending_at_0), Some([0.0, 0.0]));
    for pair in known_pairs().into_iter().chain([needles]) {
        let [x, y] = to_contact(&pair).unwrap();
        let relation_at = |place| relation(&pair.first, &moved(&pair, place));
        let around = [[x.next_up(), y], [x.next_down(), y], [x, y.next_up()], [x, y.next_down()]];
        let changes = around.iter().any(|&place| relation_at(place) != relation_at([x, y]));
        assert!(changes && collide(&pair.first, &moved(&pair, [x, y])), "{pair:?}");
        assert_eq!(to_contact(&with_second_centre(&pair, [x, y]).unwrap()), Some([x, y]));

        let length = libm::hypot(x - pair.second.x(), y - pair.second.y());
        let size = pair.first.major().max(pair.second.major());
        let slack = 1e-6 * size + 4.0 * f64::EPSILON * x.abs().max(y.abs());
        assert!(length <= contact(&pair.first, &pair.second).distance.abs() + slack, "{pair:?}");
    }
}

fn moved(pair: &Pair, place: [f64; 2]) -> Ellipse {
    with_second_centre(pair, place).unwrap().second
}

#[test]
fn a_small_ellipse_in_the_middle_snaps_to_the_nearer_side() {
    let pair = pair([0.0, 0.0, 2.0, 1.0, 1.0, 0.0], [0.0, 0.0, 0.25, 0.25, 1.0, 0.0]);
    let [x, y] = to_contact(&pair).unwrap();
    assert_eq!([x, y.abs()], [0.0, 0.75]);
    assert_eq!(relation(&pair.first, &moved(&pair, [x, y])), Relation::ContainsTouching);
}

#[test]
fn no_contact_is_invented_beyond_the_range_of_f64() {
    let huge = [0.0, 0.0, f64::MAX, f64::MAX, 1.0, 0.0];
    assert_eq!(to_contact(&pair(huge, [1.0, 0.0, f64::MAX, f64::MAX, 1.0, 0.0])), None);
}

#[test]
fn an_outline_is_true_to_the_pixel_at_every_zoom_with_few_corners() {
    let ellipse = Ellipse::from_numbers([0.3, -0.2, 2.0, 0.5, 3.0, 4.0]).unwrap();
    let origin = nearest_point(&ellipse, &Position::new(1.0, 2.0).unwrap()).point;
    for power in 0..38 {
        let unit = libm::scalbn(1.0, -power);
        let axis = |origin, pixels| Axis { origin, at: 300.0, unit, pixels, size: 600.0 };
        let frame = Frame { x: axis(origin[0], 100.0), y: axis(origin[1], -100.0) };
        let Outline { corners, is_on_screen } = Outline::of(&ellipse, &frame);
        assert!(is_on_screen && corners.len() < 300, "{} corners", corners.len());

        let middles =
            corners.windows(2).map(|side| [0, 1].map(|i| side[0][i].midpoint(side[1][i])));
        let in_sight: Vec<_> =
            middles.filter(|pixel| pixel.iter().all(|it| (0.0..600.0).contains(it))).collect();
        assert!(in_sight.len() > 3);
        for [x, y] in in_sight {
            let [right, up] = [x - 300.0, 300.0 - y].map(|pixels| pixels / 100.0 * unit);
            let position = Position::new(origin[0] + right, origin[1] + up).unwrap();
            assert!(nearest_point(&ellipse, &position).distance.abs() / unit * 100.0 < 0.5);
        }
    }
}

#[test]
fn the_true_roots_are_where_each_method_finds_them_on_an_easy_pair() {
    let pair = pair([1.0, 2.0, 3.0, 1.0, 1.0, 0.0], [1.5, 2.25, 0.5, 2.0, 1.0, 0.0]);
    let methods = Method::ALL.into_iter().filter_map(|method| Quartic::of(method, &pair));
    let quartics: Vec<Quartic> = methods.collect();
    assert_eq!(quartics.len(), 4);
    for Quartic { roots, true_roots, .. } in quartics {
        assert_eq!([roots.len(), true_roots.len()], [4, 4]);
        for truth in true_roots {
            assert!(roots.iter().any(|[re, im]| libm::hypot(re - truth, *im) < 1e-9), "{roots:?}");
        }
    }
}

#[test]
fn each_drawn_radius_ends_on_its_outline() {
    let pair = pair([0.0, 0.0, 3.0, 0.5, 1.0, 0.0], [2.0, 1.4, 2.2, 0.4, 1.0, 4.0]);
    let off_outline = |guide| match guide {
        Guide::Radius { ends: [_, [x, y]], owner, .. } => {
            let ellipse = [pair.first, pair.second][owner];
            Some(nearest_point(&ellipse, &Position::new(x, y).unwrap()).distance.abs())
        }
        _ => None,
    };
    let errors: Vec<f64> =
        guides::of(Method::RadiusSum, &pair).into_iter().filter_map(off_outline).collect();
    assert!(errors.len() == 2 && errors.iter().all(|&error| error < 1e-14), "{errors:?}");
}
