//! Every table and file that is read or written.

mod baseline;
mod checksum;
#[cfg(feature = "cli")]
pub(crate) mod commands;
mod counterexamples;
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

pub use baseline::{read_baseline, write_baseline};
pub use counterexamples::{hunt_table, shown_table};
pub(crate) use float::parse_plain_number;
pub use folder::{Folder, FolderError};
pub use input::{
    AngleUnit, Columns, Encoding, InputError, ReadOptions, Row, Rows, Scale, Tool, read_ellipses,
    read_ellipsoid_pairs, read_ellipsoids, read_pairs, read_quartics,
};
pub use merge::{MergeError, merge_shards};
#[cfg(feature = "report")]
pub(crate) use pair_file::shape_failures;
pub use pair_file::{
    ELLIPSOID_PAIR_COLUMNS, PAIR_COLUMNS, ellipsoid_failures, pair_cells, pair_failures,
};

pub use shard::{ShardError, write_shard};
pub use stored::StoredError;
pub use summary::quartic_failures;
pub(crate) use summary::{FINDING_COLUMNS, finding_cells};
pub use summary::{by_gap, failures, summary};
pub use table::{Field, Table};
