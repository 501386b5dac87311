//! What the plan says of each range: who uses it, and what it clashes with. All of it is the model's calculation.

use std::collections::HashMap;

use model::{AddressSpace, Cloud, Cluster, Deployment, Field, NodePool, Purpose, Range, Role, overlapping};
use syntax::{Span, Text};

use super::{PeerOverlap, Use};

#[derive(Clone, Default)]
pub struct Marks {
    pub overlaps: Vec<String>,
    pub peer_overlaps: Vec<PeerOverlap>,
    pub is_outside: bool,
}

#[derive(Default)]
pub struct Notes {
    /// A range is known by where it is written and its text, as one line may give several.
    uses: HashMap<(Span, Option<Text>), Vec<Use>>,
    marks: HashMap<*const Field, Marks>,
}

impl Notes {
    pub fn of(deployment: &Deployment) -> Self {
        let mut notes = Self::default();
        let spaces = &deployment.address_spaces;
        let mut networks = HashMap::new();
        for space in spaces {
            let ranges = space.ranges().into_iter().chain(space.bounding_ranges());
            networks.extend(ranges.map(|range| (std::ptr::from_ref(range.field), space)));
            space.clusters.iter().for_each(|cluster| notes.add_uses(cluster));
            notes.add_overlaps(space);
            for range in deployment.strays(space) {
                notes.mark(&range).is_outside = true;
            }
        }
        for [a, b] in spaces.iter().flat_map(|space| deployment.peered_clashes(space)).map(|clash| clash.ranges) {
            for (one, other) in [(&a, &b), (&b, &a)] {
                let network = network_title(networks[&std::ptr::from_ref(other.field)]);
                let overlap = shown(other.field).map(|cidr| PeerOverlap { cidr, network });
                add_new(&mut notes.mark(one).peer_overlaps, overlap);
            }
        }
        notes
    }

    pub fn uses_of(&self, range: &Range) -> Vec<Use> {
        self.uses.get(&key(range.field)).cloned().unwrap_or_default()
    }

    pub fn marks_of(&self, range: &Range) -> Marks {
        self.marks.get(&std::ptr::from_ref(range.field)).cloned().unwrap_or_default()
    }

    fn mark(&mut self, range: &Range) -> &mut Marks {
        self.marks.entry(range.field).or_default()
    }

    fn add_overlaps(&mut self, space: &AddressSpace) {
        let (ranges, inner) = (space.ranges(), space.inner_clashes());
        let blocks = if space.cloud == Cloud::Aws { space.bounding_ranges() } else { Vec::new() };
        let pairs = [&ranges, &blocks].into_iter().flat_map(|ranges| overlapping(ranges, |_, _| true));
        for (a, b) in pairs.chain(inner.iter().map(|(a, b)| (a, b))) {
            add_new(&mut self.mark(a).overlaps, shown(b.field));
            add_new(&mut self.mark(b).overlaps, shown(a.field));
        }
    }

    fn add_uses(&mut self, cluster: &Cluster) {
        let name = shown(&cluster.name).unwrap_or_else(|| cluster.site.place.address.to_string());
        let plain = |purpose| Use { cluster: name.clone(), purpose, ..Use::default() };
        let mut add = |range: &Field, new: Use| add_new(self.uses.entry(key(range)).or_default(), Some(new));

        let pools = cluster.pools();
        for pool in [None::<&NodePool>].into_iter().chain(pools.iter().map(|pool| Some(&**pool))) {
            let supplies = cluster.supplies(pool);
            for (supply, share) in &supplies {
                let nodes = supply.nodes_that_fit(*share);
                // A node needs room in its subnet and in the Pod range.
                let rivals = supplies.iter().filter(|(other, _)| other.purpose != supply.purpose);
                let cap = rivals.map(|(other, share)| other.nodes_that_fit(*share)).min().filter(|cap| *cap < nodes);
                let purpose = if supply.purpose == Purpose::Pods { "pods" } else { "nodes" };
                let room =
                    Use { nodes_that_fit: Some(nodes), pods_per_node: share.pods, capped_at: cap, ..plain(purpose) };
                add(&supply.range, room);
            }
        }
        for (range, _) in cluster.inner_ranges().iter().filter(|(_, role)| matches!(role, Role::Services)) {
            add(range, plain("services"));
        }
        if let Some(gke) = cluster.gke() {
            let named = cluster.subnet().and_then(|subnet| subnet.secondary_range(&gke.service_range_name));
            add(named.map_or(&cluster.service_cidr, |range| &range.cidr), plain("services"));
            add(&gke.master_cidr, plain("control_plane"));
        } else if cluster.eks().is_some() {
            for subnet in cluster.subnets.iter().filter_map(|link| link.target()) {
                subnet.ranges.iter().for_each(|range| add(range, plain("control_plane")));
            }
        }
    }
}

fn add_new<T: PartialEq>(all: &mut Vec<T>, item: Option<T>) {
    all.extend(item.filter(|item| !all.contains(item)));
}

fn key(range: &Field) -> (Span, Option<Text>) {
    (range.span, range.value.to_text())
}

pub fn shown(field: &Field) -> Option<String> {
    field.text().filter(|text| !text.is_empty() && !field.value.is_secret()).map(String::from)
}

pub fn network_name(space: &AddressSpace) -> Option<String> {
    space.name.last_segment().filter(|_| !space.name.value.is_secret())
}

/// An AWS VPC has no name before it exists, so it goes by its address.
pub fn network_title(space: &AddressSpace) -> String {
    let address = || Some(space.network.as_ref()?.site.place.address.to_string());
    network_name(space).or_else(address).unwrap_or("(unknown)".into())
}
