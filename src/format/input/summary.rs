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
    (Statistic::Mean, &["mean", "average", "avg", "mittelwert", "moyenne", "media", "promedio"]),
    (Statistic::Least, &["min", "minimum"]),
    (Statistic::Most, &["max", "maximum"]),
    (Statistic::Other, &["median", "sd", "std", "stdev", "stddev", "count", "25%", "50%", "75%"]),
];

/// The statistic that a cell names, as `Mean` or `Grand Total:` does.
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

/// A column in which a summary may be named.
struct Label {
    place: usize,
    /// Whether it has held anything but numbers and blanks.
    has_had_text: bool,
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
        let named = ["id", "label", "name"].into_iter().filter_map(|role| header.place(role));
        let mut places: Vec<usize> = named.chain([0]).collect();
        places.retain(|place| !read.contains(place) && header.place("family") != Some(*place));
        let labels = places.into_iter().map(|place| Label { place, has_had_text: false }).collect();
        let tallies = read.iter().map(tally).collect();
        Self { tallies, labels, rows: 0, has_found: false, has_warned: false }
    }

    /// Fails if `record` is a summary. The first that may be one gets a warning.
    pub fn check(&mut self, record: &Record) -> Result<Option<InputError>, InputError> {
        let mut doubt = None;
        for label in &self.labels {
            let cell = record.cell(label.place);
            let Some(statistic) = statistic_named(cell) else { continue };
            let cell = excerpt(cell);
            if self.is_summary(record, label, statistic) {
                self.has_found = true;
                let message =
                    format!("\"{cell}\" marks a summary of the other rows; remove the row");
                return Err(record.error(label.place, message));
            }
            let message = format!("\"{cell}\" is read as data; if the row is a summary, remove it");
            doubt = Some(record.error(label.place, message));
        }
        if doubt.is_none() && !self.has_warned && self.is_sum_without_a_word(record) {
            let message =
                "each number is the sum of those above; if the row is a summary, remove it";
            doubt = Some(InputError::new(record.line, message));
        }
        self.add(record);
        doubt = doubt.filter(|_| !self.has_warned);
        self.has_warned |= doubt.is_some();
        Ok(doubt)
    }

    fn is_summary(&self, record: &Record, label: &Label, statistic: Statistic) -> bool {
        let lacks_numbers = self.tallies.iter().any(|tally| record.value(tally.place).is_none());
        let is_extreme = matches!(statistic, Statistic::Least | Statistic::Most);
        let is_first_word = self.rows > 0 && !label.has_had_text && !is_extreme;
        self.has_found || lacks_numbers || is_first_word || self.agrees(record, statistic)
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
            let size = expected.abs().max(tally.least.abs()).max(tally.most.abs());
            record
                .value(tally.place)
                .is_some_and(|value| (value - expected).abs() <= TOLERANCE * size)
        };
        self.rows >= 2 && self.tallies.iter().all(agrees)
    }

    /// A copy of a row that dwarfs the others is their sum too, so a sum must stand out.
    fn is_sum_without_a_word(&self, record: &Record) -> bool {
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
        for label in self.labels.iter_mut().filter(|label| !label.has_had_text) {
            let cell = record.cell(label.place);
            label.has_had_text = !cell.is_empty() && !looks_numeric(cell);
        }
    }
}
