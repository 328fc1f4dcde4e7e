//! A finder of real roots as a solver of pairs.

mod hidden;

use self::hidden::Hidden;
use super::{AnySolver, Solver};
use crate::query::{Answer, Outcome, Quartics};
use crate::roots::Complex;
use crate::shape::Pair;
use ellipse_lab_methods::quartic::{Tolerances, View};

/// The `ferrari` method, with a finder of real roots in the place of Ferrari's formula. It gives
/// the verdict and the points that those roots lead to.
///
/// ```
/// use ellipse_lab::{solver, study::Verify};
/// let finder = solver::root_finders().pop().unwrap();
/// let on_pairs = std::sync::Arc::new(solver::OnPairs::new(finder.clone()));
/// Verify::new(on_pairs).root_finder(finder).pairs(20).assert_passes();
/// ```
pub struct OnPairs {
    finder: AnySolver<Quartics>,
    gives_points: bool,
}

type Roots = Outcome<Vec<f64>>;

impl OnPairs {
    /// The method around `finder`, under that one's name.
    pub fn new(finder: AnySolver<Quartics>) -> Self {
        Self { finder, gives_points: true }
    }

    /// The same, giving only the verdict, which is all that a baseline of format 1 or 2 holds.
    #[doc(hidden)]
    pub fn without_points(self) -> Self {
        Self { gives_points: false, ..self }
    }

    fn solve_by(
        &self,
        pairs: &[Pair],
        find: impl FnOnce(&[[f64; 5]]) -> Vec<Roots>,
    ) -> Vec<Outcome<Answer>> {
        let views: Vec<View<f64>> = pairs.iter().map(View::of).collect();
        let quartics: Vec<Option<[f64; 5]>> = views.iter().map(quartic_to_solve).collect();
        let mut found = find(&Vec::from_iter(quartics.iter().flatten().copied())).into_iter();
        let outcome = |(view, quartic): (&View<f64>, Option<[f64; 5]>)| match quartic
            .and_then(|_| found.next())
        {
            Some(Outcome::Answered(roots)) => self.read(view, &roots),
            Some(Outcome::Failed(reason)) => Outcome::Failed(reason),
            None if view.is_flat(Tolerances::default()) => self.read(view, &[]),
            Some(Outcome::Unsupported) | None => Outcome::Unsupported,
        };
        views.iter().zip(quartics).map(outcome).collect()
    }

    fn read(&self, view: &View<f64>, real_roots: &[f64]) -> Outcome<Answer> {
        let mut roots: Vec<Complex> = real_roots.iter().map(|&root| root.into()).collect();
        let Some(solution) = view.read(&roots, Tolerances::default()) else {
            return Outcome::Failed("gave a root that is not finite".to_owned());
        };
        let hidden = Hidden::of(view);
        let verdict = Answer::from(solution.collide || hidden.has_a_collision());
        if !self.gives_points {
            return Outcome::Answered(verdict);
        }
        if roots.len() < view.quartic().len() - 1 {
            roots.extend(hidden.roots());
        }
        let with_hidden_roots = view.read(&roots, Tolerances::default()).unwrap_or(solution);
        Outcome::Answered(verdict.with_points(with_hidden_roots.points))
    }
}

/// `None` if the pair's quartic cannot be written down, or is only noise.
fn quartic_to_solve(view: &View<f64>) -> Option<[f64; 5]> {
    (is_finite(view) && !view.is_flat(Tolerances::default())).then(|| view.quartic())
}

fn is_finite(view: &View<f64>) -> bool {
    view.quartic().iter().all(|coefficient| coefficient.is_finite())
}

impl Solver for OnPairs {
    fn name(&self) -> &str {
        self.finder.name()
    }

    fn solve(&self, pair: &Pair) -> Outcome<Answer> {
        self.solve_batch(&[*pair]).pop().unwrap_or(Outcome::Unsupported)
    }

    fn solve_batch(&self, pairs: &[Pair]) -> Vec<Outcome<Answer>> {
        self.solve_by(pairs, |quartics| self.finder.solve_batch(quartics))
    }

    fn solve_batch_once(&self, pairs: &[Pair]) -> Vec<Outcome<Answer>> {
        self.solve_by(pairs, |quartics| self.finder.solve_batch_once(quartics))
    }

    fn sent(&self, pair: &Pair) -> Option<Vec<f64>> {
        self.finder.sent(&quartic_to_solve(&View::of(pair))?)
    }

    fn accepts(&self, pair: &Pair) -> bool {
        is_finite(&View::of(pair))
    }

    fn given_up(&self) -> Option<String> {
        self.finder.given_up()
    }
}
