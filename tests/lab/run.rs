//! `run`, `generate` and `list`, and how every command treats bad usage.

use std::fs;
use std::io::Read;
use std::process::{Command, Stdio};

use ellipse_lab::{family, solver};

use crate::support::{Desk, LAB, data, number, pair_in, rows};

const SMALL: &str = "run --pairs 30 --family generic,tangent --solver radius-sum,ferrari";

#[test]
fn accuracy_is_as_recorded_on_any_number_of_threads() {
    let desk = Desk::new();
    desk.lab("run --seed 7 --pairs 200 --threads 1 --out one").expect(0, &["ferrari", "worst_gap"]);
    desk.lab("run --seed 7 --pairs 200 --threads 5 --out five").ok();
    assert!(
        desk.read("one/summary.csv") == data("summary.csv"),
        "accuracy has changed; if that is meant, run `make baselines`"
    );
    assert!(desk.report("one") == desk.report("five"));
    assert!(desk.read("one/README.md").contains("ellipse-lab run --seed 7 --pairs 200\n"));
    for entry in fs::read_dir(desk.path("one")).unwrap().map(|entry| entry.unwrap().path()) {
        if entry.extension().is_some_and(|ending| ending == "svg") {
            let svg = fs::read_to_string(&entry).unwrap();
            assert!(roxmltree::Document::parse(&svg).is_ok() && !svg.contains("NaN"), "{entry:?}");
        }
    }
}

#[test]
fn the_tables_add_up_and_keep_their_columns() {
    let desk = Desk::new();
    desk.lab("run --pairs 300 --family tangent,aligned --solver radius-sum,ferrari-classic").ok();
    let [summary, by_gap, failures, _] = desk.report("reports/comparison");
    assert!(summary.starts_with(
        "solver,family,orientation,pairs,colliding,missed,false,failed,unsupported,worst_gap,median_gap,p90_gap,wrong_relation,wrong_count,missed_points,false_points,median_point_error,p99_point_error,max_point_error"
    ));
    assert!(by_gap.starts_with("solver,family,orientation,sign,decade,pairs,"));
    for row in rows(&summary) {
        let parts: Vec<_> = rows(&by_gap)
            .into_iter()
            .filter(|part| {
                ["solver", "family", "orientation"].iter().all(|key| part[*key] == row[*key])
            })
            .collect();
        assert_eq!(parts.iter().map(|part| number(part, "pairs")).sum::<f64>(), 150.0);
        let unsupported = row["solver"] == "ferrari-classic" && row["orientation"] == "rotated";
        assert_eq!(
            (row["missed"].is_empty(), row["unsupported"] == "150"),
            (unsupported, unsupported)
        );
        assert!(row["missed_points"].is_empty(), "both say only yes or no");
    }
    for (failure, truth) in
        rows(&failures).iter().zip(rows(&desk.piped("classify -", &failures).ok()))
    {
        assert_eq!(failure["gap"], truth["gap"]);
        assert!(failure["fault"] != "missed" || truth["collide"] == "true");
    }
}

#[test]
fn a_generated_file_gives_the_same_tables_as_its_families() {
    let desk = Desk::new();
    desk.lab("run --pairs 60 --out made").ok();
    let file = desk.lab("generate --pairs 60 --truth").ok();
    desk.piped("run --input - --out read", &file).ok();
    assert!(desk.report("made")[..3] == desk.report("read")[..3]);
    for row in rows(&file) {
        let pair = pair_in(&row);
        assert_eq!(ellipse_lab::relation(&pair.first, &pair.second).name(), row["want_relation"]);
    }
    desk.lab("run --input @tests/data/reported.csv --out reported").expect(0, &["certified"]);
}

#[test]
fn a_users_text_stays_text() {
    let desk = Desk::new();
    let id = "=1+<script>`x`</script>|";
    let family = "<b>&\"\"fam`](x)";
    desk.piped(
        "run --input - --out out",
        format!("id,family,x1,y1,a1,b1,x2,y2,a2,b2\n{id},\"{family}\",0,0,9,1,5,5,1,9\n"),
    )
    .ok();
    assert!(desk.read("out/failures.csv").contains(&format!("\n'{id},")));
    assert!(desk.lab("classify out/failures.csv").ok().contains(&format!("\n'{id},")));
    assert_eq!(desk.read("out/index.html").matches("<script>").count(), 1);
    assert!(!desk.read("out/index.html").contains("<b>"));
    for (name, text) in [("worst-radius-sum.svg", id), ("missed.svg", "<b>&\"fam")] {
        let svg = desk.read(&format!("out/{name}"));
        assert!(
            roxmltree::Document::parse(&svg)
                .unwrap()
                .descendants()
                .any(|node| node.text().is_some_and(|shown| shown.contains(text)))
        );
    }
}

#[test]
fn extreme_pairs_make_a_report_too() {
    let desk = Desk::new();
    let file = "x1,y1,a1,b1,x2,y2,a2,b2\n-1e308,0,1.7e308,5e-324,1e308,1e-300,1e308,1e300\n\
                0,0,5e-324,5e-324,1e308,0,1,1\n0,0,5e-324,1e-323,1e-323,0,5e-324,5e-324\n";
    desk.piped("run --input - --out out", file).ok();
    assert!(
        rows(&desk.read("out/summary.csv"))
            .iter()
            .any(|row| row["solver"] == "certified" && row["missed"] == "0" && row["pairs"] == "3")
    );
}

#[test]
fn out_touches_only_its_own_files() {
    let desk = Desk::new();
    desk.lab(&format!("{SMALL} --out out")).ok();
    desk.write("out/worst-mine.svg", "mine");
    desk.lab("run --pairs 30 --solver certified --out out").ok();
    assert!(
        !desk.path("out/worst-radius-sum.svg").exists()
            && desk.read("out/worst-mine.svg") == "mine"
    );
    desk.write("README.md", "mine");
    desk.lab(&format!("{SMALL} --out .")).refused(&["--out", "README.md"]);
    assert_eq!(desk.read("README.md"), "mine");
    desk.lab(&format!("{SMALL} --out README.md/within")).refused(&["--out", "README.md"]);
}

#[test]
fn a_failed_run_leaves_the_last_report_whole() {
    let desk = Desk::new();
    desk.lab(&format!("{SMALL} --out out")).ok();
    let before = desk.report("out");
    desk.piped(
        "run --input - --out out",
        "x1,y1,a1,b1,x2,y2,a2,b2\n0,0,1,1,0,0,1,1\n0,0,1,1,0,0,1,oops\n",
    )
    .refused(&["line 3", "b2"]);
    desk.piped("run --input - --out out", "x1,y1,a1,b1,x2,y2,a2,b2\n").refused(&["no pairs"]);
    assert!(desk.report("out") == before);
}

#[test]
fn bad_usage_gets_one_line_that_names_the_flag() {
    let cases = [
        ("run --solver ferari", "--solver"),
        ("run --family nope", "--family"),
        ("run --pairs 0", "--pairs"),
        ("run --pairs -3", "--pairs"),
        ("run --threads 0", "--threads"),
        ("run --size 5..1", "--size"),
        ("run --max-aspect 0.5", "--max-aspect"),
        ("run --shard 3/2", "--shard"),
        ("run --sigma 2", "--input"),
        ("run --input nowhere.csv", "nowhere.csv"),
        ("classify . ", "cannot be read"),
        ("classify - --solver nope", "--solver"),
        ("overlaps - --periodic 1", "--periodic"),
        ("verify", "after --"),
        ("hunt", "--solver"),
        ("generate --bogus", "--bogus"),
    ];
    let desk = Desk::new();
    cases.iter().for_each(|(line, flag)| desk.lab(line).refused(&[flag]));
    assert_eq!(fs::read_dir(desk.path("")).unwrap().count(), 0);
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let mut child = Command::new(LAB)
        .args(["generate", "--pairs", "1e9"])
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 100]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}

#[test]
fn every_command_has_an_example_and_output_is_plain() {
    let desk = Desk::new();
    for command in [
        "run", "verify", "hunt", "check", "merge", "classify", "explain", "overlaps", "roots",
        "generate", "list",
    ] {
        let help = desk.lab(&format!("{command} --help")).ok();
        assert!(
            help.split_once("Example").unwrap().1.contains(&format!("ellipse-lab {command}"))
                && !help.contains('\u{1b}')
        );
    }
    assert_eq!(desk.lab(SMALL).expect(0, &[]).stderr, "wrote reports/comparison/README.md\n");
    let list = desk.lab("list").ok();
    let listed = |kind: &str| list.lines().filter(|line| line.starts_with(kind)).count();
    assert_eq!(listed("solver"), solver::all().len());
    assert_eq!(listed("family"), family::every().len());
    assert_eq!(listed("ellipsoid-family"), family::every_ellipsoid_family().len());
    let others = family::every().len() - family::all().len()
        + (family::every_ellipsoid_family().len() - family::ellipsoid_families().len());
    assert_eq!(list.matches("(not in the default set)").count(), others);
}

#[test]
fn every_family_runs_to_its_report_whole_or_in_shards() {
    let desk = Desk::new();
    let run = "run --family all --pairs 60";
    desk.lab(&format!("{run} --out whole")).ok();
    let summary = rows(&desk.read("whole/summary.csv"));
    for family in ["needles", "extreme"] {
        let certified =
            summary.iter().filter(|row| row["solver"] == "certified" && row["family"] == family);
        assert_eq!(certified.map(|row| number(row, "pairs")).sum::<f64>(), 60.0);
    }
    assert!(desk.read("whole/README.md").contains(
        "On `needles` and `extreme`, a wrong answer at a large gap need not be a defect"
    ));
    for shard in ["1", "2"] {
        desk.lab(&format!("{run} --shard {shard}/2 --out {shard}")).ok();
    }
    desk.lab("merge 1 2 --out merged").ok();
    assert_eq!(desk.report("merged"), desk.report("whole"));
}

#[test]
fn a_plot_says_why_a_rate_is_missing() {
    let desk = Desk::new();
    // The classic recipe declines turned pairs:
    // one of the two that collide, and the only one that is apart.
    let file = "family,x1,y1,a1,b1,deg1,x2,y2,a2,b2,deg2\nnear,0,0,2,1,0,1,0,1,1,0\n\
                near,0,0,2,1,30,1,0,1,1,0\nfar,0,0,2,1,30,9,0,1,1,0\n";
    desk.piped("run --input - --solver ferrari-classic --out out", file).ok();
    let notes =
        |plot: &str| [">no case<", ">no answer<"].map(|note| desk.read(plot).matches(note).count());
    assert_eq!([notes("out/missed.svg"), notes("out/false.svg")], [[1, 0], [1, 1]]);
}
