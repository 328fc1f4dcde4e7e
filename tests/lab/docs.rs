//! The manual's examples and links.

use std::fs;
use std::path::{Path, PathBuf};

use ellipse_lab::format::Tool;

use crate::support::{Desk, is_as_promised, number, project, rows};

/// In docs/reference/input.md, each `csv` block is followed by a `sh` block with the command that
/// reads it.
#[test]
fn every_convention_describes_the_same_two_ellipses() {
    let page = fs::read_to_string(project("docs/reference/input.md")).unwrap();
    let blocks = |kind: &str| {
        page.split(&format!("```{kind}\n"))
            .skip(1)
            .map(|rest| rest.split("```").next().unwrap().to_owned())
            .collect::<Vec<_>>()
    };
    assert_eq!(blocks("csv").len(), blocks("sh").len());
    for tool in Tool::all() {
        assert!(blocks("sh").iter().any(|line| line.contains(&format!("--from {tool}"))), "{tool}");
    }
    for (file, command) in blocks("csv").iter().zip(blocks("sh")) {
        let desk = Desk::new();
        let command = command.trim().strip_prefix("ellipse-lab ").unwrap();
        desk.write(command.split(' ').nth(1).unwrap(), file);
        let listed = desk.lab(&format!("{command} --measure")).ok();
        let [row] = &rows(&listed)[..] else { panic!("{command}: {listed}") };
        assert!(
            listed.contains("\n1,2,crossing,")
                && is_as_promised(number(row, "gap"), -0.22429837709431596)
                && is_as_promised(number(row, "area"), 1.662762983970801),
            "{command}: {listed}"
        );
    }
}

/// Every Markdown file in `folder`, and in the folders within it.
fn pages_in(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let pages = |path: PathBuf| match path.is_dir() {
        true => pages_in(&path),
        false => Vec::from_iter(path.extension().is_some_and(|it| it == "md").then_some(path)),
    };
    paths.flat_map(pages).collect()
}

/// Whether `page` has a heading to which GitHub gives this anchor.
fn has_anchor(page: &Path, anchor: &str) -> bool {
    let text = fs::read_to_string(page).unwrap();
    text.lines().filter(|line| line.starts_with('#')).any(|line| {
        let mut own = line.trim_start_matches(['#', ' ']).to_lowercase().replace(' ', "-");
        own.retain(|c| c.is_alphanumeric() || matches!(c, '-' | '_'));
        own == anchor
    })
}

#[test]
fn every_link_leads_somewhere() {
    let single = ["README.md", "CHANGELOG.md", "CONTRIBUTING.md", "experiments/README.md"];
    let folders = ["docs", "reports", "crates"].map(|folder| pages_in(Path::new(&project(folder))));
    let mut broken = Vec::new();
    for page in folders.concat().into_iter().chain(single.map(project).map(PathBuf::from)) {
        let text = fs::read_to_string(&page).unwrap();
        let links = text.split("](").skip(1).filter_map(|rest| rest.split(')').next());
        for link in links.filter(|link| !link.contains("://")) {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            let is_heading = !anchor.is_empty() && !anchor.starts_with("pair=");
            if !target.exists() || is_heading && !has_anchor(&target, anchor) {
                broken.push(format!("{link} in {}", page.display()));
            }
        }
    }
    assert!(broken.is_empty(), "{broken:#?}");
}

#[test]
fn the_manuals_contents_list_every_page() {
    let docs = PathBuf::from(project("docs"));
    let contents = fs::read_to_string(docs.join("README.md")).unwrap();
    for page in pages_in(&docs).iter().filter(|page| !page.ends_with("README.md")) {
        let link = format!("]({})", page.strip_prefix(&docs).unwrap().display());
        assert!(contents.contains(&link), "docs/README.md needs {link}");
    }
}

#[test]
fn the_readmes_findings_are_those_of_the_reports() {
    let [readme, overview] =
        ["README.md", "reports/README.md"].map(|page| fs::read_to_string(project(page)).unwrap());
    let opening = overview.split("\n## ").next().unwrap();
    let findings: Vec<&str> =
        opening.split("\n\n").filter(|it| it.starts_with(['-', '|'])).collect();
    assert_eq!(findings.len(), 4, "the advice, the table, its key, and Ferrari against companion");
    for text in findings.iter().map(|text| text.trim().replace("](", "](reports/")) {
        assert!(readme.contains(&text), "the README should have:\n{text}");
    }
}

#[test]
fn the_readmes_speed_figures_are_the_ratios_of_the_committed_times() {
    let [readme, timings] = ["README.md", "reports/speed/timings.csv"]
        .map(|file| fs::read_to_string(project(file)).unwrap());
    let timings = rows(&timings);
    let time = |solver: &str| {
        let row = timings.iter().find(|row| row["family"] == "generic" && row["solver"] == solver);
        number(row.unwrap(), "median_ns")
    };
    let [single, many] =
        ["certified", "collide_many"].map(|ours| time("perram-wertheim") / time(ours));
    let sentence = format!(
        "`collide` is {single:.1} times as fast as a tuned Perram-Wertheim test, and \
         `collide_many` {many:.1} times"
    );
    assert!(readme.contains(&sentence), "the README should say: {sentence}");
}

#[test]
fn the_stated_limits_are_those_of_the_code() {
    let [limits, manifest, makefile] = ["docs/reference/limits.md", "Cargo.toml", "Makefile"]
        .map(|file| fs::read_to_string(project(file)).unwrap());
    assert!(limits.contains("test suite is skipped") && manifest.contains("c-no-tests"));
    assert!(limits.contains("3.11 for the libraries") && makefile.contains("< (3, 11)"));
    assert!(limits.contains("from 1e-290 to 1e290") && limits.contains("up to 1e12 sides from 0"));
    let periodic = |sides: &str, x: &str| {
        Desk::new().piped(&format!("overlaps - --periodic {sides}"), format!("x,y,r\n{x},0,0.1\n"))
    };
    periodic("2,1e290", "-2e12").ok();
    periodic("2,1e290", "-2.1e12").refused(&["1e12 boxes away"]);
    periodic("2,2e290", "0").refused(&["1e-290 to 1e290"]);
}
