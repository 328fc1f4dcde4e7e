//! Tells a row that sums up the others, as spreadsheets and ImageJ add, from a row of data.
//!
//! A word alone proves nothing, since `max` and `total` are fair ids. It takes a second sign.

use super::header::Header;
use super::number::looks_numeric;
use super::records::Record;
use super::{InputError, excerpt};

/// How far a summary may be from the true figure, relative to it or to the column's largest
/// number. It is shown with few digits.
const TOLERANCE: f64 = 0.005;

#[derive(Debug, Clone, Copy, PartialEq)]
enum Statistic {
    Sum,
    Mean,
    Least,
    Most,
    /// One that is not worked out here.
    Other,
}

const WORDS: [(Statistic, &[&str]); 5] = [
    (
        Statistic::Sum,
        &["total", "totals", "subtotal", "sum", "summe", "gesamt", "somme", "totale", "suma", "σ"],
    ),
    (
        Statistic::Mean,
        &[
            "mean",
            "means",
            "average",
            "averages",
            "avg",
            "mittelwert",
            "moyenne",
            "media",
            "promedio",
        ],
    ),
    (Statistic::Least, &["min", "minimum"]),
    (Statistic::Most, &["max", "maximum"]),
    (Statistic::Other, &["median", "sd", "std", "stdev", "stddev", "count", "25%", "50%", "75%"]),
];

/// The statistic that a whole cell names, as `Mean` or `Grand Total:` does.
fn statistic_named(cell: &str) -> Option<Statistic> {
    if cell.ends_with(|c: char| c.is_ascii_digit()) {
        return None;
    }
    let cell = cell.trim_end_matches([':', '.']).to_lowercase();
    let word = if cell.split(' ').any(|word| word == "total") { "total" } else { &cell };
    WORDS.iter().find(|(_, words)| words.contains(&word)).map(|&(statistic, _)| statistic)
}

/// A column of numbers, over the rows so far.
struct Tally {
    place: usize,
    sum: f64,
    least: f64,
    most: f64,
}

/// The column of ids, or the first, where a summary is mostly named.
struct Label {
    place: usize,
    /// Whether every cell so far was a number.
    is_numbered: bool,
    /// Whether every cell so far had a digit, as `p7` has.
    has_digits: bool,
}

fn has_digit(cell: &str) -> bool {
    cell.contains(|c: char| c.is_ascii_digit())
}

pub struct Summaries {
    tallies: Vec<Tally>,
    labels: Vec<Label>,
    rows: u64,
    has_found: bool,
    has_warned: bool,
}

impl Summaries {
    /// For a file whose numbers are in the columns `read`.
    pub fn new(header: &Header, read: &[usize]) -> Self {
        let tally = |&place| Tally { place, sum: 0.0, least: f64::MAX, most: f64::MIN };
        let mut places: Vec<usize> = header.place("id").into_iter().chain([0]).collect();
        places.retain(|place| !read.contains(place) && header.place("family") != Some(*place));
        let label = |place| Label { place, is_numbered: true, has_digits: true };
        let labels = places.into_iter().map(label).collect();
        let tallies = read.iter().map(tally).collect();
        Self { tallies, labels, rows: 0, has_found: false, has_warned: false }
    }

    /// Fails if `record` is a summary. The first that may be one gets a warning.
    pub fn check(&mut self, record: &Record) -> Result<Option<InputError>, InputError> {
        if let Some(place) = self.place_of_proof(record) {
            self.has_found = true;
            let cell = excerpt(record.cell(place));
            let message = format!("\"{cell}\" marks a summary of the other rows; remove the row");
            return Err(record.error(place, message));
        }
        let doubt = if self.has_warned { None } else { self.doubt(record) };
        self.has_warned |= doubt.is_some();
        self.add(record);
        Ok(doubt)
    }

    /// The column that names `record` as a summary, if a second sign bears that out.
    fn place_of_proof(&self, record: &Record) -> Option<usize> {
        let lacks_numbers = self.tallies.iter().any(|tally| record.value(tally.place).is_none());
        let is_out_of_place = self.has_found || lacks_numbers;
        let figures = [Statistic::Sum, Statistic::Mean, Statistic::Least, Statistic::Most];
        let agrees = |statistic| self.agrees(record, statistic);
        // Only then is it worth looking in every cell.
        if is_out_of_place || figures.into_iter().any(agrees) {
            let proves_it = |&place: &usize| {
                let cell = record.cell(place);
                is_out_of_place && statistic_named(cell).is_some()
                    || cell.split(' ').filter_map(statistic_named).any(agrees)
            };
            if let Some(place) = (0..record.width()).find(proves_it) {
                return Some(place);
            }
        }
        let ends_numbering = |label: &&Label| match statistic_named(record.cell(label.place)) {
            Some(Statistic::Sum) => self.rows >= 1,
            Some(Statistic::Mean | Statistic::Other) => self.rows >= 2,
            _ => false,
        };
        let mut numbered = self.labels.iter().filter(|label| label.is_numbered);
        numbered.find(ends_numbering).map(|label| label.place)
    }

    /// A warning, if `record` has one sign of a summary.
    fn doubt(&self, record: &Record) -> Option<InputError> {
        let fix = "if the row is a summary, remove it";
        let mut places = self.labels.iter().map(|label| label.place);
        if let Some(place) = places.find(|&place| statistic_named(record.cell(place)).is_some()) {
            let cell = excerpt(record.cell(place));
            return Some(record.error(place, format!("\"{cell}\" is read as data; {fix}")));
        }
        let is_odd = |label: &Label| {
            let cell = record.cell(label.place);
            cell.is_empty() || label.has_digits && !has_digit(cell)
        };
        let has_odd_label = self.labels.iter().any(is_odd);
        // With few rows, round numbers add up by chance.
        let figure = if (has_odd_label || self.rows > 2) && self.is_sum(record) {
            "sum"
        } else if has_odd_label && self.agrees(record, Statistic::Mean) {
            "mean"
        } else {
            return None;
        };
        Some(InputError::new(
            record.line,
            format!("each number is the {figure} of those above; {fix}"),
        ))
    }

    /// Whether each number of `record` is that `statistic` of two or more rows above it.
    fn agrees(&self, record: &Record, statistic: Statistic) -> bool {
        let agrees = |tally: &Tally| {
            let expected = match statistic {
                Statistic::Sum => tally.sum,
                Statistic::Mean => tally.sum / self.rows as f64,
                Statistic::Least => tally.least,
                Statistic::Most => tally.most,
                Statistic::Other => return false,
            };
            // A sum that overflowed is near nothing.
            let size = expected.abs().min(f64::MAX).max(tally.least.abs()).max(tally.most.abs());
            record
                .value(tally.place)
                .is_some_and(|value| (value - expected).abs() <= TOLERANCE * size)
        };
        // Among copies of one row, each is the mean, the least and the most.
        let rows_differ = || self.tallies.iter().any(|tally| tally.least < tally.most);
        self.rows >= 2
            && self.tallies.iter().all(agrees)
            && (statistic == Statistic::Sum || rows_differ())
    }

    /// A copy of a row that dwarfs the others is their sum too, so a sum must stand out.
    fn is_sum(&self, record: &Record) -> bool {
        let stands_out = |tally: &Tally| tally.sum > tally.most.abs() * (1.0 + 2.0 * TOLERANCE);
        self.agrees(record, Statistic::Sum) && self.tallies.iter().any(stands_out)
    }

    fn add(&mut self, record: &Record) {
        self.rows += 1;
        for tally in &mut self.tallies {
            let value = record.value(tally.place).unwrap_or(0.0);
            tally.sum += value;
            tally.least = tally.least.min(value);
            tally.most = tally.most.max(value);
        }
        for label in &mut self.labels {
            let cell = record.cell(label.place);
            label.is_numbered = label.is_numbered && looks_numeric(cell);
            label.has_digits = label.has_digits && has_digit(cell);
        }
    }
}
