//! A counterexample as a test to paste. Each language has a file.

mod c;
mod javascript;
mod python;
mod rust;
mod shapes;
mod wanted;

use clap::ValueEnum;

pub use self::shapes::Emitted;
use self::wanted::Wanted;
use crate::format::Field;
use crate::outside::LineForm;
use crate::query::Quartics;
use crate::report::words::number;
use crate::shape::ShapePair;
use crate::study::Counterexample;

#[derive(Clone, Copy, ValueEnum)]
pub enum Language {
    Rust,
    Python,
    C,
    #[value(alias = "js")]
    Javascript,
}

/// A test that the user's function gives the right answer on one case.
pub struct Test {
    /// The word of `--answers`, or `roots`.
    function: String,
    case: Case,
    wanted: Wanted,
    comment: String,
}

enum Case {
    Pair {
        /// The name of one shape's type.
        shape: &'static str,
        /// The numbers that the program is sent, and the names of each shape's.
        numbers: Vec<f64>,
        names: &'static [&'static str],
        in_rust: [String; 2],
    },
    Quartic([f64; 5]),
}

/// One argument of the function: its name, its numbers, and what those are.
struct Argument {
    name: &'static str,
    numbers: String,
    meaning: Option<String>,
}

const OF_OPTIONAL: &str = "rounding may drop or double these";

impl Test {
    pub fn of_pair<Q: Emitted>(
        wrong: &Counterexample<Q>,
        function: String,
        form: impl LineForm<Query = Q>,
        tolerance: f64,
    ) -> Self {
        let sent = form.numbers(&wrong.pair).map(|numbers| (numbers, form.names()));
        let (numbers, names) = sent.unwrap_or_else(|| (wrong.pair.all_numbers(), Q::NAMES));
        let truth = if wrong.gap <= 0.0 { "collide" } else { "are apart" };
        Self {
            case: Case::Pair { shape: Q::TYPE, numbers, names, in_rust: Q::in_rust(&wrong.pair) },
            wanted: Wanted::of_pair(wrong, function == "iou", tolerance),
            comment: format!("These {truth}: the exact gap is {}.", number(wrong.gap)),
            function,
        }
    }

    pub fn of_quartic(wrong: &Counterexample<Quartics>, tolerance: f64) -> Self {
        Self {
            function: "roots".to_owned(),
            case: Case::Quartic(wrong.pair),
            wanted: Wanted::of_quartic(wrong, tolerance),
            comment: "Each real root is listed with its tolerance.".to_owned(),
        }
    }

    pub fn in_language(&self, language: Language) -> String {
        match language {
            Language::Rust => rust::code(self),
            Language::Python => python::code(self),
            Language::C => c::code(self),
            Language::Javascript => javascript::code(self),
        }
    }

    fn name(&self) -> String {
        match self.wanted {
            Wanted::Verdict(true) => "finds_this_collision".to_owned(),
            Wanted::Verdict(false) => "keeps_this_pair_apart".to_owned(),
            Wanted::Normal { .. } => "gives_the_normal_of_this_pair".to_owned(),
            Wanted::Roots(_) => "gives_the_roots_of_this_quartic".to_owned(),
            _ => format!("gives_the_{}_of_this_pair", self.function),
        }
    }

    /// The numbers are those that the program is sent.
    fn arguments(&self) -> Vec<Argument> {
        let argument =
            |name, numbers: &[f64], meaning| Argument { name, numbers: listed(numbers), meaning };
        match &self.case {
            Case::Quartic(quartic) => {
                vec![argument("coefficients", quartic, Some("c4, c3, c2, c1, c0".to_owned()))]
            }
            Case::Pair { numbers, names, .. } => {
                let (first, second) = numbers.split_at(numbers.len() / 2);
                vec![
                    argument("first", first, Some(names.join(", "))),
                    argument("second", second, None),
                ]
            }
        }
    }

    /// A line for each argument, as `declare` writes it, with a comment that starts with `marker`.
    fn declarations(&self, marker: &str, declare: impl Fn(&str, &str) -> String) -> String {
        let line = |Argument { name, numbers, meaning }: Argument| {
            let comment = meaning.map(|it| format!("{marker} {it}")).unwrap_or_default();
            format!("{}{comment}\n", declare(name, &numbers))
        };
        self.arguments().into_iter().map(line).collect()
    }

    /// The arguments' names, as in a call.
    fn argument_list(&self) -> String {
        self.arguments().iter().map(|argument| argument.name).collect::<Vec<_>>().join(", ")
    }
}

fn indented(body: &str, indent: &str) -> String {
    body.lines().map(|line| format!("{indent}{line}\n")).collect()
}

fn listed(numbers: &[f64]) -> String {
    numbers.iter().map(Field::cell).collect::<Vec<_>>().join(", ")
}

/// Each two numbers between `open` and `close`, with commas between them.
fn tuples(items: &[[f64; 2]], [open, close]: [char; 2]) -> String {
    items.iter().map(|item| format!("{open}{}{close}", listed(item))).collect::<Vec<_>>().join(", ")
}
