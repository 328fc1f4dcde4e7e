//! What `exp-libraries` measures.

use std::path::PathBuf;
use std::process::Command;
use std::sync::Arc;
use std::time::Duration;

use ellipse_lab::outside::{Answers, Form, PairProgram, Program};
use ellipse_lab::solver::{self, AnySolver};
use ellipse_lab::study::Results;
use ellipse_lab::study::Study;
use ellipse_lab::{Pair, family};
use ellipse_lab_experiments::{Failure, Options};

use crate::points_and_area;

/// Each solver's name, what is claimed of it, and its adapter.
pub const LIBRARIES: [(&str, &str, &str); 2] = [
    (
        "shapely",
        "Polygons from shapely's `buffer` will do for ellipses",
        include_str!("../../../../docs/adapters/shapely_polygons.py"),
    ),
    (
        "scipy",
        "A test built on scipy's `minimize_scalar` is exact",
        include_str!("../../../../docs/adapters/scipy_minimize.py"),
    ),
];

const VERSIONS: &str = "import numpy, platform, scipy, shapely; print(f'shapely \
                        {shapely.__version__} (GEOS {shapely.geos_version_string}), scipy \
                        {scipy.__version__}, numpy {numpy.__version__} and Python \
                        {platform.python_version()}')";

#[derive(clap::Args)]
pub struct Flags {
    /// A Python that has the packages in docs/adapters/requirements.txt
    #[arg(long, value_name = "PROGRAM", default_value = "python3")]
    pub python: PathBuf,
}

pub struct Measured {
    pub results: Results,
    pub points_and_area: Results,
    /// The versions of Python and the libraries, in words.
    pub versions: String,
}

pub fn measure(options: &Options, Flags { python }: &Flags) -> Result<Measured, Failure> {
    let versions = Command::new(python)
        .args(["-c", VERSIONS])
        .output()
        .ok()
        .filter(|output| output.status.success());
    let versions = versions.ok_or(
        "--python: it cannot import shapely and scipy; run `pip install -r \
         docs/adapters/requirements.txt`",
    )?;
    let programs = LIBRARIES.map(|(name, _, adapter)| -> AnySolver {
        let program = Arc::new(Program::new(python, ["-c", adapter], Duration::from_secs(60)));
        Arc::new(PairProgram::new(name, program, Form::Theta, Answers::Collide))
    });
    let solvers =
        programs.into_iter().chain(["radius-sum", "ferrari"].into_iter().filter_map(solver::named));
    let families = family::all()
        .into_iter()
        .filter(|family| !options.quick || ["generic", "tangent"].contains(&family.name()));
    let study = Study::new(solvers, families).seed(options.seed).pairs(options.pairs(2000, 300));
    let results = study.adapted(|pair: &Pair| Form::Theta.fit(pair, false)).run()?;

    let versions = String::from_utf8_lossy(&versions.stdout).trim().to_owned();
    Ok(Measured { results, points_and_area: points_and_area::measure(options)?, versions })
}
