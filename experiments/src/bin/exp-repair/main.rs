//! From the classic recipe to the careful method, one change at a time.

mod changes;
#[cfg(test)]
mod tests;

use std::process::ExitCode;

use crate::changes::{Change, Repair};
use ellipse_lab::family;
use ellipse_lab::report::maps::{HeatMap, heat_maps};
use ellipse_lab::report::words::counts;
use ellipse_lab::report::{Axis, Chart, Page, colour_of, figure, words};
use ellipse_lab::study::{Count, Rate, Results};
use ellipse_lab_experiments::shared::score::{Score, Scores, plotted, shown};
use ellipse_lab_experiments::shared::{RECIPE_CREDIT, aligned_study, solvers};
use ellipse_lab_experiments::{Failure, Options};

const YARDSTICK: &str = "reference-1ulp";

/// A list of repairs: its heading, and each one's label.
type Series = (&'static str, Vec<(String, Repair)>);

fn main() -> ExitCode {
    ellipse_lab_experiments::run(
        "repair",
        "Is Ferrari to blame, or how it is used?",
        |options, ()| report(options),
    )
}

fn series() -> [Series; 3] {
    let mut ladder = vec![("ferrari-classic".to_owned(), Repair::NONE)];
    for change in Change::ALL {
        ladder.push((format!("+ {}", change.name()), ladder[ladder.len() - 1].1.toggled(change)));
    }
    let around = |name: &str, word: &str, base: Repair| {
        let toggled =
            Change::ALL.map(|change| (format!("{word} {}", change.name()), base.toggled(change)));
        [(name.to_owned(), base)].into_iter().chain(toggled).collect()
    };
    [
        ("One change after another", ladder),
        ("Each change alone", around("ferrari-classic", "only", Repair::NONE)),
        ("Each change left out", around("ferrari", "without", Repair::FULL)),
    ]
}

fn panel(
    results: &Results,
    (heading, repairs): &Series,
    label: &str,
    floor: f64,
    rate: fn(&Score) -> Rate,
) -> Chart {
    let rows = Axis::rows(repairs.iter().map(|(label, _)| label));
    let chart = Chart::new(heading, Axis::log(label).percent().range(floor, 1.0), rows);
    repairs.iter().zip(0..).fold(chart, |chart, ((name, repair), row)| {
        let rate = rate(&Score::pooled(results, &repair.name()));
        let y = -f64::from(row);
        let colour = colour_of(if *repair == Repair::FULL { "ferrari" } else { name }, []);
        let range = rate.interval().unwrap_or_default().map(|end| end.max(floor));
        chart
            .span(colour, y, range, rate.share().filter(|_| rate.count > 0))
            .note(y, &words::count(rate.count))
    })
}

fn report(options: &Options) -> Result<Page, Failure> {
    let pairs = options.pairs(8000, 150);
    let series = series();
    let results = aligned_study(
        Repair::all().map(Repair::solver).chain(solvers(&[YARDSTICK])?).collect(),
        family::all(),
        options.seed,
        pairs,
    )
    .run()?;
    let score = |repair: Repair| Score::pooled(&results, &repair.name());
    let faults = |repair: Repair| score(repair).faults();
    let mut table = Scores::new(&["changes", "size", "family"]);
    for repair in Repair::all() {
        table.push(&[&repair.name(), &repair.size(), &"all"], &score(repair));
        for family in results.families() {
            table.push(
                &[&repair.name(), &repair.size(), &family],
                &Score::on(&results, &repair.name(), family),
            );
        }
    }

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

    let mut page = Page::new("Is Ferrari to blame, or how it is used?");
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
        counts(Score::pooled(&results, YARDSTICK).rate(Count::MissedPoints))
    ));
    page.table(&shown("changes", best.iter().map(|&repair| (repair.name(), score(repair)))));
    let panels = |series| {
        [
            panel(&results, series, "faults", 1e-5, Score::faults),
            panel(&results, series, "points lost", 1e-2, |score| score.rate(Count::MissedPoints)),
        ]
    };
    let charts: Vec<Chart> = series.iter().flat_map(panels).collect();
    let explanation = "A dot is the rate, its bar the 95% interval and the number the count. A \
                       faint bar with no dot is a count of 0.";
    page.figure(
        "repair.svg",
        "What each change buys",
        figure("What each change buys", explanation, 2, &charts)?,
    );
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
    let families = results.families();
    let ladder = &series[0].1;
    let share = |family: &str, repair: &Repair| {
        plotted(Score::on(&results, &repair.name(), family).faults())
    };
    let map = HeatMap {
        title: "Faults".to_owned(),
        columns: (
            "each change added to those on its left".to_owned(),
            ladder.iter().map(|step| step.0.clone()).collect(),
        ),
        rows: (String::new(), families.iter().map(|&family| family.to_owned()).collect()),
        values: families
            .iter()
            .flat_map(|family| ladder.iter().map(|(_, repair)| share(family, repair)))
            .collect(),
        range: [1e-4, 1.0],
        format: words::percent,
    };
    let heat = heat_maps(
        "Which change mends which family",
        "White is no fault; the colours are on a logarithmic scale.",
        &[map],
    );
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
    page.csv("repair.csv", &table.0).reproduced_by(&options.command());
    Ok(page)
}
