//! A result's report, which is drawn only if it is asked for.

use std::path::PathBuf;

use ellipse_lab::format::Folder;
use ellipse_lab::report::{Page, run_report};
use ellipse_lab::study::RunRecord;
use pyo3::exceptions::{PyOSError, PyRuntimeError};
use pyo3::prelude::*;
use pyo3::types::PyType;

use crate::workers::shared_pool;

/// Each file's name and bytes.
type Files = Vec<(String, Vec<u8>)>;

#[pyclass(frozen, module = "ellipse_lab._native")]
pub struct Report(State);

enum State {
    Recorded(Box<RunRecord>),
    Drawn(Files),
}

impl From<RunRecord> for Report {
    fn from(record: RunRecord) -> Self {
        Self(State::Recorded(Box::new(record)))
    }
}

impl From<Page> for Report {
    fn from(page: Page) -> Self {
        Self::new(page.files())
    }
}

impl Report {
    fn files(&self, py: Python) -> PyResult<Files> {
        let record = match &self.0 {
            State::Drawn(files) => return Ok(files.clone()),
            State::Recorded(record) => record,
        };
        // Outside a pool it would use rayon's global one, which a forked child has lost.
        let pool = shared_pool(py)?;
        let page = py.detach(|| pool.install(|| run_report(record)));
        Ok(page.map_err(|error| PyRuntimeError::new_err(error.to_string()))?.files())
    }
}

#[pymethods]
impl Report {
    #[new]
    fn new(files: Files) -> Self {
        Self(State::Drawn(files))
    }

    /// For `pickle`, so that a result can come back from another process.
    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyType>, (Files,))> {
        Ok((py.get_type::<Self>(), (self.files(py)?,)))
    }

    fn write(&self, py: Python, folder: PathBuf) -> PyResult<()> {
        let files = self.files(py)?;
        // The GIL is kept, so that no thread forks a child that inherits the locks of this write.
        Folder::open(folder)
            .and_then(|folder| folder.replace(&files))
            .map_err(|error| PyOSError::new_err(error.to_string()))
    }
}
