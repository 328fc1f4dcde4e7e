//! Families chosen by name, as `--family` chooses them.

use super::{Family, ellipsoid_families, every, every_ellipsoid_family, quartics};
use crate::query::{Ellipsoids, Pairs, Quartics, Query};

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
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Choice<Q: Query = Pairs> {
    /// The families of pairs.
    pub pairs: Vec<Family<Q>>,
    /// The families of bare quartics.
    pub quartics: Vec<Family<Quartics>>,
    default_set: fn() -> Vec<Family<Q>>,
}

/// A name that no built-in family has.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("there is no family called \"{name}\"; choose from {known}")]
pub struct UnknownFamily {
    name: String,
    known: String,
}

/// The names of `families`, and the one that stands for them all.
fn names<Q: Query>(families: &[Family<Q>], of_all: &str) -> String {
    let names: Vec<&str> = families.iter().map(Family::name).collect();
    format!("{} or {of_all}", names.join(", "))
}

impl Default for Choice {
    fn default() -> Self {
        Self { pairs: Vec::new(), quartics: Vec::new(), default_set: super::all }
    }
}

impl Choice {
    /// The families with these names. `all` is every family of pairs, and `quartics` every family
    /// of bare quartics.
    pub fn named(names: impl IntoIterator<Item = impl AsRef<str>>) -> Result<Self, UnknownFamily> {
        Self::among(names, super::all, &every(), &quartics())
    }
}

impl Choice<Ellipsoids> {
    /// The families of pairs of ellipsoids with these names. `all` is every one.
    pub fn of_ellipsoids(
        names: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Result<Self, UnknownFamily> {
        Self::among(names, ellipsoid_families, &every_ellipsoid_family(), &[])
    }
}

impl<Q: Query> Choice<Q> {
    fn among(
        wanted: impl IntoIterator<Item = impl AsRef<str>>,
        default_set: fn() -> Vec<Family<Q>>,
        pairs: &[Family<Q>],
        quartics: &[Family<Quartics>],
    ) -> Result<Self, UnknownFamily> {
        let mut choice = Self { pairs: Vec::new(), quartics: Vec::new(), default_set };
        for name in wanted {
            let name = name.as_ref().trim();
            let is_of_pairs = add(&mut choice.pairs, pairs.to_vec(), name, ALL_PAIRS);
            if !is_of_pairs && !add(&mut choice.quartics, quartics.to_vec(), name, ALL_QUARTICS) {
                let mut known = names(pairs, ALL_PAIRS);
                if !quartics.is_empty() {
                    known +=
                        &format!(", or for bare quartics from {}", names(quartics, ALL_QUARTICS));
                }
                return Err(UnknownFamily { name: name.to_owned(), known });
            }
        }
        Ok(choice)
    }

    /// The families for a solver of pairs: the default set if none was chosen.
    pub fn or_default_pairs(self) -> Self {
        let is_empty = self.pairs.is_empty() && self.quartics.is_empty();
        if is_empty { Self { pairs: (self.default_set)(), ..self } } else { self }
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
