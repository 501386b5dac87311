use std::collections::HashSet;
use std::rc::Rc;

use diagnostic::{Gap, NotChecked, Run};
use model::Deployment;
use options::{Options, UsageError};
use syntax::{Folder, Memo, Reads, Sources, Span, SyntaxError, path};
use units::{Sign, Unit, UnitKind};

use super::config::Config;
use super::discovery::{self, role_of};
use super::files::Files;
use super::inventory::{Inventory, holds_variables};
use super::run::{Outcome, Runner, Setting, Shared};
use super::{Problem, Task, extra_vars, lower};

/// What the runs of one unit have found.
#[derive(Default)]
pub struct Analysis {
    /// The calls of modules that we know, in all runs.
    pub tasks: Vec<Task>,
    pub problems: Vec<Problem>,
    /// Files that a run certainly loads and that do not parse, and places where it passes one of our limits.
    pub unparsed: Vec<SyntaxError>,
    /// Files that do not parse, and that a run may load.
    pub perhaps_unparsed: Vec<SyntaxError>,
    pub not_checked: Vec<NotChecked>,
    /// As written, those whose module we know.
    pub tasks_checked: HashSet<Span>,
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
    let loose = found.templates.iter().chain(&found.broken_variables);
    all.extend(loose.map(|path| candidate(UnitKind::Tasks, path, vec![path.clone()])));
    all
}

/// Runs units. It keeps what they share, and so serves one state of the files.
pub struct Analyser<'a> {
    sources: &'a Sources,
    options: &'a Options,
    shared: Shared<'a>,
    /// The files of `--extra-vars`, which every run uses.
    given: Rc<Reads>,
    inventories: Memo<Vec<String>, Rc<Inventory>>,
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
        Ok(Self { sources, options, shared: Shared::new(files, extra_vars?), given, inventories: Memo::default() })
    }

    pub fn analyse(&self, unit: &Unit) -> (Analysis, Vec<Deployment>) {
        self.sources.reusing(&self.given);
        let outcomes =
            if unit.kind == UnitKind::Playbook { self.playbook(&unit.path) } else { vec![self.tasks(&unit.path)] };
        let files = &self.shared.files;
        let (mut analysis, mut deployments) = (Analysis::default(), Vec::new());
        for outcome in outcomes {
            deployments.extend((!outcome.tasks.is_empty()).then(|| lower::deployment(&outcome)));
            for (span, module) in outcome.tasks_unchecked {
                let message = match module.rsplit_once('.') {
                    Some((collection, _)) => format!("the options of the modules of {collection} are not known"),
                    None => format!("the options of the module {module} are not known"),
                };
                files.skip(Gap::ModuleWithoutOptions, &self.sources.file(span.file).path, message);
            }
            analysis.tasks_checked.extend(outcome.tasks_checked);
            analysis.tasks.extend(outcome.tasks);
            analysis.problems.extend(outcome.problems);
        }
        for (error, is_certain) in files.unparsed.take().into_values() {
            if is_certain { &mut analysis.unparsed } else { &mut analysis.perhaps_unparsed }.push(error);
        }
        (Analysis { not_checked: Vec::from_iter(files.not_checked.take()), ..analysis }, deployments)
    }

    /// One run with each of its inventories.
    fn playbook(&self, playbook: &str) -> Vec<Outcome> {
        let files = &self.shared.files;
        let config = Config::nearest(files, path::parent(playbook));
        let choices = match &self.options.inventory {
            Some(source) => vec![vec![path::normalize(source)]],
            None => units::inventories_near(self.sources, path::parent(playbook), &config.inventory),
        };
        let load = |paths: &Vec<String>| {
            self.inventories.get(self.sources, paths.clone(), || Inventory::load(files, paths).into())
        };
        let mut inventories: Vec<Rc<_>> = choices.iter().map(load).collect();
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
                // One among a role's `files` is copied somewhere else to be run.
                is_partial: self.options.partial || playbook.contains("/files/"),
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
        let runner = Runner::new(&self.shared, setting);
        let is_left_out = main_of(&self.shared.files, file).is_some_and(|main| main != file) && !self.options.partial;
        match path::is_yaml(file) {
            true if holds_variables(file) => runner.lone_variables(file),
            true => runner.fragment(file, role_of(file), self.options.partial, is_left_out),
            false => runner.lone_template(file),
        }
    }
}

fn main_of(files: &Files, file: &str) -> Option<String> {
    files.named_file(&path::join(role_of(file)?, "tasks"), "main")
}
