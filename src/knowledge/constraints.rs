use std::collections::BTreeSet;

use super::Version;

/// The versions that a constraint such as `>= 5.10, < 7` allows. The default allows all.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Constraints {
    from: Version,
    /// The first version that is too new.
    until: Option<Version>,
    except: BTreeSet<Version>,
}

impl Constraints {
    pub fn parse(text: &str) -> Option<Self> {
        text.split(',').try_fold(Self::default(), |all, term| Some(all.and(&Self::parse_term(term.trim())?)))
    }

    fn parse_term(term: &str) -> Option<Self> {
        let written = term.trim_start_matches(['<', '>', '=', '!', '~']);
        let operator = term.strip_suffix(written)?;
        let (version, precision) = Version::parse_with_precision(written)?;
        let is_pre_release = written.contains('-');
        Some(match operator {
            "" | "=" => Self::exactly(version),
            "!=" if is_pre_release => Self::default(),
            "!=" => Self { except: [version].into(), ..Self::default() },
            ">" if !is_pre_release => Self::at_least(version.next_patch()),
            ">" | ">=" => Self::at_least(version),
            "<" if !is_pre_release => Self::below(version),
            "<" | "<=" => Self::below(version.next_patch()),
            "~>" if precision == 3 => Self::between(version, version.next_minor()),
            "~>" => Self::between(version, version.next_major()),
            _ => return None,
        })
    }

    pub fn exactly(version: Version) -> Self {
        Self::between(version, version.next_patch())
    }

    pub fn at_least(from: Version) -> Self {
        Self { from, ..Self::default() }
    }

    pub fn below(until: Version) -> Self {
        Self::between(Version::default(), until)
    }

    /// From `from` up to, and without, `until`.
    pub fn between(from: Version, until: Version) -> Self {
        Self { from, until: Some(until), ..Self::default() }
    }

    /// From `since` up to, and without, `until`, where either may be open.
    pub fn spanning(since: Option<Version>, until: Option<Version>) -> Self {
        Self { from: since.unwrap_or_default(), until, ..Self::default() }
    }

    /// Whether `other` allows all that this does.
    pub fn is_within(&self, other: &Self) -> bool {
        self.all_at_least(other.from)
            && other.until.is_none_or(|until| self.all_below(until))
            && !other.except.iter().any(|version| self.allows(*version))
    }

    /// What both allow.
    pub fn and(mut self, other: &Self) -> Self {
        self.from = self.from.max(other.from);
        self.until = self.until.into_iter().chain(other.until).min();
        self.except.extend(&other.except);
        self
    }

    pub fn allows(&self, version: Version) -> bool {
        self.from <= version && self.until.is_none_or(|until| version < until) && !self.except.contains(&version)
    }

    /// Whether some version satisfies both.
    pub fn overlaps(&self, other: &Self) -> bool {
        !self.clone().and(other).is_empty()
    }

    /// Whether some release of this major is allowed.
    pub fn allows_major(&self, major: u32) -> bool {
        let first = Version::new(major, 0, 0);
        self.overlaps(&Self::between(first, first.next_major()))
    }

    pub fn is_empty(&self) -> bool {
        self.oldest().is_none()
    }

    /// Whether every allowed version is older than `version`.
    pub fn all_below(&self, version: Version) -> bool {
        self.until.is_some_and(|until| until <= version)
    }

    /// Whether every allowed version is `version` or newer.
    pub fn all_at_least(&self, version: Version) -> bool {
        self.oldest().is_none_or(|oldest| oldest >= version)
    }

    pub fn oldest(&self) -> Option<Version> {
        let onwards = std::iter::successors(Some(self.from), |version| Some(version.next_patch()));
        onwards.take(self.except.len() + 1).find(|version| self.allows(*version))
    }

    /// The major that `terraform init` takes, if it exists. Without an upper bound there is no telling.
    pub fn newest_major(&self) -> Option<u32> {
        let until = self.until?;
        Some(if until.minor == 0 && until.patch == 0 { until.major.saturating_sub(1) } else { until.major })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(text: &str) -> Constraints {
        Constraints::parse(text).unwrap()
    }

    #[test]
    fn each_operator_allows_what_terraform_allows() {
        for (constraint, allowed, refused) in [
            ("3.1", "3.1.0", "3.1.1"),
            ("= 3.1.2", "3.1.2", "3.1.1"),
            ("!= 3.1.2", "3.1.3", "3.1.2"),
            ("> 3.1", "3.1.1", "3.1.0"),
            ("<= 3", "3.0.0", "3.0.1"),
            (">=5.10,<7", "6.99.0", "7.0.0"),
            ("~> 3", "3.9.0", "4.0.0"),
            ("~> 3.1", "3.9.0", "3.0.9"),
            ("~> 3.1.2", "3.1.9", "3.2.0"),
            ("> 6.0.0-beta1", "6.0.0", "5.100.0"),
        ] {
            assert!(parse(constraint).allows(Version::parse(allowed).unwrap()), "{constraint} allows {allowed}");
            assert!(!parse(constraint).allows(Version::parse(refused).unwrap()), "{constraint} refuses {refused}");
        }
    }

    #[test]
    fn malformed_text_is_no_constraint() {
        for text in ["", "latest", "=> 1", "^1.2", "1.x", "1.2.3.4", ">= 1 < 2", "99999999999"] {
            assert_eq!(Constraints::parse(text), None, "{text}");
        }
    }

    #[test]
    fn an_intersection_may_be_empty() {
        assert!(!parse("~> 5.0").overlaps(&parse(">= 6")));
        assert!(!parse("1.2.3").overlaps(&parse("!= 1.2.3")));
        assert!(parse("~> 5.0").overlaps(&parse(">= 5.95")));
    }

    #[test]
    fn the_newest_major_follows_the_upper_bound() {
        assert_eq!(parse("~> 2.9").newest_major(), Some(2));
        assert_eq!(parse("<= 3.0.0").newest_major(), Some(3));
        assert_eq!(parse(">= 2.9").newest_major(), None);
    }
}
