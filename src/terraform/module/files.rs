//! Reads and parses one file of a module.

use std::rc::Rc;

use syntax::hcl::Body;
use syntax::{Entry, SourceFile, Sources, Unreadable, is_filtered_by_git, limits, path};

use crate::{Fault, Problem};

/// A file and its tree. The error is `None` where the file is encrypted or out of our reach, which proves nothing.
pub type LoadedFile = Result<(Rc<SourceFile>, Rc<Body>), Option<Box<Problem>>>;

pub fn load_body(sources: &Sources, folder: &str, entry: &Entry) -> LoadedFile {
    let is_plain = || !is_filtered_by_git(sources, &path::join(folder, &entry.name));
    parse(sources, folder, entry).map_err(|problem| problem.filter(|_| is_plain()))
}

fn parse(sources: &Sources, folder: &str, entry: &Entry) -> LoadedFile {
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
