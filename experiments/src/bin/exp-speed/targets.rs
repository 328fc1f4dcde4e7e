//! The speeds that the certified functions are held to, against those that were measured.

use ellipse_lab::family;
use ellipse_lab::format::Table;
use ellipse_lab::report::Page;
use ellipse_lab::report::words::{code, nanoseconds};

use crate::family_times::FamilyTimes;
use crate::measure::{
    BATCH, COLLIDE, COLLIDE_FROM_NUMBERS, MANY, Measured, PEER, PEER_FROM_NUMBERS, READ,
};
use crate::measures::{
    AREA, AREA_MANY, EUNOIA_AREA, EUNOIA_POINTS, FERRARI_POINTS, IOU, IOU_MANY, NEAR_CONTACT,
    NEAR_CONTACT_MANY, POINTS, POINTS_MANY, REFERENCE_AREA, REFERENCE_POINTS,
};
use crate::wording::{compared, shown};

/// How many times as fast as a rival a function must be, and should be.
struct Target {
    ours: &'static str,
    rival: &'static str,
    on: Where,
    floor: Option<f64>,
    aim: Option<f64>,
}

#[derive(Clone, Copy)]
enum Where {
    Family(&'static str),
    WorstOfTheDefaultSet,
}

fn targets() -> Vec<Target> {
    use Where::{Family, WorstOfTheDefaultSet};
    let target = |ours, rival, on, floor, aim| Target { ours, rival, on, floor, aim };
    let mut targets = Vec::new();
    for on in [Family("generic"), Family("detect")] {
        targets.extend([
            target(AREA, EUNOIA_AREA, on, Some(1.0 / 1.5), Some(1.0)),
            target(POINTS, EUNOIA_POINTS, on, Some(1.0 / 3.0), Some(1.0)),
            target(POINTS, FERRARI_POINTS, on, Some(1.0), None),
        ]);
    }
    targets.extend([
        target(AREA_MANY, EUNOIA_AREA, Family("detect"), Some(3.0), Some(5.0)),
        target(IOU_MANY, EUNOIA_AREA, Family("detect"), Some(3.0), Some(5.0)),
        target(POINTS_MANY, EUNOIA_POINTS, Family("detect"), Some(2.0), Some(4.0)),
        target(NEAR_CONTACT, IOU, Family("detect"), Some(1.0 / 10.0), Some(1.0 / 4.0)),
        target(NEAR_CONTACT_MANY, IOU_MANY, Family("detect"), Some(1.0 / 10.0), Some(1.0 / 4.0)),
        target(AREA, REFERENCE_AREA, WorstOfTheDefaultSet, Some(3.0), Some(10.0)),
        target(POINTS, REFERENCE_POINTS, WorstOfTheDefaultSet, Some(3.0), Some(10.0)),
        target(COLLIDE, PEER, Family("generic"), Some(2.0), Some(3.0)),
        target(COLLIDE, PEER, Family("tangent"), Some(1.0), None),
        target(COLLIDE, PEER, Family("nested"), Some(1.0), None),
        target(COLLIDE, PEER, Family("speck"), Some(1.0), None),
        target(COLLIDE, PEER, Family("coincident"), Some(0.8), Some(1.0)),
        target(COLLIDE, PEER, Family("detect"), Some(0.8), Some(1.0)),
        target(COLLIDE, PEER, WorstOfTheDefaultSet, None, Some(1.0)),
        target(MANY, PEER, Family("generic"), Some(6.0), Some(10.0)),
        target(MANY, PEER, Family("tangent"), Some(2.0), Some(4.0)),
        target(COLLIDE_FROM_NUMBERS, PEER_FROM_NUMBERS, Family("generic"), Some(1.3), None),
        target(BATCH, PEER_FROM_NUMBERS, Family("generic"), None, Some(4.0)),
    ]);
    targets
}

impl Target {
    /// The family that counts, and how many times as fast as the rival the function is on it.
    fn measured<'a>(&self, measured: &'a Measured) -> (&'a str, f64) {
        let default_set = family::all();
        let counts = |times: &&FamilyTimes| match self.on {
            Where::Family(name) => times.name == name,
            Where::WorstOfTheDefaultSet => default_set.iter().any(|it| it.name() == times.name),
        };
        let ratios = (measured.families.iter().chain(&measured.measures).filter(counts))
            .map(|times| (times.name.as_str(), times.times_as_fast(self.ours, self.rival)));
        let worst = ratios
            .filter(|(_, ratio)| !ratio.is_nan())
            .min_by(|(_, one), (_, other)| one.total_cmp(other));
        worst.unwrap_or(("none", f64::NAN))
    }
}

pub fn add_targets(page: &mut Page, measured: &Measured) {
    let mut table =
        Table::new(["our function", "rival", "family", "times as fast", "floor", "aim"]);
    let mut csv = Table::new(["function", "rival", "family", "times_as_fast", "floor", "aim"]);
    // How many floors and aims were met, and how many there are.
    let mut scores = [[0; 2]; 2];
    for target in targets() {
        let (family, ratio) = target.measured(measured);
        let levels = [target.floor, target.aim];
        for (score, level) in scores.iter_mut().zip(levels) {
            score[0] += usize::from(level.is_some_and(|level| ratio >= level));
            score[1] += usize::from(level.is_some());
        }
        let judged =
            |level: f64| format!("{level:.2}: {}", if ratio >= level { "met" } else { "missed" });
        let [floor, aim] = levels.map(|level| level.map_or("-".to_owned(), judged));
        let on = match target.on {
            Where::Family(_) => code(family),
            Where::WorstOfTheDefaultSet => format!("{}, the worst default family", code(family)),
        };
        let [ours, rival] = [target.ours, target.rival].map(shown);
        table.push_cells([ours, rival, on, format!("{ratio:.2}"), floor, aim]);
        let [floor, aim] = levels.map(|level| level.map_or(String::new(), |it| format!("{it:.3}")));
        csv.push(&[&target.ours, &target.rival, &family, &format!("{ratio:.3}"), &floor, &aim]);
    }
    let [[floors_met, floors], [aims_met, aims]] = scores;
    page.heading("Floors and aims")
        .text(&format!(
            "The project sets itself speed targets. Each target says how many times as fast as a \
             rival method one of our functions is to be, on one family. A *floor* is the lowest \
             ratio that the project accepts, and an *aim* is a higher ratio that it works towards. \
             This run meets {floors_met} of the {floors} floors and {aims_met} of the {aims} aims."
        ))
        .folded("Every floor and aim", |page| {
            page.text(
                "The column \"times as fast\" is the rival's time divided by our function's time, \
                 so a ratio under 1 means that our function is the slower. A dash means that no \
                 target is set.",
            )
            .table(&table);
        })
        .csv("targets.csv", &csv);
    let generic = measured.generic();
    page.text(&format!(
        "The speed of the machine's memory limits how fast `{MANY}` can be. A loop that only reads \
         the `generic` pairs takes {} ns per pair, so it {} `{PEER}`. `{MANY}` must read the same \
         pairs, and cannot do much better than that loop.",
        nanoseconds(generic.median(READ)),
        compared(generic.times_as_fast(READ, PEER)),
    ));
}
