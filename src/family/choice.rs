//! Families chosen by name, as `--family` chooses them.

use super::{Family, every, quartics};
use crate::query::{Quartics, Query};

/// The name that stands for every family of pairs, in the default set or not.
const ALL_PAIRS: &str = "all";
/// The name that stands for every family of bare quartics.
const ALL_QUARTICS: &str = "quartics";

/// Some built-in families of each kind, each once and in the order of its first mention.
///
/// ```
/// let choice = ellipse_lab::family::Choice::named(["tangent", "quartics", "spread"])?;
/// assert_eq!((choice.pairs.len(), choice.quartics.len()), (1, 4));
/// # Ok::<(), ellipse_lab::family::UnknownFamily>(())
/// ```
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct Choice {
    /// The families of pairs.
    pub pairs: Vec<Family>,
    /// The families of bare quartics.
    pub quartics: Vec<Family<Quartics>>,
}

/// A name that no built-in family has.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error(
    "there is no family called \"{0}\"; choose from {pairs} or {ALL_PAIRS}, or for bare quartics \
     from {of_quartics} or {ALL_QUARTICS}",
    pairs = names(&every()),
    of_quartics = names(&quartics()),
)]
pub struct UnknownFamily(String);

fn names<Q: Query>(families: &[Family<Q>]) -> String {
    families.iter().map(Family::name).collect::<Vec<_>>().join(", ")
}

impl Choice {
    /// The families with these names. `all` is every family of pairs, and `quartics` every family
    /// of bare quartics.
    pub fn named(names: impl IntoIterator<Item = impl AsRef<str>>) -> Result<Self, UnknownFamily> {
        let mut choice = Self::default();
        for name in names {
            let name = name.as_ref().trim();
            let is_of_pairs = add(&mut choice.pairs, every(), name, ALL_PAIRS);
            if !is_of_pairs && !add(&mut choice.quartics, quartics(), name, ALL_QUARTICS) {
                return Err(UnknownFamily(name.to_owned()));
            }
        }
        Ok(choice)
    }

    /// The families for a solver of pairs: the default set if none was chosen.
    pub fn or_default_pairs(self) -> Self {
        let is_empty = self.pairs.is_empty() && self.quartics.is_empty();
        if is_empty { Self { pairs: super::all(), ..self } } else { self }
    }

    /// The same choice, with every family of bare quartics if it has none of them.
    pub fn with_some_quartics(self) -> Self {
        if self.quartics.is_empty() { Self { quartics: quartics(), ..self } } else { self }
    }
}

/// Adds those of `all` that `name` stands for, and says whether there are any.
fn add<Q: Query>(
    chosen: &mut Vec<Family<Q>>,
    mut all: Vec<Family<Q>>,
    name: &str,
    name_of_all: &str,
) -> bool {
    all.retain(|family| name == name_of_all || family.name() == name);
    let is_known = !all.is_empty();
    all.retain(|family| chosen.iter().all(|earlier| earlier.name() != family.name()));
    chosen.extend(all);
    is_known
}
