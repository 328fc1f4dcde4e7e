//! The report of `exp-speed`: its opening, its sections on the yes or no, and its method.

use ellipse_lab::format::Table;
use ellipse_lab::report::Page;
use ellipse_lab::report::words::{code, count, nanoseconds, percent};
use ellipse_lab_experiments::shared::eunoia;
use ellipse_lab_experiments::{Failure, Options};

use crate::QUESTION;
use crate::claims::{against_peer, cost_of_proof, ferrari_or_companion, frame_rate};
use crate::control::CONTROL;
use crate::family_times::FamilyTimes;
use crate::measure::{
    BATCH, BUILD, BULK, CLASSIC, COLLIDE, COLLIDE_FROM_NUMBERS, MANY, Measured, PEER,
    PEER_FROM_NUMBERS, RELATION,
};
use crate::measures_page::add_measures;
use crate::plot::add_plot;
use crate::shapes_page::add_shapes;
use crate::tables::{add_by_family, timings_csv};
use crate::targets::add_targets;
use crate::terms::terms;
use crate::wording::{compared, shown};

/// What stands before and after the processor's name.
pub const AROUND_PROCESSOR: [&str; 2] = ["on one core of this processor: ", ". The program was"];

pub fn page(measured: &Measured, options: &Options) -> Result<Page, Failure> {
    let generic = measured.generic();
    let tangent = measured.families.iter().find(|times| times.name == "tangent");
    let mut page = Page::new(QUESTION);
    page.text(&format!(
        "**This project's exact collision test, `collide`, needs {} nanoseconds for two random \
         ellipses, and {} the usual inexact test.** The usual test is Perram and Wertheim's, \
         `{PEER}` in the chart. Ellipses that almost touch often need more precision: on such \
         pairs (the family `tangent`), `collide` averages {} nanoseconds. To test many pairs at \
         once, use `{MANY}`, which {} `collide` on random pairs. We timed every method in Rust, on \
         one core of one machine, so your times will differ.",
        nanoseconds(generic.median(COLLIDE)),
        compared(generic.times_as_fast(COLLIDE, PEER)),
        nanoseconds(tangent.ok_or("the family tangent was not timed")?.median(COLLIDE)),
        compared(generic.times_as_fast(MANY, COLLIDE)),
    ));
    add_plot(&mut page, measured)?;
    add_cost(&mut page, measured);
    add_peer(&mut page, measured);
    add_quartic_solvers(&mut page, measured);
    add_families(&mut page, measured);
    add_measures(&mut page, measured);
    add_shapes(&mut page, &measured.shapes)?;
    add_targets(&mut page, measured);
    add_method(&mut page, measured);
    page.glossary(terms()).reproduced_by(&options.command());
    Ok(page)
}

/// The cost of the proof, and the share of pairs that each stage of `collide` settles.
fn add_cost(page: &mut Page, measured: &Measured) {
    let mut csv = Table::new(["family", "filter", "rescaled", "wide", "exact"]);
    let mut table =
        Table::new(["family", "f64", "f64 after rescaling", "double-double", "exact integers"]);
    for FamilyTimes { name, stages, .. } in &measured.families {
        csv.push(&[name, &stages[0], &stages[1], &stages[2], &stages[3]]);
        let shares = stages.map(|settled| percent(settled as f64 / measured.pairs as f64));
        table.push_cells([code(name)].into_iter().chain(shares));
    }
    page.heading("The cost of being exact")
        .text(&format!(
            "`collide` evaluates a formula in f64 together with a bound on the rounding error. If \
             the bound cannot prove the answer, `collide` tries again in a slower, more precise \
             stage. To see what this costs, we also timed the bare formula, `{CONTROL}`, which has \
             no error bound and no later stages."
        ))
        .add_claim(cost_of_proof(measured))
        .folded("Which stage of collide decides, on each family", |page| {
            page.text(
                "Each cell is the share of a family's pairs that one stage decides. The stages run \
                 from left to right. The second stage scales a huge or tiny pair by a power of \
                 two, and tries f64 again.",
            )
            .table(&table);
        })
        .csv("stages.csv", &csv);
}

fn add_peer(page: &mut Page, measured: &Measured) {
    let generic = measured.generic();
    let [built, long] =
        [1, BULK].map(|times| format!("{} built pairs", count(times * measured.pairs)));
    let raw = format!("{} pairs of raw numbers", count(measured.pairs));
    let rows = [
        (COLLIDE, &built, generic, COLLIDE, PEER),
        (MANY, &built, generic, MANY, PEER),
        (COLLIDE, &long, &measured.bulk, COLLIDE, PEER),
        (MANY, &long, &measured.bulk, MANY, PEER),
        (COLLIDE, &raw, generic, COLLIDE_FROM_NUMBERS, PEER_FROM_NUMBERS),
        (BATCH, &raw, generic, BATCH, PEER_FROM_NUMBERS),
    ];
    let of_peer = format!("`{PEER}`, ns");
    let mut table = Table::new(["our function", "input", "ours, ns", &of_peer, "times as fast"]);
    for (function, input, times, ours, peer) in rows {
        table.push_cells([
            shown(function),
            input.clone(),
            nanoseconds(times.median(ours)),
            nanoseconds(times.median(peer)),
            format!("{:.1}", times.times_as_fast(ours, peer)),
        ]);
    }
    page.heading("Against the usual inexact test")
        .add_claim(against_peer(measured))
        .text(&format!(
            "The ratio also depends on how the input arrives. With *built* pairs, the ellipses are \
             constructed before the clock starts. The longer list of them is meant to be too large \
             for the processor's cache. With *raw numbers*, the time of both tests includes \
             setting up the ellipses. Building one `Ellipse` takes {} ns.",
            nanoseconds(generic.median(BUILD) / 2.0)
        ))
        .text(&format!(
            "The table gives the time for one random pair. Its last column is the time of `{PEER}` \
             divided by ours."
        ))
        .table(&table);
}

fn add_quartic_solvers(page: &mut Page, measured: &Measured) {
    page.heading("The solvers that use a quartic")
        .text(
            "`ferrari` and `companion` find the intersection points from the roots of a quartic, \
             and differ only in how they find those roots. When asked only for a yes or no, both \
             skip the quartic if one ellipse contains the other's centre. So here we compare the \
             time of their whole answers: the points, and how the two ellipses lie.",
        )
        .add_claim(ferrari_or_companion(measured))
        .text(&format!(
            "`{CLASSIC}` is an older recipe, which also solves a quartic. It comes from a program \
             that its author wrote for a game, and published as a gist on GitHub."
        ))
        .add_claim(frame_rate(measured));
}

fn add_families(page: &mut Page, measured: &Measured) {
    let worst = measured.worst_family(COLLIDE, "companion");
    page.heading("The time of a yes or no, on each family").text(&format!(
        "A test's time depends on the kind of pair. The family on which `collide` compares \
         worst with `companion` is {}, and there it takes {} of `companion`'s time.",
        code(&worst.name),
        percent(worst.median(COLLIDE) / worst.median("companion")),
    ));
    let tables: [(&str, &[&str]); 3] = [
        ("Our functions, and the bare formula", &[COLLIDE, MANY, BATCH, RELATION, CONTROL]),
        ("The solvers that use a quartic", &[CLASSIC, "companion-classic", "ferrari", "companion"]),
        ("Other tests, and the reference", &["radius-sum", PEER, eunoia::NAME, "reference"]),
    ];
    for (summary, names) in tables {
        add_by_family(page, summary, &measured.families, names);
    }
    page.csv("timings.csv", &timings_csv(measured));
}

fn add_method(page: &mut Page, measured: &Measured) {
    let build = if measured.is_debug_build {
        "a debug build, so its times mean little"
    } else {
        "built with Cargo's default release profile, with no link-time optimisation and no \
         `target-cpu` flag"
    };
    let [before, after] = AROUND_PROCESSOR;
    page.heading("How the times were taken").bullets([
        format!("Everything ran {before}{}{after} {build}.", measured.processor),
        format!(
            "Each yes-or-no test ran on the same {} pairs of each family, in a shuffled order. On \
             a much shorter list, the processor learns to predict a test's branches, which makes \
             the test seem faster. A much longer list must come from main memory.",
            count(measured.pairs)
        ),
        format!(
            "Every time is per pair that the method answers. `{CLASSIC}` and `companion-classic` \
             decline rotated ellipses, so they were timed only on the axis-aligned pairs."
        ),
        "Before the clock started, each yes-or-no test did all the work that depends on one \
         ellipse alone, as a program would when it loads its shapes. The times from raw \
         numbers and the times of whole answers do include that work."
            .to_owned(),
        format!(
            "The methods for two ellipses took turns, for {} rounds. The page gives \
             the median, and the CSV files add the quartiles. One method is *clearly* faster than \
             another if its upper quartile is below the other's lower quartile.",
            measured.rounds
        ),
    ]);
}
