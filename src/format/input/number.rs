//! A field to the f64 that it names, as people and spreadsheets write numbers.

use crate::format::parse_plain_number;
use crate::format::text::excerpt;

/// Whether `text` is digits in groups of three, set apart by `mark`.
fn is_grouped(text: &str, mark: char) -> bool {
    let mut groups = text.trim_start_matches(['+', '-']).split(mark);
    let digits = |group: &str| group.bytes().all(|byte| byte.is_ascii_digit());
    let first = groups.next().is_some_and(|first| {
        (1..=3).contains(&first.len()) && !first.starts_with('0') && digits(first)
    });
    first && text.contains(mark) && groups.all(|group| group.len() == 3 && digits(group))
}

/// The decimal marks that a file has been seen to use beyond doubt.
#[derive(Debug, Clone, Copy, Default)]
pub struct Marks {
    point: bool,
    comma: bool,
    /// A file with semicolons has decimal commas, unless it shows otherwise.
    semicolons: bool,
}

impl Marks {
    pub fn new(separator: char) -> Self {
        Self { semicolons: separator == ';', ..Self::default() }
    }

    /// Learns from a field that should hold a number.
    pub fn observe(&mut self, text: &str) {
        match text.rfind(['.', ',']).map(|at| char::from(text.as_bytes()[at])) {
            Some('.') => self.point = self.point || !is_grouped(text, '.') && looks_numeric(text),
            Some(_) => self.comma = self.comma || !is_grouped(text, ',') && looks_numeric(text),
            None => {}
        }
    }

    /// The finite number in `text`, or what is wrong with it.
    pub fn parse(&self, text: &str) -> Result<f64, String> {
        let text = text.trim();
        let in_doubt = |mark| text.matches(mark).count() == 1 && is_grouped(text, mark);
        let decimal_commas = !self.point && (self.comma || self.semicolons);
        if self.comma && in_doubt('.') || !decimal_commas && in_doubt(',') {
            return Err(format!(
                "in {text} the separator could be a decimal mark or a thousands separator; save \
                 the file with decimal points and no thousands separators"
            ));
        }
        match lenient(text) {
            Some(value) if value.is_finite() => Ok(value),
            Some(_) => {
                Err(format!("{} is not a finite number; correct or remove the row", excerpt(text)))
            }
            None if text.is_empty() => Err("the cell is empty, but needs a number".to_owned()),
            None => Err(format!(
                "\"{}\" is not a number; write one such as 1.5 or 2e-3, with no unit",
                excerpt(text)
            )),
        }
    }
}

pub fn looks_numeric(text: &str) -> bool {
    lenient(text).is_some()
}

/// Also reads a decimal comma, grouped thousands, a typographic minus and Fortran's exponent.
fn lenient(text: &str) -> Option<f64> {
    parse_plain_number(text).or_else(|| {
        let text = text.replace('\u{2212}', "-").replace(['d', 'D'], "e");
        let lone = |&at: &usize| text.matches(&text[at..=at]).count() == 1;
        let (integer, fraction) = text
            .rfind(['.', ','])
            .filter(lone)
            .map_or((&*text, None), |at| (&text[..at], Some(&text[at + 1..])));
        let group_mark = [',', '.', ' ', '\u{a0}', '\u{202f}', '\'', '\u{2019}']
            .into_iter()
            .find(|&mark| is_grouped(integer, mark));
        let integer = group_mark.map_or(integer.to_owned(), |mark| integer.replace(mark, ""));
        fraction.map_or(integer.clone(), |fraction| format!("{integer}.{fraction}")).parse().ok()
    })
}
