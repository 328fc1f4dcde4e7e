//! Column names that suggest a part of an ellipse which would go unread.

use crate::format::input::header::Column;

/// The words that stand for an angle within a longer name.
const ANGLE_WORDS: [&str; 6] = ["pa", "phi", "psi", "yaw", "rot", "ang"];

/// The words of a column's name, without any unit in brackets.
fn words(column: &Column) -> Vec<String> {
    let name = column.name.split(['(', '[']).next().unwrap_or_default();
    // Written so, it is the pascal.
    let words = name.split(|c: char| !c.is_alphabetic()).filter(|&word| word != "Pa");
    words.map(str::to_lowercase).collect()
}

/// Whether it measures something else with such a word, as `pressure_pa` and `ang_vel` do.
fn is_other_quantity(column: &Column) -> bool {
    ["press", "stress", "modulus", "vel", "speed", "mom"]
        .iter()
        .any(|part| column.role.contains(part))
}

fn has_angle_unit(column: &Column) -> bool {
    column.unit.as_ref().is_some_and(|unit| unit.as_angle_unit().is_some())
}

/// Whether a column that is not read very likely holds an orientation.
pub fn is_orientation(column: &Column) -> bool {
    let is_sure = |(place, word): (usize, &String)| {
        ANGLE_WORDS.contains(&word.as_str())
            && (place == 0 || word == "yaw" || has_angle_unit(column))
    };
    let has_word = words(column).iter().enumerate().any(is_sure) && !is_other_quantity(column);
    !column.role.is_empty()
        && (looks_like_orientation(&column.role) || has_word || is_quaternion(column))
}

/// Whether it just may: it has a word for an angle, or is in degrees or radians and is not plainly
/// a place on the sky or the globe.
pub fn may_be_orientation(column: &Column) -> bool {
    const PLACES: [&str; 8] = ["ra", "dec", "lat", "lon", "glat", "glon", "alpha", "delta"];
    const NAMES: [&str; 9] = ["ori", "rz", "nx", "ex", "mux", "α", "β", "hdg", "course"];
    let is_place = PLACES.iter().any(|place| column.stem.starts_with(place));
    let has_word = words(column).iter().any(|word| ANGLE_WORDS.contains(&word.as_str()))
        || column.name.ends_with("PA")
        || NAMES.contains(&column.stem.trim_end_matches(['1', '2']));
    has_angle_unit(column) && !is_place || has_word && !is_other_quantity(column)
}

/// Whether a column may be a part of a quaternion: `quatw`, `qz` or LAMMPS's `c_q[1]`.
pub fn is_quaternion(Column { role, .. }: &Column) -> bool {
    let letters: String = role.chars().filter(|c| c.is_alphabetic()).collect();
    let is_indexed = role.contains('[') && role.contains(|c: char| c.is_ascii_digit());
    letters.contains("quaternion")
        || letters.trim_end_matches(['w', 'i', 'j', 'k', 'x', 'y', 'z']).ends_with("quat")
        || ["qw", "qz", "qk"].contains(&letters.as_str())
        || role == "q0"
        || is_indexed && ["q", "cq"].contains(&letters.as_str())
}

/// Whether a column may hold an axis, or the ratio of two, under a name that is not read.
pub fn is_axis(column: &Column) -> bool {
    const PARTS: [&str; 8] =
        ["major", "minor", "semi", "axis", "eccentric", "aspect", "ellipticity", "elongation"];
    const NAMES: [&str; 17] = [
        "rx", "ry", "rb", "radiusx", "radiusy", "xradius", "yradius", "aimage", "bimage", "aworld",
        "bworld", "smaj", "smin", "ecc", "h", "length", "breadth",
    ];
    PARTS.iter().any(|part| column.stem.contains(part)) || NAMES.contains(&column.stem.as_str())
}

fn looks_like_orientation(role: &str) -> bool {
    const WORDS: [&str; 19] = [
        "ux", "uy", "dirx", "diry", "pa", "phi", "psi", "rot", "ang", "th", "dir", "rad", "rads",
        "yaw", "alpha", "cos", "sin", "θ", "φ",
    ];
    const PARTS: [&str; 17] = [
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
        "winkel",
        "ángulo",
        "угол",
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
