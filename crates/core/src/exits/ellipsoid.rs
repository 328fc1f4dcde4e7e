//! Every exit of the functions of ellipsoids, asked alone.
//! docs/derivations/ellipsoids.md and ellipsoid-distance.md list them under these names.

use super::claims::{Claims, as_image};
use crate::arithmetic::{DoubleDouble, Precision};
use crate::ellipsoid::collide::{collide_exactly, overlap_by_peak};
use crate::ellipsoid::contact::search::{MAX_SAMPLES, Search};
use crate::ellipsoid::filter::{Estimate, Roots};
use crate::ellipsoid::gap::{attempt, in_multiprecision};
use crate::ellipsoid::operands::Operands;
use crate::ellipsoid::quartic::Quartic;
use crate::ellipsoid::relation::certificate::relation_by_certificate;
use crate::ellipsoid::relation::{relate_exactly, relation_by_filter};
use crate::scene::body::Body;
use crate::shape::{Contact, Ellipsoid, Relation};

/// The answers from the quartic in double-double, with both of its ways to multiply.
fn in_double_double<T>(
    operands: &Operands,
    answer: impl Fn(&Quartic<DoubleDouble<false>>) -> Option<T>,
) -> Claims<T> {
    let fused = operands.quartic::<DoubleDouble<true>>().map(|number| number.recast());
    vec![("wide", answer(&operands.quartic())), ("wide-fused", answer(&fused))]
}

/// Whether two ellipsoids collide.
pub fn collide(first: &Ellipsoid, second: &Ellipsoid) -> Claims<bool> {
    let estimate = Estimate::<false>::of(first, second);
    let operands = Operands::new(first, second, None);
    let roots = estimate.roots();
    let mut claims = vec![
        ("discriminant", relation_by_filter(roots).map(Relation::collides)),
        ("deep", roots.none_positive.then_some(true)),
        ("fused", Estimate::<true>::of(first, second).roots().verdict()),
        ("lanes", Roots::of(first, second).verdict()),
        ("peak", estimate.enclosed().and_then(|quartic| overlap_by_peak(&quartic).ok())),
        ("exact", Some(collide_exactly(&operands))),
    ];
    claims.extend(in_double_double(&operands, |quartic| overlap_by_peak(quartic).ok()));
    claims
}

/// How the first ellipsoid lies to the second.
pub fn relation(first: &Ellipsoid, second: &Ellipsoid) -> Claims<Relation> {
    let estimate = Estimate::<false>::of(first, second);
    let operands = Operands::new(first, second, None);
    let of_image = |(source, image)| Ellipsoid::relation_to(first, &source, Some(image));
    let mut claims = vec![
        ("discriminant", relation_by_filter(estimate.roots())),
        ("certificate", estimate.enclosed().and_then(|it| relation_by_certificate(&it).ok())),
        ("exact", Some(relate_exactly(&operands))),
        ("image", as_image(second).map(of_image)),
    ];
    claims.extend(in_double_double(&operands, |quartic| relation_by_certificate(quartic).ok()));
    claims
}

/// The gap.
pub fn gap(first: &Ellipsoid, second: &Ellipsoid) -> Claims<f64> {
    let operands = Operands::new(first, second, None);
    let of_image = |(source, image)| Ellipsoid::gap_to(first, &source, Some(image));
    let mut claims = vec![
        ("multiprecision", Some(in_multiprecision(&operands))),
        ("image", as_image(second).map(of_image)),
    ];
    claims.extend(in_double_double(&operands, |quartic| attempt(quartic, Precision::FIXED).ok()));
    claims
}

/// The distance, the normal and the points. An exit that reaches a limit answers with NaN.
pub fn contact(first: &Ellipsoid, second: &Ellipsoid) -> Claims<Contact<3>> {
    let answer = |contact: Option<Contact<3>>| contact.unwrap_or(Contact::NOT_COMPUTED);
    let Some(mut search) = Search::to_first_maximum(first, second) else {
        return vec![("cover", Some(answer(None)))];
    };
    let by_balls = search.is_global_by_balls().then(|| answer(search.contact()));
    let covered = search.cover(MAX_SAMPLES).map(|()| &search);
    let parted = covered.and_then(|search| search.contact_of(search.with_parted_points()?));
    vec![
        ("balls", by_balls),
        ("cover", Some(answer(covered.and_then(Search::contact)))),
        ("parted", Some(answer(parted))),
    ]
}
