//! A default of null, `""`, `[]` or `{}` stands for "not set". Whatever gives a root its required variables, out of
//! our sight, may fill such defaults in too.

use std::rc::Rc;

use super::Project;
use crate::diagnostic::{Finding, Label, Severity};

const DOUBT: &str = ", unless a variable with an empty default is set";

/// Lowers a finding that holds only while those defaults do. Whoever names the root can tell whether they do.
pub fn doubted(finding: Finding, project: &Project) -> Finding {
    let severity = if is_named(&finding, project) { Severity::Warning } else { Severity::Note };
    Finding { message: finding.message.trim_end_matches('.').to_string() + DOUBT, ..finding }.at_most(severity)
}

/// The same for a finding about a value that starts at such a default, in a root that is only come across.
pub fn doubted_by_trail(finding: Finding, project: &Project) -> Finding {
    let Some(place) = finding.place.as_ref().filter(|_| !finding.trail.is_empty() && !is_named(&finding, project))
    else {
        return finding;
    };
    let mut plans = project.terraform.roots.iter().flat_map(|root| &root.plans);
    let placeholders = plans.find(|plan| Rc::ptr_eq(&plan.run, &place.run)).map_or(&[][..], |plan| &plan.placeholders);
    let rests_on_one =
        finding.trail.iter().any(|step| step.message == Label::START && placeholders.contains(&step.span));
    if rests_on_one && !finding.message.ends_with(DOUBT) { doubted(finding, project) } else { finding }
}

fn is_named(finding: &Finding, project: &Project) -> bool {
    finding.place.as_ref().is_none_or(|place| project.options.names(&place.run.root))
}
