//! The one or two files of `overlaps`, and whether they can be compared.

use std::collections::HashMap;
use std::path::Path;

use super::limits::Quota;
use crate::cli::console::{Done, open_again, refuse, warn};
use crate::cli::shape::{One, Shapes};
use crate::cli::stream::{BadRows, with_warnings};
use crate::format::ReadOptions;
use crate::format::commands::{AnglesFlag, Catalogue, Replay, SceneRows, add_to_group};

/// A file that is open, under its name.
pub type Source = (String, Replay);

pub fn open_both(first: &Path, second: Option<&Path>) -> Done<(Source, Option<Source>)> {
    if first == Path::new("-") && second == Some(first) {
        return refuse("only one of the two files can be -, which is stdin");
    }
    Ok((open_again(first)?, second.map(open_again).transpose()?))
}

pub struct SceneFile<Q: Shapes> {
    pub name: String,
    pub catalogue: Catalogue<One<Q>>,
    /// The columns that give the groups.
    group: Option<String>,
    length_unit: Option<String>,
    angles_flag: AnglesFlag,
}

impl<Q: Shapes> SceneFile<Q> {
    fn read(
        (name, source): Source,
        options: &ReadOptions,
        bad_rows: &mut BadRows,
        quota: &mut Quota,
    ) -> Done<Self> {
        let mut rows = Q::read_shapes(&name, source.whole(), options)?;
        let mut groups = Vec::new();
        for row in bad_rows.filter(with_warnings(&mut rows)) {
            let row = row?;
            add_to_group(&mut groups, row.scene, &row.id, row.value);
            quota.take_one()?;
        }
        let (places, group) = (rows.places(), rows.scenes.flag);
        let catalogue = Catalogue::new(rows.scenes.index.without_ids(), groups);
        Ok(Self {
            name,
            catalogue,
            group,
            length_unit: places.unit,
            angles_flag: places.angles_flag,
        })
    }
}

pub struct Files<Q: Shapes> {
    first: SceneFile<Q>,
    second: Option<SceneFile<Q>>,
}

impl<Q: Shapes> Files<Q> {
    pub fn read(
        (first, second): (Source, Option<Source>),
        options: &ReadOptions,
        bad_rows: &mut BadRows,
        mut quota: Quota,
    ) -> Done<Self> {
        let mut read = |source| SceneFile::read(source, options, bad_rows, &mut quota);
        let (first, second) = (read(first)?, second.map(read).transpose()?);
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
                "{one} is in {unit}, but {other} is in {other_unit}; give both the same unit"
            ));
        }
        let flagged = |effect| self.all().find(|file| file.angles_flag == effect);
        if let Some((needs, spoilt)) =
            flagged(AnglesFlag::Settles).zip(flagged(AnglesFlag::Overrides))
        {
            return refuse(format!(
                "--angles applies to both files: it suits {}, but would change the meaning of the \
                 angles in {}; first run ellipse-lab convert on each file, with its own flags",
                needs.name, spoilt.name
            ));
        }
        let count = |file: &SceneFile<Q>| file.group.as_ref().map(|names| names.split(',').count());
        if count(first) != count(second) {
            return refuse(format!(
                "{one} and {other} are not grouped by the same columns; name those that they share \
                 with --group, or give --group none"
            ));
        }
        if let Some(clash) = first.catalogue.index.clash_with(&second.catalogue.index) {
            let advice = clash.advice(first.group.as_deref());
            return refuse(format!("{one} and {other}, column {}: {advice}", clash.column));
        }
        self.check_lone_groups()
    }

    /// One file may well lack some images. If each does, they may be named differently.
    fn check_lone_groups(&self) -> Done {
        let [one, other] = self.names();
        let scenes = self.scenes();
        let [own, theirs] = [1, 0].map(|lacking: usize| -> Vec<&str> {
            let alone = scenes.iter().filter(|rows| rows.sides()[lacking].shapes.is_empty());
            alone.map(|rows| rows.name).collect()
        });
        if let Some([name, twin]) =
            alike(&own, &theirs).or(alike(&theirs, &own).map(|[a, b]| [b, a]))
        {
            return refuse(format!(
                "the groups {name} in {one} and {twin} in {other} may be one image; give it one \
                 name in both files, or rename one if they differ"
            ));
        }
        if let (Some(name), Some(other_name)) = (own.first(), theirs.first()) {
            warn(format!(
                "{} of {} groups are in only one of the two files, such as {name} in {one} and \
                 {other_name} in {other}",
                own.len() + theirs.len(),
                scenes.len()
            ));
        }
        Ok(())
    }

    pub fn all(&self) -> impl Iterator<Item = &SceneFile<Q>> {
        [&self.first].into_iter().chain(&self.second)
    }

    /// The names of the files that a pair's first and second shape are from.
    pub fn names(&self) -> [&str; 2] {
        [&self.first.name, &self.second.as_ref().unwrap_or(&self.first).name]
    }

    pub fn is_grouped(&self) -> bool {
        self.first.group.is_some()
    }

    pub fn scenes(&self) -> Vec<SceneRows<'_, One<Q>>> {
        self.first.catalogue.scenes(self.second.as_ref().map(|second| &second.catalogue))
    }
}

/// One of `names`, and one of `others` that is the same but for its case, its extension or the
/// folders before it.
fn alike<'a>(names: &[&'a str], others: &[&'a str]) -> Option<[&'a str; 2]> {
    let stem = |name: &str| {
        let is_extension = |end: &str| end.starts_with(char::is_alphabetic) && !end.contains('/');
        let path = name.replace('\\', "/").to_lowercase();
        path.rsplit_once('.').filter(|it| is_extension(it.1)).map_or(&*path, |it| it.0).to_owned()
    };
    let by_stem: HashMap<String, &str> = names.iter().map(|&name| (stem(name), name)).collect();
    others.iter().find_map(|&other| {
        let path = stem(other);
        let mut starts = [0].into_iter().chain(path.match_indices('/').map(|(at, _)| at + 1));
        Some([*starts.find_map(|start| by_stem.get(&path[start..]))?, other])
    })
}
