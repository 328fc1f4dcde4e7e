//! `explain`.

use crate::support::Desk;

#[test]
fn it_gives_the_truth_and_each_solvers_answer() {
    let desk = Desk::new();
    let parts =
        ["crossing", "gap       -0.25", "multiplicity 1", "MISSES the collision", "a defect"];
    desk.lab("explain '0 0 1 2' '0 3 2 2' --svg pair.svg").expect(0, &parts);
    assert!(roxmltree::Document::parse(&desk.read("pair.svg")).is_ok());
}

#[test]
fn it_opens_with_the_answer_and_keeps_the_coefficients_for_verbose() {
    let explain =
        |flags: &str| Desk::new().lab(&format!("explain '0 0 1 2' '0 3 2 2' {flags}")).ok();
    let said = explain("--solver ferrari-classic,certified");
    let opening = "They collide: their outlines cross. They overlap by 1.0, and have 2 common points.\n\
                   Wrong: ferrari-classic. Right: certified.\n\n";
    assert!(said.starts_with(opening) && !said.contains("gjk"), "{said}");
    assert!(
        !explain("").contains("coefficients")
            && explain("--verbose").contains("exact coefficients")
    );
    Desk::new().lab("explain '0 0 1 2' '0 3 2 2' --solver absent").refused(&["--solver"]);
}

#[test]
fn it_says_and_draws_why_the_radius_sum_misses() {
    let desk = Desk::new();
    let marks = |class: &str| desk.read("pair.svg").matches(&format!("class=\"{class}\"")).count();
    // Along the diagonal each radius is 9 sqrt(2 / 82), and the centres are 6 sqrt(2) apart.
    desk.lab("explain '0 0 9 1' '6 6 1 9' --svg pair.svg")
        .expect(0, &["line of centres", "1.4 and 1.4, which together fall 5.7 short of the 8.5"]);
    assert_eq!([marks("centres"), marks("radius")], [1, 2]);
    for rest in ["'6 6 1 9' --solver ferrari", "'6 0 1 9'", "'60 6 1 9'"] {
        assert!(
            !desk.lab(&format!("explain '0 0 9 1' {rest} --svg pair.svg")).ok().contains("line of")
        );
        assert_eq!(marks("radius"), 0);
    }
}

#[test]
fn it_calls_nothing_a_defect_where_one_ulp_of_turn_parts_the_pair() {
    let desk = Desk::new();
    let speck = "'0.125 0.375 1e-20 1e-20'";
    desk.lab(&format!("explain '0 0 1 1e-20 1 3.0000000000000004' {speck}"))
        .expect(0, &["relation  separate"]);
    let said = desk
        .lab(&format!("explain '0 0 1 1e-20 1 3' {speck}"))
        .expect(0, &["crossing", "may still flip"]);
    assert!(!said.stdout.contains("defect"), "{said:?}");
}

#[test]
fn it_reads_negative_numbers_angles_and_files() {
    let desk = Desk::new();
    desk.lab("explain '-1 -2 2 1 -90deg' '-1 1 1 1 0.5rad'")
        .expect(0, &["touching", "(-1.0, 0.0), multiplicity 2", "unsupported"]);
    desk.lab("explain @tests/data/reported.csv --id gte-42").expect(0, &["points    3"]);
    desk.lab("explain @tests/data/reported.csv --id absent").refused(&["--id", "absent"]);
    desk.lab("explain '0 0 1 1 30' '0 0 1 1'").refused(&["30deg", "30rad"]);
    desk.lab("explain '0 0 1 1' '0 0 -1 1'").refused(&["second", "a is -1"]);
    desk.lab("explain '0 0 1' '0 0 1 1'").refused(&["first", "X Y A B"]);
}

#[test]
fn it_says_when_the_decimals_would_touch() {
    let desk = Desk::new();
    desk.lab("explain '0 0 0.1 0.1' '0.3 0 0.2 0.2'")
        .expect(0, &["would give the relation touching", "give crossing", "rounding alone"]);
    assert!(!desk.lab("explain '0 0 0.25 0.25' '0.75 0 0.5 0.5'").ok().contains("decimals"));
}

#[test]
fn a_reports_commands_run() {
    let desk = Desk::new();
    desk.lab("run --pairs 20 --out out").ok();
    let page = desk.read("out/README.md");
    let commands: Vec<&str> = page
        .lines()
        .filter_map(|line| line.strip_prefix("ellipse-lab "))
        .filter(|line| line.starts_with("explain"))
        .collect();
    assert!(commands.len() > 5);
    for command in commands {
        let said = desk.lab(command).ok();
        assert!(
            said.contains("MISSES") || said.contains("FALSE") || said.contains("wrong"),
            "{said}"
        );
    }
}
