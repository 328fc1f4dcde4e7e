//! Ellipsoid against ellipsoid.

use ellipse_lab::ellipsoid::{Contact, collide, collide_many, contact, gap, relation};
use ellipse_lab::family::{ellipsoids_at_gap, every_ellipsoid_family};
use ellipse_lab::internals::EllipsoidPromise;
use ellipse_lab::query::ShapePair;
use ellipse_lab::reference::EllipsoidAnalysis;
use ellipse_lab::{Ellipsoid, EllipsoidPair, Relation};
use ellipse_lab_core::exits::ellipsoid as exits;
use proptest::prelude::*;

use crate::ledger::{Judged, Ledger, agree, within};
use crate::measures::kind_of_sign;
use crate::mutation::{exponent, scale};
use crate::scenes;
use crate::target::{self, cases_of};

/// `collide`, `relation` and `gap`.
pub type Verdicts = Target<0>;
pub type Contacts = Target<1>;
pub type Scenes = Target<2>;

/// The three share their cases and their mutations.
pub struct Target<const JUDGED: u8>;

#[derive(Debug, Clone)]
pub enum Structural {
    Swap,
    /// The second takes the first's centre (0), semi-axes (1) or quaternion (2).
    Copy(usize),
    /// Both take this quaternion.
    Turn([i8; 4]),
    /// In both, this semi-axis takes the length of the next, which makes spheroids and spheres.
    Round(usize),
    /// The first goes to the origin, and the second to this many eighths of one of the first's
    /// axes.
    OntoAnAxis(usize, i8),
    /// The second moves to touch the first, with the contact facing along this normal.
    Touch([i8; 3]),
    /// The second slides along the line of centres, to this many eighths of the way to contact.
    Slide(u8),
    /// This semi-axis of both is multiplied by a power of two, or else the other two are.
    ScaleWidths(usize, bool, i32),
    ScaleFirstQuaternion(i32),
    ScaleFirstAxes(i32),
    ScaleCentres(i32),
    ScaleEveryLength(i32),
}

pub fn pair_of(numbers: &[f64]) -> Option<EllipsoidPair> {
    EllipsoidPair::from_numbers(numbers.as_chunks().0.try_into().ok()?).ok()
}

impl<const JUDGED: u8> target::Target for Target<JUDGED> {
    const LAYOUT: &str = "x, y, z, a, b, c, qw, qx, qy, qz of each ellipsoid";
    type Structural = Structural;
    /// With the normal's octant, bisection also finds where two ways out tie.
    type Answers = (Relation, Option<[bool; 3]>);

    fn starts() -> BoxedStrategy<Vec<f64>> {
        cases_of(&every_ellipsoid_family())
    }

    fn structural() -> BoxedStrategy<Structural> {
        prop_oneof![
            1 => Just(Structural::Swap),
            3 => (0..3usize).prop_map(Structural::Copy),
            1 => [-2..=2i8, -2..=2, -2..=2, -2..=2].prop_map(Structural::Turn),
            2 => (0..3usize).prop_map(Structural::Round),
            1 => (0..3usize, -40..=40i8).prop_map(|(axis, eighths)| {
                Structural::OntoAnAxis(axis, eighths)
            }),
            1 => [-4..=4i8, -4..=4, -4..=4].prop_map(Structural::Touch),
            2 => prop_oneof![Just(8), 0..8u8].prop_map(Structural::Slide),
            2 => (0..3usize, any::<bool>(), exponent())
                .prop_map(|(axis, is_alone, power)| Structural::ScaleWidths(axis, is_alone, power)),
            1 => exponent().prop_map(Structural::ScaleFirstQuaternion),
            1 => exponent().prop_map(Structural::ScaleFirstAxes),
            1 => exponent().prop_map(Structural::ScaleCentres),
            1 => exponent().prop_map(Structural::ScaleEveryLength),
        ]
        .boxed()
    }

    fn apply(change: &Structural, numbers: &mut [f64]) -> Option<()> {
        let pair = pair_of(numbers)?;
        let mut both = pair.numbers();
        let [first, second] = &mut both;
        match *change {
            Structural::Swap => std::mem::swap(first, second),
            Structural::Copy(part) => {
                let range = [0..3, 3..6, 6..10][part].clone();
                second[range.clone()].copy_from_slice(&first[range]);
            }
            Structural::Turn(quaternion) => {
                both.iter_mut().for_each(|it| it[6..].copy_from_slice(&quaternion.map(f64::from)))
            }
            Structural::Round(axis) => {
                both.iter_mut().for_each(|it| it[3 + axis] = it[3 + (axis + 1) % 3])
            }
            Structural::OntoAnAxis(axis, eighths) => {
                let norm: f64 = first[6..].iter().map(|part| part * part).sum();
                let along = pair.first.unit_axes()[axis];
                first[..3].fill(0.0);
                second[..3]
                    .copy_from_slice(&along.map(|part| part * norm * f64::from(eighths) / 8.0));
            }
            Structural::Touch(normal) => {
                both = ellipsoids_at_gap(pair.first, pair.second, normal.map(f64::from), 0.0)?
                    .numbers()
            }
            Structural::Slide(eighths) => {
                let share = f64::from(eighths) / 8.0 / (1.0 + gap(&pair.first, &pair.second));
                (0..3).for_each(|it| second[it] = first[it] + (second[it] - first[it]) * share);
            }
            Structural::ScaleWidths(axis, is_alone, exponent) => {
                for place in (3..6).filter(|place| (place - 3 == axis) == is_alone) {
                    both.iter_mut().for_each(|it| scale(&mut it[place..=place], exponent));
                }
            }
            Structural::ScaleFirstQuaternion(exponent) => scale(&mut first[6..], exponent),
            Structural::ScaleFirstAxes(exponent) => scale(&mut first[3..6], exponent),
            Structural::ScaleCentres(exponent) => {
                both.iter_mut().for_each(|it| scale(&mut it[..3], exponent))
            }
            Structural::ScaleEveryLength(exponent) => {
                both = pair.times_power_of_two(exponent)?.numbers()
            }
        }
        numbers.copy_from_slice(both.as_flattened());
        Some(())
    }

    fn answers(numbers: &[f64]) -> Option<Self::Answers> {
        let EllipsoidPair { first, second } = &pair_of(numbers)?;
        let octant = (JUDGED == 1).then(|| contact(first, second).normal.map(|part| part > 0.0));
        Some((relation(first, second), octant))
    }

    fn judge(numbers: &[f64], ledger: &mut Ledger) -> Judged {
        let pair = pair_of(numbers).unwrap();
        let truth = EllipsoidPromise::of(&pair).map_err(|error| error.to_string())?;
        [judge_verdicts, judge_contact, judge_scenes][usize::from(JUDGED)](&pair, &truth, ledger)
    }
}

pub fn judge_verdicts(
    EllipsoidPair { first, second }: &EllipsoidPair,
    truth: &EllipsoidPromise,
    ledger: &mut Ledger,
) -> Judged {
    let collides = truth.relation.collides();
    ledger.judge("ellipsoid-collide", exits::collide(first, second), collides)?;
    ledger.judge("ellipsoid-relation", exits::relation(first, second), truth.relation)?;
    ledger.judge(
        "ellipsoid-boxes",
        ellipse_lab_core::exits::boxes(first, second, 0.0),
        collides,
    )?;
    let error = |said: &f64| truth.gap_error(*said);
    ledger.measure(
        "ellipsoid-gap",
        exits::gap(first, second),
        (&truth.gap, error),
        kind_of_sign,
    )?;

    agree("collide", collide(first, second), collides)?;
    agree("collide_many", collide_many(&[*first], &[*second]), Ok(vec![collides]))?;
    agree("relation", relation(first, second), truth.relation)?;
    let said = gap(first, second);
    within("`gap`", &said, (&truth.gap, &error))?;
    agree("the swapped gap", gap(second, first).to_bits(), said.to_bits())
}

pub fn judge_contact(
    EllipsoidPair { first, second }: &EllipsoidPair,
    truth: &EllipsoidPromise,
    ledger: &mut Ledger,
) -> Judged {
    let distance = truth.distance().map_err(|error| error.to_string())?;
    let error = |said: &Contact| truth.contact_error(said).unwrap();
    let said = contact(first, second);
    within("`contact`", &said, (&distance, &error))?;
    let kind = |said: &Contact| kind_of_sign(&said.distance);
    ledger.measure("ellipsoid-contact", exits::contact(first, second), (&distance, error), kind)?;
    let swapped = contact(second, first).distance;
    agree("the swapped distance", swapped.to_bits(), said.distance.to_bits())
}

fn judge_scenes(pair: &EllipsoidPair, truth: &EllipsoidPromise, ledger: &mut Ledger) -> Judged {
    let shapes = [pair.first, pair.second];
    if truth.gap > 0.0 {
        // The promise's distance is too rough for margins that are an ulp from it.
        let distance = EllipsoidAnalysis::of(pair)
            .unwrap()
            .depth()
            .map_err(|error| error.to_string())?
            .distance;
        scenes::judge_margins(&shapes, distance, ["ellipsoid-boxes", "ellipsoid-margin"], ledger)?;
    }
    let moved = |shape: &Ellipsoid, centre| shape.with_centre(centre).ok();
    let across = shapes.map(|shape| {
        let thinnest = (0..3).find(|&axis| shape.semi_axes()[axis] == shape.minor()).unwrap();
        shape.unit_axes()[thinnest].map(|part| part * shape.minor())
    });
    let placed = scenes::Placed { shapes, centres: shapes.map(|it| it.centre()), moved };
    placed.judge_rows(across)?;
    placed.judge_images(3.0 * pair.largest_axis())
}
