//! Families of two balls.

use std::array::from_fn;

use super::placing::generic_gap;
use super::raw_numbers;
use crate::family::{Draw, Family};
use crate::query::{BallPair, BallPairs};
use crate::shape::Ball;

/// The built-in families of two balls in `N` dimensions, named like `tangent-3d`.
pub fn ball_pairs<const N: usize>() -> Vec<Family<BallPairs>> {
    const { assert!(N > 0) };
    let family = |name: &str, about: &str, generate: fn(&mut Draw) -> Option<BallPair>| {
        Family::new(&format!("{name}-{N}d"), 1, about, generate)
    };
    vec![
        family("generic", "random shapes, from deeply overlapping to well apart", |draw| {
            placed::<N>(generic_gap(draw), 1.0, draw)
        }),
        family(
            "tangent",
            "shapes that nearly touch, with a gap of either sign from 1e-17 to 0.1",
            |draw| placed::<N>(draw.tiny_gap(), 1.0, draw),
        ),
        family("touching", "balls that touch exactly, given by integers up to 2^50", touching::<N>),
        family(
            "overflow",
            "random balls, with all lengths multiplied by a factor from 1e150 to 1e308",
            |draw| placed::<N>(generic_gap(draw), draw.log_uniform(1e150, 1e308), draw),
        ),
        family(
            "underflow",
            "random balls, with all lengths multiplied by a factor from 1e-322 to 1e-150",
            |draw| placed::<N>(generic_gap(draw), draw.log_uniform(1e-322, 1e-150), draw),
        ),
        family(
            "raw",
            "shapes whose numbers are random bit patterns, from subnormal to the largest f64",
            |draw| {
                let numbers: [f64; 64] = raw_numbers(draw);
                let centres =
                    [2, 3].map(|first| from_fn(|i| numbers[(first + 2 * i) % numbers.len()]));
                pair::<N>(centres, [numbers[0].abs(), numbers[1].abs()])
            },
        ),
    ]
}

fn pair<const N: usize>(centres: [[f64; N]; 2], radii: [f64; 2]) -> Option<BallPair> {
    Some(BallPair::new(
        Ball::new(centres[0], radii[0]).ok()?,
        Ball::new(centres[1], radii[1]).ok()?,
    ))
}

fn placed<const N: usize>(gap: f64, scale: f64, draw: &mut Draw) -> Option<BallPair> {
    let [first, heading]: [[f64; N]; 2] = [(); 2].map(|()| from_fn(|_| draw.uniform(-1.0, 1.0)));
    let radii = [(); 2].map(|()| draw.log_uniform(0.3, 3.0));
    let stretch = (radii[0] + radii[1]) * (1.0 + gap)
        / heading.iter().map(|part| part * part).sum::<f64>().sqrt();
    let second = from_fn(|i| first[i] + stretch * heading[i]);
    pair(
        [first, second].map(|centre| centre.map(|part| part * scale)),
        radii.map(|radius| radius * scale),
    )
}

/// For integer k and v, the vector (|v|² - k², 2 k v) has the integer length |v|² + k².
fn touching<const N: usize>(draw: &mut Draw) -> Option<BallPair> {
    let largest = draw.log_uniform(2.0, f64::from(1 << 25) / (N as f64).sqrt()) as i32;
    let [seeds, first]: [[f64; N]; 2] =
        [(); 2].map(|()| from_fn(|_| f64::from(draw.integer(-largest, largest))));
    let k = seeds[0];
    let length = seeds.iter().map(|seed| seed * seed).sum::<f64>();
    let second =
        from_fn(|i| first[i] + if i == 0 { length - 2.0 * k * k } else { 2.0 * k * seeds[i] });
    let radius = (length * draw.uniform(0.1, 0.9)).round();
    pair([first, second], [radius, length - radius])
}
