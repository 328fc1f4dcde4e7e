//! The condition number.

use crate::root_errors::condition_number;

#[test]
fn the_condition_number_is_that_worked_by_hand() {
    // (x - 1)(x - 2) at 2: (4 + 6 + 2) / |2 * 1|.
    assert_eq!(condition_number(&[0.0, 0.0, 1.0, -3.0, 2.0], 2.0), 6.0);
}
