//! What people use for a distance, a nearest point and a move.

use std::f64::consts::FRAC_PI_2;
use std::sync::Arc;

use ellipse_lab::query::{Answer, NearestAnswer, NearestPoints, Outcome, Sweeps};
use ellipse_lab::solver::{AnySolver, CertifiedShapes, from_outcome_fn};
use ellipse_lab::{Ellipse, Pair, Position, collide, contact, gap};

use crate::parry::Shapes;

/// The sizes at which parry is given a pair, as powers of two.
pub const PARRY_SIZES: [(&str, i32); 2] = [("parry", 0), ("parry-enlarged", 20)];

/// The numbers of Newton's steps that are tried.
pub const NEWTON_STEPS: [u32; 2] = [5, 50];

pub fn of_distance() -> Vec<AnySolver> {
    fn method(
        name: &str,
        distance: impl Fn(&Pair) -> Option<f64> + Send + Sync + 'static,
    ) -> AnySolver {
        from_outcome_fn(name, move |pair: &Pair| {
            let distance = distance(pair).filter(|distance| !distance.is_nan());
            let answer = distance.map(|distance| Answer::default().with_distance(distance));
            Outcome::or_failed(answer, "no contact, or a NaN")
        })
    }
    let mut methods = Vec::from(
        PARRY_SIZES
            .map(|(name, size)| method(name, move |pair| Shapes::new(pair, size).distance())),
    );
    methods.push(method("line-of-centres", |pair| Some(along_the_line_of_centres(pair))));
    methods.push(method("gap-times-radius", |pair| Some(gap_times_radius(pair))));
    methods.push(method("certified", |pair| Some(contact(&pair.first, &pair.second).distance)));
    methods
}

pub fn of_nearest_point() -> Vec<AnySolver<NearestPoints>> {
    let newton = |steps: u32| {
        from_outcome_fn(&format!("newton-{steps}"), move |(ellipse, position)| {
            let answer = by_newton(ellipse, position, steps);
            Outcome::or_failed(Some(answer).filter(|answer| !answer.distance.is_nan()), "a NaN")
        })
    };
    let [few, many] = NEWTON_STEPS.map(newton);
    vec![few, many, Arc::new(CertifiedShapes)]
}

pub fn of_move() -> Vec<AnySolver<Sweeps>> {
    let mut methods = Vec::from(PARRY_SIZES.map(|(name, size)| {
        from_outcome_fn::<Sweeps>(name, move |(pair, step)| {
            Outcome::Answered(Shapes::new(pair, size).cast(*step).into())
        })
    }));
    methods.push(from_outcome_fn("end-only", |(pair, step)| {
        Outcome::or_failed(at_the_end(pair, *step).map(Into::into), "the end is beyond f64")
    }));
    methods.push(Arc::new(CertifiedShapes));
    methods
}

/// The distance between the centres, less each ellipse's radius along that line.
pub fn along_the_line_of_centres(Pair { first, second }: &Pair) -> f64 {
    let [dx, dy] = [second.x() - first.x(), second.y() - first.y()];
    let length = libm::hypot(dx, dy);
    let [cos, sin] = if length > 0.0 { [dx / length, dy / length] } else { [1.0, 0.0] };
    let radius = |ellipse: &Ellipse| {
        let [ux, uy] = ellipse.unit_direction();
        1.0 / libm::hypot((cos * ux + sin * uy) / ellipse.a(), (sin * ux - cos * uy) / ellipse.b())
    };
    length - radius(first) - radius(second)
}

/// The exact gap, times the distance between the centres at which they would touch on that line.
/// No other radius makes it exact for circles. Concentric ellipses have no such line.
pub fn gap_times_radius(Pair { first, second }: &Pair) -> f64 {
    let length = libm::hypot(second.x() - first.x(), second.y() - first.y());
    let gap = gap(first, second);
    if gap > -1.0 { gap * length / (1.0 + gap) } else { -(first.minor() + second.minor()) }
}

/// Newton's steps on the eccentric angle, from the start that Inigo Quilez gives: outside, the
/// position's own eccentric angle; inside, the end of one axis.
pub fn by_newton(ellipse: &Ellipse, position: &Position, steps: u32) -> NearestAnswer {
    let [ux, uy] = ellipse.unit_direction();
    let [px, py] = position.coordinates();
    let [dx, dy] = [px - ellipse.x(), py - ellipse.y()];
    let [along, across] = [dx * ux + dy * uy, dy * ux - dx * uy];
    let [x, y] = [along.abs(), across.abs()];
    let [a, b] = [ellipse.a(), ellipse.b()];

    let is_outside = (x / a) * (x / a) + (y / b) * (y / b) > 1.0;
    let mut angle = match is_outside {
        true => libm::atan2(a * y, b * x),
        false if a * (x - a) < b * (y - b) => FRAC_PI_2,
        false => 0.0,
    };
    let focal_squared = a * a - b * b;
    for _ in 0..steps {
        let (sin, cos) = libm::sincos(angle);
        // Half the first and the second derivative of the squared distance.
        let slope = a * x * sin - b * y * cos - focal_squared * sin * cos;
        let bend = a * x * cos + b * y * sin - focal_squared * (cos * cos - sin * sin);
        if slope != 0.0 {
            angle -= slope / bend;
        }
    }

    let (sin, cos) = libm::sincos(angle);
    let [along, across] = [(a * cos).copysign(along), (b * sin).copysign(across)];
    let length = libm::hypot(x - along.abs(), y - across.abs());
    let point = [ellipse.x() + along * ux - across * uy, ellipse.y() + along * uy + across * ux];
    NearestAnswer::new(point, if is_outside { length } else { -length })
}

/// The exact test at the start, which the frame before has made, and where the move ends.
pub fn at_the_end(Pair { first, second }: &Pair, [dx, dy]: [f64; 2]) -> Option<bool> {
    let moved = second.with_centre(second.x() + dx, second.y() + dy).ok()?;
    Some(collide(first, second) || collide(first, &moved))
}
