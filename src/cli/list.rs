//! `ellipse-lab list`.

use clap::Args;

use super::console::{Done, show};
use crate::format::Table;
use crate::{family, solver};

/// List the built-in solvers, root finders and families of test cases
#[derive(Args)]
#[command(after_help = "Example:\n  ellipse-lab list | grep ^family")]
pub struct List {}

impl List {
    pub fn execute(self) -> Done {
        let mut table = Table::new(["kind", "name", "about"]);
        solver::all()
            .iter()
            .for_each(|solver| table.push(&[&"solver", &solver.name(), &solver.about()]));
        let default_set = family::all();
        for family in family::every() {
            let is_default = default_set.iter().any(|default| default.name() == family.name());
            let note = if is_default { "" } else { " (not in the default set)" };
            table.push(&[&"family", &family.name(), &format!("{}{note}", family.about())]);
        }
        for finder in solver::root_finders() {
            table.push(&[&"root-finder", &finder.name(), &finder.about()]);
        }
        for family in family::quartics() {
            table.push(&[&"quartic-family", &family.name(), &family.about()]);
        }
        show(table.to_columns())
    }
}
