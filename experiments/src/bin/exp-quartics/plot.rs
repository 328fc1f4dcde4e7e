//! The opening figure: how far the rivals' backward errors reach beyond rounding.

use ellipse_lab::query::ROUNDING_ULPS;
use ellipse_lab::report::{Axis, Chart, Figure, ReportError, figure};
use ellipse_lab::study::Accuracy;

use crate::answer::RIVALS;

/// The backward errors are compared with each power of two up to this one, which is 100%.
const LAST_EXPONENT: i32 = 52;

pub fn backward_errors(accuracy: &Accuracy) -> Result<Figure, ReportError> {
    let totals = || RIVALS.into_iter().filter_map(|rival| Some((rival, accuracy.total(rival)?)));
    let quartics = totals().map(|(_, errors)| errors.backward.count()).max().unwrap_or(1);
    let least_share = 1.0 / quartics as f64;
    let mut chart = Chart::new(
        "",
        Axis::log("backward error, in ulps"),
        Axis::log("share of the quartics with a larger error").percent().range(least_share, 1.0),
    );
    for (rival, errors) in totals() {
        let point = |exponent| {
            let above = errors.backward.count_above_power_of_two(exponent);
            [libm::scalbn(1.0, exponent), above as f64 / errors.backward.count() as f64]
        };
        let points = (0..=LAST_EXPONENT).map(point).take_while(|&[_, share]| share > 0.0);
        chart = chart.line(rival, points);
    }
    let limit = [least_share, 1.0].map(|share| [ROUNDING_ULPS, share]);
    let explanation = format!(
        "The backward error is how far the coefficients must move to make an answer exactly right. \
         An ulp is one step between floating-point numbers. Rounding explains up to \
         {ROUNDING_ULPS} ulps, so anything right of the vertical line is a defect."
    );
    let chart = chart.line("limit of rounding", limit);
    figure("How large do the errors get?", &explanation, 1, &[chart])
}
