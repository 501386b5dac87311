//! Lists the rule files that the wasm embeds.

#[path = "language/folder.rs"]
mod folder;

use std::{env, fs, io, path::Path};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    if env::var("CARGO_CFG_TARGET_FAMILY").as_deref() != Ok("wasm") {
        return Ok(());
    }
    println!("cargo::rerun-if-changed={}", folder::rule_folder().display());
    let files = folder::rule_files().into_iter().map(|(name, path)| format!("({name:?}, include_str!({path:?})),"));
    let list = Path::new(&env::var_os("OUT_DIR").unwrap_or_default()).join("rule_files.rs");
    fs::write(list, format!("[{}]", String::from_iter(files)))
}
