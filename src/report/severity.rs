//! The only place that decides how severe a finding is.

use diagnostic::{Doubt, Finding, RuleInfo, Severity, Weight};
use options::Options;

/// `None` where the finding is left out.
pub fn of(rule: &RuleInfo, finding: &Finding, options: &Options) -> Option<Severity> {
    let weighed =
        deciding_doubt(rule, finding).map_or(Some(undoubted(rule, finding)), |doubt| ceiling(doubt.weight))?;
    let chosen = options.rules.get(&*rule.id).map_or(Some(weighed), |level| level.severity())?;
    // A rule's level is no word on what the user has settled otherwise, as with `assume_applied`.
    finding
        .doubts
        .iter()
        .filter(|doubt| doubt.is_settled)
        .try_fold(chosen, |most, doubt| Some(most.min(ceiling(doubt.weight)?)))
}

/// The heaviest, if it makes a difference.
pub fn deciding_doubt<'a>(rule: &RuleInfo, finding: &'a Finding) -> Option<&'a Doubt> {
    let heaviest = finding.doubts.iter().rev().max_by_key(|doubt| (doubt.weight, doubt.is_settled))?;
    (ceiling(heaviest.weight) < Some(undoubted(rule, finding))).then_some(heaviest)
}

fn undoubted(rule: &RuleInfo, finding: &Finding) -> Severity {
    finding.severity.map_or(rule.severity, |severity| severity.min(rule.severity))
}

fn ceiling(weight: Weight) -> Option<Severity> {
    match weight {
        Weight::Possible => Some(Severity::Warning),
        Weight::Likely => Some(Severity::Note),
        Weight::Shown => None,
    }
}
