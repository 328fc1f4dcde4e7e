//! `ellipse-lab verify`.

use clap::Args;

use super::conclude::is_report_file;
use super::console::{Done, refuse};
use super::flags::{not_negative, word_pair};
use super::junit::{Junit, Suite};
use super::reads::is_same_place;
use super::run::Run;
use super::shape::Shapes;
use crate::format::Field;
use crate::outside::LineForm;
use crate::solver::AnySolver;
use crate::study::{self, Complaint, RunRecord, Verifiable};

/// Test your own program against the exact reference, and say what is wrong with it
///
/// Your program reads one test case from each line of stdin, and prints one line for each: its
/// answer, `failed` if it could not compute one, or `unsupported` to decline the case. It does not
/// need to flush its output.
///
/// A wrong answer counts as rounding if moving the input by at most 100 ulps (units in the last
/// place) would make it right, and as a defect otherwise. By default rounding passes, and so do
/// defects within --allow-gap.
#[derive(Args)]
#[command(
    about = "Test your own program against the exact reference, and say what is wrong with it"
)]
#[command(
    after_help = "Example:\n  ellipse-lab verify --size 1..1000 --max-aspect 20 --max-offset 1e4 \
                  -- python3 my_solver.py"
)]
pub struct Verify {
    #[command(flatten)]
    judging: Judging,
    #[command(flatten)]
    junit: Junit,
    #[command(flatten)]
    run: Run,
}

/// The rule by which a program passes.
#[derive(Args)]
pub struct Judging {
    /// The allowance: accept defects up to this size. The size of a wrong verdict (collide or not)
    /// is the pair's |gap|, the fraction by which both shapes must grow or shrink to just touch.
    /// For other answers it is how far the outlines must move to make the answer right, divided by
    /// the smaller major semi-axis. If you set G below the default, every wrong verdict at a larger
    /// gap fails, even one caused by rounding [default: 1e-9, or 1e-5 with --f32]
    #[arg(long, value_name = "G", value_parser = not_negative, allow_negative_numbers = true)]
    allow_gap: Option<f64>,
    /// Fail on every wrong answer, even one caused by rounding
    #[arg(long, conflicts_with = "allow_gap")]
    strict: bool,
    /// Let the solver decline pairs by answering `unsupported`, and judge it on the rest
    #[arg(long)]
    allow_unsupported: bool,
}

impl Verify {
    pub fn execute(mut self) -> Done {
        let (out, cases) = (self.run.out(true), self.run.cases.clone());
        let is_taken = |path: &_| {
            is_report_file(path, &out) || cases.as_deref().is_some_and(|it| is_same_place(it, path))
        };
        let junit = self.junit.open(&self.run.reads(), is_taken)?;
        junit.record("verify", || {
            self.check_flags()?;
            let (record, done) = self.run.carry_out(Some(&self.judging))?;
            Ok((suites(&record), done))
        })
    }

    fn check_flags(&self) -> Done {
        let protocol = &self.run.protocol;
        if !protocol.has_programs() {
            return refuse(
                "give your program after --, as in: ellipse-lab verify -- python3 my_solver.py",
            );
        }
        Ok(())
    }
}

impl Judging {
    /// Refuses a rule that cannot judge the form of `run`.
    pub fn check_suits<Q: Shapes>(&self, run: &Run) -> Done {
        let has_quartics = !run.sampling.confinement.choice::<Q>()?.quartics.is_empty();
        if self.strict && run.protocol.pair_form::<Q>().rounding().to_angles && !has_quartics {
            return refuse(
                "--strict cannot judge --form theta, since your cosine may round differently from \
                 ours; use --form direction or --form aligned",
            );
        }
        Ok(())
    }

    /// The verification of `programs` with the settings of `run`, if there are any programs.
    pub fn verification<Q: Verifiable>(
        &self,
        run: &Run,
        programs: &[AnySolver<Q>],
    ) -> Option<study::Verify<Q>> {
        let (first, others) = programs.split_first()?;
        let mut verify = study::Verify::for_query(first.clone())
            .and(others.iter().cloned())
            .tolerance(run.protocol.tolerance())
            .domain(run.sampling.confinement.domain())
            .seed(run.sampling.seed)
            .pairs(run.sampling.pairs)
            .shard(run.shard());
        if run.protocol.single {
            verify = verify.in_f32();
        }
        if self.allow_unsupported {
            verify = verify.allow_unsupported();
        }
        if let Some(gap) = self.allow_gap {
            verify = verify.allow_gap(gap);
        }
        Some(if self.strict { verify.strict() } else { verify })
    }

    /// The flags as they would be typed.
    pub fn words(&self) -> Vec<String> {
        let mut words = word_pair("allow-gap", self.allow_gap.map(|gap| gap.cell()));
        if self.strict {
            words.push("--strict".to_owned());
        }
        if self.allow_unsupported {
            words.push("--allow-unsupported".to_owned());
        }
        words
    }
}

/// For each program, a test of the whole run with its diagnosis, and one of each family.
fn suites(record: &RunRecord) -> Vec<Suite> {
    let suite = |(place, solver): (usize, &str)| {
        let complaints = record.objections(place).into_iter().flat_map(|it| it.complaints);
        let whole = complaints.map(|it| it.to_string()).chain(record.diagnosis(place));
        let mut suite = Suite::new(solver, whole.collect());
        for (family, complaints) in record.complaints_by_family(place) {
            suite.add(family, complaints.iter().map(Complaint::to_string).collect());
        }
        suite
    };
    record.verified_solvers().enumerate().map(suite).collect()
}
