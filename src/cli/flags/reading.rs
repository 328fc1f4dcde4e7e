//! The flags that say how to read a file.

use std::fs::File;
use std::path::Path;
use std::str::FromStr;

use clap::builder::PossibleValuesParser;
use clap::{Args, ValueEnum};

use super::{name_of, positive, word_pair};
use crate::cli::shape::Shapes;
use crate::format::{AngleUnit, Columns, Encoding, Field, ReadOptions, Scale, Tool};

#[derive(Clone, Copy, ValueEnum)]
enum Angles {
    Deg,
    Rad,
    None,
}

/// A flag's value, and its text for the command that a report says to run again.
#[derive(Clone)]
struct Typed<T> {
    value: T,
    text: String,
}

impl<T: FromStr<Err = String>> FromStr for Typed<T> {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        Ok(Self { value: text.parse()?, text: text.to_owned() })
    }
}

fn value<T: Clone>(flag: &Option<Typed<T>>) -> Option<T> {
    flag.as_ref().map(|flag| flag.value.clone())
}

fn text<T>(flag: &Option<Typed<T>>) -> Option<&str> {
    flag.as_ref().map(|flag| flag.text.as_str())
}

fn tool_or_none() -> PossibleValuesParser {
    PossibleValuesParser::new(Tool::all().map(Tool::name).chain(["none"]))
}

#[derive(Args)]
#[command(next_help_heading = "Reading the file")]
pub struct Reading {
    /// The tool that wrote the file, so that its column names, sizes and angles are read by that
    /// tool's conventions
    #[arg(long, value_name = "TOOL", value_parser = tool_or_none(), ignore_case = true)]
    from: Option<String>,
    /// Map the columns to the file's own names (x=PosX,y=PosY), or list them in order if the file
    /// has no header (id,x,y,_,a,b). Use _ in the list, or _=NAME, to ignore a column
    #[arg(long, value_name = "LIST")]
    columns: Option<Typed<Columns>>,
    /// The unit of the angle or theta column, or `none` if no shape is rotated
    #[arg(long, value_name = "UNIT", ignore_case = true)]
    angles: Option<Angles>,
    /// Read the angles as clockwise (from +x towards -y). With --from, reverse that tool's
    /// direction
    #[arg(long)]
    clockwise: bool,
    /// Read each covariance matrix (sxx,sxy,syy) as the ellipse at this many standard deviations
    #[arg(long, value_name = "K", value_parser = positive, allow_negative_numbers = true)]
    sigma: Option<f64>,
    /// Multiply the axes by this number, or by each row's number in this column
    #[arg(long, value_name = "K|COLUMN", allow_negative_numbers = true)]
    scale: Option<Typed<Scale>>,
    /// Skip and count the rows with an axis of 0
    #[arg(long)]
    skip_flat: bool,
    #[command(flatten)]
    saving: Saving,
}

/// How any table was saved, whatever is in it.
#[derive(Args)]
pub struct Saving {
    /// The file's encoding, such as windows-1252 [default: UTF-8, or what a byte order mark says]
    #[arg(long, value_name = "NAME")]
    encoding: Option<Typed<Encoding>>,
    /// Skip and count the rows that look like a total or a mean of the others
    #[arg(long)]
    skip_summary: bool,
    /// Read rows that look like a total or a mean as ordinary data
    #[arg(long, conflicts_with = "skip_summary")]
    no_summary: bool,
}

impl Saving {
    pub fn options(&self) -> ReadOptions {
        let Self { skip_summary, no_summary, .. } = *self;
        ReadOptions {
            encoding: value(&self.encoding),
            skip_summary,
            no_summary,
            ..Default::default()
        }
    }
}

#[derive(Args)]
pub struct Grouping {
    /// Group the rows by this column, such as a frame or an image, or by several (well,frame). Each
    /// group is a separate scene, named in a last output column `group`. Give `none` if all rows
    /// are one scene
    #[arg(long, value_name = "COLUMN")]
    group: Option<String>,
}

impl Grouping {
    pub fn added_to(&self, options: ReadOptions) -> ReadOptions {
        ReadOptions { group: self.group.clone(), ..options }
    }
}

impl Reading {
    pub fn options(&self) -> ReadOptions {
        ReadOptions {
            columns: value(&self.columns).unwrap_or_default(),
            angles: self.angles.map(|angles| match angles {
                Angles::Deg => AngleUnit::Degrees,
                Angles::Rad => AngleUnit::Radians,
                Angles::None => AngleUnit::None,
            }),
            sigma: self.sigma,
            from: self.from.as_ref().and_then(|name| name.parse().ok()),
            from_no_tool: self.from.as_ref().is_some_and(|name| name.eq_ignore_ascii_case("none")),
            scale: value(&self.scale),
            skip_flat: self.skip_flat,
            clockwise: self.clockwise,
            ..self.saving.options()
        }
    }

    /// The good rows of a pair file, unless it is a pipe, which could not be read again.
    pub fn count_pairs<Q: Shapes>(&self, path: &Path) -> Option<u64> {
        if path == Path::new("-") || !path.is_file() {
            return None;
        }
        let rows = Q::read_pairs("", File::open(path).ok()?, &self.options()).ok()?;
        Some(rows.flatten().count() as u64)
    }

    /// The flags as they would be typed.
    pub fn words(&self) -> Vec<String> {
        let switch = |name: &str, is_on: bool| Vec::from_iter(is_on.then(|| format!("--{name}")));
        [
            word_pair("columns", text(&self.columns)),
            word_pair("angles", self.angles.map(name_of)),
            word_pair("sigma", self.sigma.map(|k| k.cell())),
            word_pair("encoding", text(&self.saving.encoding)),
            word_pair("from", self.from.as_ref().map(|name| name.to_lowercase())),
            word_pair("scale", text(&self.scale)),
            switch("skip-flat", self.skip_flat),
            switch("clockwise", self.clockwise),
            switch("skip-summary", self.saving.skip_summary),
            switch("no-summary", self.saving.no_summary),
        ]
        .concat()
    }
}
