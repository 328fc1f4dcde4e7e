//! Every function against tests/data/functions.csv, which the bindings' tests read too.
//!
//! A public function with no row in that file fails here. Once it has a row, it fails the tests of
//! each binding that lacks it.

#![cfg(feature = "serial-scene")]

use std::error::Error;

use ellipse_lab_core::scene::{Scene, SceneOptions, SceneShape};
use ellipse_lab_core::{
    self as lab, Ball, Contact, Ellipse, Ellipsoid, Intersections, Polygon, Position, Segment,
    ellipsoid,
};

const KNOWN: &str = include_str!("../../../tests/data/functions.csv");

type Answer = Result<String, Box<dyn Error>>;

/// The numbers of a row that have not been read yet.
struct Arguments<'a>(&'a [f64]);

impl Arguments<'_> {
    fn take<const N: usize>(&mut self) -> [f64; N] {
        let (taken, rest) = self.0.split_first_chunk().unwrap();
        self.0 = rest;
        *taken
    }

    fn ellipse(&mut self) -> Result<Ellipse, lab::ShapeError> {
        Ellipse::from_numbers(self.take())
    }

    fn point(&mut self) -> Result<Position, lab::ShapeError> {
        let [x, y] = self.take();
        Position::new(x, y)
    }

    fn segment(&mut self) -> Result<Segment, lab::ShapeError> {
        Segment::new(self.take(), self.take())
    }

    fn polygon(&self) -> Result<Polygon, lab::ShapeError> {
        Polygon::new(self.0.as_chunks().0)
    }
}

fn words(numbers: &[f64]) -> String {
    numbers.iter().map(|number| format!("{number:?} ")).collect()
}

fn points(found: Intersections) -> String {
    let Some(count) = found.count() else { return "coincident".to_owned() };
    let each =
        found.listed().iter().map(|it| words(&[it.x, it.y, it.multiplicity.unwrap().into()]));
    format!("{count} {}", each.collect::<String>())
}

fn contact<const N: usize>(found: Contact<N>) -> String {
    words(&[&[found.distance][..], &found.normal, found.points.as_flattened()].concat())
}

fn relation_at_angles(
    mut given: Arguments,
    turn: fn(Ellipse, f64) -> Result<Ellipse, lab::ShapeError>,
) -> Answer {
    let turned = |[x, y, a, b, angle]: [f64; 5]| turn(Ellipse::new(x, y, a, b)?, angle);
    Ok(lab::relation(&turned(given.take())?, &turned(given.take())?).to_string())
}

fn balls<const N: usize>(mut given: Arguments) -> Answer {
    let mut ball = || Ball::<N>::new(given.take(), given.take::<1>()[0]);
    Ok(lab::ball_hits_ball(&ball()?, &ball()?).to_string())
}

fn overlaps<S: SceneShape<N>, const N: usize, const WIDTH: usize>(
    mut given: Arguments,
    build: fn([f64; WIDTH]) -> Result<S, lab::ShapeError>,
    has_two_sets: bool,
) -> Answer {
    let options = match given.take::<N>()[..] {
        [0.0, 0.0] | [0.0, 0.0, 0.0] => SceneOptions::default(),
        [width, height] => SceneOptions::default().periodic(width, height),
        [width, height, depth] => SceneOptions::default().periodic_in_space(width, height, depth),
        _ => unreachable!(),
    };
    let options = options.margin(given.take::<1>()[0]);
    let first_count = has_two_sets.then(|| given.take::<1>()[0] as usize);
    let rows = given.0.as_chunks().0.iter().copied();
    let shapes = rows.map(build).collect::<Result<Vec<_>, _>>()?;
    let scene = match first_count {
        Some(count) => Scene::between(&shapes[..count], &shapes[count..], options)?,
        None => Scene::new(&shapes, options)?,
    };
    let found = scene.overlaps().collect::<Result<Vec<_>, _>>()?;
    let each = found.iter().map(|it| {
        let image = words(&it.image.map(|steps| steps as f64));
        format!(" {} {} {} {image}", it.first, it.second, it.relation)
    });
    Ok(format!("{}{}", found.len(), each.collect::<String>()))
}

fn of_one_ellipse(function: &str, mut given: Arguments) -> Answer {
    let it = &given.ellipse()?;
    Ok(match function {
        "collide" => lab::collide(it, &given.ellipse()?).to_string(),
        "relation" => lab::relation(it, &given.ellipse()?).to_string(),
        "gap" => words(&[lab::gap(it, &given.ellipse()?)]),
        "overlap_area" => words(&[lab::overlap_area(it, &given.ellipse()?)]),
        "iou" => words(&[lab::iou(it, &given.ellipse()?)]),
        "intersections" => points(lab::intersections(it, &given.ellipse()?)),
        "contact" => contact(lab::contact(it, &given.ellipse()?)),
        "collide_moving" => lab::collide_moving(it, &given.ellipse()?, given.take())?.to_string(),
        "first_contact" => lab::first_contact(it, &given.ellipse()?, given.take())?
            .map_or("never".to_owned(), |time| words(&[time])),
        "nearest_point" => {
            let found = lab::nearest_point(it, &given.point()?);
            words(&[&found.point[..], &[found.distance], &found.normal].concat())
        }
        "segment_intersections" => points(lab::segment_intersections(it, &given.segment()?)),
        "ellipse_hits_point" => lab::ellipse_hits_point(it, &given.point()?).to_string(),
        "ellipse_hits_segment" => lab::ellipse_hits_segment(it, &given.segment()?).to_string(),
        "ellipse_hits_rectangle" => {
            let rectangle = lab::Rectangle::new(given.take(), given.take())?;
            lab::ellipse_hits_rectangle(it, &rectangle).to_string()
        }
        "ellipse_hits_polygon" => lab::ellipse_hits_polygon(it, &given.polygon()?).to_string(),
        _ => panic!("there is no function {function}"),
    })
}

fn of_ellipsoids(function: &str, mut given: Arguments) -> Answer {
    let first = &Ellipsoid::from_numbers(given.take())?;
    let second = &Ellipsoid::from_numbers(given.take())?;
    Ok(match function {
        "ellipsoid_collide" => ellipsoid::collide(first, second).to_string(),
        "ellipsoid_relation" => ellipsoid::relation(first, second).to_string(),
        "ellipsoid_gap" => words(&[ellipsoid::gap(first, second)]),
        "ellipsoid_contact" => contact(ellipsoid::contact(first, second)),
        _ => panic!("there is no function {function}"),
    })
}

fn answer(function: &str, mut given: Arguments) -> Answer {
    match function {
        "relation_in_radians" => relation_at_angles(given, Ellipse::with_angle),
        "relation_in_degrees" => relation_at_angles(given, Ellipse::with_degrees),
        "from_covariance" => {
            let (centre, matrix, [sigma]) =
                (given.take(), [given.take(), given.take()], given.take());
            let [x, y, a, b, ux, uy] = Ellipse::from_covariance(centre, matrix, sigma)?.numbers();
            Ok(words(&[x, y, a, b, uy / ux]))
        }
        "locate" => Ok(lab::locate(&given.point()?, &given.polygon()?).name().to_owned()),
        "segment_hits_polygon" => {
            Ok(lab::segment_hits_polygon(&given.segment()?, &given.polygon()?).to_string())
        }
        "ball_hits_ball" => {
            [balls::<1>, balls::<2>, balls::<3>, balls::<4>][given.0.len() / 2 - 2](given)
        }
        "overlaps" => overlaps(given, Ellipse::from_numbers, false),
        "overlaps_between" => overlaps(given, Ellipse::from_numbers, true),
        "ellipsoid_overlaps" => overlaps(given, Ellipsoid::from_numbers, false),
        "ellipsoid_overlaps_between" => overlaps(given, Ellipsoid::from_numbers, true),
        "ellipsoid_relation_of_spheres" => {
            let mut sphere = || Ellipsoid::sphere(given.take(), given.take::<1>()[0]);
            Ok(ellipsoid::relation(&sphere()?, &sphere()?).to_string())
        }
        _ if function.starts_with("ellipsoid_") => of_ellipsoids(function, given),
        _ => of_one_ellipse(function, given),
    }
}

fn rows() -> impl Iterator<Item = [&'static str; 4]> {
    KNOWN.lines().skip(1).map(|line| line.split(',').collect::<Vec<_>>().try_into().unwrap())
}

#[test]
fn every_row_has_its_known_answer() {
    for [function, arguments, known, tolerance] in rows() {
        let numbers: Vec<f64> = arguments.split(' ').map(|word| word.parse().unwrap()).collect();
        let said = answer(function, Arguments(&numbers)).unwrap_or("refused".to_owned());
        let agree = |(said, known): (&str, &str)| match (said.parse::<f64>(), known.parse::<f64>())
        {
            (Ok(said), Ok(known)) => (said - known).abs() <= tolerance.parse().unwrap(),
            _ => said == known,
        };
        let [ours, theirs] = [&*said, known].map(str::split_whitespace);
        assert!(
            ours.clone().count() == theirs.clone().count() && ours.zip(theirs).all(agree),
            "{function}({arguments}) is {known}, and not {said}"
        );
    }
}

/// The functions that a `module` exports, each with a `prefix`.
fn functions_of(module: &str, prefix: &str) -> Vec<String> {
    let exports = module.split("\npub use ").skip(1).map(|rest| rest.split(';').next().unwrap());
    let names = exports.flat_map(|path| path.rsplit("::").next().unwrap().split(['{', ',', '}']));
    // The bindings' tests put every row to their batch forms too. `vectors` is a module.
    let others = ["collide_numbers", "vectors"];
    names
        .map(str::trim)
        .filter(|name| name.starts_with(char::is_lowercase) && !others.contains(name))
        .filter(|name| !name.ends_with("_many"))
        .map(|name| format!("{prefix}{name}"))
        .collect()
}

#[test]
fn every_public_function_has_an_answer_and_a_refusal_in_the_file() {
    let mut functions = functions_of(include_str!("../src/lib.rs"), "");
    functions.extend(functions_of(include_str!("../src/ellipsoid/mod.rs"), "ellipsoid_"));
    for known in ["collide", "ellipse_hits_polygon", "ellipsoid_collide"] {
        assert!(functions.iter().any(|function| function == known), "{known}");
    }
    for function in functions {
        for is_refusal in [false, true] {
            let has_row =
                rows().any(|row| row[0] == function && (row[2] == "refused") == is_refusal);
            assert!(has_row, "add rows for {function} to tests/data/functions.csv");
        }
    }
}
