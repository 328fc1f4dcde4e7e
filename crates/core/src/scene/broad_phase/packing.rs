//! A candidate as one integer, so that many fit in memory and sort quickly into the file's order.

/// A shape, and another that it may meet.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Candidate<const N: usize> {
    pub first: usize,
    pub second: usize,
    /// By how many periods the second is moved, once both are wrapped into the periodic box.
    pub shift: [i64; N],
    /// Whether the two are already proven to cross where they were given.
    pub is_crossing: bool,
}

/// A shift is at most 17 periods either way: two half periods, and two extents of `MAX_EXTENT`.
const SHIFT_BITS: u32 = 6;
const SHIFT_BIAS: i64 = 1 << (SHIFT_BITS - 1);

/// From the highest bits down: the first index, the second, the shift, and `is_crossing`.
#[derive(Clone, Copy)]
pub struct Packing<const N: usize> {
    /// The first index is counted from here.
    start: usize,
    second_bits: u32,
}

impl<const N: usize> Packing<N> {
    /// For first indices from `start` on, and second ones under `seconds`.
    pub fn new(start: usize, seconds: usize) -> Self {
        Self { start, second_bits: usize::BITS - seconds.leading_zeros() }
    }

    /// How many first indices there is room for.
    pub fn capacity(self) -> usize {
        let bits = (u64::BITS - N as u32 * SHIFT_BITS - 1).saturating_sub(self.second_bits);
        usize::try_from(1_u64 << bits).unwrap_or(usize::MAX)
    }

    #[inline(always)]
    pub fn pack(self, Candidate { first, second, shift, is_crossing }: Candidate<N>) -> u64 {
        let mut code = ((first - self.start) as u64) << self.second_bits | second as u64;
        for periods in shift {
            code = code << SHIFT_BITS | (periods + SHIFT_BIAS) as u64;
        }
        code << 1 | u64::from(is_crossing)
    }

    #[inline(always)]
    pub fn unpack(self, mut code: u64) -> Candidate<N> {
        let mut take = |bits: u32| {
            let field = code & ((1 << bits) - 1);
            code >>= bits;
            field
        };
        let is_crossing = take(1) == 1;
        let mut shift = [0; N];
        shift.iter_mut().rev().for_each(|periods| *periods = take(SHIFT_BITS) as i64 - SHIFT_BIAS);
        let second = take(self.second_bits) as usize;
        Candidate { first: self.start + code as usize, second, shift, is_crossing }
    }
}
