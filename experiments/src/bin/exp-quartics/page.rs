//! The report of `exp-quartics`: its words, tables and claims.

use ellipse_lab::format::{Field, Table};
use ellipse_lab::report::accuracy::Sections;
use ellipse_lab::report::words::{code, count};
use ellipse_lab::report::{Page, words};
use ellipse_lab::study::{Count, Results};
use ellipse_lab_experiments::shared::names;
use ellipse_lab_experiments::{Failure, Options};

use crate::answer::RIVALS;
use crate::measure::{Measured, PUBLISHED_SETS, right};
use crate::peers::{BASELINE, contestants};
use crate::{QUESTION, answer};

pub fn page(measured: &Measured, options: &Options) -> Result<Page, Failure> {
    let Measured { results, accuracy, published, race, .. } = measured;
    let sections = Sections::of_roots(accuracy).with_control(BASELINE);
    let mut page = Page::new(QUESTION);
    page.text(&format!(
        "`ferrari` solves a quartic by Ferrari's closed form, with care, and `companion` as the \
         eigenvalues of its companion matrix. {}",
        sections.definition()
    ));
    page.heading("Answer").claims(answer::claims(measured)).text(
        "That is of the roots alone. An ellipse solver can use them only as places to look, and \
         [the comparison](../comparison/README.md) shows what is then left of the difference.",
    );
    page.text(&format!(
        "Another measure counts the answers that are *right*: with the true number of real roots, \
         each within a relative 1e-10. By that, {}. No verdict rests on it, since near a double \
         root one ulp of a coefficient changes which answer is right. families.csv and \
         published.csv have the counts.",
        answer::margins_in_right_answers(measured)
    ));
    sections.add_paired_tests(&mut page, &[RIVALS]);
    add_method(&mut page, measured);
    sections.add_backward_errors(&mut page);
    sections.add_distribution(&mut page)?;
    sections.add_conditions(&mut page)?;
    let how_timed = "Each call includes putting its roots in a vector, and `polycool`'s includes \
                     finding its bounds.";
    sections.add_time(&mut page, race, how_timed)?;
    page.csv("published.csv", &tabulate(published))
        .csv("families.csv", &tabulate(results))
        .reproduced_by(&options.command());
    Ok(page)
}

fn add_method(page: &mut Page, Measured { results, bare, accuracy, .. }: &Measured) {
    let [paper, reported] = PUBLISHED_SETS.map(|set| {
        let quartics = accuracy.errors(BASELINE, set).map(|errors| errors.defects.out_of);
        count(quartics.unwrap_or_default())
    });
    page.heading("Method").text(&format!(
        "The truth is the exact roots of the f64 coefficients. There are {} quartics of each \
         family: {}, which are drawn for themselves, and those that `ferrari` builds for each \
         family of ellipse pairs. The paper's {paper} are Orellana and De Michele's (ACM Algorithm \
         1010, doi:10.1145/3386241), and the sources of the {reported} from bug reports are in \
         `tests/data/quartics.csv`.",
        count(results.setup().pairs),
        words::list(bare.iter().map(|family| code(family.name())))
    ));
    page.text(&format!(
        "`ferrari-classic` is the textbook formula, and `roots`, `kurbo` and `polycool` are crates. \
         `polycool` searches an interval to an absolute tolerance, so it is given Fujiwara's bound \
         on the roots and 1e-13 of a bound under the smallest. `kurbo` is based on Algorithm 1010, \
         but is not its authors' program, and its source leaves a case of the factoring to do. So \
         its defects are not the algorithm's: it finds {} of the 2 real roots of x⁴ − 1.",
        roots_that_kurbo_finds([1.0, 0.0, 0.0, 0.0, -1.0])
    ));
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
