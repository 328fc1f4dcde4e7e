//! A library at one setting as a solver, and the pairs that every library is given.

use std::panic::catch_unwind;
use std::sync::{Arc, Once};

use ellipse_lab::family::{Family, every_ellipsoid_family};
use ellipse_lab::outside::{Answers, EllipsoidForm, LineForm, PairProgram};
use ellipse_lab::query::{EllipsoidAnswer, Ellipsoids, Outcome};
use ellipse_lab::solver::{AnySolver, from_outcome_fn};
use ellipse_lab::study::Verifiable;
use ellipse_lab::{EllipsoidPair, ellipsoid};
use ellipse_lab_experiments::shared::installed::Installed;
use ellipse_lab_experiments::shared::panics::hush_panics_of;

use crate::catalogue::{Library, Question, Runner, Setting};
use crate::parry::Shapes;

const FORM: EllipsoidForm = EllipsoidForm::Quaternion;

/// Every family with its quaternions at length 1, so that the truth is that of the numbers sent.
pub fn families_as_sent() -> Vec<Family<Ellipsoids>> {
    let rounded = |family: &Family<Ellipsoids>| {
        family.filter_map(|pair, _| Ellipsoids::rounded(&pair, FORM.rounding()))
    };
    every_ellipsoid_family().iter().map(rounded).collect()
}

/// The 20 numbers that tell an adapter of `pair`.
pub fn line(pair: &EllipsoidPair) -> String {
    let words: Vec<String> = pair.numbers().concat().iter().map(|it| format!("{it:?}")).collect();
    words.join(" ")
}

pub fn adapter_flags(setting: Setting, question: Question) -> Vec<&'static str> {
    let defaults = (setting == Setting::Default).then_some("--defaults");
    defaults.into_iter().chain((question == Question::Distance).then_some("--distance")).collect()
}

pub fn solver(
    library: &Library,
    setting: Setting,
    question: Question,
    installed: &Installed,
) -> AnySolver<Ellipsoids> {
    match library.runner {
        Runner::Ours => from_outcome_fn(library.name, move |pair: &EllipsoidPair| {
            Outcome::Answered(by_certified(pair, question))
        }),
        Runner::Parry => {
            static HUSHED: Once = Once::new();
            HUSHED.call_once(|| hush_panics_of("parry3d-f64-"));
            from_outcome_fn(library.name, move |pair: &EllipsoidPair| {
                let answer = catch_unwind(|| by_parry(pair, setting, question));
                Outcome::or_failed(answer.ok().flatten(), "a panic, a NaN or no contact")
            })
        }
        Runner::Adapter(adapter) => {
            let program = installed.program(adapter, &adapter_flags(setting, question));
            let answers = match question {
                Question::Collide => Answers::Collide,
                Question::Distance => Answers::Distance,
            };
            Arc::new(PairProgram::new(library.name, program, FORM, answers))
        }
    }
}

pub fn of_distance(distance: f64) -> EllipsoidAnswer {
    EllipsoidAnswer::default().with_distance(distance)
}

fn by_certified(
    EllipsoidPair { first, second }: &EllipsoidPair,
    asked: Question,
) -> EllipsoidAnswer {
    match asked {
        Question::Collide => ellipsoid::collide(first, second).into(),
        Question::Distance => of_distance(ellipsoid::contact(first, second).distance),
    }
}

fn by_parry(pair: &EllipsoidPair, setting: Setting, asked: Question) -> Option<EllipsoidAnswer> {
    let shapes = Shapes::new(pair, setting.parry_size());
    match asked {
        Question::Collide => Some(shapes.collide().into()),
        Question::Distance => shapes.distance().map(of_distance),
    }
}
