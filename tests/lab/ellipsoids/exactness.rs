//! The reference and the certified functions, against known answers and against the plane.

use ellipse_lab::family::{self, every_ellipsoid_family};
use ellipse_lab::format::{ReadOptions, read_ellipsoid_pairs};
use ellipse_lab::internals::EllipsoidPromise;
use ellipse_lab::query::ShapePair;
use ellipse_lab::reference::{Analysis, EllipsoidAnalysis};
use ellipse_lab::{Ellipse, Ellipsoid, EllipsoidPair, Pair, Relation, ellipsoid};

use crate::support::{data, number, rows, within_an_ulp};

#[test]
fn the_reference_gives_every_known_answer() {
    let file = data("ellipsoids.csv");
    let pairs =
        read_ellipsoid_pairs("", std::io::Cursor::new(file.clone()), &ReadOptions::default());
    let known = rows(&file);
    assert_eq!(known.len(), 327);
    for (pair, row) in pairs.unwrap().zip(known) {
        let pair = pair.unwrap().value;
        let truth = EllipsoidAnalysis::of(&pair).unwrap();
        assert_eq!(truth.relation().name(), row["want_relation"], "{row:?}");
        assert!(within_an_ulp(truth.gap().unwrap(), number(&row, "want_gap")), "{row:?}");
        let error = truth.depth().unwrap().distance - number(&row, "want_distance");
        assert!(
            error.abs() <= 1e-15 * (pair.largest_axis() + number(&row, "want_distance").abs()),
            "{row:?}"
        );
    }
}

/// Both ellipses, turned about z by the quaternion (w, 0, 0, z) that is their direction. That is
/// twice the direction's angle, so the ellipses are turned to match.
fn lifted(pair: &Pair, thickness: impl Fn(&Ellipse) -> f64) -> Option<(Pair, EllipsoidPair)> {
    let [first, second] = [pair.first, pair.second].map(|ellipse| {
        let [x, y, a, b, w, z] = ellipse.numbers();
        // With so few bits, the doubled angle's direction is exact.
        let [w, z] = [w, z].map(|part| (part / w.abs().max(z.abs()) * 1024.0).round());
        let flat = ellipse.with_direction(w * w - z * z, 2.0 * w * z).ok()?;
        let solid = Ellipsoid::from_numbers([x, y, 0.0, a, b, thickness(&ellipse), w, 0.0, 0.0, z]);
        Some((flat, solid.ok()?))
    });
    let ((first, one), (second, other)) = (first?, second?);
    Some((Pair::new(first, second), EllipsoidPair::new(one, other)))
}

/// Two ellipsoids that are symmetric about one plane are as near as their sections by it. If each
/// is at least as thick as it is wide, the shortest move that parts them is in that plane too.
#[test]
fn pairs_that_reduce_to_the_plane_give_the_answers_of_the_plane() {
    let mut relations = Vec::new();
    for pair in family::all().iter().flat_map(|family| family.cases(3, 60)) {
        let (flat, solid) = lifted(&pair, Ellipse::major).unwrap();
        let (plane, space) = (Analysis::of(&flat).unwrap(), EllipsoidAnalysis::of(&solid).unwrap());
        assert_eq!(space.relation().collides(), plane.relation().collides(), "{solid:?}");
        assert!(within_an_ulp(space.gap().unwrap(), plane.gap().unwrap()), "{solid:?}");
        let [in_space, in_plane] =
            [space.depth().unwrap().distance, plane.depth().unwrap().distance];
        assert!(within_an_ulp(in_space, in_plane), "{solid:?}");

        let EllipsoidPair { first, second } = &solid;
        assert_eq!(
            ellipsoid::collide(first, second),
            ellipse_lab::collide(&flat.first, &flat.second)
        );
        let gap = ellipse_lab::gap(&flat.first, &flat.second);
        assert!((ellipsoid::gap(first, second) - gap).abs() <= 2e-13 * gap.abs(), "{solid:?}");
        let error = ellipsoid::contact(first, second).distance - in_plane;
        assert!(error.abs() <= 1e-12 * (solid.largest_axis() + in_plane.abs()), "{solid:?}");

        // One that is inside in the plane stays inside if it is far thinner than the other.
        let is_second = |it: &Ellipse| it.numbers()[..4] == pair.second.numbers()[..4];
        let thin = |it: &Ellipse| it.minor() * if is_second(it) { 1e-30 } else { 1.0 };
        let (_, solid) = lifted(&pair, thin).unwrap();
        if !matches!(
            plane.relation(),
            Relation::Inside | Relation::InsideTouching | Relation::Coincident
        ) {
            assert_eq!(
                ellipsoid::relation(&solid.first, &solid.second),
                plane.relation(),
                "{solid:?}"
            );
            relations.push(plane.relation());
        }
    }
    relations.sort();
    relations.dedup();
    assert_eq!(relations.len(), 5, "{relations:?}");
}

#[test]
fn the_families_reach_every_relation() {
    let relation = |pair: EllipsoidPair| ellipsoid::relation(&pair.first, &pair.second);
    let families = every_ellipsoid_family();
    let found: Vec<Relation> =
        families.iter().flat_map(|it| it.cases(1, 100)).map(relation).collect();
    assert!(Relation::ALL.iter().all(|relation| found.contains(relation)));
}

/// On each of these the distance is nearly the same for a wide range of t.
#[test]
fn flat_maxima_are_found_to_the_promised_error() {
    let turn = [0.9827617887699045, 0.0, -0.1848763547178966, 0.0];
    let pair = |numbers: [[f64; 6]; 2], turns: [[f64; 4]; 2]| {
        let both = [0, 1].map(|it| [&numbers[it][..], &turns[it]].concat().try_into().unwrap());
        EllipsoidPair::from_numbers(both).unwrap()
    };
    let pairs = [
        // A small disc in the middle of a large ellipsoid.
        pair([[0.0, 4.0, 0.0, 6e-5, 8e-22, 6e-5], [0.0, 4.0, 0.0, 6.0, 0.47, 0.33]], [turn; 2]),
        pair([[0.0, 4.0, 0.0, 6e-5, 8e-22, 6e-5], [0.0, 4.0, 0.0, 6.0, 0.33, 0.47]], [turn; 2]),
        // Two rods that overlap slightly near their tips.
        pair(
            [[0.0, 0.0, 0.0, 1.0, 1e-7, 1e-7], [0.9999, 0.9999, 2.8e-9, 1e-7, 1.0, 1e-7]],
            [[1.0, 0.0, 0.0, 0.0]; 2],
        ),
        // A concentric pair whose maximum is flat to the sixth order.
        pair(
            [
                [0.0, 0.0, 0.0, 0.31795464192564094, 0.5991327834735125, 0.6561781415478716],
                [0.0, 0.0, 0.0, 0.36211453689206097, 0.47061361083215236, 0.7334990739400914],
            ],
            [
                [0.765283585066806, -0.5039817113948334, -0.01882293345232654, -0.3999864574996019],
                [
                    0.47175541563818985,
                    -0.006543337550991931,
                    0.4364905425161555,
                    -0.766080947970699,
                ],
            ],
        ),
        // Two discs that nearly coincide.
        pair(
            [[0.0, 0.0, 0.0, 0.08, 1e-13, 0.09]; 2],
            [[-0.5, 0.25, -0.01, -0.8], [-0.5, 0.25, -0.01000003, -0.8]],
        ),
    ];
    for pair in pairs {
        let contact = ellipsoid::contact(&pair.first, &pair.second);
        assert!(contact.distance < 0.0, "{pair:?}");
        assert!(EllipsoidPromise::of(&pair).unwrap().contact_error(&contact).unwrap() <= 1.0);
    }
}

/// A rim or a tip lies on a spheroid's axis, or nearly, so a whole arc of normals is as good as the
/// best, or nearly. The first two arcs are exact, and have the depths that are given.
#[test]
fn the_reference_crosses_a_plateau_with_either_ellipsoid_first() {
    let at = |x, semi_axes| Ellipsoid::new([x, 0.0, 0.0], semi_axes).unwrap();
    let pairs = [
        (at(24.0, [24.0, 24.0, 1e-27]), at(0.0, [50.0, 40.0, 50.0]), Some(-50.0)),
        (at(1.0, [1.0, 1e-20, 1e-20]), at(0.0, [3.0, 5.0, 3.0]), Some(-3.0)),
        // Here the arc is far from the best normal.
        (at(24.0, [24.0, 24.0, 1e-27]), at(0.0, [50.0, 10.0, 50.0]), None),
        (at(1.0, [1.0, 2e-7, 9e-5]), at(0.0, [2.0, 2.0, 2.0 - 1e-12]), None),
        (at(1.0 - 1e-11, [1.0, 2e-9, 3e-7]), at(0.0, [11.0, 12.0, 11.0]), None),
    ];
    for (thin, round, known) in pairs {
        let contact = ellipsoid::contact(&thin, &round);
        let pair = EllipsoidPair::new(thin, round);
        assert!(EllipsoidPromise::of(&pair).unwrap().contact_error(&contact).unwrap() <= 1.0);
        let [distance, swapped] = [pair, EllipsoidPair::new(round, thin)]
            .map(|pair| EllipsoidAnalysis::of(&pair).unwrap().depth().unwrap().distance);
        assert_eq!(distance, swapped);
        assert!(known.is_none_or(|known| known == distance), "{pair:?}: {distance}");
    }
}
