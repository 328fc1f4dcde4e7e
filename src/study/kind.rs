//! The name of a kind of question.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

#[cfg(feature = "report")]
use crate::shape::{EllipsoidPair, Pair, ShapePair};

/// What a kind of question is called in messages, baselines and shards.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub struct Kind {
    /// Its name in a stored file.
    pub(crate) name: Cow<'static, str>,
    /// What messages call its cases.
    pub(crate) cases: Cow<'static, str>,
    /// What messages call the points of an answer.
    pub(crate) points: Cow<'static, str>,
}

impl Kind {
    pub(crate) const PAIRS: Self = Self::new("pairs");
    pub(crate) const ELLIPSOIDS: Self = Self {
        name: Cow::Borrowed("ellipsoid pairs"),
        cases: Cow::Borrowed("pairs of ellipsoids"),
        points: Cow::Borrowed("points"),
    };
    pub(crate) const QUARTICS: Self = Self {
        name: Cow::Borrowed("quartics"),
        cases: Cow::Borrowed("bare quartics"),
        points: Cow::Borrowed("roots"),
    };
    /// Those that the commands and the reports take.
    pub(crate) const BUILT_IN: [Self; 3] = [Self::PAIRS, Self::ELLIPSOIDS, Self::QUARTICS];

    /// What one shape is called, if the cases are pairs of ellipses or of ellipsoids.
    #[cfg(feature = "report")]
    pub(crate) fn shape(&self) -> Option<&'static str> {
        let shapes = [(Self::PAIRS, Pair::NOUN), (Self::ELLIPSOIDS, EllipsoidPair::NOUN)];
        shapes.into_iter().find(|(kind, _)| kind == self).map(|(_, noun)| noun)
    }

    /// The heading of a column that counts its cases.
    #[cfg(feature = "report")]
    pub(crate) fn heading(&self) -> &str {
        if self.shape().is_some() { "pairs" } else { &self.name }
    }

    /// The kind whose cases are called `name`, which is a plural such as `spheres`.
    pub const fn new(name: &'static str) -> Self {
        Self {
            name: Cow::Borrowed(name),
            cases: Cow::Borrowed(name),
            points: Cow::Borrowed("points"),
        }
    }
}

impl Default for Kind {
    fn default() -> Self {
        Self::PAIRS
    }
}

impl From<String> for Kind {
    fn from(name: String) -> Self {
        let built_in = Self::BUILT_IN.into_iter().find(|kind| kind.name == name);
        built_in.unwrap_or(Self {
            name: name.clone().into(),
            cases: name.into(),
            points: "points".into(),
        })
    }
}

impl From<Kind> for String {
    fn from(kind: Kind) -> Self {
        kind.name.into_owned()
    }
}
