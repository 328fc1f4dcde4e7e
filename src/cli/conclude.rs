//! The end of a run: its report or its shard, the table on stdout,
//! and the verdict on the user's solver.

use std::path::Path;

use clap::Args;

use super::console::{Done, Stop, refuse, say, show};
use super::reads::{Reads, is_same_place};
use crate::format::commands::SHARD_FILE;
use crate::format::{Folder, Table, write_shard};
use crate::report::{plain_diagnosis, run_report, words};
use crate::study::rule::NEEDS_NEW_RUN;
use crate::study::{Count, Kind, KindResults, RunRecord};

/// The files that most reports or shards have.
const USUAL_FILES: [&str; 9] = [
    "README.md",
    "index.html",
    "summary.csv",
    "by_gap.csv",
    "failures.csv",
    "intervals.csv",
    "claims.csv",
    "timings.csv",
    SHARD_FILE,
];

/// How the names of a report's other tables start.
const OTHER_TABLES: [&str; 7] =
    ["tangent-by-gap.", "quartic-", "root-", "point-", "features.", "shown.", "time."];

/// What the columns on wrong verdicts mean. A verification says it if they hold any.
const TABLE_LEGEND: &str = "The columns missed and false count wrong verdicts. worst_gap is the \
    largest |gap| among them: the fraction by which both shapes must grow or shrink to just \
    touch.";

/// What else goes into a report.
#[derive(Args)]
pub struct Extras {
    /// Also write each of the report's tables as LaTeX (needs the booktabs package)
    #[arg(long)]
    latex: bool,
}

/// Whether a report in `folder` could have a page or a table at `path`, perhaps with a number.
pub fn is_report_file(path: &Path, folder: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let (stem, ending) = name.split_at(name.rfind('.').unwrap_or(name.len()));
    let numbered = stem.rsplit_once('-').filter(|(_, number)| number.parse::<u32>().is_ok());
    let plain = format!("{}{ending}", numbered.map_or(stem, |(stem, _)| stem));
    let is_other_table = ending == ".csv" && OTHER_TABLES.iter().any(|it| plain.starts_with(it));
    (USUAL_FILES.contains(&plain.as_str()) || is_other_table)
        && is_same_place(path, &folder.join(&*name))
}

/// Opens a report's folder, and refuses now what would be refused at the end.
/// A file of the previous report that the command `reads` stays as it is.
pub fn open_folder(path: &Path, reads: &Reads) -> Done<Folder> {
    let folder = Folder::open(path)?;
    let spared = reads.among(path, folder.own_files());
    let folder = folder.sparing(spared);
    let names = USUAL_FILES.map(|name| folder.name_for(name));
    announce_wait(&folder);
    let _locked = folder.lock()?;
    folder.check(names.iter().map(String::as_str))?;
    Ok(folder.clone())
}

fn announce_wait(folder: &Folder) {
    if folder.is_busy() {
        say(format!("waiting for another run to finish writing in {}", folder.path().display()));
    }
}

/// Writes the report of a whole run. The verdict is said first, since it is what the user waits
/// for.
pub fn save_report(folder: &Folder, record: &RunRecord, extras: &Extras) -> Done {
    let mut page = run_report(record)?;
    if extras.latex {
        page.with_latex();
    }
    let files = page.rename_tables(|name| folder.name_for(name)).files();
    announce_wait(folder);
    folder.replace(&files)?;

    let done = verdict(record);
    let tables: Vec<String> = record.questions().map(|it| short_table(it).to_columns()).collect();
    show(tables.join("\n"))?;
    let has_wrong_verdicts =
        record.results().pooled_by_solver().any(|(_, it)| it.total().wrong_gaps.max().is_some());
    if has_wrong_verdicts && record.verified_solvers().next().is_some() {
        say(TABLE_LEGEND);
    }
    plain_diagnosis(record)?.into_iter().for_each(say);
    say(format!("wrote {}", folder.path().join(folder.name_for("README.md")).display()));
    for name in folder.spared() {
        let new = folder.name_for(name);
        let is_replaced = files.iter().any(|(written, _)| folder.name_for(written) == new);
        let instead =
            is_replaced.then(|| format!("; this run's is {}", folder.path().join(new).display()));
        say(format!("kept {}{}", folder.path().join(name).display(), instead.unwrap_or_default()));
    }
    done
}

pub fn save_shard(folder: &Folder, record: &RunRecord) -> Done {
    announce_wait(folder);
    write_shard(folder.path(), record)?;
    let shard = record.shard;
    say(format!("wrote shard {} of {} to {}", shard.number(), shard.of(), folder.path().display()));
    verdict(record)
}

/// Says whether the user's solver passes and if not why, if this is a verification.
pub fn verdict(record: &RunRecord) -> Done {
    let solvers: Vec<&str> = record.verified_solvers().collect();
    if !solvers.is_empty() && !record.results().is_graded() {
        return refuse(format!("there is no verdict, since {NEEDS_NEW_RUN}"));
    }
    let mut done = Ok(());
    for (place, solver) in solvers.iter().enumerate() {
        let objections = record.objections(place);
        if objections.is_empty() {
            say(format!("PASS: {solver} {}", record.coverage_in_words(place)));
        }
        for objection in objections {
            objection.complaints.iter().for_each(|complaint| say(format!("FAIL: {complaint}")));
            objection.diagnosis.sentences().iter().for_each(|it| say(it.replace('`', "")));
            say("");
            done = Err(Stop::Fault(String::new()));
        }
    }
    done
}

fn short_table(KindResults { kind, results, .. }: &KindResults) -> Table {
    let of_verdicts = [("missed", Count::Missed), ("false", Count::False)];
    let of_verdicts = if kind.shape().is_some() { &of_verdicts[..] } else { &[] };
    let [missed_points, false_points] =
        ["missed", "false"].map(|it| format!("{it}_{}", kind.points));
    let before_gap = [
        &[(kind.heading(), Count::Pairs)],
        of_verdicts,
        &[("failed", Count::Failed), ("unsupported", Count::Unsupported)],
    ]
    .concat();
    let of_points = [(&*missed_points, Count::MissedPoints), (&*false_points, Count::FalsePoints)];
    let of_points = if *kind == Kind::ELLIPSOIDS { &[] } else { &of_points[..] };
    let after_gap =
        [of_points, &[("rounding", Count::Rounding), ("defects", Count::Defects)]].concat();
    let gap_title = of_verdicts.first().map(|_| "worst_gap");
    let titles =
        before_gap.iter().map(|it| it.0).chain(gap_title).chain(after_gap.iter().map(|it| it.0));
    let mut table = Table::new(["solver"].into_iter().chain(titles));
    for (solver, tally) in results.pooled_by_solver() {
        let cell = tally.total();
        let count = |&(_, which): &(&str, Count)| {
            cell.counts.answered(which).map_or("-".to_owned(), |it| it.to_string())
        };
        let gap = gap_title.map(|_| words::optional(cell.wrong_gaps.max()));
        let cells = before_gap.iter().map(count).chain(gap).chain(after_gap.iter().map(count));
        table.push_cells([solver.to_owned()].into_iter().chain(cells));
    }
    table
}
