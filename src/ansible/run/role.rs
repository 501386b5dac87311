//! Roles, as a play lists them and as a task imports or includes them.

use std::rc::Rc;

use syntax::{Span, limits, path};
use value::{Entries, Value};

use super::{Runner, Scope};
use crate::action::{Action, Builtin};
use crate::files::absolute;
use crate::keywords::BLOCK_LISTS;
use crate::modules::shape_of_arguments;
use crate::structure::Structure;
use crate::variables::{Rank, blurred};
use crate::{Fault, Malformation, data, keywords};

pub struct Role {
    folder: String,
    defaults: Vec<Value>,
    vars: Vec<Value>,
    meta: Value,
    /// By entry point.
    argument_specs: Option<Value>,
}

impl Role {
    fn dependencies(&self) -> &[Value] {
        data::listed(data::get(&self.meta, "dependencies"))
    }
}

/// Which files of a role to use, where not `main`.
#[derive(Default)]
struct Choice<'a> {
    tasks: Option<&'a str>,
    vars: Option<&'a str>,
    defaults: Option<&'a str>,
    handlers: Option<&'a str>,
    skips_validation: bool,
}

impl Runner<'_, '_> {
    /// An entry of a play's `roles` or of a role's `dependencies`.
    pub(super) fn listed_role(&mut self, entry: &Value, outer: &Scope) {
        let Some(span) = entry.span().filter(|span| self.visit(*span)) else { return };
        let parameters = entry.as_entries().into_iter().flatten().filter(|(key, _)| !keywords::is_of_role(key));
        let parameters: Entries = parameters.map(|(key, value)| (key.clone(), value.clone())).collect();
        let Some(role) = self.find_role(role_name(entry), outer, &Choice::default()) else {
            let mut scope = outer.within(entry, Rank::RoleVars);
            scope.variables.add(Rank::Parameters, [Value::object(parameters)]);
            return self.absent_role(role_name(entry), Some(("main", span)), &scope);
        };
        let is_plain = entry.as_entries().is_none_or(|entries| entries.len() == 1)
            && outer.conditions.is_empty()
            && outer.guards.is_empty()
            && !outer.is_assumed;
        let may_repeat = data::get(&role.meta, "allow_duplicates").and_then(data::flag) == Some(true);
        if is_plain && !may_repeat && self.host.finished_roles.contains(&role.folder) {
            return;
        }
        let mut scope = self.scope_of(&role, outer).within(entry, Rank::RoleVars);
        scope.variables.add(Rank::Parameters, [Value::object(parameters)]);
        self.run_role(&role, &Choice::default(), span, scope);
        self.host.finished_roles.extend(is_plain.then(|| role.folder.clone()));
    }

    /// `import_role` and `include_role`.
    pub(super) fn role_task(&mut self, options: &Value, span: Span, is_shared: bool, scope: &Scope) {
        let from = |key| data::get(options, key).map_or(Some(None), |name| name.as_str().map(Some));
        let skips_validation =
            data::get(options, "rolespec_validate").is_some_and(|flag| data::flag(flag) != Some(true));
        let choice = || {
            let [tasks, vars, defaults, handlers] =
                ["tasks_from", "vars_from", "defaults_from", "handlers_from"].map(from);
            Some(Choice { tasks: tasks?, vars: vars?, defaults: defaults?, handlers: handlers?, skips_validation })
        };
        let name = data::get(options, "name").or(data::get(options, "role"));
        let Some((role, choice)) = choice().and_then(|choice| Some((self.find_role(name, scope, &choice)?, choice)))
        else {
            let entry_point = choice().filter(|it| !it.skips_validation).map(|it| (it.tasks.unwrap_or("main"), span));
            return self.absent_role(name, entry_point, scope);
        };
        if let Some(name) =
            data::get(options, "tasks_from").filter(|_| self.file_of(&role, "tasks", choice.tasks).is_none())
        {
            let neighbours = self.files.entries(&path::join(&role.folder, "tasks"));
            let fault = Fault::ImportNotFound { name: name.clone(), neighbours };
            self.report(scope, name.span().unwrap_or(span), fault, scope.is_certain() && !scope.may_not_load);
        }
        if !scope.is_dormant && (is_shared || data::get(options, "public").and_then(data::flag) == Some(true)) {
            self.share(&role, scope);
        }
        self.run_role(&role, &choice, span, self.scope_of(&role, scope));
    }

    /// A role that no playbook reaches. Its defaults prove nothing, as they are there to be replaced.
    pub(super) fn enter_lone_role(&mut self, folder: &str, scope: &mut Scope) {
        let role = self.load_role(folder, scope, &Choice::default());
        let defaults = role.defaults.iter().map(|dict| blurred(dict, "a playbook may replace the role's default"));
        let (vars, meta) = (role.vars.clone(), role.meta.clone());
        let role = Role { defaults: defaults.collect(), vars, meta, folder: folder.into(), argument_specs: None };
        self.inspect(&role.meta, scope, Structure::role_meta);
        let collections = scope.collections.clone();
        *scope = self.scope_of(&Rc::new(role), scope);
        scope.collections.extend(collections);
    }

    pub(super) fn share_listed_role(&mut self, entry: &Value, scope: &Scope) {
        match self.find_role(role_name(entry), scope, &Choice::default()) {
            Some(role) => self.share(&role, scope),
            None => self.absent_role(role_name(entry), None, scope),
        }
    }

    /// The variables of an imported role are seen in the whole play, even before the import.
    pub(super) fn share_imported_roles(&mut self, tasks: Option<&Value>, scope: &Scope) {
        for task in data::listed(tasks) {
            BLOCK_LISTS.into_iter().for_each(|key| self.share_imported_roles(data::get(task, key), scope));
            if let Some(action) = Action::of(task).filter(|action| action.builtin() == Some(Builtin::ImportRole)) {
                let options = self.evaluate(scope, action.span, |evaluator| action.options(evaluator, Vec::new()));
                let is_plain = ["vars_from", "defaults_from"].iter().all(|key| data::get(&options, key).is_none());
                if let Some(role) =
                    self.find_role(data::get(&options, "name").filter(|_| is_plain), scope, &Choice::default())
                {
                    self.share(&role, scope);
                }
            }
        }
    }

    fn share(&mut self, role: &Rc<Role>, scope: &Scope) {
        for role in self.lineage(role, scope) {
            if self.host.sharing_roles.insert(role.folder.clone()) {
                let shared = |dicts: &[Value]| match self.setting.config.changes_precedence {
                    true => dicts.iter().map(|dict| blurred(dict, "`ansible.cfg` may keep it to its role")).collect(),
                    false => dicts.to_vec(),
                };
                self.host.shared.add(Rank::SharedDefaults, &shared(&role.defaults));
                self.host.shared.add(Rank::SharedRoleVars, &shared(&role.vars));
            }
        }
    }

    fn scope_of(&self, role: &Rc<Role>, outer: &Scope) -> Scope {
        let mut scope = Scope { collections: Vec::new(), task: None, ..outer.clone() };
        scope.collections.extend(self.collection_of(&role.folder).map(Into::into));
        for role in self.lineage(role, outer) {
            scope.variables.add(Rank::RoleDefaults, role.defaults.iter().cloned());
            scope.variables.add(Rank::RoleVars, role.vars.iter().cloned());
        }
        scope.inherit(&role.meta);
        scope.roles.push(role.folder.clone());
        scope.bind("role_path", absolute(&role.folder).into());
        scope.bind("role_name", path::file_name(&role.folder).into());
        scope
    }

    fn file_of(&self, role: &Role, kind: &str, name: Option<&str>) -> Option<String> {
        self.files.named_file(&path::join(&role.folder, kind), name.unwrap_or("main"))
    }

    fn run_role(&mut self, role: &Role, choice: &Choice, span: Span, mut scope: Scope) {
        let file = self.file_of(role, "tasks", choice.tasks);
        self.inspect(&role.meta, &scope, Structure::role_meta);
        if !self.enter(&mut scope, span, file.as_ref().unwrap_or(&role.folder)) {
            return;
        }
        // To a dependency, the role's `vars/` win over the `vars` of the role's entry.
        let mut parent = scope.clone();
        parent.variables.add(Rank::RoleVars, role.vars.iter().cloned());
        role.dependencies().iter().for_each(|entry| self.listed_role(entry, &parent));
        let entry_point =
            role.argument_specs.as_ref().and_then(|specs| data::get(specs, choice.tasks.unwrap_or("main")));
        if let Some(spec) = entry_point.filter(|_| !choice.skips_validation && !scope.is_blind) {
            self.check_arguments(path::file_name(&role.folder), shape_of_arguments(spec).into(), span, &scope);
        }
        if let Some(file) = file {
            self.task_file(&file, &scope);
        }
        if let Some(file) = self.file_of(role, "handlers", choice.handlers) {
            scope.guard_at(span);
            scope.calls.push((span, file.clone()));
            self.task_file(&file, &Scope { is_handler: true, ..scope });
        }
    }

    /// All that `role` depends on, and then the role itself.
    fn lineage(&self, role: &Rc<Role>, scope: &Scope) -> Vec<Rc<Role>> {
        fn collect(
            runner: &Runner,
            role: Rc<Role>,
            scope: &Scope,
            seen: &mut Vec<String>,
            lineage: &mut Vec<Rc<Role>>,
        ) {
            if seen.contains(&role.folder) || scope.roles.len() > limits::MODULE_DEPTH {
                return;
            }
            seen.push(role.folder.clone());
            if !role.dependencies().is_empty() {
                let mut inner = scope.clone();
                inner.roles.push(role.folder.clone());
                let found = role
                    .dependencies()
                    .iter()
                    .filter_map(|entry| runner.find_role(role_name(entry), &inner, &Choice::default()));
                found.for_each(|dependency| collect(runner, dependency, &inner, seen, lineage));
            }
            lineage.push(role);
        }
        let mut lineage = Vec::new();
        collect(self, role.clone(), scope, &mut Vec::new(), &mut lineage);
        lineage
    }

    fn find_role(&self, name: Option<&Value>, scope: &Scope, choice: &Choice) -> Option<Rc<Role>> {
        let written = name?;
        let name = self.resolve(scope, written);
        let text = name.as_str().filter(|text| !text.is_empty())?;
        self.shared.engine.spend(scope.roles.len() + 8);
        let folder = self.role_folder(text, scope);
        if folder.is_none() {
            self.role_not_found(&name, written, scope);
        }
        Some(self.load_role(&folder?, scope, choice))
    }

    fn load_role(&self, folder: &str, scope: &Scope, choice: &Choice) -> Rc<Role> {
        let load = |kind, name: Option<&str>| {
            self.files.variables_named(&path::join(folder, kind), name.unwrap_or("main"), !scope.may_not_load)
        };
        let new = || {
            let meta = load("meta", None).pop().unwrap_or_else(Value::null);
            let declared = load("meta", Some("argument_specs")).pop().unwrap_or_else(|| meta.clone());
            let (defaults, vars) = (load("defaults", choice.defaults), load("vars", choice.vars));
            let others = defaults
                .iter()
                .chain(&vars)
                .filter(|data| data.as_items().is_some_and(|all| !all.is_empty()) || data.as_str().is_some());
            for span in others.filter_map(Value::span) {
                self.report_at_load(scope, span, Fault::Malformed(Malformation::VariablesNotDict), true);
            }
            let argument_specs = data::get(&declared, "argument_specs").cloned();
            Rc::new(Role { folder: folder.into(), defaults, vars, meta, argument_specs })
        };
        match (choice.vars, choice.defaults) {
            (None, None) => self.roles.borrow_mut().entry(folder.into()).or_insert_with(new).clone(),
            _ => new(),
        }
    }
}

fn role_name(entry: &Value) -> Option<&Value> {
    data::get(entry, "role").or(data::get(entry, "name")).or(entry.as_str().map(|_| entry))
}
