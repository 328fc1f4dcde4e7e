//! Folders depend one way, as docs/architecture.md says.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use crate::support::project;

fn sources(folder: &Path) -> String {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    entries
        .map(|path| if path.is_dir() { sources(&path) } else { fs::read_to_string(path).unwrap() })
        .collect()
}

#[test]
fn each_folder_imports_only_what_the_manual_allows() {
    let manual = fs::read_to_string(project("docs/architecture.md")).unwrap();
    let mut earlier: BTreeSet<&str> = BTreeSet::new();
    for row in manual.lines().filter_map(|line| line.strip_prefix("| `src/")) {
        let folder = row.split('/').next().unwrap();
        let last_cell = row.rsplit('|').nth(1).unwrap().trim();
        let allowed = if last_cell == "all" {
            earlier.clone()
        } else {
            last_cell.split(", ").filter(|name| !name.is_empty()).collect()
        };
        assert!(allowed.is_subset(&earlier), "{folder} may use a later folder");
        let text = sources(Path::new(&project(&format!("src/{folder}"))));
        for line in text.lines().filter(|line| !line.trim_start().starts_with("//")) {
            for rest in line.split("crate::").skip(1) {
                let names = rest
                    .strip_prefix('{')
                    .map_or_else(|| rest.split([':', ';']).next(), |list| list.split('}').next());
                assert!(
                    names.unwrap().split(", ").all(|name| name == folder || allowed.contains(name)),
                    "{folder}: {line}"
                );
            }
        }
        earlier.insert(folder);
    }
    assert_eq!(
        earlier.len(),
        fs::read_dir(project("src"))
            .unwrap()
            .filter(|entry| entry.as_ref().unwrap().path().is_dir())
            .count()
    );
}
