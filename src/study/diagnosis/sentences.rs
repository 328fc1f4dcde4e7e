//! A diagnosis in words.

use super::{Cause, Diagnosis, Location, OrderCounts};
use crate::study::Rate;
use crate::study::rate::count;

impl Diagnosis {
    /// A few sentences on each thing that stands out, which may be none. Code is in backticks.
    pub fn sentences(&self) -> Vec<String> {
        let all = [
            self.cause.map(of_cause),
            self.follows_f32.map(of_f32),
            self.location.as_ref().map(of_location),
            self.order.map(of_order),
        ];
        all.into_iter().flatten().collect()
    }
}

/// As in `all 346` or `340 of the 346`.
fn part(Rate { count: some, out_of }: Rate) -> String {
    if some == out_of {
        format!("all {}", count(out_of))
    } else {
        format!("{} of the {}", count(some), count(out_of))
    }
}

fn of_cause(Cause { what, advice, explained, .. }: Cause) -> String {
    format!(
        "The solver's answers match a known mistake: it {what}. That mistake reproduces {} answers \
         that are far from right. {advice}",
        part(explained)
    )
}

fn of_f32(follows: Rate) -> String {
    format!(
        "The solver's answers match a known mistake: it has f32 inside (single precision). Of its \
         small errors, {} go in the direction that rounding the input to f32 would cause. Use f64 \
         (double) throughout, or if f32 is intended, verify it with `--f32`.",
        part(follows)
    )
}

fn of_location(Location { cases, split, is_of_unforgiven }: &Location) -> String {
    let some =
        part(Rate { count: split.with.count, out_of: split.defects() }).replace("all", "All");
    let which = if *is_of_unforgiven { " larger than `--allow-gap`" } else { "" };
    let rest = match split.without.count {
        0 => "none".to_owned(),
        some => count(some),
    };
    let others = count(split.without.out_of);
    format!("{some} defects{which} are on {cases}, and {rest} on the other {others} cases.")
}

fn of_order(
    OrderCounts { defects, in_one_order, larger_first, smaller_first }: OrderCounts,
) -> String {
    let when = match (larger_first, smaller_first) {
        (1.., 0) => " When their sizes differ, the solver is wrong if the larger one comes first.",
        (0, 1..) => " When their sizes differ, the solver is wrong if the smaller one comes first.",
        _ => "",
    };
    let some = part(Rate { count: in_one_order, out_of: defects });
    format!(
        "The order of the two shapes matters: {some} defects disappear when they are \
         swapped.{when}"
    )
}
