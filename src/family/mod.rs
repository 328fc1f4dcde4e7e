//! Seeded generators of hard inputs.

mod aligned;
mod choice;
mod coincident;
mod deep;
mod detect;
mod domain;
mod draw;
mod ellipsoids;
mod exact_contact;
mod extreme;
mod far;
mod generic;
mod lattice;
mod needles;
mod nested;
mod pixels;
mod place;
mod prolate;
mod quartics;
mod scaled;
mod shapes;
mod similar;
mod special;
mod speck;
#[cfg(feature = "proptest")]
mod strategy;
mod tangent;
mod thin_tangent;

use std::fmt;
use std::sync::Arc;

pub use choice::{Choice, UnknownFamily};
pub use domain::{Confined, Domain};
pub use draw::Draw;
pub use ellipsoids::{ellipsoid_families, ellipsoids_at_gap, every_ellipsoid_family};
pub use place::at_gap;
pub use quartics::quartics;
pub use shapes::{
    ball_pairs, crossings, locations, moves, nearest_points, obstacles, rectangles, sweeps,
};
pub(crate) use special::NAME as SPECIAL;
#[cfg(feature = "proptest")]
pub use strategy::{any_pair, raw_pair};

use crate::query::{Pairs, Query};
use crate::shape::ShapePair;

/// Draws that a case may reject before it is given up.
const MAX_ATTEMPTS: usize = 4096;

type Generator<Q> = Arc<dyn Fn(&mut Draw) -> Option<<Q as Query>::Input> + Send + Sync>;

/// A named generator. A case depends only on the seed, the name, the version and its index.
///
/// ```
/// use ellipse_lab::family::{Family, at_gap};
/// let grazing: Family = Family::new("grazing", 1, "aspect 3, barely apart", |draw| {
///     at_gap(draw.ellipse(1.0, 3.0)?, draw.ellipse(1.0, 3.0)?, draw.unit_vector(), 1e-12)
/// });
/// assert_eq!(grazing.case(7, 0), grazing.case(7, 0));
/// ```
pub struct Family<Q: Query = Pairs> {
    name: String,
    version: u32,
    about: String,
    generate: Generator<Q>,
}

impl<Q: Query> Family<Q> {
    /// A family whose `generate` may reject a draw with `None`, and is then called again.
    ///
    /// Raise `version` whenever the cases change, so that stored baselines and shards notice.
    pub fn new(
        name: &str,
        version: u32,
        about: &str,
        generate: impl Fn(&mut Draw) -> Option<Q::Input> + Send + Sync + 'static,
    ) -> Self {
        Self {
            name: name.to_owned(),
            version,
            about: about.to_owned(),
            generate: Arc::new(generate),
        }
    }

    /// The name in tables and on the command line.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The generator's version.
    pub fn version(&self) -> u32 {
        self.version
    }

    /// One line on what it stresses.
    pub fn about(&self) -> &str {
        &self.about
    }

    /// Case number `index`, or `None` if thousands of draws in a row were rejected.
    pub fn case(&self, seed: u64, index: u64) -> Option<Q::Input> {
        let mut draw = Draw::new(seed, &self.name, self.version, index);
        (0..MAX_ATTEMPTS).find_map(|_| (self.generate)(&mut draw))
    }

    /// The first `count` cases.
    pub fn cases(&self, seed: u64, count: u64) -> impl Iterator<Item = Q::Input> {
        (0..count).filter_map(move |index| self.case(seed, index))
    }

    /// The same family with each draw passed through `convert`, which may reject it.
    pub fn filter_map<P: Query>(
        &self,
        convert: impl Fn(Q::Input, &mut Draw) -> Option<P::Input> + Send + Sync + 'static,
    ) -> Family<P> {
        let generate = self.generate.clone();
        Family::new(&self.name, self.version, &self.about, move |draw| {
            convert(generate(draw)?, draw)
        })
    }
}

impl<Q: Query> Clone for Family<Q> {
    fn clone(&self) -> Self {
        Self {
            name: self.name.clone(),
            version: self.version,
            about: self.about.clone(),
            generate: self.generate.clone(),
        }
    }
}

impl<Q: Query> fmt::Debug for Family<Q> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "Family({} v{})", self.name, self.version)
    }
}

/// A built-in family of pairs. Every second two of its cases are swapped.
fn in_both_orders<Q: Query<Input: ShapePair>>(
    name: &str,
    version: u32,
    about: &str,
    generate: fn(&mut Draw) -> Option<Q::Input>,
) -> Family<Q> {
    Family::new(name, version, about, move |draw| {
        generate(draw)
            .map(|pair| if draw.index() / 2 % 2 == 1 { pair.in_other_order() } else { pair })
    })
}

/// The default set of families of ellipse pairs, in the order of the reports.
/// [`every`] has the rest too.
pub fn all() -> Vec<Family> {
    vec![
        generic::family(),
        pixels::family(),
        prolate::family(),
        tangent::family(),
        nested::family(),
        coincident::family(),
        aligned::family(),
        similar::family(),
        lattice::family(),
        thin_tangent::family(),
        speck::family(),
        far::family(),
        scaled::family(),
        special::family(),
    ]
}

/// Every built-in family of ellipse pairs, as under `--family all`: the default set, then those
/// that run only when asked for. Later releases may add to it.
pub fn every() -> Vec<Family> {
    [all(), vec![needles::family(), extreme::family(), detect::family(), deep::family()]].concat()
}

/// The built-in family called `name`, whether or not it is in the default set.
pub fn named(name: &str) -> Option<Family> {
    every().into_iter().find(|family| family.name() == name)
}
