//! The report of `exp-ellipsoids`, section by section.

use ellipse_lab::internals::terms_of;
use ellipse_lab::query::Ellipsoids;
use ellipse_lab::report::{Page, Term};
use ellipse_lab::study::Verifiable;
use ellipse_lab_experiments::{Failure, Options};

use crate::agreement_page::add_agreement;
use crate::catalogue::LIBRARIES;
use crate::failing_page::add_libraries;
use crate::leaderboard_page::add_leaderboard;
use crate::measure::Measured;
use crate::methods_page::add_methods;
use crate::speed_page::add_speed;
use crate::{QUESTION, agreement, distances, failing, libraries, speed, verdicts};

pub fn page(measured: &Measured, options: &Options) -> Result<Page, Failure> {
    let Measured { methods, leaderboard, times, agreement } = measured;
    let mut page = Page::new(QUESTION);
    add_methods(&mut page, methods)?;
    add_leaderboard(&mut page, leaderboard, times)?;
    add_libraries(&mut page, leaderboard)?;
    add_speed(&mut page, times);
    add_agreement(&mut page, agreement);
    page.csv(libraries::FILE, &libraries::csv(&leaderboard.versions))
        .csv(verdicts::FILE, &verdicts::csv(&leaderboard.verdicts))
        .csv(distances::FILE, &distances::csv(&leaderboard.distances))
        .csv(failing::FILE, &failing::csv(&leaderboard.failing))
        .csv(speed::FILE, &speed::csv(times))
        .csv(agreement::FILE, &agreement::csv(agreement))
        .glossary(own_terms().into_iter().chain(terms_of(methods, &Ellipsoids::KIND)))
        .reproduced_by(&command(measured, options));
    Ok(page)
}

fn own_terms() -> [Term; 6] {
    [
        Term::word("adapter", "a small program of ours that passes the test pairs to a library"),
        Term::word(
            "characteristic quartic",
            "a polynomial of degree four that is made from two ellipsoids. They are separate \
             exactly when it has two distinct positive roots",
        ),
        Term::word(
            "EPA",
            "the expanding polytope algorithm, which finds how deeply two convex shapes overlap",
        ),
        Term::word(
            "GJK",
            "the algorithm of Gilbert, Johnson and Keerthi, which finds whether two convex shapes \
             collide, and how far apart they are",
        ),
        Term::word("semi-axis", "half of an ellipsoid's length, width or thickness"),
        Term::word("support map", "a function that gives a shape's farthest point in a direction"),
    ]
}

fn command(measured: &Measured, options: &Options) -> String {
    let judged: Vec<&str> = measured.leaderboard.versions.iter().map(|it| &*it.solver).collect();
    let subset = match judged.len() < LIBRARIES.len() {
        true => format!(" --only {} --out target/some-ellipsoids", judged.join(",")),
        false => String::new(),
    };
    format!("make ellipsoid-libraries\n{}{subset}", options.command())
}
