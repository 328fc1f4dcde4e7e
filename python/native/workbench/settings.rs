//! The keywords of `generate`, `verify` and `hunt`, as `src/ellipse_lab/_settings.py` checked them.

use ellipse_lab::family::{Choice, Domain, Family};
use ellipse_lab::outside::{Answers, Form};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

const LIMITS: &str = "size, max_aspect, max_offset or max_angle";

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
    pub named: Choice,
    /// Those of pairs that fit the domain, confined to it.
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

    /// The families that are named; none for the default set.
    pub fn choice(&self) -> PyResult<Choice> {
        let choice = Choice::named(self.family.iter().flatten());
        choice.map_err(|error| PyValueError::new_err(format!("family: {error}")))
    }

    /// A root finder meets bare quartics too, and those alone if no other family is named.
    pub fn families(&self, of_root_finder: bool) -> PyResult<Families> {
        let named = self.choice()?.or_default_pairs();
        if let Some(family) = named.quartics.first().filter(|_| !of_root_finder) {
            let name = family.name();
            return Err(PyValueError::new_err(format!(
                "{name} generates bare quartics (polynomials, not ellipses); give form=\"quartic\""
            )));
        }
        if named.pairs.is_empty() && self.domain() != Domain::default() {
            return Err(PyValueError::new_err(format!(
                "{LIMITS} is for pairs of ellipses, and not for bare quartics"
            )));
        }
        let (fitting, unfit) = self.domain().confine_all(&named.pairs);
        if fitting.is_empty() && !unfit.is_empty() {
            let unfit = unfit.join(", ");
            return Err(PyValueError::new_err(format!(
                "none of the families {unfit} fits the limits; widen {LIMITS}"
            )));
        }
        let named = if of_root_finder { named.with_some_quartics() } else { named };
        Ok(Families { named, fitting, unfit })
    }
}

/// How the function is asked, and how its answers are judged.
#[derive(Clone, Copy)]
pub struct Judging {
    pub answers: Answers,
    /// `None` for a root finder, whose form is `quartic`.
    pub form: Option<Form>,
    pub tolerance: f64,
    pub allow_gap: Option<f64>,
    pub allow_unsupported: bool,
    pub f32: bool,
}

/// A derived `FromPyObject` would hide the error of a wrong name in a `TypeError`.
pub fn judging(settings: &Bound<PyAny>) -> PyResult<Judging> {
    let forms = FORMS.map(|(name, form)| (name, Some(form))).into_iter().chain([("quartic", None)]);
    Ok(Judging {
        answers: answers(&settings.getattr("answers")?)?,
        form: choose("form", &settings.getattr("form")?.extract::<String>()?, forms)?,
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

const FORMS: [(&str, Form); 3] =
    [("theta", Form::Theta), ("direction", Form::Direction), ("aligned", Form::Aligned)];

pub fn form(name: &Bound<PyAny>) -> PyResult<Form> {
    choose("form", &name.extract::<String>()?, FORMS)
}
