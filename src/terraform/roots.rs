//! Which folders are roots, and which tfvars files are theirs.

use std::collections::{BTreeMap, HashSet};
use std::rc::Rc;

use diagnostic::{Gap, NotChecked};
use options::Options;
use syntax::{Folder, Text, path};

use super::module::{Loader, Module, is_configuration, is_test_data};
use super::scenarios::Found;
use super::tfvars::{Tfvars, filled_in_as, is_automatic, is_sample, is_tfvars};
use super::tree::local_folder;

/// A folder from which evaluation starts.
pub struct Start {
    pub module: Rc<Module>,
    /// `None` for a module that nothing calls, whose inputs are unknown.
    pub tfvars: Option<Found>,
}

pub fn find_starts(
    loader: &mut Loader,
    options: &Options,
    folders: &[Folder],
    not_checked: &mut Vec<NotChecked>,
) -> Vec<Start> {
    let with_code = folders.iter().filter(|folder| folder.files.iter().any(|file| is_configuration(&file.name)));
    let mut modules: BTreeMap<_, _> =
        with_code.filter_map(|folder| Some((folder.path.as_str(), loader.module(&folder.path)?))).collect();
    let called = called_folders(&modules);
    let uncalled: Vec<_> = modules.keys().copied().filter(|folder| !called.contains(*folder)).collect();
    for folder in uncalled.into_iter().filter(|folder| !is_declared(folder, options)) {
        let above = path::ancestors(folder).skip(1).find_map(|above| modules.get(above));
        if let Some(fragment) = loader.as_pasted(&modules[folder], above.map(|above| &**above)) {
            modules.insert(folder, fragment);
        }
    }
    let (mut tfvars, mut stray) = assign_tfvars(loader, folders, &modules);
    let mut starts = Vec::new();
    for (folder, module) in &modules {
        let mut found = tfvars.remove(folder).unwrap_or_default();
        let is_called = called.contains(*folder);
        if let Some(ground) = root_ground(module, &found, is_called, options) {
            found.may_be_module = ground == Ground::DefaultsAlone && !options.names(folder);
            starts.push(Start { module: module.clone(), tfvars: Some(found) });
        } else {
            stray.extend(found.guessed);
            starts.extend((!is_called).then(|| Start { module: module.clone(), tfvars: None }));
        }
    }
    for Start { module, tfvars } in &mut starts {
        tfvars.iter_mut().for_each(|found| {
            found.stray = stray.iter().filter(|file| file.suits(module) || file.covers(module)).cloned().collect()
        });
    }
    stray.retain(|file| !adopt(file, &mut starts));
    let is_unused = |file: &&Rc<Tfvars>| options.is_targeted(&file.path) && !options.var_files.contains(&file.path);
    not_checked.extend(stray.iter().filter(is_unused).map(|file| NotChecked {
        kind: Gap::TfvarsWithoutRoot,
        file: file.path.clone(),
        message: "the file belongs to no root that we can tell".into(),
    }));
    starts
}

/// Makes a file outside any root a scenario of the root that it suits and is named after, or else of the only one
/// that declares all but one of its names.
fn adopt(file: &Rc<Tfvars>, starts: &mut [Start]) -> bool {
    let is_run = |path: &str| !is_sample(path) && !is_test_data(path) && !path.split('/').any(|name| name == "tests");
    let mut roots: Vec<_> = (starts.iter_mut())
        .filter_map(|Start { module, tfvars }| Some((&**module, tfvars.as_mut()?)))
        .filter(|(module, _)| file.suits(module))
        .collect();
    let of_some_root = |name: &&Text| roots.iter().any(|(module, _)| module.variables.contains_key(*name));
    let wanted: Vec<_> = file.names().filter(of_some_root).cloned().collect();
    let is_namesake = |module: &Module| {
        file.path
            .split(['/', '.'])
            .any(|word| word == path::file_name(&module.folder) && !matches!(word, "terraform" | "tofu" | "tf"))
    };
    if roots.iter().any(|(module, _)| is_namesake(module)) {
        roots.retain(|(module, _)| is_namesake(module));
    } else {
        roots.retain(|(module, _)| file.names().filter(|name| !module.variables.contains_key(*name)).count() <= 1);
    }
    match roots.as_mut_slice() {
        [(module, found)]
            if is_run(&file.path) && is_run(&module.folder) && !file.is_link && found.guessed.is_empty() =>
        {
            found.adopted.push(file.clone());
            found.shared_names.extend(wanted);
            true
        }
        _ => false,
    }
}

/// The folders that a call leads to from a folder that nothing calls. Tests do not count as callers.
fn called_folders(modules: &BTreeMap<&str, Rc<Module>>) -> HashSet<String> {
    let callees = |folder: &str| -> Vec<String> {
        let module = modules.get(folder).filter(|_| !is_test_data(folder));
        module.iter().flat_map(|module| module.calls.values().filter_map(|call| local_folder(module, call))).collect()
    };
    let named: HashSet<_> = modules.keys().flat_map(|folder| callees(folder)).collect();
    let mut pending: Vec<_> =
        modules.keys().filter(|folder| !named.contains(**folder)).flat_map(|folder| callees(folder)).collect();
    let mut called = HashSet::new();
    while let Some(folder) = pending.pop() {
        if !called.contains(&folder) {
            pending.extend(callees(&folder));
            called.insert(folder);
        }
    }
    called
}

/// Each file goes to the nearest module at or above it, if it suits that. The rest are stray.
fn assign_tfvars<'a>(
    loader: &Loader,
    folders: &[Folder],
    modules: &BTreeMap<&'a str, Rc<Module>>,
) -> (BTreeMap<&'a str, Found>, Vec<Rc<Tfvars>>) {
    let (mut assigned, mut stray) = (BTreeMap::<_, Found>::new(), Vec::new());
    for folder in folders {
        let owner = path::ancestors(&folder.path).find_map(|folder| modules.get_key_value(folder));
        if let Some((owner, _)) = owner.filter(|(owner, _)| **owner == folder.path) {
            let is_absent = |name: &str| folder.files.iter().all(|file| file.name != name);
            let is_blank = |name: &str| filled_in_as(name).is_some_and(is_absent) || is_tfvars(name) && is_sample(name);
            let blanks = folder.files.iter().filter(|file| is_blank(&file.name));
            let blanks = blanks.filter_map(|entry| loader.sources.read_entry(&folder.path, entry).ok());
            assigned.entry(*owner).or_default().blanks.extend(blanks);
        }
        let mut entries: Vec<_> = folder.files.iter().filter(|file| is_tfvars(&file.name)).collect();
        entries.sort_by_key(|entry| entry.name.contains(".auto."));
        for entry in entries {
            let file = Tfvars::load(loader.sources, &folder.path, entry);
            if let Some((owner, _)) = owner.filter(|(owner, _)| **owner == folder.path && is_automatic(&entry.name)) {
                assigned.entry(*owner).or_default().automatic.push(Rc::new(file));
                continue;
            }
            let file = Rc::new(file.into_guess());
            match owner.filter(|(owner, _)| !is_sample(&path::relative(owner, &file.path))) {
                Some((_, module)) if is_for_one_below(&file, module, modules) => stray.push(file),
                Some((owner, module)) if file.suits(module) || file.settings.is_none() => {
                    assigned.entry(*owner).or_default().guessed.push(file);
                }
                _ => stray.push(file),
            }
        }
    }
    (assigned, stray)
}

/// Roots may keep their files in a folder of the root above them. Then one of them declares more of the names.
fn is_for_one_below(file: &Tfvars, owner: &Module, modules: &BTreeMap<&str, Rc<Module>>) -> bool {
    let lacking = |module: &Module| file.names().filter(|name| !module.variables.contains_key(*name)).count();
    let own = lacking(owner);
    let mut below = modules.values().filter(|module| path::is_within(&module.folder, &owner.folder));
    own > 0
        && path::parent(&file.path) != owner.folder
        && below.any(|module| module.settings("backend").next().is_some() && lacking(module) < own)
}

/// Why a folder is taken for a root.
#[derive(PartialEq)]
enum Ground {
    SetUpToRun,
    /// Many a module of a library has a default for each variable too.
    DefaultsAlone,
}

fn root_ground(module: &Module, tfvars: &Found, is_called: bool, options: &Options) -> Option<Ground> {
    let has_state = ["backend", "cloud"].iter().any(|kind| module.settings(kind).next().is_some());
    // An example of a module lies below it, and does run.
    let is_library = module.folder.split('/').rfind(|name| matches!(*name, "modules" | "examples")) == Some("modules");
    let is_given_inputs = !tfvars.guessed.is_empty() || !options.var_files.is_empty() || !options.vars.is_empty();
    let needs_no_inputs = module.variables.values().all(|variable| variable.default().is_some());
    let stands_alone = !is_called && !is_library;
    let is_set_up = is_declared(&module.folder, options)
        || has_state
        || !tfvars.automatic.is_empty()
        || !is_called && options.partial
        || stands_alone && (!module.providers.is_empty() || is_given_inputs);
    if is_set_up {
        Some(Ground::SetUpToRun)
    } else {
        (stands_alone && needs_no_inputs).then_some(Ground::DefaultsAlone)
    }
}

fn is_declared(folder: &str, options: &Options) -> bool {
    options.for_root(folder).any(|root| root.scenarios.is_some())
}
