//! The namespaces that a run creates, and what it puts into them.

use std::collections::{HashMap, HashSet};

use model::{Object, Release, SameCluster, Sender, Word};

use super::charts;
use super::crds::Crds;
use super::kinds::Scope;
use super::ordering::Actor;
use crate::prelude::*;

/// Every cluster has these.
pub const BUILT_IN: &[&str] = &["default", "kube-node-lease", "kube-public", "kube-system"];

/// How the namespaces of the clouds' add-ons start.
const OF_ADD_ONS: &[&str] = &[
    "aks-",
    "amazon-",
    "app-routing-system",
    "asm-",
    "azure-",
    "calico-system",
    "cnrm-system",
    "config-management-",
    "configconnector-operator-system",
    "gatekeeper-system",
    "gke-",
    "gmp-",
    "kube-",
    "tigera-operator",
];

#[derive(Default)]
pub struct Namespaces<'a> {
    by_name: HashMap<Word, Vec<Maker<'a>>>,
    /// What may create any namespace: a script, or a manifest or a name that we do not know.
    pub unseen: Vec<&'a Site>,
    /// Releases of charts that we do not know. Few charts create a namespace.
    pub unknown_charts: Vec<&'a Site>,
}

#[derive(Clone, Copy)]
pub struct Maker<'a> {
    pub actor: Actor<'a>,
    pub name: &'a Field,
    /// Absent for a release that creates its namespace.
    pub object: Option<&'a Object>,
}

/// Something that goes into a namespace which the cluster does not come with.
pub struct Tenant<'a> {
    pub actor: Actor<'a>,
    pub namespace: &'a Field,
    pub name: Word,
    pub is_release: bool,
}

impl<'a> Namespaces<'a> {
    pub fn of(deployment: &'a Deployment) -> Self {
        let mut namespaces = Self { unseen: deployment.unseen_installers.iter().collect(), ..Self::default() };
        for object in &deployment.objects {
            match object.kind.text() {
                Some("Namespace") => {
                    namespaces.add(Maker { actor: object.into(), name: &object.name, object: Some(object) })
                }
                None if object.chart_part.is_some() => namespaces.unknown_charts.push(&object.site),
                None | Some("List") => namespaces.unseen.push(&object.site),
                _ => {}
            }
        }
        for release in &deployment.releases {
            match creates_namespace(release) {
                Some(true) => namespaces.add(Maker { actor: release.into(), name: &release.namespace, object: None }),
                Some(false) => {}
                None => namespaces.unseen.push(&release.site),
            }
            let is_unknown = || charts::rows(release).next().is_none();
            if release.rendered.as_ref().map_or_else(is_unknown, |rendered| rendered.has_unseen_objects) {
                namespaces.unknown_charts.push(&release.site);
            }
        }
        namespaces.unseen.dedup_by_key(|site| site.step);
        namespaces.unknown_charts.dedup_by_key(|site| site.step);
        namespaces
    }

    /// Those that may create the namespace in the cluster of `user`, each with how sure that cluster is.
    pub fn makers(&self, name: &Word, user: Actor) -> Vec<(Maker<'a>, SameCluster)> {
        let all = self.by_name.get(name).into_iter().flatten();
        all.map(|maker| (*maker, maker.actor.shares_cluster(user)))
            .filter(|(_, same)| *same > SameCluster::No)
            .collect()
    }

    fn add(&mut self, maker: Maker<'a>) {
        if maker.name.is_unknown() {
            self.unseen.push(maker.actor.site);
        }
        let makers = self.by_name.entry(Word::of(maker.name)).or_default();
        // Two of a block are enough to show that it makes the namespace twice.
        if makers.iter().rev().take(2).filter(|other| other.actor.acts_like(maker.actor)).count() < 2 {
            makers.push(maker);
        }
    }
}

/// One for each block and namespace.
pub fn tenants<'a>(deployment: &'a Deployment, crds: &Crds) -> Vec<Tenant<'a>> {
    // Only `kubernetes_manifest` refuses a namespace that the kind has no use for.
    let is_namespaced = |object: &&Object| match crds.scope(object) {
        Some(scope) => scope == Scope::Namespaced,
        None => matches!(object.sender, Sender::KubernetesManifest | Sender::TypedResource),
    };
    // A release stands for those of its objects that go into its own namespace.
    let own: HashSet<_> = deployment.releases.iter().map(|each| (each.site.step, Word::of(&each.namespace))).collect();
    let is_apart =
        |each: &&Object| each.chart_part.is_none() || !own.contains(&(each.site.step, Word::of(&each.namespace)));
    let objects = deployment.objects.iter().filter(is_namespaced).filter(is_apart);
    let objects = objects.map(|each| (Actor::from(each), &each.namespace, false));
    let releases = deployment.releases.iter().filter(|release| creates_namespace(release) == Some(false));
    let mut seen = HashSet::new();
    (objects.chain(releases.map(|each| (Actor::from(each), &each.namespace, true))))
        .map(|(actor, namespace, is_release)| Tenant { actor, namespace, name: Word::of(namespace), is_release })
        .filter(|tenant| tenant.actor.site.is_certain && tenant.name.is_comparable() && !tenant.name.is_empty())
        .filter(|tenant| !tenant.namespace.text().is_some_and(|name| BUILT_IN.contains(&name)))
        .filter(|tenant| seen.insert((tenant.actor.site.step, tenant.name.clone())))
        .collect()
}

pub fn may_be_of_add_on(name: &str) -> bool {
    OF_ADD_ONS.iter().any(|start| name.starts_with(start))
}

fn creates_namespace(release: &Release) -> Option<bool> {
    release.creates_namespace.clone().or_default(false).flag()
}
