//! A user's text: the words of a name, and how it stands in a message.

/// Stands for bytes that are not text. It is a noncharacter, since a valid file may hold U+FFFD.
pub const NOT_TEXT: char = '\u{ffff}';

/// The words of a name in lower case, from `frame_id`, `Frame ID (s)` or `FrameId`.
pub fn words(name: &str) -> Vec<String> {
    let mut spaced = String::new();
    for c in name.chars().take_while(|c| !"([".contains(*c)) {
        let starts_word = c.is_uppercase() && spaced.ends_with(char::is_lowercase);
        spaced.extend(starts_word.then_some(' ').into_iter().chain([c]));
    }
    spaced
        .split(|c: char| !c.is_alphabetic())
        .filter(|it| !it.is_empty())
        .map(str::to_lowercase)
        .collect()
}

/// Whether `word` is in a `list` that has spaces between its words.
pub fn is_in(list: &str, word: &str) -> bool {
    list.split_whitespace().any(|own| own == word)
}

/// A user's text, cut short and kept to one line. Bytes that are not text show even if cut off.
pub fn excerpt(text: &str) -> String {
    let plain = |c: char| {
        if c == '\0' {
            NOT_TEXT
        } else if c.is_control() {
            ' '
        } else {
            c
        }
    };
    let mut shown: String = text.chars().take(40).map(plain).collect();
    if text.chars().nth(40).is_some() {
        shown.push_str("...");
        shown.extend(text.chars().skip(40).find(|&c| c == NOT_TEXT));
    }
    shown
}

/// A column's name as it would be typed after a flag.
pub fn typed(name: &str) -> String {
    let is_plain = name.chars().all(|c| c.is_alphanumeric() || "-_.".contains(c));
    if is_plain { excerpt(name) } else { format!("'{}'", excerpt(name)) }
}
