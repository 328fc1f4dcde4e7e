//! The report's CSV tables.

use ellipse_lab::format::Table;

use crate::measure::{Limit, Setting};

pub fn settings(settings: &[Setting]) -> Table {
    let mut table =
        Table::new(["aspect", "degrees", "colliding", "missed", "missed_area", "worst_gap"]);
    for Setting { aspect, angle, missed, missed_area, worst_gap } in settings {
        table.push(&[aspect, angle, &missed.out_of, &missed.count, missed_area, worst_gap]);
    }
    table
}

pub fn limits(limits: &[Limit]) -> Table {
    let mut table = Table::new(["partner", "aspect_for_worst_gap", "aspect_for_miss_rate"]);
    for limit in limits {
        table.push(&[&limit.partner, &limit.by_gap, &limit.by_rate]);
    }
    table
}
