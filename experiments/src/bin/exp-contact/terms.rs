//! The words, the methods and the families that the page defines for itself.

use ellipse_lab::family::{self};
use ellipse_lab::report::Term;
use ellipse_lab::report::words::count;

use crate::measure::{Measured, VISIBLE_DECADE};
use crate::methods::{NEWTON_STEPS, PARRY_SIZES};

/// The least error that is visible, as a percentage.
pub fn visible_share() -> String {
    format!("{}%", libm::exp10(f64::from(VISIBLE_DECADE + 2)))
}

pub fn terms(measured: &Measured) -> Vec<Term> {
    [words(), methods(), families(measured)].concat()
}

fn words() -> Vec<Term> {
    let visible = format!(
        "said of an error above {} of the smaller ellipse's major semi-axis. A failure to answer \
         counts as visibly wrong too",
        visible_share()
    );
    let words = [
        ("visible", visible.as_str()),
        ("major semi-axis", "half of an ellipse's length"),
        ("ordinary", "said of cases like those in a real program, such as random ellipses"),
        ("hard", "said of cases that are built to break a method, such as very thin ellipses"),
        ("outline", "the boundary curve of an ellipse"),
        ("shape cast", "a physics library's query for when a moving shape first hits another"),
    ];
    words.map(|(word, meaning)| Term::word(word, meaning)).to_vec()
}

fn methods() -> Vec<Term> {
    let [(parry, small), (enlarged, large)] = PARRY_SIZES;
    let [few, many] = NEWTON_STEPS;
    vec![
        Term::method(
            "line-of-centres",
            "takes the distance between the two centres, and subtracts each ellipse's radius along \
             the line between them",
        ),
        Term::method(
            "gap-times-radius",
            "multiplies the exact gap by the distance at which the centres would stand if the \
             ellipses slid along the line between them until they touched. For circles, that \
             distance is the sum of the radii, and the result is exact",
        ),
        Term::method(
            parry,
            "the Rust physics library parry2d-f64, with the pair scaled to about unit size. A \
             distance comes from its contact query, which uses the GJK and EPA algorithms for \
             convex shapes. A first contact comes from its shape cast. It is built for games, and \
             does not promise full precision",
        ),
        Term::method(
            enlarged,
            &format!(
                "the same, with the pair {} times as large, because some of parry's tolerances are \
                 absolute lengths",
                count(1 << (large - small))
            ),
        ),
        Term::method(
            &format!("newton-{few}"),
            &format!(
                "takes {few} steps of Newton's method on the angle that runs round the outline. It \
                 starts from the first guess that Inigo Quilez gives for shaders"
            ),
        ),
        Term::method(&format!("newton-{many}"), &format!("the same, with {many} steps")),
        Term::method(
            "end-only",
            "calls `collide` where the move starts and where it ends, and nowhere between. It \
             gives no time of contact",
        ),
        Term::method(
            "certified",
            "this project's functions, whose errors have a derived bound: `contact` for the \
             distance, `nearest_point` for the nearest point, `collide_moving` for whether a move \
             hits, and `first_contact` for when it hits",
        ),
        Term::method(
            "collide",
            "this project's exact test of whether two ellipses at rest collide",
        ),
    ]
}

/// One name may stand for a family of pairs, a family of positions and a family of moves.
fn families(measured: &Measured) -> Vec<Term> {
    let positions = family::nearest_points();
    let is_among = |sets: [&[&str]; 2], name: &str| sets.concat().contains(&name);
    let of_pairs = family::every().into_iter().map(|family| {
        let name = family.name();
        let mut about = family.about().to_owned();
        let namesake = positions.iter().find(|it| it.name() == name);
        let nearest = [measured.nearest.ordinary, measured.nearest.hard];
        if let Some(namesake) = namesake.filter(|_| is_among(nearest, name)) {
            about += &format!(". For the nearest point, a case is {}", namesake.about());
        }
        if is_among([measured.moves.ordinary, measured.moves.hard], name) {
            about += ". A move starts at, ends at or passes through one of the family's pairs";
        }
        Term::family_named(name, &about)
    });
    let moves = family::sweeps();
    of_pairs
        .chain(positions.iter().map(Term::family))
        .chain(moves.iter().map(Term::family))
        .collect()
}
