//! `ellipse-lab hunt`.

use clap::{Args, ValueEnum};

use super::console::{Done, Stop, refuse, say, show};
use super::emit::{python_test, rust_test};
use super::flags::{
    Confinement, Protocol, Threads, blame, families_named, not_negative, pair_count, solver_among,
};
use crate::format::{Field, PAIR_COLUMNS, Table, pair_cells};
use crate::report::words::{count, number};
use crate::solver::{self, Rounding};
use crate::study::{self, Allowance, Counterexample, DEFAULT_BUDGET, DEFAULT_SEED, HuntResults};

#[derive(Clone, Copy, ValueEnum)]
enum Language {
    Rust,
    Python,
}

/// Search for a solver's worst wrong verdict, and shrink it to a simple pair
#[derive(Args)]
#[command(after_help = "Examples:\n  ellipse-lab hunt --solver radius-sum\n  ellipse-lab hunt \
                  --max-aspect 20 --emit python -- python3 my_solver.py")]
pub struct Hunt {
    /// A built-in solver, instead of a command
    #[arg(long, value_name = "S", conflicts_with = "command")]
    solver: Option<String>,
    /// The most pairs that the solver is given
    #[arg(long, value_name = "N", default_value_t = DEFAULT_BUDGET)]
    #[arg(value_parser = pair_count, allow_negative_numbers = true)]
    budget: u64,
    /// The seed of the search
    #[arg(long, value_name = "N", default_value_t = DEFAULT_SEED, allow_negative_numbers = true)]
    seed: u64,
    /// Print a test to paste, instead of a pair file
    #[arg(long, value_name = "LANGUAGE")]
    emit: Option<Language>,
    /// Exit 0 if the worst |gap| is at most this
    #[arg(long, value_name = "G", value_parser = not_negative, allow_negative_numbers = true)]
    allow_gap: Option<f64>,
    #[command(flatten)]
    confinement: Confinement,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    protocol: Protocol,
}

impl Hunt {
    pub fn execute(self) -> Done {
        self.threads.start()?;
        if !self.protocol.gives_verdicts() {
            return refuse("hunt looks for wrong verdicts; use --answers collide or gap");
        }
        let subject = self.protocol.subject()?;
        let solver = match (&subject, &self.solver) {
            (Some(subject), _) => subject.solver.clone(),
            (None, Some(name)) => solver_among(name, solver::all())?,
            (None, None) => {
                return refuse("give a built-in solver with --solver, or your program after --");
            }
        };
        // The hunt confines the families itself.
        // This says which do not fit, and refuses if none does.
        self.confinement.families()?;
        let rounding = Rounding::for_solver(&*solver, self.protocol.single);
        let results = study::Hunt::new(solver)
            .families(families_named(&self.confinement.family)?)
            .domain(self.confinement.domain())
            .seed(self.seed)
            .budget(self.budget)
            .adapted(move |pair| rounding.apply(pair))
            .run()
            .map_err(|error| blame(subject.as_ref(), error))?;

        match (self.emit, results.simplest.as_ref().or(results.failure.as_ref())) {
            (None, _) => show(pair_file(&results).to_csv())?,
            (Some(Language::Rust), Some(counterexample)) => show(rust_test(counterexample))?,
            (Some(Language::Python), Some(counterexample)) => {
                show(python_test(counterexample, self.protocol.pair_form()))?
            }
            (Some(_), None) => {}
        }
        self.ending(&results)
    }

    fn ending(&self, results: &HuntResults) -> Done {
        let mut lines = vec![format!(
            "{} pairs tried, {} of them answered",
            count(results.evaluations),
            count(results.verdicts)
        )];
        let describe = |name: &str, wrong: &Counterexample| {
            format!("{name}: {} at gap {}", wrong.fault.name(), number(wrong.gap))
        };
        lines.push(match &results.worst {
            Some(worst) => describe("worst", worst),
            None if results.verdicts == 0 => {
                "nothing was answered, so nothing was tested".to_owned()
            }
            None => "no wrong verdict found".to_owned(),
        });
        if let Some(simplest) = &results.simplest {
            lines.push(describe("simplest", simplest));
        }
        if let Some(failure) = &results.failure {
            lines.push(format!("first failure: {}", failure.reason));
        }
        let allowance = self.allow_gap.map_or(Allowance::Strict, Allowance::Gap);
        if !results.passes(allowance) {
            return Err(Stop::Fault(lines.join("\n")));
        }
        say(lines.join("\n"));
        Ok(())
    }
}

fn pair_file(results: &HuntResults) -> Table {
    let mut table = Table::new([&["id", "family"][..], &PAIR_COLUMNS, &["fault", "gap"]].concat());
    let failure = results.failure.as_ref().filter(|_| results.worst.is_none());
    for (id, counterexample) in [
        ("simplest", results.simplest.as_ref()),
        ("worst", results.worst.as_ref()),
        ("failure", failure),
    ] {
        if let Some(counterexample) = counterexample {
            table.push_cells(
                pair_cells(id, "hunt", &counterexample.pair)
                    .into_iter()
                    .chain([counterexample.fault.name().cell(), counterexample.gap.cell()]),
            );
        }
    }
    table
}
