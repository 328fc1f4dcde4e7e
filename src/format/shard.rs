//! The shard file: one part of a run, with all that is needed to report on the whole.

use serde::{Deserialize, Serialize};

use super::stored::{StoredError, seal, unseal};
use crate::study::{Allowance, Results, Shard};

/// The file's name in a shard's folder.
pub const FILE: &str = "shard.txt";

const KIND: &str = "shard";
const VERSION: u64 = 2;

/// What a run is. Shards merge only if theirs are equal.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Job {
    /// The release that computed it.
    pub release: String,
    /// The command that does the whole run, with every flag that affects the results.
    pub command: String,
    /// The checksum of the input file, if there was one.
    pub input: Option<String>,
    /// The families that did not fit the domain.
    pub unfit: Vec<String>,
    /// The allowance of the user's solver, in a verification.
    pub allowance: Option<Allowance>,
}

/// The results of a run, or of a part of one.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Part {
    pub job: Job,
    pub shard: Shard,
    pub pairs: Results,
    /// A root finder's results on bare quartics.
    pub quartics: Option<Results>,
}

impl Part {
    pub fn to_text(&self) -> serde_json::Result<String> {
        Ok(seal(KIND, VERSION, &(serde_json::to_string(self)? + "\n")))
    }

    pub fn from_text(text: &str) -> Result<Self, StoredError> {
        let lines = unseal(KIND, VERSION, text)?;
        serde_json::from_str(lines.first().map_or("", |(_, line)| line))
            .map_err(|error| StoredError::Damaged(error.to_string()))
    }
}
