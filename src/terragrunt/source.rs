//! Which folder of the project a `source` means.

use syntax::{Entry, EntryKind, path};
use value::Value;

use crate::layout::{Layout, resolve};

/// Stands in a source for text that we do not know.
const UNSEEN: char = '\0';
const MOST_READINGS: usize = 16;

pub enum Source {
    Found(Found),
    /// This path, which the source certainly names, does not exist.
    Missing(String),
    /// An address outside the project, if we know all of it.
    Elsewhere(Option<String>),
}

#[derive(Clone)]
pub struct Found {
    pub folder: String,
    /// What Terragrunt copies: the part of the source before `//`.
    pub copied: String,
    /// Why the real run may get other code.
    pub guess: Option<&'static str>,
}

/// `source` as written in `folder`. `is_wanted` tells the files of which the folder that is meant must have one.
pub fn locate(source: &Value, folder: &str, layout: &Layout, is_wanted: fn(&str) -> bool) -> Source {
    let holds_wanted = |found: &Found| {
        let listing = layout.sources.list_matching(&found.folder, is_wanted).unwrap_or_default();
        listing.iter().any(|entry| entry.kind == EntryKind::File)
    };
    let real = |Found { folder, copied, guess }| {
        Some(Found { folder: layout.real(&folder)?, copied: layout.real(&copied)?, guess })
    };
    if let Some(local) = source.as_str().and_then(|text| local(text, folder)) {
        return match layout.lacks(&local.folder) {
            true => Source::Missing(local.folder),
            false => real(local).map_or(Source::Elsewhere(None), Source::Found),
        };
    }
    let readings = readings(source);
    let guess = Some("the source depends on the environment");
    let locals = readings.iter().filter_map(|text| real(Found { guess, ..local(text, folder)? }));
    let own = readings.iter().filter_map(|text| in_own_repository(text));
    let found = locals.chain(own).find(holds_wanted);
    found.map_or_else(|| Source::Elsewhere(source.as_str().map(String::from)), Source::Found)
}

/// The copy that an earlier run has downloaded, if there is only one.
pub fn cached(source: &Value, unit: &str, layout: &Layout) -> Option<Found> {
    let only_folder = |folder: String| match &*layout.sources.list(&folder).ok()? {
        [Entry { name, kind: EntryKind::Folder, .. }] => Some(path::join(&folder, name)),
        _ => None,
    };
    let cache =
        Some(path::join(unit, ".terragrunt-cache")).filter(|_| layout.sources.may_hold(unit, ".terragrunt-cache"));
    let copied = only_folder(only_folder(cache?)?)?;
    let folder = path::join(&copied, split(readings(source).first()?).1);
    layout.sources.list(&folder).ok()?;
    Some(Found { folder, copied, guess: Some("the copy in .terragrunt-cache may be out of date") })
}

/// What is fetched, and the folder in it. The query is left out.
fn split(source: &str) -> (&str, &str) {
    let source = source.split('?').next().unwrap_or(source);
    let after_scheme = source.find("://").map_or(0, |at| at + "://".len());
    match source[after_scheme..].split_once("//") {
        Some((package, folder)) => (&source[..after_scheme + package.len()], folder.trim_start_matches('/')),
        None => (source, "."),
    }
}

fn local(source: &str, folder: &str) -> Option<Found> {
    let (package, inner) = split(source);
    let first = package.split('/').next().unwrap_or_default();
    let is_address = first.contains([':', '@']) || first.contains('.') && !first.starts_with('.');
    if is_address || package.is_empty() || package.contains(UNSEEN) || inner.contains(UNSEEN) {
        return None;
    }
    let copied = resolve(folder, package)?;
    Some(Found { folder: path::join(&copied, inner), copied, guess: None })
}

/// Nothing that we read names the project's own address, so any address whose folder the project has is taken for it.
fn in_own_repository(source: &str) -> Option<Found> {
    let (package, inner) = split(source);
    let folder = path::normalize(inner);
    let is_published = package.starts_with("tfr:") || terraform::registry::is_known(package);
    let guess = Some("the source is taken for an address of this repository, whose checkout may be another version");
    (folder != "." && !is_published).then(|| Found { folder, copied: ".".into(), guess })
}

/// The texts that a value may be: each result of an undecided condition, and the default of `get_env`.
fn readings(value: &Value) -> Vec<String> {
    readings_within(value, &mut (MOST_READINGS * MOST_READINGS))
}

fn readings_within(value: &Value, visits: &mut usize) -> Vec<String> {
    *visits = visits.saturating_sub(1);
    match (value.to_text(), value.call(), value.joined_from()) {
        (Some(text), ..) => vec![text.to_string()],
        _ if *visits == 0 => vec![UNSEEN.into()],
        (_, Some(("?:", [_, results @ ..])), _) => {
            results.iter().flat_map(|result| readings_within(result, visits)).take(MOST_READINGS).collect()
        }
        (_, Some(("get_env", [_, default])), _) => [readings_within(default, visits), vec![UNSEEN.into()]].concat(),
        (_, _, Some(parts)) => parts.iter().fold(vec![String::new()], |starts, part| {
            let ends = readings_within(part, visits);
            let joined = starts.iter().flat_map(|start| ends.iter().map(move |end| format!("{start}{end}")));
            joined.take(MOST_READINGS).collect()
        }),
        _ => vec![UNSEEN.into()],
    }
}
