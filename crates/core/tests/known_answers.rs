//! The certified functions against answers that were computed independently.
//!
//! The files are in the repository's tests/data, whose README says how they were made.

mod support;

use std::f64::consts::PI;

use ellipse_lab_core::{
    Ellipse, collide, collide_many, collide_moving, collide_numbers, contact, first_contact, gap,
    intersections, iou, overlap_area, relation,
};
use support::{Row, number, rows};

fn known_pairs() -> Vec<Row> {
    let generated = rows(include_str!("../../../tests/data/pairs.csv"), 540);
    let reported = rows(include_str!("../../../tests/data/reported.csv"), 10);
    [generated, reported].concat()
}

fn pair_in(row: &Row) -> [Ellipse; 2] {
    [1, 2].map(|side| {
        let columns = ["x", "y", "a", "b", "ux", "uy"];
        Ellipse::from_numbers(columns.map(|name| number(row, &format!("{name}{side}")))).unwrap()
    })
}

#[test]
fn every_known_verdict_alone_and_in_a_batch() {
    let known = known_pairs();
    let verdicts: Vec<bool> =
        known.iter().map(|row| row["want_collide"].parse().unwrap()).collect();
    let (firsts, seconds): (Vec<Ellipse>, Vec<Ellipse>) =
        known.iter().map(|row| pair_in(row).into()).unzip();
    for (index, row) in known.iter().enumerate() {
        assert_eq!(collide(&firsts[index], &seconds[index]), verdicts[index], "{}", row["id"]);
    }
    assert_eq!(collide_many(&firsts, &seconds).unwrap(), verdicts);
    let numbers = |ellipses: &[Ellipse]| ellipses.iter().map(Ellipse::numbers).collect::<Vec<_>>();
    assert_eq!(collide_numbers(&numbers(&firsts), &numbers(&seconds)).unwrap(), verdicts);
}

#[test]
fn every_known_relation() {
    for row in known_pairs() {
        let [first, second] = pair_in(&row);
        assert_eq!(relation(&first, &second).name(), row["want_relation"], "{}", row["id"]);
    }
}

#[test]
fn every_known_point() {
    for row in known_pairs() {
        let [first, second] = pair_in(&row);
        let found = intersections(&first, &second);
        let count = found.count().map_or("inf".to_owned(), |count| count.to_string());
        assert_eq!(count, row["want_points"], "{}", row["id"]);
        let known: Vec<f64> =
            row["want_xym"].split_whitespace().map(|word| word.parse().unwrap()).collect();
        assert_eq!(known.len(), 3 * found.listed().len(), "{}", row["id"]);
        for &[x, y, multiplicity] in known.as_chunks().0 {
            let larger = x.abs().max(y.abs());
            let allowed = libm::scalbn(first.major().min(second.major()), -50)
                + 2.0 * (larger.next_up() - larger);
            let is_found = found.listed().iter().any(|point| {
                libm::hypot(point.x - x, point.y - y) <= allowed
                    && point.multiplicity == Some(multiplicity as u8)
            });
            assert!(is_found, "{}: ({x}, {y}) is not among {found:?}", row["id"]);
        }
    }
}

#[test]
fn every_known_gap_area_and_iou() {
    for row in known_pairs() {
        let [first, second] = pair_in(&row);
        let [known_gap, known_area] = ["want_gap", "want_area"].map(|column| number(&row, column));
        let both = PI * (first.a() * first.b() + second.a() * second.b());
        let known = [known_gap, known_area, known_area / (both - known_area)];
        let measured = [gap, overlap_area, iou].map(|measure| measure(&first, &second));
        for (said, truth) in measured.into_iter().zip(known) {
            let is_as_promised = (said - truth).abs() <= 1e-13 * truth.abs();
            assert!(is_as_promised, "{}: {said} for {truth}", row["id"]);
        }
    }
}

#[test]
fn every_known_distance() {
    for row in rows(include_str!("../../../tests/data/distance.csv"), 135) {
        let [first, second] = pair_in(&row);
        let truth = number(&row, "want_distance");
        let allowed = 1e-13 * (first.major().max(second.major()) + truth.abs());
        let said = contact(&first, &second).distance;
        assert!((said - truth).abs() <= allowed, "{}: {said} for {truth}", row["id"]);
    }
}

#[test]
fn every_known_move() {
    for row in rows(include_str!("../../../tests/data/moves.csv"), 180) {
        let [first, second] = pair_in(&row);
        let step = ["dx", "dy"].map(|column| number(&row, column));
        let hits: bool = row["want_hit"].parse().unwrap();
        assert_eq!(collide_moving(&first, &second, step), Ok(hits), "{}", row["id"]);
        let time = first_contact(&first, &second, step).unwrap();
        assert_eq!(time.is_some(), hits, "{}", row["id"]);
        if let Some(said) = time {
            let truth = number(&row, "want_time");
            assert!((truth - 1e-12..=truth).contains(&said), "{}: {said} for {truth}", row["id"]);
        }
    }
}
