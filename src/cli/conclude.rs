//! The end of a run: its report or its shard, the table on stdout,
//! and the verdict on the user's solver.

use std::path::Path;

use super::console::{Done, Stop, read_stored, refuse, say, show};
use super::flags::USER_SOLVER;
use crate::format::shard::{self, Job, Part};
use crate::format::{Folder, StoredError, Table};
use crate::report::{self, verification, words};
use crate::study::{Complaint, Count, Results, Shard, complaints};

/// Opens a report's folder, and refuses now what would be refused at the end.
pub fn open_folder(path: &Path) -> Done<Folder> {
    let folder = Folder::open(path)?;
    folder.check([
        "README.md",
        "index.html",
        "summary.csv",
        "by_gap.csv",
        "failures.csv",
        "timings.csv",
        shard::FILE,
    ])?;
    Ok(folder)
}

/// Why the user's solver does not pass; `None` if this is no verification.
fn judge(part: &Part) -> Option<Vec<Complaint>> {
    let allowance = part.job.allowance?;
    let mut all = complaints(&part.pairs, USER_SOLVER, allowance);
    let alone =
        part.quartics.iter().flat_map(|results| complaints(results, USER_SOLVER, allowance));
    all.extend(alone.map(|complaint| Complaint {
        what: format!("on bare quartics, {}", complaint.what),
        ..complaint
    }));
    // One shard may well hold nothing that the solver covers; `merge` judges the whole.
    all.retain(|complaint| part.shard == Shard::WHOLE || complaint.example.is_some());
    Some(all)
}

fn ending(complaints: Option<Vec<Complaint>>) -> Done {
    match complaints.as_deref() {
        None => {}
        Some([]) => say("PASS"),
        Some(complaints) => {
            return Err(Stop::Fault(
                complaints
                    .iter()
                    .map(|complaint| format!("FAIL: {complaint}"))
                    .collect::<Vec<_>>()
                    .join("\n"),
            ));
        }
    }
    Ok(())
}

/// Writes the report of a whole run.
pub fn conclude(folder: &Folder, part: &Part) -> Done {
    let results = &part.pairs;
    let complaints = judge(part);
    let diagnosis = complaints
        .as_ref()
        .map(|_| verification::diagnosis(results, USER_SOLVER))
        .transpose()
        .or_else(refuse)?
        .unwrap_or_default();
    let mut opening: Vec<String> = complaints
        .iter()
        .map(|complaints| verification::verdict(USER_SOLVER, complaints))
        .chain(diagnosis.clone())
        .collect();
    if !part.job.unfit.is_empty() {
        opening.push(format!(
            "Skipped, since they do not fit the limits: {}.",
            words::list(part.job.unfit.iter().map(|name| words::code(name)))
        ));
    }
    let mut page = report::comparison(
        results,
        if complaints.is_some() { "Is your solver right?" } else { report::COMPARISON_TITLE },
        &opening,
    )?;
    for complaint in complaints.iter().flatten().filter(|complaint| {
        complaint.example.as_ref().is_some_and(|example| !example.reason.is_empty())
    }) {
        page.heading("A failure").code(&complaint.to_string());
    }
    part.quartics
        .as_ref()
        .map_or(Ok(()), |results| verification::add_quartics(&mut page, results))?;
    page.reproduced_by(&part.job.command).csv("timings.csv", &timings(results));
    folder.replace(&page.files())?;

    show(short_table(results).to_columns())?;
    if results.skipped() > 0 {
        say(format!(
            "{} skipped: invalid once rounded, or beyond the limits",
            words::counted(results.skipped(), "pair")
        ));
    }
    diagnosis.iter().for_each(|sentence| say(sentence.replace('`', "")));
    say(format!("wrote {}", folder.path().join("README.md").display()));
    ending(complaints)
}

pub fn save_shard(folder: &Folder, part: &Part) -> Done {
    if folder.path().join("summary.csv").exists() {
        return refuse(format!(
            "--out: {} holds a report, which a shard would replace; choose another folder",
            folder.path().display()
        ));
    }
    let text = part.to_text().or_else(refuse)?;
    folder.replace(&[(shard::FILE.to_owned(), text.into_bytes())])?;
    say(format!(
        "wrote shard {} of {} to {}",
        part.shard.number(),
        part.shard.of(),
        folder.path().display()
    ));
    ending(judge(part))
}

/// `Some` if the folder holds this very shard, finished.
/// A damaged one is left to be computed again.
pub fn finished_shard(folder: &Folder, job: &Job, shard: Shard) -> Done<Option<()>> {
    let path = folder.path().join(shard::FILE);
    match read_stored(&path).map(|text| Part::from_text(&text)) {
        Ok(Ok(part)) if part.job == *job && part.shard == shard => {
            say(format!("{} is finished already; delete it to compute it again", path.display()));
            ending(judge(&part)).map(Some)
        }
        Ok(Ok(Part { job, shard, .. })) => {
            let number = shard.number();
            let of = shard.of();
            refuse(format!(
                "--out: {} holds another run's work (shard {number}/{of} of `{}`); delete it, or \
                 choose another folder",
                path.display(),
                job.command
            ))
        }
        Ok(Err(error @ StoredError::Newer { .. })) => refuse(format!("{} {error}", path.display())),
        _ => Ok(None),
    }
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
    ]);
    for (solver, tally) in results.pooled_by_solver() {
        let cell = tally.total();
        let count =
            |count| cell.counts.answered(count).map_or("-".to_owned(), |count| count.to_string());
        let [before @ .., missed, wrongly] = [
            Count::Pairs,
            Count::Missed,
            Count::False,
            Count::Failed,
            Count::Unsupported,
            Count::MissedPoints,
            Count::FalsePoints,
        ]
        .map(count);
        table.push_cells([solver.to_owned()].into_iter().chain(before).chain([
            words::optional(cell.wrong_gaps.max()),
            missed,
            wrongly,
        ]));
    }
    table
}

fn timings(results: &Results) -> Table {
    let mut table = Table::new(["solver", "seconds"]);
    results
        .solvers()
        .zip(results.times())
        .for_each(|(solver, time)| table.push(&[&solver, &time.as_secs_f64()]));
    table
}
