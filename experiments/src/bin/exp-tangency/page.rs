//! The report of `exp-tangency`: its words and claim.

use ellipse_lab::report::{Claim, Page, Term, words};
use ellipse_lab_experiments::shared::playground::{address, invitation};
use ellipse_lab_experiments::shared::verdict_map::VerdictMap;
use ellipse_lab_experiments::{Failure, Options};

use crate::contact::{LARGE, SMALL};
use crate::measure::{MappedScene, Measured, Zoom};
use crate::{QUESTION, maps, points};

/// A solver, and the number of positions at which it is wrong or gives no answer.
type Wrong = (&'static str, u64);

pub fn page(measured: &Measured, options: &Options) -> Result<Page, Failure> {
    let positions = words::count(measured.side_length.pow(2) as u64);
    let outside = &measured.scenes[0];
    let (right, wrong) = split(outside, &outside.zooms[0], 0);

    let mut page = Page::new(QUESTION);
    page.text(&opening(&right, &wrong, &positions));
    let poster = maps::poster(measured)?;
    page.thumbnail(&poster, &[2, 3, 6]);
    page.figure("tangency.svg", "Maps of each method's answers around two contacts", poster);
    page.text(&invitation("", [("the first contact", at_the_last_bit(outside))]));

    page.heading("Which methods are right to the last bit").text(&format!(
        "The picture's first maps use every position that f64 can represent around one contact. \
         Each coordinate of the moving centre stays within {} ulps of the contact, where an *ulp* \
         is the step from one f64 number to the next. The counts therefore include errors that \
         come only from rounding.",
        measured.side_length / 2
    ));
    let evidence = if wrong.is_empty() {
        format!("no method is wrong at any of the {positions} positions")
    } else {
        format!("of {positions} neighbouring positions around one contact, {}", counted(&wrong))
    };
    let verdict = if right.is_empty() { "none".to_owned() } else { names(&right) };
    let question = "Which methods are right at every f64 position around a contact?";
    page.add_claim(Claim::new(question, &verdict, &evidence));
    page.text(
        "The next sections zoom out, by taking larger steps between the positions. They show which \
         methods are still wrong further from the contact. The middle position of every map is the \
         contact itself, rounded to f64, so even a sound method may get that position wrong. \
         `ferrari` and `companion` treat ellipses that are within rounding of contact as touching, \
         so their errors there are false collisions.",
    );

    for mapped in &measured.scenes {
        add_scene(&mut page, mapped, measured.side_length)?;
    }
    points::add_point_errors(&mut page, measured)?;
    let ([x, y, a, b], [small_a, small_b]) = (LARGE, SMALL);
    page.heading("Method").text(&format!(
        "Both ellipses are axis-aligned. The large one has its centre at ({x}, {y}), and semi-axes \
         of {a} units along x and {b} along y. The small one has semi-axes of {small_a} and \
         {small_b} units. The reference gives the true answer at every position. The maps cover \
         only {} contacts of this one pair, so they show how each method fails, and not how often \
         it would fail in a real program.",
        measured.scenes.len()
    ));
    page.csv("maps.csv", &maps::table(measured));
    page.glossary(terms()).reproduced_by(&options.command());
    Ok(page)
}

fn opening(right: &[Wrong], wrong: &[Wrong], positions: &str) -> String {
    let counts = || wrong.iter().map(|entry| entry.1);
    let answer = match counts().min().zip(counts().max()) {
        None => "no collision test gave a wrong answer".to_owned(),
        Some((least, most)) => format!(
            "{} of {} collision tests gave wrong answers: between {} and {} each",
            wrong.len(),
            wrong.len() + right.len(),
            words::count(least),
            words::count(most)
        ),
    };
    let advice = if right.is_empty() {
        "No method was right at every position".to_owned()
    } else {
        format!("If the last bit matters, use {}, which made no error", names(right))
    };
    format!(
        "**At {positions} neighbouring positions around one contact of two ellipses, \
         {answer}.** We moved one ellipse in the smallest steps that 64-bit floating point (f64) \
         allows, and checked each test's yes or no in exact arithmetic. The maps show where some \
         of the tests go wrong. A thin line of errors along the boundary is only rounding, and a \
         wider patch means a less accurate method. {advice}."
    )
}

fn add_scene(page: &mut Page, mapped: &MappedScene, side_length: usize) -> Result<(), Failure> {
    let scene = mapped.scene;
    let widest = mapped.zooms.last().ok_or("no zoom was mapped")?;
    let (right, wrong) = split(mapped, widest, 1);
    let finding = match (right.is_empty(), wrong.is_empty()) {
        (_, true) => "no method is wrong at more than one position".to_owned(),
        (true, _) => counted(&wrong),
        _ => format!("{}. No other method is wrong at more than one position", counted(&wrong)),
    };
    page.heading(scene.title).text(&format!(
        "{} With the largest step, {} units, {finding}.",
        scene.about,
        words::number(widest.step)
    ));
    page.text(&format!(
        "Each cell counts the positions, out of {}, at which a method gives a wrong answer or \
         none. The *step* is the distance between neighbouring positions, in units.",
        words::count(side_length.pow(2) as u64)
    ))
    .table(&maps::wrong_answers(mapped));
    page.text(&invitation("", [("this contact", at_the_last_bit(mapped))]));
    let picture = maps::picture(mapped, side_length)?;
    page.folded("The maps of every method, at each step", |page| {
        let description = format!("{}: each method's answers at each step", scene.title);
        page.figure(&format!("{}.svg", scene.name), &description, picture);
    });
    Ok(())
}

/// The playground's address of a scene, with the first of its methods that solves a quartic.
fn at_the_last_bit(mapped: &MappedScene) -> String {
    let solver = mapped.solvers.iter().find(|solver| solver.starts_with("ferrari"));
    format!("{}&zoom=ulp", address(&mapped.pair, solver.unwrap_or(&"")))
}

/// The solvers that are wrong at no more than `allowed` positions of `zoom`, and the others.
fn split(mapped: &MappedScene, zoom: &Zoom, allowed: u64) -> (Vec<Wrong>, Vec<Wrong>) {
    let counts = zoom.maps.iter().map(VerdictMap::not_right);
    mapped.solvers.iter().copied().zip(counts).partition(|entry| entry.1 <= allowed)
}

fn names(solvers: &[Wrong]) -> String {
    words::list(solvers.iter().map(|entry| words::code(entry.0)))
}

/// A clause: "`one` is wrong at 12 positions and `other` at 5".
fn counted(solvers: &[Wrong]) -> String {
    words::list(solvers.iter().enumerate().map(|(place, &(name, count))| match place {
        0 => format!("`{name}` is wrong at {} positions", words::count(count)),
        _ => format!("`{name}` at {}", words::count(count)),
    }))
}

fn terms() -> [Term; 5] {
    [
        Term::word("contact", "a position at which the two ellipses just touch"),
        Term::word("f64", "the usual 64-bit floating-point number, also called a double"),
        Term::word(
            "false collision",
            "a pair that is apart, but that a method reports as colliding",
        ),
        Term::word("missed collision", "a pair that collides, but that a method reports as apart"),
        Term::word("rounding", "the small error that each step of floating-point arithmetic makes"),
    ]
}
