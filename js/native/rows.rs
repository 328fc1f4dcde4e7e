//! A function on the first `rows` rows of the block. Each returns whether it answered.

use crate::answers::Answer;
use crate::block::Shape;
use crate::failure::Failed;

#[inline(always)]
pub fn each_row<A: Answer>(rows: usize, answer: impl Fn(usize) -> Result<A, Failed>) -> bool {
    (0..rows)
        .try_for_each(
            #[inline(always)]
            |row| answer(row)?.write(row),
        )
        .is_ok()
}

/// `function` of two shapes.
#[inline(always)]
pub fn of_two<S: Shape, T: Shape, A: Answer>(rows: usize, function: impl Fn(&S, &T) -> A) -> bool {
    each_row(
        rows,
        #[inline(always)]
        |row| Ok(function(&S::read(0, row)?, &T::read(1, row)?)),
    )
}
