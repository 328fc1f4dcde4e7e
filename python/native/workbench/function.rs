//! A Python function as a solver.
//!
//! The study runs on threads of its own and posts its questions to the calling thread. So the
//! function need not be safe for threads, sees its caller's settings, and is stopped by Ctrl-C.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, Sender};

use ellipse_lab::outside::{Answers, Form};
use ellipse_lab::query::{Answer, Outcome};
use ellipse_lab::solver::{AnySolver, Solver};
use ellipse_lab::{Pair, Point, Points, Relation};
use numpy::IntoPyArray;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyFloat, PyString};

use crate::mode::DefaultMode;
use crate::workers::{Inbox, new_pool};

/// The function's name in reports, as that of a program under `ellipse-lab verify`.
pub const NAME: &str = "yours";

/// A block of pairs for the function.
struct Question {
    /// Each pair's numbers, end to end.
    numbers: Vec<f64>,
    reply: Sender<Vec<Outcome<Answer>>>,
}

struct Function {
    form: Form,
    questions: Sender<Question>,
    /// Whether the calling thread has stopped listening.
    is_abandoned: AtomicBool,
}

impl Function {
    fn ask(&self, numbers: Vec<f64>) -> Option<Vec<Outcome<Answer>>> {
        let (reply, replies) = mpsc::channel();
        self.questions.send(Question { numbers, reply }).ok()?;
        replies.recv().ok()
    }
}

impl Solver for Function {
    fn name(&self) -> &str {
        NAME
    }

    fn solve(&self, pair: &Pair) -> Outcome<Answer> {
        self.solve_batch(&[*pair]).pop().unwrap_or(Outcome::Unsupported)
    }

    fn solve_batch(&self, pairs: &[Pair]) -> Vec<Outcome<Answer>> {
        let sent: Vec<_> = pairs.iter().map(|pair| self.form.numbers(pair)).collect();
        let outcomes = self.ask(sent.iter().flatten().flatten().copied().collect());
        self.is_abandoned.fetch_or(outcomes.is_none(), Relaxed);
        let mut outcomes = outcomes.into_iter().flatten();
        let outcome = |numbers: &Option<Vec<f64>>| match numbers {
            Some(_) => outcomes.next().unwrap_or_else(|| Outcome::Failed("no answer".to_owned())),
            None => Outcome::Unsupported,
        };
        sent.iter().map(outcome).collect()
    }

    fn accepts(&self, pair: &Pair) -> bool {
        self.form.numbers(pair).is_some()
    }

    fn takes_angles(&self) -> bool {
        self.form == Form::Theta
    }

    fn given_up(&self) -> Option<String> {
        self.is_abandoned.load(Relaxed).then(|| "it was interrupted".to_owned())
    }
}

/// Runs `study` on a solver whose answers come from `ask`, of `src/ellipse_lab/_asking.py`.
///
/// If that or a signal's handler raises, this returns at once, and the study ends by itself at its
/// next question.
pub fn study_function<R: Send + 'static>(
    ask: &Bound<PyAny>,
    mode: &DefaultMode,
    form: Form,
    answers: Answers,
    study: impl FnOnce(AnySolver) -> R + Send + 'static,
) -> PyResult<R> {
    let py = ask.py();
    let (questions, receiver) = mpsc::channel();
    let mut inbox = Inbox::new(receiver);
    let solver = Arc::new(Function { form, questions, is_abandoned: AtomicBool::new(false) });
    // Not the shared pool: these threads wait for the function, which may need that one.
    let pool = new_pool()?;
    let running = std::thread::Builder::new().spawn(move || pool.install(|| study(solver)))?;

    // The questions end when the study drops its solver.
    while let Some(Question { numbers, reply }) = py.detach(|| inbox.receive())? {
        let replies: Vec<Bound<PyAny>> =
            mode.outside(|| ask.call1((numbers.into_pyarray(py),)))?.extract()?;
        let outcomes = replies.iter().map(|reply| outcome(answers, reply));
        drop(reply.send(outcomes.collect::<PyResult<_>>()?));
    }
    Ok(py.detach(|| running.join()).unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
}

/// A `Reply` of `src/ellipse_lab/_replies.py`.
fn outcome(answers: Answers, reply: &Bound<PyAny>) -> PyResult<Outcome<Answer>> {
    if reply.is_none() {
        return Ok(Outcome::Unsupported);
    }
    if let Ok(reason) = reply.cast::<PyString>() {
        return Ok(Outcome::Failed(reason.to_string_lossy().into_owned()));
    }
    let is_number = reply.is_instance_of::<PyFloat>();
    let nothing = Answer::default();
    Ok(Outcome::Answered(match answers {
        _ if reply.is_instance_of::<PyBool>() => reply.extract::<bool>()?.into(),
        Answers::Gap => nothing.with_gap(reply.extract()?),
        Answers::Area => nothing.with_area(reply.extract()?),
        Answers::Iou => nothing.with_iou(reply.extract()?),
        Answers::Distance if is_number => nothing.with_distance(reply.extract()?),
        Answers::Distance => {
            let [distance, nx, ny] = reply.extract()?;
            nothing.with_distance(distance).with_normal([nx, ny])
        }
        Answers::Points if is_number => nothing.with_points(Points::Infinite),
        Answers::Points => {
            let points: Vec<[f64; 2]> = reply.extract()?;
            nothing.with_points(Points::sorted(points.into_iter().map(|[x, y]| Point::new(x, y))))
        }
        _ => {
            let relation = Relation::ALL.get(reply.extract::<usize>()?);
            (*relation.ok_or_else(|| PyValueError::new_err("no relation has that code"))?).into()
        }
    }))
}
