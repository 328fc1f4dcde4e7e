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

#[test]
fn every_link_leads_somewhere() {
    let pages = fs::read_dir(project("docs"))
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.extension().is_some_and(|ending| ending == "md"));
    let reports = fs::read_dir(project("reports")).unwrap().map(|entry| entry.unwrap().path());
    let reports = reports.filter(|path| path.is_dir()).map(|folder| folder.join("README.md"));
    for page in pages.chain(reports).chain(
        [
            "README.md",
            "CHANGELOG.md",
            "CONTRIBUTING.md",
            "reports/README.md",
            "experiments/README.md",
        ]
        .map(project)
        .map(PathBuf::from),
    ) {
        let text = fs::read_to_string(&page).unwrap();
        for link in text
            .split("](")
            .skip(1)
            .filter_map(|rest| rest.split([')', '#']).next())
            .filter(|link| !link.contains("://"))
        {
            assert!(
                page.parent().unwrap_or(Path::new("")).join(link).exists(),
                "{link} in {page:?}"
            );
        }
    }
}

#[test]
fn the_readmes_answer_and_table_are_the_reports() {
    let [readme, report] = ["README.md", "reports/comparison/README.md"]
        .map(|page| fs::read_to_string(project(page)).unwrap());
    let answer = report.lines().filter(|line| line.starts_with("- **"));
    let first_table = report
        .lines()
        .skip_while(|line| !line.starts_with('|'))
        .take_while(|line| !line.is_empty());
    for (lines, count) in [(answer.collect::<Vec<_>>(), 4), (first_table.collect(), 2 + 4 * 4)] {
        assert_eq!(lines.len(), count);
        let text = lines.join("\n");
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
