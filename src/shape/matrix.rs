//! The rounded shape matrix that an ellipse caches for the fast tests.

/// S = a² u uᵀ + b² v vᵀ for the unit axes u and v, each entry within 8 roundings.
///
/// docs/certified.md counts those roundings, so the order of the operations here is
/// part of a proof.
#[derive(Clone, Copy)]
#[repr(C)]
pub(crate) struct ShapeMatrix {
    pub xx: f64,
    pub yy: f64,
    pub xy: f64,
    /// trace² / determinant, by which sums of products of the entries can cancel.
    /// Infinite where the ellipse is too large, small or thin for the filter's bound to hold.
    pub condition: f64,
}

impl ShapeMatrix {
    /// 2^100. With squared axes between this and its inverse, terms of degree 16 in
    /// length stay normal.
    const MAX_SQUARED_AXIS: f64 = (1u128 << 100) as f64;
    /// Up to here, terms of second order in the rounding error stay under 1% of the first.
    pub const MAX_CONDITION: f64 = (1u64 << 40) as f64;

    #[inline]
    pub fn new([a, b]: [f64; 2], direction: [f64; 2]) -> Self {
        let [ux, uy] = tame_direction(direction);
        let inverse = 1.0 / (ux * ux + uy * uy);
        let cos_cos = ux * ux * inverse;
        let sin_sin = uy * uy * inverse;
        let cos_sin = ux * uy * inverse;
        let aa = a * a;
        let bb = b * b;
        let condition = (aa + bb) * (aa + bb) / (aa * bb);
        let usual =
            |square| (1.0 / Self::MAX_SQUARED_AXIS..=Self::MAX_SQUARED_AXIS).contains(&square);
        let bounded = usual(aa) && usual(bb) && condition <= Self::MAX_CONDITION;
        Self {
            xx: aa * cos_cos + bb * sin_sin,
            yy: aa * sin_sin + bb * cos_cos,
            xy: (aa - bb) * cos_sin,
            condition: if bounded { condition } else { f64::INFINITY },
        }
    }
}

/// Scales a direction by a power of two, if it must, so that its squared length
/// neither overflows nor underflows.
#[inline]
pub(super) fn tame_direction([ux, uy]: [f64; 2]) -> [f64; 2] {
    let larger = ux.abs().max(uy.abs());
    if (1e-30..1e30).contains(&larger) {
        return [ux, uy];
    }
    let shift = -libm::ilogb(larger);
    [libm::scalbn(ux, shift), libm::scalbn(uy, shift)]
}
