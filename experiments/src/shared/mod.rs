//! Methods, measurements and drawings that several experiments use.

pub mod animation;
pub mod eunoia;
pub mod ferrari_or_companion;
pub mod game;
pub mod installed;
pub mod names;
pub mod panics;
pub mod plain_f64;
pub mod playground;
pub mod recipe;
pub mod score;
pub mod sketch;
pub mod sources;
pub mod targets;
pub mod timing;
pub mod trial;
pub mod variants;
pub mod vector;
pub mod verdict_map;
