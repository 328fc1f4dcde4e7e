//! How accurate points or roots are: their errors, and the paired test of two solvers.

mod errors;

pub(super) use self::errors::Measuring;
pub use self::errors::{Errors, LAST_DECADE};
use super::{Count, Rate, Results, Tally};

/// The chance of calling a difference clear where there is none, over all the families together.
const LEVEL: f64 = 0.05;

/// The errors that a study [measured](super::Study::measuring_errors), by family.
///
/// ```
/// use ellipse_lab::study::{Accuracy, Study};
/// use ellipse_lab::{family, solver};
/// let study = Study::new(solver::root_finders(), family::quartics()).pairs(300);
/// let accuracy = Accuracy::of(&study.measuring_errors(|_| true).run()?);
/// let test = accuracy.paired(["ferrari-classic", "companion"], "spread").unwrap();
/// assert_eq!(test.ahead, Some("companion"));
/// # Ok::<(), ellipse_lab::study::StudyError>(())
/// ```
#[derive(Debug, Clone)]
pub struct Accuracy {
    /// Each measured solver's name, its place in the study, and its errors on all the families.
    solvers: Vec<(String, usize, Errors)>,
    /// Each family's name, and the errors of those solvers in turn.
    families: Vec<(String, Vec<Errors>)>,
}

/// McNemar's exact test of two solvers' defects, by backward error, on the same cases.
#[derive(Debug, Clone, Copy)]
#[non_exhaustive]
pub struct Paired<'a> {
    /// Each one's defects.
    pub defects: [Rate; 2],
    /// For each, the cases on which it has a defect and the other has none.
    pub only: [u64; 2],
    /// How often chance alone would split those so unevenly.
    pub p_value: f64,
    /// The one with clearly fewer defects, if the p-value is under [`Accuracy::level`].
    pub ahead: Option<&'a str>,
}

fn pooled<'a>(tallies: impl Iterator<Item = &'a Tally>) -> Errors {
    let mut all = Errors::default();
    tallies.filter_map(Tally::errors).for_each(|errors| all.merge(errors));
    all
}

/// The errors of a solver that gave points or roots and was measured on every case, which it was not
/// in a shard of an earlier release.
fn whole_errors(tally: &Tally) -> Option<&Errors> {
    let counts = tally.total().counts;
    tally
        .errors()
        .filter(|it| it.cases == counts[Count::Pairs] && counts[Count::PointsAnswered] > 0)
}

impl Accuracy {
    /// Whether [`of`](Self::of) would find any solver.
    pub fn is_measured(results: &Results) -> bool {
        results.pooled_by_solver().any(|(_, tally)| whole_errors(&tally).is_some())
    }

    /// The solvers that gave points or roots, and were measured on every case.
    pub fn of(results: &Results) -> Self {
        let measured = |(place, (name, tally)): (usize, (&str, Tally))| {
            Some((name.to_owned(), place, whole_errors(&tally)?.clone()))
        };
        let solvers = results.pooled_by_solver().enumerate().filter_map(measured).collect();
        let mut accuracy = Self { solvers, families: Vec::new() };
        for family in results.families() {
            accuracy.add_family(family, results, &[family]);
        }
        accuracy
    }

    /// Adds some families of another study of the same solvers, as one family called `name`.
    /// [`total`](Self::total) leaves it out.
    pub fn add_family(&mut self, name: &str, results: &Results, families: &[&str]) {
        let errors = |solver| pooled(families.iter().filter_map(|it| results.tally(solver, it)));
        let of_solvers = self.solvers().map(errors).collect();
        self.families.push((name.to_owned(), of_solvers));
    }

    /// The measured solvers' names.
    pub fn solvers(&self) -> impl Iterator<Item = &str> + Clone {
        self.solvers.iter().map(|(name, ..)| name.as_str())
    }

    /// The families' names.
    pub fn families(&self) -> impl Iterator<Item = &str> + Clone {
        self.families.iter().map(|(name, _)| name.as_str())
    }

    /// A solver's errors on all the study's families.
    pub fn total(&self, solver: &str) -> Option<&Errors> {
        Some(&self.solvers[self.column(solver)?].2)
    }

    /// A solver's errors on one family.
    pub fn errors(&self, solver: &str, family: &str) -> Option<&Errors> {
        let (_, errors) = self.families.iter().find(|(name, _)| name == family)?;
        errors.get(self.column(solver)?)
    }

    /// A p-value under this is clear. The families share the usual 5% (Bonferroni's correction).
    pub fn level(&self) -> f64 {
        LEVEL / self.families.len().max(1) as f64
    }

    /// The paired test of two solvers on one family.
    pub fn paired<'a>(&self, solvers: [&'a str; 2], family: &str) -> Option<Paired<'a>> {
        let side = |solver: &str, rival: &str| {
            let errors = self.errors(solver, family)?;
            let (_, place, _) = self.solvers[self.column(rival)?];
            Some((errors.defects, errors.lost_to.get(&place).copied().unwrap_or(0)))
        };
        let [first, second] = solvers;
        let sides = [side(first, second)?, side(second, first)?];
        let only = sides.map(|(_, only)| only);
        let p_value = Rate { count: only[0], out_of: only[0] + only[1] }.sign_test();
        let ahead =
            (p_value < self.level()).then_some(if only[0] < only[1] { first } else { second });
        Some(Paired { defects: sides.map(|(defects, _)| defects), only, p_value, ahead })
    }

    /// The families on which the first of `solvers` has clearly fewer defects than the second.
    pub fn families_won(&self, solvers: [&str; 2]) -> Vec<&str> {
        let is_won = |family: &&str| {
            self.paired(solvers, family).is_some_and(|test| test.ahead == Some(solvers[0]))
        };
        self.families().filter(is_won).collect()
    }

    fn column(&self, solver: &str) -> Option<usize> {
        self.solvers().position(|name| name == solver)
    }
}
