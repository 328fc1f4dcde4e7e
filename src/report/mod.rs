//! Plots, drawings and pages.

pub mod accuracy;
mod answer;
mod axis;
mod causes;
mod chart;
mod claim;
mod colour;
mod comparison;
pub(crate) mod comparison_claims;
mod drawing;
mod ferrari_vs_companion;
mod focus;
mod frame;
mod gallery;
mod html;
mod hunt;
mod index;
mod latex;
pub mod maps;
mod marks;
mod overview;
mod own;
mod page;
mod plots;
mod run;
#[cfg(feature = "cli")]
pub(crate) mod scene;
mod svg;
pub mod words;

pub use axis::Axis;
pub use chart::{Chart, figure};
pub use claim::Claim;
pub use colour::{Colour, colour_of};
pub use comparison::add_plots;
pub(crate) use drawing::draw_marked;
use drawing::draw_pair;
pub use gallery::draw_example;
pub use hunt::{Shown, hunt_report};
pub use index::grouped_index;
pub(crate) use marks::Marks;
pub use own::plain_diagnosis;
pub use page::Page;
pub use run::run_report;
pub use svg::Svg;

use std::io;
use std::path::PathBuf;

use crate::study::{Shard, UnknownName};

/// Why a report could not be made.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ReportError {
    /// The plotting library refused.
    #[error("could not draw a plot: {0}")]
    Plot(String),
    /// A report that the index needs is not there.
    #[error("cannot read {}: {source}; run its experiment first", path.display())]
    Missing {
        /// The file.
        path: PathBuf,
        /// The system's reason.
        source: io::Error,
    },
    /// The record is of one shard, which would pass for the whole run.
    #[error("this is only shard {0} of its run; merge the shards first")]
    OneShard(Shard),
    /// The run asked a question that no report covers. The text names its cases.
    #[error("a report is about ellipses or quartics, and this run has {0}; read its complaints")]
    OtherQuestion(String),
    /// A solver or a family that the report is about is not in the study.
    #[error(transparent)]
    UnknownName(#[from] UnknownName),
}
