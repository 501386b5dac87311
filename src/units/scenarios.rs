//! The sets of inputs that a root is run with.

use std::collections::BTreeSet;
use std::rc::Rc;

use options::UsageError;
use syntax::{Text, Unreadable, path};

use super::outline::{Fallback, Outline};
use super::ownership::Command;
use super::var_file::VarFile;
use super::{Evidence, Layer, Scenario, Sign, Survey, Unit, names};

/// A scenario in the making, with the files that it loads.
#[derive(Clone)]
struct Draft<'a> {
    root: &'a Outline,
    scenario: Scenario,
    files: Vec<Rc<VarFile>>,
    /// The file that tells it from the other scenarios.
    own: Option<Rc<VarFile>>,
    /// What something other than an alternative to that file may set.
    set_elsewhere: BTreeSet<Text>,
}

impl Survey<'_> {
    pub(super) fn scenarios(&self, unit: &Unit, root: &Outline) -> Result<Vec<Scenario>, UsageError> {
        let base = self.base(&unit.path, root);
        let mut drafts = self.stated(&base, &unit.path)?.unwrap_or_else(|| self.guessed(&base, &unit.path));
        drafts.iter_mut().for_each(|draft| self.mind_other_inputs(draft, unit));
        let forgotten: Vec<_> = drafts.iter().map(|draft| draft.forgotten_among(&drafts)).collect();
        Ok(drafts
            .into_iter()
            .zip(forgotten)
            .map(|(draft, forgotten)| Scenario { forgotten, ..draft.scenario })
            .collect())
    }

    /// The first scenario that involves no guess.
    pub(super) fn stated_scenario(&self, folder: &str, root: &Outline) -> Result<Scenario, UsageError> {
        let base = self.base(folder, root);
        Ok(self.stated(&base, folder)?.into_iter().flatten().next().unwrap_or(base).scenario)
    }

    fn base<'a>(&self, folder: &str, root: &'a Outline) -> Draft<'a> {
        let vars = self.options.for_root(folder).flat_map(|root| &root.vars).chain(&self.options.vars);
        let vars = vars.filter(|(name, _)| root.variables.contains_key(name.as_str()));
        let scenario =
            Scenario { vars: vars.map(|(name, text)| (name.clone(), text.clone())).collect(), ..Scenario::default() };
        let mut base = Draft { root, scenario, files: Vec::new(), own: None, set_elsewhere: BTreeSet::new() };
        self.automatic_files(folder).iter().for_each(|file| base.load(file, Sign::Automatic, file.is_link));
        base
    }

    /// Those that options or the configuration give, if they do.
    fn stated<'a>(&self, base: &Draft<'a>, folder: &str) -> Result<Option<Vec<Draft<'a>>>, UsageError> {
        let with_files = |name: Option<&String>, folder: &str, files: &[String]| {
            let mut draft = base.clone();
            draft.scenario.name = name.cloned();
            for file in files.iter().map(|name| self.var_file(&path::join(folder, name))) {
                if matches!(self.sources.read(&file.path), Err(Unreadable::Missing | Unreadable::Refused)) {
                    let shown = self.options.shown_path(&file.path);
                    return Err(UsageError(format!("cannot read the variables file {shown}")));
                }
                // One file may be named for many roots at once.
                draft.load(&file, Sign::Configured, !file.suits(base.root));
                draft.own = Some(file);
            }
            Ok(draft)
        };
        match self.options.for_root(folder).filter_map(|root| root.scenarios.as_ref()).next_back() {
            _ if !self.options.var_files.is_empty() => Ok(Some(vec![with_files(None, ".", &self.options.var_files)?])),
            Some(listed) if listed.is_empty() => Ok(Some(vec![base.clone()])),
            Some(listed) => {
                listed.iter().map(|(name, files)| with_files(Some(name), folder, files).map(Some)).collect()
            }
            None => Ok(None),
        }
    }

    /// One for each run that a script shows, and one for each other file that is not a mere layer.
    fn guessed<'a>(&self, base: &Draft<'a>, folder: &str) -> Vec<Draft<'a>> {
        let (commands, own_files) = (self.commands(folder, base.root), self.own_files(folder, base.root));
        let mut drafts: Vec<_> = commands.iter().map(|command| base.running(command, folder)).collect();
        let is_passed =
            |file: &VarFile| commands.iter().flat_map(|it| it.choices.iter().flatten()).any(|it| it.path == file.path);
        let unpassed = own_files.iter().filter(|file| file.names.is_some() && !is_passed(file));
        let (mut shared, mut starts): (Vec<_>, Vec<_>) = unpassed.partition(|file| names::is_shared(file.file_name()));
        if starts.is_empty() && drafts.is_empty() {
            std::mem::swap(&mut shared, &mut starts);
        }
        for own in starts {
            let mut draft = base.named_after(own, folder);
            let above = shared.iter().filter(|file| path::is_within(&own.path, path::parent(&file.path)));
            above.chain([&own]).for_each(|file| draft.load(file, Sign::Suits, file.is_link));
            drafts.push(draft);
        }
        let is_adopting = drafts.is_empty();
        for stray in if is_adopting { self.strays() } else { &[] } {
            let Some((_, foreign)) = stray.adoption.as_ref().filter(|(root, _)| root == folder) else { continue };
            let mut draft = base.named_after(&stray.file, folder);
            draft.files.push(stray.file.clone());
            draft.scenario.layers.push(Layer { evidence: Sign::Suits.at(&stray.file.path), foreign: foreign.clone() });
            drafts.push(draft);
        }
        // The files of tests do not say how the root itself is run.
        let is_for_test = |own: &Rc<VarFile>| names::is_of_tests(&path::relative(folder, &own.path));
        if drafts.iter().all(|draft| draft.own.as_ref().is_some_and(is_for_test)) {
            drafts.push(base.clone());
        }
        for draft in &mut drafts {
            // A file from elsewhere, or one that is not enough, is seldom the only one that its run is given.
            let needs_more = is_adopting || draft.own.is_none() || draft.missing().next().is_some();
            let strays = if needs_more { self.strays() } else { &[] };
            let strays =
                strays.iter().map(|stray| &stray.file).filter(|file| file.suits(base.root) || file.covers(base.root));
            let others = own_files.iter().filter(|file| !is_for_test(file)).chain(strays);
            let others = others.filter(|file| draft.files.iter().all(|loaded| loaded.path != file.path));
            for other in others.filter(|other| needs_more || draft.may_be_layer(other)).collect::<Vec<_>>() {
                draft.may_load(other, needs_more, false);
            }
        }
        drafts
    }

    /// Whatever else may give the run values.
    fn mind_other_inputs(&self, draft: &mut Draft, unit: &Unit) {
        let (folder, root) = (&*unit.path, draft.root);
        let unset: Vec<_> = root.variables.iter().filter(|(name, _)| !draft.sets(name)).collect();
        for script in self.scripts_for(folder).take_while(|_| !unset.is_empty()) {
            let names = unset.iter().map(|(name, _)| *name).filter(|name| script.variables.contains(*name));
            names.for_each(|name| draft.doubt(name, Sign::SetByScript.at(&script.path)));
        }
        let empty: Vec<_> =
            unset.iter().filter(|(_, fallback)| **fallback == Fallback::Empty).map(|(name, _)| *name).collect();
        if empty.is_empty() {
            return;
        }
        // A caller, or whatever completes a fragment, is expected to fill these in.
        let is_library = unit.may_be_module() && draft.own.is_none();
        if let Some(evidence) = unit.objection().cloned().or(is_library.then(|| Sign::Defaults.at(folder))) {
            empty.iter().for_each(|name| draft.doubt(name, evidence.clone()));
        }
        let is_blank =
            |name: &str| names::filled_in_as(name).is_some() || names::is_tfvars(name) && names::is_sample(name);
        let is_unfilled =
            |name: &str| names::filled_in_as(name).is_none_or(|copy| !self.sources.may_hold(folder, copy));
        for entry in
            self.sources.list_matching(folder, is_blank).into_iter().flatten().filter(|it| is_unfilled(&it.name))
        {
            let Ok(blank) = self.sources.read_entry(folder, &entry) else { continue };
            empty
                .iter()
                .filter(|name| blank.contains(name))
                .for_each(|name| draft.doubt(name, Sign::Sample.at(&blank.path)));
        }
        let unset = draft.missing().next().map(|_| Sign::Unset.at(folder));
        let withheld = || self.withheld(&["terraform.tfvars"], folder);
        draft.scenario.opened_by = draft.scenario.opened_by.take().or(unset).or_else(withheld);
    }

    /// The first of these files that is absent and that git ignores, so that a step or each user puts it there.
    pub(super) fn withheld(&self, names: &[&str], folder: &str) -> Option<Evidence> {
        let is_ignored = |file: &String| self.sources.read(file).err() == Some(Unreadable::Refused);
        let file = names.iter().map(|name| path::join(folder, name)).find(is_ignored)?;
        // Where git ignores the whole folder, that tells nothing.
        (!is_ignored(&path::join(folder, "any-other-name.tf"))).then(|| Sign::Withheld.at(&file))
    }
}

impl Draft<'_> {
    fn named_after(&self, own: &Rc<VarFile>, folder: &str) -> Self {
        let scenario = Scenario { name: Some(path::relative(folder, &own.path)), ..self.scenario.clone() };
        Self { scenario, own: Some(own.clone()), ..self.clone() }
    }

    fn running(&self, Command { own, choices }: &Command, folder: &str) -> Self {
        let mut draft = self.named_after(own, folder);
        let mut is_past_own = false;
        for files in choices {
            let is_own = files.iter().any(|file| file.path == own.path);
            match if is_own { std::slice::from_ref(own) } else { files } {
                [file] if file.names.is_some() => {
                    draft.load(file, Sign::Passed, file.is_link || !path::is_within(&file.path, folder))
                }
                several => several.iter().for_each(|file| draft.may_load(file, false, is_past_own)),
            }
            is_past_own |= is_own;
        }
        draft
    }

    /// What a shared file sets and the root does not declare is for other roots.
    fn load(&mut self, file: &Rc<VarFile>, sign: Sign, is_shared: bool) {
        let foreign = file.undeclared(self.root).filter(|_| is_shared).cloned().collect();
        self.scenario.layers.push(Layer { evidence: sign.at(&file.path), foreign });
        file.names().for_each(|name| drop(self.scenario.unknown.remove(name)));
        self.files.push(file.clone());
    }

    /// The run may or may not load `file`, before its own unless it `comes_last`.
    fn may_load(&mut self, file: &VarFile, is_needed: bool, comes_last: bool) {
        let needs_nothing = self.root.variables_with(Fallback::Required).next().is_none();
        let (own, root) = (self.own.clone().filter(|_| !comes_last), self.root);
        let open = root.variables.keys().filter(|name| own.as_ref().is_none_or(|own| !own.sets(name)));
        match file.names {
            Some(_) if own.as_ref().is_some_and(|own| own.is_peer_of(file)) => {
                let names = open.filter(|name| file.sets(name));
                self.scenario.unknown.extend(names.map(|name| (name.clone(), Sign::MayLoad.at(&file.path))));
            }
            Some(_) => {
                open.filter(|name| file.sets(name)).for_each(|name| self.doubt(name, Sign::MayLoad.at(&file.path)))
            }
            None if is_needed || needs_nothing => open.for_each(|name| self.doubt(name, Sign::Unread.at(&file.path))),
            None => self.scenario.opened_by = Some(Sign::Unread.at(&file.path)),
        }
    }

    /// A layer lies beside the scenario's own file or above it, or has its name, as `secrets/prod.tfvars` does.
    fn may_be_layer(&self, file: &VarFile) -> bool {
        self.own.as_ref().is_some_and(|own| {
            let is_namesake = file.file_name() == own.file_name() && file.shared_with(own) == 0;
            let is_near = is_namesake || path::is_within(&own.path, path::parent(&file.path));
            is_near && !file.is_alternative_to(own, self.root)
        })
    }

    fn doubt(&mut self, name: &Text, evidence: Evidence) {
        self.set_elsewhere.insert(name.clone());
        self.scenario.unknown.entry(name.clone()).or_insert(evidence);
    }

    fn sets(&self, name: &str) -> bool {
        self.scenario.vars.contains_key(name) || self.files.iter().any(|file| file.sets(name))
    }

    fn missing(&self) -> impl Iterator<Item = &Text> {
        self.root.variables_with(Fallback::Required).filter(|name| !self.sets(name))
    }

    /// What it lacks though all others have it, if they are alike and nothing else may set it.
    fn forgotten_among(&self, all: &[Self]) -> Vec<Text> {
        let Some(own) = &self.own else { return Vec::new() };
        let others = || all.iter().filter(|other| other.scenario.name != self.scenario.name);
        let has_peers = others().next().is_some()
            && others().all(|other| other.own.as_ref().is_some_and(|its| own.is_peer_of(its)));
        let missing = self.missing().filter(|name| has_peers && others().all(|other| other.sets(name)));
        missing.filter(|name| !self.set_elsewhere.contains(*name)).cloned().collect()
    }
}
