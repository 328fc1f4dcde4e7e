//! `verify` tells right solvers from wrong ones.

use std::process::Command;
use std::sync::Arc;
use std::time::Duration;

use ellipse_lab::family::{self, Domain};
use ellipse_lab::format::summary;
use ellipse_lab::outside::{Answers, Form, PairProgram, Program};
use ellipse_lab::query::Answer;
use ellipse_lab::solver::AnySolver;
use ellipse_lab::study::{Hunt, Verify};
use ellipse_lab::{Ellipse, Pair, Point, Points, collide, solver};

use crate::support::{Desk, Ended, POINTS, adapter, number, project, root_adapter, rows};

const PLAIN: &str = "--family generic,tangent,nested,lattice,speck --pairs 100 --solver ferrari";

fn planted(desk: &Desk, flags: &str, fault: &str) -> Ended {
    desk.lab(&format!(
        "verify {PLAIN} --form direction {flags} -- python3 @tests/data/subject.py {fault}"
    ))
}

/// Verifies `classify`, with an awk program to make each of its rows an answer.
fn through_classify(flags: &str, solver: &str, awk: &str) -> Ended {
    let desk = Desk::new();
    desk.write("adapter.sh", adapter(solver, awk));
    desk.lab(&format!("verify --form direction --solver certified {flags} -- sh adapter.sh"))
}

#[test]
#[ignore = "needs Python; `make test-all` runs it"]
fn an_exact_solver_passes_strictly_and_ferrari_by_default() {
    let desk = Desk::new();
    planted(&desk, "--strict", "none").expect(0, &["PASS"]);
    assert!(desk.read("verify-report/README.md").contains("`yours` passes"));
    through_classify("--pairs 300", "ferrari", "print $2").expect(0, &["PASS", "All are rounding"]);
    through_classify("--pairs 300 --strict", "ferrari", "print $2").expect(1, &["allows no error"]);
}

#[test]
#[ignore = "needs Python; `make test-all` runs it"]
fn each_planted_fault_is_caught() {
    for fault in ["a-is-major", "no-containment", "epsilon", "mirrored", "f32"] {
        planted(&Desk::new(), "", fault).expect(1, &["wrong verdicts", "defect"]);
    }
    planted(&Desk::new(), "", "touching-apart").expect(0, &["All are rounding"]);
    planted(&Desk::new(), "--strict", "touching-apart").expect(1, &["has rounding errors"]);
    planted(&Desk::new(), "--allow-gap 1e-3", "f32").expect(0, &[]);
}

#[test]
#[ignore = "needs Python; `make test-all` runs it"]
fn in_f32_the_truth_is_that_of_the_rounded_numbers() {
    let flags =
        "--f32 --strict --form direction --family tangent,scaled --pairs 200 --solver certified";
    Desk::new()
        .lab(&format!("verify {flags} -- python3 @tests/data/subject.py f32"))
        .expect(0, &["pairs skipped", "PASS"]);
}

#[test]
fn in_f32_a_number_that_is_beyond_f32_may_be_infinite() {
    type Measure = fn(&Ellipse, &Ellipse, fn(f64) -> f64) -> Answer;
    let measures: [Measure; 4] = [
        |a, b, round| Answer::default().with_gap(round(ellipse_lab::gap(a, b))),
        |a, b, round| Answer::default().with_distance(round(ellipse_lab::contact(a, b).distance)),
        |a, b, round| Answer::default().with_area(round(ellipse_lab::overlap_area(a, b))),
        |a, b, round| {
            let exact = ellipse_lab::intersections(a, b);
            let rounded = exact.listed().iter().map(|it| Point::new(round(it.x), round(it.y)));
            Answer::default().with_points(Points::sorted(rounded))
        },
    ];
    let circles = |[x, y]: [[f32; 3]; 2]| {
        let circle = |[x, y, radius]: [f32; 3]| [x, y, radius, radius, 1.0, 0.0].map(f64::from);
        Pair::from_numbers([circle(x), circle(y)]).unwrap()
    };
    let far_apart = circles([[-3e38, 0.0, 1e-3], [3e38, 0.0, 1e-3]]);
    let huge = circles([[3e38, 0.0, 2e38], [3e38, 1e38, 2e38]]);
    let ordinary = circles([[0.0, 0.0, 1.0], [1.0, 0.0, 1.0]]);
    for measure in measures {
        let passes = |pairs: &[Pair], round: fn(f64) -> f64, setting: fn(Verify) -> Verify| {
            let verify = Verify::new(solver::from_fn("mine", move |a, b| measure(a, b, round)));
            setting(verify).record_on(pairs, "").unwrap().complaints().is_empty()
        };
        let to_f32 = |number: f64| f64::from(number as f32);
        assert!(passes(&[far_apart, huge], to_f32, Verify::in_f32));
        assert!(!passes(&[far_apart, huge], to_f32, |verify| verify));
        assert!(!passes(&[far_apart, huge], |number| -f64::from(number as f32), Verify::in_f32));
        assert!(!passes(&[ordinary], |number| number * f64::INFINITY, Verify::in_f32));
    }
}

#[test]
fn an_allowance_below_the_default_bounds_the_swapped_verdicts_too() {
    let touching = [[0.0, 0.0, 2.0, 2.0, 1.0, 0.0], [3.0_f64.next_up(), 0.0, 1.0, 1.0, 1.0, 0.0]];
    let verify = || Verify::new(solver::from_fn("mine", |a, b| a.a() < b.a()));
    let complaints = |verify: Verify| {
        verify.record_on(&[Pair::from_numbers(touching).unwrap()], "").unwrap().complaints()
    };
    assert_eq!(complaints(verify()), []);
    assert!(complaints(verify().allow_gap(1e-20))[0].example.as_ref().unwrap().swapped);
}

#[test]
#[ignore = "needs Python; `make test-all` runs it"]
fn the_report_measures_failures_and_swaps() {
    let desk = Desk::new();
    planted(&desk, "", "lopsided").expect(1, &["ferrari gets"]);
    assert!(
        rows(&desk.read("verify-report/summary.csv"))
            .iter()
            .any(|row| row["solver"] == "yours" && number(row, "swap_changed") > 0.0)
    );
    let worst = rows(&desk.read("verify-report/failures.csv")).remove(0);
    assert!(
        worst["solver"] == "yours"
            && number(&worst, "depth") > 0.01
            && number(&worst, "ulps") > 1e12
    );
}

#[test]
fn each_kind_of_answer_is_judged() {
    for (answers, right, wrong) in [
        ("points", POINTS, "print 0"),
        ("relation", "print $3", r#"print ($3 == "contains" ? "inside" : $3)"#),
        ("iou", "print $19", "print $19 * 0.999"),
        ("gap", "print $5", "print $5 * 1.001"),
        ("area", "print $6", "print $6 * 1.001"),
    ] {
        through_classify(&format!("--pairs 30 --answers {answers}"), "reference", right)
            .expect(0, &["PASS"]);
        through_classify(&format!("--pairs 30 --answers {answers}"), "reference", wrong).expect(
            1,
            &[
                "the solver has wrong",
                "not counting rounding errors",
                "said: ",
                "truth: ",
                "a defect",
            ],
        );
    }
    through_classify(
        "--pairs 30 --family generic --answers area --tolerance 0.01",
        "reference",
        "print $6 * 1.001",
    )
    .expect(0, &[]);
    for sound in ["reference-1ulp", "ferrari"] {
        through_classify("--pairs 100 --answers points", sound, POINTS)
            .expect(0, &["All are rounding", "PASS"]);
    }
    through_classify("--pairs 100 --answers points --strict", "ferrari", POINTS)
        .expect(1, &["has rounding errors"]);
}

#[test]
fn an_answer_that_is_wrong_only_when_swapped_fails_and_counts_in_the_last_columns_alone() {
    let desk = Desk::new();
    desk.write("pair.csv", "x1,y1,a1,b1,x2,y2,a2,b2\n0,0,10,5,4,0,1,1\n");
    desk.write("centre.awk", "{ print (($5 - $1) / $3) ^ 2 + (($6 - $2) / $4) ^ 2 <= 1 }");
    desk.lab("verify --input pair.csv --form aligned --strict -- awk -f centre.awk").expect(
        1,
        &[
            "But with the shapes swapped",
            "1-swapped (missed collision)",
            "said:  collide false",
            "truth: collide true",
        ],
    );
    let row = rows(&desk.read("verify-report/summary.csv")).remove(0);
    let counts = ["missed", "beyond_rounding", "swap_changed", "swap_wrong", "defects"];
    assert_eq!(counts.map(|count| number(&row, count)), [0.0, 0.0, 1.0, 1.0, 1.0]);
}

#[test]
fn declining_the_swapped_order_changes_no_verdict() {
    let desk = Desk::new();
    let pairs = "x1,y1,a1,b1,x2,y2,a2,b2\n0,0,10,5,4,0,1,1\n0,0,1,1,1,0,1,1\n";
    desk.write("pairs.csv", pairs);
    desk.write("larger.awk", r#"{ print ($3 >= $7 ? 1 : "unsupported") }"#);
    desk.lab(
        "verify --input pairs.csv --form aligned --strict --allow-unsupported -- awk -f larger.awk",
    )
    .expect(0, &["changes its verdict on 0 of 1 "]);
    let row = rows(&desk.read("verify-report/summary.csv")).remove(0);
    let counts = ["pairs", "swap_changed", "swap_wrong"];
    assert_eq!(counts.map(|count| number(&row, count)), [2.0, 0.0, 0.0]);
}

#[test]
fn a_root_finder_is_tested_alone_and_inside_the_method() {
    let desk = Desk::new();
    desk.write("exact.sh", root_adapter("reference"));
    desk.write("classic.sh", root_adapter("ferrari-classic"));
    // On thin-tangent, rounding the coefficients makes some roots complex.
    desk.lab(
        "verify --form quartic --family generic,aligned,thin-tangent --pairs 1000 --solver ferrari \
         -- sh exact.sh",
    )
    .expect(0, &["PASS"]);
    let summary = rows(&desk.read("verify-report/summary.csv"));
    assert!(summary.iter().all(|row| row["defects"] == "0"));
    desk.lab(
        "verify --form quartic --family generic,aligned --pairs 200 --solver ferrari -- sh \
         classic.sh",
    )
    .expect(1, &["on bare quartics", "wrong verdicts"]);
    desk.lab(
        "verify --form quartic --family generic --pairs 20 --input @tests/data/quartics.csv -- sh \
         exact.sh",
    )
    .refused(&["--family"]);
    desk.lab(
        "verify --form quartic --pairs 4 --solver ferrari --input @tests/data/quartics.csv -- sh \
         classic.sh",
    )
    .expect(1, &["on bare quartics"]);
    assert!(desk.read("verify-report/quartic-failures.csv").contains("alg1010"));
}

#[test]
fn forms_send_what_they_say() {
    let desk = Desk::new();
    desk.write(
        "pairs.csv",
        "x1,y1,a1,b1,deg1,x2,y2,a2,b2,deg2\n0,0,2,1,90,0.1,0,3,4,0\n0,0,2,1,30,0,0,3,4,0\n",
    );
    let sent = |flags: &str| {
        desk.lab(&format!(
            "verify --input pairs.csv --solver certified {flags} -- sh -c 'tee -a sent | sed \
             s/.*/TRUE/'"
        ))
        .ok();
        let lines = desk.read("sent");
        desk.write("sent", "");
        lines
    };
    assert_eq!(
        sent("--form aligned"),
        "0.0 0.0 1.0 2.0 0.1 0.0 3.0 4.0\n0.1 0.0 3.0 4.0 0.0 0.0 1.0 2.0\n"
    );
    assert!(sent("").starts_with(
        "0.0 0.0 2.0 1.0 1.5707963267948966 0.1 0.0 3.0 4.0 0.0\n0.0 0.0 2.0 1.0 0.523598775598298"
    ));
    assert!(
        sent("--f32").starts_with(
            "0.0 0.0 2.0 1.0 1.5707963705062866 0.10000000149011612 0.0 3.0 4.0 0.0\n"
        )
    );
    desk.lab("verify --strict -- true").refused(&["--strict", "theta", "cosine"]);
}

#[test]
#[ignore = "needs Python and Node; `make test-all` runs it"]
fn the_adapters_in_the_manual_pass() {
    let desk = Desk::new();
    assert!(
        Command::new("cc")
            .arg(project("docs/adapters/adapter.c"))
            .arg("-lm")
            .arg("-o")
            .arg(desk.path("adapter"))
            .status()
            .unwrap()
            .success()
    );
    for command in
        ["python3 @docs/adapters/adapter.py", "node @docs/adapters/adapter.js", "./adapter"]
    {
        desk.lab(&format!("verify --pairs 200 --solver certified -- {command}"))
            .expect(0, &["PASS"]);
        assert!(
            rows(&desk.read("verify-report/summary.csv"))
                .iter()
                .all(|row| row["unsupported"] == "0")
        );
    }
}

#[test]
fn one_assertion_does_it_from_rust() {
    Verify::new(solver::from_fn("exact", collide)).pairs(100).strict().assert_passes();
    let shortcut = || Verify::new(solver::named("radius-sum").unwrap()).pairs(100);
    let panic = std::panic::catch_unwind(|| shortcut().assert_passes()).unwrap_err();
    assert!(panic.downcast_ref::<String>().unwrap().contains("wrong verdicts"));
    shortcut().domain(Domain::default().with_max_aspect(1.0)).assert_passes();
}

fn subject(form: Form, fault: &str) -> AnySolver {
    let arguments = [project("tests/data/subject.py"), fault.to_owned()];
    let program = Arc::new(Program::new("python3", arguments, Duration::from_secs(30)));
    Arc::new(PairProgram::new("yours", program, form, Answers::Collide))
}

/// The library's verification of the program that the command is given below.
fn the_same_from_rust(form: Form, fault: &str) -> Verify {
    Verify::new(subject(form, fault))
        .families(["generic", "tangent", "lattice"].into_iter().filter_map(family::named))
        .pairs(60)
        .beside(solver::named("ferrari"))
}

#[test]
#[ignore = "needs Python; `make test-all` runs it"]
fn the_command_and_the_library_give_the_same_verdict_and_numbers() {
    type Setting = fn(Verify) -> Verify;
    let cases: [(Form, &str, &str, Setting, i32); 8] = [
        (Form::Direction, "lopsided", "", |verify| verify, 1),
        (Form::Direction, "touching-apart", "", |verify| verify, 0),
        (Form::Direction, "touching-apart", "--strict", Verify::strict, 1),
        (Form::Direction, "f32", "", |verify| verify, 1),
        (Form::Direction, "f32", "--f32", Verify::in_f32, 0),
        (Form::Theta, "none", "", |verify| verify, 0),
        (Form::Theta, "mirrored", "", |verify| verify, 1),
        (Form::Theta, "f32", "--f32", Verify::in_f32, 0),
    ];
    for (form, fault, flags, setting, code) in cases {
        let form_name = format!("{form:?}").to_lowercase();
        let desk = Desk::new();
        let ended = desk
            .lab(&format!(
                "verify --family generic,tangent,lattice --pairs 60 --solver ferrari --form \
                 {form_name} {flags} -- python3 @tests/data/subject.py {fault}"
            ))
            .expect(code, &[]);
        let record = setting(the_same_from_rust(form, fault)).record("").unwrap();
        let complaints = record.complaints();
        assert_eq!(complaints.len(), ended.stderr.matches("FAIL: ").count());
        assert!(complaints.iter().all(|complaint| ended.stderr.contains(&complaint.to_string())));
        let own_rows = |summary: &str| {
            rows(summary).into_iter().filter(|row| row["solver"] == "yours").collect::<Vec<_>>()
        };
        let from_rust = String::from_utf8(summary(record.results()).to_csv()).unwrap();
        assert_eq!(own_rows(&from_rust), own_rows(&desk.read("verify-report/summary.csv")));
    }
}

#[test]
#[ignore = "needs Python; `make test-all` runs it"]
fn a_hunt_from_rust_can_tell_every_pair_to_a_program_that_takes_angles() {
    let hunt = Hunt::new(subject(Form::Theta, "none")).families(family::named("lattice"));
    let results = hunt.budget(200).run().unwrap();
    assert!(results.evaluations > 100);
    assert_eq!(results.verdicts, results.evaluations);
}

#[test]
fn a_root_finder_is_verified_from_rust_too() {
    let with_finder = |name: &str| {
        let finder = solver::root_finders().into_iter().find(|finder| finder.name() == name);
        Verify::new(solver::from_fn("exact", collide)).root_finder(finder.unwrap()).pairs(40)
    };
    with_finder("reference").assert_passes();
    let complaints = with_finder("ferrari-classic").run().unwrap();
    assert!(!complaints.is_empty());
    assert!(complaints.iter().all(|complaint| complaint.what.starts_with("on bare quartics")));
}
