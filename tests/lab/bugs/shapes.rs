//! An exact solver on the numbers that a program is sent, and the means to plant a bug in it.

use std::sync::Arc;

use ellipse_lab::outside::{Answers, Form};
use ellipse_lab::query::{Answer, Outcome};
use ellipse_lab::solver::{AnySolver, Solver};
use ellipse_lab::{Ellipse, Pair, Points};

/// An ellipse as a program reads it.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Shape {
    pub x: f64,
    pub y: f64,
    pub a: f64,
    pub b: f64,
    pub theta: f64,
}

impl Shape {
    pub fn ellipse(self) -> Ellipse {
        Ellipse::new(self.x, self.y, self.a, self.b).unwrap().with_angle(self.theta).unwrap()
    }

    pub fn is_circle(self) -> bool {
        self.a == self.b
    }

    pub fn has_centre_of(self, other: Self) -> bool {
        (self.x, self.y) == (other.x, other.y)
    }

    pub fn has_axes_of(self, other: Self) -> bool {
        (self.a, self.b) == (other.a, other.b)
    }

    pub fn distance_to(self, other: Self) -> f64 {
        libm::hypot(other.x - self.x, other.y - self.y)
    }

    pub fn at_angle(self, theta: f64) -> Self {
        Self { theta, ..self }
    }
}

/// The right answer of this kind.
pub fn exact(answers: Answers, first: Shape, second: Shape) -> Answer {
    let (a, b) = (&first.ellipse(), &second.ellipse());
    let nothing = Answer::default();
    match answers {
        Answers::Relation => ellipse_lab::relation(a, b).into(),
        Answers::Points => nothing.with_points(Points::from(ellipse_lab::intersections(a, b))),
        Answers::Gap => nothing.with_gap(ellipse_lab::gap(a, b)),
        Answers::Area => nothing.with_area(ellipse_lab::overlap_area(a, b)),
        Answers::Iou => nothing.with_iou(ellipse_lab::iou(a, b)),
        Answers::Distance => ellipse_lab::contact(a, b).into(),
        _ => ellipse_lab::collide(a, b).into(),
    }
}

type Code = Arc<dyn Fn(Shape, Shape) -> Answer + Send + Sync>;

/// An exact solver of `--form theta` with one bug.
#[derive(Clone)]
pub struct Bug {
    pub name: &'static str,
    pub answers: Answers,
    code: Code,
}

impl Bug {
    /// A bug in how each ellipse is read, after which all is exact.
    pub fn in_reading(name: &'static str, answers: Answers, read: fn(Shape) -> Shape) -> Self {
        let code = move |first, second| exact(answers, read(first), read(second));
        Self { name, answers, code: Arc::new(code) }
    }

    /// A branch that answers some pairs itself, and leaves the rest to the exact solver.
    pub fn in_branch<A: Into<Answer> + 'static>(
        name: &'static str,
        answers: Answers,
        branch: fn(Shape, Shape) -> Option<A>,
    ) -> Self {
        let code = move |first, second| match branch(first, second) {
            Some(answer) => answer.into(),
            None => exact(answers, first, second),
        };
        Self { name, answers, code: Arc::new(code) }
    }

    /// The same solver, under the same name, with no bug.
    pub fn mended(&self) -> Self {
        Self::in_reading(self.name, self.answers, |shape| shape)
    }

    pub fn solver(&self) -> AnySolver {
        Arc::new(self.clone())
    }
}

impl Solver for Bug {
    fn name(&self) -> &str {
        self.name
    }

    fn solve(&self, pair: &Pair) -> Outcome<Answer> {
        let numbers = Form::Theta.numbers(pair).unwrap();
        let shape = |[x, y, a, b, theta]: [f64; 5]| Shape { x, y, a, b, theta };
        let (shapes, _) = numbers.as_chunks();
        Outcome::Answered((self.code)(shape(shapes[0]), shape(shapes[1])))
    }

    fn sent(&self, pair: &Pair) -> Option<Vec<f64>> {
        Form::Theta.numbers(pair)
    }

    fn takes_angles(&self) -> bool {
        true
    }
}
