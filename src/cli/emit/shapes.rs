//! What an emitted test must know of ellipses or of ellipsoids.

use std::array::from_fn;

use super::listed;
use super::wanted::{Wanted, of_points};
use crate::query::{Ellipsoids, Pairs, ShapeQuery};
use crate::shape::{Ellipsoid, EllipsoidPair, Pair, ShapePair};
use crate::study::{Counterexample, Searchable};

pub trait Emitted: ShapeQuery + Searchable {
    /// The name of one shape's type, and those of its numbers.
    const TYPE: &str;
    const NAMES: &[&str];

    /// The code that makes each shape.
    fn in_rust(pair: &Self::Input) -> [String; 2];

    /// Each shape's semi-axes as vectors.
    fn semi_axes(pair: &Self::Input) -> [Vec<Vec<f64>>; 2];

    /// What the test asks of the common points, if the case is about those.
    fn points(_wrong: &Counterexample<Self>, _tolerance: f64) -> Option<Wanted> {
        None
    }
}

impl Emitted for Pairs {
    const TYPE: &str = "Ellipse";
    const NAMES: &[&str] = &["x", "y", "a", "b", "ux", "uy"];

    fn in_rust(pair: &Pair) -> [String; 2] {
        [pair.first, pair.second].map(|ellipse| {
            let mut code =
                format!("ellipse_lab::Ellipse::new({}).unwrap()", listed(&ellipse.numbers()[..4]));
            if let Some(angle) = ellipse.given_angle() {
                code += &format!(".with_angle({angle:?}).unwrap()");
            } else if ellipse.direction() != [1.0, 0.0] {
                code += &format!(".with_direction({}).unwrap()", listed(&ellipse.direction()));
            }
            code
        })
    }

    fn semi_axes(pair: &Pair) -> [Vec<Vec<f64>>; 2] {
        [pair.first, pair.second].map(|ellipse| {
            let ([ux, uy], a, b) = (ellipse.unit_direction(), ellipse.a(), ellipse.b());
            vec![vec![a * ux, a * uy], vec![-b * uy, b * ux]]
        })
    }

    fn points(wrong: &Counterexample, tolerance: f64) -> Option<Wanted> {
        Some(of_points(&wrong.pair, wrong.truth.points.as_ref()?, tolerance))
    }
}

impl Emitted for Ellipsoids {
    const TYPE: &str = "Ellipsoid";
    const NAMES: &[&str] = &Ellipsoid::NAMES;

    fn in_rust(pair: &EllipsoidPair) -> [String; 2] {
        let code = |it: [f64; 10]| {
            format!("ellipse_lab::Ellipsoid::from_numbers([{}]).unwrap()", listed(&it))
        };
        pair.numbers().map(code)
    }

    fn semi_axes(pair: &EllipsoidPair) -> [Vec<Vec<f64>>; 2] {
        [pair.first, pair.second].map(|it| {
            let vector = |axis: usize| it.unit_axes()[axis].map(|part| part * it.semi_axes()[axis]);
            from_fn::<_, 3, _>(|axis| vector(axis).to_vec()).into()
        })
    }
}

/// How far apart a pair is along a normal. Several normals can be right, so a test measures this
/// instead of comparing with one.
pub struct Separation {
    offset: Vec<f64>,
    semi_axes: [Vec<Vec<f64>>; 2],
}

impl Separation {
    pub fn of<Q: Emitted>(pair: &Q::Input) -> Self {
        Self { offset: pair.offset().collect(), semi_axes: Q::semi_axes(pair) }
    }

    /// The names of the normal's parts.
    pub fn normal(&self) -> &'static [&'static str] {
        &["nx", "ny", "nz"][..self.offset.len()]
    }

    /// The code for the separation times the normal's length, and for that length.
    pub fn code(&self, hypot: fn(String, String) -> String) -> [String; 2] {
        let along = |vector: &Vec<f64>| {
            let terms = self.normal().iter().zip(vector).map(|(n, part)| format!("{n} * {part:?}"));
            terms.collect::<Vec<_>>().join(" + ")
        };
        let [one, other] = self
            .semi_axes
            .each_ref()
            .map(|it| it.iter().map(along).reduce(hypot).unwrap_or_default());
        let length = self.normal().iter().map(|&part| part.to_owned()).reduce(hypot);
        [format!("{} - {one} - {other}", along(&self.offset)), length.unwrap_or_default()]
    }
}
