//! A counterexample as a test to paste.

use crate::format::Field;
use crate::outside::Form;
use crate::query::{Answer, ROUNDING_ULPS};
use crate::report::words::number;
use crate::shape::{Ellipse, Point, Points, Relation};
use crate::study::Counterexample;

/// A test that the user's `function` gives the right answer on a pair.
pub struct Test<'a> {
    pub counterexample: &'a Counterexample,
    /// The word of `--answers`.
    pub function: String,
    pub tolerance: f64,
}

/// What the function must give.
enum Wanted<'a> {
    Verdict(bool),
    Relation(Relation),
    Number { exact: f64, slack: f64 },
    Points { exact: &'a [Point], slack: f64 },
    SameOutline,
}

impl Test<'_> {
    pub fn in_rust(&self) -> String {
        let call = format!("{}(&a, &b)", self.function);
        let checks = match self.wanted() {
            Wanted::Verdict(true) => format!("assert!({call});"),
            Wanted::Verdict(false) => format!("assert!(!{call});"),
            Wanted::Relation(relation) => {
                format!("assert_eq!({call}, ellipse_lab::Relation::{relation:?});")
            }
            Wanted::Number { exact, slack } => {
                format!("assert!(({call} - {exact:?}).abs() <= {slack:.1e});")
            }
            Wanted::SameOutline => format!("assert_eq!({call}, ellipse_lab::Points::Infinite);"),
            Wanted::Points { exact, slack } => format!(
                "let exact: [(f64, f64); {count}] = [{}];\n\
                 let found = {call};\n\
                 assert_eq!(found.count(), Some({count}));\n\
                 for (x, y) in exact {{\n    \
                     assert!(found.listed().iter().any(|p| (p.x - x).hypot(p.y - y) \
                     <= {slack:.1e}));\n\
                 }}",
                tuples(exact),
                count = exact.len(),
            ),
        };
        let pair = &self.counterexample.pair;
        let body = format!(
            "// {}\nlet a = {};\nlet b = {};\n{checks}",
            self.comment(),
            rust_ellipse(&pair.first),
            rust_ellipse(&pair.second)
        );
        format!("#[test]\nfn {}() {{\n{}}}\n", self.name(), indented(&body))
    }

    /// The numbers are those that the program is sent in `form`.
    pub fn in_python(&self, form: Form) -> String {
        let call = format!("{}(first, second)", self.function);
        let checks = match self.wanted() {
            Wanted::Verdict(true) => format!("assert {call}"),
            Wanted::Verdict(false) => format!("assert not {call}"),
            Wanted::Relation(relation) => format!("assert {call} == \"{relation}\""),
            Wanted::Number { exact, slack } => {
                format!("assert abs({call} - {exact:?}) <= {slack:.1e}")
            }
            Wanted::SameOutline => format!("assert {call} == float(\"inf\")"),
            Wanted::Points { exact, slack } => format!(
                "exact = [{}]\n\
                 found = {call}\n\
                 assert len(found) == len(exact)\n\
                 for x, y in exact:\n    \
                     assert any(abs(complex(p - x, q - y)) <= {slack:.1e} for p, q in found)",
                tuples(exact)
            ),
        };
        let pair = self.counterexample.pair;
        let numbers = form.numbers(&pair).unwrap_or_else(|| pair.numbers().concat());
        let (first, second) = numbers.split_at(numbers.len() / 2);
        let names = match first.len() {
            4 => "x, y, a, b",
            5 => "x, y, a, b, theta",
            _ => "x, y, a, b, ux, uy",
        };
        let body = format!(
            "# {}\nfirst = ({})  # {names}\nsecond = ({})\n{checks}",
            self.comment(),
            listed(first),
            listed(second)
        );
        format!("def test_{}():\n{}", self.name(), indented(&body))
    }

    fn wanted(&self) -> Wanted<'_> {
        let Counterexample { pair, gap, truth, .. } = self.counterexample;
        if let Some(exact) = self.number_in(truth) {
            return Wanted::Number { exact, slack: self.slack_of_number(exact) };
        }
        let size = pair.first.major().min(pair.second.major());
        match (&truth.points, truth.relation) {
            (Some(Points::Infinite), _) => Wanted::SameOutline,
            (Some(Points::Finite(exact)), _) => {
                Wanted::Points { exact, slack: self.tolerance * size }
            }
            (None, Some(relation)) => Wanted::Relation(relation),
            (None, None) => Wanted::Verdict(*gap <= 0.0),
        }
    }

    fn number_in(&self, answer: &Answer) -> Option<f64> {
        if self.function == "iou" { answer.iou } else { answer.area.or(answer.gap) }
    }

    /// The tolerance, or if that is less, the share of the solver's error that rounding explains.
    fn slack_of_number(&self, exact: f64) -> f64 {
        let Counterexample { said, grade, .. } = self.counterexample;
        let said = said.answer().and_then(|answer| self.number_in(answer));
        let of_rounding = said.map(|said| (said - exact).abs() * ROUNDING_ULPS / grade.ulps);
        let of_rounding = of_rounding.filter(|slack| grade.is_defect() && slack.is_finite());
        of_rounding.unwrap_or(0.0).max(self.tolerance * exact.abs())
    }

    fn name(&self) -> String {
        match self.wanted() {
            Wanted::Verdict(true) => "finds_this_collision".to_owned(),
            Wanted::Verdict(false) => "keeps_this_pair_apart".to_owned(),
            _ => format!("gives_the_{}_of_this_pair", self.function),
        }
    }

    fn comment(&self) -> String {
        let gap = self.counterexample.gap;
        let truth = if gap <= 0.0 { "collide" } else { "are apart" };
        format!("These {truth}: the exact gap is {}.", number(gap))
    }
}

fn indented(body: &str) -> String {
    body.lines().map(|line| format!("    {line}\n")).collect()
}

fn listed(numbers: &[f64]) -> String {
    numbers.iter().map(Field::cell).collect::<Vec<_>>().join(", ")
}

fn tuples(points: &[Point]) -> String {
    let each = points.iter().map(|point| format!("({})", listed(&[point.x, point.y])));
    each.collect::<Vec<_>>().join(", ")
}

fn rust_ellipse(ellipse: &Ellipse) -> String {
    let mut code =
        format!("ellipse_lab::Ellipse::new({}).unwrap()", listed(&ellipse.numbers()[..4]));
    if ellipse.direction() != [1.0, 0.0] {
        code += &format!(".with_direction({}).unwrap()", listed(&ellipse.direction()));
    }
    code
}
