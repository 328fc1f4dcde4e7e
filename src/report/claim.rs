//! A claim or a question, and the verdict on it.

use serde::Deserialize;

use crate::format::Table;

/// The file in which a report leaves its claims for the overview.
pub(super) const CLAIMS_FILE: &str = "claims.csv";

/// A claim or a question, with the verdict that a run computed. Each part is Markdown.
///
/// ```
/// use ellipse_lab::report::{Claim, Page};
/// let claim = Claim::new("Circles will do", "false", "the test is wrong on 12 of 100 pairs")
///     .from_source("a blog post")
///     .on_hard_inputs("it is wrong on 70 of 100 thin pairs");
/// Page::new("Will circles do?").add_claim(claim);
/// ```
#[derive(Debug, Clone, Default, PartialEq, Eq, Deserialize)]
#[serde(default)]
pub struct Claim {
    claim: String,
    verdict: String,
    #[serde(rename = "number")]
    evidence: String,
    source: String,
    hard_inputs: String,
}

impl Claim {
    /// The claim as it was made, the verdict, and the numbers behind that verdict.
    pub fn new(claim: &str, verdict: &str, evidence: &str) -> Self {
        Self {
            claim: claim.to_owned(),
            verdict: verdict.to_owned(),
            evidence: evidence.to_owned(),
            ..Self::default()
        }
    }

    /// Says who made the claim, and where. A claim or a question of your own needs no source.
    pub fn from_source(self, source: &str) -> Self {
        Self { source: source.to_owned(), ..self }
    }

    /// Adds what happens on inputs that are built to be hard, apart from the rest.
    pub fn on_hard_inputs(self, evidence: &str) -> Self {
        Self { hard_inputs: evidence.to_owned(), ..self }
    }

    /// The claim or the question itself.
    pub fn claim(&self) -> &str {
        &self.claim
    }

    /// Who made the claim. It is empty for one of our own.
    pub fn source(&self) -> &str {
        &self.source
    }

    /// The numbers behind the verdict, as a sentence.
    pub fn evidence(&self) -> String {
        capitalised(&self.evidence) + "."
    }

    /// The claim, its verdict and its evidence, as a paragraph.
    pub fn in_words(&self) -> String {
        let Self { claim, verdict, source, hard_inputs, .. } = self;
        let mut text = match (claim.ends_with('?'), source.as_str()) {
            (true, "") => format!("*{claim}*"),
            (true, source) => format!("*{claim}* The question comes from {source}."),
            (false, "") => format!("Our claim: *{claim}.*"),
            (false, source) => format!("The claim, from {source}: *{claim}.*"),
        };
        text += &format!(" **{}.** {}", capitalised(verdict), self.evidence());
        if !hard_inputs.is_empty() {
            text += &format!(" On inputs that are built to be hard, {hard_inputs}.");
        }
        text
    }
}

/// `text` as the start of a sentence, with no full stop.
fn capitalised(text: &str) -> String {
    let mut letters = text.trim_end_matches('.').chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// The table that [`CLAIMS_FILE`] holds.
pub(super) fn table(claims: &[Claim]) -> Table {
    let mut table = Table::new(["claim", "verdict", "number", "source", "hard_inputs"]);
    for Claim { claim, verdict, evidence, source, hard_inputs } in claims {
        table.push(&[claim, verdict, evidence, source, hard_inputs]);
    }
    table
}
