//! The part of one scene that is drawn.

use std::collections::HashMap;

use super::Outlined;
use crate::format::commands::{Group, SceneRows};
use crate::shape::Ellipse;

/// More than these would not be told apart on a screen, and would be slow to show.
const MOST_ELLIPSES: usize = 5000;
const MOST_PAIRS: usize = 20_000;

/// An ellipse to draw.
#[derive(Clone, Copy)]
pub struct Shape<'a> {
    pub ellipse: Ellipse,
    pub id: &'a str,
    /// 1 if it is from the second of two files, or else 0.
    pub file: usize,
    pub is_marked: bool,
    /// Whether it is a further image of an ellipse in a periodic box.
    pub is_image: bool,
}

pub struct Selection<'a, S> {
    pub rows: SceneRows<'a, S>,
    pub shapes: Vec<Shape<'a>>,
    /// The places in `shapes` of the pairs to draw.
    pub pairs: Vec<[usize; 2]>,
    /// All the scene's pairs, drawn or not.
    pub pair_count: u64,
    /// Each chosen ellipse's place in `shapes`, by its file and its index there.
    places: HashMap<(usize, usize), usize>,
    /// Each further image's place, by that of its ellipse and the bits of its centre.
    images: HashMap<(usize, [u64; 2]), usize>,
    period: Option<[f64; 2]>,
}

fn files<'a, S>(rows: SceneRows<'a, S>) -> Vec<&'a Group<S>> {
    [rows.first].into_iter().chain(rows.second).collect()
}

/// The ellipse with its centre in the box.
fn wrapped(ellipse: Ellipse, period: Option<[f64; 2]>) -> Ellipse {
    let Some([width, height]) = period else { return ellipse };
    let inside = |at: f64, side: f64| if side.is_finite() { at.rem_euclid(side) } else { at };
    ellipse.with_centre(inside(ellipse.x(), width), inside(ellipse.y(), height)).unwrap_or(ellipse)
}

impl<'a, S: Outlined> Selection<'a, S> {
    /// All the ellipses, or if they are too many, those nearest the one at `focus`.
    pub fn around(rows: SceneRows<'a, S>, focus: usize, period: Option<[f64; 2]>) -> Self {
        let files = files(rows);
        let ellipse =
            |(file, index): (usize, usize)| wrapped(files[file].shapes[index].outline(), period);
        let of_file = |file: usize| (0..files[file].shapes.len()).map(move |index| (file, index));
        let mut chosen: Vec<(usize, usize)> = (0..files.len()).flat_map(of_file).collect();
        if chosen.len() > MOST_ELLIPSES {
            let centre = ellipse(chosen[focus]);
            // A square fills the panel.
            let distance = |&which: &(usize, usize)| {
                let other = ellipse(which);
                (other.x() - centre.x()).abs().max((other.y() - centre.y()).abs())
            };
            chosen.select_nth_unstable_by(MOST_ELLIPSES, |one, other| {
                distance(one).total_cmp(&distance(other)).then(one.cmp(other))
            });
            chosen.truncate(MOST_ELLIPSES);
            chosen.sort_unstable();
        }
        let shape = |&(file, index): &(usize, usize)| Shape {
            ellipse: ellipse((file, index)),
            id: files[file].id(index),
            file,
            is_marked: false,
            is_image: false,
        };
        let shapes = chosen.iter().map(shape).collect();
        let places = chosen.into_iter().zip(0..).collect();
        Self {
            rows,
            shapes,
            pairs: Vec::new(),
            pair_count: 0,
            places,
            images: HashMap::new(),
            period,
        }
    }

    /// The ellipses that are drawn, and all the scene's.
    pub fn ellipse_counts(&self) -> [usize; 2] {
        [self.places.len(), files(self.rows).iter().map(|group| group.shapes.len()).sum()]
    }

    pub fn mark(&mut self, [first, second]: [usize; 2], image: [i64; 2]) {
        self.pair_count += 1;
        let second_file = usize::from(self.rows.second.is_some());
        let places = [(0, first), (second_file, second)].map(|key| self.places.get(&key).copied());
        for place in places.into_iter().flatten() {
            self.shapes[place].is_marked = true;
        }
        let [Some(one), Some(mut other)] = places else { return };
        if self.pairs.len() == MOST_PAIRS {
            return;
        }
        if let Some(ellipse) = self.beyond_the_box([first, second], image) {
            let centre = [ellipse.x(), ellipse.y()].map(f64::to_bits);
            other = *self.images.entry((other, centre)).or_insert_with(|| {
                self.shapes.push(Shape { ellipse, is_image: true, ..self.shapes[other] });
                self.shapes.len() - 1
            });
        }
        self.pairs.push([one, other]);
    }

    /// The second's `image` as it lies beside the wrapped first, unless that is within the box.
    fn beyond_the_box(&self, indices: [usize; 2], image: [i64; 2]) -> Option<Ellipse> {
        let period = self.period?;
        let [first, second] =
            [0, 1].map(|side| self.rows.sides()[side].shapes[indices[side]].outline());
        let [across, up] = [0, 1].map(|axis| {
            let box_of = |ellipse: Ellipse| ellipse.numbers()[axis].div_euclid(period[axis]);
            let boxes = image[axis] as f64 + box_of(second) - box_of(first);
            if period[axis].is_finite() { boxes * period[axis] } else { 0.0 }
        });
        let inside = wrapped(second, self.period);
        let beyond = inside.with_centre(inside.x() + across, inside.y() + up);
        beyond.ok().filter(|_| [across, up] != [0.0; 2])
    }
}
