//! Whether two blobs touch, and how often a solver is wrong about it.

use ellipse_lab::reference::Analysis;
use ellipse_lab::solver::AnySolver;
use ellipse_lab::{Ellipse, Pair, Position, ellipse_hits_point};
use ellipse_lab_experiments::Failure;

use crate::rules::Blob;

/// Blobs whose bounding boxes are further apart than this many pixels are not tested.
pub const MARGIN: f64 = 1.0;

/// The blobs' shape, and the test for it.
#[derive(Clone)]
pub enum Touch {
    /// Circles, which touch when they are closer than the sum of their radii.
    Circles,
    /// Axis-aligned ellipses, which touch when this solver says so.
    Ellipses(AnySolver),
}

/// How a solver's verdicts compare with the exact reference.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Mistakes {
    /// Pairs put to the solver.
    pub asked: u64,
    /// Those that truly touch. A contact that is missed is counted again in each
    /// frame that it lasts.
    pub contacts: u64,
    /// Contacts called apart.
    pub missed: u64,
    /// Pairs apart, called touching.
    pub invented: u64,
    /// Pairs with no verdict. The world goes on with the true one.
    pub failed: u64,
}

impl Touch {
    /// The word used in tables.
    pub fn name(&self) -> &str {
        match self {
            Self::Circles => "circles",
            Self::Ellipses(solver) => solver.name(),
        }
    }

    /// Whether a blue, which may be dead, touches a living blob.
    #[inline]
    pub fn test(
        &self,
        blue: &Blob,
        other: &Blob,
        mistakes: &mut Mistakes,
    ) -> Result<bool, Failure> {
        // This runs for every pair in every frame, and `array::map` is slow when not optimised.
        let dx = (other.position[0] - blue.position[0]).abs();
        let dy = (other.position[1] - blue.position[1]).abs();
        let range = |i: usize| blue.semi_axis(i).max(0.0) + other.semi_axis(i) + MARGIN;
        match self {
            _ if (dx > range(0)) | (dy > range(1)) => Ok(false),
            Self::Circles => Ok((dx * dx + dy * dy).sqrt() < blue.size + other.size),
            Self::Ellipses(solver) => test_ellipses(solver, blue, other, mistakes),
        }
    }
}

#[inline(never)]
fn test_ellipses(
    solver: &AnySolver,
    blue: &Blob,
    other: &Blob,
    mistakes: &mut Mistakes,
) -> Result<bool, Failure> {
    let ellipse = |blob: &Blob| {
        Ellipse::new(blob.position[0], blob.position[1], blob.axes()[0], blob.axes()[1])
    };
    if blue.size <= 0.0 {
        // No ellipse has such a size. Among circles it acts as a point against the
        // other made that much smaller.
        let shrunk = Blob { size: other.size + blue.size, ..*other };
        let [x, y] = blue.position;
        return Ok(
            shrunk.size > 0.0 && ellipse_hits_point(&ellipse(&shrunk)?, &Position::new(x, y)?)
        );
    }
    let pair = Pair::new(ellipse(blue)?, ellipse(other)?);
    let truth = Analysis::of(&pair)?.relation().collides();
    let said = solver.verdict(&pair).collide();
    mistakes.asked += 1;
    mistakes.contacts += u64::from(truth);
    mistakes.missed += u64::from(truth && said == Some(false));
    mistakes.invented += u64::from(!truth && said == Some(true));
    mistakes.failed += u64::from(said.is_none());
    Ok(said.unwrap_or(truth))
}
