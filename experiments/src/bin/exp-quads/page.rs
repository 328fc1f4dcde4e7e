//! The report of `exp-quads`: its words, tables and claims.

use ellipse_lab::format;
use ellipse_lab::report::Claim;
use ellipse_lab::report::{self, Axis, Chart, Page, words};
use ellipse_lab::study::Count;
use ellipse_lab_experiments::shared::sketch::sketch_worst;
use ellipse_lab_experiments::shared::sources;
use ellipse_lab_experiments::shared::trial::Trial;
use ellipse_lab_experiments::{Failure, Options};

use crate::QUESTION;
use crate::measure::Measured;

const METHODS: [&str; 6] = [
    "`slopes`, as taught: write each side as y = slope x + intercept. A point is inside if it is \
     on the same side of all four lines as the corners' mean. Nothing is claimed for points on \
     the outline, so it is not asked about those.",
    "`cross-products`: inside if the f64 cross products with all the sides have one sign.",
    "`crossings`: the even-odd rule, with each crossing's x computed in f64. It is not asked about \
     points on the outline either.",
    "`plain-f64`, a correct method: the even-odd rule by the signs of f64 cross products, with \
     the outline told apart.",
    "`robust`: the same, with the signs from the `robust` crate's `orient2d`.",
    "`certified`: this crate's `locate`.",
];

const READING: &str = "A point inside or on the outline is a hit. The gap is its distance from \
                       the outline, negative inside, over the longer side of the bounding box. A \
                       NaN counts as a failure, never as outside, and the plots of missed and \
                       false hits leave failures out.";

const MOVES: &str = "The tutorial tests only where a move ends (`slopes-at-end`). `exact-at-end` \
                     does the same with `locate`, which shows what the idea alone costs. \
                     `plain-f64` and `certified` (`segment_hits_polygon`) test the whole move.";

pub fn page(measured: &Measured, options: &Options) -> Result<Page, Failure> {
    let Measured { points, moves } = measured;
    let mut page = Page::new(QUESTION);
    page.text(&format!("The test by slopes is from {}.", sources::SLOPES_POST));
    page.bullets(findings(points, moves));
    page.add_claim(slopes_claim(points))
        .add_claim(destination_question(moves))
        .add_claim(points.promise("`locate` is never wrong"))
        .add_claim(moves.promise("`segment_hits_polygon` is never wrong"));

    let picks = [
        ("slopes", "concave"),
        ("slopes", "lattice"),
        ("cross-products", "concave"),
        ("robust", "scaled"),
    ];
    page.figure(
        "worst.svg",
        "The worst cases of three methods",
        sketch_worst(&points.results, &picks, 2),
    );
    page.heading("Method").bullets(METHODS.map(String::from)).text(READING);
    points.add_overview(&mut page, "", &["x", "y"], ["x", "y"], 12);
    page.text("By family. For a method that is asked about the outline, mistaking it for the inside is wrong too:")
        .table(&points.by_family());
    report::add_plots(&mut page, &points.results, "slopes")?;

    page.heading("Moves that jump across").text(MOVES);
    moves.add_overview(
        &mut page,
        "moves_",
        &["start_x", "start_y", "end_x", "end_y"],
        ["x", "y"],
        12,
    );
    page.figure("moves.svg", "Missed hits against the length of the move", plot_moves(moves)?);
    page.csv("moves.csv", &format::summary(&moves.results)).reproduced_by(&options.command());
    Ok(page)
}

fn slopes_claim(points: &Trial) -> Claim {
    let [convex, upright, concave] = ["generic", "upright", "concave"]
        .map(|family| points.counts("slopes", family).rate(Count::NotRight));
    let word = match (convex.count, upright.count + concave.count) {
        (0, 0) => "holds",
        (0, _) => "holds for a tilted convex box, but not for every such polygon",
        _ => "false",
    };
    let evidence =
        format!("on convex shapes at any rotation it is wrong on {} points", words::counts(convex));
    let hard = format!(
        "with a vertical side, whose slope is infinite, it is wrong or has no answer on {}, and on \
         concave shapes on {}",
        words::share(upright),
        words::share(concave),
    );
    let claim = "Comparing a point with each side's slope and intercept is fairly accurate, for an \
                 imperfect box or any four-cornered polygon";
    Claim::new(claim, word, &evidence).from_source(sources::SLOPES_POST).on_hard_inputs(&hard)
}

fn destination_question(moves: &Trial) -> Claim {
    let [short, long] = ["step-0.1", "step-10"]
        .map(|family| moves.counts("exact-at-end", family).rate(Count::Missed));
    let evidence =
        format!("with moves a tenth of the shape's size, it misses {} hits", words::share(short));
    let answer = if short.count + long.count == 0 { "yes" } else { "no" };
    Claim::new("Is it enough to test where a move ends?", answer, &evidence)
        .on_hard_inputs(&format!("with moves ten times its size, {}", words::share(long)))
}

fn findings(points: &Trial, moves: &Trial) -> Vec<String> {
    let wrong = |solver, family| points.rate(solver, family, Count::NotRight);
    let jumped = |family| moves.rate("exact-at-end", family, Count::Missed);
    vec![
        format!(
            "**`slopes`** is wrong on {} `generic` points. Where a side is vertical it fails on \
             {}, and where one is nearly so it is wrong or fails on {}. It misses {} of the hits \
             on concave shapes.",
            wrong("slopes", "generic"),
            points.rate("slopes", "upright", Count::Failed),
            wrong("slopes", "near-vertical"),
            points.rate("slopes", "concave", Count::Missed),
        ),
        format!(
            "**Testing only the destination**, even exactly, misses {} of the hits when a move is \
             a tenth of the shape's size, {} when it is about that size, and {} at ten times.",
            jumped("step-0.1"),
            jumped("step-1"),
            jumped("step-10"),
        ),
        format!(
            "**`cross-products`**, which is meant for convex shapes, is wrong on {} `concave` \
             points, and **`crossings`** on {}.",
            wrong("cross-products", "concave"),
            wrong("crossings", "concave"),
        ),
        format!(
            "Beside the outline **`plain-f64`** is wrong on {} and **`robust`** on {}. At scales \
             from 1e-300 to 1e300, where products overflow and underflow, `robust` is wrong or \
             fails on {}.",
            wrong("plain-f64", "near-outline"),
            wrong("robust", "near-outline"),
            wrong("robust", "scaled"),
        ),
        format!(
            "**`certified`** is wrong on {} points and {} moves.",
            words::share(points.not_right("certified")),
            words::share(moves.not_right("certified")),
        ),
    ]
}

fn plot_moves(moves: &Trial) -> Result<ellipse_lab::report::Figure, Failure> {
    let x = Axis::log("length of the move (the shape is about 1 across)");
    let mut chart = Chart::new("", x, Axis::linear("hits missed").percent().range(0.0, 1.0));
    for solver in moves.results.solvers() {
        let point = |family: &str| {
            Some([
                family.strip_prefix("step-")?.parse().ok()?,
                moves.counts(solver, family).rate(Count::Missed).share()?,
            ])
        };
        chart = chart.line(solver, moves.results.families().into_iter().filter_map(point));
    }
    let explanation =
        "Of the moves that start outside a convex quadrilateral and touch it on their way.";
    Ok(report::figure("Missed hits against the length of the move", explanation, 1, &[chart])?)
}
