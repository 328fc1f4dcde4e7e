//! Two ellipsoids as their shadows on the plane that shows their contact.
//!
//! Along any direction in the plane, a shadow extends exactly as far as its ellipsoid. The plane
//! holds the contact normal, so the shadows are as far apart, or as deep, as the ellipsoids are.

use std::array::from_fn;

use crate::shape::{Ellipse, Ellipsoid, EllipsoidPair, Pair};

type Vector = [f64; 3];

/// The search for the inner contact starts from the best of this many directions,
const DIRECTIONS: u32 = 400;
/// and then takes this many steps.
const STEPS: usize = 200;

/// A plane through the origin, by two orthogonal unit vectors.
#[derive(Clone, Copy)]
pub struct Plane([Vector; 2]);

fn dot(left: Vector, right: Vector) -> f64 {
    left[0] * right[0] + left[1] * right[1] + left[2] * right[2]
}

fn length(vector: Vector) -> f64 {
    vector.into_iter().fold(0.0, libm::hypot)
}

fn unit(vector: Vector) -> Vector {
    vector.map(|part| part / length(vector))
}

fn offset(pair: &EllipsoidPair, point: Vector) -> Vector {
    from_fn(|axis| point[axis] - pair.first.centre()[axis])
}

impl Plane {
    /// That of x and y.
    #[cfg(feature = "cli")]
    pub const XY: Self = Self([[1.0, 0.0, 0.0], [0.0, 1.0, 0.0]]);

    /// The plane that has the contact `normal` as its first axis. It also holds the direction in
    /// which the surfaces come nearest from inside, if they come nearer there than the `depth`. Or
    /// else it holds the line of centres, or the longest axis.
    pub fn of_contact(pair: &EllipsoidPair, normal: Vector, depth: f64) -> Self {
        let (inner, protrusion) = inner_contact(pair);
        let inner = (protrusion.abs() < depth).then_some(inner);
        let centres = unit(offset(pair, pair.second.centre()));
        let mut axes: Vec<(f64, Vector)> = [pair.first, pair.second]
            .iter()
            .flat_map(|it| it.semi_axes().into_iter().zip(*it.unit_axes()))
            .collect();
        axes.sort_by(|left, right| right.0.total_cmp(&left.0));
        let others = inner.into_iter().chain([centres]).chain(axes.into_iter().map(|it| it.1));
        let across =
            |other: Vector| from_fn(|axis| other[axis] - dot(other, normal) * normal[axis]);
        let second = others.map(across).find(|&it| length(it) > 1e-6);
        Self([normal, second.map_or([f64::NAN; 3], unit)])
    }

    fn project(&self, vector: Vector) -> [f64; 2] {
        self.0.map(|axis| dot(axis, vector))
    }

    /// The shadow of a `point`, with the first centre of `pair` as the origin.
    pub fn place(&self, pair: &EllipsoidPair, point: Vector) -> [f64; 2] {
        self.project(offset(pair, point))
    }

    /// The two shadows, unless they are beyond f64.
    pub fn shadows(&self, pair: &EllipsoidPair) -> Option<Pair> {
        let [first, second] =
            [pair.first, pair.second].map(|it| self.shadow(&it, self.place(pair, it.centre())));
        Some(Pair::new(first?, second?))
    }

    /// The shadow of `ellipsoid`, about this centre.
    pub fn shadow(&self, ellipsoid: &Ellipsoid, [x, y]: [f64; 2]) -> Option<Ellipse> {
        let major = ellipsoid.major();
        let axes: [[f64; 2]; 3] = from_fn(|axis| {
            let share = ellipsoid.semi_axes()[axis] / major;
            self.project(ellipsoid.unit_axes()[axis]).map(|part| part * share)
        });
        let product = |i: usize, j: usize| axes.iter().map(|axis| axis[i] * axis[j]).sum::<f64>();
        let angle = 0.5 * libm::atan2(2.0 * product(0, 1), product(0, 0) - product(1, 1));
        let (sin, cos) = libm::sincos(angle);
        let extent = |[ux, uy]: [f64; 2]| {
            (length(axes.map(|[x, y]| x * ux + y * uy)) * major).clamp(ellipsoid.minor(), major)
        };
        Ellipse::from_numbers([x, y, extent([cos, sin]), extent([-sin, cos]), cos, sin]).ok()
    }
}

/// The direction in which the smaller ellipsoid comes nearest to the larger one's surface from
/// inside, or sticks out of it the most, and by how much. It need only be good enough to draw.
fn inner_contact(pair: &EllipsoidPair) -> (Vector, f64) {
    let volume = |it: &Ellipsoid| it.semi_axes().map(libm::log).iter().sum::<f64>();
    let is_in_order = volume(&pair.first) >= volume(&pair.second);
    let pair = if is_in_order { *pair } else { pair.swapped() };
    let between = offset(&pair, pair.second.centre());
    let with_protrusion = |direction: Vector| {
        let [larger, smaller] =
            [pair.first, pair.second].map(|it| dot(it.support(direction), direction));
        (direction, dot(between, direction) + smaller - larger)
    };
    let better =
        |best: (Vector, f64), other: (Vector, f64)| if other.1 > best.1 { other } else { best };
    // A spiral with the golden angle covers the sphere evenly.
    let spiral = (0..DIRECTIONS).map(|turn| {
        let z = 1.0 - (2.0 * f64::from(turn) + 1.0) / f64::from(DIRECTIONS);
        let (sin, cos) = libm::sincos(f64::from(turn) * 2.399_963_229_728_653);
        [cos * (1.0 - z * z).sqrt(), sin * (1.0 - z * z).sqrt(), z]
    });
    let mut best = spiral.map(with_protrusion).fold(([1.0, 0.0, 0.0], f64::NEG_INFINITY), better);
    let mut stride = 0.1;
    for _ in 0..STEPS {
        let steps = pair.first.unit_axes().iter().flat_map(|&axis| {
            [stride, -stride].map(|stride| unit(from_fn(|it| best.0[it] + stride * axis[it])))
        });
        let next = steps.map(with_protrusion).fold(best, better);
        stride *= if next.1 > best.1 { 1.0 } else { 0.5 };
        best = next;
    }
    best
}

#[cfg(test)]
mod tests {
    use super::Plane;
    use crate::family::ellipsoid_families;
    use crate::shape::ShapePair;
    use ellipse_lab_core::{contact, ellipsoid};

    #[test]
    fn the_shadows_have_the_distance_of_their_ellipsoids() {
        for pair in ellipsoid_families().iter().flat_map(|family| family.cases(1, 40)) {
            let solid = ellipsoid::contact(&pair.first, &pair.second);
            let plane = Plane::of_contact(&pair, solid.normal, -solid.distance);
            let shadows = plane.shadows(&pair).unwrap();
            let error = contact(&shadows.first, &shadows.second).distance - solid.distance;
            assert!(error.abs() < 1e-8 * (pair.largest_axis() + solid.distance.abs()), "{pair:?}");
        }
    }
}
