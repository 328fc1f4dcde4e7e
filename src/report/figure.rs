//! A figure: panels under a title, laid out once for a monitor and once for a phone.

use std::convert::Infallible;
use std::ops::Deref;

use super::{Svg, words};

const MARGIN: f64 = 4.0;
/// The space between panels, across and down.
pub(super) const GUTTER: f64 = 8.0;
/// A title is not wrapped to less than this on a monitor, however narrow its panels are.
const LEAST_WIDE: f64 = 472.0;

/// What a figure is laid out for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Screen {
    Wide,
    Narrow,
}

impl Screen {
    /// The room for a row of panels, in pixels.
    pub fn width(self) -> f64 {
        match self {
            Self::Wide => 892.0,
            Self::Narrow => Figure::PANEL_WIDTH,
        }
    }
}

/// Panels in groups. Each group starts a new row, and wraps as text does.
pub(super) type Groups = Vec<Vec<Svg>>;

/// A figure for a [`Page`](super::Page). It dereferences to the text of its SVG for a monitor.
///
/// ```
/// use ellipse_lab::report::{Figure, Svg};
/// let panel = |title| Svg::new(200.0, 100.0).titled(title);
/// let figure = Figure::new("Before and after", "", [panel("before"), panel("after")]);
/// assert!(figure.starts_with("<svg"));
/// ```
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Figure {
    wide: String,
    /// The same figure for a phone, with text of the same size.
    narrow: Option<String>,
    /// The entries of the legend, and the panels for a phone. A thumbnail is made of these.
    key: Vec<Svg>,
    panels: Vec<Svg>,
}

impl Figure {
    /// The widest panel that fits a phone, in pixels.
    pub const PANEL_WIDTH: f64 = 352.0;

    /// A figure of `panels`, as many to a row as fit the screen.
    pub fn new(title: &str, explanation: &str, panels: impl IntoIterator<Item = Svg>) -> Self {
        let panels: Vec<Svg> = panels.into_iter().collect();
        let groups = |_| Ok::<_, Infallible>(vec![panels.clone()]);
        let Ok(figure) = Self::drawn(title, explanation, Vec::new(), groups);
        figure
    }

    /// A figure with a legend, whose panels are drawn afresh for each screen.
    pub(super) fn drawn<E>(
        title: &str,
        explanation: &str,
        key: Vec<Svg>,
        groups: impl Fn(Screen) -> Result<Groups, E>,
    ) -> Result<Self, E> {
        let compose = |screen: Screen, groups: &Groups| {
            let body = flow(groups, screen.width(), GUTTER);
            let width = body.size()[0].max(LEAST_WIDE.min(screen.width()));
            let heading = Svg::new(width, 0.0).with_text(&words::label(title, 200), 17.0);
            let legend = flow(std::slice::from_ref(&key), width, 0.0);
            let space = Svg::new(0.0, GUTTER);
            finish(&heading.captioned(explanation).above(&legend).above(&space).above(&body))
        };
        let narrow = groups(Screen::Narrow)?;
        Ok(Self {
            wide: compose(Screen::Wide, &groups(Screen::Wide)?),
            narrow: Some(compose(Screen::Narrow, &narrow)),
            panels: narrow.concat(),
            key,
        })
    }

    pub(super) fn narrow(&self) -> Option<&str> {
        self.narrow.as_deref()
    }

    /// The legend and the panels at these places, with no title.
    pub(super) fn thumbnail(&self, places: &[usize]) -> String {
        let panels = places.iter().filter_map(|&place| self.panels.get(place).cloned()).collect();
        let body = flow(&[panels], Self::PANEL_WIDTH, GUTTER);
        finish(&flow(std::slice::from_ref(&self.key), Self::PANEL_WIDTH, 0.0).above(&body))
    }
}

/// `groups` in rows of at most `width`, with `leading` pixels between the rows.
fn flow(groups: &[Vec<Svg>], width: f64, leading: f64) -> Svg {
    let mut places = Vec::new();
    let [mut right, mut bottom] = [0.0, 0.0_f64];
    let mut top = 0.0;
    for group in groups {
        let mut left = f64::INFINITY;
        for panel in group {
            let [across, down] = panel.size();
            if left + across > width {
                left = 0.0;
                top = if places.is_empty() { 0.0 } else { bottom + leading };
            }
            places.push(([left, top], panel));
            right = f64::max(right, left + across);
            bottom = bottom.max(top + down);
            left += across + GUTTER;
        }
    }
    let mut svg = Svg::new(right.ceil(), bottom.ceil());
    places.into_iter().for_each(|(corner, panel)| svg.place(corner, panel));
    svg
}

fn finish(content: &Svg) -> String {
    let [width, height] = content.size().map(|length| length + 2.0 * MARGIN);
    let mut svg = Svg::new(width, height);
    svg.place([MARGIN; 2], content);
    svg.finish()
}

/// A finished SVG, which every screen gets as it is.
impl From<String> for Figure {
    fn from(svg: String) -> Self {
        Self { wide: svg, ..Self::default() }
    }
}

impl Deref for Figure {
    type Target = str;

    fn deref(&self) -> &str {
        &self.wide
    }
}

impl AsRef<[u8]> for Figure {
    fn as_ref(&self) -> &[u8] {
        self.wide.as_bytes()
    }
}
