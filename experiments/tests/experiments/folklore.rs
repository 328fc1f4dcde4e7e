//! The experiments on ellipse folklore.
