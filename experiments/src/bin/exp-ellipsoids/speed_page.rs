//! The page's section on the speed targets.

use ellipse_lab::format::Table;
use ellipse_lab::report::words::{code, count, nanoseconds};
use ellipse_lab::report::{Claim, Page};
use ellipse_lab_experiments::shared::targets::{self, Target};
use ellipse_lab_experiments::verdict;

use crate::catalogue::{OURS, PARRY, Question};
use crate::speed::{
    ADAPTER_PAIRS, ADAPTER_TURNS, FAMILY, PERRAM_WERTHEIM, TARGETS, Time, times_as_fast,
};

pub fn add_speed(page: &mut Page, times: &[Time]) {
    let met = |level: fn(&Target) -> Option<f64>| {
        let is_met = |it: &&Target| level(it).is_some_and(|at| times_as_fast(times, it) >= at);
        TARGETS.iter().filter(is_met).count()
    };
    let [floors, aims, all] = [met(|it| Some(it.floor)), met(|it| it.aim), TARGETS.len()];
    let evidence = format!("this run meets {floors} of the {all} floors and {aims} of the aims");
    let claim = "On ellipsoids, the certified functions are as fast as their floors require";
    page.heading("Speed")
        .add_claim(Claim::new(claim, verdict(floors == all), &evidence))
        .text(&format!(
            "We timed the Rust functions in turns, on shuffled `{FAMILY}` pairs, and give the \
             median. Each one's shapes were built before the clock started, and so were the \
             matrices of `{PERRAM_WERTHEIM}`. A target counts parry at the faster of its two \
             settings."
        ))
        .table(&rust_times(times))
        .text(targets::KEY)
        .table(&targets::table(&TARGETS, |target| times_as_fast(times, target)))
        .text(&format!(
            "The leaderboard's Python adapters time themselves on {} such pairs, and keep the \
             best of {ADAPTER_TURNS} turns. Their times include the interpreter's call, and so say \
             little of a library's speed from C or C++.",
            count(ADAPTER_PAIRS as u64),
        ));
}

fn rust_times(times: &[Time]) -> Table {
    let mut table = Table::new(["function", "nanoseconds per pair"]);
    for question in Question::BOTH {
        for time in times.iter().filter(|time| time.question == question) {
            let [ours, parrys] = match question {
                Question::Collide => ["collide", "intersection test"],
                Question::Distance => ["contact"; 2],
            };
            let name = match &*time.solver {
                OURS => format!("{} (ours)", code(ours)),
                PERRAM_WERTHEIM => code(PERRAM_WERTHEIM),
                PARRY => format!("parry's {parrys}, at its {} settings", time.setting.name()),
                _ => continue,
            };
            table.push_cells([name, nanoseconds(time.ns)]);
        }
    }
    table
}
