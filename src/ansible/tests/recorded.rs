//! Compares what we make of `debug` tasks with what ansible-playbook printed. `tests/ansible/record.py` records that.

use std::collections::BTreeMap;

use options::Options;
use serde::Deserialize;
use serde_json::Value as Json;
use value::{Data, Value};

use super::{analysed, messages};
use crate::jinja::{python, without_loose_types};

#[derive(Deserialize)]
struct Project {
    files: BTreeMap<String, String>,
    extra_vars: Vec<String>,
    /// By task, the messages of 2.18 and those of 2.19.
    printed: BTreeMap<String, [Vec<Json>; 2]>,
}

/// The name of a task that we need not be able to answer starts with this.
const MAY_BE_UNKNOWN: &str = "?";

fn agrees(ours: &Value, theirs: &Json) -> bool {
    match (&ours.data, theirs) {
        (Data::Unknown(_), _) | (Data::Null(_), Json::Null) => true,
        (Data::Bool(a), Json::Bool(b)) => a == b,
        (Data::String(a), Json::String(b)) => **a == **b,
        (Data::Number(_), Json::Number(b)) => python::text(ours).as_deref() == Some(&b.to_string()),
        (Data::Number(_), Json::String(b)) => {
            without_loose_types(ours).is_unknown() && python::text(ours).as_deref() == Some(b)
        }
        (Data::Sequence(a), Json::Array(b)) => {
            a.items.len() == b.len() && a.items.iter().zip(b).all(|(a, b)| agrees(a, b))
        }
        (Data::Mapping(a), Json::Object(b)) => {
            a.entries.len() == b.len() && a.entries.iter().all(|(key, a)| b.get(&**key).is_some_and(|b| agrees(a, b)))
        }
        _ => false,
    }
}

fn recorded() -> BTreeMap<String, Project> {
    serde_json::from_str(include_str!("../../../tests/ansible/recorded.json")).unwrap()
}

#[test]
fn a_fault_is_found_in_just_those_tasks_that_fail() {
    let Project { files, printed, .. } = recorded().remove("failures").unwrap();
    let problems = analysed(files.clone(), &Options::default()).problems;
    let starts: Vec<_> = problems.iter().map(|problem| problem.task.unwrap_or(problem.span).start as usize).collect();
    let (site, mut wrong) = (&files["site.yml"], Vec::new());
    for (number, (start, _)) in site.match_indices("  - {").enumerate() {
        let line = site[start..].lines().next().unwrap();
        let is_found = starts.iter().any(|at| (start..start + line.len()).contains(at));
        let fails = printed.get(&number.to_string()).is_some_and(|[_, new]| new.iter().any(|it| it["failed"] == true));
        wrong.extend((is_found != fails).then(|| format!("{line} fails: {fails}")));
    }
    assert!(wrong.is_empty() && starts.len() > 40, "{}", wrong.join("\n"));
}

#[test]
fn what_we_know_is_what_both_versions_print() {
    let projects = recorded().into_iter().filter(|(name, _)| name != "failures");
    let mut faults = Vec::new();
    for (project, Project { files, extra_vars, printed }) in projects {
        let mut ours: BTreeMap<String, Vec<Value>> = BTreeMap::new();
        let analysis = analysed(files, &Options { extra_vars, ..Options::default() });
        for (name, message) in messages(&analysis) {
            ours.entry(name.into()).or_default().push(message);
        }
        for (task, versions) in printed {
            let ours = ours.remove(&task).unwrap_or_default();
            // A task is checked once for hosts and rounds that give it the same values.
            let is_right = |theirs: &Vec<Json>| {
                ours.iter().all(|ours| theirs.iter().any(|theirs| agrees(ours, theirs)))
                    && theirs.iter().all(|theirs| ours.iter().any(|ours| agrees(ours, theirs)))
            };
            let must_know = versions[0] == versions[1] && !task.starts_with(MAY_BE_UNKNOWN);
            if !versions.iter().all(is_right) || must_know && ours.iter().any(|value| value.unknown_within().is_some())
            {
                let ours: Vec<_> =
                    ours.iter().map(|value| python::text(value).unwrap_or(value.to_string().into())).collect();
                faults.push(format!("{project}: {task}: we have {ours:?}, Ansible {}", serde_json::json!(versions)));
            }
        }
        faults.extend(ours.keys().map(|task| format!("{project}: {task}: Ansible does not run it")));
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
