//! A report: a README.md and the files that it refers to.

use std::path::Path;

use super::claim::{self, CLAIMS_FILE, Claim};
use super::html::html;
use super::latex;
use super::words::longest_backtick_run;
use crate::format::{Folder, FolderError, Table};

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
    title: String,
    markdown: String,
    files: Vec<(String, Vec<u8>)>,
    claims: Vec<Claim>,
    /// The heading of the section that is being written.
    section: String,
    /// Each table that is shown, under its section's heading.
    tables: Vec<(String, Table)>,
    with_html: bool,
}

impl Page {
    /// A page with only a title.
    pub fn new(title: &str) -> Self {
        Self {
            title: title.to_owned(),
            markdown: format!("# {title}\n"),
            files: Vec::new(),
            claims: Vec::new(),
            section: title.to_owned(),
            tables: Vec::new(),
            with_html: false,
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

    /// Adds a list.
    pub fn bullets(&mut self, items: impl IntoIterator<Item = String>) -> &mut Self {
        self.text(&items.into_iter().map(|item| format!("- {item}")).collect::<Vec<_>>().join("\n"))
    }

    /// Adds a block of code, which may be any text.
    pub fn code(&mut self, code: &str) -> &mut Self {
        let fence = "`".repeat(longest_backtick_run(code).max(2) + 1);
        self.text(&format!("{fence}\n{code}\n{fence}"))
    }

    /// Shows a table whose cells are Markdown.
    pub fn table(&mut self, table: &Table) -> &mut Self {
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
    pub(super) fn file(&mut self, name: &str, bytes: impl Into<Vec<u8>>) -> &mut Self {
        self.files.retain(|(known, _)| known != name);
        self.files.push((name.to_owned(), bytes.into()));
        self
    }

    /// Adds a table as a CSV file beside the page.
    pub fn csv(&mut self, name: &str, table: &Table) -> &mut Self {
        self.file(name, table.to_csv())
    }

    /// Adds an image file and shows it. `description` is for readers who cannot see it.
    pub fn figure(
        &mut self,
        name: &str,
        description: &str,
        image: impl Into<Vec<u8>>,
    ) -> &mut Self {
        self.file(name, image).text(&format!("![{description}]({name})"))
    }

    /// Shows `STEM.svg`, and links to the numbers behind it, in `STEM.csv`.
    pub fn plot(&mut self, stem: &str, description: &str, svg: String, data: &Table) -> &mut Self {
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

    /// Records a claim for the index of reports.
    pub fn add_claim(&mut self, claim: Claim) -> &mut Self {
        self.claims.push(claim);
        self.csv(CLAIMS_FILE, &claim::table(&self.claims))
    }

    /// Shows `claims` as a list, and records them for the index.
    pub fn claims(&mut self, claims: impl IntoIterator<Item = Claim>) -> &mut Self {
        let claims: Vec<Claim> = claims.into_iter().collect();
        self.bullets(claims.iter().map(Claim::in_words));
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
        let data = if links.is_empty() { links } else { format!("The data: {links}. ") };
        self.heading("Reproduce")
            .text(&format!("{data}Written by ellipse-lab {} with:", env!("CARGO_PKG_VERSION")))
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

    /// Also writes the page as one `index.html` that needs no other file.
    pub(crate) fn with_html(&mut self) -> &mut Self {
        self.with_html = true;
        self
    }

    /// The page's Markdown.
    pub(super) fn markdown(&self) -> &str {
        &self.markdown
    }

    /// Every file of the report, by name.
    pub fn files(&self) -> Vec<(String, Vec<u8>)> {
        let mut files = self.files.clone();
        files.push(("README.md".to_owned(), self.markdown.clone().into_bytes()));
        if self.with_html {
            let load = |name: &str| {
                self.files.iter().find(|(known, _)| known == name).map(|(_, bytes)| bytes.clone())
            };
            files.push((
                "index.html".to_owned(),
                html(&self.title, &[("", &self.markdown)], &load).into_bytes(),
            ));
        }
        files
    }

    /// Writes the report into `folder`, in the place of any earlier one.
    pub fn write(&self, folder: impl AsRef<Path>) -> Result<(), FolderError> {
        Folder::open(folder.as_ref())?.replace(&self.files())
    }
}
