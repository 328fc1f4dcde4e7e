//! `ellipse-lab check`.

mod outcome;
mod studies;

use std::collections::BTreeMap;
use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use clap::Args;

use super::console::{Done, check_not_stdout, refuse, say};
use super::flags::{Confinement, LIMITS, Protocol, Threads, USER_SOLVER, not_negative, pair_count};
use super::junit::{Junit, Suite};
use super::output::{OutputFile, names_a_stream};
use super::reads::{Reads, is_same_place};
use super::shape::{Shape, ShapeFlag, Shapes};
use crate::family::{self, SPECIAL};
use crate::format::commands::read_stored;
use crate::format::{StoredError, read_baseline};
use crate::query::{Aspect, Ellipsoids, POINT_TOLERANCE, Pairs};
use crate::report::words::list;
use crate::study::{
    Allowance, Baseline, Changes, Kind, MAX_BASELINE_PAIRS, Mismatch, Section, Study, Verifiable,
};

const POINT_TOLERANCE_OPTION: &str = "point-tolerance";

/// The settings that change the results, by name.
type Options = BTreeMap<String, String>;

/// Catch regressions: fail if any answer of a solver is worse than in a recorded baseline
#[derive(Args)]
#[command(
    after_help = "Example:\n  ellipse-lab check --baseline accuracy.txt --update -- python3 \
                  my_solver.py    # once; commit the file\n  ellipse-lab check --baseline \
                  accuracy.txt -- python3 my_solver.py             # in CI"
)]
pub struct Check {
    /// The baseline file. It stores the shape, the seed, the number of pairs, the limits and your
    /// program's input and output formats, so you need those flags only with --update
    #[arg(long, value_name = "FILE")]
    baseline: PathBuf,
    /// Record the solver's current results as the baseline
    #[arg(long)]
    update: bool,
    /// Accept newly wrong answers up to this size, measured as for `verify --allow-gap`. A wrong
    /// verdict (collide or not) is accepted if the pair's |gap| is at most G. Any other wrong
    /// answer is accepted if its size is at most G, or if rounding explains it
    #[arg(long, value_name = "G", value_parser = not_negative, allow_negative_numbers = true)]
    allow_gap: Option<f64>,
    /// With --update, accept a solver that declines pairs by answering `unsupported`. The baseline
    /// stores this setting
    #[arg(long)]
    allow_unsupported: bool,
    /// Check these built-in solvers instead of your program [default: those in the baseline, or
    /// else all except `reference`]
    #[arg(long, value_name = "S,..", value_delimiter = ',')]
    #[arg(conflicts_with_all = ["command", "program"])]
    solver: Vec<String>,
    /// The random seed for generating cases [default: 1]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    seed: Option<u64>,
    /// How many cases to generate from each family, up to a million [default: 1000]
    #[arg(long, value_name = "N", value_parser = pair_count, allow_negative_numbers = true)]
    pairs: Option<u64>,
    #[command(flatten)]
    junit: Junit,
    #[command(flatten)]
    shape: ShapeFlag,
    #[command(flatten)]
    confinement: Confinement,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    protocol: Protocol,
}

impl Check {
    pub fn execute(mut self) -> Done {
        let baseline = self.baseline.clone();
        let reads =
            Reads::default().input(Some(&baseline)).programs(&self.protocol.command_words());
        let junit = self.junit.open(&reads, |path| is_same_place(path, &baseline))?;
        junit.record("check", || self.carry_out())
    }

    fn carry_out(&mut self) -> Done<(Vec<Suite>, Done)> {
        self.threads.start()?;
        let file = self.update.then(|| self.file_to_write()).transpose()?;
        let is_streamed = file.as_ref().is_some_and(OutputFile::is_stream);
        let stored = if is_streamed { None } else { self.stored()? };
        let is_solid = |stored: &Baseline| stored.main.kind == Kind::ELLIPSOIDS;
        let of_stored = |it| if is_solid(it) { Shape::Ellipsoid } else { Shape::Ellipse };
        match stored.as_ref().map_or(self.shape.or_default(), of_stored) {
            shape if self.shape.given.is_some_and(|given| given != shape) => refuse(format!(
                "--shape differs from that of {}; leave the flag out, or record a separate \
                 baseline file",
                self.baseline.display()
            )),
            Shape::Ellipse => self.carry_out_on::<Pairs>(stored, file),
            Shape::Ellipsoid => self.carry_out_on::<Ellipsoids>(stored, file),
        }
    }

    /// With `--update`, there is a `file` to write.
    fn carry_out_on<Q: Shapes>(
        &mut self,
        stored: Option<Baseline>,
        file: Option<OutputFile>,
    ) -> Done<(Vec<Suite>, Done)> {
        if let Some(stored) = &stored {
            self.default_to::<Q>(stored)?;
        }
        self.protocol.ask_about(Q::SHAPE)?;
        if self.pairs.is_some_and(|pairs| pairs > MAX_BASELINE_PAIRS) {
            return refuse(format!(
                "--pairs: a baseline holds at most {MAX_BASELINE_PAIRS} pairs for each family"
            ));
        }
        let families = self.protocol.families(self.confinement.choice::<Q>()?)?;
        let subjects = self.protocol.subjects()?;
        let to_compare = stored.as_ref().filter(|_| !self.update);
        let (point_tolerance, options) = self.point_tolerance_and_options(to_compare);
        let is_old = to_compare.is_some_and(Baseline::is_of_gravest_faults);
        let mut studies = self.studies(&subjects, families, is_old)?;
        studies.pairs = studies.pairs.map(|study| study.point_tolerance(point_tolerance));
        match (to_compare, &studies.pairs, &studies.quartics) {
            (Some(stored), Some(pairs), _) => self.check_same(stored, pairs, &options)?,
            (Some(stored), _, Some(quartics)) => self.check_same(stored, quartics, &options)?,
            _ => {}
        }

        let now = Baseline {
            domain: self.confinement.domain(),
            options,
            allows_unsupported: self.allow_unsupported,
            ..studies.record(&subjects)?
        };
        if let Some(stored) = to_compare {
            self.say_what_an_update_adds(stored);
            let allowance = self.allow_gap.map_or(Allowance::Strict, Allowance::Gap);
            let changes = stored.changes(&now, allowance);
            return Ok((
                outcome::suites(&now, &changes),
                outcome::compare(&changes, &now, &self.baseline),
            ));
        }
        let solvers = stored.iter().flat_map(|stored| &stored.setup().solvers);
        for solver in solvers.filter(|solver| !now.setup().solvers.contains(solver)) {
            say(format!(
                "{solver} is left out of the new baseline, so it will no longer be checked"
            ));
        }
        file.map_or(Ok(()), |file| outcome::save(&now, &file))?;
        Ok((outcome::suites(&now, &Changes::default()), Ok(())))
    }

    fn file_to_write(&self) -> Done<OutputFile> {
        let stdin = Path::new("-");
        let reads = Reads::default().input(Some(stdin)).programs(&self.protocol.command_words());
        let file = OutputFile::new("--baseline", &self.baseline, &reads)?;
        if file.is_stream() && self.baseline.is_file() && !names_a_stream(&self.baseline) {
            let path = self.baseline.display();
            return refuse(format!(
                "--baseline: this command's messages are also being written to {path}; redirect \
                 them elsewhere"
            ));
        }
        Ok(file)
    }

    fn say_what_an_update_adds(&self, stored: &Baseline) {
        if !stored.is_of_gravest_faults() {
            return;
        }
        let additions = [
            Some("how wrong each answer is"),
            Some("which of its parts were answered"),
            Some("each pair in the other order"),
            self.protocol.is_quartic().then_some("the points"),
            self.protocol.is_quartic().then_some("bare quartics"),
            lacks_only_special(stored).then_some("the family special"),
        ];
        say(format!(
            "{} is in an older format, and records only whether each pair is right; --update would \
             add {}",
            self.baseline.display(),
            list(additions.into_iter().flatten().map(str::to_owned))
        ));
    }

    /// Points are matched at `--tolerance` only if the baseline says so,
    /// since one from an earlier release matched them at the default whatever that flag was.
    fn point_tolerance_and_options(&self, stored: Option<&Baseline>) -> (f64, Options) {
        let mut options = self.protocol.options();
        let tolerance = self.protocol.tolerance();
        let gives_points = self.protocol.aspect() == Some(Aspect::Points)
            || (self.protocol.is_quartic() && self.protocol.has_programs());
        let is_wanted = match stored {
            Some(stored) => stored.options.contains_key(POINT_TOLERANCE_OPTION),
            None => gives_points && tolerance != POINT_TOLERANCE,
        };
        if !is_wanted {
            return (POINT_TOLERANCE, options);
        }
        options.insert(POINT_TOLERANCE_OPTION.to_owned(), format!("{tolerance:?}"));
        (tolerance, options)
    }

    /// The baseline in the file; `None` if `--update` is to start afresh.
    fn stored(&self) -> Done<Option<Baseline>> {
        let path = self.baseline.display();
        check_not_stdout(&self.baseline)?;
        let text = match self.baseline == Path::new("-") {
            true => read_stored(io::stdin()),
            false => File::open(&self.baseline).and_then(read_stored),
        };
        match text.map(|text| read_baseline(&text)) {
            Ok(Ok(baseline)) => Ok(Some(baseline)),
            Ok(Err(StoredError::Damaged(_))) if self.update => Ok(None),
            Ok(Err(error @ StoredError::Damaged(_))) => refuse(format!(
                "--baseline: {path} {error}; restore it, or record it again with --update"
            )),
            Ok(Err(error)) => refuse(format!("--baseline: {path} {error}")),
            Err(error) if self.update && error.kind() == io::ErrorKind::NotFound => Ok(None),
            Err(error) => {
                refuse(format!("--baseline: cannot read {path}: {error}; record one with --update"))
            }
        }
    }

    /// Takes from the baseline each setting that was not given.
    fn default_to<Q: Shapes>(&mut self, stored: &Baseline) -> Done {
        let setup = stored.setup();
        let path = self.baseline.display();
        if !Kind::BUILT_IN.contains(&stored.main.kind) {
            return refuse(format!(
                "{path} is a baseline of {}; check it from Rust, where it was recorded",
                stored.main.kind.cases
            ));
        }
        let is_of_programs = setup.solvers == [USER_SOLVER] || stored.options.contains_key("form");
        match (is_of_programs, !self.protocol.has_programs()) {
            (true, true) => {
                return refuse(format!(
                    "{path} is the baseline of a program; give its command after --, or with \
                     --program"
                ));
            }
            (false, false) => {
                return refuse(format!(
                    "{path} is a baseline of built-in solvers; record a separate baseline file for \
                     your program"
                ));
            }
            (false, true) if self.solver.is_empty() => self.solver.clone_from(&setup.solvers),
            _ => {}
        }
        self.seed = self.seed.or(Some(setup.seed));
        self.pairs = self.pairs.or(Some(setup.pairs));
        if self.confinement.family.is_empty() {
            self.confinement.family = family_names(&stored.main).collect();
            if self.update && lacks_only_special(stored) {
                self.confinement.family.push(SPECIAL.to_owned());
            }
        }
        if self.confinement.choice::<Q>()?.quartics.is_empty() {
            let of_quartics = stored.follow_ups.iter().filter(|it| it.kind == Kind::QUARTICS);
            self.confinement.family.extend(of_quartics.flat_map(family_names));
        }
        self.allow_unsupported |= stored.allows_unsupported;
        self.confinement.default_to(stored.domain());
        self.protocol.default_to(&stored.options);
        Ok(())
    }

    /// Names the flag that keeps `study` from being compared with `stored`, if one does.
    fn check_same<Q: Verifiable>(
        &self,
        stored: &Baseline,
        study: &Study<Q>,
        options: &Options,
    ) -> Done {
        // A misspelt name must not take a program out of the gate.
        let is_unknown = |solver: &String| !stored.setup().solvers.contains(solver);
        let has_unknown_program =
            self.protocol.has_programs() && study.setup().solvers.iter().any(is_unknown);
        // The library lets an older baseline pass over `special`, but here it was asked for.
        let families = &stored.setup().families;
        let has_other_family = study.setup().families.iter().any(|it| !families.contains(it));
        let mismatch = stored.mismatch(study, self.confinement.domain());
        let mismatch = mismatch.or(has_other_family.then_some(Mismatch::Family));
        let flag = match has_unknown_program.then_some(Mismatch::Solver).or(mismatch) {
            Some(Mismatch::Seed) => "--seed",
            Some(Mismatch::Pairs) => "--pairs",
            Some(Mismatch::Domain) => LIMITS,
            Some(Mismatch::SolverLeftOut) => {
                return refuse(format!(
                    "{} also has results for {}; give every program that it names, or record it \
                     again with --update",
                    self.baseline.display(),
                    list(stored.left_out(study))
                ));
            }
            Some(Mismatch::Solver) if self.protocol.has_programs() => "the name of a --program",
            Some(Mismatch::Solver) => "--solver",
            Some(Mismatch::Family) => "--family, or a family's version,",
            Some(Mismatch::Question) => "whether --family names pairs",
            None if stored.options != *options => "--form, --answers, --tolerance or --f32",
            None => return Ok(()),
        };
        refuse(format!(
            "{flag} differs from the setting recorded in {}; leave the flag out, or record the \
             baseline again with --update",
            self.baseline.display()
        ))
    }
}

fn family_names(section: &Section) -> impl Iterator<Item = String> {
    section.setup.families.iter().map(|(name, _)| name.clone())
}

/// Whether a baseline is of the whole default set, as that was before it had `special`.
fn lacks_only_special(stored: &Baseline) -> bool {
    let (fitting, _) = stored.domain().confine_all(&family::all());
    let is_stored = |name: &&str| stored.setup().families.iter().any(|(own, _)| own == name);
    let lacking = fitting.iter().map(|family| family.name()).filter(|name| !is_stored(name));
    stored.is_of_gravest_faults() && lacking.eq([SPECIAL])
}
