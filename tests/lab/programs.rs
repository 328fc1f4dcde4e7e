//! Outside programs go wherever a solver goes, one or several.

use crate::support::{Desk, POINTS, adapter, number, rows};

const BEFORE_AND_AFTER: &str =
    "--form direction --program before='sh shortcut.sh' --program after=\"sh 'the exact.sh'\"";

/// With `radius-sum` and the reference as programs, and a pair that the former misses.
fn desk() -> Desk {
    let desk = Desk::new();
    desk.write("shortcut.sh", adapter("radius-sum", "print $2"));
    desk.write("the exact.sh", adapter("reference", "print $2"));
    desk.write("points.sh", adapter("reference", POINTS));
    desk.write("pairs.csv", "id,x1,y1,a1,b1,x2,y2,a2,b2\nskew,0,0,9,1,6,6,1,9\n");
    desk
}

#[test]
fn several_are_verified_by_name_in_one_report() {
    let desk = desk();
    let ended = desk
        .lab(&format!("verify --pairs 30 --solver radius-sum {BEFORE_AND_AFTER}"))
        .expect(1, &["PASS: after", "FAIL: before"]);
    assert!(!ended.stderr.contains("FAIL: after") && !ended.stderr.contains("PASS: before"));
    let page = desk.read("verify-report/README.md");
    assert!(page.contains("`before` does not pass") && page.contains("`after` passes"));

    let summary = rows(&desk.read("verify-report/summary.csv"));
    let missed = |solver: &str| -> f64 {
        summary.iter().filter(|row| row["solver"] == solver).map(|row| number(row, "missed")).sum()
    };
    assert!(missed("before") > 0.0 && missed("before") == missed("radius-sum"));
    assert_eq!(missed("after"), 0.0);

    let again = page.lines().find_map(|line| line.strip_prefix("ellipse-lab verify")).unwrap();
    desk.lab(&format!("verify --out again {again}")).expect(1, &[]);
    assert!(desk.report("again") == desk.report("verify-report"));
}

#[test]
fn several_are_run_sharded_and_gated() {
    let desk = desk();
    desk.lab(&format!("run --pairs 30 --out run {BEFORE_AND_AFTER}"))
        .expect(0, &["before", "after"]);

    for shard in [1, 2] {
        desk.lab(&format!("verify --pairs 30 --shard {shard}/2 --out {shard} {BEFORE_AND_AFTER}"));
    }
    desk.lab("merge 1 2 --out merged").expect(1, &["PASS: after", "FAIL: before"]);

    desk.lab(&format!("check --baseline base --update --pairs 30 {BEFORE_AND_AFTER}")).ok();
    desk.lab(&format!("check --baseline base {BEFORE_AND_AFTER}")).expect(0, &["PASS"]);
    desk.lab(
        "check --baseline base --program before='sh shortcut.sh' --program after='sh shortcut.sh'",
    )
    .expect(1, &["after on generic"]);
    desk.lab("check --baseline base --program other='sh shortcut.sh'").refused(&["--program"]);
}

#[test]
fn a_bad_name_or_command_is_refused() {
    for (flags, reason) in [
        ("verify --program true", "give a name"),
        ("verify --program a/b=true", "a name must have"),
        ("verify --program ferrari=true", "built-in"),
        ("verify --program a=", "give a command"),
        ("verify --program \"a=sh 'x\"", "not closed"),
        ("verify --program a=true --program a=false", "two programs"),
        ("verify --program yours=true -- true", "two programs"),
        ("verify --program a=./absent", "--program a"),
        ("hunt --program a=true --program b=true", "one program"),
        ("classify pairs.csv --program a=true --program b=true", "one program"),
    ] {
        desk().lab(flags).expect(2, &[reason]);
    }
}

#[test]
fn classify_gives_a_programs_answers() {
    let desk = desk();
    let said = |line: &str| rows(&desk.lab(line).ok()).remove(0);
    let truth = said("classify pairs.csv");
    assert_eq!(truth["collide"], "true");
    assert_eq!(said("classify -- pairs.csv"), truth);
    for line in [
        "classify pairs.csv --form direction -- sh shortcut.sh",
        "classify --form direction -- pairs.csv -- sh shortcut.sh",
        "classify pairs.csv --form direction --program mine='sh shortcut.sh'",
    ] {
        assert_eq!(said(line)["collide"], "false", "{line}");
    }
    let points = said("classify pairs.csv --form direction --answers points -- sh points.sh");
    assert!(["points", "px1", "py4"].iter().all(|&column| points[column] == truth[column]));
    let failed =
        desk.lab("classify pairs.csv -- sed s/.*/failed/").expect(1, &["answered no pair"]);
    assert_eq!(rows(&failed.stdout)[0]["collide"], "failed");
    desk.write("copy.csv", "x1,y1,a1,b1,x2,y2,a2,b2\n0,0,2,1,0,0,2,1\n0,0,2,1,2,1,1,3\n");
    desk.lab("classify copy.csv --form quartic -- sed s/.*/failed/").expect(1, &["1,true"]);
    desk.write("two.csv", "x1,y1,a1,b1,x2,y2,a2,b2\n0,0,2,1,2,1,1,3\n1,0,2,1,2,1,1,3\n");
    desk.lab("classify two.csv -- sed -e s/^0.*/failed/ -e s/^1.*/1/")
        .expect(0, &["first failure"]);
    desk.lab("classify pairs.csv -- ./absent").refused(&["absent"]);
    desk.lab("classify pairs.csv --solver ferrari -- true").refused(&["not both"]);
    desk.lab("classify pairs.csv --answers area").refused(&["--answers"]);
}

#[test]
fn explain_judges_a_programs_answer() {
    let desk = desk();
    let plain = desk.lab("explain '-1 0 2 1' '0 0 1 1'").ok();
    assert_eq!(desk.lab("explain -- '-1 0 2 1' '0 0 1 1'").ok(), plain);
    for line in [
        "explain '0 0 9 1' '6 6 1 9' --form direction -- sh shortcut.sh",
        "explain --form direction -- '0 0 9 1' '6 6 1 9' -- sh shortcut.sh",
        "explain pairs.csv --id skew --form direction -- sh shortcut.sh",
    ] {
        desk.lab(line).expect(0, &["yours: MISSES the collision (defect", "truth   collide true"]);
    }
    desk.lab(&format!("explain pairs.csv --id skew {BEFORE_AND_AFTER}"))
        .expect(0, &["before: MISSES", "after: right", "after, swapped: right"]);
    desk.lab("explain pairs.csv -- sh shortcut.sh").refused(&["--id"]);
    assert_eq!(desk.lab("explain '-1 0 2 1' -- '0 0 1 1'").ok(), plain);
    desk.lab("explain pairs.csv --id skew -- ./absent").refused(&["absent"]);
}
