//! The report of `exp-rectangles`: its words, tables and claims.

use ellipse_lab::format;
use ellipse_lab::query::ROUNDING_ULPS;
use ellipse_lab::report::Claim;
use ellipse_lab::report::{self, Page, words};
use ellipse_lab::study::{Cell, Count, Orientation};
use ellipse_lab_experiments::shared::names::pooled;
use ellipse_lab_experiments::shared::sketch::sketch_worst;
use ellipse_lab_experiments::shared::sources;
use ellipse_lab_experiments::shared::trial::Trial;
use ellipse_lab_experiments::verdict;
use ellipse_lab_experiments::{Failure, Options};

use crate::QUESTION;
use crate::measure::Measured;

const METHODS: [&str; 5] = [
    "`corners`, as taught: a hit if one of the four corners is in the ellipse.",
    "`corners-centre`, the usual repair: a hit also if the rectangle holds the ellipse's centre.",
    "`clamped`, our own borrowing from circles: clamp the centre to the rectangle, and test that nearest \
     point.",
    "`plain-f64`, a correct method: the point of the shape that is nearest once the ellipse is \
     made a circle.",
    "`certified`: this crate's `ellipse_hits_rectangle`, and its like for a point, a segment and \
     a polygon.",
];

const GAP: &str = "The gap is the share by which the ellipse must grow about its centre to touch \
                   the other shape, and -1 if that holds the centre. A worst gap near 1e-16 is \
                   rounding; near 0.1 the method is broken.";

const ELLIPSE: [&str; 6] = ["x", "y", "a", "b", "ux", "uy"];

pub fn page(measured: &Measured, options: &Options) -> Result<Page, Failure> {
    let Measured { trial, others } = measured;
    let mut page = Page::new(QUESTION);
    page.text(&format!("The test of the corners is from {}.", sources::GIST));
    page.bullets(findings(trial, others));
    let of_others =
        "The tests of an ellipse against a point, a segment and a polygon are never wrong";
    page.add_claim(corners_claim(trial))
        .add_claim(clamping_question(trial))
        .add_claim(trial.promise("`ellipse_hits_rectangle` is never wrong"))
        .add_claim(others.promise(of_others));

    let picks = [
        ("corners", "ellipse-inside"),
        ("corners", "edge-through"),
        ("corners-centre", "generic"),
        ("clamped", "generic"),
    ];
    page.figure(
        "worst.svg",
        "The worst cases of three methods",
        sketch_worst(&trial.results, &picks, ELLIPSE.len()),
    );
    page.heading("Method").bullets(METHODS.map(String::from)).text(GAP);
    trial.add_overview(&mut page, "", &ELLIPSE, ["x", "y"], 4);
    report::add_plots(&mut page, &trial.results, "corners")?;

    page.heading("Points, segments and polygons");
    others.add_overview(&mut page, "others_", &ELLIPSE, ["x", "y"], 12);
    page.table(&others.by_family()).csv("others.csv", &format::summary(&others.results));
    page.reproduced_by(&options.command());
    Ok(page)
}

/// The gist's shapes are along the axes, and in pixels.
fn corners_claim(trial: &Trial) -> Claim {
    let missed = |family: &str| {
        let tally = trial.results.tally("corners", family).cloned().unwrap_or_default();
        tally.sum(|orientation, _| orientation == Orientation::Aligned).counts.rate(Count::Missed)
    };
    let in_pixels = missed("pixels");
    let evidence = format!("along the axes, in pixels, it misses {} hits", words::share(in_pixels));
    let hard = format!(
        "it misses {} where an edge cuts through the ellipse, and {} where the rectangle holds it",
        words::share(missed("edge-through")),
        words::share(missed("ellipse-inside")),
    );
    let claim = "Testing a rectangle's four corners in the ellipse's equation settles ellipse \
                 against rectangle";
    Claim::new(claim, verdict(in_pixels.count == 0), &evidence)
        .from_source(sources::GIST)
        .on_hard_inputs(&hard)
}

fn clamping_question(trial: &Trial) -> Claim {
    /// A wrong verdict at a smaller gap is taken for rounding.
    const ROUNDING_GAP: f64 = ROUNDING_ULPS * f64::EPSILON;
    let [aligned, turned] = Orientation::BOTH.map(|wanted| {
        pooled(&trial.results, "clamped").sum(|orientation, _| orientation == wanted)
    });
    let works = |cell: &Cell| cell.wrong_gaps.max().is_none_or(|gap| gap <= ROUNDING_GAP);
    let answer = match (works(&aligned), works(&turned)) {
        (true, true) => "yes, but for rounding",
        (true, false) => "only while both lie along the axes",
        (false, _) => "no",
    };
    let evidence = format!(
        "over ordinary and hard cases, its worst gap is {} along the axes and {} with either turned",
        words::optional(aligned.wrong_gaps.max()),
        words::optional(turned.wrong_gaps.max()),
    );
    let question =
        "Does clamping the centre to the rectangle work for an ellipse, as for a circle?";
    Claim::new(question, answer, &evidence)
}

fn findings(trial: &Trial, others: &Trial) -> Vec<String> {
    let missed = |solver, family| trial.rate(solver, family, Count::Missed);
    let [aligned, rotated] = Orientation::BOTH.map(|wanted| {
        let cell = pooled(&trial.results, "clamped").sum(|orientation, _| orientation == wanted);
        let gap = words::optional(cell.wrong_gaps.max());
        format!(
            "{} verdicts, with a worst gap of {gap}",
            words::share(cell.counts.wrong_verdicts())
        )
    });
    let sound = |solver| {
        let [rectangles, others] =
            [trial, others].map(|trial| words::share(trial.not_right(solver)));
        format!(
            "**`{solver}`** is wrong on {rectangles} rectangles, and on {others} cases with other \
             obstacles"
        )
    };
    vec![
        format!(
            "**`corners`** misses {} of the `generic` hits, {} where an edge cuts through, and {} \
             where the ellipse is inside the rectangle. With the rectangle inside the ellipse it \
             misses {}.",
            missed("corners", "generic"),
            missed("corners", "edge-through"),
            missed("corners", "ellipse-inside"),
            missed("corners", "rectangle-inside"),
        ),
        format!(
            "**`corners-centre`** misses {} where the ellipse is inside, and {} where an edge \
             cuts through.",
            missed("corners-centre", "ellipse-inside"),
            missed("corners-centre", "edge-through"),
        ),
        format!(
            "**`clamped`**, with both shapes along the axes, is wrong on {aligned}. With either \
             one turned it is wrong on {rotated}."
        ),
        format!("{}. On the rectangles: {}.", sound("plain-f64"), trial.worst_gap("plain-f64")),
        format!("{}.", sound("certified")),
    ]
}
