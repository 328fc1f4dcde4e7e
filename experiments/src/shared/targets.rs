//! Speed targets, and the table that says which of them a run meets.

use ellipse_lab::format::Table;
use ellipse_lab::report::words::code;

/// How many times as fast as a rival a function must be, and should be.
pub struct Target {
    /// Our function.
    pub ours: &'static str,
    /// A method's name, or some words.
    pub rival: &'static str,
    /// The lowest ratio that is accepted.
    pub floor: f64,
    /// The ratio that is worked towards.
    pub aim: Option<f64>,
}

/// The paragraph that goes before the [`table`].
pub const KEY: &str = "The table compares these times with the project's speed targets. \"Times as \
    fast\" is the rival's time divided by our function's time. A *floor* is the lowest ratio that \
    the project accepts, and an *aim* is a higher ratio that it works towards.";

/// Each target beside the ratio that was measured.
pub fn table(targets: &[Target], times_as_fast: impl Fn(&Target) -> f64) -> Table {
    let mut table = Table::new(["our function", "rival", "times as fast", "floor", "aim"]);
    for target in targets {
        let ratio = times_as_fast(target);
        let judged =
            |level: f64| format!("{level}: {}", if ratio >= level { "met" } else { "missed" });
        table.push_cells([
            code(target.ours),
            if target.rival.contains(' ') { target.rival.to_owned() } else { code(target.rival) },
            format!("{ratio:.2}"),
            judged(target.floor),
            target.aim.map_or("-".to_owned(), judged),
        ]);
    }
    table
}
