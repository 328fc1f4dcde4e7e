//! Every overlap among many ellipses. It needs the `scene` feature, and no GMP.

use ellipse_lab::Ellipse;
use ellipse_lab::scene::{self, Scene, SceneOptions};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    // Ten grains in a row, each overlapping the next.
    let mut grains = Vec::new();
    for place in 0..10 {
        grains.push(Ellipse::new(3.0 * f64::from(place), 0.0, 2.0, 1.0)?);
    }
    let found = scene::overlaps(&grains);
    for collision in &found {
        println!("{} and {}: {}", collision.first, collision.second, collision.relation);
    }
    assert_eq!(found.len(), 9);

    // In a periodic box, the last one reaches round to the first.
    let wrapped = Scene::new(&grains, SceneOptions::default().periodic(30.0, 30.0))?;
    assert_eq!(wrapped.overlaps().collect::<Result<Vec<_>, _>>()?.len(), 10);
    Ok(())
}
