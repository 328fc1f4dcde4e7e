//! One solver's results on one family. Tallies merge to the same bits in any order.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::cell::count;
use super::diagnosis::Symptoms;
use super::judge::Reply;
use super::severity::{Severity, worth_keeping};
use super::{Cell, Decade, Errors, Example, Fault, Judged, Orientation};
use crate::query::Query;

/// One solver's results on one family.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Tally {
    #[serde(with = "as_entries")]
    cells: BTreeMap<(Orientation, Decade), Cell>,
    examples: Vec<Example>,
    /// By the rival's place in the study.
    beaten_by: BTreeMap<usize, Losses>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    first_declined: Option<Example>,
    /// Only for a solver under verification.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    symptoms: Option<Box<Symptoms>>,
    /// Only for a solver whose errors are measured.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    errors: Option<Box<Errors>>,
}

/// The cases on which a rival did better.
// Shard format 1 stored a list, which serde reads into the fields in this order.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
struct Losses {
    /// Only the rival's verdict was right.
    verdicts: u64,
    /// Only the rival's whole answer was.
    answers: u64,
}

/// JSON keys must be strings, so the map is stored as a list.
mod as_entries {
    use super::{BTreeMap, Cell, Decade, Deserialize, Orientation};

    type Cells = BTreeMap<(Orientation, Decade), Cell>;

    pub fn serialize<S: serde::Serializer>(
        cells: &Cells,
        serializer: S,
    ) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(cells)
    }

    pub fn deserialize<'de, D: serde::Deserializer<'de>>(
        deserializer: D,
    ) -> Result<Cells, D::Error> {
        Ok(Vec::deserialize(deserializer)?.into_iter().collect())
    }
}

impl Tally {
    /// The cases by orientation and decade of the gap.
    pub fn cells(&self) -> impl Iterator<Item = (Orientation, Decade, &Cell)> {
        self.cells.iter().map(|(&(orientation, decade), cell)| (orientation, decade, cell))
    }

    /// The sum of the cells that `keep` chooses.
    pub fn sum(&self, keep: impl Fn(Orientation, Decade) -> bool) -> Cell {
        let mut sum = Cell::default();
        self.cells()
            .filter(|&(orientation, decade, _)| keep(orientation, decade))
            .for_each(|(.., cell)| sum.merge(cell));
        sum
    }

    /// All the cases together.
    pub fn total(&self) -> Cell {
        self.sum(|_, _| true)
    }

    /// The worst few cases of each fault.
    pub fn examples(&self) -> &[Example] {
        &self.examples
    }

    /// The first case that it declined.
    pub(super) fn first_declined(&self) -> Option<&Example> {
        self.first_declined.as_ref()
    }

    pub(super) fn symptoms(&self) -> Option<&Symptoms> {
        self.symptoms.as_deref()
    }

    pub(super) fn symptoms_mut(&mut self) -> &mut Symptoms {
        self.symptoms.get_or_insert_default()
    }

    pub(super) fn errors(&self) -> Option<&Errors> {
        self.errors.as_deref()
    }

    pub(super) fn errors_mut(&mut self) -> &mut Errors {
        self.errors.get_or_insert_default()
    }

    /// Each cell, for bringing a stored tally up to date.
    pub(super) fn cells_mut(&mut self) -> impl Iterator<Item = (Orientation, &mut Cell)> {
        self.cells.iter_mut().map(|(&(orientation, _), cell)| (orientation, cell))
    }

    /// On how many cases this solver's verdict was wrong and that of the study's
    /// solver number `rival` right.
    #[doc(hidden)]
    pub fn verdicts_lost_to(&self, rival: usize) -> u64 {
        self.beaten_by.get(&rival).map_or(0, |lost| lost.verdicts)
    }

    /// On how many cases something in this solver's answer was wrong and nothing in `rival`'s.
    #[doc(hidden)]
    pub fn answers_lost_to(&self, rival: usize) -> u64 {
        self.beaten_by.get(&rival).map_or(0, |lost| lost.answers)
    }

    /// Adds a solver's replies to a case, as given and swapped.
    pub(super) fn add<Q: Query>(
        &mut self,
        judged: &Judged<Q>,
        reply: &Reply<Q>,
        swapped: Option<&Reply<Q>>,
    ) {
        let result = reply.result;
        let case = judged.case;
        let facts = judged.facts;
        let orientation =
            if Q::is_aligned(&case.input) { Orientation::Aligned } else { Orientation::Rotated };
        count(self.cells.entry((orientation, Decade::of(facts.gap))).or_default(), judged, result);

        if result.is_faulty() {
            // Every rival gets its entry at the first fault.
            for place in self.beaten_by.len()..judged.results.len() {
                self.beaten_by.entry(place).or_default();
            }
            for (lost, rival) in self.beaten_by.values_mut().zip(judged.results) {
                let has_right_verdict = rival.verdict.collide() == Some(facts.collide);
                lost.verdicts += u64::from(result.wrong_verdict && has_right_verdict);
                lost.answers += u64::from(rival.is_right());
            }
        }
        for reply in [reply].into_iter().chain(swapped) {
            self.offer(judged, reply);
        }
    }

    /// Keeps `reply` as an example if it is wrong and among the worst, or is the first declined.
    fn offer<Q: Query>(&mut self, judged: &Judged<Q>, reply: &Reply<Q>) {
        // A block's cases come in order.
        if reply.result.is_declined() && self.first_declined.is_none() {
            self.first_declined = Some(Example::new(judged, reply, Fault::Declined));
        }
        let Some(fault) = reply.result.main_fault() else { return };
        let alike = self.examples.iter().filter(|kept| kept.fault == fault).map(Example::severity);
        let severity = Severity {
            fault,
            grade: reply.result.grade(),
            gap: judged.facts.gap,
            index: judged.case.index,
            is_swapped: reply.is_swapped,
        };
        if severity.is_outdone_by(alike.clone()) {
            return;
        }
        let severities: Vec<Severity> = alike.chain([severity]).collect();
        // Putting an answer in words is slow, so it waits until the example is wanted.
        if worth_keeping(&severities).contains(&(severities.len() - 1)) {
            self.keep([Example::new(judged, reply, fault)]);
        }
    }

    /// Adds the cases of `other`.
    pub fn merge(&mut self, other: &Self) {
        other.cells.iter().for_each(|(&key, cell)| self.cells.entry(key).or_default().merge(cell));
        for (&rival, theirs) in &other.beaten_by {
            let mine = self.beaten_by.entry(rival).or_default();
            mine.verdicts += theirs.verdicts;
            mine.answers += theirs.answers;
        }
        self.keep(other.examples.iter().cloned());
        let declined = self.first_declined.take().into_iter().chain(other.first_declined.clone());
        self.first_declined = declined.min_by_key(|example| example.index);
        other.symptoms().into_iter().for_each(|theirs| self.symptoms_mut().merge(theirs));
        other.errors().into_iter().for_each(|theirs| self.errors_mut().merge(theirs));
    }

    fn keep(&mut self, examples: impl IntoIterator<Item = Example>) {
        self.examples.extend(examples);
        self.examples.sort_by_key(|example| example.fault);
        let severities: Vec<Severity> = self.examples.iter().map(Example::severity).collect();
        let mut offered: Vec<Option<Example>> = self.examples.drain(..).map(Some).collect();
        let mut start = 0;
        for group in severities.chunk_by(|left, right| left.fault == right.fault) {
            let kept = worth_keeping(group).into_iter();
            self.examples.extend(kept.filter_map(|place| offered[start + place].take()));
            start += group.len();
        }
    }
}
