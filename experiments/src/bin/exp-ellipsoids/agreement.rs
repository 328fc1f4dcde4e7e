//! Holds the certified functions to their promises, on every family.

use ellipse_lab::ellipsoid::{collide, collide_many, contact, gap, relation};
use ellipse_lab::family::{Family, every_ellipsoid_family};
use ellipse_lab::format::Table;
use ellipse_lab::internals::EllipsoidPromise;
use ellipse_lab::query::Ellipsoids;
use ellipse_lab_experiments::Failure;
use rayon::prelude::*;
use serde::Deserialize;

pub const FILE: &str = "agreement.csv";

/// The pairs of each family in a full run, which makes over two million in all.
pub const PAIRS: u64 = 225_000;

pub const FUNCTIONS: [&str; 5] = ["collide", "collide_many", "relation", "gap", "contact"];

/// Pairs that one thread judges at a time.
const BLOCK: u64 = 500;

/// How one function did on one family.
#[derive(Debug, Clone, PartialEq, Deserialize)]
pub struct Agreement {
    pub function: String,
    pub family: String,
    pub pairs: u64,
    /// The answers that broke its promise.
    pub wrong: u64,
    /// Its worst error over the promised one. A wrong exact answer makes it infinite.
    pub worst: f64,
    /// The least index of a pair with a wrong answer.
    pub first_wrong: Option<u64>,
}

/// A pair's index, and the error of each of [`FUNCTIONS`] as a share of the promised one.
pub type Errors = (u64, [f64; FUNCTIONS.len()]);

pub fn measure(seed: u64, pairs: u64) -> Result<Vec<Agreement>, Failure> {
    let mut rows = Vec::new();
    for family in every_ellipsoid_family() {
        eprintln!("checking the certified functions on {}", family.name());
        let blocks = (0..pairs.div_ceil(BLOCK))
            .into_par_iter()
            .map(|block| errors(&family, seed, block * BLOCK..pairs.min((block + 1) * BLOCK)));
        rows.extend(count(family.name(), &blocks.collect::<Result<Vec<_>, _>>()?.concat()));
    }
    Ok(rows)
}

fn errors(
    family: &Family<Ellipsoids>,
    seed: u64,
    indices: std::ops::Range<u64>,
) -> Result<Vec<Errors>, Failure> {
    let cases: Vec<_> = indices.filter_map(|at| Some((at, family.case(seed, at)?))).collect();
    let (firsts, seconds): (Vec<_>, Vec<_>) =
        cases.iter().map(|(_, pair)| (pair.first, pair.second)).unzip();
    let exact = |is_right| if is_right { 0.0 } else { f64::INFINITY };
    let mut all = Vec::new();
    for ((index, pair), in_batch) in cases.iter().zip(collide_many(&firsts, &seconds)?) {
        let (first, second) = (&pair.first, &pair.second);
        let unjudged = |error| format!("{}-{index}: {error}", family.name());
        let truth = EllipsoidPromise::of(pair).map_err(unjudged)?;
        let errors = [
            exact(collide(first, second) == truth.relation.collides()),
            exact(in_batch == truth.relation.collides()),
            exact(relation(first, second) == truth.relation),
            truth.gap_error(gap(first, second)),
            truth.contact_error(&contact(first, second)).map_err(unjudged)?,
        ];
        all.push((*index, errors));
    }
    Ok(all)
}

/// A row for each function.
pub fn count(family: &str, all: &[Errors]) -> Vec<Agreement> {
    let row = |(place, function): (usize, &str)| {
        // A NaN is as wrong as can be.
        let own = all.iter().map(|(index, errors)| (*index, errors[place].min(f64::INFINITY)));
        let wrong = own.clone().filter(|&(_, error)| error > 1.0);
        Agreement {
            function: function.to_owned(),
            family: family.to_owned(),
            pairs: all.len() as u64,
            wrong: wrong.clone().count() as u64,
            worst: own.map(|(_, error)| error).fold(0.0, f64::max),
            first_wrong: wrong.map(|(index, _)| index).min(),
        }
    };
    FUNCTIONS.into_iter().enumerate().map(row).collect()
}

pub fn csv(rows: &[Agreement]) -> Table {
    let mut table = Table::new(["function", "family", "pairs", "wrong", "worst", "first_wrong"]);
    for Agreement { function, family, pairs, wrong, worst, first_wrong } in rows {
        table.push(&[function, family, pairs, wrong, worst, first_wrong]);
    }
    table
}
