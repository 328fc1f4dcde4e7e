//! The one or two files of `overlaps`, and the warnings about them as a whole.

use std::path::Path;

use crate::cli::console::{Done, open, refuse, warn};
use crate::cli::stream::{BadRows, with_warnings};
use crate::format::{Catalogue, ReadOptions, SceneRows, read_ellipses};

pub struct SceneFile {
    pub name: String,
    pub catalogue: Catalogue,
    is_grouped: bool,
    length_unit: Option<String>,
}

impl SceneFile {
    fn read(path: &Path, options: &ReadOptions, bad_rows: &mut BadRows) -> Done<Self> {
        let (name, source) = open(path)?;
        let rows = read_ellipses(&name, source, options)?;
        let is_grouped = rows.is_grouped();
        let length_unit = rows.length_unit();
        let has_ids = rows.has_ids();
        let catalogue = Catalogue::of(bad_rows.filter(with_warnings(rows)))?;
        let file = Self { name, catalogue, is_grouped, length_unit };
        if has_ids {
            file.warn_of_repeated_id();
        }
        Ok(file)
    }

    fn warn_of_repeated_id(&self) {
        let mut groups = self.catalogue.groups().iter();
        let Some((group, id)) = groups.find_map(|group| Some((group, group.repeated_id()?))) else {
            return;
        };
        let name = &self.name;
        warn(match self.is_grouped {
            true => format!("{name}: the id {id} is repeated within group {}", group.name),
            false => format!(
                "{name}: the id {id} is repeated; if the file holds several frames or images, \
                 --group COLUMN makes a scene of each"
            ),
        });
    }
}

pub struct Files {
    first: SceneFile,
    second: Option<SceneFile>,
}

impl Files {
    pub fn read(
        first: &Path,
        second: Option<&Path>,
        options: &ReadOptions,
        bad_rows: &mut BadRows,
    ) -> Done<Self> {
        if first == Path::new("-") && second == Some(first) {
            return refuse("only one of the two files can be -, which is stdin");
        }
        let first = SceneFile::read(first, options, bad_rows)?;
        let second = second.map(|path| SceneFile::read(path, options, bad_rows)).transpose()?;
        let files = Self { first, second };
        files.check_comparable()?;
        Ok(files)
    }

    fn check_comparable(&self) -> Done {
        let (first, Some(second)) = (&self.first, &self.second) else { return Ok(()) };
        let [one, other] = [&first.name, &second.name];
        if let (Some(unit), Some(other_unit)) = (&first.length_unit, &second.length_unit)
            && unit != other_unit
        {
            return refuse(format!(
                "{one} is in {unit}, but {other} is in {other_unit}; convert one"
            ));
        }
        if first.is_grouped != second.is_grouped {
            return refuse(format!(
                "only one of {one} and {other} says which image a row is from; add that column to \
                 the other"
            ));
        }
        // One file may well lack some images. If each does, they may be named differently.
        let scenes = self.scenes();
        let lacking =
            |side: usize| scenes.iter().filter(move |rows| rows.sides()[side].ellipses.is_empty());
        if let (Some(own), Some(theirs)) = (lacking(1).next(), lacking(0).next()) {
            warn(format!(
                "{} of {} groups are in one file alone, such as {} in {one} and {} in {other}",
                lacking(0).count() + lacking(1).count(),
                scenes.len(),
                own.name,
                theirs.name
            ));
        }
        Ok(())
    }

    pub fn all(&self) -> impl Iterator<Item = &SceneFile> {
        [&self.first].into_iter().chain(&self.second)
    }

    /// The names of the files that a pair's first and second ellipse are from.
    pub fn names(&self) -> [&str; 2] {
        [&self.first.name, &self.second.as_ref().unwrap_or(&self.first).name]
    }

    pub fn is_grouped(&self) -> bool {
        self.first.is_grouped
    }

    pub fn scenes(&self) -> Vec<SceneRows<'_>> {
        self.first.catalogue.scenes(self.second.as_ref().map(|second| &second.catalogue))
    }
}
