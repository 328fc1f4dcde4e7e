//! Checks that shards make up one run, and joins them.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::shard::{ShardError, read_shard};
use crate::study::{RunRecord, Shard};

/// The most missing shards that are named.
const LISTED: usize = 20;

/// Why shards cannot be merged.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum MergeError {
    /// No folder was given.
    #[error("give the shards' folders")]
    NoShards,
    /// A folder holds no shard that can be read.
    #[error(transparent)]
    Shard(#[from] ShardError),
    /// The shard in the first folder is not of the same run as that in the second.
    /// The text says how.
    #[error("{} does not match {}: {}", .0.display(), .1.display(), .2)]
    Mismatch(PathBuf, PathBuf, String),
    /// Two folders hold the same shard.
    #[error("shard {} is repeated, in {} and {}; give it once", .0, .1.display(), .2.display())]
    Repeated(Shard, PathBuf, PathBuf),
    /// Some shards were not given. The text lists the first of them.
    #[error("missing shard {0}; run what is missing, and give every folder")]
    Missing(String),
}

/// Joins the shards in `folders`, given in any order, into the record of the whole run.
/// One is read at a time.
///
/// ```
/// use ellipse_lab::format::{merge_shards, summary, write_shard};
/// use ellipse_lab::study::{Shard, Study};
/// use ellipse_lab::{family, solver};
/// # let root = tempfile::tempdir()?;
/// # let folders = ["1", "2"].map(|name| root.path().join(name));
/// let study = || Study::new(solver::contestants(), family::all()).pairs(10);
/// for (number, folder) in (1..).zip(&folders) {
///     let part = study().shard(Shard::new(number, 2).unwrap());
///     write_shard(folder, &part.record("my-sweep")?)?;
/// }
/// let whole = merge_shards(&folders)?;
/// assert_eq!(summary(whole.results()), summary(&study().run()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn merge_shards(folders: &[impl AsRef<Path>]) -> Result<RunRecord, MergeError> {
    let mut folders = folders.iter().map(AsRef::as_ref);
    let first = folders.next().ok_or(MergeError::NoShards)?;
    let mut whole = read_shard(first)?;
    let mut seen = BTreeMap::from([(whole.shard.number(), first)]);
    for folder in folders {
        let part = read_shard(folder)?;
        if let Some(difference) = difference(&whole, &part) {
            return Err(MergeError::Mismatch(folder.to_owned(), first.to_owned(), difference));
        }
        if let Some(earlier) = seen.insert(part.shard.number(), folder) {
            return Err(MergeError::Repeated(part.shard, earlier.to_owned(), folder.to_owned()));
        }
        whole.merge(part);
    }

    let of = whole.shard.of();
    let mut missing = (1..=of).filter(|number| !seen.contains_key(number));
    let listed: Vec<String> =
        missing.by_ref().take(LISTED).map(|number| format!("{number}/{of}")).collect();
    if !listed.is_empty() {
        let more = if missing.next().is_some() { ", ..." } else { "" };
        return Err(MergeError::Missing(listed.join(", ") + more));
    }
    whole.shard = Shard::WHOLE;
    Ok(whole)
}

/// How the run of `other` differs from that of `first`, if it does.
fn difference(first: &RunRecord, other: &RunRecord) -> Option<String> {
    let mine = &first.job;
    let theirs = &other.job;
    if first.shard.of() != other.shard.of() {
        Some(format!("it is one of {} shards, not of {}", other.shard.of(), first.shard.of()))
    } else if mine.command != theirs.command {
        Some(format!("it is from `{}`, not `{}`", theirs.command, mine.command))
    } else if mine.input != theirs.input {
        Some("its input file had different contents".to_owned())
    } else if mine.release != theirs.release {
        Some(format!("it is from another build ({}, against {})", theirs.release, mine.release))
    } else if mine.settings != theirs.settings {
        Some(format!("its settings are `{}`, not `{}`", theirs.settings, mine.settings))
    } else if !first.is_of_same_run(other) {
        Some("it has other solvers, families or settings, as from another build".to_owned())
    } else {
        None
    }
}
