//! The cases and the passes that the experiments time side by side.

use std::hint::black_box;

use ellipse_lab::Ball;
use ellipse_lab::family::{self, Draw, Family};
use ellipse_lab::query::Query;
use ellipse_lab::report::words;
pub use ellipse_lab::study::timing::{Timing, Work, side_by_side};

use crate::{Failure, Options};

/// How many cases to time on. A processor learns the branches of a shorter list
/// that it meets again and again.
pub const CASES: u64 = 50_000;

/// `items` in a seeded random order, so that no branch predictor learns a family's pattern.
pub fn shuffled<T>(items: impl IntoIterator<Item = T>, seed: u64) -> Vec<T> {
    let mut items: Vec<T> = items.into_iter().collect();
    let mut draw = Draw::new(seed, "shuffle", 1, 0);
    for last in (1..items.len()).rev() {
        items.swap(last, (draw.bits() % (last as u64 + 1)) as usize);
    }
    items
}

/// How many rounds a quick test is timed for.
pub fn rounds(options: &Options) -> usize {
    options.either(41, 3)
}

/// One pass of `test` over `cases`.
pub fn pass<'a, T>(cases: &'a [T], test: impl Fn(&T) -> bool + 'a) -> Work<'a> {
    Box::new(move || {
        black_box(black_box(cases).iter().map(|case| usize::from(test(case))).sum::<usize>());
    })
}

/// One pass of `answer` over `cases`, for answers of any type.
pub fn each<'a, T, A>(cases: &'a [T], answer: impl Fn(&T) -> A + 'a) -> Work<'a> {
    Box::new(move || black_box(cases).iter().for_each(|case| drop(black_box(answer(case)))))
}

/// A time with the unit that suits it.
pub fn duration(nanoseconds: f64) -> String {
    let (size, unit) = match nanoseconds {
        ..1e3 => (nanoseconds, "ns"),
        ..1e6 => (nanoseconds / 1e3, "µs"),
        _ => (nanoseconds / 1e6, "ms"),
    };
    format!("{} {unit}", words::number(size))
}

/// Shuffled cases of the family called `name`, enough to time on.
pub fn sample<Q: Query>(
    families: Vec<Family<Q>>,
    name: &str,
    options: &Options,
) -> Result<Vec<Q::Input>, Failure> {
    let family = families
        .iter()
        .find(|family| family.name() == name)
        .ok_or(format!("there is no family {name}"))?;
    Ok(shuffled(family.cases(options.seed, options.either(CASES, 500)), options.seed))
}

/// Shuffled generic balls in `N` dimensions.
pub fn generic_balls<const N: usize>(options: &Options) -> Result<Vec<[Ball<N>; 2]>, Failure> {
    let pairs = sample(family::ball_pairs::<N>(), &format!("generic-{N}d"), options)?;
    Ok(pairs.iter().filter_map(|pair| pair.balls()).collect())
}

/// `test`, which takes the centres and the sum of the radii, as a test of two balls.
pub fn on_balls<const N: usize>(
    test: impl Fn([&[f64]; 2], f64) -> bool,
) -> impl Fn(&[Ball<N>; 2]) -> bool {
    move |[first, second]| test([first.centre(), second.centre()], first.radius() + second.radius())
}
