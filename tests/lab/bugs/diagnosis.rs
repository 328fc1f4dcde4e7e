//! The diagnosis names the right feature or mistake for most bugs, and a wrong one for none.

use ellipse_lab::study::{RunRecord, Verify};

use super::shapes::Bug;
use super::{catalogue, roots};

const ROTATED: &str = "rotated";
const ORDER: &str = "order of the two";
const NESTED: &str = "one inside the other";
const CENTRE: &str = "the same centre";
const CIRCLE: &str = "a circle";
const CIRCLES: &str = "two circles";
const EQUAL: &str = "equal semi-axes in both";
const BEYOND_PI: &str = "an angle beyond pi in size";
const EIGHTHS: &str = "a turn by a multiple of 45 degrees";
const FAR_APART: &str = "the two far apart (a gap over 10)";
const SAME_ANGLE: &str = "both turned by the same angle";
const ORIGIN: &str = "a centre at the origin";

/// For each bug, what may rightly be named: its mistake, or what follows from the condition of its
/// branch. These lists are model-labelled, from each bug's code.
fn right_words(bug: &str) -> &'static [&'static str] {
    match bug {
        "clamps the angle"
        | "takes angles over a turn for degrees"
        | "wraps the angle only once" => &[BEYOND_PI, ROTATED],
        "mirrors the angle" => &["a mirrored angle", ROTATED],
        "takes equal angles for none" => &[SAME_ANGLE, ROTATED],
        "takes three quarter turns for none" => &[EIGHTHS, BEYOND_PI, ROTATED],
        "a half turn swaps the axes" | "a table of sines has the wrong sign at 45 degrees" => {
            &[EIGHTHS, ROTATED]
        }
        "rounds the angle to whole degrees" => {
            &[ROTATED, "outlines near contact (a gap under 1e-3 in size)"]
        }
        "takes opposite angles for parallel" => &["opposite angles", ROTATED, ORDER],
        "turns neither if the second is not turned" => {
            &["only one of the two turned", ROTATED, ORDER]
        }
        "concentric circles do not collide" => &[CIRCLES, CENTRE, NESTED],
        "equal circles always collide" | "equal circles share half the lens" => &[CIRCLES, EQUAL],
        "all beyond a gap of 100 collides"
        | "the gap is capped at 1000"
        | "squared distances overflow 32 bits"
        | "far apart, the distance is that of the centres" => &[FAR_APART],
        "one circle makes two circles"
        | "against a circle the normal joins the centres"
        | "a unit circle is not scaled back" => &[CIRCLE, ORDER],
        "divides by the difference in x" => &["a shared x coordinate"],
        "leaves out containment" => &["no containment", NESTED],
        "takes equal axes for a parallel copy" => &[EQUAL],
        // On one row that is right for two ellipses that are not rotated.
        "on one row, compares the semi-axes a" => &["a shared y coordinate", ROTATED],
        "a centre at the origin stands for no ellipse" => &[ORIGIN, ORDER],
        "a is taken for the major semi-axis" => &["takes a for the major semi-axis"],
        "says contains for inside" => &[NESTED, ORDER],
        "coincidence ignores the angle" => &[CENTRE, EQUAL],
        "equal areas in one place are coincident"
        | "concentric ellipses have no points"
        | "the gap of one centre is 0"
        | "one centre means one lies inside"
        | "on one centre the normal is along x" => &[CENTRE],
        "circles that touch from inside touch from outside" => {
            &[CIRCLES, NESTED, "outlines that touch exactly"]
        }
        "keeps one point for each x" => &["a shared y coordinate"],
        "two circles' points are not moved back" => &[CIRCLES, ORDER],
        "the gap of two circles is their clearance" => &[CIRCLES],
        "a parallel copy has its radical line mirrored" => &[EQUAL, SAME_ANGLE],
        "swapped axes are taken for the same ellipse" => &[CENTRE, EQUAL],
        "a half turn makes another ellipse" => &[CENTRE, EQUAL, ROTATED, ORDER],
        "takes the quartic for monic" => {
            &["leading coefficient for 1", "a leading coefficient other than 1"]
        }
        "a biquadratic has only positive roots" => &["biquadratic"],
        "small odd terms are taken for none" => &["tiny odd terms (under 1e-2 of the others)"],
        "tiny roots are taken for 0" => &["a tiny root (under 1e-3)"],
        "close roots are taken for one" => {
            &["close roots (within 1e-2, relatively)", "a tiny root (under 1e-3)"]
        }
        _ => &[],
    }
}

/// Whether a finding names only things among `right`.
fn is_right(finding: &str, right: &[&str]) -> bool {
    let Some((_, rest)) = finding.split_once(" are on ").filter(|_| finding.ends_with(" cases."))
    else {
        return right
            .iter()
            .any(|words| finding.split(['.', ':']).take(2).any(|it| it.contains(words)));
    };
    let cases = rest.rsplit_once(", and ").unwrap().0;
    let left = right.iter().fold(cases.to_owned(), |cases, words| cases.replace(words, ""));
    left.split_whitespace().all(|word| ["pairs", "quartics", "with", "and"].contains(&word))
}

/// How many of the `bugs` get a diagnosis. It panics on a wrong one.
fn count_named(bugs: &[&str], record: &RunRecord) -> usize {
    let diagnoses: Vec<Vec<String>> =
        (0..bugs.len()).map(|place| record.diagnosis(place)).collect();
    let mut wrong = Vec::new();
    for (bug, findings) in bugs.iter().zip(&diagnoses) {
        println!("{bug}: {findings:#?}");
        wrong.extend(
            findings.iter().filter(|it| !is_right(it, right_words(bug))).map(|it| (bug, it)),
        );
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
    diagnoses.iter().filter(|findings| !findings.is_empty()).count()
}

fn size() -> u64 {
    std::env::var("DIAGNOSIS_PAIRS").map_or(1000, |pairs| pairs.parse().unwrap())
}

/// `DIAGNOSIS_PAIRS=10000` runs it at the size of the command.
#[test]
fn it_is_right_on_three_bugs_in_four_and_wrong_on_none() {
    let bugs = catalogue();
    let verify = Verify::new(bugs[0].solver()).and(bugs[1..].iter().map(Bug::solver));
    let names: Vec<&str> = bugs.iter().map(|bug| bug.name).collect();
    let named = count_named(&names, &verify.pairs(size()).record("").unwrap());
    println!("named for {named} of {} bugs", bugs.len());
    assert!(4 * named >= 3 * bugs.len());
}

#[test]
fn it_is_right_on_most_bugs_of_a_root_finder_and_wrong_on_none() {
    let diagnosed = roots::all().into_iter().map(|(name, finder)| {
        count_named(&[name], &Verify::for_query(finder).pairs(size()).record("").unwrap())
    });
    let named: usize = diagnosed.sum();
    println!("named for {named} bugs of a root finder");
    assert!(named >= 3);
}

#[test]
fn a_finding_that_names_another_feature_is_wrong() {
    let finding =
        |cases: &str| format!("All 9 defects are on {cases}, and none on the other 90 cases.");
    assert!(is_right(&finding("rotated pairs with a circle"), &[ROTATED, CIRCLE]));
    assert!(!is_right(&finding("rotated pairs with a circle"), &[ROTATED]));
    assert!(!is_right(
        "The solver's answers match a known mistake: it ignores the rotation.",
        &[ROTATED]
    ));
}
