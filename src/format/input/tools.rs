//! How other tools lay out their tables. docs/input.md says what each was checked against.

use std::fmt;
use std::str::FromStr;

use super::AngleUnit;
use crate::shape::Convention;

/// A tool whose tables are read as it writes them. It parses from its name, such as `imagej`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Tool(pub(super) &'static Export);

/// The names that a column may have, the best first. A leading `*` stands for any text.
type Names = &'static [&'static str];

/// One tool's table.
#[derive(Debug, PartialEq, Eq)]
pub struct Export {
    /// The word of `--from`.
    pub name: &'static str,
    pub title: &'static str,
    pub id: Names,
    pub x: Names,
    pub y: Names,
    /// The size along the angle, and the one across it.
    pub a: Names,
    pub b: Names,
    pub angle: Names,
    pub convention: Convention,
    /// Whether the tool shows y growing downwards.
    pub y_down: bool,
    /// The roles whose columns together show a header to be this tool's. There are none if its
    /// user names the columns, or leaves the header out.
    pub telltales: &'static [&'static str],
    /// Columns that show the same, though they are not read.
    pub other_telltales: Names,
    /// A column that only a table of solids has.
    pub solids: Option<&'static str>,
    /// A column that may hold the name of a row's image, and then a colon and more.
    pub image_label: Option<&'static str>,
    /// The column that says which image a row is from, if one table always holds them all.
    pub scenes: Option<&'static str>,
    /// Why the sizes need `--scale`, if they do.
    pub needs_scale: Option<&'static str>,
}

const MATPLOTLIB: Export = Export {
    name: "matplotlib",
    title: "matplotlib",
    id: &["id"],
    x: &["x", "cx", "xc", "center_x", "centre_x", "center.x", "x_center"],
    y: &["y", "cy", "yc", "center_y", "centre_y", "center.y", "y_center"],
    a: &["width", "w", "size.width"],
    b: &["height", "h", "size.height"],
    angle: &["angle", "deg"],
    convention: Convention::MATPLOTLIB,
    y_down: false,
    telltales: &[],
    other_telltales: &[],
    solids: None,
    image_label: None,
    scenes: None,
    needs_scale: None,
};

static EXPORTS: [Export; 6] = [
    Export {
        name: "imagej",
        title: "ImageJ",
        // Its row numbers have a blank for a name.
        id: &["id", ""],
        x: &["X"],
        y: &["Y"],
        a: &["Major"],
        b: &["Minor"],
        angle: &["Angle"],
        convention: Convention::IMAGEJ,
        y_down: true,
        telltales: &["a", "b", "angle"],
        other_telltales: &["BX", "BY"],
        solids: None,
        image_label: Some("Label"),
        scenes: None,
        needs_scale: None,
    },
    Export {
        name: "skimage",
        title: "scikit-image",
        id: &["id", "label"],
        x: &["centroid-1"],
        y: &["centroid-0"],
        a: &["axis_major_length", "major_axis_length"],
        b: &["axis_minor_length", "minor_axis_length"],
        angle: &["orientation"],
        convention: Convention::SKIMAGE,
        y_down: true,
        telltales: &["a", "b"],
        other_telltales: &[],
        solids: Some("centroid-2"),
        image_label: None,
        scenes: None,
        needs_scale: None,
    },
    Export {
        name: "cellprofiler",
        title: "CellProfiler",
        id: &["id", "ObjectNumber"],
        x: &["AreaShape_Center_X", "*AreaShape_Center_X", "Location_Center_X"],
        y: &["AreaShape_Center_Y", "*AreaShape_Center_Y", "Location_Center_Y"],
        a: &["AreaShape_MajorAxisLength", "*AreaShape_MajorAxisLength"],
        b: &["AreaShape_MinorAxisLength", "*AreaShape_MinorAxisLength"],
        angle: &["AreaShape_Orientation", "*AreaShape_Orientation"],
        convention: Convention::CELLPROFILER,
        y_down: true,
        telltales: &["a", "b"],
        other_telltales: &[],
        solids: Some("AreaShape_Volume"),
        image_label: None,
        scenes: Some("ImageNumber"),
        needs_scale: None,
    },
    Export {
        name: "sextractor",
        title: "SExtractor",
        id: &["id", "NUMBER"],
        x: &["X_IMAGE", "X_IMAGE_DBL", "XWIN_IMAGE"],
        y: &["Y_IMAGE", "Y_IMAGE_DBL", "YWIN_IMAGE"],
        a: &["A_IMAGE", "AWIN_IMAGE"],
        b: &["B_IMAGE", "BWIN_IMAGE"],
        angle: &["THETA_IMAGE", "THETAWIN_IMAGE"],
        convention: Convention::SEXTRACTOR,
        y_down: false,
        telltales: &["a", "b"],
        other_telltales: &[],
        solids: None,
        image_label: None,
        scenes: None,
        needs_scale: Some(
            "A_IMAGE and B_IMAGE are one RMS of the light, well inside the object; give --scale \
             KRON_RADIUS for its apertures, or --scale 3 for about its outline",
        ),
    },
    MATPLOTLIB,
    Export {
        name: "opencv",
        title: "OpenCV",
        convention: Convention::OPENCV,
        y_down: true,
        ..MATPLOTLIB
    },
];

impl Export {
    /// Whether the tool names the columns. Those that do, call the first size the major one.
    pub fn writes_header(&self) -> bool {
        !self.telltales.is_empty()
    }

    pub fn angle_unit(&self) -> AngleUnit {
        if self.convention.angles.in_degrees { AngleUnit::Degrees } else { AngleUnit::Radians }
    }

    /// Each usual name of a number, and the tool's names for it.
    pub fn columns(&self) -> [(&'static str, Names); 5] {
        [("x", self.x), ("y", self.y), ("a", self.a), ("b", self.b), ("angle", self.angle)]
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
    pub(crate) fn has_y_down(self) -> bool {
        self.0.y_down
    }

    /// What to tell the owner of a file that has this tool's header, and is not read as its.
    pub(super) fn advice(self) -> String {
        let Export { name, title, needs_scale, .. } = self.0;
        let advice = format!(
            "the header looks like {title}'s; if it is, --from {name} reads its sizes and angles \
             as it means them"
        );
        needs_scale.map_or(advice.clone(), |why| format!("{advice}. {why}"))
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
