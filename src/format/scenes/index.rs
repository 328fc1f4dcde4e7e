//! Tells scenes apart by the names of their groups, and finds rows that cannot share a scene.

use std::collections::{HashMap, HashSet};

use unicode_normalization::UnicodeNormalization;

use crate::format::text::{NOT_TEXT, excerpt, typed};

/// What a column that must not change within a scene holds.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Kind {
    /// An image, a frame or the like. Columns with the same word mean the same.
    Scene(&'static str),
    /// The unit of the lengths.
    Unit,
    /// A third coordinate.
    Depth,
}

/// A cell's text, and its number if it is one.
pub type Cell = (String, Option<f64>);

/// A text that is the same for cells that are equal as numbers, or as normalised Unicode.
fn key((text, number): &Cell) -> String {
    let is_fullwidth = || text.chars().all(|c| ('－'..='９').contains(&c));
    let of_fullwidth = || is_fullwidth().then(|| text.nfkc().collect::<String>().parse().ok())?;
    let Some(number) = number.or_else(of_fullwidth) else { return text.nfc().collect() };
    // A time in nanoseconds has more digits than f64, and must keep them.
    let is_long =
        text.len() > 15 && text.bytes().all(|it| it.is_ascii_digit() || b"-.".contains(&it));
    let (integer, fraction) = text.split_once('.').unwrap_or((text, ""));
    match fraction.trim_end_matches('0') {
        _ if !is_long => (number + 0.0).to_string(),
        "" => integer.parse::<rug::Integer>().unwrap_or_default().to_string(),
        // These are only the further digits of an f64.
        _ if format!("{number:.*}", fraction.len()) == *text => number.to_string(),
        fraction => format!("{integer}.{fraction}"),
    }
}

/// Two cells of one column that put their rows in different scenes.
pub struct Clash {
    pub column: String,
    pub kind: Kind,
    pub texts: [String; 2],
}

impl Clash {
    /// What it means, and the flags that settle it. `group` is what `--group` names so far.
    pub fn advice(&self, group: Option<&str>) -> String {
        let Self { column, kind, texts } = self;
        let name = typed(column);
        let finer =
            group.map_or(format!("--group {name}"), |group| format!("--group {group},{name}"));
        let way = match (kind, group) {
            (Kind::Unit, _) => "convert the lengths to one unit".to_owned(),
            (Kind::Scene(_), None) => format!(
                "give {finer} to treat each value as a separate scene, or --group none to treat \
                 all rows as one"
            ),
            (Kind::Scene(_), _) => {
                format!(
                    "give {finer} to treat each value as a separate scene, or --columns _={name} \
                     to ignore the column"
                )
            }
            (Kind::Depth, _) => format!(
                "give --shape ellipsoid for spheres or for ellipsoids with a column c, {finer} to \
                 treat each value as a separate plane, or --columns _={name} if it is not a \
                 coordinate"
            ),
        };
        let [one, other] = texts.each_ref().map(|text| excerpt(text));
        format!("the column has both \"{one}\" and \"{other}\" within one scene; {way}")
    }
}

pub struct Label {
    /// As the file first writes it; empty if the file has no groups.
    pub name: String,
    key: String,
    /// The scene's first row, in the steady columns.
    pub cells: Vec<Cell>,
    ids: Ids,
}

/// The ids of a scene. They mostly come in order, and then need no set.
enum Ids {
    /// Each after a [`NOT_TEXT`], which the reader lets into no id.
    Rising(String),
    Scattered(HashSet<Box<str>>),
}

impl Ids {
    /// Whether `id` is new.
    fn add(&mut self, id: &str) -> bool {
        match self {
            Self::Scattered(all) => all.insert(id.into()),
            Self::Rising(all) => {
                let last = all.rsplit(NOT_TEXT).next().unwrap_or_default();
                if (id.len(), id) > (last.len(), last) {
                    all.push(NOT_TEXT);
                    all.push_str(id);
                    return true;
                }
                let mut all: HashSet<Box<str>> = all.split(NOT_TEXT).map(Box::from).collect();
                let is_new = all.insert(id.into());
                *self = Self::Scattered(all);
                is_new
            }
        }
    }
}

/// A file's scenes, in the order of their first rows.
#[derive(Default)]
pub struct SceneIndex {
    /// The columns that must not change within a scene.
    pub steady: Vec<(String, Kind)>,
    pub labels: Vec<Label>,
    /// Each scene's place, by its key.
    places: HashMap<String, usize>,
}

impl SceneIndex {
    pub fn new(steady: Vec<(String, Kind)>) -> Self {
        Self { steady, ..Self::default() }
    }

    /// The place of the scene of a row with this `group`, and these `cells` in the steady columns.
    pub fn place(&mut self, group: &[Cell], cells: Vec<Cell>) -> Result<usize, Clash> {
        let key = group.iter().map(key).reduce(|all, one| all + "\0" + &one).unwrap_or_default();
        if let Some(&place) = self.places.get(&key) {
            let mut both = self.labels[place].cells.iter().zip(&cells).enumerate();
            let clash = both.find_map(|(column, (own, other))| self.clash(column, own, other));
            return clash.map_or(Ok(place), Err);
        }
        let name = group.iter().map(|(text, _)| &**text).collect::<Vec<_>>().join(":");
        self.places.insert(key.clone(), self.labels.len());
        self.labels.push(Label { name, key, cells, ids: Ids::Rising(String::new()) });
        Ok(self.labels.len() - 1)
    }

    fn clash(&self, column: usize, own: &Cell, other: &Cell) -> Option<Clash> {
        (own.0 != other.0 && key(own) != key(other)).then(|| {
            let (column, kind) = self.steady[column].clone();
            Clash { column, kind, texts: [own.0.clone(), other.0.clone()] }
        })
    }

    /// Whether `id` is new to the scene at `place`.
    pub fn add_id(&mut self, place: usize, id: &str) -> bool {
        self.labels[place].ids.add(id)
    }

    /// Frees the memory of the ids, once every row is read.
    pub fn without_ids(mut self) -> Self {
        self.labels.iter_mut().for_each(|label| label.ids = Ids::Rising(String::new()));
        self
    }

    /// The place of the scene that has this label, which may be another file's.
    pub fn find(&self, label: &Label) -> Option<usize> {
        self.places.get(&label.key).copied()
    }

    /// Why a scene may not meet the same one of the `other` file, if there is a reason. A column
    /// is held against its namesake there, or else against the first of its kind.
    pub fn clash_with(&self, other: &Self) -> Option<Clash> {
        let place_in = |index: &Self, name: &str| {
            index.steady.iter().position(|(own, _)| own.eq_ignore_ascii_case(name))
        };
        self.steady.iter().enumerate().find_map(|(column, (name, kind))| {
            let is_alike =
                |(name, own): &(String, Kind)| own == kind && place_in(self, name).is_none();
            let theirs = place_in(other, name).or(other.steady.iter().position(is_alike))?;
            self.labels.iter().find_map(|label| {
                let cells = &other.labels[other.find(label)?].cells;
                self.clash(column, &label.cells[column], &cells[theirs])
            })
        })
    }
}
