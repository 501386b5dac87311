//! Which inventories a playbook may be run with.

use syntax::yaml::NodeKind;
use syntax::{Entry, EntryKind, Sources, path};

use super::names;

/// Each file in one of these is an inventory.
const OF_FILES: &[&str] = &["hosts", "inventories", "inventory"];
/// Terraform and Helm have these too.
const OF_STAGES: &[&str] = &["env", "environments", "envs", "stages"];
/// Files of these names are inventories, with an extension or without.
const STEMS: &[&str] = &["hosts", "inventory"];
/// These are only with `.ini` or no extension, since `staging.yml` is as likely to hold variables.
const STAGES: &[&str] = &["dev", "development", "prod", "production", "stage", "staging"];
const VARIABLES: [&str; 2] = ["group_vars", "host_vars"];
/// No inventory lies in these.
const OTHER_PARTS: &[&str] = &[
    "collections",
    "files",
    "group_vars",
    "host_vars",
    "molecule",
    "node_modules",
    "roles",
    "tasks",
    "templates",
    "vars",
];
/// A folder with one of these is another project, and its inventory is its own.
const OF_A_PROJECT: &[&str] = &["ansible.cfg", "playbook.yml", "playbooks", "roles", "site.yml"];
const MOST_DEPTH: usize = 4;

/// The sources of the inventory that `ansible.cfg` names, and of each in the nearest folder that has any.
pub fn inventories_near(sources: &Sources, playbook_folder: &str, configured: &[String]) -> Vec<Vec<String>> {
    let configured: Vec<_> = configured.iter().filter(|source| sources.entry(source).is_ok()).cloned().collect();
    let mut found =
        path::ancestors(playbook_folder).map(|folder| within(sources, folder)).find(|found| !found.is_empty());
    let is_apart =
        |source: &String| !configured.iter().any(|it| path::is_within(source, it) || path::is_within(it, source));
    found.iter_mut().for_each(|found| found.retain(is_apart));
    let others = found.into_iter().flatten().map(|source| vec![source]);
    Some(configured).filter(|sources| !sources.is_empty()).into_iter().chain(others).collect()
}

fn within(sources: &Sources, folder: &str) -> Vec<String> {
    let mut found = files(sources, folder, has_inventory_name);
    subfolders(sources, folder).iter().for_each(|inner| search(sources, inner, false, 1, &mut found));
    found
}

/// Within a folder that is named for inventories, hosts or variables are enough. Elsewhere it takes both.
fn search(sources: &Sources, folder: &str, is_expected: bool, depth: usize, found: &mut Vec<String>) {
    let (name, has) = (path::file_name(folder), |inner: &&str| sources.entry(&path::join(folder, inner)).is_ok());
    if OF_A_PROJECT.iter().any(has) {
        return;
    }
    let (holds_files, has_variables) = (OF_FILES.contains(&name), VARIABLES.iter().any(has));
    let is_expected = is_expected || holds_files || OF_STAGES.contains(&name);
    let has_hosts = || !files(sources, folder, has_inventory_name).is_empty();
    if !holds_files && if is_expected { has_variables || has_hosts() } else { has_variables && has_hosts() } {
        return found.push(folder.into());
    }
    if holds_files && is_read_whole(sources, folder) {
        return found.push(folder.into());
    }
    let before = found.len();
    found.extend(if holds_files { files(sources, folder, may_matter) } else { Vec::new() });
    for inner in subfolders(sources, folder).iter().filter(|_| depth < MOST_DEPTH) {
        search(sources, inner, is_expected, depth + 1, found);
    }
    found.extend((found.len() == before && holds_files && has_variables).then(|| folder.into()));
}

/// Files that are numbered, or one that builds on the hosts of the others, make one inventory together.
fn is_read_whole(sources: &Sources, folder: &str) -> bool {
    let all = files(sources, folder, may_matter);
    let is_numbered = |file: &String| path::file_name(file).starts_with(|c: char| c.is_ascii_digit());
    let is_plugin_line = |line: &str| line.starts_with("plugin:") && line.contains("constructed");
    let builds_on_others = |file: &String| sources.read(file).is_ok_and(|file| file.text.lines().any(is_plugin_line));
    all.len() > 1 && (all.iter().all(is_numbered) || all.iter().any(builds_on_others))
}

fn subfolders(sources: &Sources, folder: &str) -> Vec<String> {
    let entries = sources.list_matching(folder, may_matter).unwrap_or_default();
    let is_searched = |entry: &&Entry| {
        entry.kind == EntryKind::Folder && !OTHER_PARTS.contains(&&*entry.name) && !names::is_of_tests(&entry.name)
    };
    entries.iter().filter(is_searched).map(|entry| path::join(folder, &entry.name)).collect()
}

/// A `hosts.yml` may be a playbook, and a `hosts.tf` or `hosts.j2` is something else again.
fn files(sources: &Sources, folder: &str, is_named: fn(&str) -> bool) -> Vec<String> {
    let lists_hosts = |entry: &&Entry| match entry.name.rsplit_once('.') {
        _ if entry.kind != EntryKind::File => false,
        None => entry.name.contains(char::is_lowercase) && entry.name != "Makefile",
        Some((_, "ini")) => true,
        Some((_, "yml" | "yaml" | "json")) => {
            let documents = sources.read_entry(folder, entry).ok().and_then(|file| sources.yaml(&file).ok());
            documents.is_some_and(|all| matches!(&all[..], [only] if matches!(only.kind, NodeKind::Mapping(_))))
        }
        _ => false,
    };
    let entries = sources.list_matching(folder, is_named).unwrap_or_default();
    entries.iter().filter(lists_hosts).map(|entry| path::join(folder, &entry.name)).collect()
}

fn may_matter(name: &str) -> bool {
    !name.starts_with('.') && ![".md", ".tf", ".tfvars", ".txt", "~"].iter().any(|ending| name.ends_with(ending))
}

fn has_inventory_name(name: &str) -> bool {
    let (stem, extension) = name.rsplit_once('.').unwrap_or((name, ""));
    STEMS.contains(&stem) || STAGES.contains(&stem) && matches!(extension, "" | "ini")
}
