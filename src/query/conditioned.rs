//! Questions whose answers are points or roots, each with an error and a condition number.

use super::{Leeway, Query};
use crate::reference::ReferenceError;

/// A question on which a study can [measure errors](crate::study::Study::measuring_errors).
pub trait Conditioned: Query {
    /// How many ulps the input must move for the worst point or root of `answer` to be a true one,
    /// even if that is within the tolerance. `None` if the answer says nothing of points.
    fn backward_ulps(
        input: &Self::Input,
        truth: &Self::Truth,
        answer: &Self::Answer,
        leeway: &Leeway,
    ) -> Option<f64>;

    /// For each true point or root, how many times its error magnifies a relative change in the
    /// input. A multiple one has no such number.
    fn condition_numbers(
        input: &Self::Input,
        truth: &Self::Truth,
    ) -> Result<Vec<Option<f64>>, ReferenceError>;
}
