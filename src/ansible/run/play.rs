//! Playbooks and their plays.

use std::collections::HashSet;

use syntax::{Span, path};
use value::Value;

use super::facts::missing_file;
use super::{Host, Outcome, Runner, Scope, Shared};
use crate::data;
use crate::files::resolve;
use crate::inventory::Member;
use crate::keywords::{IMPORT_PLAYBOOK, TASK_LISTS};
use crate::variables::Rank;

/// A play is followed on no more hosts than this. Further ones mostly repeat the same.
const MOST_HOSTS: usize = 8;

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

impl Runner<'_> {
    pub fn playbook(mut self, playbook: &str) -> Outcome {
        let scope = self.outermost_scope(path::parent(playbook));
        self.plays(playbook, &scope);
        self.outcome
    }

    /// Runs a file of tasks that no playbook reaches. `role` is the folder of the role that it belongs to.
    pub fn fragment(mut self, file: &str, role: Option<&str>, is_pasted: bool) -> Outcome {
        let mut scope = self.outermost_scope(role.unwrap_or(path::parent(file)));
        scope.has_unseen_defaults = true;
        scope.searches_kubernetes_core = is_pasted;
        scope.may_not_load = role.is_none() && !is_pasted;
        scope.bind("playbook_dir", Value::unseen("no playbook reaches these tasks"));
        self.host.is_first = true;
        if let Some(role) = role {
            self.enter_lone_role(role, &mut scope);
        }
        let tasks = if scope.may_not_load { self.files.peek(file).ok() } else { self.files.load(file, true) };
        if let Some((tasks, span)) = tasks.as_ref().and_then(|tasks| Some((tasks, tasks.span()?))) {
            scope.calls.push((span.before(), file.into()));
            self.tasks(Some(tasks), &scope);
        }
        self.outcome
    }

    fn outermost_scope(&self, folder: &str) -> Scope {
        let mut scope = Scope { is_open: self.setting.is_partial, ..Scope::default() };
        scope.variables.add(Rank::Extra, self.shared.extra_vars.iter().cloned());
        scope.enter_playbook(folder);
        scope
    }

    fn plays(&mut self, playbook: &str, scope: &Scope) {
        let plays = self.files.load(playbook, true);
        self.outcome.has_unseen_parts |= plays.is_none();
        for play in data::listed(plays.as_ref()) {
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
            _ => self.outcome.has_unseen_parts = true,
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
        for (index, member) in self.hosts(&pattern).into_iter().enumerate() {
            let mut memory = self.memories.remove(&member.name).unwrap_or_default();
            if index < MOST_HOSTS {
                self.host = Host { member: member.clone(), is_first: index == 0, memory, ..Host::default() };
                self.play_on_host(play, span, scope.clone());
                memory = std::mem::take(&mut self.host).memory;
                // The next play's unseen host may be another one.
                if member.name.is_none() {
                    memory.doubt();
                }
            } else {
                memory.facts.lose_track();
            }
            self.memories.insert(member.name, memory);
        }
    }

    fn hosts(&self, pattern: &Value) -> Vec<Member> {
        let terms = data::listed(Some(pattern)).iter().map(Value::as_str).collect::<Option<Vec<_>>>();
        let Some(pattern) = terms.map(|terms| terms.join(",")) else { return vec![Member::default()] };
        let inventory = self.setting.inventory;
        let mut hosts = inventory.hosts_matching(&pattern);
        let is_meant_for_another =
            || self.setting.inventories.iter().any(|other| !other.hosts_matching(&pattern).is_empty());
        if hosts.is_empty() && (inventory.is_dynamic || !is_meant_for_another()) {
            hosts.push(Member::unseen(&pattern));
        }
        // One host of each kind goes first.
        let mut kinds = HashSet::new();
        let (mut first, repeats): (Vec<_>, Vec<_>) =
            hosts.into_iter().partition(|host| kinds.insert(host.groups.clone()));
        first.extend(repeats);
        first
    }

    fn play_on_host(&mut self, play: &Value, span: Span, mut scope: Scope) {
        let (inventory, member) = (self.setting.inventory, &self.host.member);
        scope.variables.add(Rank::Inventory, inventory.variables(self.files, member, &scope.playbook_folder));
        match &member.name {
            Some(name) if !name.contains('[') => scope.bind("inventory_hostname", name.clone().into()),
            Some(_) => {}
            None => scope.is_open = true,
        }
        if member.name.is_some() && !inventory.is_dynamic {
            let mut groups = inventory.groups_of(member).to_vec();
            groups.sort();
            scope.bind("group_names", Value::tuple(groups.into_iter().map(Value::from)));
        }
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
        self.tasks(handlers, &scope);
    }

    /// An entry may be a list, of which the first file that exists counts. Ansible passes over one that does not.
    fn vars_file(&self, entry: &Value, scope: &Scope) -> Vec<Value> {
        let folders = [path::join(&scope.playbook_folder, "vars"), scope.playbook_folder.clone()];
        let mut names = data::listed(Some(entry)).iter().map(|name| self.resolve(scope, name));
        names.find_map(|name| self.variables_file(&name, &folders, true)).unwrap_or_else(|| {
            if let Some(name) = entry.as_str().filter(|name| !name.contains("{{")) {
                self.files.load(&resolve(&scope.playbook_folder, name), true);
            }
            vec![missing_file()]
        })
    }
}
