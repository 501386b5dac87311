//! Checks a folder without the wasm build, for debuggers and profilers.
//!
//!     cargo run --example check -- FOLDER [FORMAT [PATH...] | networks] [--partial]

#[path = "../support/disk.rs"]
mod disk;

use std::error::Error;
use std::io::{IsTerminal, Write, stdout};
use std::process::ExitCode;

use options::{Format, Options};
use syntax::Sources;

fn main() -> ExitCode {
    check().unwrap_or_else(|error| {
        eprintln!("{error}");
        ExitCode::from(2)
    })
}

fn check() -> Result<ExitCode, Box<dyn Error>> {
    let (flags, words): (Vec<_>, Vec<_>) = std::env::args().skip(1).partition(|word| word == "--partial");
    let targets = words.iter().skip(2).cloned().collect();
    let options = Options { partial: !flags.is_empty(), targets, ..Options::default() };
    let (folder, format) = match &words[..] {
        [folder] => (folder, Format::Text),
        [folder, word] if word == "networks" => {
            let plan = checker::networks(&Sources::new(disk::Disk::new(folder)?), &options).map_err(|error| error.0)?;
            stdout().write_all(plan.rendered.as_bytes())?;
            return Ok(ExitCode::SUCCESS);
        }
        [folder, format, ..] => (folder, serde_json::from_value(format.as_str().into())?),
        _ => return Err("usage: check FOLDER [FORMAT [PATH...] | networks] [--partial]".into()),
    };
    let report = checker::validate(&Sources::new(disk::Disk::new(folder)?), &options).map_err(|error| error.0)?;
    stdout().write_all(report.render(format, stdout().is_terminal()).as_bytes())?;
    Ok(u8::from(report.summary.errors > 0).into())
}
