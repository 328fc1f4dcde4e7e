//! Ellipses as they are typed, and what their decimals would have meant.

use crate::certified::relation;
use crate::cli::console::{Done, refuse};
use crate::format::parse_plain_number;
use crate::shape::{Ellipse, Pair, Relation};

/// The ellipse in `X Y A B`, followed by nothing, an angle with its unit, or a direction.
pub fn ellipse(which: &str, text: &str) -> Done<Ellipse> {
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
    let number = |word: &str| {
        parse_plain_number(word).map_or_else(
            || refuse(format!("the {which} ellipse: \"{word}\" is not a number; write one such as -1.5 or 2e-3")),
            Ok,
        )
    };
    let ([x, y, a, b], turn) = match words.split_first_chunk() {
        Some((lengths, turn)) if turn.len() <= 2 => (lengths.map(number), turn),
        _ => {
            return refuse(format!(
                "the {which} ellipse: \"{text}\" is not \"X Y A B [ANGLE]\"; put its numbers \
                 within one pair of quotes"
            ));
        }
    };
    let unturned = Ellipse::new(x?, y?, a?, b?);
    let ellipse = match *turn {
        [ux, uy] => number(ux)
            .and_then(|ux| Ok((ux, number(uy)?)))
            .map(|(ux, uy)| unturned?.with_direction(ux, uy))?,
        [angle] => match (angle.strip_suffix("deg"), angle.strip_suffix("rad")) {
            (Some(degrees), _) => number(degrees).map(|degrees| unturned?.with_degrees(degrees))?,
            (_, Some(radians)) => number(radians).map(|radians| unturned?.with_angle(radians))?,
            _ if number(angle)? == 0.0 => unturned,
            _ => {
                return refuse(format!(
                    "the {which} ellipse: the angle {angle} has no unit; write {angle}deg or \
                     {angle}rad"
                ));
            }
        },
        _ => unturned,
    };
    ellipse.or_else(|error| refuse(format!("the {which} ellipse: {error}")))
}

/// The shortest decimals of `values`, all times the one power of ten that makes them whole;
/// `None` if f64 cannot hold those.
fn as_whole_numbers<const N: usize>(values: [f64; N]) -> Option<[f64; N]> {
    let decimal = |value: f64| {
        let text = format!("{value:e}");
        let (mantissa, exponent) = text.split_once('e')?;
        let places = mantissa.split_once('.').map_or(0, |(_, fraction)| fraction.len() as i32);
        Some((
            mantissa.replace('.', "").parse::<i64>().ok()?,
            exponent.parse::<i32>().ok()? - places,
        ))
    };
    let decimals: Vec<(i64, i32)> = values.into_iter().map(decimal).collect::<Option<_>>()?;
    let unit =
        decimals.iter().filter(|(digits, _)| *digits != 0).map(|(_, exponent)| *exponent).min()?;
    let whole = decimals.iter().map(|&(digits, exponent)| match digits {
        0 => Some(0.0),
        _ => digits
            .checked_mul(10i64.checked_pow((exponent - unit) as u32)?)
            .filter(|whole| whole.abs() <= 1 << 53)
            .map(|whole| whole as f64),
    });
    whole.collect::<Option<Vec<_>>>()?.try_into().ok()
}

/// A note if the numbers, read as exact decimals, would be related otherwise.
/// Scaling changes no relation.
pub fn decimal_note(pair: &Pair, in_binary: Relation) -> Option<String> {
    let [[x1, y1, a1, b1, ..], [x2, y2, a2, b2, ..]] = pair.numbers();
    let [x1, y1, a1, b1, x2, y2, a2, b2] = as_whole_numbers([x1, y1, a1, b1, x2, y2, a2, b2])?;
    let [[ux1, uy1], [ux2, uy2]] = [pair.first, pair.second]
        .map(|ellipse| as_whole_numbers(ellipse.direction()).unwrap_or(ellipse.direction()));
    let typed =
        Pair::from_numbers([[x1, y1, a1, b1, ux1, uy1], [x2, y2, a2, b2, ux2, uy2]]).ok()?;
    let in_decimal = relation(&typed.first, &typed.second);
    (in_decimal != in_binary).then(|| {
        format!(
            "Note: as exact decimals, the typed numbers would be {in_decimal}. f64 cannot hold \
             them all, and the nearest\nf64 values, which are what every program gets, are \
             {in_binary}.\n"
        )
    })
}
