//! The report's section on the intersection points near a contact.

use ellipse_lab::query::POINT_TOLERANCE;
use ellipse_lab::report::{Axis, Chart, Figure, Page, figure, words};
use ellipse_lab::study::Count;
use ellipse_lab_experiments::Failure;
use ellipse_lab_experiments::shared::score::{Score, Scores};

use crate::contact::{SMALL, Side};
use crate::measure::{Measured, SIDES, WITH_POINTS};

/// The overlaps whose errors are given in words.
const QUOTED: [f64; 2] = [1e-4, 1e-12];

/// Adds the errors of the points against the overlap.
pub fn add_point_errors(page: &mut Page, measured: &Measured) -> Result<(), Failure> {
    page.heading("The accuracy of the intersection points").text(&format!(
        "We also pushed the small ellipse slightly across the large one's outline, so that the \
         outlines cross at two points. The *overlap* is the length of that push, as a fraction of \
         the distance between the centres. We tried {} overlaps from outside and from inside, each \
         at {} random places on the outline. A *point error* is the distance from a true \
         intersection point to the nearest reported one, as a fraction of the small ellipse's \
         longer semi-axis, which is {} units.",
        measured.overlaps.len(),
        words::count(measured.points.setup().pairs),
        SMALL[0].max(SMALL[1])
    ));
    page.text(&errors_in_words(measured));
    page.figure("points.svg", "The median point error against the overlap", errors(measured)?);
    add_lost_points(page, measured);

    let mut table = Scores::new(&["solver", "side", "overlap"]);
    for side in SIDES {
        for solver in WITH_POINTS {
            for &overlap in &measured.overlaps {
                let score = score(measured, solver, (side, overlap));
                table.push(&[&solver, &side.name(), &overlap], &score);
            }
        }
    }
    page.csv("points.csv", &table.0);
    Ok(())
}

/// Each side with each overlap.
fn settings(measured: &Measured) -> impl Iterator<Item = (Side, f64)> {
    SIDES.into_iter().flat_map(|side| measured.overlaps.iter().map(move |&overlap| (side, overlap)))
}

fn score(measured: &Measured, solver: &str, (side, overlap): (Side, f64)) -> Score {
    Score::on(&measured.points, solver, side.family(overlap).name())
}

fn errors_in_words(measured: &Measured) -> String {
    let [solvers @ .., yardstick] = WITH_POINTS;
    let median = |solver, setting| score(measured, solver, setting).point_error(0.5);
    let [deep, slight] = QUOTED.map(|overlap| {
        let error = words::optional(median(solvers[0], (Side::Outside, overlap)));
        format!("{error} at an overlap of {overlap:e}")
    });
    let within = settings(measured).filter(|&setting| {
        solvers.iter().all(|solver| median(solver, setting) <= median(yardstick, setting))
    });
    format!(
        "From outside, the median point error of `{}` is {deep}, and {slight}. For comparison, \
         `{yardstick}` shows how far the true points move when each semi-axis changes by one ulp. \
         The median errors of {} are no larger than that movement in {} of the {} combinations of \
         side and overlap.",
        solvers[0],
        words::list(solvers.map(words::code)),
        within.count(),
        settings(measured).count()
    )
}

fn errors(measured: &Measured) -> Result<Figure, Failure> {
    let chart = |side: Side| {
        let title = format!("From {}", side.name());
        let chart = Chart::new(
            &title,
            Axis::log("overlap, as a fraction of the centres' distance"),
            Axis::log("median point error, as a fraction of the semi-axis"),
        );
        WITH_POINTS.iter().fold(chart, |chart, solver| {
            let error = |overlap| score(measured, solver, (side, overlap)).point_error(0.5);
            let points = measured.overlaps.iter().map(|&at| [at, error(at).unwrap_or(f64::NAN)]);
            chart.line(solver, points)
        })
    };
    let explanation = "Further left, the ellipses are closer to just touching. A pair counts only \
                       if the method reported some point for it. A median of 0 is not drawn.";
    Ok(figure("The error of the intersection points", explanation, 2, &SIDES.map(chart))?)
}

fn add_lost_points(page: &mut Page, measured: &Measured) {
    let mut losses = Vec::new();
    for setting @ (side, overlap) in settings(measured) {
        let lost = WITH_POINTS.iter().filter_map(|solver| {
            let lost = score(measured, solver, setting).rate(Count::MissedPoints);
            (lost.count > 0).then(|| format!("`{solver}` loses {} points", words::counts(lost)))
        });
        let lost = words::list(lost);
        if !lost.is_empty() {
            losses.push(format!("From {}, at an overlap of {overlap:e}, {lost}.", side.name()));
        }
    }
    let finding = if losses.is_empty() {
        "No method loses a point at any overlap.".to_owned()
    } else {
        format!("{} No other points are lost.", losses.join(" "))
    };
    page.text(&format!(
        "A true point is *lost* if the method reports no point of its own to match it, with a \
         point error of at most {POINT_TOLERANCE:e}. {finding}"
    ));
}
