//! The time of each library's call, and the targets that the certified functions are held to.

use ellipse_lab::ellipsoid::{collide, contact};
use ellipse_lab::format::Table;
use ellipse_lab::methods::ellipsoid::prepared::PerramWertheim;
use ellipse_lab::methods::prepared::CollisionTest;
use ellipse_lab::{EllipsoidPair, family};
use ellipse_lab_experiments::shared::installed::Installed;
use ellipse_lab_experiments::shared::targets::Target;
use ellipse_lab_experiments::shared::timing::{each, pass, rounds, sample, side_by_side};
use ellipse_lab_experiments::{Failure, Options};
use serde::Deserialize;

use crate::catalogue::Question::{self, Collide, Distance};
use crate::catalogue::Setting::{self, Best};
use crate::catalogue::{Library, OURS, PARRY, Runner};
use crate::contestant::{adapter_flags, families_as_sent, line, solver};
use crate::parry::Shapes;

pub const FILE: &str = "timings.csv";
pub const FAMILY: &str = "generic";
pub const PERRAM_WERTHEIM: &str = "perram-wertheim";

/// An adapter is timed on this many pairs, and keeps the best of this many turns.
pub const ADAPTER_PAIRS: usize = 1000;
pub const ADAPTER_TURNS: usize = 3;

pub const TARGETS: [Target; 3] = [
    Target { ours: "collide", rival: PERRAM_WERTHEIM, floor: 1.0, aim: Some(1.5) },
    Target { ours: "collide", rival: "parry's intersection test", floor: 4.0, aim: Some(8.0) },
    Target { ours: "contact", rival: "parry's contact", floor: 1.0, aim: Some(4.0) },
];

#[derive(Debug, Clone, PartialEq, Deserialize)]
pub struct Time {
    pub solver: String,
    pub setting: Setting,
    pub question: Question,
    pub ns: f64,
}

/// The rival's time, at whichever of its settings is the faster, over ours.
pub fn times_as_fast(times: &[Time], target: &Target) -> f64 {
    let question = if target.ours == "collide" { Collide } else { Distance };
    let least = |solver: &str| {
        let own = times.iter().filter(|time| time.solver == solver && time.question == question);
        own.map(|time| time.ns).fold(f64::NAN, f64::min)
    };
    least(if target.rival == PERRAM_WERTHEIM { PERRAM_WERTHEIM } else { PARRY }) / least(OURS)
}

pub fn measure(
    libraries: &[(&Library, String)],
    installed: &Installed,
    options: &Options,
) -> Result<Vec<Time>, Failure> {
    eprintln!("timing");
    let mut times = in_process(options)?;
    let mut pairs = sample(families_as_sent(), FAMILY, options)?;
    pairs.truncate(ADAPTER_PAIRS);
    for (library, _) in libraries {
        let Runner::Adapter(adapter) = library.runner else { continue };
        for &setting in library.settings() {
            for question in Question::BOTH {
                // A crash or a hang would end the timing.
                let outcomes = solver(library, setting, question, installed).solve_batch(&pairs);
                let answered = pairs.iter().zip(outcomes).filter(|(_, it)| it.answer().is_some());
                let lines: String = answered.map(|(pair, _)| line(pair) + "\n").collect();
                let flags = adapter_flags(setting, question);
                let mut ns = f64::INFINITY;
                for _ in 0..ADAPTER_TURNS {
                    ns = ns.min(installed.time(adapter, &flags, &lines)?);
                }
                times.push(Time { solver: library.name.to_owned(), setting, question, ns });
            }
        }
    }
    Ok(times)
}

/// The Rust contestants, in turns.
fn in_process(options: &Options) -> Result<Vec<Time>, Failure> {
    let mut pairs = sample(family::ellipsoid_families(), FAMILY, options)?;
    // The tests' build of parry is not optimised.
    pairs.truncate(options.either(usize::MAX, 10));
    let prepare = |pair: &EllipsoidPair| [&pair.first, &pair.second].map(PerramWertheim::prepare);
    let prepared: Vec<_> = pairs.iter().map(|pair| (*pair, prepare(pair))).collect();
    let for_parry = [Best, Setting::Default].map(|setting| {
        let shapes = pairs.iter().map(|pair| Shapes::new(pair, setting.parry_size()));
        (setting, shapes.collect::<Vec<_>>())
    });
    let by_perram_wertheim = pass(&prepared, |(pair, shapes)| {
        PerramWertheim::collide_prepared(pair, shapes) == Some(true)
    });
    let mut entries = vec![
        ((OURS, Best, Collide), pass(&pairs, |it| collide(&it.first, &it.second))),
        ((OURS, Best, Distance), each(&pairs, |it| contact(&it.first, &it.second))),
        ((PERRAM_WERTHEIM, Best, Collide), by_perram_wertheim),
    ];
    for (setting, shapes) in &for_parry {
        entries.push(((PARRY, *setting, Collide), pass(shapes, Shapes::collide)));
        entries.push(((PARRY, *setting, Distance), each(shapes, Shapes::distance)));
    }
    let (names, mut works): (Vec<_>, Vec<_>) = entries.into_iter().unzip();
    let timings = side_by_side(&mut works, pairs.len(), rounds(options));
    let times = names.into_iter().zip(timings).map(|((solver, setting, question), timing)| Time {
        solver: solver.to_owned(),
        setting,
        question,
        ns: timing.median,
    });
    Ok(times.collect())
}

pub fn csv(times: &[Time]) -> Table {
    let mut table = Table::new(["solver", "setting", "question", "ns"]);
    for Time { solver, setting, question, ns } in times {
        table.push(&[solver, &setting.name(), &question.name(), ns]);
    }
    table
}
