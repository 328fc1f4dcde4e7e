//! The columns that `overlaps` prints.

use super::listing::{InScene, Listing, Rows};
use crate::format::commands::{SceneRows, case_columns};
use crate::format::{Field, pair_cells};
use crate::scene::Collision;

/// Which of the optional columns there are.
pub struct Columns {
    pub pair: bool,
    pub gap: bool,
    /// The shared area and the IoU.
    pub areas: bool,
    pub image: bool,
    pub group: bool,
}

impl Columns {
    pub fn header<Q: InScene<N>, const N: usize>(&self) -> Vec<&'static str> {
        let mut header = Vec::new();
        if self.pair {
            header.extend(["id", "family"]);
            header.extend(case_columns(&Q::KIND)[0]);
        }
        header.extend(["id1", "id2", "relation"]);
        header.extend(self.gap.then_some("gap"));
        header.extend(self.areas.then_some("area"));
        if self.image {
            header.extend(&["image_x", "image_y", "image_z"][..N]);
        }
        header.extend(self.areas.then_some("iou"));
        if self.group {
            header.push("group");
        }
        header
    }

    pub fn cells<Q: InScene<N>, const N: usize>(
        &self,
        collision: &Collision<N>,
        rows: &Rows<Q>,
        listing: Listing<N>,
    ) -> Vec<String> {
        let [first, second] = ids(collision, rows);
        let mut cells = Vec::new();
        if self.pair {
            let group = if self.group { format!("{}:", rows.name) } else { String::new() };
            // A pair file has no way to say an exact image.
            let pair = listing.rounded_pair::<Q>(collision, rows);
            cells.extend(pair_cells(&format!("{group}{first}+{second}"), "scene", &pair));
        }
        cells.extend([first, second, collision.relation.name()].map(str::to_owned));
        cells.extend(self.gap.then(|| collision.gap.cell()));
        cells.extend(self.areas.then(|| collision.area.cell()));
        if self.image {
            cells.extend(collision.image.iter().map(Field::cell));
        }
        cells.extend(self.areas.then(|| collision.iou.cell()));
        if self.group {
            cells.push(rows.name.to_owned());
        }
        cells
    }
}

pub fn ids<'a, S, const N: usize>(
    collision: &Collision<N>,
    rows: &SceneRows<'a, S>,
) -> [&'a str; 2] {
    let [first, second] = rows.sides();
    [first.id(collision.first), second.id(collision.second)]
}
