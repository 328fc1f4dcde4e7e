//! The report of a hunt.

use super::gallery::caption;
use super::words::{count, typed_pair};
use super::{Figure, Marks, Page, draw_marked};
use crate::format::hunt_table;
use crate::query::{Quartics, ShapeQuery, line_of};
use crate::shape::AnyPair;
use crate::study::{Allowance, Counterexample, HuntResults, Searchable};

/// A question whose cases a page or a message can show.
pub trait Shown: Searchable {
    /// What one case is called.
    const CASE: &str;

    /// A case as it can be typed again.
    fn typed(case: &Self::Input) -> String;

    /// A drawing of a wrong case under `title`, if such cases can be drawn.
    fn drawing(_title: &str, _wrong: &Counterexample<Self>) -> Option<Figure> {
        None
    }

    /// The command that says more of a case.
    fn command(case: &Self::Input) -> String;
}

impl<Q: Searchable + ShapeQuery<Shapes: Into<AnyPair>>> Shown for Q {
    const CASE: &str = "pair";

    fn typed(pair: &Q::Input) -> String {
        typed_pair(pair)
    }

    fn drawing(title: &str, wrong: &Counterexample<Q>) -> Option<Figure> {
        let pair = wrong.pair.into();
        let caption = caption(pair, wrong.fault, wrong.gap, Some(wrong.grade));
        Some(draw_marked(pair, title, &caption, &Marks::default()))
    }

    fn command(pair: &Q::Input) -> String {
        format!("ellipse-lab explain {}", typed_pair(pair))
    }
}

impl Shown for Quartics {
    const CASE: &str = "quartic";

    fn typed(quartic: &[f64; 5]) -> String {
        line_of(*quartic)
    }

    fn command(quartic: &[f64; 5]) -> String {
        format!("echo '{}' | ellipse-lab roots - --columns c4,c3,c2,c1,c0", line_of(*quartic))
    }
}

/// What a hunt found, with a drawing of each pair and the file that `hunt` prints.
/// `command` is how a reader can run it again.
pub fn hunt_report<Q: Shown>(
    results: &HuntResults<Q>,
    allowance: Allowance,
    command: &str,
) -> Page {
    let case = Q::CASE;
    let mut page = Page::new("What is your solver's worst case?");
    let verdict = if results.passes(allowance) { "It passes." } else { "It does not pass." };
    page.text(&format!(
        "**{verdict}** The search tried {} {case}s, and the solver answered {} of them. An exact \
         reference judged each answer.",
        count(results.evaluations),
        count(results.answers),
    ));
    if let (Some(complaint), Some(first)) = (results.declined_complaint(), &results.first_declined)
    {
        page.heading(&format!("Declined {case}s"))
            .text(&format!("It does not pass, since {complaint}. This is the first of them:"))
            .code(&Q::command(first));
    }
    let sections = [
        ("simplest", format!("The simplest wrong {case}"), &results.simplest),
        ("worst", format!("The worst {case}"), &results.worst),
        ("failure", "The first failure".to_owned(), &results.failure),
    ];
    for (name, heading, found) in sections {
        let Some(wrong) = found else { continue };
        page.heading(&heading);
        if let Some(svg) = Q::drawing(&heading, wrong) {
            page.figure(&format!("{name}.svg"), &heading, svg);
        }
        let [said, truth] = wrong.words();
        let answers = format!("said:  {said}\ntruth: {truth}\n{}", wrong.reason);
        page.code(answers.trim_end())
            .text(&format!("To examine that {case}:"))
            .code(&Q::command(&wrong.pair));
    }
    page.csv(&format!("{case}s.csv"), &hunt_table(results)).glossary([]).reproduced_by(command);
    page
}
