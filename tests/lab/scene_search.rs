//! A scene's search against testing every pair, on the scenes that a tree of boxes finds hard.

use std::f64::consts::{PI, TAU};

use ellipse_lab::family::Draw;
use ellipse_lab::scene::{Collision, Scene, SceneOptions, overlaps};
use ellipse_lab::{Ellipse, Relation, collide, contact, iou, overlap_area, relation};

use crate::support::{Desk, rows};

const OPEN: f64 = f64::INFINITY;

/// The `[x, y, a, b, angle]` of the ellipse at a share of the way through the scene.
type Kind = fn(&mut Draw, f64) -> [f64; 5];

/// Each lies in or near the square from 0 to 16.
const KINDS: [(&str, Kind); 7] = [
    ("like sizes", |draw, _| scattered(draw, 0.4, 0.25)),
    ("six decades", |draw, _| {
        let size = 4.0 * libm::exp10(draw.uniform(-6.0, 0.0));
        scattered(draw, size, 0.6 * size)
    }),
    ("one huge", |draw, share| match share {
        0.5 => [8.0, 8.0, 9.0, 5.0, 1.0],
        _ => scattered(draw, 0.1, 0.2),
    }),
    ("needles at random", |draw, _| scattered(draw, 1e-9, 1.0)),
    ("nearly parallel needles", |draw, _| {
        let [x, y, ..] = scattered(draw, 1.0, 1.0);
        [x, y, 9.0, 0.01, 0.7 + draw.uniform(0.0, 1e-3)]
    }),
    ("a fan", |draw, share| {
        let (sin, cos) = libm::sincos(TAU * share);
        [8.0 + 5.0 * cos, 8.0 + 5.0 * sin, 3.0, 1e-4, TAU * share + draw.uniform(0.0, 0.02)]
    }),
    ("needles and discs", |draw, _| {
        let [x, y, ..] = scattered(draw, 1.0, 1.0);
        draw.pick([[x, y, 0.05, 0.05, 0.0], [x, y, 5.0, 0.004, 2.0], [x, y, 5.0, 0.004, 2.0]])
    }),
];

fn scattered(draw: &mut Draw, a: f64, b: f64) -> [f64; 5] {
    [draw.uniform(0.0, 16.0), draw.uniform(0.0, 16.0), a, b, draw.uniform(0.0, PI)]
}

/// The centres are multiples of 2⁻²⁰, so that moving one by a whole period is exact.
fn scene(kind: Kind, count: u32, scale: f64) -> Vec<Ellipse> {
    let ellipse = |index: u32| {
        let mut draw = Draw::new(1, "scene search", 1, index.into());
        let [x, y, a, b, angle] = kind(&mut draw, f64::from(index) / f64::from(count));
        let [x, y] = [x, y].map(|at| libm::scalbn(libm::scalbn(at, 20).round(), -20));
        Ellipse::new(scale * x, scale * y, scale * a, scale * b).unwrap().with_angle(angle).unwrap()
    };
    (0..count).map(ellipse).collect()
}

type Listed = (usize, usize, [i64; 2], Relation);

fn listed(scene: Scene) -> Vec<Listed> {
    let row = |it: Collision| (it.first, it.second, it.image, it.relation);
    scene.overlaps().map(Result::unwrap).map(row).collect()
}

/// The pairs among `ellipses` that are within `margin`, by testing every pair and every image.
fn by_testing_every_pair(ellipses: &[Ellipse], sides: [f64; 2], margin: f64) -> Vec<Listed> {
    let [across, up] = sides.map(|side| if side == OPEN { 0..=0 } else { -3..=3 });
    let images: Vec<[i64; 2]> = across.flat_map(|x| up.clone().map(move |y| [x, y])).collect();
    let mut found = Vec::new();
    for (i, first) in ellipses.iter().enumerate() {
        for (j, source) in ellipses.iter().enumerate().skip(i) {
            for &image in images.iter().filter(|&&image| i < j || image > [0, 0]) {
                let [x, y] = [0, 1].map(|axis| match image[axis] {
                    0 => source.numbers()[axis],
                    steps => source.numbers()[axis] + steps as f64 * sides[axis],
                });
                let second = &source.with_centre(x, y).unwrap();
                let reach = first.major() + second.major() + margin;
                let is_near = (x - first.x()).abs().max((y - first.y()).abs()) < 1.01 * reach;
                let is_within = || margin > 0.0 && contact(first, second).distance <= margin;
                if is_near && (collide(first, second) || is_within()) {
                    found.push((i, j, image, relation(first, second)));
                }
            }
        }
    }
    found
}

#[test]
fn every_kind_of_scene_agrees_with_testing_every_pair_at_any_scale() {
    for (name, kind) in KINDS {
        for exponent in [0, -1000, 900, 1018] {
            let count = if exponent == 0 { 800 } else { 150 };
            let ellipses = scene(kind, count, libm::scalbn(1.0, exponent));
            let expected = by_testing_every_pair(&ellipses, [OPEN; 2], 0.0);
            assert!(exponent != 0 || expected.len() > 100, "{name}: {}", expected.len());
            let found = listed(Scene::new(&ellipses, SceneOptions::default()).unwrap());
            assert_eq!(found, expected, "{name} at 2^{exponent}");
        }
    }
}

#[test]
fn so_does_each_with_a_margin_and_in_a_box_that_wraps_along_either_axis_or_both() {
    for (name, kind) in KINDS {
        let ellipses = scene(kind, 120, 1.0);
        for sides @ [width, height] in [[OPEN; 2], [16.0, OPEN], [OPEN, 12.0], [12.0, 16.0]] {
            for margin in [0.0, 0.3] {
                let options = SceneOptions::default().periodic(width, height).margin(margin);
                let expected = by_testing_every_pair(&ellipses, sides, margin);
                let found = listed(Scene::new(&ellipses, options).unwrap());
                assert_eq!(found, expected, "{name} in {sides:?} with margin {margin}");
            }
        }
    }
}

/// It is large enough to be shared among threads.
#[test]
fn a_large_scene_is_the_same_on_one_thread_and_as_two_sets() {
    let ellipses = scene(|draw, _| scattered(draw, 0.06, 0.03), 20_000, 1.0);
    let options = SceneOptions::default().periodic(16.0, OPEN).margin(0.01);
    let found = listed(Scene::new(&ellipses, options).unwrap());
    assert!(found.len() > 20_000);
    assert_eq!(listed(Scene::new(&ellipses, options.on_calling_thread()).unwrap()), found);
    let mut between = listed(Scene::between(&ellipses, &ellipses, options).unwrap());
    between.retain(|&(first, second, ..)| first < second);
    assert_eq!(between, found);
}

#[test]
fn needles_that_touch_exactly_are_all_listed() {
    let needle = |place: i32| {
        let [x, y] = [-8.0, 6.0].map(|step| 1e9 + step * f64::from(place));
        Ellipse::from_numbers([x, y, 1e7, 5.0, 3.0, 4.0]).unwrap()
    };
    let found = overlaps(&(0..500).map(needle).collect::<Vec<_>>());
    assert_eq!(found.len(), 499);
    assert!(found.iter().all(|it| it.second == it.first + 1 && it.relation == Relation::Touching));
}

#[test]
fn a_scenes_areas_have_the_bits_of_single_calls() {
    let ellipses = scene(KINDS[0].1, 500, 1.0);
    let options = SceneOptions::default().with_areas().margin(0.1);
    for found in Scene::new(&ellipses, options).unwrap().overlaps().map(Result::unwrap) {
        let [first, second] = [&ellipses[found.first], &ellipses[found.second]];
        assert_eq!(found.area, Some(overlap_area(first, second)));
        assert_eq!(found.iou, Some(iou(first, second)));
    }
}

#[test]
fn a_pair_at_exactly_the_margin_is_listed_and_marked() {
    let ellipses = [0.0, 3.0, 8.0].map(|x| Ellipse::new(x, 0.0, 1.0, 0.3).unwrap());
    let scene = Scene::new(&ellipses, SceneOptions::default().margin(3.0)).unwrap();
    let marks: Vec<bool> = scene.overlaps().map(|found| found.unwrap().is_at_margin).collect();
    assert_eq!(marks, [false, true]);
}

#[test]
fn a_distance_beyond_f64_is_beyond_the_greatest_margin() {
    let ellipses = [-0.85e308, 0.85e308].map(|at| Ellipse::new(at, at, 1.0, 1.0).unwrap());
    assert!(
        listed(Scene::new(&ellipses, SceneOptions::default().margin(f64::MAX)).unwrap()).is_empty()
    );
}

#[test]
fn the_command_settles_a_pair_at_the_margin_by_the_reference() {
    let listed = |flags: &str| {
        let file = "id,x,y,a,b\np,0.5,0,1,0.3\nq,7.5,0,1,0.3\n";
        Desk::new().piped(&format!("overlaps - {flags}"), file)
    };
    assert_eq!(listed("--margin 5").quiet(), "id1,id2,relation\np,q,separate\n");
    assert_eq!(listed("--margin 4.999999999999999").quiet(), "id1,id2,relation\n");
    assert_eq!(rows(&listed("--margin 1 --periodic 10,none").quiet())[0]["image_x"], "-1");
    assert!(rows(&listed("--margin 0.9999999999999999 --periodic 10,none").quiet()).is_empty());
    assert!(rows(&listed("--margin 1 --periodic inf,10").quiet()).is_empty());
    listed("--margin -1").refused(&["--margin", "at least 0"]);
    listed("--margin 1 --within 1").refused(&["--margin", "--within"]);
    listed("--periodic 10,0").refused(&["100,none"]);
}
