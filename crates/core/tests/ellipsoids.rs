//! The functions of ellipsoids against answers that were computed independently, and against the
//! plane's.

mod support;

use ellipse_lab_core::ellipsoid::{collide, collide_many, contact, gap, relation};
use ellipse_lab_core::{Ellipsoid, Relation};
use support::{Row, number, rows};

fn known() -> Vec<(Row, [Ellipsoid; 2])> {
    let pair_in = |row: &Row| {
        [1, 2].map(|side| {
            let numbers = Ellipsoid::NAMES.map(|name| number(row, &format!("{name}{side}")));
            Ellipsoid::from_numbers(numbers).unwrap()
        })
    };
    let rows = rows(include_str!("../../../tests/data/ellipsoids.csv"), 327);
    rows.into_iter().map(|row| (row.clone(), pair_in(&row))).collect()
}

#[test]
fn every_known_verdict_and_relation_in_both_orders() {
    let known = known();
    for (row, [first, second]) in &known {
        let id = row["id"];
        assert_eq!(collide(first, second).to_string(), row["want_collide"], "{id}");
        assert_eq!(collide(second, first).to_string(), row["want_collide"], "{id}");
        assert_eq!(relation(first, second).name(), row["want_relation"], "{id}");
        assert_eq!(relation(second, first).swapped().name(), row["want_relation"], "{id}");
    }
    let (firsts, seconds): (Vec<_>, Vec<_>) = known.iter().map(|(_, [a, b])| (*a, *b)).unzip();
    let verdicts: Vec<bool> = known.iter().map(|(row, _)| row["want_collide"] == "true").collect();
    assert_eq!(collide_many(&firsts, &seconds), Ok(verdicts));
    assert!(collide_many(&firsts, &seconds[1..]).is_err());
}

#[test]
fn every_known_gap() {
    for (row, [first, second]) in known() {
        let (said, want) = (gap(&first, &second), number(&row, "want_gap"));
        assert!((said - want).abs() <= 1e-13 * want.abs(), "{}: {said} for {want}", row["id"]);
        assert_eq!(gap(&second, &first).to_bits(), said.to_bits());
    }
}

#[test]
fn every_known_distance() {
    for (row, [first, second]) in known() {
        let (id, found) = (row["id"], contact(&first, &second));
        assert_eq!(found.distance.partial_cmp(&0.0), number(&row, "want_gap").partial_cmp(&0.0));
        let want = number(&row, "want_distance");
        let allowed = 1e-12 * (first.major().max(second.major()) + want.abs());
        assert!((found.distance - want).abs() <= allowed, "{id}: {found:?} for {want}");
        for axis in 0..3 {
            let step = found.points[1][axis] - found.points[0][axis];
            assert!((step - want * found.normal[axis]).abs() <= allowed, "{id}: {found:?}");
        }
        assert_eq!(contact(&second, &first).distance.to_bits(), found.distance.to_bits());
    }
}

/// Each of these has a multiple root that says nothing of contact, or a contact that is no multiple
/// root.
#[test]
fn spheres_spheroids_and_contact_along_a_circle() {
    let at = |centre, axes| Ellipsoid::new(centre, axes).unwrap();
    let ball = |z: f64, radius: f64| at([0.0, 0.0, z], [radius; 3]);
    let origin = [0.0; 3];
    let cases = [
        (ball(0.0, 1.0), ball(3.0, 1.0), Relation::Separate),
        (ball(0.0, 1.0), ball(3.0, 2.0), Relation::Touching),
        (ball(0.0, 3.0), ball(2.5, 1.0), Relation::Crossing),
        (ball(0.0, 3.0), ball(2.0, 1.0), Relation::ContainsTouching),
        (ball(0.0, 3.0), ball(1.0, 1.0), Relation::Contains),
        (ball(0.0, 3.0), ball(0.0, 1.0), Relation::Contains),
        (ball(0.0, 2.0), at(origin, [2.0, 2.0, 1.0]), Relation::ContainsTouching),
        (ball(0.0, 2.0), at(origin, [2.0, 2.0, 3.0]), Relation::InsideTouching),
        (ball(0.0, 2.0), at(origin, [2.0, 1.0, 3.0]), Relation::Crossing),
        // The ball of radius b √(1 - z² / (a² - b²)) touches a spheroid along a circle.
        (at(origin, [15.0, 15.0, 25.0]), ball(12.0, 12.0), Relation::ContainsTouching),
        (at(origin, [15.0, 15.0, 25.0]), ball(12.0, 12f64.next_up()), Relation::Crossing),
        (at(origin, [15.0, 15.0, 25.0]), ball(12.0, 12f64.next_down()), Relation::Contains),
        // At the tip's centre of curvature, that circle shrinks to a point.
        (at(origin, [15.0, 15.0, 25.0]), ball(16.0, 9.0), Relation::ContainsTouching),
    ];
    for (first, second, want) in cases {
        assert_eq!(relation(&first, &second), want, "{first:?} {second:?}");
        assert_eq!(relation(&second, &first), want.swapped(), "{first:?} {second:?}");
        assert_eq!(collide(&first, &second), want.collides());
    }
}

/// The round body's centre is a point of the thin one's surface. So the depth lies between the round
/// body's least and greatest semi-axis, and is nearly the same along a whole arc of normals.
#[test]
fn a_nearly_round_body_on_a_rim_or_a_tip_has_its_depth() {
    for thin in [[1.0, 1.0, 1e-7], [1.0, 0.1, 1e-8], [1.0, 2e-7, 9e-5], [1.0, 1e-9, 1e-9]] {
        for radius in [0.5, 2.0, 100.0] {
            let least = radius * (1.0 - 5e-13);
            let thin = Ellipsoid::new([0.0; 3], thin).unwrap();
            let round = Ellipsoid::new([1.0, 0.0, 0.0], [radius, radius, least]).unwrap();
            let depth = -contact(&thin, &round).distance;
            let allowed = 1e-12 * (radius.max(1.0) + least);
            assert!(radius - allowed <= depth && depth <= least + allowed, "{thin:?} {round:?}");
        }
    }
}
