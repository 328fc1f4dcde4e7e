//! The columns that say which scene a row belongs to: a frame of a trajectory, or an image.

use super::InputError;
use super::error::{excerpt, typed};
use super::header::{Header, Request, RowKind};
use super::records::Record;
use crate::format::scene_index::{Cell, Clash, Kind, SceneIndex};

/// The words for what tells scenes apart. Those in one string mean the same.
const WORDS: [&str; 5] = [
    "image img picture photo file fname path video ext",
    "frame fr step timestep iteration snapshot",
    "time t date datetime",
    "slice",
    "scene group",
];
/// What may follow such a word, as in `frame_id`, `filename` or `time_s`.
const ENDINGS: &str = "id no nr num number index idx name path stamp point s sec ms us ns min h";

/// The kind of a column with this name, if it names a frame, an image, a file or a time.
pub fn scene_kind(name: &str) -> Option<Kind> {
    let mut spaced = String::new();
    for c in name.split(['(', '[']).next()?.chars() {
        let starts_word = c.is_uppercase() && spaced.ends_with(char::is_lowercase);
        spaced.extend(starts_word.then_some(' ').into_iter().chain([c]));
    }
    let spaced = spaced.to_lowercase();
    let is_ending = |word: &str| word.is_empty() || ENDINGS.split(' ').any(|own| own == word);
    let mut words = spaced.rsplit(|c: char| !c.is_alphabetic()).filter(|word| !is_ending(word));
    let last = words.next().unwrap_or(&spaced);
    // After another word these mean something else, as in `blood_group` or SExtractor's `A_IMAGE`.
    if words.next().is_some() && (last.len() < 3 || last == "group" || name.ends_with("_IMAGE")) {
        return None;
    }
    let is_named = |word: &str| {
        last == word
            || last
                .strip_prefix(word)
                .is_some_and(|it| word.len() > 2 && it.len() > 1 && is_ending(it))
    };
    WORDS.into_iter().find(|words| words.split(' ').any(is_named)).map(Kind::Scene)
}

/// What a clash means, and the flags that settle it. `group` is what `--group` names so far.
pub fn advice(Clash { column, kind, texts }: &Clash, group: Option<&str>) -> String {
    let name = typed(column);
    let finer = group.map_or(format!("--group {name}"), |group| format!("--group {group},{name}"));
    let way = match (kind, group) {
        (Kind::Unit, _) => "convert the lengths to one unit".to_owned(),
        (Kind::Scene(_), None) => format!("give {finer} for a scene of each, or --group none"),
        (Kind::Scene(_), _) => format!("give {finer} for a scene of each, or --columns _={name}"),
        (Kind::Depth, _) => format!(
            "solids such as spheres are not read. Give {finer} for a plane at each, or --columns \
             _={name} if it is no coordinate"
        ),
    };
    let [one, other] = texts.each_ref().map(|text| excerpt(text));
    format!("it is both \"{one}\" and \"{other}\" within one scene; {way}")
}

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
    pub fn find(header: &Header, request: Request, depth: Option<usize>) -> Result<Self, String> {
        let is_scene = request.kind == RowKind::Ellipse;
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
        let imagej_label = header.named("Label").pop().filter(|_| request.is_from("imagej"));
        let kind = |place: usize| match &header.columns[place] {
            _ if Some(place) == depth => Some(Kind::Depth),
            column if column.stem == "unit" && header.place("ux").is_some() => Some(Kind::Unit),
            column if flag == Some("none") || !column.role.is_empty() => None,
            column => scene_kind(if Some(place) == imagej_label { "image" } else { &column.name }),
        };
        let name = |place: usize| header.columns[place].name.clone();
        let others = (0..header.columns.len()).filter(|it| is_free(it) && !groups.contains(it));
        let (steady, kinds) = others.filter_map(|at| Some((at, (name(at), kind(at)?)))).unzip();
        let id = header.place("id").filter(|_| is_scene && flag != Some("none"));
        let flag = groups.iter().map(|&at| typed(&name(at))).reduce(|all, one| all + "," + &one);
        Ok(Self { groups, flag, steady, imagej_label, id, index: SceneIndex::new(kinds) })
    }

    /// The place of the record's scene in the index.
    pub fn place_of(&mut self, record: &Record) -> Result<usize, InputError> {
        if let Some(&place) = self.groups.iter().find(|&&place| record.cell(place).is_empty()) {
            return Err(record.error(place, "the cell is empty, but needs the row's group"));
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
                let error = InputError::new(record.line, advice(&clash, self.flag.as_deref()));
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
                    "the id {} is repeated within one scene; for several frames or images, give \
                     --group {way}",
                    excerpt(id)
                );
                Err(record.error(place, message).fatal())
            }
            _ => Ok(scene),
        }
    }
}

/// ImageJ names a region after its place, as in `cells.tif:0120-0245`, with any slice before that.
fn without_region(label: &str) -> String {
    let is_number = |part: &&str| part.len() >= 4 && part.bytes().all(|it| it.is_ascii_digit());
    let shortened =
        label.split(':').flat_map(|part| match &part.split('-').collect::<Vec<_>>()[..] {
            all @ ([_, _] | [_, _, _]) if all.iter().all(is_number) => {
                all[..all.len() - 2].to_vec()
            }
            _ => vec![part],
        });
    shortened.collect::<Vec<_>>().join(":")
}
