//! The experiments on other shapes.
