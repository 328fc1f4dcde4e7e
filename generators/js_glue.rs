//! `js-glue WASM FOLDER` writes `native_bg.wasm`, and the JavaScript module that loads it.
//!
//! wasm-bindgen's tool must have the version of its library. In one workspace it always has.

use std::error::Error;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [wasm, folder] = &arguments[..] else { return Err("usage: js-glue WASM FOLDER".into()) };
    wasm_bindgen_cli_support::Bindgen::new()
        .input_path(wasm)
        .out_name("native")
        .web(true)?
        .typescript(true)
        // The package hands over the bytes. A bundler would follow this path, and copy them again.
        .omit_default_module_path(true)
        .remove_name_section(true)
        .generate(folder)?;
    Ok(())
}
