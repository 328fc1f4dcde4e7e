//! Heat maps and pixel maps.

mod grid;
mod heat;
mod raster;

pub use grid::Grid;
pub(super) use heat::{Cell, annotated_heat_maps};
pub use heat::{HeatMap, heat_maps};
pub use raster::Raster;
