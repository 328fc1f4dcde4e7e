//! The report of `exp-speed`: its words, tables and claims.

use ellipse_lab::format::Table;
use ellipse_lab::report::Claim;
use ellipse_lab::report::Page;
use ellipse_lab::report::words;
use ellipse_lab::report::words::{code, count, number, percent};
use ellipse_lab_experiments::Options;
use ellipse_lab_experiments::{Failure, verdict};

use crate::QUESTION;
use crate::claims::{against_peer, cost_of_proof, frame_rate};
use crate::control::CONTROL;
use crate::family_times::FamilyTimes;
use crate::measure::{
    BATCH, BUILD, BULK, COLLIDE, COLLIDE_FROM_NUMBERS, FULL_ANSWERS, MANY, Measured, PEER,
    PEER_FROM_NUMBERS, READ,
};
use crate::measures::{AREA, EUNOIA_AREA, EUNOIA_POINTS, POINTS};
use crate::measures_page::add_measures;
use crate::plots::add_times;
use crate::shapes::Row;
use crate::targets::add_targets;

/// The most that a certified test is meant to cost, in plain tests.
const TARGET: f64 = 3.0;

pub fn page(measured: &Measured, options: &Options) -> Result<Page, Failure> {
    let mut page = Page::new(QUESTION);
    add_findings(&mut page, measured);
    add_targets(&mut page, measured);
    add_times(&mut page, measured)?;
    add_measures(&mut page, measured)?;
    add_stages(&mut page, measured);
    add_shapes(&mut page, &measured.shapes)?;
    page.reproduced_by(&options.command());
    Ok(page)
}

/// The headline ratios, and the method.
fn add_findings(page: &mut Page, measured: &Measured) {
    let on = |family: &str, name: &str| {
        let all = measured.families.iter().chain(&measured.measures);
        let medians = all.filter(|times| times.name == family).map(|times| times.median(name));
        medians.fold(f64::NAN, f64::min)
    };
    let [single, many] = [COLLIDE, MANY].map(|name| on("generic", PEER) / on("generic", name));
    let share = |times: &&FamilyTimes| times.median(COLLIDE) / times.median("companion");
    let slowest =
        measured.families.iter().max_by(|left, right| share(left).total_cmp(&share(right)));
    let [companion, reference] = FULL_ANSWERS.map(|(name, _)| on("generic", name));
    let ratio = |ratio: f64| format!("{ratio:.1} times");
    let [from_numbers, batch] = [COLLIDE_FROM_NUMBERS, BATCH]
        .map(|name| on("generic", PEER_FROM_NUMBERS) / on("generic", name));
    let beside_eunoia = |family: &str| {
        format!(
            "On `{family}`, `{POINTS}` takes {} ns and `{AREA}` {} ns: {} and {} as fast as eunoia.",
            number(on(family, POINTS)),
            number(on(family, AREA)),
            ratio(on(family, EUNOIA_POINTS) / on(family, POINTS)),
            ratio(on(family, EUNOIA_AREA) / on(family, AREA)),
        )
    };
    let cost = cost_of_proof(measured);
    let frame_rate = frame_rate(measured);
    let findings = [
        cost.in_words(),
        format!(
            "On prepared `generic` pairs, `collide` takes {} ns a pair and `collide_many` {} ns: {} \
             and {} as fast as `{PEER}` ({} ns). Merely reading the ellipses takes {} ns.",
            number(on("generic", COLLIDE)),
            number(on("generic", MANY)),
            ratio(single),
            ratio(many),
            number(on("generic", PEER)),
            number(on("generic", READ)),
        ),
        format!(
            "On a list of {} `generic` pairs, {BULK} times as long, they are {} and {} as fast.",
            count(BULK * measured.pairs),
            ratio(measured.bulk.median(PEER) / measured.bulk.median(COLLIDE)),
            ratio(measured.bulk.median(PEER) / measured.bulk.median(MANY)),
        ),
        format!(
            "From raw numbers, with the ellipses built on both sides, `collide` is {} as fast as \
             `{PEER}` ({} ns), and the batch call `{BATCH}` {}.",
            ratio(from_numbers),
            number(on("generic", PEER_FROM_NUMBERS)),
            ratio(batch),
        ),
        beside_eunoia("generic"),
        beside_eunoia("detect"),
        format!(
            "On `tangent`, `collide` takes {} the time of `{PEER}`.",
            ratio(on("tangent", COLLIDE) / on("tangent", PEER))
        ),
        slowest
            .map(|times| {
                format!(
                    "Against `companion` it does worst on `{}`, where it takes {} of the time.",
                    times.name,
                    percent(share(&times))
                )
            })
            .unwrap_or_default(),
        format!(
            "Building an `Ellipse` takes {} ns, which only the times from numbers include.",
            number(on("generic", BUILD) / 2.0)
        ),
        format!(
            "The reference's relation, points and gap take {} ns a `generic` pair, {} \
             `companion`'s whole answer.",
            number(reference),
            ratio(reference / companion)
        ),
    ];

    page.add_claim(cost).add_claim(against_peer(measured)).add_claim(frame_rate.clone());
    page.bullets(findings.into_iter().chain([frame_rate.in_words()]));
    page.heading("Method").text(&format!(
        "Each solver gave its verdict alone, on the same {} shuffled pairs a family, on one core \
         of {}. They took turns for {} rounds; the tables give medians, and timings.csv the \
         quartiles too. One is *clearly* faster than another if its upper quartile is under the \
         other's lower one. On far fewer pairs the processor learns a solver's branches, and flatters \
         it; on far more they come from main memory. `certified` is `collide`, and `{CONTROL}` the \
         same cubic with no error bound and no later stage. Each solver \
         prepares its shapes before the clock starts: it does all that depends on one ellipse \
         alone. The classic recipes decline the rotated half at no cost. The build \
         is {}, with no LTO and no `target-cpu`.",
        count(measured.pairs),
        measured.processor,
        measured.rounds,
        if measured.is_debug_build {
            "a debug build, so its times mean little"
        } else {
            "cargo's default release profile"
        },
    ));
}

/// The share of pairs that each stage of `collide` settles.
fn add_stages(page: &mut Page, measured: &Measured) {
    let header = ["family", "filter", "rescaled", "wide", "exact"];
    let mut csv = Table::new(header);
    let mut table = Table::new(header);
    for FamilyTimes { name, stages, .. } in &measured.families {
        csv.push(&[name, &stages[0], &stages[1], &stages[2], &stages[3]]);
        table.push_cells(
            [code(name)]
                .into_iter()
                .chain(stages.map(|settled| percent(settled as f64 / measured.pairs as f64))),
        );
    }
    let text = "The share of pairs that each stage settles: the f64 filter, the filter after \
                rescaling, double-double, and exact integers.";
    page.heading("Which stage decides").text(text).table(&table).csv("stages.csv", &csv);
}

/// Each certified test for the other shapes, beside a correct one in plain f64.
fn add_shapes(page: &mut Page, rows: &[Row]) -> Result<(), Failure> {
    let mut data = Table::new([
        "function",
        "certified_ns",
        "certified_low_ns",
        "certified_high_ns",
        "plain_ns",
        "plain_low_ns",
        "plain_high_ns",
        "ratio",
    ]);
    let mut shown = Table::new(["function", "certified, ns", "plain f64, ns", "ratio"]);
    for row @ Row { name, certified, plain } in rows {
        data.push(&[
            name,
            &certified.median,
            &certified.low,
            &certified.high,
            &plain.median,
            &plain.low,
            &plain.high,
            &row.ratio(),
        ]);
        let cells = [certified.median, plain.median, row.ratio()].map(words::number);
        shown.push_cells([words::code(name)].into_iter().chain(cells));
    }
    let worst = rows
        .iter()
        .max_by(|one, other| one.ratio().total_cmp(&other.ratio()))
        .ok_or("nothing was timed")?;
    let number = format!(
        "the largest ratio is {}, for {}",
        words::number(worst.ratio()),
        words::code(&worst.name)
    );
    let claim = format!(
        "On ordinary cases, the exact tests for other shapes cost at most {TARGET} times plain f64"
    );
    let claim = Claim::new(&claim, verdict(worst.ratio() <= TARGET), &number);
    page.heading("The other shapes")
        .text(&format!(
            "Each certified test beside a correct method in plain f64, on the same shuffled \
             generic cases; {number}. The shapes are built beforehand, and the plain method has \
             its ellipse's divisions and roots done by then too."
        ))
        .table(&shown)
        .csv("shapes.csv", &data)
        .add_claim(claim);
    Ok(())
}
