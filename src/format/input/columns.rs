//! What a user can say about a file's columns.

use std::str::FromStr;

use super::Encoding;
use super::header::normal_name;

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
    /// Each usual name, and the file's name for that column.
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
        let pairs = pairs.collect::<Option<_>>();
        pairs.map(Self::Renamed).ok_or_else(|| {
            "give either NAME=COLUMN for each, or only the names in order".to_owned()
        })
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
    /// The encoding. By default it is UTF-16, or else each line is UTF-8 if it can
    /// be and Windows-1252 if not.
    pub encoding: Option<Encoding>,
}
