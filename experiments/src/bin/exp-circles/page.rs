//! The report of `exp-circles`: its words, tables and claims.

use ellipse_lab::format::Table;
use ellipse_lab::report::words::{self, counts, share_of};
use ellipse_lab::report::{Claim, Page, Term};
use ellipse_lab::study::Rate;
use ellipse_lab_experiments::shared::sources;
use ellipse_lab_experiments::shared::trial::{self, Trial, pooled_name};
use ellipse_lab_experiments::{Failure, Options, verdict};

use crate::QUESTION;
use crate::measure::{DIMENSIONS, Differences, Measured};
use crate::speed_page::{add_speed, plot, saving};

const METHODS: [[&str; 2]; 5] = [
    [
        "sqrt",
        "the video's test. Two balls collide if the distance between their centres, computed with \
         a square root, is less than the sum of their radii",
    ],
    ["squares", "the same comparison with both sides squared, which needs no square root"],
    [
        "hypot",
        "the same comparison as `sqrt`, but it builds up the distance one coordinate at a time \
         with `hypot` from the `libm` crate, so that no square overflows",
    ],
    [
        "plain-f64",
        "the same as `squares`, but it also reports a collision if the two sides are equal",
    ],
    ["certified", "this project's exact test, `ball_hits_ball`"],
];

const WORDS: [[&str; 2]; 3] = [
    [
        "gap",
        "the distance between two balls' surfaces, as a fraction of the sum of their radii. A \
         negative gap means that they overlap",
    ],
    ["ball", "a filled circle in two dimensions, or a solid sphere in three or more"],
    ["family", "a generator of one kind of test case, such as balls that nearly touch"],
];

pub fn page(measured: &Measured, options: &Options) -> Result<Page, Failure> {
    let Measured { trial, differences, timings } = measured;
    let dimensions = words::list(DIMENSIONS.map(|dimension| dimension.to_string()));
    let mut page = Page::new(QUESTION);
    let agreement = match differing(differences, "generic") {
        Rate { count: 0, .. } => "gives the same answer as".to_owned(),
        rate => format!("differs on {} pairs from", counts(rate)),
    };
    page.text(&format!(
        "**For random pairs of balls, comparing squared distances {agreement} taking a square \
         root, and {}.** Two balls collide if the distance between their centres is less than the \
         sum of their radii. The method `sqrt` computes that distance, and `squares` squares both \
         sides instead. We timed them in {dimensions} dimensions, and compared them with exact \
         answers. Either will do for a game; use this project's `ball_hits_ball` (`certified` \
         below) if balls may barely touch, or be huge or tiny.",
        saving(timings)
    ));
    page.figure("speed.svg", "The time that each method takes for one pair", plot(timings)?);

    add_speed(&mut page, timings);
    add_agreement(&mut page, differences);
    add_errors(&mut page, trial);
    page.heading("Method")
        .text(&format!(
            "Each family generates {} pairs in each of {dimensions} dimensions, from a fixed seed. \
             The counts on this page add the dimensions together, and the CSV files keep them \
             apart. Every answer is compared with that of the reference.",
            trial.cases()
        ))
        .text(
            "Whether balls that touch exactly collide is a matter of convention, which the video \
             does not discuss. `sqrt`, `squares` and `hypot` are therefore not asked about such \
             pairs. For `plain-f64` and `certified`, touching counts as colliding.",
        );
    let methods = METHODS.map(|[name, meaning]| Term::method(name, meaning));
    let terms = methods.into_iter().chain(WORDS.map(|[word, meaning]| Term::word(word, meaning)));
    page.glossary(terms.chain(trial::terms(&[trial]))).reproduced_by(&options.command());
    Ok(page)
}

/// How often `sqrt` and `squares` differ on one family, in all dimensions.
fn differing(differences: &Differences, family: &str) -> Rate {
    differences.iter().filter(|(name, _)| pooled_name(name) == family).map(|(_, &rate)| rate).sum()
}

fn add_agreement(page: &mut Page, differences: &Differences) {
    let [ordinary, near, huge, tiny] = ["generic", "tangent", "overflow", "underflow"]
        .map(|family| differing(differences, family));
    let answer = if ordinary.count == 0 { "yes, on ordinary pairs" } else { "no" };
    let evidence = format!("`sqrt` and `squares` differ on {} ordinary pairs", counts(ordinary));
    let hard = format!(
        "they differ on {} that nearly touch. They differ on {} that are so small that their \
         squares underflow, and on {} that are so large that their squares overflow",
        share_of(near, "pairs"),
        share_of(tiny, "pairs"),
        share_of(huge, "pairs")
    );
    let question =
        "Does comparing squared distances give the same answer as taking the square root?";
    let mut table = Table::new(["family", "pairs", "sqrt_and_squares_differ"]);
    differences.iter().for_each(|(family, rate)| table.push(&[family, &rate.out_of, &rate.count]));
    page.heading("Where the two methods differ")
        .add_claim(Claim::new(question, answer, &evidence).on_hard_inputs(&hard))
        .text("Two methods that agree can still both be wrong, so we also check each answer.")
        .csv("differences.csv", &table);
}

fn add_errors(page: &mut Page, trial: &Trial) {
    let ordinary = trial.wrong("sqrt", "generic");
    let worst_gap = |solver| words::optional(trial.on(solver, "tangent").wrong_gaps.max());
    let claim = "Two blobs touch if the norm of their centres' difference is less than the sum of \
                 the radii, in 2, 3 or 15 dimensions";
    let evidence =
        format!("`sqrt`, which is that test, is wrong on {} ordinary pairs", counts(ordinary));
    let hard = format!(
        "it misjudges {} that nearly touch, but none that is further from touching than {} of the \
         sum of the radii",
        share_of(trial.wrong("sqrt", "tangent"), "pairs"),
        worst_gap("sqrt")
    );
    let solvers: Vec<&str> = trial.results.solvers().collect();
    let mut table = trial.by_family(&solvers);
    let gaps = solvers.iter().map(|solver| worst_gap(solver));
    table.push_cells(["worst gap on `tangent`".to_owned()].into_iter().chain(gaps));
    page.heading("Where each method is wrong")
        .add_claim(
            Claim::new(claim, verdict(ordinary.count == 0), &evidence)
                .from_source(sources::VIDEO)
                .on_hard_inputs(&hard),
        )
        .text(&format!(
            "The table counts each method's wrong answers among the {} pairs of each family. The \
             video measures its blobs in pixels, so the huge balls of `overflow` and the tiny \
             balls of `underflow` are far outside its claim. The last row shows how near to \
             touching a `tangent` pair must be for a method to misjudge it. For comparison, \
             rounding one f64 can change it by {} of its value.",
            words::count(ordinary.out_of),
            words::number(f64::EPSILON / 2.0)
        ))
        .table(&table)
        .add_claim(
            trial.promise(
                "This project's `ball_hits_ball`, here called `certified`, is never wrong",
            ),
        )
        .folded("Wrong answers over all families", |page| trial.add_overview(page));
    trial.add_summary(page);
    trial.add_failures(page, "", &["first_radius", "second_radius"], ["first_", "second_"], 15);
}
