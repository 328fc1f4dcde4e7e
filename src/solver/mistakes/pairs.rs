//! Known mistakes about two ellipses.

use std::cmp::Ordering;

use super::Mistake;
use super::resemblance::{NUDGE, is_among, resembles, scaled, with_axes};
use crate::query::{Answer, Pairs};
use crate::shape::{Ellipse, Pair, Points, Relation};
use crate::solver::{Rounding, angle_of, certified_like};
use ellipse_lab_core::relation;
use ellipse_lab_methods::{bounding_boxes, bounding_circles, radius_shares};

/// The name of the mistake that a drawing can show.
pub const RADIUS_SUM: &str = "radius-sum";

const ONLY_A_FILTER: &str = "A bounding test is a good first filter, but it reports collisions \
    between ellipses that are apart. Follow it with a full test, such as `ellipse_lab::collide`.";

const BOXES: Mistake<Pairs> = Mistake {
    name: "bounding-boxes",
    what: "tests bounding boxes, and not the ellipses in them",
    advice: ONLY_A_FILTER,
    explains: |pair, said| says(pair, said, |it| bounding_boxes(&it.first, &it.second).ok()),
};

/// A shard counts them by their places, so a new one goes last.
pub static ALL: &[Mistake<Pairs>] = &[
    Mistake {
        name: RADIUS_SUM,
        what: "uses the radius sum, which adds the two radii along the line of centres",
        advice: "The radius sum is right only for circles, since ellipses can meet away from that \
            line. No tolerance fixes that. Use Perram and Wertheim's test, as \
            docs/adapters/adapter.py does, or `ellipse_lab::collide`.",
        explains: |pair, said| resembles(pair, said, |it| Some(radius_sum(it))),
    },
    Mistake {
        name: "projected-radius-sum",
        what: "uses a radius sum, adding how far the two extend along the line of centres",
        advice: "This method tries only one separating axis, so it reports collisions between \
            ellipses that are apart. Use Perram and Wertheim's test, as docs/adapters/adapter.py \
            does, or `ellipse_lab::collide`.",
        explains: |pair, said| says(pair, said, |it| Some(shadows_meet(it))),
    },
    BOXES,
    Mistake {
        explains: |pair, said| says(pair, said, |it| Some(unturned_boxes_meet(it))),
        ..BOXES
    },
    Mistake { explains: |pair, said| says(pair, said, |it| Some(turned_boxes_meet(it))), ..BOXES },
    Mistake {
        name: "bounding-circles",
        what: "tests bounding circles, and not the ellipses in them",
        advice: ONLY_A_FILTER,
        explains: |pair, said| says(pair, said, |it| bounding_circles(&it.first, &it.second).ok()),
    },
    Mistake {
        name: "outlines-only",
        what: "tests the outlines only, with no containment",
        advice: "Where the outlines do not meet, one ellipse may still lie inside the other. Test \
            whether either contains the other's centre.",
        explains: |pair, said| {
            resembles(pair, said, |it| Some(outlines_only(it, said)))
                || (is_near_contact(pair) && is_nearly_right(pair, said))
        },
    },
    Mistake {
        name: "takes-degrees",
        what: "takes the angle for degrees",
        advice: "The angles are sent in radians. Remove the conversion, or convert them to degrees \
            before you call your code.",
        explains: |pair, said| misreads(pair, said, |it| at_angle(it, f64::to_radians)),
    },
    Mistake {
        name: "passes-degrees",
        what: "turns the angle into degrees, and then uses those as radians",
        advice: "The angles are sent in radians, which is what `sin` and `cos` take. Remove the \
            conversion.",
        explains: |pair, said| misreads(pair, said, |it| at_angle(it, f64::to_degrees)),
    },
    Mistake {
        name: "mirrored-angle",
        what: "has a mirrored angle, and turns each ellipse the wrong way",
        advice: "Angles are measured from +x towards +y. Check the sign of each sine, or whether a \
            rotation matrix is transposed. If your code measures them the other way, negate them \
            before you call it.",
        explains: |pair, said| {
            misreads(pair, said, |it| it.with_direction(it.direction()[0], -it.direction()[1]).ok())
        },
    },
    Mistake {
        name: "no-rotation",
        what: "ignores the rotation",
        advice: "If the solver is meant only for axis-aligned ellipses, verify it with `--form \
            aligned`.",
        explains: |pair, said| misreads(pair, said, |it| it.with_direction(1.0, 0.0).ok()),
    },
    Mistake {
        name: "takes-full-axes",
        what: "takes a and b for full axes, and halves them",
        advice: "a and b are sent as semi-axes. Do not halve them, or double them before you call \
            your code.",
        explains: |pair, said| misreads(pair, said, |it| scaled(it, 0.5)),
    },
    Mistake {
        name: "passes-full-axes",
        what: "uses full axes for semi-axes, so each ellipse is twice its size",
        advice: "a and b are sent as semi-axes, which is what your formula needs. Do not double \
                 them.",
        explains: |pair, said| misreads(pair, said, |it| scaled(it, 2.0)),
    },
    Mistake {
        name: "exchanged-axes",
        what: "exchanges a and b, so each ellipse is a quarter turn off",
        advice: "The angle is that of the semi-axis a, and is measured from +x.",
        explains: |pair, said| misreads(pair, said, |it| with_axes(it, [it.b(), it.a()])),
    },
    Mistake {
        name: "a-is-major",
        what: "takes a for the major semi-axis",
        advice: "Either a or b may be the longer. If you exchange them, add a quarter turn to the \
            angle.",
        explains: |pair, said| misreads(pair, said, |it| with_axes(it, [it.major(), it.minor()])),
    },
];

/// Whether a model can speak for the pair. At the ends of f64, real code overflows before its
/// mistake shows.
pub fn is_ordinary(Pair { first, second }: &Pair) -> bool {
    [first.a(), first.b(), second.a(), second.b()].iter().all(|axis| (1e-12..1e12).contains(axis))
}

/// Whether it is what a solver says that never finds anything in common.
pub fn finds_nothing(said: &Answer) -> bool {
    let nothing = Answer::from(Relation::Separate).with_points(Points::Finite(Default::default()));
    is_among(said, &[nothing.with_area(0.0).with_iou(0.0)], 0.0)
}

/// Whether it says that they collide, and nothing that a model would have to work out.
pub fn only_collides(said: &Answer) -> bool {
    is_among(said, &[Answer::from(Relation::Crossing)], 0.0)
}

/// Whether sloppy arithmetic alone could give this answer.
pub fn is_nearly_right(pair: &Pair, said: &Answer) -> bool {
    misreads(pair, said, |ellipse| Some(*ellipse))
}

/// On which side of the truth `said` is, and to which side the truth moves once the numbers that
/// are sent are rounded to f32.
pub fn sides_in_f32(pair: &Pair, said: &Answer, to_angles: bool) -> Option<[Ordering; 2]> {
    let rounded = Rounding { to_angles, to_f32: true }.apply(pair)?;
    let [exact, of_rounded] = [pair, &rounded].map(|it| in_numbers(&certified_like(said, it)));
    Some([in_numbers(said).partial_cmp(&exact)?, of_rounded.partial_cmp(&exact)?])
}

/// An answer as numbers that give answers some order.
fn in_numbers(answer: &Answer) -> Vec<f64> {
    let points = answer.points.as_ref().map(|points| points.listed());
    let parts = [
        answer.gap.or(answer.area).or(answer.iou).or(answer.distance),
        points.map(|points| points.len() as f64),
        points.map(|points| points.iter().map(|point| point.x + point.y).sum()),
        answer.collide.map(f64::from),
        answer.relation.map(|relation| f64::from(relation == Relation::Crossing)),
    ];
    parts.into_iter().flatten().collect()
}

/// Whether `said` is the right answer about the ellipses as `read` changes them.
fn misreads(pair: &Pair, said: &Answer, read: impl Fn(&Ellipse) -> Option<Ellipse>) -> bool {
    resembles(pair, said, |Pair { first, second }| {
        Some(certified_like(said, &Pair::new(read(first)?, read(second)?)))
    })
}

fn at_angle(ellipse: &Ellipse, convert: fn(f64) -> f64) -> Option<Ellipse> {
    ellipse.with_angle(convert(angle_of(ellipse)?)).ok()
}

/// Whether `said` is the yes or no of `test`.
fn says(pair: &Pair, said: &Answer, test: impl Fn(&Pair) -> Option<bool>) -> bool {
    resembles(pair, said, |pair| test(pair).map(Answer::from))
}

fn offset(Pair { first, second }: &Pair) -> [f64; 2] {
    [second.x() - first.x(), second.y() - first.y()]
}

fn dot([x1, y1]: [f64; 2], [x2, y2]: [f64; 2]) -> f64 {
    x1 * x2 + y1 * y2
}

/// The verdict, and the gap and the distance that people take from the same sum.
fn radius_sum(pair: &Pair) -> Answer {
    let [dx, dy] = offset(pair);
    let share: f64 = radius_shares(pair).iter().sum();
    Answer::default().with_gap(1.0 / share - 1.0).with_distance(libm::hypot(dx, dy) * (1.0 - share))
}

/// Whether the ellipses' projections on the line of centres meet.
fn shadows_meet(pair: &Pair) -> bool {
    let [dx, dy] = offset(pair);
    let distance = libm::hypot(dx, dy);
    let normal = [dx / distance, dy / distance];
    let support = |ellipse: &Ellipse| dot(ellipse.support(normal), normal);
    distance == 0.0 || distance <= support(&pair.first) + support(&pair.second)
}

fn unturned_boxes_meet(pair @ Pair { first, second }: &Pair) -> bool {
    let [dx, dy] = offset(pair);
    dx.abs() <= first.a() + second.a() && dy.abs() <= first.b() + second.b()
}

/// By separating axes, for boxes that turn with their ellipses.
fn turned_boxes_meet(pair @ Pair { first, second }: &Pair) -> bool {
    let sides = [first, second].map(|ellipse| {
        let [cos, sin] = ellipse.unit_direction();
        [([cos, sin], ellipse.a()), ([-sin, cos], ellipse.b())]
    });
    let sides = sides.as_flattened();
    sides.iter().all(|&(axis, _)| {
        let extents = sides.iter().map(|&(side, half)| half * dot(side, axis).abs());
        dot(offset(pair), axis).abs() <= extents.sum::<f64>()
    })
}

/// Whether nudging either ellipse changes their relation. Rounding may then decide whether the
/// outlines meet, even if a nudge carries one right past the other, as it does a speck.
fn is_near_contact(Pair { first, second }: &Pair) -> bool {
    [(first, second), (second, first)].into_iter().any(|(nudged, other)| {
        let after = |step: f64| Some(relation(&scaled(nudged, 1.0 + step)?, other));
        after(NUDGE) != after(-NUDGE)
    })
}

fn outlines_only(pair: &Pair, like: &Answer) -> Answer {
    let right = certified_like(like, pair);
    match relation(&pair.first, &pair.second) {
        Relation::Contains | Relation::Inside => Answer {
            points: right.points,
            ..Answer::from(Relation::Separate).with_area(0.0).with_iou(0.0)
        },
        _ => right,
    }
}
