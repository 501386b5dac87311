//! Which files of values belong to which root.

use std::collections::BTreeSet;
use std::rc::Rc;

use diagnostic::{Gap, NotChecked};
use glob_match::glob_match;
use syntax::{Text, path};

use super::outline::Outline;
use super::var_file::VarFile;
use super::{Sign, Survey, names};

/// More files than this for one `-var-file` say that the pattern is too wide to tell anything.
const MOST_MATCHES: usize = 1_000;

/// A file that lies in no root of its own.
pub struct Stray {
    pub file: Rc<VarFile>,
    /// The one root that it is for, and the names in it that other roots declare.
    pub adoption: Option<(String, BTreeSet<Text>)>,
}

/// One way in which a script runs a root.
pub struct Command {
    /// The file that tells this run from the others of its line.
    pub own: Rc<VarFile>,
    /// For each `-var-file` of the line, in order, the files that it may stand for.
    pub choices: Vec<Vec<Rc<VarFile>>>,
}

impl Survey<'_> {
    /// In the order that Terraform loads them.
    pub(super) fn automatic_files(&self, folder: &str) -> Vec<Rc<VarFile>> {
        let mut files: Vec<_> = self.files_under(folder).filter(|file| is_automatic_in(file, folder)).collect();
        files.sort_by_key(|file| file.contains(".auto."));
        files.into_iter().map(|file| self.var_file(file)).collect()
    }

    /// The other files in `folder` and its subfolders without code that suit it, or cannot be read.
    pub(super) fn own_files(&self, folder: &str, outline: &Outline) -> Vec<Rc<VarFile>> {
        let files = self.files_under(folder).filter(|file| !is_automatic_in(file, folder));
        files.map(|file| self.var_file(file)).filter(|file| self.is_own(file, folder, outline)).collect()
    }

    pub(super) fn strays(&self) -> &[Stray] {
        self.strays.get_or_init(|| {
            let files: Vec<_> =
                self.layout.var_files.values().flatten().filter_map(|file| self.as_stray(file)).collect();
            let suited = |outline: &Outline| files.iter().any(|file| file.suits(outline));
            let roots = self.code().filter(|_| !files.is_empty()).map(|folder| (folder, self.outline(folder)));
            let roots: Vec<_> = roots.filter(|(folder, outline)| suited(outline) && self.starts_root(folder)).collect();
            files.iter().map(|file| Stray { adoption: self.adoption(file, &roots), file: file.clone() }).collect()
        })
    }

    /// The runs that scripts show, where the files of a line are there and suit the root.
    pub(super) fn commands(&self, folder: &str, outline: &Outline) -> Vec<Command> {
        let mut commands = Vec::<Command>::new();
        for script in self.scripts_for(folder).filter(|_| !outline.variables.is_empty()) {
            for line in &script.var_files {
                let choices: Vec<_> = line.iter().map(|pattern| self.matching(pattern, folder)).collect();
                let is_literal = |file: &VarFile| choices.iter().any(|all| all.len() == 1 && all[0].path == file.path);
                let telling = choices.iter().find(|all| all.len() > 1).map(|all| {
                    Vec::from_iter(all.iter().filter(|file| !is_literal(file) && !names::is_shared(file.file_name())))
                });
                let last = || Vec::from_iter(choices.iter().flatten().rfind(|file| file.suits(outline)));
                for own in telling.unwrap_or_else(last).into_iter().filter(|file| file.suits(outline)) {
                    if commands.iter().all(|known| known.own.path != own.path) {
                        commands.push(Command { own: own.clone(), choices: choices.clone() });
                    }
                }
            }
        }
        commands
    }

    /// Some of them may turn out to be loaded all the same.
    pub(super) fn unused_var_files(&self, is_asked_for: &dyn Fn(&str) -> bool) -> Vec<NotChecked> {
        let files = self.layout.var_files.values().flatten().filter(|file| is_asked_for(file));
        let gap = |file: &String| match self.as_stray(file) {
            Some(_) => Some(Gap::TfvarsWithoutRoot.at(file, "the file belongs to no root that we can tell")),
            None => (self.var_file(file).names.is_none())
                .then(|| Gap::FileNotRead.at(file, "not read: it is encrypted, a template, or out of reach")),
        };
        files.filter_map(gap).collect()
    }

    fn files_under(&self, folder: &str) -> impl Iterator<Item = &str> {
        self.layout.var_files.get(&Some(folder.into())).into_iter().flatten().map(String::as_str)
    }

    fn is_own(&self, file: &VarFile, folder: &str, outline: &Outline) -> bool {
        (file.names.is_none() || file.suits(outline))
            && !names::is_sample(&path::relative(folder, &file.path))
            && !self.is_for_one_below(file, folder, outline)
    }

    /// Roots may keep their files in a folder of the root above them. Then one of them declares more of the names.
    fn is_for_one_below(&self, file: &VarFile, folder: &str, outline: &Outline) -> bool {
        let lacking = file.undeclared(outline).count();
        let mut below = self.code().filter(|other| path::is_within(other, folder)).map(|other| self.outline(other));
        lacking > 0
            && path::parent(&file.path) != folder
            && below.any(|other| other.has(Sign::Backend) && file.undeclared(&other).count() < lacking)
    }

    fn as_stray(&self, path: &str) -> Option<Rc<VarFile>> {
        let owner = self.layout.owner_of(path);
        let file = (!owner.is_some_and(|owner| is_automatic_in(path, owner))).then(|| self.var_file(path))?;
        let is_run = |owner| {
            let is_set_up =
                self.outline(owner).has(Sign::Backend) || !names::is_of_library(owner) && !self.is_called(owner);
            is_set_up || self.starts_root(owner)
        };
        let has_root = owner.is_some_and(|owner| self.is_own(&file, owner, &self.outline(owner)) && is_run(owner));
        (!has_root).then_some(file)
    }

    /// The root that a file suits and is named after, or else the only one that declares all but one of its names.
    fn adoption(&self, file: &VarFile, roots: &[(&str, Rc<Outline>)]) -> Option<(String, BTreeSet<Text>)> {
        let is_run = |path: &str| !names::is_sample(path) && !names::is_of_tests(path);
        let suited: Vec<_> = roots.iter().filter(|(_, outline)| is_run(&file.path) && file.suits(outline)).collect();
        let is_namesake = |folder: &str| {
            let name = path::file_name(folder);
            !matches!(name, "terraform" | "tofu" | "tf") && file.path.split(['/', '.']).any(|word| word == name)
        };
        let mut fitting: Vec<_> = suited.iter().filter(|(folder, _)| is_namesake(folder)).collect();
        if fitting.is_empty() {
            fitting = suited.iter().filter(|(_, outline)| file.undeclared(outline).count() <= 1).collect();
        }
        let [(folder, outline)] = fitting[..] else { return None };
        let of_others =
            file.undeclared(outline).filter(|name| suited.iter().any(|it| it.1.variables.contains_key(*name)));
        let is_free = is_run(folder) && !file.is_link && self.own_files(folder, outline).is_empty();
        is_free.then(|| (folder.to_string(), of_others.cloned().collect()))
    }

    /// The files that a script's `-var-file` may name for the root in `folder`. One named outright may be absent.
    fn matching(&self, pattern: &str, folder: &str) -> Vec<Rc<VarFile>> {
        // A variable at the start stands for the way to the root.
        let pattern = path::join(folder, pattern.strip_prefix("*/").unwrap_or(pattern));
        let mut found = vec![".".to_string()];
        for segment in pattern.split('/') {
            let within = |above: &String| {
                let entries = segment.contains('*').then(|| self.sources.list(above).unwrap_or_default());
                let names = entries.iter().flat_map(|all| all.iter()).map(|entry| &*entry.name);
                let names = names.filter(|name| glob_match(segment, name) && !names::is_sample(name));
                Vec::from_iter(names.chain(entries.is_none().then_some(segment)).map(|name| path::join(above, name)))
            };
            found = found.iter().flat_map(within).take(MOST_MATCHES).collect();
        }
        let is_of_another =
            |file: &str| self.layout.owner_of(file).is_some_and(|owner| !path::is_within(folder, owner));
        let is_there = |file: &str| !pattern.contains('*') || self.sources.entry(file).is_ok() && !is_of_another(file);
        found
            .iter()
            .filter(|file| is_there(file) && !is_automatic_in(file, folder))
            .map(|file| self.var_file(file))
            .collect()
    }
}

fn is_automatic_in(file: &str, folder: &str) -> bool {
    path::parent(file) == folder && names::is_automatic(path::file_name(file))
}
