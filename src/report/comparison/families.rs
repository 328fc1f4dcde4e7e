//! A section on each of the kinds of pair that are known to be hard.

use crate::query::{Ellipsoids, Pairs, ShapeQuery, ShapeTruth};
use crate::report::drawing::has_bare_line;
use crate::report::overview::by_solver;
use crate::report::words::{code, list, number, typed_pair};
use crate::report::{Figure, Marks, Page, draw_marked};
use crate::shape::{AnyPair, ShapePair};
use crate::study::{Count, Kind, Results, Tally, Verifiable};

/// One of them.
pub(super) struct HardFamily {
    pub name: &'static str,
    pub in_brief: &'static str,
    why_hard: &'static str,
}

const TANGENT: HardFamily = HardFamily {
    name: "tangent",
    in_brief: "touching, or nearly",
    why_hard: "These pairs overlap or miss by a gap between 1e-17 and 0.1, or touch exactly. \
               At contact, two roots of the quartic merge into a double root, and \
               floating-point arithmetic can find a double root to only half of its usual \
               digits.",
};

const OF_ELLIPSES: [HardFamily; 4] = [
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
    TANGENT,
];

const OF_ELLIPSOIDS: [HardFamily; 5] = [
    HardFamily {
        name: "prolate",
        in_brief: "long, thin rods",
        why_hard: "Each ellipsoid is 10 to a million times as long as it is thick. Such rods meet \
                   far from the line between their centres, which is the only place where the \
                   radius sum looks.",
    },
    HardFamily {
        name: "oblate",
        in_brief: "flat discs",
        why_hard: "Each ellipsoid is 10 to a million times as wide as it is thick. The \
                   coefficients and the roots of the characteristic quartic then differ greatly in \
                   size.",
    },
    HardFamily {
        name: "coincident",
        in_brief: "near copies",
        why_hard: "The second ellipsoid is an exact copy of the first, the same ellipsoid written \
                   with other numbers, or a copy that is a few ulps off. All four roots of the \
                   quartic are then at or near -1, where a root finder keeps a quarter of its \
                   digits.",
    },
    HardFamily {
        name: "nested",
        in_brief: "one inside the other, often touching",
        why_hard: "These pairs always collide, even when their surfaces do not meet. Many of them \
                   very nearly touch from inside, where two negative roots merge.",
    },
    TANGENT,
];

/// The pair to draw is chosen among this many.
const SAMPLE: u64 = 5000;

/// Those that the run generated. A file may use their names for anything.
pub(super) fn generated(
    results: &Results,
    kind: &Kind,
) -> impl Iterator<Item = &'static HardFamily> {
    let generated = &results.setup().families;
    let all: &[HardFamily] = if *kind == Kind::PAIRS { &OF_ELLIPSES } else { &OF_ELLIPSOIDS };
    all.iter().filter(|family| generated.iter().any(|(name, _)| name == family.name))
}

/// Adds a section on each family: why it is hard, a picture, and who fails.
pub(super) fn add_sections(page: &mut Page, results: &Results, kind: &Kind) {
    let draw_typical =
        if *kind == Kind::PAIRS { draw_typical::<Pairs> } else { draw_typical::<Ellipsoids> };
    for &HardFamily { name, in_brief, why_hard } in generated(results, kind) {
        page.heading(&format!("{}: {in_brief}", code(name))).text(why_hard);
        if let Some((pair, drawing)) = draw_typical(name, results.setup().seed) {
            let article = if name.starts_with('o') { "An" } else { "A" };
            page.figure(&format!("typical-{name}.svg"), &format!("{article} {name} pair"), drawing);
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
            page.table(&by_solver(kind, tallies.into_iter()));
        });
    }
}

/// Of the family's first pairs that are wide enough to see, the one with the median size of gap.
/// For `prolate` it is one that the radius sum misses, so that the picture shows why.
fn draw_typical<Q>(name: &str, seed: u64) -> Option<(AnyPair, Figure)>
where
    Q: Verifiable + ShapeQuery<Shapes: Into<AnyPair>>,
{
    let gap = |pair: &Q::Input| Q::truth(pair).ok().map(|truth| truth.gap());
    let shows_radii = name == "prolate";
    let radius_sum = Q::built_in_solvers().into_iter().find(|it| it.name() == "radius-sum")?;
    let is_missed = |pair: &Q::Input| {
        radius_sum.verdict(pair).collide() == Some(false) && gap(pair).is_some_and(|it| it <= 0.0)
    };
    let family = Q::default_families().into_iter().find(|family| family.name() == name)?;
    let candidates = family.cases(seed, SAMPLE).filter(|&pair| !has_bare_line(pair.into()));
    let candidates = candidates.filter(|pair| !shows_radii || is_missed(pair)).take(99);
    let mut sample: Vec<(f64, Q::Input)> =
        candidates.filter_map(|pair| Some((gap(&pair)?, pair))).collect();
    sample.sort_by(|left, right| left.0.abs().total_cmp(&right.0.abs()));
    let &(gap, pair) = sample.get(sample.len() / 2)?;
    let [first, second] = pair.aspects().map(number);
    let caption = format!(
        "The {}s are {first} and {second} times as long as they are {}, and their gap is {}.",
        Q::Shapes::NOUN,
        if Q::Shapes::DIMENSION == 2 { "wide" } else { "thick" },
        number(gap)
    );
    let missed = if shows_radii { ", which radius-sum misses" } else { "" };
    let title = format!("One of the {name} pairs{missed}");
    let marks = Marks { shows_radii, ..Marks::default() };
    Some((pair.into(), draw_marked(pair.into(), &title, &caption, &marks)))
}
