//! What the tests share: running the program, reading its tables, and seeded properties.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

use assert_cmd::Command;
use ellipse_lab::Pair;
use ellipse_lab::family::{self, Family};
use proptest::strategy::{Strategy, Union};
use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};
use tempfile::TempDir;

pub const LAB: &str = env!("CARGO_BIN_EXE_ellipse-lab");

/// A row of a CSV table, by column.
pub type Row = HashMap<String, String>;

/// A path within the project.
pub fn project(path: &str) -> String {
    format!("{}/{path}", env!("CARGO_MANIFEST_DIR"))
}

pub fn data(name: &str) -> String {
    fs::read_to_string(project(&format!("tests/data/{name}"))).unwrap()
}

/// Makes a row of `classify` an answer to `--answers points`.
pub const POINTS: &str =
    r#"s = $4; for (i = 7; i < 19; i += 3) s = s " " $i " " $(i + 1); print s"#;

/// A shell script that is a built-in `solver` as an outside program, for `--form direction`.
/// `awk` makes each row of `classify` an answer.
pub fn adapter(solver: &str, awk: &str) -> String {
    let columns = "x1,y1,a1,b1,ux1,uy1,x2,y2,a2,b2,ux2,uy2";
    format!(
        "'{LAB}' classify - --solver {solver} --columns {columns} | awk -F, 'NR > 1 {{ {awk} }}'"
    )
}

/// A shell script that is a built-in root finder as an outside program, for `--form quartic`.
pub fn root_adapter(finder: &str) -> String {
    format!("'{LAB}' roots - --solver {finder} --columns c4,c3,c2,c1,c0 | tail -n +2 | cut -d, -f3")
}

pub fn rows(csv: &str) -> Vec<Row> {
    csv::Reader::from_reader(csv.as_bytes()).deserialize().map(Result::unwrap).collect()
}

pub fn number(row: &Row, column: &str) -> f64 {
    row[column].parse().unwrap_or_else(|_| panic!("{column} is not a number in {row:?}"))
}

pub fn pair_in(row: &Row) -> Pair {
    Pair::from_numbers(["1", "2"].map(|side| {
        ["x", "y", "a", "b", "ux", "uy"].map(|name| number(row, &format!("{name}{side}")))
    }))
    .unwrap()
}

pub fn within_an_ulp(left: f64, right: f64) -> bool {
    (right.next_down()..=right.next_up()).contains(&left)
}

/// Whether a certified gap, area or IoU is within its promised error.
pub fn is_as_promised(said: f64, truth: f64) -> bool {
    (said - truth).abs() <= 1e-13 * truth.abs()
}

/// A pair from any family, in the default set or not.
pub fn pair_of_every_family() -> impl Strategy<Value = Pair> {
    Union::new(family::every().iter().map(Family::strategy))
}

/// How long a failing case is shrunk. A fault can drive each step to the limit of precision.
const SHRINK_MILLISECONDS: u32 = 10_000;

/// Checks `property` on `cases` values, the same ones every time.
pub fn for_all<S: Strategy>(cases: u32, strategy: S, property: impl Fn(S::Value)) {
    let config = Config {
        cases,
        failure_persistence: None,
        max_shrink_iters: 50,
        max_shrink_time: SHRINK_MILLISECONDS,
        ..Config::default()
    };
    let mut runner =
        TestRunner::new_with_rng(config, TestRng::deterministic_rng(RngAlgorithm::ChaCha));
    let outcome = runner.run(&strategy, |value| {
        property(value);
        Ok(())
    });
    outcome.unwrap();
}

/// An empty folder in which the program is run.
pub struct Desk(TempDir);

#[derive(Debug)]
pub struct Ended {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Desk {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::write(self.path(name), bytes).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// Runs a command line, split as a shell would.
    /// `@` at the start of a word is the project's root.
    pub fn lab(&self, line: &str) -> Ended {
        self.piped(line, "")
    }

    pub fn piped(&self, line: &str, stdin: impl AsRef<[u8]>) -> Ended {
        let words = shlex::split(line)
            .unwrap()
            .into_iter()
            .map(|word| word.strip_prefix('@').map_or(word.clone(), project));
        Ended::of(
            Command::new(LAB).args(words).current_dir(self.path("")).write_stdin(stdin.as_ref()),
        )
    }

    /// Runs a shell script, in which `$LAB` is the program.
    pub fn shell(&self, script: &str) -> Ended {
        let mut shell = Command::new("sh");
        Ended::of(shell.args(["-c", script]).env("LAB", LAB).current_dir(self.path("")))
    }

    /// The tables and the page of the report in `folder`.
    pub fn report(&self, folder: &str) -> [String; 4] {
        ["summary.csv", "by_gap.csv", "failures.csv", "README.md"]
            .map(|name| self.read(&format!("{folder}/{name}")))
    }
}

impl Ended {
    fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        let [stdout, stderr] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Self { code: output.status.code().unwrap_or(-1), stdout, stderr }
    }

    /// Checks the exit status, and that the output mentions each of `parts`.
    #[track_caller]
    pub fn expect(self, code: i32, parts: &[&str]) -> Self {
        assert_eq!(self.code, code, "{self:#?}");
        for part in parts {
            assert!(
                self.stderr.contains(part) || self.stdout.contains(part),
                "no {part:?} in {self:#?}"
            );
        }
        self
    }

    #[track_caller]
    pub fn ok(self) -> String {
        self.expect(0, &[]).stdout
    }

    /// Checks for exit status 0 and no word on stderr.
    #[track_caller]
    pub fn quiet(self) -> String {
        assert_eq!(self.stderr, "", "{self:#?}");
        self.ok()
    }

    /// Checks for exit status 0 and a warning that mentions each of `parts`.
    #[track_caller]
    pub fn warned(self, parts: &[&str]) -> String {
        let mut warnings = self.stderr.lines().filter(|line| line.starts_with("warning: "));
        let is_said = warnings.any(|line| parts.iter().all(|part| line.contains(part)));
        assert!(is_said, "no warning with {parts:?} in {self:#?}");
        self.ok()
    }

    /// Checks for exit status 2 and one line that mentions each of `parts`.
    #[track_caller]
    pub fn refused(self, parts: &[&str]) {
        assert_eq!(self.stderr.lines().count(), 1, "{self:#?}");
        Self { stdout: String::new(), ..self }.expect(2, parts);
    }
}

/// Waits, for at most half a minute, until `condition` holds.
#[track_caller]
pub fn wait_until(mut condition: impl FnMut() -> bool) {
    let came = (0..3000).any(|_| {
        std::thread::sleep(std::time::Duration::from_millis(10));
        condition()
    });
    assert!(came, "waited in vain");
}
