//! A solver's yes or no over a square of places for the second centre, against the truth.

use ellipse_lab::report::maps::{Grid, Raster};
use ellipse_lab::report::{Colour, words};
use ellipse_lab::{Pair, ShapeError};
use rayon::prelude::*;

/// What a solver made of one place.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Pixel {
    /// No, rightly.
    No,
    /// Yes, rightly.
    Yes,
    /// No, wrongly.
    Missed,
    /// Yes, wrongly.
    False,
    /// No answer.
    Failed,
}

impl Pixel {
    const ALL: [Self; 5] = [Self::No, Self::Yes, Self::Missed, Self::False, Self::Failed];

    /// The right answers are pale, and the wrong ones differ in lightness as well as hue.
    fn colour(self) -> Colour {
        match self {
            Self::No => Colour(0xf7f7f7),
            Self::Yes => Colour(0xb8cfe0),
            Self::Missed => Colour(0xb2182b),
            Self::False => Colour(0xf0b000),
            Self::Failed => Colour(0),
        }
    }
}

/// The heading of a column that shows [`VerdictMap::of_truth`].
pub const TRUTH: &str = "the truth";

/// What a key calls each kind of [`Pixel`], when the question is whether two shapes collide.
pub const COLLISION_KEY: [&str; 5] =
    ["apart", "colliding", "missed collision", "false collision", "no answer"];

/// The maps around one pair.
pub struct MapRow<'a> {
    /// The row's heading.
    pub label: String,
    /// The pair in the middle of each map.
    pub pair: Pair,
    /// A map for each column.
    pub maps: Vec<&'a VerdictMap>,
}

/// A grid of `rows`. Its key lists only the kinds of [`Pixel`] that occur, by their names in `key`.
pub fn grid(columns: &[&str], key: [&str; 5], rows: &[MapRow]) -> Grid {
    let occurs = |kind| rows.iter().flat_map(|row| &row.maps).any(|map| map.count(kind) > 0);
    let key = Pixel::ALL.into_iter().zip(key).filter(|&(kind, _)| occurs(kind));
    let mut grid =
        Grid::new(columns.iter().copied(), key.map(|(kind, name)| (kind.colour(), name)));
    for row in rows {
        let panels = columns.iter().zip(&row.maps).map(|(&column, map)| {
            (map.raster(), if column == TRUTH { String::new() } else { map.caption() })
        });
        grid.row(&row.label, row.pair, panels);
    }
    grid
}

/// `pair` with its second centre at each of `side` by `side` places about the given one,
/// from the top left.
pub fn square(pair: &Pair, side: usize, step: [f64; 2]) -> Result<Vec<Pair>, ShapeError> {
    let offset = |index: usize| index as f64 - (side / 2) as f64;
    let place = |index: usize| {
        let x = pair.second.x() + step[0] * offset(index % side);
        let y = pair.second.y() - step[1] * offset(index / side);
        Ok(Pair::new(pair.first, pair.second.with_centre(x, y)?))
    };
    (0..side * side).map(place).collect()
}

/// A square of judged answers.
pub struct VerdictMap(Vec<Pixel>);

impl VerdictMap {
    /// Judges what `says` makes of each of `pairs`.
    pub fn new(
        pairs: &[Pair],
        truths: &[bool],
        says: impl Fn(&Pair) -> Option<bool> + Sync,
    ) -> Self {
        let judge = |(pair, &truth)| match (says(pair), truth) {
            (None, _) => Pixel::Failed,
            (Some(false), false) => Pixel::No,
            (Some(true), true) => Pixel::Yes,
            (Some(false), true) => Pixel::Missed,
            (Some(true), false) => Pixel::False,
        };
        Self(pairs.par_iter().zip(truths).map(judge).collect())
    }

    /// The map of the true answers.
    pub fn of_truth(truths: &[bool]) -> Self {
        Self(truths.iter().map(|&truth| if truth { Pixel::Yes } else { Pixel::No }).collect())
    }

    /// How many pixels are of this kind.
    pub fn count(&self, kind: Pixel) -> u64 {
        self.0.iter().filter(|&&pixel| pixel == kind).count() as u64
    }

    /// How many pixels are wrong or unanswered.
    pub fn not_right(&self) -> u64 {
        self.0.len() as u64 - self.count(Pixel::No) - self.count(Pixel::Yes)
    }

    fn raster(&self) -> Raster {
        Raster::new(self.0.len().isqrt(), self.0.iter().map(|pixel| pixel.colour()))
    }

    fn caption(&self) -> String {
        let failed = self.count(Pixel::Failed);
        let wrong = format!("{} wrong", words::count(self.not_right() - failed));
        if failed > 0 { format!("{wrong}, {} unanswered", words::count(failed)) } else { wrong }
    }
}
