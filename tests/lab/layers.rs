//! Folders depend one way, as docs/reference/architecture.md says.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use crate::support::project;

/// What the manual's table calls the other two crates, and how a path into each starts.
const CRATES: [(&str, &str); 3] = [
    ("core", "ellipse_lab_core::"),
    ("core", "crate::scene::"),
    ("methods", "ellipse_lab_methods::"),
];

/// The lines of code in a folder, without the comments.
fn code_in(folder: &Path) -> String {
    let code = |path: &Path| -> String {
        let text = fs::read_to_string(path).unwrap();
        text.split_inclusive('\n').filter(|line| !line.trim_start().starts_with("//")).collect()
    };
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    entries.map(|path| if path.is_dir() { code_in(&path) } else { code(&path) }).collect()
}

/// The folders and crates that `code` names.
fn imports(mut code: String, crates: &[(&str, &str)]) -> BTreeSet<String> {
    for (name, start) in crates {
        code = code.replace(start, &format!("crate::{name}::"));
    }
    let names = code.split("crate::").skip(1).flat_map(|rest| match rest.strip_prefix('{') {
        Some(list) => list.split('}').next().unwrap().split(','),
        None => rest.split([':', ';', '(', ')']).next().unwrap().split(','),
    });
    names.map(|name| name.trim().to_owned()).collect()
}

/// Holds each folder under `root` to its row. It may use only folders in the rows above it.
fn check_folders(root: &str, crates: &[(&str, &str)]) {
    let manual = fs::read_to_string(project("docs/reference/architecture.md")).unwrap();
    let mut above: BTreeSet<&str> = crates.iter().map(|&(name, _)| name).collect();
    let mut listed = BTreeSet::new();
    for row in manual.lines().filter_map(|line| line.strip_prefix(&format!("| `{root}/"))) {
        let folder = row.split('/').next().unwrap();
        let allowed = match row.rsplit('|').nth(1).unwrap().trim() {
            "all" => above.clone(),
            cell => cell.split(", ").filter(|name| !name.is_empty()).collect(),
        };
        assert!(allowed.is_subset(&above), "{folder} may use a folder below it");
        for name in imports(code_in(Path::new(&project(&format!("{root}/{folder}")))), crates) {
            assert!(name == folder || allowed.contains(&*name), "{folder} uses {name}");
        }
        above.insert(folder);
        listed.insert(folder.to_owned());
    }
    let entries = fs::read_dir(project(root)).unwrap().map(Result::unwrap);
    let folders = entries.filter(|entry| entry.path().is_dir());
    assert_eq!(listed, folders.map(|it| it.file_name().into_string().unwrap()).collect());
}

#[test]
fn each_folder_imports_only_what_the_manual_allows() {
    check_folders("src", &CRATES);
    check_folders("crates/core/src", &[]);
}

#[test]
fn the_core_and_the_methods_need_no_c() {
    let lock = fs::read_to_string(project("Cargo.lock")).unwrap();
    let dependencies = |name: &str| -> Vec<&str> {
        let packages =
            lock.split("[[package]]").filter(|it| it.contains(&format!("name = \"{name}\"")));
        let lines = packages.flat_map(str::lines).filter_map(|line| line.strip_prefix(" \""));
        lines.filter_map(|line| line.split([' ', '"']).next()).collect()
    };
    let needs_c = |root| {
        let (mut seen, mut waiting) = (BTreeSet::new(), vec![root]);
        while let Some(name) = waiting.pop() {
            waiting.extend(dependencies(name).into_iter().filter(|&it| seen.insert(it)));
        }
        seen.contains("gmp-mpfr-sys") || seen.contains("cc")
    };
    assert!(!needs_c("ellipse-lab-core") && !needs_c("ellipse-lab-methods"));
    assert!(needs_c("ellipse-lab"));
}
