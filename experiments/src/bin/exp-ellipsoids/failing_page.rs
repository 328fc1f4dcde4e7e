//! Each library's own section: how it is called, what is set, and its failing pairs.

use ellipse_lab::family::Family;
use ellipse_lab::query::{Ellipsoids, Outcome};
use ellipse_lab::report::words::code;
use ellipse_lab::report::{Figure, Page, draw_example};
use ellipse_lab::solver::from_outcome_fn;
use ellipse_lab::study::Study;
use ellipse_lab_experiments::Failure;

use crate::catalogue::{LIBRARIES, Library, Question, Runner, Setting};
use crate::contestant::{adapter_flags, of_distance};
use crate::failing::Failing;
use crate::libraries::Leaderboard;

pub fn add_libraries(page: &mut Page, board: &Leaderboard) -> Result<(), Failure> {
    page.heading("Each library's settings, and its failing pairs").text(
        "Some of each library's tolerances are absolute. So at its best settings, the first centre \
         is moved to the origin, and the pair is scaled by a power of two. A pair's *size* is its \
         largest semi-axis. \
         [The guide](../../docs/guide/libraries.md#the-libraries-for-ellipsoids) lists the other \
         settings that we tried. Each drawing shows a wrong or missing distance, on a pair that is \
         easy to see. The distances below are wrong or missing at the default settings too.",
    );
    for library in &LIBRARIES {
        let Some(judged) = board.versions.iter().find(|it| it.solver == library.name) else {
            continue;
        };
        let mut failing: Vec<&Failing> =
            board.failing.iter().filter(|it| it.solver == library.name).collect();
        failing.sort_by_key(|it| it.question == Question::Collide);
        if library.runner == Runner::Ours && failing.is_empty() {
            continue;
        }
        page.text(&format!("### {} {}", library.name, judged.version));
        add_about(page, library);
        if let Some(drawn) = failing.first().filter(|it| it.question == Question::Distance) {
            add_drawing(page, drawn)?;
        }
        for failing in failing {
            add_numbers(page, library, failing);
        }
    }
    Ok(())
}

fn add_about(page: &mut Page, library: &Library) {
    let adapter = match library.runner {
        Runner::Ours => return,
        Runner::Parry => String::new(),
        Runner::Adapter(file) => format!(" The adapter is [{file}](../../docs/adapters/{file})."),
    };
    page.text(&format!("{}{adapter}", library.about));
    page.text(&format!("**Best settings.** {}", library.best));
}

fn add_drawing(page: &mut Page, failing: &Failing) -> Result<(), Failure> {
    let said: Option<f64> = failing.said.as_deref().map(str::parse).transpose()?;
    let truth: f64 = failing.truth.parse()?;
    let given =
        said.map_or("no signed distance".to_owned(), |it| format!("a signed distance of {it:.4e}"));
    let name = format!("wrong-{}.svg", failing.solver);
    let description = format!("A pair on which {} fails", failing.solver);
    page.text(&format!("For the pair below, it gives {given}. The true one is {truth:.4e}."))
        .figure(&name, &description, drawing(failing, said)?);
    Ok(())
}

fn add_numbers(page: &mut Page, library: &Library, failing: &Failing) {
    let name = library.name;
    let summary = match (failing.question, &failing.said) {
        (Question::Collide, _) => format!("The worst yes or no of {name}"),
        (Question::Distance, None) => format!("A pair for which {name} gives no distance"),
        (Question::Distance, Some(_)) => format!("A pair whose distance {name} gets wrong"),
    };
    let words: Vec<&str> = failing.input.split(' ').collect();
    let (first, second) = words.split_at(words.len() / 2);
    let said = failing.said.as_deref().unwrap_or("no answer");
    page.folded(&summary, |page| {
        page.text(&format!("This is the pair {}.", code(&failing.id)))
            .code(&format!("said:  {said}\ntruth: {}", failing.truth))
            .text("This command explains the pair:")
            .code(&format!("ellipse-lab explain \"{}\" \"{}\"", first.join(" "), second.join(" ")));
        if let Runner::Adapter(file) = library.runner {
            let command = [&[file], &adapter_flags(Setting::Best, failing.question)[..]].concat();
            page.text("This one asks the library:").code(&format!(
                "echo {} |\n    target/venv/bin/python docs/adapters/{}",
                failing.input,
                command.join(" ")
            ));
        }
    });
}

/// Judges the stored answer again, so that the page can be written without the library.
fn drawing(failing: &Failing, said: Option<f64>) -> Result<Figure, Failure> {
    let pair = failing.pair()?;
    let replay = from_outcome_fn::<Ellipsoids>(&failing.solver, move |_| {
        Outcome::or_failed(said.map(of_distance), "it gave no distance")
    });
    let alone = Family::new("alone", 1, "one pair", move |_| Some(pair));
    let results = Study::new([replay], [alone]).pairs(1).run()?;
    let is_right = || format!("{} is not wrong on {}", failing.solver, failing.id);
    let mut example = results.worst(&failing.solver).ok_or_else(is_right)?.1.clone();
    example.id.clone_from(&failing.id);
    Ok(draw_example(&failing.solver, &example).ok_or_else(is_right)?)
}
