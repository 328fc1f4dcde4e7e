//! Where each claim that someone else made comes from.

pub use ellipse_lab::internals::GIST;

/// The answer that the gist quotes.
pub const FORUM_ANSWER: &str = "Mishamp's 2011 forum answer";

/// The same answer, where it only guesses.
pub const FORUM_GUESS: &str = "a guess in Mishamp's 2011 forum answer";

/// The post on a point against a four-cornered polygon.
pub const SLOPES_POST: &str = "Davy's forum post on basic collision detection, 2 April 2006";

/// The lesson on colliding blobs.
pub const VIDEO: &str = "the video \"Detecting collisions - Intermediate Python Programming p.20\"";

/// The post on Sunil Changrani's code.
pub const BALLS_POST: &str =
    "the 2008 post \"Managing multiple balls collisions with Flash\" on Emanuele Feronato's blog";

/// The comments under it.
pub const BALLS_READERS: &str =
    "readers of the 2008 post \"Managing multiple balls collisions with Flash\"";
