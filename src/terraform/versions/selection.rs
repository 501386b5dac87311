use syntax::Span;

use super::{Constraints, Requirement, Source, Version};
use crate::schema::Release;

/// The last release of each major that we have a schema of and that is no longer developed.
const FINAL_RELEASES: [(&str, Version); 7] = [
    ("hashicorp/aws", Version::new(5, 100, 0)),
    ("hashicorp/azurerm", Version::new(3, 117, 1)),
    ("hashicorp/google", Version::new(4, 85, 0)),
    ("hashicorp/google", Version::new(5, 45, 2)),
    ("hashicorp/google", Version::new(6, 50, 0)),
    ("hashicorp/helm", Version::new(2, 17, 0)),
    ("hashicorp/kubernetes", Version::new(2, 38, 0)),
];
/// Past this many minor releases, a schema no longer tells what the end of its major has.
const FAR_BEHIND: u32 = 10;

/// Which releases of one provider a root may get.
#[derive(Debug)]
pub struct Selection {
    pub source: Source,
    /// What each module of the root asks for.
    pub requirements: Vec<Requirement>,
    /// The intersection of the requirements.
    pub required: Constraints,
    /// The version in the lock file, and where it stands.
    pub locked: Option<(Version, Span)>,
    /// The locked version if it will do, else what is required, also by what Terragrunt generates.
    /// Requirements that contradict each other allow any.
    pub allowed: Constraints,
    /// Every release that we have a schema of, allowed or not, oldest first.
    pub releases: Vec<Release>,
    chosen: Option<usize>,
}

/// How the provider that a root gets relates to the release that we have a schema of. Patches change no schema.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outlook {
    /// It is that release or an older one.
    NotNewer,
    MayBeNewer,
    /// It is newer, or a relative that has more.
    Newer,
}

impl Selection {
    pub(super) fn new(
        source: Source,
        requirements: Vec<Requirement>,
        generated: Option<Constraints>,
        locked: Option<(Version, Span)>,
        releases: Vec<Release>,
    ) -> Self {
        let required = requirements.iter().fold(Constraints::default(), |all, each| all.and(&each.constraints));
        let allowed = match locked {
            Some((version, _)) if required.allows(version) => Constraints::exactly(version),
            _ if required.is_empty() => Constraints::default(),
            _ => generated.map(|each| each.and(&required)).filter(|both| !both.is_empty()).unwrap_or(required.clone()),
        };
        let serves = |version: Version| !required.is_empty() && allowed.allows_major(version.major);
        let chosen = releases.iter().rposition(|release| release.version.is_none_or(serves));
        Self { source, requirements, required, locked, allowed, releases, chosen }
    }

    /// The release that speaks for the newest allowed major that we know. Where the constraints contradict each
    /// other, there is no telling which was meant.
    pub fn release(&self) -> Option<&Release> {
        self.releases.get(self.chosen?)
    }

    /// The lock file's entry, if it decides.
    pub fn lock_in_force(&self) -> Option<(Version, Span)> {
        self.locked.filter(|(version, _)| self.required.allows(*version))
    }

    /// Whether the upper bound lies in a later major, which its author must have seen released.
    pub fn expects_major_after(&self, release: &Release) -> bool {
        release.version.is_some_and(|ours| self.allowed.newest_major() > Some(ours.major))
    }

    pub fn outlook(&self, release: &Release) -> Outlook {
        let Some(ours) = release.version.filter(|_| !release.is_stand_in) else {
            return if release.is_stand_in { Outlook::Newer } else { Outlook::NotNewer };
        };
        let last =
            FINAL_RELEASES.iter().find(|(source, last)| *source == self.source.as_str() && last.major == ours.major);
        let behind = last.map(|(_, last)| last.minor.saturating_sub(ours.minor));
        if self.allowed.all_below(ours.next_minor()) || behind == Some(0) {
            Outlook::NotNewer
        } else if self.allowed.all_at_least(ours.next_minor())
            || behind > Some(FAR_BEHIND)
            || self.expects_major_after(release)
        {
            Outlook::Newer
        } else {
            Outlook::MayBeNewer
        }
    }
}
