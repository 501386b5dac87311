use std::rc::Rc;

use diagnostic::Run;
use ipnet::IpNet;

use super::{
    AddedRange, Cloud, Cluster, Deployment, Field, FreeBlocks, Match, Network, NodePool, Service, Site, Subnet, cidr,
};

const AKS_PODS: &str = "10.244.0.0/16";
const AKS_SERVICES: &str = "10.0.0.0/16";

/// One network as one run sees it.
pub struct AddressSpace {
    pub run: Rc<Run>,
    pub cloud: Cloud,
    /// How the run names it.
    pub name: Field,
    /// Absent where nothing that we see declares it.
    pub network: Option<Match<Network>>,
    /// Its record in the facts.
    pub recorded: Option<Match<Network>>,
    pub subnets: Vec<Rc<Subnet>>,
    /// Those that are not this run's, but the facts' or the network's owner's.
    pub other_subnets: Vec<Match<Subnet>>,
    pub added_ranges: Vec<Rc<AddedRange>>,
    pub clusters: Vec<Rc<Cluster>>,
    /// The [`Cluster::inner_ranges`] of each of them.
    pub(super) inner: Vec<(Rc<Cluster>, Field, Role<'static>)>,
    pub pools: Vec<Match<NodePool>>,
    pub peers: Vec<Peer>,
}

pub struct Peer {
    /// Its index among the spaces of the run.
    pub space: usize,
    pub site: Site,
    /// Both directions are declared, without which a peering is not active.
    pub is_mutual: bool,
}

/// A block of addresses that something takes for itself.
#[derive(Clone)]
pub struct Range<'a> {
    pub cidr: IpNet,
    pub field: &'a Field,
    pub site: &'a Site,
    /// The name of the network, subnet or cluster.
    pub owner: &'a Field,
    pub role: Role<'a>,
    /// It is certainly in this network.
    pub is_certain: bool,
    /// This run asks for it.
    pub is_own: bool,
}

#[derive(Clone, Copy)]
pub enum Role<'a> {
    /// What an AWS or Azure network has for its subnets.
    Network,
    Primary,
    /// With its name.
    Secondary(&'a Field),
    /// For private access to Google's services.
    Reserved,
    ControlPlane,
    Pods,
    /// The Pod range of one node pool.
    PoolPods,
    Services,
}

impl AddressSpace {
    pub(super) fn new(run: Rc<Run>, cloud: Cloud, name: &Field, network: Option<Match<Network>>) -> Self {
        let name = network.iter().map(|network| &network.name).find(|own| own.text().is_some()).unwrap_or(name).clone();
        let (recorded, subnets, other_subnets, added_ranges, clusters, inner, pools, peers) = Default::default();
        Self {
            run,
            cloud,
            name,
            network,
            recorded,
            subnets,
            other_subnets,
            added_ranges,
            clusters,
            inner,
            pools,
            peers,
        }
    }

    /// The blocks that subnets must lie in, of which some may be unknown. Google has none.
    pub fn bounds(&self) -> impl Iterator<Item = &Field> {
        let added = self.added_ranges.iter().filter(|range| range.cloud != Cloud::Google).map(|range| &range.cidr);
        self.network.iter().flat_map(|network| &network.ranges).chain(added)
    }

    /// Those of the bounds that are known.
    pub fn bounding_ranges(&self) -> Vec<Range<'_>> {
        let declared = self.network.iter().flat_map(|network| {
            let ranges = network
                .ranges
                .iter()
                .filter_map(|field| Range::new(field, &network.site, &network.name, Role::Network));
            ranges.map(|range| Range { is_certain: network.is_certain, is_own: network.site.is_in(&self.run), ..range })
        });
        let added = self.added_ranges.iter().filter(|range| range.cloud != Cloud::Google);
        declared
            .chain(added.filter_map(|range| Range::new(&range.cidr, &range.site, &self.name, Role::Network)))
            .collect()
    }

    /// The known ranges of subnets and reservations, those of other runs first.
    pub fn network_ranges(&self) -> Vec<Range<'_>> {
        let others = self.other_subnets.iter().flat_map(|subnet| {
            // An AWS subnet has no name by which to tell its record from another subnet.
            let is_certain = subnet.is_certain && subnet.cloud != Cloud::Aws;
            subnet.item.known_ranges().map(move |range| Range { is_certain, is_own: false, ..range })
        });
        let reserved = self.added_ranges.iter().filter(|range| range.cloud == Cloud::Google);
        let reserved = reserved.filter_map(|range| Range::new(&range.cidr, &range.site, &range.cidr, Role::Reserved));
        others.chain(self.subnets.iter().flat_map(|subnet| subnet.known_ranges())).chain(reserved).collect()
    }

    /// Those and the ranges that GKE adds to the network for its clusters.
    pub fn ranges(&self) -> Vec<Range<'_>> {
        let mut ranges = self.network_ranges();
        for cluster in &self.clusters {
            let Some(gke) = cluster.gke() else { continue };
            let asked = [
                (&gke.master_cidr, Role::ControlPlane),
                (&gke.routes_cidr, Role::Pods),
                (&cluster.pod_cidr, Role::Pods),
                (&cluster.service_cidr, Role::Services),
            ];
            // A CIDR beside a range's name is a fault of its own, and mostly repeats that range.
            let has_names =
                gke.pod_range_name.is_filled() != Some(false) || gke.service_range_name.is_filled() != Some(false);
            let asked = asked.into_iter().filter(|(_, role)| !has_names || matches!(role, Role::ControlPlane));
            ranges.extend(asked.filter_map(|(field, role)| Range::new(field, &cluster.site, &cluster.name, role)));
        }
        let pools = self.pools.iter().filter(|pool| pool.is_certain && pool.creates_pod_range.flag() == Some(true));
        ranges.extend(pools.filter_map(|pool| Range::new(&pool.pod_cidr, &pool.site, &pool.name, Role::PoolPods)));
        ranges
    }

    /// The ranges that AKS and EKS use within their clusters. They are no part of the network, and two may be equal.
    pub fn inner_ranges(&self) -> impl Iterator<Item = Range<'_>> {
        self.inner.iter().filter_map(|(cluster, field, role)| Range::new(field, &cluster.site, &cluster.name, *role))
    }

    pub fn is_auto_mode(&self) -> bool {
        self.network.as_ref().is_some_and(|network| network.creates_subnets.flag() == Some(true))
    }
}

impl Deployment {
    /// What is left of a network's bounds, or on Google of the private blocks that it draws on.
    pub fn free_blocks(&self, space: &AddressSpace) -> FreeBlocks {
        let mut taken: Vec<_> = space.ranges().iter().map(|range| range.cidr).collect();
        let is_drawn_on = |block: &IpNet| taken.iter().any(|range| block.contains(range));
        let within: Vec<_> = match space.cloud {
            Cloud::Google => cidr::PRIVATE.into_iter().filter(is_drawn_on).collect(),
            _ => space.bounds().filter(|bound| !bound.value.is_secret()).filter_map(Field::cidr).collect(),
        };
        taken.extend(
            space.peers.iter().flat_map(|peer| self.address_spaces[peer.space].ranges()).map(|range| range.cidr),
        );
        taken.extend(space.inner_ranges().map(|range| range.cidr));
        taken.extend(space.is_auto_mode().then_some(cidr::AUTO_MODE));
        FreeBlocks::new(&within, &taken)
    }
}

/// The ranges that overlap and `conflict`, each pair in the order of `ranges`.
pub fn overlapping<'r, 'a>(
    ranges: &'r [Range<'a>],
    conflict: fn(&Range, &Range) -> bool,
) -> Vec<(&'r Range<'a>, &'r Range<'a>)> {
    let blocks: Vec<_> = ranges.iter().map(|range| range.cidr).collect();
    let pairs = cidr::overlaps(&blocks, |a, b| ranges[a].coexists_with(&ranges[b]) && conflict(&ranges[a], &ranges[b]));
    pairs.into_iter().map(|(earlier, later)| (&ranges[earlier], &ranges[later])).collect()
}

impl Cluster {
    /// The Pod and Service ranges that AKS and EKS keep apart from the network, with AKS's defaults.
    pub fn inner_ranges(&self) -> Vec<(Field, Role<'static>)> {
        let or_default = |given: Vec<Field>, field: &Field, default: &str| match given.is_empty() {
            true => vec![field.clone().or_default(default)],
            false => given,
        };
        let (pods, services) = match &self.service {
            Service::Gke(_) => return Vec::new(),
            Service::Eks(_) => (Vec::new(), self.service_ranges()),
            Service::Aks(aks) => {
                let pods = match aks.is_flat() {
                    Some(false) if aks.network_plugin.text() == Some("none") => self.pod_ranges(),
                    Some(false) => or_default(self.pod_ranges(), &self.pod_cidr, AKS_PODS),
                    _ => Vec::new(),
                };
                (pods, or_default(self.service_ranges(), &self.service_cidr, AKS_SERVICES))
            }
        };
        let pods = pods.into_iter().map(|range| (range, Role::Pods));
        pods.chain(services.into_iter().map(|range| (range, Role::Services))).collect()
    }
}

impl Subnet {
    pub fn known_ranges(&self) -> impl Iterator<Item = Range<'_>> {
        let primary = self.ranges.iter().map(|field| (field, Role::Primary));
        let secondary = self.secondary_ranges.iter().map(|range| (&range.cidr, Role::Secondary(&range.name)));
        let ranges = primary.chain(secondary).filter(|_| !self.may_overlap);
        ranges.filter_map(|(field, role)| Range::new(field, &self.site, &self.name, role))
    }
}

impl<'a> Range<'a> {
    fn new(field: &'a Field, site: &'a Site, owner: &'a Field, role: Role<'a>) -> Option<Self> {
        Some(Self { cidr: field.cidr()?, field, site, owner, role, is_certain: true, is_own: true })
    }

    pub fn is_of_cluster(&self) -> bool {
        matches!(self.role, Role::ControlPlane | Role::Pods | Role::PoolPods | Role::Services)
    }

    /// Whether both can be there at once. Two sites that may not exist may exclude each other.
    pub fn coexists_with(&self, other: &Range) -> bool {
        self.site.is_certain || other.site.is_certain || self.site.is(other.site)
    }
}

/// As in `the secondary range "pods" of subnet "nodes"`.
impl std::fmt::Display for Range<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let kind = match self.role {
            Role::Network => "network",
            Role::PoolPods => "pool",
            _ if self.is_of_cluster() => "cluster",
            _ => "subnet",
        };
        let owner = self.site.called(kind, self.owner);
        match self.role {
            Role::Network | Role::Primary => write!(f, "the range of {owner}"),
            Role::Secondary(name) => write!(f, "the secondary range {name} of {owner}"),
            Role::Reserved => write!(f, "the range that `{}` reserves", self.site.place.address),
            Role::ControlPlane => write!(f, "the control plane range of {owner}"),
            Role::Pods | Role::PoolPods => write!(f, "the Pod range of {owner}"),
            Role::Services => write!(f, "the Service range of {owner}"),
        }?;
        if self.is_own { Ok(()) } else { write!(f, " in {}", self.site.place.run.root) }
    }
}
