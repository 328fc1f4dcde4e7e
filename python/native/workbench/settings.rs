//! The keywords of `generate`, `verify` and `hunt`, as `src/ellipse_lab/_settings.py` checked them.

use ellipse_lab::family::{self, Domain, Family};
use ellipse_lab::outside::{Answers, Form};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

/// The name that stands for every family, in the default set or not.
const EVERY_FAMILY: &str = "all";

/// The value called `name` among `choices`, or an error that lists their names.
pub fn choose<T>(
    keyword: &str,
    name: &str,
    choices: impl IntoIterator<Item = (impl AsRef<str>, T)>,
) -> PyResult<T> {
    let mut names = Vec::new();
    for (known, value) in choices {
        if known.as_ref() == name {
            return Ok(value);
        }
        names.push(known.as_ref().to_owned());
    }
    Err(PyValueError::new_err(format!("{keyword} is {name:?}; choose from {}", names.join(", "))))
}

/// Which pairs are drawn.
#[derive(FromPyObject)]
pub struct Sampling {
    /// `None` for the default set.
    family: Option<Vec<String>>,
    pub seed: u64,
    size: Option<[f64; 2]>,
    max_aspect: Option<f64>,
    max_offset: Option<f64>,
    max_angle: Option<f64>,
}

/// The chosen families.
pub struct Families {
    pub named: Vec<Family>,
    /// Those that fit the domain, confined to it.
    pub fitting: Vec<Family>,
    /// The names of the rest.
    pub unfit: Vec<String>,
}

impl Sampling {
    pub fn domain(&self) -> Domain {
        let mut domain = Domain::default();
        domain.size = self.size;
        domain.max_aspect = self.max_aspect;
        domain.max_offset = self.max_offset;
        domain.max_angle = self.max_angle;
        domain
    }

    pub fn families(&self) -> PyResult<Families> {
        let named = self.named()?;
        let (fitting, unfit) = self.domain().confine_all(&named);
        if fitting.is_empty() {
            return Err(PyValueError::new_err(format!(
                "none of {} fits the limits; widen size, max_aspect, max_offset or max_angle",
                unfit.join(", ")
            )));
        }
        Ok(Families { named, fitting, unfit })
    }

    /// Each family once, in the order of its first mention.
    fn named(&self) -> PyResult<Vec<Family>> {
        let Some(names) = &self.family else { return Ok(family::all()) };
        let mut families: Vec<Family> = Vec::new();
        for name in names {
            let each = family::every().into_iter().map(|one| (one.name().to_owned(), vec![one]));
            let choices = each.chain([(EVERY_FAMILY.to_owned(), family::every())]);
            for family in choose("family", name, choices)? {
                if families.iter().all(|known| known.name() != family.name()) {
                    families.push(family);
                }
            }
        }
        Ok(families)
    }
}

/// How the function is asked, and how its answers are judged.
pub struct Judging {
    pub answers: Answers,
    pub form: Form,
    pub tolerance: f64,
    pub allow_gap: Option<f64>,
    pub allow_unsupported: bool,
    pub f32: bool,
}

/// A derived `FromPyObject` would hide the error of a wrong name in a `TypeError`.
pub fn judging(settings: &Bound<PyAny>) -> PyResult<Judging> {
    Ok(Judging {
        answers: answers(&settings.getattr("answers")?)?,
        form: form(&settings.getattr("form")?)?,
        tolerance: settings.getattr("tolerance")?.extract()?,
        allow_gap: settings.getattr("allow_gap")?.extract()?,
        allow_unsupported: settings.getattr("allow_unsupported")?.extract()?,
        f32: settings.getattr("f32")?.extract()?,
    })
}

fn answers(name: &Bound<PyAny>) -> PyResult<Answers> {
    let choices = [
        ("collide", Answers::Collide),
        ("relation", Answers::Relation),
        ("points", Answers::Points),
        ("gap", Answers::Gap),
        ("area", Answers::Area),
        ("iou", Answers::Iou),
        ("distance", Answers::Distance),
    ];
    choose("answers", &name.extract::<String>()?, choices)
}

pub fn form(name: &Bound<PyAny>) -> PyResult<Form> {
    let choices =
        [("theta", Form::Theta), ("direction", Form::Direction), ("aligned", Form::Aligned)];
    choose("form", &name.extract::<String>()?, choices)
}
