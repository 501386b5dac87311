//! How many addresses a cluster's nodes take from each range. What is unknown is left out, so each sum is a floor.

use std::collections::BTreeSet;
use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Aks, Cloud, Cluster, Field, Gke, Match, NodePool, Role, Service, Site, Subnet, cidr, region_of};

const GKE_PODS: u64 = 110;
const GKE_AUTOPILOT_PODS: u64 = 32;
const GKE_REGIONAL_ZONES: u64 = 3;
const GOOGLE_RESERVED: u64 = 4;
const AKS_PODS: u64 = 30;
const AKS_POD_BLOCK: u64 = 256;
const AZURE_RESERVED: u64 = 5;
const AWS_RESERVED: u64 = 5;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Moment {
    /// The pools that are built with the cluster, even if they are removed at once.
    Creation,
    /// The first nodes of the pools that stay.
    Start,
    /// Every pool at its maximum.
    Peak,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Purpose {
    Nodes,
    Pods,
}

/// A range that nodes draw on.
#[derive(Clone)]
pub struct Supply {
    pub purpose: Purpose,
    pub range: Field,
    pub prefix: u8,
    /// The addresses that the cloud keeps for itself.
    pub reserved: u64,
    pub is_certain: bool,
}

/// What one node takes from a range.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Share {
    pub addresses: u64,
    /// The number of Pods that decides it, if that does.
    pub pods: Option<u64>,
}

/// The nodes of one pool.
#[derive(Clone)]
pub struct Nodes {
    pub site: Site,
    pub count: Field,
    pub per_zone: u64,
    pub zones: u64,
    /// The nodes that an upgrade adds for a while.
    pub surge: u64,
}

/// All that draws on one range at one moment.
pub struct Load {
    pub supply: Supply,
    pub demands: Vec<(Nodes, Share)>,
}

/// A range that runs out, at the first moment at which it does.
pub struct Shortage {
    pub cluster: Rc<Cluster>,
    pub moment: Moment,
    pub load: Load,
}

impl Shortage {
    pub fn is_of(&self, cloud: Cloud, purpose: Purpose) -> bool {
        self.cluster.cloud() == cloud && self.load.supply.purpose == purpose
    }
}

impl Supply {
    fn new(purpose: Purpose, range: &Field, reserved: u64, is_certain: bool) -> Option<Self> {
        Some(Self { purpose, range: range.clone(), prefix: range.prefix()?, reserved, is_certain })
    }

    pub fn addresses(&self) -> u64 {
        cidr::size(self.prefix).saturating_sub(self.reserved)
    }

    pub fn nodes_that_fit(&self, share: Share) -> u64 {
        self.addresses() / share.addresses
    }
}

impl Nodes {
    fn new(site: &Site, count: &Field, zones: Option<u64>) -> Option<Self> {
        Some(Self { site: site.clone(), count: count.clone(), per_zone: count.positive()?, zones: zones?, surge: 0 })
    }

    pub fn total(&self) -> u64 {
        self.per_zone.saturating_mul(self.zones).saturating_add(self.surge)
    }
}

impl Load {
    pub fn addresses(&self) -> u64 {
        let each = self.demands.iter().map(|(nodes, share)| nodes.total().saturating_mul(share.addresses));
        each.fold(0, u64::saturating_add)
    }

    fn fits(&self) -> bool {
        self.addresses() <= self.supply.addresses()
    }
}

impl Cluster {
    /// The ranges that a node of `pool`, or of the default pool, draws on.
    pub fn supplies(&self, pool: Option<&NodePool>) -> Vec<(Supply, Share)> {
        let supplies = match (&self.service, pool) {
            (Service::Gke(gke), _) => [gke_node_supply(self, gke), gke_pod_supply(self, gke, pool)],
            (Service::Aks(aks), Some(pool)) => [aks_node_supply(aks, pool), aks_pod_supply(self, aks)],
            (Service::Eks(_), _) => return eks_supplies(self, pool),
            _ => [None, None],
        };
        supplies.into_iter().flatten().collect()
    }

    pub(super) fn shortages(self: &Rc<Self>) -> Vec<Shortage> {
        let mut shortages = Vec::new();
        // GKE refuses such a range whatever the nodes.
        let is_refused = self.gke().is_some() && self.pod_cidr.prefix() > Some(Gke::SMALLEST_POD_CIDR);
        // An EKS node takes addresses only as it gets Pods, and from any subnet of its group.
        if is_refused || self.eks().is_some() {
            return shortages;
        }
        let creation = (!self.exists.get()).then_some(Moment::Creation);
        let mut exhausted = FxHashSet::default();
        for moment in creation.into_iter().chain([Moment::Start, Moment::Peak]) {
            for load in self.loads(moment).into_iter().filter(|load| !load.fits()) {
                let Supply { purpose, range, .. } = &load.supply;
                let is_sole = moment == Moment::Creation || !self.may_draw_on_more(*purpose);
                if is_sole && exhausted.insert((*purpose, range.value.to_text())) {
                    shortages.push(Shortage { cluster: self.clone(), moment, load });
                }
            }
        }
        shortages
    }

    fn may_draw_on_more(&self, purpose: Purpose) -> bool {
        self.gke().is_some_and(|gke| {
            let has_more_ranges = purpose == Purpose::Pods && gke.additional_pod_ranges.is_filled() != Some(false);
            has_more_ranges || gke.additional_subnets.is_filled() != Some(false) || !gke.creates_subnet.is_off()
        })
    }

    fn loads(&self, moment: Moment) -> Vec<Load> {
        let pools: Vec<_> = self.pools().into_iter().filter(|pool| self.has_at(moment, pool)).collect();
        let declared = pools.iter().filter_map(|pool| Some((self.nodes_of(pool, moment)?, Some(&**pool))));
        let (mut loads, mut by_range) = (Vec::new(), FxHashMap::default());
        for (nodes, pool) in self.default_nodes(moment).map(|nodes| (nodes, None)).into_iter().chain(declared) {
            for (supply, share) in self.supplies(pool) {
                let key = (supply.purpose, supply.range.span, supply.range.value.to_text());
                let index = *by_range.entry(key).or_insert_with(|| {
                    loads.push(Load { supply, demands: Vec::new() });
                    loads.len() - 1
                });
                loads[index].demands.push((nodes.clone(), share));
            }
        }
        loads
    }

    fn has_at(&self, moment: Moment, pool: &Match<NodePool>) -> bool {
        let is_inline = pool.site.is(&self.site);
        let is_there = pool.is_certain && (is_inline || pool.site.is_certain);
        is_there && if moment == Moment::Creation { is_inline } else { self.keeps(pool) }
    }

    /// False for a default pool that may be removed once the cluster stands.
    pub fn keeps(&self, pool: &NodePool) -> bool {
        !pool.site.is(&self.site) || pool.name.text() != Some("default-pool") || self.keeps_default_pool()
    }

    fn keeps_default_pool(&self) -> bool {
        self.gke().is_some_and(|gke| gke.removes_default_pool.is_off())
    }

    fn default_nodes(&self, moment: Moment) -> Option<Nodes> {
        let gke = self.gke().filter(|gke| gke.autopilot.is_off() && gke.inline_pools.is_filled() == Some(false))?;
        let is_there = moment == Moment::Creation || self.keeps_default_pool();
        Nodes::new(&self.site, &gke.initial_node_count, self.zones(None)).filter(|_| is_there)
    }

    fn nodes_of(&self, pool: &NodePool, moment: Moment) -> Option<Nodes> {
        let zones = self.zones(Some(pool));
        let first = match self.service {
            Service::Aks(_) => pool.node_count.clone().or(pool.min_count.clone()),
            _ => pool.node_count.clone().or(pool.initial_node_count.clone()),
        };
        // A maximum that is only a module's default says nothing of what the user expects.
        let most = |count: &Field, zones| {
            Nodes::new(&pool.site, count, zones)
                .filter(|_| !pool.site.takes_default(count) && pool.autoscaling.flag() == Some(true))
        };
        let at_start = Nodes::new(&pool.site, &first, zones);
        if moment != Moment::Peak {
            return at_start;
        }
        let nodes = most(&pool.total_max_count, Some(1)).or(most(&pool.max_count, zones)).or(at_start)?;
        Some(Nodes { surge: surge(&pool.max_surge, nodes.per_zone), ..nodes })
    }

    /// How many zones a count is multiplied by.
    fn zones(&self, pool: Option<&NodePool>) -> Option<u64> {
        let Some(gke) = self.gke() else { return Some(1) };
        let listed =
            |zones: &Field| zones.items()?.iter().map(|zone| zone.value.to_text()).collect::<Option<BTreeSet<_>>>();
        let mut zones = pool.map_or(Some(BTreeSet::new()), |pool| listed(&pool.zones))?;
        if zones.is_empty() {
            zones = listed(&gke.node_locations)?;
            zones.extend(self.location.text().filter(|location| region_of(location) != *location).map(Into::into));
        }
        if zones.is_empty() { self.location.text().map(|_| GKE_REGIONAL_ZONES) } else { Some(zones.len() as u64) }
    }
}

/// The setting is a number, or a percentage that is rounded up.
fn surge(setting: &Field, nodes: u64) -> u64 {
    let percent = setting.text().and_then(|text| text.strip_suffix('%')?.parse::<u64>().ok());
    percent.map(|percent| nodes.saturating_mul(percent).div_ceil(100)).or(setting.positive()).unwrap_or(0)
}

fn is_ipv4(range: &Field) -> bool {
    range.cidr().is_none_or(|cidr| cidr.addr().is_ipv4())
}

fn primary_range(subnet: &Subnet) -> Option<&Field> {
    let mut ranges = subnet.ranges.iter().filter(|range| !range.is_absent() && is_ipv4(range));
    ranges.next().filter(|_| ranges.next().is_none())
}

fn gke_node_supply(cluster: &Cluster, gke: &Gke) -> Option<(Supply, Share)> {
    let subnet = cluster.subnet()?;
    let holds_endpoint =
        gke.private_nodes.flag() == Some(true) && gke.master_cidr.is_absent() && gke.endpoint_subnet.is_absent();
    let reserved = GOOGLE_RESERVED + u64::from(holds_endpoint);
    Some((
        Supply::new(Purpose::Nodes, primary_range(subnet)?, reserved, subnet.is_certain)?,
        Share { addresses: 1, pods: None },
    ))
}

fn gke_pod_supply(cluster: &Cluster, gke: &Gke, pool: Option<&NodePool>) -> Option<(Supply, Share)> {
    let named = |name: &Field| {
        let subnet = cluster.subnet()?;
        Supply::new(Purpose::Pods, &subnet.secondary_range(name)?.cidr, 0, subnet.is_certain)
    };
    let given = |range: &Field| Supply::new(Purpose::Pods, range, 0, true);
    let supply = match pool {
        Some(pool) if !pool.creates_pod_range.is_off() => given(&pool.pod_cidr),
        Some(pool) if pool.pod_range_name.is_filled() != Some(false) => named(&pool.pod_range_name),
        _ => named(&gke.pod_range_name).or(given(&cluster.pod_cidr)).or(given(&gke.routes_cidr)),
    }?;
    let mut limits = pool.map(|pool| &pool.max_pods_per_node).into_iter().chain([&gke.max_pods_per_node]);
    let pods = match limits.find(|pods| !pods.is_absent()) {
        Some(pods) => pods.positive()?,
        None if gke.autopilot.is_off() => GKE_PODS,
        None => gke.autopilot.flag().map(|_| GKE_AUTOPILOT_PODS)?,
    };
    // GKE gives a node twice the addresses that its Pods need, so that none is used again at once.
    let is_doubled =
        gke.pod_overprovision_disabled.is_off() && pool.is_none_or(|pool| pool.pod_overprovision_disabled.is_off());
    let addresses = pods.checked_next_power_of_two()?.checked_mul(if is_doubled { 2 } else { 1 })?;
    Some((supply, Share { addresses, pods: Some(pods) }))
}

impl Aks {
    /// Whether Pods take their addresses from the network, if we can tell.
    pub fn is_flat(&self) -> Option<bool> {
        match self.network_plugin.text()? {
            "azure" if self.network_plugin_mode.is_filled()? => {
                Some(!self.network_plugin_mode.text()?.eq_ignore_ascii_case("overlay"))
            }
            plugin => Some(plugin == "azure"),
        }
    }
}

fn aks_node_supply(aks: &Aks, pool: &NodePool) -> Option<(Supply, Share)> {
    let subnet = pool.subnets.first()?.target()?;
    let pods = match aks.is_flat() == Some(true) && pool.pod_subnet.is_absent() {
        true if pool.max_pods_per_node.is_absent() => Some(AKS_PODS),
        true => Some(pool.max_pods_per_node.positive()?),
        false => None,
    };
    let supply = Supply::new(Purpose::Nodes, primary_range(subnet)?, AZURE_RESERVED, subnet.is_certain)?;
    Some((supply, Share { addresses: pods.unwrap_or(0) + 1, pods }))
}

fn aks_pod_supply(cluster: &Cluster, aks: &Aks) -> Option<(Supply, Share)> {
    let has_blocks = aks.is_flat() == Some(false) && aks.network_plugin.text() != Some("none");
    let is_for_pods = |(range, role): &(Field, Role)| matches!(role, Role::Pods) && is_ipv4(range);
    let (range, _) = cluster.inner_ranges().into_iter().find(is_for_pods).filter(|_| has_blocks)?;
    let supply = Supply::new(Purpose::Pods, &range, 0, !range.is_default())?;
    Some((supply, Share { addresses: AKS_POD_BLOCK, pods: None }))
}

/// What a node takes once it is full of Pods. Without a node group, the nodes are taken to be in the cluster's subnets.
fn eks_supplies(cluster: &Cluster, pool: Option<&NodePool>) -> Vec<(Supply, Share)> {
    let (subnets, types) = match pool {
        Some(pool) if pool.instance_types.is_absent() && pool.launch_template.is_absent() => {
            (&pool.subnets, vec![Field::new("t3.medium".into(), pool.site.span)])
        }
        Some(pool) => (&pool.subnets, pool.instance_types.listed()),
        None if cluster.pools().is_empty() => (&cluster.subnets, Vec::new()),
        None => return Vec::new(),
    };
    let known = types.iter().filter_map(|each| interfaces_of(each.text()?));
    let (interfaces, each) = known.max_by_key(|(interfaces, each)| interfaces * each).unwrap_or(LARGE_INSTANCE);
    // An interface keeps one address for itself, and two Pods use the node's own.
    let share = Share { addresses: interfaces * each, pods: Some(interfaces * (each - 1) + 2) };
    let supply = |subnet: &Match<Subnet>| Supply::new(Purpose::Nodes, primary_range(subnet)?, AWS_RESERVED, false);
    subnets.iter().filter_map(|link| Some((supply(link.target()?)?, share))).collect()
}

const LARGE_INSTANCE: (u64, u64) = (3, 10);

/// The network interfaces of an EC2 instance type, and the IPv4 addresses of each.
fn interfaces_of(instance_type: &str) -> Option<(u64, u64)> {
    let (family, size) = instance_type.split_once('.')?;
    let is_burstable = matches!(family.as_bytes(), [b't', b'3' | b'4', ..]);
    let is_common = matches!(family.as_bytes(), [b'c' | b'm' | b'r', b'5'..=b'7', ..]);
    match size {
        _ if !is_burstable && !is_common => None,
        "nano" | "micro" => Some((2, 2)),
        "small" => Some((if family == "t3a" { 2 } else { 3 }, 4)),
        "medium" => Some(if is_burstable { (3, 6) } else { (2, 4) }),
        "large" => Some(if is_burstable { (3, 12) } else { LARGE_INSTANCE }),
        "xlarge" | "2xlarge" => Some((4, 15)),
        "4xlarge" | "8xlarge" => Some((8, 30)),
        _ => None,
    }
}
