//! What `exp-ellipsoids` measures.

use std::path::PathBuf;

use clap::builder::PossibleValuesParser;
use ellipse_lab::family::every_ellipsoid_family;
use ellipse_lab::solver::ellipsoid_solvers;
use ellipse_lab::study::{DEFAULT_PAIRS, Results, Study};
use ellipse_lab_experiments::shared::installed::{Installed, chosen};
use ellipse_lab_experiments::{Failure, Options};

use crate::agreement::{self, Agreement};
use crate::catalogue::LIBRARIES;
use crate::libraries::{self, Leaderboard};
use crate::speed::{self, Time};
use crate::stored::Stored;
use crate::{distances, failing, verdicts};

#[derive(clap::Args)]
pub struct Flags {
    /// A Python that has the packages in docs/adapters/requirements-ellipsoids.txt
    /// [default: that of `make ellipsoid-libraries`, or else python3]
    #[arg(long, value_name = "PROGRAM")]
    pub python: Option<PathBuf>,
    /// Judge only these libraries. It needs --out, so that the whole report is not lost
    #[arg(
        long,
        value_name = "NAMES",
        value_delimiter = ',',
        requires = "out",
        conflicts_with = "keep",
        value_parser = PossibleValuesParser::new(LIBRARIES.iter().map(|library| library.name))
    )]
    pub only: Vec<String>,
    /// Take these parts from the report that is in the folder, and measure only the rest
    #[arg(long, value_name = "PARTS", value_delimiter = ',')]
    pub keep: Vec<Part>,
}

/// The parts that are slow, or need the libraries or an idle machine.
#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Part {
    Libraries,
    Speed,
    Agreement,
}

pub struct Measured {
    pub methods: Results,
    pub leaderboard: Leaderboard,
    pub times: Vec<Time>,
    pub agreement: Vec<Agreement>,
}

pub fn measure(options: &Options, flags: &Flags) -> Result<Measured, Failure> {
    let stored = (!flags.keep.is_empty()).then(|| Stored::open(options)).transpose()?;
    let kept = |part| stored.as_ref().filter(|_| flags.keep.contains(&part));
    let installed = Installed::new(flags.python.clone());
    let find = |only: &[String]| {
        let all = LIBRARIES.iter().map(|library| (library.name, library));
        chosen(all, only, |it| it.version(&installed), "ellipsoid-libraries")
    };

    let leaderboard = match kept(Part::Libraries) {
        Some(stored) => Leaderboard {
            versions: stored.rows(libraries::FILE)?,
            verdicts: stored.rows(verdicts::FILE)?,
            distances: stored.rows(distances::FILE)?,
            failing: stored.rows(failing::FILE)?,
        },
        None => libraries::measure(&find(&flags.only)?, &installed, options)?,
    };
    let judged: Vec<String> = leaderboard.versions.iter().map(|it| it.solver.clone()).collect();
    let times = match kept(Part::Speed) {
        Some(stored) => stored.rows(speed::FILE)?,
        None => speed::measure(&find(&judged)?, &installed, options)?,
    };
    let agreement = match kept(Part::Agreement) {
        Some(stored) => stored.rows(agreement::FILE)?,
        None => agreement::measure(options.seed, options.pairs(agreement::PAIRS, 16))?,
    };
    Ok(Measured { methods: methods(options)?, leaderboard, times, agreement })
}

fn methods(options: &Options) -> Result<Results, Failure> {
    let mut solvers = ellipsoid_solvers();
    solvers.retain(|solver| !solver.name().starts_with("reference"));
    let study = Study::new(solvers, every_ellipsoid_family());
    Ok(study.seed(options.seed).pairs(options.pairs(DEFAULT_PAIRS, 100)).run()?)
}
