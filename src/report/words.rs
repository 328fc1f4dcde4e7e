//! Numbers and names as a page writes them.

use crate::query::line_of;
use crate::shape::AnyPair;
pub use crate::study::rate::count;
use crate::study::{Count, Counts, Rate};

/// One of `counts`, or a dash if the question was not answered or the count is not known.
pub(crate) fn known(counts: &Counts, which: Count) -> String {
    counts.answered(which).map_or_else(|| "-".to_owned(), count)
}

/// A pair as the two arguments of `explain`, to the last bit.
pub(crate) fn typed_pair(pair: &(impl Into<AnyPair> + Copy)) -> String {
    let [first, second] = match (*pair).into() {
        AnyPair::Ellipsoids(pair) => pair.numbers().map(line_of),
        AnyPair::Ellipses(pair) => [pair.first, pair.second].map(|ellipse| {
            let [x, y, a, b, ux, uy] = ellipse.numbers();
            match ellipse.given_angle() {
                Some(angle) => format!("{x:?} {y:?} {a:?} {b:?} {angle:?}rad"),
                None => format!("{x:?} {y:?} {a:?} {b:?} {ux:?} {uy:?}"),
            }
        }),
    };
    format!("\"{first}\" \"{second}\"")
}

/// A count and its noun: `1 pair`, `12,345 pairs`.
pub fn counted(value: u64, noun: &str) -> String {
    format!("{} {noun}{}", count(value), if value == 1 { "" } else { "s" })
}

/// A number to two or three significant digits: `0.25`, `137`, `1.4e-15`.
///
/// ```
/// use ellipse_lab::report::words::number;
/// assert_eq!([0.254, 0.0996, 9.99, 137.2].map(number), ["0.25", "0.10", "10", "137"]);
/// ```
pub fn number(value: f64) -> String {
    match value.abs() {
        0.0 => "0".to_owned(),
        size if !(1e-3..1e5).contains(&size) => format!("{value:.1e}"),
        size if size >= 10.0 => format!("{value:.0}"),
        size => {
            // The places are those of the rounded number, so that 9.99 is 10 and not 10.0.
            let rounded = format!("{size:.1e}").parse().unwrap_or(size);
            format!("{value:.*}", (1.0 - libm::log10(rounded).floor()) as usize)
        }
    }
}

/// Like [`number`], and a dash for no value.
pub fn optional(value: Option<f64>) -> String {
    value.map_or_else(|| "-".to_owned(), number)
}

/// A time in nanoseconds, without its unit: `4.6`, `11,643`. A NaN, which is no time, is a dash.
pub fn nanoseconds(time: f64) -> String {
    match time {
        _ if time.is_nan() => "-".to_owned(),
        10.0..1e15 => count(time.round() as u64),
        _ => number(time),
    }
}

/// A share as a percentage: `0.038%`. A NaN, which is a share of nothing, is a dash.
pub fn percent(share: f64) -> String {
    if share.is_nan() {
        "-".to_owned()
    } else if (0.995..1.0).contains(&share) {
        // So that "100%" always means all.
        format!("{:.1}%", (1000.0 * share).floor() / 10.0)
    } else {
        number(100.0 * share) + "%"
    }
}

/// A rate's counts alone: `120 of 5,000`.
pub fn counts(rate: Rate) -> String {
    format!("{} of {}", count(rate.count), count(rate.out_of))
}

/// A rate with its counts and its share: `120 of 5,000 (2.4%)` or `0 of 5,000`.
pub fn share(rate: Rate) -> String {
    match rate.share() {
        None => "-".to_owned(),
        Some(0.0) => counts(rate),
        Some(share) => format!("{} ({})", counts(rate), percent(share)),
    }
}

/// A rate of `things` with its share: `213 of 1,549 collisions (14%)` or `0 of 1,549 collisions`.
pub fn share_of(rate: Rate, things: &str) -> String {
    match rate.share() {
        Some(share) if share > 0.0 => format!("{} {things} ({})", counts(rate), percent(share)),
        _ => format!("{} {things}", counts(rate)),
    }
}

/// A rate with its counts and its 95% interval, as [`rate_of`] writes it but with no noun.
pub fn rate(rate: Rate) -> String {
    rate_of(rate, "")
}

/// A rate of `things`, as in `120 of 5,000 pairs (2.4%; 95% confidence interval 2.0% to 2.9%)`.
pub fn rate_of(rate: Rate, things: &str) -> String {
    let counts = format!("{} {things}", counts(rate)).trim_end().to_owned();
    match rate.share().zip(rate.interval()) {
        None => counts,
        Some((0.0, [_, high])) => {
            format!("{counts} (a rate under {}, with 95% confidence)", percent(high))
        }
        Some((share, [low, high])) => {
            // Enough places to show the interval's width.
            let places = (-libm::log10(30.0 * (high - low)).floor()).max(0.0) as usize;
            let [share, low, high] =
                [share, low, high].map(|it| format!("{:.places$}%", 100.0 * it));
            format!("{counts} ({share}; 95% confidence interval {low} to {high})")
        }
    }
}

/// Any text, a user's included, as a Markdown code span in which nothing is markup.
pub fn code(text: &str) -> String {
    let text = text.replace(char::is_control, " ");
    let fence = "`".repeat(longest_backtick_run(&text) + 1);
    let padding = if text.contains('`') || text.is_empty() { " " } else { "" };
    format!("{fence}{padding}{text}{padding}{fence}")
}

pub(super) fn longest_backtick_run(text: &str) -> usize {
    text.split(|c| c != '`').map(str::len).max().unwrap_or(0)
}

/// Items joined as in a sentence: `a, b and c`.
pub fn list(items: impl IntoIterator<Item = String>) -> String {
    let mut items: Vec<String> = items.into_iter().collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} and {last}", items.join(", ")) }
}

/// Text cut to `limit` characters, with nothing that XML forbids.
pub(super) fn label(text: &str, limit: usize) -> String {
    let clean = text
        .chars()
        .map(|c| if c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}') { ' ' } else { c });
    if text.chars().count() > limit {
        clean.take(limit - 1).chain(['…']).collect()
    } else {
        clean.collect()
    }
}
