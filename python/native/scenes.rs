//! The overlaps among many ellipses or ellipsoids, through the crate's broad phase.

use std::sync::mpsc;

use ellipse_lab::Ellipse;
use ellipse_lab::scene::{Collision, Scene, SceneError, SceneOptions, SceneShape};
use ellipse_lab_float_mode::DefaultMode;
use numpy::{IntoPyArray, PyArray1, PyArrayMethods};
use pyo3::exceptions::{PyArithmeticError, PyMemoryError, PyValueError};
use pyo3::prelude::*;

use crate::Object;
use crate::input::{Argument, Body, Form, Reader, Rows};
use crate::output::zeros;
use crate::workers::{Inbox, Signals, shared_pool};

/// How many steps the search may be ahead of the calling thread.
const STEPS_AHEAD: usize = 16;
/// Up to this many shapes are searched on the calling thread, since handing the search to another
/// would be much of its time.
const FEW_SHAPES: usize = 2048;

/// The pairs that one step of a search finds.
type Step<const N: usize> = Vec<Result<Collision<N>, SceneError>>;

/// The shapes of a search: one set, or two.
struct Sets<B>(Vec<B>, Option<Vec<B>>);

impl<B> Sets<B> {
    /// Gives `keep` each step, until that fails. A scene that is refused is one step, with its error.
    fn search<E, const N: usize>(
        &self,
        options: SceneOptions,
        mut keep: impl FnMut(Step<N>) -> Result<(), E>,
    ) -> Result<(), E>
    where
        B: SceneShape<N>,
    {
        let scene = match self {
            Self(firsts, None) => Scene::new(firsts, options),
            Self(firsts, Some(seconds)) => Scene::between(firsts, seconds, options),
        };
        match scene {
            Ok(scene) => scene.overlaps_in_steps().try_for_each(keep),
            Err(error) => keep(vec![Err(error)]),
        }
    }
}

/// Gives `keep` each listed pair among `firsts`, or of one of them and one of `seconds`.
fn search<B: Body + SceneShape<N>, const N: usize>(
    py: Python,
    firsts: Rows,
    seconds: Option<Rows>,
    options: SceneOptions,
    mut keep: impl FnMut(&Collision<N>) -> PyResult<()> + Send,
) -> PyResult<()> {
    let sets = Sets::<B>(firsts.bodies(py)?, seconds.map(|rows| rows.bodies(py)).transpose()?);
    let refuse = |error: SceneError| {
        let place = match (error, seconds) {
            (SceneError::Unwrappable(place), _) => firsts.label(place),
            (SceneError::SecondUnwrappable(place), Some(seconds)) => seconds.label(place),
            (SceneError::NotMeasured(..), _) => {
                return PyArithmeticError::new_err(error.to_string());
            }
            _ => "periodic".to_owned(),
        };
        PyValueError::new_err(format!("{place}: {error}"))
    };
    let mut keep_step = |step: Step<N>| {
        step.iter().try_for_each(|found| keep(found.as_ref().map_err(|&error| refuse(error))?))
    };
    if firsts.count() + seconds.map_or(0, |rows| rows.count()) <= FEW_SHAPES {
        let mut signals = Signals::new();
        let checked = |step| signals.check().and_then(|()| keep_step(step));
        return py.detach(|| sets.search(options.on_calling_thread(), checked));
    }

    // Building a tree cannot be stopped. So the search owns its shapes, Ctrl-C does not wait for
    // it, and it ends by itself when nobody takes its next step. `None` says that it is complete.
    let (sender, receiver) = mpsc::sync_channel(STEPS_AHEAD);
    shared_pool(py)?.spawn(move || {
        let searched = sets.search(options, |step| sender.send(Some(step)));
        drop(searched.and_then(|()| sender.send(None)));
    });
    let mut inbox = Inbox::new(receiver);
    py.detach(|| {
        while let Some(step) = inbox.expect_message()? {
            keep_step(step)?;
        }
        Ok(())
    })
}

#[pyfunction]
pub fn iou_matrix<'py>(a: &Object<'py>, b: &Object<'py>, form: Form) -> PyResult<Object<'py>> {
    let _mode = DefaultMode::enter();
    let (firsts, seconds) = Argument::both_sides(a, b, form)?;
    let [firsts, seconds] = [firsts.rows()?, seconds.rows()?];
    let matrix = zeros::<f64>(a.py(), &[firsts.shape, seconds.shape].concat())?;
    let mut writer = matrix.try_readwrite()?;
    let cells = writer.as_slice_mut()?;
    let columns = seconds.count();
    let options = SceneOptions::default().with_areas();
    search::<Ellipse, 2>(a.py(), firsts, Some(seconds), options, |found| {
        cells[found.first * columns + found.second] = found.iou.unwrap_or(f64::NAN);
        Ok(())
    })?;
    Ok(matrix.into_any())
}

/// The two indices of each pair, its relation, and in a periodic box its image along each axis.
pub type Listed<'py> = (Column<'py, i64>, Column<'py, i64>, Column<'py, i8>, Column<'py, i64>);
type Column<'py, T> = Bound<'py, PyArray1<T>>;

#[pyfunction]
pub fn overlaps<'py>(
    a: &Object<'py>,
    b: Option<&Object<'py>>,
    periodic: Option<[f64; 2]>,
    margin: f64,
    form: Form,
    max_pairs: u64,
) -> PyResult<Listed<'py>> {
    list_overlaps(a, b, periodic, margin, form, max_pairs)
}

pub fn list_overlaps<'py, R: Reader<Body: SceneShape<N>>, const N: usize>(
    a: &Object<'py>,
    b: Option<&Object<'py>>,
    periodic: Option<[f64; N]>,
    margin: f64,
    reader: R,
    max_pairs: u64,
) -> PyResult<Listed<'py>> {
    let _mode = DefaultMode::enter();
    let firsts = reader.read("a", a)?;
    let seconds = b.map(|b| reader.read("b", b)).transpose()?;
    seconds.iter().try_for_each(|seconds| firsts.check_unit(seconds))?;
    let open = SceneOptions::default().margin(margin);
    let options = match periodic.as_ref().map(|sides| &sides[..]) {
        Some(&[width, height]) => open.periodic(width, height),
        Some(&[width, height, depth]) => open.periodic_in_space(width, height, depth),
        _ => open,
    };
    let seconds = seconds.as_ref().map(list_of).transpose()?;
    let (mut first, mut second, mut relation, mut image) = (vec![], vec![], vec![], vec![]);
    let py = a.py();
    search::<R::Body, N>(py, list_of(&firsts)?, seconds, options, |found| {
        if first.len() as u64 == max_pairs {
            return Err(PyValueError::new_err(format!(
                "there are more than {max_pairs} pairs, which is the limit; raise max_pairs"
            )));
        }
        append(&mut first, &[found.first as i64])?;
        append(&mut second, &[found.second as i64])?;
        append(&mut relation, &[found.relation as i8])?;
        periodic.map_or(Ok(()), |_| append(&mut image, &found.image))
    })?;
    let [first, second, image] = [first, second, image].map(|column| column.into_pyarray(py));
    Ok((first, second, relation.into_pyarray(py), image))
}

#[inline(always)]
fn append<T: Copy>(column: &mut Vec<T>, cells: &[T]) -> PyResult<()> {
    let reserved = column.try_reserve(cells.len());
    reserved.map_err(|_| PyMemoryError::new_err("there are too many pairs to hold"))?;
    column.extend_from_slice(cells);
    Ok(())
}

/// The rows of an argument that one index can name.
fn list_of<'a>(argument: &'a Argument) -> PyResult<Rows<'a>> {
    let rows = argument.rows()?;
    if rows.shape.len() > 1 {
        return Err(PyValueError::new_err(format!(
            "{}, but a scene has one shape to a row; reshape it, or search each scene in turn",
            rows.in_words()
        )));
    }
    Ok(rows)
}
