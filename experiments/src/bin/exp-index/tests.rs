//! The list of experiments, and the site of their committed reports.

use std::fs;
use std::path::Path;

use ellipse_lab_experiments::testing::{Report, command_line};

use crate::chapters::CHAPTERS;
use crate::run;
use crate::site::Site;

fn package() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

fn source(name: &str, file: &str) -> String {
    fs::read_to_string(package().join(format!("src/bin/exp-{name}/{file}"))).unwrap_or_default()
}

fn folders_in(path: &Path) -> Vec<String> {
    let entries =
        path.read_dir().unwrap().map(Result::unwrap).filter(|entry| entry.path().is_dir());
    let mut names: Vec<String> =
        entries.map(|entry| entry.file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

/// The name of each experiment that has a report of its own.
fn experiments() -> Vec<String> {
    let folders = folders_in(&package().join("src/bin"));
    let names = folders.iter().map(|folder| folder.strip_prefix("exp-").unwrap().to_owned());
    names.filter(|name| name != "index").collect()
}

/// The site of a copy of these committed reports.
fn index_of(names: &[String]) -> Report {
    let root = Report::temporary();
    for name in names {
        fs::create_dir(root.path().join(name)).unwrap();
        for (file, bytes) in Report::committed(name).files() {
            fs::write(root.path().join(name).join(file), bytes).unwrap();
        }
    }
    let ending = run(command_line(&[], &root));
    assert_eq!(ending.status(), 0, "{ending}");
    root
}

#[test]
fn each_experiment_has_a_report_and_a_row_in_the_readme() {
    let mut reports = folders_in(Report::committed("").path());
    reports.retain(|folder| folder != "playground");
    assert_eq!(experiments(), reports);
    let readme = fs::read_to_string(package().join("README.md")).unwrap();
    for name in experiments() {
        let report = Report::committed(&name).text("README.md");
        let question = report.lines().next().unwrap().trim_start_matches("# ");
        let row = format!(
            "| {question} | `cargo run --release --bin exp-{name}` | \
             [{name}](../reports/{name}/README.md) |"
        );
        assert!(readme.contains(&row), "experiments/README.md needs the row\n{row}");
    }
}

/// `make check-reports` finds these tests by their name, and runs only those that are ignored.
#[test]
fn each_experiment_has_a_test_of_its_committed_report() {
    let test = "#[test]\n\
                #[ignore = \"a full run; `make check-release` runs it\"]\n\
                fn the_committed_report_is_what_the_code_writes() {";
    for name in experiments() {
        assert!(source(&name, "main.rs").contains("mod tests;"), "exp-{name} needs `mod tests;`");
        let tests = source(&name, "tests.rs").replace("\r\n", "\n");
        assert!(tests.contains(test), "exp-{name}/tests.rs needs the test\n{test}");
    }
}

#[test]
fn the_committed_site_is_that_of_the_committed_reports() {
    Report::committed("").assert_holds(&index_of(&experiments()).files(), &[]);
}

/// The text of each page of the committed site, by its file's name.
fn pages() -> Vec<(String, String)> {
    let files = Report::committed("").files().into_iter();
    let pages = files.filter(|(name, _)| name.ends_with(".html"));
    pages.map(|(name, bytes)| (name, String::from_utf8(bytes).unwrap())).collect()
}

/// What follows each `start` in `text`, up to the next quotation mark.
fn values<'a>(text: &'a str, start: &'a str) -> impl Iterator<Item = &'a str> {
    text.split(start).skip(1).filter_map(|rest| rest.split('"').next())
}

#[test]
fn a_site_of_some_reports_leaves_out_the_others() {
    let site = index_of(&["comparison".to_owned()]);
    let [markdown, html] = ["README.md", "index.html"].map(|name| site.text(name));
    assert_eq!(markdown.matches("\n## ").count(), 1, "a chapter with no report is left out");
    assert_eq!(html.matches("<article>").count(), 1);
    assert!(html.contains("<table>") && !html.contains("speed.html"));
    assert!(site.text("comparison.html").contains("ellipse-lab explain"));
}

#[test]
fn every_page_links_to_every_report_and_loads_only_local_files() {
    let root = Report::committed("");
    let pages = pages();
    assert_eq!(pages.len(), experiments().len() + 3);
    for (name, html) in &pages {
        for report in experiments() {
            assert!(html.contains(&format!("href=\"{report}.html\"")), "{name} to {report}");
        }
        for file in values(html, " src=\"").chain(values(html, " srcset=\"")) {
            assert!(root.path().join(file).is_file(), "{file} in {name}");
        }
        for link in values(html, " href=\"").filter(|link| !link.contains("://")) {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let file = if file.is_empty() { name } else { file };
            assert!(root.path().join(file).exists(), "{link} in {name}");
            // The playground's own tests follow the links that name a pair.
            if file.ends_with(".html") && !anchor.is_empty() && !anchor.starts_with("pair=") {
                assert!(root.text(file).contains(&format!(" id=\"{anchor}\"")), "{link} in {name}");
            }
        }
    }
}

#[test]
fn every_failing_pair_of_the_comparison_has_a_link_to_the_playground() {
    let [root, comparison] = ["", "comparison"].map(Report::committed);
    let links = |page| root.text(page).matches("playground/index.html#pair=").count();
    assert_eq!(links("failures.html"), comparison.rows("failures.csv").len());
    let commands = comparison.text("README.md").matches("ellipse-lab explain \"").count();
    assert!(commands > 10 && links("comparison.html") == commands);
    assert!(root.text("index.html").contains("href=\"playground/index.html\""));
}

/// A phone of 390 pixels leaves 360 for a figure, which is then not scaled down.
#[test]
fn every_figure_has_a_layout_that_fits_a_phone_with_legible_text() {
    let root = Report::committed("");
    for (name, html) in pages() {
        assert_eq!(html.matches("<picture>").count(), html.matches("<source ").count(), "{name}");
        let thumbnails = values(&html, " src=\"").filter(|file| file.ends_with("thumbnail.svg"));
        for file in values(&html, " srcset=\"").chain(thumbnails) {
            let svg = root.text(file);
            let size = |text: &str| text.parse::<f64>().unwrap();
            assert!(values(&svg, " width=\"").map(size).next().unwrap() <= 360.0, "{file}");
            assert!(values(&svg, " font-size=\"").map(size).all(|size| size >= 12.0), "{file}");
        }
    }
}

#[test]
fn the_overview_is_short_and_has_a_picture_for_each_chapter() {
    let html = Report::committed("").text("index.html");
    let body = html.rsplit("</style>").next().unwrap().split("<script>").next().unwrap();
    let text: String = body.split('<').filter_map(|tag| Some(tag.split_once('>')?.1)).collect();
    assert!((500..1500).contains(&text.split_whitespace().count()));
    assert_eq!(html.matches("/thumbnail.svg").count(), CHAPTERS.len());
    for opening in ["<li>On ellipses", "<li>On raw roots", "<li>In time"] {
        assert!(
            html.contains(opening)
                && Report::committed("").text("comparison.html").contains(opening)
        );
    }
}

#[test]
fn every_claim_is_on_its_own_page_in_the_words_of_the_list() {
    let site = Report::committed("");
    let site = Site::read(site.path()).unwrap();
    for report in site.reports() {
        for claim in &report.claims {
            assert!(report.markdown.contains(&claim.in_words()), "{}", claim.claim());
            assert!(!claim.source().starts_with("our own"), "{}", claim.claim());
        }
    }
}

#[test]
fn the_committed_reports_stay_under_ten_megabytes() {
    let folders = experiments().into_iter().chain([String::new()]);
    let size = |folder: String| -> usize {
        let is_committed = |name: &str| folder.is_empty() || name != "index.html";
        let files = Report::committed(&folder).files();
        files.iter().filter(|(name, _)| is_committed(name)).map(|(_, bytes)| bytes.len()).sum()
    };
    let playground = Report::committed("playground").text("index.html").len();
    assert!(folders.map(size).sum::<usize>() + playground < 10_000_000);
}
