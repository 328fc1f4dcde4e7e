//! Published crates' quartic solvers, as contestants.

use ellipse_lab::query::{Outcome, Quartics};
use ellipse_lab::solver::{AnySolver, from_outcome_fn, root_finders};

/// The name of the contestant that does nothing, whose score is the one to beat.
pub const BASELINE: &str = "always no roots";

/// polycool's tolerance, as a fraction of a size below that of the smallest root.
pub const POLYCOOL_TOLERANCE: f64 = 1e-13;

/// The built-in root finders, `roots`, `kurbo`, `polycool` and the baseline.
pub fn contestants() -> Vec<AnySolver<Quartics>> {
    let mut solvers = root_finders();
    solvers.retain(|solver| solver.name() != "reference");
    solvers.extend([
        peer("roots", |&[c4, c3, c2, c1, c0]| {
            roots::find_roots_quartic(c4, c3, c2, c1, c0).as_ref().to_vec()
        }),
        peer("kurbo", |&[c4, c3, c2, c1, c0]| {
            kurbo::common::solve_quartic(c0, c1, c2, c3, c4).to_vec()
        }),
        peer("polycool", |quartic @ &[c4, c3, c2, c1, c0]| {
            let bound = root_bound(quartic);
            let tolerance = least_root_size(quartic) * POLYCOOL_TOLERANCE;
            polycool::Poly::new([c0, c1, c2, c3, c4])
                .roots_between(-bound, bound, tolerance)
                .to_vec()
        }),
        peer(BASELINE, |_| Vec::new()),
    ]);
    solvers
}

fn peer(
    name: &str,
    solve: impl Fn(&[f64; 5]) -> Vec<f64> + Send + Sync + 'static,
) -> AnySolver<Quartics> {
    from_outcome_fn(name, move |quartic: &[f64; 5]| {
        let roots = solve(quartic);
        Outcome::or_failed(
            roots.iter().all(|root| root.is_finite()).then_some(roots),
            "a root is not finite",
        )
    })
}

/// A power of two beyond every root:
/// Fujiwara's bound, from the exponents alone so that it costs little.
fn root_bound(coefficients: &[f64; 5]) -> f64 {
    let mut exponents = coefficients
        .iter()
        .zip(0..)
        .filter(|(c, _)| **c != 0.0)
        .map(|(c, at)| (libm::ilogb(*c), at));
    let (leading, first) = exponents.next().unwrap_or((0, 0));
    let sizes = exponents
        .map(|(exponent, at): (i32, i32)| exponent.saturating_sub(leading).div_euclid(at - first));
    libm::scalbn(4.0, sizes.max().unwrap_or(0))
}

/// A size below that of every root but 0.
/// polycool's tolerance is absolute, and this makes it a relative one.
fn least_root_size(&[c4, c3, c2, c1, c0]: &[f64; 5]) -> f64 {
    1.0 / root_bound(&[c0, c1, c2, c3, c4])
}
