//! Known mistakes about two ellipses.

use ellipse_lab_methods::{bounding_boxes, bounding_circles, radius_shares};

use super::Mistake;
use super::any_dimension::{
    doubles_axes, halves_axes, ignores_containment, ignores_rotation, radius_sum, sorts_axes,
};
use super::resemblance::{misreads, resembles, says, with_axes};
use crate::query::{Answer, Pairs};
use crate::shape::{Ellipse, Pair};
use crate::solver::angle_of;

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
        explains: |pair, said| resembles(pair, said, |it| Some(radius_sum(it, radius_shares(it)))),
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
        explains: ignores_containment,
    },
    Mistake {
        name: "takes-degrees",
        what: "takes the angle for degrees",
        advice: "The angles are sent in radians. Remove the conversion, or convert them to degrees \
            before you call your code.",
        explains: |pair, said| misreads_each(pair, said, |it| at_angle(it, f64::to_radians)),
    },
    Mistake {
        name: "passes-degrees",
        what: "turns the angle into degrees, and then uses those as radians",
        advice: "The angles are sent in radians, which is what `sin` and `cos` take. Remove the \
            conversion.",
        explains: |pair, said| misreads_each(pair, said, |it| at_angle(it, f64::to_degrees)),
    },
    Mistake {
        name: "mirrored-angle",
        what: "has a mirrored angle, and turns each ellipse the wrong way",
        advice: "Angles are measured from +x towards +y. Check the sign of each sine, or whether a \
            rotation matrix is transposed. If your code measures them the other way, negate them \
            before you call it.",
        explains: |pair, said| {
            misreads_each(pair, said, |it| {
                it.with_direction(it.direction()[0], -it.direction()[1]).ok()
            })
        },
    },
    Mistake {
        name: "no-rotation",
        what: "ignores the rotation",
        advice: "If the solver is meant only for axis-aligned ellipses, verify it with `--form \
            aligned`.",
        explains: ignores_rotation,
    },
    Mistake {
        name: "takes-full-axes",
        what: "takes a and b for full axes, and halves them",
        advice: "a and b are sent as semi-axes. Do not halve them, or double them before you call \
            your code.",
        explains: halves_axes,
    },
    Mistake {
        name: "passes-full-axes",
        what: "uses full axes for semi-axes, so each ellipse is twice its size",
        advice: "a and b are sent as semi-axes, which is what your formula needs. Do not double \
                 them.",
        explains: doubles_axes,
    },
    Mistake {
        name: "exchanged-axes",
        what: "exchanges a and b, so each ellipse is a quarter turn off",
        advice: "The angle is that of the semi-axis a, and is measured from +x.",
        explains: |pair, said| misreads(pair, said, |it| with_axes(it, <[f64]>::reverse)),
    },
    Mistake {
        name: "a-is-major",
        what: "takes a for the major semi-axis",
        advice: "Either a or b may be the longer. If you exchange them, add a quarter turn to the \
            angle.",
        explains: sorts_axes,
    },
];

/// Whether `said` is the right answer about the ellipses as `read` changes each.
fn misreads_each(pair: &Pair, said: &Answer, read: impl Fn(&Ellipse) -> Option<Ellipse>) -> bool {
    misreads(pair, said, |Pair { first, second }| Some(Pair::new(read(first)?, read(second)?)))
}

fn at_angle(ellipse: &Ellipse, convert: fn(f64) -> f64) -> Option<Ellipse> {
    ellipse.with_angle(convert(angle_of(ellipse)?)).ok()
}

fn offset(Pair { first, second }: &Pair) -> [f64; 2] {
    [second.x() - first.x(), second.y() - first.y()]
}

fn dot([x1, y1]: [f64; 2], [x2, y2]: [f64; 2]) -> f64 {
    x1 * x2 + y1 * y2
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
