//! `ellipse-lab merge`.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use clap::Args;

use super::conclude::{conclude, open_folder};
use super::console::{Done, read_stored, refuse};
use crate::format::shard::{self, Part};
use crate::study::Shard;

/// Join the shards of a run or a verification into its report
#[derive(Args)]
#[command(
    after_help = "Example:\n  parallel ellipse-lab run --pairs 1e6 --threads 1 --shard {}/8 --out \
                  shards/{} ::: $(seq 8)\n  ellipse-lab merge shards/* --out my-report"
)]
pub struct Merge {
    /// The shards' folders, in any order
    #[arg(value_name = "DIR", required = true)]
    shards: Vec<PathBuf>,
    /// The folder for the report
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
}

fn read_part(folder: &Path) -> Done<Part> {
    let path = folder.join(shard::FILE);
    let text = read_stored(&path).or_else(|error| {
        refuse(format!("{} holds no finished shard ({error}); run that shard", folder.display()))
    })?;
    Part::from_text(&text)
        .or_else(|error| refuse(format!("{} {error}; run that shard again", path.display())))
}

/// How two shards' runs differ, if they do.
fn mismatch(first: &Part, other: &Part) -> Option<String> {
    let mine = &first.job;
    let theirs = &other.job;
    Some(match () {
        () if first.shard.of() != other.shard.of() => {
            format!("it is one of {} shards, not of {}", other.shard.of(), first.shard.of())
        }
        () if mine.command != theirs.command => {
            format!("it is from `{}`, not `{}`", theirs.command, mine.command)
        }
        () if mine.input != theirs.input => "its input file had other contents".to_owned(),
        () if mine != theirs || first.pairs.setup() != other.pairs.setup() => {
            format!("it is from another build ({}, against {})", theirs.release, mine.release)
        }
        () => return None,
    })
}

impl Merge {
    pub fn execute(self) -> Done {
        let Some((first, others)) = self.shards.split_first() else {
            return refuse("give the shards' folders");
        };
        if self.out.join(shard::FILE).exists() {
            return refuse(format!(
                "--out: {} holds a shard, which the report would replace; choose another folder",
                self.out.display()
            ));
        }
        let mut whole = read_part(first)?;
        let of = whole.shard.of();
        let mut seen = BTreeMap::from([(whole.shard.number(), first)]);
        for folder in others {
            let part = read_part(folder)?;
            if let Some(difference) = mismatch(&whole, &part) {
                return refuse(format!(
                    "{} does not match {}: {difference}",
                    folder.display(),
                    first.display()
                ));
            }
            if let Some(earlier) = seen.insert(part.shard.number(), folder) {
                return refuse(format!(
                    "shard {}/{of} is repeated, in {} and {}; give it once",
                    part.shard.number(),
                    earlier.display(),
                    folder.display()
                ));
            }
            whole.pairs.merge(part.pairs);
            if let (Some(mine), Some(theirs)) = (&mut whole.quartics, part.quartics) {
                mine.merge(theirs);
            }
        }
        let missing: Vec<String> = (1..=of)
            .filter(|number| !seen.contains_key(number))
            .take(20)
            .map(|number| format!("{number}/{of}"))
            .collect();
        if !missing.is_empty() {
            let more = if of as usize - seen.len() > missing.len() { ", ..." } else { "" };
            return refuse(format!(
                "missing shard {}{more}; run what is missing, and give every folder",
                missing.join(", ")
            ));
        }
        conclude(&open_folder(&self.out)?, &Part { shard: Shard::WHOLE, ..whole })
    }
}
