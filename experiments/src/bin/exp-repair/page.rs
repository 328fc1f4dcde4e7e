//! The report of `exp-repair`: its words, tables and claims.

use ellipse_lab::format::Table;
use ellipse_lab::report::Claim;
use ellipse_lab::report::words::counts;
use ellipse_lab::report::{Page, words};
use ellipse_lab::study::{Count, Results};
use ellipse_lab_experiments::shared::recipe::{POINTS_LOST, recipe_credit};
use ellipse_lab_experiments::shared::score::{Score, Scores, shown};
use ellipse_lab_experiments::{Failure, Options};

use crate::changes::{Change, Repair};
use crate::measure::{Measured, YARDSTICK};
use crate::{QUESTION, figures, finders_page};

pub fn page(measured: &Measured, options: &Options) -> Result<Page, Failure> {
    let &Measured { pairs, ref results, .. } = measured;
    let series = figures::series();
    let score = |repair: Repair| Score::pooled(results, &repair.name());
    let defects = |repair: Repair| score(repair).defects();
    let rank =
        |repair: &Repair| (defects(*repair).count, score(*repair).rate(Count::MissedPoints).count);
    let best: Vec<Repair> = (0..=5)
        .filter_map(|size| Repair::all().filter(|r| r.size() == size).min_by_key(rank))
        .collect();
    let mends = |repair: &&Repair| defects(**repair).count <= defects(Repair::FULL).count;
    let smallest = *best.iter().find(mends).unwrap_or(&Repair::FULL);
    let one_fewer = best[smallest.size().saturating_sub(1) as usize];
    let of_edit = Claim::new(
        "`ferrari` differs from it in five steps. How many must change for hard pairs?",
        &smallest.size().to_string(),
        &format!(
            "the best {} leave defects on {} pairs, and the best {} on {}",
            smallest.size(),
            counts(defects(smallest)),
            one_fewer.size(),
            words::count(defects(one_fewer).count),
        ),
    );

    let mut page = Page::new(QUESTION);
    page.text(&recipe_credit()).text(&Score::defects_defined());
    page.heading("Answer").claims([
        finders_page::blame(measured),
        finders_page::cure(measured),
        of_edit,
    ]);
    finders_page::add_section(&mut page, measured);
    page.heading("The five changes").text(
        "`ferrari` solves a quartic by Ferrari's method too. These lie between it and the recipe:",
    );
    page.bullets(Change::ALL.map(|change| format!("**{}**: {}", change.name(), change.about())));
    page.text(&format!(
        "The smallest edit that leaves no more defects than `ferrari` has on these pairs is \
         **{}**. It loses {} points, where `ferrari` loses {} and merely moving the input by one \
         ulp loses {}. The best edit of each size:",
        smallest.name(),
        counts(score(smallest).rate(Count::MissedPoints)),
        counts(score(Repair::FULL).rate(Count::MissedPoints)),
        counts(Score::pooled(results, YARDSTICK).rate(Count::MissedPoints))
    ));
    page.table(&shown("changes", best.iter().map(|&repair| (repair.name(), score(repair)))));
    page.figure("repair.svg", "What each change buys", figures::rates(results, &series)?);
    page.heading("Method").text(&format!(
        "All 32 combinations of the changes meet the same pairs: about {} axis-aligned ones from \
         each of the {} families. They are put together from the two solvers' own steps, and a \
         test holds the ends to `ferrari-classic` and `ferrari`, answer for answer. {POINTS_LOST}",
        words::count(pairs),
        results.families().len()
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
        "Defects by family as the changes are added",
        heat,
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
