//! An ellipse or an ellipsoid as it is typed on the command line.

use crate::format::parse_plain_number;
use crate::shape::{Ellipse, Ellipsoid};

fn words(text: &str) -> Vec<String> {
    let text = text
        .to_lowercase()
        .replace('\u{2212}', "-")
        .replace('°', "deg")
        .replace(" deg", "deg")
        .replace(" rad", "rad");
    // Commas separate only where spaces do not, so that "1,5 0 2 1" is not read as five numbers.
    if text.trim().contains(' ') {
        text.split_whitespace().map(|word| word.trim_end_matches(',').to_owned()).collect()
    } else {
        text.split(',').map(str::to_owned).collect()
    }
}

/// Whether it has all the numbers of an ellipsoid. Fewer could be an ellipse.
pub fn is_whole_ellipsoid(text: &str) -> bool {
    words(text).len() == Ellipsoid::NAMES.len()
}

/// The ellipsoid in `X Y Z A B C`, followed by nothing or a quaternion, or the sphere in `X Y Z R`.
pub fn ellipsoid(text: &str) -> Result<Ellipsoid, String> {
    let numbers: Vec<f64> =
        words(text).iter().map(|word| number(word)).collect::<Result<_, _>>()?;
    let ellipsoid = match numbers[..] {
        [x, y, z, radius] => Ellipsoid::sphere([x, y, z], radius),
        [x, y, z, a, b, c] => Ellipsoid::new([x, y, z], [a, b, c]),
        _ => Ellipsoid::from_numbers(numbers.try_into().map_err(|_| {
            format!(
                "\"{text}\" is neither \"X Y Z A B C [QW QX QY QZ]\" nor \"X Y Z R\"; put its \
                 numbers within one pair of quotes"
            )
        })?),
    };
    ellipsoid.map_err(|error| error.to_string())
}

/// The ellipse in `X Y A B`, followed by nothing, an angle with its unit, or a direction.
pub fn ellipse(text: &str) -> Result<Ellipse, String> {
    let words = words(text);
    let Some(([x, y, a, b], turn)) = words.split_first_chunk().filter(|(_, turn)| turn.len() <= 2)
    else {
        return Err(format!(
            "\"{text}\" is not \"X Y A B [ANGLE]\"; put its numbers within one pair of quotes"
        ));
    };
    let unturned = Ellipse::new(number(x)?, number(y)?, number(a)?, number(b)?)
        .map_err(|error| error.to_string())?;
    let turned = match turn {
        [ux, uy] => unturned.with_direction(number(ux)?, number(uy)?),
        [angle] => match (angle.strip_suffix("deg"), angle.strip_suffix("rad")) {
            (Some(degrees), _) => unturned.with_degrees(number(degrees)?),
            (_, Some(radians)) => unturned.with_angle(number(radians)?),
            _ if number(angle)? == 0.0 => Ok(unturned),
            _ => {
                return Err(format!(
                    "the angle {angle} has no unit; write {angle}deg or {angle}rad"
                ));
            }
        },
        _ => Ok(unturned),
    };
    turned.map_err(|error| error.to_string())
}

fn number(word: &str) -> Result<f64, String> {
    parse_plain_number(word)
        .ok_or_else(|| format!("\"{word}\" is not a number; write one such as -1.5 or 2e-3"))
}
