//! The page's sections on the changes that lead from the recipe to `ferrari`.

use ellipse_lab::format::Table;
use ellipse_lab::report::words::{self, count, counts};
use ellipse_lab::report::{Claim, Page};
use ellipse_lab_experiments::shared::recipe::columns_explained;
use ellipse_lab_experiments::shared::score::{Score, count_and_percent, shown};

use crate::changes::{Change, Repair};
use crate::figures;
use crate::measure::{Measured, YARDSTICK};

/// Some sets of changes, each with its label.
pub type Series = Vec<(String, Repair)>;

pub fn add_sections(page: &mut Page, measured: &Measured) {
    page.heading(&format!("The {} changes from the recipe to `ferrari`", Change::ALL.len()))
        .text("Each change replaces one step of the recipe with the step that `ferrari` uses.")
        .bullets(Change::ALL.map(|change| format!("**{}.** {}", change.name(), change.about())));
    add_best(page, measured);
    add_each(page, measured);
}

fn table(measured: &Measured, heading: &str, series: Series) -> Table {
    let rows = series.into_iter().map(|(label, repair)| (label, measured.score(repair)));
    shown(heading, measured.totals.points, rows)
}

fn add_best(page: &mut Page, measured: &Measured) {
    let best = measured.best_of_each_size();
    let cure = measured.smallest_cure();
    let one_fewer = best[cure.size().saturating_sub(1) as usize];
    let names = Change::ALL.into_iter().filter(|&change| cure.has(change));
    let evidence = format!(
        "with the changes {}, the recipe has defects on {} pairs. The best set of {} changes \
         leaves {} defects",
        words::list(names.map(|change| format!("*{}*", change.name()))),
        counts(measured.defects(cure)),
        one_fewer.size(),
        count(measured.defects(one_fewer).count),
    );
    let claim = Claim::new(
        "How many of the changes does the classic recipe need, to have as few defects as \
         `ferrari`?",
        &format!("{} of the {}", cure.size(), Repair::FULL.size()),
        &evidence,
    );
    let yardstick = Score::pooled(&measured.results, YARDSTICK).lost_points(measured.totals.points);
    let series = best.iter().map(|&repair| (repair.name(), repair)).collect();
    page.heading("How many of the changes are needed")
        .add_claim(claim)
        .text(&format!(
            "The table shows the set with the fewest defects for each number of changes. Its first \
             row is the recipe, and its last row is `ferrari`. {} {}",
            measured.totals.in_words(),
            columns_explained()
        ))
        .table(&table(measured, "changes made", series))
        .text(&format!(
            "A method with no defects can still lose points, because some points depend on the \
             last bit of the input. Even exact arithmetic loses {} of these points if each \
             semi-axis is first moved by one ulp.",
            count_and_percent(yardstick)
        ));
}

fn add_each(page: &mut Page, measured: &Measured) {
    let mut ladder = vec![("the recipe".to_owned(), Repair::NONE)];
    for change in Change::ALL {
        ladder.push((format!("+ {}", change.name()), ladder[ladder.len() - 1].1.toggled(change)));
    }
    let around = |name: &str, word: &str, base: Repair| -> Series {
        let toggled =
            Change::ALL.map(|change| (format!("{word} {}", change.name()), base.toggled(change)));
        [(name.to_owned(), base)].into_iter().chain(toggled).collect()
    };
    page.heading("What each change does")
        .text(
            "The map shows which kinds of pair each change helps, as the changes are added one \
             after another. A change can add defects while later changes are still missing.",
        )
        .figure(
            "families.svg",
            "The share of each family's pairs that have a defect, as the changes are added",
            figures::by_family(&measured.results, &ladder),
        );
    let folds = [
        ("The changes added one after another", "adds one change to the row above it", ladder),
        (
            "Each change alone",
            "makes just one change to the recipe",
            around("the recipe", "only", Repair::NONE),
        ),
        (
            "Each change left out",
            "makes every change but one",
            around("`ferrari`", "without", Repair::FULL),
        ),
    ];
    for (summary, each_row, series) in folds {
        page.folded(summary, |page| {
            page.text(&format!(
                "After the first, each row {each_row}. {}",
                measured.totals.in_words()
            ))
            .table(&table(measured, "variant", series));
        });
    }
}
