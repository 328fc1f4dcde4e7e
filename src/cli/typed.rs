//! An ellipse as it is typed on the command line.

use crate::format::parse_plain_number;
use crate::shape::Ellipse;

/// The ellipse in `X Y A B`, followed by nothing, an angle with its unit, or a direction.
pub fn ellipse(text: &str) -> Result<Ellipse, String> {
    let text = text
        .to_lowercase()
        .replace('\u{2212}', "-")
        .replace('°', "deg")
        .replace(" deg", "deg")
        .replace(" rad", "rad");
    // Commas separate only where spaces do not, so that "1,5 0 2 1" is not read as five numbers.
    let words: Vec<&str> = if text.trim().contains(' ') {
        text.split_whitespace().map(|word| word.trim_end_matches(',')).collect()
    } else {
        text.split(',').collect()
    };
    let Some(([x, y, a, b], turn)) = words.split_first_chunk().filter(|(_, turn)| turn.len() <= 2)
    else {
        return Err(format!(
            "\"{text}\" is not \"X Y A B [ANGLE]\"; put its numbers within one pair of quotes"
        ));
    };
    let unturned = Ellipse::new(number(x)?, number(y)?, number(a)?, number(b)?)
        .map_err(|error| error.to_string())?;
    let turned = match *turn {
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
