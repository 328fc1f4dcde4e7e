//! A header, and which of its columns plays which part.

use super::{Columns, excerpt};

/// A name without case, padding or word separators, so that `X_1` is `x1`.
pub fn normal_name(name: &str) -> String {
    name.chars().filter(|&c| !c.is_whitespace() && c != '_').flat_map(char::to_lowercase).collect()
}

pub struct Header {
    /// As the file writes them.
    pub names: Vec<String>,
    /// The usual name that each column stands for, or its own normal name.
    roles: Vec<String>,
    /// The usual names that `--columns` gave.
    chosen: Vec<String>,
}

impl Header {
    pub fn new(names: Vec<String>, columns: &Columns) -> Self {
        let renamed = if let Columns::Renamed(renamed) = columns { &renamed[..] } else { &[] };
        let role = |name: &String| {
            let normal = normal_name(name);
            match renamed.iter().find(|(_, theirs)| normal_name(theirs) == normal) {
                Some((role, _)) => role.clone(),
                None if renamed.iter().any(|(role, _)| *role == normal) => String::new(),
                None => normal,
            }
        };
        Self {
            roles: names.iter().map(role).collect(),
            names,
            chosen: renamed.iter().map(|(role, _)| role.clone()).collect(),
        }
    }

    /// The column that plays `role`.
    pub fn place(&self, role: &str) -> Option<usize> {
        self.roles.iter().position(|own| own == role)
    }

    /// Whether `--columns` named a column for `role`.
    pub fn is_chosen(&self, role: &str) -> bool {
        self.chosen.iter().any(|chosen| chosen == role)
    }

    /// Each column's name and role.
    pub fn columns(&self) -> impl Iterator<Item = (&str, &str)> {
        self.names.iter().map(String::as_str).zip(self.roles.iter().map(String::as_str))
    }

    /// The one column for each of `roles`.
    pub fn require<const N: usize>(&self, roles: &[String; N]) -> Result<[usize; N], String> {
        let mut places = [0; N];
        for (place, role) in places.iter_mut().zip(roles) {
            *place = self.place(role).ok_or_else(|| {
                format!(
                    "there is no column {role} among {}; add it, or name it with --columns \
                     {role}=NAME",
                    self.listing()
                )
            })?;
            if self.roles.iter().filter(|own| *own == role).count() > 1 {
                return Err(format!("there are two columns called {role}; rename one"));
            }
        }
        Ok(places)
    }

    /// Fails if `--columns` names a column that is not here.
    pub fn check_chosen(&self, columns: &Columns) -> Result<(), String> {
        let Columns::Renamed(renamed) = columns else { return Ok(()) };
        let absent = renamed.iter().find(|(role, _)| self.place(role).is_none());
        absent.map_or(Ok(()), |(role, name)| {
            Err(format!(
                "--columns says {role}={name}, but there is no such column free among {}",
                self.listing()
            ))
        })
    }

    fn listing(&self) -> String {
        let shown: Vec<String> = self.names.iter().take(20).map(|name| excerpt(name)).collect();
        shown.join(", ") + if self.names.len() > 20 { ", ..." } else { "" }
    }
}
