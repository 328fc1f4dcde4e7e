//! A file that a flag names for output.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use super::console::{Done, Stop, refuse};
use crate::format::{check_writable, write_whole};

/// A file longer than this is not searched for the end of a drawing.
const LONGEST_SVG: u64 = 1 << 26;

pub struct OutputFile<'a> {
    flag: &'static str,
    path: &'a Path,
}

impl<'a> OutputFile<'a> {
    /// Refuses now what would go wrong after the work.
    pub fn new(flag: &'static str, path: &'a Path) -> Done<Self> {
        let file = Self { flag, path };
        check_writable(path).map_err(|error| file.cannot_write(&error))?;
        Ok(file)
    }

    /// The file of `--svg`. Whatever its name, it replaces only a drawing or an empty file.
    pub fn svg(path: &'a Path) -> Done<Self> {
        let has_contents = path.metadata().is_ok_and(|found| found.is_file() && found.len() > 0);
        if has_contents && !is_svg(path) {
            return refuse(format!(
                "--svg: {} is not an SVG, and would be replaced; choose another name",
                path.display()
            ));
        }
        Self::new("--svg", path)
    }

    pub fn path(&self) -> &Path {
        self.path
    }

    /// Writes it whole or not at all.
    pub fn write(&self, source: impl Read) -> Done {
        write_whole(self.path, source).map_err(|error| self.cannot_write(&error))
    }

    pub fn cannot_write(&self, error: &io::Error) -> Stop {
        // The error's own text would name the temporary file.
        let why = if error.kind() == io::ErrorKind::NotFound {
            "its folder does not exist".to_owned()
        } else {
            error.kind().to_string()
        };
        Stop::Refused(format!("{}: cannot write {}: {why}", self.flag, self.path.display()))
    }
}

fn is_svg(path: &Path) -> bool {
    let read = File::open(path).and_then(|file| io::read_to_string(file.take(LONGEST_SVG)));
    let Ok(text) = read else { return false };
    let options = roxmltree::ParsingOptions { allow_dtd: true, ..Default::default() };
    let document = roxmltree::Document::parse_with_options(&text, options);
    document.is_ok_and(|document| document.root_element().tag_name().name() == "svg")
}
