//! A scene's candidates in the file's order, in bounded memory.

use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::tree::{BroadPhase, Candidate, Entry};
use crate::scene::threads::{flat_map_chunks, sort};

/// About the most candidates held at once, unless one ellipse alone has more.
const BATCH: usize = 1 << 19;

impl BroadPhase<'_> {
    /// Each ellipse's index with each of its neighbours, in order, a batch at a time.
    pub fn candidates(&self) -> impl Iterator<Item = Vec<Candidate>> {
        Batches::new(self, BATCH)
    }
}

/// Searches a run of ellipses at a time. A run's length follows how crowded the last one was.
struct Batches<'a> {
    broad_phase: &'a BroadPhase<'a>,
    /// The first ellipses' entries, in their tree's order.
    entries: Vec<&'a Entry>,
    /// Each ellipse's place in `entries`.
    places: Vec<usize>,
    /// The most candidates in a batch.
    limit: usize,
    /// The first ellipse of the next run.
    start: usize,
    run_length: usize,
}

impl<'a> Batches<'a> {
    fn new(broad_phase: &'a BroadPhase<'a>, limit: usize) -> Self {
        let tree = broad_phase.tree_of_firsts.as_ref().unwrap_or(&broad_phase.tree);
        let entries: Vec<&Entry> = tree.iter().collect();
        let mut places = vec![0; entries.len()];
        for (place, entry) in entries.iter().enumerate() {
            places[entry.data] = place;
        }
        Self { broad_phase, entries, places, limit, start: 0, run_length: limit / 4 }
    }

    /// The length of run that would fill half a batch, if `ellipses` go on giving `candidates`.
    fn length_for_half_a_batch(&self, ellipses: usize, candidates: usize) -> usize {
        // The product passes a 32-bit `usize`. The 1 keeps an empty stretch from dividing by 0.
        let [ellipses, limit, candidates] = [ellipses, self.limit, candidates].map(|it| it as u128);
        (ellipses * (limit / 2) / (candidates + 1)).clamp(1, limit) as usize
    }

    /// The candidates of a run, or `None` if they are too many. One ellipse's are never too many.
    fn search(&self, run: Range<usize>) -> Option<Vec<Candidate>> {
        let limit = if run.len() == 1 { usize::MAX } else { self.limit };
        // In the tree's order each search finds the last one's nodes in the cache;
        // in the file's it finds none.
        let mut places = self.places[run].to_vec();
        sort(&mut places);

        let count = AtomicUsize::new(0);
        let fits = || count.load(Ordering::Relaxed) <= limit;
        let search_chunk = |places: &[usize]| {
            let mut found = Vec::new();
            for &place in places.iter().take_while(|_| fits()) {
                let before = found.len();
                self.broad_phase.add_neighbours(self.entries[place], &mut found);
                count.fetch_add(found.len() - before, Ordering::Relaxed);
            }
            found
        };
        let mut batch = flat_map_chunks(&places, 256, search_chunk);
        if !fits() {
            return None;
        }
        sort(&mut batch);
        Some(batch)
    }
}

impl Iterator for Batches<'_> {
    type Item = Vec<Candidate>;

    fn next(&mut self) -> Option<Vec<Candidate>> {
        let total = self.entries.len();
        // A run with too many candidates is tried again shorter, and a run of one always succeeds.
        while self.start < total {
            let run = self.start..total.min(self.start + self.run_length);
            match self.search(run.clone()) {
                Some(batch) => {
                    self.start = run.end;
                    self.run_length = self.length_for_half_a_batch(run.len(), batch.len());
                    return Some(batch);
                }
                None => self.run_length = run.len().div_ceil(4),
            }
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::shape::Ellipse;

    #[test]
    fn the_length_of_a_run_does_not_overflow_at_any_width_of_usize() {
        let broad_phase = BroadPhase::new(&[], None, 1.0, None);
        let batches = Batches::new(&broad_phase, 1 << (usize::BITS - 11));
        assert_eq!(batches.length_for_half_a_batch(4096, 8191), 1 << (usize::BITS - 13));
    }

    #[test]
    fn a_sudden_crowd_shortens_the_batches_and_loses_nothing() {
        let place = |index: u32| if index < 300 { 10.0 * f64::from(index + 1) } else { 0.0 };
        let ellipses: Vec<_> =
            (0..340).map(|index| Ellipse::new(place(index), 0.0, 1.0, 1.0).unwrap()).collect();
        let broad_phase = BroadPhase::new(&ellipses, None, 1.0, None);
        let expected: Vec<_> = (300..340)
            .flat_map(|first| (first + 1..340).map(move |second| (first, second)))
            .collect();
        for limit in [4, 50, 10_000] {
            let batches: Vec<_> = Batches::new(&broad_phase, limit).collect();
            assert!(batches.iter().all(|batch| batch.len() <= limit.max(39)));
            let found: Vec<_> = batches
                .into_iter()
                .flatten()
                .map(|(first, second)| (first, second.index))
                .collect();
            assert_eq!(found, expected);
        }
    }
}
