//! A header, and which of its columns plays which part.

use super::unit::Unit;
use super::{Columns, ReadOptions, Tool, excerpt};

/// A name without case, padding or word separators, so that `X_1` is `x1`.
pub fn normal_name(name: &str) -> String {
    name.chars().filter(|&c| !c.is_whitespace() && c != '_').flat_map(char::to_lowercase).collect()
}

/// What a kind of file is made of.
pub struct Vocabulary {
    /// The usual names of its numbers.
    pub names: Vec<String>,
    /// How the names of each ellipse of a row end.
    pub suffixes: &'static [&'static str],
}

/// How a column came by its role. Where several could serve, the later kind wins.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Naming {
    /// By its name, once a unit is taken off.
    WithUnit,
    Plain,
    /// By `--columns`.
    Chosen,
}

pub struct Column {
    /// As the file writes it.
    pub name: String,
    /// The usual name that it stands for, or else its own normal name.
    pub role: String,
    pub naming: Naming,
    pub unit: Option<Unit>,
    normal: String,
    /// The normal name without its unit.
    pub stem: String,
}

impl Column {
    fn new(name: String) -> Self {
        let normal = normal_name(&name);
        let (stem, unit) = match Unit::split_off(&name) {
            Some((stem, unit)) => (normal_name(stem), Some(unit)),
            None => (normal.clone(), None),
        };
        Self { name, role: normal.clone(), naming: Naming::Plain, unit, normal, stem }
    }
}

pub struct Header {
    pub columns: Vec<Column>,
}

impl Header {
    pub fn new(names: Vec<String>, options: &ReadOptions, vocabulary: &Vocabulary) -> Self {
        let mut header = Self { columns: names.into_iter().map(Column::new).collect() };
        match &options.columns {
            Columns::Usual => {}
            Columns::Renamed(renamed) => header.choose(renamed),
            Columns::Ordered(_) => {
                header.columns.iter_mut().for_each(|column| column.naming = Naming::Chosen);
            }
        }
        match options.from.filter(|_| !vocabulary.suffixes.is_empty()) {
            Some(tool) => header.take_as(tool, vocabulary),
            None => header.look_past_units(vocabulary),
        }
        // A spreadsheet quotes or moves the name that began a header in a comment.
        header.assign_first(&["#id"], "id", "");
        header
    }

    fn choose(&mut self, renamed: &[(String, String)]) {
        for column in &mut self.columns {
            if renamed.iter().any(|(role, _)| *role == column.role) {
                column.role.clear();
            }
        }
        // Backwards, so that a column that is named twice has the first of its roles.
        for (role, name) in renamed.iter().rev() {
            self.assign(&self.places_named(name), role, Naming::Chosen);
        }
    }

    /// Gives `Angle (deg)` the role `angle`, unless a plainer column has it.
    fn look_past_units(&mut self, vocabulary: &Vocabulary) {
        for role in &vocabulary.names {
            if self.place(role).is_none() {
                let places = self.unchosen(self.places_where(|column| column.stem == *role));
                self.assign(&places, role, Naming::WithUnit);
            }
        }
    }

    /// Leaves no role but those of the tool's columns and the chosen ones.
    fn take_as(&mut self, tool: Tool, vocabulary: &Vocabulary) {
        for column in &mut self.columns {
            if column.naming != Naming::Chosen && vocabulary.names.contains(&column.role) {
                column.role.clear();
            }
        }
        for suffix in vocabulary.suffixes {
            if tool.0.convention.full_axes {
                for (full, role) in [("width", "a"), ("height", "b")] {
                    let places =
                        self.places_where(|column| column.role == format!("{full}{suffix}"));
                    self.assign(&places, &format!("{role}{suffix}"), Naming::Chosen);
                }
            }
            for (role, names) in tool.0.columns() {
                self.assign_first(names, &format!("{role}{suffix}"), suffix);
            }
        }
        self.assign_first(tool.0.id, "id", "");
    }

    /// Gives `role` to the column with the first of `names` that is here, unless one has it.
    fn assign_first(&mut self, names: &[&str], role: &str, suffix: &str) {
        if self.place(role).is_none() {
            let places = self.unchosen(self.places_of_first(names, suffix));
            self.assign(&places, role, Naming::Plain);
        }
    }

    fn assign(&mut self, places: &[usize], role: &str, naming: Naming) {
        for &place in places {
            role.clone_into(&mut self.columns[place].role);
            self.columns[place].naming = naming;
        }
    }

    fn unchosen(&self, mut places: Vec<usize>) -> Vec<usize> {
        places.retain(|&place| self.columns[place].naming != Naming::Chosen);
        places
    }

    fn places_where(&self, test: impl Fn(&Column) -> bool) -> Vec<usize> {
        (0..self.columns.len()).filter(|&place| test(&self.columns[place])).collect()
    }

    /// The columns called `name`: to the letter, or else in any case, or else with a unit.
    fn places_named(&self, name: &str) -> Vec<usize> {
        let normal = normal_name(name);
        let tests: [&dyn Fn(&Column) -> bool; 3] =
            [&|column| column.name == name, &|column| column.normal == normal, &|column| {
                column.stem == normal
            }];
        let mut found = tests.into_iter().map(|test| self.places_where(test));
        found.find(|places| !places.is_empty()).unwrap_or_default()
    }

    fn places_of_first(&self, names: &[&str], suffix: &str) -> Vec<usize> {
        let places = |name: &&str| match name.strip_prefix('*') {
            Some(ending) => {
                let ending = normal_name(ending) + suffix;
                self.places_where(|column| column.stem.ends_with(&ending))
            }
            None => self.places_named(&format!("{name}{suffix}")),
        };
        names.iter().map(places).find(|places| !places.is_empty()).unwrap_or_default()
    }

    /// The tool whose header this looks like, and how many of its columns are here.
    pub fn resemblance(&self, vocabulary: &Vocabulary) -> Option<(Tool, usize)> {
        let suffix = vocabulary.suffixes.first()?;
        Tool::all().filter(|tool| tool.0.writes_header()).find_map(|tool| {
            let columns = tool.0.columns().into_iter();
            let here = columns.filter(|(_, names)| !self.places_of_first(names, suffix).is_empty());
            let roles: Vec<&str> = here.map(|(role, _)| role).collect();
            let others = tool.0.other_telltales;
            let is_like = tool.0.telltales.iter().all(|role| roles.contains(role))
                || !others.is_empty() && others.iter().all(|name| self.named(name).is_some());
            is_like.then_some((tool, roles.len()))
        })
    }

    /// The column that plays `role`.
    pub fn place(&self, role: &str) -> Option<usize> {
        self.columns.iter().position(|column| column.role == role)
    }

    /// Whether `--columns` named a column for `role`.
    pub fn is_chosen(&self, role: &str) -> bool {
        self.place(role).is_some_and(|place| self.columns[place].naming == Naming::Chosen)
    }

    /// The columns that have a usual name of a number.
    pub fn numeric(&self, vocabulary: &Vocabulary) -> Vec<usize> {
        vocabulary.names.iter().filter_map(|name| self.place(name)).collect()
    }

    /// The column that the file calls `name`, whatever its role.
    pub fn named(&self, name: &str) -> Option<usize> {
        self.places_named(name).first().copied()
    }

    /// The one column called `name`, which `flag` asks for.
    pub fn require_named(&self, name: &str, flag: &str) -> Result<usize, String> {
        let shown = excerpt(name);
        match self.places_named(name)[..] {
            [place] => Ok(place),
            [] => Err(format!("{flag} names {shown}, but the columns are {}", self.listing())),
            _ => Err(format!("{flag} names {shown}, but two columns are called that; rename one")),
        }
    }

    /// The one column for `role`. `name` is what it would be called.
    pub fn require(&self, role: &str, name: &str) -> Result<usize, String> {
        let name_at = |place: usize| excerpt(&self.columns[place].name);
        match self.places_where(|column| column.role == role)[..] {
            [place] => Ok(place),
            [] => Err(format!(
                "there is no column {name} among {}; add it, or name it with --columns {role}=NAME",
                self.listing()
            )),
            [one, other, ..] if self.columns[one].normal != self.columns[other].normal => {
                Err(format!(
                    "columns {} and {} could both be {role}; choose one with --columns {role}=NAME",
                    name_at(one),
                    name_at(other)
                ))
            }
            _ => Err(format!("there are two columns called {name}; rename one")),
        }
    }

    /// Fails if `--columns` names a column that is not here, or one column twice.
    pub fn check_chosen(&self, columns: &Columns) -> Result<(), String> {
        let Columns::Renamed(renamed) = columns else { return Ok(()) };
        let mut taken: Vec<(usize, &str)> = Vec::new();
        for (role, name) in renamed {
            let is_free = |place: &usize| taken.iter().all(|own| own.0 != *place || own.1 == role);
            let Some(place) = self.named(name).filter(is_free) else {
                return Err(format!(
                    "--columns says {role}={name}, but there is no such column free among {}",
                    self.listing()
                ));
            };
            taken.push((place, role));
        }
        Ok(())
    }

    fn listing(&self) -> String {
        let named = || self.columns.iter().filter(|column| !column.name.is_empty());
        let shown: Vec<String> = named().take(20).map(|column| excerpt(&column.name)).collect();
        shown.join(", ") + if named().count() > 20 { ", ..." } else { "" }
    }
}
