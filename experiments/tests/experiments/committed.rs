//! The committed reports.

use std::path::Path;

#[test]
fn the_committed_reports_stay_under_ten_megabytes() {
    fn size(path: &Path) -> u64 {
        path.read_dir().map_or_else(
            |_| path.metadata().unwrap().len(),
            |entries| entries.map(|entry| size(&entry.unwrap().path())).sum(),
        )
    }
    assert!(size(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../reports")) < 10_000_000);
}
