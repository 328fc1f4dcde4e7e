//! Every answer of a study, case by case, for people's own analysis.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::judge::Reply;
use super::{Case, CaseResult, said_in_words};
use crate::query::{Outcome, Query};

/// One case, and what each solver said of it.
#[doc(hidden)]
pub struct CaseEntry {
    pub id: String,
    pub family: Arc<str>,
    pub numbers: Vec<f64>,
    pub given_angles: [Option<f64>; 2],
    pub gap: f64,
    pub solvers: Vec<SolverEntry>,
}

#[doc(hidden)]
pub struct SolverEntry {
    pub name: String,
    pub result: CaseResult,
    pub said: String,
    pub truth: String,
    /// What it said of the swapped case, if that was asked.
    pub said_swapped: Option<String>,
}

/// Takes the cases in the order of the study, from one thread at a time.
pub(crate) type CaseSink<'a> = &'a (dyn Fn(CaseEntry) + Sync);

impl CaseEntry {
    pub(super) fn new<Q: Query>(case: &Case<Q>, gap: f64) -> Self {
        Self {
            id: case.label(),
            family: case.family.clone(),
            numbers: Q::numbers(&case.input),
            given_angles: Q::given_angles(&case.input),
            gap,
            solvers: Vec::new(),
        }
    }

    pub(super) fn add<Q: Query>(&mut self, reply: &Reply<Q>, swapped: Option<&Outcome<Q::Answer>>) {
        self.solvers.push(SolverEntry {
            name: reply.solver.name().to_owned(),
            result: reply.result.clone(),
            said: reply.said(),
            truth: reply.true_words(),
            said_swapped: swapped.map(said_in_words::<Q>),
        });
    }
}

/// Holds back the blocks that end before an earlier one does.
#[derive(Default)]
pub(super) struct InOrder {
    next: usize,
    waiting: BTreeMap<usize, Vec<CaseEntry>>,
}

impl InOrder {
    pub fn pass_on(&mut self, block: usize, entries: Vec<CaseEntry>, sink: CaseSink) {
        self.waiting.insert(block, entries);
        while let Some(entries) = self.waiting.remove(&self.next) {
            entries.into_iter().for_each(sink);
            self.next += 1;
        }
    }
}
