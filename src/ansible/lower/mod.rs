//! Turns tasks into the model, so that the rules for Terraform's resources hold for them too.

mod google;
mod kubernetes;

use std::collections::HashMap;
use std::rc::Rc;

pub use google::result;
use model::{Deployment, Order, Tool, View};

use super::Task;
use super::modules::Kind;
use super::run::Outcome;
use super::task::Intent;

pub fn deployment(outcome: &Outcome) -> Deployment {
    let mut deployment = Deployment::new(outcome.run.clone(), Tool::Ansible, Rc::new(Order::sequence()));
    deployment.is_partial = outcome.is_partial;
    deployment.has_unseen_parts = outcome.has_unseen_parts || kubernetes::reach_several_clusters(&outcome.tasks);
    for task in builders(&outcome.tasks) {
        let Some(site) = task.creation() else { continue };
        let options = &task.options;
        let Some(kind) = task.module.kind else { continue };
        deployment.views.extend(task.module.is_google().then(|| View::built(&site, options)));
        match kind {
            Kind::Network => deployment.networks.push(google::network(&site, options).into()),
            Kind::Subnet => {
                let mut subnet = google::subnet(&site, options);
                subnet.has_unseen_ranges |= outcome.has_unseen_ranges;
                deployment.subnets.push(subnet.into());
            }
            Kind::Cluster => deployment.clusters.push(google::cluster(&site, options).into()),
            Kind::NodePool => deployment.node_pools.push(google::node_pool(&site, options).into()),
            Kind::Release => deployment.releases.push(kubernetes::release(site, task)),
            Kind::Object => deployment.objects.extend(kubernetes::objects(&site, task)),
        }
    }
    deployment
}

/// Tasks are idempotent: a second one for the same thing finds it there, and is no second thing. What counts is the
/// task that creates a cluster or a pool, and the one that leaves a network or a subnet as it stays.
fn builders(tasks: &[Task]) -> Vec<&Task> {
    let mut kept: Vec<Option<&Task>> = Vec::new();
    let mut positions: HashMap<_, usize> = HashMap::new();
    let mut deleted = Vec::new();
    for task in tasks.iter().filter(|task| task.module.kind.is_some()) {
        let identity = google::identity(task);
        let earlier = identity.as_ref().and_then(|identity| positions.get(identity)).copied();
        if task.intent == Intent::Delete {
            let position = identity.and_then(|identity| positions.remove(&identity));
            deleted.extend(position.filter(|_| task.module.kind == Some(Kind::Subnet)));
        }
        let Some(site) = task.creation() else { continue };
        if task.module.kind == Some(Kind::Subnet) {
            // The ranges of a deleted subnet are free again.
            deleted.drain(..).for_each(|position| kept[position] = None);
        }
        match (earlier.and_then(|position| Some((position, kept[position]?))), task.module.kind) {
            (Some((position, first)), Some(Kind::Network | Kind::Subnet)) if !has_malformed_range(first) => {
                kept[position] = Some(task)
            }
            (Some((_, first)), _) if first.site.is_certain || site.is_certain || first.site.span == site.span => {}
            _ => {
                positions.extend(google::identity(task).map(|identity| (identity, kept.len())));
                kept.push(Some(task));
            }
        }
    }
    kept.into_iter().flatten().collect()
}

/// Such a task fails, whatever comes after it.
fn has_malformed_range(task: &Task) -> bool {
    let range = task.options.key("ip_cidr_range");
    range.text().is_some() && range.cidr().is_none()
}
