//! `ellipse-lab run`, and the part of it that `verify` shares.

use std::path::{Path, PathBuf};

use clap::Args;

use super::conclude::{conclude, finished_shard, open_folder, save_shard};
use super::console::{Done, Stop, open, progress, refuse};
use super::flags::{Reading, Sampling, Threads, quoted, solvers_named, word_pair};
use super::stream::KeepGoing;
use crate::format::shard::{Job, Part};
use crate::format::{Checksum, InputError, Row, read_pairs};
use crate::query::Query;
use crate::solver::AnySolver;
use crate::study::{Allowance, Case, Results, Shard, Study};

fn shard(text: &str) -> Result<Shard, String> {
    let parsed = text
        .split_once('/')
        .and_then(|(number, of)| Shard::new(number.parse().ok()?, of.parse().ok()?));
    parsed.ok_or_else(|| "give I/N, with I from 1 to N".to_owned())
}

/// Compare the solvers against the exact reference, and write a report
#[derive(Args)]
#[command(after_help = "Example:\n  ellipse-lab run --family tangent,prolate --solver \
                  ferrari,radius-sum --pairs 100000 --out my-report")]
pub struct Run {
    /// The folder for the report [default: reports/comparison; verify-report for verify;
    /// shards/I-of-N for a shard]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    #[command(flatten)]
    pub sampling: Sampling,
    /// Built-in solvers to compare [default: all but the reference itself; see `list`]
    #[arg(long, value_name = "S,..", value_delimiter = ',')]
    pub solver: Vec<String>,
    /// Use the pairs in this file (- for stdin) instead of generated ones
    #[arg(long, value_name = "FILE", conflicts_with_all = ["family", "size", "max_aspect", "max_offset"])]
    pub input: Option<PathBuf>,
    /// Compute only part I of N, for `merge` to join. A finished shard is not computed again
    #[arg(long, value_name = "I/N", value_parser = shard)]
    shard: Option<Shard>,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    pub reading: Reading,
    #[command(flatten)]
    keep_going: KeepGoing,
}

/// What sets a verification apart from a plain run.
pub struct Plan<'a> {
    pub subcommand: &'a str,
    pub default_out: &'a str,
    /// The rest of the command line.
    pub words: Vec<String>,
    pub solvers: Vec<AnySolver>,
    pub allowance: Option<Allowance>,
    /// Whether `--input` holds pairs.
    pub input_is_pairs: bool,
    pub prepare: &'a dyn Fn(Study) -> Study,
    pub quartics: &'a dyn Fn(Shard) -> Done<Option<Results>>,
}

/// A file's rows as the cases of a study.
pub fn cases<Q: Query>(
    rows: impl Iterator<Item = Result<Row<Q::Input>, InputError>>,
) -> impl Iterator<Item = Result<Case<Q>, InputError>> {
    rows.zip(0..).map(|(row, index)| {
        row.map(|row| Case { family: row.family.into(), index, id: Some(row.id), input: row.value })
    })
}

fn checksum(path: &Path) -> Done<String> {
    if !path.is_file() {
        return refuse(format!(
            "--shard needs --input to be a file that every shard can read, and {} is none",
            path.display()
        ));
    }
    let (name, source) = open(path)?;
    let checksum =
        Checksum::of(source).or_else(|error| refuse(format!("{name}: cannot be read: {error}")))?;
    Ok(checksum.to_string())
}

impl Run {
    pub fn execute(self) -> Done {
        self.carry_out(Plan {
            subcommand: "run",
            default_out: "reports/comparison",
            words: Vec::new(),
            solvers: solvers_named(&self.solver)?,
            allowance: None,
            input_is_pairs: true,
            prepare: &|study| study,
            quartics: &|_| Ok(None),
        })
    }

    /// The flags that decide the results, as they would be typed.
    fn words(&self, input_is_pairs: bool) -> Vec<String> {
        let sampling =
            if self.input.is_some() && input_is_pairs { Vec::new() } else { self.sampling.words() };
        let solvers = word_pair("solver", (!self.solver.is_empty()).then(|| self.solver.join(",")));
        [
            sampling,
            word_pair("input", self.input.as_ref().map(|path| path.display())),
            self.reading.words(),
            solvers,
        ]
        .concat()
    }

    pub fn carry_out(&self, plan: Plan) -> Done {
        self.threads.start()?;
        if self.input.is_none() && !self.reading.words().is_empty() {
            return refuse(
                "--columns, --angles, --sigma and --encoding describe a file; give it with --input",
            );
        }
        let (families, unfit) = self.sampling.confinement.families()?;
        let input = self.input.as_deref().filter(|_| plan.input_is_pairs).map(open).transpose()?;
        let rows = input
            .map(|(name, source)| read_pairs(&name, source, &self.reading.options()))
            .transpose()?;
        let job = Job {
            release: env!("CARGO_PKG_VERSION").to_owned(),
            command: format!(
                "ellipse-lab {} {}",
                plan.subcommand,
                quoted(&[self.words(plan.input_is_pairs), plan.words].concat())
            ),
            input: self
                .input
                .as_deref()
                .filter(|_| self.shard.is_some())
                .map(checksum)
                .transpose()?,
            unfit,
            allowance: plan.allowance,
        };
        let shard_folder =
            self.shard.map(|shard| format!("shards/{}-of-{}", shard.number(), shard.of()));
        let folder = open_folder(
            &self
                .out
                .clone()
                .unwrap_or_else(|| shard_folder.as_deref().unwrap_or(plan.default_out).into()),
        )?;
        if let Some(done) =
            self.shard.and_then(|shard| finished_shard(&folder, &job, shard).transpose())
        {
            return done;
        }

        let shard = self.shard.unwrap_or(Shard::WHOLE);
        let family_count = families.len() as u64;
        let study = (plan.prepare)(
            Study::new(plan.solvers, families)
                .seed(self.sampling.seed)
                .pairs(self.sampling.pairs)
                .shard(shard),
        );
        let own = shard.range(self.sampling.pairs);
        let bar = progress(rows.is_none().then_some((own.end - own.start) * family_count));
        let mut bad_rows = self.keep_going.bad_rows();
        let pairs = match rows {
            Some(rows) => study.run_on(cases(bad_rows.filter(rows)), &|_| bar.inc(1)),
            None => study.run_observed(&|_| bar.inc(1)),
        };
        drop(bar);
        let part = Part {
            job,
            shard,
            pairs: pairs.map_err(Stop::from)?,
            quartics: (plan.quartics)(shard)?,
        };
        let is_empty = part.pairs.skipped() == 0 && part.pairs.case_count() == 0;
        if let Some(path) = self.input.as_ref().filter(|_| is_empty && self.shard.is_none()) {
            return refuse(format!("{}: there are no pairs under the header", path.display()));
        }
        let done = if self.shard.is_some() {
            save_shard(&folder, &part)
        } else {
            conclude(&folder, &part)
        };
        bad_rows.finish().and(done)
    }
}
