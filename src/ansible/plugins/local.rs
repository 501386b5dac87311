//! The plugins in the project itself. They are Python, so we read no more than their names.

use std::collections::BTreeMap;
use std::rc::Rc;

use syntax::{EntryKind, SourceFile, Text, limits, path};

use super::Plugin;
use crate::config::Config;
use crate::files::Files;

#[derive(Default)]
pub struct Local {
    /// The file of each module and lookup, by its kind and name.
    files: BTreeMap<(&'static str, Text), String>,
    /// The sources of the filters and tests, each of which may define many.
    sources: Vec<(Plugin, Rc<SourceFile>)>,
    collections: Vec<String>,
    /// A role that is to be installed may bring more.
    has_unseen_roles: bool,
    pub has_vars_plugins: bool,
}

impl Local {
    /// Those that a playbook in `folder` can use, with the roles in `role_folders`.
    pub fn around(
        files: &Files,
        folder: &str,
        config: &Config,
        role_folders: &[String],
        has_unseen_roles: bool,
    ) -> Self {
        let mut local = Self { has_unseen_roles, ..Self::default() };
        let roles = role_folders.iter().flat_map(|folder| files.subfolders(folder));
        for holder in path::ancestors(folder).map(String::from).chain(roles) {
            for (name, kind) in Plugin::FOLDERS {
                local.read(files, kind, &path::join(&holder, name), 0);
            }
            local.has_vars_plugins |= files.is_folder(&path::join(&holder, "vars_plugins"));
        }
        config.plugin_paths.iter().for_each(|(kind, folder)| local.read(files, *kind, folder, 0));
        let beside = path::ancestors(folder).map(|folder| path::join(folder, "collections"));
        for installed in beside.chain(config.collections_path.iter().cloned()) {
            let namespaces = files.subfolders(&path::join(&installed, "ansible_collections"));
            local.collections.extend(namespaces.iter().flat_map(|namespace| files.subfolders(namespace)));
        }
        local
    }

    fn read(&mut self, files: &Files, kind: Plugin, folder: &str, depth: usize) {
        let entries = if files.is_folder(folder) { files.entries(folder) } else { return };
        for entry in entries.iter() {
            let (file, stem) = (path::join(folder, &entry.name), entry.name.split('.').next().unwrap_or_default());
            match (entry.kind, kind) {
                (EntryKind::Folder, _) if entry.target.is_none() && depth < limits::NESTING => {
                    self.read(files, kind, &file, depth + 1)
                }
                (EntryKind::Folder, _) => {}
                (_, Plugin::Filter | Plugin::Test) if file.ends_with(".py") => {
                    self.sources.extend(files.read(&file).ok().map(|source| (kind, source)))
                }
                _ => drop(self.files.insert((kind.name(), stem.into()), file)),
            }
        }
    }

    pub fn file(&self, kind: Plugin, name: &str) -> Option<&str> {
        self.files.get(&(kind.name(), name.into())).map(String::as_str)
    }

    pub(super) fn has(&self, kind: Plugin, name: &str) -> bool {
        let spellings = [format!("'{name}'"), format!("\"{name}\""), format!("def {name}(")];
        let defines = |source: &SourceFile| spellings.iter().any(|spelling| source.contains(spelling));
        self.file(kind, name).is_some() || self.sources_of(kind).any(defines)
    }

    pub(super) fn names(&self, kind: Plugin) -> impl Iterator<Item = &str> {
        self.files.keys().filter(move |(own, _)| *own == kind.name()).map(|(_, name)| &**name)
    }

    /// Whether we see the name of each. A file that returns no literal dict gets its names from elsewhere.
    pub(super) fn is_whole(&self, kind: Plugin) -> bool {
        !self.has_unseen_roles && self.sources_of(kind).all(|source| source.contains("return {"))
    }

    pub(super) fn has_collection(&self, name: &str) -> bool {
        self.collections.iter().any(|folder| folder.ends_with(&format!("/{}", name.replace('.', "/"))))
    }

    fn sources_of(&self, kind: Plugin) -> impl Iterator<Item = &SourceFile> {
        self.sources.iter().filter(move |(own, _)| *own == kind).map(|(_, source)| &**source)
    }
}
