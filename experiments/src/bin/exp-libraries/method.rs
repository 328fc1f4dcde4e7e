//! How the libraries were judged, and the page's own terms.

use ellipse_lab::family;
use ellipse_lab::query::ROUNDING_ULPS;
use ellipse_lab::report::{Page, Term, words};
use ellipse_lab::solver::root_finders;
use ellipse_lab::study::DEFAULT_TOLERANCE;
use ellipse_lab_experiments::{Failure, Options};

use crate::leaderboard::gross_in_words;
use crate::measure::{HEAVY_DIVISOR, Measured, Row};
use crate::score::{ORDINARY, pair_families};
use crate::speed;

/// The greatest factor between two timings of our own entry for one question.
fn spread_of_our_times(Measured { rows }: &Measured) -> f64 {
    let ours = |row: &Row| row.speed.nanoseconds / row.speed.ratio;
    let factors = rows.iter().flat_map(|one| {
        let others = rows.iter().filter(|other| other.entry.question == one.entry.question);
        others.map(move |other| ours(one) / ours(other))
    });
    factors.fold(1.0, f64::max)
}

pub fn add_method(page: &mut Page, measured: &Measured, options: &Options) {
    page.heading("Method").bullets([
        format!(
            "**Rounding or defect.** A wrong answer counts as rounding if it would be right for an \
             input within {ROUNDING_ULPS} ulps of the given one. [The full \
             rule](../../docs/reference/methods.md#rounding-or-defect) lets the difference of the \
             two centres move by that much, and not each centre. So the family `far` is hard on a \
             library that does not subtract the centres first."
        ),
        "**Allowances.** A point that a library reports twice counts once. An input that a library \
         does not accept is not scored. If a library takes angles, we judge it on the ellipses \
         that its rounded angles describe."
            .to_owned(),
        format!(
            "**Sample sizes.** All entries for one question get the same inputs, except that an \
             entry which takes milliseconds per call gets only the first {} of each family. \
             Finding no defect on fewer inputs is weaker evidence.",
            words::percent(1.0 / HEAVY_DIVISOR as f64)
        ),
        format!(
            "**What is timed.** We time the library's call on `{}` pairs or `{}` quartics, after \
             its shapes have been built. Each adapter times itself after a warm-up, so starting \
             the program and sending it the input are not counted. A call from Python includes \
             the interpreter's time.",
            speed::PAIRS,
            speed::QUARTICS,
        ),
        format!(
            "**Time ratios.** Each entry is timed in turns with our entry for the same question, \
             and each keeps its best of {} turns. Every ratio therefore rests on a fresh timing of \
             our entry. Those timings differed by a factor of up to {} during this run, so two \
             entries whose ratios are closer than that may be equally fast. The file entries.csv \
             has each entry's time in nanoseconds.",
            speed::turns(options),
            words::number(spread_of_our_times(measured)),
        ),
    ]);
}

pub fn terms() -> Result<Vec<Term>, Failure> {
    let ordinary = words::list(ORDINARY.map(words::code));
    let mut terms = vec![
        Term::word("adapter", "a small program of ours that passes the test inputs to a library"),
        Term::word(
            "companion matrix",
            "a matrix built from a polynomial's coefficients, whose eigenvalues are the \
             polynomial's roots",
        ),
        Term::word("entry", "one library or method at one setting, asked one question"),
        Term::word("gross", &format!("a defect is gross if {}", gross_in_words())),
        Term::word("hard", "from one of the families that are built to make methods fail"),
        Term::word(
            "lenient rule",
            &format!(
                "a root is right if its error is at most {DEFAULT_TOLERANCE:e} of the true root, \
                 and only the other roots can be defects"
            ),
        ),
        Term::word(
            "ordinary",
            &format!("from one of the families {ordinary}, which are not built to be hard"),
        ),
        Term::word("outside", "not written by this project"),
        Term::word("semi-axis", "half of an ellipse's length (the major one) or of its width"),
        Term::word(
            "strict rule",
            &format!(
                "an answer is a defect if the quartic's coefficients would have to move by over \
                 {ROUNDING_ULPS} ulps to make it exactly right, however close its roots are"
            ),
        ),
    ];
    // Here `ferrari` and `companion` are root finders, and not the ellipse solvers of those names.
    terms.extend(root_finders().iter().map(|finder| Term::solver(&**finder)));
    terms.extend(pair_families()?.iter().map(Term::family));
    terms.extend(family::quartics().iter().map(Term::family));
    Ok(terms)
}
