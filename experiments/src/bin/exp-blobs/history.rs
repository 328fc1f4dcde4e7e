//! One run of the blob world.

use ellipse_lab::family::Draw;
use ellipse_lab_experiments::Failure;
use ellipse_lab_experiments::shared::animation::is_sampled;

use crate::flags::Flags;
use crate::rules::{Blob, Kind, Meetings, meet};
use crate::touch::{Mistakes, Touch};

/// The frames of a run that are kept, beside its first.
const SNAPSHOTS: u32 = 60;

/// The range of a new blob's size, in pixels.
pub const SIZES: [i32; 2] = [4, 8];
/// The greatest aspect of an elliptical blob.
pub const ASPECT: f64 = 4.0;

/// One run.
#[derive(Debug, Clone, Default)]
pub struct History {
    /// Every blob at the end, the removed ones too, in the order of their birth.
    pub blobs: Vec<Blob>,
    /// The same at the start and at evenly spaced frames.
    pub snapshots: Vec<(u32, Vec<Blob>)>,
    /// Every blob's size after each frame in which any met.
    pub changes: Vec<(u32, Vec<f64>)>,
    /// What the blues did.
    pub meetings: Meetings,
    /// What the solver got wrong.
    pub mistakes: Mistakes,
}

impl History {
    /// Runs world number `world` of `seed`. Each blob has its own random stream,
    /// so that it takes the same random walk under every test, whatever becomes of the others.
    pub fn run(
        touch: &Touch,
        flags: &Flags,
        frames: u32,
        seed: u64,
        world: u32,
    ) -> Result<Self, Failure> {
        let kinds =
            Kind::ALL.into_iter().flat_map(|kind| std::iter::repeat_n(kind, flags.blobs as usize));
        let born = kinds.zip(u64::from(world) << 32..).map(|(kind, index)| {
            let mut draw = Draw::new(seed, "blobs", 1, index);
            (newborn(kind, touch, flags, &mut draw), draw)
        });
        let (mut blobs, mut streams): (Vec<Blob>, Vec<Draw>) = born.unzip();
        let mut history = Self { snapshots: vec![(0, blobs.clone())], ..Self::default() };
        let size = [flags.width, flags.height].map(f64::from);
        for frame in 1..=frames {
            for (blob, stream) in blobs.iter_mut().zip(&mut streams).filter(|(blob, _)| blob.alive)
            {
                let way = stream.bits() % 9;
                let step = [way % 3, way / 3].map(|step| f64::from(step as u8) - 1.0);
                blob.position = [0, 1].map(|i| (blob.position[i] + step[i]).clamp(0.0, size[i]));
            }
            let before = history.meetings;
            meet(&mut blobs, &mut history.meetings, |blue, other| {
                touch.test(blue, other, &mut history.mistakes)
            })?;
            if history.meetings != before {
                history.changes.push((frame, blobs.iter().map(|blob| blob.size).collect()));
            }
            if is_sampled(frame, frames, SNAPSHOTS) {
                history.snapshots.push((frame, blobs.clone()));
            }
        }
        Ok(Self { blobs, ..history })
    }

    /// The blobs alive at the end.
    pub fn survivors(&self) -> impl Iterator<Item = &Blob> {
        self.blobs.iter().filter(|blob| blob.alive)
    }

    /// The first frame after which this run and `other` differ.
    pub fn leaves(&self, other: &Self) -> Option<u32> {
        let shared = self
            .changes
            .iter()
            .zip(&other.changes)
            .take_while(|(mine, theirs)| mine == theirs)
            .count();
        [self, other].into_iter().filter_map(|history| Some(history.changes.get(shared)?.0)).min()
    }

    /// How many blobs end alive in only one of two runs, and how many in both but
    /// with different sizes.
    pub fn differences(&self, other: &Self) -> [usize; 2] {
        let both = || self.blobs.iter().zip(&other.blobs);
        [
            both().filter(|(mine, theirs)| mine.alive != theirs.alive).count(),
            both()
                .filter(|(mine, theirs)| mine.alive && theirs.alive && mine.size != theirs.size)
                .count(),
        ]
    }
}

fn newborn(kind: Kind, touch: &Touch, flags: &Flags, draw: &mut Draw) -> Blob {
    let position =
        [flags.width, flags.height].map(|extent| f64::from(draw.integer(0, extent as i32)));
    // The aspect is drawn for circles too, so that their random walks are the ellipses'.
    let size = f64::from(draw.integer(SIZES[0], SIZES[1]));
    let wide = draw.log_uniform(1.0 / ASPECT, ASPECT).sqrt();
    let stretch = if matches!(touch, Touch::Circles) { [1.0; 2] } else { [wide, 1.0 / wide] };
    Blob { kind, position, size, stretch, alive: true }
}
