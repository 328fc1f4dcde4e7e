//! The report of `exp-quartics`: its words, tables and claims.

use ellipse_lab::format::{Field, Table};
use ellipse_lab::query::{ROOT_TOLERANCE, ROUNDING_ULPS};
use ellipse_lab::report::accuracy::Sections;
use ellipse_lab::report::words::count;
use ellipse_lab::report::{Page, Term};
use ellipse_lab::solver::root_finders;
use ellipse_lab::study::{Count, DEFAULT_TOLERANCE, Results};
use ellipse_lab_experiments::shared::names;
use ellipse_lab_experiments::{Failure, Options};

use crate::answer::RIVALS;
use crate::measure::{Measured, PUBLISHED_SETS, right};
use crate::peers::{BASELINE, POLYCOOL_TOLERANCE, contestants};
use crate::{QUESTION, answer, plot};

pub fn page(measured: &Measured, options: &Options) -> Result<Page, Failure> {
    let Measured { results, accuracy, published, race, .. } = measured;
    let sections = Sections::of_roots(accuracy).with_control(BASELINE);
    let mut page = Page::new(QUESTION);
    let figure = plot::backward_errors(accuracy)?;
    page.text(&answer::opening(measured))
        .figure("rivals.svg", "The backward errors of ferrari and companion", figure.clone())
        .thumbnail(&figure, &[0]);
    add_rule(&mut page);
    add_claims(&mut page, measured);
    sections.add_paired_tests(&mut page, &[RIVALS]);
    page.heading("Counting right answers instead").text(&format!(
        "Another measure calls an answer *right* if it has the true number of real roots, and each \
         root's error is at most {ROOT_TOLERANCE:e} of the true root. {} We base no conclusion on \
         this measure, because near a double root a change of one ulp in a coefficient changes \
         which answer is right. The counts are in [families.csv](families.csv) and \
         [published.csv](published.csv).",
        answer::margins_in_right_answers(measured)
    ));
    add_other_root_finders(&mut page);
    sections.add_backward_errors(&mut page);
    sections.add_distribution(&mut page)?;
    sections.add_conditions(&mut page)?;
    page.text(
        "A lost root is not always a defect. Two very sensitive roots often lie so close together \
         that rounding alone can turn them into a complex pair. A solver may then report neither.",
    );
    page.add_claim(answer::on_sensitive_roots(measured));
    let how_timed = "Each time includes putting the roots in a vector, and `polycool`'s includes \
                     finding the interval that it searches.";
    sections.add_time(&mut page, race, how_timed)?;
    add_method(&mut page, measured);
    page.csv("published.csv", &tabulate(published))
        .csv("families.csv", &tabulate(results))
        .glossary(terms(measured))
        .reproduced_by(&options.command());
    Ok(page)
}

fn add_rule(page: &mut Page) {
    page.heading("What counts as a defect").text(&format!(
        "An answer's *backward error* is how far the quartic's coefficients would have to move to \
         make that answer exactly right. Each reported root must then be a true root, and each \
         missed root must be gone. If the backward error is over {ROUNDING_ULPS} ulps, we call the \
         answer a *defect*, even if its roots are very close to the true ones."
    ));
    page.text(&format!(
        "This is a strict rule. `ellipse-lab verify` uses a lenient one, which by default accepts \
         any root whose error is at most {DEFAULT_TOLERANCE:e} of the true root. A root finder can \
         pass the lenient rule on every quartic and still have defects on this page. [The \
         leaderboard of libraries](../libraries/README.md#the-real-roots-of-a-quartic) shows both \
         rules side by side, on a smaller sample of the quartics that do not come from ellipses."
    ));
}

fn add_claims(page: &mut Page, measured: &Measured) {
    let (claim, by_family) = answer::on_ellipses(measured);
    page.heading("Which root finder has fewer defects").add_claim(claim).text(&format!(
        "The intersection points of two ellipses are found from the roots of a quartic, and we \
         took those quartics from every family of pairs. {by_family} *Raw* roots are those that \
         the root finder returns. Our ellipse solvers use them only as starting points, and refine \
         each point against the ellipses. [The comparison of ellipse \
         solvers](../comparison/README.md) shows how much of the difference remains after that."
    ));
    page.add_claim(answer::on_other_quartics(measured));
}

fn add_other_root_finders(page: &mut Page) {
    page.heading("The other root finders");
    page.text("The remaining sections also cover the following root finders.").bullets([
        "`ferrari-classic` is the textbook form of Ferrari's formula, with no precautions against \
         rounding."
            .to_owned(),
        "`roots` is a Rust crate that solves quartics in closed form.".to_owned(),
        format!(
            "`kurbo` is a Rust crate for curves. Its solver is based on Orellana and De Michele's \
             Algorithm 1010, but it is not their program, and its source marks one case of the \
             factoring as still to do. For example, it finds {} of the 2 real roots of x⁴ − 1. So \
             do not blame its defects on the algorithm.",
            roots_that_kurbo_finds([1.0, 0.0, 0.0, 0.0, -1.0])
        ),
        format!(
            "`polycool` is a Rust crate that searches an interval for roots, to an absolute \
             tolerance. We give it an interval that holds every root, from Fujiwara's bound. Its \
             tolerance is {POLYCOOL_TOLERANCE:e} times a lower bound on the size of the smallest \
             root."
        ),
    ]);
}

fn add_method(page: &mut Page, Measured { results, bare, ellipses, accuracy, .. }: &Measured) {
    let [paper, reported] = PUBLISHED_SETS.map(|set| {
        let quartics = accuracy.errors(BASELINE, set).map(|errors| errors.defects.out_of);
        count(quartics.unwrap_or_default())
    });
    page.heading("Method").text(&format!(
        "The true roots are those of the f64 coefficients, computed in exact arithmetic. We drew \
         {} quartics from each family. Of the families, {} generate their quartics directly. The \
         other {} generate pairs of ellipses, and we take the quartic that our ellipse solvers \
         build for each pair.",
        count(results.setup().pairs),
        bare.len(),
        ellipses.len(),
    ));
    page.text(&format!(
        "We also tested {paper} quartics from Orellana and De Michele's paper (ACM Algorithm 1010, \
         doi:10.1145/3386241), and {reported} from bug reports. Their sources are in \
         `tests/data/quartics.csv`. These published quartics have rows of their own in the results \
         by family, and are not part of any total."
    ));
}

fn terms(measured: &Measured) -> Vec<Term> {
    let backward = "how far a quartic's coefficients would have to move to make an answer exactly \
                    right, measured in ulps";
    let mut terms = vec![
        Term::word("backward error", backward),
        Term::word(
            "companion matrix",
            "a matrix built from a polynomial's coefficients, whose eigenvalues are the \
             polynomial's roots",
        ),
        Term::word(
            "condition number",
            "how many times a root magnifies a small relative change in the coefficients",
        ),
        Term::word(
            "defect",
            &format!(
                "an answer whose backward error is over {ROUNDING_ULPS} ulps, or a failure to \
                 answer"
            ),
        ),
        Term::word(
            "family",
            "a generator of one kind of test case. A family of ellipses stands here for the \
             quartics of its pairs. Most families are built to be hard, so their error rates are \
             not those of a real program",
        ),
        Term::word("solver", "on this page, a root finder for quartics"),
        Term::method("roots", "the quartic solver of the Rust crate roots"),
        Term::method("kurbo", "the quartic solver of the Rust crate kurbo"),
        Term::method("polycool", "the polynomial root finder of the Rust crate polycool"),
    ];
    terms.extend(root_finders().iter().map(|finder| Term::solver(&**finder)));
    terms.extend(measured.bare.iter().chain(&measured.ellipses).map(Term::family));
    let published = [
        "the test quartics in Orellana and De Michele's paper on Algorithm 1010",
        "quartics from public bug reports against root finders",
    ];
    let set = |(name, about)| Term::family_named(name, about);
    terms.extend(PUBLISHED_SETS.into_iter().zip(published).map(set));
    terms
}

fn roots_that_kurbo_finds(quartic: [f64; 5]) -> usize {
    let kurbo = contestants().into_iter().find(|solver| solver.name() == "kurbo");
    kurbo.and_then(|kurbo| kurbo.solve(&quartic).answer().map(Vec::len)).unwrap_or(0)
}

fn tabulate(results: &Results) -> Table {
    let header = "solver,family,quartics,right,failed,wrong_count,true_roots,\
                  missed_roots,false_roots,median_error,p99_error";
    let mut table = Table::new(header.split(','));
    for (solver, family) in results
        .solvers()
        .flat_map(|solver| results.families().into_iter().map(move |f| (solver, f)))
    {
        let cell = names::cell(results, solver, family);
        let right = right(results, solver, &[family]);
        let counted = [
            Count::Failed,
            Count::WrongCount,
            Count::TruePoints,
            Count::MissedPoints,
            Count::FalsePoints,
        ];
        let cells = [solver.cell(), family.cell(), right.out_of.cell(), right.count.cell()]
            .into_iter()
            .chain(counted.map(|count| cell.counts.answered(count).cell()))
            .chain([0.5, 0.99].map(|share| cell.point_errors.quantile(share).cell()));
        table.push_cells(cells);
    }
    table
}
