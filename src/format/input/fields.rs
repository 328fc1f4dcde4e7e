//! A line to its fields.
//!
//! The csv crate cannot split on runs of spaces, nor bound a record's length, so this is done here.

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
        let mut field = String::new();
        let mut reopened = false;
        while let Some(quoted) = rest.strip_prefix('"') {
            let (inside, after) = quoted.split_once('"')?;
            field.extend(reopened.then_some('"'));
            field.push_str(inside);
            rest = after;
            reopened = true;
        }
        let (bare, after) =
            rest.split_once(separates).map_or((rest, None), |(bare, after)| (bare, Some(after)));
        field.push_str(bare.trim_end_matches(is_padding));
        fields.push(field);
        match after {
            Some(after) => rest = after,
            None => return Some(fields),
        }
    }
}
