//! The report of `exp-rectangles`: its words, picture and tables.

use ellipse_lab::format::{self, Table};
use ellipse_lab::report::words::{self, code, share_of};
use ellipse_lab::report::{Page, Term};
use ellipse_lab::study::{Cell, Count, Orientation};
use ellipse_lab_experiments::shared::sketch::{Pick, cases_drawn, sketch_worst};
use ellipse_lab_experiments::shared::sources;
use ellipse_lab_experiments::shared::trial::{self, Trial};
use ellipse_lab_experiments::{Failure, Options};

use crate::measure::Measured;
use crate::{QUESTION, claims};

const METHODS: [[&str; 2]; 5] = [
    [
        "corners",
        "the gist's test. It reports a collision if a corner of the rectangle is in the ellipse",
    ],
    [
        "corners-centre",
        "the usual repair of `corners`. It also reports a collision if the ellipse's centre is in \
         the rectangle",
    ],
    [
        "clamped",
        "finds the point of the rectangle that is nearest to the ellipse's centre, and reports a \
         collision if that point is in the ellipse",
    ],
    [
        "plain-f64",
        "a correct method in plain f64 arithmetic. It stretches the plane until the ellipse is a \
         circle, and then tests the nearest point of the other shape",
    ],
    [
        "certified",
        "this project's exact tests: `ellipse_hits_rectangle`, `ellipse_hits_point`, \
         `ellipse_hits_segment` and `ellipse_hits_polygon`",
    ],
];

const GAP: &str = "how far the ellipse is from just touching the other shape, as a fraction of the \
                   ellipse's size. At a gap of 0.1 they touch once the ellipse is enlarged by 10% \
                   about its centre. A negative gap means that they overlap, and the gap is -1 if \
                   the other shape contains the ellipse's centre";

const PICKS: [Pick; 4] = [
    Pick {
        solver: "corners",
        family: "ellipse-inside",
        scene: "The ellipse is inside the rectangle.",
    },
    Pick {
        solver: "corners",
        family: "edge-through",
        scene: "A long wall cuts through the ellipse.",
    },
    Pick {
        solver: "corners-centre",
        family: "generic",
        scene: "Testing the centre too does not help here.",
    },
    Pick {
        solver: "clamped",
        family: "generic",
        scene: "The point nearest to the centre is not in the ellipse.",
    },
];

const ELLIPSE: [&str; 6] = ["x", "y", "a", "b", "ux", "uy"];

pub fn page(measured: &Measured, options: &Options) -> Result<Page, Failure> {
    let Measured { trial, others } = measured;
    let mut page = Page::new(QUESTION);
    page.text(&format!(
        "**{}** The test comes from {}, and reports a collision only if a corner lies in the \
         ellipse. But shapes can overlap with all four corners outside. We compared the test, and \
         two ways to repair it, with exact answers. Use this project's `ellipse_hits_rectangle`, \
         or stretch the plane until the ellipse is a circle and then test the rectangle's nearest \
         point.",
        claims::answer(measured),
        sources::GIST
    ));
    let heading = [
        "Collisions that the simple tests miss",
        "Each panel is named after the test that misses it. The dot is the ellipse's centre.",
    ];
    let worst = sketch_worst(heading, &trial.results, &PICKS, ELLIPSE.len());
    page.figure("worst.svg", "Four ellipses that overlap a rectangle unnoticed", worst.clone())
        .thumbnail(&worst, &[0, 1]);

    page.heading("The test of the four corners")
        .text(
            "The gist's shapes are axis-aligned (not rotated) and measured in pixels, so we judge \
             its test, `corners`, on such shapes.",
        )
        .add_claim(claims::corners(measured));
    add_repairs(&mut page, measured);
    add_misses(&mut page, measured);

    page.heading("The correct tests, beside the simple ones")
        .text(&format!(
            "`plain-f64` stretches the plane until the ellipse is a circle, and then tests the \
             rectangle's nearest point. {} `certified` is this project's exact test.",
            trial.causes("plain-f64")
        ))
        .add_claim(trial.promise("`ellipse_hits_rectangle` is never wrong"));
    trial.add_overview(&mut page);
    trial.add_summary(&mut page);
    trial.add_failures(&mut page, "", &ELLIPSE, ["x", "y"], 4);
    add_other_shapes(&mut page, others);

    page.heading("Method").text(&format!(
        "Each family generates {} cases from a fixed seed. Every answer is compared with that of \
         the reference, and shapes that just touch count as colliding. {}",
        trial.cases(),
        cases_drawn(&trial.results, &PICKS)
    ));
    let methods = METHODS.map(|[name, meaning]| Term::method(name, meaning));
    let terms = methods.into_iter().chain([Term::word("gap", GAP)]);
    page.glossary(terms.chain(trial::terms(&[trial, others]))).reproduced_by(&options.command());
    Ok(page)
}

fn add_repairs(page: &mut Page, measured: &Measured) {
    let [inside, cut] = ["ellipse-inside", "edge-through"].map(|family| {
        share_of(measured.missed("corners-centre", family, Orientation::Aligned), "collisions")
    });
    page.heading("Two ways to repair the test")
        .text(&format!(
            "The usual repair, `corners-centre`, also reports a collision if the rectangle \
             contains the ellipse's centre. On axis-aligned shapes it misses {inside} in which the \
             ellipse lies inside the rectangle. It misses {cut} in which a long wall cuts the \
             ellipse."
        ))
        .text(
            "The second repair, `clamped`, is our own borrowing from the test for circles. It \
             clamps the ellipse's centre to the rectangle, which gives the rectangle's nearest \
             point, and tests whether that point is in the ellipse. Its *worst gap* is the \
             farthest from just touching that it gets a case wrong, as a fraction of the ellipse's \
             size.",
        )
        .add_claim(claims::clamping(measured));
}

fn add_misses(page: &mut Page, measured: &Measured) {
    let results = &measured.trial.results;
    let solvers = || results.solvers().filter(|&solver| solver != "certified");
    page.heading("Missed collisions, by family").text(
        "Each row of these two tables gives the number of true collisions in one family, and how \
         many of them each method misses. Misses that are due to rounding count too.",
    );
    let summaries = ["Both shapes axis-aligned", "Either shape rotated"];
    for (orientation, summary) in Orientation::BOTH.into_iter().zip(summaries) {
        let keys = ["family", "true collisions"].map(String::from);
        let mut table = Table::new(keys.into_iter().chain(solvers().map(code)));
        for family in results.families() {
            let collisions = measured.missed("corners", family, orientation).out_of;
            let cell = |solver| match measured.missed(solver, family, orientation) {
                rate if rate.count == 0 => "0".to_owned(),
                rate => {
                    let share = words::percent(rate.count as f64 / collisions as f64);
                    format!("{} ({share})", words::count(rate.count))
                }
            };
            if collisions > 0 {
                let keys = [code(family), words::count(collisions)];
                table.push_cells(keys.into_iter().chain(solvers().map(cell)));
            }
        }
        page.folded(summary, |page| _ = page.table(&table));
    }
    let separate: Vec<Cell> =
        results.pooled_by_solver().map(|(_, tally)| tally.sum(|_, gap| gap.sign > 0)).collect();
    let most = separate.iter().map(|cell| cell.counts.rate(Count::False)).max_by_key(|it| it.count);
    let widest = separate.iter().filter_map(|cell| cell.wrong_gaps.max()).reduce(f64::max);
    if let Some((most, widest)) = most.zip(widest) {
        page.text(&format!(
            "A method can also report a false collision between separate shapes. The method that \
             does so most often errs on {}. No method does so at a gap above {}.",
            share_of(most, "separate cases"),
            words::number(widest)
        ));
    }
}

fn add_other_shapes(page: &mut Page, others: &Trial) {
    let claim = "This project's tests of an ellipse against a point, a segment and a polygon are \
                 never wrong";
    page.heading("An ellipse against a point, a segment or a polygon")
        .text(&format!(
            "`plain-f64` and `certified` also handle these shapes, so we tried both on further \
             families. {}",
            others.causes("plain-f64")
        ))
        .add_claim(others.promise(claim));
    page.folded("Wrong answers on these shapes, in total and by family", |page| {
        others.add_overview(page);
        page.text(&format!(
            "In the next table, each cell counts the wrong answers in {} cases.",
            others.cases()
        ))
        .table(&others.by_family(&["plain-f64", "certified"]));
    });
    others.add_failures(page, "others_", &ELLIPSE, ["x", "y"], 12);
    page.csv("others.csv", &format::summary(&others.results));
}
