//! A drawing of a file's shapes with the listed pairs marked, in a panel for each scene.

mod panel;
mod selection;

use std::collections::BTreeMap;

use self::panel::Panel;
use self::selection::Selection;
use super::shadow::Plane;
use super::{Svg, words};
use crate::format::commands::SceneRows;
use crate::shape::{Ellipse, Ellipsoid};

const WIDTH: f64 = 900.0;
const MARGIN: f64 = 16.0;
/// The height of the title and the key.
const TOP: f64 = 92.0;
const MOST_PANELS: usize = 12;

/// A shape that a scene's drawing can show.
pub trait Outlined: Copy {
    /// Whether its outline is only its shadow on the xy plane.
    const IS_SOLID: bool;

    fn outline(&self) -> Ellipse;
}

impl Outlined for Ellipse {
    const IS_SOLID: bool = false;

    fn outline(&self) -> Ellipse {
        *self
    }
}

impl Outlined for Ellipsoid {
    const IS_SOLID: bool = true;

    fn outline(&self) -> Ellipse {
        let [x, y, _] = self.centre();
        Plane::XY.shadow(self, [x, y]).expect("a shadow's semi-axes lie between its ellipsoid's")
    }
}

/// How the plane is shown.
#[derive(Clone, Copy)]
pub struct View {
    /// Whether y grows downwards, as in an image.
    pub y_down: bool,
    /// The periodic box, into which the centres are wrapped. A side that does not wrap is infinite.
    pub period: Option<[f64; 2]>,
}

/// It takes the pairs as they are listed, and keeps no more than it draws.
pub struct SceneDrawing<'a, S> {
    scenes: &'a [SceneRows<'a, S>],
    view: View,
    /// By the number of the scene.
    selections: BTreeMap<usize, Selection<'a, S>>,
    pairs: u64,
}

impl<'a, S: Outlined> SceneDrawing<'a, S> {
    pub fn new(scenes: &'a [SceneRows<'a, S>], view: View) -> Self {
        Self { scenes, view, selections: BTreeMap::new(), pairs: 0 }
    }

    /// Marks the shapes at these indices of a scene. The second is moved by `image` boxes.
    pub fn mark(&mut self, scene: usize, indices: [usize; 2], image: [i64; 2]) {
        self.pairs += 1;
        self.select(scene, indices[0]);
        if let Some(selection) = self.selections.get_mut(&scene) {
            selection.mark(indices, image);
        }
    }

    /// Gives a scene a panel around the shape at `focus`, if it has none and one is free.
    fn select(&mut self, scene: usize, focus: usize) {
        if self.selections.len() < MOST_PANELS {
            let selection = || Selection::around(self.scenes[scene], focus, self.view.period);
            self.selections.entry(scene).or_insert_with(selection);
        }
    }

    /// The image. `files` names the one or two that were read.
    pub fn into_svg(mut self, files: &[&str]) -> String {
        // Scenes with pairs have had the first choice.
        (0..self.scenes.len()).for_each(|scene| self.select(scene, 0));
        let columns = match self.selections.len() {
            0..=1 => 1,
            2..=4 => 2,
            _ => 3,
        };
        let pitch = (WIDTH - MARGIN) / columns as f64;
        let panel = |selection| Panel::new(selection, self.view, pitch - MARGIN);
        let panels: Vec<Panel<S>> = self.selections.values().map(panel).collect();
        let row_height = panels.iter().map(Panel::height).fold(0.0, f64::max) + MARGIN;

        let rows = panels.len().div_ceil(columns);
        let mut svg = Svg::new(WIDTH, (TOP + rows as f64 * row_height).ceil());
        let name = |file: &&str| words::label(file.rsplit('/').next().unwrap_or(file), 32);
        let names: Vec<String> = files.iter().map(name).collect();
        let pairs = words::counted(self.pairs, "pair");
        svg.text([MARGIN, 24.0], 17.0, &format!("{}: {pairs} listed", names.join(" against ")));
        svg.paragraph([MARGIN, 46.0], 13.0, WIDTH - 2.0 * MARGIN, &self.key(files.len()));
        for (place, panel) in panels.iter().enumerate() {
            let left = MARGIN + (place % columns) as f64 * pitch;
            let top = TOP + (place / columns) as f64 * row_height;
            panel.draw(&mut svg, [left, top], &format!("s{place}"));
        }
        svg.finish()
    }

    fn key(&self, files: usize) -> String {
        let mut sentences = Vec::new();
        if files > 1 {
            sentences.push("The first file is blue, the second orange.".to_owned());
        }
        let of_pairs = match S::IS_SOLID {
            true => {
                "The view is along z, so outlines can overlap where the ellipsoids do not. A \
                 listed pair is filled and joined by a line."
            }
            false => {
                "A listed pair is filled and joined by a line, and the area that it shares is \
                 purple."
            }
        };
        sentences.push(of_pairs.to_owned());
        if self.view.period.is_some() {
            sentences.push("An image from beyond the periodic box is dashed.".to_owned());
        }
        let way = if self.view.y_down { "downwards, as in the image" } else { "upwards" };
        sentences.push(format!("Here y grows {way}."));
        if self.scenes.len() > self.selections.len() {
            sentences.push(format!(
                "{} of {} groups are drawn; those with pairs are chosen first.",
                self.selections.len(),
                words::count(self.scenes.len() as u64)
            ));
        }
        sentences.join(" ")
    }
}
