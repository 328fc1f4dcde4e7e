//! The page's opening: the methods against the reference.

use ellipse_lab::family::ellipsoid_families;
use ellipse_lab::internals::add_finding;
use ellipse_lab::query::Ellipsoids;
use ellipse_lab::report::Page;
use ellipse_lab::report::words::{code, count, counted, list};
use ellipse_lab::study::{Results, Verifiable};
use ellipse_lab_experiments::Failure;

use crate::catalogue::OURS;
use crate::catalogue::Setting::Best;
use crate::speed::PERRAM_WERTHEIM;
use crate::verdicts::{self, Verdicts, total};

/// Each method in f64, and what it does.
const METHODS: [(&str, &str); 4] = [
    ("radius-sum", "adds the two radii along the line of centres"),
    ("ferrari", "solves the characteristic quartic by Ferrari's formula"),
    ("companion", "solves the same quartic by its companion matrix"),
    (PERRAM_WERTHEIM, "iterates towards the point of contact, and finds no roots"),
];

pub fn add_methods(page: &mut Page, results: &Results) -> Result<(), Failure> {
    let rows = verdicts::rows(results, Best);
    let mut usual = rows.clone();
    let default_set = ellipsoid_families();
    usual.retain(|row| default_set.iter().any(|family| family.name() == row.family));

    page.text(&format!(
        "**{}** We judged {} methods against exact arithmetic, on {} pairs of ellipsoids. Most \
         pairs are built to be hard. A *defect* is a wrong answer that rounding cannot explain. \
         This list leaves out the extremely thin `needles`, and so counts {} pairs.",
        answer(&rows),
        results.solvers().count(),
        count(results.case_count()),
        count(total(&usual, OURS, Best, |row| row.pairs)),
    ));
    let ours = [(OURS, "is this project's own test")];
    page.bullets(METHODS.into_iter().chain(ours).map(|(name, about)| finding(&usual, name, about)));
    add_finding(page, results, &Ellipsoids::KIND)?;
    page.heading("Every method on every family")
        .text(&format!(
            "Each family has {} pairs. {} One of the `needles` can be thinner than one ulp of its \
             length, so rounding alone explains many wrong answers there.",
            count(results.setup().pairs),
            verdicts::KEY,
        ))
        .table(&verdicts::by_family(&rows, Best))
        .csv("methods.csv", &verdicts::csv(&rows));
    Ok(())
}

fn answer(rows: &[Verdicts]) -> String {
    let is_right = |name: &&str| total(rows, name, Best, |row| row.defects + row.rounding) == 0;
    let names = METHODS.iter().map(|&(name, _)| name).chain([OURS]);
    match list(names.filter(is_right).map(code)) {
        right if right.is_empty() => {
            "Every method is wrong on some pairs of ellipsoids.".to_owned()
        }
        right => format!("Only {right} got every pair of ellipsoids right."),
    }
}

fn finding(rows: &[Verdicts], name: &str, about: &str) -> String {
    let defects = total(rows, name, Best, |row| row.defects);
    let rounding = total(rows, name, Best, |row| row.rounding);
    let worst = rows.iter().filter(|row| row.solver == name).max_by_key(|row| row.defects);
    let found = match (worst, defects, rounding) {
        (Some(worst), 1.., _) => format!(
            "It has a defect on {}. Its worst family is {}, with {}.",
            counted(defects, "pair"),
            code(&worst.family),
            count(worst.defects),
        ),
        (_, _, 0) => "It is right on every pair.".to_owned(),
        _ => format!(
            "It has no defect, but rounding makes it wrong on {}.",
            counted(rounding, "pair")
        ),
    };
    format!("{} {about}. {found}", code(name))
}
