//! A report as its experiment left it.

use std::fs;
use std::path::Path;

use ellipse_lab::report::Claim;
use ellipse_lab_experiments::Failure;

pub struct Report {
    pub folder: String,
    /// Its name in the navigation.
    pub label: String,
    pub markdown: String,
    pub claims: Vec<Claim>,
    pub has_thumbnail: bool,
}

impl Report {
    pub fn read(root: &Path, folder: &str, label: &str) -> Result<Self, Failure> {
        let path = |name| root.join(folder).join(name);
        let unreadable = |name, error: &dyn std::fmt::Display| {
            format!("cannot read {}: {error}; run its experiment again", path(name).display())
        };
        let markdown = fs::read_to_string(path("README.md"));
        let markdown = markdown.map_err(|error| unreadable("README.md", &error))?;
        let claims = csv::Reader::from_path(path("claims.csv"))
            .and_then(|reader| reader.into_deserialize().collect())
            .map_err(|error| unreadable("claims.csv", &error))?;
        Ok(Self {
            folder: folder.to_owned(),
            label: label.to_owned(),
            markdown: markdown.replace("\r\n", "\n"),
            claims,
            has_thumbnail: path("thumbnail.svg").is_file(),
        })
    }

    /// Its title.
    pub fn question(&self) -> &str {
        self.markdown.lines().next().unwrap_or_default().trim_start_matches("# ")
    }

    /// The bold sentence with which it opens.
    pub fn answer(&self) -> &str {
        self.markdown.split("**").nth(1).unwrap_or_default()
    }

    /// The entries of its glossary for the terms that occur in `text`.
    pub fn definitions_for<'a>(&'a self, text: &str) -> impl Iterator<Item = &'a str> {
        let glossary = self.markdown.split_once("## Terms on this page").unwrap_or_default().1;
        glossary.lines().filter(move |line| {
            let term = line.strip_prefix("- ").and_then(|entry| entry.split_once(": "));
            term.is_some_and(|(term, _)| text.contains(term.trim_matches('*')))
        })
    }

    /// The paragraphs, lists, tables and figures between its title and its first section.
    pub fn opening(&self) -> impl Iterator<Item = &str> {
        self.markdown.split("\n\n").skip(1).take_while(|block| !block.starts_with("## "))
    }
}
