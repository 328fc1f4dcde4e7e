//! The truth about points and edges, in GMP's rationals.
//! It solves for where lines meet, where the product reads signs.

use std::cmp::Ordering;

use rug::Rational;

pub type Edge = [[f64; 2]; 2];
type Vector = [Rational; 2];

fn between(from: [f64; 2], to: [f64; 2]) -> Vector {
    [0, 1].map(|i| Rational::from_f64(to[i]).unwrap() - Rational::from_f64(from[i]).unwrap())
}

fn cross(one: &Vector, other: &Vector) -> Rational {
    one[0].clone() * &other[1] - one[1].clone() * &other[0]
}

fn dot(one: &Vector, other: &Vector) -> Rational {
    one[0].clone() * &other[0] + one[1].clone() * &other[1]
}

/// `Greater` if the point is left of the edge's line.
pub fn side([start, end]: Edge, point: [f64; 2]) -> Ordering {
    cross(&between(start, end), &between(start, point)).cmp0()
}

pub fn is_on(edge @ [start, end]: Edge, point: [f64; 2]) -> bool {
    side(edge, point).is_eq() && dot(&between(point, start), &between(point, end)) <= 0
}

pub fn edges_meet(one: Edge, other: Edge) -> bool {
    let [along_one, along_other] = [one, other].map(|[start, end]| between(start, end));
    let turn = cross(&along_one, &along_other);
    if turn == 0 {
        return one.iter().any(|&end| is_on(other, end))
            || other.iter().any(|&end| is_on(one, end));
    }
    let offset = between(one[0], other[0]);
    [along_one, along_other]
        .iter()
        .map(|along| cross(&offset, along) / &turn)
        .all(|time| (0..=1).contains(&time))
}

/// Whether neighbouring edges share only their vertex, and other edges nothing.
pub fn is_simple(vertices: &[[f64; 2]]) -> bool {
    let count = vertices.len();
    let vertex = |i: usize| vertices[i % count];
    let edge = |i: usize| [vertex(i), vertex(i + 1)];
    let folds = |i: usize| is_on(edge(i), vertex(i + 2)) || is_on(edge(i + 1), vertex(i));
    let meets_another =
        |i: usize| (i + 2..count.min(i + count - 1)).any(|j| edges_meet(edge(i), edge(j)));
    !(0..count).any(|i| folds(i) || meets_another(i))
}
