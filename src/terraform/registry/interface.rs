//! What a module that is not on disk takes and gives, as far as its pack and its history tell.

use std::cell::{OnceCell, RefCell};

use diagnostic::nearest;
use knowledge::{Constraints, Version};
use rustc_hash::FxHashMap;
use syntax::{Sources, Text, hcl};
use value::Type;

use super::ModuleAddress;
use super::history::{Bound, Change, History, Member};
use super::record::{Fit, Record};
use crate::expression::{Environment, Evaluator, NoScope, variable_type};
use crate::functions::Files;

pub struct Interface {
    pub address: ModuleAddress,
    pub record: Option<Record>,
    of_package: Option<History>,
    /// That of the folder that is called.
    history: Option<History>,
    changes: [OnceCell<Vec<Change>>; 3],
    types: RefCell<FxHashMap<Text, Option<Type>>>,
}

/// A name that the chosen release of a module does not have.
#[derive(Clone, Debug)]
pub struct Absence {
    /// The release that took it away, or that will bring it.
    pub change: Option<Change>,
    /// What to write instead.
    pub meant: Option<Text>,
    pub is_certain: bool,
}

/// Publishers whose modules never talk to a cluster, but for those with these words in their names.
const OF_CLOUD_ALONE: [&str; 3] = ["terraform-aws-modules/", "terraform-google-modules/", "azure/avm-res-"];
const OF_CLUSTERS: [&str; 5] = ["kubernetes", "containerservice", "gcloud", "gke", "github-actions"];
const CLUSTER_PROVIDERS: [&str; 8] =
    ["argocd", "flux", "helm", "kubectl", "kubernetes", "kustomization", "null", "terraform"];

impl Interface {
    pub fn of(sources: &Sources, address: ModuleAddress) -> Self {
        let of_package = History::of(sources, &address.package);
        let history = match &*address.folder {
            "." => of_package.clone(),
            folder => History::of(sources, &format!("{}//{folder}", address.package)),
        };
        let (record, changes, types) = (Record::find(sources, &address), Default::default(), RefCell::default());
        Self { address, record, of_package, history, changes, types }
    }

    /// Whether the release lacks an input, an output or a submodule of this name, as far as we can tell.
    pub fn lacks(&self, member: Member, name: &str) -> Option<Absence> {
        let recorded = self.recorded(member);
        let is_recorded = recorded.as_ref().is_some_and(|names| names.contains(&name));
        if is_recorded && self.record.as_ref().is_some_and(|record| matches!(record.fit, Fit::Same | Fit::MayBeNewer)) {
            return None;
        }
        if let Some((change, exists)) = self.last_word(member, name) {
            let is_certain = self.history_of(member).is_some_and(|it| !it.compared().all_below(change.release));
            let meant = change.counterpart.as_ref().and_then(|other| self.called(member, other));
            return (!exists).then(|| Absence { change: Some(change.clone()), meant, is_certain });
        }
        let (record, recorded) = self.record.as_ref().zip(recorded).filter(|_| !is_recorded)?;
        let former = self.changes(member).iter().map(|change| &*change.name);
        let present = recorded
            .into_iter()
            .chain(former)
            .filter(|name| self.last_word(member, name).is_none_or(|(_, exists)| exists));
        let meant = nearest(name, present).map(Text::from);
        let is_compared = self.is_compared(self.history_of(member).or(self.of_package.as_ref()));
        let is_certain = match record.fit {
            Fit::Same => self.is_trusted(),
            Fit::Older => is_compared,
            Fit::OlderMajor if is_compared && self.history.is_some() && member != Member::Submodule => true,
            Fit::MayBeNewer => false,
            Fit::Newer if meant.is_some() => false,
            Fit::Newer | Fit::OlderMajor => return None,
        };
        Some(Absence { change: None, meant, is_certain })
    }

    /// The inputs without a default, and whether that is certain.
    pub fn required(&self) -> (Vec<Text>, bool) {
        match (self.record.as_ref().and_then(|record| Some((record.fit, record.names.as_ref()?))), &self.history) {
            (Some((Fit::OlderMajor, _)), _) => (Vec::new(), false),
            (Some((fit, names)), _) => (names.required.clone(), fit == Fit::Same && self.is_trusted()),
            (None, Some(history)) => {
                let known = self.address.versions.iter().filter(|versions| versions.overlaps(&history.compared()));
                (known.flat_map(|versions| history.required(versions)).collect(), self.is_compared(Some(history)))
            }
            (None, None) => (Vec::new(), false),
        }
    }

    /// An input's type in the recorded release, under the name that it has there.
    pub fn type_of(&self, input: &str, sources: &Sources) -> Option<Type> {
        let parse = || {
            let expr =
                hcl::parse_expression(&sources.computed(self.record.as_ref()?.type_of(&self.recorded_name(input))?));
            let environment = Environment::new(Files::new(sources, "."));
            variable_type(&expr.ok()?, &mut Evaluator::new(&environment, &NoScope)).ok()
        };
        self.types.borrow_mut().entry(input.into()).or_insert_with(parse).clone()
    }

    /// Whether the keys within the inputs are those of the recorded release, but for additions.
    pub fn has_recorded_keys(&self) -> bool {
        let keeps = || {
            self.history
                .as_ref()
                .zip(self.address.versions.as_ref())
                .is_some_and(|(it, versions)| it.keeps_keys(versions))
        };
        self.record.as_ref().is_some_and(|record| record.fit != Fit::OlderMajor || keeps())
    }

    /// Whether the record is the user's own, or of a package whose source we have compared it with.
    pub fn is_trusted(&self) -> bool {
        self.record.as_ref().is_some_and(|record| record.is_learned) || self.of_package.is_some()
    }

    /// What the release asks of providers, and whether no release that we have not seen may ask otherwise.
    pub fn bounds(&self) -> (Vec<Bound>, bool) {
        let holds = |history: &&History| self.address.submodule().is_some_and(|name| history.bounds_hold_for(name));
        match self.of_package.as_ref().filter(holds).zip(self.address.versions.as_ref()) {
            Some((history, versions)) => {
                let newest = history.compared().newest_major().map(|major| Version::new(major, 0, 0).next_major());
                (history.bounds(versions), newest.is_some_and(|next| versions.all_below(next)))
            }
            None => (Vec::new(), false),
        }
    }

    /// Whether it may put something into a cluster.
    pub fn may_reach_cluster(&self) -> bool {
        let package = &self.address.package;
        match self.record.as_ref().and_then(|record| record.names.as_ref()?.providers.as_ref()) {
            Some(providers) => CLUSTER_PROVIDERS.iter().any(|name| providers.contains(*name)),
            None => {
                !OF_CLOUD_ALONE.iter().any(|publisher| package.starts_with(publisher))
                    || OF_CLUSTERS.iter().any(|word| package.contains(word))
            }
        }
    }

    /// Whether the release that `init` takes is among those that were compared with their source.
    fn is_compared(&self, history: Option<&History>) -> bool {
        history.zip(self.address.versions.as_ref()).is_some_and(|(history, versions)| {
            let compared = history.compared();
            let oldest = compared.oldest().unwrap_or_default();
            !versions.all_below(oldest) && versions.clone().and(&Constraints::at_least(oldest)).is_within(&compared)
        })
    }

    fn recorded(&self, member: Member) -> Option<Vec<&str>> {
        let record = self.record.as_ref()?;
        Some(match member {
            Member::Input => record.names.as_ref()?.inputs.iter().map(|name| &**name).collect(),
            Member::Output => record.names.as_ref()?.outputs.iter().map(|name| &**name).collect(),
            // Only what was called has been learned.
            Member::Submodule => Some(record.submodules().collect()).filter(|_| !record.is_learned)?,
        })
    }

    fn history_of(&self, member: Member) -> Option<&History> {
        if member == Member::Submodule { self.of_package.as_ref() } else { self.history.as_ref() }
    }

    fn changes(&self, member: Member) -> &[Change] {
        self.changes[member as usize]
            .get_or_init(|| self.history_of(member).map(|it| it.changes(member)).unwrap_or_default())
    }

    /// The change that decides whether the chosen release has `name`, and whether it does.
    fn last_word(&self, member: Member, name: &str) -> Option<(&Change, bool)> {
        let mut changes = self.changes(member).iter().filter(|change| &*change.name == name);
        let past = changes.clone().rfind(|change| self.address.reaches(change.release) == Some(true));
        match (past, &self.address.versions) {
            (Some(past), _) => Some((past, past.is_added)),
            (None, Some(_)) => changes.next().map(|next| (next, !next.is_added)),
            (None, None) => changes.next().map(|any| (any, true)),
        }
    }

    /// What the chosen release calls the thing that another calls `name`.
    fn called(&self, member: Member, name: &Text) -> Option<Text> {
        match self.last_word(member, name) {
            Some((change, false)) => self.called(member, change.counterpart.as_ref()?),
            _ => Some(name.clone()),
        }
    }

    /// What the recorded release calls an input of the chosen one.
    fn recorded_name(&self, input: &str) -> Text {
        let later = self
            .changes(Member::Input)
            .iter()
            .filter(|it| !it.is_added && self.address.reaches(it.release) == Some(false));
        later.fold(input.into(), |name, change| {
            change.counterpart.clone().filter(|_| change.name == name).unwrap_or(name)
        })
    }
}
