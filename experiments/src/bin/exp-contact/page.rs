//! The report of `exp-contact`: its words, tables and claims.

use ellipse_lab::format::Table;
use ellipse_lab::query::ROUNDING_ULPS;
use ellipse_lab::report::words::{self, code, number, share};
use ellipse_lab::report::{self, Axis, Chart, Claim, Page};
use ellipse_lab_experiments::shared::score::plotted;
use ellipse_lab_experiments::{Failure, Options};

use crate::QUESTION;
use crate::measure::{CONCENTRIC, Contest, Errors, LEAST_DECADE, Measured, VISIBLE_DECADE};
use crate::speed::{NAMES, Speeds, TARGETS};

const OF_DISTANCE: [&str; 4] = [
    "`line-of-centres`: the distance between the centres, less each ellipse's radius on that line.",
    "`gap-times-radius`: the exact gap, times the distance between the centres at which they would \
     touch on that line. The *gap* is the share by which both must grow to touch.",
    "`parry`: parry2d-f64's `contact`, by GJK and EPA on the ellipses' support maps, with the pair \
     scaled to about unit size. It is built for games, and promises no last digits.",
    "`parry-enlarged`: the same at a million times that size, since some of its tolerances are \
     absolute.",
];

const OF_NEAREST: [&str; 2] = [
    "`newton-5`: five of Newton's steps on the angle that runs round the outline, from the start \
     that Inigo Quilez gives for shaders.",
    "`newton-50`: the same with fifty steps.",
];

const OF_MOVE: [&str; 2] = [
    "`end-only`: the exact `collide`, where the move starts and where it ends. It gives no time.",
    "`parry`, `parry-enlarged`: parry2d-f64's shape cast, at the same two sizes.",
];

pub fn page(measured: &Measured, speeds: &Speeds, options: &Options) -> Result<Page, Failure> {
    let Measured { distance, nearest, moves } = measured;
    let mut page = Page::new(QUESTION);
    page.text(&format!(
        "An *error* is a length, over the smaller major semi-axis. It is *visible* above {}, and a \
         *defect* if moving the input by {ROUNDING_ULPS} ulps, the steps from one f64 to the next, \
         would not explain it. A failure to answer counts as both. *Ordinary* cases are drawn at \
         random, and *hard* ones are built to break things. `certified` is this crate's own: \
         [the manual](../../docs/derivations/distance.md) has its promises, and the families.",
        words::percent(libm::exp10(VISIBLE_DECADE.into()))
    ));
    page.claims([
        is_it_right(
            distance,
            "line-of-centres",
            "Is the distance along the line of centres right?",
        ),
        is_it_right(distance, "gap-times-radius", "Is the gap times a radius the distance?"),
        is_it_right(distance, "parry", "Is parry's contact right on ellipses?"),
        is_it_right(nearest, "newton-5", "Do a few Newton steps find the nearest point?"),
        is_the_end_enough(moves),
        is_it_right(moves, "parry", "Is parry's shape cast right on ellipses?"),
        is_certified_right(measured),
    ]);

    page.heading("The distance between two ellipses")
        .text("It is negative for an overlap, and is then the least move that parts them.");
    add_contest(&mut page, distance, &OF_DISTANCE)?;
    page.heading("The nearest point of an outline").text(
        "The error is the largest of the distance's, how far the point is off the outline, and how \
         much farther it is than the nearest.",
    );
    add_contest(&mut page, nearest, &OF_NEAREST)?;
    page.heading("A straight move").text(
        "An ordinary step is 0.3 to 30 major semi-axes long, or runs along the line of centres. A \
         wrong yes or no errs by the least shift of the path that would make it right. A time \
         errs by the clearance then, or by how deep the move has gone by then; within 1e-12 of the \
         move it has no error.",
    );
    add_contest(&mut page, moves, &OF_MOVE)?;
    add_speed(&mut page, speeds)?;
    page.csv("errors.csv", &errors_table(measured)).reproduced_by(&options.command());
    Ok(page)
}

fn is_it_right(contest: &Contest, method: &str, question: &str) -> Claim {
    let [ordinary, hard] = [contest.ordinary, contest.hard].map(|set| contest.on(method, set));
    let verdict = match (ordinary.above(VISIBLE_DECADE).count, ordinary.defects) {
        (0, 0) => "yes, on ordinary cases",
        (0, _) => "to the eye, on ordinary cases",
        (visible, _) if 100 * visible < ordinary.cases => "nearly always, to the eye",
        _ => "no",
    };
    let in_words = |errors: Errors| {
        let visible = share(errors.above(VISIBLE_DECADE));
        let failed = match errors.failed {
            0 => String::new(),
            count => format!(", {} of them with no answer", words::count(count)),
        };
        format!(
            "a visible error on {visible}{failed}; the worst answer errs by {}",
            number(errors.worst)
        )
    };
    let mut on_hard = in_words(hard);
    if 2 * hard.visible_when_concentric > hard.above(VISIBLE_DECADE).count {
        on_hard += &format!(
            ". Of those errors, {} are where the centres all but coincide, to within {} of the \
             largest semi-axis",
            words::count(hard.visible_when_concentric),
            number(CONCENTRIC)
        );
    }
    Claim::new(question, verdict, &in_words(ordinary)).on_hard_inputs(&on_hard)
}

fn is_the_end_enough(moves: &Contest) -> Claim {
    let missed = moves.on("end-only", moves.ordinary).missed;
    let verdict = if missed.count == 0 { "yes, on ordinary cases" } else { "no" };
    let evidence = format!("of the moves that hit, it misses {}", share(missed));
    let tunnel = share(moves.on("end-only", &["tunnel"]).missed);
    Claim::new("Is it enough to test where a move ends?", verdict, &evidence)
        .on_hard_inputs(&format!("of a small ellipse on a needle, it misses {tunnel}"))
}

fn is_certified_right(Measured { distance, nearest, moves }: &Measured) -> Claim {
    let all = [distance, nearest, moves].into_iter().flat_map(|contest| {
        [contest.ordinary, contest.hard].map(|set| contest.on("certified", set))
    });
    let defects: ellipse_lab::study::Rate = all.map(|errors| errors.rate(errors.defects)).sum();
    let claim = "`contact`, `nearest_point`, `collide_moving` and `first_contact` have no defect";
    let verdict = if defects.count == 0 { "no counterexample" } else { "false" };
    Claim::new(claim, verdict, &format!("a defect on {} cases", words::counts(defects)))
}

fn add_contest(page: &mut Page, contest: &Contest, methods: &[&str]) -> Result<(), Failure> {
    let mut table =
        Table::new(["method", "cases", "visible errors", "defects", "no answer", "worst error"]);
    let mut charts = Vec::new();
    for (kind, families) in [("ordinary", contest.ordinary), ("hard", contest.hard)] {
        let mut chart = Chart::new(
            &format!("{kind} cases"),
            Axis::log("error, in smaller major semi-axes").range(1e-16, 1.0),
            Axis::linear("cases with a larger error").percent().range(0.0, 1.0),
        );
        for method in &contest.methods {
            let errors = contest.on(method, families);
            table.push_cells([
                code(method),
                kind.to_owned(),
                share(errors.above(VISIBLE_DECADE)),
                share(errors.rate(errors.defects)),
                words::count(errors.failed),
                number(errors.worst),
            ]);
            let point = |decade: i32| [libm::exp10(decade.into()), plotted(errors.above(decade))];
            chart = chart.line(method, (LEAST_DECADE..=0).map(point));
        }
        charts.push(chart);
    }
    let [ordinary, hard] =
        [contest.ordinary, contest.hard].map(|set| words::list(set.iter().map(|name| code(name))));
    let title = format!("How far off each method is: {}", contest.name.replace('-', " "));
    let explanation =
        "The share of cases whose error is above each size. Lower and further left is better.";
    page.bullets(methods.iter().map(|&method| method.to_owned()))
        .text(&format!("The ordinary cases are from {ordinary}, and the hard ones from {hard}."))
        .table(&table)
        .figure(
            &format!("{}.svg", contest.name),
            &title,
            report::figure(&title, explanation, 2, &charts)?,
        );
    Ok(())
}

fn add_speed(page: &mut Page, speeds: &Speeds) -> Result<(), Failure> {
    let mut targets = Table::new(["function", "against", "times as fast", "floor", "aim"]);
    for target in TARGETS {
        let ratio = speeds.times_as_fast(target.ours, target.rival);
        let judged =
            |level: f64| format!("{level}: {}", if ratio >= level { "met" } else { "missed" });
        targets.push_cells([
            code(target.ours),
            shown(target.rival),
            format!("{ratio:.2}"),
            judged(target.floor),
            target.aim.map_or("-".to_owned(), judged),
        ]);
    }
    let mut times = Table::new(["function", "median_ns", "low_ns", "high_ns"]);
    let mut chart = Chart::new("generic cases", Axis::log("ns a case"), Axis::rows(NAMES));
    for ((name, time), row) in NAMES.iter().zip(&speeds.0).zip(0..) {
        times.push(&[name, &time.median, &time.low, &time.high]);
        let is_ours = !name.starts_with("parry") && !name.starts_with("newton");
        let colour = report::colour_of(if is_ours { "certified" } else { "gjk" }, []);
        chart = chart
            .span(colour, -f64::from(row), [time.low, time.high], Some(time.median))
            .note(-f64::from(row), &number(time.median));
    }
    let explanation = "Ours are green. The dot is the median, and the bar spans the quartiles.";
    let figure = report::figure("Time for one case", explanation, 1, &[chart])?;
    page.heading("Speed")
        .text(
            "Shuffled `generic` cases, with the functions taking turns. Each one's shapes are \
             built before the clock starts. A floor is the least speed that the project accepts, \
             and an aim the speed that it works towards.",
        )
        .table(&targets)
        .figure("speed.svg", "The time of each function", figure)
        .csv("timings.csv", &times);
    Ok(())
}

fn shown(name: &str) -> String {
    if name.contains(' ') { name.to_owned() } else { code(name) }
}

fn errors_table(Measured { distance, nearest, moves }: &Measured) -> Table {
    let mut table = Table::new([
        "question",
        "method",
        "family",
        "cases",
        "colliding",
        "missed",
        "failed",
        "defects",
        "visible",
        "worst_error",
    ]);
    for contest in [distance, nearest, moves] {
        for method in &contest.methods {
            for family in contest.ordinary.iter().chain(contest.hard) {
                let errors = contest.on(method, &[family]);
                let Errors { cases, failed, missed, defects, worst, .. } = errors;
                let visible = errors.above(VISIBLE_DECADE).count;
                table.push(&[
                    &contest.name,
                    method,
                    family,
                    &cases,
                    &missed.out_of,
                    &missed.count,
                    &failed,
                    &defects,
                    &visible,
                    &worst,
                ]);
            }
        }
    }
    table
}
