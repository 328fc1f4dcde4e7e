//! The roots that a quartic method finds, beside the true ones.

use ellipse_lab_core::{Pair, Point, intersections};
use ellipse_lab_methods::classic::{Aligned, Recipe};
use ellipse_lab_methods::quartic::{Tolerances, View};
use ellipse_lab_methods::roots::{Companion, Complex, Ferrari, RootFinder, Textbook};
use serde::Serialize;
use tsify::Tsify;

use crate::method::Method;

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Quartic {
    /// Each root's real and imaginary part. There are none if the root finder broke down.
    pub roots: Vec<[f64; 2]>,
    /// The values of the unknown at the true common points.
    pub true_roots: Vec<f64>,
    /// A root is discarded if its imaginary part is not under this.
    imaginary_tolerance: f64,
    /// Whether the method answers without the roots: the classic recipe if an ellipse holds the
    /// other's centre, and the careful method if the outlines are the same to within rounding.
    is_needless: bool,
}

/// The tolerances and the root finder of the two methods that follow the classic recipe.
pub fn classic_steps(method: Method) -> Option<(Recipe, &'static dyn RootFinder)> {
    match method {
        Method::FerrariClassic => Some((Recipe::PUBLISHED, &Textbook)),
        Method::CompanionClassic => Some((Recipe::EVERY_ROOT, &Companion)),
        _ => None,
    }
}

impl Quartic {
    /// `None` if the method solves no quartic for this pair.
    pub fn of(method: Method, pair: &Pair) -> Option<Self> {
        match method {
            Method::Ferrari => Some(Self::careful(&Ferrari, pair)),
            Method::Companion => Some(Self::careful(&Companion, pair)),
            _ => Self::classic(classic_steps(method)?, pair),
        }
    }

    /// The unknown is x, from the first centre.
    fn classic((recipe, finder): (Recipe, &dyn RootFinder), pair: &Pair) -> Option<Self> {
        let ellipses = Aligned::<f64>::pair(pair)?;
        Some(Self {
            roots: parts(finder.roots(Recipe::quartic(&ellipses))),
            true_roots: at_common_points(pair, |point| point.x - pair.first.x()),
            imaginary_tolerance: recipe.imaginary_tolerance,
            is_needless: recipe.holds_a_centre(&ellipses),
        })
    }

    /// The unknown is the tangent of half the angle around the smaller ellipse.
    fn careful(finder: &dyn RootFinder, pair: &Pair) -> Self {
        let view = View::<f64>::of(pair);
        let curve = if View::<f64>::first_is_smaller(pair) { pair.first } else { pair.second };
        let is_flat = view.is_flat(Tolerances::default());
        Self {
            roots: if is_flat { Vec::new() } else { parts(finder.roots(view.quartic())) },
            true_roots: at_common_points(pair, |point| {
                view.parameter_at([point.x - curve.x(), point.y - curve.y()])
            }),
            imaginary_tolerance: f64::INFINITY,
            is_needless: is_flat,
        }
    }
}

fn parts(roots: Option<Vec<Complex>>) -> Vec<[f64; 2]> {
    roots.into_iter().flatten().map(|root| [root.re, root.im]).collect()
}

fn at_common_points(Pair { first, second }: &Pair, unknown: impl Fn(&Point) -> f64) -> Vec<f64> {
    intersections(first, second).listed().iter().map(unknown).collect()
}
