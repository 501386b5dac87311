//! Which files of a folder make its module.

use std::rc::Rc;

use options::Dialect;
use syntax::hcl::Body;
use syntax::{Entry, EntryKind, SourceFile, Sources, Unreadable, is_filtered_by_git, limits, path};

use crate::{Fault, Problem};

/// Each Terraform extension and its OpenTofu twin.
const EXTENSIONS: [(&str, &str); 2] = [(".tf", ".tofu"), (".tf.json", ".tofu.json")];

pub fn is_configuration(name: &str) -> bool {
    stem(name).is_some()
}

fn stem(name: &str) -> Option<&str> {
    let stem = EXTENSIONS.iter().find_map(|(tf, tofu)| name.strip_suffix(tf).or(name.strip_suffix(tofu)));
    stem.filter(|_| !name.starts_with('.'))
}

pub(super) fn is_override(name: &str) -> bool {
    stem(name).is_some_and(|stem| stem == "override" || stem.ends_with("_override"))
}

/// The files in the order that they load: overrides last.
pub(super) fn configuration_files(entries: &[Entry], dialect: Dialect) -> Vec<&Entry> {
    let yields_to_twin = |name: &str| {
        EXTENSIONS.iter().any(|&(tf, tofu)| {
            let (loser, winner) = if dialect == Dialect::OpenTofu { (tf, tofu) } else { (tofu, tf) };
            let has_winner = |stem| Entry::named(entries, &format!("{stem}{winner}")).is_some();
            name.strip_suffix(loser).is_some_and(has_winner)
        })
    };
    let files = entries.iter().filter(|entry| entry.kind == EntryKind::File && is_configuration(&entry.name));
    let mut files: Vec<_> = files.filter(|entry| !yields_to_twin(&entry.name)).collect();
    files.sort_by_key(|entry| is_override(&entry.name));
    files
}

/// A file and its tree. The error is `None` where the file is encrypted or out of our reach, which proves nothing.
type Loaded = Result<(Rc<SourceFile>, Rc<Body>), Option<Box<Problem>>>;

pub fn load_body(sources: &Sources, folder: &str, entry: &Entry) -> Loaded {
    let is_plain = || !is_filtered_by_git(sources, &path::join(folder, &entry.name));
    parse(sources, folder, entry).map_err(|problem| problem.filter(|_| is_plain()))
}

fn parse(sources: &Sources, folder: &str, entry: &Entry) -> Loaded {
    let whole_file = || sources.add(&path::join(folder, &entry.name), "").span();
    let file = sources.read_entry(folder, entry).map_err(|why| match why {
        Unreadable::Missing | Unreadable::Refused => None,
        Unreadable::Binary => Some(Fault::NotText.at(whole_file())),
        Unreadable::TooLarge => {
            Some(Fault::Limit(format!("the file is larger than {} MiB", limits::FILE_BYTES >> 20)).at(whole_file()))
        }
    })?;
    let body = sources.body(&file).map_err(Fault::unparsed)?;
    Ok((file, body))
}
