//! The commands, on ellipsoids.

use crate::support::{Desk, LAB, number, rows};

const ADAPTER: &str = "-- python3 @docs/adapters/ellipsoids.py";
const RODS: &str = r#""0 0 0 10 1 1 1 0 0 0" "8 8 1 1 10 1 1 0 0 0""#;

/// A script that is a built-in solver as an outside program. `awk` makes each row an answer.
fn write_adapter(desk: &Desk, flags: &str, awk: &str) {
    let columns = ellipse_lab::format::ELLIPSOID_PAIR_COLUMNS.join(",");
    let classify = format!("'{LAB}' classify - {flags} --no-summary --columns {columns}");
    desk.write("mine.sh", format!("{classify} | awk -F, 'NR > 1 {{ {awk} }}'"));
}

#[test]
fn classify_gives_the_truth_that_generate_wrote() {
    let desk = Desk::new();
    let file = desk.lab("generate --shape ellipsoid --family all --pairs 6 --truth").quiet();
    let exact = rows(&desk.piped("classify - --contact", &file).quiet());
    let certified = rows(&desk.piped("classify - --contact --solver certified", &file).quiet());
    assert_eq!(exact.len(), 9 * 6);
    for ((wanted, exact), certified) in rows(&file).iter().zip(&exact).zip(&certified) {
        for part in ["collide", "relation", "gap", "distance"] {
            assert_eq!(exact[part], wanted[&format!("want_{part}")]);
        }
        assert_eq!(certified["relation"], exact["relation"]);
        let length: f64 =
            ["nx", "ny", "nz"].map(|part| libm::pow(number(certified, part), 2.0)).iter().sum();
        assert!((length - 1.0).abs() < 1e-14);
    }
    desk.piped("classify - --solver pencil", &file).refused(&["--solver", "perram-wertheim"]);
}

#[test]
fn explain_takes_typed_ellipsoids_and_draws_their_shadows() {
    let desk = Desk::new();
    let parts = ["their surfaces cross", "Wrong: radius-sum.", "characteristic quartic"];
    desk.lab(&format!("explain {RODS} --svg pair.svg -v")).expect(0, &parts);
    let drawing = desk.read("pair.svg");
    assert!(drawing.contains("shadows") && drawing.contains(r#"class="radius""#));
    desk.lab(r#"explain --shape ellipsoid "0 0 0 0.1" "0 0 0.3 0.2""#)
        .expect(0, &["exact decimals"]);
    desk.lab(r#"explain "0 0 0 1 1 1 1 0 0 0" "0 0 3 1 1""#).refused(&["the second ellipsoid"]);
}

#[test]
fn run_writes_a_report_whose_failures_can_be_explained() {
    let desk = Desk::new();
    let line =
        "run --shape ellipsoid --family prolate,tangent --pairs 40 --solver radius-sum,certified";
    desk.lab(&format!("{line} --out whole --cases cases.csv")).ok();
    let [_, _, failures, page] = desk.report("whole");
    assert!(page.starts_with("# Which ellipsoid collision tests are wrong?"));
    assert!(
        page.contains("ellipse-lab run --shape ellipsoid") && !page.contains("ellipses"),
        "{page}"
    );
    assert!(rows(&desk.read("cases.csv")).iter().all(|row| number(row, "c2") > 0.0));
    let id = &rows(&failures)[0]["id"];
    desk.lab(&format!("explain whole/failures.csv --id {id}")).expect(0, &["Wrong", "radius-sum"]);
    desk.lab("run --input whole/failures.csv --solver radius-sum --out again").ok();
    assert!(desk.read("again/README.md").contains("ellipsoid collision"));

    for shard in ["1", "2"] {
        desk.lab(&format!("{line} --shard {shard}/2 --out {shard}")).ok();
    }
    desk.lab("merge 1 2 --out merged").ok();
    assert_eq!(desk.report("merged"), desk.report("whole"));
}

#[test]
fn the_adapter_of_the_manual_passes() {
    Desk::new()
        .lab(&format!("verify --shape ellipsoid --pairs 150 {ADAPTER}"))
        .expect(0, &["PASS"]);
}

#[test]
fn verify_names_the_radius_sum_and_draws_a_pair() {
    let desk = Desk::new();
    write_adapter(&desk, "--solver radius-sum", "print $2");
    desk.lab("verify --shape ellipsoid --pairs 60 -- sh mine.sh")
        .expect(1, &["FAIL", "radius sum"]);
    assert!(desk.read("verify-report/shown-yours.svg").contains("The ellipsoids collide"));
    let shown = rows(&desk.lab("classify verify-report/shown.csv").quiet());
    assert_eq!(shown[0]["collide"], "true");
}

#[test]
fn verify_judges_a_distance_and_its_normal() {
    let desk = Desk::new();
    let line =
        "verify --shape ellipsoid --family generic --pairs 20 --answers distance -- sh mine.sh";
    write_adapter(&desk, "--solver certified --contact", "print $5, $6, $7, $8");
    desk.lab(line).expect(0, &["PASS"]);
    write_adapter(&desk, "--solver certified --contact", "print $5, $6, $8, $7");
    desk.lab(line).expect(1, &["FAIL"]);
    write_adapter(&desk, "--solver certified --contact", "print $5, $6, $7");
    desk.lab(line).expect(1, &["x, y and z"]);
}

#[test]
fn a_hunted_pair_becomes_a_test_that_a_sound_solver_passes() {
    let desk = Desk::new();
    let line = "hunt --shape ellipsoid --solver radius-sum --budget 400 --max-aspect 20";
    let test = desk.lab(&format!("{line} --emit python")).expect(1, &["missed collision"]).stdout;
    let adapter = std::fs::read_to_string(crate::support::project("docs/adapters/ellipsoids.py"));
    let unit = "(lambda e: list(e[:6]) + [q / math.hypot(*e[6:]) for q in e[6:]])";
    let test =
        test.replace("collide(first, second)", &format!("collide(*map({unit}, (first, second)))"));
    desk.write("test.py", format!("{}\n{test}\ntest_finds_this_collision()\n", adapter.unwrap()));
    desk.shell("python3 test.py </dev/null").quiet();
}

#[test]
fn a_baseline_remembers_its_shape() {
    let desk = Desk::new();
    write_adapter(&desk, "--solver certified", "print $2");
    desk.lab("check --shape ellipsoid --pairs 10 --baseline b.txt --update -- sh mine.sh").ok();
    desk.lab("check --baseline b.txt -- sh mine.sh").expect(0, &["PASS"]);
    desk.lab("check --shape ellipse --baseline b.txt -- sh mine.sh").refused(&["--shape"]);
    write_adapter(&desk, "--solver radius-sum", "print $2");
    desk.lab("check --baseline b.txt -- sh mine.sh").expect(1, &["prolate"]);
}

#[test]
fn what_is_only_for_the_plane_is_refused() {
    let desk = Desk::new();
    desk.lab("verify --shape ellipsoid --answers area -- true").refused(&["--answers area"]);
    desk.lab("verify --shape ellipsoid --form theta -- true").refused(&["--form theta"]);
    desk.lab("verify --form quaternion -- true").refused(&["--shape ellipsoid"]);
    desk.lab("run --shape ellipsoid --family pixels").refused(&["pixels", "oblate"]);
}
