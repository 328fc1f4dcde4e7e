//! The report of `exp-libraries`: its answer, the leaderboard, the method and the claims.

use ellipse_lab::format::Table;
use ellipse_lab::query::{POINT_TOLERANCE, ROUNDING_ULPS};
use ellipse_lab::report::{Claim, Page, words};
use ellipse_lab::study::{DEFAULT_TOLERANCE, Rate};
use ellipse_lab_experiments::Options;

use crate::catalogue::LIBRARIES;
use crate::entry::Question;
use crate::failing::{MAX_OFFSET, SIZES};
use crate::measure::{Measured, Row};
use crate::score::{GROSS_ULPS, Score};
use crate::{QUESTION, maps, sections, speed, tables};

pub fn page(measured: &Measured, options: &Options) -> Page {
    let mut page = Page::new(QUESTION);
    page.text(&format!(
        "Each library is judged against an exact reference. A *defect* is a wrong answer that \
         rounding does not explain, or no answer. It is *rounding* if it would be right for some \
         input within {ROUNDING_ULPS} *ulps*, the steps from one floating-point number to the \
         next. *Ordinary* inputs are drawn at random, and *hard* ones are built to break things."
    ));
    page.bullets(Question::ALL.into_iter().filter_map(|question| answer(measured, question)));
    page.heading("The leaderboard").table(&leaderboard(measured)).text(&format!(
        "Entries are ranked by their share of defects on ordinary inputs, and then on hard ones. \
         An area or a root can have a defect once it is off by a relative {DEFAULT_TOLERANCE:e}, \
         as a polygon's area is by design. A defect is *gross* if there was \
         no answer, or if the input must move over {GROSS_ULPS:e} ulps to make it right, which is \
         1% to 2% of its size. Rounding is over all inputs, and is not held against a library. The \
         time is for one input, and in brackets is its ratio to ours. shapely, scipy and parry \
         have no ellipses, so their entries are recipes built on them; parry's are the `gjk` ones."
    ));
    page.heading("Defects by family")
        .figure("defects.svg", "Heat maps of defects by entry and family", maps::defects(measured))
        .text(
            "A *family* is one way of drawing inputs; `ellipse-lab list` describes each. The \
             ordinary ones are `generic` and `pixels` for pairs, and `random` for \
             quartics. A share describes its family, and not anybody's workload.",
        );
    page.heading("Each library, and its simplest failing input").text(&format!(
        "A *hunt* searches for an entry's worst pair, and then for a simpler one with the same \
         fault. Here it keeps to semi-axes from {} to {}, and centres within {} of the origin. \
         Each input shown was judged again, and is a defect. A pair's *gap* is the share by which \
         both ellipses must grow or shrink about their centres to touch.",
        SIZES[0], SIZES[1], MAX_OFFSET,
    ));
    sections::add_libraries(&mut page, measured);
    add_method(&mut page, options);
    add_claims(&mut page, measured);
    page.csv("defects.csv", &tables::defects(measured))
        .csv("entries.csv", &tables::entries(measured))
        .csv("simplest.csv", &tables::simplest(measured))
        .reproduced_by(&command(measured, options));
    page
}

/// The libraries that answer `question`, in the leaderboard's order, without our own entry.
fn others(measured: &Measured, question: Question) -> Vec<&Row> {
    measured.ranked(question).into_iter().filter(|row| !row.entry.is_ours()).collect()
}

/// Whether a defect was found, by the run or by the search.
fn has_defect(row: &Row) -> bool {
    row.all().defects > 0 || row.search.defect.is_some()
}

/// Sorts the entries for one question into those with no defect, with none on ordinary inputs,
/// and the rest.
fn answer(measured: &Measured, question: Question) -> Option<String> {
    let ranked = measured.ranked(question);
    if ranked.is_empty() {
        return None;
    }
    let (faulty, sound): (Vec<&Row>, Vec<&Row>) = ranked.iter().partition(|row| has_defect(row));
    let (on_ordinary, on_hard): (Vec<&Row>, Vec<&Row>) =
        faulty.iter().partition(|row| row.ordinary().defects > 0);

    let inputs = question.inputs();
    let mut text = format!("**{}.**", question.words());
    if sound.is_empty() {
        text += " Every entry has defects.";
    } else {
        let named = sound.iter().map(|row| format!("{} at {} a call", name(row), duration(row)));
        text += &format!(" No defect was found in {}.", words::list(named));
    }
    if !on_hard.is_empty() {
        let named = words::list(on_hard.iter().map(|row| name(row)));
        text += &format!(" With defects on hard {inputs}, but none on ordinary ones: {named}.");
    }
    if !on_ordinary.is_empty() {
        let with_share =
            |row: &&Row| format!("{} ({})", name(row), words::percent(row.ordinary().share()));
        let named = words::list(on_ordinary.iter().map(with_share));
        text += &format!(" With defects even on ordinary {inputs}: {named}.");
    }
    if question == Question::Roots {
        text += &format!(
            " Here a root within a relative {DEFAULT_TOLERANCE:e} is right. [The report on \
             quartics](../quartics/README.md) judges the last digits too, and is harder on `ferrari`."
        );
    }
    Some(text)
}

fn leaderboard(measured: &Measured) -> Table {
    let mut table = Table::new([
        "question",
        "entry",
        "defects, ordinary",
        "gross, ordinary",
        "defects, hard",
        "gross, hard",
        "rounding",
        "time",
    ]);
    for row in Question::ALL.into_iter().flat_map(|question| measured.ranked(question)) {
        let ratio = match row.entry.is_ours() {
            true => String::new(),
            false => format!(" ({}×)", ratio_in_words(row.speed.ratio)),
        };
        table.push_cells([
            row.entry.question.name().to_owned(),
            name(row),
            defects(row.ordinary()),
            words::count(row.ordinary().gross),
            defects(row.hard()),
            words::count(row.hard().gross),
            words::count(row.all().rounding),
            duration(row) + &ratio,
        ]);
    }
    table
}

fn add_method(page: &mut Page, options: &Options) {
    page.heading("Method").bullets([
        format!(
            "**Right and wrong.** A point is right within {POINT_TOLERANCE:e} of the smaller major \
             semi-axis, and an area or a root within a relative {DEFAULT_TOLERANCE:e}. \
             [methods.md](../../docs/reference/methods.md#rounding-or-defect) has the rule for rounding. It \
             moves the difference of the centres and not each centre, so `far` is strict with a \
             library that does not subtract them first. A library that takes angles is judged on \
             the pair that its angles describe."
        ),
        "**What is not held against a library.** A point given twice counts once. An input that a \
         library does not take is not scored."
            .to_owned(),
        "**Sizes.** The entries for one question get the same inputs, but one that takes \
         milliseconds gets only the first tenth of each family. No defect on fewer inputs is \
         weaker evidence."
            .to_owned(),
        format!(
            "**Time.** It is that of the library's call on `{}` pairs or `{}` quartics, once its \
             shapes are built. Each adapter times itself after a warm-up, so neither its start \
             nor the pipe is counted, but a call from Python includes the interpreter's share. \
             An entry takes turns with ours for the same question, and each keeps its best of {} \
             turns. So a ratio has its own timing of ours, which may differ from that in our row. \
             Times follow the machine and its load.",
            speed::PAIRS,
            speed::QUARTICS,
            speed::turns(options),
        ),
    ]);
}

fn add_claims(page: &mut Page, measured: &Measured) {
    let questions = [
        (Question::Verdict, "Does a library tell whether ellipses collide with no defect?"),
        (Question::Points, "Does a library find where ellipses meet with no defect?"),
        (Question::Roots, "Does a library find a quartic's real roots with no defect?"),
    ];
    for (question, asked) in questions {
        let rows = others(measured, question);
        if rows.is_empty() {
            continue;
        }
        let sound = rows.iter().filter(|row| !has_defect(row));
        let verdict = match words::list(sound.map(|row| name(row))) {
            none if none.is_empty() => "none of those tried".to_owned(),
            names => format!("no defect found in {names}"),
        };
        let shares = |part: fn(&Row) -> Score| {
            let each = |row: &&Row| format!("{} {}", name(row), words::percent(part(row).share()));
            words::list(rows.iter().map(each))
        };
        let evidence =
            format!("on ordinary inputs the shares with a defect are {}", shares(Row::ordinary));
        let claim = Claim::new(asked, &verdict, &evidence);
        page.add_claim(claim.on_hard_inputs(&shares(Row::hard)));
    }
}

fn command(measured: &Measured, options: &Options) -> String {
    let mut judged: Vec<&str> = measured.rows.iter().map(|row| row.library.name).collect();
    judged.dedup();
    let subset = match judged.len() < LIBRARIES.len() {
        true => format!(" --only {} --out target/some-libraries", judged.join(",")),
        false => String::new(),
    };
    format!("make libraries\n{}{subset}", options.command())
}

fn name(row: &Row) -> String {
    let name = words::code(row.entry.name);
    if row.entry.is_ours() { format!("{name} (ours)") } else { name }
}

fn defects(score: Score) -> String {
    words::counts(Rate { count: score.defects, out_of: score.scored })
}

fn duration(row: &Row) -> String {
    let nanoseconds = row.speed.nanoseconds;
    let (size, unit) = match nanoseconds {
        ..1e3 => (nanoseconds, "ns"),
        ..1e6 => (nanoseconds / 1e3, "µs"),
        _ => (nanoseconds / 1e6, "ms"),
    };
    format!("{} {unit}", words::number(size))
}

/// To two digits, which is all that a timing is good for.
fn ratio_in_words(ratio: f64) -> String {
    let rounded: f64 = format!("{ratio:.1e}").parse().unwrap_or(ratio);
    if rounded < 1e3 { words::number(rounded) } else { words::count(rounded as u64) }
}
