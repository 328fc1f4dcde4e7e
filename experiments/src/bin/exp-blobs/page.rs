//! The report of `exp-blobs`: its words, tables and claims.

use ellipse_lab::report::Claim;
use ellipse_lab::report::Page;
use ellipse_lab::report::words::{code, count, number};
use ellipse_lab_experiments::shared::sources;
use ellipse_lab_experiments::{Failure, Options, verdict};

use crate::QUESTION;
use crate::figures::{add_animation, add_results};
use crate::flags::Flags;
use crate::history::History;
use crate::measure::{LONGER, Measured};
use crate::rules::Kind;
use crate::series::{Series, alive, largest, median, runs_table};

/// A couple of huge blobs: at most this many survivors, one of them at least this size.
const COUPLE: usize = 3;
const HUGE: f64 = 24.0;

const RULES: &str = "Blobs of size 4 to 8 step by -1, 0 or 1 on each axis. Each blue in turn \
                     meets the reds and the greens. It takes a green's size and removes it; it \
                     and a red each lose the size that the other had; no other pairs interact. A \
                     blob of size 0 or less is removed, but as taught a dead blue still finishes \
                     its turn.";

const SHAPES: &str = "`circles` touch when they are closer than the sum of their radii. In the \
                      other runs each blob is an axis-aligned ellipse of the same area, of aspect \
                      up to 4, and takes the same walk. A solver is asked about each pair whose \
                      bounding boxes are within a pixel, and the true history is the one under \
                      the exact reference. A missed contact counts in each frame that it lasts. \
                      If a solver fails, that is counted and the world goes on with the true \
                      verdict. A dead blue has no ellipse: as among circles, it acts as a point \
                      against the other blob shrunk by the size that it lacks.";

pub fn page(measured: &Measured, options: &Options, flags: &Flags) -> Result<Page, Failure> {
    let &Measured { frames, worlds, ref all, ref crowded, ref long } = measured;
    let &Flags { width, height, blobs, .. } = flags;
    let mut page = Page::new(QUESTION);
    page.text(&format!("The world of blobs is that of {}.", sources::VIDEO));
    let findings = [
        circle_findings(&mut page, measured),
        all[1..].iter().map(|series| solver_finding(&mut page, series)).collect(),
    ];
    page.bullets(findings.concat());
    add_animation(&mut page, all, flags, frames);
    page.heading("Method").text(RULES).text(SHAPES).text(&format!(
        "Each test runs the same {worlds} worlds (`--pairs`) for {} frames, with {blobs} blobs of \
         each colour in {width} by {height}. The crowded worlds run for a hundredth of that, and \
         those that test what remains for {LONGER} times as long. A \
         couple of huge blobs is read as at most {COUPLE} survivors, one of size {HUGE} or more, \
         in most worlds.",
        count(frames.into())
    ));
    add_results(&mut page, all)?;
    page.csv("runs.csv", &runs_table(all.iter().chain([crowded, long])));
    page.reproduced_by(&format!(
        "{} --width {width} --height {height} --blobs {blobs} --frames {frames}",
        options.command()
    ));
    Ok(page)
}

fn circle_findings(page: &mut Page, measured: &Measured) -> Vec<String> {
    const FRAMES_AN_HOUR: f64 = 60.0 * 3600.0;
    let Measured { all, crowded, long, .. } = measured;
    let frames = LONGER * measured.frames;
    let runs = &long.runs;
    let couples = runs
        .iter()
        .filter(|run| run.survivors().count() <= COUPLE && largest(&run.blobs) >= HUGE)
        .count();
    let with_huge = runs.iter().filter(|run| largest(&run.blobs) >= HUGE).count();
    let remains = format!(
        "a couple of huge blobs remain in {couples} worlds of {} after {} frames, or {} hours at \
         60 a second; the median world has {} survivors, and {with_huge} worlds have a huge one",
        runs.len(),
        count(frames.into()),
        number(f64::from(frames) / FRAMES_AN_HOUR),
        median(runs.iter().map(|run| run.survivors().count() as f64)),
    );
    let claim = "After some hours, a couple of very big blobs would remain";
    let claim = Claim::new(claim, verdict(2 * couples > runs.len()), &remains);
    page.add_claim(claim.from_source(&format!("a guess in {}", sources::VIDEO)));
    let is_settled = |run: &&History| {
        alive(&run.blobs, Kind::Blue) == 0 || run.survivors().all(|blob| blob.kind == Kind::Blue)
    };
    let dead = |series: &Series| {
        let meetings = series.total(|run| run.meetings.while_dead);
        let deaths = series.total(|run| run.meetings.deaths);
        format!("{} times in {} deaths", count(meetings), count(deaths))
    };
    vec![
        format!(
            "**With circles**, {remains}. In {} of the worlds no two blobs that could interact \
             are left.",
            runs.iter().filter(is_settled).count()
        ),
        format!(
            "**A dead blue** touches another blob in the rest of its turn {} with circles, and {} \
             with ellipses under `certified`. Among circles crowded into a tenth of the width and \
             height it does so {}.",
            dead(&all[0]),
            dead(&all[all.len() - 1]),
            dead(crowded)
        ),
    ]
}

fn solver_finding(page: &mut Page, series: &Series) -> String {
    let departures = series.departures();
    let name = code(series.name);
    let left =
        format!("{} histories of {} leave the true one", departures.len(), series.runs.len());
    let failed = series.total(|run| run.mistakes.failed);
    let question = format!("Does a world of elliptical blobs keep its true history under {name}?");
    let answer = if departures.is_empty() && failed == 0 { "yes" } else { "no" };
    page.add_claim(Claim::new(&question, answer, &left));
    let when = if departures.is_empty() {
        String::new()
    } else {
        format!(", at a median of frame {}", median(departures.into_iter()))
    };
    format!(
        "**{name}** misses {} contacts of {}, invents {} and fails on {} pairs: {left}{when}, and \
         {} end with other survivors or sizes.",
        count(series.total(|run| run.mistakes.missed)),
        count(series.total(|run| run.mistakes.contacts)),
        count(series.total(|run| run.mistakes.invented)),
        count(failed),
        series.other_endings(),
    )
}
