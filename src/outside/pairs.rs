//! A program that answers questions about ellipse pairs.

use std::sync::Arc;

use super::program::Effort;
use super::{Program, numbers_in};
use crate::query::{Answer, Aspect, Outcome, line_of};
use crate::shape::{Ellipse, Pair, Point, Points, Relation};
use crate::solver::{Rounding, Solver, angle_of};

/// How each ellipse is written on a line.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Form {
    /// `x y a b theta`, in radians.
    Theta,
    /// `x y a b ux uy`.
    Direction,
    /// `x y a b`; rotated pairs are not sent.
    Aligned,
}

/// What a program answers.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Answers {
    /// `1`, `0`, `true` or `false`.
    Collide,
    /// A count or `inf`, then each point's x and y.
    Points,
    /// The gap.
    Gap,
    /// The shared area.
    Area,
    /// The relation's name, such as `crossing` or `contains-touching`.
    Relation,
    /// The shared area over the area of the union.
    Iou,
    /// The signed distance, and then the normal's x and y if the program has them; or `true` for
    /// an overlap of unknown depth.
    Distance,
}

impl Form {
    /// The nearest pair that this form can say exactly, in f32 if `single`.
    /// `None` if rounding leaves no valid pair.
    ///
    /// A study must be [adapted](crate::study::Study::adapted) by this,
    /// so that the truth is that of the numbers sent. `Verify` and `Hunt` see to that themselves.
    pub fn fit(self, pair: &Pair, single: bool) -> Option<Pair> {
        Rounding { to_angles: self == Self::Theta, ..Rounding::of_numbers(single) }.apply(pair)
    }

    /// The names of each ellipse's numbers.
    pub fn names(self) -> &'static [&'static str] {
        match self {
            Self::Theta => &["x", "y", "a", "b", "theta"],
            Self::Direction => &["x", "y", "a", "b", "ux", "uy"],
            Self::Aligned => &["x", "y", "a", "b"],
        }
    }

    /// The numbers sent for `pair`, or `None` if this form cannot say it exactly.
    pub fn numbers(self, pair: &Pair) -> Option<Vec<f64>> {
        let numbers = |ellipse: Ellipse| {
            let [x, y, a, b, ux, uy] = ellipse.numbers();
            match self {
                Self::Theta => Some(vec![x, y, a, b, angle_of(&ellipse)?]),
                Self::Direction => Some(vec![x, y, a, b, ux, uy]),
                Self::Aligned => ellipse
                    .is_axis_aligned()
                    .then(|| if uy == 0.0 { vec![x, y, a, b] } else { vec![x, y, b, a] }),
            }
        };
        Some([numbers(pair.first)?, numbers(pair.second)?].concat())
    }
}

impl Answers {
    /// The part of an [`Answer`] that this is; `None` for the verdict.
    pub fn aspect(self) -> Option<Aspect> {
        match self {
            Self::Collide => None,
            Self::Points => Some(Aspect::Points),
            Self::Gap => Some(Aspect::Gap),
            Self::Area | Self::Iou => Some(Aspect::Area),
            Self::Relation => Some(Aspect::Relation),
            Self::Distance => Some(Aspect::Distance),
        }
    }

    fn expected(self) -> &'static str {
        match self {
            Self::Collide => "1, 0, true or false",
            Self::Points => "a count and each point's x and y",
            Self::Gap | Self::Area | Self::Iou => "one number",
            Self::Distance => "a distance (alone, or with the normal's x and y)",
            Self::Relation => {
                "separate, touching, crossing, contains, contains-touching, inside, \
                 inside-touching or coincident"
            }
        }
    }

    fn parse(self, line: &str) -> Option<Outcome<Answer>> {
        let numbers = numbers_in(line).unwrap_or_default();
        let answer = match (self, line, &numbers[..]) {
            _ if numbers.iter().any(|number| number.is_nan()) => {
                return Some(Outcome::Failed("answered NaN".to_owned()));
            }
            (Self::Collide, "1" | "true", _) | (Self::Distance, "true", _) => true.into(),
            (Self::Collide, "0" | "false", _) => false.into(),
            (Self::Gap, _, &[gap]) => Answer::default().with_gap(gap),
            (Self::Area, _, &[area]) => Answer::default().with_area(area),
            (Self::Iou, _, &[iou]) => Answer::default().with_iou(iou),
            (Self::Distance, _, &[distance]) => Answer::default().with_distance(distance),
            (Self::Distance, _, &[distance, x, y]) => {
                Answer::default().with_distance(distance).with_normal([x, y])
            }
            (Self::Relation, name, _) => relation_named(name)?.into(),
            (Self::Points, _, [f64::INFINITY]) => Answer::default().with_points(Points::Infinite),
            (Self::Points, _, [count, rest @ ..])
                if 2.0 * count == rest.len() as f64 && rest.len() % 2 == 0 =>
            {
                Answer::default()
                    .with_points(Points::sorted(rest.chunks(2).map(|xy| Point::new(xy[0], xy[1]))))
            }
            _ => return None,
        };
        Some(Outcome::Answered(answer))
    }
}

/// Most languages cannot have a hyphen in a name, so an underscore may stand for it.
fn relation_named(name: &str) -> Option<Relation> {
    let name = name.replace('_', "-");
    Relation::ALL.into_iter().find(|relation| relation.name() == name)
}

/// A [`Program`] as a solver of pairs.
#[derive(Debug)]
pub struct PairProgram {
    name: String,
    program: Arc<Program>,
    form: Form,
    answers: Answers,
}

impl PairProgram {
    /// The solver `name`, which is sent pairs in `form`.
    pub fn new(name: &str, program: Arc<Program>, form: Form, answers: Answers) -> Self {
        Self { name: name.to_owned(), program, form, answers }
    }

    fn ask(&self, pairs: &[Pair], effort: Effort) -> Vec<Outcome<Answer>> {
        let questions = pairs.iter().map(|pair| self.form.numbers(pair).map(line_of)).collect();
        let parse = |line: &str| self.answers.parse(line);
        self.program.ask(questions, self.answers.expected(), &parse, effort)
    }
}

impl Solver for PairProgram {
    fn name(&self) -> &str {
        &self.name
    }

    fn solve(&self, pair: &Pair) -> Outcome<Answer> {
        self.solve_batch(&[*pair]).pop().unwrap_or(Outcome::Unsupported)
    }

    fn solve_batch(&self, pairs: &[Pair]) -> Vec<Outcome<Answer>> {
        self.ask(pairs, Effort::PinEachFault)
    }

    fn solve_batch_once(&self, pairs: &[Pair]) -> Vec<Outcome<Answer>> {
        self.ask(pairs, Effort::OneRun)
    }

    fn sent(&self, pair: &Pair) -> Option<Vec<f64>> {
        self.form.numbers(pair)
    }

    fn accepts(&self, pair: &Pair) -> bool {
        self.form.numbers(pair).is_some()
    }

    fn takes_angles(&self) -> bool {
        self.form == Form::Theta
    }

    fn given_up(&self) -> Option<String> {
        self.program.given_up()
    }
}
