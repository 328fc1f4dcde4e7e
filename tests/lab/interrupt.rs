//! An interrupt never leaves a report half written.

use std::fs::{self, File};
use std::io::Write;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use rustix::fs::{Mode, OFlags};
use rustix::process::{Pid, Signal, kill_process};

use crate::support::{Desk, LAB, wait_until};

const OLD: &str = "run --pairs 30 --family generic --solver radius-sum";
const NEW: &str = "run --pairs 30 --family tangent --solver ferrari";

fn start(desk: &Desk, line: &str) -> Child {
    let mut command = Command::new(LAB);
    command.args(line.split(' ')).current_dir(desk.path(""));
    // If the tests run as a background job they ignore interrupts, and the program would too.
    // SAFETY: `signal` is async-signal-safe, so it may be called between fork and exec.
    unsafe {
        command.pre_exec(|| {
            libc::signal(libc::SIGINT, libc::SIG_DFL);
            Ok(())
        });
    }
    command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap()
}

fn interrupt(child: &Child) {
    kill_process(Pid::from_child(child), Signal::INT).unwrap();
}

fn names_in(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap().map(Result::unwrap);
    let mut names: Vec<String> =
        entries.map(|entry| entry.file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

/// Puts a named pipe in the place of the file at `path`, so that its next reader has to wait.
fn replace_by_pipe(desk: &Desk, path: &Path) {
    let pipe = desk.path("pipe");
    assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    fs::rename(pipe, path).unwrap();
}

/// The writing end of the pipe at `path`, once somebody reads it.
fn wait_for_reader(path: &Path) -> File {
    let mut writer = None;
    wait_until(|| {
        writer = rustix::fs::open(path, OFlags::WRONLY | OFlags::NONBLOCK, Mode::empty()).ok();
        writer.is_some()
    });
    writer.unwrap().into()
}

#[test]
fn an_interrupt_while_computing_leaves_the_last_report() {
    let desk = Desk::new();
    desk.lab(&format!("{OLD} --out out")).ok();
    let before = desk.report("out");
    let mut long = start(&desk, "run --pairs 1e9 --out out");
    std::thread::sleep(Duration::from_millis(300));
    interrupt(&long);
    assert_eq!(long.wait().unwrap().signal(), Some(Signal::INT.as_raw()));
    assert!(desk.report("out") == before);
}

/// The program reads its list of files once more between writing a report aside and moving it in.
/// Serving that list through a pipe holds it there for as long as the test likes.
#[test]
fn an_interrupt_while_writing_waits_until_the_new_report_is_whole() {
    let desk = Desk::new();
    desk.lab(&format!("{OLD} --out out")).ok();
    desk.lab(&format!("{NEW} --out expected")).ok();
    let list_path = desk.path("out/.ellipse-lab-files");
    let list = fs::read(&list_path).unwrap();
    let old_names = names_in(&desk.path("out"));
    replace_by_pipe(&desk, &list_path);
    let mut run = start(&desk, &format!("{NEW} --out out"));

    // Answer its earlier reads, until the folder in which it writes aside has appeared.
    let held = (0..10).find_map(|_| {
        let mut pipe = wait_for_reader(&list_path);
        if names_in(&desk.path("out")) != old_names {
            return Some(pipe);
        }
        replace_by_pipe(&desk, &list_path);
        pipe.write_all(&list).unwrap();
        None
    });
    let mut pipe = held.expect("the run never began to write");

    interrupt(&run);
    std::thread::sleep(Duration::from_millis(500));
    assert_eq!(run.try_wait().unwrap(), None, "it ended in the middle of writing");
    pipe.write_all(&list).unwrap();
    drop(pipe);
    run.wait().unwrap();
    assert_eq!(names_in(&desk.path("out")), names_in(&desk.path("expected")));
    assert!(desk.report("out") == desk.report("expected"));
}

#[test]
fn a_signal_that_was_ignored_stays_ignored() {
    let desk = Desk::new();
    let script = format!("trap '' INT HUP QUIT; exec '{LAB}' run --pairs 1e9 --out out");
    let mut long =
        Command::new("sh").args(["-c", &script]).current_dir(desk.path("")).spawn().unwrap();
    // The folder is made after the handlers are set.
    wait_until(|| desk.path("out").exists());
    for signal in [Signal::INT, Signal::HUP, Signal::QUIT] {
        kill_process(Pid::from_child(&long), signal).unwrap();
    }
    std::thread::sleep(Duration::from_millis(300));
    kill_process(Pid::from_child(&long), Signal::TERM).unwrap();
    assert_eq!(long.wait().unwrap().signal(), Some(Signal::TERM.as_raw()));
}
