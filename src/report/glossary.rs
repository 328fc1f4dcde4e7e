//! The project's terms, so that each page can define those that it uses.

use super::Page;
use super::words::code;
use crate::family::Family;
use crate::query::{Query, ROUNDING_ULPS};
use crate::solver::{self, Solver};

/// A word or a name, and what it means. [`Page::glossary`](super::Page::glossary) lists those that
/// a page uses.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Term {
    word: String,
    kind: Kind,
    meaning: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Kind {
    Word,
    Method,
    Family,
}

impl Term {
    /// A word of the page's prose, in lower case. `meaning` is Markdown that follows it and a
    /// colon.
    pub fn word(word: &str, meaning: &str) -> Self {
        Self { word: word.to_owned(), kind: Kind::Word, meaning: meaning.to_owned() }
    }

    /// A method, whose name the page writes as code.
    pub fn method(name: &str, meaning: &str) -> Self {
        Self { kind: Kind::Method, ..Self::word(name, meaning) }
    }

    /// A solver, by its own description.
    pub fn solver<Q: Query>(solver: &dyn Solver<Q>) -> Self {
        Self::method(solver.name(), solver.about())
    }

    /// A family, by its own description.
    pub fn family<Q: Query>(family: &Family<Q>) -> Self {
        Self::family_named(family.name(), family.about())
    }

    /// A family or another set of cases, in the page's own words.
    pub fn family_named(name: &str, meaning: &str) -> Self {
        Self { kind: Kind::Family, ..Self::word(name, meaning) }
    }

    /// The usual words that a page about ellipsoids defines otherwise.
    pub(super) fn of_ellipsoids() -> [Self; 4] {
        [
            gap_of("ellipsoids"),
            family_of("ellipsoids"),
            Self::word("aspect", "an ellipsoid's longest axis divided by its shortest"),
            Self::word("axis-aligned", "not rotated, so that the axes lie along x, y and z"),
        ]
    }

    /// The word or the name.
    pub(super) fn text(&self) -> &str {
        &self.word
    }

    fn entry(&self) -> String {
        let head = match self.kind {
            Kind::Word => format!("**{}**", self.word),
            _ => code(&self.word),
        };
        format!("{head}: {}.", self.meaning.trim_end_matches('.'))
    }

    /// A word counts in the plural too. A figure has no markup for code, so there a name counts
    /// where it is a whole label.
    fn is_used(&self, markdown: &str, figures: &str) -> bool {
        let word = &self.word;
        if self.kind != Kind::Word {
            let labels = [format!(">{word}<"), format!(">\n{word}\n<")];
            return markdown.contains(&code(word)) || labels.iter().any(|it| figures.contains(it));
        }
        let joins = |c: char| c.is_alphanumeric() || matches!(c, '-' | '_' | '`');
        let plural = word.strip_suffix('y').map_or(format!("{word}s"), |stem| format!("{stem}ies"));
        let occurs = |text: &str, form: &str| {
            text.match_indices(form).any(|(start, _)| {
                !text[..start].ends_with(joins) && !text[start + form.len()..].starts_with(joins)
            })
        };
        let texts = [markdown, figures].map(str::to_lowercase);
        texts.iter().any(|text| occurs(text, word) || occurs(text, &plural))
    }
}

fn gap_of(shapes: &str) -> Term {
    let meaning = format!(
        "how far two shapes are from just touching, as a fraction of their size. Two {shapes} with \
         a gap of 0.1 touch once both are enlarged by 10% about their centres. A negative gap \
         means that they overlap"
    );
    Term::word("gap", &meaning)
}

fn family_of(shapes: &str) -> Term {
    let meaning = format!(
        "a generator of one kind of test case, such as long, thin {shapes}. Most are built to be \
         hard, so their error rates are not those of a real program"
    );
    Term::word("family", &meaning)
}

/// The terms that several reports share.
fn usual() -> [Term; 11] {
    [
        Term::word("verdict", "a method's yes or no to whether two shapes collide"),
        Term::word(
            "defect",
            "a wrong answer that rounding cannot explain. A crash, a NaN or any other failure to \
             answer is a defect too",
        ),
        Term::word(
            "rounding",
            &format!(
                "the cause of a wrong answer that would be right for a nearly identical input, one \
                 within {ROUNDING_ULPS} ulps of the given numbers"
            ),
        ),
        Term::word(
            "ulp",
            "the step from one floating-point number to the next. For an f64 that is about 1e-16 \
             of the number",
        ),
        Term::word(
            "worst gap",
            "the largest gap, ignoring its sign, at which a method gave a wrong yes or no. Near \
             1e-16 it errs only in the last bit, and near 0.1 it errs visibly",
        ),
        gap_of("ellipses"),
        Term::word("aspect", "an ellipse's length divided by its width"),
        Term::word("axis-aligned", "not rotated, so that the shape's axes lie along x and y"),
        Term::word("quartic", "a polynomial of degree four, or the equation that sets it to zero"),
        family_of("ellipses"),
        Term::word(
            "reference",
            "this project's solver in exact arithmetic, which uses no tolerance. It gives the true \
             answers, against which every method is judged",
        ),
    ]
}

/// Each term that is used, in a page's `markdown` or its `figures`.
fn used(own: impl IntoIterator<Item = Term>, markdown: &str, figures: &str) -> Vec<Term> {
    let solvers = solver::all().into_iter().map(|solver| Term::solver(&*solver));
    let mut terms: Vec<Term> = Vec::new();
    for term in own.into_iter().chain(usual()).chain(solvers) {
        if terms.iter().all(|known| (&known.word, known.kind) != (&term.word, term.kind)) {
            terms.push(term);
        }
    }
    // A definition may use further terms, which are then defined too.
    let mut text = markdown.to_owned();
    let mut is_listed = vec![false; terms.len()];
    for _ in 0..terms.len() {
        let before = text.len();
        for (term, is_listed) in terms.iter().zip(&mut is_listed) {
            if !*is_listed && term.is_used(&text, figures) {
                *is_listed = true;
                text += &format!("\n{}", term.meaning);
            }
        }
        if text.len() == before {
            break;
        }
    }
    terms.into_iter().zip(is_listed).filter_map(|(term, is)| is.then_some(term)).collect()
}

impl Page {
    /// Adds a section that defines the terms which the page and its figures have used so far.
    ///
    /// It looks for each of `own`, then for the project's usual words and built-in solvers. The
    /// first definition of a term is the one that is given. Families must be among `own`, since
    /// each kind of question has its own of the same names.
    pub fn glossary(&mut self, own: impl IntoIterator<Item = Term>) -> &mut Self {
        let mut terms = used(own, self.markdown(), &self.figures());
        terms.sort_by_key(|term| (term.kind == Kind::Word).then(|| term.word.clone()));
        self.heading("Terms on this page");
        let entries = |kind| terms.iter().filter(move |it| it.kind == kind).map(Term::entry);
        self.bullets(entries(Kind::Word));
        let names =
            [(Kind::Method, "What each method does"), (Kind::Family, "What each family holds")];
        for (kind, summary) in names.into_iter().filter(|&(kind, _)| entries(kind).count() > 0) {
            self.folded(summary, |page| _ = page.bullets(entries(kind)));
        }
        self
    }
}
