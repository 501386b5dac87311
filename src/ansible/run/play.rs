//! Playbooks and their plays.

use std::collections::HashSet;

use syntax::{Span, path};
use value::Value;

use super::facts::missing_file;
use super::{Outcome, Runner, Scope, Shared};
use crate::files::resolve;
use crate::jinja::Delimiters;
use crate::keywords::{IMPORT_PLAYBOOK, TASK_LISTS};
use crate::plugins::Plugin;
use crate::structure::Structure;
use crate::variables::Rank;
use crate::{Fault, data};

impl Shared<'_> {
    /// What any of `playbooks` imports by a plain name.
    pub fn imported_playbooks(&self, playbooks: &[String]) -> HashSet<String> {
        let mut imported = HashSet::new();
        for playbook in playbooks {
            let plays = self.files.peek(playbook).ok();
            let names = data::listed(plays.as_ref()).iter().filter_map(|play| import_of(play)?.as_str());
            imported.extend(names.map(|name| resolve(path::parent(playbook), name)));
        }
        imported
    }
}

fn import_of(play: &Value) -> Option<&Value> {
    IMPORT_PLAYBOOK.into_iter().find_map(|key| data::get(play, key))
}

impl Runner<'_, '_> {
    pub fn playbook(mut self, playbook: &str) -> Outcome {
        let scope = self.outermost_scope(path::parent(playbook));
        self.plays(playbook, &scope);
        self.finish()
    }

    /// Runs a file of tasks that no playbook reaches. `role` is the folder of the role that it belongs to, and
    /// `is_left_out` tells that the role does not reach it either.
    pub fn fragment(mut self, file: &str, role: Option<&str>, is_pasted: bool, is_left_out: bool) -> Outcome {
        let mut scope = self.outermost_scope(role.unwrap_or(path::parent(file)));
        scope.has_unseen_defaults = true;
        scope.collections.extend(is_pasted.then(|| "kubernetes.core".into()));
        scope.is_handler = role.is_some_and(|role| path::is_within(file, &path::join(role, "handlers")));
        scope.may_not_load = role.is_none() && !is_pasted || is_left_out;
        scope.is_assumed = is_left_out;
        scope.bind("playbook_dir", Value::unseen("no playbook reaches these tasks"));
        (self.host.is_first, self.host.handlers.has_unseen) = (true, true);
        if let Some(role) = role {
            self.enter_lone_role(role, &mut scope);
        }
        let tasks =
            if role.is_none() && !is_pasted { self.files.peek(file).ok() } else { self.files.load(file, !is_left_out) };
        if let Some((tasks, span)) = tasks.as_ref().and_then(|tasks| Some((tasks, tasks.span()?))) {
            scope.calls.push((span.before(), file.into()));
            // One task may be pasted without its dash.
            let listed = Value::tuple(data::listed(Some(tasks)).to_vec()).written_at(span);
            self.inspect(if is_pasted || role.is_none() { &listed } else { tasks }, &scope, Structure::tasks);
            self.tasks(Some(tasks), &scope);
        }
        self.finish()
    }

    /// Checks a template that no task is seen to use.
    pub fn lone_template(self, file: &str) -> Outcome {
        let mut scope = self.outermost_scope(path::parent(file));
        scope.go_blind();
        scope.open = Some(Rank::Facts);
        if let Ok(source) = self.files.read(file) {
            self.check(&scope, source.span(), |evaluator| evaluator.try_file(&source, &Delimiters::default()));
        }
        self.finish()
    }

    pub fn lone_variables(self, file: &str) -> Outcome {
        self.files.load(file, false);
        self.finish()
    }

    fn outermost_scope(&self, folder: &str) -> Scope {
        let mut scope = Scope { open: self.setting.is_partial.then_some(Rank::Play), ..Scope::default() };
        scope.variables.add(Rank::Extra, self.shared.extra_vars.iter().cloned());
        scope.enter_playbook(folder);
        scope
    }

    fn plays(&mut self, playbook: &str, scope: &Scope) {
        let plays = self.files.load(playbook, true);
        self.outcome.has_unseen_parts |= plays.is_none();
        for play in data::listed(plays.as_ref()) {
            self.inspect(play, scope, Structure::play);
            match (play.span().filter(|span| self.visit(*span)), import_of(play)) {
                (Some(span), Some(name)) => {
                    self.import_playbook(name, name.span().unwrap_or(span), scope.within(play, Rank::Play))
                }
                (Some(span), None) => self.play(play, span, scope),
                (None, _) => {}
            }
        }
    }

    fn import_playbook(&mut self, name: &Value, span: Span, mut scope: Scope) {
        let folders = [scope.playbook_folder.clone()];
        match self.import(&self.resolve(&scope, name), &folders, &scope) {
            Some(playbook) if self.enter(&mut scope, span, &playbook) => {
                scope.enter_playbook(path::parent(&playbook));
                self.plays(&playbook, &scope);
            }
            _ => {
                self.lose_sight(&scope);
                self.memories.doubt_all(&std::mem::take(&mut self.host).memory);
            }
        }
    }

    fn play(&mut self, play: &Value, span: Span, outer: &Scope) {
        let mut scope = Scope { variables: Default::default(), ..outer.clone() }.within(play, Rank::Play);
        // The variables of an `import_playbook` win over the play's own.
        scope.variables.add_all(&outer.variables);
        let prompted = data::listed(data::get(play, "vars_prompt"))
            .iter()
            .filter_map(|prompt| data::get(prompt, "name")?.to_text());
        scope.variables.add(
            Rank::Play,
            [Value::object(prompted.map(|name| (name, Value::unseen("it is prompted for"))).collect())],
        );
        let Some(pattern) = data::get(play, "hosts").map(|hosts| self.resolve(&scope, hosts)) else { return };
        for (name, span) in data::get(play, "vars").into_iter().flat_map(|vars| data::unknown_keys(vars, |_| false)) {
            self.suspects.borrow_mut().define(name, span);
        }
        scope.collections.extend(self.collection_of(&scope.playbook_folder).map(Into::into));
        self.has_gathered_facts |= data::get(play, "gather_facts").and_then(data::flag) != Some(false);
        self.check_defaults(play, &scope);
        self.play_on_hosts(play, span, &pattern, &scope);
    }

    /// Each key of `module_defaults` must be a module or a group.
    pub(super) fn check_defaults(&self, holder: &Value, scope: &Scope) {
        for defaults in data::listed(data::get(holder, "module_defaults")) {
            for (name, span) in data::unknown_keys(defaults, |name| name.starts_with("group/")) {
                self.find_plugin(Plugin::Module, name, span, scope);
            }
        }
    }

    pub(super) fn play_on_host(&mut self, play: &Value, span: Span, mut scope: Scope) {
        for entry in data::listed(data::get(play, "vars_files")) {
            let dicts = self.vars_file(entry, &scope);
            scope.variables.add(Rank::Play, dicts);
        }
        let roles = data::listed(data::get(play, "roles"));
        let [before, after @ .., handlers] = TASK_LISTS.map(|key| data::get(play, key));
        roles.iter().for_each(|entry| self.share_listed_role(entry, &scope));
        after.iter().chain([&before]).for_each(|tasks| self.share_imported_roles(*tasks, &scope));

        self.tasks(before, &scope);
        roles.iter().for_each(|entry| self.listed_role(entry, &scope));
        after.into_iter().for_each(|tasks| self.tasks(tasks, &scope));
        scope.guard_at(span);
        self.tasks(handlers, &Scope { is_handler: true, ..scope });
        self.match_handlers();
    }

    /// An entry may be a list, of which the first file that exists counts. Ansible passes over one that does not.
    fn vars_file(&self, entry: &Value, scope: &Scope) -> Vec<Value> {
        let folders = [path::join(&scope.playbook_folder, "vars"), scope.playbook_folder.clone()];
        let mut names = data::listed(Some(entry)).iter().map(|name| self.resolve(scope, name));
        names.find_map(|name| self.variables_file(&name, &folders, true)).unwrap_or_else(|| {
            if let Some(name) = entry.as_str().filter(|name| !name.contains("{{")) {
                let file = resolve(&scope.playbook_folder, name);
                self.files.load(&file, true);
                let found = self.files.is_missing(&file).then(|| self.files.slipped(&file)).flatten();
                if let Some(span) = entry.span().filter(|_| found.is_some()) {
                    self.report(scope, span, Fault::FileNotFound { name: entry.clone(), folder: "vars", found }, false);
                }
            }
            vec![missing_file()]
        })
    }
}
