use std::fmt;

use serde::Deserialize;

/// A release. A pre-release counts as the release that it leads to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize)]
#[serde(try_from = "String")]
pub struct Version {
    pub major: u32,
    pub minor: u32,
    pub patch: u32,
}

impl Version {
    pub const fn new(major: u32, minor: u32, patch: u32) -> Self {
        Self { major, minor, patch }
    }

    /// Takes `1.2.3`, `v1.2` and `1.2.3-beta`. Missing numbers are zero.
    pub fn parse(text: &str) -> Option<Self> {
        Self::parse_with_precision(text).map(|(version, _)| version)
    }

    /// Also tells how many numbers were written.
    pub(super) fn parse_with_precision(text: &str) -> Option<(Self, usize)> {
        let text = text.trim();
        let release = text.strip_prefix('v').unwrap_or(text).split(['-', '+']).next()?;
        let numbers: Vec<u32> = release.split('.').map(|number| number.parse().ok()).collect::<Option<_>>()?;
        let number = |index: usize| numbers.get(index).copied().unwrap_or_default();
        (numbers.len() <= 3).then(|| (Self::new(number(0), number(1), number(2)), numbers.len()))
    }

    pub fn next_major(self) -> Self {
        Self::new(self.major.saturating_add(1), 0, 0)
    }

    pub fn next_minor(self) -> Self {
        Self::new(self.major, self.minor.saturating_add(1), 0)
    }

    pub fn next_patch(self) -> Self {
        Self { patch: self.patch.saturating_add(1), ..self }
    }
}

impl TryFrom<String> for Version {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Self::parse(&text).ok_or("a version is up to three numbers, as in 1.2.3")
    }
}

impl fmt::Display for Version {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}.{}.{}", self.major, self.minor, self.patch)
    }
}
