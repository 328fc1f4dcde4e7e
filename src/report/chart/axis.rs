//! A chart's axis. plotters' own log axes fail at the extremes met here,
//! so log10 is plotted on a linear one.

use std::ops::Range;

use plotters::coord::ranged1d::{KeyPointHint, NoDefaultFormatting, Ranged, ValueFormatter};

use crate::report::words;

/// An axis: its label, its scale and, if the data are not to choose them, its range and ticks.
#[derive(Debug, Clone, Default)]
pub struct Axis {
    pub(super) label: String,
    log: bool,
    percent: bool,
    range: Option<[f64; 2]>,
    ticks: Option<Vec<(f64, String)>>,
}

impl Axis {
    /// A linear axis.
    pub fn linear(label: &str) -> Self {
        Self { label: label.to_owned(), ..Self::default() }
    }

    /// A logarithmic axis. Values that are not positive are left out, and break a line.
    pub fn log(label: &str) -> Self {
        Self { log: true, ..Self::linear(label) }
    }

    /// An axis of named rows, with the first at the top. Row `i` is at `-i`.
    pub fn rows(names: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let ticks: Vec<_> = names
            .into_iter()
            .zip(0..)
            .map(|(name, row)| (-f64::from(row), words::label(name.as_ref(), 44)))
            .collect();
        Self::linear("").range(0.4 - ticks.len() as f64, 0.6).ticks(ticks)
    }

    /// Labels shares as percentages.
    pub fn percent(self) -> Self {
        Self { percent: true, ..self }
    }

    /// Fixes the range. Values beyond it are drawn at its edge.
    pub fn range(self, low: f64, high: f64) -> Self {
        Self { range: Some([low, high]), ..self }
    }

    /// Fixes the ticks and their labels.
    pub fn ticks(self, ticks: impl IntoIterator<Item = (f64, String)>) -> Self {
        Self { ticks: Some(ticks.into_iter().collect()), ..self }
    }

    pub(super) fn row_count(&self) -> Option<usize> {
        self.ticks.as_ref().filter(|_| self.label.is_empty()).map(Vec::len)
    }

    /// Where `value` is plotted, if anywhere.
    pub(super) fn position(&self, value: f64) -> Option<f64> {
        let value = self.range.map_or(value, |[low, high]| {
            if self.log && value <= 0.0 || value.is_nan() {
                value
            } else {
                value.max(low).min(high)
            }
        });
        Some(if self.log { libm::log10(value) } else { value })
            .filter(|position| position.abs() < 1e300)
    }

    /// The scale that fits `values` with about `wanted` ticks.
    pub(super) fn fit(&self, values: impl Iterator<Item = f64>, wanted: f64) -> Scale {
        let given: Vec<f64> = self.range.map_or_else(|| values.collect(), Vec::from);
        let positions = || given.iter().filter_map(|&value| self.position(value));
        let mut low = positions().reduce(f64::min).unwrap_or(0.0);
        let mut high = positions().reduce(f64::max).unwrap_or(1.0);
        if self.log && self.range.is_none() {
            low = low.floor();
            high = high.ceil();
        }
        if high - low <= 1e-9 * low.abs() {
            low -= low.abs().max(2.0) / 2.0;
            high += high.abs().max(2.0) / 2.0;
        }
        let ticks = match &self.ticks {
            Some(ticks) => ticks
                .iter()
                .filter_map(|(value, label)| Some((self.position(*value)?, label.clone())))
                .collect(),
            None => self.round_ticks(low, high, wanted),
        };
        let margin = if self.row_count().is_some() { 0.0 } else { 0.04 * (high - low) };
        Scale { range: low - margin..high + margin, ticks }
    }

    fn round_ticks(&self, low: f64, high: f64, wanted: f64) -> Vec<(f64, String)> {
        let rough = ((high - low) / wanted).max(if self.log { 1.0 } else { 0.0 });
        let power = libm::exp10(libm::log10(rough).floor());
        let step = power
            * [1.0, 2.0, 5.0].into_iter().find(|factor| factor * power >= rough).unwrap_or(10.0);
        let first = (low / step - 1e-9).ceil();
        let positions = (0..40)
            .map(|index| (first + f64::from(index)) * step + 0.0)
            .take_while(|position| *position <= high + 1e-9 * step);
        positions
            .map(|position| {
                (position, self.tick_label(if self.log { libm::exp10(position) } else { position }))
            })
            .collect()
    }

    fn tick_label(&self, value: f64) -> String {
        let (value, unit) = if self.percent { (100.0 * value, "%") } else { (value, "") };
        let value: f64 = format!("{value:.9e}").parse().unwrap_or(value);
        if value == 0.0 || (1e-3..1e5).contains(&value.abs()) {
            format!("{value}{unit}")
        } else {
            format!("{value:e}{unit}")
        }
    }
}

/// An axis fitted to its data, as plotters wants it.
#[derive(Clone)]
pub(super) struct Scale {
    pub range: Range<f64>,
    pub ticks: Vec<(f64, String)>,
}

impl Ranged for Scale {
    type FormatOption = NoDefaultFormatting;
    type ValueType = f64;

    fn map(&self, value: &f64, (from, to): (i32, i32)) -> i32 {
        from + (f64::from(to - from) * (value - self.range.start)
            / (self.range.end - self.range.start))
            .round() as i32
    }

    fn key_points<Hint: KeyPointHint>(&self, hint: Hint) -> Vec<f64> {
        if hint.weight().allow_light_points() {
            Vec::new()
        } else {
            self.ticks.iter().map(|tick| tick.0).collect()
        }
    }

    fn range(&self) -> Range<f64> {
        self.range.clone()
    }
}

impl ValueFormatter<f64> for Scale {
    fn format_ext(&self, value: &f64) -> String {
        self.ticks
            .iter()
            .find(|tick| tick.0 == *value)
            .map(|tick| tick.1.clone())
            .unwrap_or_default()
    }
}
