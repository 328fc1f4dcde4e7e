//! A report's Markdown as an HTML page that opens offline.

mod body;

use askama::Template;
use base64::Engine;
use base64::engine::general_purpose::STANDARD;

pub use body::{Addresses, Body};

/// The page around a report's text. page.html is its template.
#[derive(Template)]
#[template(path = "page.html")]
pub struct Document<'a> {
    /// The report's title, text and contents.
    pub body: &'a Body,
    /// HTML for the sidebar, which leads to other pages. A report that stands alone has none.
    pub navigation: &'a str,
    /// HTML that follows the report's text.
    pub footer: &'a str,
}

/// A file's bytes as a URL.
pub(super) fn data_url(media_type: &str, bytes: &[u8]) -> String {
    format!("data:{media_type};base64,{}", STANDARD.encode(bytes))
}

/// The addresses of a page that holds its own figures, and so needs no other file.
pub(super) struct Embedded<'a>(pub &'a [(String, Vec<u8>)]);

impl Addresses for Embedded<'_> {
    fn image(&self, name: &str) -> Option<String> {
        let (_, bytes) = self.0.iter().find(|(known, _)| known == name)?;
        Some(data_url("image/svg+xml", bytes))
    }

    fn link(&self, target: &str) -> String {
        target.to_owned()
    }
}
