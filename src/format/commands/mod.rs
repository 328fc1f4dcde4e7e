//! The tables and files that only the program's commands read or write.

mod answers;
mod cases;
mod catalogue;
mod outdated_shard;
mod single_file;

pub use answers::{AnswerTable, root_cells};
pub use cases::CaseWriter;
pub use catalogue::{Catalogue, Group, SceneRows, add_to_group};
pub use outdated_shard::set_shard_aside;
pub use single_file::{check_writable, write_whole};

pub(crate) use super::checksum::Checksum;
pub(crate) use super::durable::{folder_of, hold_writes};
pub(crate) use super::input::glance::{Replay, holds_solids, is_about};
pub(crate) use super::input::{AnglesFlag, RowKind};
pub(crate) use super::pair_file::{angle_cells, case_columns};
pub(crate) use super::scenes::Kind;
pub(crate) use super::shard::{FILE as SHARD_FILE, finished_shard};
pub(crate) use super::stored::read_stored;
pub(crate) use super::summary::QUARTIC_COLUMNS;
pub(crate) use super::table::csv_lines;
