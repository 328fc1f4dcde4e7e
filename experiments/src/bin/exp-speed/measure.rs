//! Times every solver on every family.

use std::borrow::Cow;
use std::hint::black_box;
use std::sync::Arc;

use ellipse_lab::family::Family;
use ellipse_lab::query::Verdict;
use ellipse_lab::solver::AnySolver;
use ellipse_lab::study::{Results, Study};
use ellipse_lab::{Ellipse, Pair, collide_many, collide_numbers, family, relation, solver};
use ellipse_lab_experiments::shared::eunoia;
use ellipse_lab_experiments::shared::timing::{CASES, shuffled};
use ellipse_lab_experiments::{Failure, Options};

use crate::control::Control;
use crate::family_times::{FamilyTimes, Pass};
use crate::{measures, shapes};

/// What is timed beside the solvers' verdicts.
pub const MANY: &str = "collide_many";
pub const RELATION: &str = "relation";
pub const BUILD: &str = "building two ellipses";
pub const READ: &str = "reading the pairs";
pub const BATCH: &str = "collide_numbers";
pub const COLLIDE_FROM_NUMBERS: &str = "collide, from numbers";
pub const PEER_FROM_NUMBERS: &str = "perram-wertheim, from numbers";

/// The name under which all that `solver` says of a pair is timed, its points included.
pub fn whole_answer(solver: &str) -> String {
    format!("{solver}, whole answer")
}

pub const PEER: &str = "perram-wertheim";
pub const COLLIDE: &str = "certified";
/// Our port of the gist's program.
pub const CLASSIC: &str = "ferrari-classic";

/// How many turns each contestant gets in a full run.
pub const ROUNDS: usize = 9;

/// This many times as many pairs fit in no cache.
pub const BULK: u64 = 20;

/// The times, and the accuracy on the same pairs.
pub struct Measured {
    pub families: Vec<FamilyTimes>,
    /// The points, gap, area and IoU.
    pub measures: Vec<FamilyTimes>,
    /// The fastest contestants on pairs that come from main memory.
    pub bulk: FamilyTimes,
    /// The tests for the other shapes.
    pub shapes: Vec<shapes::Row>,
    pub accuracy: Results,
    pub pairs: u64,
    pub rounds: usize,
    pub processor: String,
    pub is_debug_build: bool,
}

impl Measured {
    /// The times of the yes or no on random pairs.
    pub fn generic(&self) -> &FamilyTimes {
        &self.families[0]
    }

    /// The family on which `name` does worst against `other`.
    pub fn worst_family(&self, name: &str, other: &str) -> &FamilyTimes {
        let speed = |times: &FamilyTimes| times.times_as_fast(name, other);
        let worst = self.families.iter().min_by(|left, right| speed(left).total_cmp(&speed(right)));
        worst.unwrap_or(self.generic())
    }
}

/// Takes the measurements, on one thread.
pub fn measure(options: &Options) -> Result<Measured, Failure> {
    let pairs = options.pairs(CASES, 200);
    let rounds = options.either(ROUNDS, 1);
    let accuracy = accuracy(options.seed, pairs)?;
    let cases = |family: &Family, pairs| shuffled(family.cases(options.seed, pairs), options.seed);
    let mut all = family::all();
    all.extend(family::named("detect"));
    let families = all
        .iter()
        .map(|family| time(family.name(), &cases(family, pairs), rounds, |_| true))
        .collect();
    let fewer = pairs.div_ceil(measures::FEWER);
    let measures = all
        .iter()
        .map(|family| measures::time(family.name(), &cases(family, fewer), rounds))
        .collect::<Result<_, _>>()?;
    let generic = family::named("generic").ok_or("there is no family called generic")?;
    let is_fast = |name: &str| [PEER, COLLIDE, MANY].contains(&name);
    let bulk = time("generic, out of cache", &cases(&generic, BULK * pairs), rounds, is_fast);
    let shapes = shapes::time_all(options)?;
    Ok(Measured {
        families,
        measures,
        bulk,
        shapes,
        accuracy,
        pairs,
        rounds,
        processor: processor(),
        is_debug_build: cfg!(debug_assertions),
    })
}

pub fn accuracy(seed: u64, pairs: u64) -> Result<Results, Failure> {
    let solvers = [solver::contestants(), vec![Arc::new(Control)]].concat();
    Ok(Study::new(solvers, family::all()).seed(seed).pairs(pairs).run()?)
}

fn processor() -> String {
    let info = std::fs::read_to_string("/proc/cpuinfo").unwrap_or_default();
    let model = info.lines().find_map(|line| line.strip_prefix("model name")?.split_once(':'));
    model.map_or(std::env::consts::ARCH, |(_, model)| model.trim()).to_owned()
}

fn time(
    family: &str,
    pairs: &[Pair],
    rounds: usize,
    is_timed: impl Fn(&str) -> bool,
) -> FamilyTimes {
    let (firsts, seconds): (Vec<Ellipse>, Vec<Ellipse>) =
        pairs.iter().map(|pair| (pair.first, pair.second)).unzip();
    let numbers: Vec<_> = pairs.iter().map(Pair::numbers).collect();
    let (first_rows, second_rows): (Vec<_>, Vec<_>) =
        numbers.iter().map(|&[first, second]| (first, second)).unzip();
    let solvers = [solver::all(), vec![eunoia::solver(), Arc::new(Control)]].concat();
    let accepted: Vec<_> = solvers.iter().map(|solver| accepted_by(solver, pairs)).collect();
    let mut passes = Vec::new();
    for (solver, own) in solvers.iter().zip(&accepted).filter(|(it, _)| is_timed(it.name())) {
        let verdicts = solver.prepare_verdicts(own);
        let work = move || drop(black_box(black_box(&verdicts)()));
        passes.push(Pass::new(solver.name(), own.len(), work));
    }
    let all = pairs.len();
    let many = || drop(black_box(collide_many(black_box(&firsts), &seconds)));
    passes.push(Pass::new(MANY, all, many));
    let relate = || {
        black_box(pairs).iter().for_each(|pair| _ = black_box(relation(&pair.first, &pair.second)))
    };
    passes.push(Pass::new(RELATION, all, relate));
    for (name, solver) in [(PEER_FROM_NUMBERS, PEER), (COLLIDE_FROM_NUMBERS, COLLIDE)] {
        let work = solver::named(solver).map(|solver| from_numbers(solver, &numbers));
        passes.extend(work.map(|work| Pass::new(name, all, work)));
    }
    let batch = || drop(black_box(collide_numbers(black_box(&first_rows), &second_rows)));
    passes.push(Pass::new(BATCH, all, batch));
    if family == "generic" {
        let read = || {
            let both = black_box(&firsts).iter().zip(&seconds);
            black_box(both.fold(0, |bits, (first, second)| bits ^ ends(first) ^ ends(second)));
        };
        passes.push(Pass::new(READ, all, read));
        let build = || {
            black_box(&numbers)
                .iter()
                .for_each(|&numbers| _ = black_box(Pair::from_numbers(numbers)))
        };
        passes.push(Pass::new(BUILD, all, build));
        for solver in ["ferrari", "companion", "reference"].into_iter().filter_map(solver::named) {
            let name = whole_answer(solver.name());
            let work = move || drop(black_box(solver.solve_batch(black_box(pairs))));
            passes.push(Pass::new(&name, all, work));
        }
    }
    passes.retain(|pass| is_timed(&pass.name));
    FamilyTimes::of(family, passes, pairs, rounds)
}

/// The pairs that `solver` is timed on. It would decline the others at once, and seem faster.
fn accepted_by<'a>(solver: &AnySolver, pairs: &'a [Pair]) -> Cow<'a, [Pair]> {
    if pairs.iter().all(|pair| solver.accepts(pair)) {
        return pairs.into();
    }
    pairs.iter().copied().filter(|pair| solver.accepts(pair)).collect()
}

/// Builds the pairs a few at a time, so that they stay in the cache, and asks for their verdicts.
fn from_numbers(solver: AnySolver, numbers: &[[[f64; 6]; 2]]) -> impl FnMut() {
    const AT_A_TIME: usize = 128;
    move || {
        let mut pairs = Vec::with_capacity(AT_A_TIME);
        let mut verdicts: Vec<Verdict> = Vec::with_capacity(numbers.len());
        for rows in black_box(numbers).chunks(AT_A_TIME) {
            pairs.clear();
            pairs.extend(rows.iter().filter_map(|&row| Pair::from_numbers(row).ok()));
            verdicts.extend(solver.verdicts(&pairs));
        }
        black_box(verdicts);
    }
}

/// Reads two of an ellipse's numbers, which is enough to fetch a list of them from memory.
fn ends(ellipse: &Ellipse) -> u64 {
    ellipse.x().to_bits() ^ ellipse.direction()[1].to_bits()
}
