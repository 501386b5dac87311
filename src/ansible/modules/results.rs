//! The keys that a registered result can have.

use syntax::Text;
use value::{Cause, Type, Value};

use super::Module;
use crate::jinja::closed;

const WHY: &str = "it is the result of a task";

/// What Ansible adds to the result of a task that is skipped, fails, is retried or is part of a loop.
const OF_ANY_TASK: &str = "ansible_facts ansible_index_var ansible_loop ansible_loop_var attempts censored changed \
    changed_when_result deprecations diff exception failed failed_when_result failed_when_suppressed_exception \
    false_condition invocation item msg retries skip_reason skipped skipped_reason unreachable warnings";
const OF_A_CRASH: &str = "module_stderr module_stdout rc";
const OF_COMMANDS: &str = "cmd delta end start stderr stderr_lines stdout stdout_lines";
/// The modules whose results have the same few keys on every platform.
const OF_MODULES: &[(&str, &str)] = &[
    ("command", OF_COMMANDS),
    ("shell", OF_COMMANDS),
    ("raw", OF_COMMANDS),
    ("script", OF_COMMANDS),
    ("find", "examined files matched skipped_paths"),
    ("slurp", "content encoding source"),
    ("stat", "stat"),
];

fn entries(names: &str) -> impl Iterator<Item = (Text, Value)> {
    names.split(' ').map(|name| {
        let ty = match name {
            "stdout" | "stderr" => Type::String,
            "rc" | "matched" => Type::Number,
            _ => Type::Any,
        };
        (name.into(), Value::unknown(ty, Cause::Unseen(WHY)))
    })
}

pub fn result_of(module: &Module) -> Option<Value> {
    let (_, own) = OF_MODULES.iter().find(|(name, _)| module.builtin() == Some(name))?;
    Some(closed([OF_ANY_TASK, OF_A_CRASH, own].into_iter().flat_map(entries).collect()))
}

/// What a loop registers, with the `results` of its rounds if we know them.
pub fn looped_result(results: Option<Vec<Value>>) -> Value {
    let results = results.map_or_else(|| Value::unseen(WHY), Value::tuple);
    closed(entries(OF_ANY_TASK).chain([("results".into(), results)]).collect())
}
