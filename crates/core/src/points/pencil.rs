//! Splits the trigonometric polynomial into two straight lines, which cross the circle where it is
//! 0.
//!
//! Adding a multiple of x² + y² - 1 changes nothing on the circle. The conics so made are a
//! *pencil*, and those whose determinant is 0 are pairs of lines. The splitting follows
//! Richter-Gebert, "Perspectives on Projective Geometry", chapter 11.

use core::cmp::Ordering::Less;

use super::line::Line;
use super::trig_polynomial::TrigPolynomial;
use crate::arithmetic::{Enclosure, Number, Precision, Uncertain};

type Matrix<R> = [[R; 3]; 3];

/// Two lines whose product, over `scale`, is the trigonometric polynomial on the circle. The scale
/// is positive.
pub struct LinePair<R: Enclosure> {
    pub lines: [Line<R>; 2],
    pub scale: R::Coarse,
}

impl<R: Enclosure> TrigPolynomial<R> {
    /// The matrix of the pencil's member at `y`.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn member(&self, y: &R) -> Matrix<R> {
        let Self { alpha, beta, gamma, delta, e } = self;
        let added = e.plus(y);
        [
            [added.plus(alpha), beta.clone(), gamma.clone()],
            [beta.clone(), added.minus(alpha), delta.clone()],
            [gamma.clone(), delta.clone(), e.doubled().minus(y)],
        ]
    }

    /// The two distinct lines of the member at the root `y`; `None` if they are complex.
    #[inline(always)]
    pub fn lines(&self, y: &R, precision: Precision) -> Result<Option<LinePair<R>>, Uncertain> {
        let member = self.member(y);
        let Some(vertex) = vertex(&member, precision)? else { return Ok(None) };
        // With the vertex's cross-product matrix added, entry (i, j) is one line's i-th number
        // times the other's j-th.
        let [[xx, xy, xz], [_, yy, yz], [_, _, zz]] = member;
        let [vx, vy, vz] = vertex;
        let products = [
            [xx, xy.plus(&vz), xz.minus(&vy)],
            [xy.minus(&vz), yy, yz.plus(&vx)],
            [xz.plus(&vy), yz.minus(&vx), zz],
        ];
        let place = index_of_largest(products.as_flattened());
        let [row, column] = [place / 3, place % 3];
        let pivot = products[row][column].coarse();
        let is_negative = pivot.sign()? == Less;
        let signed = |row: usize| products[row][column].negated_if(is_negative);
        let lines =
            [Line::new(products[row].clone()), Line::new([signed(0), signed(1), signed(2)])];
        Ok(Some(LinePair { lines, scale: pivot.negated_if(is_negative) }))
    }

    /// The line of a member that is one line taken twice: any row that is not 0. A row that is 0
    /// gives a normal of no length, which is declined where it is divided by.
    #[inline(always)]
    pub fn double_line(&self, y: &R) -> Line<R> {
        let member = self.member(y);
        Line::new(member[index_of_largest(member.as_flattened()) / 3].clone())
    }
}

/// The point v where a member's lines meet, scaled so that the member's adjugate is -v vᵀ.
/// `None` if the adjugate is positive instead, for then the lines are complex.
#[cfg_attr(not(target_family = "wasm"), inline(always))]
fn vertex<R: Enclosure>(
    member: &Matrix<R>,
    precision: Precision,
) -> Result<Option<[R; 3]>, Uncertain> {
    let [[xx, xy, xz], [_, yy, yz], [_, _, zz]] = member;
    let squares = [
        yz.squared().minus(&yy.times(zz)),
        xz.squared().minus(&xx.times(zz)),
        xy.squared().minus(&xx.times(yy)),
    ];
    let i = index_of_largest(&squares);
    if squares[i].sign()? == Less {
        return Ok(None);
    }
    let [j, k] = [[1, 2], [2, 0], [0, 1]][i];
    let largest = squares[i].sqrt(precision)?;
    let inverse = largest.reciprocal(precision)?;
    let times_largest_j =
        member[i][j].times(&member[k][k]).minus(&member[i][k].times(&member[j][k]));
    let times_largest_k =
        member[i][k].times(&member[j][j]).minus(&member[i][j].times(&member[j][k]));
    let mut vertex = [largest.clone(), largest.clone(), largest];
    vertex[j] = times_largest_j.times(&inverse);
    vertex[k] = times_largest_k.times(&inverse);
    Ok(Some(vertex))
}

/// The index of the number that is largest in size.
#[inline(always)]
fn index_of_largest<R: Enclosure>(numbers: &[R]) -> usize {
    let mut best = (0, numbers[0].to_scaled());
    for (index, number) in numbers.iter().enumerate().skip(1) {
        let number = number.to_scaled();
        best =
            core::hint::select_unpredictable(number.is_larger_than(&best.1), (index, number), best);
    }
    best.0
}
