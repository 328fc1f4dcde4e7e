//! The characteristic quartic of two ellipsoids, in any arithmetic.
//!
//! With the shape matrices S1 and S2, and the vector r from the first centre to the second:
//!
//! ```text
//! D(t) = det(S1 + t S2)      N(t) = r' adj(S1 + t S2) r      P(t) = (1 + t) D - t N
//! ```
//!
//! They are separate exactly when P has two distinct positive roots (Wang, Wang and Kim, "An
//! algebraic condition for the separation of two ellipsoids", 2001).

use core::cmp::Ordering::{self, Equal, Greater, Less};

use crate::arithmetic::Number;
use crate::arithmetic::space::dot_of;
use crate::arithmetic::triple::Triple;

/// The coefficients of D and of N, from the constant up. None is negative.
#[derive(Clone, Copy)]
pub struct Quartic<N> {
    pub d: [N; 4],
    pub n: [N; 3],
}

/// One ellipsoid's shape.
pub struct Body<N> {
    pub semi_axes: [f64; 3],
    /// The directions of the semi-axes.
    pub axes: [[N; 3]; 3],
}

/// A body's squared semi-axes, which are the eigenvalues of its shape matrix, and those of that
/// matrix's adjugate.
#[inline(always)]
fn eigenvalues<N: Number>([a, b, c]: [f64; 3]) -> [[N; 3]; 2] {
    let [a, b, c] = [N::product(a, a), N::product(b, b), N::product(c, c)];
    let cofactors = [b.times(&c), a.times(&c), a.times(&b)];
    [[a, b, c], cofactors]
}

impl<N: Number> Quartic<N> {
    /// Each coefficient as a sum of squares, in the first body's frame. The axes must have length
    /// 1, or else the caller must make up for their lengths.
    #[inline(always)]
    pub fn new(first: &Body<N>, second: &Body<N>, offset: &[N; 3]) -> Self {
        Self::in_triples(first, second, offset, |numbers| numbers)
    }

    /// The same, where `pack` puts a number for each of the second body's axes into a triple.
    #[inline(always)]
    pub fn in_triples<T: Triple<N>>(
        first: &Body<N>,
        second: &Body<N>,
        offset: &[N; 3],
        pack: impl Fn([N; 3]) -> T,
    ) -> Self {
        let [one, one_cofactors] = eigenvalues::<N>(first.semi_axes);
        let [two, two_cofactors] = eigenvalues::<N>(second.semi_axes);
        let determinants = [one[0].times(&one_cofactors[0]), two[0].times(&two_cofactors[0])];
        let [two, two_cofactors] = [pack(two), pack(two_cofactors)];
        // The second body's axes: their parts along the world's axes, and along the first body's.
        let [[ux, uy, uz], [vx, vy, vz], [wx, wy, wz]] = second.axes.clone();
        let in_world = [pack([ux, vx, wx]), pack([uy, vy, wy]), pack([uz, vz, wz])];
        let [u, v, w] = &first.axes;
        let [x, y, z] =
            [T::combined(&in_world, u), T::combined(&in_world, v), T::combined(&in_world, w)];
        let seen = [dot_of(u, offset), dot_of(v, offset), dot_of(w, offset)];
        let cosines = [x.squares(), y.squares(), z.squares()];
        let moments = [
            y.scaled(&seen[2]).minus_scaled(&z, &seen[1]).squares(),
            z.scaled(&seen[0]).minus_scaled(&x, &seen[2]).squares(),
            x.scaled(&seen[1]).minus_scaled(&y, &seen[0]).squares(),
        ];
        let [first_determinant, second_determinant] = determinants;
        Self {
            d: [
                first_determinant,
                two.dot(&T::combined(&cosines, &one_cofactors)),
                two_cofactors.dot(&T::combined(&cosines, &one)),
                second_determinant,
            ],
            n: [
                dot_of(&one_cofactors, &seen.squares()),
                two.dot(&T::combined(&moments, &one)),
                two_cofactors.dot(&T::combined(&in_world, offset).squares()),
            ],
        }
    }

    /// The same coefficients in another arithmetic.
    #[inline(always)]
    pub fn map<M>(&self, convert: impl Fn(&N) -> M) -> Quartic<M> {
        Quartic { d: self.d.each_ref().map(&convert), n: self.n.each_ref().map(&convert) }
    }

    /// The quartic of the same pair in the other order.
    pub fn swapped(&self) -> Self {
        let mut swapped = self.clone();
        swapped.d.reverse();
        swapped.n.reverse();
        swapped
    }

    /// The coefficients of P, from the constant up.
    #[inline(always)]
    pub fn coefficients(&self) -> [N; 5] {
        let Self { d: [d0, d1, d2, d3], n: [n0, n1, n2] } = self;
        [
            d0.clone(),
            d0.plus(d1).minus(n0),
            d1.plus(d2).minus(n1),
            d2.plus(d3).minus(n2),
            d3.clone(),
        ]
    }

    /// The sign of the gap. The conditions are of the kind in Jia, Choi, Mourrain and Wang, "An
    /// algebraic approach to continuous collision detection for ellipsoids", 2011.
    pub fn sign_of_gap(&self) -> Result<Ordering, N::Uncertainty> {
        let coefficients = self.coefficients();
        if !has_negative(&coefficients)? {
            return Ok(Less);
        }
        let roots = Subresultants::of(&coefficients);
        Ok(match roots.discriminant.sign()? {
            // Two roots are always negative, and so a multiple root may be one of those.
            Equal => match roots.s1.sign()? {
                Less => Less,
                Greater if roots.s0.sign()? == Less => Greater,
                _ => Equal,
            },
            sign => sign,
        })
    }
}

/// Whether any of the `coefficients` is negative, as one must be if there is a positive root.
pub fn has_negative<N: Number>(coefficients: &[N]) -> Result<bool, N::Uncertainty> {
    for coefficient in coefficients {
        if coefficient.sign()? == Less {
            return Ok(true);
        }
    }
    Ok(false)
}

/// A polynomial's value, from its coefficients from the constant up.
#[inline(always)]
pub fn value_at<N: Number, const TERMS: usize>(coefficients: &[N; TERMS], t: &N) -> N {
    let mut value = coefficients[TERMS - 1].clone();
    for coefficient in coefficients[..TERMS - 1].iter().rev() {
        value = coefficient.plus_product(&value, t);
    }
    value
}

/// What tells how many of a quartic's roots are real and distinct. They are minors of the Bézout
/// matrix of its two partial derivatives.
pub struct Subresultants<N> {
    /// Positive for four distinct real roots, negative for two, and 0 for a multiple root.
    pub discriminant: N,
    /// With a multiple root: positive for three distinct real roots, negative if a pair is complex,
    /// and 0 if there are at most two distinct roots.
    pub s1: N,
    /// With one double root, that root is `s0` / `s1`.
    pub s0: N,
}

impl<N: Number> Subresultants<N> {
    /// The quartic must have a real root, as P has.
    #[inline(always)]
    pub fn of([e, d, c, b, a]: &[N; 5]) -> Self {
        let [ac, ce, bd, ae] = [a.times(c), c.times(e), b.times(d), a.times(e).by(16.0)];
        let bb = b.squared().by(3.0).minus(&ac.by(8.0));
        let bc = b.times(c).minus(&a.times(d).by(6.0)).by(2.0);
        let cc = c.squared().by(4.0).minus(&bd.by(8.0)).minus(&ae);
        let cd = c.times(d).minus(&b.times(e).by(6.0)).by(2.0);
        let dd = d.squared().by(3.0).minus(&ce.by(8.0));
        let bd = bd.minus(&ae);
        let s1 = bb.times(&cc).minus_product(&bc, &bc);
        let s0 = bc.times(&bd).minus_product(&bb, &cd);
        let minor = bc.times(&cd).minus_product(&cc, &bd);
        let discriminant = bd.times(&minor).plus_product(&cd, &s0).plus_product(&dd, &s1);
        Self { discriminant, s1, s0 }
    }
}
