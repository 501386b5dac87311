//! One run of a playbook: which tasks it reaches, on which hosts, and with what values.

mod action;
mod call;
mod facts;
mod include;
mod kubernetes;
mod loops;
mod play;
mod role;
mod scope;
mod tasks;
mod view;

use std::cell::RefCell;
use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use diagnostic::{Place, Run};
use syntax::{Span, SyntaxError, Text, limits};
use value::{Subject, Value};

use self::role::Role;
use self::scope::{Scope, Tolerance};
use super::config::Config;
use super::files::Files;
use super::inventory::{Inventory, Member};
use super::jinja::Engine;
use super::variables::{Guard, Layers, Memory};
use super::{Fault, Problem, Task};

/// Why what a task registers is not known.
const TASK_RESULT: &str = "it is the result of a task";

/// What all runs share.
pub struct Shared<'a> {
    pub files: Files<'a>,
    engine: Engine,
    extra_vars: Vec<Value>,
}

impl<'a> Shared<'a> {
    pub fn new(files: Files<'a>, extra_vars: Vec<Value>) -> Self {
        Self { files, engine: Engine::default(), extra_vars }
    }
}

pub struct Setting<'a> {
    pub run: Rc<Run>,
    pub config: &'a Config,
    pub inventory: &'a Rc<Inventory>,
    /// All that the playbook may be run with.
    pub inventories: &'a [Rc<Inventory>],
    pub is_partial: bool,
    /// A whole role that no playbook reaches.
    pub is_lone_role: bool,
}

pub struct Outcome {
    pub run: Rc<Run>,
    pub is_partial: bool,
    pub has_unseen_parts: bool,
    /// A command may have given a subnet more ranges than its task does.
    pub has_unseen_ranges: bool,
    pub tasks: Vec<Task>,
    pub problems: Vec<Problem>,
    /// Every task that was come across, skipped or not.
    pub tasks_seen: HashSet<Span>,
    /// The `msg` of each `debug` task by the task's name, to compare with what Ansible prints.
    #[cfg(test)]
    pub messages: Vec<(Value, Value)>,
}

pub struct Runner<'a> {
    shared: &'a Shared<'a>,
    files: &'a Files<'a>,
    setting: Setting<'a>,
    outcome: Outcome,
    host: Host,
    /// That of each host but the current one.
    memories: HashMap<Option<Text>, Memory>,
    roles: RefCell<HashMap<String, Rc<Role>>>,
    /// The identity of each variable that has no value.
    unknowns: RefCell<HashMap<Text, Rc<Subject>>>,
    visits: usize,
    is_past_limit: bool,
}

/// The host that the current play is being followed on.
#[derive(Default)]
struct Host {
    member: Member,
    is_first: bool,
    memory: Memory,
    /// What roles have shared with the rest of the play.
    shared: Layers,
    sharing_roles: HashSet<String>,
    finished_roles: HashSet<String>,
    followed_files: HashSet<String>,
    /// Under which the play goes on, after a `meta: end_play` that we cannot decide.
    guards: Vec<Guard>,
    has_ended: bool,
}

impl<'a> Runner<'a> {
    pub fn new(shared: &'a Shared<'a>, setting: Setting<'a>) -> Self {
        shared.engine.start_run();

        let outcome = Outcome {
            run: setting.run.clone(),
            is_partial: setting.is_partial,
            has_unseen_parts: false,
            has_unseen_ranges: false,
            tasks: Vec::new(),
            problems: Vec::new(),
            tasks_seen: HashSet::new(),
            #[cfg(test)]
            messages: Vec::new(),
        };
        let (host, memories, roles, unknowns) = Default::default();
        Self {
            shared,
            files: &shared.files,
            setting,
            outcome,
            host,
            memories,
            roles,
            unknowns,
            visits: 0,
            is_past_limit: false,
        }
    }

    /// Counts one more piece of work at `span`, and tells whether the run goes on.
    fn visit(&mut self, span: Span) -> bool {
        self.visits += 1;
        let passed = (self.visits > limits::INSTANCES).then_some((limits::INSTANCES, "tasks"));
        let is_full = self.outcome.tasks.len() > limits::CHECKED_TASKS;
        if let Some((most, what)) = passed.or(is_full.then_some((limits::CHECKED_TASKS, "cluster and network tasks"))) {
            self.stop(span, format!("the playbook may run more than {most} {what}"));
            // To check so many would take longer than it took to count them.
            self.outcome.tasks.clear();
        }
        self.stop_if_exhausted(span);
        !self.is_past_limit && !self.host.has_ended
    }

    fn stop_if_exhausted(&mut self, span: Span) {
        if self.shared.engine.is_exhausted() {
            self.stop(span, format!("the playbook's templates take more than {} steps", limits::STEPS));
        }
    }

    fn stop(&mut self, span: Span, message: String) {
        if !std::mem::replace(&mut self.is_past_limit, true) {
            self.outcome.has_unseen_parts = true;
            self.files.refuse(SyntaxError::limit(span, message));
        }
    }

    /// Tasks that we do not see have run.
    fn lose_sight(&mut self) {
        self.outcome.has_unseen_parts = true;
        self.host.memory.is_open = true;
    }

    fn place(&self, scope: &Scope, address: Text) -> Place {
        // Nothing calls a file that no playbook reaches.
        let calls = scope.calls.iter().map(|(span, _)| *span).filter(|span| !span.bytes().is_empty());
        Place { run: self.setting.run.clone(), address, calls: calls.collect() }
    }

    fn report(&mut self, scope: &Scope, span: Span, fault: Fault, is_certain: bool) {
        if scope.tolerance != Tolerance::Expected {
            let place = self.place(scope, "".into());
            self.outcome.problems.push(Problem { span, fault, place, is_certain });
        }
    }
}
