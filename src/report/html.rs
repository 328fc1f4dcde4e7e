//! Markdown pages as one HTML file that opens offline.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use pulldown_cmark::{Event, HeadingLevel, Options, Parser, Tag, TagEnd};

use super::svg::escape;

/// Joins `sections`, each a folder and its Markdown. `load` gives an image's bytes by its path.
pub(super) fn html(
    title: &str,
    sections: &[(&str, &str)],
    load: &dyn Fn(&str) -> Option<Vec<u8>>,
) -> String {
    let mut body = String::new();
    for &(folder, markdown) in sections {
        let path = |name: &str| {
            if folder.is_empty() || name.contains(':') {
                name.to_owned()
            } else {
                format!("{folder}/{name}")
            }
        };
        let lower = |level: HeadingLevel| {
            HeadingLevel::try_from(level as usize + usize::from(!folder.is_empty()))
                .unwrap_or(level)
        };
        let target = |name: &str| match name.strip_suffix("/README.md") {
            Some(section) if sections.iter().any(|(folder, _)| *folder == section) => {
                format!("#{section}")
            }
            _ => path(name),
        };
        let events = Parser::new_ext(markdown, Options::ENABLE_TABLES).map(|event| match event {
            // Nothing that we write is HTML, so any that appears is someone's text.
            Event::Html(text) | Event::InlineHtml(text) => Event::Text(text),
            Event::Start(Tag::Image { link_type, dest_url, title, id }) => {
                let embedded = load(&path(&dest_url))
                    .map_or_else(|| path(&dest_url), |bytes| data_url(&dest_url, &bytes));
                Event::Start(Tag::Image { link_type, dest_url: embedded.into(), title, id })
            }
            Event::Start(Tag::Link { link_type, dest_url, title, id }) => {
                Event::Start(Tag::Link { link_type, dest_url: target(&dest_url).into(), title, id })
            }
            Event::Start(Tag::Heading { level, id, classes, attrs }) => {
                Event::Start(Tag::Heading { level: lower(level), id, classes, attrs })
            }
            Event::End(TagEnd::Heading(level)) => Event::End(TagEnd::Heading(lower(level))),
            other => other,
        });
        body += &if folder.is_empty() {
            "<section>\n".to_owned()
        } else {
            format!("<section id=\"{}\">\n", escape(folder))
        };
        pulldown_cmark::html::push_html(&mut body, events);
        body += "</section>\n";
    }
    let title = escape(title);
    let style = include_str!("page.css");
    let script = include_str!("page.js");
    format!(
        "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n<meta name=\"viewport\" \
         content=\"width=device-width, initial-scale=1\">\n<title>{title}</title>\n<style>\n\
         {style}</style>\n<main>\n{body}</main>\n<script>\n{script}</script>\n</html>\n"
    )
}

/// A file's bytes as a URL, typed by the ending of its name.
pub(super) fn data_url(name: &str, bytes: &[u8]) -> String {
    let kind = name
        .rsplit('.')
        .next()
        .map_or("", |ending| if ending == "svg" { "svg+xml" } else { ending });
    format!("data:image/{kind};base64,{}", STANDARD.encode(bytes))
}
