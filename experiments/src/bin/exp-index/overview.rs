//! The overview: the comparison's finding, and a card for each chapter.

use askama::Template;
use ellipse_lab::internals::{Body, Document};
use ellipse_lab_experiments::shared::ferrari_or_companion::{IN_TIME, ON_ELLIPSES, ON_ROOTS};

use crate::site::{Chapter, Site};
use crate::stored::Report;

const TITLE: &str = "How right are ellipse collision tests?";

const INTRODUCTION: &str = "These reports judge ways to intersect two ellipses against exact \
    arithmetic. `radius-sum` adds the two radii along the line of centres. `ferrari` and \
    `companion` solve a quartic equation for the intersection points, by a careful form of \
    Ferrari's formula and as the eigenvalues of its companion matrix. `certified` is this \
    project's own method. Most test pairs are built to be hard, so the rates are not those of any \
    game, and [even harder ones](../docs/reference/methods.md#the-families) break every method \
    here but `certified`.";

const PLAYGROUND: &str = "**Try it yourself:** in [the playground](playground/index.html) you can \
    drag two ellipses, and watch each method be right or wrong.";

const RIVALS: &str = "**Ferrari's formula or the companion matrix?**";

const CLOSING: &str = "[One page](claims.md) lists each claim of the tutorials with our verdict, \
    and [the manual](../docs/README.md) says how to test your own solver.";

/// The three findings on `ferrari` against `companion`, if the site has their reports, as Markdown
/// for the folder `shown_in`. Each links to its own report.
pub fn ferrari_or_companion(site: &Site, shown_in: &str) -> Option<String> {
    let sources = [("comparison", ON_ELLIPSES), ("quartics", ON_ROOTS), ("speed", IN_TIME)];
    let item = |(folder, question)| {
        let claim = site.report(folder)?.claims.iter().find(|claim| claim.claim() == question)?;
        let finding = claim.evidence();
        let root = if shown_in.is_empty() { "" } else { "../" };
        let link = format!(" ([{folder}]({root}{folder}/README.md)).");
        let end = if folder == shown_in { "." } else { &link };
        Some(format!("- {}{end}", finding.trim_end_matches('.')))
    };
    let items: Option<Vec<String>> = sources.into_iter().map(item).collect();
    Some(items?.join("\n"))
}

/// The parts of the comparison's opening, as Markdown for the root.
#[derive(Default)]
struct Finding {
    advice: String,
    table: String,
    key: String,
    figure: String,
}

impl Finding {
    fn of(comparison: &Report) -> Self {
        let blocks: Vec<&str> = comparison.opening().collect();
        let start_of =
            |mark| blocks.iter().position(|it| it.starts_with(mark)).unwrap_or(blocks.len());
        let figure = start_of("![");
        let table = start_of("|").min(figure);
        let key = (table + 1).min(figure);
        Self {
            advice: blocks[..table].join("\n\n"),
            table: blocks[table..key].join("\n\n"),
            key: blocks[key..figure].join("\n\n"),
            figure: blocks[figure..].join("\n\n").replacen("](", "](comparison/", 1),
        }
    }
}

struct Card<'a> {
    chapter: &'a Chapter,
    /// The report whose answer and picture stand for the chapter.
    lead: &'a Report,
    /// That answer, as HTML.
    answer: String,
}

#[derive(Template)]
#[template(path = "overview.html")]
struct Overview<'a> {
    title: &'a str,
    /// These are HTML.
    introduction: String,
    advice: String,
    table: String,
    key: String,
    figure: String,
    rivals: String,
    closing: String,
    cards: &'a [Card<'a>],
}

/// index.html and README.md.
pub fn files(site: &Site) -> [(String, String); 2] {
    let html = |markdown: &str| site.body(markdown, "").html;
    let Finding { advice, table, key, figure } =
        site.report("comparison").map(Finding::of).unwrap_or_default();
    let rivals = ferrari_or_companion(site, "").map(|list| format!("{RIVALS}\n\n{list}"));
    let rivals = rivals.unwrap_or_default();
    let cards = site.chapters.iter().filter_map(|chapter| {
        let lead =
            chapter.reports.iter().find(|it| it.has_thumbnail).or(chapter.reports.first())?;
        Some(Card { chapter, lead, answer: html(lead.answer()) })
    });
    let overview = Overview {
        title: TITLE,
        introduction: html(INTRODUCTION) + &html(PLAYGROUND),
        advice: html(&advice),
        table: html(&table),
        key: html(&key),
        figure: html(&figure),
        rivals: html(&rivals),
        closing: html(CLOSING),
        cards: &cards.collect::<Vec<_>>(),
    };
    let body = &Body { title: TITLE.to_owned(), sections: Vec::new(), html: overview.to_string() };
    let page = Document { body, navigation: "", footer: "" }.to_string();

    let on_site =
        "Open `index.html` in a browser to read the reports as a site, which works offline.";
    let mut blocks = vec![format!("# {TITLE}"), format!("{INTRODUCTION} {on_site}")];
    blocks.extend([PLAYGROUND.to_owned(), advice, table, key, figure, rivals]);
    blocks.extend(site.chapters.iter().map(chapter_in_markdown));
    blocks.push(CLOSING.to_owned());
    blocks.retain(|block| !block.is_empty());
    [("index.html".to_owned(), page), ("README.md".to_owned(), blocks.join("\n\n") + "\n")]
}

fn chapter_in_markdown(Chapter { title, reports }: &Chapter) -> String {
    let item =
        |it: &Report| format!("- [{}]({}/README.md) {}", it.question(), it.folder, it.answer());
    format!("## {title}\n\n{}", reports.iter().map(item).collect::<Vec<_>>().join("\n"))
}
