//! The columns that say which scene a row belongs to: a frame of a trajectory, or an image.

use super::InputError;
use super::header::{Request, RowKind};
use super::records::{ERRORS, Record, Records};
use super::unit::Unit;
use crate::format::scenes::{
    Cell, Kind, SceneIndex, is_image_file, names_only_a_scene, scene_kind, without_region,
};
use crate::format::text::{excerpt, is_in, typed};

/// How programs write an empty cell.
const MISSING: &str = "NA NaN nan n/a N/A NULL null";
/// Where there is no `id`, these columns are as good as one, and so is an index.
const IDS: &str = "trackid particleid objectid agentid";

pub struct Scenes {
    groups: Vec<usize>,
    /// The names of those columns, as `--group` takes them.
    pub flag: Option<String>,
    steady: Vec<usize>,
    /// ImageJ's `Label`, which has the name of a row's image and then that of its region.
    imagej_label: Option<usize>,
    /// The column of ids, if they must differ within a scene.
    id: Option<usize>,
    pub index: SceneIndex,
}

impl Scenes {
    /// `depth` is the column of a third coordinate.
    pub fn find(records: &Records, request: Request, depth: Option<usize>) -> Result<Self, String> {
        let (header, first_row) = (&records.layout.header, records.first_fields());
        let cell = |place: usize| first_row.get(place).map_or("", String::as_str);
        let is_scene = matches!(request.kind, RowKind::Ellipse | RowKind::Ellipsoid);
        let is_free = |&place: &usize| is_scene && !header.columns[place].is_chosen;
        let flag = request.options.group.as_deref();
        let of_tool = request.options.from.iter().flat_map(|tool| tool.0.scenes);
        let groups: Vec<usize> = match flag {
            None => of_tool.flat_map(|name| header.named(name)).filter(is_free).collect(),
            Some("none") => Vec::new(),
            Some(name) if header.named(name).len() == 1 => header.named(name),
            Some(names) => {
                let places = names.split(',').map(|name| header.require_named(name, "--group"));
                places.collect::<Result<_, _>>()?
            }
        };
        let is_cellprofilers = request.is_from("cellprofiler");
        let imagej_label = header.named("Label").pop().filter(|_| request.is_from("imagej"));
        let kind = |place: usize| match &header.columns[place] {
            _ if Some(place) == depth => Some(Kind::Depth),
            column if column.stem.ends_with("unit") && Unit::known(cell(place)).is_some() => {
                Some(Kind::Unit)
            }
            column if flag == Some("none") || !column.role.is_empty() => None,
            _ if Some(place) == imagej_label || is_image_file(cell(place)) => scene_kind("image"),
            // CellProfiler names each measurement after its image.
            column if is_cellprofilers && !names_only_a_scene(&column.name) => None,
            column => scene_kind(&column.name),
        };
        let name = |place: usize| header.columns[place].name.clone();
        let others = (0..header.columns.len()).filter(is_free);
        let (steady, kinds) = others.filter_map(|at| Some((at, (name(at), kind(at)?)))).unzip();
        let id = header
            .place("id")
            .or(header.places_where(|it| is_in(IDS, &it.stem) && !it.is_chosen).pop())
            .or(header.index());
        let id = id.filter(|_| is_scene && flag != Some("none"));
        let flag = groups.iter().map(|&at| typed(&name(at))).reduce(|all, one| all + "," + &one);
        Ok(Self { groups, flag, steady, imagej_label, id, index: SceneIndex::new(kinds) })
    }

    /// The place of the record's scene in the index.
    pub fn place_of(&mut self, record: &Record) -> Result<usize, InputError> {
        // Most groups are numbers, which are spared the search of the lists.
        let is_missing = |cell: &str| {
            !cell.starts_with(|c: char| c.is_ascii_digit())
                && (cell.is_empty() || is_in(MISSING, cell) || is_in(ERRORS, cell))
        };
        if let Some(&place) = self.groups.iter().find(|&&place| is_missing(record.cell(place))) {
            return Err(record.error(place, "the row's group is missing; fill it in"));
        }
        let cells = |places: &[usize]| -> Result<Vec<Cell>, InputError> {
            let cell = |&place: &usize| match record.text(Some(place))?.unwrap_or_default() {
                label if Some(place) == self.imagej_label => Ok((without_region(label), None)),
                text => Ok((text.to_owned(), record.number(place).ok())),
            };
            places.iter().map(cell).collect()
        };
        let scene =
            self.index.place(&cells(&self.groups)?, cells(&self.steady)?).map_err(|clash| {
                let error = InputError::new(record.line, clash.advice(self.flag.as_deref()));
                InputError { column: Some(clash.column), ..error.fatal() }
            })?;
        match self.id.zip(record.text(self.id)?) {
            Some((place, id)) if !self.index.add_id(scene, id) => {
                let way = match &self.flag {
                    Some(flag) => format!(
                        "{flag},COLUMN, or else --columns _={}",
                        typed(record.column_name(place))
                    ),
                    None => "COLUMN, or else --group none".to_owned(),
                };
                let message = format!(
                    "the id {} is repeated within one scene; if the file holds several frames or \
                     images, give --group {way}",
                    excerpt(id)
                );
                Err(record.error(place, message).fatal())
            }
            _ => Ok(scene),
        }
    }
}
