//! `hunt` finds a worst case and shrinks it.

use std::process::Command;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use ellipse_lab::study::{Hunt, Study};
use ellipse_lab::{family, solver};

use crate::support::{Desk, number, pair_in, rows};

#[test]
fn folk_methods_miss_deeply_on_small_integers() {
    for name in ["ferrari-classic", "radius-sum"] {
        let desk = Desk::new();
        let file = desk.lab(&format!("hunt --solver {name} --budget 40000")).expect(1, &["missed"]).stdout;
        assert!(
            pair_in(&rows(&file)[0])
                .numbers()
                .concat()
                .iter()
                .all(|number| number.fract() == 0.0 && number.abs() < 20.0),
            "{file}"
        );
        assert!(rows(&desk.piped("classify -", &file).ok()).iter().all(|truth| number(truth, "gap") < -0.1));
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
        let hunted = Hunt::new(solver.clone()).budget(13_000).run().unwrap().worst.map(|worst| worst.gap.abs());
        assert!(hunted >= sampled.pooled(solver.name()).total().wrong_gaps.max(), "{}: {hunted:?}", solver.name());
        assert_eq!(hunted.is_none(), solver.name() == "certified");
    }
    assert_eq!(Desk::new().lab("hunt --solver certified --budget 2000").ok().lines().count(), 1);
}

#[test]
fn it_keeps_to_its_budget_its_seed_and_its_domain() {
    let calls = Arc::new(AtomicU64::new(0));
    let counted = calls.clone();
    let never = solver::from_fn("never", move |_, _| counted.fetch_add(1, Relaxed) == u64::MAX);
    assert!(Hunt::new(never).budget(777).run().unwrap().simplest.is_some() && calls.load(Relaxed) <= 777);

    let hunt = |threads| {
        Desk::new()
            .lab(&format!("hunt --solver radius-sum --budget 5000 --max-aspect 2 --size 10..99 --threads {threads}"))
            .expect(1, &[])
            .stdout
    };
    assert_eq!(hunt(1), hunt(3));
    for ellipse in rows(&hunt(2)).iter().map(pair_in).flat_map(|pair| [pair.first, pair.second]) {
        assert!(ellipse.minor() >= 10.0 && ellipse.major() <= (2.0 * ellipse.minor()).min(99.0));
    }
}

#[test]
fn an_emitted_test_fails_on_the_wrong_solver_and_passes_on_the_right_one() {
    let desk = Desk::new();
    let test = desk.lab("hunt --budget 300 --family nested --form direction --emit python -- python3 @tests/data/subject.py no-containment").expect(1, &[]).stdout;
    for says in [true, false] {
        let script = format!(
            "collide = lambda first, second: len(first) == 6 and {}\n{test}\ntest_finds_this_collision()",
            u8::from(says)
        );
        assert_eq!(Command::new("python3").args(["-c", &script]).output().unwrap().status.success(), says, "{script}");
    }
    desk.lab("hunt --solver bounding-circles --budget 500 --emit rust")
        .expect(1, &["#[test]", "assert!(!collide(&a, &b));"]);
}
