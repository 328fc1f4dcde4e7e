//! The speed of each certified function.
//!
//! ```text
//! cargo bench -p ellipse-lab-core --features std             # all but the scene
//! cargo bench -p ellipse-lab-core --features std -- collide  # only names that contain "collide"
//! cargo bench -p ellipse-lab-core --features scene           # all
//! ```
//!
//! `--features std` is what turns on the vector instructions and fused multiply-add. Without it,
//! this times the portable code that a `no_std` program gets.
//!
//! Each time is that of a pass over all the inputs. The rate under it counts single inputs.

mod inputs;

use divan::counter::ItemsCount;
use divan::{Bencher, black_box};
use ellipse_lab_core as certified;
use ellipse_lab_core::{Ball, Ellipse};

use crate::inputs::{COUNT, PLACEMENTS, Placement, Random, seeded};

fn main() {
    divan::main();
}

/// Times `function` on each of the inputs that `make` gives.
fn time_each<T, U>(bencher: Bencher, make: impl Fn(&mut Random) -> T, function: impl Fn(&T) -> U) {
    let inputs = seeded(COUNT, make);
    bencher.counter(ItemsCount::new(COUNT)).bench_local(|| {
        for input in black_box(&inputs) {
            black_box(function(input));
        }
    });
}

/// Defines a benchmark for each function that takes the two shapes that `Random::$make` gives.
macro_rules! in_each_placement {
    ($make:ident: $($function:ident),*) => {$(
        #[divan::bench(args = PLACEMENTS)]
        fn $function(bencher: Bencher, placement: Placement) {
            time_each(bencher, |random| random.$make(placement), |(first, second)| {
                certified::$function(first, second)
            });
        }
    )*};
}

in_each_placement!(pair: collide, relation, intersections, gap, overlap_area, iou, contact);
in_each_placement!(ellipse_and_point: ellipse_hits_point, nearest_point);
in_each_placement!(ellipse_and_segment: ellipse_hits_segment, segment_intersections);

/// Defines a benchmark for each function that takes two slices of ellipses.
macro_rules! on_slices {
    ($($function:ident),*) => {$(
        #[divan::bench(args = PLACEMENTS)]
        fn $function(bencher: Bencher, placement: Placement) {
            let (firsts, seconds): (Vec<Ellipse>, Vec<Ellipse>) =
                seeded(COUNT, |random| random.pair(placement)).into_iter().unzip();
            bencher
                .counter(ItemsCount::new(COUNT))
                .bench(|| certified::$function(black_box(&firsts), black_box(&seconds)));
        }
    )*};
}

on_slices!(collide_many, intersections_many, overlap_area_many, iou_many);

#[divan::bench(args = PLACEMENTS)]
fn collide_numbers(bencher: Bencher, placement: Placement) {
    let pairs = seeded(COUNT, |random| random.pair(placement));
    let (firsts, seconds): (Vec<_>, Vec<_>) =
        pairs.iter().map(|(first, second)| (first.numbers(), second.numbers())).unzip();
    bencher
        .counter(ItemsCount::new(COUNT))
        .bench(|| certified::collide_numbers(black_box(&firsts), black_box(&seconds)));
}

#[divan::bench(args = PLACEMENTS)]
fn collide_moving(bencher: Bencher, placement: Placement) {
    time_each(
        bencher,
        |random| random.moving_pair(placement),
        |(first, second, step)| certified::collide_moving(first, second, *step),
    );
}

#[divan::bench(args = PLACEMENTS)]
fn first_contact(bencher: Bencher, placement: Placement) {
    time_each(
        bencher,
        |random| random.moving_pair(placement),
        |(first, second, step)| certified::first_contact(first, second, *step),
    );
}

#[divan::bench]
fn ellipse_hits_rectangle(bencher: Bencher) {
    time_each(
        bencher,
        |random| (random.ellipse(1.0), random.rectangle()),
        |(ellipse, rectangle)| certified::ellipse_hits_rectangle(ellipse, rectangle),
    );
}

#[divan::bench]
fn ellipse_hits_polygon(bencher: Bencher) {
    time_each(
        bencher,
        |random| (random.ellipse(3.0), random.polygon()),
        |(ellipse, polygon)| certified::ellipse_hits_polygon(ellipse, polygon),
    );
}

#[divan::bench]
fn locate(bencher: Bencher) {
    time_each(
        bencher,
        |random| (random.position(), random.polygon()),
        |(position, polygon)| certified::locate(position, polygon),
    );
}

#[divan::bench]
fn segment_hits_polygon(bencher: Bencher) {
    time_each(
        bencher,
        |random| (random.segment(), random.polygon()),
        |(segment, polygon)| certified::segment_hits_polygon(segment, polygon),
    );
}

#[divan::bench(args = PLACEMENTS)]
fn ball_hits_ball(bencher: Bencher, placement: Placement) {
    let make = |random: &mut Random| {
        let centre @ [x, y, z] = random.point(1.5);
        let radius = match placement {
            Placement::Ordinary => random.between(0.3, 1.2),
            Placement::NearContact => 0.5 * (x * x + y * y + z * z).sqrt(),
        };
        [[0.0; 3], centre].map(|centre| Ball::new(centre, radius).unwrap())
    };
    time_each(bencher, make, |[first, second]| certified::ball_hits_ball(first, second));
}

/// The overlaps among ellipses that each meet about one other, on all cores.
#[cfg(feature = "scene")]
#[divan::bench(args = [1_000, 100_000], sample_count = 20)]
fn scene_overlaps(bencher: Bencher, count: usize) {
    let ellipses = seeded(count, |random| random.ellipse(2.0 * (count as f64).sqrt()));
    bencher
        .counter(ItemsCount::new(count))
        .bench(|| certified::scene::overlaps(black_box(&ellipses)));
}
