//! Tells a row that sums up the others, as spreadsheets and ImageJ add, from a row of data.

use super::header::Header;
use super::records::Record;
use crate::format::text::is_in;

/// How far a summary may be from the true figure, relative to it or to the column's largest
/// number. It is shown with few digits.
const TOLERANCE: f64 = 0.005;

/// The words that name a summary.
const WORDS: &str = "total totals subtotal sum summe gesamt somme totale suma σ mean means average \
    averages avg mittelwert moyenne media promedio median sd std stdev stddev count 25% 50% 75%";
/// These are fair ids too, and count only if the numbers bear them out.
const EXTREMES: &str = "min minimum max maximum";

/// A column of numbers, over the rows so far.
struct Tally {
    place: usize,
    sum: f64,
    least: f64,
    most: f64,
}

pub struct Summaries {
    tallies: Vec<Tally>,
    /// The column of ids, or else the first, where a summary is mostly named.
    label: Option<usize>,
    family: Option<usize>,
    /// Whether every label so far had a digit, as `p7` has.
    labels_have_digits: bool,
    rows: u64,
    has_found: bool,
}

fn is_one_of(words: &str, text: &str) -> bool {
    let text = text.trim_end_matches([':', '.']);
    !text.ends_with(|c: char| c.is_ascii_digit()) && is_in(words, &text.to_lowercase())
}

impl Summaries {
    /// For a file whose numbers are in the columns `read`.
    pub fn new(header: &Header, read: &[usize]) -> Self {
        let tally = |&place| Tally { place, sum: 0.0, least: f64::MAX, most: f64::MIN };
        Self {
            tallies: read.iter().map(tally).collect(),
            label: header.place("id").or(Some(0)).filter(|place| !read.contains(place)),
            family: header.place("family"),
            labels_have_digits: true,
            rows: 0,
            has_found: false,
        }
    }

    /// Whether `record` may be a summary. If not, it counts among the rows above the next.
    pub fn finds(&mut self, record: &Record) -> bool {
        let label = self.label.map(|place| record.cell(place));
        let has_digit = label.is_none_or(|label| label.contains(|c: char| c.is_ascii_digit()));
        // Our own tables give every row a family, whatever its id and its numbers.
        let family = self.family.map_or("", |place| record.cell(place));
        if (family.is_empty() || is_one_of(WORDS, family))
            && self.is_summary(record, label, has_digit)
        {
            self.has_found = true;
            return true;
        }
        self.rows += 1;
        self.labels_have_digits &= has_digit;
        for tally in &mut self.tallies {
            let value = record.values[tally.place].unwrap_or(0.0);
            tally.sum += value;
            (tally.least, tally.most) = (tally.least.min(value), tally.most.max(value));
        }
        false
    }

    fn is_summary(&self, record: &Record, label: Option<&str>, has_digit: bool) -> bool {
        let is = |figure: &dyn Fn(&Tally) -> f64| self.agrees(record, figure);
        // A copy of a row that dwarfs the others is their sum too, so a sum must stand out.
        let stands_out = |tally: &Tally| tally.sum > tally.most.abs() * (1.0 + 2.0 * TOLERANCE);
        let is_sum = is(&|tally| tally.sum) && self.tallies.iter().any(stands_out);
        // Among copies of one row, each is the mean, the least and the most.
        let rows_differ = self.tallies.iter().any(|tally| tally.least < tally.most);
        let is_mean = rows_differ && is(&|tally| tally.sum / self.rows as f64);
        let is_extreme = rows_differ && (is(&|tally| tally.least) || is(&|tally| tally.most));

        let has_word = |words| {
            let mut cells = (0..record.values.len()).map(|place| record.cell(place));
            cells.any(|cell| cell.split(' ').any(|word| is_one_of(words, word)))
        };
        let has_odd_label = label == Some("") || self.labels_have_digits && !has_digit;
        let is_total = |label: &str| label.split(' ').any(|word| is_one_of("total", word));
        label.is_some_and(|label| is_one_of(WORDS, label) || is_total(label))
            || (is_sum || is_mean || self.has_found) && has_word(WORDS)
            || (is_extreme || self.has_found) && has_word(EXTREMES)
            || (is_sum || is_mean) && has_odd_label
            // Two rows of round numbers add up to a third by chance.
            || is_sum && (self.rows > 2 || self.tallies.iter().any(|it| (2.0 * it.sum).fract() != 0.0))
    }

    /// Whether each number of `record` is that `figure` of two or more rows above it.
    fn agrees(&self, record: &Record, figure: &dyn Fn(&Tally) -> f64) -> bool {
        let agrees = |tally: &Tally| {
            // A sum that overflowed is near nothing.
            let size =
                figure(tally).abs().min(f64::MAX).max(tally.least.abs()).max(tally.most.abs());
            let value = record.values[tally.place];
            value.is_some_and(|value| (value - figure(tally)).abs() <= TOLERANCE * size)
        };
        self.rows >= 2 && self.tallies.iter().all(agrees)
    }
}
