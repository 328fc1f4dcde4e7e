//! `ellipse-lab explain`.

mod quartics;
mod truth;
mod typed;

use std::path::{Path, PathBuf};

use clap::Args;

use super::classify::whole_truth;
use super::console::{Done, columns, open, printable, refuse, show, write_file};
use super::flags::Reading;
use crate::format::{Table, read_pairs};
use crate::query::{Outcome, Pairs, Query};
use crate::report::{draw_pair, words};
use crate::shape::Pair;
use crate::solver;
use crate::study::{DEFAULT_TOLERANCE, solve_guarded};

/// Say all about one pair in plain words, with each solver's answer
#[derive(Args)]
#[command(
    after_help = "Examples:\n  ellipse-lab explain \"0 0 2 1\" \"-2.5 1 1 0.5 30deg\" --svg \
                  pair.svg\n  ellipse-lab explain failures.csv --id tangent-17"
)]
pub struct Explain {
    /// "X Y A B", then an angle (30deg, 0.5rad) or a direction (UX UY) if it is
    /// rotated; or a pair file
    #[arg(value_name = "FIRST|FILE", allow_hyphen_values = true)]
    first: String,
    /// The second ellipse, likewise
    #[arg(allow_hyphen_values = true, conflicts_with = "id")]
    second: Option<String>,
    /// The id of the pair in the file
    #[arg(long, allow_hyphen_values = true)]
    id: Option<String>,
    /// Draw the pair in this file
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    #[command(flatten)]
    reading: Reading,
}

impl Explain {
    pub fn execute(self) -> Done {
        let pair = match (&self.second, &self.id) {
            (Some(second), _) => {
                Pair::new(typed::ellipse("first", &self.first)?, typed::ellipse("second", second)?)
            }
            (None, Some(id)) => self.find(id)?,
            (None, None) => {
                return refuse(
                    "give two ellipses, each as \"X Y A B [ANGLE]\", or a pair file and --id",
                );
            }
        };
        let truth = Pairs::truth(&pair)?;
        let (answer, iou) = whole_truth(truth.analysis())?;
        if let Some(path) = &self.svg {
            let caption = format!(
                "{} The gap is {}.",
                truth::in_words(truth.analysis().relation()),
                words::optional(answer.gap)
            );
            write_file(
                "--svg",
                path,
                &draw_pair(&pair, self.id.as_deref().unwrap_or("Two ellipses"), &caption),
            )?;
        }
        let sections = [
            truth::describe(&pair, truth.analysis(), &answer, iou)?,
            typed::decimal_note(&pair, truth.analysis().relation()).unwrap_or_default(),
            columns(&solvers(&pair, &truth)?),
            quartics::describe(&pair),
        ];
        show(printable(
            &sections
                .into_iter()
                .filter(|section| !section.is_empty())
                .collect::<Vec<_>>()
                .join("\n"),
        ))
    }

    /// The pair with this id. A file may repeat it, as failures.csv does,
    /// but only for the same pair.
    fn find(&self, id: &str) -> Done<Pair> {
        let (name, source) = open(Path::new(&self.first))?;
        let mut found: Option<(u64, Pair)> = None;
        for row in read_pairs(&name, source, &self.reading.options())? {
            let row = row?;
            if row.id == id && found.get_or_insert((row.line, row.value)).1 != row.value {
                return refuse(format!(
                    "--id: {name} has different pairs called {id}, on lines {} and {}; rename one",
                    found.map_or(0, |found| found.0),
                    row.line
                ));
            }
        }
        found.map_or_else(
            || {
                refuse(format!(
                    "--id: {name} has no pair called {id}; without an id column, rows are \
                     numbered from 1"
                ))
            },
            |found| Ok(found.1),
        )
    }
}

fn solvers(pair: &Pair, truth: &<Pairs as Query>::Truth) -> Done<Table> {
    let mut table = Table::new(["solver", "collide", "relation", "points", "judgement"]);
    for solver in solver::contestants() {
        let outcome = solve_guarded(solver.as_ref(), &[*pair]).swap_remove(0);
        let Some(answer) = outcome.answer() else {
            let (word, why) = if let Outcome::Failed(reason) = &outcome {
                ("failed", reason.as_str())
            } else {
                ("unsupported", "")
            };
            table.push(&[&solver.name(), &word, &"", &"", &why]);
            continue;
        };
        let judgement = Pairs::judge(truth, answer, DEFAULT_TOLERANCE)?;
        let collide = Pairs::facts(truth).collide;
        let score = judgement.points.unwrap_or_default();
        let faults = [
            (
                answer.collide != Some(collide),
                if collide { "MISSES the collision" } else { "FALSE collision" }.to_owned(),
            ),
            (judgement.wrong_relation == Some(true), "wrong relation".to_owned()),
            (
                score.missed + score.false_points > 0,
                format!("{} missed and {} false points", score.missed, score.false_points),
            ),
            (score.wrong_count && score.missed + score.false_points == 0, "wrong count".to_owned()),
        ];
        let faults: Vec<String> =
            faults.into_iter().filter_map(|(applies, fault)| applies.then_some(fault)).collect();

        let judgement = if faults.is_empty() { "right".to_owned() } else { faults.join("; ") };
        table.push(&[
            &solver.name(),
            &answer.collide,
            &answer.relation.map(|relation| relation.name()),
            &answer.points,
            &judgement,
        ]);
    }
    Ok(table)
}
