//! The program against answers that were computed independently.

use crate::support::{Desk, data, number, rows, within_an_ulp};

#[test]
fn classify_gives_every_known_answer() {
    for file in ["pairs.csv", "reported.csv"] {
        let known = rows(&data(file));
        let given = rows(&Desk::new().piped("classify -", data(file)).ok());
        assert_eq!(known.len(), given.len());
        for (want, got) in known.iter().zip(&given) {
            assert_eq!(want["id"], got["id"]);
            for column in ["collide", "relation", "points"] {
                assert_eq!(want[&format!("want_{column}")], got[column], "{got:?}");
            }
            for column in ["gap", "area"] {
                assert!(
                    within_an_ulp(number(got, column), number(want, &format!("want_{column}"))),
                    "{column} of {got:?}"
                );
            }
            let numbers: Vec<f64> =
                want["want_xym"].split_whitespace().map(|word| word.parse().unwrap()).collect();
            let mut listed: Vec<[f64; 3]> = (1..=numbers.len() / 3)
                .map(|i| ["px", "py", "m"].map(|name| number(got, &format!("{name}{i}"))))
                .collect();
            assert!(listed.is_sorted_by_key(|[x, y, _]| (*x, *y)));
            for point in numbers.chunks(3) {
                let place = listed
                    .iter()
                    .position(|listed| (0..3).all(|i| within_an_ulp(listed[i], point[i])));
                listed.remove(place.unwrap_or_else(|| panic!("no {point:?} in {got:?}")));
            }
        }
    }
}

/// The ids of the rows of classic.csv on which `solver` does not say what `column` does.
fn differences_from_classic_csv(solver: &str, column: &str) -> Vec<String> {
    let known = rows(&data("classic.csv"));
    let command = format!("classify - --solver {solver}");
    let given = rows(&Desk::new().piped(&command, data("classic.csv")).ok());
    assert_eq!([known.len(), given.len()], [1016; 2]);
    let differing = known.iter().zip(given).filter(|(want, got)| want[column] != got["collide"]);
    differing.map(|(want, _)| want["id"].clone()).collect()
}

/// Where the centres share an x, the verdict hangs on the last bit of `pow`, `cos` and `acos`,
/// which the published program takes from its system.
#[test]
fn the_classic_recipe_says_what_the_original_says() {
    let differing = differences_from_classic_csv("ferrari-classic", "classic_says");
    let (equal_x, others): (Vec<_>, Vec<_>) =
        differing.iter().partition(|id| id.starts_with("equal-x-"));
    assert!(equal_x.len() <= 5 && others.is_empty(), "{differing:?}");
}

#[test]
fn eigenvalues_mend_the_classic_recipe_on_pixels() {
    // What is left is the recipe's slack, and an exact tangency that rounding may lose.
    let wrong = differences_from_classic_csv("companion-classic", "want_collide");
    assert_eq!(wrong, ["slack", "equal-y-500"]);
    assert!(differences_from_classic_csv("ferrari-classic", "want_collide").len() > 20);
}

#[test]
fn roots_gives_every_known_root() {
    let given = rows(&Desk::new().piped("roots -", data("quartics.csv")).ok());
    let parse = |text: &str| {
        text.split_whitespace().map(|word| word.parse().unwrap()).collect::<Vec<f64>>()
    };
    assert_eq!(given.len(), 32);
    for (want, got) in rows(&data("quartics.csv")).iter().zip(given) {
        assert_eq!(parse(&want["want_roots"]), parse(&got["roots"]), "{}", want["id"]);
        assert_eq!(number(&got, "count"), parse(&got["roots"]).len() as f64);
    }
}

#[test]
fn roots_takes_any_degree_and_any_solver() {
    let file = "id,c4,c3,c2,c1,c0\nline,0,0,0,2,-3\nnone,0,0,0,0,5\nsquare,0,0,1,0,-4\n\
                cubic,0,1,-7,14,-8\nzeros,1,-1,0,0,0\n";
    for solver in ["reference", "ferrari", "companion", "ferrari-classic"] {
        let given = rows(&Desk::new().piped(&format!("roots - --solver {solver}"), file).ok());
        let rounded = |roots: &str| {
            roots
                .split_whitespace()
                .map(|root| format!("{:.9}", root.parse::<f64>().unwrap()))
                .map(|root| root.parse().unwrap())
                .collect()
        };
        let roots: Vec<Vec<f64>> = given.iter().map(|row| rounded(&row["roots"])).collect();
        assert_eq!(
            roots,
            [vec![1.5], vec![], vec![-2.0, 2.0], vec![1.0, 2.0, 4.0], vec![0.0, 0.0, 0.0, 1.0]],
            "{solver}"
        );
    }
    Desk::new()
        .piped("roots -", "c4,c3,c2,c1,c0\n0,0,0,0,0\n")
        .refused(&["line 2", "every number is a root"]);
}

#[test]
fn the_semi_axes_of_any_covariance_are_within_their_bound() {
    for row in rows(&data("covariances.csv")) {
        let [xx, xy, yx, yy, sigma, a, b] =
            ["sxx", "sxy", "syx", "syy", "sigma", "want_a", "want_b"].map(|it| number(&row, it));
        let found =
            ellipse_lab::Ellipse::from_covariance([0.0; 2], [[xx, xy], [yx, yy]], sigma).unwrap();
        assert!(
            (found.a() / a - 1.0).abs() < 1e-15 && (found.b() / b - 1.0).abs() < 1e-15,
            "{row:?}"
        );
    }
}
