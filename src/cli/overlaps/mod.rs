//! `ellipse-lab overlaps`.

mod check;
mod files;
mod limits;
mod listing;
mod table;

use std::path::PathBuf;

use clap::Args;
use rayon::prelude::*;

use self::check::OverlapCheck;
use self::files::Files;
use self::limits::Limits;
use self::listing::Listing;
use self::table::{Columns, ids};
use super::console::{Done, Stop, refuse, say};
use super::flags::{Grouping, Reading, Threads, not_negative, positive};
use super::output::OutputFile;
use super::reads::Reads;
use super::stream::{KeepGoing, write_rows};
use crate::format::Tool;
use crate::format::commands::SceneRows;
use crate::report::scene::{SceneDrawing, View};
use crate::report::words::{counted, optional};
use crate::scene::{Collision, Scene, SceneError, SceneOptions};

fn box_size(text: &str) -> Result<[f64; 2], String> {
    let side = |text: &str| match text.trim().to_lowercase().as_str() {
        "none" | "inf" => Some(f64::INFINITY),
        _ => positive(text).ok().filter(|side| SceneOptions::BOX_SIDES.contains(side)),
    };
    let sides =
        text.split_once(',').and_then(|(width, height)| Some([side(width)?, side(height)?]));
    sides.ok_or_else(|| {
        let (least, most) = SceneOptions::BOX_SIDES.into_inner();
        format!(
            "give a width and a height, each from {least:e} to {most:e}, as in 100,80. For an axis \
             that does not wrap give none, as in 100,none"
        )
    })
}

/// List every colliding pair among the ellipses in a file, or between two files
#[derive(Args)]
#[command(after_help = "Examples:\n  ellipse-lab overlaps packing.csv --periodic 100,100 --check \
                  --allow-gap 1e-9\n  ellipse-lab overlaps Results.csv --from imagej --svg \
                  scene.svg\n  ellipse-lab overlaps detections.csv labels.csv --group image \
                  --measure")]
pub struct Overlaps {
    /// A file with one ellipse in each row (id,x,y,a,b and an orientation), or - for stdin
    file: PathBuf,
    /// A second file, read with the same flags: each pair is then one ellipse from each file
    other: Option<PathBuf>,
    #[command(flatten)]
    grouping: Grouping,
    /// Draw the scene in this file, with the listed pairs marked
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    /// Add each pair's gap, shared area and IoU (the shared area over the area of both together)
    #[arg(long)]
    measure: bool,
    /// Use periodic boundaries, in a box of this width and height; 100,none wraps along x alone.
    /// The columns image_x and image_y say by how many boxes the second ellipse is shifted
    #[arg(long, value_name = "W,H", value_parser = box_size, allow_hyphen_values = true)]
    periodic: Option<[f64; 2]>,
    /// Exit 1 if any pair overlaps; touching is allowed
    #[arg(long, conflicts_with = "within")]
    check: bool,
    /// With --check, allow overlaps with |gap| up to this: the fraction by which both ellipses must
    /// shrink to just touch
    #[arg(long, value_name = "G", requires = "check")]
    #[arg(value_parser = not_negative, allow_negative_numbers = true)]
    allow_gap: Option<f64>,
    /// List the pairs that nearly touch instead, colliding or not: those that would just touch if
    /// both ellipses grew or shrank by at most this fraction
    #[arg(long, value_name = "G", value_parser = not_negative, allow_negative_numbers = true)]
    within: Option<f64>,
    /// Also list the pairs that are apart by at most this distance, as a neighbour list needs
    #[arg(long, value_name = "D", conflicts_with = "within")]
    #[arg(value_parser = not_negative, allow_negative_numbers = true)]
    margin: Option<f64>,
    /// Print both ellipses of each pair, in the format that `verify --input` reads
    #[arg(long)]
    as_pairs: bool,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    reading: Reading,
    #[command(flatten)]
    keep_going: KeepGoing,
    #[command(flatten)]
    limits: Limits,
}

impl Overlaps {
    pub fn execute(self) -> Done {
        self.threads.start()?;
        let reads = Reads::default().input(Some(&self.file)).input(self.other.as_deref());
        let svg = self.svg.as_deref().map(|path| OutputFile::svg(path, &reads)).transpose()?;
        let reading = self.grouping.added_to(self.reading.options());
        let mut bad_rows = self.keep_going.bad_rows();
        let files = Files::read(
            &self.file,
            self.other.as_deref(),
            &reading,
            &mut bad_rows,
            self.limits.ellipses(),
        )?;
        let empty = files.all().find(|file| file.catalogue.ellipse_count() == 0);
        if let Some(file) = empty.filter(|_| self.check) {
            return refuse(format!(
                "{} has no ellipses, so there is nothing to check; drop --check if it may be empty",
                file.name
            ));
        }
        let rows = files.scenes();
        if self.check
            && rows.iter().all(|rows| rows.sides().iter().any(|it| it.ellipses.is_empty()))
        {
            return refuse("no group is in both files, so there is nothing to check; drop --check");
        }
        let scenes: Vec<Done<Scene>> =
            rows.par_iter().map(|rows| self.scene(rows, &files)).collect();
        let scenes: Vec<Scene> = scenes.into_iter().collect::<Done<_>>()?;

        let mut check = OverlapCheck::new(self.allow_gap.unwrap_or(0.0));
        let view =
            View { y_down: reading.from.is_some_and(Tool::has_y_down), period: self.periodic };
        let mut drawing = SceneDrawing::new(&rows, view);
        let listed = self.list(&files, &rows, &scenes, |scene, collision| {
            check.add(scene, collision);
            if svg.is_some() {
                drawing.mark(scene, [collision.first, collision.second], collision.image);
            }
        });
        let done = listed.and_then(|()| {
            if let Some(svg) = svg {
                let names: Vec<&str> = files.all().map(|file| file.name.as_str()).collect();
                svg.write_and_say(drawing.into_svg(&names).as_bytes())?;
            }
            if self.check { verdict(&check, &files, &rows) } else { Ok(()) }
        });
        bad_rows.finish().and(done)
    }

    fn scene<'a>(&self, rows: &SceneRows<'a>, files: &Files) -> Done<Scene<'a>> {
        let scene = match rows.second {
            None => Scene::new(&rows.first.ellipses, self.options()),
            Some(second) => Scene::between(&rows.first.ellipses, &second.ellipses, self.options()),
        };
        let (side, index) = match scene {
            Err(SceneError::Unwrappable(index)) => (0, index),
            Err(SceneError::SecondUnwrappable(index)) => (1, index),
            scene => return Ok(scene?),
        };
        refuse(format!(
            "--periodic: in {}, {}{} {}",
            files.names()[side],
            rows.sides()[side].id(index),
            of_group(rows),
            SceneError::why_unwrappable()
        ))
    }

    fn options(&self) -> SceneOptions {
        let mut options = SceneOptions::default();
        if let Some([width, height]) = self.periodic {
            options = options.periodic(width, height);
        }
        if let Some(gap) = self.within {
            options = options.within(gap);
        }
        if let Some(distance) = self.margin {
            options = options.margin(distance);
        }
        if self.check {
            options = options.with_gaps();
        }
        if self.measure {
            options = options.with_gaps_and_areas();
        }
        options
    }

    /// Prints each pair, and shows it to `observe` with the number of its scene.
    fn list(
        &self,
        files: &Files,
        rows: &[SceneRows],
        scenes: &[Scene],
        mut observe: impl FnMut(usize, &Collision),
    ) -> Done {
        let columns = Columns {
            pair: self.as_pairs,
            measures: self.measure,
            image: self.periodic.is_some(),
            group: files.is_grouped(),
        };
        let listing = Listing {
            period: self.options().period(),
            within: self.within,
            margin: self.margin,
            allowed_gap: self.allow_gap,
        };
        let numbered = scenes.iter().zip(rows).enumerate();
        let mut quota = self.limits.pairs(self.svg.is_some());
        let mut collisions = numbered
            .flat_map(|(number, (scene, rows))| {
                listing.pairs(scene, rows).map(move |found| (number, found))
            })
            .map(|(number, found)| {
                quota.take_one()?;
                Ok((number, found.inspect(|found| observe(number, found))?))
            });
        let cells = |(number, collision): (usize, Collision)| {
            Some(columns.cells(&collision, &rows[number], listing))
        };
        match write_rows(&columns.header(), &mut collisions, cells) {
            // A verdict and a drawing outlive the reader of the listing.
            Err(Stop::PipeClosed) if self.check || self.svg.is_some() => {
                collisions.try_for_each(|rest| rest.map(drop))
            }
            written => written,
        }
    }
}

fn of_group(rows: &SceneRows) -> String {
    if rows.name.is_empty() { String::new() } else { format!(" of group {}", rows.name) }
}

fn verdict(check: &OverlapCheck, files: &Files, rows: &[SceneRows]) -> Done {
    let Some((scene, worst)) = check.worst else {
        let count: usize = files.all().map(|file| file.catalogue.ellipse_count()).sum();
        say(format!("PASS: none of the {count} ellipses overlap by more than is allowed"));
        return Ok(());
    };
    let [first, second] = ids(&worst, &rows[scene]);
    Err(Stop::Fault(format!(
        "FAIL: more overlap than is allowed in {}; the worst, {first} and {second}{}, have gap {} \
         (they must shrink by that fraction to just touch)",
        counted(check.count, "pair"),
        of_group(&rows[scene]),
        optional(worst.gap)
    )))
}
