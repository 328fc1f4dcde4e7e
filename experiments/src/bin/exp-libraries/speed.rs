//! Times an entry's library call, in turns with this project's answer to the same question.

use std::hint::black_box;

use ellipse_lab::outside::Form;
use ellipse_lab::roots::{Companion, Ferrari, RootFinder};
use ellipse_lab::{Pair, collide, family, intersections, overlap_area};
use ellipse_lab_experiments::shared::eunoia::Shapes;
use ellipse_lab_experiments::shared::installed::Installed;
use ellipse_lab_experiments::shared::timing::{self, Work};
use ellipse_lab_experiments::{Failure, Options};

use crate::contestant::as_it_answers;
use crate::entry::{Effort, Entry, Question, Runner};
use crate::numbers;

/// The families that are timed on.
pub const PAIRS: &str = "generic";
pub const QUARTICS: &str = "random";

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Speed {
    /// For one input.
    pub nanoseconds: f64,
    /// That time over the yardstick's.
    pub ratio: f64,
}

/// The best of this many turns is given, since other work on the machine only ever adds time.
pub fn turns(options: &Options) -> usize {
    options.either(5, 1)
}

/// The time of one call, in nanoseconds, taken afresh each time.
type Stopwatch<'a> = Box<dyn FnMut() -> Result<f64, Failure> + 'a>;

pub fn speed(entry: &Entry, installed: &Installed, options: &Options) -> Result<Speed, Failure> {
    let inputs = Inputs::for_entry(entry, options)?;
    let count = inputs.pairs.len() + inputs.quartics.len();
    let mut yardstick = in_process(inputs.by_us(entry.question), count);
    let solver;
    let mut library: Stopwatch = match entry.runner {
        Runner::Ours if entry.name == "companion" => {
            in_process(pass(&inputs.quartics[..], |quartic| Companion.roots(*quartic)), count)
        }
        Runner::Ours => in_process(inputs.by_us(entry.question), count),
        Runner::EunoiaPairwise => {
            in_process(pass(inputs.shapes(), Shapes::intersection_area), count)
        }
        Runner::Eunoia => in_process(inputs.by_eunoia(entry.question), count),
        Runner::Parry => {
            solver = as_it_answers(entry, installed)?;
            let verdicts = solver.prepare_verdicts(&inputs.pairs);
            in_process(Box::new(move || drop(black_box(verdicts()))), count)
        }
        Runner::Adapter(adapter, flags) => {
            let lines = inputs.lines(entry);
            Box::new(move || installed.time(adapter.file, flags, &lines))
        }
    };
    let mut nanoseconds = f64::INFINITY;
    let mut ours = f64::INFINITY;
    for _ in 0..turns(options) {
        nanoseconds = nanoseconds.min(library()?);
        ours = ours.min(yardstick()?);
    }
    Ok(Speed { nanoseconds, ratio: if entry.is_yardstick() { 1.0 } else { nanoseconds / ours } })
}

/// Pairs or quartics; the other list is empty.
struct Inputs {
    pairs: Vec<Pair>,
    quartics: Vec<[f64; 5]>,
}

impl Inputs {
    fn for_entry(entry: &Entry, options: &Options) -> Result<Self, Failure> {
        if entry.question == Question::Roots {
            let quartics = timing::sample(family::quartics(), QUARTICS, options)?;
            return Ok(Self { pairs: Vec::new(), quartics });
        }
        let mut pairs = timing::sample(family::all(), PAIRS, options)?;
        match entry.runner {
            // A panic would end the timing.
            Runner::Eunoia | Runner::EunoiaPairwise => {
                pairs.retain(|pair| Shapes::of(pair).are_answered())
            }
            _ if entry.form() == Form::Aligned => {
                pairs.retain(Pair::is_axis_aligned);
            }
            _ => {}
        }
        Ok(Self { pairs, quartics: Vec::new() })
    }

    /// As an adapter reads them. A slow one gets only the first few.
    fn lines(&self, entry: &Entry) -> String {
        let most = match entry.effort {
            Effort::Light => 20_000,
            Effort::Medium => 500,
            Effort::Heavy => 30,
        };
        let pairs = self.pairs.iter().map(|pair| numbers::line(pair, entry.form()));
        let quartics = self.quartics.iter();
        let quartics = quartics.map(|c| numbers::filled("{c4} {c3} {c2} {c1} {c0}\n", c));
        pairs.chain(quartics).take(most).collect()
    }

    fn by_us(&self, question: Question) -> Work<'_> {
        let pairs = &self.pairs[..];
        match question {
            Question::Verdict => pass(pairs, |p| collide(&p.first, &p.second)),
            Question::Points => pass(pairs, |p| intersections(&p.first, &p.second)),
            Question::Area => pass(pairs, |p| overlap_area(&p.first, &p.second)),
            Question::Roots => pass(&self.quartics[..], |quartic| Ferrari.roots(*quartic)),
        }
    }

    fn shapes(&self) -> Vec<Shapes> {
        self.pairs.iter().map(Shapes::of).collect()
    }

    fn by_eunoia(&self, question: Question) -> Work<'_> {
        let shapes = self.shapes();
        match question {
            Question::Points => pass(shapes, Shapes::points),
            Question::Area => pass(shapes, Shapes::area),
            _ => pass(shapes, Shapes::collide),
        }
    }
}

fn pass<'a, T, R>(inputs: impl AsRef<[T]> + 'a, call: impl Fn(&T) -> R + 'a) -> Work<'a> {
    Box::new(move || {
        for input in inputs.as_ref() {
            black_box(call(input));
        }
    })
}

fn in_process(work: Work<'_>, inputs: usize) -> Stopwatch<'_> {
    let mut works = [work];
    Box::new(move || Ok(timing::side_by_side(&mut works, inputs, 1)[0].median))
}
