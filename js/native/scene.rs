//! The overlaps among many ellipses.

use ellipse_lab_core::Ellipse;
use ellipse_lab_core::scene::{Scene, SceneError, SceneOptions};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::failure::Failed;

fn read_set(argument: usize, numbers: Vec<f64>) -> Result<Vec<Ellipse>, Failed> {
    let rows = numbers.as_chunks().0;
    let mut ellipses = Vec::with_capacity(rows.len());
    for (row, &numbers) in rows.iter().enumerate() {
        ellipses.push(
            Ellipse::from_numbers(numbers).map_err(|error| Failed::at(argument, row, &error))?,
        );
    }
    Ok(ellipses)
}

fn search(
    firsts: Vec<f64>,
    seconds: Option<Vec<f64>>,
    options: SceneOptions,
    wanted: usize,
) -> Result<Vec<f64>, Failed> {
    let firsts = read_set(0, firsts)?;
    let seconds = seconds.map(|numbers| read_set(1, numbers)).transpose()?;
    let scene = match &seconds {
        Some(seconds) => Scene::between(&firsts, seconds, options),
        None => Scene::new(&firsts, options),
    };
    // With no measures asked for, only the options can be at fault. The box is the argument after the
    // sets, and JavaScript has checked the margin.
    let sets = 1 + usize::from(seconds.is_some());
    let refuse = |error: SceneError| Failed::at(sets, 0, &error);
    let mut rows = Vec::new();
    for found in scene.map_err(refuse)?.overlaps().take(wanted) {
        let found = found.map_err(refuse)?;
        let [x, y] = found.image.map(|steps| steps as f64);
        rows.extend([found.first as f64, found.second as f64, (found.relation as u8).into(), x, y]);
    }
    Ok(rows)
}

/// The first `wanted` colliding pairs, each as its two indices, its relation and its image. There
/// is nothing after a failure. `sides` is empty, or has the width and height of a periodic box.
#[wasm_bindgen]
pub fn overlaps(
    firsts: Vec<f64>,
    seconds: Option<Vec<f64>>,
    sides: &[f64],
    margin: f64,
    wanted: usize,
) -> Option<Vec<f64>> {
    let options = match *sides {
        [width, height] => SceneOptions::default().periodic(width, height),
        _ => SceneOptions::default(),
    };
    search(firsts, seconds, options.margin(margin), wanted).ok()
}
