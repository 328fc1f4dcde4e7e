//! `--shape`, and what a command needs to know of ellipses or of ellipsoids.

use std::io::Read;
use std::sync::Arc;

use clap::{Args, ValueEnum};

use super::flags::Form;
use super::typed;
use crate::explain::{EllipsoidExplanation, Explanation};
use crate::family::{Choice, UnknownFamily};
use crate::format::commands::{AnswerTable, Replay, holds_solids};
use crate::format::{self, InputError, ReadOptions, Rows};
use crate::outside::race::Timed;
use crate::outside::{self, EllipsoidForm, LineForm};
use crate::query::{Aspect, Conditioned, Ellipsoids, Leeway, Pairs, Quartics, ShapeQuery};
use crate::reference::ReferenceError;
use crate::report::Shown;
use crate::shape::{Ellipse, Ellipsoid, EllipsoidPair, Pair, ShapePair};
use crate::solver::{self, AnySolver, OnPairs, Reference, Solver};

#[derive(Clone, Copy, Default, PartialEq, ValueEnum)]
pub enum Shape {
    #[default]
    Ellipse,
    Ellipsoid,
}

#[derive(Args)]
pub struct ShapeFlag {
    /// Ellipses in the plane, or ellipsoids and spheres in space [default: what the input holds, or
    /// else ellipse]
    #[arg(long = "shape", value_name = "SHAPE")]
    pub given: Option<Shape>,
}

impl ShapeFlag {
    pub fn or_default(&self) -> Shape {
        self.given.unwrap_or_default()
    }

    /// The shape of a file of single shapes, or else of pairs.
    pub fn of_file(&self, has_pairs: bool, source: &Replay, options: &ReadOptions) -> Shape {
        self.given.unwrap_or_else(|| match holds_solids(has_pairs, source, options) {
            true => Shape::Ellipsoid,
            false => Shape::Ellipse,
        })
    }
}

/// One shape of the pairs that `Q` asks about.
pub type One<Q> = <<Q as ShapeQuery>::Shapes as ShapePair>::Shape;
type Opened<T> = Result<Rows<T>, InputError>;

/// An explanation as text, and as a drawing under a title.
pub struct Explained {
    pub text: String,
    pub svg: Option<String>,
}

/// The question about pairs of one [`Shape`].
pub trait Shapes: AnswerTable + Timed + Conditioned + Shown {
    const SHAPE: Shape;
    type Form: LineForm<Query = Self>;

    /// How pairs are written in a `form` that suits this shape.
    fn line_form(form: Form) -> Self::Form;
    fn families_named(names: &[String]) -> Result<Choice<Self>, UnknownFamily>;

    /// The built-in solvers that can give the distance and the normal, set to do so.
    fn with_contact() -> Vec<AnySolver<Self>>;
    /// The reference with all its answers, but for the costly contact unless that is wanted.
    fn reference(has_contact: bool) -> AnySolver<Self>;

    /// The built-in solvers, set to give this `aspect` if that is costly.
    fn solvers_giving(aspect: Option<Aspect>) -> Vec<AnySolver<Self>> {
        if aspect == Some(Aspect::Distance) {
            Self::with_contact()
        } else {
            Self::built_in_solvers()
        }
    }

    /// The solver that a root finder makes, if one can be tested on such pairs.
    fn by_roots(_finder: AnySolver<Quartics>, _has_points: bool) -> Option<AnySolver<Self>> {
        None
    }

    fn read_pairs(
        name: &str,
        source: impl Read + Send + 'static,
        options: &ReadOptions,
    ) -> Opened<Self::Input>;
    fn read_shapes(
        name: &str,
        source: impl Read + Send + 'static,
        options: &ReadOptions,
    ) -> Opened<One<Self>>;
    fn parse(typed: &str) -> Result<One<Self>, String>;

    /// With a `title` it is drawn too.
    fn explain(
        pair: &Self::Input,
        solvers: [&[AnySolver<Self>]; 2],
        leeway: &Leeway,
        is_verbose: bool,
        title: Option<&str>,
    ) -> Result<Explained, ReferenceError>;
}

fn text_of(explanation: &impl std::fmt::Display, is_verbose: bool) -> String {
    if is_verbose { format!("{explanation:#}") } else { explanation.to_string() }
}

impl Shapes for Pairs {
    const SHAPE: Shape = Shape::Ellipse;
    type Form = outside::Form;

    /// A root finder's pairs are made into quartics from their directions.
    fn line_form(form: Form) -> outside::Form {
        match form {
            Form::Theta => outside::Form::Theta,
            Form::Aligned => outside::Form::Aligned,
            _ => outside::Form::Direction,
        }
    }

    fn families_named(names: &[String]) -> Result<Choice, UnknownFamily> {
        Choice::named(names)
    }

    fn with_contact() -> Vec<AnySolver> {
        solver::with_contact()
    }

    fn reference(has_contact: bool) -> AnySolver {
        let reference = Reference::exact().with_area();
        Arc::new(if has_contact { reference.with_contact() } else { reference })
    }

    fn solvers_giving(aspect: Option<Aspect>) -> Vec<AnySolver> {
        if aspect == Some(Aspect::Distance) {
            return solver::with_contact();
        }
        let mut solvers = solver::all();
        if aspect == Some(Aspect::Area) {
            for reference in [Reference::exact(), Reference::nudged()] {
                solvers.retain(|solver| solver.name() != reference.name());
                solvers.push(Arc::new(reference.with_area()));
            }
        }
        solvers
    }

    fn by_roots(finder: AnySolver<Quartics>, has_points: bool) -> Option<AnySolver> {
        let solver = OnPairs::new(finder);
        Some(Arc::new(if has_points { solver } else { solver.without_points() }))
    }

    fn read_pairs(
        name: &str,
        source: impl Read + Send + 'static,
        options: &ReadOptions,
    ) -> Opened<Pair> {
        format::read_pairs(name, source, options)
    }

    fn read_shapes(
        name: &str,
        source: impl Read + Send + 'static,
        options: &ReadOptions,
    ) -> Opened<Ellipse> {
        format::read_ellipses(name, source, options)
    }

    fn parse(typed: &str) -> Result<Ellipse, String> {
        typed::ellipse(typed)
    }

    fn explain(
        pair: &Pair,
        solvers: [&[AnySolver]; 2],
        leeway: &Leeway,
        is_verbose: bool,
        title: Option<&str>,
    ) -> Result<Explained, ReferenceError> {
        let it = Explanation::by(pair, solvers, leeway)?;
        Ok(Explained { text: text_of(&it, is_verbose), svg: title.map(|title| it.to_svg(title)) })
    }
}

impl Shapes for Ellipsoids {
    const SHAPE: Shape = Shape::Ellipsoid;
    type Form = EllipsoidForm;

    fn line_form(form: Form) -> EllipsoidForm {
        match form {
            Form::Quaternion => EllipsoidForm::Quaternion,
            Form::Aligned => EllipsoidForm::Aligned,
            _ => EllipsoidForm::RawQuaternion,
        }
    }

    fn families_named(names: &[String]) -> Result<Choice<Self>, UnknownFamily> {
        Choice::of_ellipsoids(names)
    }

    fn with_contact() -> Vec<AnySolver<Self>> {
        solver::ellipsoid_solvers_with_contact()
    }

    fn reference(has_contact: bool) -> AnySolver<Self> {
        let reference = Reference::exact();
        Arc::new(if has_contact { reference.with_contact() } else { reference }.of_ellipsoids())
    }

    fn read_pairs(
        name: &str,
        source: impl Read + Send + 'static,
        options: &ReadOptions,
    ) -> Opened<EllipsoidPair> {
        format::read_ellipsoid_pairs(name, source, options)
    }

    fn read_shapes(
        name: &str,
        source: impl Read + Send + 'static,
        options: &ReadOptions,
    ) -> Opened<Ellipsoid> {
        format::read_ellipsoids(name, source, options)
    }

    fn parse(typed: &str) -> Result<Ellipsoid, String> {
        typed::ellipsoid(typed)
    }

    fn explain(
        pair: &EllipsoidPair,
        solvers: [&[AnySolver<Self>]; 2],
        leeway: &Leeway,
        is_verbose: bool,
        title: Option<&str>,
    ) -> Result<Explained, ReferenceError> {
        let it = EllipsoidExplanation::by(pair, solvers, leeway)?;
        Ok(Explained { text: text_of(&it, is_verbose), svg: title.map(|title| it.to_svg(title)) })
    }
}
