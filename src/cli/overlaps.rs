//! `ellipse-lab overlaps`.

use std::io;
use std::path::PathBuf;

use clap::Args;
use rayon::prelude::*;

use super::console::{Done, Stop, open, refuse, say};
use super::flags::{Reading, Threads, not_negative, positive};
use super::stream::KeepGoing;
use crate::certified::relation_to_image;
use crate::format::{Field, PAIR_COLUMNS, TableWriter, pair_cells, read_ellipses};
use crate::reference::Analysis;
use crate::report::words::{counted, number};
use crate::scene::broad_phase::{BroadPhase, MAX_REACH, MAX_WINDING, Neighbour};
use crate::shape::{Ellipse, Pair, Relation};

/// The most rows of output held at once.
const ROWS_AT_ONCE: usize = 1 << 12;

fn box_size(text: &str) -> Result<[f64; 2], String> {
    let side = |text| positive(text).ok().filter(|side| (1e-290..=1e290).contains(side));
    let sides =
        text.split_once(',').and_then(|(width, height)| Some([side(width)?, side(height)?]));
    sides.ok_or_else(|| {
        "give a width and a height, each from 1e-290 to 1e290, as in 100,80".to_owned()
    })
}

/// List every colliding pair among the ellipses in a file
#[derive(Args)]
#[command(after_help = "Examples:\n  ellipse-lab overlaps packing.csv --periodic 100,100 --check \
                  --allow-gap 1e-9\n  ellipse-lab overlaps stars.cat --columns \
                  id=NUMBER,x=X_IMAGE,y=Y_IMAGE,a=A_IMAGE,b=B_IMAGE,deg=THETA_IMAGE")]
pub struct Overlaps {
    /// A file of one ellipse a row (id,x,y,a,b and an orientation), or - for stdin
    file: PathBuf,
    /// Add each pair's gap and shared area
    #[arg(long)]
    measure: bool,
    /// Wrap a box of this size; image_x and image_y say by how many boxes the
    /// second ellipse is moved
    #[arg(long, value_name = "W,H", value_parser = box_size, allow_hyphen_values = true)]
    periodic: Option<[f64; 2]>,
    /// Exit 1 if any pair overlaps; touching is allowed
    #[arg(long, conflicts_with = "within")]
    check: bool,
    /// With --check, allow overlaps with |gap| up to this
    #[arg(long, value_name = "G", requires = "check", value_parser = not_negative, allow_negative_numbers = true)]
    allow_gap: Option<f64>,
    /// List the pairs near contact instead: those with |gap| up to this, colliding or not
    #[arg(long, value_name = "G", value_parser = not_negative, allow_negative_numbers = true)]
    within: Option<f64>,
    /// Print a pair file, for `verify --input`
    #[arg(long)]
    as_pairs: bool,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    reading: Reading,
    #[command(flatten)]
    keep_going: KeepGoing,
}

/// The file's ellipses, with their ids end to end in one string to save memory.
#[derive(Default)]
struct Catalogue {
    ellipses: Vec<Ellipse>,
    ids: String,
    id_ends: Vec<usize>,
}

impl Catalogue {
    fn id(&self, index: usize) -> &str {
        &self.ids
            [index.checked_sub(1).map_or(0, |before| self.id_ends[before])..self.id_ends[index]]
    }
}

/// A pair to list.
struct Meeting {
    first: usize,
    second: Neighbour,
    relation: Relation,
    gap: Option<f64>,
    area: Option<f64>,
}

impl Overlaps {
    pub fn execute(self) -> Done {
        self.threads.start()?;
        let (name, source) = open(&self.file)?;
        let mut bad_rows = self.keep_going.bad_rows();
        let mut catalogue = Catalogue::default();
        for row in read_ellipses(&name, source, &self.reading.options())? {
            if let Some(row) = bad_rows.pass(row)? {
                catalogue.ellipses.push(row.value);
                catalogue.ids.push_str(&row.id);
                catalogue.id_ends.push(catalogue.ids.len());
            }
        }
        let scene =
            BroadPhase::new(&catalogue.ellipses, 1.0 + self.within.unwrap_or(0.0), self.periodic)
                .or_else(|unfit| {
                let id = catalogue.id(unfit.index);
                refuse(format!(
                    "--periodic: in {name}, {id} reaches over {MAX_REACH} boxes or lies over \
                     {MAX_WINDING:e} boxes away; check the box's size"
                ))
            })?;
        let done = self.list(&catalogue, &scene);
        bad_rows.finish().and(done)
    }

    fn list(&self, catalogue: &Catalogue, scene: &BroadPhase) -> Done {
        let start = if self.as_pairs {
            [&["id", "family"][..], &PAIR_COLUMNS].concat()
        } else {
            Vec::new()
        };
        let optional =
            |wanted: bool, names: &'static [&'static str]| if wanted { names } else { &[] };
        let header = [
            &start[..],
            &["id1", "id2", "relation"],
            optional(self.measure, &["gap", "area"]),
            optional(self.periodic.is_some(), &["image_x", "image_y"]),
        ];
        let mut writer = TableWriter::new(io::stdout().lock(), header.concat())?;
        // A check's verdict outlives the reader of its listing.
        let tolerant = |written: io::Result<()>| {
            written.or_else(|error| {
                if self.check && error.kind() == io::ErrorKind::BrokenPipe {
                    Ok(())
                } else {
                    Err(error)
                }
            })
        };
        let mut overlapping = 0u64;
        let mut worst = None::<Meeting>;
        for batch in scene.candidates() {
            for candidates in batch.chunks(ROWS_AT_ONCE) {
                for (meeting, cells) in self.rows(catalogue, candidates)? {
                    tolerant(writer.row(cells))?;
                    if meeting
                        .gap
                        .is_some_and(|gap| self.check && gap < -self.allow_gap.unwrap_or(0.0))
                    {
                        overlapping += 1;
                        worst = worst.filter(|worst| worst.gap <= meeting.gap).or(Some(meeting));
                    }
                }
            }
        }
        tolerant(writer.flush())?;
        if let Some(Meeting { first, second, gap: Some(gap), .. }) = worst {
            let first = catalogue.id(first);
            let second = catalogue.id(second.index);
            return Err(Stop::Fault(format!(
                "FAIL: more overlap than is allowed in {}; the worst, {first} and {second}, have \
                 gap {}",
                counted(overlapping, "pair"),
                number(gap)
            )));
        }
        if self.check {
            say(format!(
                "PASS: none of the {} ellipses overlap by more than is allowed",
                catalogue.ellipses.len()
            ));
        }
        Ok(())
    }

    /// The candidates that are to be listed, with their cells.
    fn rows(
        &self,
        catalogue: &Catalogue,
        candidates: &[(usize, Neighbour)],
    ) -> Done<Vec<(Meeting, Vec<String>)>> {
        let rows = candidates.par_chunks(128).flat_map_iter(|candidates| {
            // The second ellipses lie all over memory.
            // Fetched in a loop of their own, they arrive side by side.
            let fetch = |&(_, second): &(_, Neighbour)| {
                (catalogue.ellipses[second.index], catalogue.id(second.index))
            };
            let seconds: Vec<_> = candidates.iter().map(fetch).collect();
            candidates.iter().zip(seconds).filter_map(|(&(first, second), (ellipse, id))| {
                let pair = Pair::new(catalogue.ellipses[first], ellipse);
                let with_cells = |meeting| {
                    let cells = self.cells(&meeting, &pair, [catalogue.id(first), id]);
                    (meeting, cells)
                };
                self.meet(&pair, first, second).map(|meeting| meeting.map(with_cells)).transpose()
            })
        });
        rows.collect()
    }

    fn meet(&self, pair: &Pair, first: usize, second: Neighbour) -> Done<Option<Meeting>> {
        let period = self.periodic.unwrap_or_default();
        let relation = relation_to_image(&pair.first, &pair.second, second.steps, period);
        if !relation.collides() && self.within.is_none() {
            return Ok(None);
        }
        let mut meeting = Meeting { first, second, relation, gap: None, area: None };
        if self.measure || self.check || self.within.is_some() {
            let analysis = Analysis::of_image(pair, second.steps, period)?;
            let gap = analysis.gap()?;
            if self.within.is_some_and(|within| gap.abs() > within) {
                return Ok(None);
            }
            meeting.gap = Some(gap);
            meeting.area =
                self.measure.then(|| analysis.overlap()).transpose()?.map(|overlap| overlap.area);
        }
        Ok(Some(meeting))
    }

    fn cells(&self, meeting: &Meeting, pair: &Pair, [first, second]: [&str; 2]) -> Vec<String> {
        let mut cells = Vec::new();
        let steps = meeting.second.steps;
        if self.as_pairs {
            // A pair file has no way to say an exact image, so its centre is rounded here.
            let image = pair.second;
            let [width, height] = self.periodic.unwrap_or_default();
            let moved = image.with_centre(
                libm::fma(steps[0] as f64, width, image.x()),
                libm::fma(steps[1] as f64, height, image.y()),
            );
            cells = pair_cells(
                &format!("{first}+{second}"),
                "scene",
                &Pair::new(pair.first, moved.unwrap_or(image)),
            );
        }
        cells.extend([first, second, meeting.relation.name()].map(str::to_owned));
        cells.extend([meeting.gap, meeting.area].iter().filter(|_| self.measure).map(Field::cell));
        cells.extend(steps.iter().filter(|_| self.periodic.is_some()).map(Field::cell));
        cells
    }
}
