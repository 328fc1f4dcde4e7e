//! `vectors`: that rounding cannot change their answers, and the runners.

use std::fs;

use ellipse_lab::family::{self, Draw};
use ellipse_lab::query::{Answer, Aspect, Leeway, ROUNDING_ULPS};
use ellipse_lab::reference::real_roots;
use ellipse_lab::study::vectors::{firm_answer, firm_roots};
use ellipse_lab::{Ellipse, Pair, solver};

use crate::support::{Desk, number, project, rows};

/// `value` moved by as much as rounding may move it, up or down.
fn moved(value: f64, draw: &mut Draw) -> f64 {
    value + draw.sign() * ROUNDING_ULPS * (value.abs().next_up() - value.abs())
}

fn is_within(firm: &Answer, tolerance: f64, said: &Answer) -> bool {
    let numbers = |it: &Answer| [it.gap, it.area, it.iou, it.distance];
    let is_near = |(firm, said): (Option<f64>, Option<f64>)| {
        firm.is_none_or(|it| (it - said.unwrap()).abs() <= tolerance)
    };
    let has_points = firm.points.iter().zip(&said.points).all(|(firm, said)| {
        let is_found = |p: &ellipse_lab::Point| {
            said.listed().iter().any(|q| libm::hypot(p.x - q.x, p.y - q.y) <= tolerance)
        };
        firm.count() == said.count() && firm.listed().iter().all(is_found)
    });
    has_points
        && numbers(firm).into_iter().zip(numbers(said)).all(is_near)
        && firm.collide.is_none_or(|it| said.collide == Some(it))
        && firm.relation.is_none_or(|it| said.relation == Some(it))
}

/// With no tolerance and no allowance, all of the margin is that of rounding.
#[test]
fn no_answer_about_a_pair_changes_when_every_number_moves_by_100_ulps() {
    use Aspect::{Area, Distance, Gap, Iou, Points, Relation, Verdict};
    let certified = solver::with_contact().remove(0);
    let mut kept = [0; 7];
    for (pair, index) in family::every().iter().flat_map(|it| it.cases(3, 60)).zip(0..) {
        let mut draw = Draw::new(3, "moves", 1, index);
        let mut answers = Vec::new();
        for _ in 0..6 {
            let numbers = pair.numbers().map(|it| it.map(|number| moved(number, &mut draw)));
            answers.extend(Pair::from_numbers(numbers).map(|it| certified.solve(&it)));
        }
        for (aspect, kept) in
            [Verdict, Relation, Points, Gap, Area, Iou, Distance].into_iter().zip(&mut kept)
        {
            let Some(firm) = firm_answer(&pair, aspect, &Leeway::of(0.0, false), 0.0).unwrap()
            else {
                continue;
            };
            *kept += 1;
            for said in &answers {
                assert!(
                    is_within(&firm.answer, firm.tolerance, said.answer().unwrap()),
                    "{pair:?} {firm:?} {said:?}"
                );
            }
        }
    }
    assert!(kept.iter().all(|&kept| kept > 500), "{kept:?}");
}

#[test]
fn no_root_changes_when_every_coefficient_moves_by_100_ulps() {
    let mut kept = 0;
    for (quartic, index) in family::quartics().iter().flat_map(|it| it.cases(3, 300)).zip(0..) {
        let Some(firm) = firm_roots(&quartic, &Leeway::of(0.0, false)).unwrap() else { continue };
        kept += 1;
        let mut draw = Draw::new(3, "moves", 1, index);
        for _ in 0..6 {
            let roots =
                real_roots(quartic.map(|it| if it == 0.0 { it } else { moved(it, &mut draw) }))
                    .unwrap();
            let is_near =
                |(one, other): (&f64, &f64)| (one - other).abs() <= firm.tolerance * other.abs();
            assert!(
                roots.len() == firm.answer.len() && roots.iter().zip(&firm.answer).all(is_near)
            );
        }
    }
    assert!(kept > 900);
}

#[test]
fn a_root_or_a_crossing_that_could_split_in_three_is_left_out() {
    // (x - 1)³ + 1e-12 (x - 1) has one real root, and two more once its coefficients move.
    let nearly_triple = [0.0, 1.0, -3.0, 3.0 + 1e-14, -1.0 - 1e-14];
    assert_eq!(real_roots(nearly_triple).unwrap().len(), 1);
    assert_eq!(firm_roots(&nearly_triple, &Leeway::DEFAULT).unwrap(), None);

    let has_triple_point = |pair: &Pair| {
        let points = ellipse_lab::intersections(&pair.first, &pair.second);
        points.listed().iter().any(|point| point.multiplicity == Some(3))
    };
    let pair = family::named("lattice").unwrap().cases(1, 2000).find(has_triple_point).unwrap();
    assert_eq!(firm_answer(&pair, Aspect::Points, &Leeway::DEFAULT, 0.0).unwrap(), None);
}

#[test]
fn they_keep_to_the_form_the_precision_and_the_domain() {
    let desk = Desk::new();
    let file = desk.lab("vectors --form aligned --f32 --answers gap --size 10..99 --pairs 20").ok();
    assert!(file.starts_with("id,x1,y1,a1,b1,x2,y2,a2,b2,gap,tolerance\n"));
    assert!(rows(&file).len() > 20);
    for row in rows(&file) {
        let [first, second] = ["1", "2"].map(|side| {
            let numbers @ [x, y, a, b] =
                ["x", "y", "a", "b"].map(|it| number(&row, &format!("{it}{side}")));
            assert_eq!(numbers.map(|it| f64::from(it as f32)), numbers);
            assert!(a.min(b) >= 10.0 && a.max(b) <= 99.0);
            Ellipse::new(x, y, a, b).unwrap()
        });
        assert!((ellipse_lab::gap(&first, &second) / number(&row, "gap") - 1.0).abs() < 1e-12);
        assert!(number(&row, "tolerance") >= 1e-5);
    }
    desk.lab("vectors --family needles --form aligned").expect(2, &["all 200 cases were left out"]);
    desk.lab("vectors --form quartic --answers area").refused(&["--answers"]);
    desk.lab("vectors --form quartic --family tangent").refused(&["tangent generates pairs"]);
}

/// Each runner's command, and a user's code that gives the answers in `said.txt` in turn.
const RUNNERS: [(&str, &str, &str); 3] = [
    (
        "python3 RUNNERS/run_vectors.py vectors.csv mine",
        "mine.py",
        "lines = open('said.txt')\n\
         def numbers(): return [float(word) for word in next(lines).split()]\n\
         def collide(a, b): return numbers() == [1]\n\
         def area(a, b): return numbers()[0]\n\
         def relation(a, b): return ['separate', '', 'crossing', 'contains', '', 'inside'][int(numbers()[0])]\n\
         def points(a, b): xy = numbers(); return list(zip(xy[::2], xy[1::2]))[::-1]\n\
         def roots(c): return numbers()[::-1]\n",
    ),
    (
        "node RUNNERS/run_vectors.mjs vectors.csv mine.js",
        "mine.js",
        "const lines = require('fs').readFileSync('said.txt', 'utf8').split('\\n');\n\
         const numbers = () => lines.shift().split(' ').filter(Boolean).map(Number);\n\
         module.exports = { collide: () => numbers()[0] === 1, area: () => numbers()[0], roots: numbers,\n\
         relation: () => ['separate', '', 'crossing', 'contains', '', 'inside'][numbers()[0]],\n\
         points: () => numbers().flatMap((x, i, all) => (i % 2 ? [] : [[x, all[i + 1]]])).reverse() };\n",
    ),
    (
        "[ -e runner ] || cc -std=c99 RUNNERS/run_vectors.c mine.c -lm -o runner; ./runner < vectors.csv",
        "mine.c",
        "#include <stdio.h>\n#include <stdlib.h>\n\
         int solve(const double *numbers, double *said) {\n\
         static FILE *file; char line[999], *rest = line; int count = 0;\n\
         if (!file) file = fopen(\"said.txt\", \"r\");\n\
         for (fgets(line, 999, file); *rest != '\\n';) said[count++] = strtod(rest, &rest);\n\
         return count; }\n",
    ),
];

#[test]
#[ignore = "needs Python and Node; `make test-all` runs it"]
fn each_runner_passes_the_right_answers_and_fails_just_the_one_that_is_wrong() {
    let desk = Desk::new();
    for kind in ["collide", "relation", "area", "points", "roots"] {
        let flags =
            if kind == "roots" { "--form quartic".to_owned() } else { format!("--answers {kind}") };
        let file = desk.lab(&format!("vectors --pairs 4 {flags}")).ok();
        // As git may check it out on Windows.
        desk.write("vectors.csv", file.replace('\n', "\r\n"));
        let code = |cell: &str| {
            let place = ellipse_lab::Relation::ALL.iter().position(|it| it.name() == cell);
            place.map_or(cell.to_owned(), |place| place.to_string())
        };
        let vectors = rows(&file);
        let right: Vec<String> = vectors.iter().map(|row| code(&row[kind])).collect();
        let place = right.iter().position(|it| !["", "0", "0.0"].contains(&&**it)).unwrap();
        let numbers = || right[place].split(' ').map(|it| it.parse::<f64>().unwrap());
        let line = |numbers: Vec<f64>| Vec::from_iter(numbers.iter().map(f64::to_string)).join(" ");
        let wrong = match kind {
            "collide" | "relation" => vec!["0".to_owned()],
            "area" => vec![line(numbers().map(|it| it * 1.0001).collect()), "NaN".to_owned()],
            _ => vec![
                line(numbers().map(|it| it * 1.0001).collect()),
                String::new(),
                format!("{} 7 7", right[place]),
            ],
        };
        for (command, name, source) in RUNNERS {
            desk.write(name, source);
            let run = |said: &[String]| {
                desk.write("said.txt", said.join("\n") + "\n");
                desk.shell(&command.replace("RUNNERS", &format!("'{}'", project("docs/runners"))))
            };
            run(&right).expect(0, &[&format!("0 of {} vectors failed", right.len())]);
            for answer in &wrong {
                let mut said = right.clone();
                said[place].clone_from(answer);
                run(&said).expect(1, &["\n1 of ", &vectors[place]["id"]]);
            }
        }
    }
    for runner in fs::read_dir(project("docs/runners")).unwrap() {
        assert!(fs::read_to_string(runner.unwrap().path()).unwrap().lines().count() <= 50);
    }
}
