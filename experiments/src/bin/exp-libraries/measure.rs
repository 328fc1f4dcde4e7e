//! What `exp-libraries` measures.

use std::cmp::Ordering;
use std::path::PathBuf;

use clap::builder::PossibleValuesParser;
use ellipse_lab::family;
use ellipse_lab_experiments::shared::installed::{Installed, chosen};
use ellipse_lab_experiments::{Failure, Options};

use crate::catalogue::LIBRARIES;
use crate::contestant::{as_it_answers, as_it_is_scored, root_finder};
use crate::entry::{Effort, Entry, Library, Question};
use crate::failing::{Search, Suspect, simplest_pair, simplest_quartic};
use crate::score::{
    ORDINARY, Rule, Sample, Score, Scores, as_sent, pair_families, root_scores, scores,
};
use crate::speed::{Speed, speed};

/// An entry that takes milliseconds gets the cases of the others divided by this.
pub const HEAVY_DIVISOR: u64 = 10;

#[derive(clap::Args)]
pub struct Flags {
    /// A Python that has the packages in docs/adapters/requirements*.txt
    /// [default: that of `make libraries`, or else python3]
    #[arg(long, value_name = "PROGRAM")]
    pub python: Option<PathBuf>,
    /// Judge only these libraries. It needs --out, so that the whole report is not lost
    #[arg(
        long,
        value_name = "NAMES",
        value_delimiter = ',',
        requires = "out",
        value_parser = PossibleValuesParser::new(LIBRARIES.iter().map(|library| library.name))
    )]
    pub only: Vec<String>,
}

/// The results of every entry that was run, in the catalogue's order.
pub struct Measured {
    pub rows: Vec<Row>,
}

/// One entry's results.
pub struct Row {
    pub library: &'static Library,
    pub version: String,
    pub entry: &'static Entry,
    pub scores: Scores,
    pub search: Search,
    pub speed: Speed,
}

pub fn measure(options: &Options, flags: &Flags) -> Result<Measured, Failure> {
    let installed = Installed::new(flags.python.clone());
    let mut rows = Vec::new();
    let all = LIBRARIES.iter().map(|library| (library.name, library));
    for (library, version) in chosen(all, &flags.only, |it| it.version(&installed), "libraries")? {
        for entry in library.entries {
            eprintln!("judging {}: {}", entry.name, entry.question.name());
            let (scores, search) = judge(entry, &installed, options)?;
            let speed = speed(entry, &installed, options)?;
            rows.push(Row { library, version: version.clone(), entry, scores, search, speed });
        }
    }
    Ok(Measured { rows })
}

/// The cases of each family that an entry is given.
pub fn sample(entry: &Entry, options: &Options) -> Sample {
    let cases = options.pairs(1000, 100);
    let cases = match (entry.question, entry.effort) {
        (Question::Roots, _) => 10 * cases,
        (_, Effort::Heavy) => cases.div_ceil(HEAVY_DIVISOR),
        _ => cases,
    };
    Sample { seed: options.seed, cases }
}

fn judge(
    entry: &Entry,
    installed: &Installed,
    options: &Options,
) -> Result<(Scores, Search), Failure> {
    let sample = sample(entry, options);
    if entry.question == Question::Roots {
        let finder = root_finder(entry, installed)?;
        let families = family::quartics();
        let scores = root_scores(&finder, &families, sample)?;
        let suspect = Suspect { scored: finder.clone(), untouched: finder };
        let search = simplest_quartic(&suspect, &families, &scores, sample)?;
        return Ok((scores, search));
    }
    let suspect = Suspect {
        scored: as_it_is_scored(entry, installed)?,
        untouched: as_it_answers(entry, installed)?,
    };
    let families = as_sent(entry, &pair_families()?);
    let scores = scores(&suspect.scored, &families, sample)?;
    let budget = match entry.effort {
        Effort::Light => options.either(20_000, 1000),
        Effort::Medium => options.either(8000, 500),
        Effort::Heavy => options.either(500, 50),
    };
    let hunted = Sample { cases: budget, ..sample };
    let search = simplest_pair(entry, &suspect, &families, &scores, hunted)?;
    Ok((scores, search))
}

impl Measured {
    /// The entries that answer `question`, the best first.
    pub fn ranked(&self, question: Question) -> Vec<&Row> {
        let competes = |row: &&Row| row.entry.question == question && row.entry.is_ranked();
        let mut rows: Vec<&Row> = self.rows.iter().filter(competes).collect();
        rows.sort_by(|left, right| left.compare(right));
        rows
    }
}

impl Row {
    /// The better entry is the lesser. Root finders go by the strict rule, and the others by their
    /// share of defects on ordinary inputs, and then on hard ones.
    pub fn compare(&self, other: &Self) -> Ordering {
        let shares = |row: &Self| match row.entry.question {
            Question::Roots => [Rule::Strict, Rule::Lenient].map(|rule| row.all().share(rule)),
            _ => [row.ordinary(), row.hard()].map(|score| score.share(Rule::Lenient)),
        };
        let [own, others] = [self, other].map(shares);
        own[0].total_cmp(&others[0]).then(own[1].total_cmp(&others[1]))
    }

    /// Whether a defect was found by any rule, in the run or by the search.
    pub fn has_defect(&self) -> bool {
        self.all().defects + self.all().strict_defects > 0 || self.search.defect.is_some()
    }

    pub fn ordinary(&self) -> Score {
        self.total(|family| ORDINARY.contains(&family))
    }

    pub fn hard(&self) -> Score {
        self.total(|family| !ORDINARY.contains(&family))
    }

    pub fn all(&self) -> Score {
        self.total(|_| true)
    }

    fn total(&self, keep: impl Fn(&str) -> bool) -> Score {
        let kept = self.scores.iter().filter(|(family, _)| keep(family));
        kept.map(|&(_, score)| score).fold(Score::default(), Score::plus)
    }
}
