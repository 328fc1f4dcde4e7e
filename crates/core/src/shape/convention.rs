//! How other tools give an ellipse.
//! docs/reference/input.md says what each entry was checked against.

use super::ellipse::Ellipse;
use super::error::{ShapeError, positive};

/// What a tool means by an ellipse's two sizes and its angle. `--from` reads files by these.
///
/// ```
/// use ellipse_lab_core::Convention;
/// let fitted = Convention::OPENCV.ellipse([100.0, 50.0], [80.0, 20.0], 45.0)?;
/// assert_eq!(fitted.numbers(), [100.0, 50.0, 40.0, 10.0, 1.0, 1.0]);
/// # Ok::<(), ellipse_lab_core::ShapeError>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Convention {
    /// What it calls the size along the angle, and the one across it.
    size_names: [&'static str; 2],
    /// Whether the sizes are whole axes, and not semi-axes.
    #[doc(hidden)]
    pub full_axes: bool,
    #[doc(hidden)]
    pub angles: Angles,
}

/// What an angle's number means.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Angles {
    /// Whether it is in degrees, and not in radians.
    pub in_degrees: bool,
    /// Where it starts, and which way it grows.
    pub sweep: Sweep,
}

/// Where an angle starts and which way it grows, in the tool's own x and y.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Sweep {
    /// From +x towards +y.
    XTowardsY,
    /// From +x towards -y.
    XAwayFromY,
    /// From +y towards +x.
    YTowardsX,
}

impl Convention {
    /// matplotlib's `Ellipse`: width, height, and degrees from +x towards +y.
    pub const MATPLOTLIB: Self = Self {
        size_names: ["the width", "the height"],
        full_axes: true,
        angles: Angles { in_degrees: true, sweep: Sweep::XTowardsY },
    };

    /// OpenCV's `fitEllipse`, which is the same as matplotlib's.
    pub const OPENCV: Self = Self::MATPLOTLIB;

    /// scikit-image's `regionprops`: full axes, and radians from +y towards +x.
    /// Its column is x, and its row is y.
    pub const SKIMAGE: Self = Self {
        size_names: ["the major axis", "the minor axis"],
        full_axes: true,
        angles: Angles { in_degrees: false, sweep: Sweep::YTowardsX },
    };

    /// CellProfiler 4.2 and later: as scikit-image, in degrees.
    // Its manual has the angle from x, but its code passes on scikit-image's.
    pub const CELLPROFILER: Self =
        Self { angles: Angles { in_degrees: true, sweep: Sweep::YTowardsX }, ..Self::SKIMAGE };

    /// ImageJ's *Fit ellipse*: full axes, and degrees from +x away from +y.
    pub const IMAGEJ: Self =
        Self { angles: Angles { in_degrees: true, sweep: Sweep::XAwayFromY }, ..Self::SKIMAGE };

    /// SExtractor: semi-axes, and degrees from +x towards +y.
    pub const SEXTRACTOR: Self = Self {
        size_names: ["A", "B"],
        full_axes: false,
        angles: Angles { in_degrees: true, sweep: Sweep::XTowardsY },
    };

    /// photutils' `SourceCatalog`, which is the same as SExtractor's.
    pub const PHOTUTILS: Self = Self::SEXTRACTOR;

    /// TrackMate: semi-axes, and radians from +x towards +y.
    pub const TRACKMATE: Self = Self {
        full_axes: false,
        angles: Angles { in_degrees: false, sweep: Sweep::XTowardsY },
        ..Self::SKIMAGE
    };

    /// The ellipse that the tool means. The first of `sizes` lies along `angle`.
    pub fn ellipse(
        self,
        [x, y]: [f64; 2],
        sizes: [f64; 2],
        angle: f64,
    ) -> Result<Ellipse, ShapeError> {
        let share = if self.full_axes { 0.5 } else { 1.0 };
        let a = positive(self.size_names[0], sizes[0])? * share;
        let b = positive(self.size_names[1], sizes[1])? * share;
        self.angles.turn(Ellipse::new(x, y, a, b)?, angle)
    }
}

impl Angles {
    /// `ellipse` with semi-axis `a` at `angle`.
    pub fn turn(self, ellipse: Ellipse, angle: f64) -> Result<Ellipse, ShapeError> {
        let turned =
            if self.in_degrees { ellipse.with_degrees(angle) } else { ellipse.with_angle(angle) }?;
        let [cos, sin] = turned.direction();
        match self.sweep {
            Sweep::XTowardsY => Ok(turned),
            Sweep::XAwayFromY => turned.with_direction(cos, -sin),
            Sweep::YTowardsX => turned.with_direction(sin, cos),
        }
    }
}
