//! The ranges that cannot stand where they are. The rules report them, and the address plan marks them.

use ipnet::IpNet;

use super::{AddressSpace, Cloud, Deployment, Field, Peer, Range, Realm, Role, cidr};

/// Two ranges that overlap, of a network and a peer or of two of its peers.
pub struct PeeredClash<'a> {
    pub ranges: [Range<'a>; 2],
    /// The peerings that bring them together.
    pub peerings: Vec<&'a Peer>,
}

impl AddressSpace {
    /// The ranges of AKS and EKS clusters that overlap the network, each with the first of its ranges that it does.
    pub fn inner_clashes(&self) -> Vec<(Range<'_>, Range<'_>)> {
        let (subnets, bounds) = (self.network_ranges(), self.bounding_ranges());
        let with_rival = |inner: Range<'_>| {
            let (subnets, bounds) = match (self.cloud, inner.role, inner.field.is_default()) {
                (Cloud::Aws, ..) => (&[][..], &bounds[..]),
                (_, Role::Services, false) => (&subnets[..], &bounds[..]),
                (_, Role::Pods, true) => return None,
                // Many a working network is all of 10.0.0.0/8, with its subnets clear of the default Service range.
                _ => (&subnets[..], &[][..]),
            };
            subnets.iter().chain(bounds).find(|range| cidr::overlap(range.cidr, inner.cidr)).cloned()
        };
        self.inner_ranges().filter_map(|inner| with_rival(inner.clone()).map(|rival| (inner, rival))).collect()
    }
}

impl Deployment {
    /// The subnets' ranges that lie outside their network, where all of its bounds are known.
    pub fn strays<'a>(&self, space: &'a AddressSpace) -> Vec<Range<'a>> {
        let may_have_more = space.cloud == Cloud::Aws
            && self.added_ranges.iter().any(|each| each.cloud == Cloud::Aws && each.network.target().is_none());
        let bounds: Option<Vec<_>> = space.bounds().map(Field::cidr).collect();
        let Some(bounds) = bounds.filter(|_| space.network.is_some() && !may_have_more) else { return Vec::new() };
        let bounds = IpNet::aggregate(&bounds);
        let is_outside = |range: &Range| {
            bounds.iter().any(|bound| bound.addr().is_ipv4() == range.cidr.addr().is_ipv4())
                && !bounds.iter().any(|bound| bound.contains(&range.cidr))
        };
        space.subnets.iter().flat_map(|subnet| subnet.known_ranges()).filter(is_outside).collect()
    }

    /// Whether a caller, or a module out of our sight, may add a block to the network.
    pub fn may_widen_unseen(&self, space: &AddressSpace) -> bool {
        space.cloud == Cloud::Aws && !self.shows_all(Realm::Cloud)
    }

    pub fn peered_clashes<'a>(&'a self, space: &'a AddressSpace) -> Vec<PeeredClash<'a>> {
        if space.peers.is_empty() {
            return Vec::new();
        }
        let peers = space.peers.iter().map(|peer| (Some(peer), &self.address_spaces[peer.space]));
        let sides = [(None, space)].into_iter().chain(peers);
        let (ways, ranges): (Vec<Option<&Peer>>, Vec<_>) =
            sides.flat_map(|(way, side)| routed(side).into_iter().map(move |range| (way, range))).unzip();
        let blocks: Vec<_> = ranges.iter().map(|range| range.cidr).collect();
        let conflict = |a: usize, b: usize| {
            ways[a].map(|peer| peer.space) != ways[b].map(|peer| peer.space)
                && (space.cloud != Cloud::Aws || ways[a].is_none())
                && ranges[a].coexists_with(&ranges[b])
                // A control plane's own peering reaches no further than the next network.
                && (ways[a].is_none() || !ranges[a].is_of_cluster() && !ranges[b].is_of_cluster())
        };
        let clash = |(a, b): (usize, usize)| PeeredClash {
            ranges: [ranges[a].clone(), ranges[b].clone()],
            peerings: ways[a].into_iter().chain(ways[b]).collect(),
        };
        cidr::overlaps(&blocks, conflict).into_iter().map(clash).collect()
    }
}

/// What a peer learns routes to.
fn routed(space: &AddressSpace) -> Vec<Range<'_>> {
    let mut ranges = if space.cloud == Cloud::Google { space.ranges() } else { space.bounding_ranges() };
    ranges.retain(|range| !matches!(range.role, Role::Reserved | Role::Services));
    ranges
}
