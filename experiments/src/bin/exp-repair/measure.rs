//! What `exp-repair` measures.

use ellipse_lab::family;
use ellipse_lab::study::{Rate, Results, Study};
use ellipse_lab_experiments::shared::game::{Cause, anywhere};
use ellipse_lab_experiments::shared::names::solvers;
use ellipse_lab_experiments::shared::recipe::{Totals, aligned_study};
use ellipse_lab_experiments::shared::score::Score;
use ellipse_lab_experiments::{Failure, Options};

use crate::changes::Repair;
use crate::finders;

pub const YARDSTICK: &str = "reference-1ulp";

pub struct Measured {
    /// About how many pairs each family gave.
    pub pairs: u64,
    /// Of every set of changes, of every root finder alone, and of [`YARDSTICK`].
    pub results: Results,
    /// Of every root finder alone, on a game's shapes.
    pub on_pixels: Results,
    /// Of `results`.
    pub totals: Totals,
}

impl Measured {
    /// The score of a set of changes, on all the families.
    pub fn score(&self, repair: Repair) -> Score {
        Score::pooled(&self.results, &repair.name())
    }

    /// Its defects.
    pub fn defects(&self, repair: Repair) -> Rate {
        self.score(repair).defects()
    }

    /// The share of all the true points that it loses.
    pub fn lost(&self, repair: Repair) -> Rate {
        self.score(repair).lost_points(self.totals.points)
    }

    /// For each number of changes, the set with the fewest defects. Lost points break a tie.
    pub fn best_of_each_size(&self) -> Vec<Repair> {
        let rank = |&repair: &Repair| (self.defects(repair).count, self.lost(repair).count);
        let best = |size| Repair::all().filter(|repair| repair.size() == size).min_by_key(rank);
        (0..=Repair::FULL.size()).filter_map(best).collect()
    }

    /// The smallest set that leaves no more defects than `ferrari` has.
    pub fn smallest_cure(&self) -> Repair {
        let cures =
            |&repair: &Repair| self.defects(repair).count <= self.defects(Repair::FULL).count;
        self.best_of_each_size().into_iter().find(cures).unwrap_or(Repair::FULL)
    }
}

pub fn measure(options: &Options) -> Result<Measured, Failure> {
    let pairs = options.pairs(8000, 150);
    let solvers = Repair::all()
        .map(Repair::solver)
        .chain(finders::solvers())
        .chain(solvers(&[YARDSTICK])?)
        .collect();
    let results = aligned_study(solvers, family::all(), options.seed, pairs).run()?;
    let game = [anywhere()].into_iter().chain(Cause::ALL.map(Cause::family));
    let on_pixels = Study::new(finders::solvers(), game)
        .seed(options.seed)
        .pairs(options.pairs(10_000, 1000))
        .run()?;
    let totals = Totals::of(&results)?;
    Ok(Measured { pairs, results, on_pixels, totals })
}
