//! The built-in solvers of pairs of ellipsoids. Each has the name of its method in the plane.

use std::sync::Arc;

use ellipse_lab_methods::NoAnswer;
use ellipse_lab_methods::ellipsoid::{companion, ferrari, prepared};

use super::certified::Certified;
use super::closure::described;
use super::yes_or_no::yes_or_no;
use super::{AnySolver, Reference};
use crate::query::{Ellipsoids, Outcome};
use crate::shape::{Ellipsoid, EllipsoidPair};

/// The contestants on ellipsoids in the order of the reports, and last the reference itself.
pub fn ellipsoid_solvers() -> Vec<AnySolver<Ellipsoids>> {
    vec![
        yes_or_no::<prepared::RadiusSum, _>(
            "radius-sum",
            "adds the two ellipsoids' radii along the line between their centres, as if they were \
             spheres",
        ),
        by_roots(
            "ferrari",
            "solves the characteristic quartic by Ferrari's formula in f64, and calls the \
             ellipsoids separate if it has two distinct positive roots",
            ferrari,
        ),
        by_roots(
            "companion",
            "finds the characteristic quartic's roots as the eigenvalues of its companion matrix \
             in f64, and calls the ellipsoids separate if two are positive and distinct",
            companion,
        ),
        yes_or_no::<prepared::PerramWertheim, _>(
            "perram-wertheim",
            "Perram and Wertheim's test, which iterates towards the point of contact by Newton's \
             method in f64. It says only yes or no",
        ),
        Arc::new(Reference::nudged().of_ellipsoids()),
        Arc::new(Certified { has_contact: false }),
        Arc::new(Reference::exact().of_ellipsoids()),
    ]
}

/// Those that can give the distance and the normal, set to do so.
pub fn ellipsoid_solvers_with_contact() -> Vec<AnySolver<Ellipsoids>> {
    vec![
        Arc::new(Certified { has_contact: true }),
        Arc::new(Reference::nudged().with_contact().of_ellipsoids()),
        Arc::new(Reference::exact().with_contact().of_ellipsoids()),
    ]
}

fn by_roots(
    name: &str,
    about: &'static str,
    method: fn(&Ellipsoid, &Ellipsoid) -> Result<bool, NoAnswer>,
) -> AnySolver<Ellipsoids> {
    described(name, about, move |pair: &EllipsoidPair| {
        let verdict = method(&pair.first, &pair.second).ok();
        Outcome::or_failed(verdict.map(Into::into), "a NaN, an overflow, or no convergence")
    })
}
