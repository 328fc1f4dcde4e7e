//! Finds the installed libraries, and starts their adapters.

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::time::Duration;

use ellipse_lab::outside::Program;

use crate::Failure;

/// The crates in this program are those that the lock file names.
const LOCK_FILE: &str = include_str!("../../../Cargo.lock");

/// How long an adapter may take over one answer. The first includes its start.
const TIMEOUT: Duration = Duration::from_secs(60);

/// Where the libraries are. The Makefile puts all but the crates under target/.
/// An adapter is named by its file in docs/adapters.
pub struct Installed {
    python: PathBuf,
}

fn in_project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(path)
}

impl Installed {
    /// With the given Python, or else the Makefile's, or else the system's.
    pub fn new(python: Option<PathBuf>) -> Self {
        let made = Some(in_project("target/venv/bin/python")).filter(|path| path.exists());
        Self { python: python.or(made).unwrap_or_else(|| "python3".into()) }
    }

    /// The version that an adapter's library gives of itself, or why it cannot be run.
    pub fn version(&self, adapter: &str) -> Result<String, Failure> {
        self.output(adapter, &["--version"], "")
    }

    /// The nanoseconds that an adapter's library takes for one of these `lines`.
    pub fn time(&self, adapter: &str, flags: &[&str], lines: &str) -> Result<f64, Failure> {
        Ok(self.output(adapter, &[flags, &["--time"]].concat(), lines)?.parse()?)
    }

    /// An adapter as a program that a study can question.
    pub fn program(&self, adapter: &str, flags: &[&str]) -> Arc<Program> {
        let (program, arguments) = self.command(adapter, flags);
        Arc::new(Program::new(program, arguments, TIMEOUT))
    }

    /// The line that an adapter prints once it has read all of `input`.
    fn output(&self, adapter: &str, flags: &[&str], input: &str) -> Result<String, Failure> {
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
            return Err(format!("{adapter}: {reason}").into());
        }
        sent?;
        Ok(String::from_utf8_lossy(&output.stdout).trim().to_owned())
    }

    fn command(&self, adapter: &str, flags: &[&str]) -> (PathBuf, Vec<OsString>) {
        let source = in_project("docs/adapters").join(adapter);
        let made = in_project("target/libraries");
        let (program, mut arguments) = match adapter.rsplit('.').next() {
            Some("py") => (self.python.clone(), vec![source.into()]),
            Some("js") => ("node".into(), vec![source.into(), made.into()]),
            _ => (made.join(adapter).with_extension(""), Vec::new()),
        };
        arguments.extend(flags.iter().map(OsString::from));
        (program, arguments)
    }
}

/// The version of a crate in this program.
pub fn locked_version(package: &str) -> Result<String, Failure> {
    let name = format!("name = \"{package}\"");
    let next_line = LOCK_FILE.lines().skip_while(|line| *line != name).nth(1);
    let version = next_line.and_then(|line| line.split('"').nth(1));
    Ok(version.ok_or_else(|| format!("Cargo.lock has no {package}"))?.to_owned())
}

/// The libraries that `only` names, or all if it is empty, each with its `version`. If any is
/// missing, the error names it and the Makefile's `target` that installs it.
pub fn chosen<'a, Library>(
    libraries: impl IntoIterator<Item = (&'a str, Library)>,
    only: &[String],
    version: impl Fn(&Library) -> Result<String, Failure>,
    target: &str,
) -> Result<Vec<(Library, String)>, Failure> {
    let mut found = Vec::new();
    let mut names = Vec::new();
    let mut missing = String::new();
    for (name, library) in libraries {
        if !only.is_empty() && !only.iter().any(|wanted| wanted == name) {
            continue;
        }
        match version(&library) {
            Ok(version) => {
                found.push((library, version));
                names.push(name);
            }
            Err(reason) => missing += &format!("\n  {name}: {reason}"),
        }
    }
    if missing.is_empty() {
        return Ok(found);
    }
    let mut message = format!("these libraries are missing:{missing}\nRun `make {target}`");
    if !found.is_empty() {
        message += &format!(", or judge the rest with `--only {} --out DIR`", names.join(","));
    }
    Err(message.into())
}
