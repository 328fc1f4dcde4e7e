//! Bare quartics in each command, and a root finder's points.

use crate::support::{Desk, number, root_adapter, rows};

fn desk() -> Desk {
    let desk = Desk::new();
    desk.write("exact.sh", root_adapter("reference"));
    desk.write("classic.sh", root_adapter("ferrari-classic"));
    desk
}

#[test]
fn they_are_listed_and_generated_with_their_roots() {
    let desk = desk();
    let listed = desk.lab("list").ok();
    for (kind, name) in [("quartic-family", "clustered"), ("root-finder", "companion")] {
        assert!(listed.lines().any(|line| line.split_whitespace().take(2).eq([kind, name])));
    }
    let file = desk.lab("generate --family quartics --pairs 5 --truth").ok();
    let [generated, solved] = [&file, &desk.piped("roots -", &file).ok()].map(|it| rows(it));
    assert_eq!((generated.len(), solved.len()), (20, 20));
    assert!(generated.iter().zip(&solved).all(|(one, other)| one["want_roots"] == other["roots"]));
    desk.lab("generate --family spread,tangent").refused(&["one kind"]);
    desk.lab("generate --family spread --max-aspect 2").refused(&["applies only to pairs"]);
    desk.lab("generate --family sprad").refused(&["tangent", "spread"]);
}

#[test]
fn the_built_in_root_finders_are_run_from_families_a_file_or_shards() {
    let desk = desk();
    let defects = |folder: &str| {
        let summary = rows(&desk.read(&format!("{folder}/summary.csv")));
        Vec::from_iter(
            summary.iter().map(|row| (row["solver"].clone(), number(row, "defects") > 0.0)),
        )
    };
    let run = "run --family spread --pairs 90";
    desk.lab(&format!("{run} --out whole")).expect(0, &["missed_roots"]);
    let wanted = [("ferrari-classic", true), ("ferrari", false), ("companion", false)];
    assert_eq!(defects("whole"), wanted.map(|(name, has_any)| (name.to_owned(), has_any)));

    desk.piped("run --input - --out piped", desk.lab("generate --family spread --pairs 90").ok())
        .ok();
    for shard in [1, 2] {
        desk.lab(&format!("{run} --shard {shard}/2 --out {shard}")).ok();
    }
    desk.lab("merge 1 2 --out merged").ok();
    for table in ["summary.csv", "root-errors.csv", "root-condition.csv", "root-paired.csv"] {
        let [whole, piped, merged] =
            ["whole", "piped", "merged"].map(|it| desk.read(&format!("{it}/{table}")));
        assert!(whole == piped && whole == merged, "{table}");
    }
    desk.lab(&format!("{run} --solver radius-sum")).refused(&["radius-sum", "companion"]);
}

#[test]
fn naming_only_quartics_asks_a_program_only_those() {
    let desk = desk();
    desk.lab("verify --family spread --pairs 50 --strict -- sh exact.sh")
        .expect(0, &["PASS: yours answered 50 of 50 bare quartics"]);
    let ended =
        desk.lab("verify --family spread --pairs 50 -- sh classic.sh").expect(1, &["wrong roots"]);
    let sent = ended.stderr.split("sent:  ").nth(1).unwrap().lines().next().unwrap();
    assert_eq!(sent.split(' ').count(), 5);
    desk.lab("verify --family spread --form theta -- sh exact.sh").refused(&["--form quartic"]);
}

#[test]
fn a_report_never_recommends_a_root_finder_that_it_fails() {
    let desk = desk();
    // The method polishes its roots, so few digits do no harm on these pairs.
    let blur = r#"awk '{ s = ""; for (i = 1; i <= NF; i++) s = s sprintf(" %.4g", $i); print s }'"#;
    desk.write("blurred.sh", format!("{} | {blur}", root_adapter("reference")));
    for (command, code) in [("verify", 1), ("run", 0)] {
        let flags =
            "--form quartic --family generic,random --pairs 1000 --solver ferrari --out out";
        desk.lab(&format!("{command} {flags} -- sh blurred.sh")).expect(code, &[]);
        assert!(!desk.read("out/README.md").contains("will do"), "{command}");
    }
}

#[test]
fn a_root_finder_is_judged_by_the_points_that_it_leads_to() {
    let desk = desk();
    desk.write("two.sh", format!("{} | cut -d' ' -f1,2", root_adapter("reference")));
    desk.write("cross.csv", "x1,y1,a1,b1,x2,y2,a2,b2\n0,0,3,1,0,0,1,2\n");
    let verify = |script| {
        desk.lab(&format!("verify --form quartic --input cross.csv --pairs 1 -- sh {script}"))
    };
    verify("exact.sh").expect(0, &["PASS"]);
    assert_eq!(rows(&desk.read("verify-report/summary.csv"))[0]["reported_points"], "4");
    verify("two.sh").expect(1, &["wrong points on 1 of 1"]);
    assert_eq!(rows(&desk.read("verify-report/summary.csv"))[0]["verdict_defects"], "0");
}

#[test]
fn they_are_hunted_and_shrunk() {
    let desk = desk();
    let hunt = "hunt --family quartics --budget 3000";
    let file =
        desk.lab(&format!("{hunt} --solver ferrari-classic")).expect(1, &["wrong roots"]).stdout;
    let [said, exact] = ["ferrari-classic", "reference"]
        .map(|it| rows(&desk.piped(&format!("roots - --solver {it}"), &file).ok()));
    assert_eq!([&said[0]["id"], &said[1]["id"]], ["simplest", "worst"]);
    assert_ne!(said[0]["roots"], exact[0]["roots"]);
    desk.lab(&format!("{hunt} -- sh exact.sh")).expect(0, &["bare quartics tried", "no defect"]);
}

#[test]
fn they_are_gated_alone_and_beside_pairs() {
    let desk = desk();
    for families in ["spread", "generic,spread --form quartic"] {
        desk.lab(&format!(
            "check --baseline base --update --pairs 40 --family {families} -- sh exact.sh"
        ))
        .ok();
        desk.lab("check --baseline base -- sh exact.sh").expect(0, &["40 of 40 bare quartics"]);
        desk.lab("check --baseline base -- sh classic.sh").expect(1, &["yours on spread"]);
        std::fs::remove_file(desk.path("base")).unwrap();
    }
    desk.lab("check --baseline base --update --pairs 40 --family quartics").ok();
    desk.lab("check --baseline base").expect(0, &["PASS", "companion answered 160 of 160"]);
    desk.lab("check --baseline base --family generic").refused(&["--family"]);
}

#[test]
fn a_root_finders_fault_on_a_pair_shows_the_pair_beside_the_quartic() {
    let ended = desk().lab("verify --form quartic --family generic --pairs 20 -- sed s/.*//");
    ended.expect(1, &["(wrong roots):", "for the pair: ", "its roots led to: "]);
}
