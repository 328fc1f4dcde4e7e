//! The reports in their chapters, and the pages and navigation that join them.

use std::path::Path;

use askama::Template;
use ellipse_lab::internals::{Addresses, Body, Document};
use ellipse_lab_experiments::Failure;
use ellipse_lab_experiments::shared::ferrari_or_companion::ON_ELLIPSES;

use crate::chapters::{CHAPTERS, OTHERS};
use crate::failures;
use crate::overview::ferrari_or_companion;
use crate::stored::Report;

pub struct Chapter {
    pub title: &'static str,
    pub reports: Vec<Report>,
}

pub struct Site<'a> {
    root: &'a Path,
    pub chapters: Vec<Chapter>,
}

#[derive(Template)]
#[template(path = "navigation.html")]
struct Navigation<'a> {
    chapters: &'a [Chapter],
    current: &'a str,
    has_failures: bool,
}

#[derive(Template)]
#[template(path = "footer.html")]
struct Footer<'a> {
    previous: Option<&'a Report>,
    next: Option<&'a Report>,
}

impl<'a> Site<'a> {
    /// The reports in the folders of `root`. A chapter with none is left out.
    pub fn read(root: &'a Path) -> Result<Self, Failure> {
        let entries = root.read_dir();
        let entries =
            entries.map_err(|error| format!("--out: cannot read {}: {error}", root.display()))?;
        let reports = entries.flatten().filter(|entry| entry.path().join("claims.csv").is_file());
        let mut folders: Vec<String> =
            reports.filter_map(|entry| entry.file_name().into_string().ok()).collect();
        folders.sort();

        let mut chapters = Vec::new();
        for plan in CHAPTERS {
            let mut reports = Vec::new();
            for &(folder, label) in plan.reports {
                if folders.extract_if(.., |it| it == folder).count() > 0 {
                    reports.push(Report::read(root, folder, label)?);
                }
            }
            chapters.push(Chapter { title: plan.title, reports });
        }
        let others = folders.iter().map(|folder| Report::read(root, folder, folder));
        chapters.push(Chapter { title: OTHERS, reports: others.collect::<Result<_, _>>()? });
        chapters.retain(|chapter| !chapter.reports.is_empty());
        Ok(Self { root, chapters })
    }

    /// Every report, in reading order.
    pub fn reports(&self) -> impl Iterator<Item = &Report> {
        self.chapters.iter().flat_map(|chapter| &chapter.reports)
    }

    pub fn report(&self, folder: &str) -> Option<&Report> {
        self.reports().find(|report| report.folder == folder)
    }

    /// Markdown that was written for `folder`, as HTML for a page in the root.
    pub fn body(&self, markdown: &str, folder: &str) -> Body {
        Body::new(markdown, &FromRoot { site: self, folder })
    }

    /// The page `name`.html, with the navigation.
    pub fn page(&self, name: &str, body: &Body, footer: &str) -> (String, String) {
        let has_failures = self.report(failures::FOLDER).is_some();
        let navigation = Navigation { chapters: &self.chapters, current: name, has_failures };
        let navigation = &navigation.to_string();
        (format!("{name}.html"), Document { body, navigation, footer }.to_string())
    }

    /// A page for each report.
    pub fn report_pages(&self) -> Vec<(String, String)> {
        let reports: Vec<&Report> = self.reports().collect();
        let page = |(place, report): (usize, &&Report)| {
            let previous = place.checked_sub(1).map(|before| reports[before]);
            let footer = Footer { previous, next: reports.get(place + 1).copied() };
            let body = self.body(&self.markdown_of(report), &report.folder);
            self.page(&report.folder, &body, &footer.to_string())
        };
        reports.iter().enumerate().map(page).collect()
    }

    /// A run of the comparison measures neither raw roots nor times. So on its page in the site,
    /// the other reports' findings on those join its own finding on ellipses.
    fn markdown_of(&self, report: &Report) -> String {
        let on_ellipses = report.claims.iter().find(|claim| claim.claim() == ON_ELLIPSES);
        let markdown = match on_ellipses.zip(ferrari_or_companion(self, &report.folder)) {
            Some((own, all)) => report.markdown.replacen(&own.in_words(), &all, 1),
            None => report.markdown.clone(),
        };
        if report.folder == failures::FOLDER { failures::with_links(&markdown) } else { markdown }
    }
}

/// The addresses of one folder's files, from a page in the root.
struct FromRoot<'a> {
    site: &'a Site<'a>,
    /// Empty for the root itself.
    folder: &'a str,
}

impl FromRoot<'_> {
    fn path(&self, name: &str) -> String {
        match name.strip_prefix("../") {
            _ if self.folder.is_empty() => name.to_owned(),
            Some(from_root) => from_root.to_owned(),
            None => format!("{}/{name}", self.folder),
        }
    }
}

impl Addresses for FromRoot<'_> {
    fn image(&self, name: &str) -> Option<String> {
        Some(self.path(name)).filter(|path| self.site.root.join(path).is_file())
    }

    /// A link to Markdown that the site has as a page leads to that page.
    fn link(&self, target: &str) -> String {
        if target.starts_with('#') || target.contains("://") {
            return target.to_owned();
        }
        let (file, anchor) = target.split_at(target.find('#').unwrap_or(target.len()));
        let path = self.path(file);
        let page = match path.as_str() {
            "README.md" => Some("index"),
            "claims.md" => Some("claims"),
            _ => path.strip_suffix("/README.md").filter(|it| self.site.report(it).is_some()),
        };
        page.map_or(format!("{path}{anchor}"), |page| format!("{page}.html{anchor}"))
    }
}
