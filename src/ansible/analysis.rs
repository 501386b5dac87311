use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use diagnostic::{NotChecked, Run};
use model::Deployment;
use options::{Options, UsageError};
use syntax::{Folder, Sources, Span, SyntaxError, path};

use super::config::Config;
use super::files::Files;
use super::inventory::{self, Inventory};
use super::run::{Outcome, Runner, Setting, Shared};
use super::{Problem, Task, discovery, extra_vars, lower};

#[derive(Default)]
pub struct Analysis {
    /// The calls of modules that we know, in all runs.
    pub tasks: Vec<Task>,
    pub problems: Vec<Problem>,
    /// Files that a run certainly loads and that do not parse, and places where it passes one of our limits.
    pub unparsed: Vec<SyntaxError>,
    pub not_checked: Vec<NotChecked>,
    /// With the roles and task files that no playbook reaches.
    pub playbook_count: usize,
    /// As written, and of any module.
    pub task_count: usize,
    #[cfg(test)]
    pub messages: Vec<(value::Value, value::Value)>,
}

/// Runs each playbook with each of its inventories, and then whatever none of them reached.
pub fn analyse(
    sources: &Sources,
    options: &Options,
    folders: &[Folder],
) -> Result<(Analysis, Vec<Deployment>), UsageError> {
    let files = Files::new(sources);
    let extra_vars = options
        .extra_vars
        .iter()
        .map(|argument| extra_vars::read(&files, argument, options))
        .collect::<Result<_, _>>()?;
    if let Some(missing) = options.inventory.as_ref().filter(|source| files.kind(&path::normalize(source)).is_none()) {
        return Err(UsageError(format!("the inventory {} does not exist", options.shown_path(missing))));
    }
    let given = files.used.take();
    let found = discovery::discover(&files, folders, options.partial);
    let mut survey = Survey {
        shared: Shared::new(files, extra_vars),
        options,
        is_all_targeted: given.iter().any(|path| options.is_targeted(path)),
        inventories: HashMap::new(),
        reached: HashSet::new(),
        analysis: Analysis::default(),
        deployments: Vec::new(),
        tasks_seen: HashSet::new(),
    };
    // An imported playbook runs after others, which may have set facts for it.
    let imported = survey.shared.imported_playbooks(&found.playbooks);
    let (inner, outer): (Vec<_>, Vec<_>) = found.playbooks.iter().partition(|playbook| imported.contains(*playbook));
    outer.into_iter().for_each(|playbook| survey.playbook(playbook));
    for playbook in inner {
        if !survey.reached.contains(playbook) {
            survey.playbook(playbook);
        }
    }
    found.task_files.iter().for_each(|file| survey.task_file(file));
    Ok(survey.finish())
}

struct Survey<'a> {
    shared: Shared<'a>,
    options: &'a Options,
    /// A target is a file of `--extra-vars`, which every run uses.
    is_all_targeted: bool,
    inventories: HashMap<Vec<String>, Rc<Inventory>>,
    reached: HashSet<String>,
    analysis: Analysis,
    deployments: Vec<Deployment>,
    tasks_seen: HashSet<Span>,
}

impl Survey<'_> {
    fn playbook(&mut self, playbook: &str) {
        let files = &self.shared.files;
        let config = Config::nearest(files, path::parent(playbook));
        let choices = match &self.options.inventory {
            Some(source) => vec![vec![path::normalize(source)]],
            None => inventory::near(files, path::parent(playbook), &config),
        };
        let load = |sources: Vec<String>| {
            self.inventories.entry(sources).or_insert_with_key(|sources| Inventory::load(files, sources).into()).clone()
        };
        let mut inventories: Vec<_> = choices.into_iter().map(load).collect();
        if inventories.is_empty() {
            inventories.push(Rc::default());
        }
        let mut is_counted = false;
        for inventory in &inventories {
            let scenario = inventory.name.clone().filter(|_| inventories.len() > 1);
            let run = Rc::new(Run { root: playbook.into(), scenario });
            let setting = Setting {
                run,
                config: &config,
                inventory,
                inventories: &inventories,
                is_partial: self.options.partial,
                is_lone_role: false,
            };
            let outcome = Runner::new(&self.shared, setting).playbook(playbook);
            is_counted |= self.keep(outcome);
        }
        self.analysis.playbook_count += usize::from(is_counted);
    }

    /// A file of a role is tried through the role's `main` first, which may give it variables and conditions.
    fn task_file(&mut self, file: &str) {
        let role = file.rsplit_once("/tasks/").map(|(role, _)| role).or(file.starts_with("tasks/").then_some("."));
        let main = role.and_then(|role| self.shared.files.named(&path::join(role, "tasks"), "main"));
        for start in main.as_deref().into_iter().chain([file]) {
            if self.reached.contains(file) || self.reached.contains(start) {
                continue;
            }
            let (config, inventory) = (Config::nearest(&self.shared.files, path::parent(start)), Rc::default());
            let run = Rc::new(Run { root: start.into(), scenario: None });
            let is_lone_role = main.is_some() && !self.options.partial;
            let setting = Setting {
                run,
                config: &config,
                inventory: &inventory,
                inventories: &[],
                is_partial: true,
                is_lone_role,
            };
            let outcome = Runner::new(&self.shared, setting).fragment(start, role, self.options.partial);
            let is_tasks = !outcome.tasks_seen.is_empty();
            self.analysis.playbook_count += usize::from(self.keep(outcome) && is_tasks);
        }
    }

    /// Takes in what a run found, if it used a target.
    fn keep(&mut self, outcome: Outcome) -> bool {
        let files = &self.shared.files;
        let (used, unparsed, not_checked) = (files.used.take(), files.unparsed.take(), files.not_checked.take());
        // A file that is gone from a folder of variables may have been loaded until now.
        let was_loaded = |target: &String| {
            path::ancestors(path::parent(target)).any(|folder| used.contains(folder)) && files.kind(target).is_none()
        };
        let is_targeted = self.is_all_targeted
            || used.iter().any(|path| self.options.is_targeted(path))
            || self.options.targets.iter().any(was_loaded);
        self.reached.extend(used);
        if is_targeted {
            self.deployments.extend((!outcome.tasks.is_empty()).then(|| lower::deployment(&outcome)));
            self.tasks_seen.extend(outcome.tasks_seen);
            #[cfg(test)]
            self.analysis.messages.extend(outcome.messages);
            self.analysis.tasks.extend(outcome.tasks);
            self.analysis.problems.extend(outcome.problems);
            self.analysis.unparsed.extend(unparsed.into_values());
            self.analysis.not_checked.extend(not_checked);
        }
        is_targeted
    }

    fn finish(self) -> (Analysis, Vec<Deployment>) {
        let mut analysis = Analysis { task_count: self.tasks_seen.len(), ..self.analysis };
        analysis.unparsed.sort_by_key(|error| error.span);
        analysis.unparsed.dedup_by_key(|error| error.span);
        analysis.not_checked.sort();
        analysis.not_checked.dedup();
        (analysis, self.deployments)
    }
}
