//! The steps of a search that run on all cores with the feature `scene`, and otherwise on the
//! calling thread. The results are the same, in the same order.

#[cfg(feature = "scene")]
use rayon::prelude::*;

/// Does two pieces of work, on two threads if they are `worth_a_thread`.
#[inline(always)]
#[cfg_attr(not(feature = "scene"), expect(unused_variables))]
pub(super) fn both<T: Send>(
    worth_a_thread: bool,
    one: impl FnOnce() -> T + Send,
    other: impl FnOnce() -> T + Send,
) -> (T, T) {
    #[cfg(feature = "scene")]
    if worth_a_thread {
        return rayon::join(one, other);
    }
    (one(), other())
}

/// Does `work` on each chunk of `items`.
pub(super) fn for_each_chunk<T: Send>(
    items: &mut [T],
    chunk_length: usize,
    work: impl Fn(&mut [T]) + Sync + Send,
) {
    #[cfg(feature = "scene")]
    if items.len() > chunk_length {
        return items.par_chunks_mut(chunk_length).for_each(work);
    }
    items.chunks_mut(chunk_length).for_each(work);
}

pub(super) fn sort<T: Ord + Send>(items: &mut [T]) {
    #[cfg(feature = "scene")]
    if rayon::current_num_threads() > 1 {
        return items.par_sort_unstable();
    }
    items.sort_unstable();
}
