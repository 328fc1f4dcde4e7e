//! How the page writes a time, a ratio and the name of what was timed.

use ellipse_lab::report::words::{code, number};

use crate::measure::{COLLIDE, COLLIDE_FROM_NUMBERS, PEER, PEER_FROM_NUMBERS};
use crate::measures::{IOU, IOU_MANY, NEAR_CONTACT, NEAR_CONTACT_MANY};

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
        NEAR_CONTACT => format!("{} of a near contact", code(IOU)),
        NEAR_CONTACT_MANY => format!("{} of near contacts", code(IOU_MANY)),
        _ if name.contains(' ') => name.replace("ferrari", "`ferrari`"),
        _ => code(plain_name(name)),
    }
}
