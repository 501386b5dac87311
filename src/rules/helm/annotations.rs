//! The annotations that a run asks for, in Helm values and on objects.

use model::{Connection, Release};
use syntax::Text;
use value::Key;

use super::charts;
use crate::prelude::*;

pub struct Annotation<'a> {
    pub site: &'a Site,
    pub connection: Option<&'a Connection>,
    pub name: Text,
    pub value: Field,
    /// The map that it is in.
    pub siblings: Field,
    /// In lower case, the kind of its object, or in Helm values the key above that map.
    pub holder: String,
}

impl Annotation<'_> {
    /// The name without its domain.
    pub fn short_name(&self) -> &str {
        self.name.rsplit('/').next().unwrap_or_default()
    }
}

/// Whether charts use a key of this name for a map of annotations, as with `podAnnotations`.
pub fn names_annotations(key: &Key) -> bool {
    matches!(key, Key::Name(name) if name.ends_with("annotations") || name.ends_with("Annotations"))
}

/// The paths of the wanted annotations in a release's values, but for those of a part that is switched off.
pub fn paths_in(release: &Release, is_wanted: impl Fn(&str, &Value) -> bool) -> Vec<Vec<Key>> {
    let mut paths = Vec::new();
    release.values.leaves(&mut |path, value| {
        if matches!(path, [.., map, Key::Name(name)] if names_annotations(map) && is_wanted(name, value)) {
            paths.push(path.to_vec());
        }
    });
    paths.retain(|path| charts::is_switched_on(release, &path[..path.len() - 1]) != Some(false));
    paths
}

pub fn named(deployment: &Deployment, is_wanted: fn(&str) -> bool) -> Vec<Annotation<'_>> {
    let mut found = Vec::new();
    for release in &deployment.releases {
        for path in paths_in(release, |name, _| is_wanted(name)) {
            let [map @ .., Key::Name(name)] = &path[..] else { continue };
            let holder = if let [.., Key::Name(holder), _] = map { &**holder } else { "" };
            found.push(annotation(&release.site, release.connection.as_deref(), holder, release.values.at(map), name));
        }
    }
    for object in &deployment.objects {
        let map = object.annotations();
        let names = map.value.known_entries().into_iter().flat_map(|entries| entries.keys());
        let wanted = names.filter(|name| is_wanted(name));
        let kind = object.kind.text().unwrap_or_default();
        found
            .extend(wanted.map(|name| annotation(&object.site, object.connection.as_deref(), kind, map.clone(), name)));
    }
    found
}

fn annotation<'a>(
    site: &'a Site,
    connection: Option<&'a Connection>,
    holder: &str,
    siblings: Field,
    name: &Text,
) -> Annotation<'a> {
    Annotation {
        site,
        connection,
        name: name.clone(),
        value: siblings.key(name),
        siblings,
        holder: holder.to_ascii_lowercase(),
    }
}
