//! A differential fuzzer: the certified functions, and each of their exits alone,
//! against the reference.
//!
//! A case starts from a family, and proptest changes its bits and its structure. `make test` runs a
//! few seeded rounds, and `make fuzz` as many as fit in `FUZZ_SECONDS`.

mod balls;
mod contacts;
mod covariances;
mod distances;
mod ellipsoids;
mod exits;
mod ledger;
mod measures;
mod mutation;
mod obstacles;
mod pairs;
mod plane;
mod polygons;
mod scenes;
mod sweeps;
mod target;
mod webassembly;

use std::time::{Duration, Instant, SystemTime};

use rayon::prelude::*;

use crate::ledger::Ledger;
use crate::target::{CASES, fuzz};

/// The rounds of `make test`.
const BRIEF_ROUNDS: usize = 176;
/// The rounds in the plane for each round of ellipsoids, whose cases take longer.
const PLANE_ROUNDS: u64 = 10;

/// One target's cases under one seed.
/// The most rounds go to ellipse pairs, which have the most ways to go wrong.
fn round(seed: u64, number: u64) -> Result<Ledger, String> {
    match number % 8 {
        0 => fuzz::<obstacles::Target>(seed, number),
        4 if number % 16 == 4 => fuzz::<balls::Target>(seed, number),
        4 => fuzz::<covariances::Target>(seed, number),
        2 if number % 32 == 2 => fuzz::<scenes::Target>(seed, number),
        2 => fuzz::<polygons::Target>(seed, number),
        6 => fuzz::<contacts::Target>(seed, number),
        7 => fuzz::<sweeps::Target>(seed, number),
        _ => fuzz::<pairs::Target>(seed, number),
    }
}

/// The same for ellipsoids.
fn round_in_space(seed: u64, number: u64) -> Result<Ledger, String> {
    match number % 8 {
        1 | 4 | 6 => fuzz::<ellipsoids::Contacts>(seed, number),
        2 => fuzz::<ellipsoids::Scenes>(seed, number),
        _ => fuzz::<ellipsoids::Verdicts>(seed, number),
    }
}

/// A round's number, and the function that fuzzes it.
type Round = (u64, fn(u64, u64) -> Result<Ledger, String>);

/// The rounds of both kinds of shape, without end.
fn rounds_of_both() -> impl Iterator<Item = Round> + Send {
    (0..).flat_map(|turn| {
        let in_plane = (PLANE_ROUNDS * turn..PLANE_ROUNDS * (turn + 1)).map(|it| (it, round as _));
        in_plane.chain([(turn, round_in_space as _)])
    })
}

/// Runs the given rounds on all cores, and stops at the first wrong answer.
fn run(seed: u64, rounds: impl Iterator<Item = Round> + Send) -> Ledger {
    let ledgers = rounds.par_bridge().map(|(number, round)| {
        round(seed, number)
            .map_err(|failure| format!("{failure}\nin round {number} of FUZZ_SEED={seed}"))
    });
    ledgers
        .try_reduce(Ledger::default, |one, other| Ok(one.merged(other)))
        .unwrap_or_else(|why| panic!("{why}"))
}

/// The integer in an environment variable, if it is set.
fn setting(name: &str) -> Option<u64> {
    let text = std::env::var(name).ok()?;
    Some(
        text.trim()
            .parse()
            .unwrap_or_else(|_| panic!("{name} is \"{text}\"; give a whole number, such as 60")),
    )
}

#[test]
fn a_brief_run_finds_nothing_and_reaches_every_exit() {
    exits::assert_all_were_judged(&run(1, rounds_of_both().take(BRIEF_ROUNDS)));
}

#[test]
#[ignore = "runs for as long as asked; `make fuzz` starts it"]
fn a_long_run_finds_nothing() {
    let limit = Duration::from_secs(setting("FUZZ_SECONDS").unwrap_or(60));
    let seed =
        setting("FUZZ_SEED").unwrap_or_else(|| SystemTime::UNIX_EPOCH.elapsed().unwrap().as_secs());
    println!("fuzzing for {} s with FUZZ_SEED={seed}", limit.as_secs());
    let started = Instant::now();
    let mut rounds = 0;
    let all: Box<dyn Iterator<Item = Round> + Send> = match std::env::var("FUZZ_SHAPE").as_deref() {
        Err(_) => Box::new(rounds_of_both()),
        Ok("ellipse") => Box::new((0..).map(|number| (number, round as _))),
        Ok("ellipsoid") => Box::new((0..).map(|number| (number, round_in_space as _))),
        Ok(other) => {
            panic!("FUZZ_SHAPE is \"{other}\"; give ellipse or ellipsoid, or leave it out")
        }
    };
    let ledger = run(seed, all.take_while(|_| started.elapsed() < limit).inspect(|_| rounds += 1));
    assert!(rounds > 0, "FUZZ_SECONDS left no time for a single round");
    println!("{ledger}\nno wrong answer in {} cases", rounds * u64::from(CASES));
}
