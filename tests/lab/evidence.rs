//! What `run --program` measures of a new method: its errors, the paired tests and its time.

use std::fs;

use ellipse_lab::family::Family;
use ellipse_lab::query::{Answer, Outcome, Quartics};
use ellipse_lab::solver::{from_fn, from_outcome_fn};
use ellipse_lab::study::{Accuracy, Study};
use ellipse_lab::{Pair, Point, Points};

use crate::support::{Desk, POINTS, adapter, number, root_adapter, rows};

#[test]
fn a_root_that_is_within_tolerance_can_still_be_a_defect() {
    let off_by = |name: &str, error: f64| {
        from_outcome_fn::<Quartics>(name, move |_| Outcome::Answered(vec![1.0, 2.0 + error]))
    };
    let solvers = [off_by("rough", 1e-11), off_by("fine", 4.0 * f64::EPSILON)];
    let family = Family::new("one", 1, "", |_| Some([0.0, 0.0, 1.0, -3.0, 2.0]));
    let test = |cases| {
        let study = Study::new(solvers.clone(), [family.clone()]).pairs(cases);
        let results = study.measuring_errors(|_| true).run().unwrap();
        assert_eq!(results.try_pooled("rough").unwrap().examples(), []);
        Accuracy::of(&results).paired(["rough", "fine"], "one").unwrap()
    };
    // Five heads or five tails come once in 16 tries, and six once in 32.
    assert_eq!((test(5).only, test(5).ahead), ([5, 0], None));
    assert_eq!(test(6).ahead, Some("fine"));
}

#[test]
fn a_points_errors_are_those_worked_by_hand() {
    // The circles cross at (3, 4) and (3, -4), where the sine between them is 24 / 25.
    let pair = Pair::from_numbers([0.0, 6.0].map(|x| [x, 0.0, 5.0, 5.0, 1.0, 0.0])).unwrap();
    let step = libm::exp2(-30.0);
    let points = Points::sorted([Point::new(3.0, -4.0), Point::new(3.0, 4.0 + step)]);
    let solver = from_fn("mine", move |_, _| Answer::default().with_points(points.clone()));
    let study = Study::new([solver], [Family::new("one", 1, "", move |_| Some(pair))]).pairs(1);
    let accuracy = Accuracy::of(&study.measuring_errors(|_| true).run().unwrap());
    let errors = accuracy.total("mine").unwrap();
    assert_eq!(errors.forward.max(), Some(step / 5.0));
    // It is 4 / 5 of the step from each outline, and the unit is an ulp of 5 and one of 4.
    let ulps = 0.8 * step / (8.0 * f64::EPSILON);
    assert!((errors.backward.max().unwrap() / ulps - 1.0).abs() < 1e-5);
    // The condition number is (5 + 4) / 5 / (24 / 25).
    assert_eq!(Vec::from_iter(errors.by_condition.keys()), [&0]);
}

#[test]
fn a_built_in_solver_as_a_program_gets_the_built_in_ones_errors() {
    let desk = Desk::new();
    desk.write("roots.sh", root_adapter("ferrari"));
    desk.write("points.sh", adapter("ferrari", POINTS));
    for (thing, flags) in [
        ("root", "--family quartics --program mine='sh roots.sh'"),
        (
            "point",
            "--family nested,prolate --form direction --answers points --program mine='sh points.sh'",
        ),
    ] {
        desk.lab(&format!("run --pairs 300 --out out {flags}")).ok();
        for table in ["errors", "condition", "backward"] {
            let all = rows(&desk.read(&format!("out/{thing}-{table}.csv")));
            let [mine, ferrari, companion] = ["mine", "ferrari", "companion"].map(|solver| {
                let mut own =
                    Vec::from_iter(all.iter().filter(|row| row["solver"] == solver).cloned());
                own.iter_mut().for_each(|row| drop(row.remove("solver")));
                own
            });
            assert!(!mine.is_empty() && mine == ferrari && mine != companion, "{thing}-{table}");
        }
        let paired = rows(&desk.read(&format!("out/{thing}-paired.csv")));
        for row in paired.iter().filter(|row| row["rival"] == "ferrari") {
            assert_eq!([&row["only_solver"], &row["only_rival"]], ["0", "0"]);
        }
        let beats_it = paired.iter().any(|row| row["ahead"] == "companion");
        assert_eq!(beats_it, thing == "root");
    }
}

#[test]
fn a_time_is_the_programs_own_and_never_that_of_its_pipe() {
    let desk = Desk::new();
    let exact = root_adapter("reference");
    desk.write(
        "timed.sh",
        format!("if [ \"$1\" = --time ]; then wc -l >/dev/null; echo 123456; else {exact}; fi"),
    );
    desk.write("untimed.sh", exact);
    let programs = "--program timed='sh timed.sh' --program untimed='sh untimed.sh'";
    desk.lab(&format!("run --family random --pairs 20 --out out {programs}"))
        .expect(0, &["A call of timed takes 123,456 ns", "no time for untimed"]);
    let times = rows(&desk.read("out/root-time.csv"));
    assert_eq!(
        Vec::from_iter(times.iter().map(|row| &row["solver"])),
        ["timed", "ferrari", "companion"]
    );
    assert_eq!(number(&times[0], "ratio"), 123_456.0 / number(&times[1], "median_ns"));
    let seconds = rows(&desk.read("out/timings.csv"));
    assert_eq!(
        Vec::from_iter(seconds.iter().map(|row| row["seconds"].is_empty())),
        [true, true, false, false]
    );

    // One line for many is no time if the program never prints more.
    desk.lab("run --family generic --pairs 2 --solver certified --out out -- sh -c 'echo 1'");
    assert!(!desk.path("out/time.csv").exists());
    desk.write("yes.sh", "if [ \"$1\" = --time ]; then echo 9e6; else sed s/.*/1/; fi");
    desk.lab(
        "run --family generic --pairs 20 --solver certified,ferrari-classic --out out -- sh yes.sh",
    )
    .ok();
    let times = rows(&desk.read("out/time.csv"));
    assert_eq!(Vec::from_iter(times.iter().map(|row| &row["solver"])), ["yours", "certified"]);
}

#[test]
fn each_figure_has_its_data_and_each_table_its_latex() {
    let desk = Desk::new();
    desk.write("roots.sh", root_adapter("ferrari-classic"));
    for (command, code) in [("run", 0), ("verify", 1)] {
        let flags =
            "--form quartic --family generic,tangent --pairs 100 --program my_1='sh roots.sh'";
        desk.lab(&format!("{command} {flags} --latex --out {command}")).expect(code, &[]);
        let page = desk.read(&format!("{command}/README.md"));
        let sections = page.split("\n## ").filter(|section| section.contains(".svg)"));
        assert!(sections.clone().count() >= 4);
        for section in sections {
            let name = section.split("Data: [").nth(1).unwrap_or_else(|| panic!("{section}"));
            let name = name.split(']').next().unwrap();
            assert!(!rows(&desk.read(&format!("{command}/{name}"))).is_empty(), "{name}");
        }

        let files = fs::read_dir(desk.path(command)).unwrap().map(|entry| entry.unwrap().path());
        let files = files.filter(|path| path.extension().is_some_and(|ending| ending == "tex"));
        let tables: Vec<String> = files.map(|path| fs::read_to_string(path).unwrap()).collect();
        assert_eq!(tables.len(), page.matches("\n|---").count());
        for table in &tables {
            let columns = table.split("{tabular}{").nth(1).unwrap().find('}').unwrap();
            let mut lines = table.lines().filter(|line| line.ends_with(r"\\"));
            assert!(lines.all(|line| line.split(" & ").count() == columns && !line.contains('`')));
            assert!(["\\toprule", "\\midrule", "\\bottomrule"].iter().all(|it| table.contains(it)));
        }
        // Two tables must not give the median by two definitions.
        assert!(!page.contains("| median point error |"));
        assert_eq!(tables.concat().contains(r"\texttt{my\_1}"), command == "run");
    }
}
