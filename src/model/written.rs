//! Every setting of a run that holds a block of addresses, whether or not it is a valid one.

use super::{Deployment, Field, Site};

pub struct Written<'a> {
    pub site: &'a Site,
    pub field: Field,
    pub form: Form,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    /// The addresses of a network or subnet.
    Block,
    /// What a cluster asks for. GKE takes a bare netmask too.
    BlockOrNetmask,
    /// The addresses that a route or an allow-list matches.
    Filter,
    /// An input of a module that we do not see, which only its shape tells to be a block.
    Lookalike,
}

impl Deployment {
    pub fn written_ranges(&self) -> Vec<Written<'_>> {
        let mut all = Vec::new();
        let mut add = |site, form, fields: &mut dyn Iterator<Item = &Field>| {
            all.extend(fields.map(|field| Written { site, field: field.clone(), form }));
        };
        self.networks.iter().for_each(|network| add(&network.site, Form::Block, &mut network.ranges.iter()));
        for subnet in self.subnets.iter().filter(|subnet| !subnet.may_overlap) {
            let secondary = subnet.secondary_ranges.iter().map(|range| &range.cidr);
            add(&subnet.site, Form::Block, &mut subnet.ranges.iter().chain(secondary));
        }
        self.added_ranges.iter().for_each(|range| add(&range.site, Form::Block, &mut [&range.cidr].into_iter()));
        for cluster in &self.clusters {
            let (services, pods) = (cluster.service_ranges(), cluster.pod_ranges());
            let of_gke = cluster.gke().into_iter().flat_map(|gke| [&gke.master_cidr, &gke.routes_cidr]);
            add(&cluster.site, Form::BlockOrNetmask, &mut services.iter().chain(&pods).chain(of_gke));
            add(&cluster.site, Form::Filter, &mut cluster.authorized_networks.iter());
        }
        self.node_pools
            .iter()
            .for_each(|pool| add(&pool.site, Form::BlockOrNetmask, &mut [&pool.pod_cidr].into_iter()));
        self.filters.iter().for_each(|(site, filter)| add(site, Form::Filter, &mut [filter].into_iter()));
        self.lookalikes.iter().for_each(|(site, input)| add(site, Form::Lookalike, &mut [input].into_iter()));
        all
    }
}
