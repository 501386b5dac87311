//! Takes units through evaluation, lowering, linking and the rules, each step only for those that lack it.

use std::rc::Rc;

use model::Facts;
use options::{Options, UsageError};
use rustc_hash::FxHashSet;
use syntax::Sources;
use terraform::lower::{StateWriters, lower};
use terragrunt::TerragruntTree;
use units::Unit;

use super::analysed::{Analysed, Stage};
use super::cache::{Analyses, Memos, offers_of};

pub struct Pipeline<'a> {
    pub sources: &'a Sources,
    pub options: &'a Options,
    pub memos: &'a Memos,
    pub analyses: &'a mut Analyses,
    pub terragrunt: TerragruntTree<'a>,
    ansible: ansible::Analyser<'a>,
}

impl<'a> Pipeline<'a> {
    pub fn new(
        sources: &'a Sources,
        options: &'a Options,
        memos: &'a Memos,
        analyses: &'a mut Analyses,
        terragrunt: TerragruntTree<'a>,
    ) -> Result<Self, UsageError> {
        Ok(Self { sources, options, memos, analyses, terragrunt, ansible: ansible::Analyser::new(sources, options)? })
    }

    pub fn facts(&self) -> Result<Rc<Facts>, UsageError> {
        self.memos.facts.get(self.sources, (), || Facts::read(self.sources, self.options).map(Rc::new))
    }

    pub fn evaluate(&mut self, unit: &Rc<Unit>) -> Result<&Analysed, UsageError> {
        if !self.analyses.by_unit.contains_key(unit) {
            let mut new = Analysed::new(unit.clone(), self.analyses.count);
            let (outcome, reads) = self.sources.recording(|| {
                // Any unit may be linked to them.
                self.facts()?;
                if unit.is_of_ansible() {
                    (new.ansible, new.deployments) = self.ansible.analyse(unit);
                } else if unit.is_of_terragrunt() {
                    (new.terraform, new.relocation) = self.terragrunt.analyse(&self.memos.terraform, unit)?;
                } else {
                    new.terraform = terraform::analyse(self.sources, self.options, &self.memos.terraform, unit)?;
                }
                Ok(())
            });
            outcome?;
            new.reads.push(reads);
            self.analyses.count += 1;
            self.analyses.by_unit.insert(unit.clone(), new);
        }
        Ok(&self.analyses.by_unit[unit])
    }

    /// Brings all that have been evaluated into the model, with their links to each other.
    pub fn connect(&mut self) -> Result<(), UsageError> {
        loop {
            let new = self.lower();
            let offered = offers_of(new.iter().map(|unit| &self.analyses.by_unit[unit]));
            // These looked for something that was not there yet.
            let outdated = self.analyses.forget(|each| !new.contains(&each.unit) && each.asks_any(&offered));
            if outdated.is_empty() {
                return self.link();
            }
            outdated.iter().try_for_each(|unit| self.evaluate(unit).map(drop))?;
        }
    }

    /// `units` must be connected.
    pub fn run_rules(&mut self, units: &[Rc<Unit>]) {
        let offered = offers_of(self.analyses.by_unit.values());
        for unit in units {
            let Some(each) = self.analyses.by_unit.get_mut(unit).filter(|each| each.found.is_none()) else { continue };
            let (mut found, reads) =
                self.sources.recording(|| rules::check(&each.project(self.sources, self.options, &offered)));
            found.retain_mut(|(_, finding)| each.relocation.apply(finding, self.sources));
            each.found = Some(found);
            each.reads.push(reads);
        }
    }

    /// Gives the units that it has lowered.
    fn lower(&mut self) -> FxHashSet<Rc<Unit>> {
        let Self { sources, analyses: Analyses { by_unit, .. }, .. } = self;
        let writers = StateWriters::among(by_unit.values().filter_map(|each| each.terraform.root.as_ref()));
        let lower_runs = |each: &Analysed| {
            let Some(root) = &each.terraform.root else { return Default::default() };
            let runs = Vec::from_iter(root.plans.iter().map(|plan| lower(root, plan, &writers, sources)));
            let off = root.switched_off.iter().map(|plan| lower(root, plan, &StateWriters::default(), sources));
            (runs, off.collect())
        };
        let new = by_unit.values().filter(|each| each.stage == Stage::Evaluated);
        let lowered: Vec<_> = new.map(|each| (each.unit.clone(), sources.recording(|| lower_runs(each)))).collect();
        let mut units = FxHashSet::default();
        for (unit, ((runs, switched_off), reads)) in lowered {
            let Some(each) = by_unit.get_mut(&unit) else { continue };
            each.deployments.extend(runs);
            each.reads.push(sources.recording(|| chart::install(&mut each.deployments, sources)).1);
            each.offers = each.deployments.iter().flat_map(|run| run.offers()).collect();
            each.offers.extend(each.terraform.root.iter().flat_map(|root| root.offers()));
            each.asked.get_mut().extend(each.deployments.iter().flat_map(|run| run.asked.take()));
            each.reads.push(reads);
            (each.switched_off, each.stage) = (switched_off, Stage::Lowered);
            units.insert(unit);
        }
        units
    }

    fn link(&mut self) -> Result<(), UsageError> {
        let facts = self.facts()?;
        let (mut new, linked): (Vec<_>, Vec<_>) =
            self.analyses.by_unit.values_mut().partition(|each| each.stage == Stage::Lowered);
        let counts: Vec<_> = new.iter().map(|each| each.deployments.len()).collect();
        let mut runs: Vec<_> = new.iter_mut().flat_map(|each| each.deployments.drain(..)).collect();
        if !runs.is_empty() {
            model::link(&mut runs, &Vec::from_iter(linked.iter().flat_map(|each| &each.deployments)), &facts);
        }
        let mut runs = runs.into_iter();
        for (each, count) in new.into_iter().zip(counts) {
            each.deployments.extend(runs.by_ref().take(count));
            each.asked.get_mut().extend(each.deployments.iter().flat_map(|run| run.asked.take()));
            each.stage = Stage::Linked;
        }
        Ok(())
    }
}
