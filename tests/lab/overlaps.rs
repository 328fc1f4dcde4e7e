//! `overlaps` against brute force.

use std::process::{Command, Stdio};

use ellipse_lab::family::Draw;
use ellipse_lab::reference::Analysis;
use ellipse_lab::scene::{self, Collision, Scene, SceneError, SceneOptions};
use ellipse_lab::{Ellipse, Pair, relation};

use crate::support::{Desk, LAB, is_as_promised, number, pair_in, rows};

/// Ellipses on a coarse grid, so that many touch exactly and every periodic image is exact in f64.
fn scene(count: u64, side: i32, decades: f64) -> (Vec<Ellipse>, String) {
    let ellipses: Vec<Ellipse> = (0..count)
        .map(|index| {
            let mut draw = Draw::new(1, "scene", 1, index);
            let scale = libm::exp10(-draw.uniform(0.0, decades));
            let [ux, uy] = draw.pick([[1.0, 0.0], [0.0, 1.0], [3.0, 4.0]]);
            let [x, y, a, b] = [(-side, side), (-side, side), (1, 4), (1, 4)]
                .map(|(low, high)| f64::from(draw.integer(low, high)));
            Ellipse::from_numbers([x, y, a * scale, b * scale, ux, uy]).unwrap()
        })
        .collect();
    let lines = ellipses
        .iter()
        .map(|ellipse| ellipse.numbers().map(|number| format!("{number:?}")).join(",") + "\n");
    let file = format!("x,y,a,b,ux,uy\n{}", lines.collect::<String>());
    (ellipses, file)
}

fn index_pairs(count: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..count).flat_map(move |first| (first..count).map(move |second| (first, second)))
}

#[test]
fn it_lists_what_brute_force_finds() {
    for (ellipses, file) in [scene(400, 30, 0.0), scene(400, 6, 6.0)] {
        let found = index_pairs(400)
            .map(|(i, j)| (i, j, relation(&ellipses[i], &ellipses[j])))
            .filter(|(i, j, relation)| i < j && relation.collides());
        let expected: String =
            found.map(|(i, j, relation)| format!("{},{},{relation}\n", i + 1, j + 1)).collect();
        assert!(expected.lines().count() > 300);
        let line = |found: &Collision| {
            format!("{},{},{}\n", found.first + 1, found.second + 1, found.relation)
        };
        assert_eq!(scene::overlaps(&ellipses).iter().map(line).collect::<String>(), expected);
        assert_eq!(
            Desk::new().piped("overlaps -", file).ok(),
            format!("id1,id2,relation\n{expected}")
        );
    }
}

#[test]
fn it_lists_every_periodic_image_once() {
    let (ellipses, file) = scene(25, 20, 0.0);
    let mut expected = String::from("id1,id2,relation,image_x,image_y\n");
    for (i, j) in index_pairs(25) {
        for (x, y) in (-9..=9)
            .flat_map(|x| (-9..=9).map(move |y| (x, y)))
            .filter(|&image| i < j || image > (0, 0))
        {
            let image = ellipses[j]
                .with_centre(
                    ellipses[j].x() + 6.0 * f64::from(x),
                    ellipses[j].y() + 11.0 * f64::from(y),
                )
                .unwrap();
            let relation = relation(&ellipses[i], &image);
            expected.extend(
                relation.collides().then(|| format!("{},{},{relation},{x},{y}\n", i + 1, j + 1)),
            );
        }
    }
    assert!(
        expected.contains("touching") && rows(&expected).iter().any(|row| row["id1"] == row["id2"])
    );
    assert_eq!(Desk::new().piped("overlaps - --periodic 6,11", file).ok(), expected);
}

#[test]
fn a_periodic_image_is_exact_not_rounded() {
    // 1e-20 + 8 rounds to 8, where the circles would touch. The exact image is 1e-20 clear.
    let file = |x: f64| format!("id,x,y,a,b\nfar,6,0,1,1\nnear,{x:?},0,1,1\n");
    let listed = |x| rows(&Desk::new().piped("overlaps - --periodic 8,8 --measure", file(x)).ok());
    assert!(listed(1e-20).is_empty());
    assert_eq!(
        (listed(0.0)[0]["relation"].as_str(), number(&listed(-1e-20)[0], "gap")),
        ("touching", -5e-21)
    );
    Desk::new().piped("overlaps - --periodic 0.01,8", file(0.0)).refused(&["--periodic", "far"]);
}

#[test]
fn check_validates_a_packing() {
    let check = |flags: &str, x: f64| {
        Desk::new().piped(
            &format!("overlaps - --check {flags}"),
            format!("id,x,y,a,b\np,0,0,1,1\nq,{x},0,1,1\n"),
        )
    };
    check("", 2.0).expect(0, &["p,q,touching", "PASS"]);
    check("", 1.999).expect(1, &["p and q"]);
    check("--allow-gap 1e-3", 1.999).expect(0, &[]);
    check("--allow-gap 1e-4", 1.999).expect(1, &[]);
}

#[test]
#[ignore = "needs Python; `make test-all` runs it"]
fn pairs_near_contact_become_a_pair_file() {
    let (ellipses, file) = scene(120, 15, 0.0);
    let desk = Desk::new();
    let near = |pair: &Pair| Analysis::of(pair).unwrap().gap().unwrap().abs() <= 0.25;
    let expected: Vec<Pair> = index_pairs(120)
        .filter(|(i, j)| i < j)
        .map(|(i, j)| Pair::new(ellipses[i], ellipses[j]))
        .filter(near)
        .collect();
    let pairs = desk.piped("overlaps - --within 0.25 --as-pairs", file).ok();
    assert!(expected.len() > 50 && rows(&pairs).iter().map(pair_in).eq(expected));
    desk.piped("verify --input - --solver certified -- python3 @docs/adapters/adapter.py", pairs)
        .expect(0, &["PASS"]);
}

#[test]
fn the_ends_of_f64_do_not_upset_the_broad_phase() {
    let file = "x,y,a,b\n-1.7e308,0,1.7e308,1\n1.7e308,0,1.7e308,1\n5e-324,9,5e-324,5e-324\n\
                1.5e-323,9,5e-324,5e-324\n";
    assert_eq!(
        Desk::new().piped("overlaps -", file).ok(),
        "id1,id2,relation\n1,2,touching\n3,4,touching\n"
    );
    assert_eq!(Desk::new().piped("overlaps - --periodic 1,1", "x,y,a,b\n").ok().lines().count(), 1);
}

#[test]
fn a_rust_caller_gets_the_gaps_and_areas_that_it_asks_for() {
    let ellipses = [(0.0, 2.0), (1.0, 0.5), (3.5, 1.0)]
        .map(|(x, radius)| Ellipse::new(x, 0.0, radius, radius).unwrap());
    let listed = |options| -> Vec<_> {
        let scene = Scene::new(&ellipses, options).unwrap();
        scene
            .overlaps()
            .map(Result::unwrap)
            .map(|found| (found.second, found.gap, found.area))
            .collect()
    };
    let plain = SceneOptions::default();
    assert_eq!(listed(plain), [(1, None, None)]);
    assert_eq!(listed(plain.with_gaps()), [(1, Some(-0.6), None)]);
    assert_eq!(
        listed(plain.with_gaps_and_areas()),
        [(1, Some(-0.6), Some(std::f64::consts::FRAC_PI_4))]
    );
    let near = listed(plain.within(0.2));
    assert!(matches!(near[..], [(2, Some(gap), None)] if is_as_promised(gap, 1.0 / 6.0)));
}

#[test]
fn the_iou_is_the_last_column() {
    let desk = Desk::new();
    desk.write("scene.csv", "id,x,y,a,b\nbig,0.5,5,2,1\nsmall,9.75,5,1,0.5\n");
    let listed = desk.lab("overlaps scene.csv --measure --periodic 10,10").ok();
    assert!(listed.starts_with("id1,id2,relation,gap,area,image_x,image_y,iou\n"), "{listed}");
    let [row] = &rows(&listed)[..] else { panic!("{listed}") };
    assert_eq!((row["relation"].as_str(), number(row, "iou")), ("contains", 0.25));
}

#[test]
fn options_that_make_no_sense_are_refused() {
    let ellipses = [1.0, 100.0].map(|a| Ellipse::new(0.0, 0.0, a, 1.0).unwrap());
    let error = |options| Scene::new(&ellipses, options).err();
    let plain = SceneOptions::default();
    for bad in [-1.0, f64::NAN, f64::INFINITY] {
        assert_eq!(error(plain.periodic(-bad.abs(), 50.0)), Some(SceneError::BadBox));
        assert_eq!(error(plain.margin(bad)), Some(SceneError::BadMargin));
        assert_eq!(error(plain.within(bad)), Some(SceneError::BadGap));
    }
    assert_eq!(error(plain.periodic(50.0, 0.0)), Some(SceneError::BadBox));
    assert_eq!(error(plain.periodic(5.0, 5.0)), Some(SceneError::Unwrappable(1)));
}

#[test]
fn a_check_fails_on_an_overlap_that_comes_after_its_reader_has_gone() {
    let desk = Desk::new();
    let touching: String = (0..20_000).map(|place| format!("{},0,1,1\n", 2 * place)).collect();
    desk.write("row.csv", format!("x,y,a,b\n{touching}0,9,1,1\n1,9,1,1\n"));
    let mut check = Command::new(LAB)
        .args(["overlaps", "row.csv", "--check"])
        .current_dir(desk.path(""))
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    drop(check.stdout.take());
    let output = check.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).contains("20001 and 20002"));
}
