//! The tutorial tests for rectangles, quadrilaterals and balls.
