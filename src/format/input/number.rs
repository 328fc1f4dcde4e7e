//! A field to the f64 that it names.

use rug::{Float, Integer};

use super::excerpt;

/// A decimal or hexadecimal float as programs print them, infinities and NaN included.
pub fn parse_plain_number(text: &str) -> Option<f64> {
    text.parse().ok().or_else(|| parse_hexadecimal(text))
}

/// The f64 nearest to a number such as `-0x1.8p-3`, which may have any count of digits.
fn parse_hexadecimal(text: &str) -> Option<f64> {
    /// No count of digits that fits on a line brings a larger exponent back into range.
    const FAR: i128 = 1 << 28;
    let unsigned = text.strip_prefix(['+', '-']).unwrap_or(text);
    let number = unsigned.strip_prefix("0x").or(unsigned.strip_prefix("0X"))?;
    let (digits, exponent) = number.split_once(['p', 'P'])?;
    let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
    let digits = [whole, fraction].concat();
    if !digits.bytes().all(|byte| byte.is_ascii_hexdigit()) {
        return None;
    }
    let significand = Integer::from_str_radix(&digits, 16).ok()?;
    let exponent = exponent.parse::<i128>().ok()?.saturating_sub(4 * fraction.len() as i128);
    // Every bit is kept until `to_f64`, so there is one rounding, for subnormals too.
    let exact = Float::with_val(significand.significant_bits().max(1), significand);
    let size = (exact << exponent.clamp(-FAR, FAR) as i32).to_f64();
    Some(if text.starts_with('-') { -size } else { size })
}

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
                "in {text} the mark could be decimal or set thousands apart; save the file with \
                 decimal points and no grouping"
            ));
        }
        match lenient(text) {
            Some(value) if value.is_finite() => Ok(value),
            Some(_) => {
                Err(format!("{} is not a finite number; mend or remove the row", excerpt(text)))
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
        let (whole, fraction) = text
            .rfind(['.', ','])
            .filter(lone)
            .map_or((&*text, None), |at| (&text[..at], Some(&text[at + 1..])));
        let group_mark = [',', '.', ' ', '\u{a0}', '\u{202f}', '\'', '\u{2019}']
            .into_iter()
            .find(|&mark| is_grouped(whole, mark));
        let whole = group_mark.map_or(whole.to_owned(), |mark| whole.replace(mark, ""));
        fraction.map_or(whole.clone(), |fraction| format!("{whole}.{fraction}")).parse().ok()
    })
}

#[cfg(test)]
mod tests {
    use super::parse_plain_number;

    #[test]
    fn a_hex_float_of_any_length_is_rounded_once_to_nearest() {
        let least = f64::from_bits(1);
        for (text, value) in [
            ("0xc.ccccccccccccccdp-7", 0.1),
            ("-0X1.80000000000000000000000000P+1", -3.0),
            ("0x100000000000000000000p-80", 1.0),
            ("0x1.00000000000008p0", 1.0),
            ("0x1.0000000000000800000000001p0", 1.0f64.next_up()),
            ("0x1.00000000000018p0", 1.0f64.next_up().next_up()),
            ("0x1p-1075", 0.0),
            ("0x1.00000000000000000001p-1075", least),
            ("0x2.ffffffffffffffffffffp-1075", least),
            ("0x1.fffffffffffff7ffffp1023", f64::MAX),
            ("0x1.fffffffffffff8p1023", f64::INFINITY),
            ("0x1p99999999999", f64::INFINITY),
            ("-0x.0p99999999999", -0.0),
        ] {
            assert_eq!(parse_plain_number(text).map(f64::to_bits), Some(value.to_bits()), "{text}");
        }
        for text in ["0x1", "0xp1", "0x.p1", "0x-1p0", "0x1_0p0", "0x1.2.3p0", "--0x1p0", "0x1p"] {
            assert_eq!(parse_plain_number(text), None, "{text}");
        }
    }
}
