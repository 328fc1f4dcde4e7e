//! Gives the shared library the name under which scripts/install-c installs it.
//!
//! Raise the 0, here and there, if a struct or a function of the last release changes its layout.

fn main() {
    let target = |key: &str| std::env::var(format!("CARGO_CFG_TARGET_{key}")).unwrap_or_default();
    if target("VENDOR") == "apple" {
        println!("cargo::rustc-link-arg-cdylib=-Wl,-install_name,@rpath/libellipse_lab.0.dylib");
    } else if target("FAMILY") == "unix" {
        println!("cargo::rustc-link-arg-cdylib=-Wl,-soname,libellipse_lab.so.0");
    }
}
