//! The report of `exp-quads`: its words, tables and claims.

use ellipse_lab::report::words::{count, counts, percent, share_of};
use ellipse_lab::report::{Claim, Page, Term};
use ellipse_lab::study::Count;
use ellipse_lab_experiments::shared::score::plotted;
use ellipse_lab_experiments::shared::sketch::{Pick, cases_drawn, sketch_worst};
use ellipse_lab_experiments::shared::sources;
use ellipse_lab_experiments::shared::trial::{self, Trial};
use ellipse_lab_experiments::{Failure, Options};

use crate::QUESTION;
use crate::measure::Measured;
use crate::moves_page::add_moves;

const METHODS: [[&str; 2]; 8] = [
    [
        "slopes",
        "the post's test. It writes each side as the line y = slope × x + intercept. A point is \
         inside if it is on the same side of all four lines as the mean of the corners",
    ],
    [
        "cross-products",
        "calls a point inside if its f64 cross products with all the sides have the same sign. It \
         is meant for convex shapes",
    ],
    [
        "crossings",
        "the even-odd rule. It computes in f64 where each side crosses a horizontal ray from the \
         point, and calls the point inside if the number of crossings is odd",
    ],
    [
        "plain-f64",
        "a correct method in plain f64 arithmetic. For a point, it applies the even-odd rule by \
         the signs of cross products, and recognises points on the outline. For a move, it tests \
         the whole path",
    ],
    [
        "robust",
        "the same as `plain-f64`, but takes the signs from `orient2d` in the `robust` crate",
    ],
    [
        "certified",
        "this project's exact tests: `locate` for a point, and `segment_hits_polygon` for a move",
    ],
    ["slopes-at-end", "applies `slopes` to the point where a move ends"],
    ["exact-at-end", "applies the exact test `locate` to the point where a move ends"],
];

const WORDS: [[&str; 2]; 3] = [
    [
        "gap",
        "the distance from the point to the polygon's outline, as a fraction of the longer side of \
         the polygon's bounding box. The gap is negative inside the polygon. The gap of a move is \
         the smallest gap among sample points on its path",
    ],
    ["verdict", "a method's yes or no to whether a point or a move hits the polygon"],
    ["family", "a generator of one kind of test case, such as points near a concave shape"],
];

const PICKS: [Pick; 4] = [
    Pick { solver: "slopes", family: "concave", scene: "The shape is concave." },
    Pick { solver: "slopes", family: "lattice", scene: "The coordinates are small integers." },
    Pick { solver: "cross-products", family: "concave", scene: "The shape is concave." },
    Pick { solver: "robust", family: "scaled", scene: "The shape's size is extreme for an f64." },
];

pub fn page(measured: &Measured, options: &Options) -> Result<Page, Failure> {
    let Measured { points, moves } = measured;
    let mut page = Page::new(QUESTION);
    page.text(&format!(
        "**{}** The method, from a forum post, writes each side of a quadrilateral as y = slope × \
         x + intercept, and checks on which side of each line a point lies. We compared it and \
         other point-in-polygon tests with exact answers. Count the sides that a ray from the \
         point crosses instead, or use this project's `locate`. For a moving point, test the whole \
         path and not only its end.",
        answer(points)
    ));
    let heading = [
        "Points that three tests put on the wrong side",
        "Each panel is named after the test that errs. The test by slopes and intercepts is called \
         slopes.",
    ];
    let worst = sketch_worst(heading, &points.results, &PICKS, 2);
    page.figure("worst.svg", "Four quadrilaterals, each with a point that is misjudged", worst);

    add_slopes(&mut page, points);
    add_other_tests(&mut page, points);
    add_moves(&mut page, moves)?;
    page.heading("Method")
        .text(&format!(
            "Each family of points generates {} cases from a fixed seed, and each family of moves \
             generates {}. Every answer is compared with that of the reference. A point that is \
             inside the polygon or on its outline is a hit. If a method computes a NaN, we count \
             that as a failure to answer, and never as \"outside\".",
            points.cases(),
            moves.cases()
        ))
        .text(
            "The post claims nothing for points exactly on the outline, and `crossings` cannot \
             recognise them, so neither `slopes` nor `crossings` is asked about those points. The \
             other methods must report such a point as on the outline, and are wrong if they call \
             it inside. `slopes` is asked only about polygons with four sides.",
        )
        .text(&cases_drawn(&points.results, &PICKS));
    let methods = METHODS.map(|[name, meaning]| Term::method(name, meaning));
    let terms = methods.into_iter().chain(WORDS.map(|[word, meaning]| Term::word(word, meaning)));
    page.glossary(terms.chain(trial::terms(&[points, moves]))).reproduced_by(&options.command());
    Ok(page)
}

/// The families on which the post is judged, in both the answer and the claim.
const JUDGED: [&str; 3] = ["generic", "upright", "concave"];

fn answer(points: &Trial) -> String {
    let [convex, upright, concave] = JUDGED.map(|family| plotted(points.wrong("slopes", family)));
    let on_convex = if convex == 0.0 {
        "works".to_owned()
    } else {
        format!("fails on {} of points", percent(convex))
    };
    format!(
        "A slope-and-intercept hitbox {on_convex} for tilted convex shapes; it fails on {} of test \
         points for concave shapes, and {} for upright rectangles.",
        percent(concave),
        percent(upright)
    )
}

fn add_slopes(page: &mut Page, points: &Trial) {
    let [convex, upright, concave] = JUDGED.map(|family| points.wrong("slopes", family));
    let word = match (convex.count, upright.count + concave.count) {
        (0, 0) => "holds",
        (0, _) => "holds only for convex shapes with no vertical side",
        _ => "false",
    };
    let evidence = format!(
        "on convex shapes at random rotations, `slopes` is wrong on {} points",
        counts(convex)
    );
    let hard = format!(
        "it is wrong or gives no answer on {} for upright rectangles, and on {} for \
         concave shapes",
        share_of(upright, "points"),
        share_of(concave, "points"),
    );
    let claim = "Comparing a point with each side's slope and intercept is fairly accurate, for an \
                 imperfect box or any four-cornered polygon";
    let on_concave = points.on("slopes", "concave").counts;
    page.heading("The test by slopes and intercepts")
        .add_claim(
            Claim::new(claim, word, &evidence)
                .from_source(sources::SLOPES_POST)
                .on_hard_inputs(&hard),
        )
        .text(&format!(
            "A vertical side has an infinite slope, so the arithmetic gives a NaN and no answer. \
             The total for upright rectangles leaves out the points that lie exactly on the \
             outline. Where a side is only nearly vertical, `slopes` is wrong or gives no answer \
             on {}.",
            share_of(points.wrong("slopes", "near-vertical"), "points")
        ))
        .text(&format!(
            "In a concave shape, the line along a side can cut through the shape itself. Of the \
             wrong answers on concave shapes, {} call an inside point outside, and {} call an \
             outside point inside.",
            count(on_concave[Count::Missed]),
            count(on_concave[Count::False])
        ));
}

fn add_other_tests(page: &mut Page, points: &Trial) {
    let wrong = |solver, family| share_of(points.wrong(solver, family), "points");
    page.heading("Other tests of a point against a polygon").bullets([
        format!(
            "**Concave shapes.** `cross-products`, which is meant for convex shapes, is wrong on \
             {}. `crossings`, which counts the sides that a ray from the point crosses, is wrong \
             on {}.",
            wrong("cross-products", "concave"),
            wrong("crossings", "concave"),
        ),
        format!(
            "**Points very near a side.** `plain-f64`, which counts crossings by the signs of \
             cross products, is wrong on {}. `robust`, which takes those signs from the `robust` \
             crate, is wrong on {}.",
            wrong("plain-f64", "near-outline"),
            wrong("robust", "near-outline"),
        ),
        format!(
            "**Huge and tiny shapes.** In the `scaled` family, products of coordinates overflow or \
             underflow. There `robust` is wrong or gives no answer on {}.",
            wrong("robust", "scaled"),
        ),
    ]);
    page.add_claim(
        points.promise("This project's `locate`, here called `certified`, is never wrong"),
    );
    points.add_overview(page);
    let solvers: Vec<&str> = points.results.solvers().filter(|&it| it != "certified").collect();
    page.folded("Wrong answers for points, by family", |page| {
        page.text(&format!(
            "Each cell counts the wrong answers and failures to answer among {} points. Where a \
             method was asked about fewer points, the cell gives that total too.",
            points.cases()
        ))
        .table(&points.by_family(&solvers));
    });
    points.add_summary(page);
    points.add_failures(page, "", &["x", "y"], ["x", "y"], 12);
}
