use std::rc::Rc;

use syntax::{Span, Text, path};
use value::{Entries, Value};

use crate::data;
use crate::files::absolute;
use crate::variables::{Guard, Layers, Rank};

/// What a task inherits from its play, roles, includes and blocks.
#[derive(Clone, Default)]
pub struct Scope {
    pub variables: Layers,
    /// The highest rank at which any variable may be defined out of our sight.
    pub open: Option<Rank>,
    /// Each `when` that is still to be evaluated, which happens anew for each task.
    pub conditions: Vec<Value>,
    /// The conditions that were evaluated and left undecided.
    pub guards: Vec<Guard>,
    /// The files here are loaded only if a condition holds that we cannot decide.
    pub may_not_load: bool,
    /// Whether the run gets here was decided with a value that something out of our sight may replace.
    pub is_assumed: bool,
    /// A condition holds only while a variable is undefined, which the command line may give.
    pub awaits_variable: bool,
    /// Every variable is unknown here.
    pub is_blind: bool,
    /// The run does not get here. The tasks are only checked as they are written.
    pub is_dormant: bool,
    pub is_handler: bool,
    /// A task may run on the controller.
    pub may_be_local: bool,
    pub delegates_facts: bool,
    pub has_environment: bool,
    pub tolerance: Tolerance,
    pub is_dry_run: bool,
    pub is_secret: bool,
    pub runs_once: bool,
    pub module_defaults: Rc<Entries>,
    pub has_unseen_defaults: bool,
    /// `GCP_PROJECT`, as `environment` sets it.
    pub project: Option<Value>,
    /// Those in which a short name is looked for.
    pub collections: Vec<Text>,
    /// The current task, and the name of its module.
    pub task: Option<(Span, Span)>,

    pub playbook_folder: String,
    /// The folders of the enclosing roles, outermost first.
    pub roles: Vec<String>,
    /// The includes that lead here, each with what it includes.
    pub calls: Vec<(Span, String)>,
    pub depth: usize,
}

/// What a failure does to the run.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tolerance {
    #[default]
    Fatal,
    Forgiven,
    /// It is forgiven and the playbook looks at the result, as a test or a probe does.
    Expected,
}

impl Scope {
    /// Takes on the keywords of a play, role entry, block or task, apart from `vars`.
    pub fn inherit(&mut self, holder: &Value) {
        let get = |key| data::get(holder, key);
        let may_be_on = |key| get(key).map(|value| data::flag(value) != Some(false));
        self.conditions.extend(data::listed(get("when")).iter().cloned());
        self.is_dry_run = may_be_on("check_mode").unwrap_or(self.is_dry_run);
        self.is_secret = may_be_on("no_log").unwrap_or(self.is_secret);
        self.runs_once = may_be_on("run_once").unwrap_or(self.runs_once);
        self.delegates_facts = may_be_on("delegate_facts").unwrap_or(self.delegates_facts);
        self.may_be_local |= ["connection", "delegate_to", "local_action"].into_iter().any(|key| get(key).is_some());
        self.has_environment |= get("environment").is_some();
        if may_be_on("ignore_errors") == Some(true) {
            self.tolerance = self.tolerance.max(Tolerance::Forgiven);
        }
        if has_item(get("tags"), "never") {
            self.guards.push("its tag is asked for".into());
        }
        self.collections.splice(..0, data::listed(get("collections")).iter().filter_map(Value::to_text));
        let project = data::listed(get("environment")).iter().rev().find_map(|set| data::get(set, "GCP_PROJECT"));
        self.project = project.cloned().or(self.project.take());
        for defaults in data::listed(get("module_defaults")) {
            match defaults.as_entries() {
                Some(entries) => Rc::make_mut(&mut self.module_defaults).extend(entries.clone()),
                None => self.has_unseen_defaults = true,
            }
        }
    }

    /// This scope within a play, role entry, block or task, whose `vars` have `rank`.
    pub fn within(&self, holder: &Value, rank: Rank) -> Self {
        let mut inner = Self { depth: self.depth + 1, ..self.clone() };
        inner.inherit(holder);
        inner.variables.add(rank, data::listed(data::get(holder, "vars")).iter().cloned());
        inner
    }

    /// `whole` is the task, and `module` the name of its module. The play goes on under `guards`.
    pub fn enter_task(&mut self, task: &Value, whole: Span, module: Span, guards: &[Guard]) {
        self.task = Some((whole, module));
        let new: Vec<_> = guards.iter().filter(|guard| !self.guards.contains(guard)).cloned().collect();
        self.guards.extend(new);
        if self.tolerance == Tolerance::Forgiven && data::get(task, "register").is_some() {
            self.tolerance = Tolerance::Expected;
        } else if data::get(task, "failed_when").is_some() {
            self.tolerance = self.tolerance.max(Tolerance::Forgiven);
        }
    }

    /// We cannot tell whether what follows runs, nor with which values.
    pub fn go_blind(&mut self) {
        self.conditions.clear();
        self.guards.push("it runs".into());
        self.is_blind = true;
    }

    pub fn bind(&mut self, name: &str, value: Value) {
        self.variables.add(Rank::Special, [Value::object([(name.into(), value)].into())]);
    }

    pub fn enter_playbook(&mut self, folder: &str) {
        self.playbook_folder = folder.into();
        self.bind("playbook_dir", absolute(folder).into());
    }

    pub fn is_certain(&self) -> bool {
        self.guards.is_empty() && !self.is_assumed && !self.awaits_variable && self.tolerance == Tolerance::Fatal
    }

    /// Where Ansible looks for a file of a `kind` such as `vars` or `templates`.
    pub fn search_path(&self, kind: &str) -> Vec<String> {
        let current = self.calls.last().map(|(_, file)| path::parent(file));
        let folders = self.roles.iter().rev().map(String::as_str).chain(current).chain([&*self.playbook_folder]);
        folders.flat_map(|folder| [path::join(folder, kind), folder.into()]).collect()
    }

    /// A guard that no other place shares.
    pub fn guard_at(&mut self, span: Span) {
        self.guards.push(Text::from(format!("{span:?}")));
    }
}

fn has_item(list: Option<&Value>, wanted: &str) -> bool {
    data::listed(list)
        .iter()
        .filter_map(Value::as_str)
        .flat_map(|item| item.split(','))
        .any(|item| item.trim() == wanted)
}
