//! The findings of a quick run, the verdicts on made-up times, and the committed report.

use std::time::Duration;

use ellipse_lab::report::Claim;
use ellipse_lab::{Pair, family};
use ellipse_lab_experiments::Options;
use ellipse_lab_experiments::shared::ferrari_or_companion::IN_TIME;
use ellipse_lab_experiments::shared::timing::{CASES, Timing};
use ellipse_lab_experiments::testing::{Report, full_run, number, quick_report, timing};

use crate::EXPERIMENT;
use crate::claims::{ferrari_or_companion, frame_rate};
use crate::family_times::{FamilyTimes, Pass, Timed, stages};
use crate::measure::{CLASSIC, Measured, ROUNDS, accuracy, measure};
use crate::page::{AROUND_PROCESSOR, page};
use crate::wording::compared;

#[test]
fn the_speed_report_times_everything_and_every_stage_is_used() {
    let report = quick_report(&EXPERIMENT, &[]);
    let times = report.rows("timings.csv");
    assert_eq!(
        times
            .iter()
            .filter(|row| row["solver"] == "collide_many" && number(row, "median_ns") > 0.0)
            .count(),
        16
    );
    let control = times.iter().filter(|row| row["solver"] == "unfiltered-cubic");
    assert_eq!(control.filter(|row| number(row, "median_ns") > 0.0).count(), 15);
    assert_times_are_per_answered_pair(&report);
    let stages = report.rows("stages.csv");
    let settled = |family: &str, stage| {
        number(stages.iter().find(|row| row["family"] == family).unwrap(), stage)
    };
    assert_eq!(settled("generic", "filter"), 200.0);
    assert!(
        settled("scaled", "rescaled") > 100.0
            && settled("tangent", "wide") > 20.0
            && settled("lattice", "exact") > 0.0
    );

    let targets = report.rows("targets.csv");
    assert_eq!(targets.len(), 24);
    assert!(targets.iter().all(|row| number(row, "times_as_fast") > 0.0), "{targets:?}");
    assert_eq!(report.rows("measures.csv").len(), 15 * 13 + 2);

    // The experiment itself refuses to time two tests that disagree.
    let shapes = report.rows("shapes.csv");
    assert_eq!(shapes.len(), 9);
    for row in &shapes {
        assert!(
            report.text("README.md").contains(&row["function"]) && number(row, "ratio").is_finite()
        );
    }
    report.row("claims.csv", &[("claim", IN_TIME)]);
    assert!(report.text("README.md").contains("\n## Floors and aims\n"), "the manual links to it");
    assert!(report.text("thumbnail.svg").contains("collide"));
}

/// The classic recipes decline the rotated half of the pairs, which must not halve their times.
fn assert_times_are_per_answered_pair(report: &Report) {
    for solver in [CLASSIC, "companion-classic", "ferrari"] {
        let row = report.row("timings.csv", &[("family", "generic"), ("solver", solver)]);
        let answered = if solver == "ferrari" { 200.0 } else { 100.0 };
        assert_eq!(number(&row, "pairs_timed"), answered, "{solver}");
    }
}

#[test]
fn a_time_is_divided_by_the_pairs_that_were_answered_and_not_by_the_whole_family() {
    let pairs: Vec<Pair> = family::named("generic").unwrap().cases(1, 1000).collect();
    let sleep = || std::thread::sleep(Duration::from_millis(2));
    let passes = vec![Pass::new("two", 2, sleep), Pass::new("none", 0, || ())];
    let times = FamilyTimes::of("generic", passes, &pairs, 1);
    // A sleep may last longer than was asked, but never less.
    assert!(times.median("two") >= 1e6, "{}", times.median("two"));
    assert!(times.median("none").is_nan());
}

/// A family with these median times, whose quartiles are 1 ns to either side.
fn made_up(medians: &[(&str, f64)]) -> FamilyTimes {
    let timed = |&(name, median): &(&str, f64)| Timed {
        name: name.to_owned(),
        pairs: 1,
        timing: Timing { median, low: median - 1.0, high: median + 1.0 },
    };
    FamilyTimes {
        name: "generic".into(),
        times: medians.iter().map(timed).collect(),
        stages: [0; 4],
    }
}

/// What `judge` says of a run with these median times.
fn judged(judge: fn(&Measured) -> Claim, medians: &[(&str, f64)]) -> Claim {
    judge(&Measured {
        families: vec![made_up(medians)],
        measures: Vec::new(),
        bulk: made_up(&[]),
        shapes: Vec::new(),
        accuracy: accuracy(1, 1).unwrap(),
        pairs: 1,
        rounds: 1,
        processor: String::new(),
        is_debug_build: false,
    })
}

#[test]
fn a_difference_within_the_spread_of_the_rounds_does_not_count() {
    let times = made_up(&[("first", 10.0), ("close", 11.5), ("far", 12.5)]);
    assert!(times.is_clearly_faster("first", "far"));
    assert!(!times.is_clearly_faster("far", "first"));
    assert!(!times.is_clearly_faster("first", "close"));
}

#[test]
fn a_ratio_is_put_in_words_whichever_method_is_faster() {
    let expected = ["is 2.8 times as fast as", "is about as fast as", "takes 4.0 times as long as"];
    assert_eq!([2.8, 1.01, 0.25].map(compared), expected);
}

#[test]
fn no_time_in_rust_upholds_or_refutes_the_frame_rate_of_the_python_program() {
    for (time, shown) in [(20.0, "to 20 ns"), (5e7, "to 50,000,000 ns")] {
        let text = judged(frame_rate, &[(CLASSIC, time)]).in_words();
        assert!(text.contains("**Its cost is bounded, but its frame rate was not tested.**"));
        assert!(text.contains("is in Python, and we did not time it"), "{text}");
        assert!(text.contains(shown), "{text}");
    }
}

#[test]
fn ferrari_and_companion_are_compared_by_their_whole_answers_in_one_short_sentence() {
    let cases = [
        (1000.0, 2500.0, "**`ferrari` is faster.** In time, `ferrari` is 2.5 times as fast"),
        (3000.0, 1000.0, "**`companion` is faster.** In time, `companion` is 3.0 times as fast"),
        (1000.0, 1001.0, "**No clear difference.** In time, `ferrari` is 1.0 times as fast"),
    ];
    for (ferrari, companion, expected) in cases {
        let medians = [
            ("ferrari", 10.0),
            ("companion", 900.0),
            ("ferrari, whole answer", ferrari),
            ("companion, whole answer", companion),
        ];
        let claim = judged(ferrari_or_companion, &medians);
        assert!(claim.in_words().contains(expected), "{}", claim.in_words());
        let sentence = claim.evidence();
        assert!(sentence.split(' ').count() < 35 && !sentence.contains(". "), "{sentence}");
    }
}

#[test]
#[ignore = "a full run; `make check-release` runs it"]
fn the_committed_report_is_what_the_code_writes() {
    let options = full_run("speed");
    let committed = Report::committed("speed");

    // A quick run says what is timed. The rest is computed at full size, but for the times.
    let mut quick: Options = options.clone();
    quick.quick = true;
    let mut measured = measure(&quick).unwrap();
    measured.pairs = CASES;
    measured.rounds = ROUNDS;
    measured.accuracy = accuracy(options.seed, CASES).unwrap();
    for times in &mut measured.families {
        let pairs: Vec<Pair> =
            family::named(&times.name).unwrap().cases(options.seed, CASES).collect();
        times.stages = stages(&pairs);
    }

    let of_verdicts = measured.families.iter_mut().chain([&mut measured.bulk]);
    let of_verdicts = of_verdicts.map(|times| (times, "timings.csv", "solver"));
    let of_measures = measured.measures.iter_mut().map(|times| (times, "measures.csv", "function"));
    for (times, file, column) in of_verdicts.chain(of_measures) {
        for timed in &mut times.times {
            let row = committed.row(file, &[("family", &times.name), (column, &timed.name)]);
            timed.timing = timing(&row, ["median_ns", "lower_quartile_ns", "upper_quartile_ns"]);
            timed.pairs = number(&row, "pairs_timed") as usize;
        }
    }
    for shape in &mut measured.shapes {
        let row = committed.row("shapes.csv", &[("function", &shape.name)]);
        shape.certified = timing(&row, ["certified_ns", "certified_low_ns", "certified_high_ns"]);
        shape.plain = timing(&row, ["plain_ns", "plain_low_ns", "plain_high_ns"]);
    }
    let text = committed.text("README.md");
    let [before, after] = AROUND_PROCESSOR;
    let (_, from_processor) = text.split_once(before).unwrap();
    measured.processor = from_processor.split_once(after).unwrap().0.to_owned();
    measured.is_debug_build = false;

    committed.assert_holds(&page(&measured, &options).unwrap().files(), &[]);
}
