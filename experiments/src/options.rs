//! The flags that every experiment takes, and its way of ending.

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Args, FromArgMatches};
use ellipse_lab::format::Folder;
use ellipse_lab::report::Page;
use ellipse_lab::study::DEFAULT_SEED;

/// Whatever stops an experiment.
pub type Failure = Box<dyn std::error::Error + Send + Sync>;

/// The flags that every experiment takes.
#[derive(Debug, Clone, Args)]
pub struct Options {
    /// The folder for the report [default: reports/NAME]
    #[arg(long, value_name = "DIR")]
    pub out: Option<PathBuf>,
    /// The seed of every random choice
    #[arg(long, value_name = "N", default_value_t = DEFAULT_SEED)]
    pub seed: u64,
    /// Cases for each family or setting, where the experiment samples
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=100_000_000))]
    pub pairs: Option<u64>,
    /// A small run of a few seconds
    #[arg(long)]
    pub quick: bool,
    #[arg(skip)]
    pub(crate) name: &'static str,
}

impl Options {
    /// `full`, or `quick` in a quick run.
    pub fn either<T>(&self, full: T, quick: T) -> T {
        if self.quick { quick } else { full }
    }

    /// The number of cases: `--pairs`, or else the default for this kind of run.
    pub fn pairs(&self, full: u64, quick: u64) -> u64 {
        self.pairs.unwrap_or(self.either(full, quick))
    }

    /// The report's folder.
    pub fn folder(&self) -> PathBuf {
        self.out.clone().unwrap_or_else(|| PathBuf::from("reports").join(self.name))
    }

    /// The command that runs the experiment again.
    /// An experiment with flags of its own appends them.
    pub fn command(&self) -> String {
        let pairs = self.pairs.map(|pairs| format!(" --pairs {pairs}")).unwrap_or_default();
        format!(
            "cargo run --release --bin exp-{} -- --seed {}{pairs}{}",
            self.name,
            self.seed,
            self.either("", " --quick")
        )
    }
}

/// Runs the experiment `name` and writes its page. `Extra` is its own flags, or `()`.
pub fn run<Extra: Args>(
    name: &'static str,
    about: &'static str,
    experiment: impl FnOnce(&Options, Extra) -> Result<Page, Failure>,
) -> ExitCode {
    let command = Extra::augment_args(Options::augment_args(clap::Command::new(name)))
        .about(about)
        .long_about(None);
    let matches = command.bin_name(format!("exp-{name}")).get_matches();
    let attempt = || -> Result<PathBuf, Failure> {
        let options = Options { name, ..Options::from_arg_matches(&matches)? };
        let folder = Folder::open(options.folder()).map_err(|error| format!("--out: {error}"))?;
        folder.check(["README.md"])?;
        folder.replace(&experiment(&options, Extra::from_arg_matches(&matches)?)?.files())?;
        Ok(folder.path().join("README.md"))
    };
    match attempt() {
        Ok(page) => {
            eprintln!("wrote {}", page.display());
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::from(2)
        }
    }
}
