//! The family `special`, and the way of its angles to a program.

use std::f64::consts::{PI, TAU};

use ellipse_lab::family::{self, Domain};
use ellipse_lab::outside::Form;
use ellipse_lab::{Ellipse, Pair, Relation, gap, relation};

use crate::support::{Desk, rows};

const CLAMPED: &str = "-- python3 @tests/data/subject.py clamped";
const SPECIAL: &str = "--family special --pairs 300";

fn axes(ellipse: &Ellipse) -> [f64; 2] {
    [ellipse.a(), ellipse.b()]
}

fn angles(pair: &Pair) -> [f64; 2] {
    pair.given_angles().map(|angle| angle.unwrap_or(f64::NAN))
}

#[test]
fn it_has_each_special_case_and_combines_them() {
    type Case = fn(&Pair) -> bool;
    let of_axes: [(&str, Case); 4] = [
        ("circles", |it| it.first.a() == it.first.b() && it.second.a() == it.second.b()),
        ("equal", |it| it.first.a() != it.first.b() && axes(&it.first) == axes(&it.second)),
        ("swapped", |it| {
            it.first.a() > it.first.b() && axes(&it.first) == [it.second.b(), it.second.a()]
        }),
        ("proportional", |it| {
            it.first.a() != it.second.a()
                && it.first.a() * it.second.b() == it.first.b() * it.second.a()
        }),
    ];
    let of_centres: [(&str, Case); 5] = [
        ("one centre", |it| (it.first.x(), it.first.y()) == (it.second.x(), it.second.y())),
        ("one x", |it| it.first.x() == it.second.x() && it.first.y() != it.second.y()),
        ("one y", |it| it.first.y() == it.second.y() && it.first.x() != it.second.x()),
        ("mirrored", |it| it.first.x() == -it.second.x() && it.first.x() != 0.0),
        ("far apart", |it| gap(&it.first, &it.second) > 1e4),
    ];
    let of_angles: [(&str, Case); 4] = [
        ("aligned", Pair::is_axis_aligned),
        ("equal angles", |it| angles(it)[0] == angles(it)[1]),
        ("opposite angles", |it| angles(it)[0] == -angles(it)[1]),
        ("beyond a turn", |it| angles(it)[0] > TAU),
    ];
    let pairs: Vec<Pair> = family::named("special").unwrap().cases(1, 100_000).collect();
    for (axes, has_axes) in of_axes {
        for (centres, has_centres) in of_centres {
            for (angles, has_angles) in of_angles {
                let is_all = |pair| has_axes(pair) && has_centres(pair) && has_angles(pair);
                assert!(pairs.iter().any(is_all), "{axes}, {centres}, {angles}");
            }
        }
    }
}

#[test]
fn every_typed_angle_is_sent_as_it_is() {
    let pairs = family::named("special").unwrap().cases(1, 10_000).collect::<Vec<_>>();
    let sent = |pair| Form::Theta.numbers(&Form::Theta.fit(pair, false).unwrap()).unwrap();
    let angles: Vec<f64> = pairs.iter().map(sent).flat_map(|all| [all[4], all[9]]).collect();
    assert!(angles.iter().all(|angle| (-TAU..=2.0 * TAU).contains(angle)));
    for parts in [4, 6] {
        for multiple in -2 * parts..=4 * parts {
            let typed = f64::from(multiple) * PI / f64::from(parts);
            assert!(angles.contains(&typed), "{multiple} pi / {parts}");
        }
    }
}

/// The digests are those of the release before `special`.
#[test]
fn the_other_families_are_sent_the_numbers_that_they_always_were() {
    let desk = Desk::new();
    let others: Vec<String> = family::every().iter().map(|it| it.name().to_owned()).collect();
    let others = others.join(",").replace(",special", "");
    for (flags, digest) in [("", "2836652436 979656"), ("--f32", "1593378310 866306")] {
        let run =
            format!("run --family {others} --pairs 200 --solver certified --threads 1 {flags}");
        let program = "sh -c '[ $0 = --time ] || tee -a sent | sed s/.*/1/'";
        let script = format!("\"$LAB\" {run} --out out -- {program} >&2");
        let printed = desk.shell(&format!("{script}; LC_ALL=C sort sent | cksum; rm sent")).ok();
        assert_eq!(printed.trim(), digest);
    }
}

#[test]
#[ignore = "needs Python; `make test-all` runs it"]
fn a_program_that_clamps_its_angles_fails_unless_they_are_narrowed() {
    let desk = Desk::new();
    let verify =
        |flags| desk.lab(&format!("verify {SPECIAL} --solver certified {flags} {CLAMPED}"));
    verify("").expect(1, &["wrong verdicts", "an angle beyond pi"]);
    verify("--f32").expect(1, &["wrong verdicts"]);
    verify("--size 20..2000").expect(1, &["wrong verdicts"]);
    for limit in ["--max-angle pi", "--max-angle 180deg", "--max-angle 0.5pi", "--max-angle 1.5"] {
        verify(limit).expect(0, &["PASS"]);
    }
    verify("--max-angle 180").refused(&["--max-angle", "90deg"]);

    desk.lab(&format!("check --baseline base --update {SPECIAL} --max-angle pi {CLAMPED}")).ok();
    desk.lab(&format!("check --baseline base {CLAMPED}")).expect(0, &["PASS"]);
    desk.lab(&format!("check --baseline base --max-angle 4 {CLAMPED}")).refused(&["--max-angle"]);
}

#[test]
fn the_limit_on_angles_holds_for_every_family_and_drops_none() {
    for limit in [1.0, 0.1] {
        let (families, unfit) = Domain::default().with_max_angle(limit).confine_all(&family::all());
        assert_eq!(unfit, [""; 0]);
        for family in families {
            let pairs: Vec<Pair> = family.cases(1, 40).collect();
            // These two turn only by whole-number directions, such as (4, 3).
            let is_exact = ["aligned", "lattice"].contains(&family.name());
            assert!(pairs.len() >= if is_exact { 20 } else { 40 }, "{family:?}");
            for pair in pairs {
                let sent = Form::Theta.numbers(&Form::Theta.fit(&pair, false).unwrap()).unwrap();
                assert!(sent[4].abs() <= limit && sent[9].abs() <= limit, "{pair:?}");
            }
        }
    }
}

#[test]
fn a_narrowed_ellipse_is_the_same_ellipse() {
    let generic = family::named("generic").unwrap();
    let narrowed = Domain::default().with_max_angle(0.8).confine(&generic).unwrap();
    for (drawn, narrowed) in generic.cases(1, 100).zip(narrowed.cases(1, 100)) {
        assert_eq!(relation(&drawn.first, &narrowed.first), Relation::Coincident);
        assert_eq!(relation(&drawn.second, &narrowed.second), Relation::Coincident);
    }
}

#[test]
#[ignore = "needs Python; `make test-all` runs it"]
fn a_counterexample_keeps_its_angles_in_every_file() {
    let desk = Desk::new();
    desk.lab(&format!("verify {SPECIAL} --solver certified --cases cases.csv {CLAMPED}"))
        .expect(1, &[]);
    desk.write("generated.csv", desk.lab(&format!("generate {SPECIAL} --truth")).ok());
    let hunted =
        desk.lab(&format!("hunt --family special --budget 1000 --allow-gap 1e-9 {CLAMPED}"));
    desk.write("hunted.csv", hunted.expect(1, &[]).stdout);
    desk.write("typed.csv", "x1,y1,a1,b1,theta1,x2,y2,a2,b2\n0,0,5,1,4.7,0,4,1,1\n");
    for file in
        ["verify-report/failures.csv", "cases.csv", "generated.csv", "hunted.csv", "typed.csv"]
    {
        desk.lab(&format!("verify --input {file} --solver certified --out again {CLAMPED}"))
            .expect(1, &["wrong verdicts"]);
    }
    let emit =
        format!("hunt --family special --budget 1000 --allow-gap 1e-9 --emit rust {CLAMPED}");
    desk.lab(&emit).expect(1, &[".with_angle("]);
    let worst = &rows(&desk.read("verify-report/failures.csv"))[0];
    desk.lab(&format!("explain verify-report/failures.csv --id {} {CLAMPED}", worst["id"]))
        .expect(0, &["(defect"]);
    let page = desk.read("verify-report/README.md");
    let line =
        page.lines().find_map(|line| line.trim().strip_prefix("ellipse-lab explain")).unwrap();
    assert!(desk.lab(&format!("explain {line} {CLAMPED}")).ok().contains("yours: "));
    assert!(line.contains("rad\""), "{line}");
}

#[test]
fn a_given_angle_survives_a_spreadsheet_and_never_hides_a_changed_direction() {
    let desk = Desk::new();
    let classify = |direction: &str, angle: &str| {
        let header = "x1;y1;a1;b1;ux1;uy1;x2;y2;a2;b2;ux2;uy2;given_theta1";
        let file = format!("{header}\n0;0;5;1;{direction};0;4;1;1;1;0;{angle}\n");
        desk.piped("classify - -- awk '{ print ($5 > 4) }'", file)
    };
    let is_sent = |angle| rows(&classify("0,283662;-0,958924", angle).ok())[0]["collide"] == "true";
    assert_eq!(["5", "", "NA"].map(is_sent), [true, false, false]);
    classify("1;0", "5").refused(&["line 2", "given_theta1", "empty this cell"]);
}
