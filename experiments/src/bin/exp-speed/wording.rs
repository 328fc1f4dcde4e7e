//! How the page writes a time, a ratio and the name of what was timed.

use ellipse_lab::report::words::{code, count, number};

use crate::measure::{COLLIDE, COLLIDE_FROM_NUMBERS, PEER, PEER_FROM_NUMBERS};

/// A time without its unit: `4.6`, `11,643`, or a dash if no pair was answered.
pub fn nanoseconds(time: f64) -> String {
    match time {
        _ if time.is_nan() => "-".to_owned(),
        10.0.. => count(time.round() as u64),
        _ => number(time),
    }
}

/// The words between two methods, of which the first is `times_as_fast` as the second.
pub fn compared(times_as_fast: f64) -> String {
    match times_as_fast {
        1.05.. => format!("is {} times as fast as", number(times_as_fast)),
        ..=0.95 => format!("takes {} times as long as", number(times_as_fast.recip())),
        _ => "is about as fast as".to_owned(),
    }
}

/// The solver `certified` is timed on its yes or no alone, which is the function `collide`.
pub fn plain_name(name: &str) -> &str {
    if name == COLLIDE { "collide" } else { name }
}

/// A name in Markdown.
pub fn shown(name: &str) -> String {
    match name {
        COLLIDE_FROM_NUMBERS => format!("{} from raw numbers", shown(COLLIDE)),
        PEER_FROM_NUMBERS => format!("{} from raw numbers", shown(PEER)),
        _ if name.contains(' ') => name.replace("ferrari", "`ferrari`"),
        _ => code(plain_name(name)),
    }
}
