//! The report of `exp-aspect`: its words, plots and claim.

use ellipse_lab::format::Table;
use ellipse_lab::report::maps::{HeatMap, heat_maps};
use ellipse_lab::report::{Claim, Figure, Page, Term, words};
use ellipse_lab_experiments::shared::playground::{address, invitation};
use ellipse_lab_experiments::shared::score::plotted;
use ellipse_lab_experiments::shared::sources;
use ellipse_lab_experiments::{Failure, Options, verdict};

use crate::hit_region::RAYS;
use crate::measure::{ANGLES, ASPECTS, Limit, Measured, SMALL_ERROR, Setting};
use crate::regions::draw_regions;
use crate::{QUESTION, tables};

/// The aspects whose misses are given in words. The opening quotes the second.
const QUOTED: [f64; 3] = [1.5, 2.0, 5.0];

pub fn page(measured: &Measured, options: &Options) -> Result<Page, Failure> {
    let Measured { tries, settings, limits, regions } = measured;
    let safe = limits.iter().flat_map(|limit| [limit.by_gap, limit.by_rate]).reduce(f64::min);
    let safe = safe.ok_or("no limit was measured")?;
    let long = at_worst_angle(settings, QUOTED[1])?;

    let mut page = Page::new(QUESTION);
    page.text(&format!(
        "**The radius-sum shortcut missed under {} of the collisions between ellipses that are at \
         most {safe} times as long as they are wide.** The shortcut, `radius-sum`, adds the two \
         ellipses' radii along the line between their centres. That is exact for circles, but \
         other ellipses can meet away from that line. Use it only for shapes that are almost \
         round. Between equal ellipses {} times as long as they are wide, it misses {} of the \
         collisions when their long axes meet at the worst angle.",
        small(),
        long.aspect,
        words::percent(plotted(long.missed)),
    ));
    let figure = draw_regions(regions);
    page.thumbnail(&figure, &[0, 2]);
    page.figure("region.svg", "The positions at which a collision is missed", figure);
    let misses = regions.iter().filter_map(|(title, region)| {
        Some((title.as_str(), address(&region.worst_pair()?, "radius-sum")))
    });
    page.text(&invitation("each of these misses: ", misses));

    add_limits(&mut page, limits, safe);
    add_longer_ellipses(&mut page, settings)?;
    add_method(&mut page, *tries);
    page.csv("aspect.csv", &tables::settings(settings)).csv("limits.csv", &tables::limits(limits));
    let depth = "how far two ellipses overlap, as a percentage of their size. At a depth of 10%, \
                 both must shrink by 10% about their centres before they only touch";
    let miss = "a pair of ellipses that collide, but that the shortcut reports as apart";
    page.glossary([Term::word("depth", depth), Term::word("miss", miss)])
        .reproduced_by(&options.command());
    Ok(page)
}

/// The bound under which an error counts as small, as a percentage.
fn small() -> String {
    format!("{}%", 100.0 * SMALL_ERROR)
}

fn add_limits(page: &mut Page, limits: &[Limit], safe: f64) {
    let small = small();
    page.heading("How round the ellipses must be").text(&format!(
        "An ellipse's *aspect* is its length divided by its width, so a circle has an aspect of 1. \
         The *depth* of a missed collision is the percentage by which both ellipses must shrink \
         before they only touch. We say that the shortcut works if it misses under {small} of the \
         collisions, and every miss has a depth under {small}."
    ));
    let verdict =
        if safe > 1.0 { format!("holds up to an aspect of {safe}") } else { verdict(false).into() };
    let evidence = format!(
        "up to an aspect of {safe}, the shortcut misses under {small} of the collisions, and no \
         miss is {small} deep. We tried {} kinds of second ellipse, at {} angles each",
        limits.len(),
        ANGLES.len()
    );
    let claim = Claim::new("Radius-sum works for near-circles", &verdict, &evidence);
    page.add_claim(claim.from_source(sources::GIST));

    let mut table = Table::new([
        "the second ellipse".to_owned(),
        format!("largest aspect with under {small} missed"),
        format!("largest aspect with every depth under {small}"),
    ]);
    for limit in limits {
        table.push(&[&limit.partner, &limit.by_rate, &limit.by_gap]);
    }
    page.text(
        "The limit depends on the second ellipse. Each cell gives the largest aspect of the first \
         ellipse that meets the condition at all of the angles.",
    )
    .table(&table);
}

fn add_longer_ellipses(page: &mut Page, settings: &[Setting]) -> Result<(), Failure> {
    page.heading("What the shortcut misses on longer ellipses").text(
        "The gist's author rejects the shortcut for long, thin ellipses. These are the misses \
         between two ellipses of the same shape and size, with their long axes at the angle that \
         gives the deepest miss:",
    );
    let mut bullets = Vec::new();
    for aspect in QUOTED {
        let setting = at_worst_angle(settings, aspect)?;
        bullets.push(format!(
            "At an aspect of {aspect} and an angle of {}°, the shortcut misses {} collisions. The \
             deepest miss has a depth of {}.",
            setting.angle,
            words::share(setting.missed),
            words::percent(setting.worst_gap)
        ));
    }
    page.bullets(bullets);
    let mut parallel = settings.iter().filter(|setting| setting.angle == 0.0);
    if parallel.all(|setting| setting.missed.count == 0 && setting.worst_gap == 0.0) {
        page.text(
            "When the two equal ellipses are parallel, the shortcut misses nothing, at any of the \
             aspects that we tried.",
        );
    }
    let missed = heat_map("The share of the collisions that radius-sum misses", settings, |it| {
        plotted(it.missed)
    });
    page.figure("aspect.svg", "The share of collisions missed, by aspect and angle", missed);
    let depths = heat_map("The depth of radius-sum's deepest miss", settings, |it| it.worst_gap);
    page.folded("The depth of the deepest miss, by aspect and angle", |page| {
        page.figure("depth.svg", "The depth of the deepest miss, by aspect and angle", depths);
    });
    Ok(())
}

fn add_method(page: &mut Page, tries: u64) {
    page.heading("Method").text(&format!(
        "For each aspect and angle, we put the second ellipse's centre at {} random positions, \
         spread evenly over a box around the first ellipse that holds every colliding position. An \
         exact test says at which positions the ellipses collide. The share missed is a share of \
         those collisions.",
        words::count(tries)
    ));
    page.text(&format!(
        "We also traced the outline of the missed area, which is red in the first picture. We \
         moved the second centre along {} straight lines, each from the first centre to a position \
         where the ellipses just touch. On each line, a binary search found where the shortcut \
         stops reporting a collision. These lines cover half a turn, and the other half is \
         symmetric.",
        words::count(RAYS.into())
    ));
    page.text(
        "The traced area, as a share of the whole area of collision, is a check on the random \
         sample. It is the column `missed_area` of aspect.csv. The column `worst_gap` is the depth \
         of the deepest miss on the outline, as a fraction, which the reference computed. The \
         limits in the table come from a binary search over the aspect, using the traced outlines.",
    );
}

/// The setting of this aspect that has the deepest miss.
fn at_worst_angle(settings: &[Setting], aspect: f64) -> Result<&Setting, Failure> {
    let of_aspect = settings.iter().filter(|setting| setting.aspect == aspect);
    let worst = of_aspect.max_by(|p, q| p.worst_gap.total_cmp(&q.worst_gap));
    Ok(worst.ok_or("a quoted aspect was not measured")?)
}

fn heat_map(title: &str, settings: &[Setting], value: fn(&Setting) -> f64) -> Figure {
    let map = HeatMap {
        title: String::new(),
        columns: ("the ellipses' aspect".to_owned(), ASPECTS.map(|it| it.to_string()).to_vec()),
        rows: (
            "the angle between their long axes".to_owned(),
            ANGLES.map(|it| format!("{it}°")).to_vec(),
        ),
        values: settings.iter().map(value).collect(),
        range: [1e-4, 1.0],
        format: words::percent,
    };
    let explanation = "The two ellipses have the same shape and size. An empty cell means that \
                       nothing was missed. The colours follow a logarithmic scale.";
    heat_maps(title, explanation, &[map])
}
