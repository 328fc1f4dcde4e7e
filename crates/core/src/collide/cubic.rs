//! The characteristic cubic P(t) = d2 t³ + b t² + c t + d1 of two ellipses, and what its roots say.
//!
//! The ellipses are apart exactly when P has two distinct positive roots. This is the plane's case
//! of Wang, Wang and Kim, "An algebraic condition for the separation of two ellipsoids", 2001.

use core::cmp::Ordering::{self, Equal, Greater, Less};

use crate::arithmetic::Number;
use crate::shape::Relation;

/// An ellipse's `[a, b, ux, uy]`.
pub type Outline = [f64; 4];

/// The coefficients and what they are made of, all times |u1|² |u2|² so that nothing is divided.
pub struct Cubic<N> {
    pub d1: N,
    pub d2: N,
    pub m: N,
    pub p1: N,
    pub p2: N,
    pub b: N,
    pub c: N,
}

/// What one ellipse contributes.
struct Side<N> {
    aa: N,
    bb: N,
    norm: N,
    p: N,
}

impl<N: Number> Side<N> {
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn new([a, b, ux, uy]: Outline, [rx, ry]: &[N; 2]) -> Self {
        let aa = N::product(a, a);
        let bb = N::product(b, b);
        let along = rx.by(ux).plus(&ry.by(uy));
        let across = rx.by(uy).minus(&ry.by(ux));
        let p = bb.times(&along.squared()).plus(&aa.times(&across.squared()));
        Self { aa, bb, norm: N::product(ux, ux).plus(&N::product(uy, uy)), p }
    }
}

impl<N: Number> Cubic<N> {
    /// The cubic of two outlines whose centres are `offset` apart.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn new(first: Outline, second: Outline, offset: &[N; 2]) -> Self {
        let one = Side::new(first, offset);
        let two = Side::new(second, offset);
        let norm = one.norm.times(&two.norm);
        let sin = N::product(first[2], second[3]).minus(&N::product(first[3], second[2]));
        // cos² (a1² b2² + b1² a2²) + sin² (a1² a2² + b1² b2²), with cos² = norm - sin².
        let parallel = one.aa.times(&two.bb).plus(&one.bb.times(&two.aa));
        let turned = one.aa.minus(&one.bb).times(&two.aa.minus(&two.bb));
        let m = parallel.times(&norm).plus(&turned.times(&sin.squared()));
        let d1 = one.aa.times(&one.bb).times(&norm);
        let d2 = two.aa.times(&two.bb).times(&norm);
        let p1 = one.p.times(&two.norm);
        let p2 = two.p.times(&one.norm);
        Self::of_invariants([d1, d2, m, p1, p2])
    }

    #[inline(always)]
    pub fn of_invariants([d1, d2, m, p1, p2]: [N; 5]) -> Self {
        Self { b: d2.plus(&m).minus(&p2), c: d1.plus(&m).minus(&p1), d1, d2, m, p1, p2 }
    }

    /// Three times the discriminant: 4 (b² - 3 d2 c)(c² - 3 d1 b) - (b c - 9 d1 d2)².
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn discriminant(&self) -> N {
        let Self { b, c, .. } = self;
        let e1 = self.d1.by(3.0);
        let e2 = self.d2.by(3.0);
        let outer = b.squared().minus(&e2.times(c)).times(&c.squared().minus(&e1.times(b)));
        outer.by(4.0).minus(&b.times(c).minus(&e1.times(&e2)).squared())
    }

    #[inline(always)]
    pub fn collide(&self) -> Result<bool, N::Uncertainty> {
        collide_by_signs(
            self.b.sign(),
            self.c.sign(),
            #[inline(always)]
            || self.discriminant().sign(),
        )
    }

    /// How the first ellipse lies to the second.
    #[inline(always)]
    pub fn relation(&self) -> Result<Relation, N::Uncertainty> {
        self.relation_given(self.discriminant().sign()?)
    }

    /// The same, given the sign of the discriminant.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn relation_given(&self, discriminant: Ordering) -> Result<Relation, N::Uncertainty> {
        if discriminant == Less {
            return Ok(Relation::Crossing);
        }
        if may_have_positive_roots(self.b.sign(), self.c.sign())? {
            return Ok(if discriminant == Greater {
                Relation::Separate
            } else {
                Relation::Touching
            });
        }
        let Self { d1, d2, m, p1, b, c, .. } = self;
        let double_root = discriminant == Equal;
        match d1.compare(d2)? {
            Greater => larger_to_smaller([d1, d2, m, b, c], double_root),
            Less => larger_to_smaller([d2, d1, m, c, b], double_root).map(Relation::swapped),
            Equal if p1.sign()? == Equal && m.compare(&d1.by(2.0))? == Equal => {
                Ok(Relation::Coincident)
            }
            Equal => Ok(Relation::Crossing),
        }
    }
}

/// Whether b < 0 or c < 0, without which P has no positive root.
#[inline(always)]
fn may_have_positive_roots<Uncertainty>(
    b: Result<Ordering, Uncertainty>,
    c: Result<Ordering, Uncertainty>,
) -> Result<bool, Uncertainty> {
    match (b, c) {
        (Ok(Less), _) | (_, Ok(Less)) => Ok(true),
        (b, c) => b.and(c).map(|_| false),
    }
}

/// The ellipses are apart exactly when P has two distinct positive roots.
#[inline(always)]
pub fn collide_by_signs<Uncertainty>(
    b: Result<Ordering, Uncertainty>,
    c: Result<Ordering, Uncertainty>,
    discriminant: impl FnOnce() -> Result<Ordering, Uncertainty>,
) -> Result<bool, Uncertainty> {
    Ok(!may_have_positive_roots(b, c)? || discriminant()? != Greater)
}

/// Crossing or containment, for d1 > d2 and three negative roots.
#[cfg_attr(not(target_family = "wasm"), inline(always))]
fn larger_to_smaller<N: Number>(
    [d1, d2, m, b, c]: [&N; 5],
    double_root: bool,
) -> Result<Relation, N::Uncertainty> {
    let g = m.by(3.0).minus(&b.by(2.0));
    let w_squared = m.squared().minus(&d1.times(d2).by(4.0));
    // They cross if g < 3 w and h > g w.
    // The root w is never taken: sides of one sign are compared squared.
    let g_sign = g.sign()?;
    let under = g_sign == Less || g.squared().compare(&w_squared.by(9.0))? == Less;
    if under {
        let h = g.times(m).plus(&d2.times(&c.minus(&d1.by(3.0))).by(2.0));
        let h_against_gw = || h.squared().compare(&g.squared().times(&w_squared));
        let over = match (h.sign()?, g_sign) {
            (Greater, Less | Equal) => true,
            (Greater, Greater) => h_against_gw()? == Greater,
            (_, Less) => h_against_gw()? == Less,
            _ => false,
        };
        if over {
            return Ok(Relation::Crossing);
        }
    }
    if !double_root {
        return Ok(Relation::Contains);
    }
    let skew = b
        .squared()
        .by(2.0)
        .minus(&d2.times(c).by(9.0))
        .times(b)
        .plus(&d2.squared().times(d1).by(27.0));
    Ok(if skew.sign()? == Less { Relation::Contains } else { Relation::ContainsTouching })
}
