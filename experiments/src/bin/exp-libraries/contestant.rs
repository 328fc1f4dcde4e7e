//! An entry as a solver, which answers its own question and no other.

use std::panic::catch_unwind;
use std::sync::Arc;

use ellipse_lab::outside::{Answers, PairProgram, RootProgram};
use ellipse_lab::query::{Answer, Outcome, POINT_TOLERANCE, Quartics};
use ellipse_lab::solver::{self, AnySolver, Solver};
use ellipse_lab::{Pair, Point, Points, Relation, collide, intersections, overlap_area, relation};
use ellipse_lab_experiments::Failure;
use ellipse_lab_experiments::shared::eunoia::{self, Shapes};
use ellipse_lab_experiments::shared::installed::Installed;

use crate::entry::{Entry, Question, Runner};

/// What an entry says of pairs, untouched.
pub fn as_it_answers(entry: &Entry, installed: &Installed) -> Result<AnySolver, Failure> {
    let Entry { name, question, .. } = *entry;
    Ok(match entry.runner {
        Runner::Eunoia => {
            eunoia::hush_its_panics();
            solver::from_outcome_fn(name, move |pair: &Pair| {
                Outcome::or_failed(catch_unwind(|| by_eunoia(pair, question)).ok(), "panicked")
            })
        }
        Runner::EunoiaPairwise => {
            eunoia::hush_its_panics();
            solver::from_outcome_fn(name, |pair: &Pair| {
                let answer = || Answer::default().with_area(Shapes::of(pair).intersection_area());
                Outcome::or_failed(catch_unwind(answer).ok(), "panicked")
            })
        }
        Runner::Ours => solver::from_outcome_fn(name, move |pair: &Pair| {
            Outcome::Answered(by_certified(pair, question))
        }),
        Runner::Parry => solver::named(name).ok_or(format!("no solver is called {name}"))?,
        Runner::Adapter(adapter, flags) => {
            let answers = match question {
                Question::Points => Answers::Points,
                Question::Area => Answers::Area,
                _ => Answers::Collide,
            };
            let program = installed.program(adapter.file, flags);
            Arc::new(PairProgram::new(name, program, entry.form(), answers))
        }
    })
}

/// What an entry says of pairs, less what it is not held to.
pub fn as_it_is_scored(entry: &Entry, installed: &Installed) -> Result<AnySolver, Failure> {
    let solver = as_it_answers(entry, installed)?;
    if entry.question != Question::Points || entry.is_ours() {
        return Ok(solver);
    }
    Ok(Arc::new(FairPoints { solver, tells_coincidence: entry.tells_coincidence() }))
}

/// What an entry says of quartics.
pub fn root_finder(entry: &Entry, installed: &Installed) -> Result<AnySolver<Quartics>, Failure> {
    if let Runner::Adapter(adapter, flags) = entry.runner {
        return Ok(Arc::new(RootProgram::new(entry.name, installed.program(adapter.file, flags))));
    }
    let built_in = solver::root_finders().into_iter().find(|finder| finder.name() == entry.name);
    Ok(built_in.ok_or(format!("no root finder is called {}", entry.name))?)
}

fn by_eunoia(pair: &Pair, question: Question) -> Answer {
    let shapes = Shapes::of(pair);
    match question {
        Question::Points => {
            let points = shapes.points().into_iter().map(|point| Point::new(point.x(), point.y()));
            Answer::default().with_points(Points::sorted(points))
        }
        Question::Area => Answer::default().with_area(shapes.area()),
        _ => shapes.collide().into(),
    }
}

fn by_certified(Pair { first, second }: &Pair, question: Question) -> Answer {
    let nothing = Answer::default();
    match question {
        Question::Points => nothing.with_points(intersections(first, second).into()),
        Question::Area => nothing.with_area(overlap_area(first, second)),
        _ => collide(first, second).into(),
    }
}

/// No library promises to give each point once, and some have no word for coincident outlines.
struct FairPoints {
    solver: AnySolver,
    tells_coincidence: bool,
}

impl Solver for FairPoints {
    fn name(&self) -> &str {
        self.solver.name()
    }

    fn solve(&self, pair: &Pair) -> Outcome<Answer> {
        self.excuse(pair, self.solver.solve(pair))
    }

    fn solve_batch(&self, pairs: &[Pair]) -> Vec<Outcome<Answer>> {
        let outcomes = pairs.iter().zip(self.solver.solve_batch(pairs));
        outcomes.map(|(pair, outcome)| self.excuse(pair, outcome)).collect()
    }

    fn given_up(&self) -> Option<String> {
        self.solver.given_up()
    }
}

impl FairPoints {
    fn excuse(&self, pair: &Pair, outcome: Outcome<Answer>) -> Outcome<Answer> {
        let coincide = relation(&pair.first, &pair.second) == Relation::Coincident;
        if coincide && !self.tells_coincidence {
            return Outcome::Unsupported;
        }
        outcome.map(|answer| match &answer.points {
            Some(Points::Finite(points)) => {
                let distinct = without_repeats(pair, points);
                answer.with_points(distinct)
            }
            _ => answer,
        })
    }
}

/// Drops each point that is as good as an earlier one. Where the true points are that close
/// together too, as many are kept as there truly are.
pub fn without_repeats(pair: &Pair, reported: &[Point]) -> Points {
    let tolerance = POINT_TOLERANCE * pair.first.major().min(pair.second.major());
    let truth = Points::from(intersections(&pair.first, &pair.second));
    let mut kept: Vec<Point> = Vec::new();
    for point in reported {
        let count_near = |others: &[Point]| {
            let distance = |other: &Point| libm::hypot(other.x - point.x, other.y - point.y);
            others.iter().filter(|other| distance(other) <= 2.0 * tolerance).count()
        };
        if count_near(&kept) < count_near(truth.listed()).max(1) {
            kept.push(*point);
        }
    }
    Points::sorted(kept)
}
