//! A file of ellipses or ellipsoids, held whole, a group at a time.

use crate::format::scenes::index::{Label, SceneIndex};

/// The shapes of one frame or image, with their ids end to end in one string to save memory.
pub struct Group<S> {
    pub shapes: Vec<S>,
    ids: String,
    id_ends: Vec<usize>,
}

impl<S> Group<S> {
    const EMPTY: Self = Self { shapes: Vec::new(), ids: String::new(), id_ends: Vec::new() };

    /// The id of the shape at `index`.
    pub fn id(&self, index: usize) -> &str {
        let start = if index == 0 { 0 } else { self.id_ends[index - 1] };
        &self.ids[start..self.id_ends[index]]
    }
}

/// Adds a shape to the group at `place`. The `groups` are in the order of their first rows.
pub fn add_to_group<S>(groups: &mut Vec<Group<S>>, place: usize, id: &str, shape: S) {
    groups.resize_with(groups.len().max(place + 1), || Group::EMPTY);
    let group = &mut groups[place];
    group.shapes.push(shape);
    group.ids.push_str(id);
    group.id_ends.push(group.ids.len());
}

/// A file's groups, in the order of their first rows.
pub struct Catalogue<S> {
    pub index: SceneIndex,
    groups: Vec<Group<S>>,
    /// What stands in for a group that the file lacks.
    no_group: Group<S>,
}

impl<S> Catalogue<S> {
    pub fn new(index: SceneIndex, groups: Vec<Group<S>>) -> Self {
        Self { index, groups, no_group: Group::EMPTY }
    }

    pub fn shape_count(&self) -> usize {
        self.groups.iter().map(|group| group.shapes.len()).sum()
    }

    /// Each group with the same group of the `other` file, if there is one.
    pub fn scenes<'a>(&'a self, other: Option<&'a Self>) -> Vec<SceneRows<'a, S>> {
        let group_of = |file: &'a Self, label| {
            file.index.find(label).map_or(&file.no_group, |at| &file.groups[at])
        };
        let scene = |label: &'a Label| SceneRows {
            name: &label.name,
            first: group_of(self, label),
            second: other.map(|other| group_of(other, label)),
        };
        let others = other.into_iter().flat_map(|other| &other.index.labels);
        let only_in_other = others.filter(|label| self.index.find(label).is_none());
        self.index.labels.iter().chain(only_in_other).map(scene).collect()
    }
}

/// The rows that make one scene.
#[derive(Clone, Copy)]
pub struct SceneRows<'a, S> {
    /// The group's name; empty if there are no groups.
    pub name: &'a str,
    pub first: &'a Group<S>,
    /// The rows of the second file, if there are two.
    pub second: Option<&'a Group<S>>,
}

impl<'a, S> SceneRows<'a, S> {
    /// The groups that a pair's first and second shape are from.
    pub fn sides(&self) -> [&'a Group<S>; 2] {
        [self.first, self.second.unwrap_or(self.first)]
    }
}
