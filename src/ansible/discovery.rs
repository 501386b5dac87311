//! Which YAML files are Ansible's. Most in a repository are not, so the text is glanced at before it is parsed.

use syntax::{Folder, SourceFile, path};
use value::Value;

use super::data;
use super::files::{Files, Unloaded};
use super::inventory::holds_variables;
use super::keywords::{IMPORT_PLAYBOOK, TASK_LISTS};

/// What lies under these is not run as it is, so it may well not parse.
const INERT_FOLDERS: &[&str] = &["files", "fixtures", "templates", "testdata"];
/// The keyword, and the usual slip for it.
const HOSTS: [&str; 2] = ["hosts", "host"];
const ONLY_OF_PLAYS: &[&str] = &["become", "gather_facts", "roles", "vars_files"];

#[derive(Default)]
pub struct Found {
    pub playbooks: Vec<String>,
    /// Those of roles, and others that name a module in full or one that the model has.
    pub task_files: Vec<String>,
    /// Those of groups and hosts that do not parse. An inventory that we do not see may load them.
    pub broken_variables: Vec<String>,
    /// A role that we do not see may use them.
    pub templates: Vec<String>,
}

/// With `is_pasted`, any text may be a task.
pub fn discover(files: &Files, folders: &[Folder], is_pasted: bool) -> Found {
    let mut found = Found::default();
    for folder in folders {
        let is_inert = folder.path.split('/').any(|name| INERT_FOLDERS.contains(&name));
        for entry in folder.files.iter().filter(|entry| path::is_yaml(&entry.name)) {
            let Ok(file) = files.sources.read_entry(&folder.path, entry) else { continue };
            let path = path::join(&folder.path, &entry.name);
            if holds_variables(&path) && !is_inert {
                let is_broken = matches!(files.peek(&path), Err(Unloaded::Broken(_))) && !is_template(&file.text);
                found.broken_variables.extend(is_broken.then_some(path));
                continue;
            }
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
            let is_of_role = role_of(&path).is_some_and(|role| is_role(files, role));
            let is_main = path.ends_with("tasks/main.yml") && is_of_role;
            let names_module = || is_list && file.contains("ansible.builtin.") && !has_other_purpose(&file);
            let holds_tasks =
                is_main || is_list && is_of_role || names_module() || is_pasted && file.contains("ansible.builtin.");
            if !is_inert && (holds_tasks || (is_list || is_pasted) && calls_known_module(&file.text)) {
                found.task_files.push(path);
            }
        }
    }
    let homes: Vec<_> = found
        .playbooks
        .iter()
        .map(|file| path::parent(file))
        .chain(found.task_files.iter().filter_map(|file| role_of(file)))
        .collect();
    let is_of_ansible = |folder: &&Folder| {
        path::ancestors(&folder.path).any(|above| {
            matches!(path::file_name(above), "files" | "templates") && homes.contains(&path::parent(above))
        })
    };
    for folder in folders.iter().filter(is_of_ansible) {
        let templates = folder.files.iter().filter(|entry| entry.name.ends_with(".j2"));
        found.templates.extend(
            templates.filter(|entry| entry.target.is_none()).map(|entry| path::join(&folder.path, &entry.name)),
        );
    }
    found
}

/// The folder that would be the role of a file of tasks or handlers.
pub fn role_of(file: &str) -> Option<&str> {
    let part =
        path::ancestors(path::parent(file)).find(|folder| matches!(path::file_name(folder), "tasks" | "handlers"));
    part.map(path::parent)
}

/// Other tools have a folder named `tasks` too.
fn is_role(files: &Files, folder: &str) -> bool {
    folder.split('/').any(|name| name == "roles")
        || ["meta", "defaults", "handlers"]
            .iter()
            .any(|part| files.named_file(&path::join(folder, part), "main").is_some())
}

/// A list that only speaks of modules, as the settings of a linter do.
fn has_other_purpose(file: &SourceFile) -> bool {
    !keys(&file.text).any(|key| key.starts_with("ansible.builtin."))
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
    file.contains("host") && keys().any(|key| HOSTS.contains(&key)) && keys().any(holds_work)
        || file.contains("import_playbook") && keys().any(|key| IMPORT_PLAYBOOK.contains(&key))
}

fn holds_work(key: &str) -> bool {
    ONLY_OF_PLAYS.contains(&key) || TASK_LISTS.contains(&key)
}

fn is_template(text: &str) -> bool {
    lines(text)
        .any(|line| line.starts_with("{%") || line.starts_with("{{-") || line.contains("{{ .") || line.contains("%{ "))
}

pub fn is_playbook(data: &Value) -> bool {
    let is_play = |item: &Value| {
        let has = |key: &str| data::get(item, key).is_some();
        IMPORT_PLAYBOOK.into_iter().any(has)
            || has("hosts") && TASK_LISTS.iter().chain(ONLY_OF_PLAYS).copied().any(has)
            || has("host")
                && has("tasks")
                && ["become", "gather_facts", "name"].into_iter().filter(|key| has(key)).count() > 1
    };
    data.as_items().is_some_and(|items| items.iter().any(is_play))
}

/// A bare `helm` or `k8s` is a common key in other files, so it counts only where tasks are to be expected, and where
/// options may follow it.
fn calls_known_module(text: &str) -> bool {
    let mut names = lines(text).flat_map(|line| {
        let may_be_bare = line.trim_end().ends_with(':') || line.contains(['=', '{', '#', '&']);
        line.split([' ', ':', '{', '"', '\'']).filter(move |word| may_be_bare || word.contains(['.', '_']))
    });
    ["gcp_co", "helm", "k8s"].iter().any(|hint| text.contains(hint))
        && names.any(|name| name.contains("gcp_co") || ["k8s", "helm"].iter().any(|own| name.ends_with(own)))
}
