//! Two fixed ellipses at and near contact, from outside and from inside.

use ellipse_lab::family::Family;
use ellipse_lab::query::Answer;
use ellipse_lab::reference::{Analysis, ReferenceError};
use ellipse_lab::solver::Solver;
use ellipse_lab::{Ellipse, Pair, Relation};

/// The fixed ellipse's centre and semi-axes.
pub const LARGE: [f64; 4] = [4.7, 5.3, 2.1, 1.4];
/// The semi-axes of the ellipse that is moved.
pub const SMALL: [f64; 2] = [0.5, 0.65];

/// The side from which the second ellipse comes to the first one's outline.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Side {
    /// The question is whether they collide.
    Outside,
    /// They always collide, so the question is whether the outlines meet.
    Inside,
}

impl Side {
    /// The word used in tables.
    pub fn name(self) -> &'static str {
        match self {
            Self::Outside => "outside",
            Self::Inside => "inside",
        }
    }

    /// The pair in contact along `normal`, then pushed across the outline by this
    /// share of the centres' distance.
    ///
    /// The second ellipse is everywhere more curved than the first, so it fits inside at any
    /// normal. At the contacts that are mapped its centre's coordinates lie between 4 and 8, where
    /// f64s are evenly spaced.
    pub fn pair(self, normal: [f64; 2], overlap: f64) -> Option<Pair> {
        let first = Ellipse::new(LARGE[0], LARGE[1], LARGE[2], LARGE[3]).ok()?;
        let second = Ellipse::new(0.0, 0.0, SMALL[0], SMALL[1]).ok()?;
        let sign = if self == Self::Outside { 1.0 } else { -1.0 };
        let [dx, dy] = [0, 1].map(|i| first.support(normal)[i] + sign * second.support(normal)[i]);
        let [x, y] = [(first.x(), dx), (first.y(), dy)]
            .map(|(from, step)| from + (step - sign * step * overlap));
        Some(Pair::new(first, second.with_centre(x, y).ok()?))
    }

    /// Pairs with this `overlap`, at uniform normals.
    pub fn family(self, overlap: f64) -> Family {
        let name = format!("{} {overlap:e}", self.name());
        Family::new(&name, 1, "a fixed overlap", move |draw| self.pair(draw.unit_vector(), overlap))
    }

    /// The true answer to this side's question.
    pub fn truth(self, pair: &Pair) -> Result<bool, ReferenceError> {
        let relation = Analysis::of(pair)?.relation();
        Ok(if self == Self::Outside { relation.collides() } else { outlines_meet(relation) })
    }

    /// The solver's answer to this side's question, if it gives one.
    pub fn says(self, solver: &dyn Solver, pair: &Pair) -> Option<bool> {
        if self == Self::Outside {
            return solver.verdict(pair).collide();
        }
        let outcome = solver.solve(pair);
        let Answer { relation, points, .. } = outcome.answer()?;
        relation.map(outlines_meet).or(points.as_ref().map(|points| points.count() != Some(0)))
    }
}

fn outlines_meet(relation: Relation) -> bool {
    !matches!(relation, Relation::Separate | Relation::Contains | Relation::Inside)
}
