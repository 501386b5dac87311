//! `semverCompare`, for the constraints that charts write. Any other is unknown.

use super::{Builtin, Invocation};
use crate::capabilities::Capabilities;
use crate::datum::{Attempt, Halt};

pub const BUILTINS: &[Builtin] = &[("semverCompare", 2..=2, compare)];

/// Later than any minor or patch that there will be.
const FAR: u64 = 999;

#[derive(Clone, Copy)]
struct Semver {
    numbers: [u64; 3],
    /// How many of the numbers are written.
    precision: usize,
    is_prerelease: bool,
}

fn compare(it: &Invocation) -> Attempt {
    let constraint = it[0].text()?;
    if !Capabilities::is_version(&it[1]) {
        return allows(&constraint, Semver::parse(&it[1].text()?).ok_or(Halt::Unknown)?)
            .map(Into::into)
            .ok_or(Halt::Unknown);
    }
    // EKS and GKE give their versions a suffix, which makes them pre-releases.
    let (oldest, mut answers) = (it.capabilities.oldest_minor, Vec::new());
    for minor in (oldest..oldest.saturating_add(30)).chain([FAR]) {
        for (patch, is_prerelease) in [(0, false), (FAR, false), (FAR, true)] {
            answers.push(allows(&constraint, Semver { numbers: [1, minor, patch], precision: 3, is_prerelease }));
        }
    }
    answers.dedup();
    if let [Some(answer)] = answers[..] { Ok(answer.into()) } else { Err(Halt::Unknown) }
}

fn allows(constraint: &str, version: Semver) -> Option<bool> {
    let mut is_allowed = false;
    for alternative in constraint.split("||") {
        let (mut rest, mut holds, mut takes_prereleases) = (alternative.trim(), true, Vec::new());
        while !rest.is_empty() {
            let operand = rest.trim_start_matches(['<', '>', '=', '!', '~', '^']);
            let operator = &rest[..rest.len() - operand.len()];
            let (bound, after) = operand.trim_start().split_once([' ', ',']).unwrap_or((operand.trim_start(), ""));
            let bound = Semver::parse(bound)?;
            holds &= version.meets(operator, bound)?;
            takes_prereleases.push(bound.is_prerelease);
            rest = after.trim_start_matches([' ', ',']);
        }
        takes_prereleases.dedup();
        is_allowed |= match takes_prereleases[..] {
            [takes] => holds && (takes || !version.is_prerelease),
            // Releases of the library disagree on whether one bound's `-0` counts for the others.
            _ if holds && version.is_prerelease => return None,
            _ => holds,
        };
    }
    Some(is_allowed)
}

impl Semver {
    fn parse(text: &str) -> Option<Self> {
        let text = text.strip_prefix('v').unwrap_or(text).split('+').next()?;
        let (release, is_prerelease) = text.split_once('-').map_or((text, false), |(release, _)| (release, true));
        let written = release.split('.').take_while(|number| !matches!(*number, "x" | "X" | "*"));
        let written: Vec<u64> = written.map(|number| number.parse().ok()).collect::<Option<_>>()?;
        let numbers = [0, 1, 2].map(|index| written.get(index).copied().unwrap_or(0));
        (1..=3).contains(&written.len()).then_some(Self { numbers, precision: written.len(), is_prerelease })
    }

    fn meets(self, operator: &str, bound: Self) -> Option<bool> {
        let shares = |count: usize| self.numbers[..count] == bound.numbers[..count];
        let order = (self.numbers, !self.is_prerelease).cmp(&(bound.numbers, !bound.is_prerelease));
        let is_same = if bound.precision < 3 { shares(bound.precision) } else { order.is_eq() };
        match operator {
            _ if order.is_eq() && self.is_prerelease => None,
            "" | "=" => Some(is_same),
            "!=" => Some(!is_same),
            ">=" | "=>" => Some(order.is_ge()),
            "<" => Some(order.is_lt()),
            ">" => Some(order.is_gt() && !is_same),
            "<=" | "=<" => Some(order.is_le() || is_same),
            "~" | "~>" => Some(order.is_ge() && shares(bound.precision.min(2))),
            "^" if bound.numbers[0] > 0 => Some(order.is_ge() && shares(1)),
            _ => None,
        }
    }
}
