//! A solver that declines pairs passes only if that is allowed, and a pass says what was answered.

use ellipse_lab::family::{self, Domain};
use ellipse_lab::query::{Answer, Aspect, Outcome};
use ellipse_lab::solver::{self, AnySolver};
use ellipse_lab::study::{Allowance, Baseline, Fault, Hunt, Study, Verify};
use ellipse_lab::{Pair, collide};

use crate::support::{Desk, adapter};

const DECLINED: [&str; 2] = ["the solver declined", "--allow-unsupported"];

/// `only-false.sh` never reports a collision.
fn desk() -> Desk {
    let desk = Desk::new();
    desk.write("exact.sh", adapter("certified", "print $2"));
    desk.write(
        "only-false.sh",
        adapter("certified", r#"print ($2 == "true" ? "unsupported" : 0)"#),
    );
    desk
}

fn only_false() -> AnySolver {
    solver::from_outcome_fn("mine", |pair: &Pair| match collide(&pair.first, &pair.second) {
        true => Outcome::Unsupported,
        false => Outcome::Answered(Answer::from(false)),
    })
}

#[test]
fn verify_and_hunt_fail_a_program_that_declines() {
    let desk = desk();
    for (command, count) in [
        ("verify --pairs 50 --solver certified", "of 50 pairs"),
        ("hunt --budget 200", "of them answered"),
    ] {
        let run = |flag| {
            desk.lab(&format!(
                "{command} --form direction --family generic {flag} -- sh only-false.sh"
            ))
        };
        run("").expect(1, &DECLINED);
        run("--allow-unsupported").expect(0, &[count]);
    }
    assert!(desk.read("verify-report/README.md").contains("passes.** It answered "));
}

#[test]
fn a_baseline_records_declined_pairs_only_once_that_is_allowed() {
    let desk = desk();
    let check =
        |flags: &str, name| desk.lab(&format!("check --baseline base {flags} -- sh {name}"));
    let first = "--update --form direction --family generic --pairs 50";
    check(first, "only-false.sh").expect(1, &DECLINED);
    assert!(!desk.path("base").exists());

    check(first, "exact.sh").ok();
    check("--update", "only-false.sh").expect(1, &DECLINED);
    check("--allow-unsupported", "only-false.sh").expect(1, &["is now unsupported"]);
    check("--update --allow-unsupported", "only-false.sh").ok();
    check("", "only-false.sh").expect(0, &["PASS", "(declined "]);
    check("--update", "only-false.sh").ok();
}

#[test]
fn a_pair_that_is_not_sent_is_not_declined() {
    let desk = Desk::new();
    let circles = "awk '{ print (($5 - $1) ^ 2 + ($6 - $2) ^ 2 <= ($3 + $7) ^ 2) }'";
    let flags = format!("--form aligned --family special --max-aspect 1 -- {circles}");
    let half = "answered 20 of 40 pairs (20 could not be written";
    desk.lab(&format!("verify --pairs 40 --solver certified {flags}")).expect(0, &["PASS", half]);
    desk.lab(&format!("check --pairs 40 --baseline base --update {flags}")).expect(0, &[half]);
    desk.lab(&format!("hunt --budget 200 --allow-gap 1e-9 {flags}")).ok();
    desk.lab("check --pairs 20 --baseline built-in --update --solver ferrari-classic").ok();
}

#[test]
fn a_declined_pair_is_asked_in_the_other_order() {
    let drawn: Vec<Pair> = family::named("generic").unwrap().cases(1, 100).collect();
    let only_swapped = |is_right: bool| {
        let drawn = drawn.clone();
        solver::from_outcome_fn("mine", move |pair: &Pair| match drawn.contains(pair) {
            true => Outcome::Unsupported,
            false => {
                Outcome::Answered(Answer::from(collide(&pair.first, &pair.second) == is_right))
            }
        })
    };
    let verify = |is_right| {
        let verify = Verify::new(only_swapped(is_right)).families(family::named("generic"));
        verify.pairs(100).allow_unsupported().record("").unwrap()
    };
    assert!(verify(false).complaints()[0].example.as_ref().unwrap().swapped);
    assert_eq!(verify(true).complaints(), []);
    assert_eq!(
        verify(true).coverage_in_words(0),
        "answered 100 of 100 pairs (declined 100 in one order or both)"
    );

    let hunt = |is_right| {
        let hunt = Hunt::new(only_swapped(is_right)).families(family::named("generic"));
        hunt.budget(1).allow_unsupported().run().unwrap()
    };
    assert!(hunt(false).worst.is_some() && hunt(true).passes(Allowance::Strict));
}

#[test]
fn the_same_holds_from_rust() {
    let verify = || Verify::new(only_false()).pairs(20);
    let complaints = verify().run().unwrap();
    assert_eq!(complaints[0].example.as_ref().unwrap().fault, Fault::Declined);
    verify().allow_unsupported().assert_passes();

    let hunt = || Hunt::new(only_false()).budget(200);
    assert!(!hunt().run().unwrap().passes(Allowance::Strict));
    assert!(hunt().allow_unsupported().run().unwrap().passes(Allowance::Strict));

    let study = Study::new([only_false()], family::all()).pairs(10);
    let now = Baseline::record(&study, Domain::default()).unwrap();
    assert!(
        now.changes(&now, Allowance::Strict).regressions[0].what.contains("the solver declined")
    );
    assert_eq!(now.clone().allow_unsupported().changes(&now, Allowance::Strict).regressions, []);
}

#[test]
fn an_answer_with_nothing_in_it_or_without_what_was_asked_is_declined() {
    let complaint = |verify: Verify| verify.pairs(4).run().unwrap().remove(0).what;
    let empty = Verify::new(solver::from_fn("mine", |_, _| Answer::default()));
    assert!(complaint(empty).contains("answered none"));
    let verdicts = || Verify::new(solver::from_fn("mine", collide));
    assert!(complaint(verdicts().answering(Some(Aspect::Area))).contains("answered none"));
    assert!(
        complaint(verdicts().answering(Some(Aspect::Distance))).contains("the solver declined")
    );
    verdicts().answering(None).pairs(4).assert_passes();
}
