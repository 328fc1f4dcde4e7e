//! The findings of a quick run, and the committed report. The blobs are also held to
//! their rules.

use ellipse_lab::query::Outcome;
use ellipse_lab::solver;
use ellipse_lab_experiments::testing::{
    assert_writes_committed_report, number, quick_report, refusal, verdicts,
};

use crate::EXPERIMENT;
use crate::flags::Flags;
use crate::history::History;
use crate::rules::Kind::{Blue, Green, Red};
use crate::rules::{Blob, Kind, Meetings, meet};
use crate::touch::{Mistakes, Touch};

const SMALL: Flags = Flags { width: 150, height: 100, blobs: 10, frames: None };

#[test]
fn a_history_leaves_the_true_one_exactly_when_its_solver_errs() {
    let report = quick_report(&EXPERIMENT, &[]);
    let runs = report.rows("runs.csv");
    let ellipses: Vec<_> = runs.iter().filter(|row| !row["test"].ends_with("circles")).collect();
    assert_eq!((runs.len(), ellipses.len()), (24, 12));
    for row in ellipses {
        let errs = number(row, "missed") + number(row, "false") > 0.0;
        assert_eq!(errs, !row["leaves_at"].is_empty(), "{row:?}");
        assert!(
            row["test"] == "ferrari-classic" || errs == (row["test"] == "radius-sum"),
            "{row:?}"
        );
    }
    assert!(runs.iter().all(|row| number(row, "greens") + number(row, "greens_eaten") == 15.0));
    assert!(runs.iter().all(|row| number(row, "blues") + number(row, "blue_deaths") == 15.0));
    // The answer and the claim give one count of the worlds that end differently.
    let changed = runs
        .iter()
        .filter(|row| row["test"] == "radius-sum")
        .filter(|row| number(row, "alive_in_one") + number(row, "size_differs") > 0.0)
        .count();
    let page = report.text("README.md");
    assert!(page.contains(&format!(" in {changed} of 4 runs.**")));
    assert!(report.rows("claims.csv")[0]["number"].contains(&format!("and {changed} end with")));
    let verdicts = verdicts(&report);
    assert_eq!([&verdicts[0], &verdicts[2], &verdicts[3]], ["no", "yes", "false"]);
    assert!(
        report.text("animation.svg").contains("<animate ") && !report.rows("trace.csv").is_empty()
    );
}

#[test]
fn the_smallest_world_runs_and_flags_past_their_limits_are_refused() {
    let report = quick_report(
        &EXPERIMENT,
        &["--width", "10", "--height", "10", "--blobs", "1", "--frames", "1", "--pairs", "1"],
    );
    assert_eq!(report.rows("runs.csv").len(), 6);
    for flags in [["--blobs", "0"], ["--pairs", "1001"], ["--frames", "10000001"]] {
        assert!(refusal(&EXPERIMENT, &flags).contains(flags[0]));
    }
}

fn certified() -> Touch {
    Touch::Ellipses(solver::named("certified").unwrap())
}

/// One round among round blobs on a line, each a (kind, x, size):
/// the size of each that lives, and the counts.
fn round(touch: &Touch, blobs: &[(Kind, f64, f64)]) -> (Vec<Option<f64>>, Meetings) {
    let blob =
        |&(kind, x, size)| Blob { kind, position: [x, 0.0], size, stretch: [1.0; 2], alive: true };
    let mut blobs: Vec<_> = blobs.iter().map(blob).collect();
    let mut meetings = Meetings::default();
    meet(&mut blobs, &mut meetings, |blue, other| {
        touch.test(blue, other, &mut Mistakes::default())
    })
    .unwrap();
    (blobs.iter().map(|blob| blob.alive.then_some(blob.size)).collect(), meetings)
}

#[test]
fn each_pair_of_colours_does_what_the_rules_say() {
    for touch in [Touch::Circles, certified()] {
        let after = |one, other, size| round(&touch, &[(one, 0.0, 5.0), (other, 8.0, size)]).0;
        assert_eq!(after(Blue, Green, 4.0), [Some(9.0), None]);
        assert_eq!(after(Blue, Red, 4.0), [Some(1.0), None]);
        assert_eq!(after(Blue, Red, 5.0), [None, None]);
        assert_eq!(after(Blue, Red, 8.0), [None, Some(3.0)]);
        for (one, other) in [(Blue, Blue), (Red, Red), (Red, Green), (Green, Green)] {
            assert_eq!(after(one, other, 4.0), [Some(5.0), Some(4.0)]);
        }
        // The first blue has the green, and the second finds it gone.
        assert_eq!(
            round(&touch, &[(Blue, 0.0, 5.0), (Blue, 1.0, 5.0), (Green, 2.0, 4.0)]).0,
            [Some(9.0), Some(5.0), None]
        );
    }
    assert_eq!(
        round(&Touch::Circles, &[(Blue, 0.0, 5.0), (Green, 9.0, 4.0)]).0,
        [Some(5.0), Some(4.0)]
    );
}

#[test]
fn a_dead_blue_finishes_its_turn_and_stays_dead() {
    for touch in [Touch::Circles, certified()] {
        // At size -2 it feeds the second red, and at -9 it reaches only the green
        // that is large enough.
        let blobs = [
            (Blue, 0.0, 4.0),
            (Red, 1.0, 6.0),
            (Red, 2.0, 7.0),
            (Green, 1.0, 8.0),
            (Green, 1.0, 12.0),
        ];
        let (sizes, meetings) = round(&touch, &blobs);
        assert_eq!(sizes, [None, Some(2.0), Some(9.0), Some(8.0), None]);
        assert_eq!(meetings, Meetings { greens: 1, reds: 2, deaths: 1, while_dead: 2 });
    }
}

#[test]
fn blobs_are_born_and_walk_as_stated_and_alike_under_every_test() {
    let [circles, ellipses] =
        [Touch::Circles, certified()].map(|touch| History::run(&touch, &SMALL, 50, 1, 0).unwrap());
    assert_eq!(circles.snapshots.len(), 51);
    for (circle, ellipse) in circles.snapshots[0].1.iter().zip(&ellipses.snapshots[0].1) {
        let [a, b] = ellipse.axes();
        assert!((4.0..=8.0).contains(&circle.size) && (0.25..=4.0).contains(&(a / b)));
        assert!((a * b / (circle.size * circle.size) - 1.0).abs() < 1e-15);
    }
    for (two, (_, others)) in circles.snapshots.windows(2).zip(&ellipses.snapshots[1..]) {
        for ((before, after), other) in two[0].1.iter().zip(&two[1].1).zip(others) {
            assert!((0..2).all(|i| (after.position[i] - before.position[i]).abs() <= 1.0));
            assert!(
                (0.0..=150.0).contains(&after.position[0])
                    && (0.0..=100.0).contains(&after.position[1])
            );
            assert!(before.alive || before == after);
            assert!(!(after.alive && other.alive) || after.position == other.position);
        }
    }
    assert!(circles.survivors().count() < 30 && circles.survivors().all(|blob| blob.size > 0.0));
}

#[test]
fn a_blind_solver_leaves_at_the_first_contact_and_a_failing_one_is_not_taken_for_blind() {
    let run = |touch| History::run(&touch, &SMALL, 200, 1, 0).unwrap();
    let truth = run(certified());
    let blind = run(Touch::Ellipses(solver::from_fn("blind", |_, _| false)));
    assert_eq!(blind.leaves(&truth), Some(truth.changes[0].0));
    assert_eq!(blind.differences(&truth)[0], 30 - truth.survivors().count());
    assert_eq!(blind.mistakes.missed, blind.mistakes.contacts);

    let failing =
        run(Touch::Ellipses(solver::from_outcome_fn(
            "failing",
            |_| Outcome::Failed(String::new()),
        )));
    assert_eq!((failing.leaves(&truth), failing.mistakes.missed), (None, 0));
    assert_eq!(failing.mistakes.failed, truth.mistakes.asked);
}

#[test]
#[ignore = "a full run; `make check-release` runs it"]
fn the_committed_report_is_what_the_code_writes() {
    assert_writes_committed_report(&EXPERIMENT);
}
