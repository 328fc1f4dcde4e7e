//! `hunt` finds a worst case and shrinks it.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex};

use ellipse_lab::family::{self, Family};
use ellipse_lab::study::{Hunt, Study};
use ellipse_lab::{Ellipse, Pair, collide, solver};

use crate::support::{Desk, number, pair_in, rows};

#[test]
fn folk_methods_miss_deeply_on_small_integers() {
    for name in ["ferrari-classic", "radius-sum"] {
        let desk = Desk::new();
        let file =
            desk.lab(&format!("hunt --solver {name} --budget 40000")).expect(1, &["missed"]).stdout;
        assert!(
            pair_in(&rows(&file)[0])
                .numbers()
                .concat()
                .iter()
                .all(|number| number.fract() == 0.0 && number.abs() < 20.0),
            "{file}"
        );
        assert!(
            rows(&desk.piped("classify -", &file).ok())
                .iter()
                .all(|truth| number(truth, "gap") < -0.1)
        );
        assert!(
            rows(&desk.piped(&format!("classify - --solver {name}"), &file).ok())
                .iter()
                .all(|said| said["collide"] == "false")
        );
    }
}

#[test]
fn it_beats_plain_sampling_and_finds_nothing_in_an_exact_solver() {
    let sampled = Study::new(solver::contestants(), family::all()).pairs(1000).run().unwrap();
    for solver in solver::contestants() {
        let hunted = Hunt::new(solver.clone())
            .budget(13_000)
            .run()
            .unwrap()
            .worst
            .map(|worst| worst.gap.abs());
        assert!(
            hunted >= sampled.try_pooled(solver.name()).unwrap().total().wrong_gaps.max(),
            "{}: {hunted:?}",
            solver.name()
        );
        assert_eq!(hunted.is_none(), solver.name() == "certified");
    }
    assert_eq!(Desk::new().lab("hunt --solver certified --budget 2000").ok().lines().count(), 1);
}

fn aspect(ellipse: &Ellipse) -> f64 {
    ellipse.major() / ellipse.minor()
}

#[test]
fn it_goes_beyond_moderate_pairs_only_where_its_families_do() {
    let thinnest_asked = |name: &str| {
        let thinnest = Arc::new(Mutex::new(1.0));
        let seen = thinnest.clone();
        let always = solver::from_fn("always", move |first, _| {
            let mut seen = seen.lock().unwrap();
            *seen = aspect(first).max(*seen);
            true
        });
        Hunt::new(always).families(family::named(name)).budget(6000).run().unwrap();
        *thinnest.lock().unwrap()
    };
    assert!(thinnest_asked("prolate") <= 1e15);
    assert!(thinnest_asked("needles") > 1e40, "the family itself ends at 1e30");
}

#[test]
fn it_worsens_a_pair_of_any_proportions() {
    let start =
        Pair::from_numbers([[0.0, 0.0, 1.0, 1e-200, 1.0, 3.0], [1.0, 3.0, 1.0, 1e-200, 1.0, 3.0]])
            .unwrap();
    let one_pair: Family = Family::new("one-pair", 1, "a gap of 0.58", move |_| Some(start));
    let hunt = Hunt::new(solver::from_fn("always", |_, _| true)).families([one_pair]).budget(3000);
    assert!(hunt.run().unwrap().worst.unwrap().gap > 100.0);
}

#[test]
fn it_finds_and_shrinks_a_fault_that_needs_two_stresses_at_once() {
    let faulty = solver::from_fn("faulty", |first, second| {
        let is_stressed = first.direction() == second.direction()
            && !first.is_axis_aligned()
            && aspect(first) > 1e20;
        is_stressed || collide(first, second)
    });
    let hunt = || Hunt::new(faulty.clone()).budget(15_000);
    assert_eq!(hunt().run().unwrap().worst, None);
    let simplest = hunt().families(family::every()).run().unwrap().simplest.unwrap();
    let digits = |number: &f64| format!("{:e}", number.abs()).find('e').unwrap();
    assert!(
        simplest.gap >= 0.125
            && simplest.pair.numbers().concat().iter().all(|number| digits(number) <= 3),
        "{simplest:?}"
    );
    Desk::new()
        .lab("hunt --solver certified --family all --budget 15000")
        .expect(0, &["no wrong verdict"]);
}

#[test]
fn a_hunt_with_no_answer_is_no_pass() {
    Desk::new()
        .lab("hunt --solver ferrari-classic --family needles --budget 100")
        .expect(1, &["nothing was tested"]);
    Desk::new()
        .lab("hunt --solver gjk --answers points --budget 100")
        .expect(1, &["nothing was tested"]);
}

#[test]
fn it_keeps_to_its_budget_its_seed_and_its_domain() {
    let calls = Arc::new(AtomicU64::new(0));
    let counted = calls.clone();
    let never = solver::from_fn("never", move |_, _| counted.fetch_add(1, Relaxed) == u64::MAX);
    assert!(
        Hunt::new(never).budget(777).run().unwrap().simplest.is_some()
            && calls.load(Relaxed) <= 777
    );

    let hunt = |threads| {
        Desk::new()
            .lab(&format!(
                "hunt --solver radius-sum --budget 5000 --max-aspect 2 --size 10..99 --threads \
                 {threads}"
            ))
            .expect(1, &[])
            .stdout
    };
    assert_eq!(hunt(1), hunt(3));
    for ellipse in rows(&hunt(2)).iter().map(pair_in).flat_map(|pair| [pair.first, pair.second]) {
        assert!(ellipse.minor() >= 10.0 && ellipse.major() <= (2.0 * ellipse.minor()).min(99.0));
    }
}
