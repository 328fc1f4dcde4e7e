//! The two steps of a search that run on all cores with the feature `scene`, and otherwise on the
//! calling thread. The results are the same, in the same order.

#[cfg(feature = "scene")]
use rayon::prelude::*;

/// All that `work` gives for each chunk of `items`, in their order.
pub(super) fn flat_map_chunks<'a, T: Sync, Found: IntoIterator<Item: Send>>(
    items: &'a [T],
    chunk_length: usize,
    work: impl Fn(&'a [T]) -> Found + Sync + Send,
) -> Vec<Found::Item> {
    #[cfg(feature = "scene")]
    return items.par_chunks(chunk_length).flat_map_iter(work).collect();
    #[cfg(not(feature = "scene"))]
    return items.chunks(chunk_length).flat_map(work).collect();
}

pub(super) fn sort<T: Ord + Send>(items: &mut [T]) {
    #[cfg(feature = "scene")]
    items.par_sort_unstable();
    #[cfg(not(feature = "scene"))]
    items.sort_unstable();
}
