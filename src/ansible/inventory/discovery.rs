//! Which inventories a playbook may be run with.

use syntax::{EntryKind, path};

use super::{VARIABLE_FOLDERS, is_source};
use crate::config::Config;
use crate::files::Files;

const FOLDERS: &[&str] = &["environments", "inventories", "inventory"];
/// Files of these names are inventories, with an extension or without.
const STEMS: &[&str] = &["hosts", "inventory"];
/// These are only with `.ini` or no extension, since `staging.yml` is as likely to hold variables.
const STAGES: &[&str] = &["dev", "development", "prod", "production", "stage", "staging"];

/// The sources of each inventory in the nearest folder that has any, and of the one that `ansible.cfg` names.
pub fn near(files: &Files, playbook_folder: &str, config: &Config) -> Vec<Vec<String>> {
    let configured: Vec<_> = config.inventory.iter().filter(|source| files.kind(source).is_some()).cloned().collect();
    let mut found = path::ancestors(playbook_folder)
        .map(|folder| within(files, folder))
        .find(|found| !found.is_empty())
        .unwrap_or_default();
    found.retain(|source| {
        !configured.iter().any(|named| path::is_within(source, named) || path::is_within(named, source))
    });
    let configured = Some(configured).filter(|sources| !sources.is_empty());
    configured.into_iter().chain(found.into_iter().map(|source| vec![source])).collect()
}

fn within(files: &Files, folder: &str) -> Vec<String> {
    let mut found = Vec::new();
    for entry in files.entries(folder).iter() {
        match entry.kind {
            EntryKind::Folder if FOLDERS.contains(&&*entry.name) => {
                found.extend(choices(files, &path::join(folder, &entry.name)))
            }
            EntryKind::File if has_inventory_name(&entry.name) => {
                found.extend(Some(path::join(folder, &entry.name)).filter(|path| may_list_hosts(files, path)));
            }
            _ => {}
        }
    }
    found
}

/// The inventories in a folder such as `inventories`: one for each file, and one for each subfolder.
fn choices(files: &Files, folder: &str) -> Vec<String> {
    let has_variables = |folder: &str| VARIABLE_FOLDERS.iter().any(|kind| files.is_folder(&path::join(folder, kind)));
    let holds_inventory = |folder: &str| {
        has_variables(folder) || files.entries(folder).iter().any(|entry| has_inventory_name(&entry.name))
    };
    let is_choice = |path: &String| match files.is_folder(path) {
        true => holds_inventory(path),
        // Terraform and Helm have `environments` too.
        false => path::file_name(folder) != "environments" && may_list_hosts(files, path),
    };
    let entries = files.entries(folder);
    let sources = entries.iter().filter(|entry| is_source(&entry.name)).map(|entry| path::join(folder, &entry.name));
    let found: Vec<_> = sources.filter(is_choice).collect();
    if found.is_empty() && has_variables(folder) { vec![folder.into()] } else { found }
}

fn has_inventory_name(name: &str) -> bool {
    let (stem, extension) = name.rsplit_once('.').unwrap_or((name, ""));
    STEMS.contains(&stem) || STAGES.contains(&stem) && matches!(extension, "" | "ini")
}

/// A `hosts.yml` may be a playbook, and a `hosts.tf` or `hosts.j2` is something else again.
fn may_list_hosts(files: &Files, path: &str) -> bool {
    match path::file_name(path).rsplit_once('.') {
        None | Some((_, "ini")) => true,
        Some((_, "yml" | "yaml" | "json")) => files.peek(path).is_ok_and(|data| data.as_entries().is_some()),
        _ => false,
    }
}
