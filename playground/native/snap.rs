//! Moves the second ellipse to the nearest contact, to the last bit.

use ellipse_lab_core::{Ellipse, Pair, Relation, collide, contact, relation};

use crate::map::with_second_centre;

type Centre = [f64; 2];

/// Halving or doubling this often crosses the whole range of f64.
const MOST_STEPS: usize = 2200;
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
        let least = (first.minor().min(second.minor()) * f64::EPSILON).max(0f64.next_up());
        let seek = |sign: f64, is_in: bool| {
            let lengths = (0..MOST_STEPS).map(|power| libm::scalbn(sign * least, power as i32));
            let places = lengths.map(|length| moved(guess, outwards, length));
            let tried = places.map_while(|place| Some((place, self.contains(place)?)));
            tried.filter(|it| it.1 == is_in).map(|it| it.0).next()
        };
        // The doubling steps can jump over a needle.
        self.bisect(seek(-1.0, true).unwrap_or(middle), seek(1.0, false)?)
    }

    fn is_on_border(&self, [x, y]: Centre) -> bool {
        let neighbours =
            [[x.next_up(), y], [x.next_down(), y], [x, y.next_up()], [x, y.next_down()]];
        self.contains([x, y]) == Some(true)
            && neighbours.iter().any(|&place| self.contains(place) == Some(false))
    }

    fn bisect(&self, mut inner: Centre, mut outer: Centre) -> Option<Centre> {
        for _ in 0..MOST_STEPS {
            let mut between = [0, 1].map(|i| inner[i].midpoint(outer[i]));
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
