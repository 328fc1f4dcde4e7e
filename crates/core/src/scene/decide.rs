//! The exact relation of each candidate, and whether it is wanted.

use super::broad_phase::Candidate;
use super::collision::Collision;
use super::image::{periodic_image, relation_to_image};
use super::margin::{Comparison, NearPair};
use super::options::{SceneOptions, Wanted};
use crate::shape::{Ellipse, Relation};

/// The undecided pairs in one piece of work.
const CHUNK: usize = 128;

/// The candidates that collide or are within the margin; or all of them, if their gaps are to choose
/// among them.
pub(super) fn decide(
    candidates: impl ExactSizeIterator<Item = Candidate> + Clone,
    sets: [&[Ellipse]; 2],
    options: &SceneOptions,
) -> Vec<Collision> {
    let not_proven = candidates.clone().filter(|candidate| !candidate.is_crossing);
    let mut undecided: Vec<Undecided> =
        not_proven.map(|candidate| Undecided { candidate, decision: None }).collect();
    let threads = options.threads.only_if(undecided.len() > CHUNK);
    threads.for_each_chunk(&mut undecided, CHUNK, |chunk| decide_each(chunk, sets, options));

    let mut decisions = undecided.into_iter().map(|it| it.decision);
    let mut collisions = Vec::with_capacity(candidates.len());
    for Candidate { first, second, is_crossing, .. } in candidates {
        if is_crossing {
            collisions.push(Collision::new(first, second, [0, 0], Relation::Crossing));
        } else {
            collisions.extend(decisions.next().flatten());
        }
    }
    collisions
}

/// A candidate that the broad phase did not prove to cross.
struct Undecided {
    candidate: Candidate,
    /// `None` if it is not wanted.
    decision: Option<Collision>,
}

fn decide_each(
    chunk: &mut [Undecided],
    [firsts, seconds]: [&[Ellipse]; 2],
    options: &SceneOptions,
) {
    // The ellipses lie all over memory. Fetched in a loop of their own, they arrive side by side.
    let fetch = |it: &Undecided| [firsts[it.candidate.first], seconds[it.candidate.second]];
    let pairs: Vec<[Ellipse; 2]> = chunk.iter().map(fetch).collect();
    let placement = options.placement();
    for (Undecided { candidate, decision }, [first, second]) in chunk.iter_mut().zip(&pairs) {
        let steps = placement.steps(first, second, candidate.shift);
        let image = periodic_image(steps, placement.period);
        let relation = relation_to_image(first, second, image);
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
