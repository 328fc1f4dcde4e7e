//! The committed report.

use ellipse_lab_experiments::shared::committed::{Report, full_run};

use crate::measure::{Flags, measure};
use crate::page::page;

/// scipy's last bits follow the processor, through its linear algebra library, and eunoia's follow
/// the system's sine. So their rows are left out of a table, and their numbers out of a page.
fn without_varying_numbers(file: &str, text: &str) -> Vec<String> {
    let keep = |line: &str| {
        if !line.contains("scipy") && !line.contains("eunoia") {
            Some(line.to_owned())
        } else if file == "README.md" || file == "claims.csv" {
            Some(line.replace(|c: char| c.is_ascii_digit() || ".,".contains(c), ""))
        } else {
            None
        }
    };
    text.lines().filter_map(keep).collect()
}

#[test]
#[ignore = "a full run; `make check-reports` asks for it"]
fn the_committed_report_is_what_the_code_writes() {
    let options = full_run("libraries");
    let committed = Report::committed("libraries");
    let flags = Flags { python: std::env::var("PYTHON").unwrap_or("python3".to_owned()).into() };
    let files = page(&measure(&options, &flags).unwrap(), &options).unwrap().files();
    let names: Vec<&str> = files.iter().map(|(name, _)| name.as_str()).collect();
    committed.assert_holds(&files, &names);
    // The plots draw scipy's counts too.
    for (name, bytes) in files.iter().filter(|(name, _)| !name.ends_with(".svg")) {
        let fresh = without_varying_numbers(name, &String::from_utf8_lossy(bytes));
        let own = without_varying_numbers(name, &committed.text(name));
        assert!(fresh == own, "{name} is out of date; write the report again");
    }
}
