use std::collections::HashMap;

use options::Dialect;
use syntax::hcl::{Block, parse_body};
use syntax::{Sources, Span};

use super::{Source, Version};

/// The versions in a root's lock file, and where each stands. A lock file that cannot be read selects nothing.
pub fn locked_versions(sources: &Sources, dialect: Dialect, root_folder: &str) -> HashMap<Source, (Version, Span)> {
    let file = sources.read_optional(root_folder, ".terraform.lock.hcl");
    let body = file.and_then(|file| parse_body(&file).ok()).unwrap_or_default();
    // Where both tools have written to the file, each reads only its own entries.
    let is_opentofus = |block: &Block| block.label(0).is_some_and(|source| source.starts_with("registry.opentofu.org"));
    let mut entries: Vec<_> = body.blocks("provider").collect();
    entries.sort_by_key(|block| is_opentofus(block) == (dialect == Dialect::OpenTofu));
    entries.into_iter().filter_map(|block| entry(block)).collect()
}

fn entry(block: &Block) -> Option<(Source, (Version, Span))> {
    let version = block.body.expr("version")?;
    Some((Source::parse(block.label(0)?), (Version::parse(version.as_str()?)?, version.span)))
}
