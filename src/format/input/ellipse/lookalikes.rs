//! Column names that suggest a part of an ellipse which would go unread.

use crate::format::input::header::Column;

/// Whether a column that is not read may hold an orientation.
pub fn is_orientation(column: &Column) -> bool {
    /// These mean an angle even as one word of a longer name, such as `pa_deg` or `body.yaw`.
    const WORDS: [&str; 6] = ["pa", "phi", "psi", "yaw", "rot", "ang"];
    /// But not beside these, as in `pressure_pa` or `ang_vel`.
    const OTHER_QUANTITIES: [&str; 5] = ["press", "stress", "vel", "speed", "mom"];
    let name = column.name.to_lowercase();
    let before_unit = name.split(['(', '[']).next().unwrap_or_default();
    let has_word =
        before_unit.split(|c: char| !c.is_alphabetic()).any(|word| WORDS.contains(&word))
            && !OTHER_QUANTITIES.iter().any(|other| name.contains(other));
    !column.role.is_empty()
        && (looks_like_orientation(&column.role) || has_word || is_quaternion(column))
}

/// Whether a column may be a part of a quaternion: `quatw`, `qz` or LAMMPS's `c_q[1]`.
pub fn is_quaternion(Column { role, .. }: &Column) -> bool {
    role.contains("quat") && !role.contains("equat")
        || ["qw", "qz", "qk", "q0", "q.w", "q.z"].contains(&role.trim_end_matches(['1', '2']))
        || role.contains("q[")
}

/// Whether a column in degrees or radians is not plainly a place on the sky or the globe.
pub fn is_some_angle(column: &Column) -> bool {
    const PLACES: [&str; 8] = ["ra", "dec", "lat", "lon", "glat", "glon", "alpha", "delta"];
    column.unit.as_ref().is_some_and(|unit| unit.as_angle_unit().is_some())
        && !PLACES.iter().any(|place| column.stem.starts_with(place))
}

/// Whether a column may hold an axis under a name that is not read.
pub fn is_axis(column: &Column) -> bool {
    const PARTS: [&str; 4] = ["major", "minor", "semi", "axis"];
    const NAMES: [&str; 10] =
        ["rx", "ry", "rb", "radiusx", "radiusy", "xradius", "yradius", "aimage", "bimage", "smaj"];
    PARTS.iter().any(|part| column.stem.contains(part)) || NAMES.contains(&column.stem.as_str())
}

fn looks_like_orientation(role: &str) -> bool {
    const WORDS: [&str; 19] = [
        "ux", "uy", "dirx", "diry", "pa", "phi", "psi", "rot", "ang", "th", "dir", "rad", "rads",
        "yaw", "alpha", "cos", "sin", "θ", "φ",
    ];
    const PARTS: [&str; 14] = [
        "angle",
        "theta",
        "rotat",
        "orient",
        "degree",
        "radian",
        "heading",
        "azimuth",
        "bearing",
        "tilt",
        "direction",
        "posang",
        "inclin",
        "°",
    ];
    let letters = |word: &str| {
        let mut letters: Vec<char> = word.chars().collect();
        letters.sort_unstable();
        letters
    };
    let word: String = role
        .chars()
        .take_while(|c| !"([".contains(*c))
        .filter(|c| c.is_alphabetic())
        .take(40)
        .collect();
    let is_typo = |right: &&str| {
        strsim::osa_distance(&word, right) <= 1 + right.len() / 8
            || letters(&word) == letters(right)
    };
    // A declination is one letter from "deg", and common in catalogues.
    word != "dec"
        && (WORDS.contains(&word.as_str())
            || PARTS.iter().any(|part| role.contains(part))
            || ["deg", "rot", "phi"].iter().any(|part| word.starts_with(part))
            || ["theta", "angle", "deg", "rotation", "orientation"].iter().any(is_typo))
}
