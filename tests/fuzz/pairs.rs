//! Ellipse against ellipse.

use ellipse_lab::family::{self, at_gap, raw_pair};
use ellipse_lab::internals::Promise;
use ellipse_lab::reference::Analysis;
use ellipse_lab::{Ellipse, Pair, Relation, collide, collide_many, collide_numbers, relation};
use ellipse_lab_core::exits;
use proptest::prelude::*;

use crate::ledger::{Judged, Ledger, agree};
use crate::measures;
use crate::mutation::{exponent, scale};
use crate::target::{self, cases_of};

pub struct Target;

#[derive(Debug, Clone)]
pub enum Structural {
    Swap,
    /// The second takes the first's direction.
    CopyDirection,
    /// The second takes the first's semi-axes.
    CopyAxes,
    /// The second takes the first's centre.
    CopyCentre,
    /// Both take this direction.
    Direct([i8; 2]),
    /// The first goes to the origin, and the second to this many eighths of the first's direction.
    OntoTheAxis(i8),
    /// The second moves to touch the first, with the contact facing along this normal.
    Touch([i8; 2]),
    /// The second slides along the line of centres to touch the first.
    Slide,
    /// Both semi-axes `b` are multiplied by this power of two.
    ScaleWidths(i32),
    ScaleFirstDirection(i32),
    ScaleFirstAxes(i32),
    ScaleCentres(i32),
    ScaleEveryLength(i32),
}

pub fn pair_of(numbers: &[f64]) -> Option<Pair> {
    Pair::from_numbers(numbers.as_chunks().0.try_into().ok()?).ok()
}

/// The pair with its second centre moved along the line of centres, until the gap is about 0.
fn slid(pair @ Pair { first, second }: &Pair) -> Option<Pair> {
    let stretch = 1.0 + Analysis::of(pair).ok()?.gap().ok()?;
    let x = first.x() + (second.x() - first.x()) / stretch;
    let y = first.y() + (second.y() - first.y()) / stretch;
    Some(Pair::new(*first, second.with_centre(x, y).ok()?))
}

/// Puts the pair in each lane in turn, among pairs of both verdicts that the vector
/// filter is sure of.
fn judge_many(pair: &Pair, collides: bool) -> Judged {
    let circle = |x: f64| Ellipse::new(x, 0.0, 1.0, 1.0).unwrap();
    let mut firsts = [circle(0.0); 16];
    let mut truths: [bool; 16] = std::array::from_fn(|place| place % 2 == 0);
    let mut seconds = truths.map(|collides| circle(if collides { 1.0 } else { 3.0 }));
    for place in [0, 5, 10, 15] {
        firsts[place] = pair.first;
        seconds[place] = pair.second;
        truths[place] = collides;
    }
    agree("collide_many", collide_many(&firsts, &seconds), Ok(truths.to_vec()))?;
    let [firsts, seconds] = [firsts, seconds].map(|side| side.map(|ellipse| ellipse.numbers()));
    agree("collide_numbers", collide_numbers(&firsts, &seconds), Ok(truths.to_vec()))
}

impl target::Target for Target {
    const LAYOUT: &str = "x, y, a, b, ux, uy of each ellipse";
    type Structural = Structural;
    type Answers = Relation;

    fn starts() -> BoxedStrategy<Vec<f64>> {
        let mut default_set = family::every();
        let harder = default_set.split_off(family::all().len());
        let raw = raw_pair().prop_map(|pair| pair.numbers().concat());
        prop_oneof![20 => cases_of(&default_set), 10 => cases_of(&harder), 1 => raw].boxed()
    }

    fn structural() -> BoxedStrategy<Structural> {
        let vector = || [-4..=4i8, -4..=4i8];
        prop_oneof![
            Just(Structural::Swap),
            Just(Structural::CopyDirection),
            Just(Structural::CopyAxes),
            Just(Structural::CopyCentre),
            vector().prop_map(Structural::Direct),
            (-40..=40i8).prop_map(Structural::OntoTheAxis),
            vector().prop_map(Structural::Touch),
            Just(Structural::Slide),
            exponent().prop_map(Structural::ScaleWidths),
            exponent().prop_map(Structural::ScaleFirstDirection),
            exponent().prop_map(Structural::ScaleFirstAxes),
            exponent().prop_map(Structural::ScaleCentres),
            exponent().prop_map(Structural::ScaleEveryLength),
        ]
        .boxed()
    }

    fn apply(change: &Structural, numbers: &mut [f64]) -> Option<()> {
        let pair = pair_of(numbers)?;
        let [mut first, mut second] = pair.numbers();
        match *change {
            Structural::Swap => std::mem::swap(&mut first, &mut second),
            Structural::CopyDirection => second[4..].copy_from_slice(&first[4..]),
            Structural::CopyAxes => second[2..4].copy_from_slice(&first[2..4]),
            Structural::CopyCentre => second[..2].copy_from_slice(&first[..2]),
            Structural::Direct(direction) => {
                first[4..].copy_from_slice(&direction.map(f64::from));
                second[4..].copy_from_slice(&direction.map(f64::from));
            }
            Structural::OntoTheAxis(eighths) => {
                first[..2].fill(0.0);
                second[..2].copy_from_slice(
                    &pair.first.direction().map(|part| part * f64::from(eighths) / 8.0),
                );
            }
            Structural::Touch(normal) => {
                [first, second] =
                    at_gap(pair.first, pair.second, normal.map(f64::from), 0.0)?.numbers();
            }
            Structural::Slide => [first, second] = slid(&pair)?.numbers(),
            Structural::ScaleWidths(exponent) => {
                scale(&mut first[3..4], exponent);
                scale(&mut second[3..4], exponent);
            }
            Structural::ScaleFirstDirection(exponent) => scale(&mut first[4..], exponent),
            Structural::ScaleFirstAxes(exponent) => scale(&mut first[2..4], exponent),
            Structural::ScaleCentres(exponent) => {
                scale(&mut first[..2], exponent);
                scale(&mut second[..2], exponent);
            }
            Structural::ScaleEveryLength(exponent) => {
                [first, second] = pair.scaled(exponent).ok()?.numbers()
            }
        }
        numbers.copy_from_slice([first, second].as_flattened());
        Some(())
    }

    fn answers(numbers: &[f64]) -> Option<Self::Answers> {
        pair_of(numbers).map(|pair| relation(&pair.first, &pair.second))
    }

    fn judge(numbers: &[f64], ledger: &mut Ledger) -> Judged {
        let pair @ Pair { first, second } = pair_of(numbers).unwrap();
        let promise = Promise::of(&pair).unwrap();
        let truth = promise.relation;
        ledger.judge("collide", exits::collide(&first, &second), truth.collides())?;
        ledger.judge("relation", exits::relation(&first, &second), truth)?;
        ledger.judge("image", exits::image(&first, &second), truth)?;
        ledger.judge("near-copy", exits::near_copy(&first, &second), truth)?;
        ledger.judge("boxes", exits::boxes(&first, &second, 0.0), truth.collides())?;
        agree("collide", collide(&first, &second), truth.collides())?;
        agree("relation", relation(&first, &second), truth)?;
        judge_many(&pair, truth.collides())?;
        measures::judge(&pair, &promise, ledger)
    }
}
