//! How `check` ends: with a comparison, or with a new baseline.

use std::path::Path;

use crate::cli::console::{Done, Stop, refuse, say, show};
use crate::cli::junit::Suite;
use crate::cli::output::OutputFile;
use crate::format::write_baseline;
use crate::report::words::counted;
use crate::study::{Baseline, Change, Changes, Coverage};

/// Regressions listed for each solver and family; the rest are counted.
const LISTED: usize = 20;

pub fn compare(changes: &Changes, now: &Baseline, path: &Path) -> Done {
    let path = path.display();
    for skipped in &changes.skipped {
        let remedy = match skipped.recorded {
            Some(_) => "to check it again, record the baseline with --update and no --solver",
            None => {
                "to check it, record the baseline with --update, naming it and the others with \
                 --solver"
            }
        };
        say(format!("{skipped}; {remedy}"));
    }
    if changes.compared == 0 {
        return refuse(format!(
            "nothing was compared with {path}, since every solver was skipped or answered none of \
             these pairs"
        ));
    }
    list_regressions(&changes.regressions)?;
    if !changes.forgiven.is_empty() {
        say(format!("{} newly wrong answers are within --allow-gap", changes.forgiven.len()));
    }
    if let Some(first) = changes.improvements.first() {
        say(format!(
            "{}, such as {first}\nrecord them by running this command again with --update",
            counted(changes.improvements.len() as u64, "improvement")
        ));
    }
    if !changes.regressions.is_empty() {
        let regressions = counted(changes.regressions.len() as u64, "regression");
        return Err(Stop::Fault(format!("FAIL: {regressions} against {path}")));
    }
    say_coverage(now);
    say(format!("PASS: nothing is worse than in {path}"));
    Ok(())
}

fn list_regressions(regressions: &[Change]) -> Done {
    let is_alike =
        |left: &Change, right: &Change| left.solver == right.solver && left.family == right.family;
    for group in regressions.chunk_by(is_alike) {
        group.iter().take(LISTED).try_for_each(|change| show(format!("{change}\n")))?;
        if let Some(Change { solver, family, .. }) = group.get(LISTED) {
            show(format!("{solver} on {family}: and {} more\n", group.len() - LISTED))?;
        }
    }
    Ok(())
}

pub fn save(baseline: &Baseline, file: &OutputFile) -> Done {
    // A solver for axis-aligned pairs may be sent none, as long as another has something to gate.
    let is_any_answered = baseline.coverages().any(|(_, coverage, _)| coverage.answered > 0);
    let is_silent =
        |it: &Coverage| it.answered == 0 && !(is_any_answered && it.not_sent == it.cases);
    let silent = baseline.coverages().filter(|(_, coverage, _)| is_silent(coverage));
    let mut reasons: Vec<String> = silent
        .map(|(solver, coverage, noun)| format!("{solver} {}", coverage.in_words(noun)))
        .collect();
    if reasons.is_empty() {
        reasons.extend(baseline.unallowed_declines().iter().map(Change::to_string));
    }
    if !reasons.is_empty() {
        return Err(Stop::Fault(format!("FAIL: no baseline is recorded\n{}", reasons.join("\n"))));
    }
    say_coverage(baseline);
    file.write_and_say(write_baseline(baseline).as_bytes())
}

fn say_coverage(baseline: &Baseline) {
    for (solver, coverage, noun) in baseline.coverages() {
        say(format!("{solver} {}", coverage.in_words(noun)));
    }
}

/// For each solver that was compared, a test of the whole run and one of each family.
pub fn suites(now: &Baseline, changes: &Changes) -> Vec<Suite> {
    let reasons = |is_own: &dyn Fn(&Change) -> bool| {
        let own: Vec<&Change> = changes.regressions.iter().filter(|it| is_own(it)).collect();
        let more = (own.len() > LISTED).then(|| format!("and {} more", own.len() - LISTED));
        own.iter().take(LISTED).map(|change| change.to_string()).chain(more).collect()
    };
    let suite = |solver: &String| {
        let mut suite =
            Suite::new(solver, reasons(&|it| it.solver.is_empty() || it.solver == *solver));
        let sections = now.sections().filter(|section| section.setup.solvers.contains(solver));
        for (family, _) in sections.flat_map(|section| &section.setup.families) {
            suite.add(family, reasons(&|it| it.solver == *solver && it.family == *family));
        }
        suite
    };
    let is_compared = |solver: &&String| changes.skipped.iter().all(|it| it.solver != **solver);
    now.setup().solvers.iter().filter(is_compared).map(suite).collect()
}
