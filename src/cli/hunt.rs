//! `ellipse-lab hunt`.

use clap::{Args, ValueEnum};

use super::console::{Done, Stop, refuse, say, show};
use super::flags::{
    Confinement, Protocol, Threads, families_named, not_negative, pair_count, solver_among,
};
use crate::format::{Field, PAIR_COLUMNS, Table, pair_cells};
use crate::outside::Form;
use crate::report::words::{count, number};
use crate::shape::Ellipse;
use crate::solver;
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
    #[arg(long, value_name = "N", default_value_t = DEFAULT_BUDGET, value_parser = pair_count, allow_negative_numbers = true)]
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
        self.confinement.families()?;
        let hunt = study::Hunt::new(solver)
            .families(families_named(&self.confinement.family)?)
            .domain(self.confinement.domain());
        let results =
            hunt.seed(self.seed).budget(self.budget).adapted(self.protocol.adapter()).run();
        let results = results.map_err(|error| {
            if let Some(subject) = &subject { subject.blame(error) } else { error.into() }
        })?;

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
        let describe = |name: &str, counterexample: &Counterexample| {
            format!("{name}: {} at gap {}", counterexample.fault.name(), number(counterexample.gap))
        };
        let no_worst = if results.verdicts == 0 {
            "nothing was answered, so nothing was tested"
        } else {
            "no wrong verdict found"
        };
        lines.push(
            results.worst.as_ref().map_or(no_worst.to_owned(), |worst| describe("worst", worst)),
        );
        lines.extend(results.simplest.as_ref().map(|simplest| describe("simplest", simplest)));
        lines.extend(
            results.failure.as_ref().map(|failure| format!("first failure: {}", failure.reason)),
        );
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

/// The test's name, and a comment on the truth.
fn test_heading(counterexample: &Counterexample) -> (&'static str, String) {
    let (name, truth) = if counterexample.gap <= 0.0 {
        ("finds_this_collision", "collide")
    } else {
        ("keeps_this_pair_apart", "are apart")
    };
    (name, format!("These {truth}: the exact gap is {}.", number(counterexample.gap)))
}

fn listed(numbers: &[f64]) -> String {
    numbers.iter().map(Field::cell).collect::<Vec<_>>().join(", ")
}

fn rust_test(counterexample: &Counterexample) -> String {
    let (name, comment) = test_heading(counterexample);
    let ellipse = |ellipse: Ellipse| {
        let turn = if ellipse.direction() == [1.0, 0.0] {
            String::new()
        } else {
            format!(".with_direction({}).unwrap()", listed(&ellipse.direction()))
        };
        format!("ellipse_lab::Ellipse::new({}).unwrap(){turn}", listed(&ellipse.numbers()[..4]))
    };
    let first = ellipse(counterexample.pair.first);
    let second = ellipse(counterexample.pair.second);
    let not = if counterexample.gap <= 0.0 { "" } else { "!" };
    format!(
        "#[test]\nfn {name}() {{\n    // {comment}\n    let a = {first};\n    let b = \
         {second};\n    assert!({not}collide(&a, &b));\n}}\n"
    )
}

fn python_test(counterexample: &Counterexample, form: Form) -> String {
    let (name, comment) = test_heading(counterexample);
    let numbers = form
        .numbers(&counterexample.pair)
        .unwrap_or_else(|| counterexample.pair.numbers().concat());
    let (first, second) = numbers.split_at(numbers.len() / 2);
    let names = match first.len() {
        4 => "x, y, a, b",
        5 => "x, y, a, b, theta",
        _ => "x, y, a, b, ux, uy",
    };
    let first = listed(first);
    let second = listed(second);
    let not = if counterexample.gap <= 0.0 { "" } else { "not " };
    format!(
        "def test_{name}():\n    # {comment}\n    first = ({first})  # {names}\n    second = \
         ({second})\n    assert {not}collide(first, second)\n"
    )
}
