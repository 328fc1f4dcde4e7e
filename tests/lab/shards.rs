//! Shards and `merge`.

use std::fs;
use std::process::Command;

use ellipse_lab::family::{self, Domain};
use ellipse_lab::format::{MergeError, ShardError, merge_shards, write_shard};
use ellipse_lab::report::{ReportError, run_report};
use ellipse_lab::solver;
use ellipse_lab::study::{RunRecord, Shard, Study, Verify};

use crate::support::{Desk, LAB};

const RUN: &str = "run --pairs 101 --family tangent,nested --solver radius-sum,ferrari,companion";

fn merged_equals_whole(desk: &Desk, command: impl Fn(&str) -> String, code: i32) {
    desk.lab(&command("--out whole")).expect(code, &[]);
    for number in 1..=3 {
        desk.lab(&command(&format!("--shard {number}/3 --out {number}"))).expect(code, &[]);
    }
    desk.lab("merge 3 1 2 --out merged").expect(code, &[]);
    assert!(desk.report("merged") == desk.report("whole"));
}

#[test]
#[ignore = "needs Python; `make test-all` runs it"]
fn merged_shards_equal_the_whole() {
    merged_equals_whole(&Desk::new(), |flags| format!("{RUN} {flags}"), 0);
    merged_equals_whole(
        &Desk::new(),
        |flags| format!("run --input @tests/data/pairs.csv --solver gjk,ferrari-classic {flags}"),
        0,
    );
    let verify = "verify --pairs 60 --family generic --solver ferrari --form direction";
    merged_equals_whole(
        &Desk::new(),
        |flags| format!("{verify} {flags} -- python3 @tests/data/subject.py lopsided"),
        1,
    );
}

#[test]
fn merge_names_the_shard_that_is_wrong() {
    let desk = Desk::new();
    for flags in [
        "--shard 1/2 --out one",
        "--shard 2/2 --out two",
        "--shard 2/2 --seed 5 --out seeded",
        "--shard 2/3 --out third",
    ] {
        desk.lab(&format!("{RUN} {flags}")).ok();
    }
    desk.lab("merge one --out out").refused(&["missing", "2/2"]);
    desk.lab("merge one two one --out out").refused(&["1/2 is repeated"]);
    desk.lab("merge one seeded --out out").refused(&["seeded", "--seed 5"]);
    desk.lab("merge one third --out out").refused(&["third", "one of 3"]);
    desk.lab("merge one absent --out out").refused(&["absent"]);
    desk.lab("merge one two --out two").refused(&["--out"]);
    desk.lab(&format!("{RUN} --shard 2/2 --out seeded")).refused(&["another run"]);

    let whole = desk.read("two/shard.txt");
    desk.write("two/shard.txt", &whole[..whole.len() / 2]);
    desk.lab("merge one two --out out").refused(&["two/shard.txt", "cut short"]);
    assert!(!desk.path("out").exists());
    desk.lab(&format!("{RUN} --shard 2/2 --out two")).expect(0, &["wrote shard"]);
    desk.lab(&format!("{RUN} --shard 2/2 --out two")).expect(0, &["finished already"]);
    desk.lab("merge one two --out out").ok();
}

#[test]
#[ignore = "needs GNU parallel; `make test-all` runs it"]
fn a_sweep_under_gnu_parallel_resumes_after_a_kill() {
    let desk = Desk::new();
    // While the file `doomed` exists, job 2's solver kills its own ellipse-lab in mid-run.
    desk.write(
        "solver.sh",
        "[ -e doomed ] && [ \"$PARALLEL_SEQ\" = 2 ] && kill -KILL $PPID\nsed s/.*/1/\n",
    );
    let verify = "verify --pairs 90 --family coincident --solver radius-sum";
    let sweep = || {
        let job =
            format!("'{LAB}' {verify} --shard {{}}/3 --resume --out shards/{{}} -- sh solver.sh");
        Command::new("parallel")
            .args(["--will-cite", &job, ":::", "1", "2", "3"])
            .current_dir(desk.path(""))
            .output()
            .unwrap()
    };
    desk.write("doomed", "");
    assert!(!sweep().status.success());
    desk.lab("merge shards/1 shards/2 shards/3 --out merged").refused(&["shards/2"]);
    fs::remove_file(desk.path("doomed")).unwrap();
    let resumed = sweep();
    assert!(
        resumed.status.success()
            && String::from_utf8_lossy(&resumed.stderr).matches("finished already").count() == 2
    );
    desk.lab("merge shards/1 shards/2 shards/3 --out merged").ok();
    desk.lab(&format!("{verify} --out whole -- sh solver.sh")).ok();
    assert!(desk.report("merged") == desk.report("whole"));
}

#[test]
fn a_shard_of_a_program_is_computed_afresh_unless_it_is_resumed() {
    let desk = Desk::new();
    let shard = |flag: &str, program: &str| {
        desk.write("solver.sh", program);
        let verify = "verify --pairs 20 --family nested --solver certified --shard 1/1 --out 1";
        desk.lab(&format!("{verify} {flag} -- sh solver.sh"))
    };
    shard("", "sed s/.*/1/").expect(0, &["PASS"]);
    shard("--resume", "sed s/.*/0/").expect(0, &["finished already"]);
    shard("", "sed s/.*/0/")
        .expect(1, &["again, since your program may have changed", "wrong verdicts"]);
    desk.lab("merge 1 --out merged").expect(1, &["wrong verdicts"]);

    // A run that ends with no shard must not leave the earlier pass to be merged.
    shard("", "sed s/.*/1/").expect(0, &["PASS"]);
    let passed = desk.read("1/shard.txt");
    shard("", "exit 1").expect(1, &["gave up"]);
    desk.lab("merge 1 --out merged").refused(&["no finished shard"]);
    assert_eq!(desk.read("1/outdated-shard.txt"), passed);
    shard("--resume", "sed s/.*/0/").expect(1, &["wrong verdicts"]);
    assert!(!desk.path("1/outdated-shard.txt").exists());
    desk.lab("verify --resume -- true").refused(&["--shard"]);
}

type Setting = fn(Verify) -> Verify;

fn half_from_rust(number: u32, setting: Setting) -> RunRecord {
    let verify = Verify::new(solver::named("ferrari").unwrap())
        .families(family::named("generic"))
        .pairs(4)
        .shard(Shard::new(number, 2).unwrap());
    setting(verify).record("my-sweep").unwrap()
}

fn merged_from_rust(halves: [RunRecord; 2]) -> Result<RunRecord, MergeError> {
    let desk = Desk::new();
    let folders = [desk.path("1"), desk.path("2")];
    for (folder, half) in folders.iter().zip(&halves) {
        write_shard(folder, half).unwrap();
    }
    merge_shards(&folders)
}

#[test]
fn shards_from_rust_merge_only_if_their_settings_are_the_same() {
    let settings: [Setting; 9] = [
        |verify| verify.tolerance(0.5),
        |verify| verify.domain(Domain::default().with_max_aspect(4.0)),
        |verify| verify.domain(Domain::default().with_size(0.01, 100.0)),
        |verify| verify.domain(Domain::default().with_max_offset(100.0)),
        |verify| verify.root_finder(solver::root_finders().remove(0)),
        |verify| verify.beside(solver::named("gjk")),
        |verify| verify.seed(2),
        Verify::in_f32,
        Verify::strict,
    ];
    for setting in settings {
        merged_from_rust([half_from_rust(1, setting), half_from_rust(2, setting)]).unwrap();
        let mixed = [half_from_rust(1, |verify| verify), half_from_rust(2, setting)];
        assert!(matches!(merged_from_rust(mixed), Err(MergeError::Mismatch(..))));
    }

    let half_of_a_study = |number, tolerance| {
        let study = Study::new(solver::named("ferrari"), family::named("generic")).pairs(4);
        study.tolerance(tolerance).shard(Shard::new(number, 2).unwrap()).record("").unwrap()
    };
    let refusal = merged_from_rust([half_of_a_study(1, 0.1), half_of_a_study(2, 0.2)]).unwrap_err();
    assert!(refusal.to_string().contains("tolerance 2e-1"));
}

#[test]
fn a_shard_from_rust_replaces_only_itself_and_can_always_be_read() {
    let desk = Desk::new();
    let folder = desk.path("1");
    let first = half_from_rust(1, |verify| verify);
    write_shard(&folder, &first).unwrap();
    write_shard(&folder, &first).unwrap();
    for other in [
        half_from_rust(2, |verify| verify),
        half_from_rust(1, Verify::strict),
        half_from_rust(1, |verify| verify.seed(2)),
    ] {
        assert!(matches!(write_shard(&folder, &other), Err(ShardError::HoldsOtherWork(..))));
    }

    let boundless = half_from_rust(1, |verify| verify.allow_gap(f64::INFINITY));
    assert!(matches!(write_shard(desk.path("2"), &boundless), Err(ShardError::BadAllowance(_))));
}

#[test]
fn one_shard_gets_no_report() {
    let half = half_from_rust(1, |verify| verify);
    assert!(matches!(run_report(&half), Err(ReportError::OneShard(_))));
}
