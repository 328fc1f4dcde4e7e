//! A family of pairs of your own, put to the built-in solvers.

use ellipse_lab::family::{Family, at_gap};
use ellipse_lab::solver;
use ellipse_lab::study::{Count, Study};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    // Every random number comes from `draw`, so a case depends only on the seed and its index.
    let rice: Family = Family::new("rice", 1, "grains of aspect 4, overlapping by 1%", |draw| {
        let first = draw.ellipse(1.0, 4.0)?;
        let second = draw.ellipse(1.0, 4.0)?;
        at_gap(first, second, draw.unit_vector(), -0.01)
    });
    let results = Study::new(solver::contestants(), [rice]).pairs(500).run()?;

    for (solver, tally) in results.pooled_by_solver() {
        let missed = tally.total().counts.rate(Count::Missed);
        println!("{solver} misses {} of {}", missed.count, missed.out_of);
    }
    assert_eq!(results.try_cell("certified", "rice")?.counts[Count::Missed], 0);
    assert!(results.try_cell("radius-sum", "rice")?.counts[Count::Missed] > 0);
    Ok(())
}
