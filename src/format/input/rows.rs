//! A file's rows, and the warnings about them.

use std::io::Read;

use super::grouping::Grouping;
use super::header::Header;
use super::layout::Request;
use super::records::{Record, Records};
use super::summary::Summaries;
use super::unit::Unit;
use super::{InputError, Tool};

/// One row of an input file.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Row<T> {
    /// Its id: the `id` column, or else its number among the rows, from 1.
    pub id: String,
    /// Its `family` column, or else `input`.
    pub family: String,
    /// Its line in the file.
    pub line: u64,
    /// What it describes.
    pub value: T,
    /// Its cell in the column of groups, if there is [such a column](super::ReadOptions::group).
    pub group: Option<String>,
}

/// Makes a value of each record, once it has found its columns.
pub trait Reader<T>: Send + 'static {
    /// The columns whose numbers it reads.
    fn places(&self) -> Vec<usize>;

    /// The record's value, or `None` if it is flat and to be skipped.
    fn read(
        &mut self,
        record: &Record,
        warnings: &mut Vec<InputError>,
    ) -> Result<Option<T>, InputError>;

    /// The unit of its values' lengths, if the header gives one.
    fn length_unit(&self) -> Option<&Unit> {
        None
    }
}

/// The rows of an input file. A bad row is an error, and reading can go on after it.
pub struct Rows<T> {
    file: String,
    records: Records,
    reader: Box<dyn Reader<T>>,
    summaries: Summaries,
    grouping: Grouping,
    id: Option<usize>,
    family: Option<usize>,
    count: u64,
    /// The flat rows that were skipped and are not yet told of.
    flat: u64,
    warnings: Vec<InputError>,
}

impl<T: 'static> Rows<T> {
    /// Finds the header, and has `find` make a reader for it, or say what is wrong with it.
    pub(super) fn open<R: Reader<T>>(
        file: &str,
        source: Box<dyn Read + Send>,
        request: Request,
        find: impl FnOnce(&Header, &mut Vec<String>) -> Result<R, InputError>,
    ) -> Result<Self, InputError> {
        let Request { options, vocabulary } = request;
        let mut warnings = Vec::new();
        let mut records =
            Records::open(source, request, &mut warnings).map_err(|error| error.in_file(file))?;
        let header = records.header();
        let line = records.header_line();

        // Whoever names a tool and its sizes knows what the file is.
        let is_sure = options.from.is_some() && (header.is_chosen("a") || header.is_chosen("a1"));
        let other_tool = records.resembles().filter(|&tool| options.from != Some(tool) && !is_sure);
        let advice = other_tool.map(Tool::advice);
        let found =
            header.check_chosen(&options.columns).map_err(InputError::of_header).and_then(|()| {
                let reader = find(header, &mut warnings)?;
                let is_scene = vocabulary.suffixes.len() == 1;
                let grouping = Grouping::find(header, options, is_scene, &mut warnings);
                Ok((reader, grouping.map_err(InputError::of_header)?))
            });
        let (reader, grouping) = found.map_err(|mut error| {
            if let Some(advice) = &advice {
                error.message = match options.from {
                    None => format!("{advice}. Otherwise: {}", error.message),
                    Some(_) => format!("{}. But {advice}", error.message),
                };
            }
            InputError { line, ..error.in_file(file) }
        })?;

        let summaries = Summaries::new(header, &reader.places());
        let [id, family] = ["id", "family"].map(|role| header.place(role));
        records.expect_numbers_in(&reader.places());
        let warnings = advice.into_iter().chain(warnings);
        Ok(Self {
            file: file.to_owned(),
            records,
            reader: Box::new(reader),
            summaries,
            grouping,
            id,
            family,
            count: 0,
            flat: 0,
            warnings: warnings.map(|message| InputError::new(line, message)).collect(),
        })
    }

    /// What has been noticed since the last call, which may be a misreading but is no error.
    /// Call it after the last row at least, and show the user what it gives.
    pub fn take_warnings(&mut self) -> Vec<InputError> {
        self.warnings.drain(..).map(|warning| warning.in_file(&self.file)).collect()
    }

    pub(crate) fn has_ids(&self) -> bool {
        self.id.is_some()
    }

    pub(crate) fn is_grouped(&self) -> bool {
        self.grouping.has_column()
    }

    pub(crate) fn length_unit(&self) -> Option<String> {
        self.reader.length_unit().map(Unit::to_string)
    }

    /// The next row, which is `Ok(None)` if it is skipped.
    fn read_row(&mut self) -> Option<Result<Option<Row<T>>, InputError>> {
        self.count += 1;
        Some(self.records.next_record()?.and_then(|record| {
            self.warnings.extend(self.summaries.check(&record)?);
            let Some(value) = self.reader.read(&record, &mut self.warnings)? else {
                return Ok(None);
            };
            Ok(Some(Row {
                id: record.text(self.id).unwrap_or_else(|| self.count.to_string()),
                family: record.text(self.family).unwrap_or_else(|| "input".to_owned()),
                line: record.line,
                value,
                group: self.grouping.group_of(&record, &mut self.warnings)?,
            }))
        }))
    }
}

impl<T: 'static> Iterator for Rows<T> {
    type Item = Result<Row<T>, InputError>;

    fn next(&mut self) -> Option<Self::Item> {
        // Each turn uses up a row.
        while let Some(row) = self.read_row() {
            match row.transpose() {
                Some(row) => return Some(row.map_err(|error| error.in_file(&self.file))),
                None => self.flat += 1,
            }
        }
        let flat = std::mem::take(&mut self.flat);
        if flat > 0 {
            let rows = if flat == 1 { "row" } else { "rows" };
            let message = format!("skipped {flat} flat {rows}, with an axis of 0");
            self.warnings.push(InputError::new(None, message));
        }
        None
    }
}
