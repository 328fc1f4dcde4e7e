//! Times programs by their own clocks, in turns with built-in solvers on the same cases.

use std::hint::black_box;

use super::Program;
use crate::family::Family;
use crate::query::{AnswerOf, Aspect, Quartics, Query, ShapeQuery, line_of};
use crate::solver::{AnySolver, CertifiedLike, Reference, Rounding, Solver};
use crate::study::Verifiable;
use crate::study::timing::{Race, Stopwatch, Work, in_turns, stopwatch};

/// A program is first timed on this many cases, to see whether it can be, and how slow it is.
const FIRST_CASES: usize = 8;
const MOST_CASES: u64 = 20_000;
/// The slowest program gets as many cases as take it about this many nanoseconds.
const PASS_NANOSECONDS: f64 = 2e8;
const ROUNDS: usize = 5;

/// A question on which built-in solvers can be timed.
pub trait Timed: Verifiable {
    /// A pass of `solver` over `inputs` that gives what a program gives under `aspect`, and no more.
    /// `None` if it gives no such thing, or not without other work.
    fn pass<'a>(
        solver: &'a dyn Solver<Self>,
        inputs: &'a [Self::Input],
        aspect: Aspect,
    ) -> Option<Work<'a>>;
}

fn each<'a, T, R>(inputs: &'a [T], call: impl Fn(&T) -> R + 'a) -> Work<'a> {
    Box::new(move || inputs.iter().for_each(|input| drop(black_box(call(input)))))
}

impl Timed for Quartics {
    fn pass<'a>(
        solver: &'a dyn Solver<Self>,
        quartics: &'a [[f64; 5]],
        _: Aspect,
    ) -> Option<Work<'a>> {
        Some(each(quartics, |quartic| solver.solve(quartic)))
    }
}

impl<Q: ShapeQuery<Shapes: CertifiedLike> + Verifiable> Timed for Q {
    fn pass<'a>(
        solver: &'a dyn Solver<Q>,
        pairs: &'a [Q::Input],
        aspect: Aspect,
    ) -> Option<Work<'a>> {
        match (solver.name(), aspect) {
            (Reference::NUDGED_NAME, _) => None,
            // One that declines half of the pairs would seem twice as fast.
            _ if solver.verdicts(pairs).iter().any(|verdict| verdict.collide().is_none()) => None,
            (_, Aspect::Verdict) => {
                let verdicts = solver.prepare_verdicts(pairs);
                Some(Box::new(move || drop(black_box(verdicts()))))
            }
            ("certified", _) => {
                let like = AnswerOf::with_only(aspect);
                Some(each(pairs, move |pair| pair.certified_like(&like)))
            }
            (_, Aspect::Points | Aspect::Relation) => {
                solver.solve(pairs.first()?).answer()?.only(aspect)?;
                Some(each(pairs, |pair| solver.solve(pair)))
            }
            _ => None,
        }
    }
}

/// A program, and the solver that it is.
pub type Entrant<'a, Q> = (&'a Program, &'a dyn Solver<Q>);

/// The times of the `programs` that have a `--time` mode, and of the `built_in` solvers, on the
/// first cases of `family`. `None` if no program has that mode.
pub fn race<Q: Timed>(
    programs: &[Entrant<Q>],
    built_in: &[AnySolver<Q>],
    family: &Family<Q>,
    seed: u64,
    aspect: Aspect,
) -> Option<Race> {
    let is_sent =
        |input: &Q::Input| programs.iter().all(|(_, solver)| solver.sent(input).is_some());
    let rounding = Rounding::for_solver(programs.first()?.1, false);
    let rounded =
        || family.cases(seed, MOST_CASES).filter_map(|input| Q::rounded(&input, rounding));
    let cases = || rounded().filter(is_sent);
    let first_cases: Vec<Q::Input> = cases().take(FIRST_CASES).collect();
    let first_time = |entrant: &Entrant<'_, Q>| {
        let (program, solver) = *entrant;
        let time = program.own_time(&lines(solver, &first_cases))?;
        // One line for many is a time only if the program otherwise prints a line for each.
        solver.solve_batch_once(&first_cases).iter().any(|it| it.answer().is_some()).then_some(time)
    };
    let timed: Vec<(&Entrant<Q>, f64)> =
        programs.iter().filter_map(|entrant| Some((entrant, first_time(entrant)?))).collect();
    let slowest = timed.iter().map(|&(_, nanoseconds)| nanoseconds).reduce(f64::max)?;
    let inputs: Vec<Q::Input> =
        cases().take(((PASS_NANOSECONDS / slowest) as usize).max(FIRST_CASES)).collect();

    let of_programs = timed.iter().map(|&(&(program, solver), _)| {
        let lines = lines(solver, &inputs);
        let turn: Stopwatch = Box::new(move || program.own_time(&lines).unwrap_or(f64::NAN));
        (solver.name().to_owned(), turn)
    });
    let of_built_in = built_in.iter().filter(|it| it.name() != "reference").filter_map(|solver| {
        let pass = Q::pass(solver.as_ref(), &inputs, aspect)?;
        Some((solver.name().to_owned(), stopwatch(pass, inputs.len())))
    });
    let (names, stopwatches): (Vec<String>, Vec<Stopwatch>) =
        of_programs.chain(of_built_in).unzip();
    let timings = names.into_iter().zip(in_turns(stopwatches, ROUNDS));
    // A program that gave no time in several of its turns has none.
    let timings = timings.filter(|(_, time)| time.high.is_finite()).collect();
    Some(Race { family: family.name().to_owned(), timings })
}

fn lines<Q: Query>(solver: &dyn Solver<Q>, inputs: &[Q::Input]) -> Vec<String> {
    inputs.iter().filter_map(|input| solver.sent(input).map(line_of)).collect()
}
