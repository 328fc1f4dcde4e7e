//! A header, and which of its columns plays which role.

use super::unit::Unit;
use super::{Columns, ReadOptions, Tool};
use crate::format::text::{NOT_TEXT, excerpt};

/// The names of an ellipse's numbers. Each is a role, and any after a `|` is another name for it.
const OF_ELLIPSE: &str =
    "x|cx y|cy a|rx b|ry ux uy theta deg angle|rotation width height sxx sxy syy radius r";

/// The same for an ellipsoid. Each name of a quaternion's part says which part it is.
const OF_ELLIPSOID: &str = "x|cx y|cy z|cz a|rx b|ry c|rz qw|quatw|orientation.w \
    qx|qi|quatx|quati|orientation.x qy|qj|quaty|quatj|orientation.y \
    qz|qk|quatz|quatk|orientation.z radius r";

/// What a row describes.
#[derive(Clone, Copy, PartialEq)]
pub enum RowKind {
    Ellipse,
    Pair,
    Ellipsoid,
    EllipsoidPair,
    Quartic,
}

impl RowKind {
    pub fn is_pair(self) -> bool {
        matches!(self, Self::Pair | Self::EllipsoidPair)
    }

    pub fn is_solid(self) -> bool {
        matches!(self, Self::Ellipsoid | Self::EllipsoidPair)
    }
}

/// What is asked of a file.
#[derive(Clone, Copy)]
pub struct Request<'a> {
    pub options: &'a ReadOptions,
    pub kind: RowKind,
}

impl Request<'_> {
    /// How the names of each shape of a row end.
    pub fn suffixes(self) -> &'static [&'static str] {
        if self.kind.is_pair() { &["1", "2"] } else { &[""] }
    }

    /// The role of each number, and its usual names.
    fn usual(self) -> impl Iterator<Item = (&'static str, &'static str)> {
        let all = match self.kind {
            RowKind::Ellipse | RowKind::Pair => OF_ELLIPSE,
            RowKind::Ellipsoid | RowKind::EllipsoidPair => OF_ELLIPSOID,
            RowKind::Quartic => "c4 c3 c2 c1 c0",
        };
        all.split(' ').map(|names| (names.split('|').next().unwrap_or(names), names))
    }

    /// The roles of a row's numbers, each with its suffix.
    pub fn roles(self) -> Vec<String> {
        let of_side = |suffix| self.usual().map(move |(role, _)| format!("{role}{suffix}"));
        self.suffixes().iter().flat_map(of_side).collect()
    }

    /// Whether `--from` names this tool.
    pub fn is_from(self, tool: &str) -> bool {
        self.options.from.is_some_and(|from| from.name() == tool)
    }
}

/// A name without case, padding or word separators, so that `X_1` is `x1`.
pub fn normal_name(name: &str) -> String {
    name.chars().filter(|&c| !c.is_whitespace() && c != '_').flat_map(char::to_lowercase).collect()
}

pub struct Column {
    /// As the file writes it.
    pub name: String,
    normal: String,
    /// The normal name without its unit.
    pub stem: String,
    pub unit: Option<Unit>,
    /// The usual name that it stands for, if any.
    pub role: String,
    /// Whether `--columns` gave it its role, or said that it has none.
    pub is_chosen: bool,
}

pub struct Header {
    pub columns: Vec<Column>,
    /// The roles that a number can have.
    roles: Vec<String>,
}

impl Header {
    pub fn new(names: Vec<String>, request: Request) -> Self {
        let column = |name: String| {
            let (stem, unit) = Unit::split_off(&name).unzip();
            let [normal, stem] = [&name, stem.unwrap_or(&name)].map(normal_name);
            Column { name, normal, stem, unit, role: String::new(), is_chosen: false }
        };
        let columns = names.into_iter().map(column).collect();
        let mut header = Self { columns, roles: request.roles() };
        if let Columns::Renamed(renamed) = &request.options.columns {
            for (role, name) in renamed {
                for place in header.named(name) {
                    header.choose(place, role, request);
                }
            }
        }
        header.assign_roles(request);
        header
    }

    /// The header that `--columns` gives in order. A name that is no role stays a name.
    pub fn in_order(order: &[String], request: Request) -> Self {
        let mut header = Self::new(order.to_vec(), request);
        for (place, name) in order.iter().enumerate() {
            header.choose(place, &normal_name(name), request);
        }
        header
    }

    fn choose(&mut self, place: usize, role: &str, request: Request) {
        let stem = role.trim_end_matches(['1', '2']);
        let has_full_axes = request.options.from.is_some_and(|tool| tool.0.convention.full_axes);
        let is_called = |(_, names): &(_, &str)| names.split('|').any(|name| name == stem);
        let own = match stem {
            // The `a` of such a tool is its width.
            "width" if has_full_axes => Some("a"),
            "height" if has_full_axes => Some("b"),
            _ => request.usual().find(is_called).map(|(role, _)| role),
        };
        self.columns[place].role = own.map_or(role.to_owned(), |own| role.replacen(stem, own, 1));
        self.columns[place].is_chosen = true;
    }

    /// Gives out the roles that `--columns` has not, by the tool's names or else the usual ones.
    fn assign_roles(&mut self, request: Request) {
        // A spreadsheet quotes or moves the name that began a header in a comment.
        self.assign("id", "id|#id", "", true);
        self.assign("family", "family", "", true);
        let tool = request.options.from.filter(|_| request.kind != RowKind::Quartic);
        let all: Vec<_> = tool.map_or(request.usual().collect(), |it| it.0.columns().collect());
        for suffix in request.suffixes() {
            all.iter().for_each(|(role, names)| self.assign(role, names, suffix, tool.is_some()));
        }
    }

    /// Gives a role that is still free to the columns with one of `names`. If those are `ranked`,
    /// only the first that is here counts.
    fn assign(&mut self, role: &str, names: &str, suffix: &str, ranked: bool) {
        let role = format!("{role}{suffix}");
        let free = |name: &str| -> Vec<usize> {
            let places = self.places_named(&format!("{name}{suffix}")).into_iter();
            places.filter(|&place| !self.columns[place].is_chosen).collect()
        };
        let found = names.split('|').map(free).filter(|places| !places.is_empty());
        let places: Vec<usize> = found.take(if ranked { 1 } else { 2 }).flatten().collect();
        if self.place(&role).is_none() {
            places.into_iter().for_each(|place| self.columns[place].role.clone_from(&role));
        }
    }

    pub fn places_where(&self, test: impl Fn(&Column) -> bool) -> Vec<usize> {
        (0..self.columns.len()).filter(|&place| test(&self.columns[place])).collect()
    }

    /// The columns called `name` in any case, with or without a unit.
    fn places_named(&self, name: &str) -> Vec<usize> {
        let normal = normal_name(name);
        self.places_where(|column| match normal.strip_prefix('*') {
            Some(ending) => column.stem.ends_with(ending),
            None => column.stem == normal || column.normal == normal,
        })
    }

    /// The columns that a flag's `name` may mean. One that has it to the letter comes alone.
    pub fn named(&self, name: &str) -> Vec<usize> {
        let exact = self.places_where(|column| column.name == name);
        if exact.is_empty() { self.places_named(name) } else { exact }
    }

    /// The tool whose own names this header has, in its own case.
    pub fn tool(&self) -> Option<Tool> {
        let has = |name: &&str| {
            let letters = name.trim_start_matches('*');
            self.places_named(name).iter().any(|&place| self.columns[place].name.contains(letters))
        };
        Tool::all().find(|tool| tool.0.telltales.iter().any(|names| names.iter().all(has)))
    }

    /// The column that plays `role`.
    pub fn place(&self, role: &str) -> Option<usize> {
        self.columns.iter().position(|column| column.role == role)
    }

    /// The first column if it has no name, which is how R and pandas write their index.
    pub fn index(&self) -> Option<usize> {
        let first = self.columns.first().filter(|column| !column.is_chosen)?;
        ["", "unnamed:0"].contains(&&*first.stem).then_some(0)
    }

    /// The columns that have the role of a number.
    pub fn numeric(&self) -> Vec<usize> {
        self.places_where(|column| self.roles.contains(&column.role))
    }

    /// The one column called `name`, which `flag` asks for.
    pub fn require_named(&self, name: &str, flag: &str) -> Result<usize, String> {
        let shown = excerpt(name);
        match self.named(name)[..] {
            [place] => Ok(place),
            [] => Err(format!("{flag} names {shown}, but the columns are {}", self.listing())),
            _ => Err(format!("{flag} names {shown}, but two columns are called that; rename one")),
        }
    }

    /// The one column for `role`. `name` is what it would be called.
    pub fn require(&self, role: &str, name: &str) -> Result<usize, String> {
        let name_at = |place: usize| excerpt(&self.columns[place].name);
        match self.places_where(|column| column.role == role)[..] {
            [place] => match self.columns[place].unit.as_ref().map(Unit::to_string) {
                Some(unit) if unit.contains(NOT_TEXT) => Err(format!("{name} is in {unit}")),
                _ => Ok(place),
            },
            [] => Err(format!(
                "there is no column {name} among {}; add it, or name it with --columns {role}=NAME",
                self.listing()
            )),
            [one, other, ..] if name_at(one) != name_at(other) => Err(format!(
                "columns {} and {} could both be {role}; choose one with --columns {role}=NAME",
                name_at(one),
                name_at(other)
            )),
            _ => Err(format!("there are two columns called {name}; rename one")),
        }
    }

    /// The first 20 names, and the first that is not text.
    fn listing(&self) -> String {
        let mut names = self.columns.iter().map(|it| &it.name).filter(|name| !name.is_empty());
        let mut shown: Vec<String> = names.by_ref().take(20).map(|name| excerpt(name)).collect();
        shown.extend(names.clone().find(|name| name.contains(NOT_TEXT)).map(|name| excerpt(name)));
        shown.join(", ") + if names.next().is_some() { ", ..." } else { "" }
    }
}
