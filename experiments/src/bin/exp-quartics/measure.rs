//! What `exp-quartics` measures.

use std::hint::black_box;

use ellipse_lab::family::{self, Family};
use ellipse_lab::format::{ReadOptions, read_quartics};
use ellipse_lab::methods::quartic::View;
use ellipse_lab::query::{Quartics, ROOT_TOLERANCE};
use ellipse_lab::solver::AnySolver;
use ellipse_lab::study::timing::Race;
use ellipse_lab::study::{Accuracy, Case, Count, Rate, Results, Study};
use ellipse_lab_experiments::shared::names;
use ellipse_lab_experiments::shared::timing::{CASES, Work, side_by_side};
use ellipse_lab_experiments::{Failure, Options};

use crate::peers::{BASELINE, contestants};

const PUBLISHED: &str = include_str!("../../../../tests/data/quartics.csv");

/// What the ids of Orellana and De Michele's cases start with.
const PAPER: &str = "alg1010-";
/// The two sets of published cases.
pub const PUBLISHED_SETS: [&str; 2] = ["the paper's", "bug reports"];

pub struct Measured {
    /// On the generated quartics: the bare families, then those of the ellipses.
    pub results: Results,
    pub bare: Vec<Family<Quartics>>,
    pub ellipses: Vec<Family<Quartics>>,
    /// The errors on each family, and on each of [`PUBLISHED_SETS`].
    pub accuracy: Accuracy,
    /// On the published cases, each as a family of its own.
    pub published: Results,
    /// Each solver's time on the first of `ellipses`.
    pub race: Race,
}

/// Which of [`PUBLISHED_SETS`] the case with this id is in.
fn set_of(id: &str) -> &'static str {
    if id.starts_with(PAPER) { PUBLISHED_SETS[0] } else { PUBLISHED_SETS[1] }
}

pub fn measure(options: &Options) -> Result<Measured, Failure> {
    let solvers = contestants();
    let bare = family::quartics();
    let ellipses: Vec<_> = family::all().iter().map(of_ellipses).collect();
    let results = Study::new(solvers.clone(), bare.iter().chain(&ellipses).cloned())
        .tolerance(ROOT_TOLERANCE)
        .seed(options.seed)
        .pairs(options.pairs(20_000, 200))
        .measuring_errors(|_| true)
        .run()?;
    let published = published(&solvers)?;
    let mut accuracy = Accuracy::of(&results);
    for set in PUBLISHED_SETS {
        let mut ids = published.families();
        ids.retain(|id| set_of(id) == set);
        accuracy.add_family(set, &published, &ids);
    }
    let race = race(options, &solvers, &ellipses[0]);
    Ok(Measured { results, bare, ellipses, accuracy, published, race })
}

/// How many of the quartics of `families` the solver got right.
pub fn right(results: &Results, solver: &str, families: &[&str]) -> Rate {
    let sum = |count: Count| {
        families
            .iter()
            .map(|family| names::cell(results, solver, family).counts[count])
            .sum::<u64>()
    };
    Rate { count: sum(Count::Pairs) - sum(Count::NotRight), out_of: sum(Count::Pairs) }
}

/// The quartics that `ferrari` and `companion` meet on a family of pairs.
fn of_ellipses(pairs: &Family) -> Family<Quartics> {
    let is_a_polynomial =
        |quartic: &[f64; 5]| quartic.iter().all(|c| c.is_finite()) && *quartic != [0.0; 5];
    pairs.filter_map(move |pair, _| Some(View::of(&pair).quartic()).filter(is_a_polynomial))
}

fn published(solvers: &[AnySolver<Quartics>]) -> Result<Results, Failure> {
    let rows =
        read_quartics("quartics.csv", PUBLISHED.as_bytes(), &ReadOptions::default())?.zip(0..);
    let cases = rows.map(|(row, index)| {
        row.map(|row| Case { family: row.id.into(), index, id: None, input: row.value })
    });
    let study = Study::new(solvers.to_vec(), []).tolerance(ROOT_TOLERANCE);
    Ok(study.measuring_errors(|_| true).run_on(cases, &|_| {})?)
}

fn race(options: &Options, solvers: &[AnySolver<Quartics>], family: &Family<Quartics>) -> Race {
    let quartics: &[[f64; 5]] =
        &family.cases(options.seed, options.either(CASES, 2000)).collect::<Vec<_>>();
    let timed: Vec<_> = solvers.iter().filter(|solver| solver.name() != BASELINE).collect();
    let works = timed.iter().map(|solver| {
        Box::new(move || quartics.iter().for_each(|quartic| drop(black_box(solver.solve(quartic)))))
            as Work
    });
    let timings =
        side_by_side(&mut works.collect::<Vec<_>>(), quartics.len(), options.either(41, 3));
    let timings = timed.iter().map(|solver| solver.name().to_owned()).zip(timings).collect();
    Race { family: family.name().to_owned(), timings }
}
