//! What the experiment measures.

use ellipse_lab::family::{Family, at_gap};
use ellipse_lab::study::{Count, Rate, Study};
use ellipse_lab_experiments::shared::names::solvers;
use ellipse_lab_experiments::{Failure, Options};

pub const SOLVER: &str = "bounding-circles";
const ASPECTS: [f64; 5] = [1.0, 1.5, 2.0, 4.0, 10.0];

pub struct Measured {
    /// Each aspect, and the false hits among its pairs.
    pub false_hits: Vec<(f64, Rate)>,
}

pub fn measure(options: &Options) -> Result<Measured, Failure> {
    let families = ASPECTS.map(twins_apart);
    let results = Study::new(solvers(&[SOLVER])?, families.clone())
        .seed(options.seed)
        .pairs(options.pairs(20_000, 1000))
        .run()?;
    let mut false_hits = Vec::new();
    for (aspect, family) in ASPECTS.into_iter().zip(&families) {
        let cell = results.try_cell(SOLVER, family.name())?;
        false_hits.push((aspect, cell.counts.rate(Count::False)));
    }
    Ok(Measured { false_hits })
}

fn twins_apart(aspect: f64) -> Family {
    Family::new(&format!("aspect-{aspect}"), 1, "equal ellipses that are apart", move |draw| {
        let first = draw.ellipse(1.0, aspect)?;
        let second = draw.ellipse(1.0, aspect)?;
        at_gap(first, second, draw.unit_vector(), draw.uniform(0.01, 1.0))
    })
}
