//! `ellipse-lab overlaps`.

use std::path::PathBuf;

use clap::Args;

use super::console::{Done, Stop, open, refuse, say};
use super::flags::{Reading, Threads, not_negative, positive};
use super::stream::{KeepGoing, write_rows};
use crate::format::{Catalogue, Field, PAIR_COLUMNS, pair_cells, read_ellipses};
use crate::report::words::{counted, optional};
use crate::scene::{BOX_SIDES, Collision, OverlapCheck, Scene, SceneError, SceneOptions};

fn box_size(text: &str) -> Result<[f64; 2], String> {
    let side = |text| positive(text).ok().filter(|side| BOX_SIDES.contains(side));
    let sides =
        text.split_once(',').and_then(|(width, height)| Some([side(width)?, side(height)?]));
    sides.ok_or_else(|| {
        let (least, most) = BOX_SIDES.into_inner();
        format!("give a width and a height, each from {least:e} to {most:e}, as in 100,80")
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
    /// Add each pair's gap, shared area and IoU (the shared area over the area of both together)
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
    #[arg(long, value_name = "G", requires = "check")]
    #[arg(value_parser = not_negative, allow_negative_numbers = true)]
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

impl Overlaps {
    pub fn execute(self) -> Done {
        self.threads.start()?;
        let (name, source) = open(&self.file)?;
        let mut bad_rows = self.keep_going.bad_rows();
        let rows = read_ellipses(&name, source, &self.reading.options())?;
        let catalogue = Catalogue::of(bad_rows.filter(rows))?;
        let scene = match Scene::new(catalogue.ellipses(), self.options()) {
            Err(SceneError::Unwrappable(index)) => {
                let id = catalogue.id(index);
                return refuse(format!(
                    "--periodic: in {name}, {id} {}",
                    SceneError::why_unwrappable()
                ));
            }
            scene => scene?,
        };
        let done = self.list(&catalogue, &scene);
        bad_rows.finish().and(done)
    }

    fn options(&self) -> SceneOptions {
        let mut options = SceneOptions::default();
        if let Some([width, height]) = self.periodic {
            options = options.periodic(width, height);
        }
        if let Some(gap) = self.within {
            options = options.within(gap);
        }
        if self.check {
            options = options.with_gaps_against(self.allow_gap.unwrap_or(0.0));
        }
        if self.measure {
            options = options.with_gaps_and_areas();
        }
        options
    }

    fn list(&self, catalogue: &Catalogue, scene: &Scene) -> Done {
        let mut check = OverlapCheck::new(self.allow_gap.unwrap_or(0.0));
        let mut collisions =
            scene.overlaps().map(|collision| Ok(collision.inspect(|found| check.add(found))?));
        let cells = |collision| Some(self.cells(&collision, catalogue, scene));
        match write_rows(&self.header(), &mut collisions, cells) {
            // A check's verdict outlives the reader of its listing.
            Err(Stop::PipeClosed) if self.check => {
                collisions.try_for_each(|rest| rest.map(drop))?
            }
            written => written?,
        }
        drop(collisions);
        if self.check { verdict(&check, catalogue) } else { Ok(()) }
    }

    fn header(&self) -> Vec<&'static str> {
        let mut header = Vec::new();
        if self.as_pairs {
            header.extend(["id", "family"]);
            header.extend(PAIR_COLUMNS);
        }
        header.extend(["id1", "id2", "relation"]);
        if self.measure {
            header.extend(["gap", "area"]);
        }
        if self.periodic.is_some() {
            header.extend(["image_x", "image_y"]);
        }
        if self.measure {
            header.push("iou");
        }
        header
    }

    fn cells(&self, collision: &Collision, catalogue: &Catalogue, scene: &Scene) -> Vec<String> {
        let first = catalogue.id(collision.first);
        let second = catalogue.id(collision.second);
        let mut cells = Vec::new();
        if self.as_pairs {
            // A pair file has no way to say an exact image.
            let pair = scene.rounded_pair(collision);
            cells.extend(pair_cells(&format!("{first}+{second}"), "scene", &pair));
        }
        cells.extend([first, second, collision.relation.name()].map(str::to_owned));
        if self.measure {
            cells.extend([collision.gap.cell(), collision.area.cell()]);
        }
        if self.periodic.is_some() {
            cells.extend(collision.image.iter().map(Field::cell));
        }
        if self.measure {
            cells.push(collision.iou.cell());
        }
        cells
    }
}

fn verdict(check: &OverlapCheck, catalogue: &Catalogue) -> Done {
    let Some(worst) = check.worst else {
        let count = catalogue.ellipses().len();
        say(format!("PASS: none of the {count} ellipses overlap by more than is allowed"));
        return Ok(());
    };
    Err(Stop::Fault(format!(
        "FAIL: more overlap than is allowed in {}; the worst, {} and {}, have gap {}",
        counted(check.count, "pair"),
        catalogue.id(worst.first),
        catalogue.id(worst.second),
        optional(worst.gap)
    )))
}
