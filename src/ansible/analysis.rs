use std::collections::HashSet;
use std::rc::Rc;

use diagnostic::{NotChecked, Run};
use model::Deployment;
use options::{Options, UsageError};
use syntax::{Folder, Reads, Sources, Span, SyntaxError, path};
use units::{Sign, Unit, UnitKind};

use super::config::Config;
use super::files::Files;
use super::inventory::{self, Inventory};
use super::run::{Outcome, Runner, Setting, Shared};
use super::{Problem, Task, discovery, extra_vars, lower};

/// What the runs of one unit have found.
#[derive(Default)]
pub struct Analysis {
    /// The calls of modules that we know, in all runs.
    pub tasks: Vec<Task>,
    pub problems: Vec<Problem>,
    /// Files that a run certainly loads and that do not parse, and places where it passes one of our limits.
    pub unparsed: Vec<SyntaxError>,
    pub not_checked: Vec<NotChecked>,
    /// As written, and of any module.
    pub tasks_seen: HashSet<Span>,
    #[cfg(test)]
    pub messages: Vec<(value::Value, value::Value)>,
}

/// A unit, unless one that comes before it reads one of these files.
pub struct Candidate {
    pub unit: Rc<Unit>,
    pub unless_read: Vec<String>,
}

/// Each playbook, and then whatever none of them may reach.
pub fn candidates(sources: &Sources, options: &Options, folders: &[Folder]) -> Vec<Candidate> {
    let shared = Shared::new(Files::new(sources), Vec::new());
    let found = discovery::discover(&shared.files, folders, options.partial);
    let candidate = |kind, path: &str, unless_read| {
        let evidence = Vec::from_iter((kind == UnitKind::Playbook).then(|| Sign::Play.at(path)));
        Candidate { unit: Unit::new(kind, path, evidence).into(), unless_read }
    };
    // An imported playbook runs after others, which may have set facts for it.
    let imported = shared.imported_playbooks(&found.playbooks);
    let (inner, outer): (Vec<_>, Vec<_>) = found.playbooks.iter().partition(|playbook| imported.contains(*playbook));
    let mut all: Vec<_> = outer.into_iter().map(|path| candidate(UnitKind::Playbook, path, Vec::new())).collect();
    all.extend(inner.into_iter().map(|path| candidate(UnitKind::Playbook, path, vec![path.clone()])));
    for file in &found.task_files {
        // A file of a role is tried through the role's `main` first, which may give it variables and conditions.
        let starts = main_of(&shared.files, file).into_iter().chain([file.clone()]);
        all.extend(starts.map(|start| candidate(UnitKind::Tasks, &start, vec![file.clone(), start.clone()])));
    }
    all
}

/// Runs units. It keeps what they share, and so serves one state of the files.
pub struct Analyser<'a> {
    sources: &'a Sources,
    options: &'a Options,
    shared: Shared<'a>,
    /// The files of `--extra-vars`, which every run uses.
    given: Rc<Reads>,
}

impl<'a> Analyser<'a> {
    pub fn new(sources: &'a Sources, options: &'a Options) -> Result<Self, UsageError> {
        let files = Files::new(sources);
        let read = |argument: &String| extra_vars::read(&files, argument, options);
        let (extra_vars, given) = sources.recording(|| options.extra_vars.iter().map(read).collect::<Result<_, _>>());
        if let Some(missing) =
            options.inventory.as_ref().filter(|source| files.kind(&path::normalize(source)).is_none())
        {
            return Err(UsageError(format!("the inventory {} does not exist", options.shown_path(missing))));
        }
        Ok(Self { sources, options, shared: Shared::new(files, extra_vars?), given })
    }

    pub fn analyse(&self, unit: &Unit) -> (Analysis, Vec<Deployment>) {
        self.sources.reusing(&self.given);
        let outcomes =
            if unit.kind == UnitKind::Playbook { self.playbook(&unit.path) } else { vec![self.tasks(&unit.path)] };
        let files = &self.shared.files;
        let (unparsed, not_checked) =
            (files.unparsed.take().into_values().collect(), Vec::from_iter(files.not_checked.take()));
        let (mut analysis, mut deployments) = (Analysis { unparsed, not_checked, ..Analysis::default() }, Vec::new());
        for outcome in outcomes {
            deployments.extend((!outcome.tasks.is_empty()).then(|| lower::deployment(&outcome)));
            analysis.tasks_seen.extend(outcome.tasks_seen);
            #[cfg(test)]
            analysis.messages.extend(outcome.messages);
            analysis.tasks.extend(outcome.tasks);
            analysis.problems.extend(outcome.problems);
        }
        (analysis, deployments)
    }

    /// One run with each of its inventories.
    fn playbook(&self, playbook: &str) -> Vec<Outcome> {
        let files = &self.shared.files;
        let config = Config::nearest(files, path::parent(playbook));
        let choices = match &self.options.inventory {
            Some(source) => vec![vec![path::normalize(source)]],
            None => inventory::near(files, path::parent(playbook), &config),
        };
        let mut inventories: Vec<Rc<_>> =
            choices.iter().map(|sources| Inventory::load(files, sources).into()).collect();
        if inventories.is_empty() {
            inventories.push(Rc::default());
        }
        let run_with = |inventory: &Rc<Inventory>| {
            let scenario = inventory.name.clone().filter(|_| inventories.len() > 1);
            value::watch::enter(|| value::watch::Round::Run(scenario.clone()));
            let setting = Setting {
                run: Rc::new(Run { root: playbook.into(), scenario }),
                config: &config,
                inventory,
                inventories: &inventories,
                is_partial: self.options.partial,
                is_lone_role: false,
            };
            Runner::new(&self.shared, setting).playbook(playbook)
        };
        inventories.iter().map(run_with).collect()
    }

    fn tasks(&self, file: &str) -> Outcome {
        let setting = Setting {
            run: Rc::new(Run { root: file.into(), scenario: None }),
            config: &Config::nearest(&self.shared.files, path::parent(file)),
            inventory: &Rc::default(),
            inventories: &[],
            is_partial: true,
            is_lone_role: main_of(&self.shared.files, file).is_some() && !self.options.partial,
        };
        Runner::new(&self.shared, setting).fragment(file, role_of(file), self.options.partial)
    }
}

fn role_of(file: &str) -> Option<&str> {
    file.rsplit_once("/tasks/").map(|(role, _)| role).or(file.starts_with("tasks/").then_some("."))
}

fn main_of(files: &Files, file: &str) -> Option<String> {
    files.named(&path::join(role_of(file)?, "tasks"), "main")
}
