//! What `exp-tolerance` measures.

use ellipse_lab::methods::classic::Recipe;
use ellipse_lab::methods::quartic::Tolerances;
use ellipse_lab::solver::AnySolver;
use ellipse_lab::study::Results;
use ellipse_lab_experiments::shared::names::families;
use ellipse_lab_experiments::shared::recipe::{MODERATE_FAMILIES, Totals, aligned_study};
use ellipse_lab_experiments::shared::score::Score;
use ellipse_lab_experiments::shared::variants::{careful_with, classic_with};
use ellipse_lab_experiments::{Failure, Options};

use crate::polish::{polished_on_ellipses, polished_on_quartic};

pub const IMAGINARY: [f64; 9] = [0.0, 1e-12, 1e-10, 1e-8, 1e-6, 1e-4, 1e-2, 1.0, f64::INFINITY];
pub const SLACKS: [f64; 10] = [0.0, 1e-15, 1e-14, 1e-12, 1e-10, 1e-8, 1e-6, 1e-4, 1e-2, 1e-1];
pub const CONTACTS: [f64; 9] = [0.0, 0.25, 0.5, 1.0, 2.0, 16.0, 1e3, 1e6, 1e9];
pub const STEPS: [usize; 4] = [0, 1, 2, 6];
/// The recipe's own setting: its tolerance on the imaginary part, and its slack.
pub const PUBLISHED: [f64; 2] =
    [Recipe::PUBLISHED.imaginary_tolerance, Recipe::PUBLISHED.inside_slack];

/// A way to refine an answer by Newton's method.
pub struct Polish {
    /// Its name in the CSV file.
    pub name: &'static str,
    /// Its name on the page.
    pub label: &'static str,
    /// The solver that takes so many steps of it.
    solver: fn(&str, usize) -> AnySolver,
}

pub const POLISHES: [Polish; 3] = [
    Polish {
        name: "ferrari-classic, on the quartic",
        label: "the recipe's roots",
        solver: polished_on_quartic,
    },
    Polish {
        name: "ferrari-classic, on the two ellipses",
        label: "the recipe's points",
        solver: polished_on_ellipses,
    },
    Polish {
        name: "ferrari, on the conic",
        label: "the points of `ferrari`",
        solver: |name, polish_steps| {
            careful_with::<f64>(name, Tolerances { polish_steps, ..Tolerances::default() })
        },
    },
];

pub struct Measured {
    /// About how many pairs each family gave.
    pub pairs: u64,
    /// Every choice of the recipe's tolerance on the imaginary part, with every slack.
    pub settings: Vec<[f64; 2]>,
    pub results: Results,
    pub totals: Totals,
}

impl Measured {
    /// The score of `ferrari-classic` at one of the settings.
    pub fn classic(&self, setting: [f64; 2]) -> Score {
        Score::pooled(&self.results, &classic_name(setting))
    }

    /// The same on the ordinary families, and on the hard ones.
    pub fn classic_apart(&self, setting: [f64; 2]) -> [Score; 2] {
        Score::ordinary_and_hard(&self.results, &classic_name(setting))
    }

    /// The first of the settings at which `count` is least.
    pub fn least(&self, count: impl Fn([f64; 2]) -> u64) -> [f64; 2] {
        self.settings.iter().copied().min_by_key(|&setting| count(setting)).unwrap_or(PUBLISHED)
    }

    /// The setting with the fewest defects on all the pairs.
    pub fn best(&self) -> [f64; 2] {
        self.least(|setting| self.classic(setting).defects().count)
    }

    /// The score of `ferrari` at one of [`CONTACTS`].
    pub fn careful(&self, contact: f64) -> Score {
        Score::pooled(&self.results, &careful_name(contact))
    }

    /// The score of one of [`POLISHES`], at one of [`STEPS`].
    pub fn polished(&self, polish: &Polish, steps: usize) -> Score {
        Score::pooled(&self.results, &polish_name(polish, steps))
    }
}

pub fn measure(options: &Options) -> Result<Measured, Failure> {
    let settings: Vec<[f64; 2]> =
        IMAGINARY.iter().flat_map(|&imaginary| SLACKS.map(|slack| [imaginary, slack])).collect();
    let mut solvers: Vec<_> = settings
        .iter()
        .map(|&both| classic_with::<f64>(&classic_name(both), both[0], both[1]))
        .collect();
    solvers.extend(CONTACTS.map(|contact| {
        careful_with::<f64>(&careful_name(contact), Tolerances { contact, ..Tolerances::default() })
    }));
    solvers.extend(
        POLISHES.iter().flat_map(|polish| {
            STEPS.map(|steps| (polish.solver)(&polish_name(polish, steps), steps))
        }),
    );
    let pairs = options.pairs(4000, 200);
    let results =
        aligned_study(solvers, families(&MODERATE_FAMILIES)?, options.seed, pairs).run()?;
    let totals = Totals::of(&results)?;
    Ok(Measured { pairs, settings, results, totals })
}

fn classic_name([imaginary, slack]: [f64; 2]) -> String {
    format!("imaginary part {}, slack {}", short(imaginary), short(slack))
}

/// A tolerance as a label.
pub fn short(value: f64) -> String {
    if value.is_infinite() {
        "∞".to_owned()
    } else if value == 0.0 || (0.1..1e3).contains(&value) {
        value.to_string()
    } else {
        format!("{value:e}")
    }
}

fn careful_name(contact: f64) -> String {
    format!("contact {contact}")
}

fn polish_name(polish: &Polish, steps: usize) -> String {
    format!("{} {steps}", polish.name)
}
