//! How right are two real libraries' ellipse tests? A worked example of plugging other programs in.

use std::path::PathBuf;
use std::process::{Command, ExitCode};
use std::sync::Arc;
use std::time::Duration;

use ellipse_lab::format::pair_failures;
use ellipse_lab::outside::{Answers, Form, PairProgram, Program};
use ellipse_lab::report::{self, Page, words};
use ellipse_lab::solver::{self, AnySolver};
use ellipse_lab::study::{Allowance, Count, DEFAULT_ALLOWED_GAP, Study, complaints};
use ellipse_lab::{Pair, family};
use ellipse_lab_experiments::{Failure, Options};

const QUESTION: &str = "How right are the usual shapely and scipy tests?";
/// Each solver's name, what is claimed of it, and its adapter.
const LIBRARIES: [(&str, &str, &str); 2] = [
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
struct Python {
    /// A Python that has the packages in docs/adapters/requirements.txt
    #[arg(long, value_name = "PROGRAM", default_value = "python3")]
    python: PathBuf,
}

fn main() -> ExitCode {
    ellipse_lab_experiments::run("libraries", QUESTION, experiment)
}

fn experiment(options: &Options, Python { python }: Python) -> Result<Page, Failure> {
    let versions = Command::new(&python)
        .args(["-c", VERSIONS])
        .output()
        .ok()
        .filter(|output| output.status.success());
    let versions = versions.ok_or(
        "--python: it cannot import shapely and scipy; run `pip install -r \
         docs/adapters/requirements.txt`",
    )?;
    let programs = LIBRARIES.map(|(name, _, adapter)| -> AnySolver {
        let program = Arc::new(Program::new(&python, ["-c", adapter], Duration::from_secs(60)));
        Arc::new(PairProgram::new(name, program, Form::Theta, Answers::Collide))
    });
    let solvers =
        programs.into_iter().chain(["radius-sum", "ferrari"].into_iter().filter_map(solver::named));
    let families = family::all()
        .into_iter()
        .filter(|family| !options.quick || ["generic", "tangent"].contains(&family.name()));
    let study = Study::new(solvers, families).seed(options.seed).pairs(options.pairs(2000, 300));
    let results = study.adapted(|pair: &Pair| Form::Theta.fit(pair, false)).run()?;

    let mut page = Page::new(QUESTION);
    let findings = LIBRARIES.map(|(name, claim, _)| {
        let all = results.pooled(name).total();
        let generic = results.cell(name, "generic");
        let passes = complaints(&results, name, Allowance::Gap(DEFAULT_ALLOWED_GAP)).is_empty();
        let gap = words::optional(all.wrong_gaps.max());
        let family = results.worst(name).map_or("-", |(family, _)| family);
        page.claim(
            claim,
            if passes { "holds to rounding" } else { "false near contact" },
            &format!("worst gap {gap}, on `{family}`"),
        );
        format!(
            "`{name}` {} `verify`. It is wrong on {} of the `generic` pairs and {} of all, and \
             fails on {}. Its worst gap is {gap}, on `{family}`; on `tangent` it is {}.",
            if passes { "passes" } else { "does not pass" },
            words::rate(generic.counts.wrong_verdicts()),
            words::rate(all.counts.wrong_verdicts()),
            words::count(all.counts[Count::Failed]),
            words::optional(results.cell(name, "tangent").wrong_gaps.max()),
        )
    });
    page.bullets(findings).heading("Method").text(&format!(
        "Neither library has an ellipse test of its own, so these are the recipes that their \
         users build: [inscribed polygons](../../docs/adapters/shapely_polygons.py) at `buffer`'s \
         default resolution, and [a bounded minimisation](../../docs/adapters/scipy_minimize.py) \
         of the contact function at default tolerances. They ran as outside programs, as under \
         `verify`, with {}.",
        String::from_utf8_lossy(&versions.stdout).trim()
    ));
    page.table(&report::headline(&results));
    report::add_plots(&mut page, &results, "radius-sum")?;
    page.csv("failures.csv", &pair_failures(&results)).reproduced_by(&options.command());
    Ok(page)
}
