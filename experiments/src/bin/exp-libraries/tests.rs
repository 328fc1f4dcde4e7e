//! The findings of a quick run, and the committed report. The refusals are tested too,
//! and the rules that keep the scoring fair.

use ellipse_lab::family;
use ellipse_lab::query::{Outcome, Quartics};
use ellipse_lab::solver::{self, AnySolver};
use ellipse_lab::{Pair, Point};
use ellipse_lab_experiments::shared::eunoia::Shapes;
use ellipse_lab_experiments::shared::installed::Installed;
use ellipse_lab_experiments::testing::{self, Report, full_run, number, quick_report, refusal};

use crate::EXPERIMENT;
use crate::catalogue::LIBRARIES;
use crate::contestant::{as_it_answers, as_it_is_scored, root_finder, without_repeats};
use crate::entry::{Entry, Library, Question};
use crate::failing::{Defect, Search, Suspect};
use crate::measure::{Measured, Row, sample};
use crate::numbers::filled;
use crate::page::page;
use crate::score::{Rule, Score, Scores, as_sent, pair_families, root_scores, scores};
use crate::speed::Speed;

/// What `make light-libraries` installs, and the crates.
const LIGHT: [&str; 7] =
    ["eunoia", "kld-intersections", "shapely", "scipy", "parry", "numpy", "ellipse-lab"];

/// These call the system's sine or linear algebra, whose last bits follow the machine.
const VARYING: [&str; 4] = ["eunoia", "shapely", "scipy", "numpy"];

/// The families that are run again.
const RERUN: [&str; 3] = ["detect", "tangent", "spread"];

/// The sum of a column over an entry's families.
fn total(rows: &[testing::Row], solver: &str, question: &str, column: &str) -> f64 {
    let own = rows.iter().filter(|row| row["solver"] == solver && row["question"] == question);
    let numbers: Vec<f64> = own.map(|row| number(row, column)).collect();
    assert!(!numbers.is_empty(), "no row for {solver} on {question}");
    numbers.iter().sum()
}

#[test]
fn the_crates_need_nothing_installed_and_only_eunoia_has_defects() {
    let flags = ["--only", "eunoia,ellipse-lab", "--pairs", "20", "--python", "no-such-python"];
    let report = quick_report(&EXPERIMENT, &flags);
    let rows = report.rows("defects.csv");
    for question in ["points", "area"] {
        assert!(total(&rows, "eunoia", question, "defects") > 0.0);
        assert_eq!(total(&rows, "certified", question, "defects"), 0.0);
        let simplest =
            |solver| report.row("simplest.csv", &[("solver", solver), ("question", question)]);
        assert!(!simplest("eunoia")["input"].is_empty());
        assert!(simplest("certified")["input"].is_empty());
    }
}

#[test]
fn the_lenient_rule_alone_does_not_put_ferrari_first() {
    let report = quick_report(&EXPERIMENT, &["--only", "ellipse-lab", "--pairs", "20"]);
    let rows = report.rows("defects.csv");
    let counts = |solver| ["defects", "strict_defects"].map(|it| total(&rows, solver, "roots", it));
    assert_eq!(counts("companion"), [0.0, 0.0]);
    let [lenient, strict] = counts("ferrari");
    assert!(lenient == 0.0 && strict > 0.0);
    let page = report.text("README.md");
    let place = |name: &str| page.find(&format!("| `{name}` (ours) |")).unwrap();
    assert!(place("companion") < place("ferrari"));
    assert_eq!(testing::verdicts(&report), ["yes, in `ferrari`, but only by the strict rule"]);
}

#[test]
fn every_root_finder_is_ranked_by_the_strict_rule_which_forgives_nothing_more() {
    let measured = committed_results();
    let ranked = measured.ranked(Question::Roots);
    assert_eq!(ranked.len(), 5);
    assert!(ranked.iter().map(|row| row.all().strict_defects).is_sorted());
    for (family, score) in ranked.iter().flat_map(|row| &row.scores) {
        assert!(score.strict_defects >= score.defects, "{score:?} on {family}");
    }
}

/// That report draws more quartics from the same families, so only chance may part the two.
#[test]
fn the_strict_rule_agrees_with_the_report_on_quartics() {
    let quartics = Report::committed("quartics");
    let measured = committed_results();
    for row in measured.ranked(Question::Roots).into_iter().filter(|row| row.entry.is_ours()) {
        for (family, score) in &row.scores {
            let key = [("solver", row.entry.name), ("family", family)];
            let theirs = testing::row(&quartics, "root-backward.csv", &key);
            let expected = theirs("defects") / theirs("quartics") * score.scored as f64;
            let found = score.rate(Rule::Strict).count as f64;
            assert!((found - expected).abs() <= 3.0 * expected.sqrt(), "{found} for {key:?}");
        }
    }
}

#[test]
fn eunoia_is_ranked_by_its_better_way_to_the_area() {
    let measured = committed_results();
    let mut ways = measured.ranked(Question::Area);
    ways.retain(|row| row.library.name == "eunoia");
    let [used] = ways[..] else { panic!("eunoia must be ranked once") };
    let other = measured.rows.iter().find(|row| row.entry.name == "eunoia-pairwise").unwrap();
    assert!(used.compare(other).is_lt());
    assert!(used.all().gross < other.all().gross);
}

#[test]
fn eunoias_better_way_is_right_on_the_pair_that_its_other_way_fails() {
    let published = pair([[0.0, 0.0, 1.0, 2.0, 1.0, 0.0], [2.0, 0.0, 3.0, 3.0, 1.0, 0.0]]);
    let shapes = Shapes::of(&published);
    let truth = 6.167094676343979;
    assert!((shapes.area() / truth - 1.0).abs() < 1e-6);
    assert!((shapes.intersection_area() / truth - 1.0).abs() > 0.01);
    assert_eq!(Shapes::of(&circles(11.0)).area(), 0.0);
}

#[test]
fn missing_libraries_are_named_with_the_way_to_install_them() {
    let said =
        refusal(&EXPERIMENT, &["--only", "eunoia,scipy,numpy", "--python", "no-such-python"]);
    for part in ["  scipy: ", "  numpy: ", "`make libraries`", "`--only eunoia --out DIR`"] {
        assert!(said.contains(part), "{said}");
    }
}

#[test]
fn a_subset_does_not_take_the_place_of_the_committed_report() {
    let ending = EXPERIMENT.run(["exp-libraries", "--only", "eunoia"].map(Into::into));
    assert_eq!(ending.status(), 2);
    assert!(ending.to_string().contains("--out"));
}

fn committed_results() -> Measured {
    let report = Report::committed("libraries");
    let mut rows = Vec::new();
    for library in &LIBRARIES {
        rows.extend(library.entries.iter().map(|entry| committed_row(&report, library, entry)));
    }
    Measured { rows }
}

fn committed_row(report: &Report, library: &'static Library, entry: &'static Entry) -> Row {
    let key = [("solver", entry.name), ("question", entry.question.name())];
    let mut by_family = report.rows("defects.csv");
    by_family.retain(|row| key.iter().all(|&(column, value)| row[column] == value));
    let about = report.row("entries.csv", &key);
    Row {
        library,
        version: about["version"].clone(),
        entry,
        scores: by_family.iter().map(|row| (row["family"].clone(), score_in(row))).collect(),
        search: search_in(&report.row("simplest.csv", &key)),
        speed: Speed { nanoseconds: number(&about, "ns"), ratio: number(&about, "ratio") },
    }
}

fn score_in(row: &testing::Row) -> Score {
    let count = |column: &str| row[column].parse().unwrap();
    Score {
        scored: count("scored"),
        not_scored: count("not_scored"),
        defects: count("defects"),
        gross: count("gross"),
        failed: count("failed"),
        rounding: count("rounding"),
        worst_gap: number(row, "worst_gap"),
        worst_ulps: number(row, "worst_ulps"),
        first_defect: row["first_defect"].parse().ok(),
        strict_defects: if row["question"] == "roots" { count("strict_defects") } else { 0 },
    }
}

fn search_in(row: &testing::Row) -> Search {
    let defect = (!row["input"].is_empty()).then(|| Defect {
        numbers: row["input"].split(' ').map(|word| word.parse().unwrap()).collect(),
        said: row["said"].clone(),
        truth: row["truth"].clone(),
        grade: row["grade"].clone(),
    });
    Search { account: row["search"].clone(), defect }
}

#[test]
fn the_committed_page_is_that_of_the_committed_tables() {
    let fresh = page(&committed_results(), &full_run("libraries")).unwrap();
    Report::committed("libraries").assert_holds(&fresh.files(), &[]);
}

/// The test above holds the page to the tables. This one holds the tables to the libraries.
/// It needs Python, Node and `make light-libraries`.
#[test]
#[ignore = "a full run; `make check-release` runs it"]
fn the_committed_report_is_what_the_code_writes() {
    let installed = Installed::new(std::env::var_os("PYTHON").map(Into::into));
    for row in committed_results().rows.iter().filter(|row| LIGHT.contains(&row.library.name)) {
        let context = format!("{}, {}: write the report again", row.entry.name, row.version);
        assert_eq!(row.library.version(&installed).unwrap(), row.version, "{context}");

        let (fresh_scores, fresh_defect) = run_again(row, &installed);
        let may_vary = VARYING.contains(&row.library.name);
        assert!(!fresh_scores.is_empty());
        for (family, fresh) in fresh_scores {
            let (_, own) = row.scores.iter().find(|(name, _)| *name == family).unwrap();
            let is_near = |fresh: u64, own: u64| fresh.abs_diff(own) <= own.isqrt() + 1;
            let is_close = fresh.scored == own.scored
                && is_near(fresh.defects, own.defects)
                && is_near(fresh.strict_defects, own.strict_defects);
            assert!(fresh == *own || (may_vary && is_close), "{fresh:?} on {family}; {context}");
        }
        // A pair found at the edge of a library's errors need not fail on another machine.
        if !may_vary {
            assert_eq!(fresh_defect, row.search.defect, "{context}");
        }
    }
}

/// An entry's scores on [`RERUN`], and the defect that its committed input shows now.
fn run_again(row: &Row, installed: &Installed) -> (Scores, Option<Defect>) {
    let sample = sample(row.entry, &full_run("libraries"));
    let shown = row.search.defect.iter().map(|defect| &defect.numbers[..]);
    if row.entry.question == Question::Roots {
        let finder = root_finder(row.entry, installed).unwrap();
        let mut families = family::quartics();
        families.retain(|family| RERUN.contains(&family.name()));
        let scores = root_scores(&finder, &families, sample).unwrap();
        let quartics: Vec<[f64; 5]> = shown.map(|numbers| numbers.try_into().unwrap()).collect();
        let suspect = Suspect { scored: finder.clone(), untouched: finder };
        return (scores, suspect.first_defect(&quartics).unwrap());
    }
    let suspect = Suspect {
        scored: as_it_is_scored(row.entry, installed).unwrap(),
        untouched: as_it_answers(row.entry, installed).unwrap(),
    };
    let mut families = as_sent(row.entry, &pair_families().unwrap());
    families.retain(|family| RERUN.contains(&family.name()));
    let pairs: Vec<Pair> =
        shown.map(|numbers| pair(numbers.as_chunks().0.try_into().unwrap())).collect();
    (scores(&suspect.scored, &families, sample).unwrap(), suspect.first_defect(&pairs).unwrap())
}

fn pair(numbers: [[f64; 6]; 2]) -> Pair {
    Pair::from_numbers(numbers).unwrap()
}

/// Two circles of radius 5, the second centred at (`x`, 0).
fn circles(x: f64) -> Pair {
    pair([[0.0, 0.0, 5.0, 5.0, 1.0, 0.0], [x, 0.0, 5.0, 5.0, 1.0, 0.0]])
}

#[test]
fn a_point_given_twice_counts_once() {
    let reported = [Point::new(3.0, 4.0), Point::new(3.0, 4.0 + 1e-12), Point::new(3.0, -4.0)];
    assert_eq!(without_repeats(&circles(6.0), &reported).count(), Some(2));
}

#[test]
fn two_true_points_that_are_close_both_stay() {
    let grazing = circles(10.0 - 1e-13);
    let reported = [Point::new(5.0, 7e-7), Point::new(5.0, -7e-7)];
    assert_eq!(without_repeats(&grazing, &reported).count(), Some(2));
}

#[test]
fn coincident_outlines_are_not_scored_where_a_library_has_no_answer_for_them() {
    let mut entries = LIBRARIES.iter().flat_map(|library| library.entries);
    let is_wanted = |entry: &&Entry| entry.name == "eunoia" && entry.question == Question::Points;
    let solver = as_it_is_scored(entries.find(is_wanted).unwrap(), &Installed::new(None)).unwrap();
    assert_eq!(solver.solve(&circles(0.0)), Outcome::Unsupported);
    assert!(solver.solve(&circles(6.0)).answer().is_some());
}

#[test]
fn only_a_defect_is_shown_as_a_failing_input() {
    let rootless: AnySolver<Quartics> =
        solver::from_outcome_fn("rootless", |_: &[f64; 5]| Outcome::Answered(Vec::new()));
    let suspect = Suspect { scored: rootless.clone(), untouched: rootless };
    // Rounding can take away a double root, but not a simple one.
    let double_roots = [1.0, 0.0, -2.0, 0.0, 1.0];
    let simple_roots = [1.0, 0.0, 0.0, 0.0, -1.0];
    assert_eq!(suspect.first_defect(&[double_roots]).unwrap(), None);
    let defect = suspect.first_defect(&[double_roots, simple_roots]).unwrap().unwrap();
    assert_eq!(defect.numbers, simple_roots);
}

#[test]
fn a_call_gets_its_numbers() {
    let upright = [1.0, 2.0, 3.0, 4.0, 0.0, 1.0, 5.0, 6.0, 8.0, 7.0, 1.0, 0.0];
    let template = "{rx1} {ry1} {major1} {major_x1} {major_y1} {x2} {theta2}";
    assert_eq!(filled(template, &upright), "4.0 3.0 4.0 -1.0 0.0 5.0 0.0");
    assert_eq!(filled("{{c0}, {c4}}", &[5.0, 4.0, 3.0, 2.0, 1.0]), "{1.0, 5.0}");
}
