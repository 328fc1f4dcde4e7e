//! How far the outlines must move to lie in another relation.

use std::cmp::Ordering;

use crate::reference::Touch;
use crate::shape::Relation;

/// The contacts that the shapes must reach to get from the `truth` to the relation `said`. The move
/// that takes is the longest of the moves to each.
pub fn contacts_between(truth: Relation, said: Relation) -> impl Iterator<Item = Touch> {
    let [from, to] = [truth, said].map(sides);
    let between = (0..3).filter(move |&it| from[it] != to[it] && from[it] != Ordering::Equal);
    between.map(|contact| Touch::ALL[contact])
}

/// On which side of each contact a relation is. `Greater` is apart for the outer contact,
/// and sticking out for an inner one.
fn sides(relation: Relation) -> [Ordering; 3] {
    use Ordering::{Equal, Greater, Less};
    match relation {
        Relation::Separate => [Greater, Greater, Greater],
        Relation::Touching => [Equal, Greater, Greater],
        Relation::Crossing => [Less, Greater, Greater],
        Relation::ContainsTouching => [Less, Equal, Greater],
        Relation::Contains => [Less, Less, Greater],
        Relation::InsideTouching => [Less, Greater, Equal],
        Relation::Inside => [Less, Greater, Less],
        Relation::Coincident => [Less, Equal, Equal],
    }
}
