//! `ellipse-lab run`, and the part of it that `verify` shares.

mod input;
mod question;

use std::path::PathBuf;

use clap::Args;

use self::input::{Input, cases, checksum};
use super::cases::CaseFile;
use super::conclude::{Extras, open_folder, save_report, save_shard, verdict};
use super::console::{Done, Stop, refuse, say};
use super::flags::{Protocol, Reading, Sampling, Threads, quoted, word_pair};
use super::progress::Progress;
use super::reads::Reads;
use super::shape::{Shape, ShapeFlag, Shapes};
use super::stream::KeepGoing;
use super::verify::Judging;
use crate::family::{Choice, Family};
use crate::format::commands::{SHARD_FILE, finished_shard, set_shard_aside};
use crate::format::{Folder, read_quartics};
use crate::query::{Ellipsoids, Pairs};
use crate::study::{CaseSink, Job, RunRecord, Shard, Workload};

fn shard(text: &str) -> Result<Shard, String> {
    let parsed = text
        .split_once('/')
        .and_then(|(number, of)| Shard::new(number.parse().ok()?, of.parse().ok()?));
    parsed.ok_or_else(|| "give I/N, with I from 1 to N".to_owned())
}

/// Compare the solvers against the exact reference, and write a report
#[derive(Args)]
#[command(after_help = "Examples:\n  ellipse-lab run --family tangent,prolate --solver \
                  ferrari,radius-sum --pairs 100000 --out my-report\n  ellipse-lab run --form \
                  quartic --program mine=\"python3 my_roots.py\" --latex --out my-report")]
pub struct Run {
    /// The folder for the report [default: reports/comparison; verify-report for verify;
    /// shards/I-of-N for a shard]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    #[command(flatten)]
    shape: ShapeFlag,
    #[command(flatten)]
    pub sampling: Sampling,
    /// Built-in solvers to compare; `list` names them [default: none for verify; ferrari, companion
    /// and certified if your program gives points or roots; otherwise all except `reference`]
    #[arg(long, value_name = "S,..", value_delimiter = ',')]
    pub solver: Vec<String>,
    /// Use the pairs or the quartics in this file (- for stdin) instead of generated ones
    #[arg(long, value_name = "FILE")]
    #[arg(conflicts_with_all = ["family", "size", "max_aspect", "max_offset", "max_angle"])]
    pub input: Option<PathBuf>,
    /// Split the run into N parts (shards) and compute only part I; `merge` combines them. A shard
    /// that is already finished is reused, unless it tests your program
    #[arg(long, value_name = "I/N", value_parser = shard)]
    shard: Option<Shard>,
    /// Reuse a finished shard even if it tests your program. Use this only if the program has not
    /// changed
    #[arg(long, requires = "shard")]
    resume: bool,
    /// Also write a CSV row for each pair and solver to this file (- for stdout): the solver's
    /// answer, the exact answer, and whether rounding explains any error
    #[arg(long, value_name = "FILE")]
    pub cases: Option<PathBuf>,
    #[command(flatten)]
    extras: Extras,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    pub reading: Reading,
    #[command(flatten)]
    keep_going: KeepGoing,
    #[command(flatten)]
    pub protocol: Protocol,
}

/// A run that has been computed, and how the command ends.
pub type Finished = (RunRecord, Done);

impl Run {
    pub fn execute(mut self) -> Done {
        self.carry_out(None)?.1
    }

    pub fn shard(&self) -> Shard {
        self.shard.unwrap_or(Shard::WHOLE)
    }

    /// The files that the run reads, which no output may replace.
    pub fn reads(&self) -> Reads {
        Reads::default().input(self.input.as_deref()).programs(&self.protocol.command_words())
    }

    /// Opens the input and the folder, does the run, and saves its report or its shard. With
    /// `judging` it is a verification.
    pub fn carry_out(&mut self, judging: Option<&Judging>) -> Done<Finished> {
        self.threads.start()?;
        let input = self.open_input()?;
        let of_pairs = input.as_ref().filter(|input| !input.has_quartics);
        let of_file = |it: &Input| self.shape.of_file(true, &it.source, &self.reading.options());
        match of_pairs.map_or(self.shape.or_default(), of_file) {
            Shape::Ellipse => self.carry_out_on::<Pairs>(input, judging),
            Shape::Ellipsoid => self.carry_out_on::<Ellipsoids>(input, judging),
        }
    }

    fn carry_out_on<Q: Shapes>(
        &mut self,
        input: Option<Input>,
        judging: Option<&Judging>,
    ) -> Done<Finished> {
        let Choice { pairs, quartics, .. } = self.families::<Q>(input.as_ref())?;
        judging.map_or(Ok(()), |it| it.check_suits::<Q>(self))?;
        let (pairs, unfit) = self.sampling.confinement.confined(&pairs)?;
        let subjects = self.protocol.subjects()?;
        let (has_pairs, has_quartics) = (!pairs.is_empty(), !quartics.is_empty());
        let is_generated = input.as_ref().is_none_or(|input| input.has_quartics && has_pairs);
        let mut job =
            Job { unfit, ..Job::new(&self.command_line(Q::SHAPE, judging, is_generated)) };
        if let Some(verify) = judging.and_then(|it| it.verification(self, &subjects.solvers::<Q>()))
        {
            verify.describe_in(&mut job);
        }
        let main_families: Vec<String> = match has_pairs {
            true => pairs.iter().map(Family::name).map(str::to_owned).collect(),
            false => quartics.iter().map(Family::name).map(str::to_owned).collect(),
        };
        let total = self.case_count::<Q>(input.as_ref(), [pairs.len(), quartics.len()]);

        let mut bad_rows = self.keep_going.bad_rows();
        let verifies = judging.is_some();
        let mut pairs = has_pairs.then(|| self.on_pairs(&subjects, pairs, verifies)).transpose()?;
        let on_quartics = || self.on_quartics(&subjects, quartics, verifies, !has_pairs);
        let mut quartics = has_quartics.then(on_quartics).transpose()?;
        let mut reads = self.reads();
        if let Some(Input { name, header, source, has_quartics }) = input {
            let options = self.reading.options();
            if let Some(quartics) = quartics.as_mut().filter(|_| has_quartics) {
                quartics.given =
                    Some(cases(read_quartics(&name, source.whole(), &options)?, &mut bad_rows));
            } else if let Some(pairs) = &mut pairs {
                pairs.given =
                    Some(cases(Q::read_pairs(&name, source.whole(), &options)?, &mut bad_rows));
            }
            job.input = self.shard.and(self.input.as_deref()).map(checksum).transpose()?;
            reads = reads.input_header(header);
        }
        let folder = open_folder(&self.out(verifies), &reads)?;
        let case_file = |path| CaseFile::open(path, &reads, &folder, &Q::KIND, has_quartics);
        let cases = self.cases.as_deref().map(case_file).transpose()?;
        if let Some(finished) = self.finished(&folder, &job, &main_families)? {
            let done = verdict(&finished);
            return Ok((finished, done));
        }

        // A program is asked about each pair in both orders.
        let progress =
            Progress { total, subjects: &subjects, questions_per_case: 2, prints_rows: false };
        let sink = |case| cases.iter().for_each(|file| file.add(&case));
        let sink = cases.as_ref().map(|_| &sink as CaseSink);
        let record = progress.during(|advance| {
            let workload =
                Workload { job: job.clone(), cases: None, observer: &|_| advance(1), sink };
            let of_pairs =
                pairs.map(|it| it.ask(self, judging, &subjects, workload)).transpose()?;
            let workload =
                Workload { job: job.clone(), cases: None, observer: &|_| advance(1), sink };
            let of_quartics =
                quartics.map(|it| it.ask(self, judging, &subjects, workload)).transpose()?;
            let record = of_pairs.into_iter().chain(of_quartics).reduce(RunRecord::followed_by);
            record.ok_or_else(|| Stop::Refused("there is no family to run".to_owned()))
        })?;

        let cases_saved = cases.map_or(Ok(()), CaseFile::save);
        let done = self.save(&folder, &record);
        Ok((record, bad_rows.finish().and(cases_saved).and(done)))
    }

    fn open_input(&self) -> Done<Option<Input>> {
        if let (None, Some(flag)) = (&self.input, self.reading.words().first()) {
            return refuse(format!("{flag} describes a file; give the file with --input"));
        }
        self.input.as_deref().map(|path| Input::open(path, &self.reading.options())).transpose()
    }

    /// The families of each question that is asked. An input takes the place of its own kind's.
    fn families<Q: Shapes>(&mut self, input: Option<&Input>) -> Done<Choice<Q>> {
        let has_quartics = input.is_some_and(|input| input.has_quartics);
        if has_quartics {
            self.protocol.take_quartics()?;
        }
        self.protocol.ask_about(Q::SHAPE)?;
        let mut named = self.sampling.confinement.choice()?;
        if input.is_some() && !has_quartics {
            named = named.or_default_pairs();
        }
        self.protocol.families(named)
    }

    /// The cases of this run or shard, if they can be counted ahead. `families` counts those of
    /// pairs and of quartics.
    fn case_count<Q: Shapes>(
        &self,
        input: Option<&Input>,
        [pairs, quartics]: [usize; 2],
    ) -> Option<u64> {
        let own = |count: u64| self.shard().range(count).end - self.shard().range(count).start;
        let generated = |families: usize| own(self.sampling.pairs) * families as u64;
        match input.zip(self.input.as_deref()) {
            None => Some(generated(pairs + quartics)),
            Some((input, _)) if input.has_quartics => None,
            Some((_, path)) => {
                Some(own(self.reading.count_pairs::<Q>(path)?) + generated(quartics))
            }
        }
    }

    /// The command that does the whole run, with the flags that decide its results.
    fn command_line(&self, shape: Shape, judging: Option<&Judging>, is_generated: bool) -> String {
        let mut words = word_pair("shape", (shape == Shape::Ellipsoid).then_some("ellipsoid"));
        words.extend(if is_generated { self.sampling.words() } else { Vec::new() });
        words.extend(word_pair("input", self.input.as_ref().map(|path| path.display())));
        words.extend(self.reading.words());
        words.extend(word_pair("solver", (!self.solver.is_empty()).then(|| self.solver.join(","))));
        words.extend(judging.into_iter().flat_map(Judging::words));
        words.extend(self.protocol.words());
        let subcommand = if judging.is_some() { "verify" } else { "run" };
        format!("ellipse-lab {subcommand} {}", quoted(&words))
    }

    pub fn out(&self, is_verification: bool) -> PathBuf {
        match (&self.out, self.shard) {
            (Some(out), _) => out.clone(),
            (None, Some(shard)) => format!("shards/{}-of-{}", shard.number(), shard.of()).into(),
            (None, None) if is_verification => "verify-report".into(),
            (None, None) => "reports/comparison".into(),
        }
    }

    /// The shard that is asked for, if it is in the folder already and still holds.
    fn finished(&self, folder: &Folder, job: &Job, families: &[String]) -> Done<Option<RunRecord>> {
        let Some(shard) = self.shard else { return Ok(None) };
        let Some(held) = finished_shard(folder.path(), job, shard)? else { return Ok(None) };
        let path = folder.path().join(SHARD_FILE);
        // The command line does not name the default set, which can grow.
        let stored = &held.results().setup().families;
        let has_families =
            stored.is_empty() || families.iter().eq(stored.iter().map(|(name, _)| name));
        let outdated = if self.protocol.has_programs() && !self.resume {
            "your program may have changed; --resume keeps a finished shard"
        } else if self.cases.is_some() {
            "a shard does not hold the rows of --cases"
        } else if !has_families {
            "it was computed for a different set of families"
        } else {
            say(format!("{} is finished already; delete it to compute it again", path.display()));
            return Ok(Some(held));
        };
        say(format!("computing {} again, since {outdated}", path.display()));
        set_shard_aside(folder)?;
        Ok(None)
    }

    fn save(&self, folder: &Folder, record: &RunRecord) -> Done {
        if self.shard.is_some() {
            return save_shard(folder, record);
        }
        let results = record.results();
        if let Some(path) = &self.input
            && results.case_count() + results.skipped() == 0
        {
            let cases = &record.main.kind.name;
            return refuse(format!("{}: there are no {cases} under the header", path.display()));
        }
        save_report(folder, record, &self.extras)
    }
}
