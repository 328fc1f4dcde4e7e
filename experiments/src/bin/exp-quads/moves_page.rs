//! The page's section on moving points.

use ellipse_lab::format;
use ellipse_lab::report::words::share_of;
use ellipse_lab::report::{Axis, Chart, Claim, Figure, Page, figure};
use ellipse_lab::study::Count;
use ellipse_lab_experiments::Failure;
use ellipse_lab_experiments::shared::trial::Trial;

pub fn add_moves(page: &mut Page, moves: &Trial) -> Result<(), Failure> {
    page.heading("Moves that jump across the shape")
        .text(
            "The post tests only the point where a move would end (`slopes-at-end`), so a long \
             move can jump right over the shape. `exact-at-end` applies an exact test to the same \
             end point, which shows the error of that idea alone. `plain-f64` and `certified` test \
             the whole path.",
        )
        .add_claim(destination_question(moves))
        .figure("moves.svg", "Missed hits against the length of the move", plot(moves)?)
        .add_claim(moves.promise(
            "This project's `segment_hits_polygon`, here called `certified`, is never wrong",
        ))
        .folded("Wrong answers of the tests of a move", |page| {
            page.text(
                "The hard cases here are the longer moves of the plot, and the families \
                 `past-a-corner` and `lattice`.",
            );
            moves.add_overview(page);
        });
    moves.add_failures(page, "moves_", &["start_x", "start_y", "end_x", "end_y"], ["x", "y"], 12);
    page.csv("moves.csv", &format::summary(&moves.results));
    Ok(())
}

fn destination_question(moves: &Trial) -> Claim {
    let [(short, on_short), (long, on_long)] = [0.1, 10.0].map(|length: f64| {
        let missed = moves.on("exact-at-end", &format!("step-{length}")).counts.rate(Count::Missed);
        let text = format!(
            "misses {} when a move is {length} times as long as the shape is wide",
            share_of(missed, "hits")
        );
        (missed.count, text)
    });
    let answer = if short + long == 0 { "yes" } else { "no" };
    let evidence = format!("an exact test of the end point {on_short}");
    Claim::new("Is it enough to test where a move ends?", answer, &evidence)
        .on_hard_inputs(&format!("it {on_long}"))
}

fn plot(moves: &Trial) -> Result<Figure, Failure> {
    let x = Axis::log("length of the move, in widths of the shape");
    let y = Axis::linear("share of the hits that are missed").percent().range(0.0, 1.0);
    let mut chart = Chart::new("", x, y);
    for solver in moves.results.solvers() {
        let point = |family: &str| {
            Some([
                family.strip_prefix("step-")?.parse().ok()?,
                moves.on(solver, family).counts.rate(Count::Missed).share()?,
            ])
        };
        chart = chart.line(solver, moves.results.families().into_iter().filter_map(point));
    }
    let explanation = "Each move starts outside a convex quadrilateral. It is a hit if it touches \
                       the shape anywhere on its way. Where two methods agree, their lines \
                       coincide.";
    Ok(figure("Missed hits against the length of the move", explanation, 1, &[chart])?)
}
