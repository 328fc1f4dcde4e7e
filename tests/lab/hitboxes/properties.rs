//! What must hold between the certified tests, with no reference asked.

use ellipse_lab::family::{self, Family};
use ellipse_lab::query::{Obstacle, Query};
use ellipse_lab::*;
use proptest::strategy::Union;

use crate::support;

fn for_all<Q: Query>(families: Vec<Family<Q>>, check: impl Fn(Q::Input)) {
    support::for_all(3000, Union::new(families.iter().map(Family::strategy)), check);
}

/// The answer of the most general test that takes these vertices.
fn hits(ellipse: &Ellipse, vertices: &[[f64; 2]]) -> bool {
    match vertices {
        [start, end] | [start @ end] => {
            ellipse_hits_segment(ellipse, &Segment::new(*start, *end).unwrap())
        }
        _ => ellipse_hits_polygon(ellipse, &Polygon::new(vertices).unwrap()),
    }
}

fn mirrored(points: &[[f64; 2]]) -> Vec<[f64; 2]> {
    points.iter().map(|&[x, y]| [y, x]).collect()
}

fn all_obstacles() -> Vec<Family<query::Obstacles>> {
    [family::rectangles(), family::obstacles()].concat()
}

#[test]
fn a_rectangle_is_a_polygon_and_a_point_is_a_segment() {
    for_all(all_obstacles(), |(ellipse, obstacle)| match &obstacle {
        Obstacle::Point(point) => {
            assert_eq!(ellipse_hits_point(&ellipse, point), hits(&ellipse, &obstacle.vertices()))
        }
        Obstacle::Rectangle(it) => {
            assert_eq!(ellipse_hits_rectangle(&ellipse, it), hits(&ellipse, &it.corners()))
        }
        _ => {}
    });
}

#[test]
fn a_hit_survives_mirroring_reversal_and_growth() {
    for_all(all_obstacles(), |(ellipse, obstacle)| {
        let [x, y, a, b, ux, uy] = ellipse.numbers();
        let mut vertices = obstacle.vertices();
        let verdict = hits(&ellipse, &vertices);
        let with = |numbers, vertices: &[[f64; 2]]| {
            Ellipse::from_numbers(numbers).map(|other| hits(&other, vertices))
        };
        assert_eq!(with([y, x, a, b, uy, ux], &mirrored(&vertices)), Ok(verdict));
        vertices.reverse();
        assert_eq!(with([x, y, b, a, -uy, ux], &vertices), Ok(verdict));
        assert!(!verdict || with([x, y, a.next_up(), b.next_up(), ux, uy], &vertices) != Ok(false));
    });
}

#[test]
fn a_location_survives_mirroring_and_is_that_of_a_move_of_no_length() {
    for_all(family::locations(), |(point, polygon)| {
        let [x, y] = point.coordinates();
        let location = locate(&point, &polygon);
        let mirror = Polygon::new(&mirrored(polygon.vertices())).unwrap();
        assert_eq!(locate(&Position::new(y, x).unwrap(), &mirror), location);
        assert_eq!(
            segment_hits_polygon(&Segment::new([x, y], [x, y]).unwrap(), &polygon),
            location.collides()
        );
        for &[x, y] in polygon.vertices() {
            assert_eq!(locate(&Position::new(x, y).unwrap(), &polygon), Location::On);
        }
    });
}

#[test]
fn a_move_hits_the_same_backwards() {
    for_all(family::moves(), |(segment, polygon)| {
        let [start, end] = segment.ends();
        let back = Segment::new(end, start).unwrap();
        assert_eq!(segment_hits_polygon(&segment, &polygon), segment_hits_polygon(&back, &polygon));
    });
}

#[test]
fn discs_meet_as_round_ellipses_do_in_either_order_and_in_space() {
    for_all(family::ball_pairs::<2>(), |pair| {
        let discs @ [first, second] = pair.balls::<2>().unwrap();
        let numbers = discs.map(|disc| (*disc.centre(), disc.radius()));
        let ellipses = numbers.map(|([x, y], radius)| Ellipse::new(x, y, radius, radius).unwrap());
        let spheres = numbers.map(|([x, y], radius)| Ball::new([y, 7.0, x], radius).unwrap());
        let others = [
            ball_hits_ball(&second, &first),
            collide(&ellipses[0], &ellipses[1]),
            ball_hits_ball(&spheres[0], &spheres[1]),
        ];
        assert_eq!(others, [ball_hits_ball(&first, &second); 3]);
    });
}
