//! How two ellipsoids lie, from the real roots of their characteristic quartic P and of D.
//!
//! Two distinct positive roots mean that they are separate, and a positive double root that they
//! touch (Wang, Wang and Kim, 2001). Otherwise, cancel what P shares with D. The first holds the
//! second if what is left of P has a root that no root of D exceeds. Their surfaces then meet if
//! that root is multiple, or is a root of D too. docs/derivations/ellipsoids.md shows why.

use rug::Integer;

use super::quadric::Pencil;
use crate::reference::error::ReferenceError;
use crate::reference::factor::{Factor, real_factors};
use crate::reference::isolate::isolate;
use crate::reference::polynomial::Polynomial;
use crate::reference::precision::first_proven;
use crate::shape::Relation;

pub fn relation(pencil: &Pencil) -> Result<Relation, ReferenceError> {
    let quartic = pencil.characteristic();
    let factors = real_factors(quartic.clone());
    let real_roots: usize =
        factors.iter().map(|it| it.real_roots * usize::from(it.multiplicity)).sum();
    if real_roots < 4 {
        return Ok(Relation::Crossing);
    }
    // With every root real, each sign change of the coefficients is a positive root.
    if has_sign_change(&quartic) {
        let is_touching =
            factors.iter().any(|it| it.multiplicity > 1 && has_sign_change(&it.polynomial));
        return Ok(if is_touching { Relation::Touching } else { Relation::Separate });
    }
    let [first_holds, second_holds] = holding(&quartic, &pencil.determinant)?;
    Ok(match (first_holds, second_holds) {
        (Some(_), Some(_)) => Relation::Coincident,
        (Some(Surfaces::Apart), None) => Relation::Contains,
        (Some(Surfaces::Meet), None) => Relation::ContainsTouching,
        (None, Some(Surfaces::Apart)) => Relation::Inside,
        (None, Some(Surfaces::Meet)) => Relation::InsideTouching,
        (None, None) => Relation::Crossing,
    })
}

fn has_sign_change(polynomial: &Polynomial) -> bool {
    let coefficients = polynomial.coefficients();
    coefficients.iter().any(Integer::is_positive) && coefficients.iter().any(Integer::is_negative)
}

/// How the surfaces lie, when one ellipsoid holds the other.
#[derive(Clone, Copy)]
enum Surfaces {
    Apart,
    Meet,
}

/// Whether the first holds the second, and whether the second holds the first. The greatest root of
/// all tells the one, and the least root the other.
fn holding(
    quartic: &Polynomial,
    cubic: &Polynomial,
) -> Result<[Option<Surfaces>; 2], ReferenceError> {
    // Factors with real roots and none in common, each with what its roots would mean.
    let mut parts: Vec<(Polynomial, Option<Surfaces>)> = Vec::new();
    let mut poles = without(cubic, &cubic.gcd(&cubic.derivative()));
    for Factor { polynomial, multiplicity, .. } in
        real_factors(without(quartic, &quartic.gcd(cubic)))
    {
        let shared = polynomial.gcd(&poles);
        poles = without(&poles, &shared);
        let surfaces = if multiplicity > 1 { Surfaces::Meet } else { Surfaces::Apart };
        parts.extend([
            (without(&polynomial, &shared), Some(surfaces)),
            (shared, Some(Surfaces::Meet)),
        ]);
    }
    parts.push((poles, None));
    let factor = |polynomial: Polynomial| Factor {
        real_roots: polynomial.degree(),
        polynomial,
        multiplicity: 1,
    };
    let parts = parts.into_iter().filter(|(polynomial, _)| polynomial.degree() > 0);
    let parts: Vec<_> = parts.map(|(polynomial, meaning)| (factor(polynomial), meaning)).collect();

    // The roots are distinct, so at some precision their brackets are disjoint.
    first_proven("the order of the roots", |precision| {
        let isolated =
            parts.iter().map(|(factor, meaning)| Some((isolate(factor, precision)?, *meaning)));
        let isolated: Vec<_> = isolated.collect::<Option<_>>()?;
        let finest = isolated.iter().map(|(brackets, _)| brackets.step).min()?;
        let mut roots = Vec::new();
        for (brackets, meaning) in &isolated {
            let end =
                |centre: &Integer, way: i8| Integer::from(centre + way) << (brackets.step - finest);
            roots.extend(brackets.centres.iter().map(|it| ([end(it, -1), end(it, 1)], *meaning)));
        }
        roots.sort_by(|(one, _), (other, _)| one.cmp(other));
        let are_disjoint = roots.windows(2).all(|two| two[0].0[1] <= two[1].0[0]);
        are_disjoint.then_some([roots.last()?.1, roots.first()?.1])
    })
}

/// The quotient by a `factor`, up to a constant.
fn without(polynomial: &Polynomial, factor: &Polynomial) -> Polynomial {
    if factor.degree() == 0 { polynomial.clone() } else { polynomial.divide(factor).0 }
}
