//! A page's table as LaTeX, for the package booktabs.

use pulldown_cmark::{Event, Parser, Tag, TagEnd};

use crate::format::Table;

/// The most characters of a heading that go into a file's name.
const LONGEST_NAME: usize = 100;

/// A `tabular` does not wrap its cells, so a heading or a long cell is broken into lines of about
/// these many characters. That keeps a table within a page.
const HEADING_WIDTH: usize = 10;
const CELL_WIDTH: usize = 16;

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
    let side = |column| {
        let has_numbers = table.rows().iter().filter_map(|row| row.get(column)).any(is_number);
        if has_numbers { 'r' } else { 'l' }
    };
    let alignment: Vec<char> = (0..table.header().len()).map(side).collect();
    let row = |cells: &[String], width, anchor| {
        let stacked = |(markdown, side): (&String, &char)| match &lines(markdown, width)[..] {
            [line] => line.clone(),
            lines => format!(
                "\\begin{{tabular}}[{anchor}]{{@{{}}{side}@{{}}}}{}\\end{{tabular}}",
                lines.join("\\\\")
            ),
        };
        let cells: Vec<String> = cells.iter().zip(&alignment).map(stacked).collect();
        format!("{} \\\\\n", cells.join(" & "))
    };
    format!(
        "% {}. It needs \\usepackage{{booktabs}}.\n\\begin{{tabular}}{{{}}}\n\\toprule\n{}\\midrule\n\
         {}\\bottomrule\n\\end{{tabular}}\n",
        heading.replace('`', "").replace(char::is_control, " "),
        String::from_iter(&alignment),
        row(table.header(), HEADING_WIDTH, 'b'),
        table.rows().iter().map(|cells| row(cells, CELL_WIDTH, 't')).collect::<String>(),
    )
}

/// A cell as lines of LaTeX, each of about `width` characters as it is printed.
fn lines(markdown: &str, width: usize) -> Vec<String> {
    let mut lines: Vec<Word> = Vec::new();
    for word in words(markdown) {
        match lines.last_mut().filter(|line| line.length + word.length < width) {
            Some(line) => line.push(&format!(" {}", word.latex), 1 + word.length),
            None => lines.push(word),
        }
    }
    lines.into_iter().map(|line| line.latex).collect()
}

/// Some LaTeX, and how many characters it prints.
#[derive(Default)]
struct Word {
    latex: String,
    length: usize,
}

impl Word {
    fn push(&mut self, latex: &str, length: usize) {
        self.latex += latex;
        self.length += length;
    }
}

/// The parts of a cell between which a line may break. Code is never broken.
fn words(markdown: &str) -> Vec<Word> {
    // Alone, Markdown would take this for a list.
    if markdown == "-" {
        return vec![Word { latex: "--".to_owned(), length: 1 }];
    }
    let (mut words, mut last, mut style) = (Vec::new(), Word::default(), None);
    for event in Parser::new(markdown) {
        match event {
            Event::Code(code) => {
                last.push(&styled(Some("texttt"), escaped(&code)), code.chars().count());
            }
            Event::Text(text) | Event::Html(text) | Event::InlineHtml(text) => {
                for (place, piece) in text.split(' ').enumerate() {
                    if place > 0 {
                        words.push(std::mem::take(&mut last));
                    }
                    last.push(&styled(style, word(piece)), piece.chars().count());
                }
            }
            Event::Start(Tag::Strong) => style = Some("textbf"),
            Event::Start(Tag::Emphasis) => style = Some("emph"),
            Event::End(TagEnd::Strong | TagEnd::Emphasis) => style = None,
            _ => {}
        }
    }
    words.push(last);
    words
}

fn styled(command: Option<&str>, latex: String) -> String {
    command.map_or_else(|| latex.clone(), |command| format!("\\{command}{{{latex}}}"))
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
    use super::lines;
    use crate::report::words::code;

    fn cell(markdown: &str) -> String {
        lines(markdown, usize::MAX).concat()
    }

    #[test]
    fn a_long_cell_is_broken_at_spaces_but_not_within_code() {
        assert_eq!(lines("only `a long name`", 10), ["only", r"\texttt{a long name}"]);
        assert_eq!(lines("198 of 4,674 (4.2%)", 16), ["198 of 4,674", r"(4.2\%)"]);
    }

    #[test]
    fn a_users_text_stays_text_and_a_number_is_set_as_one() {
        assert_eq!(cell(&code(r"a_1\x%&{1e5}")), r"\texttt{a\_1\textbackslash{}x\%\&\{1e5\}}");
        assert_eq!(cell("12 (0.5%)"), r"12 (0.5\%)");
        assert_eq!(cell("under 1.4e-15"), r"under $1.4 \times 10^{-15}$");
        assert_eq!([cell("-"), cell("inf")], ["--", r"$\infty$"]);
    }
}
