use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use diagnostic::{Gap, NotChecked};
use options::Options;
use syntax::{Folder, Sources, path};

use super::Module;
use super::builder::{Builder, Flaws};
use super::files::{configuration_files, is_override, load_body};
use super::fragments::{holds_fragments, is_rendered_later, is_template, lending_folders};
use super::pasted::sign_of_pasting;
use crate::{Fault, Problem, Terragrunt};

/// Loads each module once, however many roots call it.
pub struct Loader<'a> {
    pub sources: &'a Sources,
    options: &'a Options,
    pub terragrunt: Terragrunt,
    lending_folders: HashSet<String>,
    modules: HashMap<String, Option<Rc<Module>>>,
    /// By folder, since a module that no checked root uses is not reported on.
    flaws: HashMap<String, Flaws>,
}

impl<'a> Loader<'a> {
    pub fn new(sources: &'a Sources, options: &'a Options, folders: &[Folder]) -> Self {
        let (terragrunt, lending_folders) = (Terragrunt::read(sources, folders), lending_folders(folders));
        Self { sources, options, terragrunt, lending_folders, modules: HashMap::new(), flaws: HashMap::new() }
    }

    /// `None` where the folder holds no Terraform files that we can see.
    pub fn module(&mut self, folder: &str) -> Option<Rc<Module>> {
        if let Some(loaded) = self.modules.get(folder) {
            return loaded.clone();
        }
        let module = self.load(folder, false).map(Rc::new);
        self.modules.insert(folder.into(), module.clone());
        module
    }

    /// For a module that nothing calls: the same as a fragment, if its code shows that it is one.
    pub fn as_pasted(&mut self, module: &Module, above: Option<&Module>) -> Option<Rc<Module>> {
        let folder = &module.folder;
        if module.is_incomplete || self.options.names(folder) {
            return None;
        }
        let sign = sign_of_pasting(module, &self.flaws.get(folder)?.problems, above)?;
        let fragment = Rc::new(self.load(folder, true)?);
        self.modules.insert(folder.clone(), Some(fragment.clone()));
        let flaws = self.flaws.get_mut(folder)?;
        // One file may show several ways to do a thing.
        flaws.problems.retain(|problem| !matches!(problem.fault, Fault::DuplicateDeclaration { .. }));
        let message = format!("taken for a part of another module, since {sign}");
        flaws.not_checked.push(NotChecked { kind: Gap::Fragment, file: folder.clone(), message });
        Some(fragment)
    }

    pub fn stand_in(&mut self, name: &str, text: &str) -> Option<Rc<Module>> {
        let folder = format!("stand-in:{name}");
        if !self.modules.contains_key(&folder) {
            let body = self.sources.body(&self.sources.add_builtin(name, text)).ok()?;
            let mut builder = Builder::default();
            builder.add_file(&body, false);
            let module = Module { is_stand_in: true, ..builder.finish(self.sources, &folder).0 };
            self.modules.insert(folder.clone(), Some(Rc::new(module)));
        }
        self.module(&folder)
    }

    /// What was wrong with a module's files, given out once.
    pub fn take_flaws(&mut self, module: &Module) -> Flaws {
        self.flaws.remove(&module.folder).unwrap_or_default()
    }

    fn load(&mut self, folder: &str, is_pasted: bool) -> Option<Module> {
        let listing = self.sources.list(folder).ok()?;
        let entries = Some(configuration_files(&listing, self.options.dialect())).filter(|files| !files.is_empty())?;
        let mut builder = Builder::default();
        builder.module.is_pasted = is_pasted;
        builder.module.is_incomplete = is_pasted
            || self.options.partial
            || holds_fragments(folder)
            || self.terragrunt.assembles(folder)
            || self.lending_folders.contains(folder)
            || listing.iter().any(|entry| is_rendered_later(&entry.name, &listing));
        let loaded: Vec<_> = entries.into_iter().map(|entry| (entry, load_body(self.sources, folder, entry))).collect();
        let mut failures = loaded.iter().filter_map(|(_, outcome)| outcome.as_ref().err()?.as_deref());
        // Whatever renders one file renders those beside it too.
        let is_rendered = failures
            .any(|problem| is_template(&self.sources.file(problem.span.file).text, problem.span.start as usize));
        for (entry, outcome) in loaded {
            match outcome {
                Ok((file, body)) => {
                    builder.module.files.push(file);
                    builder.add_file(&body, is_override(&entry.name));
                }
                Err(Some(problem)) if !is_rendered && self.is_loaded_as_it_is(folder) => builder.refuse_file(*problem),
                Err(problem) => {
                    let why = if problem.is_some() { NOT_YET_TERRAFORM } else { OUT_OF_REACH };
                    builder.skip_file(path::join(folder, &entry.name), why);
                }
            }
        }
        let (mut module, mut flaws) = builder.finish(self.sources, folder);
        if module.may_be_snippet() && flaws.problems.iter().any(is_declared_in_another_file) {
            // Each file is an example of its own.
            module.is_incomplete = true;
            flaws.problems.retain(|problem| !is_declared_in_another_file(problem));
        }
        self.flaws.insert(folder.into(), flaws);
        Some(module)
    }

    /// False for test data or a snippet that the user did not ask for by name.
    fn is_loaded_as_it_is(&self, folder: &str) -> bool {
        let Options { partial, targets, .. } = self.options;
        let is_named = targets.iter().any(|target| holds_fragments(target));
        *partial || is_named || !holds_fragments(folder)
    }
}

fn is_declared_in_another_file(problem: &Problem) -> bool {
    matches!(problem.fault, Fault::DuplicateDeclaration { first, .. } if first.file != problem.span.file)
}

const NOT_YET_TERRAFORM: &str = "the file does not parse, and looks like a template or test data";
const OUT_OF_REACH: &str = "the file is encrypted, or a link to nowhere or to somewhere outside the project";
