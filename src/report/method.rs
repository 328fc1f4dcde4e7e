//! What the report of a run says of its cases and its limits.

use super::words::{code, count, counted, list, percent};
use super::{Page, Term};
use crate::study::{Kind, Rate, Results};
use crate::{family, solver};

/// The families that join two stresses, and are outside the default set.
fn hardest(kind: &Kind) -> &'static [&'static str] {
    if *kind == Kind::ELLIPSOIDS { &["needles"] } else { &["needles", "extreme"] }
}

/// Says that the run lacks the hardest families, or else that the gap says nothing of a fault's
/// size on them.
pub(super) fn add_caution(page: &mut Page, results: &Results, kind: &Kind) {
    let families = results.families().into_iter();
    let thin = list(families.filter(|family| hardest(kind).contains(family)).map(code));
    if !thin.is_empty() {
        page.text(&format!(
            "**On {thin}, a wrong answer at a large gap need not be a defect.** An {} there can be \
             thinner than one ulp of its length, so rounding alone can open a gap of any size. Go \
             by the count of defects instead.",
            kind.shape().unwrap_or_default()
        ));
    } else if !results.setup().families.is_empty() {
        let [which, them] = match hardest(kind) {
            [_] => ["the family that is", "it"],
            _ => ["the families that are", "them"],
        };
        page.text(&format!(
            "This run leaves out {}, {which} built to break any method in plain f64. Add `--family \
             all` to the command to include {them}.",
            list(hardest(kind).iter().map(|family| code(family)))
        ));
    }
}

/// The paragraph on which cases were used, and what their counts can show.
pub(super) fn method(results: &Results, kind: &Kind) -> String {
    let setup = results.setup();
    let noun = if *kind == Kind::QUARTICS { "quartic" } else { "pair" };
    let cases = counted(results.case_count(), noun);
    let origin = match setup.families.is_empty() {
        true => "which were supplied and not generated".to_owned(),
        false => format!("{} from each family, with seed {}", count(setup.pairs), setup.seed),
    };
    let mut text = format!(
        "Every solver was given the same {cases}, {origin}. The exact reference judged every \
         answer."
    );
    if results.skipped() > 0 {
        text += &format!(" Another {} could not be used.", counted(results.skipped(), noun));
    }
    if let Some([_, high]) = (Rate { count: 0, out_of: setup.pairs }).interval() {
        text += &format!(
            " A count of 0 does not prove that a solver is never wrong. No error in {} means that \
             its true error rate is under {}, with 95% confidence.",
            counted(setup.pairs, noun),
            percent(high)
        );
    }
    if kind.shape().is_some() {
        text += &format!(
            " The file intervals.csv has the 95% confidence interval of each family's error rates, \
             and summary.csv also counts the other wrong answers, such as a wrong {}.",
            if *kind == Kind::PAIRS { "area" } else { "gap" }
        );
    }
    text
}

/// The built-in families that the run generated, and what means something else for this `kind` of
/// case. A file may use the families' names for anything.
pub fn terms_of(results: &Results, kind: &Kind) -> Vec<Term> {
    let mut terms: Vec<Term> = match *kind == Kind::ELLIPSOIDS {
        true => family::every_ellipsoid_family().iter().map(Term::family).collect(),
        false => family::every().iter().map(Term::family).collect(),
    };
    terms.extend(family::quartics().iter().map(Term::family));
    terms.retain(|term| results.setup().families.iter().any(|(name, _)| name == term.text()));
    if *kind == Kind::ELLIPSOIDS {
        terms.extend(solver::ellipsoid_solvers().iter().map(|solver| Term::solver(&**solver)));
        terms.extend(Term::of_ellipsoids());
    }
    terms
}
