//! The tests that `hunt --emit` prints really run.

use std::cell::Cell;
use std::process::Command;

use ellipse_lab::reference::Analysis;
use ellipse_lab::{Ellipse, Pair, Points};

use crate::support::{Desk, adapter, data, number, rows};

#[test]
#[ignore = "needs Python; `make test-all` runs it"]
fn a_python_test_fails_on_the_wrong_solver_and_passes_on_the_right_one() {
    let desk = Desk::new();
    let test = desk
        .lab(
            "hunt --budget 300 --family nested --form direction --emit python -- python3 \
             @tests/data/subject.py no-containment",
        )
        .expect(1, &[])
        .stdout;
    for says in [true, false] {
        let script = format!(
            "collide = lambda first, second: len(first) == 6 and {}\n{test}\n\
             test_finds_this_collision()",
            u8::from(says)
        );
        assert_eq!(
            Command::new("python3").args(["-c", &script]).output().unwrap().status.success(),
            says,
            "{script}"
        );
    }
}

#[test]
#[ignore = "needs Python; `make test-all` runs it"]
fn a_python_test_of_points_or_an_area_takes_the_truth_and_refuses_what_was_said() {
    for (answers, awk) in [("points", "print 0"), ("area", "print $6 * 1.01")] {
        let desk = Desk::new();
        desk.write("wrong.sh", adapter("reference", awk));
        let hunt = |flags: &str| {
            let protocol = format!("--form direction --answers {answers}");
            desk.lab(&format!("hunt --budget 600 {protocol} {flags} -- sh wrong.sh")).stdout
        };
        let truth = rows(&desk.piped("classify -", hunt("")).ok()).remove(0);
        let point =
            |place| format!("({}, {})", truth[&format!("px{place}")], truth[&format!("py{place}")]);
        let points = || (1..=number(&truth, "points") as usize).map(point).collect::<Vec<_>>();
        let [right, wrong] = match answers {
            "points" => [format!("[{}]", points().join(", ")), "[]".to_owned()],
            _ => [truth["area"].clone(), format!("{} * 1.01", truth["area"])],
        };
        let test = hunt("--emit python");
        for (value, passes) in [(right, true), (wrong, false)] {
            let script = format!(
                "{answers} = lambda first, second: {value}\n{test}\n\
                 test_gives_the_{answers}_of_this_pair()"
            );
            let output = Command::new("python3").args(["-c", &script]).output().unwrap();
            assert_eq!(output.status.success(), passes, "{script}");
        }
    }
}

/// For each kind of answer: a wrong program, and a C function that gives the answer `VALUE`.
const IN_C_AND_JAVASCRIPT: [(&str, &str, &str); 5] = [
    ("collide", "print 0", "int collide(Ellipse p, Ellipse q) { return VALUE; }"),
    (
        "relation",
        "print \"inside\"",
        "const char *relation(Ellipse p, Ellipse q) { return VALUE; }",
    ),
    ("area", "print $6 * 1.01", "double area(Ellipse p, Ellipse q) { return VALUE; }"),
    (
        "points",
        "print 0",
        "int points(Ellipse p, Ellipse q, double found[4][2]) {\n\
         double all[][2] = {{0, 0}, VALUE}; memcpy(found, all + 1, sizeof all - 16); return sizeof all / 16 - 1; }",
    ),
    (
        "roots",
        "",
        "int roots(const double c[5], double found[4]) {\n\
         double all[] = {0, VALUE}; memcpy(found, all + 1, sizeof all - 8); return sizeof all / 8 - 1; }",
    ),
];

#[test]
#[ignore = "needs Node; `make test-all` runs it"]
fn a_test_in_c_or_javascript_takes_the_truth_and_refuses_a_wrong_answer() {
    for (answers, awk, in_c) in IN_C_AND_JAVASCRIPT {
        let desk = Desk::new();
        desk.write("wrong.sh", adapter("reference", awk));
        let program = match answers {
            "roots" => "--family quartics -- sed s/.*//".to_owned(),
            _ => format!("--form direction --answers {answers} -- sh wrong.sh"),
        };
        let hunt = |flags: &str| desk.lab(&format!("hunt --budget 600 {flags} {program}")).stdout;
        let command = if answers == "roots" { "roots -" } else { "classify -" };
        let truth = rows(&desk.piped(command, hunt("")).ok()).remove(0);
        let point =
            |place| format!("[{}, {}]", truth[&format!("px{place}")], truth[&format!("py{place}")]);
        let [right, wrong] = match answers {
            "collide" => ["1".to_owned(), "0".to_owned()],
            "relation" => [format!("\"{}\"", truth["relation"]), "\"inside\"".to_owned()],
            "area" => [truth["area"].clone(), format!("{} * 1.01", truth["area"])],
            "points" => [
                Vec::from_iter((1..=number(&truth, "points") as usize).map(point)).join(", "),
                String::new(),
            ],
            _ => [truth["roots"].replace(' ', ", "), "1234.5".to_owned()],
        };
        let [c, javascript] = ["--emit c", "--emit javascript"].map(hunt);
        let name = c.split("\nvoid ").nth(1).unwrap().split('(').next().unwrap();
        for (value, passes) in [(right, true), (wrong, false)] {
            let function = in_c.replace("VALUE", &value.replace('[', "{").replace(']', "}"));
            let start =
                "#include <string.h>\ntypedef struct { double x, y, a, b, ux, uy; } Ellipse;";
            desk.write(
                "test.c",
                format!("{start}\n{function}\n{c}\nint main(void) {{ {name}(); }}"),
            );
            desk.shell("cc -std=c99 -Wall -Wpedantic -DNDEBUG test.c -lm").ok();
            assert_eq!(desk.shell("./a.out").code == 0, passes, "{value} in {c}");

            let is_list = ["points", "roots"].contains(&answers);
            let value = if is_list { format!("[{value}]") } else { value };
            desk.write("test.js", format!("const {answers} = () => {value};\n{javascript}"));
            assert_eq!(desk.shell("node test.js").code == 0, passes, "{value} in {javascript}");
        }
    }
}

/// Checks that a hunt prints the test that is stored under `name`, which is compiled below.
#[track_caller]
fn assert_emits(name: &str, flags: &str) {
    let test =
        Desk::new().lab(&format!("hunt --budget 500 --emit rust {flags}")).expect(1, &[]).stdout;
    let file = format!("emitted/{name}.rs");
    assert!(test == data(&file), "tests/data/{file} should be:\n{test}");
}

#[test]
fn the_rust_tests_of_a_miss_a_false_hit_missed_points_and_missed_roots_are_those_stored() {
    assert_emits("miss", "--solver radius-sum");
    assert_emits("false_hit", "--solver bounding-circles");
    assert_emits("points", "--answers points -- sed s/.*/0/");
    assert_emits("roots", "--family quartics -- sed s/.*//");
}

#[test]
#[ignore = "needs Python; `make test-all` runs it"]
fn the_rust_test_of_a_pair_that_has_to_be_turned_is_that_stored() {
    let program = "python3 @tests/data/subject.py mirrored";
    assert_emits("turned", &format!("--family generic --form direction -- {program}"));
    assert!(data("emitted/turned.rs").contains(".with_direction("));
}

thread_local! {
    /// Whether the functions that the stored tests call give wrong answers.
    static IS_WRONG: Cell<bool> = const { Cell::new(false) };
}

fn collide(first: &Ellipse, second: &Ellipse) -> bool {
    ellipse_lab::collide(first, second) != IS_WRONG.get()
}

fn points(first: &Ellipse, second: &Ellipse) -> Points {
    let exact = Analysis::of(&Pair::new(*first, *second)).unwrap().points().unwrap();
    if IS_WRONG.get() { Points::Finite(Vec::new()) } else { exact }
}

fn roots(quartic: [f64; 5]) -> Vec<f64> {
    if IS_WRONG.get() { Vec::new() } else { ellipse_lab::reference::real_roots(quartic).unwrap() }
}

/// Compiles a stored test, which must pass, and runs it again on a wrong function.
macro_rules! stored_test {
    ($name:ident, $function:ident, $test:ident) => {
        #[allow(clippy::disallowed_methods, reason = "a user's test has no libm")]
        mod $name {
            use super::$function;

            include!(concat!("../data/emitted/", stringify!($name), ".rs"));

            #[test]
            fn it_fails_on_a_wrong_function() {
                super::IS_WRONG.set(true);
                let outcome = std::panic::catch_unwind($test);
                super::IS_WRONG.set(false);
                assert!(outcome.is_err());
            }
        }
    };
}
stored_test!(miss, collide, finds_this_collision);
stored_test!(false_hit, collide, keeps_this_pair_apart);
stored_test!(turned, collide, keeps_this_pair_apart);
stored_test!(points, points, gives_the_points_of_this_pair);
stored_test!(roots, roots, gives_the_roots_of_this_quartic);
