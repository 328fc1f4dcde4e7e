//! What signs alone say of how two outlines meet.

use core::cmp::Ordering::{Equal, Greater, Less};

use super::ordered_pair::OrderedPair;
use crate::arithmetic::{Dyadic, Enclosure, Multiprecision, Number, ScaledF64, Uncertain};
use crate::collide::cubic::Cubic;
use crate::shape::Relation;

/// The common points that are more than plain crossings.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Tangency {
    None,
    /// One of multiplicity 2.
    Double,
    /// Two of multiplicity 2.
    TwoDoubles,
    /// One of multiplicity 3, and so one plain crossing too.
    Triple,
    /// One of multiplicity 4.
    Quadruple,
}

/// How two outlines are proven to meet.
#[derive(Clone, Copy)]
pub struct Configuration {
    /// How the smaller ellipse lies to the larger.
    pub relation: Relation,
    pub tangency: Tangency,
    /// The cubic's discriminant, as [`Cubic::discriminant`] scales it, if it is known and not 0.
    pub discriminant: Option<ScaledF64>,
}

impl Configuration {
    /// By comparing semi-axes, for a pair with one centre whose major axes are parallel.
    /// A circle's is parallel to any.
    #[inline(always)]
    pub fn of_aligned(pair: &OrderedPair) -> Option<Self> {
        let [[a1, b1, ux, uy], [a2, b2, vx, vy]] = pair.scaled.outlines;
        let is_aligned = pair.scaled.is_concentric()
            && (a1 == b1 || a2 == b2 || Dyadic::cross([ux, uy], [vx, vy]).sign() == Ok(Equal));
        if !is_aligned {
            return None;
        }
        // By the pair's order a1 <= a2, and b1 <= b2 if those are equal.
        let (relation, tangency) = match (a1 == a2, b1.total_cmp(&b2)) {
            (true, Equal) => (Relation::Coincident, Tangency::None),
            (true, _) | (false, Equal) => (Relation::InsideTouching, Tangency::TwoDoubles),
            (false, Less) => (Relation::Inside, Tangency::None),
            (false, Greater) => (Relation::Crossing, Tangency::None),
        };
        Some(Self { relation, tangency, discriminant: None })
    }

    /// From the cubic in numbers with a radius, which never prove a contact.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn enclosed<R: Enclosure>(cubic: &Cubic<R>) -> Result<Self, Uncertain> {
        let discriminant = cubic.discriminant();
        let relation = cubic.relation_given(discriminant.sign()?)?;
        Ok(Self {
            relation,
            tangency: Tangency::None,
            discriminant: Some(discriminant.to_scaled()),
        })
    }

    /// From the cubic in exact numbers.
    pub fn exact(pair: &OrderedPair) -> Self {
        let cubic = pair.scaled.cubic::<Dyadic>();
        let discriminant = cubic.discriminant();
        let Ok(sign) = discriminant.sign();
        let Ok(relation) = cubic.relation_given(sign);
        if sign == Equal {
            return Self { relation, tangency: tangency(&cubic, relation), discriminant: None };
        }
        let discriminant = Some(Multiprecision::from(&discriminant).to_scaled());
        Self { relation, tangency: Tangency::None, discriminant }
    }
}

/// The tangency of a pair whose cubic has a multiple root.
fn tangency(cubic: &Cubic<Dyadic>, relation: Relation) -> Tangency {
    let Cubic { d1, d2, m, b, c, .. } = cubic;
    // A double root is `above` / `below`. For a triple root both are 0.
    let below = || b.squared().minus(&d2.times(c).by(3.0)).by(2.0);
    let above = || d1.times(d2).by(9.0).minus(&b.times(c));
    let is_zero = |number: &Dyadic| number.sign() == Ok(Equal);
    match relation {
        Relation::Touching => Tangency::Double,
        Relation::Crossing if is_zero(&below()) => Tangency::Triple,
        Relation::Crossing => Tangency::Double,
        Relation::InsideTouching | Relation::ContainsTouching => {
            let below = below();
            if is_zero(&below) {
                return Tangency::Quadruple;
            }
            // d2 t² + m t + d1 is 0 where the two lines at the root t are parallel. Both pass
            // through the contact, so they are then one line, which holds a second contact.
            let above = above();
            let parallel = (d2.times(&above).plus(&m.times(&below)).times(&above))
                .plus(&d1.times(&below.squared()));
            if is_zero(&parallel) { Tangency::TwoDoubles } else { Tangency::Double }
        }
        Relation::Separate | Relation::Contains | Relation::Inside | Relation::Coincident => {
            Tangency::None
        }
    }
}
