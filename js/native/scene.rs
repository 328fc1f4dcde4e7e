//! The overlaps among many ellipses, or many ellipsoids.

use ellipse_lab_core::ShapeError;
use ellipse_lab_core::scene::{Scene, SceneError, SceneOptions, SceneShape};

use crate::failure::Failed;

/// Makes a shape from a row of `WIDTH` numbers.
type Build<S, const WIDTH: usize> = fn([f64; WIDTH]) -> Result<S, ShapeError>;

fn read_set<S, const WIDTH: usize>(
    build: Build<S, WIDTH>,
    argument: usize,
    numbers: Vec<f64>,
) -> Result<Vec<S>, Failed> {
    let rows = numbers.as_chunks().0;
    let mut shapes = Vec::with_capacity(rows.len());
    for (row, &numbers) in rows.iter().enumerate() {
        shapes.push(build(numbers).map_err(|error| Failed::at(argument, row, &error))?);
    }
    Ok(shapes)
}

/// The first `wanted` colliding pairs, each as its two indices, its relation and its image.
/// `sides` is empty, or has those of a periodic box.
pub fn search<S: SceneShape<N>, const N: usize, const WIDTH: usize>(
    build: Build<S, WIDTH>,
    firsts: Vec<f64>,
    seconds: Option<Vec<f64>>,
    sides: &[f64],
    margin: f64,
    wanted: usize,
) -> Result<Vec<f64>, Failed> {
    let open = SceneOptions::default().margin(margin);
    let options = match *sides {
        [width, height] => open.periodic(width, height),
        [width, height, depth] => open.periodic_in_space(width, height, depth),
        _ => open,
    };
    let firsts = read_set(build, 0, firsts)?;
    let seconds = seconds.map(|numbers| read_set(build, 1, numbers)).transpose()?;
    let scene = match &seconds {
        Some(seconds) => Scene::between(&firsts, seconds, options),
        None => Scene::new(&firsts, options),
    };
    // With no measures asked for, only the options can be at fault. The box is the argument after
    // the sets, and JavaScript has checked the margin.
    let sets = 1 + usize::from(seconds.is_some());
    let refuse = |error: SceneError| Failed::at(sets, 0, &error);
    let mut rows = Vec::new();
    for found in scene.map_err(refuse)?.overlaps().take(wanted) {
        let found = found.map_err(refuse)?;
        rows.extend([found.first as f64, found.second as f64, (found.relation as u8).into()]);
        rows.extend(found.image.map(|steps| steps as f64));
    }
    Ok(rows)
}
