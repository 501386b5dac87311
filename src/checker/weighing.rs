//! Gives each finding its doubts. They are weighed anew in each check, so a script is no part of any unit's analysis.

use std::rc::Rc;

use diagnostic::{Assumption, Doubt, Finding, Weight};
use model::Facts;
use rules::Found;
use terraform::Plan;
use units::Survey;

use super::analysed::Analysed;

pub struct Scales<'a> {
    pub survey: &'a Survey<'a>,
    pub facts: Rc<Facts>,
    /// All whose runs count.
    pub analyses: &'a [&'a Analysed],
}

impl Scales<'_> {
    pub fn weighed(&self, each: &Analysed) -> Vec<Found> {
        each.found.iter().flatten().map(|(rule, finding)| (rule.clone(), self.weigh(finding.clone(), each))).collect()
    }

    fn weigh(&self, mut finding: Finding, each: &Analysed) -> Finding {
        // A module's block is looked at once any caller generates it.
        finding.assumptions.retain(|assumption| match assumption {
            Assumption::Generated(content) => !self.plans().any(|plan| plan.generated.contains(content)),
            _ => true,
        });
        let (root, place) = (each.terraform.root.as_ref(), finding.place.clone());
        let plan = root
            .zip(place.as_ref())
            .and_then(|(root, place)| root.plans.iter().find(|it| Rc::ptr_eq(&it.run, &place.run)));
        if plan.is_some_and(|plan| finding.origins().any(|origin| plan.assumed_defaults.contains(&origin))) {
            finding.assumptions.push(Assumption::EmptyDefault);
        }
        finding.assumptions.extend(finding.first_run_only.then_some(Assumption::NotYetCreated));
        finding.doubts = self.survey.doubts(&finding, &each.unit);
        if let Some(address) = place.map(|place| place.address).filter(|_| finding.first_run_only)
            && (self.facts.is_applied(&address) || root.is_some_and(|root| root.may_import_at(&address)))
        {
            finding.doubts.push(Doubt::settled(Weight::Likely, "it exists already"));
        }
        finding
    }

    fn plans(&self) -> impl Iterator<Item = &Plan> {
        self.analyses.iter().flat_map(|each| &each.terraform.root).flat_map(|root| &root.plans)
    }
}
