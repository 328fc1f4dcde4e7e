//! The name of a kind of question.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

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

    /// What one shape of a pair is called.
    pub(crate) fn shape(&self) -> &'static str {
        if *self == Self::ELLIPSOIDS { "ellipsoid" } else { "ellipse" }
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
