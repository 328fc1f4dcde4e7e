//! A section on each of the four kinds of pair that are known to be hard.

use crate::query::{Pairs, Query};
use crate::report::drawing::has_bare_line;
use crate::report::overview::by_solver;
use crate::report::words::{code, list, number, typed_pair};
use crate::report::{Figure, Marks, Page, draw_marked};
use crate::shape::Pair;
use crate::study::{Count, Results, Tally};
use crate::{family, solver};

/// One of the four.
pub(super) struct HardFamily {
    pub name: &'static str,
    pub in_brief: &'static str,
    why_hard: &'static str,
}

const FAMILIES: [HardFamily; 4] = [
    HardFamily {
        name: "prolate",
        in_brief: "long, thin ellipses",
        why_hard: "Each ellipse is 10 to a million times as long as it is wide. Such ellipses meet \
                   far from the line between their centres, which is the only place where the \
                   radius sum looks. Their equations also mix numbers of very different sizes.",
    },
    HardFamily {
        name: "coincident",
        in_brief: "near copies",
        why_hard: "The second ellipse is an exact copy of the first, the same ellipse written with \
                   other numbers, or a copy that is a few ulps off. A solver finds intersection \
                   points by subtracting one equation from the other. Here that leaves almost \
                   nothing but rounding error, so the points depend on the last bit of the \
                   input.",
    },
    HardFamily {
        name: "nested",
        in_brief: "one inside the other, often touching",
        why_hard: "These pairs always collide, even when their outlines do not meet. Most of them \
                   very nearly touch from inside, where two intersection points merge and \
                   vanish.",
    },
    HardFamily {
        name: "tangent",
        in_brief: "touching, or nearly",
        why_hard: "These pairs overlap or miss by a gap between 1e-17 and 0.1, or touch exactly. \
                   At contact, two roots of the quartic merge into a double root, and \
                   floating-point arithmetic can find a double root to only half of its usual \
                   digits.",
    },
];

/// The pair to draw is chosen among this many.
const SAMPLE: u64 = 5000;

/// Those of the four that the run generated. A file may use their names for anything.
pub(super) fn generated(results: &Results) -> impl Iterator<Item = &'static HardFamily> {
    let generated = &results.setup().families;
    FAMILIES.iter().filter(|family| generated.iter().any(|(name, _)| name == family.name))
}

/// Adds a section on each family: why it is hard, a picture, and who fails.
pub(super) fn add_sections(page: &mut Page, results: &Results) {
    for &HardFamily { name, in_brief, why_hard } in generated(results) {
        page.heading(&format!("{}: {in_brief}", code(name))).text(why_hard);
        if let Some((pair, drawing)) = draw_typical(name, results.setup().seed) {
            page.figure(&format!("typical-{name}.svg"), &format!("A {name} pair"), drawing);
            page.folded("The command that explains this pair", |page| {
                page.code(&format!("ellipse-lab explain {}", typed_pair(&pair)));
            });
        }
        let tally = |solver| Some((solver, results.tally(solver, name)?));
        let tallies: Vec<(&str, &Tally)> = results.solvers().filter_map(tally).collect();
        let defective =
            tallies.iter().filter(|(_, tally)| tally.total().counts[Count::Defects] > 0);
        page.text(&match list(defective.map(|(solver, _)| code(solver))) {
            names if names.is_empty() => "No solver has a defect on this family.".to_owned(),
            names => format!("This family shows defects in {names}."),
        });
        page.folded(&format!("Every solver on {name} pairs"), |page| {
            page.table(&by_solver(tallies.into_iter()));
        });
    }
}

/// Of the family's first pairs that are wide enough to see, the one with the median size of gap.
/// For `prolate` it is one that the radius sum misses, so that the picture shows why.
fn draw_typical(family: &str, seed: u64) -> Option<(Pair, Figure)> {
    let facts = |pair: &Pair| Pairs::truth(pair).ok().map(|truth| Pairs::facts(&truth));
    let shows_radii = family == "prolate";
    let radius_sum = solver::named("radius-sum")?;
    let is_missed = |pair: &Pair| {
        radius_sum.verdict(pair).collide() == Some(false)
            && facts(pair).is_some_and(|it| it.collide)
    };
    let family = family::named(family)?;
    let candidates = family.cases(seed, SAMPLE).filter(|pair| !has_bare_line(pair));
    let candidates = candidates.filter(|pair| !shows_radii || is_missed(pair)).take(99);
    let mut sample: Vec<(f64, Pair)> =
        candidates.filter_map(|pair| Some((facts(&pair)?.gap, pair))).collect();
    sample.sort_by(|left, right| left.0.abs().total_cmp(&right.0.abs()));
    let (gap, pair) = sample.get(sample.len() / 2)?;
    let [first, second] = [pair.first, pair.second].map(|one| number(one.major() / one.minor()));
    let caption = format!(
        "The ellipses are {first} and {second} times as long as they are wide, and their gap is \
         {}.",
        number(*gap)
    );
    let missed = if shows_radii { ", which radius-sum misses" } else { "" };
    let title = format!("One of the {} pairs{missed}", family.name());
    Some((*pair, draw_marked(pair, &title, &caption, &Marks { shows_radii, ..Marks::default() })))
}
