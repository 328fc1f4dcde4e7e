//! A page's table as LaTeX, for the package booktabs.

use pulldown_cmark::{Event, Parser, Tag, TagEnd};

use crate::format::Table;

/// The most characters of a heading that go into a file's name.
const LONGEST_NAME: usize = 40;

/// As in `table-2-errors-of-the-roots.tex`.
pub fn file_name(number: usize, heading: &str) -> String {
    let words = heading.split(|c: char| !c.is_ascii_alphanumeric()).filter(|it| !it.is_empty());
    let mut name = words.collect::<Vec<_>>().join("-").to_ascii_lowercase();
    name.truncate(LONGEST_NAME);
    format!("table-{number}-{}.tex", name.trim_end_matches('-'))
}

/// A `tabular` to put in a `table` with a caption of one's own. The cells are Markdown.
pub fn tabular(heading: &str, table: &Table) -> String {
    let is_number = |cell: &String| cell.starts_with(|c: char| c.is_ascii_digit() || c == '-');
    let alignment = (0..table.header().len()).map(|column| {
        let has_numbers = table.rows().iter().filter_map(|row| row.get(column)).any(is_number);
        if has_numbers { 'r' } else { 'l' }
    });
    let row = |cells: &[String]| {
        format!("{} \\\\\n", cells.iter().map(|it| cell(it)).collect::<Vec<_>>().join(" & "))
    };
    format!(
        "% {}. It needs \\usepackage{{booktabs}}.\n\\begin{{tabular}}{{{}}}\n\\toprule\n{}\\midrule\n\
         {}\\bottomrule\n\\end{{tabular}}\n",
        heading.replace('`', "").replace(char::is_control, " "),
        alignment.collect::<String>(),
        row(table.header()),
        table.rows().iter().map(|cells| row(cells)).collect::<String>(),
    )
}

fn cell(markdown: &str) -> String {
    // Alone, Markdown would take this for a list.
    if markdown == "-" {
        return "--".to_owned();
    }
    let piece = |event| match event {
        Event::Code(code) => format!("\\texttt{{{}}}", escaped(&code)),
        Event::Text(text) | Event::Html(text) | Event::InlineHtml(text) => {
            text.split(' ').map(word).collect::<Vec<_>>().join(" ")
        }
        Event::Start(Tag::Strong) => "\\textbf{".to_owned(),
        Event::Start(Tag::Emphasis) => "\\emph{".to_owned(),
        Event::End(TagEnd::Strong | TagEnd::Emphasis) => "}".to_owned(),
        _ => String::new(),
    };
    Parser::new(markdown).map(piece).collect()
}

/// A number such as `1.4e-15` is set as a power of ten.
fn word(text: &str) -> String {
    match text.split_once('e').filter(|_| text.parse::<f64>().is_ok()) {
        Some((digits, exponent)) => format!("${digits} \\times 10^{{{exponent}}}$"),
        None if text == "inf" => "$\\infty$".to_owned(),
        None => escaped(text),
    }
}

fn escaped(text: &str) -> String {
    let character = |c: char| match c {
        '&' | '%' | '$' | '#' | '_' | '{' | '}' => format!("\\{c}"),
        '\\' => "\\textbackslash{}".to_owned(),
        '^' => "\\textasciicircum{}".to_owned(),
        '~' => "\\textasciitilde{}".to_owned(),
        '<' => "\\textless{}".to_owned(),
        '>' => "\\textgreater{}".to_owned(),
        '|' => "\\textbar{}".to_owned(),
        // At the start of a row these would be arguments of the line break before it.
        '[' | '*' => format!("{{{c}}}"),
        _ => c.to_string(),
    };
    text.chars().map(character).collect()
}

#[cfg(test)]
mod tests {
    use super::cell;
    use crate::report::words::code;

    #[test]
    fn a_users_text_stays_text_and_a_number_is_set_as_one() {
        assert_eq!(cell(&code(r"a_1\x%&{1e5}")), r"\texttt{a\_1\textbackslash{}x\%\&\{1e5\}}");
        assert_eq!(cell("12 (0.5%)"), r"12 (0.5\%)");
        assert_eq!(cell("under 1.4e-15"), r"under $1.4 \times 10^{-15}$");
        assert_eq!([cell("-"), cell("inf")], ["--", r"$\infty$"]);
    }
}
