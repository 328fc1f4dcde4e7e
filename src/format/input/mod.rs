//! The one reader behind every command. docs/reference/input.md lists what it accepts.
//!
//! An input is read when its meaning is certain. Otherwise it is refused, with the cause and the
//! flag that settles it.

mod ellipse;
mod error;
mod fields;
mod fitting;
mod flags;
mod foreign;
#[cfg(feature = "cli")]
pub(super) mod glance;
mod grouping;
mod header;
mod layout;
mod lines;
mod number;
mod options;
mod preamble;
mod quartic;
mod records;
mod rows;
mod summary;
mod tools;
mod unit;

use std::io::Read;

pub use error::InputError;
pub use options::{AngleUnit, Columns, Encoding, ReadOptions, Scale};
pub use rows::{Row, Rows};
pub use tools::Tool;

pub(crate) use self::ellipse::AnglesFlag;
use self::ellipse::{EllipsoidColumns, RowColumns};
use self::header::Request;
pub(crate) use self::header::RowKind;
use self::quartic::QuarticColumns;
use crate::shape::{Ellipse, Ellipsoid, EllipsoidPair, Pair};

/// Reads a file of ellipse pairs, a row at a time.
///
/// ```
/// use ellipse_lab::format::{ReadOptions, read_pairs};
/// let file = "x1;y1;a1;b1;x2;y2;a2;b2\n0;0;2;1;2,5;0;1;1\n";
/// let mut rows = read_pairs("pairs.csv", file.as_bytes(), &ReadOptions::default())?;
/// assert_eq!(rows.next().unwrap()?.value.second.x(), 2.5);
/// # Ok::<(), ellipse_lab::format::InputError>(())
/// ```
pub fn read_pairs<R: Read + Send + 'static>(
    name: &str,
    source: R,
    options: &ReadOptions,
) -> Result<Rows<Pair>, InputError> {
    let request = Request { options, kind: RowKind::Pair };
    let build = |both: &[Ellipse]| Pair::new(both[0], both[1]);
    Rows::open(name, Box::new(source), request, |header| RowColumns::find(header, request, build))
}

/// Reads a file of one ellipse a row. It holds the ids, to find any that is repeated.
///
/// ```
/// use ellipse_lab::format::{ReadOptions, read_ellipses};
/// let file = " ,X,Y,Major,Minor,Angle\n1,100,100,80,20,45\n";
/// let mut options = ReadOptions::default();
/// options.from = Some("imagej".parse()?);
/// let mut rows = read_ellipses("Results.csv", file.as_bytes(), &options)?;
/// assert_eq!(rows.next().unwrap()?.value.numbers(), [100.0, 100.0, 40.0, 10.0, 1.0, -1.0]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn read_ellipses<R: Read + Send + 'static>(
    name: &str,
    source: R,
    options: &ReadOptions,
) -> Result<Rows<Ellipse>, InputError> {
    let request = Request { options, kind: RowKind::Ellipse };
    Rows::open(name, Box::new(source), request, |header| {
        RowColumns::find(header, request, |one| one[0])
    })
}

/// Reads a file of pairs of ellipsoids or spheres, a row at a time.
///
/// ```
/// use ellipse_lab::format::{ReadOptions, read_ellipsoid_pairs};
/// let file = "x1,y1,z1,a1,b1,c1,qx1,qy1,qz1,qw1,x2,y2,z2,radius2\n0,0,0,3,2,1,0,0,1,2,0,0,5,1\n";
/// let mut rows = read_ellipsoid_pairs("pairs.csv", file.as_bytes(), &ReadOptions::default())?;
/// assert_eq!(rows.next().unwrap()?.value.first.quaternion(), [2.0, 0.0, 0.0, 1.0]);
/// # Ok::<(), ellipse_lab::format::InputError>(())
/// ```
pub fn read_ellipsoid_pairs<R: Read + Send + 'static>(
    name: &str,
    source: R,
    options: &ReadOptions,
) -> Result<Rows<EllipsoidPair>, InputError> {
    let request = Request { options, kind: RowKind::EllipsoidPair };
    let build = |both: &[Ellipsoid]| EllipsoidPair::new(both[0], both[1]);
    Rows::open(name, Box::new(source), request, |header| {
        EllipsoidColumns::find(header, request, build)
    })
}

/// Reads a file of one ellipsoid or sphere a row. It holds the ids, to find any that is repeated.
pub fn read_ellipsoids<R: Read + Send + 'static>(
    name: &str,
    source: R,
    options: &ReadOptions,
) -> Result<Rows<Ellipsoid>, InputError> {
    let request = Request { options, kind: RowKind::Ellipsoid };
    Rows::open(name, Box::new(source), request, |header| {
        EllipsoidColumns::find(header, request, |one| one[0])
    })
}

/// Reads a file of quartics, `c4,c3,c2,c1,c0`.
pub fn read_quartics<R: Read + Send + 'static>(
    name: &str,
    source: R,
    options: &ReadOptions,
) -> Result<Rows<[f64; 5]>, InputError> {
    let request = Request { options, kind: RowKind::Quartic };
    Rows::open(name, Box::new(source), request, |header| QuarticColumns::find(header, request))
}
