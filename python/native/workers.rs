//! Long work on all cores, without the GIL, while the calling thread listens for Ctrl-C.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use ellipse_lab_float_mode::DefaultMode;
use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;
use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

/// How long the calling thread works alone. Waking the others takes tens of microseconds.
const HEAD_START: Duration = Duration::from_micros(200);
/// How often it has Python see to its signals while it waits.
const SIGNAL_INTERVAL: Duration = Duration::from_millis(50);

/// A thread for each core, or as many as `RAYON_NUM_THREADS` says.
pub fn new_pool() -> PyResult<ThreadPool> {
    ThreadPoolBuilder::new()
        // Without a handler, a panic in work that nobody joins would abort Python.
        .panic_handler(drop)
        // A thread inherits the mode of the one that starts it, and these have no caller.
        .start_handler(|_| std::mem::forget(DefaultMode::enter()))
        .build()
        .map_err(|error| PyRuntimeError::new_err(format!("cannot start threads: {error}")))
}

/// This process's pool. A forked child has its parent's memory but none of its threads, so it
/// would wait for ever on rayon's global pool. The GIL keeps a fork from finding the lock taken.
pub fn shared_pool(_: Python) -> PyResult<&'static ThreadPool> {
    static POOL: Mutex<Option<(u32, &'static ThreadPool)>> = Mutex::new(None);
    let mut known = POOL.lock().unwrap_or_else(PoisonError::into_inner);
    let process = std::process::id();
    match *known {
        Some((owner, pool)) if owner == process => Ok(pool),
        _ => Ok(known.insert((process, Box::leak(Box::new(new_pool()?)))).1),
    }
}

/// Has Python see to its signals every so often.
pub struct Signals {
    due: Instant,
}

impl Signals {
    pub fn new() -> Self {
        Self { due: Instant::now() + SIGNAL_INTERVAL }
    }

    /// What a signal's handler raises. Call it without the GIL.
    pub fn check(&mut self) -> PyResult<()> {
        if Instant::now() >= self.due {
            Python::try_attach(|py| py.check_signals()).transpose()?;
            *self = Self::new();
        }
        Ok(())
    }
}

/// Messages from other threads to the calling one.
pub struct Inbox<T> {
    receiver: Receiver<T>,
    signals: Signals,
}

impl<T> Inbox<T> {
    pub fn new(receiver: Receiver<T>) -> Self {
        Self { receiver, signals: Signals::new() }
    }

    /// The next message, or `None` once no more can come, or what a signal's handler raises.
    /// Call it without the GIL.
    pub fn receive(&mut self) -> PyResult<Option<T>> {
        loop {
            self.signals.check()?;
            match self.receiver.recv_timeout(SIGNAL_INTERVAL) {
                Ok(message) => return Ok(Some(message)),
                Err(RecvTimeoutError::Disconnected) => return Ok(None),
                Err(RecvTimeoutError::Timeout) => {}
            }
        }
    }

    /// The same, where one is due. Only a panic keeps it from coming.
    pub fn expect_message(&mut self) -> PyResult<T> {
        self.receive()?.ok_or_else(|| PyRuntimeError::new_err("the work ended without a result"))
    }
}

/// Has `work` fill `items`, `block` of them at a time, given the place of the block's first.
/// Of several errors the earliest is raised.
pub fn in_blocks<T: Send>(
    py: Python,
    items: &mut [T],
    block: usize,
    work: impl Fn(usize, &mut [T]) -> PyResult<()> + Sync,
) -> PyResult<()> {
    let done = py.detach(|| alone(items, block, &work))?;
    if done == items.len() {
        return Ok(());
    }
    let is_interrupted = &AtomicBool::new(false);
    let mut on_all_cores = || {
        let blocks = items[done..].par_chunks_mut(block).enumerate();
        let first_end =
            blocks.find_map_first(|(number, items)| match is_interrupted.load(Relaxed) {
                true => Some(Ok(())),
                false => work(done + number * block, items).err().map(Err),
            });
        first_end.unwrap_or(Ok(()))
    };
    let pool = shared_pool(py)?;
    let (sender, receiver) = mpsc::channel();
    py.detach(move || {
        pool.in_place_scope(|scope| {
            scope.spawn(move |_| drop(sender.send(on_all_cores())));
            let received = Inbox::new(receiver).expect_message();
            // The scope waits for the blocks that have begun, since they write to `items`.
            is_interrupted.store(true, Relaxed);
            received?
        })
    })
}

/// The same, where `item` gives the one at a place.
pub fn each_in_blocks<T: Send>(
    py: Python,
    items: &mut [T],
    block: usize,
    item: impl Fn(usize) -> PyResult<T> + Sync,
) -> PyResult<()> {
    in_blocks(py, items, block, |start, items| {
        for (slot, place) in items.iter_mut().zip(start..) {
            *slot = item(place)?;
        }
        Ok(())
    })
}

/// Works through the head start, and gives the number of items done.
fn alone<T>(
    items: &mut [T],
    block: usize,
    work: impl Fn(usize, &mut [T]) -> PyResult<()>,
) -> PyResult<usize> {
    let started = Instant::now();
    let mut done = 0;
    for items in items.chunks_mut(block).take_while(|_| started.elapsed() < HEAD_START) {
        work(done, items)?;
        done += items.len();
    }
    Ok(done)
}
