//! How sure a mismatch with a schema is, given the versions that a root may get.

use terraform::conformance::{Fit, MisfitKind, Mismatch, Reach};
use terraform::schema::Release;
use terraform::versions::{Outlook, Version};

use crate::prelude::*;

/// Whether a release newer than ours might accept what ours refuses.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Permanence {
    /// No release ever had it: it is a known myth or mistake.
    Never,
    /// Only a new major could.
    Lasting,
    /// It could, and hardly ever does.
    Settled,
    /// It could, and some do: they drop a demand, raise a limit or add a name like one that they have.
    Liftable,
    /// New releases add such things all the time.
    Open,
}

pub fn mismatch(problem: &Problem) -> Option<&Mismatch> {
    if let Fault::Schema(mismatch) = &problem.fault { Some(mismatch) } else { None }
}

/// The newest release before the selected one in which the text was valid.
pub fn valid_before(mismatch: &Mismatch) -> Option<Version> {
    older(mismatch).rfind(|(_, fit)| *fit == Fit::Fits).map(|(version, _)| version)
}

pub fn valid_after(mismatch: &Mismatch) -> Option<Version> {
    newer(mismatch).find(|(_, fit)| *fit == Fit::Fits).map(|(version, _)| version)
}

fn older(mismatch: &Mismatch) -> impl DoubleEndedIterator<Item = (Version, Fit)> {
    mismatch.history.iter().copied().filter(|(version, _)| Some(*version) < mismatch.release.version)
}

fn newer(mismatch: &Mismatch) -> impl Iterator<Item = (Version, Fit)> {
    mismatch.history.iter().copied().filter(|(version, _)| Some(*version) > mismatch.release.version)
}

/// Whether the constraints also allow an older major in which the text is valid.
pub fn is_valid_in_allowed_major(mismatch: &Mismatch) -> bool {
    older(mismatch).any(|(version, fit)| fit == Fit::Fits && mismatch.selection.allowed.allows_major(version.major))
}

/// For a name that the schema lacks. What a provider has removed stays removed, and it never adds a misspelling.
pub fn permanence_of_name(mismatch: &Mismatch) -> Permanence {
    let (name, known) = (&*mismatch.misfit.name, names(mismatch).collect::<Vec<_>>());
    let is_type = matches!(mismatch.misfit.kind, MisfitKind::TypeUnknown(_));
    match valid_before(mismatch) {
        Some(_) if mismatch.release.is_stand_in => Permanence::Settled,
        Some(_) => Permanence::Lasting,
        None if known.iter().any(|known| is_slip(name, known)) => Permanence::Settled,
        None if nearest(name, known.into_iter().filter(|known| !is_type || shares_an_end(name, known))).is_some() => {
            Permanence::Liftable
        }
        None => Permanence::Open,
    }
}

/// For a demand that a provider may drop, such as a required argument.
pub fn permanence_of_demand(mismatch: &Mismatch) -> Permanence {
    // A required block becomes optional once it gets an alternative.
    let has_alternative = matches!(mismatch.misfit.kind, MisfitKind::TooFewBlocks { has_unknown_sibling: true, .. });
    if has_alternative || mismatch.selection.expects_major_after(&mismatch.release) {
        Permanence::Open
    } else {
        Permanence::Liftable
    }
}

/// The names among which the faulty one was looked up.
pub fn names(mismatch: &Mismatch) -> impl Iterator<Item = &str> {
    let types = if let MisfitKind::TypeUnknown(mode) = mismatch.misfit.kind {
        mismatch.release.type_names(mode)
    } else {
        Vec::new()
    };
    types.into_iter().chain(mismatch.scope().members().map(|member| member.name()))
}

/// Whether the service or the last word is the same, which spares most of a provider's types the costly comparison.
pub fn shares_an_end(a: &str, b: &str) -> bool {
    a.split('_').nth(1) == b.split('_').nth(1) || a.rsplit('_').next() == b.rsplit('_').next() || is_slip(a, b)
}

/// One letter is wrong in one word. Real names that close differ in a digit, a plural or a short word such as `ecs`.
pub fn is_slip(written: &str, known: &str) -> bool {
    let is_plain = |(a, b): (&str, &str)| {
        a.len().max(b.len()) > 3
            && a.trim_end_matches('s') != b.trim_end_matches('s')
            && !b.contains(|letter: char| letter.is_ascii_digit())
    };
    is_one_edit_apart(written.as_bytes(), known.as_bytes())
        && written.split('_').zip(known.split('_')).find(|(a, b)| a != b).is_some_and(is_plain)
}

/// Far cheaper than measuring the distance, which counts for a provider with two thousand types.
fn is_one_edit_apart(a: &[u8], b: &[u8]) -> bool {
    let shared = a.iter().zip(b).take_while(|(a, b)| a == b).count();
    let (a, b) = (&a[shared..], &b[shared..]);
    let is_swap =
        matches!((a, b), ([a0, a1, a_rest @ ..], [b0, b1, b_rest @ ..]) if (a0, a1, a_rest) == (b1, b0, b_rest));
    a != b && (is_swap || a.get(1..) == b.get(1..) || a.get(1..) == Some(b) || b.get(1..) == Some(a))
}

/// The highest severity that the evidence supports, if it supports a finding.
pub fn severity(mismatch: &Mismatch, permanence: Permanence) -> Option<Severity> {
    let (selection, release) = (&mismatch.selection, &mismatch.release);
    if is_valid_in_allowed_major(mismatch) {
        // We have never run a major that we know from bindings alone.
        let is_untried = |other: &Release| {
            other.is_names_only || other.version.map(|it| it.major) != release.version.map(|it| it.major)
        };
        let severity = if selection.releases.iter().all(is_untried) { Severity::Note } else { Severity::Warning };
        return mismatch.has_all_constraints.then_some(severity);
    }
    let allows_later_major = release.version.is_some_and(|ours| !selection.allowed.all_below(ours.next_major()));
    let may_be_redone = !release.is_steady() && allows_later_major && valid_before(mismatch).is_none();
    let permanence = if permanence == Permanence::Lasting && may_be_redone { Permanence::Liftable } else { permanence };
    let is_about_value = matches!(mismatch.misfit.kind, MisfitKind::Refused(_));
    let next_major = newer(mismatch).next().map(|(_, fit)| fit);
    let holds_for_newer = match (selection.outlook(release), permanence) {
        (Outlook::NotNewer, _) | (_, Permanence::Never | Permanence::Lasting) => true,
        (Outlook::MayBeNewer, _) => permanence == Permanence::Settled || next_major == Some(Fit::SameMisfit),
        (Outlook::Newer, Permanence::Open) => return None,
        (Outlook::Newer, _) if next_major == Some(Fit::Fits) => return None,
        // What a release before it and one after it both refuse, it refuses too.
        (Outlook::Newer, _) if next_major == Some(Fit::SameMisfit) => !release.is_stand_in,
        (Outlook::Newer, _) => permanence == Permanence::Settled && is_about_value && !release.is_stand_in,
    };
    let is_proven = holds_for_newer && holds_for_older(mismatch, permanence) && mismatch.misfit.reach == Reach::Always;
    Some(if is_proven { Severity::Error } else { Severity::Warning })
}

fn holds_for_older(mismatch: &Mismatch, permanence: Permanence) -> bool {
    let (selection, release) = (&mismatch.selection, &mismatch.release);
    let oldest = selection.releases.first().and_then(|release| release.version).unwrap_or_default();
    let knows_major = mismatch.has_all_constraints || selection.allowed.all_at_least(Version::new(oldest.major, 0, 0));
    let is_older =
        release.version.is_some_and(|ours| selection.allowed.all_below(Version::new(ours.major, ours.minor, 0)));
    let was_so_before = older(mismatch).next_back().is_some_and(|(_, fit)| fit == Fit::SameMisfit);
    let knows_minor = !is_older || release.is_steady() || permanence == Permanence::Settled || was_so_before;
    permanence == Permanence::Never || knows_major && knows_minor
}

/// Whether the text changed from valid to invalid at some release that may be later than the selected one. Majors
/// promise nothing about resources whose service has closed, nor about demands that mend a bug.
pub fn may_predate_change(mismatch: &Mismatch) -> bool {
    valid_before(mismatch).is_some()
        && mismatch.release.version.is_some_and(|ours| mismatch.selection.allowed.all_below(ours))
}

#[cfg(test)]
mod tests {
    use super::is_slip;

    #[test]
    fn a_slip_is_not_a_name_that_a_provider_would_add() {
        assert!(is_slip("machine_tpye", "machine_type") && is_slip("machinetype", "machine_type"));
        for (added, known) in
            [("enable_ipv4", "enable_ipv6"), ("dns_names", "dns_name"), ("aws_ecs_tag", "aws_eks_tag")]
        {
            assert!(!is_slip(added, known), "{added}");
        }
    }
}
