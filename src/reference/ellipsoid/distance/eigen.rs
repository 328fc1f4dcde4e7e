//! The eigenvalues and eigenvectors of a positive definite matrix, by Jacobi's rotations.

use rug::Float;

use crate::reference::ellipsoid::vector::{Matrix, Vector};
use crate::reference::precision::exponent;

/// Each sweep doubles the correct bits, so this is far more than any precision needs.
const MAX_SWEEPS: usize = 40;

/// The eigenvalues, and the unit eigenvectors as rows. They are exact for a matrix that differs by
/// a few hundred roundings of its largest entry.
pub fn eigen(matrix: &Matrix) -> Option<([Float; 3], Matrix)> {
    let precision = matrix[0].0[0].prec();
    let mut diagonal = [0, 1, 2].map(|axis| matrix[axis].0[axis].clone());
    // Each is the entry that lies in neither that axis's row nor its column.
    let mut across = [0, 1, 2].map(|axis| matrix[(axis + 1) % 3].0[(axis + 2) % 3].clone());
    let mut vectors =
        [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]].map(|row| Vector::of(row, precision));
    let negligible = diagonal.iter().map(exponent).max()? - i64::from(precision);
    for _ in 0..3 * MAX_SWEEPS {
        let largest = (0..3).max_by_key(|&axis| exponent(&across[axis]))?;
        if exponent(&across[largest]) < negligible {
            return Some((diagonal, vectors));
        }
        let [p, q] = [(largest + 1) % 3, (largest + 2) % 3];
        let entry = std::mem::replace(&mut across[largest], Float::new(precision));
        let half = (diagonal[q].clone() - &diagonal[p]) >> 1u32;
        let radius = Float::with_val(precision, &half * &half + &entry * &entry).sqrt();
        let tangent = &entry / (radius.copysign(&half) + half);
        let cosine = (tangent.clone().square() + 1u8).sqrt().recip();
        let sine = tangent.clone() * &cosine;
        diagonal[p] -= &tangent * &entry;
        diagonal[q] += &tangent * &entry;

        let rotate = |one: &mut Float, other: &mut Float| {
            let turned = Float::with_val(precision, &cosine * &*one - &sine * &*other);
            other.mul_add_mul_mut(&cosine, &sine, one);
            *one = turned;
        };
        let [with_p, with_q] = across.get_disjoint_mut([q, p]).ok()?;
        rotate(with_p, with_q);
        let [one, other] = vectors.get_disjoint_mut([p, q]).ok()?;
        one.0.iter_mut().zip(&mut other.0).for_each(|(one, other)| rotate(one, other));
    }
    None
}
