//! What a user can say about a file.

use std::str::FromStr;

use super::Tool;
use super::header::normal_name;

/// A file's encoding. It parses from its label in the WHATWG Encoding Standard,
/// such as `windows-1251` or `shift_jis`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Encoding(pub(super) &'static encoding_rs::Encoding);

impl FromStr for Encoding {
    type Err = String;

    fn from_str(label: &str) -> Result<Self, String> {
        let known = encoding_rs::Encoding::for_label_no_replacement(label.as_bytes());
        known
            .map(Self)
            .ok_or("give an encoding such as windows-1251, utf-16le, shift_jis or gbk".into())
    }
}

/// The unit of a column of angles.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum AngleUnit {
    /// Degrees.
    Degrees,
    /// Radians.
    Radians,
    /// There is no such column: nothing is rotated, whatever the columns are called.
    None,
}

/// Which column holds what. It parses from `x=X_IMAGE,y=Y_IMAGE`,
/// or from `id,x,y,_,a,b` for a file with no header.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Columns {
    /// The header has the usual names.
    #[default]
    Usual,
    /// Each usual name, and the file's name for that column. `_` is for one that means nothing.
    Renamed(Vec<(String, String)>),
    /// There is no header, and these are the columns in order. `_` is one to skip.
    Ordered(Vec<String>),
}

impl FromStr for Columns {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        if !text.contains('=') {
            return Ok(Self::Ordered(text.split(',').map(|name| name.trim().to_owned()).collect()));
        }
        let pairs = text.split(',').map(|item| {
            item.split_once('=').map(|(role, name)| (normal_name(role), name.trim().to_owned()))
        });
        let mixed = "give either NAME=COLUMN for every column, or only the names in order";
        pairs.collect::<Option<_>>().map(Self::Renamed).ok_or(mixed.to_owned())
    }
}

/// What both axes are multiplied by. It parses from a number, or else from a column's name.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub enum Scale {
    /// The same for every row.
    Factor(f64),
    /// Each row's number in the column with this name.
    Column(String),
}

impl FromStr for Scale {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match text.trim().parse::<f64>() {
            Ok(factor) if factor > 0.0 && factor.is_finite() => Ok(Self::Factor(factor)),
            Err(_) if !text.trim().is_empty() => Ok(Self::Column(text.to_owned())),
            _ => Err("give a finite number greater than 0, or a column's name".to_owned()),
        }
    }
}

/// How to read a file. The default suits the files that this crate writes.
#[derive(Debug, Clone, Default, PartialEq)]
#[non_exhaustive]
pub struct ReadOptions {
    /// Which column holds what.
    pub columns: Columns,
    /// The unit of an `angle` column, which has none by default, or of a `theta` column,
    /// which has radians.
    pub angles: Option<AngleUnit>,
    /// How many standard deviations the ellipse of a covariance spans.
    pub sigma: Option<f64>,
    /// The encoding. By default it is UTF-8. A byte order mark outranks both.
    pub encoding: Option<Encoding>,
    /// The tool that wrote the file, whose names, sizes and angles are then the ones read.
    pub from: Option<Tool>,
    /// Whether no tool wrote the file, though it has the header of one.
    pub from_no_tool: bool,
    /// The column that gives each row's [group](super::Row::group), or several with commas
    /// between them, or `none` if all rows are one scene.
    pub group: Option<String>,
    /// What the axes are multiplied by.
    pub scale: Option<Scale>,
    /// Whether a row with an axis of 0 is skipped and counted in a warning, instead of refused.
    pub skip_flat: bool,
    /// Whether the angles turn the other way than usual, or than the tool's.
    pub clockwise: bool,
    /// Whether every row is data, even one that looks like a total or a mean.
    pub no_summary: bool,
    /// Whether such a row is skipped and counted in a warning, instead of refused.
    pub skip_summary: bool,
}
