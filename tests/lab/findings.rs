//! What was wrong is said in the tables, the terminal, the report and the drawing.

use crate::support::{Desk, POINTS, Row, adapter, number, pair_in, rows};

/// They cross at (3, 4) and (3, -4).
const CROSSING: &str = "id,x1,y1,a1,b1,x2,y2,a2,b2\nlens,0,0,5,5,6,0,5,5\n";
const ONE_RIGHT_AND_ONE_FALSE: &str = "--answers points -- sed 's/.*/2 3 4 3 0/'";

fn marks(svg: &str, class: &str) -> usize {
    let drawing = roxmltree::Document::parse(svg).unwrap();
    drawing.descendants().filter(|node| node.attribute("class") == Some(class)).count()
}

#[test]
fn a_wrong_point_is_told_and_drawn_everywhere() {
    let desk = Desk::new();
    desk.write("pair.csv", CROSSING);
    let [said, truth] = ["points 2 (3.0 0.0) (3.0 4.0)", "points 2 (3.0 -4.0) (3.0 4.0)"];
    desk.lab(&format!("verify --input pair.csv --cases cases.csv {ONE_RIGHT_AND_ONE_FALSE}"))
        .expect(1, &[said, truth, "a defect"]);
    for table in ["cases.csv", "verify-report/failures.csv"] {
        let row = rows(&desk.read(table)).remove(0);
        let cells = ["id", "solver", "fault", "said", "truth", "cause"].map(|name| &row[name]);
        assert_eq!(cells, ["lens", "yours", "wrong-points", said, truth, "defect"]);
    }
    let counts = rows(&desk.read("verify-report/summary.csv")).remove(0);
    for count in ["defects", "missed_point_defects", "false_point_defects"] {
        assert_eq!(counts[count], "1");
    }
    let page = desk.read("verify-report/README.md");
    assert!(page.contains(said) && page.contains(truth));

    desk.lab(&format!("explain pair.csv --id lens --svg pair.svg {ONE_RIGHT_AND_ONE_FALSE}"))
        .expect(0, &["1 missed and 1 false points (defect"]);
    for drawing in ["pair.svg", "verify-report/worst-yours.svg"].map(|name| desk.read(name)) {
        assert_eq!([marks(&drawing, "missed"), marks(&drawing, "false")], [1, 1]);
    }
}

#[test]
fn the_cases_add_up_to_the_summary_on_any_number_of_threads() {
    let desk = Desk::new();
    let run = "run --pairs 2100 --family nested,pixels --solver ferrari,ferrari-classic --out out";
    desk.lab(&format!("{run} --threads 1 --cases one.csv")).ok();
    desk.lab(&format!("{run} --threads 3 --cases three.csv")).ok();
    assert!(desk.read("one.csv") == desk.read("three.csv"));

    let cases = rows(&desk.read("one.csv"));
    let summary = rows(&desk.read("out/summary.csv"));
    let total = |rows: &[Row], column: &str| -> f64 {
        rows.iter().filter(|row| !row[column].is_empty()).map(|row| number(row, column)).sum()
    };
    assert_eq!(cases.len(), 2100 * 2 * 2);
    for (cause, column) in [("defect", "defects"), ("rounding", "rounding")] {
        let count = cases.iter().filter(|row| row["cause"] == cause).count();
        assert!(count > 0 && count as f64 == total(&summary, column), "{cause}");
    }
    assert_eq!(total(&cases, "missed_points"), total(&summary, "missed_points"));
}

#[test]
fn the_cases_never_replace_the_input_or_the_report() {
    let desk = Desk::new();
    desk.write("pair.csv", CROSSING);
    let run = |cases: &str| desk.lab(&format!("run --input pair.csv --out out --cases {cases}"));
    run("./pair.csv").refused(&["--cases", "input"]);
    run("out/summary.csv").refused(&["--cases", "report"]);
    run("absent/cases.csv").refused(&["--cases", "absent"]);
    assert_eq!(desk.read("pair.csv"), CROSSING);
    run("out/cases.csv").ok();
    desk.lab("explain out/cases.csv --id lens").expect(0, &["crossing"]);
}

#[test]
fn the_worst_case_is_the_furthest_beyond_rounding_and_not_that_at_the_largest_gap() {
    let desk = Desk::new();
    // The first pair's points nearly merge, from inside, at a gap of -2/3.
    let nearly_touching = "near,0,0,2,2,1.0000000000000002,0,1,1";
    desk.write("pairs.csv", format!("{CROSSING}{nearly_touching}\n"));
    desk.lab("verify --input pairs.csv --answers points -- sed s/.*/0/").expect(1, &["lens"]);
    let failures = rows(&desk.read("verify-report/failures.csv"));
    let own = failures.iter().filter(|row| row["solver"] == "yours");
    let ranked: Vec<[&str; 2]> =
        own.map(|row| [row["id"].trim_end_matches("-swapped"), &row["cause"]]).collect();
    assert_eq!(ranked, [["lens", "defect"], ["near", "rounding"]]);
}

#[test]
fn a_hunt_finds_and_shrinks_a_defect_in_each_kind_of_answer() {
    let drop_fourth = format!(r#"if ($4 == 4) {{ $4 = 3; $16 = $17 = "" }} {POINTS}"#);
    for (answers, right, wrong, fault) in [
        ("points", POINTS, drop_fourth.as_str(), "wrong-points"),
        ("area", "print $6", "print ($4 == 0 ? 0 : $6)", "wrong-number"),
        ("iou", "print $19", "print $19 * 0.99", "wrong-number"),
        ("gap", "print $5", "print $5 * 1.01", "wrong-number"),
        ("relation", "print $3", r#"print ($3 == "contains" ? "inside" : $3)"#, "wrong-relation"),
    ] {
        let desk = Desk::new();
        let hunt = |awk: &str, flags: &str| {
            desk.write("adapter.sh", adapter("reference", awk));
            let protocol = format!("--form direction --answers {answers}");
            desk.lab(&format!("hunt --budget 3000 {protocol} {flags} -- sh adapter.sh"))
        };
        hunt(right, "").expect(0, &["no defect found"]);
        let found = rows(&hunt(wrong, "").expect(1, &["said: ", "truth: "]).stdout);
        assert_eq!([&found[0]["id"], &found[1]["id"]], ["simplest", "worst"]);
        for row in &found {
            assert!(row["fault"] == fault && number(row, "ulps_off") > 1e11, "{row:?}");
        }
        let numbers = pair_in(&found[0]).numbers().concat();
        assert!(numbers.iter().all(|number| number.fract() == 0.0), "{answers}: {numbers:?}");
    }
}

#[test]
fn a_hunt_passes_rounding_in_points_and_prints_the_pair_of_a_crash() {
    let desk = Desk::new();
    desk.lab("hunt --solver ferrari --answers points --budget 3000").expect(0, &["no defect"]);

    desk.write("crash.awk", "$3 > 100 { exit 3 } { print 1 }");
    let ended = desk
        .lab("hunt --family pixels --budget 30 --allow-gap 1e9 -- awk -f crash.awk")
        .expect(1, &["first failure"]);
    let pair = ended.stderr.split("on the pair ").nth(1).unwrap().trim();
    desk.lab(&format!("explain {pair} -- awk -f crash.awk")).expect(0, &["said    failed"]);
}
