//! Bugs in a root finder.

use ellipse_lab::query::{Outcome, Quartics};
use ellipse_lab::reference::real_roots;
use ellipse_lab::solver::{AnySolver, from_outcome_fn};

fn exact(coefficients: [f64; 5]) -> Vec<f64> {
    real_roots(coefficients).unwrap()
}

fn finder(roots: fn([f64; 5]) -> Vec<f64>) -> AnySolver<Quartics> {
    from_outcome_fn("finder", move |coefficients: &[f64; 5]| {
        Outcome::Answered(roots(*coefficients))
    })
}

pub fn sound() -> AnySolver<Quartics> {
    finder(exact)
}

pub fn all() -> Vec<(&'static str, AnySolver<Quartics>)> {
    vec![
        ("takes the quartic for monic", finder(|[_, c3, c2, c1, c0]| exact([1.0, c3, c2, c1, c0]))),
        (
            "a biquadratic has only positive roots",
            finder(|all @ [_, c3, _, c1, _]| {
                exact(all).into_iter().filter(|&root| root > 0.0 || [c3, c1] != [0.0; 2]).collect()
            }),
        ),
        (
            "small odd terms are taken for none",
            finder(|[c4, c3, c2, c1, c0]| {
                let [c3, c1] = [c3, c1].map(|odd| if odd.abs() < 1e-3 { 0.0 } else { odd });
                exact([c4, c3, c2, c1, c0])
            }),
        ),
        (
            "tiny roots are taken for 0",
            finder(|all| {
                exact(all)
                    .into_iter()
                    .map(|root| if root.abs() < 1e-8 { 0.0 } else { root })
                    .collect()
            }),
        ),
        (
            "close roots are taken for one",
            finder(|all| {
                let mut roots = exact(all);
                roots.dedup_by(|one, other| (*one - *other).abs() < 1e-3);
                roots
            }),
        ),
    ]
}
