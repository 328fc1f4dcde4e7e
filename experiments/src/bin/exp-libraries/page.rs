//! The report of `exp-libraries`: its words, tables and claims.

use ellipse_lab::format::pair_failures;
use ellipse_lab::report::{self, Page, words};
use ellipse_lab::study::{Allowance, Count, DEFAULT_ALLOWED_GAP, complaints};
use ellipse_lab_experiments::shared::names::{cell, pooled};
use ellipse_lab_experiments::{Failure, Options};

use crate::measure::{LIBRARIES, Measured};
use crate::{QUESTION, points_and_area};

pub fn page(measured: &Measured, options: &Options) -> Result<Page, Failure> {
    let Measured { results, versions, .. } = measured;
    let mut page = Page::new(QUESTION);
    let findings = LIBRARIES.map(|(name, claim, _)| {
        let all = pooled(results, name).total();
        let generic = cell(results, name, "generic");
        let passes = complaints(results, name, Allowance::Gap(DEFAULT_ALLOWED_GAP)).is_empty();
        let gap = words::optional(all.wrong_gaps.max());
        let family = results.worst(name).map_or("-", |(family, _)| family);
        page.claim(
            claim,
            if passes { "holds to rounding" } else { "false near contact" },
            &format!("worst gap {gap}, on `{family}`"),
        );
        format!(
            "`{name}` {} `verify`. It is wrong on {} of the `generic` pairs and {} of all, and \
             fails on {}. Its worst gap is {gap}, on `{family}`; on `tangent` it is {}.",
            if passes { "passes" } else { "does not pass" },
            words::rate(generic.counts.wrong_verdicts()),
            words::rate(all.counts.wrong_verdicts()),
            words::count(all.counts[Count::Failed]),
            words::optional(cell(results, name, "tangent").wrong_gaps.max()),
        )
    });
    let findings = findings.into_iter().chain(points_and_area::findings(&measured.points_and_area));
    page.bullets(findings).heading("Method").text(&format!(
        "Neither shapely nor scipy has an ellipse test of its own, so these are the recipes that \
         their users build: [inscribed polygons](../../docs/adapters/shapely_polygons.py) at \
         `buffer`'s default resolution, and [a bounded \
         minimisation](../../docs/adapters/scipy_minimize.py) of the contact function at default \
         tolerances. They ran as outside programs, as under `verify`, with {}.",
        versions
    ));
    page.table(&report::headline(results));
    report::add_plots(&mut page, results, "radius-sum")?;
    points_and_area::add_section(&mut page, &measured.points_and_area);
    page.csv("failures.csv", &pair_failures(results)).reproduced_by(&options.command());
    Ok(page)
}
