//! The report of `exp-libraries`, section by section.

use ellipse_lab::report::Page;
use ellipse_lab_experiments::{Failure, Options};

use crate::catalogue::LIBRARIES;
use crate::entry::Question;
use crate::measure::Measured;
use crate::{QUESTION, answer, leaderboard, method, plots, sections, tables};

pub fn page(measured: &Measured, options: &Options) -> Result<Page, Failure> {
    let mut page = Page::new(QUESTION);
    let bars = plots::leaderboard(measured);
    page.text(&answer::opening(measured))
        .figure("leaderboard.svg", "Each entry's share of inputs with a defect", bars.clone())
        .thumbnail(&bars, &[1])
        .text(
            "The inputs come from *families*, each of which generates one kind of test case. The \
             *ordinary* families draw everyday shapes or coefficients at random. The *hard* \
             families are built to make methods fail, with ellipses that nearly touch or roots \
             that nearly coincide, for example. So these shares are not the error rates of a real \
             program. Each library is asked only the questions that it can answer, and a very \
             slow library gets fewer inputs.",
        );
    for question in Question::ALL {
        leaderboard::add_question(&mut page, measured, question);
    }
    page.heading("How large the defects are, and where they occur");
    leaderboard::add_sizes(&mut page, measured);
    if let Some(maps) = plots::by_family(measured) {
        page.text("The heat maps show which kinds of input to avoid with each entry.");
        page.folded("Defects by family", |page| {
            page.figure("defects.svg", "Heat maps of defects by family and entry", maps);
        });
    }
    sections::add_libraries(&mut page, measured);
    method::add_method(&mut page, measured, options);
    page.csv("defects.csv", &tables::defects(measured))
        .csv("entries.csv", &tables::entries(measured))
        .csv("simplest.csv", &tables::simplest(measured))
        .glossary(method::terms()?)
        .reproduced_by(&command(measured, options));
    Ok(page)
}

fn command(measured: &Measured, options: &Options) -> String {
    let mut judged: Vec<&str> = measured.rows.iter().map(|row| row.library.name).collect();
    judged.dedup();
    let subset = match judged.len() < LIBRARIES.len() {
        true => format!(" --only {} --out target/some-libraries", judged.join(",")),
        false => String::new(),
    };
    format!("make libraries\n{}{subset}", options.command())
}
