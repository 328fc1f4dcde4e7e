//! What the report of a run says of its cases and its limits.

use super::words::{code, count, counted, list, percent};
use super::{Page, Term};
use crate::family;
use crate::study::{Kind, Rate, Results};

/// The families that join two stresses, and are outside the default set.
const HARDEST: [&str; 2] = ["needles", "extreme"];

/// Says that the run lacks the hardest families, or else that the gap says nothing of a fault's
/// size on them.
pub(super) fn add_caution(page: &mut Page, results: &Results) {
    let families = results.families().into_iter();
    let thin = list(families.filter(|family| HARDEST.contains(family)).map(code));
    if !thin.is_empty() {
        page.text(&format!(
            "**On {thin}, a wrong answer at a large gap need not be a defect.** An ellipse there \
             can be thinner than one ulp of its length, so rounding alone can open a gap of any \
             size. Go by the count of defects instead."
        ));
    } else if !results.setup().families.is_empty() {
        page.text(&format!(
            "This run leaves out {}, the families that are built to break any method in plain f64. \
             Add `--family all` to the command to include them.",
            list(HARDEST.map(code))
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
    if *kind == Kind::PAIRS {
        text += " The file intervals.csv has the 95% confidence interval of each family's error \
                 rates, and summary.csv also counts the other wrong answers, such as a wrong area.";
    }
    text
}

/// The built-in families that the run generated. A file may use their names for anything.
pub(super) fn family_terms(results: &Results) -> Vec<Term> {
    let mut terms: Vec<Term> = family::every().iter().map(Term::family).collect();
    terms.extend(family::quartics().iter().map(Term::family));
    terms.retain(|term| results.setup().families.iter().any(|(name, _)| name == term.text()));
    terms
}
