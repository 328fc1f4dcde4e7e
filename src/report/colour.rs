//! One colour for each solver, everywhere.

use std::fmt;

/// A colour, as `0xRRGGBB`. It displays as CSS writes it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Colour(pub u32);

/// Paul Tol's "muted" scheme and two of Okabe and Ito's colours,
/// all made to be told apart with colour blindness.
/// The last three are from Tol's longer scheme.
const SOLVERS: &[(&str, u32)] = &[
    ("radius-sum", 0xcc6677),
    ("bounding-circles", 0xddcc77),
    ("bounding-boxes", 0x999933),
    ("polygon-64", 0x88ccee),
    ("ferrari-classic", 0x882255),
    ("ferrari", 0x332288),
    ("companion", 0x44aa99),
    ("perram-wertheim", 0xaa4499),
    ("gjk", 0xe69f00),
    ("reference-1ulp", 0x888888),
    ("certified", 0x117733),
    ("reference", 0x000000),
    ("companion-classic", 0xaa4466),
    ("pencil", 0x6699cc),
    ("gjk-tuned", 0x661100),
];

/// For anything that is not a built-in solver (Okabe and Ito, and Tol's "vibrant").
const OTHERS: [u32; 8] =
    [0x0072b2, 0xd55e00, 0x000000, 0x33bbee, 0xee3377, 0x009e73, 0x997700, 0xbbbbbb];

/// The colour of `name`, where `among` is everything that is shown with it.
pub fn colour_of<'a>(name: &str, among: impl IntoIterator<Item = &'a str>) -> Colour {
    let built_in =
        |name: &str| SOLVERS.iter().find(|(solver, _)| *solver == name).map(|&(_, colour)| colour);
    let place =
        among.into_iter().filter(|other| built_in(other).is_none()).position(|other| other == name);
    Colour(built_in(name).unwrap_or(OTHERS[place.unwrap_or(0) % OTHERS.len()]))
}

impl Colour {
    pub(super) const BLACK: Self = Self(0x000000);
    pub(super) const WHITE: Self = Self(0xffffff);

    /// Red, green and blue.
    pub(super) fn rgb(self) -> [u8; 3] {
        let [_, rgb @ ..] = self.0.to_be_bytes();
        rgb
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "#{:06x}", self.0)
    }
}
