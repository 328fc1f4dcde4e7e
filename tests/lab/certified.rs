//! The certified functions against the reference.

use ellipse_lab::family::{self, any_pair, raw_pair};
use ellipse_lab::reference::Analysis;
use ellipse_lab::{BatchError, Ellipse, Pair, collide, collide_many, collide_numbers, relation};

use crate::support::{data, for_all, pair_in, pair_of_every_family, rows};

fn agrees(pair @ Pair { first, second }: Pair) {
    let truth = Analysis::of(&pair).unwrap().relation();
    assert_eq!(
        (relation(&first, &second), collide(&first, &second)),
        (truth, truth.collides()),
        "{pair:?}"
    );
    assert_eq!(collide_many(&[first; 5], &[second; 5]).unwrap(), [truth.collides(); 5], "{pair:?}");
    let from_numbers = collide_numbers(&[first.numbers(); 5], &[second.numbers(); 5]);
    assert_eq!(from_numbers.unwrap(), [truth.collides(); 5], "{pair:?}");
}

#[test]
fn they_agree_on_every_family() {
    family::every().iter().flat_map(|family| family.cases(3, 3000)).for_each(agrees);
}

#[test]
fn they_agree_on_raw_bit_patterns() {
    for_all(400, raw_pair(), agrees);
}

#[test]
fn they_agree_at_every_scale_of_lengths_and_directions() {
    for_all(
        7000,
        (pair_of_every_family(), -1100..1100, -1060..1000),
        |(pair, lengths, directions)| {
            let Ok(scaled) = pair.scaled(lengths) else { return };
            let [ux, uy] =
                scaled.first.direction().map(|component| libm::scalbn(component, directions));
            let Ok(first) = scaled.first.with_direction(ux, uy) else { return };
            agrees(Pair::new(first, scaled.second));
        },
    );
}

#[test]
fn they_agree_around_the_limits_of_the_filter() {
    for_all(
        6000,
        (any_pair(), 44..56i32, proptest::bool::ANY, 0..400),
        |(pair, size, tiny, distance)| {
            let Pair { first, second } = pair.scaled(if tiny { -size } else { size }).unwrap();
            agrees(Pair::new(first, second));
            second
                .with_centre(libm::scalbn(second.x(), distance), second.y())
                .into_iter()
                .for_each(|far| agrees(Pair::new(first, far)));
        },
    );
}

#[test]
fn the_known_extreme_pairs_are_apart() {
    let known = rows(&data("extreme.csv"));
    assert_eq!(known.len(), 3);
    for row in known {
        let pair = pair_in(&row);
        assert_eq!(
            collide(&pair.first, &pair.second).to_string(),
            row["want_collide"],
            "{}",
            row["id"]
        );
        assert_eq!(
            relation(&pair.first, &pair.second).name(),
            row["want_relation"],
            "{}",
            row["id"]
        );
        agrees(pair);
        agrees(pair.swapped());
    }
}

#[test]
fn a_batch_keeps_each_answer_in_its_place() {
    let mixed = (0..100).flat_map(|index| {
        family::every().into_iter().map(move |family| family.case(5, index).unwrap())
    });
    let (firsts, seconds): (Vec<Ellipse>, Vec<Ellipse>) =
        mixed.map(|pair| (pair.first, pair.second)).unzip();
    let one_by_one: Vec<bool> =
        firsts.iter().zip(&seconds).map(|(first, second)| collide(first, second)).collect();
    let numbers = |ellipses: &[Ellipse]| ellipses.iter().map(Ellipse::numbers).collect::<Vec<_>>();
    for length in (0..10).chain([63, 64, 65, firsts.len() - 1, firsts.len()]) {
        assert_eq!(
            collide_numbers(&numbers(&firsts[..length]), &numbers(&seconds[..length])).unwrap(),
            one_by_one[..length]
        );
        assert_eq!(
            collide_many(&firsts[..length], &seconds[..length]).unwrap(),
            one_by_one[..length]
        );
    }
    assert!(
        collide_many(&firsts[..3], &seconds[..2])
            .unwrap_err()
            .to_string()
            .contains("3 first shapes but 2")
    );
}

#[test]
fn a_batch_of_numbers_names_its_earliest_bad_row() {
    let good = [0.0, 0.0, 1.0, 2.0, 1.0, 0.0];
    let not_finite = (0..6)
        .flat_map(|place| [f64::NAN, f64::INFINITY, f64::NEG_INFINITY].map(|value| (place, value)));
    for (place, value) in not_finite.chain([(2, 0.0), (2, -1.0), (3, -2.0), (4, 0.0)]) {
        // The other ellipse lies deep within, across, and apart.
        for x in [0.0, 1.5, 9.0] {
            let others = [[x, 0.0, 1.0, 1.0, 1.0, 1.0]; 100];
            let mut spoiled = [good; 100];
            spoiled[70][place] = value;
            spoiled[71][2] = 0.0;
            let why = Ellipse::from_numbers(spoiled[70]).unwrap_err();
            // As text, since a NaN in an error does not equal itself.
            let said = |firsts, seconds| collide_numbers(firsts, seconds).unwrap_err().to_string();
            assert_eq!(said(&spoiled, &others), BatchError::First(70, why).to_string());
            assert_eq!(said(&others, &spoiled), BatchError::Second(70, why).to_string());
        }
    }
    assert!(matches!(collide_numbers(&[good], &[]), Err(BatchError::Lengths(_))));
}

#[test]
fn invalid_ellipses_are_refused() {
    for (place, value) in
        [(0, f64::NAN), (1, f64::INFINITY), (2, 0.0), (3, -1.0), (4, 0.0), (5, f64::NAN)]
    {
        let mut numbers = [0.0, 0.0, 1.0, 1.0, 1.0, 0.0];
        numbers[place] = value;
        assert!(Ellipse::from_numbers(numbers).is_err(), "{numbers:?}");
    }
    let unit = Ellipse::new(0.0, 0.0, 1.0, 1.0).unwrap();
    assert!(unit.with_angle(f64::INFINITY).is_err() && unit.with_degrees(f64::NAN).is_err());
    assert_eq!(
        [-90.0, 405.0, 180.0].map(|degrees| unit.with_degrees(degrees).unwrap().direction()),
        [[0.0, -1.0], [1.0, 1.0], [-1.0, 0.0]]
    );
}
