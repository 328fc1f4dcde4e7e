//! One study of one kind of question, and the parts of a page that every such study gets.

use std::sync::Arc;

use ellipse_lab::family::Family;
use ellipse_lab::format::{self, Table};
use ellipse_lab::query::{Query, ROUNDING_ULPS};
use ellipse_lab::report::words::{self, code};
use ellipse_lab::report::{Claim, Page};
use ellipse_lab::solver::{AnySolver, CertifiedShapes, Solver};
use ellipse_lab::study::{Cell, Count, Counts, Judged, Rate, Results, Study};

use super::names::{cell, pooled};
use crate::{Failure, Options};

/// Whether a family is of the cases that a game meets: any shape in any pose, integer
/// coordinates, or a short step.
fn is_ordinary(family: &str) -> bool {
    let starts = ["generic", "pixels", "step-0.", "point", "segment", "polygon"];
    starts.iter().any(|start| family.starts_with(start))
}

/// The results of some methods on some families.
pub struct Trial {
    /// Every method on the families other than raw bit patterns.
    pub results: Results,
    /// `certified` alone on raw bit patterns, whose gaps span too many decades to plot.
    raw: Results,
    families: Vec<String>,
}

impl Trial {
    /// Runs `cases` of each family, and shows `observer` each one that all the methods get.
    pub fn run<Q: Query>(
        solvers: Vec<AnySolver<Q>>,
        families: Vec<Family<Q>>,
        options: &Options,
        cases: u64,
        observer: &(dyn Fn(&Judged<Q>) + Sync),
    ) -> Result<Self, Failure>
    where
        CertifiedShapes: Solver<Q>,
    {
        let about = families
            .iter()
            .map(|family| format!("{}: {}", code(family.name()), family.about()))
            .collect();
        let (raw, rest): (Vec<_>, Vec<_>) =
            families.into_iter().partition(|family| family.name().starts_with("raw"));
        Ok(Self {
            results: Study::new(solvers, rest)
                .seed(options.seed)
                .pairs(cases)
                .run_observed(observer)?,
            raw: Study::new([Arc::new(CertifiedShapes) as _], raw)
                .seed(options.seed)
                .pairs(cases)
                .run()?,
            families: about,
        })
    }

    /// A method's counts on one family.
    pub fn counts(&self, solver: &str, family: &str) -> Counts {
        cell(&self.results, solver, family).counts
    }

    /// A method's rate of `count` on one family, in words.
    pub fn rate(&self, solver: &str, family: &str, count: Count) -> String {
        words::share(self.counts(solver, family).rate(count))
    }

    /// A method's wrong and failed answers over all families, raw bit patterns
    /// included where it met them.
    pub fn not_right(&self, solver: &str) -> Rate {
        let mut tally = pooled(&self.results, solver);
        if let Ok(raw) = self.raw.try_pooled(solver) {
            tally.merge(&raw);
        }
        tally.total().counts.rate(Count::NotRight)
    }

    /// The largest |gap| at which a method's verdict was wrong, in words.
    pub fn worst_gap(&self, solver: &str) -> String {
        let worst = pooled(&self.results, solver).total().wrong_gaps.max();
        worst.map_or_else(
            || "no wrong verdict".to_owned(),
            |gap| format!("worst gap {}", words::number(gap)),
        )
    }

    /// A method's results on the ordinary families, and on the others with any raw bit patterns.
    pub fn ordinary_and_hard(&self, solver: &str) -> [Cell; 2] {
        let [mut ordinary, mut hard] = [Cell::default(), Cell::default()];
        for (family, tally) in [&self.results, &self.raw].iter().flat_map(|all| all.tallies(solver))
        {
            let sum = if is_ordinary(family) { &mut ordinary } else { &mut hard };
            sum.merge(&tally.total());
        }
        [ordinary, hard]
    }

    /// This project's claim that `certified` is always right.
    pub fn promise(&self, claim: &str) -> Claim {
        let [ordinary, hard] =
            self.ordinary_and_hard("certified").map(|cell| cell.counts.rate(Count::NotRight));
        let evidence = format!("wrong on {} ordinary cases", words::counts(ordinary));
        let word = if ordinary.count + hard.count == 0 { "no counterexample" } else { "false" };
        Claim::new(claim, word, &evidence).on_hard_inputs(&words::counts(hard))
    }

    fn overview(&self) -> Table {
        let mut table = Table::new([
            "method",
            "ordinary: wrong or no answer",
            "ordinary: worst gap",
            "hard: wrong or no answer",
            "hard: worst gap",
        ]);
        for solver in self.results.solvers() {
            let cells = self.ordinary_and_hard(solver).map(|cell| {
                [
                    words::share(cell.counts.rate(Count::NotRight)),
                    words::optional(cell.wrong_gaps.max()),
                ]
            });
            table.push_cells([code(solver)].into_iter().chain(cells.concat()));
        }
        table
    }

    /// Adds the families, the table over all of them, and `PREFIXraw.csv` and `PREFIXfailures.csv`.
    /// `first` names a case's first numbers, and `repeated` the pair of columns
    /// that follows, `times` times.
    pub fn add_overview(
        &self,
        page: &mut Page,
        prefix: &str,
        first: &[&str],
        repeated: [&str; 2],
        times: usize,
    ) {
        let numbered: Vec<String> =
            (1..=times).flat_map(|i| repeated.map(|name| format!("{name}{i}"))).collect();
        let columns: Vec<&str> =
            first.iter().copied().chain(numbered.iter().map(String::as_str)).collect();
        let ordinary = self.results.families().into_iter().filter(|family| is_ordinary(family));
        let cases = words::count(self.results.setup().pairs);
        page.text(&format!("{cases} cases from each family, judged by an exact reference:"))
            .bullets(self.families.iter().cloned())
            .text(&format!(
                "The ordinary cases are those of {}. The rest are built to be hard, and most go \
                 beyond anything that a tutorial claims. The counts include rounding, which is \
                 what a worst gap near 1e-16 means. In the plots and the CSV files, a \
                 wrong answer is *rounding* if it would be right for an input within \
                 {ROUNDING_ULPS} ulps, and a *defect* otherwise.",
                words::list(ordinary.map(code))
            ))
            .table(&self.overview())
            .csv(
                &format!("{prefix}failures.csv"),
                &format::failures(&self.results, &columns, &[], |_| Vec::new()),
            );
        if !self.raw.families().is_empty() {
            let wrong =
                words::share(pooled(&self.raw, "certified").total().counts.rate(Count::NotRight));
            page.text(&format!(
                "Raw bit patterns go to `certified` alone, which is wrong on {wrong}."
            ))
            .csv(&format!("{prefix}raw.csv"), &format::summary(&self.raw));
        }
    }

    /// A row for each family and a column for each method, with its count of wrong
    /// or failed answers.
    pub fn by_family(&self) -> Table {
        let mut table = Table::new(
            ["wrong or failed".to_owned()].into_iter().chain(self.results.solvers().map(code)),
        );
        for family in self.results.families() {
            let cell = |solver| match self.counts(solver, family).rate(Count::NotRight) {
                Rate { out_of: 0, .. } => "unsupported".to_owned(),
                rate => words::counts(rate),
            };
            table.push_cells([code(family)].into_iter().chain(self.results.solvers().map(cell)));
        }
        table
    }
}
