//! Which hosts a play's `hosts` stands for.

use glob_match::glob_match;

use super::{Inventory, Member};

impl Inventory {
    pub fn hosts_matching(&self, pattern: &str) -> Vec<Member> {
        let terms: Vec<_> = terms(pattern).collect();
        let mut chosen = vec![terms.iter().all(|term| term.starts_with(['&', '!'])); self.hosts.len()];
        let (narrowing, adding): (Vec<&str>, Vec<&str>) = terms.iter().partition(|term| term.starts_with(['&', '!']));
        for term in adding.iter().chain(&narrowing) {
            for (is_chosen, matches) in chosen.iter_mut().zip(self.matches(term.trim_start_matches(['&', '!']))) {
                *is_chosen = match term.as_bytes().first() {
                    Some(b'&') => *is_chosen && matches,
                    Some(b'!') => *is_chosen && !matches,
                    _ => *is_chosen || matches,
                };
            }
        }
        let mut hosts: Vec<_> =
            self.hosts.iter().zip(chosen).filter(|(_, is_chosen)| *is_chosen).map(|(host, _)| host.clone()).collect();
        if hosts.is_empty() && terms.iter().any(|term| is_local(term)) {
            let listed = self.hosts.iter().find(|host| host.name.as_deref().is_some_and(is_local)).cloned();
            hosts.push(listed.unwrap_or(Member { name: Some("localhost".into()), ..Member::default() }));
        }
        hosts
    }

    /// For each host, whether one term such as `web*` or `masters[0]` takes it.
    fn matches(&self, term: &str) -> Vec<bool> {
        let subscript = term.strip_suffix(']').and_then(|rest| rest.split_once('['));
        let (glob, subscript) = subscript.map_or((term, None), |(name, index)| (name, Some(index)));
        let fits = |host: &Member| {
            glob == "all" || host.name.iter().chain(self.groups_of(host)).any(|name| glob_match(glob, name))
        };
        let mut taken: Vec<_> = self.hosts.iter().map(fits).collect();
        let count = taken.iter().filter(|fits| **fits).count() as i64;
        let position = |text: &str| text.parse::<i64>().ok().map(|index| if index < 0 { index + count } else { index });
        // A slice takes its end too.
        let (first, last) = subscript.map_or((None, None), |text| {
            text.split_once(':').map_or((position(text), position(text)), |(a, b)| (position(a), position(b)))
        });
        for (index, is_taken) in (0..).zip(taken.iter_mut().filter(|fits| **fits)) {
            *is_taken = first.is_none_or(|first| index >= first) && last.is_none_or(|last| index <= last);
        }
        taken
    }
}

impl Member {
    pub fn is_local(&self) -> bool {
        self.name.as_deref().is_some_and(is_local)
    }

    /// A host of an inventory that we do not see. All that we know of it is what the pattern says.
    pub fn unseen(pattern: &str) -> Self {
        let names: Vec<_> = terms(pattern).filter(|term| !term.starts_with(['&', '!'])).collect();
        let group = if let [only] = names[..] { only.split('[').next() } else { None };
        Self { groups: group.map(Into::into).into_iter().collect(), ..Self::default() }
    }
}

fn terms(pattern: &str) -> impl Iterator<Item = &str> {
    let mut is_in_subscript = false;
    let is_separator = move |c| {
        is_in_subscript = c == '[' || is_in_subscript && c != ']';
        !is_in_subscript && (c == ',' || c == ':')
    };
    pattern.split(is_separator).map(str::trim).filter(|term| !term.is_empty())
}

fn is_local(name: &str) -> bool {
    name == "localhost" || name == "127.0.0.1"
}
