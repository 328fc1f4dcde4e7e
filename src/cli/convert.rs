//! `ellipse-lab convert`.

use std::io::{Cursor, Read};
use std::path::PathBuf;

use clap::Args;

use super::console::{Done, Stop, open, refuse};
use super::flags::{Grouping, Reading};
use super::stream::{KeepGoing, with_warnings, write_rows};
use crate::format::commands::{ANGLE_COLUMNS, Kind, RowKind, angle_cells, is_about};
use crate::format::{Field, PAIR_COLUMNS, Row, Rows, pair_cells, read_ellipses, read_pairs};
use crate::shape::{Ellipse, Pair};

/// How much of a file is searched to tell pairs from single ellipses. No header is further in.
const START: u64 = 1 << 23;

/// Convert a file of ellipses or pairs to ellipse-lab's own columns, to show how it is read
#[derive(Args)]
#[command(
    after_help = "Example:\n  ellipse-lab convert Results.csv --from imagej > detections.csv"
)]
pub struct Convert {
    /// A file with one ellipse or one pair in each row, or - for stdin
    file: PathBuf,
    #[command(flatten)]
    grouping: Grouping,
    #[command(flatten)]
    reading: Reading,
    #[command(flatten)]
    keep_going: KeepGoing,
}

impl Convert {
    pub fn execute(self) -> Done {
        let options = self.grouping.added_to(self.reading.options());
        let (name, mut source) = open(&self.file)?;
        let mut start = Vec::new();
        let read = source.by_ref().take(START).read_to_end(&mut start);
        read.or_else(|error| refuse(format!("{name}: cannot be read: {error}")))?;
        let is = |kind| is_about(kind, Cursor::new(start.clone()), &options);
        let has_pairs = is(RowKind::Pair) && !is(RowKind::Ellipse);
        let source = Cursor::new(start).chain(source);

        if has_pairs {
            let header = [&["id", "family"][..], &PAIR_COLUMNS, &ANGLE_COLUMNS].concat();
            self.print(read_pairs(&name, source, &options)?, header, |row: &Row<Pair>| {
                let angles = angle_cells(row.value.given_angles());
                [pair_cells(&row.id, &row.family, &row.value), angles].concat()
            })
        } else {
            let header = vec!["id", "x", "y", "a", "b", "ux", "uy"];
            self.print(read_ellipses(&name, source, &options)?, header, |row: &Row<Ellipse>| {
                [row.id.clone()]
                    .into_iter()
                    .chain(row.value.numbers().map(|it| it.cell()))
                    .collect()
            })
        }
    }

    /// Prints the `cells` of each row. Then come its unit, the columns that say which scene it is
    /// from, and its group, so that the output cannot be pooled with another scene or unit.
    fn print<T: Send + 'static>(
        &self,
        mut rows: Rows<T>,
        header: Vec<&str>,
        cells: impl Fn(&Row<T>) -> Vec<String> + Sync,
    ) -> Done {
        let unit = rows.places().unit;
        let steady = rows.scenes.index.steady.clone();
        let is_kept = |&column: &usize| match &steady[column] {
            (name, Kind::Scene(_)) => name != "group" || rows.scenes.flag.is_none(),
            (_, kind) => *kind == Kind::Depth,
        };
        let kept: Vec<usize> = (0..steady.len()).filter(is_kept).collect();
        let mut header = header;
        header.extend(unit.as_ref().map(|_| "unit"));
        header.extend(kept.iter().map(|&column| match &steady[column] {
            (_, Kind::Depth) => "z",
            (name, _) => name,
        }));
        header.extend(rows.scenes.flag.as_ref().map(|_| "group"));

        let mut bad_rows = self.keep_going.bad_rows();
        let with_scene = std::iter::from_fn(|| {
            let row = with_warnings::<T>(&mut rows).next()?;
            Some(row.map(|row| {
                let cells = &rows.scenes.index.labels[row.scene].cells;
                (row, kept.iter().map(|&column| cells[column].0.clone()).collect::<Vec<_>>())
            }))
        });
        let good = bad_rows.filter(with_scene).map(|row| row.map_err(Stop::from));
        write_rows(&header, good, |(row, scene)| {
            Some(
                cells(&row).into_iter().chain(unit.clone()).chain(scene).chain(row.group).collect(),
            )
        })?;
        bad_rows.finish()
    }
}
