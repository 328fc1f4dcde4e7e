//! The rounded shape matrix that an ellipse caches for the fast tests.

/// S = a² u uᵀ + b² v vᵀ for the unit axes u and v, each entry within 8 roundings.
///
/// docs/derivations/certified.md counts those roundings, so the order of the operations here is
/// part of a proof.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct ShapeMatrix {
    pub xx: f64,
    pub yy: f64,
    pub xy: f64,
    /// trace² / determinant, by which sums of products of the entries can cancel.
    /// Infinite where the ellipse is too large, small or thin for the filter's bound to hold.
    pub condition: f64,
}

impl ShapeMatrix {
    /// 2^50. With semi-axes between this and its inverse, terms of degree 16 in length stay normal.
    const MAX_AXIS: f64 = (1u64 << 50) as f64;
    /// 2^200. The inverse of a direction's squared length magnifies an underflow by at most this.
    const MAX_NORM: f64 = (1u128 << 100) as f64 * (1u128 << 100) as f64;
    /// Up to here, terms of second order in the rounding error stay under 1% of the first.
    pub const MAX_CONDITION: f64 = (1u64 << 40) as f64;

    /// The matrix of a valid ellipse.
    pub fn new(axes: [f64; 2], direction: [f64; 2]) -> Self {
        Self::unchecked(axes, rescaled_direction(direction))
    }

    /// The matrix of any four numbers, with no branch.
    /// A finite condition proves that they are valid.
    #[inline(always)]
    pub fn unchecked([a, b]: [f64; 2], [ux, uy]: [f64; 2]) -> Self {
        let norm = ux * ux + uy * uy;
        let inverse = 1.0 / norm;
        let cos_cos = ux * ux * inverse;
        let sin_sin = uy * uy * inverse;
        let cos_sin = ux * uy * inverse;
        let aa = a * a;
        let bb = b * b;
        let condition = (aa + bb) * (aa + bb) / (aa * bb);
        let is_within = |value: f64, limit: f64| (1.0 / limit <= value) & (value <= limit);
        let is_in_range = is_within(a, Self::MAX_AXIS)
            & is_within(b, Self::MAX_AXIS)
            & is_within(norm, Self::MAX_NORM)
            & (condition <= Self::MAX_CONDITION);
        Self {
            xx: aa * cos_cos + bb * sin_sin,
            yy: aa * sin_sin + bb * cos_cos,
            xy: (aa - bb) * cos_sin,
            condition: if is_in_range { condition } else { f64::INFINITY },
        }
    }
}

/// Scales a direction by a power of two, if it must, so that its squared length
/// neither overflows nor underflows.
#[inline]
pub(super) fn rescaled_direction([ux, uy]: [f64; 2]) -> [f64; 2] {
    let larger = ux.abs().max(uy.abs());
    if (1e-29..1e29).contains(&larger) {
        return [ux, uy];
    }
    let shift = -libm::ilogb(larger);
    [libm::scalbn(ux, shift), libm::scalbn(uy, shift)]
}
