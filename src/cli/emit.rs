//! A counterexample as a test to paste.

use crate::format::Field;
use crate::outside::Form;
use crate::report::words::number;
use crate::shape::Ellipse;
use crate::study::Counterexample;

fn collides(counterexample: &Counterexample) -> bool {
    counterexample.gap <= 0.0
}

fn test_name(counterexample: &Counterexample) -> &'static str {
    if collides(counterexample) { "finds_this_collision" } else { "keeps_this_pair_apart" }
}

fn comment(counterexample: &Counterexample) -> String {
    let truth = if collides(counterexample) { "collide" } else { "are apart" };
    format!("These {truth}: the exact gap is {}.", number(counterexample.gap))
}

fn listed(numbers: &[f64]) -> String {
    numbers.iter().map(Field::cell).collect::<Vec<_>>().join(", ")
}

fn rust_ellipse(ellipse: &Ellipse) -> String {
    let mut code =
        format!("ellipse_lab::Ellipse::new({}).unwrap()", listed(&ellipse.numbers()[..4]));
    if ellipse.direction() != [1.0, 0.0] {
        code += &format!(".with_direction({}).unwrap()", listed(&ellipse.direction()));
    }
    code
}

pub fn rust_test(counterexample: &Counterexample) -> String {
    let not = if collides(counterexample) { "" } else { "!" };
    let lines = [
        "#[test]".to_owned(),
        format!("fn {}() {{", test_name(counterexample)),
        format!("    // {}", comment(counterexample)),
        format!("    let a = {};", rust_ellipse(&counterexample.pair.first)),
        format!("    let b = {};", rust_ellipse(&counterexample.pair.second)),
        format!("    assert!({not}collide(&a, &b));"),
        "}".to_owned(),
    ];
    lines.join("\n") + "\n"
}

/// The numbers are those that the program is sent in `form`.
pub fn python_test(counterexample: &Counterexample, form: Form) -> String {
    let pair = counterexample.pair;
    let numbers = form.numbers(&pair).unwrap_or_else(|| pair.numbers().concat());
    let (first, second) = numbers.split_at(numbers.len() / 2);
    let names = match first.len() {
        4 => "x, y, a, b",
        5 => "x, y, a, b, theta",
        _ => "x, y, a, b, ux, uy",
    };
    let not = if collides(counterexample) { "" } else { "not " };
    let lines = [
        format!("def test_{}():", test_name(counterexample)),
        format!("    # {}", comment(counterexample)),
        format!("    first = ({})  # {names}", listed(first)),
        format!("    second = ({})", listed(second)),
        format!("    assert {not}collide(first, second)"),
    ];
    lines.join("\n") + "\n"
}
