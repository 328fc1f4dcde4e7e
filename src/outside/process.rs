//! One run of a program: all its input in, all its output out, within limits.

use std::fs::File;
use std::io::{self, ErrorKind, Read, Write};
use std::os::fd::OwnedFd;
use std::process::{Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::process::Signal;

use super::children::Group;

/// Output allowed for each input line, and once more for all.
const BYTES_PER_ANSWER: usize = 4096;
/// How much of the end of stderr is kept.
const STDERR_BYTES: usize = 2000;
/// How long an interrupted program gets to flush its output and say where it was.
const GRACE: Duration = Duration::from_millis(200);

pub enum End {
    Exited(ExitStatus),
    TimedOut,
    /// It wrote far more than was asked for, and was stopped.
    Flooded,
}

pub struct Transcript {
    pub stdout: String,
    pub stderr: String,
    pub end: End,
}

/// The program's three streams; each is `None` once closed.
struct Pipes<'a> {
    stdin: Option<File>,
    outputs: [Option<File>; 2],
    unsent: &'a [u8],
    received: [Vec<u8>; 2],
}

fn nonblocking(stream: Option<impl Into<OwnedFd>>) -> io::Result<Option<File>> {
    let file = stream.map(|stream| File::from(stream.into()));
    file.as_ref().map_or(Ok(()), |file| rustix::io::ioctl_fionbio(file, true))?;
    Ok(file)
}

impl Pipes<'_> {
    /// Waits briefly for any stream and moves what it can. Says whether anything was read.
    fn pump(&mut self) -> bool {
        let readable = self.outputs.iter().flatten().map(|file| PollFd::new(file, PollFlags::IN));
        let mut ready: Vec<PollFd> = readable
            .chain(self.stdin.iter().map(|file| PollFd::new(file, PollFlags::OUT)))
            .collect();
        // With every stream closed, only the exit is awaited, and that is near.
        let wait =
            Timespec { tv_sec: 0, tv_nsec: if ready.is_empty() { 200_000 } else { 10_000_000 } };
        // An interrupted wait only means another turn.
        let _ = poll(&mut ready, Some(&wait));

        let is_passing = |error: &io::Error| {
            matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::Interrupted)
        };
        match self.stdin.as_mut().map(|stdin| stdin.write(self.unsent)) {
            Some(Ok(sent)) if sent < self.unsent.len() => self.unsent = &self.unsent[sent..],
            Some(Err(error)) if is_passing(&error) => {}
            _ => self.stdin = None,
        }
        let mut buffer = [0; 1 << 16];
        let mut moved = false;
        for (output, received) in self.outputs.iter_mut().zip(&mut self.received) {
            match output.as_mut().map(|output| output.read(&mut buffer)) {
                Some(Ok(read @ 1..)) => {
                    received.extend_from_slice(&buffer[..read]);
                    moved = true;
                }
                Some(Err(error)) if is_passing(&error) => {}
                _ => *output = None,
            }
        }
        let stderr = &mut self.received[1];
        stderr.drain(..stderr.len().saturating_sub(STDERR_BYTES));
        moved
    }
}

/// Runs `command` on `lines`. It times out after `timeout` without a new line of output.
pub fn run(command: &mut Command, lines: &[String], timeout: Duration) -> io::Result<Transcript> {
    let input = lines.join("\n") + "\n";
    let mut group =
        Group::spawn(command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()))?;
    let mut pipes = Pipes {
        stdin: nonblocking(group.child.stdin.take())?,
        outputs: [nonblocking(group.child.stdout.take())?, nonblocking(group.child.stderr.take())?],
        unsent: input.as_bytes(),
        received: Default::default(),
    };
    let mut last_answer = Instant::now();
    let mut answers = 0;
    // Only a new line puts off the time-out, and too many lines end the loop.
    let stopped = loop {
        let ended = group.has_ended();
        let before = pipes.received[0].len();
        if ended {
            group.signal(Signal::KILL);
        }
        let moved = pipes.pump();
        let new_answers = pipes.received[0][before..].iter().filter(|&&byte| byte == b'\n').count();
        if new_answers > 0 {
            last_answer = Instant::now();
            answers += new_answers;
        }
        if answers > 2 * lines.len() + 100
            || pipes.received[0].len() > (lines.len() + 16) * BYTES_PER_ANSWER
        {
            break Some(End::Flooded);
        } else if ended && !moved {
            break None;
        } else if last_answer.elapsed() > timeout {
            // Many runtimes flush on an interrupt, which shows the pair that hung.
            group.signal(Signal::INT);
            let interrupted = Instant::now();
            while interrupted.elapsed() < GRACE && (pipes.pump() || pipes.outputs[0].is_some()) {}
            break Some(End::TimedOut);
        }
    };
    let status = group.stop()?;
    let [stdout, stderr] = pipes.received.map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
    Ok(Transcript { stdout, stderr, end: stopped.unwrap_or(End::Exited(status)) })
}
