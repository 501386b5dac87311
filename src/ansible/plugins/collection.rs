//! A collection, as its pack describes it.

use std::collections::BTreeMap;
use std::rc::Rc;

use knowledge::{Constraints, Pack, Shape, Version};
use serde::Deserialize;
use syntax::{Sources, Text};

use super::{BUILTIN, Plugin};
use crate::requirements::Requirements;

pub struct Collection {
    pub name: Text,
    /// The releases of ansible-core whose copy of the collection may be in use.
    pub versions: Constraints,
    /// What is in use is among the releases that the pack was made from.
    pub is_current: bool,
    /// The project has a copy of its own.
    pub is_on_disk: bool,
    about: About,
    pack: Rc<Pack>,
}

#[derive(Deserialize)]
struct About {
    version: Option<Version>,
    oldest_core: Version,
    /// The modules of each action group, and as `group/NAME` the groups that it takes in.
    groups: BTreeMap<Text, Vec<Text>>,
    set_facts: Vec<Text>,
}

/// A time in which a name stood for a plugin: for one of the collection's own, unless `to` names another.
#[derive(Deserialize)]
struct Era {
    to: Option<String>,
    until: Option<Version>,
}

pub enum Standing {
    Own,
    Redirected(String),
    Removed,
    Absent,
}

impl Collection {
    pub fn open(sources: &Sources, name: &str, requirements: &Requirements, is_on_disk: bool) -> Option<Self> {
        let path = format!("ansible/{name}");
        let learned = knowledge::learned(sources, &path);
        let (is_learned, pack) = (learned.is_some(), learned.or_else(|| knowledge::shipped(&path))?);
        let about: About = pack.entry("about")?;
        let (pinned, core) = (requirements.of_collection(name), &requirements.versions);
        let allows_ours = pinned.zip(about.version).is_none_or(|(pinned, ours)| pinned.allows(ours));
        let is_current = is_learned || !is_on_disk && allows_ours && core.all_at_least(about.oldest_core);
        let versions =
            if name == BUILTIN || !is_on_disk && allows_ours { core.clone() } else { Constraints::default() };
        Some(Self { name: name.into(), versions, is_current, is_on_disk: is_on_disk && !is_learned, about, pack })
    }

    pub(super) fn standing(&self, kind: Plugin, name: &str) -> Standing {
        let Some(eras) = self.pack.entry::<Vec<Era>>(&format!("{}/{name}", kind.name())) else {
            return Standing::Absent;
        };
        let starts = [None].into_iter().chain(eras.iter().map(|era| era.until));
        let in_use = eras
            .iter()
            .zip(starts)
            .filter(|(era, start)| self.versions.overlaps(&Constraints::spanning(*start, era.until)));
        match in_use.last() {
            Some((Era { to: Some(target), .. }, _)) => Standing::Redirected(target.clone()),
            Some(_) => Standing::Own,
            None => Standing::Removed,
        }
    }

    pub(super) fn names(&self, kind: Plugin) -> Vec<Text> {
        self.pack.entry(&format!("names/{}", kind.name())).unwrap_or_default()
    }

    pub fn options(&self, module: &str) -> Option<Rc<Shape>> {
        self.pack.shape(&format!("options/{module}"))
    }

    /// Whether the module returns `ansible_facts`.
    pub fn sets_facts(&self, module: &str) -> bool {
        self.about.set_facts.iter().any(|name| **name == *module)
    }

    pub fn group(&self, name: &str) -> &[Text] {
        self.about.groups.get(name).map_or(&[], Vec::as_slice)
    }
}
