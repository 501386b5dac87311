//! The keys that Ansible itself reads. Any other key of a task is its module, and of a role's entry a parameter.

use super::Holder;

const COMMON: &str = "any_errors_fatal become become_exe become_flags become_method become_user check_mode connection \
    debugger diff environment ignore_errors ignore_unreachable module_defaults name no_log port remote_user run_once \
    throttle timeout vars";
const OF_ROLE_ENTRIES: &str = "collections delegate_facts delegate_to tags when";
const OF_TASKS: &str = "action args async async_val changed_when delay failed_when listen local_action loop \
    loop_control loop_with notify poll register retries until";
const OF_PLAYS: &str = "collections fact_path force_handlers gather_facts gather_subset gather_timeout handlers hosts \
    max_fail_percentage order post_tasks pre_tasks roles serial strategy tags tasks user validate_argspec vars_files \
    vars_prompt";
const OF_INCLUDES: &str = "action args collections debugger ignore_errors listen loop loop_control name no_log \
    register run_once tags timeout vars when";

/// Those that ansible-core 2.12 no longer had, and what has taken their place.
pub const RETIRED: &[(&str, Option<&str>)] = &[
    ("always_run", Some("check_mode")),
    ("static", None),
    ("su", Some("become")),
    ("su_user", Some("become_user")),
    ("sudo", Some("become")),
    ("sudo_user", Some("become_user")),
];

pub const FLAGS: &[&str] = &[
    "any_errors_fatal",
    "become",
    "check_mode",
    "delegate_facts",
    "diff",
    "force_handlers",
    "gather_facts",
    "ignore_errors",
    "ignore_unreachable",
    "run_once",
];

/// A play's lists of tasks, in the order of running. Its roles run after the first.
pub const TASK_LISTS: [&str; 4] = ["pre_tasks", "tasks", "post_tasks", "handlers"];
pub const BLOCK_LISTS: [&str; 3] = ["block", "rescue", "always"];

pub const IMPORT_PLAYBOOK: [&str; 3] =
    ["import_playbook", "ansible.builtin.import_playbook", "ansible.legacy.import_playbook"];

pub fn of(holder: Holder) -> impl Iterator<Item = &'static str> {
    let lists: &[&str] = match holder {
        Holder::Play => &[COMMON, OF_PLAYS],
        Holder::PlaybookImport => &[COMMON, "tags when"],
        Holder::Block => &[COMMON, OF_ROLE_ENTRIES, "always block notify rescue"],
        Holder::Task => &[COMMON, OF_ROLE_ENTRIES, OF_TASKS],
        Holder::Include => &[OF_INCLUDES],
        Holder::LoopControl => &["break_when extended extended_allitems index_var label loop_var pause"],
        Holder::RoleMeta => &[COMMON, "allow_duplicates argument_specs collections dependencies galaxy_info"],
        Holder::Requirements | Holder::RoleRequirement | Holder::CollectionRequirement => &[],
    };
    lists.iter().flat_map(|list| list.split(' '))
}

thread_local! {
    static OF_ANY_TASK: rustc_hash::FxHashSet<&'static str> = of(Holder::Task).chain(RETIRED.iter().map(|(key, _)| *key)).collect();
}

pub fn is_of_task(key: &str) -> bool {
    key.starts_with("with_") || OF_ANY_TASK.with(|keys| keys.contains(key))
}

pub fn is_of_role(key: &str) -> bool {
    [COMMON, OF_ROLE_ENTRIES, "role"].iter().any(|list| list.split(' ').any(|own| own == key))
}

#[test]
fn they_are_those_of_the_newest_ansible() {
    type Keywords = std::collections::BTreeMap<String, Option<String>>;
    let pack = knowledge::shipped("ansible/ansible.builtin").unwrap();
    let real: std::collections::BTreeMap<String, Keywords> = pack.entry("keywords").unwrap();
    // Ansible turns these into others before it looks at the keys.
    let translated = ["import_playbook", "local_action", "user"];
    for (name, holder) in [
        ("play", Holder::Play),
        ("import_playbook", Holder::PlaybookImport),
        ("block", Holder::Block),
        ("handler", Holder::Task),
        ("loop_control", Holder::LoopControl),
        ("meta", Holder::RoleMeta),
    ] {
        let mut ours: Vec<_> = of(holder).filter(|key| !translated.contains(key)).collect();
        ours.sort_unstable();
        assert_eq!(ours, Vec::from_iter(real[name].keys().filter(|key| !translated.contains(&key.as_str()))), "{name}");
        assert!(FLAGS.iter().filter_map(|flag| real[name].get(*flag)).all(|ty| ty.as_deref() == Some("bool")));
    }
}
