//! Which units a check needs, and which of them it reports. Paths choose among the units, and never change one.

use std::collections::BTreeSet;
use std::rc::Rc;

use options::UsageError;
use rustc_hash::FxHashSet;
use syntax::path;
use units::{Survey, Unit, UnitKind};

use super::analysed::Analysed;
use super::pipeline::Pipeline;

pub struct Selection<'a> {
    pub survey: &'a Survey<'a>,
    pub pipeline: Pipeline<'a>,
    /// Every unit of the project but the callees, once all are needed.
    everything: Option<Vec<Rc<Unit>>>,
}

impl<'a> Selection<'a> {
    /// Drops from the pipeline what the files no longer bear out.
    pub fn new(survey: &'a Survey<'a>, pipeline: Pipeline<'a>) -> Self {
        let code: FxHashSet<_> = survey.code().collect();
        let of_terragrunt: FxHashSet<_> = pipeline.terragrunt.units.iter().map(|(unit, _)| unit.clone()).collect();
        let is_current = |unit: &Unit| match unit.kind {
            UnitKind::Terragrunt | UnitKind::Stack => of_terragrunt.contains(unit),
            UnitKind::Root | UnitKind::Module => {
                code.contains(&*unit.path) && survey.unit(&unit.path).is_ok_and(|now| now.as_deref() == Some(unit))
            }
            _ => true,
        };
        pipeline.analyses.forget(|each| each.is_stale() || !is_current(&each.unit));
        Self { survey, pipeline, everything: None }
    }

    pub fn analysis(&self, unit: &Unit) -> &Analysed {
        &self.pipeline.analyses.by_unit[unit]
    }

    /// The units that the options' paths stand for, checked. Their callees are not among them.
    pub fn targeted(&mut self) -> Result<Vec<Rc<Unit>>, UsageError> {
        let (survey, options) = (self.survey, self.pipeline.options);
        if options.is_targeted(".") {
            return self.everything();
        }
        let targets = options.targets.iter().map(|target| path::normalize(target));
        let (with_code, others): (Vec<_>, Vec<_>) = targets.partition(|target| {
            !survey.code_that_uses(target).is_empty()
                || !self.of_terragrunt(&|unit, _| path::is_within(unit, target)).is_empty()
        });
        let folders: BTreeSet<_> = with_code.iter().flat_map(|target| survey.code_that_uses(target)).collect();
        let mut units = self.of_terraform(folders.iter().copied())?;
        units.extend(
            self.of_terragrunt(&|unit, module| {
                options.is_targeted(unit) || module.is_some_and(|it| folders.contains(it))
            }),
        );
        let mut within = survey.folders().iter().filter(|folder| options.is_targeted(&folder.path));
        if within.any(|folder| folder.files.iter().any(|file| path::is_yaml(&file.name))) {
            let playbooks = self.of_ansible()?;
            let changes = self.pipeline.sources.changes_at(&options.targets);
            units.extend(playbooks.into_iter().filter(|unit| self.analysis(unit).is_touched_by(&changes)));
        }
        self.check(&units)?;
        // Only a check of a unit tells which files it uses, and what it needs of other units.
        if !others.is_empty() || self.pipeline.analyses.by_unit.values().any(|each| !each.asked.borrow().is_empty()) {
            let everything = self.everything()?;
            let (chosen, using) = (FxHashSet::from_iter(units), self.using(&others));
            units = everything.into_iter().filter(|unit| chosen.contains(unit) || using.contains(unit)).collect();
        }
        Ok(units)
    }

    /// All units but the callees, checked.
    pub fn everything(&mut self) -> Result<Vec<Rc<Unit>>, UsageError> {
        if self.everything.is_none() {
            let units =
                [self.of_terraform(self.survey.code())?, self.of_terragrunt(&|_, _| true), self.of_ansible()?].concat();
            self.check(&units)?;
            self.everything = Some(units);
        }
        Ok(self.everything.clone().unwrap_or_default())
    }

    /// `units` and after them the modules that they call, each once.
    pub fn with_callees(&self, units: &[Rc<Unit>]) -> Vec<Rc<Unit>> {
        let callees = units.iter().flat_map(|unit| &self.analysis(unit).terraform.callees);
        let mut seen = FxHashSet::default();
        units.iter().chain(callees).filter(|unit| seen.insert(*unit)).cloned().collect()
    }

    fn check(&mut self, units: &[Rc<Unit>]) -> Result<(), UsageError> {
        units.iter().try_for_each(|unit| self.pipeline.evaluate(unit).map(drop))?;
        let units = self.with_callees(units);
        units.iter().try_for_each(|unit| self.pipeline.evaluate(unit).map(drop))?;
        self.pipeline.connect()?;
        self.pipeline.run_rules(&units);
        Ok(())
    }

    /// The units that a change to the files at or under `paths` would touch.
    fn using(&self, paths: &[String]) -> FxHashSet<Rc<Unit>> {
        let changes = self.pipeline.sources.changes_at(paths);
        let is_named = |file: &str| paths.iter().any(|named| path::is_within(file, named));
        let is_configuration = self.pipeline.options.file.as_deref().is_some_and(is_named);
        let is_witnessed = |each: &Analysed| {
            let doubts = each.found.iter().flatten().flat_map(|(_, finding)| self.survey.doubts(finding, &each.unit));
            each.unit.witnesses().any(is_named) || doubts.filter_map(|doubt| doubt.witness).any(|file| is_named(&file))
        };
        let is_touched = |each: &Analysed| is_configuration || each.is_touched_by(&changes) || is_witnessed(each);
        self.pipeline.analyses.with_dependents(is_touched).into_iter().collect()
    }

    fn of_terraform(&self, folders: impl Iterator<Item = &'a str>) -> Result<Vec<Rc<Unit>>, UsageError> {
        folders.filter_map(|folder| self.survey.unit(folder).transpose()).collect()
    }

    /// `is_wanted` gets a unit's folder, and that of its module.
    fn of_terragrunt(&self, is_wanted: &dyn Fn(&str, Option<&str>) -> bool) -> Vec<Rc<Unit>> {
        let units = self.pipeline.terragrunt.units.iter();
        units.filter(|(unit, module)| is_wanted(&unit.path, module.as_deref())).map(|(unit, _)| unit.clone()).collect()
    }

    /// Which of the candidates are units shows only as the earlier ones run.
    fn of_ansible(&mut self) -> Result<Vec<Rc<Unit>>, UsageError> {
        let Pipeline { sources, options, memos, .. } = self.pipeline;
        let find = || ansible::candidates(sources, options, self.survey.folders()).into();
        let (mut units, mut read) = (Vec::new(), FxHashSet::default());
        for candidate in memos.playbooks.get(sources, options.targets.clone(), find).iter() {
            if !candidate.unless_read.iter().any(|file| read.contains(&sources.real_path(file))) {
                self.pipeline.evaluate(&candidate.unit)?.each_file(&mut |file| _ = read.insert(file.path.clone()));
                units.push(candidate.unit.clone());
            }
        }
        let current: FxHashSet<_> = units.iter().collect();
        self.pipeline.analyses.forget(|each| each.unit.is_of_ansible() && !current.contains(&each.unit));
        Ok(units)
    }
}
