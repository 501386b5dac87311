//! Looks around a file or a module that is missing, for what may have been meant.

use diagnostic::nearest;
use syntax::{Sources, path};

use super::{Fault, Problem};

pub fn suggest(problems: &mut [Problem], sources: &Sources) {
    let sibling = |missing: &str| {
        let siblings = sources.list(path::parent(missing)).ok()?;
        let name = nearest(path::file_name(missing), siblings.iter().map(|entry| entry.name.as_str()))?;
        Some(path::join(path::parent(missing), name))
    };
    for Problem { span, fault, .. } in problems {
        match fault {
            Fault::ModuleNotFound { folder, meant } => *meant = sibling(folder),
            Fault::FileNotFound { path: given, resolved, meant } => {
                let beside_module =
                    given.as_str().map(|given| path::join(path::parent(&sources.file(span.file).path), given));
                *meant = beside_module.filter(|file| sources.read(file).is_ok()).or_else(|| sibling(resolved));
            }
            Fault::SourceNotFound { path: given, resolved, meant } => {
                let folder = path::parent(&sources.file(span.file).path).to_string();
                let exists = |path: &String| sources.entry(path).is_ok();
                let respelt = path::ancestors(resolved).filter_map(|above| {
                    Some(sibling(above)? + &resolved[above.len()..]).filter(|_| !exists(&above.into()))
                });
                *meant = given.as_str().map(|given| path::join(&folder, given)).into_iter().chain(respelt).find(exists);
            }
            _ => {}
        }
    }
}
