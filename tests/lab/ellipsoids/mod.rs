//! Ellipsoids, from the reference to the commands.

mod bugs;
mod commands;
mod exactness;
mod reading;
mod scenes;
