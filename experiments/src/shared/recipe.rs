//! What the experiments on the classic recipe, `ferrari-classic`, have in common.

use ellipse_lab::family::Family;
use ellipse_lab::solver::AnySolver;
use ellipse_lab::study::Study;

/// The families that the experiments on precision and tolerance share:
/// of ordinary size, and near the origin.
pub const MODERATE_FAMILIES: [&str; 8] =
    ["generic", "pixels", "prolate", "tangent", "nested", "aligned", "similar", "lattice"];

/// Where `ferrari-classic` comes from, for the pages that are about it.
pub const RECIPE_CREDIT: &str = "The classic recipe is a 2011 forum answer by Mishamp, made a \
                                 program in [a 2022 \
                                 gist](https://gist.github.com/YariKartoshe4ka/22d0339a131ea754229a5301c4839b5e). \
                                 `ferrari-classic` follows its steps, with its numerical faults \
                                 kept.";

/// A study of about `pairs` axis-aligned pairs a family, which is the half that the
/// classic recipe covers.
pub fn aligned_study(
    solvers: Vec<AnySolver>,
    families: Vec<Family>,
    seed: u64,
    pairs: u64,
) -> Study {
    Study::new(solvers, families)
        .seed(seed)
        .pairs(2 * pairs)
        .adapted(|pair| pair.is_axis_aligned().then_some(*pair))
}
