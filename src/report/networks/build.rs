use std::collections::HashMap;
use std::rc::Rc;

use model::{AddressSpace, Cluster, Deployment, Field, Purpose, Range, Role, Site, Subnet, overlapping};
use rules::Project;
use syntax::{FileId, Span, Text};

use super::{AddressPlan, Heading, Place, PlannedCluster, PlannedNetwork, PlannedRange, PlannedSubnet, Use, tree};
use crate::document::Document;

impl AddressPlan {
    pub fn new(project: &Project) -> Self {
        let mut builder = Builder { project, documents: HashMap::new() };
        let mut networks = Vec::new();
        for deployment in &project.deployments {
            // A module with unknown inputs builds nothing by itself.
            let is_shown = |space: &&AddressSpace| !deployment.is_partial || !space.ranges().is_empty();
            let spaces = deployment.address_spaces.iter().filter(is_shown);
            networks.extend(spaces.map(|space| builder.network(deployment, space)));
        }
        Self { version: 1, rendered: tree::render(&networks), networks }
    }
}

struct Builder<'a> {
    project: &'a Project<'a>,
    documents: HashMap<FileId, Document>,
}

/// What is said of the ranges of one network.
#[derive(Default)]
struct Notes {
    /// A range is known by where it is written and its text, as one line may give several.
    uses: HashMap<(Span, Option<Text>), Vec<Use>>,
    overlaps: HashMap<*const Field, Vec<String>>,
}

impl Builder<'_> {
    fn network(&mut self, deployment: &Deployment, space: &AddressSpace) -> PlannedNetwork {
        let (ranges, notes) = (space.ranges(), Notes::of(space));
        let apart = ranges.into_iter().filter(|range| !matches!(range.role, Role::Primary | Role::Secondary(_)));
        let subnets = space.subnets.iter().chain(space.other_subnets.iter().map(|subnet| &subnet.item));
        let peers = space.peers.iter().map(|peer| network_name(&deployment.address_spaces[peer.space]));
        let heading = match &space.network {
            Some(network) => self.heading(&network.site, &network.name, space),
            None => Heading { name: None, address: None, place: self.place(space.name.span), known_from: None },
        };
        PlannedNetwork {
            heading: Heading { name: network_name(space), ..heading },
            cloud: space.cloud,
            root: self.project.options.shown_path(&space.run.root),
            scenario: space.run.scenario.clone(),
            is_declared: space.network.is_some(),
            ranges: self.ranges(space.bounding_ranges().into_iter().chain(apart), &notes),
            subnets: subnets.map(|subnet| self.subnet(subnet, space, &notes)).collect(),
            clusters: space.clusters.iter().map(|cluster| self.cluster(cluster, space)).collect(),
            peers: peers.map(|name| name.unwrap_or("(unknown)".into())).collect(),
            free: free_blocks(deployment, space),
        }
    }

    fn subnet(&mut self, subnet: &Subnet, space: &AddressSpace, notes: &Notes) -> PlannedSubnet {
        PlannedSubnet {
            heading: self.heading(&subnet.site, &subnet.name, space),
            location: [&subnet.region, &subnet.zone, &subnet.zone_id].into_iter().find_map(shown),
            ranges: self.ranges(subnet.known_ranges(), notes),
        }
    }

    fn cluster(&mut self, cluster: &Cluster, space: &AddressSpace) -> PlannedCluster {
        PlannedCluster {
            heading: self.heading(&cluster.site, &cluster.name, space),
            location: shown(&cluster.location),
            pools: cluster
                .pools()
                .iter()
                .filter(|pool| cluster.keeps(pool))
                .filter_map(|pool| shown(&pool.name))
                .collect(),
        }
    }

    fn ranges<'a>(&mut self, ranges: impl Iterator<Item = Range<'a>>, notes: &Notes) -> Vec<PlannedRange> {
        let planned = |range: Range| PlannedRange {
            cidr: range.cidr.to_string(),
            role: match range.role {
                Role::Network => "network",
                Role::Primary => "primary",
                Role::Secondary(_) => "secondary",
                Role::Reserved => "reserved",
                Role::ControlPlane => "control_plane",
                Role::Pods | Role::PoolPods => "pods",
                Role::Services => "services",
            },
            name: if let Role::Secondary(name) = range.role { shown(name) } else { None },
            place: self.place(range.field.value.made_at().unwrap_or(range.field.span)),
            used_by: notes.uses.get(&key(range.field)).cloned().unwrap_or_default(),
            overlaps: notes.overlaps.get(&std::ptr::from_ref(range.field)).cloned().unwrap_or_default(),
        };
        ranges.filter(|range| !range.field.value.is_secret()).map(planned).collect()
    }

    fn heading(&mut self, site: &Site, name: &Field, space: &AddressSpace) -> Heading {
        Heading {
            name: shown(name),
            address: (!site.is_fact()).then(|| site.place.address.to_string()),
            place: self.place(site.span),
            known_from: (!site.is_in(&space.run)).then(|| self.project.options.shown_path(&site.place.run.root)),
        }
    }

    fn place(&mut self, span: Span) -> Option<Place> {
        let file = Some(self.project.sources.file(span.file)).filter(|_| !span.is_builtin())?;
        let document =
            self.documents.entry(span.file).or_insert_with(|| Document::new(Rc::clone(&file), Default::default()));
        let (start, end) = (document.position(span.start as usize), document.position(span.end as usize));
        Some(Place { file: self.project.options.shown_path(&file.path), range: crate::Range { start, end } })
    }
}

impl Notes {
    fn of(space: &AddressSpace) -> Self {
        let mut notes = Self::default();
        space.clusters.iter().for_each(|cluster| notes.add_uses(cluster));
        for (earlier, later) in overlapping(&space.ranges(), |_, _| true) {
            for (one, other) in [(earlier, later), (later, earlier)] {
                notes.overlaps.entry(std::ptr::from_ref(one.field)).or_default().extend(shown(other.field));
            }
        }
        notes
    }

    fn add_uses(&mut self, cluster: &Cluster) {
        let name = shown(&cluster.name).unwrap_or_else(|| cluster.site.place.address.to_string());
        let mut add = |range: &Field, purpose, nodes_that_fit, pods_per_node| {
            let (uses, new) = (
                self.uses.entry(key(range)).or_default(),
                Use { cluster: name.clone(), purpose, nodes_that_fit, pods_per_node },
            );
            if !uses.contains(&new) {
                uses.push(new);
            }
        };
        let pools = cluster.pools();
        for pool in [None].into_iter().chain(pools.iter().map(|pool| Some(&**pool))) {
            for (supply, share) in cluster.supplies(pool) {
                let purpose = if supply.purpose == Purpose::Pods { "pods" } else { "nodes" };
                add(&supply.range, purpose, Some(supply.nodes_that_fit(share)), share.pods);
            }
        }
        if let Some(gke) = cluster.gke() {
            let named = cluster.subnet().and_then(|subnet| subnet.secondary_range(&gke.service_range_name));
            add(named.map_or(&cluster.service_cidr, |range| &range.cidr), "services", None, None);
            add(&gke.master_cidr, "control_plane", None, None);
        } else if cluster.eks().is_some() {
            let ranges = |subnet: &Subnet| subnet.ranges.clone();
            let of_pools = pools.iter().flat_map(|pool| &pool.subnets);
            for (link, purpose) in
                cluster.subnets.iter().map(|link| (link, "control_plane")).chain(of_pools.map(|link| (link, "nodes")))
            {
                link.target()
                    .into_iter()
                    .flat_map(|subnet| ranges(subnet))
                    .for_each(|range| add(&range, purpose, None, None));
            }
        }
    }
}

fn key(range: &Field) -> (Span, Option<Text>) {
    (range.span, range.value.to_text())
}

fn shown(field: &Field) -> Option<String> {
    field.text().filter(|text| !text.is_empty() && !field.value.is_secret()).map(String::from)
}

fn network_name(space: &AddressSpace) -> Option<String> {
    space.name.last_segment().filter(|_| !space.name.value.is_secret())
}

/// None where the network or a range is unknown, as it may lie anywhere, or sensitive, which the gap would give away.
fn free_blocks(deployment: &Deployment, space: &AddressSpace) -> Vec<String> {
    let is_hidden = |range: &Field| range.is_unknown() || range.value.is_secret();
    let has_hidden = |subnet: &Rc<Subnet>| {
        subnet.has_unseen_ranges
            || subnet.ranges.iter().chain(subnet.secondary_ranges.iter().map(|range| &range.cidr)).any(is_hidden)
    };
    match space.network.is_none() || space.subnets.iter().any(has_hidden) {
        true => Vec::new(),
        false => deployment.free_blocks(space).largest_first().iter().map(ToString::to_string).collect(),
    }
}
