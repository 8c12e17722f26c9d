//! Copies English, which the wasm holds, without its notes for translators and the loading
//! screen's texts.

use std::error::Error;
use std::path::Path;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=locales/en.ftl");
    let source = fs::read_to_string("locales/en.ftl")?;
    let lines = source
        .trim_start_matches('\u{feff}')
        .lines()
        .filter(|line| !line.is_empty() && !line.starts_with('#') && !line.starts_with("loading-"));
    let copy = Path::new(&env::var("OUT_DIR")?).join("en.ftl");
    Ok(fs::write(copy, Vec::from_iter(lines).join("\n"))?)
}
