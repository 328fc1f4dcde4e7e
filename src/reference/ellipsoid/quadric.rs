//! Two ellipsoids as shape matrices of integers, and their characteristic polynomials.

use std::array::from_fn;

use rug::{Float, Integer};

use super::vector::{Matrix, Vector};
use crate::reference::integers::{common_unit, in_unit, integers, mul, roomy};
use crate::reference::polynomial::Polynomial;
use crate::shape::{Ellipsoid, EllipsoidPair, ShapePair};

/// About the binary logarithm of the greater aspect, and at least that.
pub fn aspect_bits(pair: &EllipsoidPair) -> u32 {
    let bits = |it: &Ellipsoid| libm::ilogb(it.major()).abs_diff(libm::ilogb(it.minor())) + 1;
    bits(&pair.first).max(bits(&pair.second))
}

/// An ellipsoid's shape.
pub struct Quadric {
    /// The directions of the semi-axes, each of length `norm`.
    axes: [[Integer; 3]; 3],
    /// The quaternion's squared length.
    norm: Integer,
    /// The sum of a² u u' over the semi-axes a and those directions u.
    matrix: [[Integer; 3]; 3],
}

impl Quadric {
    pub fn new(ellipsoid: &Ellipsoid, unit: i32) -> Self {
        let ([w, v @ ..], _) = integers(ellipsoid.quaternion());
        let vector_square = v.iter().fold(roomy(0), |sum, part| sum + part * part);
        // Rodrigues' formula turns e into (w² - v.v) e + 2 (v.e) v + 2 w v × e.
        let turned = |axis: usize, part: usize| {
            let outer = mul(&v[axis], &v[part]) * 2u8;
            match (3 + part - axis) % 3 {
                0 => outer + &w * &w - &vector_square,
                1 => outer + mul(&w, &v[(axis + 2) % 3]) * 2u8,
                _ => outer - mul(&w, &v[(axis + 1) % 3]) * 2u8,
            }
        };
        let axes: [[Integer; 3]; 3] = from_fn(|axis| from_fn(|part| turned(axis, part)));
        let semi_axes: [[Integer; 3]; 3] = from_fn(|axis| {
            let length = in_unit(ellipsoid.semi_axes()[axis], unit);
            axes[axis].each_ref().map(|part| mul(part, &length))
        });
        let entry = |row: usize, column: usize| {
            semi_axes.iter().fold(roomy(0), |sum, axis| sum + &axis[row] * &axis[column])
        };
        let matrix = from_fn(|row| from_fn(|column| entry(row, column)));
        Self { axes, norm: vector_square + &w * &w, matrix }
    }

    /// The unit directions of the semi-axes, as rows.
    pub fn unit_axes(&self, precision: u32) -> Matrix {
        let part = |part: &Integer| Float::with_val(precision, part) / &self.norm;
        self.axes.each_ref().map(|axis| Vector(axis.each_ref().map(part)))
    }
}

/// A pair in which every length is an integer times 2^`unit`.
pub struct QuadricPair {
    pub each: [Quadric; 2],
    /// From the first centre to the second.
    offset: [Integer; 3],
    unit: i32,
}

impl QuadricPair {
    /// The second is moved by `steps` times `period`.
    pub fn new(pair: &EllipsoidPair, steps: [i64; 3], period: [f64; 3]) -> Self {
        let [from, to] = [pair.first.centre(), pair.second.centre()];
        let unit = common_unit(&[&pair.lengths()[..], &period].concat());
        let offset = from_fn(|axis| {
            in_unit(to[axis], unit) - in_unit(from[axis], unit)
                + in_unit(period[axis], unit) * steps[axis]
        });
        Self { each: [&pair.first, &pair.second].map(|it| Quadric::new(it, unit)), offset, unit }
    }

    /// The offset in the pair's units.
    pub fn offset(&self, precision: u32) -> Vector {
        Vector(self.offset.each_ref().map(|part| Float::with_val(precision, part) << self.unit))
    }

    /// The shape matrix of one of the two, in the pair's units.
    pub fn matrix(&self, side: usize, precision: u32) -> Matrix {
        let Quadric { matrix, norm, .. } = &self.each[side];
        let square = Float::with_val(precision, &mul(norm, norm));
        let entry =
            |entry: &Integer| (Float::with_val(precision, entry) / &square) << (2 * self.unit);
        matrix.each_ref().map(|row| Vector(row.each_ref().map(entry)))
    }

    /// Every length is multiplied by both norms, which clears the denominators.
    pub fn pencil(&self) -> Pencil {
        let [first, second] = &self.each;
        let factors = [mul(&second.norm, &second.norm), mul(&first.norm, &first.norm)];
        let entry = |row: usize, column: usize| {
            let term = |side: usize| mul(&self.each[side].matrix[row][column], &factors[side]);
            Polynomial::new(vec![term(0), term(1)])
        };
        let [xx, yy, zz] = [entry(0, 0), entry(1, 1), entry(2, 2)];
        let [yz, xz, xy] = [entry(1, 2), entry(0, 2), entry(0, 1)];
        let minor = |[a, b]: [&Polynomial; 2], [c, d]: [&Polynomial; 2]| (a * b).less_product(c, d);
        let diagonal = [
            minor([&yy, &zz], [&yz, &yz]),
            minor([&xx, &zz], [&xz, &xz]),
            minor([&xx, &yy], [&xy, &xy]),
        ];
        // Each is the cofactor that lies in neither that axis's row nor its column.
        let across = [
            minor([&xy, &xz], [&xx, &yz]),
            minor([&xy, &yz], [&yy, &xz]),
            minor([&xz, &yz], [&zz, &xy]),
        ];
        let determinant = &xx * &diagonal[0] + &xy * &across[2] + &xz * &across[1];

        let r = self.offset.each_ref().map(|part| mul(part, &first.norm) * &second.norm);
        let normal: [Polynomial; 3] = from_fn(|axis| {
            let [next, last] = [(axis + 1) % 3, (axis + 2) % 3];
            diagonal[axis].times(&r[axis])
                + across[last].times(&r[next])
                + across[next].times(&r[last])
        });
        let numerator = normal[0].times(&r[0]) + normal[1].times(&r[1]) + normal[2].times(&r[2]);
        Pencil { determinant, normal, numerator }
    }
}

/// The polynomials of the matrix S1 + t S2 and the offset r, for a pair at some scale.
pub struct Pencil {
    /// D, its determinant.
    pub determinant: Polynomial,
    /// Its adjugate times r.
    normal: [Polynomial; 3],
    /// N, which is r times that.
    pub numerator: Polynomial,
}

fn polynomial<const TERMS: usize>(coefficients: [u8; TERMS]) -> Polynomial {
    Polynomial::new(coefficients.map(Integer::from).into())
}

impl Pencil {
    pub fn is_concentric(&self) -> bool {
        self.numerator.is_zero()
    }

    /// P = (1 + t) D - t N.
    pub fn characteristic(&self) -> Polynomial {
        (&polynomial([1, 1]) * &self.determinant).less_product(&polynomial([0, 1]), &self.numerator)
    }

    /// The coefficients of the contact function's derivative, times (1 + t)² D².
    pub fn slope(&self) -> [Integer; 7] {
        let Self { determinant, numerator, .. } = self;
        let wronskian = (&numerator.derivative() * determinant)
            .less_product(numerator, &determinant.derivative());
        let slope = numerator * determinant + &polynomial([0, 1, 1]) * &wronskian;
        from_fn(|power| slope.coefficient(power).clone())
    }

    /// At the t of the contact function's maximum, this is the normal of contact, at some length.
    pub fn normal_at(&self, t: &Float) -> Vector {
        Vector(self.normal.each_ref().map(|part| {
            let terms = part.coefficients().iter().rev();
            terms.fold(Float::new(t.prec()), |value, coefficient| value * t + coefficient)
        }))
    }
}
