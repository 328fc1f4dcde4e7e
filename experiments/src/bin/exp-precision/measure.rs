//! What `exp-precision` measures.

use std::sync::Arc;

use ellipse_lab::internals::{Classic, Mpfr};
use ellipse_lab::methods::classic::Recipe;
use ellipse_lab::methods::quartic::Tolerances;
use ellipse_lab::roots::{Ferrari, Real};
use ellipse_lab::solver::AnySolver;
use ellipse_lab::study::{Rate, Results};
use ellipse_lab_experiments::shared::names::families;
use ellipse_lab_experiments::shared::recipe::{MODERATE_FAMILIES, Totals, aligned_study};
use ellipse_lab_experiments::shared::score::Score;
use ellipse_lab_experiments::shared::variants::careful_with;
use ellipse_lab_experiments::{Failure, Options};

use crate::better_y::better_y;
use crate::sizes::{Losses, points_lost};
use crate::stages::Stage;

/// The most bits that are tried, and the tolerances that are tried with them.
pub const MOST_BITS: u32 = 1024;
pub const TIGHT_TOLERANCE: f64 = 1e-50;
type Longest = Mpfr<MOST_BITS>;

pub const METHODS: [&str; 2] = ["ferrari-classic", "ferrari"];
pub const RECIPE: &str = "ferrari-classic in f64";
pub const CONTROL: &str = "ferrari-classic in mpfr-53";
pub const LONGEST: &str = "ferrari-classic in mpfr-1024";
pub const TIGHTENED: &str = "ferrari-classic in mpfr-1024, tolerances 1e-50";
pub const CAREFUL_ROOTS: &str = "ferrari-classic in mpfr-1024, careful roots";
pub const BOTH_CURES: &str = "ferrari-classic in mpfr-1024, tolerances 1e-50, careful roots";
pub const BETTER_Y: [&str; 2] = ["better y, if it is in", "better y, untested"];

/// An arithmetic, and both of [`METHODS`] in it.
pub struct Arithmetic {
    pub name: &'static str,
    pub bits: i32,
    solvers: [AnySolver; 2],
}

impl Arithmetic {
    /// Whether it is MPFR's, and not the processor's.
    pub fn is_mpfr(&self) -> bool {
        self.name.starts_with("mpfr")
    }
}

fn arithmetic<R: Real>(name: &'static str) -> Arithmetic {
    let [classic, careful] = METHODS.map(|method| format!("{method} in {name}"));
    let classic: AnySolver = Arc::new(Classic::<R>::listing_points(&classic));
    let careful = careful_with::<R>(&careful, Tolerances::default());
    Arithmetic { name, bits: R::BITS, solvers: [classic, careful] }
}

fn tightened(name: &str) -> Classic<Longest> {
    let mut solver = Classic::listing_points(name);
    solver.recipe = Recipe { imaginary_tolerance: TIGHT_TOLERANCE, inside_slack: TIGHT_TOLERANCE };
    solver
}

fn with_careful_roots(recipe: Classic<Longest>) -> AnySolver {
    Arc::new(recipe.with_finder(Ferrari))
}

pub struct Measured {
    /// About how many pairs each family gave.
    pub pairs: u64,
    pub arithmetics: [Arithmetic; 7],
    pub results: Results,
    pub totals: Totals,
    pub losses: Losses,
    /// The points that [`LONGEST`] loses on pairs whose centres have the same x.
    pub lost_at_shared_x: u64,
}

impl Measured {
    /// A solver's score on all the pairs.
    pub fn score(&self, solver: &str) -> Score {
        Score::pooled(&self.results, solver)
    }

    /// The share of all the true points that a solver loses.
    pub fn lost(&self, solver: &str) -> Rate {
        self.score(solver).lost_points(self.totals.points)
    }
}

pub fn measure(options: &Options) -> Result<Measured, Failure> {
    let arithmetics = [
        arithmetic::<f32>("f32"),
        arithmetic::<Mpfr<24>>("mpfr-24"),
        arithmetic::<f64>("f64"),
        arithmetic::<Mpfr<53>>("mpfr-53"),
        arithmetic::<Mpfr<113>>("mpfr-113"),
        arithmetic::<Mpfr<256>>("mpfr-256"),
        arithmetic::<Longest>("mpfr-1024"),
    ];
    let mut solvers: Vec<AnySolver> =
        arithmetics.iter().flat_map(|arithmetic| arithmetic.solvers.clone()).collect();
    solvers.extend([
        Arc::new(tightened(TIGHTENED)),
        with_careful_roots(Classic::listing_points(CAREFUL_ROOTS)),
        with_careful_roots(tightened(BOTH_CURES)),
        better_y(BETTER_Y[0], true),
        better_y(BETTER_Y[1], false),
    ]);
    solvers.extend(Stage::ALL.into_iter().flat_map(Stage::solvers));

    let pairs = options.pairs(600, 30);
    let families = families(&MODERATE_FAMILIES)?;
    let cases = || families.iter().flat_map(|family| family.cases(options.seed, 2 * pairs));
    let losses = Losses::of(cases())?;
    let mut lost_at_shared_x = 0;
    for pair in cases().filter(|pair| pair.first.x() == pair.second.x()) {
        lost_at_shared_x += points_lost::<Longest>(&pair)?.unwrap_or(0);
    }
    let results = aligned_study(solvers, families, options.seed, pairs).run()?;
    let totals = Totals::of(&results)?;
    Ok(Measured { pairs, arithmetics, results, totals, losses, lost_at_shared_x })
}
