//! Links that open a pair in the playground. docs/guide/playground.md describes their addresses.

use ellipse_lab::report::words;
use ellipse_lab::{Pair, solver};

/// The playground, from a report's folder.
const PLAYGROUND: &str = "../playground/index.html";

/// The address of `pair`, with `solver` selected if the playground has it. It has the built-in
/// solvers that need no GMP.
pub fn address(pair: &Pair, solver: &str) -> String {
    let numbers: Vec<String> = pair.numbers().concat().iter().map(|it| format!("{it:?}")).collect();
    let is_there = solver::named(solver).is_some() && !solver.starts_with("reference");
    let method = if is_there { format!("&method={solver}") } else { String::new() };
    format!("{PLAYGROUND}#pair={}{method}", numbers.join(","))
}

/// A sentence that says `what` can be opened, and then has a link for each label and address.
pub fn invitation<'a>(what: &str, links: impl IntoIterator<Item = (&'a str, String)>) -> String {
    let links = links.into_iter().map(|(label, address)| format!("[{label}]({address})"));
    format!("In the playground you can open {what}{}.", words::list(links))
}
