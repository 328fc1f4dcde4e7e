//! What was stored with a release, or written against one, still works.

use std::fs;

use ellipse_lab::query::{Judgement, PointScore};
use ellipse_lab::study::{Catch, Hunt, Mark, Quarry, Study};
use ellipse_lab::{family, solver};

use crate::support::{Desk, data};

/// The run whose two shards are kept for each format.
const SAMPLE_RUN: &str = "run --pairs 12 --family tangent --solver radius-sum,reference-1ulp";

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
        assert!(desk.report("merged")[..3] == desk.report("whole")[..3]);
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
    assert!(desk.report("merged") == desk.report("whole"));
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
