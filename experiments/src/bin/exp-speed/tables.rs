//! Tables of times, for the page and for its CSV files.

use ellipse_lab::format::Table;
use ellipse_lab::report::Page;
use ellipse_lab::report::words::{code, nanoseconds};

use crate::family_times::{FamilyTimes, Timed};
use crate::measure::{Measured, PEER};
use crate::wording::shown;

/// Adds a fold with the median time of each of `names` on each family.
pub fn add_by_family(page: &mut Page, summary: &str, families: &[FamilyTimes], names: &[&str]) {
    let headings = names.iter().map(|name| shown(name));
    let mut table = Table::new(["family".to_owned()].into_iter().chain(headings));
    for family in families {
        let medians = names.iter().map(|name| nanoseconds(family.median(name)));
        table.push_cells([code(&family.name)].into_iter().chain(medians));
    }
    page.folded(summary, |page| {
        page.text("Each cell is the time for one pair, in nanoseconds.").table(&table);
    });
}

/// The times of the yes or no.
pub fn timings_csv(measured: &Measured) -> Table {
    let mut csv = Table::new([
        "family",
        "solver",
        "median_ns",
        "lower_quartile_ns",
        "upper_quartile_ns",
        "times_perram_wertheim",
        "pairs_timed",
    ]);
    for family in measured.families.iter().chain([&measured.bulk]) {
        for Timed { name, pairs, timing } in &family.times {
            let ratio = timing.median / family.median(PEER);
            csv.push(&[
                &family.name,
                name,
                &timing.median,
                &timing.low,
                &timing.high,
                &ratio,
                pairs,
            ]);
        }
    }
    csv
}

/// The times of the points, the area, the IoU and the gap.
pub fn measures_csv(measured: &Measured) -> Table {
    let mut csv = Table::new([
        "family",
        "function",
        "median_ns",
        "lower_quartile_ns",
        "upper_quartile_ns",
        "pairs_timed",
    ]);
    for family in &measured.measures {
        for Timed { name, pairs, timing } in &family.times {
            csv.push(&[&family.name, name, &timing.median, &timing.low, &timing.high, pairs]);
        }
    }
    csv
}
