//! An ellipse against a point, a segment, a rectangle or a polygon, and a ball against a ball.
//! docs/derivations/certified.md derives every bound.
//!
//! `obstacles` has the public tests of an ellipse. Each tries the f64 filter in `quadratic_form`,
//! and falls back on the exact test of one `edge`. `balls` has both stages for two balls.

pub mod balls;
pub mod edge;
pub mod obstacles;
pub mod quadratic_form;
#[cfg(test)]
mod tests;
