//! A scene's candidates in the file's order, in bounded memory.

use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;

use super::{Entry, Neighbour, Scene};

/// About the most candidates held at once, unless one ellipse alone has more.
const BATCH: usize = 1 << 21;

impl Scene<'_> {
    /// Each ellipse's index with each of its neighbours, in order, a batch at a time.
    pub fn candidates(&self) -> impl Iterator<Item = Vec<(usize, Neighbour)>> {
        self.batches(BATCH)
    }

    fn batches(&self, limit: usize) -> impl Iterator<Item = Vec<(usize, Neighbour)>> {
        let mut ranks = vec![0; self.ellipses.len()];
        self.tree.iter().enumerate().for_each(|(rank, entry)| ranks[entry.data] = rank);
        let in_tree_order: Vec<&Entry> = self.tree.iter().collect();
        let mut done = 0;
        let mut stride = limit / 4;
        // A batch that overflows is tried again shorter, and a stride of 1 always succeeds.
        std::iter::from_fn(move || {
            while done < self.ellipses.len() {
                let indices = done..self.ellipses.len().min(done + stride);
                // In the tree's order each search finds the last one's nodes in the cache;
                // in the file's it finds none.
                let mut ranks = ranks[indices.clone()].to_vec();
                ranks.par_sort_unstable();
                let entries: Vec<&Entry> =
                    ranks.into_iter().map(|rank| in_tree_order[rank]).collect();
                let Some(batch) = self.batch(&entries, limit) else {
                    stride = indices.len().div_ceil(4);
                    continue;
                };
                (done, stride) = (
                    indices.end,
                    (indices.len() * (limit / 2) / (batch.len() + 1)).clamp(1, limit),
                );
                return Some(batch);
            }
            None
        })
    }

    /// The candidates of some ellipses, or `None` if they are too many.
    fn batch(&self, entries: &[&Entry], limit: usize) -> Option<Vec<(usize, Neighbour)>> {
        let count = AtomicUsize::new(0);
        let limit = if entries.len() == 1 { usize::MAX } else { limit };
        let fits = || count.load(Ordering::Relaxed) <= limit;
        let search = |entries: &[&Entry]| {
            let mut found = Vec::new();
            for entry in entries.iter().take_while(|_| fits()) {
                let before = found.len();
                self.add_neighbours(entry, &mut found);
                count.fetch_add(found.len() - before, Ordering::Relaxed);
            }
            found
        };
        let mut batch: Vec<_> = entries.par_chunks(256).flat_map_iter(search).collect();
        fits().then(|| {
            batch.par_sort_unstable();
            batch
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::shape::Ellipse;

    #[test]
    fn a_sudden_crowd_shortens_the_batches_and_loses_nothing() {
        let place = |index: u32| if index < 300 { 10.0 * f64::from(index + 1) } else { 0.0 };
        let ellipses: Vec<_> =
            (0..340).map(|index| Ellipse::new(place(index), 0.0, 1.0, 1.0).unwrap()).collect();
        let scene = Scene::new(&ellipses, 1.0, None).unwrap();
        let expected: Vec<_> = (300..340)
            .flat_map(|first| (first + 1..340).map(move |second| (first, second)))
            .collect();
        for limit in [4, 50, 10_000] {
            let batches: Vec<_> = scene.batches(limit).collect();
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
