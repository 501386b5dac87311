//! What single rules say and offer, beyond what their examples show.

mod helm_rewrite;
mod messages;
mod schema_severity;

use options::Options;
use report::Diagnostic;
use syntax::{MemoryFileSystem, Sources};

fn findings(files: Vec<(&str, String)>) -> Vec<Diagnostic> {
    checker::validate(&Sources::new(MemoryFileSystem::from_iter(files)), &Options::default()).unwrap().diagnostics
}
