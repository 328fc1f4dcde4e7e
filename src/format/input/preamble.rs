//! What the comments above a table say of its columns.

use serde::Deserialize;

use super::lines::Line;
use super::unit::Unit;

/// The comments of SExtractor's header: each has a column's number, its name, and maybe its unit.
fn numbered<'a>(lines: &[&'a Line]) -> impl Iterator<Item = (usize, &'a str, Option<&'a str>)> {
    lines.iter().filter_map(|(_, text)| {
        let mut words = text.trim_start().strip_prefix('#')?.split_whitespace();
        let number = words.next()?.parse().ok().filter(|number| (1..=10_000).contains(number))?;
        let name = words.next()?;
        let unit = words.last().and_then(|last| last.strip_prefix('[')?.strip_suffix(']'));
        Some((number, name, unit))
    })
}

/// The names in SExtractor's header. It numbers only the first column of a vector.
pub fn numbered_names(lines: &[&Line]) -> Vec<String> {
    let mut names = Vec::new();
    for (number, name, _) in numbered(lines) {
        if number > names.len() {
            names.resize(number - 1, String::new());
            names.push(name.to_owned());
        }
    }
    names
}

/// The part of an ECSV file's YAML header that matters here.
#[derive(Deserialize)]
struct Ecsv {
    datatype: Vec<EcsvColumn>,
}

#[derive(Deserialize)]
struct EcsvColumn {
    name: String,
    unit: Option<String>,
}

/// The names of the columns that are given a unit, each with its unit.
pub fn declared_units(lines: &[&Line]) -> Result<Vec<(String, Unit)>, String> {
    let comments = lines.iter().filter_map(|(_, text)| text.strip_prefix("# "));
    let mut ecsv = comments.skip_while(|comment| !comment.starts_with("%ECSV"));
    if ecsv.next().is_none() {
        // Brackets hold other things too, such as a range.
        let declared = |(_, name, unit): (_, &str, Option<&str>)| {
            Some((name.to_owned(), Unit::in_name(unit?)?))
        };
        return Ok(numbered(lines).filter_map(declared).collect());
    }
    let yaml: String = ecsv.flat_map(|line| [line, "\n"]).collect();
    let Ecsv { datatype } = serde_saphyr::from_str(&yaml)
        .map_err(|_| "the ECSV header is not valid, so its units are unknown; write it again")?;
    let declared = |EcsvColumn { name, unit }| {
        Some((name, Unit::declared(&unit.filter(|unit: &String| !unit.is_empty())?)))
    };
    Ok(datatype.into_iter().filter_map(declared).collect())
}
