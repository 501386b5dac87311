//! Roles, as a play lists them and as a task imports or includes them.

use std::rc::Rc;

use diagnostic::Gap;
use syntax::{Span, limits, path};
use value::{Entries, Value};

use super::action::{Action, Builtin};
use super::{Runner, Scope};
use crate::files::{absolute, resolve};
use crate::variables::{Layers, Rank, blurred};
use crate::{data, keywords};

pub struct Role {
    folder: String,
    defaults: Vec<Value>,
    vars: Vec<Value>,
    meta: Value,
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
}

impl Runner<'_> {
    /// An entry of a play's `roles` or of a role's `dependencies`.
    pub(super) fn listed_role(&mut self, entry: &Value, outer: &Scope) {
        let Some(span) = entry.span().filter(|span| self.visit(*span)) else { return };
        let Some(role) = self.find_role(role_name(entry), outer, &Choice::default()) else { return self.lose_sight() };
        let parameters = entry.as_entries().into_iter().flatten().filter(|(key, _)| !keywords::is_of_role(key));
        let parameters: Entries = parameters.map(|(key, value)| (key.clone(), value.clone())).collect();
        let is_plain = entry.as_entries().is_none_or(|entries| entries.len() == 1)
            && outer.conditions.is_empty()
            && outer.guards.is_empty();
        let may_repeat = data::get(&role.meta, "allow_duplicates").and_then(data::flag) == Some(true);
        if is_plain && !may_repeat && self.host.finished_roles.contains(&role.folder) {
            return;
        }
        let mut scope = self.scope_of(&role, outer).within(entry, Rank::RoleVars);
        scope.variables.add(Rank::Parameters, [Value::object(parameters)]);
        self.run_role(&role, "main", span, scope);
        self.host.finished_roles.extend(is_plain.then(|| role.folder.clone()));
    }

    /// `import_role` and `include_role`.
    pub(super) fn role_task(&mut self, options: &Value, span: Span, is_shared: bool, scope: &Scope) {
        let from = |key| data::get(options, key).map_or(Some(None), |name| name.as_str().map(Some));
        let choice =
            || Some(Choice { tasks: from("tasks_from")?, vars: from("vars_from")?, defaults: from("defaults_from")? });
        let name = data::get(options, "name").or(data::get(options, "role"));
        let Some((role, choice)) = choice().and_then(|choice| Some((self.find_role(name, scope, &choice)?, choice)))
        else {
            return self.lose_sight();
        };
        if is_shared || data::get(options, "public").and_then(data::flag) == Some(true) {
            self.share(&role, scope);
        }
        self.run_role(&role, choice.tasks.unwrap_or("main"), span, self.scope_of(&role, scope));
    }

    /// A role that no playbook reaches. Its defaults prove nothing, as they are there to be replaced.
    pub(super) fn enter_lone_role(&mut self, folder: &str, scope: &mut Scope) {
        let role = self.load_role(folder, scope, &Choice::default());
        let defaults = role.defaults.iter().map(|dict| blurred(dict, "a playbook may replace the role's default"));
        let role = Role {
            defaults: defaults.collect(),
            vars: role.vars.clone(),
            meta: role.meta.clone(),
            folder: folder.into(),
        };
        let searches_kubernetes_core = scope.searches_kubernetes_core;
        *scope = self.scope_of(&Rc::new(role), scope);
        scope.searches_kubernetes_core |= searches_kubernetes_core;
    }

    pub(super) fn share_listed_role(&mut self, entry: &Value, scope: &Scope) {
        match self.find_role(role_name(entry), scope, &Choice::default()) {
            Some(role) => self.share(&role, scope),
            None => self.lose_sight(),
        }
    }

    /// The variables of an imported role are seen in the whole play, even before the import.
    pub(super) fn share_imported_roles(&mut self, tasks: Option<&Value>, scope: &Scope) {
        for task in data::listed(tasks) {
            ["block", "rescue", "always"]
                .into_iter()
                .for_each(|key| self.share_imported_roles(data::get(task, key), scope));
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
                add_variables(&mut self.host.shared, &role, [Rank::SharedDefaults, Rank::SharedRoleVars]);
            }
        }
    }

    fn scope_of(&self, role: &Rc<Role>, outer: &Scope) -> Scope {
        let mut scope = Scope { searches_kubernetes_core: false, ..outer.clone() };
        for role in self.lineage(role, outer) {
            add_variables(&mut scope.variables, &role, [Rank::RoleDefaults, Rank::RoleVars]);
        }
        scope.inherit(&role.meta);
        scope.roles.push(role.folder.clone());
        scope.bind("role_path", absolute(&role.folder).into());
        scope.bind("role_name", path::file_name(&role.folder).into());
        scope
    }

    fn run_role(&mut self, role: &Role, tasks: &str, span: Span, mut scope: Scope) {
        let file = self.files.named(&path::join(&role.folder, "tasks"), tasks).filter(|file| self.files.is_file(file));
        if !self.enter(&mut scope, span, file.as_ref().unwrap_or(&role.folder)) {
            return;
        }
        // To a dependency, the role's `vars/` win over the `vars` of the role's entry.
        let mut parent = scope.clone();
        parent.variables.add(Rank::RoleVars, role.vars.iter().cloned());
        role.dependencies().iter().for_each(|entry| self.listed_role(entry, &parent));
        if let Some(file) = file {
            self.task_file(&file, &scope);
        }
        if let Some(file) =
            self.files.named(&path::join(&role.folder, "handlers"), "main").filter(|file| self.files.is_file(file))
        {
            scope.guard_at(span);
            scope.calls.push((span, file.clone()));
            self.task_file(&file, &scope);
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
        let Some(folder) = self.role_folder(text, scope) else {
            let file = self.files.sources.file(written.span()?.file);
            self.files.skip(
                Gap::RoleNotOnDisk,
                &file.path,
                format!("the role {name} is not in the project, or not on `roles_path`"),
            );
            return None;
        };
        Some(self.load_role(&folder, scope, choice))
    }

    fn role_folder(&self, name: &str, scope: &Scope) -> Option<String> {
        let (config, beside) = (self.setting.config, |name| path::join(&scope.playbook_folder, name));
        let candidates: Vec<_> = match name.split('.').collect::<Vec<_>>()[..] {
            [namespace, collection, role] if !name.contains('/') => {
                let within = format!("ansible_collections/{namespace}/{collection}");
                let installed = [beside("collections")].into_iter().chain(config.collections_path.iter().cloned());
                let own = self.own_collection(scope).filter(|(_, own)| own == &format!("{namespace}.{collection}"));
                let folders = installed.map(|folder| path::join(&folder, &within)).chain(own.map(|(folder, _)| folder));
                folders.map(|folder| path::join(&folder, &format!("roles/{role}"))).collect()
            }
            _ => Vec::new(),
        };
        let siblings = scope.roles.iter().rev().map(|role| path::join(role, ".."));
        let folders = [beside("roles")].into_iter().chain(config.roles_path.iter().cloned()).chain(siblings);
        let plain = folders.chain([scope.playbook_folder.clone()]).map(|folder| resolve(&folder, name));
        candidates.into_iter().chain(plain).find(|folder| self.files.is_folder(folder))
    }

    /// The folder and the full name of the collection whose source holds the playbook.
    fn own_collection(&self, scope: &Scope) -> Option<(String, String)> {
        path::ancestors(&scope.playbook_folder).find_map(|folder| {
            let galaxy = self.files.peek(&path::join(folder, "galaxy.yml")).ok()?;
            let [namespace, name] = ["namespace", "name"].map(|key| data::get(&galaxy, key)?.as_str());
            Some((folder.into(), format!("{}.{}", namespace?, name?)))
        })
    }

    fn load_role(&self, folder: &str, scope: &Scope, choice: &Choice) -> Rc<Role> {
        let load = |kind, name: Option<&str>| {
            self.files.variables_named(&path::join(folder, kind), name.unwrap_or("main"), !scope.may_not_load)
        };
        let new = || {
            let meta = load("meta", None).pop().unwrap_or_else(Value::null);
            Rc::new(Role {
                folder: folder.into(),
                defaults: load("defaults", choice.defaults),
                vars: load("vars", choice.vars),
                meta,
            })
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

fn add_variables(layers: &mut Layers, role: &Role, [defaults, vars]: [Rank; 2]) {
    layers.add(defaults, role.defaults.iter().cloned());
    layers.add(vars, role.vars.iter().cloned());
}
