//! A file of ellipses, held whole.

use super::{InputError, Row};
use crate::shape::Ellipse;

/// A file's ellipses, with their ids end to end in one string to save memory.
#[derive(Default)]
pub struct Catalogue {
    ellipses: Vec<Ellipse>,
    ids: String,
    id_ends: Vec<usize>,
}

impl Catalogue {
    pub fn of(
        rows: impl Iterator<Item = Result<Row<Ellipse>, InputError>>,
    ) -> Result<Self, InputError> {
        let mut catalogue = Self::default();
        for row in rows {
            let row = row?;
            catalogue.ellipses.push(row.value);
            catalogue.ids.push_str(&row.id);
            catalogue.id_ends.push(catalogue.ids.len());
        }
        Ok(catalogue)
    }

    pub fn ellipses(&self) -> &[Ellipse] {
        &self.ellipses
    }

    /// The id of the ellipse at `index`.
    pub fn id(&self, index: usize) -> &str {
        let start = if index == 0 { 0 } else { self.id_ends[index - 1] };
        &self.ids[start..self.id_ends[index]]
    }
}
