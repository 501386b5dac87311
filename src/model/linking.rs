//! Gives each link its target, once every front end has filled its deployments.

use std::rc::Rc;

use super::identity::Identity;
use super::index::{Index, Wanted};
use super::spaces::{self, Spaces};
use super::word::Word;
use super::{Cloud, Cluster, Deployment, Facts, Field, Link, Match, Network, NodePool, Realm, Subnet};

/// Those that are `linked` already may be linked to, and stay as they are.
pub fn link(deployments: &mut [Deployment], linked: &[&Deployment], facts: &Facts) {
    let new = || deployments.iter().chain(&facts.deployment);
    let all = || new().chain(linked.iter().copied());
    let linker = Linker {
        networks: Index::new(all(), |each| &each.networks, |network| (&network.site, network_identity(network))),
        subnets: Index::new(all(), |each| &each.subnets, |subnet| (&subnet.site, subnet_identity(subnet))),
        clusters: Index::new(all(), |each| &each.clusters, |cluster| (&cluster.site, cluster_identity(cluster))),
    };
    new().for_each(|deployment| linker.link_networks(deployment));
    new().for_each(|deployment| linker.link_clusters(deployment));
    if facts.deployment.is_some() {
        deployments.iter().for_each(|deployment| linker.link_records(deployment));
    }
    for cluster in new().flat_map(|deployment| &deployment.clusters) {
        cluster.exists.update(|is_imported| is_imported || facts.is_applied(&cluster.site.place.address));
    }
    let spaces = spaces::complete(new().map(|deployment| Spaces::of(deployment, &linker)).collect(), linked);
    for (deployment, spaces) in deployments.iter_mut().zip(spaces) {
        deployment.address_spaces = spaces;
        deployment.shortages = deployment.clusters.iter().flat_map(Cluster::shortages).collect();
    }
}

pub(super) fn network_identity(network: &Network) -> Option<Identity> {
    Identity::global(network.cloud, &network.name, &network.project)
}

pub(super) fn subnet_identity(subnet: &Subnet) -> Option<Identity> {
    let within = if subnet.cloud == Cloud::Azure { &subnet.network.field } else { &subnet.region };
    Identity::new(subnet.cloud, &subnet.name, &subnet.project, Word::last_of(within))
}

fn cluster_identity(cluster: &Cluster) -> Option<Identity> {
    Identity::new(cluster.cloud(), &cluster.name, &cluster.project, Word::of(&cluster.location))
}

pub(super) struct Linker<'a> {
    pub networks: Index<'a, Network>,
    subnets: Index<'a, Subnet>,
    clusters: Index<'a, Cluster>,
}

impl<'a> Linker<'a> {
    pub fn wanted_network<'w>(&self, from: &'w Deployment, cloud: Cloud, name: &'w Field, project: &Field) -> Wanted<'w>
    where
        'a: 'w,
    {
        let wanted = self.networks.wanted(from, cloud, name, project, Word::default());
        Wanted { identity: wanted.identity.map(Identity::anywhere), ..wanted }
    }

    fn link_networks(&self, from: &Deployment) {
        let link = |link: &Link<Network>, cloud, project| {
            let wanted = self.wanted_network(from, cloud, &link.field, project);
            link.set(self.networks.here(&wanted).or_else(|| self.networks.elsewhere(&wanted, |_| true)));
        };
        for subnet in &from.subnets {
            // Azure's may be declared within their network.
            subnet.network.set(self.networks.at(&subnet.site));
            link(&subnet.network, subnet.cloud, &subnet.project);
        }
        for peering in &from.peerings {
            link(&peering.network, peering.cloud, &peering.project);
            link(&peering.peer, peering.cloud, &peering.project);
        }
        from.added_ranges.iter().for_each(|range| link(&range.network, range.cloud, &range.project));
        from.clusters.iter().for_each(|cluster| link(&cluster.network, cluster.cloud(), &cluster.project));
    }

    fn link_records(&self, from: &Deployment) {
        for subnet in &from.subnets {
            let itself = Wanted { from, field: &subnet.name, identity: subnet_identity(subnet) };
            subnet.record.set(self.subnets.in_facts(&itself));
        }
    }

    fn link_clusters(&self, from: &Deployment) {
        for cluster in &from.clusters {
            cluster.subnets.iter().for_each(|link| link.set(self.subnet_of_cluster(from, cluster, &link.field)));
        }
        for pool in &from.node_pools {
            for link in &pool.subnets {
                let wanted = self.subnets.wanted(from, pool.cloud, &link.field, &pool.project, Word::default());
                link.set(self.subnets.here(&wanted).or_else(|| self.subnets.elsewhere(&wanted, |_| true)));
            }
            if let Some(cluster) = self.cluster_of(from, pool) {
                cluster.linked_pools.borrow_mut().push(Match { item: pool.clone(), is_certain: cluster.is_certain });
            }
        }
    }

    fn subnet_of_cluster(&self, from: &Deployment, cluster: &Cluster, name: &Field) -> Option<Match<Subnet>> {
        let region = Word::region_of(&cluster.location);
        let wanted = self.subnets.wanted(from, cluster.cloud(), name, &cluster.project, region);
        let may_be_in_network = |subnet: &Subnet| !subnet.network.is_not(cluster.network.name());
        // A network that this run creates has no subnets but those that it creates too.
        let in_other_region = || {
            let subnet = self.subnets.misplaced(&wanted)?;
            let (own, subnets) = cluster.network.target().zip(subnet.network.target())?;
            let is_new = Rc::ptr_eq(&own.item, &subnets.item) && own.site.is_in(&from.run);
            let is_certain =
                own.is_certain && subnets.is_certain && from.shows_all(Realm::Cloud) && from.shows_all(Realm::Cluster);
            is_new.then(|| Match { item: subnet.clone(), is_certain })
        };
        self.subnets
            .here(&wanted)
            .or_else(|| self.subnets.elsewhere(&wanted, may_be_in_network))
            .or_else(in_other_region)
    }

    fn cluster_of(&self, from: &Deployment, pool: &NodePool) -> Option<Match<Cluster>> {
        let wanted = self.clusters.wanted(from, pool.cloud, &pool.cluster, &pool.project, Word::of(&pool.location));
        let namesake = || Some(Match { item: self.clusters.misplaced(&wanted)?.clone(), is_certain: false });
        let cluster = self.clusters.at(&pool.site).or_else(|| self.clusters.here(&wanted)).or_else(namesake);
        // What is found in one unit must not depend on which others are checked.
        cluster.filter(|cluster| cluster.site.is_in(&from.run))
    }
}
