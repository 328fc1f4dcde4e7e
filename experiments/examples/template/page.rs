//! The experiment's report: its words, table, plot and claim.

use ellipse_lab::format::Table;
use ellipse_lab::report::Claim;
use ellipse_lab::report::{Axis, Chart, Page, figure, words};
use ellipse_lab_experiments::shared::score::plotted;
use ellipse_lab_experiments::{Failure, Options, verdict};

use crate::QUESTION;
use crate::measure::{Measured, SOLVER};

pub fn page(measured: &Measured, options: &Options) -> Result<Page, Failure> {
    let mut table = Table::new(["aspect", "separate", "false"]);
    let mut points = Vec::new();
    for &(aspect, rate) in &measured.false_hits {
        table.push(&[&aspect, &rate.out_of, &rate.count]);
        points.push([aspect, plotted(rate)]);
    }
    let grows = points.iter().map(|[_, share]| share).is_sorted_by(|one, next| one < next);
    let &(aspect, rate) = measured.false_hits.last().ok_or("no aspect was measured")?;
    let evidence = format!(
        "at aspect {aspect}, `{SOLVER}` calls {} separate pairs colliding",
        words::share(rate)
    );

    let chart =
        Chart::new("", Axis::log("aspect"), Axis::linear("share of the separate pairs").percent())
            .line(SOLVER, points);
    let explanation = "Each pair is two equal ellipses, with a gap between 0.01 and 1.";
    let svg = figure("False collisions by aspect", explanation, 1, &[chart])?;

    let mut page = Page::new(QUESTION);
    let answer = if grows { "grows with" } else { "does not always grow with" };
    page.text(&format!("**The share of false collisions {answer} the ellipses' length.**"));
    page.figure("false-hits.svg", "The share of false collisions against the aspect", svg);
    let claim = "Bounding circles get worse as ellipses get longer";
    page.heading("The counts").add_claim(Claim::new(claim, verdict(grows), &evidence));
    page.table(&table).csv("false-hits.csv", &table);
    page.glossary([]).reproduced_by(&options.command());
    Ok(page)
}
