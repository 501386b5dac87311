//! What a folder of Terraform code is.

use std::rc::Rc;

use options::UsageError;
use syntax::path;

use super::outline::{Fallback, Outline};
use super::{Evidence, Sign, Survey, Unit, UnitKind, names};

impl Survey<'_> {
    /// The unit that starts in a folder of code. There is none where only its callers run it.
    pub fn unit(&self, folder: &str) -> Result<Option<Rc<Unit>>, UsageError> {
        if let Some(known) = self.units.borrow().get(folder) {
            return Ok(known.clone());
        }
        let unit = self.describe(folder)?.map(Rc::new);
        self.units.borrow_mut().insert(folder.into(), unit.clone());
        Ok(unit)
    }

    fn describe(&self, folder: &str) -> Result<Option<Unit>, UsageError> {
        let outline = self.outline(folder);
        let evidence = self.evidence(folder, &outline);
        let is_root = self.is_root(folder, &evidence);
        let is_configured = evidence.iter().any(|each| each.sign == Sign::Configured);
        if !is_root && self.is_called(folder) || self.terragrunt.modules.contains(folder) && !is_configured {
            return Ok(None);
        }
        let mut unit = Unit::new(if is_root { UnitKind::Root } else { UnitKind::Module }, folder, evidence);
        if is_root {
            unit.scenarios = self.scenarios(&unit, &outline)?;
        }
        Ok(Some(unit))
    }

    /// The folder as `terraform console` takes it: defaults count, and only the files that are automatic or named.
    pub fn console(&self, folder: &str) -> Result<Unit, UsageError> {
        let evidence =
            [Sign::Configured.at(folder)].into_iter().chain(self.options.partial.then(|| Sign::Partial.at(folder)));
        let unit = Unit::new(UnitKind::Root, folder, evidence.collect());
        Ok(Unit { scenarios: vec![self.stated_scenario(folder, &self.outline(folder))?], ..unit })
    }

    pub(super) fn starts_root(&self, folder: &str) -> bool {
        self.is_root(folder, &self.evidence(folder, &self.outline(folder)))
    }

    fn is_root(&self, folder: &str, evidence: &[Evidence]) -> bool {
        let has_any = |signs: &[Sign]| evidence.iter().any(|each| signs.contains(&each.sign));
        let is_given_inputs = !self.options.var_files.is_empty() || !self.options.vars.is_empty();
        let looks_set_up = is_given_inputs || has_any(&[Sign::Passed, Sign::Provider, Sign::Suits, Sign::Defaults]);
        has_any(&[Sign::Configured, Sign::Planned, Sign::Backend, Sign::Automatic])
            || (self.options.partial || looks_set_up && !names::is_of_library(folder)) && !self.is_called(folder)
    }

    fn evidence(&self, folder: &str, outline: &Outline) -> Vec<Evidence> {
        let is_configured = self.options.for_root(folder).any(|root| root.scenarios.is_some());
        let is_set_apart = || is_configured || outline.has(Sign::Settings) || outline.has(Sign::Backend);
        let is_named_test_data = names::is_test_data(folder) && self.is_named_test_data(folder);
        let of_folder = [
            (Sign::Partial, self.options.partial),
            (Sign::Configured, is_configured),
            (Sign::Top, folder == "."),
            (Sign::Lent, self.layout.lenders.contains(folder)),
            (Sign::Overlay, self.terragrunt.overlays.contains(folder)),
            (Sign::Variables, !outline.variables.is_empty()),
            (Sign::Example, names::is_example(folder) && !is_set_apart()),
            (Sign::Name, names::holds_fragments(folder) && !is_named_test_data),
        ];
        let of_folder = of_folder.into_iter().filter(|(_, holds)| *holds).map(|(sign, _)| sign.at(folder));
        let plan = self.options.plan.as_ref().filter(|_| self.planned.as_deref() == Some(folder));
        let of_files = [
            plan.map(|file| Sign::Planned.at(file)),
            self.automatic_files(folder).first().map(|file| Sign::Automatic.at(&file.path)),
            self.commands(folder, outline).first().map(|command| Sign::Passed.at(&command.own.path)),
            self.own_files(folder, outline).first().map(|file| Sign::Suits.at(&file.path)),
            self.shared_by_terraspace(folder).map(|shared| Sign::MayBeCompleted.at(&shared)),
        ];
        let mut evidence: Vec<_> =
            of_folder.chain(outline.evidence.iter().cloned()).chain(of_files.into_iter().flatten()).collect();
        let stands_alone =
            evidence.iter().any(|each| matches!(each.sign, Sign::Automatic | Sign::Provider | Sign::Top));
        evidence.extend(
            self.terragrunt
                .may_complete_others
                .iter()
                .filter(|_| !stands_alone)
                .map(|file| Sign::MayBeCompleted.at(file)),
        );
        let is_set_up =
            |sign| matches!(sign, Sign::Backend | Sign::Automatic | Sign::Passed | Sign::Provider | Sign::Suits);
        if outline.variables_with(Fallback::Required).next().is_none()
            && !evidence.iter().any(|each| is_set_up(each.sign))
        {
            evidence.push(Sign::Defaults.at(folder));
        }
        evidence
    }

    /// The folder whose files Terraspace copies into each of its stacks.
    fn shared_by_terraspace(&self, folder: &str) -> Option<String> {
        let shared = format!("{}config/terraform", folder.split_once("app/stacks/")?.0);
        self.sources.list_matching(&shared, |_| false).is_ok().then_some(shared)
    }

    /// Test data is passed over, unless the user asks for a folder of it.
    pub(super) fn is_named_test_data(&self, path: &str) -> bool {
        let is_asked_for =
            |target: &String| path::is_within(path, target) && self.sources.list_matching(target, |_| false).is_ok();
        self.options.targets.iter().any(|target| names::is_test_data(target) && is_asked_for(target))
    }
}
