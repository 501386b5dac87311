//! How objects do not fit their schemas. What sends an object decides whether that fails, or is dropped in silence.

use knowledge::{Breach, Constraints, Demand, Reading, Shape, Version, Violation, validate};
use model::{Cloud, Object, Sender};
use value::Key;

use super::manifests::Manifest;
use super::ordering::Actor;
use super::schemas::{Schemas, Source};
use super::{Contents, typed};
use crate::complaint::{Complaint, misspelling};
use crate::prelude::*;

/// There is a rule for each.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Misfit {
    FieldUnknown,
    FieldMissing,
    Type,
    Value,
}

/// One object, held against one shape.
struct Review<'a> {
    manifest: &'a Manifest<'a>,
    source: Source,
    /// It lacks a field near its top, so it may be meant to change an object that exists.
    may_be_patch: bool,
}

pub fn report(wanted: Misfit, contents: &Contents, cx: &mut Context) {
    for (_, complaint) in contents.misfits.iter().filter(|(misfit, _)| *misfit == wanted) {
        cx.report(complaint.clone().into_finding(cx));
    }
}

pub fn of(manifest: &Manifest, schemas: &Schemas) -> Vec<(Misfit, Complaint)> {
    let mut found = Vec::new();
    if let Some(schema) = &manifest.schema {
        found.extend(against(manifest, &schema.shape, schema.source));
    }
    if let Some(envelope) = (!manifest.is_built_in()).then(|| schemas.envelope()).flatten() {
        found.extend(against(manifest, &envelope, Source::BuiltIn));
    }
    found
}

fn against(manifest: &Manifest, shape: &Shape, source: Source) -> Vec<(Misfit, Complaint)> {
    let object = manifest.object;
    let converts = matches!(object.sender, Sender::TypedResource | Sender::KubernetesManifest);
    let reading = if converts { Reading::terraform() } else { Reading::strict() };
    let violations = validate(&manifest.body.value, shape, &Reading { versions: versions(object), ..reading });
    let is_gap = |it: &Violation| misfit(it) == Misfit::FieldMissing && it.path.len() <= 1 && misspelling(it).is_none();
    let review = Review { manifest, source, may_be_patch: violations.iter().any(is_gap) };
    let whole =
        if object.kind.value.is_secret() { "the object".into() } else { message!("the {}", Public(manifest.kind)) };
    let mut found = Vec::from_iter(violations.iter().filter_map(|violation| {
        let complaint = Complaint::new(violation, shape, &whole, &object.site);
        let finding = review.judge(violation, complaint.finding.clone())?;
        Some((misfit(violation), complaint.with(|_| object.located(finding))))
    }));
    // A required field that is misspelt is one fault.
    let missing = found.iter().filter(|(misfit, _)| *misfit == Misfit::FieldMissing);
    let missing = Vec::from_iter(missing.map(|(_, it)| it.finding.span));
    found.retain(|(misfit, it)| *misfit != Misfit::FieldUnknown || !missing.contains(&it.finding.span));
    found
}

fn misfit(violation: &Violation) -> Misfit {
    match &violation.breach {
        Breach::FieldUnknown | Breach::FieldOfOtherVersions => Misfit::FieldUnknown,
        Breach::FieldMissing(_) => Misfit::FieldMissing,
        Breach::Relation { missing, .. } if !missing.is_empty() => Misfit::FieldMissing,
        Breach::Kind => Misfit::Type,
        Breach::Check(_) | Breach::Relation { .. } => Misfit::Value,
    }
}

/// The versions of Kubernetes that the object may meet. That of a GKE cluster is only a floor.
fn versions(object: &Object) -> Constraints {
    let declared = Actor::from(object).cluster().and_then(|it| Some((it.cloud(), Version::parse(it.version.text()?)?)));
    match declared {
        Some((Cloud::Google, version)) => Constraints::at_least(version),
        Some((_, version)) => Constraints::between(version, version.next_minor()),
        None => Constraints::default(),
    }
}

impl Review<'_> {
    fn judge(&self, violation: &Violation, finding: Finding) -> Option<Finding> {
        let sender = self.manifest.object.sender;
        if sender == Sender::TypedResource && is_left_to_provider(violation) {
            return None;
        }
        // Not every version of the server looks into these. It is then the Pods that are refused.
        let is_judged_later = self.manifest.kind == "StatefulSet"
            && matches!(violation.path.get(1), Some(Key::Name(name)) if name.to_lowercase().contains("template"));
        match misfit(violation) {
            Misfit::FieldUnknown => self.unknown(violation, finding),
            Misfit::FieldMissing => Some(self.missing(violation, finding)?.warning_unless(!is_judged_later)),
            Misfit::Type if sender == Sender::KubernetesManifest => Some(
                finding.fails_at(Stage::Plan).real_error("Manifest configuration incompatible with resource schema"),
            ),
            Misfit::Type if self.source != Source::BuiltIn => Some(finding.real_error("in body must be of type")),
            Misfit::Type => Some(finding),
            Misfit::Value if self.source == Source::Operator && is_choice(violation) && finding.help.is_none() => None,
            Misfit::Value => Some(finding.warning_unless(!is_judged_later)),
        }
    }

    fn unknown(&self, violation: &Violation, finding: Finding) -> Option<Finding> {
        // Without a likely meaning, it may be a field of a release that is newer than our pack.
        let is_slip = finding.help.is_some();
        if violation.value.is_null() || self.source == Source::Operator && !is_slip {
            return None;
        }
        let object = self.manifest.object;
        let is_in_list = violation.path.iter().any(|key| matches!(key, Key::Index(_)));
        let is_proven = (is_slip || self.source == Source::Definition)
            && Field::new(violation.value.clone(), finding.span).is_set();
        Some(match object.sender {
            Sender::KubernetesManifest if !is_in_list => finding.fails_at(Stage::Plan).warning_unless(is_proven),
            _ if object.is_applied_by_server => {
                finding.real_error("field not declared in schema").warning_unless(is_proven)
            }
            _ => Finding { message: finding.message.clone() + ", so it is dropped in silence", ..finding }
                .at_most(Severity::Warning)
                .fails_at(Stage::Runtime)
                .without_real_error(),
        })
    }

    fn missing(&self, violation: &Violation, finding: Finding) -> Option<Finding> {
        let object = self.manifest.object;
        let is_misspelt = misspelling(violation).is_some();
        match object.sender {
            // The pack does not tell which fields have defaults.
            _ if self.source == Source::Operator => is_misspelt.then_some(finding),
            Sender::AnsibleTask if self.may_be_patch => None,
            Sender::AnsibleTask => Some(finding.at_most(Severity::Warning)),
            Sender::KubectlManifest if self.may_be_patch && object.is_applied_by_server => None,
            Sender::KubectlManifest => Some(finding.warning_unless(!self.may_be_patch)),
            _ => Some(finding.warning_unless(!object.is_imported)),
        }
    }
}

/// Operators add choices with each release.
fn is_choice(violation: &Violation) -> bool {
    matches!(violation.breach, Breach::Check(check) if matches!(check.demand, Demand::Enum(_)))
}

/// The provider has types, required arguments and defaults of its own, and sends no block that is empty.
fn is_left_to_provider(violation: &Violation) -> bool {
    match &violation.breach {
        Breach::Check(_) => false,
        Breach::Relation { given, .. } if !given.is_empty() => {
            given.iter().all(|(name, _)| typed::SENT_ONLY_IF_ALLOWED.contains(&&***name))
        }
        Breach::Relation { .. } => {
            !violation.is_certain || violation.value.as_entries().is_none_or(|entries| entries.keys().len() == 0)
        }
        _ => true,
    }
}
