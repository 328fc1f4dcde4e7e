//! The tutorial tests of an ellipse against a rectangle.

use std::sync::Arc;

use ellipse_lab::Ellipse;
use ellipse_lab::query::{Obstacle, Obstacles, Outcome};
use ellipse_lab::solver::{AnySolver, CertifiedShapes, from_outcome_fn};
use ellipse_lab_experiments::shared::plain_f64::Prepared;

/// The folk methods, for obstacles that are rectangles, upright or turned; then the [`sound`] ones.
pub fn contestants() -> Vec<AnySolver<Obstacles>> {
    let method = |name: &str, test: fn(&Ellipse, [[f64; 2]; 4]) -> bool| {
        from_outcome_fn(name, move |(ellipse, obstacle): &(Ellipse, Obstacle)| {
            obstacle
                .vertices()
                .try_into()
                .map_or(Outcome::Unsupported, |corners| Outcome::Answered(test(ellipse, corners)))
        })
    };
    let folk = [
        method("corners", holds_a_corner),
        method("corners-centre", |ellipse, corners| {
            holds_a_corner(ellipse, corners)
                || nearest_point(ellipse, corners) == [ellipse.x(), ellipse.y()]
        }),
        method("clamped", |ellipse, corners| {
            Prepared::new(ellipse).hits_point(nearest_point(ellipse, corners))
        }),
    ];
    folk.into_iter().chain(sound()).collect()
}

/// The correct method in plain f64, and the certified one, for any obstacle.
pub fn sound() -> Vec<AnySolver<Obstacles>> {
    let plain = from_outcome_fn("plain-f64", |(ellipse, obstacle): &(Ellipse, Obstacle)| {
        let prepared = Prepared::new(ellipse);
        Outcome::Answered(match obstacle {
            Obstacle::Point(point) => prepared.hits_point(point.coordinates()),
            Obstacle::Segment(segment) => prepared.hits_segment(segment),
            Obstacle::Rectangle(rectangle) => prepared.hits_rectangle(rectangle),
            Obstacle::Polygon(polygon) => prepared.hits_polygon(polygon),
        })
    });
    vec![plain, Arc::new(CertifiedShapes)]
}

fn holds_a_corner(ellipse: &Ellipse, corners: [[f64; 2]; 4]) -> bool {
    let prepared = Prepared::new(ellipse);
    corners.into_iter().any(|corner| prepared.hits_point(corner))
}

/// The centre, clamped to the rectangle along each of the rectangle's own axes.
fn nearest_point(ellipse: &Ellipse, [corner, next, opposite, last]: [[f64; 2]; 4]) -> [f64; 2] {
    let mut point = [ellipse.x(), ellipse.y()];
    if corner[1] == next[1] && corner[0] == last[0] {
        return [0, 1]
            .map(|i| point[i].clamp(corner[i].min(opposite[i]), corner[i].max(opposite[i])));
    }
    for end in [next, last] {
        let length = libm::hypot(end[0] - corner[0], end[1] - corner[1]);
        let axis = [0, 1].map(|i| (end[i] - corner[i]) / length);
        let along = (point[0] - corner[0]) * axis[0] + (point[1] - corner[1]) * axis[1];
        point = [0, 1].map(|i| point[i] + (along.clamp(0.0, length) - along) * axis[i]);
    }
    point
}
