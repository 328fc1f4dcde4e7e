//! The examples of docs/guide/verify.md and evidence.md, run as a reader would run them.

use std::fs;
use std::path::Path;

use crate::support::{Desk, LAB, project};

/// Follows the blocks of one section. A `python` block is a file, named on its first line. A `diff`
/// changes that file. A `sh` block is run, and each line of a `text` block is in what it printed.
/// It gives each command's exit status.
fn follow(page: &str, heading: &str, desk: &Desk) -> Vec<i32> {
    let page = fs::read_to_string(project(page)).unwrap();
    let section = page.split("\n## ").find(|section| section.starts_with(heading)).unwrap();
    let folder = Path::new(LAB).parent().unwrap().display();
    let (mut file, mut printed, mut codes) = (String::new(), String::new(), Vec::new());
    for block in section.split("```").skip(1).step_by(2) {
        let (kind, text) = block.split_once('\n').unwrap();
        match kind {
            "python" => {
                file = text.lines().next().unwrap().trim_start_matches("# ").to_owned();
                desk.write(&file, text);
            }
            "diff" => {
                let [old, new] = ['-', '+']
                    .map(|sign| text.lines().find_map(|it| it.strip_prefix(sign)).unwrap());
                assert!(desk.read(&file).contains(old));
                desk.write(&file, desk.read(&file).replace(old, new));
            }
            "sh" => {
                let ended = desk.shell(&format!("PATH='{folder}':$PATH\n{text}"));
                printed = ended.stderr + &ended.stdout;
                codes.push(ended.code);
            }
            _ => text
                .lines()
                .for_each(|line| assert!(printed.contains(line), "no {line:?} in\n{printed}")),
        }
    }
    codes
}

#[test]
#[ignore = "needs Python; `make test-all` runs it"]
fn a_failing_solver_is_fixed() {
    let codes = follow("docs/guide/verify.md", "From a failing solver to its fix", &Desk::new());
    assert_eq!(codes, [1, 0, 0]);
}

#[test]
#[ignore = "needs Python; `make test-all` runs it"]
fn a_new_root_finder_gets_a_figure_and_a_table() {
    let desk = Desk::new();
    assert_eq!(follow("docs/guide/evidence.md", "From a new root finder", &desk), [0, 0]);
    for figure in ["root-errors", "root-condition", "root-time"] {
        assert!(roxmltree::Document::parse(&desk.read(&format!("paper/{figure}.svg"))).is_ok());
        assert!(desk.read(&format!("paper/{figure}.csv")).contains("\nbisection,"));
    }
}
