//! The `ellipse-lab` program: flags, progress and exit codes, with a file for each subcommand.

mod cases;
mod check;
mod classify;
mod conclude;
mod console;
mod convert;
mod emit;
mod explain;
mod flags;
mod generate;
mod hunt;
mod junit;
mod list;
mod merge;
mod output;
mod overlaps;
mod progress;
mod reads;
mod roots;
mod run;
mod shape;
mod signals;
mod stream;
pub(crate) mod typed;
mod vectors;
mod verify;

use std::ffi::OsString;
use std::process::ExitCode;

use clap::Parser;
use console::{Done, Stop, say};

const AFTER_HELP: &str = "\
Terms:
  solver    Code that answers a question about two shapes, such as whether they collide
  family    A generator of one kind of test case, such as ellipses that nearly touch
  gap       The fraction by which both shapes must grow to touch; negative if they overlap
  ulp       Unit in the last place: the step from one floating-point number to the next
  rounding  A wrong answer that would be right if the input moved by at most 100 ulps
  defect    A wrong answer that is too far off to be rounding

Exit status: 0 success, 1 a check, verification or hunt found a fault, 2 bad usage or input.
Each command's --help has an example.";

/// Measures how right collision code for ellipses and ellipsoids is, against an exact reference.
#[derive(Parser)]
#[command(name = "ellipse-lab", version, max_term_width = 110)]
#[command(after_help = AFTER_HELP)]
enum Command {
    Run(run::Run),
    Verify(verify::Verify),
    Hunt(hunt::Hunt),
    Check(check::Check),
    Vectors(vectors::Vectors),
    Merge(merge::Merge),
    Classify(classify::Classify),
    Explain(explain::Explain),
    Overlaps(overlaps::Overlaps),
    Convert(convert::Convert),
    Roots(roots::Roots),
    Generate(generate::Generate),
    List(list::List),
}

impl Command {
    fn execute(self) -> Done {
        match self {
            Self::Run(command) => command.execute(),
            Self::Verify(command) => command.execute(),
            Self::Hunt(command) => command.execute(),
            Self::Check(command) => command.execute(),
            Self::Vectors(command) => command.execute(),
            Self::Merge(command) => command.execute(),
            Self::Classify(command) => command.execute(),
            Self::Explain(command) => command.execute(),
            Self::Overlaps(command) => command.execute(),
            Self::Convert(command) => command.execute(),
            Self::Roots(command) => command.execute(),
            Self::Generate(command) => command.execute(),
            Self::List(command) => command.execute(),
        }
    }
}

/// A usage error in one line: clap's message and tips, without its usage and footer.
fn one_line(error: &clap::Error) -> String {
    let text = error.render().to_string();
    let lines = text
        .lines()
        .map(str::trim)
        .take_while(|line| !line.starts_with("Usage:") && !line.starts_with("For more"));
    lines
        .filter(|line| !line.is_empty())
        .collect::<Vec<_>>()
        .join(" ")
        .trim_start_matches("error: ")
        .to_owned()
}

/// Runs the program on the process's arguments.
pub fn main() -> ExitCode {
    run_program(std::env::args_os().collect()).into()
}

/// Runs the program on `arguments`, its own name first, and gives the exit status. It takes over
/// the process's signals and threads, so the process must end after it.
pub fn run_program(arguments: Vec<OsString>) -> u8 {
    let done = match Command::try_parse_from(arguments) {
        Ok(command) => {
            signals::watch();
            command.execute()
        }
        Err(error)
            if error.use_stderr()
                && error.kind()
                    != clap::error::ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand =>
        {
            Err(Stop::Refused(one_line(&error)))
        }
        Err(help) => help.exit(),
    };
    signals::stop_children();
    match done {
        Ok(()) | Err(Stop::PipeClosed) => 0,
        Err(Stop::Fault(message)) => {
            if !message.is_empty() {
                say(message);
            }
            1
        }
        Err(Stop::Refused(message)) => {
            say(format!("error: {}", message.replace('\n', " ")));
            2
        }
    }
}
