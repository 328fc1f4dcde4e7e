//! Known mistakes about two ellipsoids.

use ellipse_lab_methods::ellipsoid::radius_shares;

use super::Mistake;
use super::any_dimension::{
    doubles_axes, halves_axes, ignores_containment, ignores_rotation, radius_sum, sorts_axes,
};
use super::pairs::RADIUS_SUM;
use super::resemblance::{misreads, resembles, says};
use crate::query::{EllipsoidAnswer, Ellipsoids};
use crate::shape::{Ellipsoid, EllipsoidPair, ShapePair};

const ONLY_A_FILTER: &str = "A bounding test is a good first filter, but it reports collisions \
    between ellipsoids that are apart. Follow it with a full test, such as \
    `ellipse_lab::ellipsoid::collide`.";

/// A shard counts them by their places, so a new one goes last.
pub static ALL: &[Mistake<Ellipsoids>] = &[
    Mistake {
        name: RADIUS_SUM,
        what: "uses the radius sum, which adds the two radii along the line of centres",
        advice: "The radius sum is right only for spheres, since ellipsoids can meet away from \
            that line. No tolerance fixes that. Use Perram and Wertheim's test, as \
            docs/adapters/ellipsoids.py does, or `ellipse_lab::ellipsoid::collide`.",
        explains: |pair, said| resembles(pair, said, |it| Some(radius_sum(it, radius_shares(it)))),
    },
    Mistake {
        name: "projected-radius-sum",
        what: "uses a radius sum, adding how far the two extend along the line of centres",
        advice: "This method tries only one separating axis, so it reports collisions between \
            ellipsoids that are apart. Use Perram and Wertheim's test, as \
            docs/adapters/ellipsoids.py does, or `ellipse_lab::ellipsoid::collide`.",
        explains: |pair, said| says(pair, said, |it| Some(shadows_meet(it))),
    },
    Mistake {
        name: "bounding-boxes",
        what: "tests bounding boxes, and not the ellipsoids in them",
        advice: ONLY_A_FILTER,
        explains: |pair, said| says(pair, said, |it| Some(boxes_meet(it))),
    },
    Mistake {
        name: "bounding-spheres",
        what: "tests bounding spheres, and not the ellipsoids in them",
        advice: ONLY_A_FILTER,
        explains: |pair, said| {
            says(pair, said, |it| Some(distance(it) <= it.first.major() + it.second.major()))
        },
    },
    Mistake {
        name: "surfaces-only",
        what: "tests the surfaces only, with no containment",
        advice: "Where the surfaces do not meet, one ellipsoid may still lie inside the other. \
            Test whether either contains the other's centre.",
        explains: ignores_containment,
    },
    Mistake {
        name: "scalar-last",
        what: "reads each quaternion as x y z w",
        advice: "A quaternion is sent with its scalar part first, as qw qx qy qz. SciPy, Eigen's \
            coefficients, glam and ROS put it last, so reorder the four before you call them.",
        explains: |pair, said| misreads_quaternions(pair, said, |it| it.rotate_right(1)),
    },
    Mistake {
        name: "inverse-rotation",
        what: "turns each ellipsoid the wrong way, by the inverse of its rotation",
        advice: "The quaternion turns the ellipsoid's own axes into the world's, so those axes \
            are the columns of its matrix R. The shape matrix is R diag(a², b², c²) R'. Check \
            whether R is transposed.",
        explains: |pair, said| misreads_quaternions(pair, said, |it| it[0] = -it[0]),
    },
    Mistake {
        name: "no-rotation",
        what: "ignores the rotation",
        advice: "If the solver is meant only for axis-aligned ellipsoids, verify it with `--form \
            aligned`.",
        explains: ignores_rotation,
    },
    Mistake {
        name: "takes-full-axes",
        what: "takes a, b and c for full axes, and halves them",
        advice: "a, b and c are sent as semi-axes. Do not halve them, or double them before you \
            call your code.",
        explains: halves_axes,
    },
    Mistake {
        name: "passes-full-axes",
        what: "uses full axes for semi-axes, so each ellipsoid is twice its size",
        advice: "a, b and c are sent as semi-axes, which is what your formula needs. Do not \
            double them.",
        explains: doubles_axes,
    },
    Mistake {
        name: "a-is-major",
        what: "sorts the semi-axes, and so takes a for the longest",
        advice: "a, b and c lie along the ellipsoid's own x, y and z, in any order of size. If you \
            sort them, reorder the columns of the rotation matrix too.",
        explains: sorts_axes,
    },
];

/// Whether `said` is the right answer once `read` has changed each `[qw, qx, qy, qz]`.
fn misreads_quaternions(
    pair: &EllipsoidPair,
    said: &EllipsoidAnswer,
    read: fn(&mut [f64]),
) -> bool {
    misreads(pair, said, |it| it.changed(|numbers| read(&mut numbers[6..])))
}

/// The distance between the centres.
fn distance(pair: &EllipsoidPair) -> f64 {
    pair.offset().fold(0.0, libm::hypot)
}

/// Whether the ellipsoids' projections on the line of centres meet.
fn shadows_meet(pair: &EllipsoidPair) -> bool {
    let distance = distance(pair);
    let mut parts = pair.offset().map(|part| part / distance);
    let normal = [(); 3].map(|()| parts.next().unwrap_or_default());
    let support =
        |it: &Ellipsoid| it.support(normal).iter().zip(normal).map(|(x, n)| x * n).sum::<f64>();
    distance == 0.0 || distance <= support(&pair.first) + support(&pair.second)
}

fn boxes_meet(pair: &EllipsoidPair) -> bool {
    let [one, other] = [pair.first, pair.second].map(|it| it.half_extents());
    pair.offset().enumerate().all(|(axis, part)| part.abs() <= one[axis] + other[axis])
}
