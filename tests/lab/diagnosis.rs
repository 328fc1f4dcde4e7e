//! `verify` says what is wrong: a known mistake, where the defects lie, and a simple case.

use std::sync::Arc;

use ellipse_lab::family::Domain;
use ellipse_lab::outside::Form;
use ellipse_lab::query::{Answer, Outcome};
use ellipse_lab::solver::{self, AnySolver, Solver};
use ellipse_lab::study::Verify;
use ellipse_lab::{Ellipse, Pair, Relation, methods};

use crate::support::{Desk, adapter, rows};

/// x, y, a, b and theta.
type Numbers = [f64; 5];

/// A solver in plain arithmetic that is sent angles, as a user's program is.
struct Plain(&'static str, fn(Numbers, Numbers) -> Answer);

impl Solver for Plain {
    fn name(&self) -> &str {
        self.0
    }

    fn solve(&self, pair: &Pair) -> Outcome<Answer> {
        let numbers = Form::Theta.numbers(pair).unwrap();
        let (ellipses, _) = numbers.as_chunks();
        Outcome::Answered(self.1(ellipses[0], ellipses[1]))
    }

    fn takes_angles(&self) -> bool {
        true
    }
}

/// The test of docs/adapters/adapter.c, in one type of float.
macro_rules! contact_function {
    ($name:ident, $float:ty, $sincos:path) => {
        fn $name(first: Numbers, second: Numbers) -> bool {
            let [[x1, y1, a1, b1, t1], [x2, y2, a2, b2, t2]] =
                [first, second].map(|it| it.map(|n| n as $float));
            let size = a1.max(b1).max(a2).max(b2);
            let [dx, dy, a1, b1, a2, b2] = [x2 - x1, y2 - y1, a1, b1, a2, b2].map(|it| it / size);
            let square = |it: $float| it * it;
            let pull = |a: $float, b: $float, theta| {
                let (s, c) = $sincos(theta);
                square(b * (dx * c + dy * s)) + square(a * (dy * c - dx * s))
            };
            let (s, c) = $sincos(t2 - t1);
            let m = square(c * a1 * b2)
                + square(c * b1 * a2)
                + square(s * a1 * a2)
                + square(s * b1 * b2);
            let [d1, d2] = [square(a1 * b1), square(a2 * b2)];
            let [p, q] = [d2 + m - pull(a2, b2, t2), d1 + m - pull(a1, b1, t1)];
            if (p >= 0.0 && q >= 0.0) || p * p <= 3.0 * d2 * q {
                return true;
            }
            let root = (p * p - 3.0 * d2 * q).sqrt();
            let t = if p < 0.0 { (root - p) / (3.0 * d2) } else { -q / (root + p) };
            ((d2 * t + p) * t + q) * t + d1 >= 0.0
        }
    };
}
contact_function!(in_f64, f64, libm::sincos);
contact_function!(in_f32, f32, libm::sincosf);

fn misread(first: Numbers, second: Numbers, read: fn(Numbers) -> Numbers) -> Answer {
    in_f64(read(first), read(second)).into()
}

fn ellipse([x, y, a, b, theta]: Numbers) -> Ellipse {
    Ellipse::new(x, y, a, b).unwrap().with_angle(theta).unwrap()
}

/// As the tutorials write it, and not as the built-in solver does.
fn radius_sum([x1, y1, a1, b1, t1]: Numbers, [x2, y2, a2, b2, t2]: Numbers) -> Answer {
    let heading = libm::atan2(y2 - y1, x2 - x1);
    let radius =
        |a: f64, b: f64, turn: f64| a * b / libm::hypot(b * libm::cos(turn), a * libm::sin(turn));
    (libm::hypot(x2 - x1, y2 - y1) <= radius(a1, b1, heading - t1) + radius(a2, b2, heading - t2))
        .into()
}

fn outlines_meet(first: Numbers, second: Numbers) -> Answer {
    let found = methods::ferrari(&ellipse(first), &ellipse(second));
    found.is_ok_and(|it| it.points.count() != Some(0)).into()
}

fn rounded_to_f32(numbers: Numbers) -> Numbers {
    numbers.map(|it| if (it as f32).is_normal() { f64::from(it as f32) } else { it })
}

fn area(first: Numbers, second: Numbers, read: fn(Numbers) -> Numbers) -> Answer {
    let [first, second] = [first, second].map(|it| ellipse(read(it)));
    Answer::default().with_area(ellipse_lab::overlap_area(&first, &second))
}

/// Each is called by the words that its diagnosis must have.
fn mistaken() -> Vec<Plain> {
    vec![
        Plain("uses the radius sum", radius_sum),
        Plain("tests bounding boxes", |p, q| {
            methods::bounding_boxes(&ellipse(p), &ellipse(q)).unwrap().into()
        }),
        Plain("tests bounding boxes", |[x1, y1, a1, b1, _], [x2, y2, a2, b2, _]| {
            ((x2 - x1).abs() < a1 + a2 && (y2 - y1).abs() < b1 + b2).into()
        }),
        Plain("with no containment", outlines_meet),
        Plain("takes the angle for degrees", |p, q| {
            misread(p, q, |[x, y, a, b, t]| [x, y, a, b, t.to_radians()])
        }),
        Plain("uses those as radians", |p, q| {
            misread(p, q, |[x, y, a, b, t]| [x, y, a, b, t.to_degrees()])
        }),
        Plain("a mirrored angle", |p, q| misread(p, q, |[x, y, a, b, t]| [x, y, a, b, -t])),
        Plain("ignores the rotation", |p, q| misread(p, q, |[x, y, a, b, _]| [x, y, a, b, 0.0])),
        Plain("for full axes", |p, q| misread(p, q, |[x, y, a, b, t]| [x, y, a / 2.0, b / 2.0, t])),
        Plain("full axes for semi-axes", |p, q| {
            misread(p, q, |[x, y, a, b, t]| [x, y, a * 2.0, b * 2.0, t])
        }),
        Plain("exchanges a and b", |p, q| misread(p, q, |[x, y, a, b, t]| [x, y, b, a, t])),
        Plain("f32 inside", |p, q| misread(p, q, rounded_to_f32)),
        Plain("f32 inside", |p, q| in_f32(p, q).into()),
        Plain("f32 inside", |p, q| area(p, q, rounded_to_f32)),
        Plain("for full axes", |p, q| area(p, q, |[x, y, a, b, t]| [x, y, a / 2.0, b / 2.0, t])),
    ]
}

/// Each solver's findings that name a mistake.
fn named_mistakes(solvers: &[AnySolver], domain: Domain) -> Vec<Vec<String>> {
    let verify = Verify::new(solvers[0].clone()).and(solvers[1..].to_vec()).allow_unsupported();
    let record = verify.domain(domain).pairs(600).record("").unwrap();
    let names_one = |finding: &String| finding.contains("a known mistake");
    (0..solvers.len())
        .map(|it| record.diagnosis(it).into_iter().filter(names_one).collect())
        .collect()
}

fn domains() -> [Domain; 2] {
    let game = Domain::default().with_size(1.0, 1000.0).with_max_aspect(20.0).with_max_offset(1e4);
    [Domain::default(), game]
}

/// Solvers of one run need different names.
fn as_solvers(all: Vec<Plain>) -> Vec<AnySolver> {
    let solver = |(place, Plain(name, code)): (usize, Plain)| {
        Arc::new(Plain(format!("{place} {name}").leak(), code)) as AnySolver
    };
    all.into_iter().enumerate().map(solver).collect()
}

#[test]
fn each_known_mistake_is_named_in_plain_arithmetic() {
    let mut unnamed = Vec::new();
    for domain in domains() {
        let named = named_mistakes(&as_solvers(mistaken()), domain);
        for (Plain(words, _), named) in mistaken().into_iter().zip(named) {
            if named.len() != 1 || !named[0].contains(words) {
                unnamed.push((words, domain.size, named));
            }
        }
    }
    assert!(unnamed.is_empty(), "{unnamed:#?}");
}

#[test]
fn no_mistake_is_named_for_other_faults() {
    let others = || {
        vec![
            Plain("never", |_, _| false.into()),
            Plain("always", |_, _| true.into()),
            Plain("an epsilon", |p, q| {
                misread(p, q, |[x, y, a, b, t]| [x, y, a * 1.000_000_1, b * 1.000_000_1, t])
            }),
            Plain("a short pi", |p, q| {
                misread(p, q, |[x, y, a, b, t]| [x, y, a, b, t * 0.999_999_9])
            }),
            Plain("seven decimals", |p, q| {
                misread(p, q, |[x, y, a, b, t]| [(x * 1e7).round() / 1e7, y, a, b, t])
            }),
            Plain("a larger area", |p, q| {
                area(p, q, |[x, y, a, b, t]| [x, y, a * 1.000_002, b, t])
            }),
            Plain("only one mirrored", |[x, y, a, b, t], q| in_f64([x, y, a, b, -t], q).into()),
            Plain("misses only some that are inside", |p, q| {
                let relation = ellipse_lab::relation(&ellipse(p), &ellipse(q));
                (relation.collides() && relation != Relation::Inside).into()
            }),
        ]
    };
    let sloppy =
        ["polygon-64", "ferrari-classic", "companion-classic", "pencil", "gjk", "gjk-tuned"];
    for domain in domains() {
        for solvers in [as_solvers(others()), sloppy.map(|it| solver::named(it).unwrap()).into()] {
            for (solver, named) in solvers.iter().zip(named_mistakes(&solvers, domain)) {
                assert_eq!(named, [""; 0], "{}", solver.name());
            }
        }
    }
}

/// On one family alone, many mistakes give nearly the same answers.
#[test]
fn no_mistake_is_named_on_cases_that_cannot_tell_it_from_another() {
    let holds_a_centre = |p: Numbers, q: Numbers| {
        let holds = |outer, [x, y, ..]: Numbers| {
            let [x0, y0, a, b, theta]: Numbers = outer;
            let ((s, c), [dx, dy]) = (libm::sincos(theta), [x - x0, y - y0]);
            libm::hypot((dx * c + dy * s) / a, (dy * c - dx * s) / b) <= 1.0
        };
        Answer::from(holds(p, q) || holds(q, p))
    };
    let solvers = as_solvers(vec![
        Plain("never", |_, _| false.into()),
        Plain("always", |_, _| true.into()),
        Plain("only the centres", holds_a_centre),
        Plain("thrice", |p, q| misread(p, q, |[x, y, a, b, t]| [x, y, a * 3.0, b * 3.0, t])),
        Plain("half of b", |p, q| misread(p, q, |[x, y, a, b, t]| [x, y, a, b / 2.0, t])),
        Plain("inner circles", |p, q| {
            misread(p, q, |[x, y, a, b, t]| [x, y, a.min(b), a.min(b), t])
        }),
        Plain("circles of a", |p, q| misread(p, q, |[x, y, a, _, t]| [x, y, a, a, t])),
    ]);
    let alone = ellipse_lab::family::all().into_iter().map(|family| vec![family]);
    for families in alone.chain([ellipse_lab::family::all()]) {
        let verify = Verify::new(solvers[0].clone()).and(solvers[1..].to_vec());
        let record = verify.families(families.clone()).pairs(300).record("").unwrap();
        for (place, solver) in solvers.iter().enumerate() {
            let findings = record.diagnosis(place).concat();
            let about = format!("{} on {families:?}: {findings}", solver.name());
            assert!(!findings.contains("a known mistake"), "{about}");
        }
    }
}

#[test]
fn nothing_is_said_where_no_feature_stands_out() {
    let as_if_at_random = |first: &Ellipse, second: &Ellipse| {
        let bits = format!("{first:?}{second:?}")
            .bytes()
            .fold(0u32, |hash, it| hash.wrapping_mul(31) ^ u32::from(it));
        ellipse_lab::collide(first, second) != (bits % 7 < 2)
    };
    let record =
        Verify::new(solver::from_fn("mine", as_if_at_random)).pairs(100).record("").unwrap();
    assert!(!record.complaints().is_empty());
    assert_eq!(record.diagnosis(0), [""; 0]);
}

/// It is right on axis-aligned pairs, and says no to the others.
const BLIND_WHEN_ROTATED: &str = "--form direction -- sh blind.sh";

fn desk() -> Desk {
    let desk = Desk::new();
    let script = format!(
        "f=$(mktemp); cat > $f; {{ {}; }} < $f | paste -d' ' - $f | \
         awk '{{ print ($6 * $7 == 0 && $12 * $13 == 0 ? $1 : 0) }}'; rm $f",
        adapter("certified", "print $2")
    );
    desk.write("blind.sh", script);
    desk
}

#[test]
fn the_first_screen_has_the_verdict_the_line_that_was_sent_and_where_the_defects_lie() {
    let desk = desk();
    let ended = desk.lab(&format!("verify --pairs 50 {BLIND_WHEN_ROTATED}")).expect(1, &[]);
    let lines: Vec<&str> = ended.stderr.lines().map(str::trim).collect();
    assert!(lines[0].starts_with("FAIL: "), "{lines:#?}");
    assert_eq!(lines[3..5], ["said:  collide false", "truth: collide true"]);
    let sent = lines[2].strip_prefix("sent:  ").unwrap();
    assert!(sent.split(' ').all(|it| it.len() <= 4), "{sent}");
    assert_eq!(desk.shell(&format!("echo '{sent}' | sh blind.sh")).ok(), "0\n");

    let summary = rows(&desk.read("verify-report/summary.csv"));
    assert!(summary.iter().all(|row| row["solver"] == "yours"));
    let total = |column: &str, orientation: &str| -> u64 {
        let own = summary.iter().filter(|row| row["orientation"] == orientation);
        own.map(|row| row[column].parse::<u64>().unwrap()).sum()
    };
    let (defects, others) = (total("defects", "rotated"), total("pairs", "aligned"));
    let finding = format!(
        "All {defects} defects are on rotated pairs, and none on the other {others} cases."
    );
    assert_eq!(lines[6], finding);

    let page = desk.read("verify-report/README.md");
    let first_screen = page.split("\n## ").next().unwrap();
    for part in ["`yours` does not pass", &finding, sent, "](shown-yours.svg)"] {
        assert!(first_screen.contains(part), "no {part} in {first_screen}");
    }
    assert!(!page.contains("ferrari") && !page.contains("will do"));
    desk.lab(&format!("verify --input verify-report/shown.csv {BLIND_WHEN_ROTATED}"))
        .expect(1, &[sent]);
}

#[test]
fn merged_shards_have_the_diagnosis_and_the_case_of_the_whole() {
    let desk = desk();
    let verify = "verify --pairs 40 --family generic,prolate,pixels";
    desk.lab(&format!("{verify} --out whole {BLIND_WHEN_ROTATED}"))
        .expect(1, &["-shrunk", "rotated pairs"]);
    for shard in 1..=3 {
        desk.lab(&format!("{verify} --shard {shard}/3 --out {shard} {BLIND_WHEN_ROTATED}"));
    }
    desk.lab("merge 2 3 1 --out merged").expect(1, &[]);
    assert!(desk.report("merged") == desk.report("whole"));
}

#[test]
fn shrinking_keeps_to_the_domain_and_gives_up_at_one_crash() {
    let desk = Desk::new();
    let verify = "verify --pairs 30 --family generic --size 100..900";
    desk.lab(&format!("{verify} -- sh -c 'tee -a sent | sed s/.*/0/'")).expect(1, &["-shrunk"]);
    for line in desk.read("sent").lines() {
        let numbers: Vec<f64> = line.split(' ').map(|it| it.parse().unwrap()).collect();
        assert!([2, 3, 7, 8].iter().all(|&it| (100.0..=900.0).contains(&numbers[it])), "{line}");
    }

    desk.write("crash.sh", "echo >> starts; awk '$3 == int($3) { exit 3 } { print 0 }'");
    desk.lab(&format!("{verify} -- sh crash.sh")).expect(1, &["wrong verdicts"]);
    assert_eq!(desk.read("starts").lines().count(), 3, "as drawn, swapped, and to shrink");
}
