//! The page's sections on the scenarios.

use ellipse_lab::format::Table;
use ellipse_lab::report::words::{self, count, number, share_of};
use ellipse_lab::report::{Axis, Chart, Claim, Page, figure};
use ellipse_lab::study::Rate;
use ellipse_lab_experiments::shared::sources;
use ellipse_lab_experiments::shared::timing::Timing;
use ellipse_lab_experiments::{Failure, verdict};

use crate::body::RADIUS;
use crate::measure::Scenarios;
use crate::rules::Rules;
use crate::scenarios::{AREA_A_BALL, FRAMES_FOLLOWED, Search};

/// A sentence on the contacts that one simulation misses.
fn misses(Scenarios { rules, tunnelling: rates, .. }: &Scenarios) -> String {
    let subject = match rules {
        Rules::Taught => "The tutorial's simulation",
        Rules::Sound => "Our simulation",
    };
    if rates.iter().map(|&(_, rate)| rate).sum::<Rate>().count == 0 {
        return format!("{subject} misses no contact at any of the speeds tried.");
    }
    let quote = |&(speed, rate): &(f64, Rate)| {
        format!("{} at {speed} pixels per frame", share_of(rate, "contacts"))
    };
    let quoted = words::list(rates.iter().skip(3).step_by(3).map(quote));
    format!("{subject} misses {quoted}.")
}

pub fn add_tunnelling(page: &mut Page, scenarios: &[Scenarios]) -> Result<(), Failure> {
    let mut table = Table::new(["world", "speed", "contacts", "missed"]);
    let mut chart = Chart::new(
        "",
        Axis::log("speed, in pixels per frame"),
        Axis::linear("share of the contacts that are missed").percent().range(0.0, 1.0),
    );
    for Scenarios { rules, tunnelling: rates, .. } in scenarios {
        for (speed, rate) in rates {
            table.push(&[&rules.name(), speed, &rate.out_of, &rate.count]);
        }
        let points = rates.iter().filter_map(|(speed, rate)| Some([*speed, rate.share()?]));
        chart = chart.line(rules.label(), points);
    }
    let explanation = format!("Both balls have a radius of {RADIUS} pixels, and one is at rest.");
    let plot = figure("Missed contacts against speed", &explanation, 1, &[chart])?;
    page.heading("Tunnelling: fast balls that pass through each other")
        .text(
            "We shoot a ball towards another that is at rest. This project's exact test \
             `ellipse_hits_segment` tells whether the moving ball touches the other anywhere along \
             its path. Such a contact is missed if the simulation finds no collision.",
        )
        .bullets(scenarios.iter().map(misses))
        .figure("tunnelling.svg", "Missed contacts against speed", plot)
        .csv("tunnelling.csv", &table);
    Ok(())
}

pub fn add_coincident(page: &mut Page, scenarios: &[Scenarios]) {
    let mut table = Table::new(["world", "scene", "balls_lost_to_nan", "overlap"]);
    let mut shown = Table::new(["simulation", "how the balls start", "outcome"]);
    for Scenarios { rules, coincident, .. } in scenarios {
        for (scene, bodies) in coincident {
            let lost = bodies.iter().filter(|body| !body.is_finite()).count();
            let overlap = (lost == 0).then(|| bodies[0].overlap(&bodies[1]).max(0.0));
            table.push(&[&rules.name(), &scene, &lost, &overlap]);
            let outcome = match overlap {
                None => format!("{lost} balls have NaN coordinates"),
                Some(0.0) => "the balls are apart".to_owned(),
                Some(depth) => format!("the balls overlap by {} pixels", number(depth)),
            };
            shown.push(&[&rules.label(), &scene, &outcome]);
        }
    }
    page.heading("Two balls with the same centre")
        .text(&format!(
            "Two balls with the same centre have no direction in which to bounce, and the tutorial \
             then divides by a distance of zero. The table shows the state of two balls after \
             {FRAMES_FOLLOWED} frames. They either start in the same place, or head for the same \
             spot and would land on it after one frame. Our simulation never pushes balls apart, \
             so two that start with the same place and velocity stay together."
        ))
        .table(&shown)
        .csv("coincident.csv", &table);
}

pub fn add_broad_phase(page: &mut Page, searches: &[Search]) -> Result<(), Failure> {
    let mut found = Table::new(["balls", "pairs", "same_as_all_pairs"]);
    let mut timings = Table::new(["balls", "grid_ns", "all_pairs_ns"]);
    for search in searches {
        found.push(&[&search.balls, &search.pairs, &search.all.map(|(_, same)| same)]);
        timings.push(&[
            &search.balls,
            &search.grid.median,
            &search.all.map(|(time, _)| time.median),
        ]);
    }
    let compared: Vec<_> =
        searches.iter().filter_map(|search| Some((search, search.all?))).collect();
    let same = compared.iter().filter(|(_, (_, same))| *same).count();
    let ratios =
        [compared.first(), compared.last()].into_iter().flatten().map(|(search, (all, _))| {
            format!(
                "{} times as long as the grid with {} balls",
                number(all.median / search.grid.median),
                count(search.balls as u64)
            )
        });
    let grid_wins =
        |(search, (all, _)): &&(&Search, (Timing, bool))| search.grid.median < all.median;
    let word = match compared.iter().rev().take_while(grid_wins).last() {
        _ if same < compared.len() => verdict(false).to_owned(),
        Some((search, _)) => format!("holds for {} balls or more", count(search.balls as u64)),
        None => "not at the sizes tried".to_owned(),
    };
    let evidence = format!(
        "in Rust, checking every pair takes {}. Both methods find the same pairs in {same} of the \
         {} crowds on which we ran both",
        words::list(ratios),
        compared.len()
    );
    let claim = Claim::new("A grid would beat checking every pair", &word, &evidence);
    let chart =
        Chart::new("", Axis::log("number of balls"), Axis::log("milliseconds for one search"))
            .line(
                "checking every pair",
                compared.iter().map(|(search, (all, _))| [search.balls as f64, all.median / 1e6]),
            )
            .line(
                "grid",
                searches.iter().map(|search| [search.balls as f64, search.grid.median / 1e6]),
            );
    let explanation = format!(
        "Every crowd has one ball for each {} square pixels. Checking every pair takes too long to \
         time on the largest crowds.",
        count(AREA_A_BALL as u64)
    );
    let plot = figure("The time to find all touching pairs", &explanation, 1, &[chart])?;
    page.heading("Finding the touching pairs with a grid")
        .text(
            "The tutorial checks every pair of balls in each frame. The alternative, known as a \
             broad phase, sorts the balls into the cells of a grid and checks only those in the \
             same or neighbouring cells. We timed both on crowds of randomly placed balls. The \
             costs in Flash may differ from those in Rust.",
        )
        .add_claim(claim.from_source(sources::BALLS_READERS))
        .figure("broad-phase.svg", "The time of the grid and of checking every pair", plot)
        .csv("broad_phase.csv", &found)
        .csv("timings.csv", &timings);
    Ok(())
}
