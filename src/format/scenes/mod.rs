//! Sorts a file's ellipses into scenes: the frames of a trajectory, or the images of a data set.

mod catalogue;
mod index;
mod names;

pub use catalogue::{Catalogue, Group, SceneRows, add_to_group};
pub use index::{Cell, Kind, SceneIndex};
pub use names::{is_image_file, names_only_a_scene, scene_kind, without_region};
