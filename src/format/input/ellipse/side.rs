//! The columns of one ellipse of a header.

use crate::format::input::header::{Column, Header, Request};
use crate::format::input::tools::Export;
use crate::format::input::{ReadOptions, Scale};

pub struct Side<'a> {
    pub header: &'a Header,
    pub request: Request<'a>,
    pub options: &'a ReadOptions,
    pub tool: Option<&'static Export>,
    pub suffix: &'static str,
}

impl Side<'_> {
    pub fn name(&self, role: &str) -> String {
        format!("{role}{}", self.suffix)
    }

    pub fn column(&self, role: &str) -> Option<&Column> {
        self.header.place(&self.name(role)).map(|place| &self.header.columns[place])
    }

    pub fn is_chosen(&self, role: &str) -> bool {
        self.column(role).is_some_and(|column| column.is_chosen)
    }

    /// The one column for each of `roles`.
    pub fn require<const N: usize>(&self, roles: [&str; N]) -> Result<[usize; N], String> {
        let mut places = [0; N];
        for (place, role) in places.iter_mut().zip(roles) {
            let mut of_tool = self.tool.iter().flat_map(|tool| tool.columns());
            let called = of_tool.find(|it| it.0 == role).and_then(|it| it.1.split('|').next());
            *place = self.header.require(&self.name(role), &self.name(called.unwrap_or(role)))?;
        }
        Ok(places)
    }

    /// The forms that `--columns` chooses, or else those that have any column here.
    /// A form is a list of roles, and goes by its first.
    pub fn forms(&self, forms: &[&[&'static str]]) -> Vec<&'static str> {
        let having = |test: &dyn Fn(&str) -> bool| -> Vec<&str> {
            forms.iter().filter(|form| form.iter().any(|role| test(role))).map(|it| it[0]).collect()
        };
        let chosen = having(&|role| self.is_chosen(role));
        if chosen.is_empty() { having(&|role| self.column(role).is_some()) } else { chosen }
    }

    /// The column of `--scale`, if that names one. Each ellipse of a pair may have its own.
    pub fn scale_column(&self) -> Result<Option<usize>, String> {
        let Some(Scale::Column(name)) = &self.options.scale else { return Ok(None) };
        let own = self.name(name);
        let name = if self.header.named(&own).is_empty() { name } else { &own };
        self.header.require_named(name, "--scale").map(Some)
    }
}
