//! Is my collision test right? In a `#[test]`, end with `assert_passes` in the place of `run`.

use ellipse_lab::family::Domain;
use ellipse_lab::solver;
use ellipse_lab::study::{StudyError, Verify};

fn main() -> Result<(), StudyError> {
    let mine = solver::from_fn("mine", |a, b| {
        let distance = libm::hypot(b.x() - a.x(), b.y() - a.y());
        distance <= a.major() + b.major()
    });

    // It takes each ellipse for a circle, so it is wrong on a game's shapes...
    let game = Domain::default().with_size(1.0, 1000.0).with_max_aspect(20.0);
    let complaints = Verify::new(mine.clone()).domain(game).pairs(200).run()?;
    for complaint in &complaints {
        println!("{complaint}");
    }
    assert!(!complaints.is_empty());

    // ...and right, but for rounding, on circles.
    Verify::new(mine).domain(game.with_max_aspect(1.0)).pairs(200).assert_passes();
    Ok(())
}
