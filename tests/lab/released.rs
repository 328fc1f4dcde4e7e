//! What was stored with a release still opens.

use std::fs;

use ellipse_lab::family::Domain;
use ellipse_lab::format::{merge_shards, read_baseline, write_baseline};
use ellipse_lab::study::{Allowance, Baseline, Study};
use ellipse_lab::{family, solver};

use crate::support::{Desk, POINTS, adapter, data, number, project, root_adapter, rows};

/// The run whose two shards are kept for each format.
const SAMPLE_RUN: &str = "run --pairs 12 --family tangent --solver radius-sum,reference-1ulp";

/// Checks that the counts in `merged` are those in `whole`, but for what one of them cannot know:
/// format 1 has nothing from `defects` on, and only formats 1 and 2 have `unexcused`.
#[track_caller]
fn assert_same_counts(desk: &Desk, formats: [u8; 2]) {
    for table in ["summary.csv", "by_gap.csv"] {
        let [merged, whole] = ["merged", "whole"].map(|run| desk.read(&format!("{run}/{table}")));
        let header: Vec<&str> = whole.lines().next().unwrap().split(',').collect();
        let of_grades = &header[header.iter().position(|&name| name == "defects").unwrap()..];
        let [merged, wanted] = [&merged, &whole].map(|table| rows(table));
        assert_eq!(merged.len(), wanted.len());
        for (mut row, mut wanted) in merged.into_iter().zip(wanted) {
            // A row of by_gap.csv may have all its cases in one of the shards.
            let is_of_both = table == "summary.csv";
            if formats.contains(&1) && (is_of_both || row["defects"].is_empty()) {
                wanted.extend(of_grades.iter().map(|&name| (name.to_owned(), String::new())));
            }
            let unexcused = row.insert("unexcused".to_owned(), String::new()).unwrap();
            assert!(!is_of_both || unexcused.is_empty() == formats.contains(&3), "{formats:?}");
            assert_eq!(row, wanted);
        }
    }
    let [merged, whole] = ["merged", "whole"].map(|run| desk.read(&format!("{run}/failures.csv")));
    assert!(
        rows(&merged).iter().any(|row| row["id"] == rows(&whole)[0]["id"]),
        "the worst is kept"
    );
    assert!(formats.contains(&1) || merged == whole);
}

#[test]
fn shards_of_every_format_open_and_merge_with_each_other() {
    let desk = Desk::new();
    desk.lab(&format!("{SAMPLE_RUN} --out whole")).ok();
    for formats @ [first, second] in [[1, 1], [2, 2], [3, 3], [1, 2], [2, 1], [1, 3], [3, 2]] {
        desk.lab(&format!(
            "merge @tests/data/version-{first}/shard-1 @tests/data/version-{second}/shard-2 --out \
             merged"
        ))
        .ok();
        assert_same_counts(&desk, formats);
        assert_eq!(desk.read("merged/README.md").contains("no findings"), formats.contains(&1));
        assert_eq!(desk.read("merged/missed.svg").contains("%*<"), !formats.contains(&1));
    }
}

#[test]
fn a_sweep_begun_in_format_1_is_resumed_in_the_newest() {
    let desk = Desk::new();
    fs::create_dir(desk.path("1")).unwrap();
    desk.write("1/shard.txt", data("version-1/shard-1/shard.txt"));
    desk.write("1/.ellipse-lab-files", "shard.txt\n");
    desk.lab(&format!("{SAMPLE_RUN} --shard 1/2 --out 1")).expect(0, &["finished already"]);
    desk.lab(&format!("{SAMPLE_RUN} --shard 2/2 --out 2")).ok();
    let written = desk.read("2/shard.txt");
    assert!(written.starts_with("ellipse-lab shard version 3\n"));
    assert!(written.contains(r#""counts":{"pairs":"#));
    desk.lab("merge 1 2 --out merged").ok();
    desk.lab(&format!("{SAMPLE_RUN} --out whole")).ok();
    assert_same_counts(&desk, [1, 3]);
}

#[test]
fn a_shard_of_the_default_set_from_before_special_is_computed_again_to_join_new_ones() {
    let desk = Desk::new();
    desk.lab("merge @tests/data/version-2/default-set --out merged").ok();
    fs::create_dir(desk.path("1")).unwrap();
    desk.write("1/shard.txt", data("version-2/default-set/shard.txt"));
    desk.write("1/.ellipse-lab-files", "shard.txt\n");
    desk.lab("run --pairs 1 --solver radius-sum --shard 1/1 --out 1")
        .expect(0, &["a different set of families"]);
    assert!(desk.read("1/shard.txt").contains("special"));
}

#[test]
fn a_verification_in_format_1_gives_its_tables_and_asks_for_a_new_run() {
    let desk = Desk::new();
    desk.lab("merge @tests/data/version-1/verified --out merged")
        .expect(2, &["no verdict", "run them again"]);
    let summary = rows(&desk.read("merged/summary.csv"));
    assert!(summary.iter().all(|row| row["defects"].is_empty()));
    assert!(summary.iter().any(|row| number(row, "unexcused") > 0.0));
    assert!(desk.read("merged/README.md").contains("There is no verdict on `yours`"));
    let record = merge_shards(&[project("tests/data/version-1/verified")]).unwrap();
    assert!(record.complaints()[0].what.contains("run them again"));
}

#[test]
fn a_verification_in_format_2_tells_declined_pairs_from_those_not_sent() {
    let merge = |name| Desk::new().lab(&format!("merge @tests/data/version-2/{name} --out merged"));
    merge("verified-aligned").expect(0, &["PASS: yours answered 4 of 8 pairs"]);
    merge("verified-declining").expect(1, &["the solver declined"]);
}

#[test]
fn a_verification_in_format_2_keeps_its_bare_quartics() {
    let desk = Desk::new();
    desk.lab("merge @tests/data/version-2/verified-roots --out merged").expect(
        1,
        &["on bare quartics, the solver has wrong roots on 12 of 12 cases, not counting rounding"],
    );
    let summary = rows(&desk.read("merged/quartic-summary.csv"));
    let own = summary.iter().filter(|row| row["solver"] == "yours");
    assert_eq!(own.map(|row| number(row, "missed_points")).sum::<f64>(), 26.0);
}

#[test]
#[ignore = "needs Python; `make test-all` runs it"]
fn a_baseline_of_format_1_gates_what_it_holds_and_says_what_an_update_adds() {
    let desk = Desk::new();
    desk.write("base", data("version-1/baseline.txt"));
    let check = |flags: &str, fault: &str| {
        desk.lab(&format!(
            "check --baseline base {flags} -- python3 @tests/data/subject.py {fault}"
        ))
    };
    let unchanged =
        check("", "touching-apart").expect(0, &["PASS", "--update would add how wrong"]);
    assert!(!unchanged.stderr.contains("improvement") && !unchanged.stderr.contains("special"));
    check("", "mirrored").expect(1, &["was right and is now"]);
    check("", "none").expect(0, &["10 improvements"]);
    check("--update", "touching-apart").ok();
    assert!(!check("", "touching-apart").expect(0, &["PASS"]).stderr.contains("--update"));
}

#[test]
fn an_update_adds_special_and_bare_quartics_to_an_older_baseline() {
    let desk = Desk::new();
    desk.write("base", data("version-2/baseline-of-built-ins.txt"));
    let unchanged = desk.lab("check --baseline base").expect(0, &["PASS", "the family special"]);
    assert!(!unchanged.stderr.contains("improvement"));
    desk.lab("check --baseline base --family generic,special").refused(&["--family"]);
    desk.lab("check --baseline base --update").ok();
    assert!(desk.read("base").contains("family 1 special") && !desk.read("base").contains("allow"));

    desk.write("base", data("version-1/baseline-of-roots.txt"));
    desk.write("roots.sh", root_adapter("ferrari"));
    desk.lab("check --baseline base -- sh roots.sh")
        .expect(0, &["PASS", "order, the points and bare quartics"]);
    desk.lab("check --baseline base --update -- sh roots.sh").ok();
    assert!(desk.read("base").contains("question quartics"));
}

#[test]
fn every_baseline_is_written_again_in_the_newest_format_with_all_that_it_holds() {
    for name in [
        "1/baseline.txt",
        "1/baseline-of-built-ins.txt",
        "1/baseline-of-points.txt",
        "1/baseline-of-roots.txt",
        "2/baseline-of-built-ins.txt",
        "3/baseline-of-roots.txt",
    ] {
        let stored = read_baseline(&data(&format!("version-{name}"))).unwrap();
        let written = write_baseline(&stored);
        assert!(written.starts_with("ellipse-lab baseline version 3\n"));
        assert_eq!(read_baseline(&written).unwrap(), stored, "{name}");
    }
}

#[test]
fn from_rust_the_default_set_is_still_gated_by_a_baseline_from_before_special() {
    let stored = read_baseline(&data("version-2/baseline-of-built-ins.txt")).unwrap();
    let regressions = |solver| {
        let study = Study::new([solver], family::all()).pairs(stored.setup().pairs);
        assert_eq!(stored.mismatch(&study, Domain::default()), None);
        let now = Baseline::record(&study, Domain::default()).unwrap();
        stored.changes(&now, Allowance::Strict).regressions
    };
    assert_eq!(regressions(solver::named("ferrari").unwrap()), []);
    assert!(!regressions(solver::from_fn("ferrari", |_, _| true)).is_empty());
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
    let later = desk.read("1/shard.txt").replacen("version 3", "version 99", 1);
    desk.write("1/shard.txt", &later);
    desk.lab("merge 1 --out merged").refused(&["version 99", "upgrade"]);
    desk.lab(&format!("{SAMPLE_RUN} --shard 1/1 --out 1")).refused(&["version 99", "upgrade"]);
    assert_eq!(desk.read("1/shard.txt"), later);
}
