//! A host's name that stands for many, as `web[01:20]` does.

/// A longer list of hosts is taken as one that we do not see.
const MOST_HOSTS: usize = 10_000;

/// `None` for a range that Ansible refuses, or that is too long.
pub fn expanded(name: &str) -> Option<Vec<String>> {
    let Some((before, rest)) = name.split_once('[') else { return Some(vec![name.into()]) };
    let (range, after) = rest.split_once(']').filter(|_| name.matches('[').count() <= 8)?;
    let (first, last, step) = match range.split(':').collect::<Vec<_>>()[..] {
        [first, last] => (first, last, 1),
        [first, last, step] => (first, last, step.parse().ok().filter(|step| *step > 0)?),
        // An IPv6 address before a port.
        _ => return Some(vec![range.into()]),
    };
    let parts: Vec<String> =
        match (if first.is_empty() { Ok(0) } else { first.parse::<usize>() }, last.parse::<usize>()) {
            (Ok(start), Ok(end)) => {
                let width = if first.starts_with('0') { first.len() } else { 0 };
                (start..=end).step_by(step).take(MOST_HOSTS + 1).map(|number| format!("{number:0width$}")).collect()
            }
            _ => (first.parse::<char>().ok()?..=last.parse().ok()?)
                .step_by(step)
                .take(MOST_HOSTS + 1)
                .map(String::from)
                .collect(),
        };
    let endings = expanded(after).filter(|endings| endings.len() * parts.len() <= MOST_HOSTS)?;
    Some(parts.iter().flat_map(|part| endings.iter().map(move |ending| format!("{before}{part}{ending}"))).collect())
}

pub fn without_port(name: &str) -> &str {
    name.split_once(':').filter(|(_, port)| port.parse::<u16>().is_ok()).map_or(name, |(host, _)| host)
}
