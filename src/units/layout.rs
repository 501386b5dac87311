//! Where the code, the files of values and the scripts of a project lie. It needs no file's text.

use std::collections::{BTreeMap, BTreeSet};

use diagnostic::{Gap, NotChecked};
use options::{FILE_NAME, Options};
use rustc_hash::{FxHashMap, FxHashSet};
use syntax::{EntryKind, Folder, Sources, discover, path};

use super::code::is_configuration;
use super::names;

/// How many folders are looked into for code, in one that git ignores. It may be a huge one of build results.
const MOST_IGNORED_FOLDERS: usize = 20;

#[derive(Default)]
pub struct Layout {
    pub folders: Vec<Folder>,
    /// The folders with Terraform files.
    pub code: BTreeSet<String>,
    /// Those of them that are there to lend their files: most of their code, and all their tfvars, is linked to.
    pub lenders: FxHashSet<String>,
    /// The tfvars files, by the nearest folder of code at or above them.
    pub var_files: BTreeMap<Option<String>, Vec<String>>,
    /// Scripts and workflows, by the nearest folder at or above them that has Terraform files at or below it.
    pub scripts: FxHashMap<String, Vec<String>>,
    /// The files that declare the components of Terraform Stacks.
    pub stacks: Vec<String>,
    /// Folders and files that may matter and are passed over.
    pub gaps: Vec<NotChecked>,
}

impl Layout {
    pub fn of(sources: &Sources, options: &Options) -> Self {
        let folders = discover(sources, &options.targets, &options.exclude);
        let with_code = folders.iter().filter(|folder| folder.files.iter().any(|file| is_configuration(&file.name)));
        let code: BTreeSet<_> = with_code.map(|folder| folder.path.clone()).collect();
        let homes: FxHashSet<_> = code.iter().flat_map(|folder| path::ancestors(folder)).collect();
        let mut layout = Self::default();
        for Folder { path: folder, files, ignored } in &folders {
            let var_files = files.iter().filter(|file| names::is_tfvars(&file.name));
            for file in var_files.map(|file| path::join(folder, &file.name)) {
                let owner = path::ancestors(folder).find(|above| code.contains(*above));
                layout.var_files.entry(owner.map(String::from)).or_default().push(file);
            }
            let stacks =
                files.iter().filter(|it| [".tfcomponent.hcl", ".tfstack.hcl"].iter().any(|end| it.name.ends_with(end)));
            layout.stacks.extend(stacks.map(|file| path::join(folder, &file.name)));
            let home = path::ancestors(folder).find(|above| homes.contains(above)).unwrap_or(".");
            layout.scripts.entry(home.into()).or_default().extend(scripts_in(sources, folder));

            let hidden_code = ignored.iter().filter(|inner| holds_code(sources, inner));
            layout
                .gaps
                .extend(hidden_code.map(|inner| Gap::FolderIgnored.at(inner, "git ignores it, and it holds code")));
            let configuration = path::join(folder, FILE_NAME);
            if sources.entry(&configuration).is_ok() && options.file.as_ref() != Some(&configuration) {
                let why = "not read: a run has one configuration, so move it up or check its folder alone";
                layout.gaps.push(Gap::FileNotRead.at(&configuration, why));
            }
        }
        Self { lenders: lenders(&folders), code, folders, ..layout }
    }

    /// The nearest folder of code at or above a file.
    pub fn owner_of<'a>(&self, file: &'a str) -> Option<&'a str> {
        path::ancestors(path::parent(file)).find(|above| self.code.contains(*above))
    }
}

/// The paths of the GitHub Actions workflows that `folder` has as the top of a repository.
pub fn workflows_in(sources: &Sources, folder: &str) -> Vec<String> {
    let workflows = path::join(folder, ".github/workflows");
    let entries = sources.may_hold(folder, ".github").then(|| sources.list_matching(&workflows, path::is_yaml));
    entries.into_iter().flatten().flatten().map(|entry| path::join(&workflows, &entry.name)).collect()
}

fn scripts_in(sources: &Sources, folder: &str) -> impl Iterator<Item = String> {
    let entries = sources.list_matching(folder, names::is_script).into_iter().flatten();
    let scripts = entries.filter(|entry| entry.kind == EntryKind::File).map(|entry| path::join(folder, &entry.name));
    scripts.chain(workflows_in(sources, folder))
}

fn holds_code(sources: &Sources, top: &str) -> bool {
    let mut folders = vec![top.to_string()];
    (0..MOST_IGNORED_FOLDERS).any(|index| {
        let Some(folder) = folders.get(index).cloned() else { return false };
        let entries = sources.list_matching(&folder, |name| !name.starts_with('.')).unwrap_or_default();
        let inner = entries.iter().filter(|entry| entry.kind == EntryKind::Folder && entry.target.is_none());
        folders.extend(inner.map(|entry| path::join(&folder, &entry.name)));
        entries.iter().any(|entry| is_configuration(&entry.name))
    })
}

fn lenders(folders: &[Folder]) -> FxHashSet<String> {
    let lent: FxHashSet<_> =
        folders.iter().flat_map(|folder| &folder.files).filter_map(|file| file.target.as_deref()).collect();
    let lends = |folder: &&Folder| {
        let names = || folder.files.iter().map(|file| file.name.as_str());
        let is_lent = |name: &str| lent.contains(path::join(&folder.path, name).as_str());
        let code = || names().filter(|name| is_configuration(name));
        let count = code().filter(|name| is_lent(name)).count();
        count > 0 && count * 2 >= code().count() && names().filter(|name| name.contains(".tfvars")).all(is_lent)
    };
    folders.iter().filter(|_| !lent.is_empty()).filter(lends).map(|folder| folder.path.clone()).collect()
}
