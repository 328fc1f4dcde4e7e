//! The toy worlds.

mod balls;
mod blobs;

/// What `program` says when it refuses `flags` as bad usage.
fn refusal(program: &str, flags: &[&str]) -> String {
    let folder = tempfile::TempDir::new().unwrap();
    let output = std::process::Command::new(program)
        .args(flags)
        .arg("--out")
        .arg(folder.path())
        .output()
        .unwrap();
    assert_eq!(output.status.code(), Some(2));
    String::from_utf8(output.stderr).unwrap()
}
