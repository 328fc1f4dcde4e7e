//! Turns Markdown into HTML, with anchors on its headings, its folds, and a picture for each
//! screen.

use askama::Template;
use pulldown_cmark::{Event, HeadingLevel, Options, Parser, Tag, TagEnd};

use crate::report::page::{FOLD_END, fold_summary, narrow_name};

/// Where the files that a page's Markdown names are to be found.
pub trait Addresses {
    /// The address of the image file `name`, if there is one.
    fn image(&self, name: &str) -> Option<String>;

    /// The address to which a link leads.
    fn link(&self, target: &str) -> String;
}

/// A report's Markdown as HTML.
#[derive(Debug, Clone, Default)]
pub struct Body {
    /// The text of its first heading.
    pub title: String,
    /// Each section's anchor and heading.
    pub sections: Vec<(String, String)>,
    /// All of it, as HTML.
    pub html: String,
}

#[derive(Template)]
#[template(path = "picture.html")]
struct Picture {
    wide: String,
    narrow: Option<String>,
    description: String,
}

#[derive(Template)]
#[template(source = "<details><summary>{{ self.0 }}</summary>\n", ext = "html")]
struct FoldStart<'a>(&'a str);

impl Body {
    /// Converts `markdown`. Any HTML in it but a fold is shown as text.
    pub fn new(markdown: &str, addresses: &dyn Addresses) -> Self {
        let mut body = Self::default();
        let mut events = Parser::new_ext(markdown, Options::ENABLE_TABLES);
        let mut output = Vec::new();
        while let Some(event) = events.next() {
            let mut until = |end: TagEnd| -> Vec<Event> {
                events.by_ref().take_while(|event| *event != Event::End(end)).collect()
            };
            match event {
                Event::Start(Tag::Heading { level, classes, attrs, .. }) => {
                    let inner = until(TagEnd::Heading(level));
                    let id = body.add_heading(level, plain_text(&inner)).map(Into::into);
                    output.push(Event::Start(Tag::Heading { level, id, classes, attrs }));
                    output.extend(inner.into_iter().map(|event| inline(event, addresses)));
                    output.push(Event::End(TagEnd::Heading(level)));
                }
                Event::Start(Tag::Image { dest_url: name, .. }) => {
                    let picture = Picture {
                        wide: addresses.image(&name).unwrap_or_default(),
                        narrow: addresses.image(&narrow_name(&name)),
                        description: plain_text(&until(TagEnd::Image)),
                    };
                    output.push(Event::InlineHtml(picture.to_string().into()));
                }
                Event::Start(Tag::HtmlBlock) => {
                    output.push(block(plain_text(&until(TagEnd::HtmlBlock))));
                }
                Event::Text(text) if text.contains("e-") => {
                    output.extend(with_whole_numbers(&text))
                }
                other => output.push(inline(other, addresses)),
            }
        }
        pulldown_cmark::html::push_html(&mut body.html, output.into_iter());
        body
    }

    /// Notes a heading, and gives a section the anchor that GitHub would give it.
    fn add_heading(&mut self, level: HeadingLevel, heading: String) -> Option<String> {
        if level != HeadingLevel::H2 {
            if self.title.is_empty() {
                self.title = heading;
            }
            return None;
        }
        let mut stem = heading.to_lowercase().replace(' ', "-");
        stem.retain(|c| c.is_alphanumeric() || matches!(c, '-' | '_'));
        let numbered = (1..=self.sections.len()).map(|number| format!("{stem}-{number}"));
        let is_free = |anchor: &String| self.sections.iter().all(|(taken, _)| taken != anchor);
        let anchor = [stem.clone()].into_iter().chain(numbered).find(is_free)?;
        self.sections.push((anchor.clone(), heading));
        Some(anchor)
    }
}

fn plain_text(events: &[Event]) -> String {
    let texts = events.iter().filter_map(|event| match event {
        Event::Text(text) | Event::Code(text) | Event::Html(text) => Some(&**text),
        _ => None,
    });
    texts.collect()
}

/// A page writes no HTML but the two ends of a fold, so any other is someone's text.
fn block(text: String) -> Event<'static> {
    match fold_summary(text.trim()) {
        Some(summary) => Event::Html(FoldStart(summary).to_string().into()),
        None if text.trim() == FOLD_END => Event::Html(text.into()),
        None => Event::Text(text.into()),
    }
}

/// A line may break at a hyphen, but must not within a number such as 1e-16.
fn with_whole_numbers(text: &str) -> Vec<Event<'static>> {
    let events = |word: &str| {
        let is_number = word.trim_matches(|c: char| !c.is_ascii_digit()).parse::<f64>().is_ok();
        let bare = word.trim_end();
        let [bare, space] = [bare, &word[bare.len()..]].map(|it| Event::Text(it.to_owned().into()));
        let [open, close] =
            [r#"<span class="number">"#, "</span>"].map(|it| Event::InlineHtml(it.into()));
        if is_number && word.contains("e-") {
            vec![open, bare, close, space]
        } else {
            vec![bare, space]
        }
    };
    text.split_inclusive(' ').flat_map(events).collect()
}

fn inline<'a>(event: Event<'a>, addresses: &dyn Addresses) -> Event<'a> {
    match event {
        Event::InlineHtml(text) => Event::Text(text),
        Event::Start(Tag::Link { link_type, dest_url, title, id }) => {
            let dest_url = addresses.link(&dest_url).into();
            Event::Start(Tag::Link { link_type, dest_url, title, id })
        }
        other => other,
    }
}
