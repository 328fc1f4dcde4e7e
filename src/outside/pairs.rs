//! A program that answers questions about ellipse pairs.

use std::sync::Arc;

use super::{Program, line_of, numbers_in};
use crate::query::{Answer, Outcome};
use crate::shape::{Ellipse, Pair, Point, Points};
use crate::solver::Solver;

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
}

impl Form {
    /// The nearest pair that this form can say exactly, in f32 if `single`.
    /// `None` if rounding leaves no valid pair.
    ///
    /// A study must be [adapted](crate::study::Study::adapted) by this,
    /// so that the truth is that of the numbers sent.
    pub fn fit(self, pair: &Pair, single: bool) -> Option<Pair> {
        if self != Self::Theta {
            return if single { pair.rounded_to_f32() } else { Some(*pair) };
        }
        let round = |number: f64| if single { f64::from(number as f32) } else { number };
        let fit = |ellipse: Ellipse| {
            let [x, y, a, b, ux, uy] = ellipse.numbers();
            let angle = angle_of(&ellipse).unwrap_or_else(|| libm::atan2(uy, ux));
            Ellipse::new(round(x), round(y), round(a), round(b)).ok()?.with_angle(round(angle)).ok()
        };
        Some(Pair::new(fit(pair.first)?, fit(pair.second)?))
    }

    /// The numbers sent for `pair`, or `None` if this form cannot say it exactly.
    pub(crate) fn numbers(self, pair: &Pair) -> Option<Vec<f64>> {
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

/// An angle that stands for exactly this direction, an f32 if possible.
/// Rounding the cosine and the sine moves the arc tangent by a few ulps at most.
fn angle_of(ellipse: &Ellipse) -> Option<f64> {
    let [ux, uy] = ellipse.direction();
    let guess = libm::atan2(uy, ux);
    let near = (0..8)
        .flat_map(|ulps: i64| [ulps, -ulps])
        .map(|ulps| f64::from_bits(guess.to_bits().wrapping_add_signed(ulps)));
    // In f32, pi rounds up, and the arc tangent then comes back on the other side.
    let single =
        [guess, std::f64::consts::PI.copysign(-guess)].map(|angle| f64::from(angle as f32));
    single.into_iter().chain(near).find(|&angle| [libm::cos(angle), libm::sin(angle)] == [ux, uy])
}

impl Answers {
    fn expected(self) -> &'static str {
        match self {
            Self::Collide => "1, 0, true or false",
            Self::Points => "a count and each point's x and y",
            Self::Gap | Self::Area => "one number",
        }
    }

    fn parse(self, line: &str) -> Option<Outcome<Answer>> {
        let numbers = numbers_in(line).unwrap_or_default();
        let answer = match (self, line, &numbers[..]) {
            _ if numbers.iter().any(|number| number.is_nan()) => {
                return Some(Outcome::Failed("answered NaN".to_owned()));
            }
            (Self::Collide, "1" | "true", _) => true.into(),
            (Self::Collide, "0" | "false", _) => false.into(),
            (Self::Gap, _, &[gap]) => Answer::default().with_gap(gap),
            (Self::Area, _, &[area]) => Answer::default().with_area(area),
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
}

impl Solver for PairProgram {
    fn name(&self) -> &str {
        &self.name
    }

    fn solve(&self, pair: &Pair) -> Outcome<Answer> {
        self.solve_batch(&[*pair]).pop().unwrap_or(Outcome::Unsupported)
    }

    fn solve_batch(&self, pairs: &[Pair]) -> Vec<Outcome<Answer>> {
        let questions = pairs.iter().map(|pair| self.form.numbers(pair).map(line_of)).collect();
        self.program.ask(questions, self.answers.expected(), &|line| self.answers.parse(line))
    }

    fn given_up(&self) -> Option<String> {
        self.program.given_up()
    }
}
