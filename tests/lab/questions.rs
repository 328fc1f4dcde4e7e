//! `Verify`, `Hunt` and `Baseline` on other questions than pairs of ellipses: bare quartics, and a
//! question that the library has never heard of.

use ellipse_lab::family::{self, Domain, Draw, Family};
use ellipse_lab::format::{merge_shards, read_baseline, write_baseline, write_shard};
use ellipse_lab::query::{Aspect, Facts, Grade, Judgement, Leeway, Outcome, Part, Quartics, Query};
use ellipse_lab::reference::{ReferenceError, real_roots};
use ellipse_lab::report::run_report;
use ellipse_lab::solver::{self, AnySolver, Rounding};
use ellipse_lab::study::{
    Allowance, Baseline, Fault, Hunt, Kind, Mismatch, Parent, Searchable, Shard, Study, Verifiable,
    Verify,
};

use crate::support::Desk;

/// Whether two closed intervals meet. Each is its lower end and then its upper one.
#[derive(Debug, Clone, PartialEq)]
struct Intervals;

type Two = [[f64; 2]; 2];

fn meet([[low1, high1], [low2, high2]]: &Two) -> bool {
    low1 <= high2 && low2 <= high1
}

impl Query for Intervals {
    type Input = Two;
    type Answer = bool;
    type Truth = Facts;

    fn truth(two @ [[low1, high1], [low2, high2]]: &Two) -> Result<Facts, ReferenceError> {
        Ok(Facts { collide: meet(two), gap: (low2 - high1).max(low1 - high2) })
    }

    fn facts(truth: &Facts) -> Facts {
        *truth
    }

    fn verdict(answer: &bool) -> Option<bool> {
        Some(*answer)
    }

    /// A wrong verdict would be right if one end moved by the gap.
    fn grade(
        two: &Two,
        truth: &Facts,
        said: &bool,
        leeway: &Leeway,
    ) -> Result<Judgement, ReferenceError> {
        let largest = two.as_flattened().iter().fold(0.0, |largest, end| end.abs().max(largest));
        let ulp = (largest.next_up() - largest) * leeway.ulp_scale;
        let grade = (*said != truth.collide).then(|| Grade::new(truth.gap / ulp, truth.gap));
        Ok(Judgement::default().with(Aspect::Verdict, Part::answered(grade)))
    }

    fn numbers(two: &Two) -> Vec<f64> {
        two.concat()
    }

    fn swapped(&[first, second]: &Two) -> Option<Two> {
        Some([second, first])
    }
}

impl Verifiable for Intervals {
    const KIND: Kind = Kind::new("closed intervals");
    const NUMBERS: &str = "low high, twice";

    fn default_families() -> Vec<Family<Self>> {
        // The first always starts lower, so some faults show only once the two are swapped.
        vec![Family::new("rising", 1, "", |draw| {
            Some([0.0, draw.uniform(0.0, 2.0)].map(|low| [low, low + draw.uniform(0.0, 2.0)]))
        })]
    }

    fn rounded(two: &Two, rounding: Rounding) -> Option<Two> {
        Some(two.map(|ends| ends.map(|end| rounding.number(end))))
    }
}

impl Searchable for Intervals {
    fn right_answer(truth: &Facts, _: Option<&bool>, _: Aspect) -> Result<bool, ReferenceError> {
        Ok(truth.collide)
    }

    fn mutated(parent: Parent<Self>, draw: &mut Draw) -> Option<Two> {
        let factor = draw.uniform(0.5, 2.0);
        Some(parent.input.map(|ends| ends.map(|end| end * factor)))
    }

    fn complexity(two: &Two) -> f64 {
        format!("{two:?}").len() as f64
    }

    fn simplifications(two: &Two) -> Vec<Two> {
        vec![two.map(|ends| ends.map(f64::round))]
    }
}

fn of_intervals(test: fn(&Two) -> bool) -> AnySolver<Intervals> {
    solver::from_outcome_fn("mine", move |two: &Two| Outcome::Answered(test(two)))
}

/// It takes the first interval to start lower.
fn lopsided() -> AnySolver<Intervals> {
    of_intervals(|[[_, high1], [low2, _]]| low2 <= high1)
}

fn finder(name: &str) -> AnySolver<Quartics> {
    solver::root_finders().into_iter().find(|finder| finder.name() == name).unwrap()
}

#[test]
fn a_new_question_is_verified_in_both_orders_and_in_shards() {
    let verify = |solver| Verify::for_query(solver).pairs(100);
    let sound = verify(of_intervals(meet)).in_f32().record("").unwrap();
    assert_eq!(sound.complaints(), []);
    assert_eq!(sound.coverage_in_words(0), "answered 100 of 100 closed intervals");

    let whole = verify(lopsided()).run().unwrap();
    let example = whole[0].example.as_ref().unwrap();
    assert_eq!((example.fault, example.swapped), (Fault::False, true));

    assert_eq!(verify(lopsided()).allow_gap(2.0).run().unwrap(), []);

    let desk = Desk::new();
    let folders = ["1", "2"].map(|name| desk.path(name));
    for (number, folder) in (1..).zip(&folders) {
        let part = verify(lopsided()).shard(Shard::new(number, 2).unwrap());
        write_shard(folder, &part.record("mine").unwrap()).unwrap();
    }
    let merged = merge_shards(&folders).unwrap();
    assert_eq!(merged.complaints(), whole);
    let no_report = run_report(&merged).err().unwrap().to_string();
    assert!(no_report.contains("this run has closed intervals"), "{no_report}");
}

#[test]
fn a_follow_up_question_decides_a_verification_of_pairs() {
    let certified = || solver::named("certified").unwrap();
    let verify = |test| Verify::new(certified()).also(test).pairs(20);
    let record = verify(of_intervals(meet)).record("").unwrap();
    assert_eq!(record.complaints(), []);
    assert!(record.coverage_in_words(0).ends_with("and answered 20 of 20 closed intervals"));
    assert!(verify(lopsided()).run().unwrap()[0].what.starts_with("on closed intervals, "));
    let on_given = verify(lopsided()).record_on(&[family::all()[0].case(1, 0).unwrap()], "");
    assert_eq!(on_given.unwrap().complaints().len(), 1);
    let no_report = run_report(&record).err().unwrap().to_string();
    assert!(no_report.contains("this run has closed intervals"), "{no_report}");
}

#[test]
fn a_follow_up_is_held_to_the_allowance_that_it_would_have_alone() {
    let slack = |gap: f64| solver::from_fn("mine", move |a, b| ellipse_lab::gap(a, b) <= gap);
    let verify = || Verify::for_query(of_intervals(meet)).in_f32().also(slack(1e-6)).pairs(30);
    assert_eq!(verify().run().unwrap().len(), 1);
    assert_eq!(verify().allow_gap(1e-5).run().unwrap(), []);
}

#[test]
fn a_gate_never_passes_over_a_follow_up_in_silence() {
    let of_intervals = Study::new([of_intervals(meet)], Intervals::default_families()).pairs(5);
    let alone = || Baseline::for_query(&of_intervals, Domain::default()).unwrap();
    let with = |family| {
        let pairs = Study::new(solver::named("certified"), family::named(family)).pairs(5);
        alone().also(&pairs).unwrap()
    };
    let changes = |stored: Baseline, now| stored.changes(&now, Allowance::Strict);
    let complaint = |family| changes(with("generic"), with(family)).regressions[0].what.clone();
    assert!(complaint("tangent").contains("a family that the baseline lacks"));
    assert!(complaint("no such family").contains("no pairs were compared"));
    assert_eq!(changes(alone(), with("generic")).skipped[0].solver, "certified");
}

#[test]
fn a_new_question_is_hunted_and_shrunk() {
    let hunt = |test| Hunt::for_query(test).budget(2000).run().unwrap();
    assert!(hunt(of_intervals(meet)).passes(Allowance::Strict));
    assert!(!hunt(lopsided()).passes(Allowance::Strict));
    let found = hunt(of_intervals(|_| true));
    // No case of the family is more than 2 apart, so this one was bred.
    assert!(found.worst.unwrap().gap > 2.0);
    let simplest = found.simplest.unwrap();
    assert!(simplest.pair.as_flattened().iter().all(|end| end.fract() == 0.0));
    assert!(!simplest.truth && !meet(&simplest.pair));
}

#[test]
fn a_new_question_is_gated_alone_and_as_a_follow_up() {
    let study = |test| Study::new([test], Intervals::default_families()).pairs(50);
    let of_pairs = Study::new(solver::named("certified"), family::named("generic")).pairs(5);
    let pairs = || Baseline::record(&of_pairs, Domain::default()).unwrap();
    let alone = |test| Baseline::for_query(&study(test), Domain::default()).unwrap();
    let follow_up = |test| pairs().also(&study(test)).unwrap();
    for record in [&alone as &dyn Fn(_) -> _, &follow_up] {
        let text = write_baseline(&record(of_intervals(meet)));
        let stored = read_baseline(&text).unwrap();
        assert_eq!(write_baseline(&stored), text);
        let regressions = |now| stored.changes(&now, Allowance::Strict).regressions;
        assert_eq!(regressions(record(of_intervals(meet))), []);
        assert!(regressions(record(lopsided()))[0].what.contains("-swapped was right"));
        assert!(regressions(pairs())[0].what.contains("each of the baseline's questions"));
    }
    let of_other_kind = study(lopsided());
    assert_eq!(pairs().mismatch(&of_other_kind, Domain::default()), Some(Mismatch::Question));

    let desk = Desk::new();
    desk.write("base", write_baseline(&alone(lopsided())));
    desk.lab("check --baseline base").refused(&["a baseline of closed intervals"]);
}

#[test]
fn a_root_finder_is_verified_and_hunted_on_bare_quartics_alone() {
    Verify::for_query(finder("reference")).pairs(50).strict().assert_passes();
    let complaints = Verify::for_query(finder("ferrari-classic")).pairs(50).run().unwrap();
    assert!(complaints[0].what.starts_with("the solver has wrong roots"));
    assert!(complaints[0].what.contains("not counting rounding errors"));

    let hunt = |finder| Hunt::for_query(finder).budget(2000).run().unwrap();
    assert!(hunt(finder("reference")).passes(Allowance::Strict));
    let only_positive = solver::from_outcome_fn("mine", |quartic: &[f64; 5]| {
        let roots = real_roots(*quartic).unwrap();
        Outcome::Answered(Vec::from_iter(roots.into_iter().filter(|&root| root >= 0.0)))
    });
    let found = hunt(only_positive);
    assert!(!found.passes(Allowance::Gap(1.0)));
    let simplest = found.simplest.unwrap();
    assert!(simplest.pair.iter().all(|it| it.fract() == 0.0 && it.abs() < 5.0), "{simplest:?}");
    assert!(simplest.truth[0] < 0.0);
}

/// The solver's question is inferred from `new`, which is only for pairs.
#[test]
fn a_closure_on_pairs_needs_no_annotation() {
    let mine = solver::from_outcome_fn("mine", |_: &ellipse_lab::Pair| Outcome::Unsupported);
    assert!(Verify::new(mine).pairs(1).run().unwrap()[0].what.contains("answered none"));
}
