//! `ellipse-lab convert`.

use std::path::PathBuf;

use clap::Args;

use super::console::{Done, Stop, open_again};
use super::flags::{Grouping, Reading};
use super::shape::{Shape, ShapeFlag, Shapes};
use super::stream::{KeepGoing, with_warnings, write_rows};
use crate::format::commands::{Kind, Replay, RowKind, angle_cells, case_columns, is_about};
use crate::format::{Field, ReadOptions, Row, Rows, pair_cells};
use crate::query::{Ellipsoids, Pairs};
use crate::shape::ShapePair;

/// Convert a file of shapes or of pairs to ellipse-lab's own columns, to show how it is read
#[derive(Args)]
#[command(
    after_help = "Example:\n  ellipse-lab convert Results.csv --from imagej > detections.csv"
)]
pub struct Convert {
    /// A file with one ellipse, one ellipsoid or one pair in each row, or - for stdin
    file: PathBuf,
    #[command(flatten)]
    shape: ShapeFlag,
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
        let (name, source) = open_again(&self.file)?;
        let is = |kinds: [RowKind; 2]| kinds.iter().any(|&kind| is_about(kind, &source, &options));
        let has_pairs = is([RowKind::Pair, RowKind::EllipsoidPair])
            && !is([RowKind::Ellipse, RowKind::Ellipsoid]);
        match self.shape.of_file(has_pairs, &source, &options) {
            Shape::Ellipse => self.convert::<Pairs>(has_pairs, &name, source, &options),
            Shape::Ellipsoid => self.convert::<Ellipsoids>(has_pairs, &name, source, &options),
        }
    }

    fn convert<Q: Shapes>(
        &self,
        has_pairs: bool,
        name: &str,
        source: Replay,
        options: &ReadOptions,
    ) -> Done {
        let [numbers, angles] = case_columns(&Q::KIND);
        if has_pairs {
            let header = [&["id", "family"], numbers, angles].concat();
            return self.print(Q::read_pairs(name, source.whole(), options)?, header, |row| {
                let given = angle_cells(Q::given_angles(&row.value));
                [&pair_cells(&row.id, &row.family, &row.value), &given[..angles.len()]].concat()
            });
        }
        let of_first = numbers.iter().filter_map(|name| name.strip_suffix('1'));
        let header = ["id"].into_iter().chain(of_first).collect();
        self.print(Q::read_shapes(name, source.whole(), options)?, header, |row| {
            let [numbers, _] = Q::Shapes::of([row.value; 2]).both();
            [row.id.clone()].into_iter().chain(numbers.as_ref().iter().map(Field::cell)).collect()
        })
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
