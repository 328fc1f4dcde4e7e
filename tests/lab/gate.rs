//! The gate sees how wrong an answer is and which of its parts there are, and always compares.

use ellipse_lab::family::{self, Domain};
use ellipse_lab::format::{read_baseline, write_baseline};
use ellipse_lab::query::{Answer, Outcome};
use ellipse_lab::solver::{self, AnySolver};
use ellipse_lab::study::{Allowance, Baseline, Changes, Mismatch, Study};
use ellipse_lab::{Ellipse, Pair, Points, collide, intersections, overlap_area};

use crate::support::{Desk, adapter, root_adapter, rows};

const SMALL: &str = "--form direction --family generic,nested --pairs 60";

fn study(solvers: impl IntoIterator<Item = AnySolver>) -> Study {
    Study::new(solvers, family::named("generic")).pairs(100)
}

fn record(solvers: impl IntoIterator<Item = AnySolver>) -> Baseline {
    Baseline::record(&study(solvers), Domain::default()).unwrap()
}

/// What the gate says of `now` against a stored baseline of `then`.
fn changes(then: AnySolver, now: AnySolver, allowance: Allowance) -> Changes {
    let stored = read_baseline(&write_baseline(&record([then]))).unwrap();
    stored.changes(&record([now]), allowance)
}

fn mine<A: Into<Answer>>(
    solve: impl Fn(&Ellipse, &Ellipse) -> A + Send + Sync + 'static,
) -> AnySolver {
    solver::from_fn("mine", solve)
}

fn area_times(factor: f64) -> AnySolver {
    mine(move |a, b| Answer::default().with_area(factor * overlap_area(a, b)))
}

#[test]
fn an_area_that_was_slightly_wrong_may_not_become_very_wrong() {
    let desk = Desk::new();
    let check = |flags: &str, factor: f64| {
        desk.write("area.sh", adapter("certified", &format!(r#"printf "%.17g\n", $6 * {factor}"#)));
        desk.lab(&format!("check --baseline base {flags} -- sh area.sh"))
    };
    check(&format!("--update --answers area {SMALL}"), 1.00001).ok();
    assert!(desk.read("base").starts_with("ellipse-lab baseline version 3\n"));
    check("", -50.0).expect(1, &["was wrong in its area by", "and is now wrong in its area by"]);
    check("--allow-gap 1e-3", -50.0).expect(1, &["FAIL"]);
    check("", 1.00001).expect(0, &["PASS", "yours answered 120 of 120 pairs"]);
    check("", 1.0).expect(0, &["PASS", "improvements"]);
}

#[test]
fn an_error_may_double_but_not_grow_sixfold() {
    let against = |factor, allowance| changes(area_times(1.00001), area_times(factor), allowance);
    let doubled = against(1.000019, Allowance::Strict);
    assert_eq!((doubled.regressions, doubled.improvements), (vec![], vec![]));
    let overlapping = against(1.0, Allowance::Strict).improvements.len();
    assert!(overlapping > 30);
    assert_eq!(against(1.00006, Allowance::Strict).regressions.len(), overlapping);
    assert_eq!(against(1.00006, Allowance::Gap(1e-3)).forgiven.len(), overlapping);
}

#[test]
fn a_point_more_that_is_lost_is_a_regression() {
    let keeping = |most: usize| {
        mine(move |a, b| {
            let points =
                intersections(a, b).listed().iter().copied().take(most).collect::<Vec<_>>();
            Answer::default().with_points(Points::sorted(points))
        })
    };
    let regressions = changes(keeping(3), keeping(2), Allowance::Strict).regressions;
    assert!(
        regressions[0].what.contains("wrong in its points (1 beyond rounding)"),
        "{regressions:?}"
    );
    let infinite = mine(|_, _| Answer::default().with_points(Points::Infinite));
    assert_eq!(changes(keeping(0), infinite, Allowance::Strict).improvements, []);
    assert_eq!(changes(keeping(3), keeping(3), Allowance::Strict).regressions, []);
}

#[test]
fn a_program_may_not_stop_giving_its_normal_or_its_depth() {
    let desk = Desk::new();
    for (name, awk) in [
        ("full", "print $20, $21, $22"),
        ("no-normal", "print $20"),
        ("no-depth", r#"if ($20 <= 0) print "true"; else print $20, $21, $22"#),
        ("less", r#"print ($20 <= 0 ? "true" : $20)"#),
    ] {
        desk.write(name, adapter("certified --contact", awk));
    }
    let check =
        |flags: &str, name| desk.lab(&format!("check --baseline base {flags} -- sh {name}"));
    check(&format!("--update --answers distance {SMALL}"), "full").ok();
    for name in ["no-normal", "no-depth", "less"] {
        let failed = check("--allow-gap 1e-9", name);
        let failed =
            failed.expect(1, &["was right (answering verdict, distance, normal) and is now"]);
        assert!(!failed.stderr.contains("improvement"));
    }
    check("--update", "less").ok();
    // No pair of `nested` is apart, so there it gives no distance at all, now as then.
    check("--family nested", "less").expect(0, &["PASS"]);
    check("", "full").expect(0, &["PASS", "improvements"]);
}

#[test]
fn an_answer_that_is_worse_only_when_swapped_is_a_regression() {
    let drawn: Vec<Pair> = family::named("generic").unwrap().cases(1, 100).collect();
    let lopsided = || {
        let drawn = drawn.clone();
        mine(move |a, b| collide(a, b) && drawn.contains(&Pair::new(*a, *b)))
    };
    let regressions = changes(mine(collide), lopsided(), Allowance::Strict).regressions;
    assert!(
        !regressions.is_empty() && regressions.iter().all(|it| it.what.contains("-swapped was"))
    );
    let regressions = changes(lopsided(), mine(|_, _| false), Allowance::Strict).regressions;
    assert!(!regressions.is_empty() && regressions.iter().all(|it| !it.what.contains("swapped")));
}

#[test]
fn a_wrong_answer_may_not_be_hidden_by_giving_none() {
    for silence in [Outcome::Unsupported, Outcome::Failed(String::new())] {
        let hiding = || {
            let silence = silence.clone();
            solver::from_outcome_fn("mine", move |pair: &Pair| {
                match collide(&pair.first, &pair.second) {
                    true => silence.clone(),
                    false => Outcome::Answered(Answer::from(false)),
                }
            })
        };
        let wrong = || mine(|_, _| false);
        for (then, now) in [(wrong(), hiding()), (hiding(), wrong())] {
            assert!(
                changes(then, now, Allowance::Gap(1e-9)).regressions[0].what.contains("missed")
            );
        }
    }
}

#[test]
fn a_check_that_leaves_out_a_program_or_compares_nothing_is_bad_usage() {
    let desk = Desk::new();
    let [one, two] = ["one", "two"].map(|name| format!("--program {name}='sed s/.*/1/'"));
    desk.lab(&format!("check --baseline base --update {SMALL} {one} {two}")).ok();
    desk.lab(&format!("check --baseline base {two} {one}")).expect(0, &["PASS"]);
    desk.lab(&format!("check --baseline base {one}")).refused(&["also has results for two"]);

    let aligned = "--form aligned --family generic,needles --pairs 10";
    desk.lab(&format!("check --baseline flat --update {aligned} {one}")).ok();
    desk.lab(&format!("check --baseline flat --family needles {one}"))
        .refused(&["nothing was compared"]);
}

#[test]
fn from_rust_a_comparison_that_cannot_be_made_is_a_regression() {
    let named = |names: &[&str]| -> Vec<AnySolver> {
        names.iter().map(|name| solver::from_fn(name, collide)).collect()
    };
    let plane = Domain::default();
    let stored = record(named(&["one", "two"]));
    assert_eq!(stored.mismatch(&study(named(&["one"])), plane), Some(Mismatch::SolverLeftOut));
    let other_seed = Baseline::record(&study(named(&["one", "two"])).seed(2), plane).unwrap();
    for now in [record(named(&["one"])), record(named(&["three"])), other_seed] {
        let regressions = stored.changes(&now, Allowance::Strict).regressions;
        assert!(regressions[0].what.contains("cannot be compared"));
    }
    let namesake = read_baseline(&write_baseline(&record(named(&["one", "gjk"])))).unwrap();
    assert_eq!(namesake.mismatch(&study(named(&["one"])), plane), Some(Mismatch::SolverLeftOut));
    let silent = || solver::from_outcome_fn("mine", |_: &Pair| Outcome::Failed(String::new()));
    let regressions = changes(silent(), silent(), Allowance::Strict).regressions;
    assert!(regressions[0].what.contains("nothing was compared"));
}

/// The method around a root finder polishes its roots, so only bare quartics show this bug.
#[test]
fn check_and_hunt_try_a_root_finder_on_bare_quartics() {
    let desk = Desk::new();
    desk.write("exact.sh", root_adapter("reference"));
    let blur = r#"awk '{ s = ""; for (i = 1; i <= NF; i++) s = s sprintf(" %.4g", $i); print s }'"#;
    desk.write("blurred.sh", format!("{} | {blur}", root_adapter("reference")));
    let roots = "--form quartic --family generic";
    desk.lab(&format!("verify {roots} --pairs 50 --solver ferrari -- sh blurred.sh"))
        .expect(1, &["FAIL: on bare quartics"]);

    desk.lab(&format!("check --baseline base --update {roots} --pairs 50 -- sh exact.sh")).ok();
    desk.lab("check --baseline base -- sh exact.sh").expect(0, &["200 of 200 bare quartics"]);
    let failed = desk.lab("check --baseline base -- sh blurred.sh").expect(1, &["yours on random"]);
    assert!(!failed.stdout.contains("on generic"));

    let hunt = format!("hunt {roots} --budget 400 --allow-gap 1e-9");
    desk.lab(&format!("{hunt} -- sh exact.sh")).expect(0, &["90 bare quartics tried"]);
    let found = desk.lab(&format!("{hunt} -- sh blurred.sh")).expect(1, &["wrong roots"]);
    assert!(!rows(&desk.piped("roots -", found.stdout).ok()).is_empty());
}
