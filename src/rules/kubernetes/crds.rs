//! The CRDs that a run installs, and the kinds that it needs.

use std::collections::HashMap;

use model::{Object, Release, SameCluster, Sender, group_of};
use value::logic::all;

use super::charts::{self, truth};
use super::kinds::{self, Scope};
use super::ordering::Actor;
use crate::prelude::*;

#[derive(Default)]
pub struct Crds<'a> {
    /// By group and kind. An empty kind stands for the whole group.
    installers: HashMap<(String, String), Vec<Installer<'a>>>,
    /// What may install any CRD.
    pub unseen: Vec<&'a Site>,
}

pub struct Installer<'a> {
    pub actor: Actor<'a>,
    pub is_certain: bool,
    scope: Option<Scope>,
}

/// A kind that must exist when something is applied.
pub struct Need<'a> {
    pub actor: Actor<'a>,
    pub sender: Sender,
    pub api_version: Field,
    pub kind: Field,
}

/// Values that make charts render a kind of the Prometheus operator, when their `enabled` is true.
const MONITORS: &[&str] = &["ServiceMonitor", "PodMonitor", "PrometheusRule"];

impl<'a> Crds<'a> {
    pub fn of(deployment: &'a Deployment) -> Self {
        let mut crds = Self { unseen: deployment.unseen_installers.iter().collect(), ..Self::default() };
        deployment.objects.iter().for_each(|object| crds.add_object(object));
        deployment.releases.iter().for_each(|release| crds.add_release(release));
        crds.unseen.dedup_by_key(|site| site.step);
        crds
    }

    /// Those that may install the kind in the cluster of `user`, each with how sure that cluster is.
    pub fn installers(&self, group: &str, kind: &str, user: Actor) -> Vec<(&Installer<'a>, SameCluster)> {
        let all = [kind, ""].into_iter().filter_map(|kind| self.installers.get(&(group.into(), kind.into()))).flatten();
        all.map(|each| (each, each.actor.shares_cluster(user))).filter(|(_, same)| *same > SameCluster::No).collect()
    }

    /// Whether the object lives in a namespace, if that is known.
    pub fn scope(&self, object: &Object) -> Option<Scope> {
        let (group, kind) = object.group_and_kind()?;
        let defined =
            || self.installers.get(&(group.into(), kind.into()))?.iter().find_map(|installer| installer.scope);
        kinds::scope(group, kind).or_else(defined)
    }

    fn add_object(&mut self, object: &'a Object) {
        match (object.kind.text(), object.defined_kind()) {
            (_, Some((group, kind))) => {
                let scope = object.body.get("spec.scope").text().and_then(Scope::named);
                // A CRD that is imported is there before the run.
                self.add(group, kind, Installer { actor: object.into(), is_certain: !object.is_imported, scope });
            }
            (None | Some("CustomResourceDefinition" | "List"), ..) => self.unseen.push(&object.site),
            _ => {}
        }
    }

    fn add_release(&mut self, release: &'a Release) {
        let actor = Actor::from(release);
        if let Some(rendered) = &release.rendered {
            self.unseen.extend(rendered.has_unseen_objects.then_some(&release.site));
        } else if charts::rows(release).next().is_none() && release.chart_name().is_none_or(may_be_only_crds) {
            self.unseen.push(&release.site);
        }
        for (chart, group) in
            charts::rows(release).flat_map(|chart| chart.groups.iter().map(move |group| (chart, *group)))
        {
            let kinds = group.kinds().map(|(kind, _)| kind).chain(group.1.is_empty().then_some(""));
            for (kind, installs) in kinds.map(|kind| (kind, chart.installs(kind, release))) {
                if installs != Some(false) {
                    self.add(group.0, kind, Installer { actor, is_certain: installs.is_some(), scope: None });
                }
            }
        }
    }

    fn add(&mut self, group: &str, kind: &str, installer: Installer<'a>) {
        let installers = self.installers.entry((group.into(), kind.into())).or_default();
        let is_certain = installer.is_certain && installer.actor.site.is_certain;
        if !installers.last().is_some_and(|last| last.actor.acts_like(installer.actor) && last.is_certain == is_certain)
        {
            installers.push(Installer { is_certain, ..installer });
        }
    }
}

fn may_be_only_crds(chart: &str) -> bool {
    chart.contains("crd") || chart == "raw"
}

impl Need<'_> {
    pub fn group_and_kind(&self) -> Option<(&str, &str)> {
        Some((group_of(self.api_version.text()?), self.kind.text()?))
    }
}

pub fn needs(deployment: &Deployment) -> Vec<Need<'_>> {
    let of_objects = deployment.objects.iter().chain(&deployment.read_objects).map(|object| Need {
        actor: object.into(),
        sender: object.sender,
        api_version: object.api_version.clone(),
        kind: object.kind.clone(),
    });
    let published = deployment.releases.iter().filter(|release| release.rendered.is_none());
    let of_releases = published.flat_map(|release| {
        let (actor, sender) = (release.into(), Sender::HelmRelease);
        implied_by_values(release).into_iter().map(move |(api_version, kind)| Need { actor, sender, api_version, kind })
    });
    of_objects.chain(of_releases).collect()
}

fn implied_by_values(release: &Release) -> Vec<(Field, Field)> {
    let implied = |text: &str, span| Field::absent(span).or_default(text);
    let mut monitors = Vec::new();
    find_monitors(&release.values.merged, &mut monitors);
    let mut needs: Vec<_> = monitors
        .into_iter()
        .map(|(kind, switch)| (implied("monitoring.coreos.com/v1", switch.span), implied(kind, switch.span)))
        .collect();
    let is_on = |path: &&str| truth(&charts::value(release, path), true);
    let switches = charts::rows(release).map(|chart| chart.needs_cert_manager).find(|switches| !switches.is_empty());
    if switches.is_some_and(|switches| all(switches.iter().map(is_on)) == Some(true)) {
        needs.push((implied("cert-manager.io/v1", release.chart.span), implied("Certificate", release.chart.span)));
    }
    needs
}

fn find_monitors(values: &Field, found: &mut Vec<(&'static str, Field)>) {
    for (name, section) in values.entries().unwrap_or_default() {
        let switch = section.key("enabled");
        // A component is on unless it is turned off, but metrics are the other way round.
        if section.value.as_entries().is_none() || truth(&switch, &*name != "metrics") != Some(true) {
            continue;
        }
        match MONITORS.iter().find(|kind| kind.eq_ignore_ascii_case(&name)) {
            Some(kind) if !switch.is_absent() => found.push((kind, switch)),
            _ => find_monitors(&section, found),
        }
    }
}
