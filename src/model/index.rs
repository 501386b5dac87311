//! Finds what a setting names, in its own run or in another.

use std::rc::Rc;

use rustc_hash::FxHashMap;
use value::{Subject, Value};

use super::identity::Identity;
use super::word::Word;
use super::{Cloud, Deployment, Field, Lookup, Match, Site, Topic};

/// The attributes by which one thing names another. Ansible may also give a task's whole result.
const NAMING: [&str; 5] = ["id", "name", "self_link", "selfLink", ""];
/// Among more namesakes than this, a match would be a guess.
const MOST_NAMESAKES: usize = 1_000;

pub struct Index<'a, T> {
    by_site: FxHashMap<*const Subject, &'a Rc<T>>,
    by_name: FxHashMap<(Cloud, Word), Vec<Entry<'a, T>>>,
    lookups: FxHashMap<*const Subject, &'a Lookup>,
}

pub struct Entry<'a, T> {
    pub item: &'a Rc<T>,
    pub site: &'a Site,
    pub identity: Identity,
    pub home: &'a Deployment,
}

/// A setting that names something, seen from where it is written.
pub struct Wanted<'a> {
    pub from: &'a Deployment,
    pub field: &'a Field,
    pub identity: Option<Identity>,
}

impl<'a, T> Index<'a, T> {
    pub fn new(
        deployments: impl IntoIterator<Item = &'a Deployment>,
        items: fn(&Deployment) -> &[Rc<T>],
        describe: fn(&T) -> (&Site, Option<Identity>),
    ) -> Self {
        let mut index =
            Self { by_site: FxHashMap::default(), by_name: FxHashMap::default(), lookups: FxHashMap::default() };
        for home in deployments {
            index.lookups.extend(home.lookups.iter().map(|lookup| (Rc::as_ptr(&lookup.site.subject), lookup)));
            for item in items(home) {
                let (site, identity) = describe(item);
                index.by_site.insert(Rc::as_ptr(&site.subject), item);
                if let Some(identity) = identity {
                    let namesakes = index.by_name.entry((identity.cloud, identity.name.clone())).or_default();
                    namesakes.push(Entry { item, site, identity, home });
                }
            }
        }
        index
    }

    /// What `field` asks for. One that reads a lookup asks for what the lookup does.
    pub fn wanted<'w>(
        &self,
        from: &'w Deployment,
        cloud: Cloud,
        field: &'w Field,
        project: &Field,
        location: Word,
    ) -> Wanted<'w>
    where
        'a: 'w,
    {
        let find = || subjects(field).find_map(|subject| self.lookups.get(&subject).copied());
        let lookup = if self.lookups.is_empty() { None } else { find() };
        match lookup.filter(|lookup| !lookup.name.is_absent()) {
            Some(Lookup { name, project, location, .. }) => {
                Wanted { from, field: name, identity: Identity::new(cloud, name, project, Word::of(location)) }
            }
            None => Wanted { from, field, identity: Identity::new(cloud, field, project, location) },
        }
    }

    pub fn at(&self, site: &Site) -> Option<Match<T>> {
        self.by_site.get(&Rc::as_ptr(&site.subject)).map(|item| Match::certain(item))
    }

    /// In the same run. A name that fits exactly wins over the reference that it was read through.
    pub fn here(&self, wanted: &Wanted) -> Option<Match<T>> {
        let is_here = |entry: &Entry<T>| std::ptr::eq(entry.home, wanted.from);
        let (exact, possible): (Vec<_>, Vec<_>) =
            self.candidates(wanted, is_here).partition(|(_, is_certain)| *is_certain);
        let referred =
            || subjects(wanted.field).find_map(|subject| self.by_site.get(&subject)).map(|item| Match::certain(item));
        only(&exact).or_else(referred).or_else(|| only(&possible))
    }

    /// In another root or playbook, or in the facts.
    pub fn elsewhere(&self, wanted: &Wanted, is_plausible: impl Fn(&T) -> bool) -> Option<Match<T>> {
        let from = &wanted.from.run;
        wanted.from.asked.borrow_mut().extend(wanted.identity.as_ref().map(Topic::named));
        let is_elsewhere = |entry: &Entry<T>| entry.home.run.root != from.root && !entry.home.is_partial;
        let mut found: Vec<_> = self.candidates(wanted, is_elsewhere).collect();
        // Short of proof, a run that has a cluster of its own, or that has another scenario, is another environment.
        found.retain(|(entry, is_certain)| {
            let scenarios = from.scenario.as_ref().zip(entry.home.run.scenario.as_ref());
            let is_other_environment = !entry.home.clusters.is_empty() || scenarios.is_some_and(|(a, b)| a != b);
            *is_certain || !is_other_environment && is_plausible(entry.item)
        });
        let rank = |(entry, is_certain): &(&Entry<T>, bool)| {
            let run = &entry.home.run;
            let shared_folders = run.root.split('/').zip(from.root.split('/')).take_while(|(a, b)| a == b).count();
            // What a root declares is about to replace what exists.
            (*is_certain, !entry.site.is_fact(), run.scenario == from.scenario, shared_folders)
        };
        let best = found.iter().map(rank).max();
        found.retain(|candidate| Some(rank(candidate)) == best);
        only(&found)
    }

    pub fn in_facts(&self, wanted: &Wanted) -> Option<Match<T>> {
        only(&self.candidates(wanted, |entry| entry.site.is_fact()).collect::<Vec<_>>())
    }

    /// The one of that name in the same run and project, wherever it is.
    pub fn misplaced(&self, wanted: &Wanted) -> Option<&'a Rc<T>> {
        let project = &wanted.identity.as_ref()?.project;
        let mut found = self.namesakes(wanted).iter().filter(|entry| {
            std::ptr::eq(entry.home, wanted.from) && entry.identity.project.agrees(project, true) == Some(true)
        });
        found.next().filter(|_| found.next().is_none()).map(|entry| entry.item)
    }

    fn namesakes(&self, wanted: &Wanted) -> &[Entry<'a, T>] {
        let found =
            wanted.identity.as_ref().and_then(|identity| self.by_name.get(&(identity.cloud, identity.name.clone())));
        found.filter(|found| found.len() <= MOST_NAMESAKES).map_or(&[], Vec::as_slice)
    }

    /// Each with whether it is certainly the one.
    fn candidates(
        &self,
        wanted: &Wanted,
        keep: impl Fn(&Entry<T>) -> bool,
    ) -> impl Iterator<Item = (&Entry<'a, T>, bool)> {
        self.namesakes(wanted).iter().filter(move |entry| keep(entry)).filter_map(|entry| {
            let is_same = wanted.identity.as_ref()?.is_also(&entry.identity, std::ptr::eq(entry.home, wanted.from));
            (is_same != Some(false)).then_some((entry, is_same.is_some() && entry.site.is_certain))
        })
    }
}

fn only<T>(candidates: &[(&Entry<T>, bool)]) -> Option<Match<T>> {
    let [(entry, is_certain)] = candidates else { return None };
    Some(Match { item: entry.item.clone(), is_certain: *is_certain })
}

/// Whatever `field`, or the end of the path that it is, was read from as a name.
fn subjects(field: &Field) -> impl Iterator<Item = *const Subject> {
    let name = match field.value.parts()[..] {
        [.., way, last] if way.as_str().is_some_and(|way| way.ends_with('/')) => last,
        _ => &field.value,
    };
    let sources = [Some(&field.value), Some(name), path_that_ends_in(name)];
    (sources.into_iter().flatten().flat_map(Value::references))
        .filter(|reference| NAMING.contains(&&*reference.attribute()))
        .map(|reference| Rc::as_ptr(&reference.subject))
}

/// The id or link that a name is cut from. Of its segments, only the last will do as a name.
fn path_that_ends_in(name: &Value) -> Option<&Value> {
    match name.call()? {
        ("basename", [path]) => Some(path),
        ("[]" | "element", [segments, _]) => match segments.call()? {
            ("split", [separator, path]) if separator.as_str() == Some("/") => Some(path),
            _ => None,
        },
        _ => None,
    }
}
