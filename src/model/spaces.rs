//! Sorts what a run builds by the network that it is in, whether or not the run declares that network.

use std::cell::LazyCell;
use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::identity::Identity;
use super::linking::Linker;
use super::word::Word;
use super::{AddressSpace, Cloud, Cluster, Deployment, Field, Link, Match, Network, Peer, Subnet};

#[derive(PartialEq, Eq, Hash)]
enum Key {
    Declared(*const Network),
    Named(Identity),
    /// Nothing else can be known to be in it.
    Apart(usize),
}

pub(super) struct Spaces<'a> {
    from: &'a Deployment,
    linker: &'a Linker<'a>,
    spaces: Vec<AddressSpace>,
    by_key: FxHashMap<Key, usize>,
}

impl<'a> Spaces<'a> {
    pub fn of(from: &'a Deployment, linker: &'a Linker<'a>) -> Vec<AddressSpace> {
        let mut all = Self { from, linker, spaces: Vec::new(), by_key: FxHashMap::default() };
        for network in &from.networks {
            all.space(network.cloud, &network.name, &network.project, Some(&Match::certain(network)));
        }
        for subnet in &from.subnets {
            let index = all.linked(subnet.cloud, &subnet.network, &subnet.project);
            all.spaces[index].subnets.push(subnet.clone());
        }
        for range in &from.added_ranges {
            let index = all.linked(range.cloud, &range.network, &range.project);
            all.spaces[index].added_ranges.push(range.clone());
        }
        for cluster in &from.clusters {
            let index = all.of_cluster(cluster);
            all.spaces[index].clusters.push(cluster.clone());
            let inner = cluster.inner_ranges().into_iter().map(|(range, role)| (cluster.clone(), range, role));
            all.spaces[index].inner.extend(inner);
            all.spaces[index].pools.extend(cluster.pools());
        }
        all.add_peers();
        all.spaces
    }

    fn of_cluster(&mut self, cluster: &Cluster) -> usize {
        let is_named = cluster.cloud() == Cloud::Google && !cluster.network.field.is_absent();
        match cluster.all_subnets().iter().find(|subnet| subnet.is_certain && !is_named) {
            Some(subnet) => self.linked(subnet.cloud, &subnet.network, &subnet.project),
            None if cluster.gke().is_some()
                && !is_named
                && cluster.subnets.iter().all(|link| link.field.is_absent()) =>
            {
                self.space(Cloud::Google, &cluster.network.field.clone().or_default("default"), &cluster.project, None)
            }
            None => self.linked(cluster.cloud(), &cluster.network, &cluster.project),
        }
    }

    fn add_peers(&mut self) {
        let run = self.from;
        let directions: Vec<_> = (run.peerings.iter())
            .map(|each| {
                (
                    each,
                    self.linked(each.cloud, &each.network, &each.project),
                    self.linked(each.cloud, &each.peer, &each.project),
                )
            })
            .collect();
        let declared: FxHashSet<_> = directions.iter().map(|(_, from, to)| (*from, *to)).collect();
        let mut joined = FxHashSet::default();
        for (peering, from, to) in directions {
            if from != to && joined.insert((from.min(to), from.max(to))) {
                let is_mutual = declared.contains(&(to, from));
                self.spaces[from].peers.push(Peer { space: to, site: peering.site.clone(), is_mutual });
                self.spaces[to].peers.push(Peer { space: from, site: peering.site.clone(), is_mutual });
            }
        }
    }

    fn linked(&mut self, cloud: Cloud, link: &Link<Network>, project: &Field) -> usize {
        self.space(cloud, &link.field, project, link.target())
    }

    fn space(&mut self, cloud: Cloud, name: &Field, project: &Field, network: Option<&Match<Network>>) -> usize {
        let wanted = LazyCell::new(|| self.linker.wanted_network(self.from, cloud, name, project));
        let key = match network {
            Some(network) if network.is_certain => Key::Declared(Rc::as_ptr(&network.item)),
            _ if let Some(identity) = &wanted.identity
                && identity.project.is_comparable() =>
            {
                Key::Named(identity.clone())
            }
            _ => Key::Apart(self.spaces.len()),
        };
        *self.by_key.entry(key).or_insert_with(|| {
            let recorded = self.linker.networks.in_facts(&wanted);
            let space = AddressSpace::new(self.from.run.clone(), cloud, wanted.field, network.cloned());
            self.spaces.push(AddressSpace { recorded, ..space });
            self.spaces.len() - 1
        })
    }
}

/// Tells each space of the subnets that other runs put in its network. The facts come last.
pub(super) fn complete(mut runs: Vec<Vec<AddressSpace>>, linked: &[&Deployment]) -> Vec<Vec<AddressSpace>> {
    let mut members: FxHashMap<_, Vec<_>> = FxHashMap::default();
    for space in runs.iter().flatten().chain(linked.iter().flat_map(|deployment| &deployment.address_spaces)) {
        if let Some(network) = space.network.as_ref().filter(|network| network.is_certain) {
            members.entry(Rc::as_ptr(&network.item)).or_default().extend(space.subnets.iter().cloned());
        }
    }
    for space in runs.iter_mut().flatten() {
        let mut known = LazyCell::new(|| Known::of(&space.subnets));
        let is_own = |network: &Match<Network>| network.is_certain && network.site.is_in(&space.run);
        for network in space.network.iter().chain(&space.recorded).filter(|network| !is_own(network)) {
            for subnet in members.get(&Rc::as_ptr(&network.item)).into_iter().flatten() {
                // Roots that add to another's network may be alternatives, so only its owner's subnets count.
                if subnet.site.is_in(&network.site.place.run) && !known.may_hold(subnet) {
                    known.add(subnet);
                    space.other_subnets.push(Match { item: subnet.clone(), is_certain: network.is_certain });
                }
            }
        }
    }
    runs
}

/// The subnets that a space has already. A subnet must not meet itself, or its own record, a second time.
#[derive(Default)]
struct Known {
    addresses: FxHashSet<Rc<str>>,
    /// The regions of those of each name.
    names: FxHashMap<Word, Vec<Word>>,
    ranges_of_unnamed: FxHashSet<Word>,
}

impl Known {
    fn of(subnets: &[Rc<Subnet>]) -> Self {
        let mut known = Self::default();
        subnets.iter().for_each(|subnet| known.add(subnet));
        known
    }

    fn add(&mut self, subnet: &Subnet) {
        self.addresses.insert(subnet.site.place.address.clone());
        match subnet.name.text() {
            Some(_) => self.names.entry(Word::of(&subnet.name)).or_default().push(Word::last_of(&subnet.region)),
            None => self.ranges_of_unnamed.extend(subnet.ranges.iter().map(Word::of)),
        }
    }

    fn may_hold(&self, subnet: &Subnet) -> bool {
        let region = Word::last_of(&subnet.region);
        let mut regions = self.names.get(&Word::of(&subnet.name)).into_iter().flatten();
        subnet.site.is_fact() && self.addresses.contains(&subnet.site.place.address)
            || regions.any(|known| known.agrees(&region, false) != Some(false))
            || subnet.ranges.iter().any(|range| self.ranges_of_unnamed.contains(&Word::of(range)))
    }
}
