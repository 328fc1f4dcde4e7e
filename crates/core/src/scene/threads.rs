//! The steps of a search that can run on all cores. The results are the same either way, and in
//! the same order.

#[cfg(feature = "scene")]
use rayon::prelude::*;

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub enum Threads {
    /// Those of rayon's current pool, or the calling one without the feature `scene`.
    #[default]
    All,
    Calling,
}

impl Threads {
    /// Only the calling thread, unless the work is `worth_more`.
    pub fn only_if(self, worth_more: bool) -> Self {
        if worth_more { self } else { Self::Calling }
    }

    #[inline(always)]
    pub fn both<T: Send>(
        self,
        one: impl FnOnce() -> T + Send,
        other: impl FnOnce() -> T + Send,
    ) -> (T, T) {
        #[cfg(feature = "scene")]
        if self == Self::All {
            return rayon::join(one, other);
        }
        (one(), other())
    }

    pub fn for_each_chunk<T: Send>(
        self,
        items: &mut [T],
        chunk_length: usize,
        work: impl Fn(&mut [T]) + Sync + Send,
    ) {
        #[cfg(feature = "scene")]
        if self == Self::All {
            return items.par_chunks_mut(chunk_length).for_each(work);
        }
        items.chunks_mut(chunk_length).for_each(work);
    }

    pub fn sort<T: Ord + Send>(self, items: &mut [T]) {
        // On one thread the standard library's sort is the faster.
        #[cfg(feature = "scene")]
        if self == Self::All && rayon::current_num_threads() > 1 {
            return items.par_sort_unstable();
        }
        items.sort_unstable();
    }
}
