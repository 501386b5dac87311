//! The tasks that change what we know of variables.

use syntax::{Span, Text, path};
use value::{Entries, Value};

use super::tasks::Step;
use super::{Runner, Scope, TASK_RESULT, Tolerance};
use crate::action::Builtin;
use crate::data;
use crate::files::resolve;
use crate::jinja::{self, Binding};
use crate::plugins::Plugin;
use crate::variables::{Guard, Memory, Rank, blurred};

/// The facts of Ansible's own modules whose names do not start with `ansible_`.
const PLAIN_FACTS: &[(&str, &[&str])] = &[
    ("getent", &["getent_group", "getent_hosts", "getent_passwd", "getent_services", "getent_shadow"]),
    ("mount_facts", &["aggregate_mounts", "mount_points"]),
    ("package_facts", &["packages"]),
    ("service_facts", &["services"]),
];
/// The modules that write no file on the host that they run on.
const READERS: &[&str] = &["assert", "debug", "fail", "find", "pause", "ping", "setup", "slurp", "stat", "wait_for"];

/// Since 2.21, `register` may be a dict from names to expressions.
pub fn registered_names(task: &Value) -> Vec<(Text, Span)> {
    let Some(given) = data::get(task, "register") else { return Vec::new() };
    let of_dict = data::unknown_keys(given, |_| false).map(|(name, span)| (name.clone(), span));
    given.to_text().zip(given.span()).into_iter().chain(of_dict).collect()
}

impl Runner<'_, '_> {
    pub(super) fn register(&mut self, task: &Value, result: Value, guards: &[Guard]) {
        let is_plain = data::get(task, "register").is_some_and(|name| name.as_str().is_some());
        for (name, span) in registered_names(task) {
            let result = if is_plain { result.clone() } else { Value::unseen(TASK_RESULT) };
            self.suspects.borrow_mut().define(&name, span);
            self.host.memory.facts.assign(&name, Binding::Final(result), guards);
        }
    }

    /// Notes the variables that a task would set if it ran.
    pub(super) fn define_names(&self, step: Step) {
        let facts = step.action.written_names().filter(|_| step.action.builtin() == Some(Builtin::SetFact));
        for (name, span) in facts.map(|(name, span)| (name.into(), span)).chain(registered_names(step.task)) {
            self.suspects.borrow_mut().define(&name, span);
        }
    }

    /// What a task may do besides giving a result.
    pub(super) fn note_effects(&mut self, step: Step, scope: &Scope) {
        self.define_names(step);
        if step.action.runs_program() {
            self.outcome.has_unseen_parts = true;
            self.outcome.has_unseen_ranges |= step.action.mentions("--add-secondary-ranges");
        }
        let name = step.module.and_then(|module| module.builtin()).unwrap_or_default();
        let writes = step.action.builtin().is_none() && !READERS.contains(&name);
        self.has_written_locally |=
            writes && (scope.may_be_local || name == "fetch" || step.action.name.ends_with("synchronize"));
        self.has_gathered_facts |= matches!(name, "setup" | "gather_facts" | "hostname");
        let facts: Vec<Text> = match (step.module, self.plugins.local.file(Plugin::Module, step.action.name)) {
            _ if step.action.builtin().is_some() || self.has_gathered_facts && name == "setup" => return,
            (Some(module), _) if !module.sets_facts => return,
            (Some(_), _) => PLAIN_FACTS
                .iter()
                .filter(|(own, _)| *own == name)
                .flat_map(|(_, facts)| *facts)
                .map(|fact| (*fact).into())
                .collect(),
            // Any word that the project's own module has in quotes may be the name of a fact.
            (None, Some(file)) => match self.files.read(file) {
                Ok(source) if !source.contains("ansible_facts") => return,
                source => source
                    .iter()
                    .flat_map(|source| source.text.split(['"', '\'', '=', '(', ' ', '\n']))
                    .map(Text::from)
                    .collect(),
            },
            (None, None) => Vec::new(),
        };
        let mut memory = Memory { open: Some(Rank::Inventory), ..Memory::default() };
        facts.iter().for_each(|fact| memory.included.doubt(fact));
        self.may_have_happened(&memory, scope.delegates_facts);
    }

    fn may_have_happened(&mut self, memory: &Memory, is_on_any_host: bool) {
        self.host.memory.doubt_all_of(memory);
        if is_on_any_host {
            self.memories.doubt_all(memory);
        }
    }

    /// `group_by` and `add_host` give hosts the variables of other groups, and `add_host` those among its options.
    pub(super) fn regroup(&mut self, options: &Value, adds_host: bool, scope: &Scope) {
        let rivals = self.setting.inventory.rivals(self.files, &self.host.member, &scope.playbook_folder);
        let mut memory = Memory { open: Some(Rank::Inventory), ..Memory::default() };
        let given = Some(options).filter(|_| adds_host).into_iter().chain([&rivals]);
        given.filter_map(Value::known_entries).flat_map(Entries::keys).for_each(|name| memory.included.doubt(name));
        self.memories.has_new_groups = true;
        self.may_have_happened(&memory, adds_host);
    }

    pub(super) fn set_facts(&mut self, options: &Value, scope: &Scope) {
        if scope.delegates_facts {
            let mut memory = Memory { open: options.is_unknown().then_some(Rank::Facts), ..Memory::default() };
            options.known_entries().into_iter().flat_map(Entries::keys).for_each(|name| memory.facts.doubt(name));
            return self.may_have_happened(&memory, true);
        }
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

    pub(super) fn include_vars(&mut self, task: &Value, options: &Value, scope: &Scope) {
        let (folders, is_certain) = (scope.search_path("vars"), scope.guards.is_empty() && !scope.may_not_load);
        let is_plain = |key: &Text| matches!(&**key, "file" | "dir" | "name" | "extensions");
        let dicts = match (data::get(options, "file"), data::get(options, "dir").and_then(Value::as_str)) {
            _ if !options.as_entries().is_some_and(|all| all.keys().all(is_plain)) => vec![unseen_file()],
            (Some(name), _) if name.known_texts().is_empty() && self.chooses_first_found(task) => {
                let files =
                    folders.iter().filter(|folder| path::file_name(folder) == "vars" && self.files.is_folder(folder));
                self.any_of(files.flat_map(|folder| self.files.files_under(folder.clone(), 0)).collect())
            }
            (Some(name), _) => self.variables_file(name, &folders, is_certain).unwrap_or_else(|| {
                let is_certain = scope.is_certain() && !self.has_assumed.get();
                name.span().into_iter().for_each(|span| self.file_not_found(scope, span, name, "vars", is_certain));
                vec![missing_file()]
            }),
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

    fn chooses_first_found(&self, task: &Value) -> bool {
        task.span().is_some_and(|span| self.files.sources.text(span).contains("first_found"))
    }

    fn remember_included(&mut self, dicts: &[Value], guards: &[Guard]) {
        let memory = &mut self.host.memory;
        for dict in dicts {
            memory.open = memory.open.max(dict.is_unknown().then_some(Rank::Included));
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
        Some(self.any_of(self.files.matching(folders, name)))
    }

    /// What one of `files`, or one that we do not see, defines.
    fn any_of(&self, files: Vec<String>) -> Vec<Value> {
        let dicts =
            files.iter().filter_map(|file| self.files.load(file, false)).filter(|data| data.as_entries().is_some());
        let dicts: Vec<_> = dicts.map(|dict| blurred(&dict, "the name of its file is unknown")).collect();
        if dicts.is_empty() { vec![unseen_file()] } else { dicts.into_iter().chain([missing_file()]).collect() }
    }

    /// An `assert` of `condition`, or a `fail` on it. If that stops the run as we see it, then the real one is given
    /// variables that we do not see, and those in the condition are among them.
    pub(super) fn assertion(&mut self, condition: Option<&Value>, wanted: bool, span: Span, scope: &Scope) {
        let Some(condition) = condition else { return };
        // One that is a template as a whole may give a list of conditions.
        if wanted && !condition.as_str().is_some_and(jinja::is_template) {
            self.check(scope, span, |evaluator| evaluator.tolerating_undefined(|evaluator| evaluator.holds(condition)));
        }
        if scope.tolerance != Tolerance::Fatal || scope.is_dormant {
            return;
        }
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
            self.host.memory.open(Rank::Play);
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
