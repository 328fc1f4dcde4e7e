//! `ellipse-lab verify`.

use std::sync::Arc;

use clap::Args;

use super::console::{Done, open, refuse};
use super::flags::{Protocol, Subject, USER_SOLVER, not_negative, solvers_named, word_pair};
use super::run::{Plan, Run, cases};
use crate::family;
use crate::format::{Field, read_quartics};
use crate::outside::{Form, RootProgram};
use crate::query::{Outcome, Quartics};
use crate::reference::real_roots;
use crate::solver::{AnySolver, Reference, from_outcome_fn, root_finders};
use crate::study::{Allowance, DEFAULT_ALLOWED_GAP, Results, Shard, Study};

const DEFAULT_ALLOWED_GAP_IN_F32: f64 = 1e-5;

/// Test your own program against the exact reference, and write a report
///
/// The program reads one case a line on stdin and prints one answer a line,
/// or `failed` or `unsupported`. It need not flush.
#[derive(Args)]
#[command(about = "Test your own program against the exact reference, and write a report")]
#[command(
    after_help = "Example:\n  ellipse-lab verify --size 1..1000 --max-aspect 20 --max-offset 1e4 \
                  -- python3 my_solver.py"
)]
pub struct Verify {
    /// Forgive wrong verdicts with |gap| up to this [default: 1e-9, or 1e-5 with --f32]
    #[arg(long, value_name = "G", value_parser = not_negative, allow_negative_numbers = true)]
    allow_gap: Option<f64>,
    /// Forgive no wrong verdict
    #[arg(long, conflicts_with = "allow_gap")]
    strict: bool,
    #[command(flatten)]
    run: Run,
    #[command(flatten)]
    protocol: Protocol,
}

/// The exact roots once each coefficient has moved one ulp, up or down by its own last bit.
fn nudged_roots(quartic: &[f64; 5]) -> Outcome<Vec<f64>> {
    let nudge = |c: f64| {
        Some(if c.to_bits() & 1 == 1 { c.next_up() } else { c.next_down() })
            .filter(|moved| c != 0.0 && moved.is_finite())
            .unwrap_or(c)
    };
    real_roots(quartic.map(nudge))
        .map_or_else(|error| Outcome::Failed(error.to_string()), Outcome::Answered)
}

impl Verify {
    pub fn execute(self) -> Done {
        let protocol = &self.protocol;
        let Some(subject) = protocol.subject()? else {
            return refuse(
                "give your program after --, as in: ellipse-lab verify -- python3 my_solver.py",
            );
        };
        if self.strict && protocol.pair_form() == Form::Theta {
            return refuse(
                "--strict cannot judge --form theta, since your cosine may round differently from \
                 ours; use --form direction or --form aligned",
            );
        }
        let default_gap =
            if protocol.single { DEFAULT_ALLOWED_GAP_IN_F32 } else { DEFAULT_ALLOWED_GAP };
        let mut solvers = [vec![subject.solver.clone()], solvers_named(&self.run.solver)?].concat();
        if let Some(yardstick) = protocol.yardstick() {
            solvers.retain(|solver| solver.name() != yardstick.name());
            solvers.push(yardstick);
        }
        let input_is_pairs = !self.input_is_quartics();
        let strictness = if self.strict {
            vec!["--strict".to_owned()]
        } else {
            word_pair("allow-gap", self.allow_gap.map(|gap| gap.cell()))
        };
        let plan = Plan {
            subcommand: "verify",
            default_out: "verify-report",
            words: [strictness, protocol.words()].concat(),
            solvers,
            allowance: Some(if self.strict {
                Allowance::Strict
            } else {
                Allowance::Gap(self.allow_gap.unwrap_or(default_gap))
            }),
            input_is_pairs,
            prepare: &|study| protocol.apply(study).swapping(USER_SOLVER),
            quartics: &|shard| {
                protocol
                    .is_quartic()
                    .then(|| self.root_finder_alone(&subject, shard, input_is_pairs))
                    .transpose()
            },
        };
        self.run.carry_out(plan).map_err(|stop| subject.blame(stop))
    }

    /// With `--form quartic`, a file may hold quartics instead of pairs.
    fn input_is_quartics(&self) -> bool {
        let file = self
            .run
            .input
            .as_deref()
            .filter(|path| self.protocol.is_quartic() && path.is_file())
            .and_then(|path| open(path).ok());
        file.is_some_and(|(name, source)| {
            read_quartics(&name, source, &self.run.reading.options()).is_ok()
        })
    }

    fn root_finder_alone(
        &self,
        subject: &Subject,
        shard: Shard,
        input_is_pairs: bool,
    ) -> Done<Results> {
        let yours: AnySolver<Quartics> =
            Arc::new(RootProgram::new(USER_SOLVER, subject.program.clone()));
        let built_in = root_finders().into_iter().filter(|solver| solver.name() != "reference");
        let solvers = [yours]
            .into_iter()
            .chain(built_in)
            .chain([from_outcome_fn(Reference::NUDGED_NAME, nudged_roots)]);
        let sampling = &self.run.sampling;
        let study = Study::new(solvers, family::quartics())
            .seed(sampling.seed)
            .pairs(sampling.pairs)
            .tolerance(self.protocol.tolerance())
            .shard(shard);
        Ok(match self.run.input.as_deref().filter(|_| !input_is_pairs).map(open).transpose()? {
            Some((name, source)) => study.run_on(
                cases(read_quartics(&name, source, &self.run.reading.options())?),
                &|_| {},
            )?,
            None => study.run()?,
        })
    }
}
