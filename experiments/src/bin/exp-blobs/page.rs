//! The report of `exp-blobs`: its words and claims.

use ellipse_lab::report::words::{code, count, number};
use ellipse_lab::report::{Claim, Page, Term};
use ellipse_lab_experiments::shared::sources;
use ellipse_lab_experiments::{Failure, Options, verdict};

use crate::QUESTION;
use crate::figures::{add_animation, add_survivors, divergence_plot, mistakes_table};
use crate::flags::Flags;
use crate::history::{ASPECT, History, SIZES};
use crate::measure::{CROWDED, LONGER, Measured};
use crate::rules::Kind;
use crate::series::{Series, alive, largest, median, runs_table};
use crate::touch::MARGIN;

/// A couple of huge blobs: at most this many survivors, one of them at least this size.
const COUPLE: usize = 3;
const HUGE: f64 = 24.0;
const FRAMES_A_SECOND: f64 = 60.0;

const WORDS: [[&str; 2]; 5] = [
    ["world", "one random choice of the blobs' starting places, sizes and steps"],
    ["frame", "one time step of the simulation"],
    [
        "size",
        "the radius of a round blob, or of the circle with the same area as an elliptical blob",
    ],
    [
        "diverge",
        "to differ from the same world under exact collisions. A world diverges in the first frame \
         after which any blob has a different size",
    ],
    ["outcome", "which blobs are alive at the end of a run, and their sizes"],
];

const CIRCLES: &str = "the video's test for round blobs, which touch if the distance between their \
                       centres is less than the sum of their radii";

pub fn page(measured: &Measured, options: &Options, flags: &Flags) -> Result<Page, Failure> {
    let &Measured { frames, worlds, ref all, ref crowded, ref long } = measured;
    let ellipses = &all[1..];
    let mut page = Page::new(QUESTION);
    page.text(&format!(
        "**In a simulation of blobs that eat each other, an approximate collision test changed the \
         final survivors or their sizes in {} of {worlds} runs.** That test is {}, a shortcut for \
         ellipses. We took the simulation from a Python video tutorial, stretched its round blobs \
         into ellipses, and replayed the same random starts, or *worlds*, with each collision \
         test. Round blobs, left to run for {} frames, leave a median of {} survivors. Where the \
         outcome matters, use an exact test such as this project's `certified`.",
        ellipses[0].other_endings(),
        code(ellipses[0].name),
        count((LONGER * frames).into()),
        median_survivors(long)
    ));
    let plot = divergence_plot(ellipses, frames)?;
    page.figure("histories.svg", "The share of the worlds that have diverged, by frame", plot);

    add_rules(&mut page);
    add_animation(&mut page, all, flags, frames);
    page.heading("What a wrong collision test changes")
        .text(
            "We tried `radius-sum`, which treats ellipses as if they were circles; \
             `ferrari-classic`, a tutorial's recipe that solves for the intersection points; and \
             this project's `certified`. We compare each run with the same world under the \
             reference, which decides every collision exactly. The world *diverges* when any blob \
             first has a different size. Its *outcome* is which blobs are alive at the end, and \
             their sizes.",
        )
        .claims(ellipses.iter().map(solver_question))
        .text(
            "The first four rows of the table are totals over all worlds. A contact is a pair of \
             blobs that touch in one frame. A missed contact is counted again in each frame that \
             it lasts, so a test that misses contacts also meets more of them.",
        )
        .table(&mistakes_table(ellipses));
    add_remains(&mut page, long, LONGER * frames);
    add_survivors(&mut page, all, frames)?;
    add_dead_blues(&mut page, measured);
    add_method(&mut page, measured, flags);

    let &Flags { width, height, blobs, .. } = flags;
    let words = WORDS.map(|[word, meaning]| Term::word(word, meaning));
    page.csv("runs.csv", &runs_table(all.iter().chain([crowded, long])))
        .glossary(words.into_iter().chain([Term::method("circles", CIRCLES)]))
        .reproduced_by(&format!(
            "{} --width {width} --height {height} --blobs {blobs} --frames {frames}",
            options.command()
        ));
    Ok(page)
}

fn median_survivors(series: &Series) -> String {
    median(series.runs.iter().map(|run| run.survivors().count() as f64))
}

fn add_rules(page: &mut Page) {
    let [least, most] = SIZES;
    let rules = [
        "A blue blob that touches a green one eats it, and grows by the green blob's size.",
        "When a blue and a red blob touch, each shrinks by the size that the other had.",
        "A blob dies when its size reaches 0 or less. No other pairs of colours interact.",
    ];
    page.heading("The rules of the simulation")
        .text(&format!(
            "The rules come from {}. Blobs are blue, red or green, and start with a size (a \
             radius) of {least} to {most} pixels. In each frame, every blob takes a random step of \
             at most one pixel along each axis. Each blue blob then takes a turn, in which it is \
             tested against the red blobs and then the green ones.",
            sources::VIDEO
        ))
        .bullets(rules.map(String::from));
}

fn solver_question(series: &Series) -> Claim {
    let name = code(series.name);
    let diverged = series.departures().len();
    let failed = series.total(|run| run.mistakes.failed);
    let question =
        format!("Do elliptical blobs behave the same with {name} as with exact collisions?");
    let evidence = format!(
        "with {name}, {diverged} of {} worlds diverge, and {} end with a different outcome",
        series.runs.len(),
        series.other_endings()
    );
    Claim::new(&question, if diverged == 0 && failed == 0 { "yes" } else { "no" }, &evidence)
}

fn add_remains(page: &mut Page, long: &Series, frames: u32) {
    let worlds = |is: &dyn Fn(&History) -> bool| long.runs.iter().filter(|run| is(run)).count();
    let has_huge = |run: &History| largest(&run.blobs) >= HUGE;
    let couples = worlds(&|run| run.survivors().count() <= COUPLE && has_huge(run));
    let settled = worlds(&|run| {
        alive(&run.blobs, Kind::Blue) == 0 || run.survivors().all(|blob| blob.kind == Kind::Blue)
    });
    let total = long.runs.len();
    let evidence = format!(
        "{couples} of the {total} simulated worlds end with just a couple of very big blobs. The \
         median world has {} survivors, and {} worlds have a very big blob",
        median_survivors(long),
        worlds(&has_huge)
    );
    let claim = "After some hours, a couple of very big blobs would remain";
    let claim = Claim::new(claim, verdict(2 * couples > total), &evidence);
    page.heading("What remains after some hours")
        .text(&format!(
            "To test a guess in the video, we ran its round blobs for {} frames, which is {} hours \
             at {FRAMES_A_SECOND} frames per second. We take \"very big\" to mean a size of at \
             least {HUGE} pixels. The guess holds if most worlds end with at most {COUPLE} \
             survivors, one of them very big.",
            count(frames.into()),
            number(f64::from(frames) / (3600.0 * FRAMES_A_SECOND))
        ))
        .add_claim(claim.from_source(&format!("a guess in {}", sources::VIDEO)))
        .text(&format!(
            "In {settled} of the {total} worlds no two blobs that could interact are left, so a \
             longer run would not change their outcome."
        ));
}

fn add_dead_blues(page: &mut Page, Measured { all, crowded, .. }: &Measured) {
    let line = |setting: &str, series: &Series| {
        format!(
            "{setting}, {} blue blobs die, and they touch another blob {} times after dying.",
            count(series.total(|run| run.meetings.deaths)),
            count(series.total(|run| run.meetings.while_dead))
        )
    };
    let exact = &all[all.len() - 1];
    let in_crowd = format!("With round blobs in worlds of 1/{} the width and height", CROWDED[0]);
    page.heading("Dead blobs that keep colliding")
        .text(
            "In the video's code, a blue blob that dies still finishes its turn, so it can go on \
             to touch other blobs. We kept that behaviour, and counted how often it matters over \
             all worlds.",
        )
        .bullets([
            line("With round blobs", &all[0]),
            line(&format!("With ellipses and {}", code(exact.name)), exact),
            line(&in_crowd, crowded),
        ]);
}

fn add_method(page: &mut Page, &Measured { frames, worlds, .. }: &Measured, flags: &Flags) {
    let &Flags { width, height, blobs, .. } = flags;
    page.heading("Method")
        .text(&format!(
            "Each collision test replays the same {worlds} worlds for {} frames. To change the \
             number of worlds, give the experiment `--pairs`. A world is {width} by {height} \
             pixels, and starts with {blobs} blobs of each colour. The smaller, crowded worlds run \
             for {} frames.",
            count(frames.into()),
            count(frames.div_ceil(CROWDED[1]).into())
        ))
        .text(&format!(
            "An elliptical blob is axis-aligned, and up to {ASPECT} times as long as it is wide. \
             It has the same area as the round blob that it replaces, and takes the same steps. A \
             test is asked only about blobs whose bounding boxes are within {MARGIN} pixel of each \
             other. If a test gives no answer, we count that and continue with the true answer."
        ))
        .text(
            "A dead blue blob has a size of 0 or less, so it has no ellipse. For the collision \
             test, we treat the dead blob as a point, and shrink the other blob by the amount that \
             the dead one's size is below 0. The video's test for circles has the same effect.",
        );
}
