//! The end of a run: its report or its shard, the table on stdout,
//! and the verdict on the user's solver.

use std::path::Path;

use super::console::{Done, Stop, say, show};
use crate::format::{Folder, SHARD_FILE, Table, write_shard};
use crate::report::{plain_diagnosis, run_report, words};
use crate::study::{Count, Results, RunRecord};

/// The files of a report or a shard, other than plots.
pub const REPORT_FILES: [&str; 9] = [
    "README.md",
    "index.html",
    "summary.csv",
    "by_gap.csv",
    "failures.csv",
    "timings.csv",
    SHARD_FILE,
    "quartic-summary.csv",
    "quartic-failures.csv",
];

/// Opens a report's folder, and refuses now what would be refused at the end.
pub fn open_folder(path: &Path) -> Done<Folder> {
    let folder = Folder::open(path)?;
    folder.check(REPORT_FILES.into_iter().filter(|name| !name.starts_with("quartic-")))?;
    Ok(folder)
}

fn announce_wait(folder: &Folder) {
    if folder.is_busy() {
        say(format!("waiting for another run to finish writing in {}", folder.path().display()));
    }
}

/// Writes the report of a whole run.
pub fn save_report(folder: &Folder, record: &RunRecord) -> Done {
    let files = run_report(record)?.files();
    announce_wait(folder);
    folder.replace(&files)?;

    show(short_table(record.results()).to_columns())?;
    plain_diagnosis(record)?.into_iter().for_each(say);
    say(format!("wrote {}", folder.path().join("README.md").display()));
    verdict(record)
}

pub fn save_shard(folder: &Folder, record: &RunRecord) -> Done {
    announce_wait(folder);
    write_shard(folder.path(), record)?;
    let shard = record.shard;
    say(format!("wrote shard {} of {} to {}", shard.number(), shard.of(), folder.path().display()));
    verdict(record)
}

/// Says whether the user's solver passes, if this is a verification.
pub fn verdict(record: &RunRecord) -> Done {
    let failures: Vec<String> =
        record.complaints().iter().map(|complaint| format!("FAIL: {complaint}")).collect();
    let solvers: Vec<&str> = record.verified_solvers().collect();
    for (place, solver) in solvers.iter().enumerate() {
        if record.complaints_about(place).is_empty() {
            say(if solvers.len() > 1 { format!("PASS: {solver}") } else { "PASS".to_owned() });
        }
    }
    if failures.is_empty() { Ok(()) } else { Err(Stop::Fault(failures.join("\n"))) }
}

fn short_table(results: &Results) -> Table {
    let mut table = Table::new([
        "solver",
        "pairs",
        "missed",
        "false",
        "failed",
        "unsupported",
        "worst_gap",
        "missed_points",
        "false_points",
        "rounding",
        "defects",
    ]);
    for (solver, tally) in results.pooled_by_solver() {
        let cell = tally.total();
        let count =
            |count| cell.counts.answered(count).map_or("-".to_owned(), |count| count.to_string());
        table.push_cells([
            solver.to_owned(),
            count(Count::Pairs),
            count(Count::Missed),
            count(Count::False),
            count(Count::Failed),
            count(Count::Unsupported),
            words::optional(cell.wrong_gaps.max()),
            count(Count::MissedPoints),
            count(Count::FalsePoints),
            count(Count::Rounding),
            count(Count::Defects),
        ]);
    }
    table
}
