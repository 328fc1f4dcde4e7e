//! The report of `exp-contact`: its opening, and a section for each of its three questions.

use ellipse_lab::report::Page;
use ellipse_lab::report::words::{count, number, percent};
use ellipse_lab_experiments::shared::score::plotted;
use ellipse_lab_experiments::{Failure, Options};

use crate::QUESTION;
use crate::claims::{certified_defects, is_certified_right, is_it_right, is_the_end_enough};
use crate::errors::{add_tables, errors_csv, plot};
use crate::measure::{Contest, Measured, TIME_TOLERANCE, VISIBLE_DECADE, cases};
use crate::methods::NEWTON_STEPS;
use crate::speed::Speeds;
use crate::speed_page::add_speed;
use crate::terms::{terms, visible_share};

pub fn page(measured: &Measured, speeds: &Speeds, options: &Options) -> Result<Page, Failure> {
    let mut page = Page::new(QUESTION);
    add_opening(&mut page, measured)?;
    add_distance(&mut page, &measured.distance)?;
    add_nearest(&mut page, &measured.nearest)?;
    add_moves(&mut page, measured)?;
    page.heading("This project's own functions").add_claim(is_certified_right(measured)).text(
        "The tables and plots above show these functions under the name `certified`. The manual \
         states [what each one promises](../../docs/reference/functions.md#distances-and-moves).",
    );
    add_speed(&mut page, speeds)?;
    page.heading("How the errors were measured").text(&format!(
        "Every method ran on the same {} cases of each family, and the reference gave the true \
         answers. The manual says [how to run such a study, and where its families \
         are](../../docs/reference/methods.md#studying-distances-and-moves). Every error is a \
         length, divided by the major semi-axis of the smaller ellipse (for the nearest point, \
         there is only one ellipse). A defect need not be visible: it is any error that is too \
         large for rounding to explain.",
        count(cases(options))
    ));
    page.csv("errors.csv", &errors_csv(measured)).glossary(terms(measured));
    page.reproduced_by(&options.command());
    Ok(page)
}

fn add_opening(page: &mut Page, measured: &Measured) -> Result<(), Failure> {
    let distance = &measured.distance;
    let [shortcut, ours] = ["line-of-centres", "certified"].map(|method| {
        percent(plotted(distance.on(method, distance.ordinary).above(VISIBLE_DECADE)))
    });
    let advice = match certified_defects(measured).count {
        0 => "Where the answer must be right, use this project's functions, labelled `certified`.",
        _ => "This project's functions, labelled `certified`, have defects too.",
    };
    page.text(&format!(
        "**Measuring along the line between two ellipses' centres gets their distance visibly \
         wrong on {shortcut} of ordinary pairs, against {ours} for this project's `contact` \
         function.** We call an error *visible* if it exceeds {} of the smaller ellipse's major \
         semi-axis, which is half its length. We tested common shortcuts, and the physics library \
         parry, on three tasks: the distance or overlap depth of two ellipses, the nearest point \
         of an ellipse, and the first contact during a move. {advice}",
        visible_share()
    ));
    let title = "Errors in the distance, on ordinary pairs";
    page.figure("distance.svg", title, plot(title, distance, distance.ordinary)?);
    Ok(())
}

/// Adds the plot of the hard cases.
fn add_hard_plot(page: &mut Page, file: &str, title: &str, of: &Contest) -> Result<(), Failure> {
    page.figure(file, title, plot(title, of, of.hard)?);
    Ok(())
}

fn add_distance(page: &mut Page, distance: &Contest) -> Result<(), Failure> {
    let questions = [
        ("line-of-centres", "Can the distance be measured along the line between the centres?"),
        ("gap-times-radius", "Can the distance be found by multiplying the gap by a radius?"),
        ("parry", "Does parry's contact query find the distance between ellipses?"),
    ];
    page.heading("The distance between two ellipses")
        .text(
            "If two ellipses are apart, their distance is the clearance between them. If they \
             overlap, the distance is negative, and its magnitude is the *penetration depth*: the \
             length of the shortest move that separates them. We tried each method on *ordinary* \
             cases, such as random ellipses, and on *hard* cases that are built to break it.",
        )
        .claims(questions.map(|(method, question)| is_it_right(distance, method, question)));
    add_hard_plot(page, "distance-hard.svg", "Errors in the distance, on hard pairs", distance)?;
    add_tables(page, "Every method's errors in the distance", distance);
    Ok(())
}

fn add_nearest(page: &mut Page, nearest: &Contest) -> Result<(), Failure> {
    let [few, many] = NEWTON_STEPS;
    let question = "Do a few steps of Newton's method find the nearest point?";
    page.heading("The nearest point of an ellipse")
        .text(&format!(
            "The task is to find the point of an ellipse's outline that is nearest to a given \
             position, and the distance to that point. Shaders often do this with a few steps of \
             Newton's method. We tried {few} steps and {many} steps."
        ))
        .text(
            "An answer's error is the largest of three lengths: the error in the distance, how far \
             the returned point lies off the outline, and how much farther it is from the position \
             than the true nearest point.",
        )
        .add_claim(is_it_right(nearest, &format!("newton-{few}"), question));
    let title = "Errors in the nearest point, on hard cases";
    add_hard_plot(page, "nearest-point.svg", title, nearest)?;
    add_tables(page, "Every method's errors in the nearest point", nearest);
    Ok(())
}

fn add_moves(page: &mut Page, measured: &Measured) -> Result<(), Failure> {
    let moves = &measured.moves;
    let [short, median, long] = measured.ordinary_steps.map(number);
    let question = "Does parry's shape cast find when moving ellipses first touch?";
    page.heading("The first contact during a move")
        .text(&format!(
            "One ellipse moves along a straight line, as it would in one frame of a game. The task \
             is to say whether it hits the other ellipse, and when. An ordinary move runs in a \
             random direction, or along the line between the centres. Its median length is \
             {median} times {}, and half of the lengths are between {short} and {long} times that \
             semi-axis.",
            moves.unit
        ))
        .add_claim(is_the_end_enough(moves))
        .add_claim(is_it_right(moves, "parry", question))
        .text("To compare the methods, we turn each wrong answer into a length:")
        .bullets([
            "For a wrong yes or no, the error is how far the path must be shifted to make that \
             answer right."
                .to_owned(),
            format!(
                "For a time that is too early, the error is the clearance that remains at that \
                 time. For a time that is too late, the error is the deepest overlap up to that \
                 time. A time within {TIME_TOLERANCE:e} of the true one, as a fraction of the \
                 whole move, has no error."
            ),
        ])
        .text(
            "The shares in the plot and the tables are of all moves, including those with no \
             collision. The shares of missed collisions above are of the moves that collide.",
        );
    add_hard_plot(page, "move.svg", "Errors in the first contact, on hard moves", moves)?;
    add_tables(page, "Every method's errors on moves", moves);
    Ok(())
}
