//! Each exit alone, on the families as they are, and the manual's list of exits against the code's.

use std::collections::BTreeSet;

use ellipse_lab::family;
use ellipse_lab::internals::EllipsoidPromise;
use ellipse_lab::reference::Analysis;
use ellipse_lab::{Pair, Relation};

use crate::ledger::Ledger;
use crate::target::Target;
use crate::{ellipsoids, pairs};

/// An exit has been put to the test once it has given each of its answers this often.
const ENOUGH: u64 = 10;

/// Each exit that the tables in docs/derivations/ name, as `question/exit`, with the answers that
/// it can give.
fn documented() -> Vec<(String, usize)> {
    let mut exits = Vec::new();
    let pages = [
        include_str!("../../docs/derivations/certified.md"),
        include_str!("../../docs/derivations/measures.md"),
        include_str!("../../docs/derivations/distance.md"),
        include_str!("../../docs/derivations/scenes.md"),
        include_str!("../../docs/derivations/ellipsoids.md"),
        include_str!("../../docs/derivations/ellipsoid-distance.md"),
    ];
    for row in pages.into_iter().flat_map(str::lines).filter(|line| line.starts_with("| `")) {
        let cells: Vec<&str> = row.split('|').collect();
        let answers = cells[2].split(',').count();
        let names = cells[1].split('`').filter(|name| name.contains('/'));
        exits.extend(names.map(|name| (name.to_owned(), answers)));
    }
    exits
}

/// Checks that the manual lists exactly the exits that were asked,
/// and that each gave every answer that it can.
pub fn assert_all_were_judged(ledger: &Ledger) {
    let given =
        |((question, exit), answers): (&(&str, &str), &std::collections::BTreeMap<String, u64>)| {
            (
                format!("{question}/{exit}"),
                answers.values().filter(|&&count| count >= ENOUGH).count(),
            )
        };
    let judged: BTreeSet<(String, usize)> = ledger.0.iter().map(given).collect();
    let is_here =
        |name: &str| name != "collide/fused" && !name.ends_with("vector") || has_vectors();
    let listed: BTreeSet<(String, usize)> =
        documented().into_iter().filter(|(name, _)| is_here(name)).collect();
    let odd: Vec<_> = judged.symmetric_difference(&listed).collect();
    assert!(
        odd.is_empty(),
        "the manual and the run differ on these exits and counts of answers: {odd:?}\n{ledger}"
    );
}

fn has_vectors() -> bool {
    #[cfg(target_arch = "x86_64")]
    return pulp::x86::V3::is_available();
    #[cfg(not(target_arch = "x86_64"))]
    false
}

fn judge(pair: &Pair, ledger: &mut Ledger) {
    pairs::Target::judge(&pair.numbers().concat(), ledger)
        .unwrap_or_else(|why| panic!("{why} on {pair:?}"));
}

#[test]
fn each_exit_is_right_on_every_family() {
    let mut ledger = Ledger::default();
    family::every()
        .iter()
        .flat_map(|family| family.cases(4, 1500))
        .for_each(|pair| judge(&pair, &mut ledger));
}

#[test]
fn each_exit_is_right_on_every_family_of_ellipsoids() {
    let mut ledger = Ledger::default();
    for family in family::every_ellipsoid_family() {
        for (index, pair) in family.cases(4, 600).enumerate() {
            let truth = EllipsoidPromise::of(&pair).unwrap();
            let mut judged = ellipsoids::judge_verdicts(&pair, &truth, &mut ledger);
            // The reference's distance costs ten times the rest.
            if index < 150 {
                judged =
                    judged.and_then(|()| ellipsoids::judge_contact(&pair, &truth, &mut ledger));
            }
            judged.unwrap_or_else(|why| panic!("{why} on {pair:?}"));
        }
    }
}

/// The branches of `relation` part the ways in which two outlines can meet,
/// and small integers reach all of those.
#[test]
fn each_exit_is_right_on_every_kind_of_meeting() {
    let mut ledger = Ledger::default();
    let mut kinds = BTreeSet::new();
    for pair in ["lattice", "coincident"]
        .iter()
        .flat_map(|name| family::named(name).unwrap().cases(4, 6000).collect::<Vec<_>>())
    {
        judge(&pair, &mut ledger);
        judge(&pair.swapped(), &mut ledger);
        let truth = Analysis::of(&pair).unwrap();
        let points = truth.points().unwrap();
        let mut multiplicities: Vec<u8> =
            points.listed().iter().filter_map(|point| point.multiplicity).collect();
        multiplicities.sort();
        kinds.insert((truth.relation().min(truth.relation().swapped()), multiplicities));
    }
    let every_kind: [(Relation, &[u8]); 11] = [
        (Relation::Separate, &[]),
        (Relation::Touching, &[2]),
        (Relation::Crossing, &[1, 1]),
        (Relation::Crossing, &[1, 1, 1, 1]),
        (Relation::Crossing, &[1, 1, 2]),
        (Relation::Crossing, &[1, 3]),
        (Relation::Contains, &[]),
        (Relation::ContainsTouching, &[2]),
        (Relation::ContainsTouching, &[2, 2]),
        (Relation::ContainsTouching, &[4]),
        (Relation::Coincident, &[]),
    ];
    assert_eq!(
        kinds,
        every_kind.map(|(relation, multiplicities)| (relation, multiplicities.to_vec())).into()
    );
}
