//! Do the certified functions ever disagree with the reference? The two share no arithmetic.

use std::process::ExitCode;

use ellipse_lab::family::{self, Family};
use ellipse_lab::format::Table;
use ellipse_lab::reference::{Analysis, ReferenceError};
use ellipse_lab::report::{Page, words};
use ellipse_lab::study::Rate;
use ellipse_lab::{Pair, collide, collide_many, relation};
use ellipse_lab_experiments::{Failure, Options, verdict};
use rayon::prelude::*;

const QUESTION: &str = "Do the certified functions ever disagree with the reference?";
const BLOCK: u64 = 1000;
const COLUMNS: [&str; 5] =
    ["family", "pairs", "collide_wrong", "collide_many_wrong", "relation_wrong"];

fn main() -> ExitCode {
    ellipse_lab_experiments::run("agreement", QUESTION, experiment)
}

/// How many pairs there are, and how many each of the three functions gets wrong.
fn disagreements(pairs: &[Pair]) -> Result<[u64; 4], ReferenceError> {
    let (firsts, seconds): (Vec<_>, Vec<_>) =
        pairs.iter().map(|pair| (pair.first, pair.second)).unzip();
    let many = collide_many(&firsts, &seconds).unwrap_or_default();
    pairs.iter().zip(many).try_fold([0; 4], |counts, (pair @ Pair { first, second }, of_many)| {
        let truth = Analysis::of(pair)?.relation();
        let events = [
            true,
            collide(first, second) != truth.collides(),
            of_many != truth.collides(),
            relation(first, second) != truth,
        ];
        Ok(add(counts, events.map(u64::from)))
    })
}

fn add(left: [u64; 4], right: [u64; 4]) -> [u64; 4] {
    [0, 1, 2, 3].map(|i| left[i] + right[i])
}

fn experiment(options: &Options, (): ()) -> Result<Page, Failure> {
    let pairs = options.pairs(770_000, 4000);
    let raw: Family = Family::new("raw-bits", 1, "any finite bit patterns", |draw| {
        Pair::from_numbers([(); 2].map(|()| {
            [draw.raw(), draw.raw(), draw.raw().abs(), draw.raw().abs(), draw.raw(), draw.raw()]
        }))
        .ok()
    });
    let mut table = Table::new(COLUMNS);
    let mut total = [0; 4];
    for (family, pairs) in family::every()
        .into_iter()
        .map(|family| (family, pairs))
        .chain([(raw, pairs.div_ceil(100))])
    {
        let blocks = (0..pairs.div_ceil(BLOCK)).into_par_iter().map(|block| {
            let indices = block * BLOCK..pairs.min((block + 1) * BLOCK);
            disagreements(
                &indices.filter_map(|index| family.case(options.seed, index)).collect::<Vec<_>>(),
            )
        });
        let counts = blocks.try_reduce(|| [0; 4], |left, right| Ok(add(left, right)))?;
        table.push(&[&family.name(), &counts[0], &counts[1], &counts[2], &counts[3]]);
        total = add(total, counts);
    }
    let rates = ["collide", "collide_many", "relation"].iter().zip(&total[1..]);
    let rates = rates.map(|(name, &count)| {
        format!("`{name}` is wrong on {}.", words::rate(Rate { count, out_of: total[0] }))
    });
    let wrong: u64 = total[1..].iter().sum();

    let mut page = Page::new(QUESTION);
    page.bullets(rates).heading("Method").text(
        "The certified functions read the signs of a cubic's coefficients and discriminant, in \
         f64, double-double and pure-Rust integers. The reference eliminates a variable from the \
         two conics in GMP's integers. They share no formula and no arithmetic. Both ran on every \
         family, in the default set or not, and on pairs of random bit patterns. Agreement shows \
         only that these pairs met no fault. The manual's docs/certified.md derives why none \
         should, and docs/fuzzing.md lists the planted faults that the checks have caught.",
    );
    let number =
        format!("{} disagreements on {} pairs", words::count(wrong), words::count(total[0]));
    page.claim(
        "`collide`, `collide_many` and `relation` agree with the reference",
        verdict(wrong == 0),
        &number,
    );
    page.table(&table).csv("agreement.csv", &table).reproduced_by(&options.command());
    Ok(page)
}
