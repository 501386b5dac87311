//! One fault may be found by two rules, or in a module's own unit and again in those of its callers.

use std::collections::{BTreeSet, HashSet};

use diagnostic::{Assumption, Finding};

use super::Found;

pub fn merged(found: Vec<Found>) -> Vec<Found> {
    without_repeated(without_superseded(found))
}

/// What holds whatever the inputs is not repeated for each run, and what a run creates is not switched off.
fn without_repeated(mut found: Vec<Found>) -> Vec<Found> {
    let is_off = |finding: &Finding| finding.assumptions.contains(&Assumption::SwitchedOn);
    let is_constant =
        |finding: &Finding| finding.place.is_none() && finding.doubts.is_empty() && finding.severity.is_none();
    let places = |is_wanted: &dyn Fn(&Finding) -> bool| {
        let wanted = found.iter().filter(|(_, finding)| is_wanted(finding));
        wanted.map(|(rule, finding)| (rule.id.clone(), finding.span)).collect::<HashSet<_>>()
    };
    let (constant, switched_on) = (places(&is_constant), places(&|finding| !is_off(finding)));
    found.retain(|(rule, finding)| {
        let place = (rule.id.clone(), finding.span);
        !(finding.place.is_some() && constant.contains(&place) || is_off(finding) && switched_on.contains(&place))
    });
    found
}

fn without_superseded(mut found: Vec<Found>) -> Vec<Found> {
    let claims =
        found.iter().flat_map(|(rule, finding)| rule.supersedes.iter().map(|other| (other.clone(), finding.span)));
    // Once those that overlap are joined, only the last claim that starts in time can touch a finding.
    let mut claims = Vec::from_iter(claims.collect::<BTreeSet<_>>());
    claims.dedup_by(|(rule, next), (kept_rule, kept)| {
        let is_joined = rule == kept_rule && kept.overlaps(*next);
        if is_joined {
            kept.end = kept.end.max(next.end);
        }
        is_joined
    });
    found.retain(|(rule, Finding { span, .. })| {
        let in_time = claims.partition_point(|(id, claim)| (id, claim.before()) <= (&rule.id, span.after()));
        !claims[..in_time].last().is_some_and(|(id, claim)| *id == rule.id && claim.overlaps(*span))
    });
    without_general(found)
}

/// Drops what a provider's validator says where a rule of its own says as much, at the same argument.
fn without_general(mut found: Vec<Found>) -> Vec<Found> {
    let is_general = |(rule, _): &Found| crate::schema::GENERAL.iter().any(|general| general.info.id == rule.id);
    let severity = |(rule, finding): &Found| finding.severity.map_or(rule.severity, |own| own.min(rule.severity));
    let particular: BTreeSet<_> =
        found.iter().filter(|each| !is_general(each)).map(|each| (each.1.span, severity(each))).collect();
    found.retain(|each| {
        let is_taken = |span: syntax::Span| {
            let onwards = particular.range((span.before(), diagnostic::Severity::Note)..);
            let mut within = onwards.take_while(|(other, _)| *other <= span.after());
            within.any(|(other, weight)| span.contains(*other) && *weight >= severity(each))
        };
        !is_general(each) || !each.1.related.iter().map(|label| label.span).chain([each.1.span]).any(is_taken)
    });
    found
}
