//! The lines and shapes that show how a method reasons. No answer depends on them.

use std::f64::consts::TAU;

use ellipse_lab_core::{Ellipse, Pair, gap};
use ellipse_lab_methods::classic::{Aligned, Recipe};
use ellipse_lab_methods::prepared::{BoundingBoxes, BoundingCircles, CollisionTest};
use ellipse_lab_methods::radius_shares;
use serde::Serialize;
use tsify::Tsify;

use crate::method::Method;
use crate::roots::classic_steps;

/// `owner` is 0 for a guide that belongs to the first ellipse, and 1 for the second.
#[derive(Debug, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Guide {
    Line {
        ends: [[f64; 2]; 2],
    },
    /// `share` is the radius over the distance between the centres.
    Radius {
        ends: [[f64; 2]; 2],
        share: f64,
        owner: usize,
    },
    Polygon {
        corners: Vec<[f64; 2]>,
        owner: Option<usize>,
    },
    Ellipse {
        numbers: [f64; 6],
        owner: usize,
    },
    /// A point that a method accepts, though it does not report it.
    Point {
        at: [f64; 2],
    },
}

pub fn of(method: Method, pair: &Pair) -> Vec<Guide> {
    let for_each = |guide: &dyn Fn(&Ellipse, usize) -> Option<Guide>| {
        [guide(&pair.first, 0), guide(&pair.second, 1)].into_iter().flatten().collect()
    };
    match method {
        Method::RadiusSum => radii(pair),
        Method::BoundingCircles => for_each(&|ellipse, owner| {
            let [x, y, radius] = BoundingCircles::prepare(ellipse);
            Some(Guide::Ellipse { numbers: [x, y, radius, radius, 1.0, 0.0], owner })
        }),
        Method::BoundingBoxes => for_each(&|ellipse, owner| {
            let [x, y, width, height] = BoundingBoxes::prepare(ellipse);
            let signs = [[1.0, 1.0], [-1.0, 1.0], [-1.0, -1.0], [1.0, -1.0]];
            let corners = signs.map(|[right, up]| [x + right * width, y + up * height]).into();
            Some(Guide::Polygon { corners, owner: Some(owner) })
        }),
        Method::Polygon64 => for_each(&|ellipse, owner| {
            Some(Guide::Polygon { corners: inscribed(ellipse, 64), owner: Some(owner) })
        }),
        Method::FerrariClassic | Method::CompanionClassic => accepted_points(method, pair),
        Method::Ferrari | Method::Companion | Method::Pencil | Method::Certified => Vec::new(),
        Method::PerramWertheim => for_each(&|ellipse, owner| {
            let factor = 1.0 + gap(&pair.first, &pair.second);
            let [x, y, a, b, ux, uy] = ellipse.numbers();
            let scaled = Ellipse::from_numbers([x, y, a * factor, b * factor, ux, uy]).ok()?;
            Some(Guide::Ellipse { numbers: scaled.numbers(), owner })
        }),
        Method::Gjk | Method::GjkTuned => vec![minkowski_sum(pair)],
    }
}

fn radii(pair: &Pair) -> Vec<Guide> {
    let centres = [pair.first, pair.second].map(|ellipse| [ellipse.x(), ellipse.y()]);
    let radius = |(owner, share): (usize, f64)| {
        let [from, to] = [centres[owner], centres[1 - owner]];
        let end = [0, 1].map(|i| from[i] + share * (to[i] - from[i]));
        share.is_finite().then_some(Guide::Radius { ends: [from, end], share, owner })
    };
    let radii = radius_shares(pair).into_iter().enumerate().filter_map(radius);
    [Guide::Line { ends: centres }].into_iter().chain(radii).collect()
}

/// `count` unit vectors, evenly spaced from +x.
fn directions(count: u16) -> impl Iterator<Item = [f64; 2]> {
    let angles = (0..count).map(move |index| TAU * f64::from(index) / f64::from(count));
    angles.map(|angle| [libm::cos(angle), libm::sin(angle)])
}

fn inscribed(ellipse: &Ellipse, sides: u16) -> Vec<[f64; 2]> {
    let [ux, uy] = ellipse.unit_direction();
    let corner = |[cos, sin]: [f64; 2]| {
        let [along, across] = [ellipse.a() * cos, ellipse.b() * sin];
        [ellipse.x() + along * ux - across * uy, ellipse.y() + along * uy + across * ux]
    };
    directions(sides).map(corner).collect()
}

/// The outline of the set that GJK searches, from the support maps that it reads.
fn minkowski_sum(Pair { first, second }: &Pair) -> Guide {
    let corner = |normal| {
        let [one, two] = [first.support(normal), second.support(normal)];
        [first.x() + one[0] + two[0], first.y() + one[1] + two[1]]
    };
    Guide::Polygon { corners: directions(720).map(corner).collect(), owner: None }
}

fn accepted_points(method: Method, pair: &Pair) -> Vec<Guide> {
    let accepted = Aligned::<f64>::pair(pair).and_then(|ellipses| {
        let (recipe, finder) = classic_steps(method)?;
        Some(recipe.accepted(&ellipses, &finder.roots(Recipe::quartic(&ellipses))?))
    });
    accepted.into_iter().flatten().map(|at| Guide::Point { at }).collect()
}
