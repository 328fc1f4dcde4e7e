//! Mistakes that people often make, each as a model that predicts the answers of a solver with it.

mod any_dimension;
pub mod ellipsoids;
pub mod pairs;
pub mod quartics;
pub mod resemblance;

use crate::query::Query;

/// A known mistake.
pub struct Mistake<Q: Query> {
    /// Its short name. Two models of one mistake share it.
    pub name: &'static str,
    /// The mistake, as the rest of "It ...".
    pub what: &'static str,
    /// What to do about it, in whole sentences.
    pub advice: &'static str,
    /// Whether a solver with just this mistake, and sloppy arithmetic, could give this answer.
    pub explains: fn(&Q::Input, &Q::Answer) -> bool,
}
