//! The page's section on the times of the tests for the other shapes.

use ellipse_lab::format::Table;
use ellipse_lab::report::words::{code, nanoseconds, number};
use ellipse_lab::report::{Claim, Page};
use ellipse_lab_experiments::{Failure, verdict};

use crate::shapes::Row;

/// The most that a certified test is meant to cost, in plain tests.
const TARGET: f64 = 3.0;

/// Each certified test for the other shapes, beside a correct one in plain f64.
pub fn add_shapes(page: &mut Page, rows: &[Row]) -> Result<(), Failure> {
    let mut data = Table::new([
        "function",
        "certified_ns",
        "certified_low_ns",
        "certified_high_ns",
        "plain_ns",
        "plain_low_ns",
        "plain_high_ns",
        "ratio",
    ]);
    let mut shown = Table::new(["our function", "exact, ns", "plain f64, ns", "times as long"]);
    for row @ Row { name, certified, plain } in rows {
        data.push(&[
            name,
            &certified.median,
            &certified.low,
            &certified.high,
            &plain.median,
            &plain.low,
            &plain.high,
            &row.ratio(),
        ]);
        let [exact, plain] = [certified.median, plain.median].map(nanoseconds);
        shown.push_cells([code(name), exact, plain, number(row.ratio())]);
    }
    let worst = rows
        .iter()
        .max_by(|one, other| one.ratio().total_cmp(&other.ratio()))
        .ok_or("nothing was timed")?;
    let evidence = format!("the largest ratio is {:.2}, for {}", worst.ratio(), code(&worst.name));
    let claim = format!(
        "On random cases, the exact tests for other shapes take at most {TARGET} times as long as \
         plain f64 code"
    );
    page.heading("Points, segments, rectangles, polygons and balls")
        .text(
            "The project has exact tests for other shapes too. We timed each beside a method that \
             is mathematically right but works in plain f64, with no guard against rounding. Both \
             got the same shuffled random cases. The shapes are built before the clock starts, and \
             the plain method's divisions and square roots for its ellipse are computed then \
             too.",
        )
        .add_claim(Claim::new(&claim, verdict(worst.ratio() <= TARGET), &evidence))
        .text(
            "The table gives the time for one case, and the exact time divided by the plain time. \
             `locate` tests a point against a polygon. The number after `ball_hits_ball` is the \
             number of dimensions.",
        )
        .table(&shown)
        .csv("shapes.csv", &data);
    Ok(())
}
