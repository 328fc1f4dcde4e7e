//! The exact relation of each candidate, and whether it is wanted.

use super::body::Body;
use super::broad_phase::Candidate;
use super::collision::Collision;
use super::image::periodic_image;
use super::margin::{Comparison, NearPair};
use super::options::{SceneOptions, Wanted};
use crate::shape::Relation;

/// The undecided pairs in one piece of work.
const CHUNK: usize = 128;

/// The candidates that collide or are within the margin; or all of them, if their gaps are to choose
/// among them.
pub(super) fn decide<S: Body<N>, const N: usize>(
    candidates: impl ExactSizeIterator<Item = Candidate<N>> + Clone,
    sets: [&[S]; 2],
    options: &SceneOptions,
) -> Vec<Collision<N>> {
    let not_proven = candidates.clone().filter(|candidate| !candidate.is_crossing);
    let mut undecided: Vec<Undecided<N>> =
        not_proven.map(|candidate| Undecided { candidate, decision: None }).collect();
    let threads = options.threads.only_if(undecided.len() > CHUNK);
    threads.for_each_chunk(&mut undecided, CHUNK, |chunk| decide_each(chunk, sets, options));

    let mut decisions = undecided.into_iter().map(|it| it.decision);
    let mut collisions = Vec::with_capacity(candidates.len());
    for Candidate { first, second, is_crossing, .. } in candidates {
        if is_crossing {
            collisions.push(Collision::new(first, second, [0; N], Relation::Crossing));
        } else {
            collisions.extend(decisions.next().flatten());
        }
    }
    collisions
}

/// A candidate that the broad phase did not prove to cross.
struct Undecided<const N: usize> {
    candidate: Candidate<N>,
    /// `None` if it is not wanted.
    decision: Option<Collision<N>>,
}

fn decide_each<S: Body<N>, const N: usize>(
    chunk: &mut [Undecided<N>],
    [firsts, seconds]: [&[S]; 2],
    options: &SceneOptions,
) {
    // The shapes lie all over memory. Fetched in a loop of their own, they arrive side by side.
    let fetch = |it: &Undecided<N>| [firsts[it.candidate.first], seconds[it.candidate.second]];
    let pairs: Vec<[S; 2]> = chunk.iter().map(fetch).collect();
    let placement = options.placement();
    for (Undecided { candidate, decision }, [first, second]) in chunk.iter_mut().zip(&pairs) {
        let steps = placement.steps(first, second, candidate.shift);
        let image = periodic_image(steps, placement.period);
        let relation = S::relation_to(first, second, image);
        let collision = Collision::new(candidate.first, candidate.second, steps, relation);
        *decision = match options.wanted {
            Wanted::Colliding if !relation.collides() => None,
            Wanted::Margin(margin) if !relation.collides() => {
                match NearPair::new(first, second, image, margin).compare() {
                    Comparison::Within => Some(collision),
                    Comparison::TooNearToTell => {
                        Some(Collision { is_at_margin: true, ..collision })
                    }
                    Comparison::Beyond => None,
                }
            }
            _ => Some(collision),
        };
    }
}
