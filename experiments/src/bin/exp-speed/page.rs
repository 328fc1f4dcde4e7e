//! The speed report's sections.

use ellipse_lab::format::Table;
use ellipse_lab::report::words::{code, count, number, percent};
use ellipse_lab::report::{Axis, Chart, Page, colour_of, figure};

use crate::measure::{
    BUILD, BULK, COLLIDE, FamilyTimes, MANY, Measured, PEER, RELATION, WHOLE_ANSWERS,
};
use ellipse_lab_experiments::{Failure, verdict};

fn processor() -> String {
    let info = std::fs::read_to_string("/proc/cpuinfo").unwrap_or_default();
    let model = info.lines().find_map(|line| line.strip_prefix("model name")?.split_once(':'));
    model.map_or(std::env::consts::ARCH, |(_, model)| model.trim()).to_owned()
}

/// The headline ratios, and the method.
pub fn add_findings(page: &mut Page, measured: &Measured) {
    let on = |family: &str, name: &str| {
        measured
            .families
            .iter()
            .find(|times| times.name == family)
            .map_or(f64::NAN, |times| times.median(name))
    };
    let [single, many] = [COLLIDE, MANY].map(|name| on("generic", PEER) / on("generic", name));
    let share = |times: &&FamilyTimes| times.median(COLLIDE) / times.median("companion");
    let slowest =
        measured.families.iter().max_by(|left, right| share(left).total_cmp(&share(right)));
    let [companion, reference] = WHOLE_ANSWERS.map(|(name, _)| on("generic", name));
    let ratio = |ratio: f64| format!("{ratio:.1} times");
    let findings = [
        format!(
            "On `generic`, `collide` takes {} ns a pair and `collide_many` {} ns: {} and {} as \
             fast as `{PEER}` ({} ns).",
            number(on("generic", COLLIDE)),
            number(on("generic", MANY)),
            ratio(single),
            ratio(many),
            number(on("generic", PEER)),
        ),
        format!(
            "On a list of {} `generic` pairs, {BULK} times as long, they are {} and {} as fast.",
            count(BULK * measured.pairs),
            ratio(measured.bulk.median(PEER) / measured.bulk.median(COLLIDE)),
            ratio(measured.bulk.median(PEER) / measured.bulk.median(MANY)),
        ),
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
            "Building an `Ellipse` takes {} ns, which no time here includes.",
            number(on("generic", BUILD) / 2.0)
        ),
        format!(
            "The reference's relation, points and gap take {} ns a `generic` pair, {} \
             `companion`'s whole answer.",
            number(reference),
            ratio(reference / companion)
        ),
    ];

    page.claim(
        "An exact test must be slower than a floating-point one",
        verdict(single <= 1.0),
        &format!("`collide` is {} as fast as `{PEER}` on `generic`", ratio(single)),
    );
    page.bullets(findings).heading("Method").text(&format!(
        "Each solver gave its verdict alone, on the same {} shuffled pairs a family, on one core \
         of {}. They took turns for {} rounds; the tables give medians, and timings.csv the \
         quartiles too. On far fewer pairs the processor learns a solver's branches, and flatters \
         it; on far more they come from main memory. `certified` is `collide`. `{PEER}` reads the \
         same cached matrices. `ferrari-classic` declines the rotated half at no cost. The build \
         is {}, with no LTO and no `target-cpu`.",
        count(measured.pairs),
        processor(),
        measured.rounds,
        if cfg!(debug_assertions) {
            "a debug build, so its times mean little"
        } else {
            "cargo's default release profile"
        },
    ));
}

/// A height for each dot's label, at which it covers neither another dot nor an earlier label.
fn label_heights(names: &[&str], spots: &[[f64; 2]]) -> Vec<f64> {
    // The size of a letter, in decades of the two axes.
    const LETTER: [f64; 2] = [0.04, 0.75];
    let mut taken: Vec<([f64; 2], f64)> = spots.iter().map(|&spot| (spot, 0.0)).collect();
    for (own, (name, &[time, gap])) in names.iter().zip(spots).enumerate() {
        let width = LETTER[0] * (name.len() + 2) as f64;
        let is_free = |&height: &f64| {
            taken.iter().enumerate().filter(|&(other, _)| other != own).all(
                |(_, &([x, y], reach))| {
                    !(-reach..width).contains(&libm::log10(x / time))
                        || libm::log10(y / height).abs() > LETTER[1]
                },
            )
        };
        let height = [1.0, 2.0, 0.5, 8.0, 0.125]
            .map(|step| gap * step)
            .into_iter()
            .find(is_free)
            .unwrap_or(gap);
        taken.push(([time, height], width));
    }
    taken[spots.len()..].iter().map(|([_, height], _)| *height).collect()
}

/// The plots and tables of times.
pub fn add_times(page: &mut Page, measured: &Measured) -> Result<(), Failure> {
    const NEVER_WRONG: f64 = 1e-21;
    let mut csv = Table::new([
        "family",
        "solver",
        "median_ns",
        "lower_quartile_ns",
        "upper_quartile_ns",
        "times_perram_wertheim",
    ]);
    let shown =
        [COLLIDE, MANY, RELATION, PEER, "gjk", "ferrari", "companion", "radius-sum", "reference"];
    let mut table = Table::new(["family".to_owned()].into_iter().chain(shown.map(code)));
    for family in measured.families.iter().chain([&measured.bulk]) {
        for (name, timing) in &family.times {
            let [median, low, high, ratio] =
                [timing.median, timing.low, timing.high, timing.median / family.median(PEER)]
                    .map(|value| format!("{value:.3}"));
            csv.push(&[&family.name, name, &median, &low, &high, &ratio]);
        }
    }
    for family in &measured.families {
        table.push_cells(
            [code(&family.name)].into_iter().chain(shown.map(|name| number(family.median(name)))),
        );
    }

    let names: Vec<&str> = measured.accuracy.solvers().chain([MANY]).collect();
    let colour = |name| colour_of(if name == MANY { COLLIDE } else { name }, []);
    let ticks = [
        (NEVER_WRONG, "never wrong"),
        (1e-16, "1e-16"),
        (1e-12, "1e-12"),
        (1e-8, "1e-8"),
        (1e-4, "1e-4"),
        (1.0, "1"),
    ];
    let y = Axis::log("worst gap over all families")
        .range(NEVER_WRONG, 1e3)
        .ticks(ticks.map(|(at, label)| (at, label.to_owned())));
    let mut chart = Chart::new("", Axis::log("nanoseconds a generic pair").range(1.0, 1e5), y);
    let spot = |&name: &&str| {
        let gap = measured
            .accuracy
            .pooled(if name == MANY { COLLIDE } else { name })
            .total()
            .wrong_gaps
            .max();
        [measured.families[0].median(name), gap.unwrap_or(NEVER_WRONG)]
    };
    let spots: Vec<[f64; 2]> = names.iter().map(spot).collect();
    for ((&name, &[time, gap]), height) in
        names.iter().zip(&spots).zip(label_heights(&names, &spots))
    {
        chart = chart.span(colour(name), gap, [time, time], Some(time)).label([time, height], name);
    }
    let scatter = figure(
        "Speed against the worst gap",
        "Lower is more right, and left is faster.",
        1,
        &[chart],
    )?;

    let panel = |family: &FamilyTimes| {
        let rows = names.iter().zip(0..).filter_map(|(&name, row)| {
            Some((name, -f64::from(row), family.times.iter().find(|(timed, _)| timed == name)?.1))
        });
        let empty = Chart::new(
            &family.name,
            Axis::log("nanoseconds a pair").range(1.0, 1e5),
            Axis::rows(&names),
        );
        rows.fold(empty, |chart, (name, y, timing)| {
            chart
                .span(colour(name), y, [timing.low, timing.high], Some(timing.median))
                .note(y, &number(timing.median))
        })
    };
    let panels: Vec<Chart> = measured.families.iter().map(panel).collect();
    let by_family = figure(
        "Time by family",
        "The dot is the median; its bar, mostly hidden behind it, spans the quartiles.",
        2,
        &panels,
    )?;
    page.heading("Speed against accuracy").figure(
        "speed-and-gap.svg",
        "Speed against the worst gap",
        scatter,
    );
    page.heading("Nanoseconds a pair")
        .table(&table)
        .figure("by-family.svg", "Time by family", by_family)
        .csv("timings.csv", &csv);
    Ok(())
}

/// The share of pairs that each stage of `collide` settles.
pub fn add_stages(page: &mut Page, measured: &Measured) {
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
