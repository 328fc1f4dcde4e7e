//! How other tools lay out their tables.
//! docs/reference/input.md says what each was checked against.

use std::fmt;
use std::str::FromStr;

use crate::shape::Convention;

/// A tool whose tables are read as it writes them. It parses from its name, such as `imagej`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Tool(pub(super) &'static Export);

/// One tool's table.
#[derive(Debug, PartialEq, Eq)]
pub struct Export {
    /// The word of `--from`.
    pub name: &'static str,
    /// `ROLE=NAME` for each role, with the best name first and any others after a `|`.
    /// A leading `*` stands for any text. `dx` and `dy` are added to the centre.
    columns: &'static str,
    pub convention: Convention,
    /// Whether the tool shows y growing downwards.
    pub y_down: bool,
    /// Sets of names that show a header to be this tool's. There are none if its user names the
    /// columns, or leaves the header out. A tool that does name them gives the major axis first.
    pub telltales: &'static [&'static [&'static str]],
    /// How many more lines its header may have.
    pub more_header_lines: usize,
    /// The columns that say which scene a row belongs to.
    pub scenes: &'static [&'static str],
    /// A column that only a table of solids has.
    pub solids: Option<&'static str>,
    /// Why the sizes need `--scale`, if they do.
    pub needs_scale: Option<&'static str>,
}

const MATPLOTLIB: Export = Export {
    name: "matplotlib",
    columns: "x=x|cx|xc|center_x|centre_x|center.x|x_center \
              y=y|cy|yc|center_y|centre_y|center.y|y_center a=width|w|size.width \
              b=height|h|size.height angle=angle|deg",
    convention: Convention::MATPLOTLIB,
    y_down: false,
    telltales: &[],
    more_header_lines: 0,
    scenes: &[],
    solids: None,
    needs_scale: None,
};

const OPENCV: Export =
    Export { name: "opencv", convention: Convention::OPENCV, y_down: true, ..MATPLOTLIB };

static EXPORTS: [Export; 8] = [
    Export {
        name: "imagej",
        // Its row numbers have a blank for a name.
        columns: "id= x=X y=Y a=Major b=Minor angle=Angle",
        convention: Convention::IMAGEJ,
        telltales: &[&["Major", "Minor", "Angle"], &["BX", "BY", "Width", "Height"]],
        scenes: &["Slice", "Frame"],
        ..OPENCV
    },
    Export {
        name: "skimage",
        columns: "id=label x=centroid-1 y=centroid-0 a=axis_major_length|major_axis_length \
                  b=axis_minor_length|minor_axis_length angle=orientation",
        convention: Convention::SKIMAGE,
        telltales: &[&["axis_major_length"], &["major_axis_length", "centroid-0"]],
        solids: Some("centroid-2"),
        ..OPENCV
    },
    Export {
        name: "cellprofiler",
        columns: "id=ObjectNumber x=AreaShape_Center_X|*AreaShape_Center_X|Location_Center_X \
                  y=AreaShape_Center_Y|*AreaShape_Center_Y|Location_Center_Y \
                  a=AreaShape_MajorAxisLength|*AreaShape_MajorAxisLength \
                  b=AreaShape_MinorAxisLength|*AreaShape_MinorAxisLength \
                  angle=AreaShape_Orientation|*AreaShape_Orientation",
        convention: Convention::CELLPROFILER,
        telltales: &[&["*AreaShape_MajorAxisLength"]],
        scenes: &["ImageNumber"],
        solids: Some("AreaShape_Volume"),
        ..OPENCV
    },
    Export {
        name: "trackmate",
        columns: "x=POSITION_X y=POSITION_Y dx=ELLIPSE_X0 dy=ELLIPSE_Y0 a=ELLIPSE_MAJOR \
                  b=ELLIPSE_MINOR angle=ELLIPSE_THETA radius=RADIUS",
        convention: Convention::TRACKMATE,
        telltales: &[&["POSITION_X", "POSITION_T"], &["POSITION_X", "FRAME"], &["ELLIPSE_MAJOR"]],
        more_header_lines: 3,
        scenes: &["FRAME"],
        ..OPENCV
    },
    Export {
        name: "sextractor",
        columns: "id=NUMBER x=X_IMAGE|X_IMAGE_DBL|XWIN_IMAGE y=Y_IMAGE|Y_IMAGE_DBL|YWIN_IMAGE \
                  a=A_IMAGE|AWIN_IMAGE b=B_IMAGE|BWIN_IMAGE angle=THETA_IMAGE|THETAWIN_IMAGE",
        convention: Convention::SEXTRACTOR,
        telltales: &[&["A_IMAGE", "B_IMAGE"], &["AWIN_IMAGE", "BWIN_IMAGE"]],
        needs_scale: Some(
            "the axes are one RMS of the light, well inside the object; give --scale KRON_RADIUS \
             for its apertures, or --scale 3 to approximate its outline",
        ),
        ..MATPLOTLIB
    },
    Export {
        name: "photutils",
        columns: "id=label x=x_centroid y=y_centroid \
                  a=semimajor_axis|semimajor_sigma|semimajor_axis_sigma \
                  b=semiminor_axis|semiminor_sigma|semiminor_axis_sigma angle=orientation",
        convention: Convention::PHOTUTILS,
        telltales: &[&["x_centroid", "semimajor_axis"], &["semimajor_sigma"]],
        needs_scale: Some(
            "the axes are one sigma of the light, well inside the source; give --scale 3 to \
             approximate its outline, or --scale 1 for the axes as they are",
        ),
        ..MATPLOTLIB
    },
    MATPLOTLIB,
    OPENCV,
];

impl Export {
    /// Each role, and the names that its column may have.
    pub fn columns(&self) -> impl Iterator<Item = (&'static str, &'static str)> {
        self.columns.split(' ').filter_map(|entry| entry.split_once('='))
    }
}

impl Tool {
    /// Every tool that is known.
    pub fn all() -> impl Iterator<Item = Self> {
        EXPORTS.iter().map(Self)
    }

    /// The name that it parses from.
    pub fn name(self) -> &'static str {
        self.0.name
    }

    /// Whether it shows y growing downwards, as in an image.
    #[doc(hidden)]
    pub fn has_y_down(self) -> bool {
        self.0.y_down
    }
}

impl FromStr for Tool {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        Self::all().find(|tool| tool.name().eq_ignore_ascii_case(name)).ok_or_else(|| {
            format!("give one of {}", Self::all().map(Self::name).collect::<Vec<_>>().join(", "))
        })
    }
}

impl fmt::Display for Tool {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.name())
    }
}
