//! The plain features of a bare quartic.

use super::clues::Words::{Adjective, With};
use super::clues::{Clues, Feature};
use crate::query::Quartics;
use crate::solver::mistakes::quartics::{ALL, are_roots_of};
use crate::study::Searchable;

pub const OF_QUARTICS: Clues<Quartics> = Clues {
    noun: "quartics",
    features: FEATURES,
    mistakes: ALL,
    constants: &[Vec::is_empty],
    is_ordinary: |_| true,
    is_nearly_right: |quartic, said| are_roots_of(*quartic, said),
    simpler: |example| {
        example.numbers().try_into().map(|it| Quartics::simplifications(&it)).unwrap_or_default()
    },
    ..Clues::NONE
};

const FEATURES: &[Feature<Quartics>] = &[
    Feature { words: With("a leading coefficient other than 1"), holds: |[c4, ..], _| *c4 != 1.0 },
    Feature {
        words: Adjective("biquadratic"),
        holds: |&[_, c3, _, c1, _], _| [c3, c1] == [0.0; 2],
    },
    Feature {
        words: With("tiny odd terms (under 1e-2 of the others)"),
        holds: |quartic, _| {
            let [c4, c3, c2, c1, c0] = quartic.map(f64::abs);
            c3.max(c1) < 1e-2 * c4.max(c2).max(c0)
        },
    },
    Feature {
        words: With("close roots (within 1e-2, relatively)"),
        holds: |_, roots| roots.windows(2).any(|two| two[1] - two[0] <= 1e-2 * two[0].abs()),
    },
    Feature {
        words: With("roots of very different sizes (over 1,000 times)"),
        holds: |_, roots| {
            roots.iter().any(|it| roots.iter().any(|other| other.abs() > 1e3 * it.abs()))
        },
    },
    Feature {
        words: With("a tiny root (under 1e-3)"),
        holds: |_, roots| roots.iter().any(|root| root.abs() < 1e-3),
    },
    Feature {
        words: With("a huge root (over 1,000)"),
        holds: |_, roots| roots.iter().any(|root| root.abs() > 1e3),
    },
    Feature { words: With("no real root"), holds: |_, roots| roots.is_empty() },
    Feature { words: With("two real roots"), holds: |_, roots| roots.len() == 2 },
    Feature { words: With("four real roots"), holds: |_, roots| roots.len() == 4 },
];
