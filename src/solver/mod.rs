//! The contestants, and the trait that makes one.

pub(crate) mod careful;
mod certified;
mod certified_shapes;
pub(crate) mod classic;
mod closure;
mod ellipsoids;
pub(crate) mod mistakes;
mod on_pairs;
mod reference;
mod root_finders;
mod rounding;
mod yes_or_no;

use std::sync::Arc;

use ellipse_lab_methods::{pencil, prepared};

pub use careful::with_root_finder;
pub(crate) use certified::CertifiedLike;
pub use certified_shapes::CertifiedShapes;
pub use closure::{from_fn, from_outcome_fn};
#[cfg(feature = "report")]
pub(crate) use ellipse_lab_methods::{
    ellipsoid::radius_shares as ellipsoid_radius_shares, radius_shares,
};
pub use ellipsoids::{ellipsoid_solvers, ellipsoid_solvers_with_contact};
pub use on_pairs::OnPairs;
pub use reference::{EllipsoidReference, Reference};
pub use root_finders::root_finders;
pub use rounding::Rounding;
pub(crate) use rounding::angle_of;
use yes_or_no::yes_or_no;

use crate::query::{Answer, Outcome, Pairs, Query, Verdict};
use crate::roots::{Companion, Ferrari};
use crate::shape::Pair;
use closure::described;

/// A method under test.
///
/// Only [`name`](Self::name) and [`solve`](Self::solve) are required.
/// A panic counts as a failure on that input.
pub trait Solver<Q: Query = Pairs>: Send + Sync {
    /// The name in tables and on the command line.
    fn name(&self) -> &str;

    /// One line on the method.
    fn about(&self) -> &str {
        ""
    }

    /// Raised when the method is changed on purpose, so that a baseline of the earlier method is
    /// not held against it.
    fn version(&self) -> u32 {
        1
    }

    /// All that the method says of `input`.
    fn solve(&self, input: &Q::Input) -> Outcome<Q::Answer>;

    /// One outcome for each input, in order.
    fn solve_batch(&self, inputs: &[Q::Input]) -> Vec<Outcome<Q::Answer>> {
        inputs.iter().map(|input| self.solve(input)).collect()
    }

    /// Like [`solve_batch`](Self::solve_batch), where the answers are not worth waiting for: after
    /// a crash or a hang they may all be failures, and the input at fault is not looked for.
    fn solve_batch_once(&self, inputs: &[Q::Input]) -> Vec<Outcome<Q::Answer>> {
        self.solve_batch(inputs)
    }

    /// The numbers that it is sent for `input`, if it is outside code and `input` can be sent.
    fn sent(&self, _input: &Q::Input) -> Option<Vec<f64>> {
        None
    }

    /// Only the yes or no, which a method may reach with less work.
    fn verdict(&self, input: &Q::Input) -> Verdict {
        Verdict::of::<Q>(&self.solve(input))
    }

    /// One verdict for each input, in order.
    fn verdicts(&self, inputs: &[Q::Input]) -> Vec<Verdict> {
        inputs.iter().map(|input| self.verdict(input)).collect()
    }

    /// Does the work that depends on one shape alone, as a program would when it loads its shapes,
    /// and returns the rest of [`verdicts`](Self::verdicts). Speed is measured on that rest.
    fn prepare_verdicts<'a>(&'a self, inputs: &'a [Q::Input]) -> Prepared<'a> {
        Box::new(move || self.verdicts(inputs))
    }

    /// Whether `input` can be put to it at all, as a rotated pair cannot be to a method for
    /// axis-aligned ones. An [`Unsupported`](Outcome::Unsupported) input that it does accept was
    /// *declined*, which fails a verification unless that is allowed.
    fn accepts(&self, _input: &Q::Input) -> bool {
        true
    }

    /// Whether it is told each ellipse's angle, and not its direction. `Verify` and `Hunt` then
    /// round each direction to that of an angle, so that the truth is that of the numbers sent.
    fn takes_angles(&self) -> bool {
        false
    }

    /// Whether it needs each ellipsoid's quaternion at length 1. `Verify` and `Hunt` then round
    /// each to that, so that the truth is that of the numbers sent.
    fn takes_unit_quaternions(&self) -> bool {
        false
    }

    /// Why a study should stop asking, once the solver is past use.
    fn given_up(&self) -> Option<String> {
        None
    }
}

/// What is left of a solver's verdicts once it has prepared the shapes.
pub type Prepared<'a> = Box<dyn Fn() -> Vec<Verdict> + 'a>;

/// A solver that studies can share.
pub type AnySolver<Q = Pairs> = Arc<dyn Solver<Q>>;

/// The built-in contestants on ellipse pairs, in the order of the reports.
pub fn contestants() -> Vec<AnySolver> {
    vec![
        yes_or_no::<prepared::RadiusSum, _>(
            "radius-sum",
            "adds the two ellipses' radii along the line between their centres, as if they were \
              circles",
        ),
        yes_or_no::<prepared::BoundingCircles, _>(
            "bounding-circles",
            "tests whether the smallest circles around the two ellipses overlap",
        ),
        yes_or_no::<prepared::BoundingBoxes, _>(
            "bounding-boxes",
            "tests whether the axis-aligned boxes around the two ellipses overlap",
        ),
        yes_or_no::<prepared::Polygon64, _>(
            "polygon-64",
            "replaces each ellipse with an inscribed polygon of 64 sides, and tests the \
              polygons",
        ),
        Arc::new(classic::Classic::<f64>::new("ferrari-classic")),
        Arc::new(classic::with_eigenvalues()),
        Arc::new(careful::Careful::<_, f64>::new(
            "ferrari",
            "solves a well-scaled quartic for the intersection points by Ferrari's formula in \
              f64, and refines each point by Newton's method",
            Ferrari,
        )),
        Arc::new(careful::Careful::new(
            "companion",
            "solves a well-scaled quartic for the intersection points as the eigenvalues of its \
              companion matrix in f64, and refines each point by Newton's method",
            Companion,
        )),
        described(
            "pencil",
            "finds two straight lines through the intersection points and cuts one ellipse with \
              them, in f64",
            |pair: &Pair| {
                let solution = pencil(&pair.first, &pair.second).ok();
                Outcome::or_failed(solution.map(Answer::from), "a NaN, or an overflow")
            },
        ),
        yes_or_no::<prepared::PerramWertheim, _>(
            "perram-wertheim",
            "Perram and Wertheim's test, which iterates towards the point of contact by \
              Newton's method in f64. It says only yes or no",
        ),
        #[cfg(feature = "peers")]
        yes_or_no::<prepared::Gjk, _>(
            "gjk",
            "the GJK test for convex shapes, from the physics crate parry2d-f64",
        ),
        #[cfg(feature = "peers")]
        yes_or_no::<prepared::GjkTuned, _>(
            "gjk-tuned",
            "parry's GJK test at the best settings that we found, with the pair stretched to \
              fill a square and enlarged past parry's tolerances",
        ),
        Arc::new(Reference::nudged()),
        Arc::new(certified::Certified { has_contact: false }),
    ]
}

/// The contestants and the reference itself.
pub fn all() -> Vec<AnySolver> {
    let mut solvers = contestants();
    solvers.push(Arc::new(Reference::exact()));
    solvers
}

/// The built-in solvers that can give the distance and the normal, set to do so.
pub fn with_contact() -> Vec<AnySolver> {
    vec![
        Arc::new(certified::Certified { has_contact: true }),
        Arc::new(Reference::nudged().with_contact()),
        Arc::new(Reference::exact().with_contact()),
    ]
}

/// The built-in solver called `name`.
pub fn named(name: &str) -> Option<AnySolver> {
    all().into_iter().find(|solver| solver.name() == name)
}
