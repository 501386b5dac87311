//! The hosts of a play, and what each remembers from one play to the next.

use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};
use syntax::{Span, Text};
use value::Value;

use super::handlers::Handlers;
use super::{Runner, Scope};
use crate::inventory::Member;
use crate::variables::{Guard, Memory, Rank, SharedVariables, blurred};
use crate::{Fault, data};

/// The host that the current play is being followed on, or several that nothing but their names tells apart.
#[derive(Default)]
pub struct Host {
    pub member: Member,
    pub is_first: bool,
    pub memory: Memory,
    /// What roles have shared with the rest of the play.
    pub shared: SharedVariables,
    pub sharing_roles: FxHashSet<String>,
    pub finished_roles: FxHashSet<String>,
    pub followed_files: FxHashSet<String>,
    pub handlers: Handlers,
    /// Under which the play goes on, after a `meta: end_play` that we cannot decide.
    pub guards: Vec<Guard>,
    pub has_ended: bool,
}

/// Those of the hosts that are not being followed just now.
#[derive(Default)]
pub struct Memories {
    by_host: FxHashMap<Text, Rc<Memory>>,
    /// That of a host on which nothing has run.
    blank: Rc<Memory>,
    /// That of a host which may be any of the others.
    of_any: Memory,
    /// `add_host` or `group_by` has run.
    pub has_new_groups: bool,
}

impl Memories {
    fn of(&self, host: &Member) -> Rc<Memory> {
        match &host.name {
            Some(name) => self.by_host.get(name).unwrap_or(&self.blank).clone(),
            None => self.of_any.clone().into(),
        }
    }

    fn keep(&mut self, hosts: &[Member], memory: Memory) {
        if hosts.iter().any(|host| host.name.is_none()) {
            return self.doubt_all(&memory);
        }
        self.of_any.doubt_all_of(&memory);
        let memory = Rc::new(memory);
        self.by_host.extend(hosts.iter().filter_map(|host| Some((host.name.clone()?, memory.clone()))));
    }

    /// Any host may have been assigned what `memory` holds.
    pub fn doubt_all(&mut self, memory: &Memory) {
        self.of_any.doubt_all_of(memory);
        let mut renewed = FxHashMap::default();
        for own in self.by_host.values_mut().chain([&mut self.blank]) {
            let doubted = || {
                let mut doubted = Memory::clone(own);
                doubted.doubt_all_of(memory);
                (own.clone(), Rc::new(doubted))
            };
            *own = renewed.entry(Rc::as_ptr(own)).or_insert_with(doubted).1.clone();
        }
    }
}

impl Runner<'_, '_> {
    pub(super) fn play_on_hosts(&mut self, play: &Value, span: Span, pattern: &Value, scope: &Scope) {
        for (index, hosts) in self.alike(self.hosts(pattern, scope), scope).into_iter().enumerate() {
            let memory = Rc::unwrap_or_clone(self.memories.of(&hosts[0]));
            self.host = Host { member: hosts[0].clone(), is_first: index == 0, memory, ..Host::default() };
            let follow = |runner: &mut Self| runner.play_on_host(play, span, runner.scope_on(&hosts, scope.clone()));
            if index == 0 {
                follow(self);
            } else if self.aside("a play is not followed on all of its hosts", follow).is_none() {
                self.host.memory.facts.lose_track();
            }
            self.memories.keep(&hosts, std::mem::take(&mut self.host).memory);
        }
    }

    fn hosts(&self, pattern: &Value, scope: &Scope) -> Vec<Member> {
        let terms = data::listed(Some(pattern)).iter().map(Value::as_str).collect::<Option<Vec<_>>>();
        let Some(text) = terms.map(|terms| terms.join(",")) else { return vec![Member::default()] };
        let inventory = self.setting.inventory;
        let mut hosts = inventory.hosts_matching(&text);
        let is_dynamic = inventory.is_dynamic || self.memories.has_new_groups;
        let is_meant_for_another =
            || self.setting.inventories.iter().any(|other| !other.hosts_matching(&text).is_empty());
        if hosts.is_empty() && (is_dynamic || !is_meant_for_another()) {
            let meant =
                inventory.name_like(&text).filter(|_| !is_dynamic && self.shared.mentions().of_name(&text).others == 0);
            if let Some((meant, span)) = meant.zip(pattern.span()) {
                self.report(scope, span, Fault::HostsNotFound { pattern: pattern.clone(), meant }, false);
            }
            hosts.push(Member::unseen(&text));
        }
        hosts
    }

    /// Hosts are alike if they have the same groups and the same past, and no variables of their own but for how to
    /// connect to them.
    fn alike(&self, hosts: Vec<Member>, scope: &Scope) -> Vec<Vec<Member>> {
        let (mut kinds, mut positions): (Vec<Vec<Member>>, FxHashMap<_, usize>) = Default::default();
        for host in hosts {
            let own = self.setting.inventory.variables_of_host(self.files, &host, &scope.playbook_folder);
            let is_plain = |dict: &Value| {
                dict.is_null()
                    || dict.as_entries().is_some_and(|all| all.keys().all(|name| name.starts_with("ansible_")))
            };
            let identity = host.name.clone().filter(|_| !own.iter().all(is_plain) || host.is_local());
            let kind = (host.groups.clone(), identity, Rc::as_ptr(&self.memories.of(&host)));
            let position = *positions.entry(kind).or_insert(kinds.len());
            kinds.resize_with(kinds.len().max(position + 1), Vec::new);
            kinds[position].push(host);
        }
        kinds
    }

    fn scope_on(&self, hosts: &[Member], mut scope: Scope) -> Scope {
        let (inventory, config, member) = (self.setting.inventory, self.setting.config, &hosts[0]);
        let mut variables = inventory.variables(self.files, member, &scope.playbook_folder);
        let connection = variables.iter().rev().find_map(|dict| data::get(dict, "ansible_connection"));
        scope.may_be_local |= member.is_local() || connection.is_some_and(|name| name.as_str() != Some("ssh"));
        if config.changes_precedence {
            variables = variables.iter().map(|dict| blurred(dict, "`ansible.cfg` changes its precedence")).collect();
        }
        if hosts.len() > 1 {
            let own =
                hosts.iter().flat_map(|host| inventory.variables_of_host(self.files, host, &scope.playbook_folder));
            let names = own.flat_map(|dict| dict.as_entries().cloned().unwrap_or_default()).collect();
            variables.push(blurred(&Value::object(names), "it differs among the hosts"));
        }
        let may_have_others = member.name.is_none() || inventory.is_dynamic || self.memories.has_new_groups;
        variables.extend(may_have_others.then(|| inventory.rivals(self.files, member, &scope.playbook_folder)));
        scope.variables.add(Rank::Inventory, variables);
        if may_have_others || config.has_unseen_variables || self.plugins.local.has_vars_plugins {
            scope.open = scope.open.max(Some(Rank::Inventory));
        }
        if let (Some(name), 1) = (&member.name, hosts.len()) {
            scope.bind("inventory_hostname", name.clone().into());
        }
        if !may_have_others {
            let mut groups = inventory.groups_of(member).to_vec();
            groups.sort();
            scope.bind("group_names", Value::tuple(groups.into_iter().map(Value::from)));
        }
        scope
    }
}
