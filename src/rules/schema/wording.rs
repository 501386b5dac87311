//! Puts a mismatch with a schema into words, with the versions that it holds for.

use terraform::conformance::{Fit, Mismatch, Reach};
use terraform::versions::{Outlook, Version};

use super::verdict::{Permanence, severity, valid_after, valid_before};
use crate::prelude::*;

/// A finding that states `fault`, and the versions that it holds for.
pub fn judge(mismatch: &Mismatch, permanence: Permanence, fault: impl Into<Message>) -> Option<Finding> {
    let severity = severity(mismatch, permanence)?;
    let provider = mismatch.selection.source.name();
    let versions = match (valid_before(mismatch), valid_after(mismatch)) {
        (Some(old), _) => {
            format!(": that was valid in {provider} {}, and {}", old_name(old, mismatch), selected(mismatch))
        }
        (_, Some(new)) => {
            format!(": that is valid in {provider} {}.{}, and {}", new.major, new.minor, selected(mismatch))
        }
        _ => format!(" ({})", release_name(mismatch)),
    };
    let message = fault.into() + message!("{}", Public(versions)) + caveat(mismatch);
    let finding = finding(mismatch, message).at_most(severity);
    let may_be_lifted =
        mismatch.selection.outlook(&mismatch.release) != Outlook::NotNewer && valid_before(mismatch).is_none();
    Some(if severity == Severity::Warning && may_be_lifted && mismatch.misfit.reach == Reach::Always {
        Finding { message: finding.message.clone() + "; a newer release may allow it", ..finding }
    } else {
        finding
    })
}

/// Its major, with its minor only where the major does not tell it from the selected release.
fn old_name(old: Version, mismatch: &Mismatch) -> String {
    let is_of_same_major = mismatch.release.version.is_some_and(|ours| ours.major == old.major);
    if is_of_same_major { format!("{}.{}", old.major, old.minor) } else { old.major.to_string() }
}

/// A finding at the mismatch that also shows what selects the version.
pub fn finding(mismatch: &Mismatch, message: impl Into<Message>) -> Finding {
    let selection = &mismatch.selection;
    let mut finding = Finding::new(mismatch.misfit.span, message).in_root(&mismatch.root);
    finding.fails_at = match mismatch.misfit.reach {
        Reach::IfEvaluated => Some(Stage::Plan),
        Reach::Never => Some(Stage::Runtime),
        _ => None,
    };
    let constraint = selection.requirements.iter().find(|each| each.version.is_some() && !each.span.is_builtin());
    match (selection.lock_in_force(), constraint) {
        _ if mismatch.history.iter().all(|(_, fit)| *fit != Fit::Fits) => finding,
        (Some((_, span)), _) => finding.related(span, "the version is locked here"),
        (None, Some(constraint)) => finding.related(constraint.span, "the version is constrained here"),
        (None, None) => finding,
    }
}

/// As in "your lock file selects 3.1".
pub fn selected(mismatch: &Mismatch) -> String {
    let selection = &mismatch.selection;
    let major = selection.release().unwrap_or(&mismatch.release).version.unwrap_or_default().major;
    match (selection.lock_in_force(), selection.allowed.newest_major()) {
        (Some((version, _)), _) => format!("your lock file selects {}.{}", version.major, version.minor),
        (None, Some(newest)) if newest == major => format!("your constraints select {major}"),
        (None, _) => format!("`terraform init` takes {major} or newer"),
    }
}

fn release_name(mismatch: &Mismatch) -> String {
    let release = &mismatch.release;
    match release.version {
        Some(version) => format!("{} {}.{}", release.source.name(), version.major, version.minor),
        None => release.source.to_string(),
    }
}

pub fn caveat(mismatch: &Mismatch) -> &'static str {
    match mismatch.misfit.reach {
        Reach::Always | Reach::IfEvaluated => "",
        Reach::IfUsed => "; it fails once a resource uses this provider",
        Reach::IfGenerated => "; it fails once the `dynamic` block has an element",
        Reach::IfCreated => "; it fails once the resource is created",
        Reach::Never => "; Terraform drops the key without a word",
    }
}

/// As in "`node_config` of `google_container_cluster`".
pub fn place(mismatch: &Mismatch) -> String {
    let misfit = &mismatch.misfit;
    let is_provider = *misfit.owner == *mismatch.release.source.name();
    let owner = if is_provider { format!("the {} provider", misfit.owner) } else { format!("`{}`", misfit.owner) };
    if misfit.path.is_empty() { owner } else { format!("`{}` of {owner}", misfit.path) }
}

/// What to do about a name that the schema lacks and that is close to no other.
pub fn version_advice(mismatch: &Mismatch) -> Option<String> {
    let provider = mismatch.selection.source.name();
    match (valid_before(mismatch), valid_after(mismatch)) {
        (Some(old), _) if mismatch.release.version.is_some_and(|ours| ours.major == old.major) => {
            Some(format!("see the provider's changelog, or stay on {provider} {old}"))
        }
        (Some(old), _) => Some(format!(
            "follow the provider's upgrade guide for version {}, or stay on {provider} `~> {}.0`",
            old.major + 1,
            old.major
        )),
        (_, Some(new)) => Some(format!("upgrade the provider: {provider} {new} has it")),
        // The built-in provider has no releases of its own.
        _ if provider == "terraform" => None,
        _ => (mismatch.selection.outlook(&mismatch.release) != Outlook::NotNewer).then(|| {
            "if it is from another release of the provider, require that release in `required_providers`".into()
        }),
    }
}

/// Suggests `near` in the place of the name at the mismatch, which may be quoted or follow a dot.
pub fn rename(finding: Finding, mismatch: &Mismatch, near: &str, cx: &Context) -> Finding {
    let (span, name) = (mismatch.misfit.span, &*mismatch.misfit.name);
    let edits = [Edit::replace(span, cx.text(span).replacen(name, near, 1))];
    finding.help(format!("did you mean `{near}`?")).fix(Fix::guess(edits))
}
