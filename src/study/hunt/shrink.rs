//! From a wrong pair to the simplest one that is still wrong in the same way.

use super::Counterexample;
use super::tester::Tester;
use crate::family::Draw;
use crate::shape::Pair;
use crate::study::StudyError;

/// The most evaluations that are set aside for shrinking.
pub const BUDGET: u64 = 20_000;
const MAX_ROUNDS: usize = 200;

type Numbers = [[f64; 6]; 2];

/// Moves to the simplest candidate that still fails, until none does or the budget is spent.
pub fn shrink(
    tester: &mut Tester,
    worst: Counterexample,
    seed: u64,
) -> Result<Counterexample, StudyError> {
    let mut simplest = worst.clone();
    for round in 0..MAX_ROUNDS {
        let mut candidates = simplifications(simplest.pair.numbers());
        if round == 0 {
            // The worst pair is often too extreme to round, while its fault shows
            // on small integers too.
            let tries = tester.budget_left().min(BUDGET) / 2;
            let draws = (0..tries).map(|index| Draw::new(seed, "shrink", 1, index));
            candidates.extend(draws.map(|mut draw| small_integers(&mut draw)));
        }
        let cost_to_beat = cost(&simplest.pair);
        let is_simpler = |pair: &Pair| cost(pair) < cost_to_beat;
        let valid = candidates.into_iter().filter_map(|new| simplest.pair.with_numbers(new).ok());
        let mut pairs: Vec<Pair> = valid.filter(is_simpler).collect();
        pairs.dedup();
        pairs.truncate(tester.budget_left() as usize);

        let simpler = tester
            .wrong_answers(&pairs)?
            .into_iter()
            .map(|(_, wrong)| wrong)
            .filter(|wrong| wrong.shows_the_same_as(&worst))
            // Adapting a pair, as to f32, can undo its simplicity.
            .filter(|wrong| is_simpler(&wrong.pair))
            .min_by(|left, right| cost(&left.pair).total_cmp(&cost(&right.pair)));
        match simpler {
            Some(simpler) => simplest = simpler,
            None => break,
        }
    }
    Ok(simplest)
}

/// Roughly the effort of reading the pair:
/// digits, sizes, signs, rotation, and a first centre off the origin.
fn cost(pair: &Pair) -> f64 {
    let of_number = |&number: &f64| {
        let size = match number.abs() {
            size if size.fract() == 0.0 && size < 20.0 => libm::log2(1.0 + size),
            size if size.fract() == 0.0 && size < 1e6 => 8.0 + libm::log2(size),
            size => {
                20.0 + 4.0 * format!("{size:e}").find('e').unwrap_or(0) as f64
                    + libm::log10(size).abs()
            }
        };
        size + if number < 0.0 { 0.25 } else { 0.0 }
    };
    let numbers = pair.numbers();
    let turned = numbers.iter().filter(|ellipse| ellipse[4..] != [1.0, 0.0]).count();
    let off_origin = numbers[0][..2].iter().filter(|&&coordinate| coordinate != 0.0).count();
    numbers.as_flattened().iter().map(of_number).sum::<f64>() + 10.0 * (turned + off_origin) as f64
}

fn small_integers(draw: &mut Draw) -> Numbers {
    let limit = draw.pick([4, 9, 19]);
    let is_turned = draw.is_rotated();
    let mut integer = |low: i32, high: i32| f64::from(draw.integer(low, high));
    [0, 1].map(|side| {
        let [ux, uy] = if is_turned { [integer(1, 4), integer(-4, 4)] } else { [1.0, 0.0] };
        [
            integer(0, side * limit),
            integer(0, side * limit),
            integer(1, limit),
            integer(1, limit),
            ux,
            uy,
        ]
    })
}

fn to_digits(number: f64, digits: usize) -> f64 {
    format!("{number:.*e}", digits - 1).parse().unwrap_or(number)
}

fn with_lengths(numbers: Numbers, change: impl Fn(f64, bool) -> f64) -> Numbers {
    numbers.map(|[x, y, a, b, ux, uy]| {
        [change(x, false) + 0.0, change(y, false) + 0.0, change(a, true), change(b, true), ux, uy]
    })
}

/// Pairs near `numbers` that may be simpler: changes to the whole first, then to one number.
fn simplifications(numbers: Numbers) -> Vec<Numbers> {
    let [[x1, y1, a1, b1, ux1, uy1], [x2, y2, a2, b2, ux2, uy2]] = numbers;
    let dx = x2 - x1;
    let dy = y2 - y1;
    let norm = libm::hypot(ux1, uy1);
    let turn =
        |x: f64, y: f64| [(x * ux1 + y * uy1) / norm + 0.0, (y * ux1 - x * uy1) / norm + 0.0];
    let [tx, ty] = turn(dx, dy);
    let [vx, vy] = turn(ux2, uy2);
    let frames = [
        numbers,
        [[0.0, 0.0, a1, b1, ux1, uy1], [dx, dy, a2, b2, ux2, uy2]],
        [[0.0, 0.0, a1, b1, 1.0, 0.0], [tx, ty, a2, b2, vx, vy]],
        [[0.0, 0.0, a1, b1, 1.0, 0.0], [tx, ty, a2, b2, 1.0, 0.0]],
        [[0.0, 0.0, a1, b1, 1.0, 0.0], [tx, ty, b2, a2, 1.0, 0.0]],
    ];
    let mut candidates = frames.to_vec();
    let largest = [dx.abs(), dy.abs(), a1, b1, a2, b2].into_iter().fold(0.0, f64::max);
    for frame in frames {
        candidates
            .push(with_lengths(frame, |length, _| libm::scalbn(length, -libm::ilogb(largest))));
        for size in (1..20).chain([50, 100, 1000, 10_000]).map(f64::from) {
            candidates.push(with_lengths(frame, |length, is_axis| {
                (length / largest * size).round().max(if is_axis { 1.0 } else { f64::MIN })
            }));
        }
        candidates
            .extend((1..17).map(|digits| {
                frame.map(|ellipse| ellipse.map(|number| to_digits(number, digits)))
            }));
    }
    for (side, [.., ux, uy]) in numbers.into_iter().enumerate() {
        for size in [1.0, 2.0, 3.0, 4.0, 10.0, 100.0] {
            let mut candidate = numbers;
            candidate[side][4..]
                .copy_from_slice(&[ux, uy].map(|part| {
                    (part / ux.abs().max(uy.abs()) * size * ux.signum()).round() + 0.0
                }));
            candidates.push(candidate);
        }
        for (place, number) in numbers[side].into_iter().enumerate() {
            let nearby = [
                0.0,
                1.0,
                -number,
                number.round(),
                (number / 2.0).round(),
                number.round() - number.signum(),
            ];
            for value in nearby
                .into_iter()
                .chain([1, 2, 3, 5, 8, 12, 15].map(|digits| to_digits(number, digits)))
            {
                let mut candidate = numbers;
                candidate[side][place] = value + 0.0;
                candidates.push(candidate);
            }
        }
    }
    candidates
}
