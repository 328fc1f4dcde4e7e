//! `ellipse-lab list`.

use clap::Args;

use super::console::{Done, show};
use crate::family::{self, Family};
use crate::format::Table;
use crate::query::{Ellipsoids, Pairs};
use crate::solver;
use crate::study::Verifiable;

/// List the built-in solvers, root finders and families of test cases
#[derive(Args)]
#[command(after_help = "Example:\n  ellipse-lab list | grep ^family")]
pub struct List {}

impl List {
    pub fn execute(self) -> Done {
        let mut table = Table::new(["kind", "name", "about"]);
        add_pairs::<Pairs>(&mut table, "", &family::every());
        for finder in solver::root_finders() {
            table.push(&[&"root-finder", &finder.name(), &finder.about()]);
        }
        for family in family::quartics() {
            table.push(&[&"quartic-family", &family.name(), &family.about()]);
        }
        add_pairs::<Ellipsoids>(&mut table, "ellipsoid-", &family::every_ellipsoid_family());
        show(table.to_columns())
    }
}

/// Adds the solvers and the `families` of one shape. `prefix` starts the names of their kinds.
fn add_pairs<Q: Verifiable>(table: &mut Table, prefix: &str, families: &[Family<Q>]) {
    for solver in Q::built_in_solvers() {
        table.push(&[&format!("{prefix}solver"), &solver.name(), &solver.about()]);
    }
    let default_set = Q::default_families();
    for family in families {
        let is_default = default_set.iter().any(|default| default.name() == family.name());
        let note = if is_default { "" } else { " (not in the default set)" };
        let about = format!("{}{note}", family.about());
        table.push(&[&format!("{prefix}family"), &family.name(), &about]);
    }
}
