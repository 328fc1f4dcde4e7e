//! Plots, drawings and pages.

pub mod accuracy;
mod causes;
mod chart;
mod claim;
mod colour;
pub(crate) mod comparison;
mod drawing;
mod figure;
mod frame;
mod gallery;
mod glossary;
pub(crate) mod html;
mod hunt;
mod latex;
pub mod maps;
mod marks;
pub(crate) mod method;
mod overview;
mod own;
mod page;
mod plots;
mod run;
#[cfg(feature = "cli")]
pub(crate) mod scene;
mod shadow;
mod svg;
pub mod words;

pub use chart::{Axis, Chart, figure};
pub use claim::Claim;
pub use colour::{Colour, colour_of};
pub(crate) use drawing::draw_marked;
pub use figure::Figure;
pub use gallery::draw_example;
pub use glossary::Term;
pub use hunt::{Shown, hunt_report};
pub(crate) use marks::Marks;
pub use own::plain_diagnosis;
pub use page::Page;
pub use plots::add_plots;
pub use run::run_report;
pub use svg::Svg;

use crate::study::{Shard, UnknownName};

/// Why a report could not be made.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ReportError {
    /// The plotting library refused.
    #[error("could not draw a plot: {0}")]
    Plot(String),
    /// The record is of one shard, which would pass for the whole run.
    #[error("this is only shard {0} of its run; merge the shards first")]
    OneShard(Shard),
    /// The run asked a question that no report covers. The text names its cases.
    #[error(
        "a report is about ellipses, ellipsoids or quartics, and this run has {0}; read its \
         complaints"
    )]
    OtherQuestion(String),
    /// A solver or a family that the report is about is not in the study.
    #[error(transparent)]
    UnknownName(#[from] UnknownName),
}
