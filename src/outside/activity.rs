//! What a program has done so far, for whoever shows progress.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

#[derive(Debug, Default)]
pub struct Activity {
    settled: AtomicU64,
    culprits: AtomicU64,
    pub(super) first_bad_run: OnceLock<String>,
    pub(super) first_unreadable: OnceLock<String>,
}

impl Activity {
    /// The lines that have an outcome.
    pub fn settled(&self) -> u64 {
        self.settled.load(Relaxed)
    }

    /// The lines on which a crash, a hang or a wrong number of answers was pinned.
    pub fn culprits(&self) -> u64 {
        self.culprits.load(Relaxed)
    }

    /// What went wrong in the first run that had to be repeated.
    pub fn first_bad_run(&self) -> Option<&str> {
        self.first_bad_run.get().map(String::as_str)
    }

    /// What was wrong with the first answer that could not be read.
    pub fn first_unreadable(&self) -> Option<&str> {
        self.first_unreadable.get().map(String::as_str)
    }

    pub(super) fn add_settled(&self, lines: usize) {
        self.settled.fetch_add(lines as u64, Relaxed);
    }

    pub(super) fn add_culprit(&self) {
        self.culprits.fetch_add(1, Relaxed);
    }
}
