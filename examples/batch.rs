//! Many pairs in one call. With the `std` feature it uses vector instructions where there are any.

use ellipse_lab::{Ellipse, collide_many};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let target = Ellipse::new(0.0, 0.0, 4.0, 1.0)?;
    let mut shots = Vec::new();
    for x in -10..=10 {
        shots.push(Ellipse::new(f64::from(x), 0.0, 1.0, 0.5)?);
    }

    // The first of one list meets the first of the other, and so on.
    let hits = collide_many(&vec![target; shots.len()], &shots)?;
    let count = hits.iter().filter(|&&hit| hit).count();
    println!("{count} of {} shots hit", shots.len());
    assert_eq!(count, 11);
    Ok(())
}
