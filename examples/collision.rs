//! Whether two ellipses collide, and how they lie. It needs no feature.

use ellipse_lab::{Ellipse, Relation, ShapeError, collide, relation};

fn main() -> Result<(), ShapeError> {
    let player = Ellipse::new(0.0, 0.0, 2.0, 1.0)?; // x, y, a, b
    let rock = Ellipse::new(2.5, 0.5, 1.0, 0.25)?.with_degrees(50.0)?;
    println!("the rock: {}", relation(&player, &rock));
    assert!(collide(&player, &rock));

    // The answer is exact: touching counts, and the next f64 along does not.
    let wall_at = |x: f64| Ellipse::new(x, 0.0, 1.0, 5.0);
    assert_eq!(relation(&player, &wall_at(3.0)?), Relation::Touching);
    assert_eq!(relation(&player, &wall_at(3f64.next_up())?), Relation::Separate);
    Ok(())
}
