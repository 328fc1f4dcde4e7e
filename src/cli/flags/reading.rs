//! The flags that say how to read a file.

use std::fs::File;
use std::path::Path;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueEnum};

use super::{name_of, positive, word_pair};
use crate::format::{AngleUnit, Columns, Encoding, Field, ReadOptions, Scale, Tool, read_pairs};

#[derive(Clone, Copy, ValueEnum)]
enum Angles {
    Deg,
    Rad,
    None,
}

fn checked_columns(text: &str) -> Result<String, String> {
    text.parse::<Columns>().map(|_| text.to_owned())
}

fn tool() -> impl TypedValueParser<Value = Tool> {
    PossibleValuesParser::new(Tool::all().map(Tool::name)).try_map(|name| name.parse::<Tool>())
}

#[derive(Args)]
#[command(next_help_heading = "Reading the file")]
pub struct Reading {
    /// The tool that wrote the file: its columns, sizes and angles are read as it means them
    #[arg(long, value_name = "TOOL", value_parser = tool(), ignore_case = true)]
    from: Option<Tool>,
    /// The file's names for the columns (x=X_IMAGE,y=Y_IMAGE),
    /// or their order if it has no header (id,x,y,_,a,b)
    #[arg(long, value_name = "LIST", value_parser = checked_columns)]
    columns: Option<String>,
    /// The unit of an angle or theta column; none if nothing is rotated
    #[arg(long, value_name = "UNIT", ignore_case = true)]
    angles: Option<Angles>,
    /// How many standard deviations the ellipse of a covariance (sxx,sxy,syy) spans
    #[arg(long, value_name = "K", value_parser = positive, allow_negative_numbers = true)]
    sigma: Option<f64>,
    /// Multiply the axes by this number, or by each row's number in this column
    #[arg(long, value_name = "K|COLUMN", allow_negative_numbers = true)]
    scale: Option<Scale>,
    /// Skip and count the rows with an axis of 0
    #[arg(long)]
    skip_flat: bool,
    #[command(flatten)]
    decoding: Decoding,
}

#[derive(Args)]
pub struct Decoding {
    /// The file's encoding, such as windows-1251 [default: UTF-8, UTF-16 or Windows-1252]
    #[arg(long, value_name = "NAME")]
    pub encoding: Option<Encoding>,
}

impl Reading {
    pub fn options(&self) -> ReadOptions {
        ReadOptions {
            columns: self.columns.as_ref().and_then(|text| text.parse().ok()).unwrap_or_default(),
            angles: self.angles.map(|angles| match angles {
                Angles::Deg => AngleUnit::Degrees,
                Angles::Rad => AngleUnit::Radians,
                Angles::None => AngleUnit::None,
            }),
            sigma: self.sigma,
            encoding: self.decoding.encoding,
            from: self.from,
            group: None,
            scale: self.scale.clone(),
            skip_flat: self.skip_flat,
        }
    }

    /// The good rows of a pair file, unless it is a pipe, which could not be read again.
    pub fn count_pairs(&self, path: &Path) -> Option<u64> {
        if path == Path::new("-") || !path.is_file() {
            return None;
        }
        let rows = read_pairs("", File::open(path).ok()?, &self.options()).ok()?;
        Some(rows.flatten().count() as u64)
    }

    /// The flags as they would be typed.
    pub fn words(&self) -> Vec<String> {
        [
            word_pair("columns", self.columns.as_ref()),
            word_pair("angles", self.angles.map(name_of)),
            word_pair("sigma", self.sigma.map(|k| k.cell())),
            word_pair("encoding", self.decoding.encoding),
            word_pair("from", self.from),
            word_pair("scale", self.scale.as_ref()),
            self.skip_flat.then(|| "--skip-flat".to_owned()).into_iter().collect(),
        ]
        .concat()
    }
}
