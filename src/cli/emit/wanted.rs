//! What an emitted test asks of the user's function.

use super::shapes::{Emitted, Separation};
use crate::query::{Answer, Leeway, Pairs, Quartics, Query, ROUNDING_ULPS};
use crate::shape::{Pair, Point, Points, Relation, ShapePair};
use crate::study::Counterexample;
use crate::study::vectors::firm_roots;

pub enum Wanted {
    Verdict(bool),
    Relation(Relation),
    Number {
        exact: f64,
        slack: f64,
    },
    /// A normal along which the pair is at least this far apart.
    Normal {
        separation: Separation,
        least_separation: f64,
    },
    /// Each point's x and y, and how far off a point may be.
    Points(Places, f64),
    SameOutline,
    /// Each root, and how far off it may be.
    Roots(Places),
}

/// The true points or roots. Those that rounding may drop, as at a tangency, count as touches.
pub struct Places {
    pub crossings: Vec<[f64; 2]>,
    pub touches: Vec<[f64; 2]>,
    /// The sum of the multiplicities.
    pub most: usize,
}

impl Places {
    fn of(all: impl Iterator<Item = ([f64; 2], usize)>) -> Self {
        let mut places = Self { crossings: Vec::new(), touches: Vec::new(), most: 0 };
        for (place, multiplicity) in all {
            if multiplicity % 2 == 1 { &mut places.crossings } else { &mut places.touches }
                .push(place);
            places.most += multiplicity;
        }
        places
    }
}

impl Wanted {
    pub fn of_pair<Q: Emitted>(wrong: &Counterexample<Q>, is_of_iou: bool, tolerance: f64) -> Self {
        let Counterexample { pair, gap, truth, said, grade, .. } = wrong;
        if let Some(least_separation) = least_separation(wrong) {
            return Self::Normal { separation: Separation::of::<Q>(pair), least_separation };
        }
        let number_in =
            |it: &Q::Answer| if is_of_iou { it.iou } else { it.area.or(it.gap).or(it.distance) };
        if let Some(exact) = number_in(truth) {
            // The tolerance, or if that is less, the share of the error that rounding explains.
            let error = said.answer().and_then(number_in).map(|said| (said - exact).abs());
            let of_rounding = error.map(|error| error * ROUNDING_ULPS / grade.ulps);
            let of_rounding = of_rounding.filter(|slack| grade.is_defect() && slack.is_finite());
            return Self::Number {
                exact,
                slack: of_rounding.unwrap_or(0.0).max(tolerance * exact.abs()),
            };
        }
        let of_relation = truth.relation.map_or(Self::Verdict(*gap <= 0.0), Self::Relation);
        Q::points(wrong, tolerance).unwrap_or(of_relation)
    }

    /// Rounding moves a root of multiplicity m by about the m-th root of its own relative size.
    pub fn of_quartic(wrong: &Counterexample<Quartics>, tolerance: f64) -> Self {
        let firm = firm_roots(&wrong.pair, &Leeway::of(tolerance, false)).ok().flatten();
        let tolerance = firm.map_or(tolerance, |firm| firm.tolerance);
        let place = |equal: &[f64]| {
            let of_rounding = libm::pow(ROUNDING_ULPS * f64::EPSILON, 1.0 / equal.len() as f64);
            let size = if equal[0] == 0.0 { 1.0 } else { equal[0].abs() };
            let slack = size * tolerance.max(of_rounding);
            ([equal[0], format!("{slack:.1e}").parse().unwrap_or(slack)], equal.len())
        };
        Self::Roots(Places::of(wrong.truth.chunk_by(|left, right| left == right).map(place)))
    }
}

/// What is asked of the common points of `pair`, of which these are the `exact` ones.
pub fn of_points(pair: &Pair, exact: &Points, tolerance: f64) -> Wanted {
    let Points::Finite(exact) = exact else { return Wanted::SameOutline };
    let place = |it: &Point| ([it.x, it.y], it.multiplicity.unwrap_or(1).into());
    let mut places = Places::of(exact.iter().map(place));
    let may_vanish = lost_by_rounding(pair, tolerance);
    places.touches.extend(places.crossings.extract_if(.., |it| may_vanish.contains(it)));
    Wanted::Points(places, tolerance * pair.smaller_major())
}

/// The true points that a sound solver may miss, as the judge grades an answer with none.
fn lost_by_rounding(pair: &Pair, tolerance: f64) -> Vec<[f64; 2]> {
    let none = Answer::default().with_points(Points::Finite(Default::default()));
    let judgement = Pairs::truth(pair)
        .and_then(|truth| Pairs::grade(pair, &truth, &none, &Leeway::of(tolerance, false)));
    let missed = judgement.map(|it| it.missed_points).unwrap_or_default().into_iter();
    missed.filter(|(_, grade)| !grade.is_defect()).map(|(point, _)| [point.x, point.y]).collect()
}

/// What a normal must attain, where it is the normal and not the distance that is the more wrong.
fn least_separation<Q: Emitted>(
    Counterexample { pair, said, truth, grade, .. }: &Counterexample<Q>,
) -> Option<f64> {
    let said = said.answer().filter(|answer| answer.normal.is_some())?;
    let exact = truth.distance?;
    let error = (grade.allowance * pair.smaller_major()).min(pair.smaller_major());
    ((said.distance? - exact).abs() < error / 2.0).then_some(exact - error / 2.0)
}

#[cfg(test)]
mod tests {
    use super::lost_by_rounding;
    use crate::shape::{Ellipse, Pair};

    #[test]
    fn a_test_demands_a_plain_crossing_but_not_one_that_rounding_can_undo() {
        let circle = |x| Ellipse::new(x, 0.0, 1.0, 1.0).unwrap();
        let lost = |x| lost_by_rounding(&Pair::new(circle(0.0), circle(x)), 1e-6).len();
        assert_eq!([lost(1.0), lost(2.0_f64.next_down())], [0, 2]);
    }
}
