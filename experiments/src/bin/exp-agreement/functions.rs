//! Each function's results over all its families.

use ellipse_lab::study::Rate;

use crate::distances::Agreement;
use crate::measure::{FUNCTIONS, MEASURES, Measured};

/// How one function did.
pub struct Function<'a> {
    pub name: &'a str,
    pub wrong: Rate,
    pub families: usize,
    /// On each family, its worst error over the promised one. An exact function has none.
    pub worst: Vec<(&'a str, f64)>,
}

/// The functions on two ellipses that stand still.
pub fn on_pairs(measured: &Measured) -> Vec<Function<'_>> {
    let rows = &measured.by_family;
    let function = |(index, name): (usize, &'static str)| {
        let wrong = rows.iter().map(|(_, it)| Rate { count: it.wrong[index], out_of: it.pairs });
        let measure = index.checked_sub(FUNCTIONS.len() - MEASURES);
        let worst = rows.iter().filter_map(|(family, it)| Some((&**family, it.worst[measure?])));
        Function { name, wrong: wrong.sum(), families: rows.len(), worst: worst.collect() }
    };
    FUNCTIONS.into_iter().enumerate().map(function).collect()
}

/// The functions on distances and moves.
pub fn on_distances(measured: &Measured) -> Vec<Function<'_>> {
    fn function(rows: &[Agreement]) -> Function<'_> {
        let name = rows[0].function;
        let inexact = rows.iter().filter(|_| name != "collide_moving");
        Function {
            name,
            wrong: rows.iter().map(|row| Rate { count: row.wrong, out_of: row.cases }).sum(),
            families: rows.len(),
            worst: inexact.map(|row| (&*row.family, row.worst)).collect(),
        }
    }
    measured.distances.chunk_by(|one, other| one.function == other.function).map(function).collect()
}

/// The wrong answers of all these functions together.
pub fn wrong_in<'a>(functions: impl IntoIterator<Item = &'a Function<'a>>) -> Rate {
    functions.into_iter().map(|function| function.wrong).sum()
}

impl Function<'_> {
    /// The family on which its error is worst, and that error.
    pub fn worst_of_all(&self) -> Option<(&str, f64)> {
        self.worst.iter().copied().max_by(|one, other| one.1.total_cmp(&other.1))
    }

    /// What it returns.
    pub fn about(&self) -> &'static str {
        match self.name {
            "collide" => "whether two ellipses collide",
            "collide_many" => "the answer of `collide`, for two lists of ellipses",
            "collide_numbers" => "the answer of `collide`, for two lists of raw numbers",
            "relation" => "how two ellipses lie: apart, touching, crossing, nested or equal",
            "intersections" => "the points where two outlines meet",
            "gap" => "how far two ellipses are from touching, relative to their size",
            "overlap_area" => "the area that two ellipses share",
            "iou" => "the shared area, divided by the area that either ellipse covers",
            "contact" => "the distance between two ellipses, or the depth of their overlap",
            "nearest_point" => "the point of an outline that is nearest to a given point",
            "segment_intersections" => "the points where a line segment meets an outline",
            "collide_moving" => "whether two ellipses collide during a straight move",
            "first_contact" => "when they first touch during that move",
            _ => "-",
        }
    }
}
