//! Which scene a row belongs to: a frame of a trajectory, or an image.

use super::header::Header;
use super::records::Record;
use super::{InputError, ReadOptions, typed};

/// The normal names of columns that usually tell scenes apart.
const FRAME_NAMES: [&str; 19] = [
    "frame",
    "fr",
    "frameid",
    "frameno",
    "framenumber",
    "frameindex",
    "time",
    "timestep",
    "timepoint",
    "step",
    "slice",
    "image",
    "imageid",
    "imagename",
    "imagenumber",
    "file",
    "filename",
    "extnumber",
    "scene",
];

/// Beside one of these, a `t` is a time.
const TRACK_NAMES: [&str; 6] = ["track", "trackid", "particle", "particleid", "agent", "label"];

/// A column that would not change within one plane scene.
struct Steady {
    place: usize,
    /// Whether only the text before a colon counts.
    is_label: bool,
    /// Its text in the first row of the present group.
    first: Option<String>,
    /// What to do if it changes.
    advice: String,
}

#[derive(Default)]
pub struct Grouping {
    /// The column that has each row's group.
    column: Option<usize>,
    present_group: Option<String>,
    steady: Vec<Steady>,
}

impl Grouping {
    /// `is_scene` says whether the file's rows are to meet one another.
    pub fn find(
        header: &Header,
        options: &ReadOptions,
        is_scene: bool,
        warnings: &mut Vec<String>,
    ) -> Result<Self, String> {
        let named = options.group.as_ref().map(|name| header.require_named(name, "--group"));
        let mut column = named.transpose()?;
        if !is_scene {
            return Ok(Self { column, ..Self::default() });
        }
        if let (None, Some(name)) = (column, options.from.and_then(|tool| tool.0.scenes))
            && let Some(place) = header.named(name)
        {
            warnings.push(format!("each image is a scene of its own, as with --group {name}"));
            column = Some(place);
        }
        Ok(Self { column, present_group: None, steady: steady_columns(header, options) })
    }

    pub fn has_column(&self) -> bool {
        self.column.is_some()
    }

    pub fn group_of(
        &mut self,
        record: &Record,
        warnings: &mut Vec<InputError>,
    ) -> Result<Option<String>, InputError> {
        let group = record.text(self.column);
        if let (Some(place), None) = (self.column, &group) {
            let message = "the cell is empty, but needs the row's group; fill it in";
            return Err(record.error(place, message));
        }
        if !self.steady.is_empty() && group != self.present_group {
            self.present_group.clone_from(&group);
            self.steady.iter_mut().for_each(|column| column.first = None);
        }
        let changed = self.steady.iter_mut().position(|column| column.changes_in(record));
        if let Some(Steady { place, advice, .. }) = changed.map(|which| &self.steady[which]) {
            warnings.push(record.error(*place, format!("it changes within a scene; {advice}")));
            self.steady.clear();
        }
        Ok(group)
    }
}

impl Steady {
    fn changes_in(&mut self, record: &Record) -> bool {
        let cell = record.cell(self.place);
        let text = cell.split_once(':').filter(|_| self.is_label).map_or(cell, |(name, _)| name);
        self.first.get_or_insert_with(|| text.to_owned()) != text
    }
}

fn steady_columns(header: &Header, options: &ReadOptions) -> Vec<Steady> {
    let of_scenes = |name: &str, is_label| {
        let place = header.named(name)?;
        let advice =
            format!("--group {} makes a scene of each", typed(&header.columns[place].name));
        Some(Steady { place, is_label, first: None, advice })
    };
    let mut steady: Vec<Steady> =
        FRAME_NAMES.iter().filter_map(|name| of_scenes(name, false)).collect();
    if TRACK_NAMES.iter().any(|name| header.named(name).is_some()) {
        steady.extend(of_scenes("t", false));
    }
    steady.extend(options.from.and_then(|tool| of_scenes(tool.0.image_label?, true)));

    // Beside two axes, a z is as likely to be a redshift.
    let has_axes = ["a", "width", "sxx"].iter().any(|role| header.place(role).is_some());
    if let Some(place) = header.named("z").filter(|_| !has_axes) {
        let advice = "it is not read, so these are circles in a plane, and not spheres".to_owned();
        steady.push(Steady { place, is_label: false, first: None, advice });
    }
    steady
}
