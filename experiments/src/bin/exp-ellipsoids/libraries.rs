//! Judges each library's yes or no, and its distance, at each of its settings.

use ellipse_lab::format::Table;
use ellipse_lab::study::Study;
use ellipse_lab_experiments::shared::installed::Installed;
use ellipse_lab_experiments::{Failure, Options};
use serde::Deserialize;

use crate::catalogue::{Library, Question, Setting};
use crate::contestant::{families_as_sent, solver};
use crate::distances::{self, Distances};
use crate::failing::{self, Failing};
use crate::verdicts::{self, Verdicts};

pub const FILE: &str = "versions.csv";

#[derive(Debug, Clone, PartialEq, Deserialize)]
pub struct Version {
    pub solver: String,
    pub version: String,
}

#[derive(Debug, Default, PartialEq)]
pub struct Leaderboard {
    pub versions: Vec<Version>,
    pub verdicts: Vec<Verdicts>,
    pub distances: Vec<Distances>,
    pub failing: Vec<Failing>,
}

/// The pairs of each family.
pub fn pairs(options: &Options) -> u64 {
    options.pairs(1000, 16)
}

pub fn measure(
    libraries: &[(&Library, String)],
    installed: &Installed,
    options: &Options,
) -> Result<Leaderboard, Failure> {
    let families = families_as_sent();
    let samples = families.iter().map(|it| distances::sample(it, options.seed, pairs(options)));
    let samples = samples.collect::<Result<Vec<_>, _>>()?;
    let mut board = Leaderboard::default();
    for (library, version) in libraries {
        let name = library.name;
        eprintln!("judging {name}");
        board.versions.push(Version { solver: name.to_owned(), version: version.clone() });
        let mut said = Vec::new();
        for &setting in library.settings() {
            let asked = |question| solver(library, setting, question, installed);
            let study = Study::new([asked(Question::Collide)], families.clone());
            let results = study.seed(options.seed).pairs(pairs(options)).run()?;
            board.verdicts.extend(verdicts::rows(&results, setting));
            if setting == Setting::Best {
                board.failing.extend(failing::of_verdicts(name, &results));
            }
            let answers = distances::answers(&asked(Question::Distance), &samples)?;
            for (sample, own) in samples.iter().zip(&answers) {
                board.distances.push(distances::row(name, setting, sample, own));
            }
            said.push(answers);
        }
        board.failing.extend(failing::of_distances(name, &samples, &said));
    }
    Ok(board)
}

pub fn csv(rows: &[Version]) -> Table {
    let mut table = Table::new(["solver", "version"]);
    rows.iter().for_each(|row| table.push(&[&row.solver, &row.version]));
    table
}
