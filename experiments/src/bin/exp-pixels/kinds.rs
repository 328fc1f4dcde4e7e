//! The kinds of pair that are tested, and what the page calls them.

use ellipse_lab::family::Family;
use ellipse_lab_experiments::shared::game::{Cause, LIKE_ASPECT, NARROW_ASPECT, anywhere};

/// The pairs that have one cause of trouble, or without a cause, pairs that are placed anywhere.
#[derive(Debug, Clone, Copy)]
pub struct Kind(Option<Cause>);

impl Kind {
    /// The pairs that are placed anywhere, and then those with each cause.
    pub fn all() -> impl Iterator<Item = Self> {
        [None].into_iter().chain(Cause::ALL.map(Some)).map(Self)
    }

    pub fn family(self) -> Family {
        self.0.map_or_else(anywhere, Cause::family)
    }

    /// Its name on the page.
    pub fn label(self) -> &'static str {
        match self.0 {
            None => "random pairs",
            Some(Cause::SharedX) => "centres with the same x",
            Some(Cause::SharedY) => "centres with the same y",
            Some(Cause::LikeAspect) => "similar proportions",
            Some(Cause::Narrow) => "a thin ellipse",
            Some(Cause::Plain) => "no special feature",
        }
    }

    /// Its name at the start of a line.
    pub fn title(self) -> String {
        let (initial, rest) = self.label().split_at(1);
        initial.to_uppercase() + rest
    }

    /// A sentence that says which pairs these are.
    pub fn meaning(self) -> String {
        match self.0 {
            None => "These are a natural mix of all the kinds below.".to_owned(),
            Some(Cause::SharedX) => "One ellipse is directly above the other.".to_owned(),
            Some(Cause::SharedY) => "One ellipse is directly beside the other.".to_owned(),
            Some(Cause::LikeAspect) => format!(
                "The two ellipses' ratios of width to height are within a factor of {LIKE_ASPECT}."
            ),
            Some(Cause::Narrow) => {
                format!("An ellipse is at least {NARROW_ASPECT} times as long as it is wide.")
            }
            Some(Cause::Plain) => "The pair has none of the features above.".to_owned(),
        }
    }
}
