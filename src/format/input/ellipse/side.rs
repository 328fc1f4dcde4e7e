//! The columns of one ellipse of a header.

use crate::format::input::header::{Column, Header, Naming};
use crate::format::input::{ReadOptions, Scale};

pub struct Side<'a> {
    pub header: &'a Header,
    pub options: &'a ReadOptions,
    pub suffix: &'a str,
}

impl Side<'_> {
    pub fn name(&self, role: &str) -> String {
        format!("{role}{}", self.suffix)
    }

    pub fn is_chosen(&self, role: &str) -> bool {
        self.header.is_chosen(&self.name(role))
    }

    /// The one column for each of `roles`.
    pub fn require<const N: usize>(&self, roles: [&str; N]) -> Result<[usize; N], String> {
        let mut places = [0; N];
        for (place, role) in places.iter_mut().zip(roles) {
            let mut of_tool = self.options.from.into_iter().flat_map(|tool| tool.0.columns());
            let called = of_tool.find(|(own, _)| *own == role).map_or(role, |(_, names)| names[0]);
            *place = self.header.require(&self.name(role), &self.name(called))?;
        }
        Ok(places)
    }

    /// Of the forms that have any column here, those that are named most surely.
    /// A form is a list of roles, and goes by its first.
    pub fn forms<'f>(&self, forms: &[&'f [&'f str]]) -> Vec<&'f str> {
        let naming = |form: &[&str]| -> Option<Naming> {
            let places = form.iter().filter_map(|role| self.header.place(&self.name(role)));
            places.map(|place| self.header.columns[place].naming).max()
        };
        let surest = forms.iter().filter_map(|form| naming(form)).max();
        let is_surest = |form: &&&[&str]| surest.is_some() && naming(form) == surest;
        forms.iter().filter(is_surest).map(|form| form[0]).collect()
    }

    /// The column of `--scale`, if that names one. Each ellipse of a pair may have its own.
    pub fn scale_column(&self) -> Result<Option<usize>, String> {
        let Some(Scale::Column(name)) = &self.options.scale else { return Ok(None) };
        let own = self.name(name);
        let name = if self.header.named(&own).is_some() { &own } else { name };
        self.header.require_named(name, "--scale").map(Some)
    }

    /// The columns that neither `--columns`, `--scale` nor `--group` names.
    pub fn unclaimed(&self) -> impl Iterator<Item = &Column> {
        let group = self.options.group.as_ref().and_then(|name| self.header.named(name));
        let claimed = [group, self.scale_column().ok().flatten()];
        let columns = self.header.columns.iter().enumerate();
        columns
            .filter(move |(place, own)| {
                own.naming != Naming::Chosen && !claimed.contains(&Some(*place))
            })
            .map(|(_, column)| column)
    }
}
