//! The small changes that people propose to the classic recipe,
//! and other tolerances for the careful method.

use std::sync::Arc;

use ellipse_lab::Pair;
use ellipse_lab::internals::{Aligned, Careful, Classic, Textbook, Tolerances};
use ellipse_lab::query::{Answer, Outcome};
use ellipse_lab::roots::{Complex, Ferrari, Real, RootFinder};
use ellipse_lab::solver::{AnySolver, from_outcome_fn};

/// The recipe's ending, given its accepted points, or `None` if it found no roots.
pub(super) fn classic_outcome<R: Real>(
    ellipses: &[Aligned<R>; 2],
    accepted: Option<Vec<[R; 2]>>,
) -> Outcome<Answer> {
    let recipe = Classic::new("");
    let answer = accepted.map(|accepted| recipe.answer(ellipses, &accepted));
    Outcome::or_failed(
        answer.or_else(|| recipe.holds_a_centre(ellipses).then(|| true.into())),
        "a root is not finite",
    )
}

/// The recipe with `points` in the place of its step 4.
fn with_points(
    name: &str,
    points: impl Fn(&[Aligned<f64>; 2], Vec<Complex>) -> Vec<[f64; 2]> + Send + Sync + 'static,
) -> AnySolver {
    from_outcome_fn(name, move |pair: &Pair| {
        let Some(ellipses) = Aligned::pair(pair) else { return Outcome::Unsupported };
        classic_outcome(
            &ellipses,
            Textbook.roots(Classic::quartic(&ellipses)).map(|roots| points(&ellipses, roots)),
        )
    })
}

/// The recipe in the arithmetic `R`, with other tolerances.
pub fn classic_with<R: Real>(name: &str, imaginary_tolerance: f64, inside_slack: f64) -> AnySolver {
    let mut recipe = Classic::<R>::new(name);
    recipe.imaginary_tolerance = imaginary_tolerance;
    recipe.inside_slack = inside_slack;
    Arc::new(recipe)
}

/// `ferrari` in the arithmetic `R`, with these tolerances.
pub fn careful_with<R: Real>(name: &str, tolerances: Tolerances) -> AnySolver {
    let mut method = Careful::<_, R>::new(name, "", Ferrari);
    method.tolerances = tolerances;
    Arc::new(method)
}

/// The recipe keeping, at each root, only the y that fits the second ellipse better;
/// if `tested`, only if it is "in".
pub fn better_y(name: &str, tested: bool) -> AnySolver {
    with_points(name, move |[first, second], roots| {
        let recipe = Classic::<f64>::new("");
        let candidates =
            recipe.real_parts(&roots).into_iter().filter_map(|x| first.points_at(x + first.x));
        let misfit = |point| equation(second, point).0.abs();
        let better = candidates
            .map(|[upper, lower]| if misfit(lower) < misfit(upper) { lower } else { upper });
        better.filter(|&point| !tested || second.holds(point, recipe.inside_slack)).collect()
    })
}

/// The recipe with up to `steps` Newton steps on the quartic, from each root that passes for real.
pub fn polished_on_quartic(name: &str, steps: usize) -> AnySolver {
    with_points(name, move |ellipses, roots| {
        let recipe = Classic::<f64>::new("");
        let quartic = Classic::quartic(ellipses);
        let step = |x: f64| {
            let (value, slope) = quartic
                .iter()
                .fold((0.0, 0.0), |(value, slope), c| (value * x + c, slope * x + value));
            (value.abs(), x - value / slope)
        };
        let polished =
            recipe.real_parts(&roots).into_iter().map(|x| Complex::real(descend(x, steps, step)));
        recipe.accepted(ellipses, &polished.collect::<Vec<_>>())
    })
}

/// The recipe with up to `steps` Newton steps on the two ellipses' equations,
/// from each candidate point.
pub fn polished_on_ellipses(name: &str, steps: usize) -> AnySolver {
    with_points(name, move |[first, second], roots| {
        let recipe = Classic::<f64>::new("");
        let step = |[x, y]: [f64; 2]| {
            let (f, [fx, fy]) = equation(first, [x, y]);
            let (g, [gx, gy]) = equation(second, [x, y]);
            let determinant = fx * gy - fy * gx;
            (
                f.abs() + g.abs(),
                [x - (f * gy - g * fy) / determinant, y - (g * fx - f * gx) / determinant],
            )
        };
        let candidates = recipe
            .real_parts(&roots)
            .into_iter()
            .filter_map(|x| first.points_at(x + first.x))
            .flatten();
        // A polished point has left the first outline, so it must be tested against both.
        let polished = candidates.map(|point| descend(point, steps, step));
        polished
            .filter(|&point| {
                [first, second].iter().all(|shape| shape.holds(point, recipe.inside_slack))
            })
            .collect()
    })
}

/// The ellipse's equation at a point, and its gradient.
fn equation(ellipse: &Aligned<f64>, [x, y]: [f64; 2]) -> (f64, [f64; 2]) {
    let u = (x - ellipse.x) / ellipse.a;
    let v = (y - ellipse.y) / ellipse.b;
    (u * u + v * v - 1.0, [2.0 * u / ellipse.a, 2.0 * v / ellipse.b])
}

/// Takes steps while they lower the residual.
/// `step` gives the residual at a place, and the next place.
fn descend<T: Copy>(start: T, steps: usize, step: impl Fn(T) -> (f64, T)) -> T {
    (0..steps).fold(start, |place, _| {
        let (residual, next) = step(place);
        if step(next).0 < residual { next } else { place }
    })
}
