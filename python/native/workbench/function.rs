//! A Python function as a solver.
//!
//! The study runs on threads of its own and posts its questions to the calling thread. So the
//! function need not be safe for threads, sees its caller's settings, and is stopped by Ctrl-C.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, Sender};

use ellipse_lab::outside::{Answers, Form};
use ellipse_lab::query::{Answer, Outcome, Pairs, Quartics, Query};
use ellipse_lab::solver::{AnySolver, Solver};
use ellipse_lab::{Pair, Point, Points, Relation};
use ellipse_lab_float_mode::DefaultMode;
use numpy::IntoPyArray;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyFloat, PyString};

use crate::workers::{Inbox, new_pool};

/// The function's name in reports, as that of a program under `ellipse-lab verify`.
pub const NAME: &str = "yours";

/// A block of cases for the function, whose answers are of the type `A`.
struct Question<A> {
    /// Each case's numbers, end to end.
    numbers: Vec<f64>,
    reply: Sender<Vec<Outcome<A>>>,
}

/// The way to the function, from the study's threads.
pub struct Channel<A> {
    questions: Sender<Question<A>>,
    /// Whether the calling thread has stopped listening.
    is_abandoned: AtomicBool,
}

impl<A> Channel<A> {
    /// An outcome for each case. `None` is one that cannot be sent.
    fn ask(&self, sent: Vec<Option<Vec<f64>>>) -> Vec<Outcome<A>> {
        let (reply, replies) = mpsc::channel();
        let numbers = sent.iter().flatten().flatten().copied().collect();
        let is_sent = self.questions.send(Question { numbers, reply }).is_ok();
        let outcomes = is_sent.then(|| replies.recv().ok()).flatten();
        self.is_abandoned.fetch_or(outcomes.is_none(), Relaxed);
        let mut outcomes = outcomes.into_iter().flatten();
        let outcome = |numbers: &Option<Vec<f64>>| match numbers {
            Some(_) => outcomes.next().unwrap_or_else(|| Outcome::Failed("no answer".to_owned())),
            None => Outcome::Unsupported,
        };
        sent.iter().map(outcome).collect()
    }
}

/// The function as a solver of the question `Q`.
pub struct Function<Q: Query> {
    channel: Channel<Q::Answer>,
    numbers: Box<Numbers<Q>>,
    takes_angles: bool,
}

/// Gives the numbers that are sent for a case, if it can be sent.
type Numbers<Q> = dyn Fn(&<Q as Query>::Input) -> Option<Vec<f64>> + Send + Sync;

pub fn of_pairs(channel: Channel<Answer>, form: Form) -> AnySolver {
    let numbers = Box::new(move |pair: &Pair| form.numbers(pair));
    Arc::new(Function::<Pairs> { channel, numbers, takes_angles: form == Form::Theta })
}

pub fn of_quartics(channel: Channel<Vec<f64>>) -> AnySolver<Quartics> {
    let numbers = Box::new(|quartic: &[f64; 5]| Some(quartic.to_vec()));
    Arc::new(Function::<Quartics> { channel, numbers, takes_angles: false })
}

impl<Q: Query> Solver<Q> for Function<Q> {
    fn name(&self) -> &str {
        NAME
    }

    fn solve(&self, input: &Q::Input) -> Outcome<Q::Answer> {
        self.solve_batch(std::slice::from_ref(input)).pop().unwrap_or(Outcome::Unsupported)
    }

    fn solve_batch(&self, inputs: &[Q::Input]) -> Vec<Outcome<Q::Answer>> {
        self.channel.ask(inputs.iter().map(&self.numbers).collect())
    }

    fn sent(&self, input: &Q::Input) -> Option<Vec<f64>> {
        (self.numbers)(input)
    }

    fn accepts(&self, input: &Q::Input) -> bool {
        self.sent(input).is_some()
    }

    fn takes_angles(&self) -> bool {
        self.takes_angles
    }

    fn given_up(&self) -> Option<String> {
        self.channel.is_abandoned.load(Relaxed).then(|| "it was interrupted".to_owned())
    }
}

/// Runs `study` with a channel whose answers come from `ask`, of `src/ellipse_lab/_asking.py`.
/// `read` makes an answer of each reply that is one.
///
/// If `ask` or a signal's handler raises, this returns at once, and the study ends by itself at its
/// next question.
pub fn study_function<A: Send + 'static, R: Send + 'static>(
    ask: &Bound<PyAny>,
    mode: &DefaultMode,
    read: impl Fn(&Bound<PyAny>) -> PyResult<A>,
    study: impl FnOnce(Channel<A>) -> R + Send + 'static,
) -> PyResult<R> {
    let py = ask.py();
    let (questions, receiver) = mpsc::channel();
    let mut inbox = Inbox::new(receiver);
    let channel = Channel { questions, is_abandoned: AtomicBool::new(false) };
    // Not the shared pool: these threads wait for the function, which may need that one.
    let pool = new_pool()?;
    let running = std::thread::Builder::new().spawn(move || pool.install(|| study(channel)))?;

    // The questions end when the study drops its channel.
    while let Some(Question { numbers, reply }) = py.detach(|| inbox.receive())? {
        let replies: Vec<Bound<PyAny>> =
            mode.outside(|| ask.call1((numbers.into_pyarray(py),)))?.extract()?;
        let outcomes = replies.iter().map(|reply| outcome(reply, &read));
        drop(reply.send(outcomes.collect::<PyResult<_>>()?));
    }
    Ok(py.detach(|| running.join()).unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
}

/// A `Reply` of `src/ellipse_lab/_replies.py`.
fn outcome<A>(
    reply: &Bound<PyAny>,
    read: impl Fn(&Bound<PyAny>) -> PyResult<A>,
) -> PyResult<Outcome<A>> {
    if reply.is_none() {
        return Ok(Outcome::Unsupported);
    }
    if let Ok(reason) = reply.cast::<PyString>() {
        return Ok(Outcome::Failed(reason.to_string_lossy().into_owned()));
    }
    read(reply).map(Outcome::Answered)
}

/// The answer about a pair that a reply holds.
pub fn answer(answers: Answers, reply: &Bound<PyAny>) -> PyResult<Answer> {
    let is_number = reply.is_instance_of::<PyFloat>();
    let nothing = Answer::default();
    Ok(match answers {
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
    })
}
