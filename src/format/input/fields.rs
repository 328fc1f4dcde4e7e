//! A line to its fields.
//!
//! The csv crate would change what some files mean: it does not see a quote that follows padding,
//! it trims within quotes, and it cannot split on runs of spaces.

/// The separators that are tried, in order. A space stands for any run of white space.
pub const SEPARATORS: [char; 5] = [',', ';', '\t', '|', ' '];

fn is_padding(c: char) -> bool {
    c.is_whitespace() || c == '\u{200b}'
}

/// The line's fields, unquoted and without padding, or `None` if a quote is still open at its end.
pub fn split(line: &str, separator: char) -> Option<Vec<String>> {
    let separates = |c: char| if separator == ' ' { c == ' ' || c == '\t' } else { c == separator };
    let mut fields = Vec::with_capacity(16);
    let mut rest = if separator == ' ' { line.trim() } else { line };
    // Each turn uses up a separator.
    loop {
        rest = rest.trim_start_matches(|c| is_padding(c) && (separator == ' ' || c != separator));
        let (mut field, after_quotes) = unquote(rest)?;
        let (bare, after) = match after_quotes.split_once(separates) {
            Some((bare, after)) => (bare, Some(after)),
            None => (after_quotes, None),
        };
        field.push_str(bare.trim_end_matches(is_padding));
        fields.push(field);
        match after {
            Some(after) => rest = after,
            None => return Some(fields),
        }
    }
}

/// The quoted text at the start of `text`, if any, and what follows it.
/// `None` if the quote stays open.
fn unquote(text: &str) -> Option<(String, &str)> {
    let mut quoted = String::new();
    let mut rest = text;
    while let Some(opened) = rest.strip_prefix('"') {
        let (inside, after) = opened.split_once('"')?;
        quoted.push_str(inside);
        // Two quotes in a row stand for one.
        if after.starts_with('"') {
            quoted.push('"');
        }
        rest = after;
    }
    Some((quoted, rest))
}
