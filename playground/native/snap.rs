//! Moves the second ellipse to the nearest contact, to the last bit.

use ellipse_lab_core::{Ellipse, Pair, Relation, collide, contact, relation};

use crate::map::with_second_centre;

type Centre = [f64; 2];

/// A search halves the distance this often, which is enough unless a coordinate ends near 0.
/// It then halves the number of f64s between its ends, which takes 64 steps for each coordinate.
const PLAIN_HALVINGS: usize = 128;
const MOST_HALVINGS: usize = PLAIN_HALVINGS + 2 * 64 + 2;
/// A smaller part of the normal is noise, which would spoil a contact on an axis.
const LEAST_COMPONENT: f64 = 1e-7;

/// A place for the second centre at which the two collide, or at which one holds the other, and
/// from which one ulp in x or in y changes that. So the contact is exact where f64 allows it.
pub fn to_contact(pair: &Pair) -> Option<Centre> {
    let Pair { first, second } = pair;
    let here = [second.x(), second.y()];
    let found = contact(first, second);
    let normal = found.normal.map(|part| if part.abs() < LEAST_COMPONENT { 0.0 } else { part });
    let offset = [here[0] - first.x(), here[1] - first.y()];
    let along_centres = offset.map(|part| part / libm::hypot(offset[0], offset[1]));

    // The shortest move to a contact from outside is along the normal. No function gives the one
    // to a contact from inside, so two likely directions are tried.
    let colliding = Region { pair, holds: collide };
    let nested = Region { pair, holds: is_nested };
    let contacts = [
        colliding.border(moved(here, normal, -found.distance), normal),
        nested.border(here, normal),
        nested.border(here, along_centres),
    ];
    let length = |place: &Centre| libm::hypot(place[0] - here[0], place[1] - here[1]);
    contacts.into_iter().flatten().min_by(|left, right| length(left).total_cmp(&length(right)))
}

fn is_nested(first: &Ellipse, second: &Ellipse) -> bool {
    use Relation::{Contains, ContainsTouching, Inside, InsideTouching};
    matches!(relation(first, second), Contains | ContainsTouching | Inside | InsideTouching)
}

fn moved([x, y]: Centre, direction: [f64; 2], length: f64) -> Centre {
    [x + direction[0] * length, y + direction[1] * length]
}

/// The positions of the second centre at which the pair has some property. For both properties
/// here they are a convex set around the first centre, or there are none.
struct Region<'a> {
    pair: &'a Pair,
    holds: fn(&Ellipse, &Ellipse) -> bool,
}

impl Region<'_> {
    /// `None` if `place` is beyond the range of f64.
    fn contains(&self, place: Centre) -> Option<bool> {
        with_second_centre(self.pair, place)
            .ok()
            .map(|pair| (self.holds)(&pair.first, &pair.second))
    }

    /// The last place in the region on the line through `guess`, going `outwards`.
    fn border(&self, guess: Centre, outwards: [f64; 2]) -> Option<Centre> {
        let Pair { first, second } = self.pair;
        let middle = [first.x(), first.y()];
        self.contains(middle)?.then_some(())?;
        let here = [second.x(), second.y()];
        if self.is_on_border(here) {
            return Some(here);
        }
        let seek = |sign: f64, is_in: bool| {
            let places = self.strides().map(|length| moved(guess, outwards, sign * length));
            let tried = places.map_while(|place| Some((place, self.contains(place)?)));
            tried.filter(|it| it.1 == is_in).map(|it| it.0).next()
        };
        // The doubling steps can jump over a needle.
        self.bisect(seek(-1.0, true).unwrap_or(middle), seek(1.0, false)?)
    }

    /// Lengths that double, from the last bit of each of the pair's scales to beyond that scale.
    /// A pair whose scales are far apart is slow to test, so the lengths between are left out.
    fn strides(&self) -> impl Iterator<Item = f64> {
        let Pair { first, second } = self.pair;
        let largest = first.major().max(second.major());
        let apart = libm::hypot(second.x() - first.x(), second.y() - first.y());
        let scales = [first.minor().min(second.minor()), largest, apart.max(largest)];
        let doubling = |scale| (-52..=2).map(move |power| libm::scalbn(scale, power));
        let mut longest = 0.0;
        scales.into_iter().flat_map(doubling).filter(move |&length| {
            let is_longer = length > longest;
            longest = length.max(longest);
            is_longer
        })
    }

    fn is_on_border(&self, [x, y]: Centre) -> bool {
        let neighbours =
            [[x.next_up(), y], [x.next_down(), y], [x, y.next_up()], [x, y.next_down()]];
        self.contains([x, y]) == Some(true)
            && neighbours.iter().any(|&place| self.contains(place) == Some(false))
    }

    fn bisect(&self, mut inner: Centre, mut outer: Centre) -> Option<Centre> {
        for step in 0..MOST_HALVINGS {
            let halfway = if step < PLAIN_HALVINGS { f64::midpoint } else { halfway_by_count };
            let mut between = [0, 1].map(|i| halfway(inner[i], outer[i]));
            // Once the ends are diagonal neighbours, a corner is between them.
            if between == inner || between == outer {
                between = [inner[0], outer[1]];
            }
            if between == inner || between == outer {
                return Some(inner);
            }
            *(if self.contains(between)? { &mut inner } else { &mut outer }) = between;
        }
        None
    }
}

/// The f64 that has as many others between it and each end.
fn halfway_by_count(left: f64, right: f64) -> f64 {
    let place = |value: f64| value.abs().to_bits().cast_signed() * value.signum() as i64;
    let middle = place(left).midpoint(place(right));
    f64::from_bits(middle.unsigned_abs()).copysign(middle as f64)
}
