//! Every table and file that is read or written.

mod answers;
mod baseline;
mod cases;
mod checksum;
mod durable;
mod float;
mod folder;
mod input;
mod merge;
mod pair_file;
mod scenes;
mod shard;
mod stored;
mod summary;
mod table;
mod text;

pub(crate) use answers::{
    ANSWER_COLUMNS, CONTACT_COLUMNS, TRUTH_COLUMNS, answer_cells, contact_cells, truth_cells,
};
pub use baseline::{read_baseline, write_baseline};
pub(crate) use cases::{CaseWriter, quartic_failures};
pub(crate) use checksum::Checksum;
pub(crate) use durable::{check_writable, folder_of, hold_writes, write_whole};
pub(crate) use float::parse_plain_number;
pub use folder::{Folder, FolderError};
pub use input::{
    AngleUnit, Columns, Encoding, InputError, ReadOptions, Row, Rows, Scale, Tool, read_ellipses,
    read_pairs, read_quartics,
};
pub(crate) use input::{AnglesFlag, RowKind, is_about};
pub use merge::{MergeError, merge_shards};
pub(crate) use pair_file::{ANGLE_COLUMNS, angle_cells};
pub use pair_file::{PAIR_COLUMNS, hunt_table, pair_cells, pair_failures, pair_from};
pub(crate) use scenes::{Catalogue, Group, Kind, SceneRows, add_to_group};
pub(crate) use shard::{FILE as SHARD_FILE, finished_shard, set_shard_aside};
pub use shard::{ShardError, write_shard};
pub use stored::StoredError;
pub(crate) use stored::read_stored;
pub(crate) use summary::{FINDING_COLUMNS, finding_cells};
pub use summary::{by_gap, failures, summary};
pub use table::{Field, Table};
pub(crate) use table::{TableWriter, csv_lines};
