//! The leaderboard: each library's yes or no, its distance and its time.

use ellipse_lab::format::Table;
use ellipse_lab::report::words::{code, count, list, number};
use ellipse_lab::report::{Axis, Chart, Claim, Page, colour_of, figure};
use ellipse_lab_experiments::Failure;
use ellipse_lab_experiments::shared::timing::duration;

use crate::catalogue::Setting::{self, Best};
use crate::catalogue::{OURS, Question};
use crate::crossed::crossed;
use crate::distances::{Distances, FAR_OFF, TOLERANCE};
use crate::libraries::Leaderboard;
use crate::speed::{FAMILY, Time};
use crate::verdicts::{self, total};

/// The family that is not in the default set.
const THINNEST: &str = "needles";

/// The figure draws a smaller error at this one.
const LEAST_ERROR: f64 = 1e-17;

pub fn add_leaderboard(
    page: &mut Page,
    board: &Leaderboard,
    times: &[Time],
) -> Result<(), Failure> {
    let ranked = ranked(board);
    let pairs = count(total(&board.verdicts, ranked[0], Best, |row| row.pairs));
    page.heading("The libraries")
        .claims(claims(board, &ranked, &pairs))
        .text(&format!(
            "Each library gets the same {pairs} pairs, at the best settings that we found for it. \
             The table ranks them by their defects in the yes or no, and then by their wrong \
             distances. The *error* of a signed distance is a fraction of the largest semi-axis \
             plus the true distance. A distance is *wrong* if its error is over {TOLERANCE:e}, or \
             if the library gives none. The times are for one `{FAMILY}` pair."
        ))
        .table(&summary(board, times, &ranked, Best));
    page.folded("The same at each library's default settings", |page| {
        let others: Vec<&str> = ranked.iter().copied().filter(|name| *name != OURS).collect();
        page.text("Here the pair is not scaled, and no tolerance or limit is changed.")
            .table(&summary(board, times, &others, Setting::Default))
            .text(verdicts::KEY)
            .table(&verdicts::by_family(&board.verdicts, Setting::Default));
    });
    page.text("### Wrong yes-or-no answers, by family")
        .text(verdicts::KEY)
        .table(&verdicts::by_family(&board.verdicts, Best))
        .text("### The error of the distance");
    add_figure(page, board, &ranked)?;
    let at_best = board.distances.iter().filter(|row| row.setting == Best);
    page.text(&format!(
        "Each cell counts the wrong distances. The brackets say how many of those are *far off*, \
         with an error over {FAR_OFF:e}, and how many the library did not give."
    ))
    .table(&crossed(at_best.map(|row| (&*row.solver, &*row.family, distance_cell(row)))));
    Ok(())
}

fn distances_of<'a>(
    board: &'a Leaderboard,
    name: &'a str,
    setting: Setting,
) -> impl Iterator<Item = &'a Distances> {
    board.distances.iter().filter(move |row| row.solver == name && row.setting == setting)
}

fn wrong_distances(board: &Leaderboard, name: &str, setting: Setting) -> u64 {
    distances_of(board, name, setting).map(|row| row.wrong + row.failed).sum()
}

fn ranked(board: &Leaderboard) -> Vec<&str> {
    let mut names: Vec<&str> = board.versions.iter().map(|it| &*it.solver).collect();
    names.sort_by_key(|name| {
        (total(&board.verdicts, name, Best, |row| row.defects), wrong_distances(board, name, Best))
    });
    names
}

/// None if only our own functions were judged.
fn claims(board: &Leaderboard, ranked: &[&str], pairs: &str) -> Vec<Claim> {
    let others: Vec<&str> = ranked.iter().copied().filter(|name| *name != OURS).collect();
    if others.is_empty() {
        return Vec::new();
    }
    let claim = |question, things, rows: Vec<(&str, &str, u64)>| {
        let wrong = |name: &str, left_out: &str| -> u64 {
            rows.iter().filter(|row| row.0 == name && row.1 != left_out).map(|row| row.2).sum()
        };
        let each = |names: &[&str], left_out| {
            list(names.iter().map(|it| format!("{} for {}", count(wrong(it, left_out)), code(it))))
        };
        let evidence = format!(
            "on {pairs} pairs, the number of {things} is {}. Without the extremely thin \
             `{THINNEST}`, it is {}",
            each(ranked, ""),
            each(&others, THINNEST),
        );
        let is_any_right = others.iter().any(|name| wrong(name, "") == 0);
        Claim::new(question, if is_any_right { "yes, on these pairs" } else { "no" }, &evidence)
    };
    let verdicts = board.verdicts.iter().filter(|row| row.setting == Best);
    let distances = board.distances.iter().filter(|row| row.setting == Best);
    vec![
        claim(
            "Is any other library's yes or no free of defects?",
            "defects",
            verdicts.map(|row| (&*row.solver, &*row.family, row.defects)).collect(),
        ),
        claim(
            "Is any other library's distance always right?",
            "wrong distances",
            distances.map(|row| (&*row.solver, &*row.family, row.wrong + row.failed)).collect(),
        ),
    ]
}

fn summary(board: &Leaderboard, times: &[Time], names: &[&str], setting: Setting) -> Table {
    let mut table = Table::new([
        "library",
        "yes or no: defects",
        "yes or no: rounding",
        "wrong distances",
        "time: yes or no",
        "time: distance",
    ]);
    for &name in names {
        let counts = [
            total(&board.verdicts, name, setting, |row| row.defects),
            total(&board.verdicts, name, setting, |row| row.rounding),
            wrong_distances(board, name, setting),
        ];
        let time = |question| {
            let key = (name, setting, question);
            let time = times.iter().find(|it| (&*it.solver, it.setting, it.question) == key);
            time.map_or("-".to_owned(), |time| duration(time.ns))
        };
        let label = if name == OURS { format!("{} (ours)", code(name)) } else { code(name) };
        table.push_cells(
            [label].into_iter().chain(counts.map(count)).chain(Question::BOTH.map(time)),
        );
    }
    table
}

fn distance_cell(row: &Distances) -> String {
    let parts = [(row.far_off, "far off"), (row.failed, "not given")].into_iter();
    let parts: Vec<String> =
        parts.filter(|&(n, _)| n > 0).map(|(n, what)| format!("{} {what}", count(n))).collect();
    let wrong = count(row.wrong + row.failed);
    if parts.is_empty() { wrong } else { format!("{wrong} ({})", parts.join(", ")) }
}

fn add_figure(page: &mut Page, board: &Leaderboard, names: &[&str]) -> Result<(), Failure> {
    let chart = |title: &str, setting| {
        let ticks = [-15, -10, -5, 0].map(|it| (libm::exp10(it.into()), format!("1e{it}")));
        let x = Axis::log("error of the distance").range(LEAST_ERROR, 1.0).ticks(ticks);
        let mut chart = Chart::new(title, x, Axis::rows(names));
        for (&name, place) in names.iter().zip(0..) {
            let setting = if name == OURS { Best } else { setting };
            let generic = distances_of(board, name, setting).find(|row| row.family == FAMILY);
            let Some(row) = generic else { continue };
            let [median, worst] = [row.median_error, row.worst_error].map(|it| it.max(LEAST_ERROR));
            let colour = colour_of(if name == OURS { OURS } else { "gjk" }, []);
            chart = chart
                .span(colour, -f64::from(place), [median, worst], Some(median))
                .note(-f64::from(place), &number(row.worst_error));
        }
        chart
    };
    let title = format!("The error of the distance on {FAMILY} pairs");
    let explanation = "The dot is the median error. The bar runs from there to the worst error, \
                       which the number at the right gives.";
    let charts = [chart("Best settings", Best), chart("Default settings", Setting::Default)];
    let errors = figure(&title, explanation, 2, &charts)?;
    page.thumbnail(&errors, &[0]).figure("distance-errors.svg", &title, errors);
    Ok(())
}
