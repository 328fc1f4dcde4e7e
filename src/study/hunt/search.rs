//! An evolutionary search for the worst wrong answer.
//!
//! Each family starts a *lineage*: the worst few counterexamples that come from it. A generation
//! either samples the families, or breeds changed copies of those counterexamples.

use std::ops::Range;

use rayon::prelude::*;

use super::tester::Tester;
use super::{Counterexample, breed};
use crate::family::{Draw, Family};
use crate::shape::Pair;
use crate::study::StudyError;

/// The most pairs tried between two choices of parents.
const MAX_GENERATION_SIZE: u64 = 4000;
/// A small budget still gets this many generations.
const MIN_GENERATIONS: u64 = 20;
/// The counterexamples kept of each lineage, so that one lucky lineage does not
/// crowd the others out.
const PARENTS: usize = 4;

/// A pair to try, and the lineage that it belongs to.
type Candidate = (usize, Pair);

/// The worst wrong answer found in `budget` pairs.
pub fn search(
    tester: &mut Tester,
    families: &[Family],
    seed: u64,
    budget: u64,
) -> Result<Option<Counterexample>, StudyError> {
    if families.is_empty() {
        return Ok(None);
    }
    let mut population = Population::new(families, seed);
    let generation_size = (budget / MIN_GENERATIONS).clamp(1, MAX_GENERATION_SIZE);
    let end_of_sampling = budget / 3;
    for start in (0..budget).step_by(generation_size as usize) {
        let generation = start..budget.min(start + generation_size);
        let candidates = if start < end_of_sampling || population.is_empty() {
            population.sample(generation)
        } else {
            population.breed(generation)
        };
        population.select(tester, candidates)?;
    }
    Ok(population.worst())
}

struct Population<'a> {
    families: &'a [Family],
    seed: u64,
    /// One for each family, the worst counterexample first.
    lineages: Vec<Vec<Counterexample>>,
    /// Whether every pair so far was [moderate](breed::is_moderate).
    stays_moderate: bool,
}

impl<'a> Population<'a> {
    fn new(families: &'a [Family], seed: u64) -> Self {
        Self { families, seed, lineages: vec![Vec::new(); families.len()], stays_moderate: true }
    }

    fn is_empty(&self) -> bool {
        self.lineages.iter().all(Vec::is_empty)
    }

    /// Cases of the families, which take turns.
    fn sample(&self, generation: Range<u64>) -> Vec<Candidate> {
        let family_count = self.families.len() as u64;
        let candidate = |number: u64| {
            let lineage = (number % family_count) as usize;
            let pair = self.families[lineage].case(self.seed, number / family_count)?;
            Some((lineage, pair))
        };
        generation.into_par_iter().filter_map(candidate).collect()
    }

    /// Changed copies of the counterexamples so far.
    fn breed(&self, generation: Range<u64>) -> Vec<Candidate> {
        let child = |number: u64| {
            let mut draw = Draw::new(self.seed, "hunt", 1, number);
            breed::child(&self.lineages, self.stays_moderate, &mut draw)
        };
        generation.into_par_iter().filter_map(child).collect()
    }

    /// Tests the candidates, and keeps the worst counterexamples of each lineage.
    fn select(
        &mut self,
        tester: &mut Tester,
        candidates: Vec<Candidate>,
    ) -> Result<(), StudyError> {
        let (lineage_of, pairs): (Vec<usize>, Vec<Pair>) = candidates.into_iter().unzip();
        self.stays_moderate &= pairs.iter().all(breed::is_moderate);
        for (place, counterexample) in tester.wrong_answers(&pairs)? {
            self.lineages[lineage_of[place]].push(counterexample);
        }
        for lineage in &mut self.lineages {
            lineage.sort_by(|left, right| right.compare(left));
            lineage.dedup();
            lineage.truncate(PARENTS);
        }
        Ok(())
    }

    fn worst(self) -> Option<Counterexample> {
        let all = self.lineages.into_iter().flatten();
        all.max_by(Counterexample::compare)
    }
}
