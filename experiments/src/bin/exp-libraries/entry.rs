//! What the leaderboard knows of a library before it runs it.

use ellipse_lab::outside::Form;
use ellipse_lab_experiments::Failure;
use ellipse_lab_experiments::shared::installed::{Installed, locked_version};

/// Something that people install, or one of this project's own methods.
#[derive(Debug)]
pub struct Library {
    /// Its name in headings and under `--only`.
    pub name: &'static str,
    /// What it says of itself and how it is used here, in Markdown. It holds no finding.
    pub about: &'static str,
    pub entries: &'static [Entry],
}

/// One row of the leaderboard: a library at one setting, asked one question.
#[derive(Debug)]
pub struct Entry {
    pub name: &'static str,
    pub question: Question,
    pub runner: Runner,
    pub effort: Effort,
    /// The call, with names such as `{x1}` in the place of an input's numbers.
    pub call: &'static str,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Question {
    Verdict,
    Points,
    Area,
    Roots,
}

/// How an entry is run.
#[derive(Debug, Clone, Copy)]
pub enum Runner {
    /// The eunoia crate, in this process.
    Eunoia,
    /// The same, by its other way to the area. It is shown beside the first, and is not ranked.
    EunoiaPairwise,
    /// The built-in solver of the entry's name, which calls parry.
    Parry,
    /// This project's solver or root finder of the entry's name.
    Ours,
    /// A program in docs/adapters, and the flags of this entry's setting.
    Adapter(Adapter, &'static [&'static str]),
}

#[derive(Debug, Clone, Copy)]
pub struct Adapter {
    /// Its file in docs/adapters.
    pub file: &'static str,
    /// How it takes a pair; `None` if it takes quartics.
    pub form: Option<Form>,
    /// Whether its library has an answer for two outlines that are the same.
    pub tells_coincidence: bool,
}

/// About what one answer takes, which sets how many an entry is asked for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Effort {
    /// A few microseconds at most.
    Light,
    /// Up to a millisecond.
    Medium,
    /// Many milliseconds.
    Heavy,
}

impl Library {
    /// The version that the library gives of itself, or why it cannot be run.
    pub fn version(&self, installed: &Installed) -> Result<String, Failure> {
        match self.entries.first().ok_or("it has no entries")?.runner {
            Runner::Eunoia | Runner::EunoiaPairwise => locked_version("eunoia"),
            Runner::Parry => locked_version("parry2d-f64"),
            Runner::Ours => locked_version("ellipse-lab"),
            Runner::Adapter(adapter, _) => installed.version(adapter.file),
        }
    }
}

impl Question {
    pub const ALL: [Self; 4] = [Self::Verdict, Self::Points, Self::Area, Self::Roots];

    /// The word used in tables.
    pub fn name(self) -> &'static str {
        match self {
            Self::Verdict => "verdict",
            Self::Points => "points",
            Self::Area => "area",
            Self::Roots => "roots",
        }
    }

    /// What is asked for, to follow "the".
    pub fn words(self) -> &'static str {
        match self {
            Self::Verdict => "collision test",
            Self::Points => "intersection points",
            Self::Area => "shared area",
            Self::Roots => "roots",
        }
    }

    /// Our entry with which the times are compared.
    pub fn yardstick(self) -> &'static str {
        if self == Self::Roots { "ferrari" } else { "certified" }
    }

    /// What its inputs are called.
    pub fn inputs(self) -> &'static str {
        if self == Self::Roots { "quartics" } else { "pairs" }
    }
}

impl Entry {
    pub fn is_ours(&self) -> bool {
        matches!(self.runner, Runner::Ours)
    }

    /// Whether the other entries' times are given as multiples of this one's.
    pub fn is_yardstick(&self) -> bool {
        self.is_ours() && self.name == self.question.yardstick()
    }

    /// A library with two ways to one answer is ranked by the better way alone.
    pub fn is_ranked(&self) -> bool {
        !matches!(self.runner, Runner::EunoiaPairwise)
    }

    /// How it is told of a pair.
    pub fn form(&self) -> Form {
        match self.runner {
            Runner::Eunoia | Runner::EunoiaPairwise => Form::Theta,
            Runner::Adapter(Adapter { form: Some(form), .. }, _) => form,
            _ => Form::Direction,
        }
    }

    pub fn tells_coincidence(&self) -> bool {
        match self.runner {
            Runner::Eunoia | Runner::EunoiaPairwise => false,
            Runner::Adapter(adapter, _) => adapter.tells_coincidence,
            Runner::Parry | Runner::Ours => true,
        }
    }
}
