//! Says plainly why the workbench cannot be built here, if it cannot.
//!
//! `compile_error!` would do, but for the dozens of errors that follow it.

use std::env;

fn is_set(name: &str) -> bool {
    env::var_os(name).is_some()
}

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    let is_msvc = env::var("CARGO_CFG_TARGET_ENV").is_ok_and(|name| name == "msvc");
    if is_set("CARGO_FEATURE_LAB") && is_msvc
        || is_set("CARGO_FEATURE_CLI") && !is_set("CARGO_CFG_UNIX")
    {
        println!(
            "cargo::error=the ellipse-lab program and workbench (the features `cli` and `lab`) \
             need a Unix; on Windows use WSL. The certified functions build anywhere, with \
             `default-features = false` and, if you like, `features = [\"scene\"]`; for the Python \
             package, give pip `-C build-args=--no-default-features`"
        );
    }
}
