//! Each solver's worst pair, drawn.

use super::words::{number, typed_pair};
use super::{Page, draw_wrong_points};
use crate::format::pair_from;
use crate::study::{Count, Example, Fault, Results};

pub fn add_gallery(page: &mut Page, results: &Results) {
    let worst = results.solvers().filter_map(|solver| {
        let (_, example) = results.worst(solver)?;
        Some((solver, example, pair_from(example)?))
    });
    let mut names: Vec<String> = Vec::new();
    for (solver, example, pair) in worst {
        if names.is_empty() {
            page.heading("Each solver's worst pair");
        }
        let name = file_name(solver, &names);
        let title = format!("{solver} on {}", example.id);
        let drawing = draw_wrong_points(&pair, &title, &describe(example), &example.wrong_points());
        page.figure(&format!("worst-{name}.svg"), &format!("The worst pair of {name}"), drawing);
        if !example.said.is_empty() {
            page.code(&format!("said:  {}\ntruth: {}", example.said, example.truth));
        }
        let command = format!("ellipse-lab explain {}", typed_pair(&pair));
        page.text(how_to_examine(results, solver)).code(&command);
        names.push(name);
    }
}

/// Only the user's own solvers are asked in both orders, and `explain` does not know those.
fn how_to_examine(results: &Results, solver: &str) -> &'static str {
    match results.try_pooled(solver).map(|tally| tally.total().counts[Count::SwapsJudged]) {
        Ok(1..) => {
            "To examine that pair, with your program's flags and command added if you want its \
             answer too:"
        }
        _ => "To examine that pair:",
    }
}

/// The solver's name as part of a file's, unlike any that is `taken`, even where case is ignored.
fn file_name(solver: &str, taken: &[String]) -> String {
    let plain = |c: char| if c.is_ascii_alphanumeric() { c } else { '-' };
    let name: String = solver.chars().take(60).map(plain).collect();
    let is_taken = taken.iter().any(|other| other.eq_ignore_ascii_case(&name));
    // No plain name has an underscore.
    if is_taken { format!("{name}_{}", taken.len() + 1) } else { name }
}

fn describe(example: &Example) -> String {
    let fault = match example.fault {
        Fault::Missed => "They collide, and it says that they do not.",
        Fault::False => "They are apart, and it says that they collide.",
        Fault::Failed => "It gives no answer.",
        Fault::Points => "Its points are wrong.",
        Fault::Relation => "Its relation is wrong.",
        Fault::Number => "Its number is out of tolerance.",
    };
    let grade = example.grade().filter(|_| example.fault != Fault::Failed);
    let cause = grade.map(|grade| format!(" That is {grade}.")).unwrap_or_default();
    format!("{fault} The gap is {}.{cause}", number(example.gap()))
}
