//! What was stored with a release, or written against one, still works.

use std::fs;

use ellipse_lab::query::{Judgement, PointScore};
use ellipse_lab::study::{Catch, Hunt, Mark, Quarry, Study};
use ellipse_lab::{family, solver};

use crate::support::{Desk, POINTS, adapter, data, rows};

/// The run whose two shards are kept for each format.
const SAMPLE_RUN: &str = "run --pairs 12 --family tangent --solver radius-sum,reference-1ulp";

/// Checks that the counts in `merged` are those in `whole`, with empty cells from `defects` on.
#[track_caller]
fn assert_same_but_for_grades(desk: &Desk) {
    for table in ["summary.csv", "by_gap.csv"] {
        let [merged, whole] = ["merged", "whole"].map(|run| desk.read(&format!("{run}/{table}")));
        let header: Vec<&str> = whole.lines().next().unwrap().split(',').collect();
        let of_grades = &header[header.iter().position(|&name| name == "defects").unwrap()..];
        let mut wanted = rows(&whole);
        let merged = rows(&merged);
        assert_eq!(merged.len(), wanted.len());
        for (row, wanted) in merged.iter().zip(&mut wanted) {
            // A row of by_gap.csv may have all its cases in the later shard.
            if table == "summary.csv" || row["defects"].is_empty() {
                wanted.extend(of_grades.iter().map(|&name| (name.to_owned(), String::new())));
            }
            assert_eq!(row, wanted);
        }
    }
    let [merged, whole] =
        ["merged", "whole"].map(|run| rows(&desk.read(&format!("{run}/failures.csv"))));
    assert!(merged.iter().any(|row| row["id"] == whole[0]["id"]), "the worst case is kept");
}

#[test]
fn shards_of_every_format_open_and_merge_with_each_other() {
    let desk = Desk::new();
    desk.lab(&format!("{SAMPLE_RUN} --out whole")).ok();
    for [first, second] in [[1, 1], [2, 2], [1, 2], [2, 1]] {
        desk.lab(&format!(
            "merge @tests/data/version-{first}/shard-1 @tests/data/version-{second}/shard-2 --out \
             merged"
        ))
        .ok();
        if [first, second] == [2, 2] {
            assert!(desk.report("merged")[..3] == desk.report("whole")[..3]);
        } else {
            assert_same_but_for_grades(&desk);
        }
    }
}

#[test]
fn a_sweep_begun_in_format_1_is_resumed_in_format_2() {
    let desk = Desk::new();
    fs::create_dir(desk.path("1")).unwrap();
    desk.write("1/shard.txt", data("version-1/shard-1/shard.txt"));
    desk.write("1/.ellipse-lab-files", "shard.txt\n");
    desk.lab(&format!("{SAMPLE_RUN} --shard 1/2 --out 1")).expect(0, &["finished already"]);
    desk.lab(&format!("{SAMPLE_RUN} --shard 2/2 --out 2")).ok();
    let written = desk.read("2/shard.txt");
    assert!(written.starts_with("ellipse-lab shard version 2\n"));
    assert!(written.contains(r#""counts":{"pairs":"#));
    desk.lab("merge 1 2 --out merged").ok();
    desk.lab(&format!("{SAMPLE_RUN} --out whole")).ok();
    assert_same_but_for_grades(&desk);
}

/// The solver is `ferrari`, whose wrong points are all rounding.
#[test]
fn a_verification_in_format_1_is_judged_by_the_rule_that_it_ran_under() {
    let desk = Desk::new();
    desk.lab("merge @tests/data/version-1/verified --out merged")
        .expect(1, &["out of tolerance where reference-1ulp's is not"]);
    assert!(rows(&desk.read("merged/summary.csv")).iter().all(|row| row["defects"].is_empty()));

    desk.write("ferrari.sh", adapter("ferrari", POINTS));
    let same = "--family nested --pairs 40 --solver certified --form direction --answers points";
    desk.lab(&format!("verify {same} -- sh ferrari.sh")).expect(0, &["PASS"]);
}

/// It was recorded with `--tolerance 1e-20`, which did not apply to points.
#[test]
fn a_baseline_of_points_is_checked_as_it_was_recorded() {
    let desk = Desk::new();
    desk.write("base", data("version-1/baseline-of-points.txt"));
    desk.write("ferrari.sh", adapter("ferrari", POINTS));
    let unchanged = desk.lab("check --baseline base -- sh ferrari.sh").expect(0, &["PASS"]);
    assert!(!unchanged.stderr.contains("improvements"));

    desk.lab("check --baseline base --update -- sh ferrari.sh").ok();
    assert!(desk.read("base").contains("option point-tolerance 1e-20"));
    desk.lab("check --baseline base -- sh ferrari.sh").expect(0, &["PASS"]);
}

#[test]
fn a_shard_of_a_later_format_is_refused_and_kept() {
    let desk = Desk::new();
    desk.lab(&format!("{SAMPLE_RUN} --shard 1/1 --out 1")).ok();
    let later = desk.read("1/shard.txt").replacen("version 2", "version 99", 1);
    desk.write("1/shard.txt", &later);
    desk.lab("merge 1 --out merged").refused(&["version 99", "upgrade"]);
    desk.lab(&format!("{SAMPLE_RUN} --shard 1/1 --out 1")).refused(&["version 99", "upgrade"]);
    assert_eq!(desk.read("1/shard.txt"), later);
}

#[test]
#[allow(clippy::disallowed_methods)]
fn earlier_names_and_forms_still_work() {
    let shortcut = solver::named("radius-sum").unwrap();
    let Catch { worst, .. } = Hunt::new(shortcut.clone()).budget(500).run().unwrap();
    let Quarry { gap, .. } = worst.unwrap();
    assert!(gap < 0.0);

    let study = Study::new([shortcut], family::named("generic")).pairs(5);
    let results = study
        .run_observed(&|judged| {
            let marks: &[Mark] = judged.marks;
            assert_eq!(marks, judged.results);
        })
        .unwrap();
    assert_eq!(results.pooled("radius-sum"), results.try_pooled("radius-sum").unwrap());
    assert_eq!(results.pooled("typo"), Default::default());
    assert_eq!(results.cell("radius-sum", "typo"), Default::default());

    // A user's own `Query` may build this with every field named, so it can gain none.
    let points: Option<PointScore> = None;
    let judgement = Judgement { wrong_relation: None, points, wrong_gap: None, wrong_area: None };
    assert_eq!(judgement, Judgement::default());
}
