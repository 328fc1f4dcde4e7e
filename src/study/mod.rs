//! Runs solvers against the truth, and sums up, searches and gates the results.

mod accuracy;
mod allowance;
mod answering;
mod case_log;
mod cell;
mod complaint;
mod counts;
mod coverage;
pub(crate) mod diagnosis;
mod example;
mod fault;
mod gate;
mod histogram;
pub(crate) mod hunt;
mod judge;
mod kind;
pub(crate) mod promise;
mod question;
pub(crate) mod rate;
mod record;
mod results;
pub(crate) mod rule;
mod run;
mod severity;
mod source;
mod tally;
pub mod timing;
pub mod vectors;
mod verifiable;
mod verify;

pub use accuracy::{Accuracy, Errors, LAST_DECADE, Paired};
pub use allowance::Allowance;
pub(crate) use case_log::CaseSink;
pub use case_log::{CaseEntry, SolverEntry};
pub use cell::{Cell, Decade, Orientation};
pub use complaint::Complaint;
pub use counts::{Count, Counts};
pub use coverage::Coverage;
pub use example::Example;
pub use fault::Fault;
pub use gate::{Baseline, Change, Changes, Mismatch, Skipped};
pub(crate) use gate::{Finding, MAX_PAIRS as MAX_BASELINE_PAIRS, Orders, Record, Section};
pub use histogram::Histogram;
pub use hunt::{Counterexample, Hunt, HuntResults, Parent, Searchable};
pub use judge::{CaseResult, Judged};
pub(crate) use judge::{check_not_given_up, said_in_words, solve_guarded};
pub use kind::Kind;
pub(crate) use question::{KindResults, Objection};
pub use rate::Rate;
pub use record::RunRecord;
pub(crate) use record::{Job, Workload};
pub use results::{Results, Setup, UnknownName};
pub use rule::complaints;
use run::MAX_FAMILIES;
pub use run::{DEFAULT_PAIRS, DEFAULT_SEED, DEFAULT_TOLERANCE, Study};
pub(crate) use source::GivenCases;
pub use source::{Case, Shard};
pub use tally::Tally;
pub use verifiable::Verifiable;
pub use verify::Verify;

use crate::reference::ReferenceError;

/// Why a study stopped.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum StudyError {
    /// The reference could not compute the truth of a case.
    #[error("{case}: {error}")]
    Reference {
        /// The case's id.
        case: String,
        /// What went wrong.
        error: ReferenceError,
    },
    /// A given case could not be read.
    #[error("{0}")]
    Input(Box<dyn std::error::Error + Send + Sync>),
    /// The given cases name too many families to plot.
    #[error(
        "the input names over {MAX_FAMILIES} families; use fewer names in its family column, or \
         drop the column"
    )]
    TooManyFamilies,
    /// A baseline was asked for with more pairs than one can hold.
    #[error("a baseline holds at most {MAX_BASELINE_PAIRS} pairs for each family")]
    TooManyPairs,
    /// A solver is past use.
    #[error("gave up on {solver}: {reason}")]
    GivenUp {
        /// The solver's name.
        solver: String,
        /// Why.
        reason: String,
    },
}
