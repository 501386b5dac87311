//! Looks around a file or a module that is missing, for what may have been meant.

use diagnostic::nearest;
use syntax::{Sources, path};
use value::Value;

use super::{Fault, Problem};

pub fn suggest(problems: &mut [Problem], sources: &Sources) {
    let sibling = |missing: &str| {
        let siblings = sources.list(path::parent(missing)).ok()?;
        let name = nearest(path::file_name(missing), siblings.iter().map(|entry| entry.name.as_str()))?;
        Some(path::join(path::parent(missing), name))
    };
    for Problem { span, fault, .. } in problems {
        let beside_module =
            |given: &Value| Some(path::join(path::parent(&sources.file(span.file).path), given.as_str()?));
        match fault {
            Fault::ModuleNotFound { folder, meant } => *meant = sibling(folder),
            Fault::FileNotFound { path: given, resolved, meant } => {
                *meant = beside_module(given).filter(|file| sources.read(file).is_ok()).or_else(|| sibling(resolved));
            }
            Fault::SourceNotFound { path: given, resolved, meant } => {
                let exists = |path: &str| sources.entry(path).is_ok();
                let absent = path::ancestors(resolved).filter(|above| !exists(above));
                let respelt = absent.filter_map(|above| Some(sibling(above)? + &resolved[above.len()..]));
                *meant = beside_module(given).into_iter().chain(respelt).find(|path| exists(path));
            }
            _ => {}
        }
    }
}
