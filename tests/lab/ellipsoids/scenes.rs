//! Scenes of ellipsoids, against the test of every pair.

use ellipse_lab::family::Draw;
use ellipse_lab::scene::{Scene, SceneOptions};
use ellipse_lab::{Ellipsoid, Relation, ellipsoid};

use crate::support::{Desk, rows};

const SIDE: f64 = 16.0;

/// Rods, discs and spheres. Their centres have few bits, so that an image's centre is exact.
fn scene(count: u64) -> Vec<Ellipsoid> {
    let one = |index| {
        let mut draw = Draw::new(7, "scene", 1, index);
        let centre = [(); 3].map(|()| (draw.uniform(0.0, SIDE) * 8.0).floor() / 8.0);
        let axes = draw.pick([
            [4.0, 0.01, 0.02],
            [2.0, 0.001, 1.5],
            [1.0; 3],
            [0.125; 3],
            [0.5, 1.0, 2.0],
        ]);
        let [w, x, y, z] = [(); 4].map(|()| draw.uniform(-1.0, 1.0));
        Ellipsoid::new(centre, axes).unwrap().with_quaternion(w, x, y, z).unwrap()
    };
    (0..count).map(one).collect()
}

type Found = (usize, usize, [i64; 3], Relation);

fn of_every_pair(shapes: &[Ellipsoid], wraps: [bool; 3], margin: f64) -> Vec<Found> {
    let steps = |axis: usize| if wraps[axis] { -1..=1 } else { 0..=0 };
    let images: Vec<[i64; 3]> = steps(0)
        .flat_map(|x| steps(1).flat_map(move |y| steps(2).map(move |z| [x, y, z])))
        .collect();
    let mut found = Vec::new();
    for (first, one) in shapes.iter().enumerate() {
        for (second, other) in shapes.iter().enumerate().skip(first + 1) {
            for &image in &images {
                let centre = [0, 1, 2].map(|it| other.centre()[it] + image[it] as f64 * SIDE);
                let other = &other.with_centre(centre).unwrap();
                let is_near = (0..3).all(|it| (centre[it] - one.centre()[it]).abs() < 9.0);
                let is_wanted = || match margin {
                    0.0 => ellipsoid::collide(one, other),
                    _ => ellipsoid::contact(one, other).distance <= margin,
                };
                if is_near && is_wanted() {
                    found.push((first, second, image, ellipsoid::relation(one, other)));
                }
            }
        }
    }
    found
}

#[test]
fn a_scene_lists_what_testing_every_pair_finds() {
    let ways = [
        (400, [false; 3], 0.0),
        (400, [true; 3], 0.0),
        (400, [false, false, true], 0.0),
        (120, [true; 3], 0.3),
    ];
    for (count, wraps, margin) in ways {
        let shapes = scene(count);
        let [x, y, z] = wraps.map(|wraps| if wraps { SIDE } else { f64::INFINITY });
        let options = SceneOptions::default().periodic_in_space(x, y, z).margin(margin);
        let scene = Scene::new(&shapes, options).unwrap();
        let listed = scene.overlaps().map(Result::unwrap);
        let mut listed: Vec<Found> =
            listed.map(|it| (it.first, it.second, it.image, it.relation)).collect();
        listed.sort();
        assert!(listed.len() > 50);
        assert_eq!(listed, of_every_pair(&shapes, wraps, margin));
    }
}

const SPHERES: &str = "id,x,y,z,radius\nlow,0,0,0.5,1\nhigh,0,0,9.5,1\nside,2,0,0.5,1\n";

#[test]
fn overlaps_wraps_a_box_of_three_sides() {
    let lab = |flags: &str| Desk::new().piped(&format!("overlaps - {flags}"), SPHERES);
    assert_eq!(lab("--measure").quiet(), "id1,id2,relation,gap\nlow,side,touching,0.0\n");
    assert_eq!(
        lab("--periodic none,none,10").quiet(),
        "id1,id2,relation,image_x,image_y,image_z\n\
         low,high,crossing,0,0,-1\nlow,side,touching,0,0,0\n"
    );
    lab("--check").expect(0, &["none of the 3 ellipsoids"]);
    lab("--check --periodic 10,10,10").expect(1, &["low and high"]);
    assert_eq!(rows(&lab("--margin 7").quiet()).len(), 2);
    assert_eq!(rows(&lab("--margin 6.999999999999999").quiet()).len(), 1);
    lab("--periodic 10,10").refused(&["--periodic", "3 sides"]);
}

#[test]
fn the_pairs_of_a_scene_are_read_back_and_drawn() {
    let desk = Desk::new();
    let pairs = desk.piped("overlaps - --periodic 10,10,10 --as-pairs --svg s.svg", SPHERES).ok();
    let answers = rows(&desk.piped("classify -", &pairs).quiet());
    let relations: Vec<&str> = answers.iter().map(|row| &*row["relation"]).collect();
    assert_eq!(relations, ["crossing", "touching"]);
    let drawing = desk.read("s.svg");
    assert!(drawing.contains("3 ellipsoids, 2 pairs") && !drawing.contains("class=\"shared\""));
}
