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
    "group",
];

pub enum Grouping {
    /// This column has each row's group.
    By(usize),
    /// All is one scene. These columns suggest otherwise if they change; each has its first cell.
    Pooled(Vec<(usize, Option<String>)>),
}

impl Grouping {
    /// `is_scene` says whether the file's rows are to meet one another.
    pub fn find(
        header: &Header,
        options: &ReadOptions,
        is_scene: bool,
        warnings: &mut Vec<String>,
    ) -> Result<Self, String> {
        if let Some(name) = &options.group {
            return header.require_named(name, "--group").map(Self::By);
        }
        if !is_scene {
            return Ok(Self::Pooled(Vec::new()));
        }
        if let Some(name) = options.from.and_then(|tool| tool.0.scenes)
            && let Some(place) = header.named(name)
        {
            warnings.push(format!("each image is a scene of its own, as with --group {name}"));
            return Ok(Self::By(place));
        }
        let suspects = FRAME_NAMES.iter().filter_map(|name| Some((header.named(name)?, None)));
        Ok(Self::Pooled(suspects.collect()))
    }

    pub fn group_of(
        &mut self,
        record: &Record,
        warnings: &mut Vec<InputError>,
    ) -> Result<Option<String>, InputError> {
        match self {
            Self::By(place) => record.text(Some(*place)).map(Some).ok_or_else(|| {
                record.error(*place, "the cell is empty, but needs the row's group; fill it in")
            }),
            Self::Pooled(suspects) => {
                let changed = suspects.iter_mut().find_map(|(place, first)| {
                    let cell = record.cell(*place);
                    (first.get_or_insert_with(|| cell.to_owned()) != cell).then_some(*place)
                });
                if let Some(place) = changed {
                    let name = typed(record.column_name(place));
                    let message = format!(
                        "it changes here, yet all rows are one scene; --group {name} makes a \
                         scene of each"
                    );
                    warnings.push(record.error(place, message));
                    suspects.clear();
                }
                Ok(None)
            }
        }
    }
}
