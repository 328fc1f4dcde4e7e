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
    let evidence = format!("{} false hits at aspect {aspect}", words::rate(rate));

    let chart = Chart::new("", Axis::log("aspect"), Axis::linear("false hits").percent())
        .line(SOLVER, points);
    let explanation = "Equal ellipses at gaps from 0.01 to 1, with the contact facing any way.";
    let svg = figure("False hits by aspect", explanation, 1, &[chart])?;

    let mut page = Page::new(QUESTION);
    let answer = if grows { "Yes" } else { "Not at every step" };
    page.text(&format!("{answer}. `{SOLVER}` gives {evidence}."));
    page.figure("false-hits.svg", "The rate of false hits against the aspect", svg);
    page.table(&table).csv("false-hits.csv", &table);
    let claim =
        Claim::new("Bounding circles get worse as ellipses get longer", verdict(grows), &evidence);
    page.add_claim(claim);
    page.reproduced_by(&options.command());
    Ok(page)
}
