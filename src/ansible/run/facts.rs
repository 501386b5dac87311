//! The tasks that change what we know of variables.

use syntax::{Span, Text};
use value::{Entries, Value};

use super::scope::Tolerance;
use super::{Runner, Scope};
use crate::data;
use crate::files::resolve;
use crate::jinja::{self, Binding};
use crate::variables::{Guard, blurred};

impl Runner<'_> {
    pub(super) fn set_facts(&mut self, options: &Value, scope: &Scope) {
        if options.is_unknown() {
            self.host.memory.facts.lose_track();
        }
        for (name, value) in options.known_entries().into_iter().flatten().filter(|(name, _)| &**name != "cacheable") {
            // Before 2.19, `set_fact` turns these words into bools.
            let is_word =
                |text: &str| ["true", "false", "yes", "no"].iter().any(|word| text.eq_ignore_ascii_case(word));
            let value = match value.as_str().is_some_and(is_word) {
                true => value.with_data(jinja::differs_by_version().data),
                false => jinja::supplied(value),
            };
            self.host.memory.facts.assign(name, Binding::Final(value.sensitive_if(scope.is_secret)), &scope.guards);
        }
    }

    pub(super) fn include_vars(&mut self, options: &Value, scope: &Scope) {
        let (folders, is_certain) = (scope.search_path("vars"), scope.guards.is_empty() && !scope.may_not_load);
        let is_plain = |key: &Text| matches!(&**key, "file" | "dir" | "name" | "extensions");
        let dicts = match (data::get(options, "file"), data::get(options, "dir").and_then(Value::as_str)) {
            _ if !options.as_entries().is_some_and(|all| all.keys().all(is_plain)) => vec![unseen_file()],
            (Some(name), _) => self.variables_file(name, &folders, is_certain).unwrap_or_else(|| vec![missing_file()]),
            (None, Some(name)) => {
                match folders.iter().map(|folder| resolve(folder, name)).find(|path| self.files.is_folder(path)) {
                    Some(folder) => {
                        self.files.files_under(folder, 0).iter().map(|file| self.files.variables(file, false)).collect()
                    }
                    None => vec![missing_file()],
                }
            }
            (None, None) => vec![unseen_file()],
        };
        let dicts: Vec<_> = dicts.into_iter().map(|dict| dict.sensitive_if(scope.is_secret)).collect();
        match data::get(options, "name").map(Value::to_text) {
            None => self.remember_included(&dicts, &scope.guards),
            Some(Some(name)) => {
                let nested = if let [only] = &dicts[..] { only.clone() } else { unseen_file() };
                self.host.memory.included.assign(&name, Binding::Raw(nested), &scope.guards);
            }
            Some(None) => self.host.memory.included.lose_track(),
        }
    }

    pub(super) fn remember_included(&mut self, dicts: &[Value], guards: &[Guard]) {
        let memory = &mut self.host.memory;
        for dict in dicts {
            memory.is_open |= dict.is_unknown();
            let entries = dict.known_entries();
            if entries.is_none() && dict.is_unknown() {
                memory.included.lose_track();
            }
            self.shared.engine.spend(entries.map_or(0, |entries| entries.len()));
            for (name, value) in entries.into_iter().flatten() {
                memory.included.assign(name, Binding::Raw(value.clone().sensitive_if(dict.is_sensitive)), guards);
            }
        }
    }

    /// The variables in the file that `name` stands for, or `None` if there is no such file. Where the name has
    /// unknown parts, whatever a file that fits defines is unknown.
    pub(super) fn variables_file(&self, name: &Value, folders: &[String], is_certain: bool) -> Option<Vec<Value>> {
        if let Some(name) = name.as_str() {
            return self.files.find(folders, name).map(|file| vec![self.files.variables(&file, is_certain)]);
        }
        let candidates = self.files.matching(folders, name).into_iter().filter_map(|file| self.files.peek(&file).ok());
        let dicts: Vec<_> = candidates
            .filter(|data| data.as_entries().is_some())
            .map(|dict| blurred(&dict, "the name of its file is unknown"))
            .collect();
        Some(if dicts.is_empty() { vec![unseen_file()] } else { dicts.into_iter().chain([missing_file()]).collect() })
    }

    /// An `assert` of `condition`, or a `fail` on it. If that stops the run as we see it, then the real one is given
    /// variables that we do not see, and those in the condition are among them.
    pub(super) fn assertion(&mut self, condition: Option<&Value>, wanted: bool, span: Span, scope: &Scope) {
        let Some(condition) = condition.filter(|_| scope.tolerance == Tolerance::Fatal) else { return };
        let names = self.evaluate(scope, span, |evaluator| {
            let each = |part: &Value| {
                evaluator.names.clear();
                let stops = evaluator.holds(part) == Some(!wanted);
                if stops { std::mem::take(&mut evaluator.names) } else { Vec::new() }
            };
            let parts = if wanted { data::listed(Some(condition)) } else { std::slice::from_ref(condition) };
            parts.iter().flat_map(each).collect::<Vec<_>>()
        });
        for name in names {
            self.host.memory.is_open = true;
            self.host.memory.facts.assign(
                &name,
                Binding::Final(Value::unseen("the playbook asks for another value")),
                &[],
            );
        }
    }
}

/// Variables that may replace any other.
fn unseen_file() -> Value {
    Value::unseen("a variables file that we cannot tell may set it")
}

/// Variables that may define what no other file does.
pub fn missing_file() -> Value {
    Value::partly_known(Entries::new(), "a variables file is missing")
}
