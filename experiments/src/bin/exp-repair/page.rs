//! The report of `exp-repair`: its words, tables and claims.

use ellipse_lab::format::Table;
use ellipse_lab::report::words::counts;
use ellipse_lab::report::{Page, words};
use ellipse_lab::study::{Count, Results};
use ellipse_lab_experiments::shared::recipe::RECIPE_CREDIT;
use ellipse_lab_experiments::shared::score::{Score, Scores, shown};
use ellipse_lab_experiments::{Failure, Options};

use crate::changes::{Change, Repair};
use crate::measure::{Measured, YARDSTICK};
use crate::{QUESTION, figures};

pub fn page(measured: &Measured, options: &Options) -> Result<Page, Failure> {
    let &Measured { pairs, ref results } = measured;
    let series = figures::series();
    let score = |repair: Repair| Score::pooled(results, &repair.name());
    let faults = |repair: Repair| score(repair).faults();
    let rank =
        |repair: &Repair| (faults(*repair).count, score(*repair).rate(Count::MissedPoints).count);
    let best: Vec<Repair> = (0..=5)
        .filter_map(|size| Repair::all().filter(|r| r.size() == size).min_by_key(rank))
        .collect();
    let mends = |repair: &&Repair| faults(**repair).count <= faults(Repair::FULL).count;
    let smallest = *best.iter().find(mends).unwrap_or(&Repair::FULL);
    let [finder_alone, all_but_finder] =
        [Repair::NONE, Repair::FULL].map(|base| faults(base.toggled(Change::RootFinder)));
    let blame = match (
        finder_alone.count <= faults(Repair::FULL).count,
        all_but_finder.count <= faults(Repair::FULL).count,
    ) {
        (true, _) => "the root formula",
        (false, true) => "how it is used",
        (false, false) if all_but_finder.count < finder_alone.count => {
            "mostly how it is used, but the formula needs care too"
        }
        (false, false) => "mostly the root formula, but its use needs care too",
    };
    let number = format!(
        "the recipe has faults on {} pairs; on {} with a careful root finder alone, {} with every \
         other change, and {} with both",
        counts(faults(Repair::NONE)),
        words::count(finder_alone.count),
        words::count(all_but_finder.count),
        words::count(faults(Repair::FULL).count)
    );

    let mut page = Page::new(QUESTION);
    page.text(
        "`ferrari-classic` and `ferrari` both solve a quartic by Ferrari's method. Five changes \
         lie between them:",
    );
    page.bullets(Change::ALL.map(|change| format!("**{}**: {}", change.name(), change.about())));
    page.heading("Answer").text(&format!("To blame is **{blame}**: {number}."));
    page.text(&format!(
        "The smallest edit that leaves no more faults than `ferrari` has on these pairs is \
         **{}**. It loses {} points, where `ferrari` loses {} and merely moving the input by one \
         ulp loses {}. The best edit of each size:",
        smallest.name(),
        counts(score(smallest).rate(Count::MissedPoints)),
        counts(score(Repair::FULL).rate(Count::MissedPoints)),
        counts(Score::pooled(results, YARDSTICK).rate(Count::MissedPoints))
    ));
    page.table(&shown("changes", best.iter().map(|&repair| (repair.name(), score(repair)))));
    page.figure("repair.svg", "What each change buys", figures::rates(results, &series)?);
    page.heading("Method").text(RECIPE_CREDIT).text(&format!(
        "All 32 combinations of the changes meet the same pairs: about {} axis-aligned ones from \
         each of the {} families. They are put together from the two solvers' own steps, and a \
         test holds the ends to `ferrari-classic` and `ferrari`, answer for answer. {}",
        words::count(pairs),
        results.families().len(),
        Score::faults_defined()
    ));
    for (heading, repairs) in &series {
        let rows = shown(
            "solver",
            repairs.iter().map(|(label, repair)| (words::code(label), score(*repair))),
        );
        page.heading(heading).table(&rows);
    }
    let heat = figures::by_family(results, &series[0].1);
    page.heading("By family").figure(
        "families.svg",
        "Faults by family as the changes are added",
        heat,
    );
    page.claim("Is Ferrari's formula to blame, or how it is used?", blame, &number);
    let mended = format!("faults on {} pairs", counts(faults(smallest)));
    page.claim(
        "What is the smallest edit that mends the classic recipe's verdicts?",
        &smallest.name(),
        &mended,
    );
    page.csv("repair.csv", &every_repair(results)).reproduced_by(&options.command());
    Ok(page)
}

fn every_repair(results: &Results) -> Table {
    let mut table = Scores::new(&["changes", "size", "family"]);
    for repair in Repair::all() {
        table.push(
            &[&repair.name(), &repair.size(), &"all"],
            &Score::pooled(results, &repair.name()),
        );
        for family in results.families() {
            table.push(
                &[&repair.name(), &repair.size(), &family],
                &Score::on(results, &repair.name(), family),
            );
        }
    }

    table.0
}
