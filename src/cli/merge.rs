//! `ellipse-lab merge`.

use std::path::PathBuf;

use clap::Args;

use super::conclude::{Extras, open_folder, save_report};
use super::console::{Done, refuse};
use super::reads::Reads;
use crate::format::commands::SHARD_FILE;
use crate::format::merge_shards;

/// Combine the parts (shards) of a `run` or `verify` that was split with --shard into one report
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
    #[command(flatten)]
    extras: Extras,
}

impl Merge {
    pub fn execute(self) -> Done {
        if self.out.join(SHARD_FILE).exists() {
            return refuse(format!(
                "--out: {} holds a shard, which the report would replace; choose another folder",
                self.out.display()
            ));
        }
        let whole = merge_shards(&self.shards)?;
        save_report(&open_folder(&self.out, &Reads::default())?, &whole, &self.extras)
    }
}
