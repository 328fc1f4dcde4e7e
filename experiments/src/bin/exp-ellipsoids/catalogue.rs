//! The libraries on the leaderboard, and their settings.

use ellipse_lab_experiments::Failure;
use ellipse_lab_experiments::shared::installed::{Installed, locked_version};
use serde::Deserialize;

pub const OURS: &str = "certified";
pub const PARRY: &str = "parry3d-f64";

/// At its best, parry gets pairs whose largest semi-axis is about 2 to this power.
pub const PARRY_SIZE: i32 = 30;

pub struct Library {
    pub name: &'static str,
    pub runner: Runner,
    /// What it says of itself and how it is called, in Markdown. It holds no finding.
    pub about: &'static str,
    /// Its best settings, as its adapter has them.
    pub best: &'static str,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Runner {
    Ours,
    Parry,
    /// A program in docs/adapters.
    Adapter(&'static str),
}

#[derive(Debug, Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Setting {
    Best,
    Default,
}

#[derive(Debug, Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Question {
    Collide,
    Distance,
}

pub static LIBRARIES: [Library; 5] = [
    Library { name: OURS, runner: Runner::Ours, about: "", best: "" },
    Library {
        name: PARRY,
        runner: Runner::Parry,
        about: "parry is a Rust crate for collision detection. It has no ellipsoid, so we give it \
                each one's support map, and call `intersection_test_support_map_support_map` and \
                `contact_support_map_support_map`. The second gets an unlimited range, so a result \
                of `None` counts as no answer.",
        best: "Its tolerances and iteration limits are constants in its source. The pair is \
               scaled to a size of 2^30.",
    },
    Library {
        name: "coal",
        runner: Runner::Adapter("coal_ellipsoids.py"),
        about: "coal is a C++ collision library with Python bindings. We call `collide` and \
                `distance` on its `Ellipsoid`. Its source says that, for shapes on the order of a \
                metre, \"setting a tolerance of 1e-6 on the GJK algorithm makes it precise up to \
                the micro-meter\", and that the same is true for EPA. A distance that is NaN or \
                the largest float counts as no answer.",
        best: "`gjk_tolerance` and `epa_tolerance` are 1e-10, both iteration limits are 1,000, \
               and the pair is scaled to a size of 2^50. The security margin stays at 0.",
    },
    Library {
        name: "python-fcl",
        runner: Runner::Adapter("fcl_ellipsoids.py"),
        about: "python-fcl binds FCL, the Flexible Collision Library. We call `collide`, and \
                `distance` with `enable_signed_distance`, on its `Ellipsoid`. A call that crashes, \
                or takes over 0.25 s of processor time, counts as no answer.",
        best: "The package exposes no tolerance or iteration limit. The yes or no uses the solver \
               `GST_INDEP` on a pair scaled to a size of 2^26. The distance uses the default \
               solver, at a size of 2^20.",
    },
    Library {
        name: "mujoco",
        runner: Runner::Adapter("mujoco_ellipsoids.py"),
        about: "MuJoCo is a physics simulator. We call `mj_geomDistance` on two ellipsoid geoms, \
                and take the yes or no from the distance's sign. Its manual says that the native \
                pipeline, in contrast to the legacy one, \"computes the correct values at all \
                distances\". The call gets a `distmax` beyond the pair's distance, so a result of \
                `distmax` counts as no answer.",
        best: "It uses the native pipeline, with a `ccd_tolerance` of 1e-14 and 1,000 \
               `ccd_iterations`, on a pair scaled to a size of 1.",
    },
];

impl Library {
    /// The version that the library gives of itself, or why it cannot be run.
    pub fn version(&self, installed: &Installed) -> Result<String, Failure> {
        match self.runner {
            Runner::Ours => locked_version("ellipse-lab"),
            Runner::Parry => locked_version(PARRY),
            Runner::Adapter(adapter) => installed.version(adapter),
        }
    }

    /// The best comes first. Our own functions have nothing to set.
    pub fn settings(&self) -> &'static [Setting] {
        match self.runner {
            Runner::Ours => &[Setting::Best],
            _ => &[Setting::Best, Setting::Default],
        }
    }
}

impl Setting {
    pub fn name(self) -> &'static str {
        if self == Self::Best { "best" } else { "default" }
    }

    pub fn parry_size(self) -> Option<i32> {
        (self == Self::Best).then_some(PARRY_SIZE)
    }
}

impl Question {
    pub const BOTH: [Self; 2] = [Self::Collide, Self::Distance];

    pub fn name(self) -> &'static str {
        if self == Self::Collide { "collide" } else { "distance" }
    }
}
