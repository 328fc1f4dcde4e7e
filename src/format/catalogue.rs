//! A file of ellipses, held whole, a group at a time.

use std::collections::{HashMap, HashSet};

use super::{InputError, Row};
use crate::shape::Ellipse;

/// The ellipses of one frame or image, with their ids end to end in one string to save memory.
#[derive(Default)]
pub struct Group {
    /// As the file first writes it; empty if the file has no groups.
    pub name: String,
    pub ellipses: Vec<Ellipse>,
    ids: String,
    id_ends: Vec<usize>,
}

static NO_GROUP: Group =
    Group { name: String::new(), ellipses: Vec::new(), ids: String::new(), id_ends: Vec::new() };

impl Group {
    /// The id of the ellipse at `index`.
    pub fn id(&self, index: usize) -> &str {
        let start = if index == 0 { 0 } else { self.id_ends[index - 1] };
        &self.ids[start..self.id_ends[index]]
    }

    /// The first id that two of its ellipses have.
    pub fn repeated_id(&self) -> Option<&str> {
        let mut seen = HashSet::with_capacity(self.ellipses.len());
        (0..self.ellipses.len()).map(|index| self.id(index)).find(|&id| !seen.insert(id))
    }
}

/// A file's groups, in the order of their first rows.
#[derive(Default)]
pub struct Catalogue {
    groups: Vec<Group>,
    /// Each group's place, by its [`key`].
    places: HashMap<String, usize>,
}

/// What tells groups apart: their text, except that pandas and numpy write frame 7 as `7.0`.
fn key(name: &str) -> String {
    match name.parse::<f64>() {
        Ok(number) if name.contains('.') && number.fract() == 0.0 && number.abs() < 1e15 => {
            (number as i64).to_string()
        }
        _ => name.to_owned(),
    }
}

impl Catalogue {
    pub fn of(
        rows: impl Iterator<Item = Result<Row<Ellipse>, InputError>>,
    ) -> Result<Self, InputError> {
        let mut catalogue = Self::default();
        let mut place = 0;
        for row in rows {
            let row = row?;
            let name = row.group.unwrap_or_default();
            // A group's rows mostly come together.
            if catalogue.groups.get(place).is_none_or(|last| last.name != name) {
                place = catalogue.place_for(name);
            }
            let group = &mut catalogue.groups[place];
            group.ellipses.push(row.value);
            group.ids.push_str(&row.id);
            group.id_ends.push(group.ids.len());
        }
        Ok(catalogue)
    }

    /// The place of the group `name`, which is added if it is new.
    fn place_for(&mut self, name: String) -> usize {
        *self.places.entry(key(&name)).or_insert_with(|| {
            self.groups.push(Group { name, ..Group::default() });
            self.groups.len() - 1
        })
    }

    pub fn groups(&self) -> &[Group] {
        &self.groups
    }

    pub fn ellipse_count(&self) -> usize {
        self.groups.iter().map(|group| group.ellipses.len()).sum()
    }

    fn find(&self, name: &str) -> Option<&Group> {
        self.places.get(&key(name)).map(|&place| &self.groups[place])
    }

    /// Each group with the same group of the `other` file, if there is one.
    /// Where a file lacks a group, an empty one stands in.
    pub fn scenes<'a>(&'a self, other: Option<&'a Self>) -> Vec<SceneRows<'a>> {
        let with_partner = |first: &'a Group| SceneRows {
            name: &first.name,
            first,
            second: other.map(|other| other.find(&first.name).unwrap_or(&NO_GROUP)),
        };
        let others = other.into_iter().flat_map(Self::groups);
        let only_in_other = others.filter(|second| self.find(&second.name).is_none());
        let alone = |second: &'a Group| SceneRows {
            name: &second.name,
            first: &NO_GROUP,
            second: Some(second),
        };
        self.groups.iter().map(with_partner).chain(only_in_other.map(alone)).collect()
    }
}

/// The rows that make one scene.
#[derive(Clone, Copy)]
pub struct SceneRows<'a> {
    /// The group's name; empty if there are no groups.
    pub name: &'a str,
    pub first: &'a Group,
    /// The rows of the second file, if there are two.
    pub second: Option<&'a Group>,
}

impl<'a> SceneRows<'a> {
    /// The groups that a pair's first and second ellipse are from.
    pub fn sides(&self) -> [&'a Group; 2] {
        [self.first, self.second.unwrap_or(self.first)]
    }
}
