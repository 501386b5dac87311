//! Which YAML files are Ansible's. Most in a repository are not, so the text is glanced at before it is parsed.

use syntax::{Folder, SourceFile, path};
use value::Value;

use super::files::{Files, Unloaded};
use super::keywords::{IMPORT_PLAYBOOK, TASK_LISTS};
use super::{data, modules};

/// What lies under these is not run as it is, so it may well not parse.
const INERT_FOLDERS: &[&str] = &["files", "fixtures", "templates", "testdata"];

#[derive(Default)]
pub struct Found {
    pub playbooks: Vec<String>,
    /// Files that may call a module that we know or that start a role with imports, and are no playbooks.
    pub task_files: Vec<String>,
}

/// With `is_pasted`, any text may be a task.
pub fn discover(files: &Files, folders: &[Folder], is_pasted: bool) -> Found {
    let mut found = Found::default();
    for folder in folders {
        let is_inert = folder.path.split('/').any(|name| INERT_FOLDERS.contains(&name));
        for entry in folder.files.iter().filter(|entry| path::is_yaml(&entry.name)) {
            let Ok(file) = files.sources.read_entry(&folder.path, entry) else { continue };
            let path = path::join(&folder.path, &entry.name);
            let is_list = lines(&file.text).next().is_some_and(|line| line.starts_with(['-', '[']));
            if is_list && has_keys_of_play(&file) {
                match files.peek(&path) {
                    Ok(data) if !is_playbook(&data) => {}
                    Err(Unloaded::Broken(_)) if is_inert || is_template(&file.text) => {}
                    _ => {
                        found.playbooks.push(path);
                        continue;
                    }
                }
            }
            let may_be_tasks = is_list || is_pasted || file.contains("gcp_co") || file.contains("kubernetes.core.");
            let imports = || path.ends_with("tasks/main.yml") && file.contains("import_tasks");
            if may_be_tasks && !is_inert && (imports() || calls_known_module(&file.text, is_list || is_pasted)) {
                found.task_files.push(path);
            }
        }
    }
    found
}

/// The lines that hold data, without their indentation.
fn lines(text: &str) -> impl Iterator<Item = &str> {
    let lines = text.trim_start_matches('\u{feff}').lines().map(str::trim_start);
    lines.filter(|line| !line.is_empty() && !line.starts_with(['#', '%']) && !line.starts_with("---"))
}

/// Whatever looks like a key, at any depth.
fn keys(text: &str) -> impl Iterator<Item = &str> {
    let keys = lines(text).flat_map(|line| line.split([',', '{'])).filter_map(|entry| entry.split_once(':'));
    keys.map(|(key, _)| key.trim_matches(['-', ' ', '"', '\'']))
}

fn has_keys_of_play(file: &SourceFile) -> bool {
    let keys = || keys(&file.text);
    file.contains("hosts") && keys().any(|key| key == "hosts") && keys().any(holds_work)
        || file.contains("import_playbook") && keys().any(|key| IMPORT_PLAYBOOK.contains(&key))
}

fn holds_work(key: &str) -> bool {
    key == "roles" || TASK_LISTS.contains(&key)
}

fn is_template(text: &str) -> bool {
    lines(text)
        .any(|line| line.starts_with("{%") || line.starts_with("{{-") || line.contains("{{ .") || line.contains("%{ "))
}

pub fn is_playbook(data: &Value) -> bool {
    let is_play = |item: &Value| {
        let has = |key| data::get(item, key).is_some();
        IMPORT_PLAYBOOK.into_iter().any(has) || has("hosts") && TASK_LISTS.into_iter().chain(["roles"]).any(has)
    };
    data.as_items().is_some_and(|items| items.iter().any(is_play))
}

/// A bare `helm` or `k8s` is a common key in other files, so it counts only where tasks are to be expected, and where
/// options may follow it.
fn calls_known_module(text: &str, expects_tasks: bool) -> bool {
    let mut names = lines(text).flat_map(|line| {
        let may_be_bare = expects_tasks && (line.trim_end().ends_with(':') || line.contains(['=', '{', '#', '&']));
        line.split([' ', ':', '{', '"', '\'']).filter(move |word| may_be_bare || word.contains(['.', '_']))
    });
    ["gcp_co", "helm", "k8s"].iter().any(|hint| text.contains(hint))
        && names.any(|name| modules::named(name, true).is_some())
}
