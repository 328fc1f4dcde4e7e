//! `c-header CRATE HEADER` writes the C header of the crate in the folder `CRATE`.

use std::error::Error;
use std::path::Path;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [folder, header] = &arguments[..] else {
        return Err("usage: c-header CRATE HEADER".into());
    };
    let folder = Path::new(folder);
    let config = cbindgen::Config::from_file(folder.join("cbindgen.toml"))?;
    let builder = cbindgen::Builder::new().with_config(config).with_src(folder.join("src/lib.rs"));
    builder.generate()?.write_to_file(header);
    Ok(())
}
