//! One run of a playbook: which tasks it reaches, on which hosts, and with what values.

mod call;
mod effort;
mod facts;
mod handlers;
mod hosts;
mod include;
mod kubernetes;
mod loops;
mod play;
mod problems;
mod repeats;
mod role;
mod role_interface;
mod role_search;
mod scope;
mod sources;
mod tasks;
mod undefined;
mod variable_files;
mod view;

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use diagnostic::Run;
use rustc_hash::{FxHashMap, FxHashSet};
use syntax::{Memo, Span, Text};
use value::{Subject, Value};

use self::effort::Effort;
use self::hosts::{Host, Memories};
use self::problems::Problems;
use self::repeats::Repeats;
use self::role::Role;
use self::scope::{Scope, Tolerance};
use self::undefined::Suspects;
use super::config::Config;
use super::files::Files;
use super::inventory::Inventory;
use super::jinja::Engine;
use super::mentions::Mentions;
use super::modules::Module;
use super::plugins::{Local, Plugins};
use super::requirements::Requirements;
use super::variables::Rank;
use super::{Problem, Task};

/// Why what a task registers is not known.
const TASK_RESULT: &str = "it is the result of a task";

/// What all runs share.
pub struct Shared<'a> {
    pub files: Files<'a>,
    engine: Engine,
    extra_vars: Vec<Value>,
    /// By the folder that a playbook or its roles lie in.
    plugins: Memo<String, Rc<Plugins<'a>>>,
    mentions: Memo<(), Rc<Mentions>>,
    /// Every role of the project.
    role_folders: Memo<(), Rc<[String]>>,
}

impl<'a> Shared<'a> {
    pub fn new(files: Files<'a>, extra_vars: Vec<Value>) -> Self {
        let (engine, plugins, mentions, role_folders) = Default::default();
        Self { files, engine, extra_vars, plugins, mentions, role_folders }
    }

    fn plugins(&self, file: &str, config: &Config) -> Rc<Plugins<'a>> {
        let home = file.split_once("/roles/").map_or(syntax::path::parent(file), |(home, _)| home);
        let home = if file.starts_with("roles/") { "." } else { home };
        let find = || {
            let requirements = Requirements::above(&self.files, home);
            let folders = role_search::holders(&self.files, home, config);
            let local = Local::around(&self.files, home, config, &folders, requirements.names_role(""));
            Rc::new(Plugins::new(self.files.sources, requirements, local))
        };
        self.plugins.get(self.files.sources, home.into(), find)
    }

    fn mentions(&self) -> Rc<Mentions> {
        self.mentions.get(self.files.sources, (), || Mentions::of(self.files.sources).into())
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
    /// Every task whose module we know, skipped or not.
    pub tasks_checked: FxHashSet<Span>,
    /// The other tasks, each with its module.
    pub tasks_unchecked: FxHashMap<Span, Text>,
}

pub struct Runner<'a, 's> {
    shared: &'a Shared<'s>,
    files: &'a Files<'s>,
    plugins: Rc<Plugins<'s>>,
    setting: Setting<'a>,
    outcome: Outcome,
    host: Host,
    memories: Memories,
    effort: Effort,
    problems: RefCell<Problems>,
    suspects: RefCell<Suspects>,
    repeats: Repeats,
    roles: RefCell<FxHashMap<String, Rc<Role>>>,
    modules: FxHashMap<(Text, Text), Option<Rc<Module>>>,
    /// The identity of each variable that has no value.
    unknowns: RefCell<FxHashMap<Text, Rc<Subject>>>,
    /// A value has been read that something out of our sight may replace.
    has_assumed: Cell<bool>,
    /// The variables that have been read, while a task is being checked.
    reads: RefCell<Option<Vec<Text>>>,
    /// What has been looked at as it is written: files of tasks, plays, and tasks that do not run.
    inspected: FxHashSet<Span>,
    dormant_files: FxHashSet<String>,
    /// A task may have put files on the controller.
    has_written_locally: bool,
    /// The paths that tasks make on a host, or the start of them.
    remote_paths: Vec<(Text, Span)>,
    has_gathered_facts: bool,
    /// Roles or tasks have run that we do not see.
    has_lost_sight: bool,
}

impl<'a, 's> Runner<'a, 's> {
    pub fn new(shared: &'a Shared<'s>, setting: Setting<'a>) -> Self {
        shared.engine.count_from(0);
        let plugins = shared.plugins(&setting.run.root, setting.config);
        shared.files.taken.take();
        let outcome = Outcome {
            run: setting.run.clone(),
            is_partial: setting.is_partial,
            has_unseen_parts: false,
            has_unseen_ranges: false,
            tasks: Vec::new(),
            problems: Vec::new(),
            tasks_checked: FxHashSet::default(),
            tasks_unchecked: FxHashMap::default(),
        };
        let (host, memories, effort, problems, suspects, repeats, roles, modules, unknowns) = Default::default();
        let (has_assumed, reads, inspected, dormant_files, remote_paths) = Default::default();
        Self {
            shared,
            files: &shared.files,
            plugins,
            setting,
            outcome,
            host,
            memories,
            effort,
            problems,
            suspects,
            repeats,
            roles,
            modules,
            unknowns,
            has_assumed,
            reads,
            inspected,
            dormant_files,
            has_written_locally: false,
            remote_paths,
            has_gathered_facts: false,
            has_lost_sight: false,
        }
    }

    /// Tasks that we do not see have run, unless `scope` runs nothing.
    fn lose_sight(&mut self, scope: &Scope) {
        if !scope.is_dormant {
            (self.outcome.has_unseen_parts, self.has_lost_sight, self.has_written_locally) = (true, true, true);
            self.host.handlers.has_unseen = true;
            self.host.memory.open(Rank::Facts);
        }
    }

    fn finish(mut self) -> Outcome {
        self.inspect_files();
        self.judge_suspects();
        Outcome { problems: self.problems.take().found, ..self.outcome }
    }
}
