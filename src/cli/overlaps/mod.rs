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
use self::files::{Files, Source, open_both};
use self::limits::Limits;
use self::listing::{InScene, Listing, Rows};
use self::table::{Columns, ids};
use super::console::{Done, Stop, refuse, say};
use super::flags::{Grouping, Reading, Threads, not_negative, positive};
use super::output::OutputFile;
use super::reads::Reads;
use super::shape::{One, Shape, ShapeFlag};
use super::stream::{KeepGoing, write_rows};
use crate::format::commands::SceneRows;
use crate::format::{ReadOptions, Tool};
use crate::query::{Ellipsoids, Pairs};
use crate::report::scene::{SceneDrawing, View};
use crate::report::words::{counted, optional};
use crate::scene::{Collision, Scene, SceneError, SceneOptions};
use crate::shape::ShapePair;

/// The sides of a periodic box. One that does not wrap is infinite.
#[derive(Clone)]
struct Sides(Vec<f64>);

fn box_size(text: &str) -> Result<Sides, String> {
    let side = |text: &str| match text.trim().to_lowercase().as_str() {
        "none" | "inf" => Some(f64::INFINITY),
        _ => positive(text).ok().filter(|side| SceneOptions::BOX_SIDES.contains(side)),
    };
    let sides: Option<Vec<f64>> = text.split(',').map(side).collect();
    sides.filter(|sides| matches!(sides.len(), 2 | 3)).map(Sides).ok_or_else(|| {
        let (least, most) = SceneOptions::BOX_SIDES.into_inner();
        format!(
            "give a width and a height, each from {least:e} to {most:e}, as in 100,80, and for \
             ellipsoids a depth too. For an axis that does not wrap give none, as in 100,none"
        )
    })
}

/// List every colliding pair among the ellipses, ellipsoids or spheres in a file, or between two
/// files
#[derive(Args)]
#[command(after_help = "Examples:\n  ellipse-lab overlaps packing.csv --periodic 100,100 --check \
                  --allow-gap 1e-9\n  ellipse-lab overlaps Results.csv --from imagej --svg \
                  scene.svg\n  ellipse-lab overlaps detections.csv labels.csv --group image \
                  --measure")]
pub struct Overlaps {
    /// A file with one shape in each row, or - for stdin. An ellipse is id,x,y,a,b and an
    /// orientation, an ellipsoid id,x,y,z,a,b,c,qw,qx,qy,qz, and a sphere id,x,y,z,radius
    file: PathBuf,
    /// A second file, read with the same flags: each pair is then one shape from each file
    other: Option<PathBuf>,
    #[command(flatten)]
    shape: ShapeFlag,
    #[command(flatten)]
    grouping: Grouping,
    /// Draw the scene in this file, with the listed pairs marked
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    /// Add each pair's gap, and for ellipses the shared area and the IoU (that area over the area
    /// of both together)
    #[arg(long)]
    measure: bool,
    /// Use periodic boundaries, in a box of this width, height and, in space, depth; 100,none wraps
    /// along x alone. The columns image_x, image_y and image_z say by how many boxes the second
    /// shape is shifted
    #[arg(long, value_name = "W,H[,D]", value_parser = box_size, allow_hyphen_values = true)]
    periodic: Option<Sides>,
    /// Exit 1 if any pair overlaps; touching is allowed
    #[arg(long, conflicts_with = "within")]
    check: bool,
    /// With --check, allow overlaps with |gap| up to this: the fraction by which both shapes must
    /// shrink to just touch
    #[arg(long, value_name = "G", requires = "check")]
    #[arg(value_parser = not_negative, allow_negative_numbers = true)]
    allow_gap: Option<f64>,
    /// List the pairs that nearly touch instead, colliding or not: those that would just touch if
    /// both shapes grew or shrank by at most this fraction
    #[arg(long, value_name = "G", value_parser = not_negative, allow_negative_numbers = true)]
    within: Option<f64>,
    /// Also list the pairs that are apart by at most this distance, as a neighbour list needs
    #[arg(long, value_name = "D", conflicts_with = "within")]
    #[arg(value_parser = not_negative, allow_negative_numbers = true)]
    margin: Option<f64>,
    /// Print both shapes of each pair, in the format that `verify --input` reads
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
        let sources = open_both(&self.file, self.other.as_deref())?;
        let reading = self.grouping.added_to(self.reading.options());
        let has_depth = self.periodic.as_ref().is_some_and(|sides| sides.0.len() == 3);
        let is_solid =
            |(_, it): &Source| self.shape.of_file(false, it, &reading) == Shape::Ellipsoid;
        let is_solid = has_depth && self.shape.given.is_none()
            || is_solid(&sources.0)
            || sources.1.iter().any(is_solid);
        match is_solid {
            false => self.execute_on::<Pairs, 2>(sources, reading),
            true => self.execute_on::<Ellipsoids, 3>(sources, reading),
        }
    }

    fn execute_on<Q: InScene<N>, const N: usize>(
        self,
        sources: (Source, Option<Source>),
        reading: ReadOptions,
    ) -> Done {
        let shapes = format!("{}s", Q::Shapes::NOUN);
        if self.periodic.as_ref().is_some_and(|sides| sides.0.len() != N) {
            return refuse(format!(
                "--periodic: a box of {shapes} has {N} sides; give none for an axis that does not \
                 wrap"
            ));
        }
        let reads = Reads::default().input(Some(&self.file)).input(self.other.as_deref());
        let svg = self.svg.as_deref().map(|path| OutputFile::svg(path, &reads)).transpose()?;
        let mut bad_rows = self.keep_going.bad_rows();
        let quota = self.limits.shapes::<One<Q>>();
        let files = Files::<Q>::read(sources, &reading, &mut bad_rows, quota)?;
        let empty = files.all().find(|file| file.catalogue.shape_count() == 0);
        if let Some(file) = empty.filter(|_| self.check) {
            return refuse(format!(
                "{} has no {shapes}, so there is nothing to check; drop --check if it may be empty",
                file.name
            ));
        }
        let rows = files.scenes();
        if self.check && rows.iter().all(|rows| rows.sides().iter().any(|it| it.shapes.is_empty()))
        {
            return refuse("no group is in both files, so there is nothing to check; drop --check");
        }
        let scenes: Vec<Done<Scene<One<Q>, N>>> =
            rows.par_iter().map(|rows| self.scene(rows, &files)).collect();
        let scenes: Vec<_> = scenes.into_iter().collect::<Done<_>>()?;

        let mut check = OverlapCheck::new(self.allow_gap.unwrap_or(0.0));
        let period = self.periodic.as_ref().and_then(|sides| sides.0.first_chunk().copied());
        let view = View { y_down: reading.from.is_some_and(Tool::has_y_down), period };
        let mut drawing = SceneDrawing::new(&rows, view);
        let listed = self.list(&files, &rows, &scenes, |scene, collision| {
            check.add(scene, collision);
            if svg.is_some() {
                drawing.mark(
                    scene,
                    [collision.first, collision.second],
                    [collision.image[0], collision.image[1]],
                );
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

    fn scene<'a, Q: InScene<N>, const N: usize>(
        &self,
        rows: &Rows<'a, Q>,
        files: &Files<Q>,
    ) -> Done<Scene<'a, One<Q>, N>> {
        let options = self.options::<N>();
        let scene = match rows.second {
            None => Scene::new(&rows.first.shapes, options),
            Some(second) => Scene::between(&rows.first.shapes, &second.shapes, options),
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

    fn options<const N: usize>(&self) -> SceneOptions {
        let mut options = SceneOptions::default();
        if let Some(Sides(sides)) = &self.periodic {
            let [width, height, depth] =
                [0, 1, 2].map(|axis| *sides.get(axis).unwrap_or(&f64::INFINITY));
            options = options.periodic_in_space(width, height, depth);
        }
        if let Some(gap) = self.within {
            options = options.within(gap);
        }
        if let Some(distance) = self.margin {
            options = options.margin(distance);
        }
        if self.check || self.measure {
            options = options.with_gaps();
        }
        if self.measure && N == 2 {
            options = options.with_areas();
        }
        options
    }

    /// Prints each pair, and shows it to `observe` with the number of its scene.
    fn list<Q: InScene<N>, const N: usize>(
        &self,
        files: &Files<Q>,
        rows: &[Rows<Q>],
        scenes: &[Scene<One<Q>, N>],
        mut observe: impl FnMut(usize, &Collision<N>),
    ) -> Done {
        let columns = Columns {
            pair: self.as_pairs,
            gap: self.measure,
            areas: self.measure && N == 2,
            image: self.periodic.is_some(),
            group: files.is_grouped(),
        };
        let listing = Listing {
            period: self.options::<N>().period_in(),
            within: self.within,
            margin: self.margin,
            allowed_gap: self.allow_gap,
        };
        let numbered = scenes.iter().zip(rows).enumerate();
        let mut quota = self.limits.pairs(self.svg.is_some());
        let mut collisions = numbered
            .flat_map(|(number, (scene, rows))| {
                listing.pairs::<Q>(scene, rows).map(move |found| (number, found))
            })
            .map(|(number, found)| {
                quota.take_one()?;
                Ok((number, found.inspect(|found| observe(number, found))?))
            });
        let cells = |(number, collision): (usize, Collision<N>)| {
            Some(columns.cells::<Q, N>(&collision, &rows[number], listing))
        };
        match write_rows(&columns.header::<Q, N>(), &mut collisions, cells) {
            // A verdict and a drawing outlive the reader of the listing.
            Err(Stop::PipeClosed) if self.check || self.svg.is_some() => {
                collisions.try_for_each(|rest| rest.map(drop))
            }
            written => written,
        }
    }
}

fn of_group<S>(rows: &SceneRows<S>) -> String {
    if rows.name.is_empty() { String::new() } else { format!(" of group {}", rows.name) }
}

fn verdict<Q: InScene<N>, const N: usize>(
    check: &OverlapCheck<N>,
    files: &Files<Q>,
    rows: &[Rows<Q>],
) -> Done {
    let Some((scene, worst)) = check.worst else {
        let count: usize = files.all().map(|file| file.catalogue.shape_count()).sum();
        say(format!(
            "PASS: none of the {count} {}s overlap by more than is allowed",
            Q::Shapes::NOUN
        ));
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
