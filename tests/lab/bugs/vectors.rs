//! Sound solvers pass the default test vectors, and the bugs fail them.

use ellipse_lab::outside::Answers;
use ellipse_lab::query::{Answer, Outcome, Quartics};
use ellipse_lab::solver::{self, AnySolver};
use ellipse_lab::{Ellipse, Pair};

use super::{catalogue, roots};
use crate::support::{Desk, Row, number, rows};

const KINDS: [(Answers, &str); 7] = [
    (Answers::Collide, "collide"),
    (Answers::Relation, "relation"),
    (Answers::Points, "points"),
    (Answers::Gap, "gap"),
    (Answers::Area, "area"),
    (Answers::Iou, "iou"),
    (Answers::Distance, "distance"),
];

fn vectors(flags: &str) -> Vec<Row> {
    rows(&Desk::new().lab(&format!("vectors {flags}")).ok())
}

fn numbers(cell: &str) -> Vec<f64> {
    cell.split_whitespace().map(|word| word.parse().unwrap()).collect()
}

fn pair_in(row: &Row) -> Pair {
    let [first, second] = ["1", "2"].map(|side| {
        let [x, y, a, b, theta] =
            ["x", "y", "a", "b", "theta"].map(|it| number(row, &format!("{it}{side}")));
        Ellipse::new(x, y, a, b).unwrap().with_angle(theta).unwrap()
    });
    Pair::new(first, second)
}

/// The runners' comparison. `None` if the answer has no such part.
fn is_right(row: &Row, kind: &str, said: &Answer) -> Option<bool> {
    let tolerance = number(row, "tolerance");
    let is_near = |said: f64| (said - number(row, kind)).abs() <= tolerance;
    Some(match kind {
        "collide" => is_near(said.collide?.into()),
        "relation" => said.relation?.name() == row[kind],
        "gap" => is_near(said.gap?),
        "area" => is_near(said.area?),
        "iou" => is_near(said.iou?),
        "distance" => is_near(said.distance?),
        _ => {
            let (found, wanted) = (said.points.as_ref()?, numbers(&row[kind]));
            let is_found = |it: &[f64]| {
                found.listed().iter().any(|p| libm::hypot(p.x - it[0], p.y - it[1]) <= tolerance)
            };
            found.count() == Some(wanted.len() / 2) && wanted.chunks(2).all(is_found)
        }
    })
}

/// The id of the first vector that `solver` fails, leaving out a part that it does not give.
fn first_failed<'a>(solver: &AnySolver, vectors: &'a [Row], kind: &str) -> Option<&'a String> {
    let fails = |row: &&Row| match solver.solve(&pair_in(row)) {
        Outcome::Answered(said) => is_right(row, kind, &said) == Some(false),
        _ => true,
    };
    vectors.iter().find(fails).map(|row| &row["id"])
}

#[test]
fn the_sound_solvers_pass_them_and_seven_bugs_in_eight_fail_them() {
    let bugs = catalogue();
    let mut unseen = Vec::new();
    for (answers, kind) in KINDS {
        let vectors = vectors(&format!("--answers {kind}"));
        let mut sound = vec![solver::with_contact().remove(0)];
        if ["collide", "relation", "points"].contains(&kind) {
            let others = ["ferrari", "companion", "perram-wertheim", "reference-1ulp"];
            sound.extend(others.map(|name| solver::named(name).unwrap()));
        }
        for solver in sound {
            assert_eq!(first_failed(&solver, &vectors, kind), None, "{} on {kind}", solver.name());
        }
        let own = bugs.iter().filter(|bug| bug.answers == answers);
        unseen.extend(
            own.filter(|bug| first_failed(&bug.solver(), &vectors, kind).is_none())
                .map(|bug| bug.name),
        );
    }
    println!("of {} bugs, these pass: {unseen:#?}", bugs.len());
    assert!(8 * unseen.len() <= bugs.len(), "{unseen:#?}");
}

#[test]
fn the_sound_root_finders_pass_them_and_each_bug_fails_them() {
    let vectors = vectors("--form quartic");
    let passes = |finder: &AnySolver<Quartics>| {
        vectors.iter().all(|row| {
            let quartic = ["c4", "c3", "c2", "c1", "c0"].map(|it| number(row, it));
            let (said, wanted): (Outcome<Vec<f64>>, _) =
                (finder.solve(&quartic), numbers(&row["roots"]));
            let is_near = |(said, root): (&f64, &f64)| {
                (said - root).abs() <= number(row, "tolerance") * root.abs()
            };
            said.answer().is_some_and(|said| {
                said.len() == wanted.len() && said.iter().zip(&wanted).all(is_near)
            })
        })
    };
    for finder in solver::root_finders() {
        assert_eq!(passes(&finder), finder.name() != "ferrari-classic", "{}", finder.name());
    }
    for (name, finder) in roots::all() {
        assert!(!passes(&finder), "{name}");
    }
}
