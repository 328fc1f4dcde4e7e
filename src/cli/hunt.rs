//! `ellipse-lab hunt`.

use clap::Args;

use super::console::{Done, Stop, refuse, say, show};
use super::emit::{Emitted, Language, Test};
use super::flags::{
    Confinement, Protocol, Subjects, Threads, not_negative, pair_count, solver_among,
};
use super::progress::Progress;
use super::shape::{Shape, ShapeFlag, Shapes};
use crate::family::{Choice, Family};
use crate::format::hunt_table;
use crate::query::{Ellipsoids, Pairs, Quartics};
use crate::report::Shown;
use crate::report::words::{count, number};
use crate::solver::{self, AnySolver};
use crate::study::hunt::DEFAULT_BUDGET;
use crate::study::{
    self, Allowance, Counterexample, DEFAULT_SEED, HuntResults, Searchable, StudyError,
};

/// Beside pairs, bare quartics take one part in this many of the budget.
const QUARTICS_SHARE: u64 = 4;

const GAP_IN_WORDS: &str = "The gap is the fraction by which both shapes must grow to touch; \
    negative if they overlap.";

/// Search for a solver's worst wrong answer, and shrink it to a simple case
#[derive(Args)]
#[command(
    after_help = "Examples:\n  ellipse-lab hunt --solver radius-sum\n  ellipse-lab hunt --solver \
                  pencil --answers points\n  ellipse-lab hunt --solver ferrari-classic --family \
                  quartics\n  ellipse-lab hunt --max-aspect 20 --emit python -- python3 my_solver.py"
)]
pub struct Hunt {
    /// Test this built-in solver instead of your program; `list` names them
    #[arg(long, value_name = "S", conflicts_with_all = ["command", "program"])]
    solver: Option<String>,
    /// Try at most this many cases
    #[arg(long, value_name = "N", default_value_t = DEFAULT_BUDGET)]
    #[arg(value_parser = pair_count, allow_negative_numbers = true)]
    budget: u64,
    /// The random seed of the search
    #[arg(long, value_name = "N", default_value_t = DEFAULT_SEED, allow_negative_numbers = true)]
    seed: u64,
    /// Print a unit test in this language, instead of a CSV file of the failing cases
    #[arg(long, value_name = "LANGUAGE")]
    emit: Option<Language>,
    /// Exit 0 if no error found is larger than this. Errors are measured as for `verify
    /// --allow-gap`: a wrong verdict by the pair's |gap|, the fraction by which both shapes must
    /// grow or shrink to just touch
    #[arg(long, value_name = "G", value_parser = not_negative, allow_negative_numbers = true)]
    allow_gap: Option<f64>,
    /// Let the solver decline pairs by answering `unsupported`, and judge it on the rest
    #[arg(long)]
    allow_unsupported: bool,
    #[command(flatten)]
    shape: ShapeFlag,
    #[command(flatten)]
    confinement: Confinement,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    protocol: Protocol,
}

/// What the hunts on each question found.
struct Found<Q: Shapes> {
    pairs: Option<HuntResults<Q>>,
    quartics: Option<HuntResults<Quartics>>,
}

impl Hunt {
    pub fn execute(self) -> Done {
        self.threads.start()?;
        match self.shape.or_default() {
            Shape::Ellipse => self.execute_on::<Pairs>(),
            Shape::Ellipsoid => self.execute_on::<Ellipsoids>(),
        }
    }

    fn execute_on<Q: Shapes + Emitted>(mut self) -> Done {
        self.protocol.ask_about(Q::SHAPE)?;
        let families = self.protocol.families(self.confinement.choice::<Q>()?)?;
        let subjects = self.protocol.subjects_of_hunt()?;
        let found = self.search(&subjects, families)?;
        self.print(&found)?;

        let allowance = self.allow_gap.map_or(Allowance::Strict, Allowance::Gap);
        let is_of_verdicts = self.protocol.aspect().is_none();
        let of_pairs = found.pairs.iter().map(|it| in_words(it, is_of_verdicts));
        let of_quartics = found.quartics.iter().map(|it| in_words(it, false));
        let text = of_pairs.chain(of_quartics).collect::<Vec<_>>().join("\n");
        let pairs_pass = found.pairs.iter().all(|it| it.passes(allowance));
        if !pairs_pass || !found.quartics.iter().all(|it| it.passes(allowance)) {
            return Err(Stop::Fault(text));
        }
        say(text);
        Ok(())
    }

    fn search<Q: Shapes>(
        &self,
        subjects: &Subjects,
        Choice { pairs, quartics, .. }: Choice<Q>,
    ) -> Done<Found<Q>> {
        let program = subjects.at_most_one("hunt")?;
        // The hunt confines the families itself. This says which do not fit, and refuses if none
        // does.
        self.confinement.confined(&pairs)?;
        let of_quartics = match (pairs.is_empty(), quartics.is_empty()) {
            (true, _) => self.budget,
            (_, true) => 0,
            _ => self.budget.div_ceil(QUARTICS_SHARE),
        };
        let built_in = Q::solvers_giving(self.protocol.aspect());
        let mut on_pairs = self.hunt(program, built_in, pairs, self.budget - of_quartics)?;
        if let Some(aspect) = self.protocol.aspect() {
            on_pairs = on_pairs.map(|hunt| hunt.seeking(aspect));
        }
        let finder = subjects.root_finders().pop();
        let on_quartics = self.hunt(finder, solver::root_finders(), quartics, of_quartics)?;
        let total = Some(self.budget);
        Progress { total, subjects, questions_per_case: 1, prints_rows: false }.during(|advance| {
            Ok::<_, StudyError>(Found {
                pairs: on_pairs.map(|hunt| hunt.run_counting(advance)).transpose()?,
                quartics: on_quartics.map(|hunt| hunt.run_counting(advance)).transpose()?,
            })
        })
    }

    /// The hunt of the program, or else of the `built_in` solver that is named. `None` if there are
    /// no families.
    fn hunt<Q: Searchable>(
        &self,
        program: Option<AnySolver<Q>>,
        built_in: Vec<AnySolver<Q>>,
        families: Vec<Family<Q>>,
        budget: u64,
    ) -> Done<Option<study::Hunt<Q>>> {
        let solver = match (program, &self.solver) {
            _ if families.is_empty() => return Ok(None),
            (Some(program), _) => program,
            (None, Some(name)) => solver_among(name, built_in)?,
            (None, None) => {
                return refuse("give a built-in solver with --solver, or your program after --");
            }
        };
        let mut hunt = study::Hunt::for_query(solver)
            .families(families)
            .domain(self.confinement.domain())
            .seed(self.seed)
            .budget(budget)
            .tolerance(self.protocol.tolerance());
        if let Some(gap) = self.allow_gap {
            hunt = hunt.allow_gap(gap);
        }
        if self.allow_unsupported {
            hunt = hunt.allow_unsupported();
        }
        Ok(Some(if self.protocol.single { hunt.in_f32() } else { hunt }))
    }

    /// Prints one question's cases or its test. Wrong roots come first, since they are the cause of
    /// whatever a root finder gets wrong on pairs.
    fn print<Q: Shapes + Emitted>(&self, Found { pairs, quartics }: &Found<Q>) -> Done {
        let quartics = quartics.as_ref().filter(|it| pairs.is_none() || shown(it).is_some());
        let tolerance = self.protocol.tolerance();
        let Some(language) = self.emit else {
            let table = quartics.map(hunt_table).or(pairs.as_ref().map(hunt_table));
            return table.map_or(Ok(()), |table| show(table.to_csv()));
        };
        let of_pair = |wrong| {
            Test::of_pair(
                wrong,
                self.protocol.answers().name(),
                self.protocol.pair_form::<Q>(),
                tolerance,
            )
        };
        let of_quartic = quartics.and_then(shown).map(|wrong| Test::of_quartic(wrong, tolerance));
        let test = of_quartic.or_else(|| pairs.as_ref().and_then(shown::<Q>).map(of_pair));
        test.map_or(Ok(()), |test| show(test.in_language(language)))
    }
}

fn shown<Q: Searchable>(results: &HuntResults<Q>) -> Option<&Counterexample<Q>> {
    results.simplest.as_ref().or(results.failure.as_ref())
}

/// What one hunt found.
fn in_words<Q: Shown>(results: &HuntResults<Q>, is_of_verdicts: bool) -> String {
    let [tried, answered] = [results.evaluations, results.answers].map(count);
    let mut lines = vec![format!("{tried} {} tried, {answered} of them answered", Q::KIND.cases)];
    lines.push(match &results.worst {
        Some(worst) => format!("{}\n  {:#}", describe("worst", worst), worst.grade),
        None if results.answers == 0 => {
            "the solver answered no case, so nothing was tested".to_owned()
        }
        None if is_of_verdicts => "no wrong verdict found".to_owned(),
        None => "no defect found".to_owned(),
    });
    if let Some(simplest) = &results.simplest {
        lines.push(format!("{}\n  {}", describe("simplest", simplest), simplest.grade));
    }
    if Q::KIND.shape().is_some() && results.worst.is_some() {
        lines.push(GAP_IN_WORDS.to_owned());
    }
    if let Some(failure) = &results.failure {
        lines.push(format!("first failure: {}", failure.reason));
        lines.push(format!("  on the {} {}", Q::CASE, Q::typed(&failure.pair)));
    }
    if let (Some(complaint), Some(case)) = (results.declined_complaint(), &results.first_declined) {
        lines.push(format!("{complaint}\n  the first that it declined is {}", Q::typed(case)));
    }
    lines.join("\n")
}

fn describe<Q: Shown>(name: &str, wrong: &Counterexample<Q>) -> String {
    let [said, truth] = wrong.words();
    let what = match Q::KIND.shape().is_some() {
        true => format!("{} at gap {}", wrong.fault.in_words(), number(wrong.gap)),
        false => format!("wrong roots of {}", Q::typed(&wrong.pair)),
    };
    format!("{name}: {what}\n  said:  {said}\n  truth: {truth}")
}
