//! What the comparison's page says, against its own tables.

use crate::support::{Desk, Row, number, project, rows};

/// The cells of the rows of the page's table number `place`.
fn table(page: &str, place: usize) -> Vec<Vec<String>> {
    let table = page.split("\n\n").filter(|block| block.starts_with('|')).nth(place).unwrap();
    let cells = |line: &str| {
        line.trim_matches('|').split('|').map(|cell| cell.trim().replace('`', "")).collect()
    };
    table.lines().skip(2).map(cells).collect()
}

/// The number before `word` in a cell, or 0.
fn counted(cell: &str, word: &str) -> f64 {
    let before = cell.split_once(&format!(" {word}")).map(|(before, _)| before);
    let digits = before.map_or("0", |it| it.rsplit([' ', '*']).next().unwrap());
    digits.replace(',', "").parse().unwrap()
}

const MAIN_SOLVERS: [&str; 5] =
    ["radius-sum", "ferrari-classic", "ferrari", "companion", "certified"];

#[test]
fn the_first_table_counts_every_wrong_answer_and_marks_the_defects() {
    let desk = Desk::new();
    let families = "prolate,coincident,nested,tangent";
    desk.lab(&format!(
        "run --pairs 600 --family {families} --solver {} --out out",
        MAIN_SOLVERS.join(",")
    ))
    .ok();
    let summary = rows(&desk.read("out/summary.csv"));
    let table = table(&desk.read("out/README.md"), 0);
    let (worst_gaps, counts) = table.split_last().unwrap();
    assert_eq!(counts.len(), 8);
    for row in counts {
        let (family, things) = row[0].split_once(' ').unwrap();
        for (solver, cell) in MAIN_SOLVERS.iter().zip(&row[1..]) {
            let total = |columns: &[&str]| -> f64 {
                let own =
                    summary.iter().filter(|it| it["family"] == family && it["solver"] == *solver);
                let cells = own.flat_map(|it: &Row| columns.iter().map(|&column| &it[column]));
                cells.map(|cell| cell.parse().unwrap_or(0.0)).sum()
            };
            let wanted = match things {
                "collisions" => [&["missed"][..], &["false"], &["verdict_defects", "failed"]],
                _ => [
                    &["missed_points"][..],
                    &["false_points"],
                    &["missed_point_defects", "false_point_defects"],
                ],
            };
            let [missed, wrongly, failed] =
                ["missed", "false", "unanswered"].map(|it| counted(cell, it));
            let is_all = cell.starts_with("**");
            let defects = if is_all { missed + wrongly + failed } else { counted(cell, "defect") };
            assert_eq!([missed, wrongly, defects], wanted.map(total), "{solver}, {row:?}");
        }
    }
    // Rounding is counted, and is not marked.
    let tangent = &counts[3];
    assert!(counted(&tangent[3], "false") > 10.0 && !tangent[3].contains("**"));
    assert!(counted(&tangent[1], "missed") > counted(&tangent[1], "defect") + 30.0);
    let gap = |place: usize| worst_gaps[place].parse::<f64>().unwrap();
    assert!(gap(1) > 0.5 && gap(3) < 1e-15 && worst_gaps[5] == "none");

    // The figure beside it has every verdict on `tangent`.
    let drawn = rows(&desk.read("out/tangent-by-gap.csv"));
    for (solver, cell) in MAIN_SOLVERS.iter().zip(&tangent[1..]) {
        let wrong = drawn.iter().filter(|it| it["solver"] == *solver).map(|it| number(it, "wrong"));
        assert_eq!(wrong.sum::<f64>(), counted(cell, "missed") + counted(cell, "false"));
    }
}

#[test]
fn every_solvers_lost_points_are_out_of_the_same_true_points() {
    let desk = Desk::new();
    desk.lab(
        "run --pairs 300 --family coincident --solver ferrari,companion,pencil,certified --out out",
    )
    .ok();
    let summary = rows(&desk.read("out/summary.csv"));
    for orientation in ["aligned", "rotated"] {
        let own = summary.iter().filter(|row| row["orientation"] == orientation);
        let true_points: Vec<f64> = own.map(|row| number(row, "true_points")).collect();
        assert!(true_points[0] > 100.0 && true_points == [true_points[0]; 4], "{true_points:?}");
    }

    // These circles cross twice, so to call them identical is to miss two points beyond rounding.
    desk.write("pair.csv", "x1,y1,a1,b1,x2,y2,a2,b2\n0,0,1,1,1,0,1,1\n");
    desk.lab("run --input pair.csv --answers points --out inf -- sed s/.*/inf/").ok();
    let row = rows(&desk.read("inf/summary.csv")).into_iter().find(|row| row["solver"] == "yours");
    let counts = ["true_points", "missed_points", "missed_point_defects"];
    assert_eq!(counts.map(|column| number(row.as_ref().unwrap(), column)), [2.0; 3]);
}

#[test]
fn a_slight_defect_and_a_filter_are_told_from_a_broken_method() {
    let page = std::fs::read_to_string(project("reports/comparison/README.md")).unwrap();
    let finding = |solver: &str| {
        let bold = page.lines().filter_map(|line| line.strip_prefix("- **")?.split("**").next());
        Vec::from_iter(bold.filter(|sentence| sentence.contains(&format!("`{solver}`")))).concat()
    };
    assert_eq!(finding("radius-sum"), "Do not rely on `radius-sum`.");
    assert!(finding("gjk-tuned").ends_with("only very near contact."));
    assert!(finding("bounding-boxes").ends_with("as a first filter."));
    assert!(finding("pencil").ends_with("have serious defects."));
}

#[test]
fn the_answer_recommends_only_what_the_run_supports() {
    let desk = Desk::new();
    let answer = |flags: &str| {
        desk.lab(&format!("run --pairs 200 --out out {flags}")).ok();
        let page = desk.read("out/README.md");
        let findings = page.split("\n## Method").next().unwrap().lines();
        findings.filter(|line| line.starts_with("- **")).map(String::from).collect::<Vec<_>>()
    };
    let whole = answer(
        "--family generic,pixels,prolate,nested,tangent --solver radius-sum,ferrari,certified",
    );
    assert!(
        whole[0].contains("Use `certified`")
            && whole[1].contains("`ferrari` will do if you can accept rounding")
    );
    assert!(whole[2].contains("Do not rely on `radius-sum`") && whole.len() == 3);

    // A recipe that declines half of the pairs is not called flawless, and luck is not advice.
    let lucky = answer("--family coincident --solver radius-sum,ferrari-classic,ferrari");
    let seen = [
        "- **No wrong answer** on the 200 pairs of this run: `radius-sum`.",
        "- **Wrong only by rounding** on the 200 pairs of this run: `ferrari`.",
        "- **`ferrari-classic` showed no defect, but declined some pairs.** `ferrari-classic` gave \
         a yes or no on 100 of the 200 pairs, and rounding made 0 of those wrong.",
    ];
    assert_eq!(lucky, seen);

    // A run too short for advice names them in one line, whether they give points or not.
    let short = answer("--family tangent --solver perram-wertheim,ferrari");
    let seen = "- **Wrong only by rounding** on the 200 pairs of this run: `ferrari` and \
                `perram-wertheim`.";
    assert_eq!(short, [seen]);
}

#[test]
fn the_hardest_families_break_every_plain_solver_and_a_run_without_them_says_so() {
    let desk = Desk::new();
    let limit = "leaves out `needles` and `extreme`";
    desk.lab("run --family tangent --solver ferrari --pairs 20 --out usual").ok();
    assert!(desk.read("usual/README.md").contains(limit));

    desk.lab("run --family needles,extreme --pairs 100 --out hardest").ok();
    assert!(!desk.read("hardest/README.md").contains(limit));
    let summary = rows(&desk.read("hardest/summary.csv"));
    for solver in ellipse_lab::solver::contestants() {
        let name = solver.name();
        let own = summary.iter().filter(|row| row["solver"] == name);
        let defects: f64 = own.map(|row| number(row, "defects")).sum();
        assert_eq!(defects == 0.0, ["certified", "reference-1ulp"].contains(&name), "{name}");
    }
}

#[test]
fn a_worst_pair_that_two_solvers_share_is_drawn_once() {
    let desk = Desk::new();
    let file = "x1,y1,a1,b1,x2,y2,a2,b2\n0,0,1,1,1.5,1.5,1,1\n";
    desk.write("pair.csv", file);
    desk.lab(
        "run --input pair.csv --out out --program old='sed s/.*/1/' --program new='sed s/.*/1/'",
    )
    .ok();
    let page = desk.read("out/README.md");
    assert_eq!(page.matches("](worst-").count(), 1);
    assert!(page.contains("It is the worst pair of `new` too"));
}

#[test]
fn no_wrong_answer_leaves_no_mark() {
    let desk = Desk::new();
    desk.lab("run --pairs 100 --family generic --solver certified,radius-sum --out out").ok();
    let missed = desk.read("out/missed.svg");
    // One cell has a number, with the star of a defect. `certified` needs no column.
    assert_eq!([missed.matches("%*<").count(), missed.matches("%<").count()], [1, 0]);
    assert!(!missed.contains(">certified<"));
    let by_gap = desk.read("out/by-gap.svg");
    let texts = roxmltree::Document::parse(&by_gap).unwrap();
    let words = texts.descendants().filter(|it| it.is_text()).filter_map(|it| it.text());
    let words: Vec<&str> = words.flat_map(str::split_whitespace).collect();
    assert!(words.join(" ").contains("no panel: certified"));
}

#[test]
fn the_html_page_has_contents_folds_and_a_figure_for_each_screen() {
    let desk = Desk::new();
    desk.lab("run --pairs 100 --out out").ok();
    let [markdown, html] =
        ["README.md", "index.html"].map(|name| desk.read(&format!("out/{name}")));
    for anchor in html.split("href=\"#").skip(1).map(|rest| rest.split('"').next().unwrap()) {
        assert_eq!(html.matches(&format!("<h2 id=\"{anchor}\">")).count(), 1, "{anchor}");
    }
    assert_eq!(html.matches("href=\"#").count(), markdown.matches("\n## ").count());
    assert_eq!(html.matches("<details><summary>").count(), markdown.matches("</details>").count());
    let figures = markdown.matches("\n![").count();
    for start in ["<img src=\"data:image/svg", "srcset=\"data:image/svg"] {
        assert_eq!(html.matches(start).count(), figures);
    }
    // The glossary has what the page uses, and nothing else.
    assert!(markdown.contains("- **worst gap**: ") && markdown.contains("- `speck`: "));
    desk.lab("run --pairs 20 --family generic --solver certified --out few").ok();
    assert!(!desk.read("few/README.md").contains("`speck`"));
}
