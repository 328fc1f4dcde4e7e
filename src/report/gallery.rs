//! Each solver's worst pair, drawn. A pair that several share is drawn once.

use super::drawing::has_bare_line;
use super::words::{code, list, number, typed_pair};
use super::{Figure, Marks, Page, draw_marked};
use crate::query::{Grade, line_of};
use crate::shape::AnyPair;
use crate::study::{Count, Example, Fault, Results};

/// A pair, and the solvers whose worst it is.
struct Exhibit<'a> {
    pair: AnyPair,
    solvers: Vec<(&'a str, &'a Example)>,
}

fn exhibits(results: &Results) -> Vec<Exhibit<'_>> {
    let mut exhibits: Vec<Exhibit> = Vec::new();
    for solver in results.solvers() {
        let Some((_, example)) = results.worst(solver) else { continue };
        let Some(pair) = example.shapes() else { continue };
        let is_same = |exhibit: &&mut Exhibit| [pair, pair.swapped()].contains(&exhibit.pair);
        match exhibits.iter_mut().find(is_same) {
            Some(exhibit) => exhibit.solvers.push((solver, example)),
            None => exhibits.push(Exhibit { pair, solvers: vec![(solver, example)] }),
        }
    }
    exhibits
}

/// Adds the section. A pair with a shape so thin that it would be a bare line is drawn only if
/// `draws_lines`, as it is for a user who wants to see what their own solver got wrong.
pub fn add_gallery(page: &mut Page, results: &Results, draws_lines: bool) {
    let exhibits = exhibits(results);
    if exhibits.is_empty() {
        return;
    }
    page.heading("Each solver's worst pair").text(
        "A solver's worst pair is the one on which its answer is the farthest from being right. \
         Each comes with the command that explains it in full.",
    );
    let mut names: Vec<String> = Vec::new();
    let count = exhibits.len();
    for Exhibit { pair, solvers } in exhibits {
        let (solver, example) = solvers[0];
        let name = file_name(solver, &names);
        let add = |page: &mut Page| {
            if draws_lines || !has_bare_line(pair) {
                let drawing = draw_case(pair, solver, example, false);
                let description = format!("The worst pair of {name}");
                page.figure(&format!("worst-{name}.svg"), &description, drawing);
            } else {
                page.text(&format!(
                    "{} One of the {}s is too thin to draw.",
                    describe(pair, example),
                    pair.noun()
                ));
            }
            add_answer(page, example);
            for &(other, example) in &solvers[1..] {
                let order =
                    if example.shapes() == Some(pair) { "" } else { ", in the other order" };
                let too = format!("It is the worst pair of {} too{order}", code(other));
                if (&example.said, example.shapes()) == (&solvers[0].1.said, Some(pair)) {
                    page.text(&format!("{too}, with the same answer."));
                } else {
                    add_answer(page.text(&format!("{too}. {}", describe(pair, example))), example);
                }
            }
            let command = format!("ellipse-lab explain {}", typed_pair(&pair));
            page.text(how_to_examine(results, solver)).code(&command);
        };
        if count == 1 {
            add(page);
        } else {
            let owners = list(solvers.iter().map(|(solver, _)| file_name(solver, &[])));
            page.folded(&format!("The worst pair of {owners}"), add);
        }
        names.push(name);
    }
}

/// A drawing of a pair that `solver` got wrong, with its wrong points marked.
/// `None` if the example is not from a study of pairs.
pub fn draw_example(solver: &str, example: &Example) -> Option<Figure> {
    Some(draw_case(example.shapes()?, solver, example, false))
}

pub(super) fn draw_case(
    pair: AnyPair,
    solver: &str,
    example: &Example,
    shows_radii: bool,
) -> Figure {
    let title = format!("{solver} on {}", example.id);
    let marks = Marks { wrong_points: example.wrong_points(), shows_contact: false, shows_radii };
    draw_marked(pair, &title, &describe(pair, example), &marks)
}

fn add_answer(page: &mut Page, example: &Example) {
    let sent = example.sent().map(|sent| format!("sent:  {}\n", line_of(sent))).unwrap_or_default();
    page.code(&format!("{sent}said:  {}\ntruth: {}", example.said, example.truth));
}

/// Only the user's own solvers are asked in both orders, and `explain` does not know those.
fn how_to_examine(results: &Results, solver: &str) -> &'static str {
    match results.try_pooled(solver).map(|tally| tally.total().counts[Count::SwapsJudged]) {
        Ok(1..) => {
            "This command explains the pair. Add your program's flags and command to see its \
             answer too:"
        }
        _ => "This command explains the pair:",
    }
}

/// The solver's name as part of a file's, unlike any that is `taken`, even where case is ignored.
pub(super) fn file_name(solver: &str, taken: &[String]) -> String {
    let plain = |c: char| if c.is_ascii_alphanumeric() { c } else { '-' };
    let name: String = solver.chars().take(60).map(plain).collect();
    let is_taken = taken.iter().any(|other| other.eq_ignore_ascii_case(&name));
    // No plain name has an underscore.
    if is_taken { format!("{name}_{}", taken.len() + 1) } else { name }
}

fn describe(pair: AnyPair, example: &Example) -> String {
    caption(pair, example.fault, example.gap(), example.grade())
}

/// What is wrong with an answer, and how badly.
pub(super) fn caption(pair: AnyPair, fault: Fault, gap: f64, grade: Option<Grade>) -> String {
    let shape = pair.noun();
    let what = match fault {
        Fault::Missed => &format!("The {shape}s collide, but the solver says that they do not."),
        Fault::False => &format!("The {shape}s are apart, but the solver says that they collide."),
        Fault::Relation => &format!("The solver's relation between the {shape}s is wrong."),
        Fault::Failed => "The solver gives no answer.",
        Fault::Points => "The solver's intersection points are wrong.",
        Fault::Number => "A number in the solver's answer is outside the tolerance.",
        Fault::Declined => "The solver declines the pair.",
    };
    let grade = grade.filter(|_| fault != Fault::Failed);
    let cause = grade.map(|grade| format!(" This is {grade:#}.")).unwrap_or_default();
    format!("{what} The gap is {}.{cause}", number(gap))
}
