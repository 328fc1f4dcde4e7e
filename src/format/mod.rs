//! Every table and file that is read or written.

mod folder;
mod input;
mod pair_file;
mod summary;
mod table;

pub use folder::{Folder, FolderError};
pub(crate) use input::parse_plain_number;
pub use input::{AngleUnit, Columns, InputError, ReadOptions, Row, read_ellipses, read_pairs, read_quartics};
pub(crate) use pair_file::pair_from;
pub use pair_file::{PAIR_COLUMNS, pair_failures};
pub use summary::{by_gap, failures, summary};
pub use table::{Field, Table, TableWriter};
