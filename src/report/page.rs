//! A report: a README.md and the files that it refers to.

use std::path::Path;

use super::claim::{self, CLAIMS_FILE, Claim};
use super::html::{Body, Document, Embedded};
use super::words::longest_backtick_run;
use super::{Figure, latex};
use crate::format::{Folder, FolderError, Table};

/// A table of more rows than this is folded away until the reader opens it.
const MOST_OPEN_ROWS: usize = 10;

/// What stands before and after a fold's summary, and at its end. GitHub shows these as a fold too.
const FOLD_START: [&str; 2] = ["<details><summary>", "</summary>"];
pub(super) const FOLD_END: &str = "</details>";

/// The summary of the fold that `line` starts.
pub(super) fn fold_summary(line: &str) -> Option<&str> {
    line.strip_prefix(FOLD_START[0])?.strip_suffix(FOLD_START[1])
}

/// The file that holds the figure `name` as it is laid out for a phone.
pub(super) fn narrow_name(name: &str) -> String {
    format!("{}.narrow.svg", name.trim_end_matches(".svg"))
}

/// A page in Markdown, with its tables and figures.
/// Put a user's text through [`words::code`](super::words::code).
///
/// ```no_run
/// let mut page = ellipse_lab::report::Page::new("Does it work?");
/// page.heading("Answer").text("It does.").reproduced_by("cargo run --bin exp-mine");
/// page.write("reports/mine")?;
/// # Ok::<(), ellipse_lab::format::FolderError>(())
/// ```
#[derive(Debug, Clone)]
pub struct Page {
    markdown: String,
    files: Vec<(String, Vec<u8>)>,
    claims: Vec<Claim>,
    /// The heading of the section that is being written.
    section: String,
    /// Each table that is shown, under its section's heading.
    tables: Vec<(String, Table)>,
    /// Whether what is being written is within a fold.
    is_in_fold: bool,
}

impl Page {
    /// A page with only a title.
    pub fn new(title: &str) -> Self {
        Self {
            markdown: format!("# {title}\n"),
            files: Vec::new(),
            claims: Vec::new(),
            section: title.to_owned(),
            tables: Vec::new(),
            is_in_fold: false,
        }
    }

    /// Adds a paragraph of Markdown.
    pub fn text(&mut self, markdown: &str) -> &mut Self {
        self.markdown.extend(["\n", markdown, "\n"]);
        self
    }

    /// Starts a section.
    pub fn heading(&mut self, heading: &str) -> &mut Self {
        heading.clone_into(&mut self.section);
        self.text(&format!("## {heading}"))
    }

    /// Adds a list, unless it is empty.
    pub fn bullets(&mut self, items: impl IntoIterator<Item = String>) -> &mut Self {
        let items: Vec<String> = items.into_iter().map(|item| format!("- {item}")).collect();
        if items.is_empty() { self } else { self.text(&items.join("\n")) }
    }

    /// Adds a block of code, which may be any text.
    pub fn code(&mut self, code: &str) -> &mut Self {
        let fence = "`".repeat(longest_backtick_run(code).max(2) + 1);
        self.text(&format!("{fence}\n{code}\n{fence}"))
    }

    /// Folds away what `add` writes, until the reader opens it. `summary` is plain text of your
    /// own, which says what is inside.
    pub fn folded(&mut self, summary: &str, add: impl FnOnce(&mut Self)) -> &mut Self {
        self.text(&FOLD_START.join(summary));
        let was_in_fold = std::mem::replace(&mut self.is_in_fold, true);
        add(self);
        self.is_in_fold = was_in_fold;
        self.text(FOLD_END)
    }

    /// Shows a table whose cells are Markdown. A long one is folded, unless it is in a fold
    /// already.
    pub fn table(&mut self, table: &Table) -> &mut Self {
        if table.rows().len() > MOST_OPEN_ROWS && !self.is_in_fold {
            let summary = format!("Show the table ({} rows)", table.rows().len());
            return self.folded(&summary, |page| _ = page.table(table));
        }
        self.tables.push((self.section.clone(), table.clone()));
        let line = |cells: &[String]| {
            format!(
                "| {} |",
                cells.iter().map(|cell| cell.replace('|', "\\|")).collect::<Vec<_>>().join(" | ")
            )
        };
        let head = [line(table.header()), "|---".repeat(table.header().len()) + "|"];
        self.text(
            &head
                .into_iter()
                .chain(table.rows().iter().map(|row| line(row)))
                .collect::<Vec<_>>()
                .join("\n"),
        )
    }

    /// Adds a file beside the page.
    fn file(&mut self, name: &str, bytes: impl Into<Vec<u8>>) -> &mut Self {
        self.files.retain(|(known, _)| known != name);
        self.files.push((name.to_owned(), bytes.into()));
        self
    }

    /// Adds a table as a CSV file beside the page.
    pub fn csv(&mut self, name: &str, table: &Table) -> &mut Self {
        self.file(name, table.to_csv())
    }

    /// Shows a figure, and stores it as the SVG file `name`, with its layout for a phone beside it.
    /// `description` is for readers who cannot see it.
    pub fn figure(
        &mut self,
        name: &str,
        description: &str,
        figure: impl Into<Figure>,
    ) -> &mut Self {
        let figure = figure.into();
        if let Some(narrow) = figure.narrow() {
            self.file(&narrow_name(name), narrow);
        }
        self.file(name, &*figure).text(&format!("![{description}]({name})"))
    }

    /// Stores some panels of `figure` as `thumbnail.svg`, which stands for the report in an
    /// overview.
    pub fn thumbnail(&mut self, figure: &Figure, panels: &[usize]) -> &mut Self {
        self.file("thumbnail.svg", figure.thumbnail(panels))
    }

    /// Shows `STEM.svg`, and links to the numbers behind it, in `STEM.csv`.
    pub fn plot(&mut self, stem: &str, description: &str, svg: Figure, data: &Table) -> &mut Self {
        let name = format!("{stem}.csv");
        self.figure(&format!("{stem}.svg"), description, svg).csv(&name, data).data_in(&name)
    }

    /// Says which of the page's CSV files is behind the last figure or table.
    pub(super) fn data_in(&mut self, name: &str) -> &mut Self {
        self.text(&format!("Data: [{name}]({name})"))
    }

    /// Adds each table so far as a LaTeX file too, for the package booktabs.
    pub fn with_latex(&mut self) -> &mut Self {
        let files = (1..).zip(&self.tables).map(|(number, (heading, table))| {
            (latex::file_name(number, heading), latex::tabular(heading, table).into_bytes())
        });
        self.files.extend(files);
        self
    }

    /// Shows a claim as a paragraph, and records it for the overview of the reports, so that the
    /// two always say the same.
    pub fn add_claim(&mut self, claim: Claim) -> &mut Self {
        self.text(&claim.in_words());
        self.claims.push(claim);
        self.csv(CLAIMS_FILE, &claim::table(&self.claims))
    }

    /// The same for each of `claims`.
    pub fn claims(&mut self, claims: impl IntoIterator<Item = Claim>) -> &mut Self {
        claims.into_iter().fold(self, Self::add_claim)
    }

    /// Ends the page with its tables' names, the version and the command that writes it again.
    pub fn reproduced_by(&mut self, command: &str) -> &mut Self {
        let tables = self
            .files
            .iter()
            .map(|(name, _)| name)
            .filter(|name| name.ends_with(".csv") && *name != CLAIMS_FILE);
        let links = super::words::list(tables.map(|name| format!("[{name}]({name})")));
        let data = if links.is_empty() {
            links
        } else {
            format!("The numbers behind this page are in {links}. ")
        };
        self.heading("Reproduce")
            .text(&format!(
                "{data}Version {} of ellipse-lab wrote the page, with this command:",
                env!("CARGO_PKG_VERSION")
            ))
            .code(command)
    }

    /// Gives each of its tables the name that `rename` makes of its own, in the links too.
    #[doc(hidden)]
    pub fn rename_tables(&mut self, rename: impl Fn(&str) -> String) -> &mut Self {
        for (name, _) in self.files.iter_mut().filter(|(name, _)| name.ends_with(".csv")) {
            let new = rename(name);
            self.markdown =
                self.markdown.replace(&format!("[{name}]({name})"), &format!("[{new}]({new})"));
            *name = new;
        }
        self
    }

    /// The page's Markdown so far.
    pub(super) fn markdown(&self) -> &str {
        &self.markdown
    }

    /// The text of all its SVG files so far.
    pub(super) fn figures(&self) -> String {
        let figures = self.files.iter().filter(|(name, _)| name.ends_with(".svg"));
        figures.map(|(_, svg)| String::from_utf8_lossy(svg)).collect()
    }

    /// Every file of the report, by name. `index.html` is the page with its figures embedded.
    pub fn files(&self) -> Vec<(String, Vec<u8>)> {
        let body = Body::new(&self.markdown, &Embedded(&self.files));
        let html = Document { body: &body, navigation: "", footer: "" }.to_string();
        let pages = [("README.md", self.markdown.clone()), ("index.html", html)];
        let pages = pages.map(|(name, text)| (name.to_owned(), text.into_bytes()));
        self.files.iter().cloned().chain(pages).collect()
    }

    /// Writes the report into `folder`, in the place of any earlier one.
    pub fn write(&self, folder: impl AsRef<Path>) -> Result<(), FolderError> {
        Folder::open(folder.as_ref())?.replace(&self.files())
    }
}
