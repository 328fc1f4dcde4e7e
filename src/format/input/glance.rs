//! Tells what a file holds from its start, for a command that takes several kinds.

use std::io::{self, Cursor, Read};
use std::sync::{Arc, Mutex, PoisonError};

use super::header::{Header, Request, RowKind};
use super::records::Records;
use super::{InputError, ReadOptions, Rows, layout, read_ellipses, read_pairs};

/// A glance reads no further into a file.
const MOST_BYTES: usize = 1 << 25;

type Source = Box<dyn Read + Send>;

/// A source that can be read from its start several times, even if it is a pipe.
#[derive(Clone)]
pub struct Replay {
    /// What has been read so far, and the rest.
    shared: Arc<Mutex<(Vec<u8>, Source)>>,
    position: usize,
}

impl Replay {
    pub fn new(source: Source) -> Self {
        Self { shared: Arc::new(Mutex::new((Vec::new(), source))), position: 0 }
    }

    /// All of the source, for the last reading.
    pub fn whole(self) -> impl Read + Send + 'static {
        let mut shared = self.shared.lock().unwrap_or_else(PoisonError::into_inner);
        let (start, rest) = std::mem::replace(&mut *shared, (Vec::new(), Box::new(io::empty())));
        Cursor::new(start).chain(rest)
    }
}

impl Read for Replay {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let (start, rest) = &mut *self.shared.lock().unwrap_or_else(PoisonError::into_inner);
        if self.position == start.len() {
            // An end here would cut a number short.
            if start.len() >= MOST_BYTES {
                return Err(io::ErrorKind::FileTooLarge.into());
            }
            let count = rest.read(buffer)?;
            start.extend(&buffer[..count]);
        }
        let count = (&start[self.position..]).read(buffer)?;
        self.position += count;
        Ok(count)
    }
}

fn header_of(kind: RowKind, source: &Replay, options: &ReadOptions) -> Option<Header> {
    let records = Records::open(Box::new(source.clone()), Request { options, kind });
    records.ok().map(|records| records.layout.header)
}

/// Whether a file's header names four or more of the numbers of that `kind` of row.
pub fn is_about(kind: RowKind, source: &Replay, options: &ReadOptions) -> bool {
    header_of(kind, source, options).is_some_and(|header| header.numeric().len() >= layout::ENOUGH)
}

/// Whether a file of single shapes, or else of pairs, holds ellipsoids or spheres.
///
/// It does if a shape has a z and a third semi-axis. Shapes with a z and a radius are circles as
/// long as those of each pair or scene lie in one plane.
pub fn holds_solids(has_pairs: bool, source: &Replay, options: &ReadOptions) -> bool {
    let kind = if has_pairs { RowKind::EllipsoidPair } else { RowKind::Ellipsoid };
    let header = header_of(kind, source, options).filter(|_| options.from.is_none());
    let Some(header) = header else { return false };
    let suffixes = Request { options, kind }.suffixes();
    let column = |role: &str, suffix: &str| {
        header.place(&format!("{role}{suffix}")).map(|place| &header.columns[place])
    };
    let has = |roles: &[&str]| {
        suffixes.iter().any(|suffix| roles.iter().all(|role| column(role, suffix).is_some()))
    };
    let Some(z) = suffixes.last().and_then(|suffix| column("z", suffix)) else { return false };
    let mut groups = options.group.iter().flat_map(|names| names.split(','));
    let is_group = groups.any(|name| name.eq_ignore_ascii_case(&z.name));
    if has(&["a", "c"]) || z.is_chosen && !is_group {
        return true;
    }
    (has(&["radius"]) || has(&["r"]))
        && match has_pairs {
            true => fails_at(&z.name, read_pairs("", source.clone(), options)),
            false => fails_at(&z.name, read_ellipses("", source.clone(), options)),
        }
}

/// Whether the reading ends with an error about this `column`.
fn fails_at<T: 'static>(column: &str, rows: Result<Rows<T>, InputError>) -> bool {
    let last = rows.map(|mut rows| rows.find_map(|row| row.err().filter(|it| it.is_fatal)));
    last.unwrap_or_else(Some).is_some_and(|error| error.column.as_deref() == Some(column))
}
