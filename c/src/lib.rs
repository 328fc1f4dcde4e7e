//! The certified functions for C and C++. It has no geometry of its own.
//!
//! cbindgen makes the header from the public items, in the order of the modules below. Their
//! comments are therefore written for C programmers. `boundary` has what every call goes through.

// Each type has the name that it has in C.
#![expect(non_camel_case_types)]

mod answers;
mod boundary;
mod status;

mod shapes;

mod pairs;

mod obstacles;
mod polygons;

mod batches;

mod prepared;

mod scene;

mod ellipsoids;
