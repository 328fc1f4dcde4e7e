//! The contestants, and the study that runs them.

use ellipse_lab::family::{self, Family, raw_pair};
use ellipse_lab::query::{Answer, Leeway, Pairs, Query, Verdict};
use ellipse_lab::roots::{Companion, Ferrari, RootFinder};
use ellipse_lab::study::{Count, Histogram, Rate, Study};
use ellipse_lab::{Pair, Point, Points, collide, solver};

use crate::support::{Desk, for_all, rows};

#[test]
fn the_classic_recipe_misses_as_often_as_the_original() {
    let miss_rate = |shared: Option<usize>, pairs| {
        let family: Family = Family::new("half-integers", 1, "", move |draw| {
            let mut numbers = [(); 2].map(|()| {
                [
                    draw.half_integer(0, 200),
                    draw.half_integer(0, 200),
                    draw.half_integer(1, 100),
                    draw.half_integer(1, 100),
                    1.0,
                    0.0,
                ]
            });
            shared.into_iter().for_each(|axis| numbers[1][axis] = numbers[0][axis]);
            Pair::from_numbers(numbers).ok()
        });
        let classic = solver::named("ferrari-classic").unwrap();
        let verdicts: Vec<Verdict> = family
            .cases(1, pairs)
            .filter(|pair| collide(&pair.first, &pair.second))
            .map(|pair| classic.verdict(&pair))
            .collect();
        100.0 * verdicts.iter().filter(|&&verdict| verdict == Verdict::Separate).count() as f64
            / verdicts.len() as f64
    };
    let rates = [miss_rate(Some(0), 50_000), miss_rate(Some(1), 50_000), miss_rate(None, 200_000)];
    println!("percent missed with equal x, with equal y, and of all: {rates:?}");
    assert!(
        (20.0..24.0).contains(&rates[0])
            && (7.0..9.0).contains(&rates[1])
            && (0.2..0.3).contains(&rates[2]),
        "{rates:?}"
    );
}

#[test]
fn each_method_errs_only_as_its_kind_allows() {
    let results =
        Study::new(solver::contestants(), family::all()).seed(11).pairs(600).run().unwrap();
    let total = |solver| results.try_pooled(solver).unwrap().total();
    for solver in ["ferrari", "companion", "perram-wertheim", "reference-1ulp"] {
        assert_eq!(total(solver).counts.wrong_verdicts().out_of, 14 * 600, "{solver}");
        assert!(total(solver).wrong_gaps.max().unwrap() < 1e-13, "{solver}");
    }
    assert!(
        total("gjk").wrong_gaps.max().unwrap() < 1e-4
            && total("polygon-64").wrong_gaps.max().unwrap() < 1.21e-3
    );
    for (solver, impossible_side) in
        [("radius-sum", 1), ("polygon-64", 1), ("bounding-circles", -1), ("bounding-boxes", -1)]
    {
        assert!(
            results
                .try_pooled(solver)
                .unwrap()
                .sum(|_, decade| decade.sign == impossible_side)
                .wrong_gaps
                .max()
                .is_none_or(|gap| gap < 1e-13),
            "{solver}"
        );
    }
    for solver in ["ferrari", "companion"] {
        for family in ["generic", "pixels", "prolate", "aligned", "similar", "lattice"] {
            assert_eq!(
                results.try_cell(solver, family).unwrap().counts[Count::NotRight],
                0,
                "{solver} on {family}"
            );
        }
    }
}

#[test]
fn the_pencil_has_no_defect_unless_an_ellipse_is_thin_or_tiny_or_the_pair_is_special() {
    let results = Study::new(solver::named("pencil"), family::all()).pairs(400).run().unwrap();
    for (family, tally) in results.tallies("pencil") {
        let counts = tally.total().counts;
        let is_hard = ["prolate", "thin-tangent", "speck"].contains(&family);
        assert_eq!(counts[Count::PointsAnswered], 400, "{family}");
        // With no tolerance, it is lost on pairs far apart, and on concentric ones of one shape.
        assert!(is_hard || (counts[Count::Defects] > 0) == (family == "special"), "{family}");
    }
}

#[test]
fn the_careful_solvers_have_no_defect_where_the_eigenvalues_stall_or_merge() {
    let desk = Desk::new();
    desk.lab("run --input @tests/data/stalled.csv --solver ferrari,companion --out out").ok();
    let summary = rows(&desk.read("out/summary.csv"));
    assert!(summary.len() >= 4 && summary.iter().all(|row| row["defects"] == "0"), "{summary:?}");
}

#[test]
fn tuning_brings_gjk_near_to_rounding() {
    let solvers = ["gjk", "gjk-tuned"].map(|name| solver::named(name).unwrap());
    let results = Study::new(solvers, family::named("thin-tangent")).pairs(3000).run().unwrap();
    let worst = |solver| results.try_pooled(solver).unwrap().total().wrong_gaps.max().unwrap();
    assert!(worst("gjk-tuned") < 1e-10 && worst("gjk") > 1e-9);
}

#[test]
fn the_timed_verdict_is_the_judged_one() {
    for solver in solver::all() {
        for pair in family::all().iter().flat_map(|family| family.cases(2, 100)) {
            assert_eq!(
                solver.verdict(&pair),
                Verdict::of::<Pairs>(&solver.solve(&pair)),
                "{} on {pair:?}",
                solver.name()
            );
        }
    }
}

/// On `extreme` a whole answer can overflow where the shortcut to a bare verdict does not.
#[test]
fn a_whole_answer_never_contradicts_the_bare_verdict() {
    for solver in solver::all() {
        for pair in family::every().iter().flat_map(|family| family.cases(2, 100)) {
            let judged = Verdict::of::<Pairs>(&solver.solve(&pair));
            assert!(
                judged == Verdict::Failed || judged == solver.verdict(&pair),
                "{} on {pair:?}",
                solver.name()
            );
        }
    }
}

#[test]
fn no_solver_hangs_or_panics_on_raw_bit_patterns() {
    let floating: Vec<_> = solver::contestants()
        .into_iter()
        .filter(|solver| !["reference-1ulp", "certified"].contains(&solver.name()))
        .collect();
    for_all(3000, raw_pair(), |pair| {
        for answer in floating.iter().filter_map(|solver| solver.solve(&pair).answer().cloned()) {
            assert!(answer.collide.is_some());
        }
    });
}

#[test]
fn the_root_finders_get_past_the_known_traps() {
    for finder in [&Ferrari as &dyn RootFinder, &Companion] {
        for (quartic, size, real) in [
            ([1.0, 0.0, 0.0, 0.0, 1.0], 1.0, 0),
            ([1.0, 0.0, 0.0, 0.0, -1.0], 1.0, 2),
            ([1e-200, 0.0, 0.0, 0.0, -1e200], 1e100, 2),
        ] {
            let roots = finder.roots(quartic).unwrap();
            assert!(
                roots.len() == 4
                    && roots
                        .iter()
                        .all(|root| (libm::hypot(root.re, root.im) / size - 1.0).abs() < 1e-14),
                "{roots:?}"
            );
            assert_eq!(roots.iter().filter(|root| root.is_real()).count(), real);
        }
        assert_eq!(finder.roots([1.0, f64::NAN, 0.0, 0.0, 1.0]), None);
    }
}

#[test]
fn a_panic_fails_only_its_own_pair() {
    let fragile = solver::from_fn("fragile", |first, second| {
        if first.a() > 2.5 {
            std::panic::resume_unwind(Box::new("too wide"))
        } else {
            collide(first, second)
        }
    });
    let generic = family::named("generic").unwrap();
    let results = Study::new([fragile], [generic.clone()]).pairs(300).run().unwrap();
    let counts = results.try_cell("fragile", "generic").unwrap().counts;
    let wide = generic.cases(1, 300).filter(|pair| pair.first.a() > 2.5).count() as u64;
    assert!(
        wide > 0
            && counts[Count::Failed] == wide
            && counts.wrong_verdicts() == Rate { count: 0, out_of: 300 - wide }
    );
    assert_eq!(results.worst("fragile").unwrap().1.reason, "panicked: too wide");
}

#[test]
fn points_are_matched_one_to_one() {
    let pair = [[0.0, 0.0, 2.0, 1.0, 1.0, 0.0], [3.0, 0.0, 1.0, 5.0, 1.0, 0.0]];
    let pair = Pair::from_numbers(pair).unwrap();
    let truth = Pairs::truth(&pair).unwrap();
    let score = |points: Points| {
        let answer = Answer::default().with_points(points);
        let score = Pairs::grade(&pair, &truth, &answer, &Leeway::DEFAULT).unwrap().points.unwrap();
        (score.wrong_count, score.missed, score.false_points)
    };
    let at = |ys: &[f64]| Points::sorted(ys.iter().map(|&y| Point::new(2.0, y)));
    assert_eq!(
        [score(at(&[1.9e-6])), score(at(&[2.1e-6])), score(at(&[0.0, 0.0]))],
        [(false, 0, 0), (false, 1, 1), (true, 0, 1)]
    );
    assert_eq!(
        [score(at(&[])), score(at(&[f64::NAN])), score(Points::Infinite)],
        [(true, 1, 0), (false, 1, 1), (true, 1, 0)]
    );
}

#[test]
fn intervals_and_quantiles() {
    let [low, high] = Rate { count: 0, out_of: 10_000 }.interval().unwrap();
    assert!(low == 0.0 && (high - 3.84e-4).abs() < 1e-6);
    let [low, high] = Rate { count: 81, out_of: 263 }.interval().unwrap();
    assert!((low - 0.2553).abs() < 1e-4 && (high - 0.3662).abs() < 1e-4);
    let mut histogram = Histogram::default();
    (1..=1000).for_each(|value| histogram.add(-f64::from(value)));
    assert!(
        (500.0..=532.0).contains(&histogram.quantile(0.5).unwrap())
            && histogram.quantile(1.0) == Some(1000.0)
    );
}

#[test]
fn preparing_the_shapes_changes_no_verdict() {
    let pairs: Vec<Pair> = family::every().iter().flat_map(|family| family.cases(2, 100)).collect();
    for solver in solver::all() {
        assert_eq!(solver.prepare_verdicts(&pairs)(), solver.verdicts(&pairs), "{}", solver.name());
    }
}

#[test]
fn each_plain_function_gives_the_verdict_of_its_solver() {
    use ellipse_lab::Ellipse;
    use ellipse_lab::methods::{self, NoAnswer};

    type Plain = fn(&Ellipse, &Ellipse) -> Result<bool, NoAnswer>;
    let functions: [(&str, Plain); 12] = [
        ("radius-sum", methods::radius_sum),
        ("bounding-circles", methods::bounding_circles),
        ("bounding-boxes", methods::bounding_boxes),
        ("polygon-64", methods::polygon_64),
        ("ferrari-classic", methods::ferrari_classic),
        ("companion-classic", methods::companion_classic),
        ("ferrari", |a, b| Ok(methods::ferrari(a, b)?.collide)),
        ("companion", |a, b| Ok(methods::companion(a, b)?.collide)),
        ("pencil", |a, b| Ok(methods::pencil(a, b)?.collide)),
        ("perram-wertheim", methods::perram_wertheim),
        ("gjk", methods::gjk),
        ("gjk-tuned", methods::gjk_tuned),
    ];
    let pairs = Vec::from_iter(family::every().iter().flat_map(|family| family.cases(3, 40)));
    for (name, function) in functions {
        let solver = solver::named(name).unwrap();
        for pair in &pairs {
            let plain = match function(&pair.first, &pair.second) {
                Ok(collide) => Verdict::from(collide),
                Err(NoAnswer::Rotated) => Verdict::Unsupported,
                Err(_) => Verdict::Failed,
            };
            assert_eq!(plain, Verdict::of::<Pairs>(&solver.solve(pair)), "{name} on {pair:?}");
        }
    }
}
