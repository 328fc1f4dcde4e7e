//! One study of one kind of question, and the parts of a page that every such study gets.

use std::sync::Arc;

use ellipse_lab::family::Family;
use ellipse_lab::format::{self, Table};
use ellipse_lab::query::Query;
use ellipse_lab::report::words::{self, code};
use ellipse_lab::report::{Claim, Page, Term};
use ellipse_lab::solver::{AnySolver, CertifiedShapes, Solver};
use ellipse_lab::study::{Cell, Count, Judged, Rate, Results, Study};

use crate::{Failure, Options};

/// Whether a family is of the cases that a game meets: any shape in any pose, integer
/// coordinates, or a short step.
fn is_ordinary(family: &str) -> bool {
    let starts = ["generic", "pixels", "step-0.", "point", "segment", "polygon"];
    starts.iter().any(|start| family.starts_with(start))
}

/// A family's name on a page, which pools the dimensions: `tangent` for `tangent-3d`.
pub fn pooled_name(family: &str) -> &str {
    let split = family.strip_suffix('d').and_then(|rest| rest.rsplit_once('-'));
    split.filter(|(_, dimension)| dimension.parse::<u32>().is_ok()).map_or(family, |it| it.0)
}

/// `items` in order, each once.
fn distinct<'a>(items: impl IntoIterator<Item = &'a str>) -> Vec<&'a str> {
    let mut seen = Vec::new();
    for item in items {
        if !seen.contains(&item) {
            seen.push(item);
        }
    }
    seen
}

/// The results of some methods on some families.
pub struct Trial {
    /// Every method on the families other than raw bit patterns.
    pub results: Results,
    /// `certified` alone on raw bit patterns.
    raw: Results,
    /// The pooled name and the description of each family.
    families: Vec<[String; 2]>,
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
            .map(|family| [pooled_name(family.name()), family.about()].map(str::to_owned))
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

    /// A method's results on the family with this [`pooled_name`].
    ///
    /// # Panics
    /// If there is no such method or family. The names are written in an experiment's source.
    pub fn on(&self, solver: &str, family: &str) -> Cell {
        let mut tallies = self.results.tallies(solver);
        tallies.retain(|(name, _)| pooled_name(name) == family);
        assert!(!tallies.is_empty(), "no results for {solver} on {family}");
        let mut sum = Cell::default();
        tallies.iter().for_each(|(_, tally)| sum.merge(&tally.total()));
        sum
    }

    /// A method's wrong answers and failures on one family, of the cases that it was asked about.
    pub fn wrong(&self, solver: &str, family: &str) -> Rate {
        self.on(solver, family).counts.rate(Count::NotRight)
    }

    /// A method's results on the ordinary families, and on the others with any raw bit patterns.
    fn ordinary_and_hard(&self, solver: &str) -> [Cell; 2] {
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
        let evidence =
            format!("`certified` is wrong on {} ordinary cases", words::counts(ordinary));
        let word = if ordinary.count + hard.count == 0 { "no counterexample" } else { "false" };
        Claim::new(claim, word, &evidence)
            .on_hard_inputs(&format!("it is wrong on {} cases", words::counts(hard)))
    }

    /// A sentence that says whether rounding explains a method's wrong answers.
    pub fn causes(&self, solver: &str) -> String {
        let cells = self.ordinary_and_hard(solver);
        let total = |count| cells.iter().map(|cell| cell.counts[count]).sum::<u64>();
        match [Count::NotRight, Count::Defects].map(total) {
            [0, _] => format!("`{solver}` gives no wrong answer."),
            [_, 0] => format!("Rounding explains every wrong answer of `{solver}`."),
            [wrong, defects] => format!(
                "Rounding cannot explain {} wrong answers of `{solver}`.",
                words::counts(Rate { count: defects, out_of: wrong })
            ),
        }
    }

    /// Adds the table of each method's wrong answers on the ordinary and on the hard cases.
    pub fn add_overview(&self, page: &mut Page) {
        let mut table = Table::new([
            "method",
            "wrong on ordinary cases",
            "worst gap on ordinary cases",
            "wrong on hard cases",
            "worst gap on hard cases",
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
        let mut text = "The table counts each method's wrong answers among all the cases that it \
                        was asked about, whether the shapes collide or not. Errors from rounding \
                        and failures to answer count as wrong. A dash means that no verdict was \
                        wrong."
            .to_owned();
        if self.results.pooled_by_solver().any(|(_, it)| it.total().counts[Count::Unsupported] > 0)
        {
            text += " A method has a smaller total if it is not meant for some of the cases.";
        }
        if !self.raw.families().is_empty() {
            text += &format!(
                " Only `certified` is also given the {} cases of the `raw` family, which count as \
                 hard.",
                words::count(self.raw.case_count())
            );
        }
        page.text(&text).table(&table);
    }

    /// A row for each family and a column for each of `solvers`, with its count of wrong or failed
    /// answers. A cell has a total only if the method was not asked about every case.
    pub fn by_family(&self, solvers: &[&str]) -> Table {
        let names = solvers.iter().map(|solver| code(solver));
        let mut table = Table::new(["family".to_owned()].into_iter().chain(names));
        for family in distinct(self.results.families().into_iter().map(pooled_name)) {
            let cell = |solver: &&str| match self.wrong(solver, family) {
                Rate { out_of: 0, .. } => "not asked".to_owned(),
                rate if self.on(solver, family).counts[Count::Unsupported] > 0 => {
                    words::counts(rate)
                }
                rate => words::count(rate.count),
            };
            table.push_cells([code(family)].into_iter().chain(solvers.iter().map(cell)));
        }
        table
    }

    /// The number of cases in each family, in words.
    pub fn cases(&self) -> String {
        words::count(self.results.setup().pairs)
    }

    /// Adds `summary.csv` and `by_gap.csv`.
    pub fn add_summary(&self, page: &mut Page) {
        page.csv("summary.csv", &format::summary(&self.results))
            .csv("by_gap.csv", &format::by_gap(&self.results));
    }

    /// Adds `PREFIXfailures.csv` and `PREFIXraw.csv`. `first` names a case's first numbers, and
    /// `repeated` the pair of columns that follows, `times` times.
    pub fn add_failures(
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
        let failures = format::failures(&self.results, &columns, &[], |_| Vec::new());
        page.csv(&format!("{prefix}failures.csv"), &failures);
        if !self.raw.families().is_empty() {
            page.csv(&format!("{prefix}raw.csv"), &format::summary(&self.raw));
        }
    }
}

/// The glossary's entries for the families of a page's `trials`, and for "ordinary" and "hard".
/// Families that have one name share an entry.
pub fn terms(trials: &[&Trial]) -> Vec<Term> {
    let families = || trials.iter().flat_map(|trial| &trial.families);
    let names = distinct(families().map(|[name, _]| name.as_str()));
    let entry = |name: &&str| {
        let abouts = families().filter(|it| it[0] == *name).map(|[_, about]| about.as_str());
        Term::family_named(name, &distinct(abouts).join("; or "))
    };
    let ordinary =
        words::list(names.iter().filter(|name| is_ordinary(name)).map(|name| code(name)));
    let kinds = [
        Term::word(
            "ordinary",
            &format!("like the cases that a game meets, namely those of {ordinary}"),
        ),
        Term::word(
            "hard",
            "from any family that is not ordinary. Such cases are built to provoke errors, and \
             most go beyond anything that a tutorial claims",
        ),
    ];
    names.iter().map(entry).chain(kinds).collect()
}
