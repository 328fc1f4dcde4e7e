//! Finds the installed libraries, and starts their adapters.

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::time::Duration;

use ellipse_lab::outside::Program;
use ellipse_lab_experiments::Failure;

use crate::entry::{Adapter, Language, Library, Runner};

/// The crates in this program are those that the lock file names.
const LOCK_FILE: &str = include_str!("../../../../Cargo.lock");

/// How long an adapter may take over one answer. The first includes its start.
const TIMEOUT: Duration = Duration::from_secs(60);

/// Where the libraries are. `make libraries` puts all but the crates under target/.
pub struct Installed {
    python: PathBuf,
}

fn in_project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(path)
}

impl Installed {
    /// With the given Python, or else that of `make libraries`, or else the system's.
    pub fn new(python: Option<PathBuf>) -> Self {
        let made = Some(in_project("target/venv/bin/python")).filter(|path| path.exists());
        Self { python: python.or(made).unwrap_or_else(|| "python3".into()) }
    }

    /// The version that the library gives of itself, or why it cannot be run.
    pub fn version(&self, library: &Library) -> Result<String, Failure> {
        match library.entries.first().ok_or("it has no entries")?.runner {
            Runner::Eunoia | Runner::EunoiaPairwise => locked_version("eunoia"),
            Runner::Parry => locked_version("parry2d-f64"),
            Runner::Ours => locked_version("ellipse-lab"),
            Runner::Adapter(adapter, _) => self.output(adapter, &["--version"], ""),
        }
    }

    /// An adapter as a program that a study can question.
    pub fn program(&self, adapter: Adapter, flags: &[&str]) -> Arc<Program> {
        let (program, arguments) = self.command(adapter, flags);
        Arc::new(Program::new(program, arguments, TIMEOUT))
    }

    /// The line that an adapter prints once it has read all of `input`.
    pub fn output(&self, adapter: Adapter, flags: &[&str], input: &str) -> Result<String, Failure> {
        let (program, arguments) = self.command(adapter, flags);
        let mut child = Command::new(&program)
            .args(arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .map_err(|error| format!("cannot run {}: {error}", program.display()))?;
        let stdin = child.stdin.take();
        let (sent, output) = std::thread::scope(|scope| {
            let send = || stdin.map_or(Ok(()), |mut stdin| stdin.write_all(input.as_bytes()));
            let sender = scope.spawn(send);
            let output = child.wait_with_output();
            (sender.join().unwrap_or_else(|_| Err(io::ErrorKind::BrokenPipe.into())), output)
        });
        let output = output?;
        if !output.status.success() {
            let stderr = String::from_utf8_lossy(&output.stderr);
            let reason = stderr.lines().rfind(|line| line.contains("Error"));
            let reason = reason.map_or_else(|| output.status.to_string(), str::to_owned);
            return Err(format!("{}: {reason}", adapter.file).into());
        }
        sent?;
        Ok(String::from_utf8_lossy(&output.stdout).trim().to_owned())
    }

    fn command(&self, adapter: Adapter, flags: &[&str]) -> (PathBuf, Vec<OsString>) {
        let source = in_project("docs/adapters").join(adapter.file);
        let made = in_project("target/libraries");
        let (program, mut arguments) = match adapter.language {
            Language::Python => (self.python.clone(), vec![source.into()]),
            Language::JavaScript => ("node".into(), vec![source.into(), made.into()]),
            Language::Cpp => (made.join(adapter.file).with_extension(""), Vec::new()),
        };
        arguments.extend(flags.iter().map(OsString::from));
        (program, arguments)
    }
}

fn locked_version(package: &str) -> Result<String, Failure> {
    let name = format!("name = \"{package}\"");
    let next_line = LOCK_FILE.lines().skip_while(|line| *line != name).nth(1);
    let version = next_line.and_then(|line| line.split('"').nth(1));
    Ok(version.ok_or_else(|| format!("Cargo.lock has no {package}"))?.to_owned())
}
