use std::collections::HashMap;
use std::rc::Rc;

use diagnostic::{Gap, NotChecked};
use model::{AddressSpace, Cluster, Deployment, Field, Range, Role, Site, Subnet};
use rules::Project;
use syntax::{FileId, Span};
use terraform::{Fault, RemoteCall};

use super::notes::{Marks, Notes, network_name, network_title, shown};
use super::{AddressPlan, Heading, Place, PlannedCluster, PlannedNetwork, PlannedRange, PlannedSubnet, tree};
use crate::Inspection;
use crate::document::Document;

impl AddressPlan {
    pub fn new(inspection: &Inspection) -> Self {
        let mut not_checked = Vec::from_iter(inspection.projects.iter().flat_map(unparsed));
        let mut builder = Builder { inspection, documents: HashMap::new(), has_unparsed: !not_checked.is_empty() };
        let mut networks = Vec::new();
        for deployment in inspection.projects.iter().flat_map(|project| project.deployments) {
            // A module with unknown inputs builds nothing by itself.
            let is_shown = |space: &&AddressSpace| !deployment.is_partial || !space.ranges().is_empty();
            let spaces = deployment.address_spaces.iter().filter(is_shown);
            let notes = Notes::of(deployment);
            networks.extend(spaces.map(|space| builder.network(deployment, space, &notes)));
        }
        not_checked.extend(inspection.projects.iter().flat_map(unread_modules));
        not_checked.sort();
        not_checked.dedup();
        not_checked.iter_mut().for_each(|gap| gap.file = inspection.options.shown_path(&gap.file));
        Self { version: 1, rendered: tree::render(&networks, &not_checked), networks, not_checked }
    }
}

struct Builder<'a> {
    inspection: &'a Inspection<'a>,
    documents: HashMap<FileId, Document>,
    has_unparsed: bool,
}

impl Builder<'_> {
    fn network(&mut self, deployment: &Deployment, space: &AddressSpace, notes: &Notes) -> PlannedNetwork {
        let apart =
            space.ranges().into_iter().filter(|range| !matches!(range.role, Role::Primary | Role::Secondary(_)));
        let apart = apart.chain(space.inner_ranges());
        let doubt = doubt_of_free(deployment, space).or(self.has_unparsed.then_some("a file has a syntax error"));
        let free = doubt.is_none().then(|| deployment.free_blocks(space).largest_first());
        let subnets = space.subnets.iter().chain(space.other_subnets.iter().map(|subnet| &subnet.item));
        let peers = space.peers.iter().map(|peer| network_title(&deployment.address_spaces[peer.space]));
        let heading = match &space.network {
            Some(network) => self.heading(&network.site, &network.name, space),
            None => Heading { name: None, address: None, place: self.place(space.name.span), known_from: None },
        };
        PlannedNetwork {
            heading: Heading { name: network_name(space), ..heading },
            cloud: space.cloud,
            root: self.inspection.options.shown_path(&space.run.root),
            scenario: space.run.scenario.clone(),
            is_declared: space.network.is_some(),
            ranges: self.ranges(space.bounding_ranges().into_iter().chain(apart), notes),
            subnets: subnets.map(|subnet| self.subnet(subnet, space, notes)).collect(),
            clusters: space.clusters.iter().map(|cluster| self.cluster(cluster, space)).collect(),
            peers: peers.collect(),
            free: free.iter().flatten().map(ToString::to_string).collect(),
            free_unknown_because: doubt,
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
        let planned = |(range, marks): (Range, Marks)| PlannedRange {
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
            used_by: notes.uses_of(&range),
            overlaps: marks.overlaps,
            peer_overlaps: marks.peer_overlaps,
            is_outside_network: marks.is_outside,
            is_default: range.field.is_default() && range.is_of_cluster(),
        };
        let shown = ranges.filter(|range| !range.field.value.is_secret());
        shown.map(|range| (range.clone(), notes.marks_of(&range))).map(planned).collect()
    }

    fn heading(&mut self, site: &Site, name: &Field, space: &AddressSpace) -> Heading {
        Heading {
            name: shown(name),
            address: (!site.is_fact()).then(|| site.place.address.to_string()),
            place: self.place(site.span),
            known_from: (!site.is_in(&space.run)).then(|| self.inspection.options.shown_path(&site.place.run.root)),
        }
    }

    fn place(&mut self, span: Span) -> Option<Place> {
        let file = Some(self.inspection.sources.file(span.file)).filter(|_| !span.is_builtin())?;
        let document =
            self.documents.entry(span.file).or_insert_with(|| Document::new(Rc::clone(&file), Default::default()));
        let (start, end) = (document.position(span.start as usize), document.position(span.end as usize));
        Some(Place { file: self.inspection.options.shown_path(&file.path), range: crate::Range { start, end } })
    }
}

/// Why no block can be called free, if none can. What we do not know may lie anywhere.
fn doubt_of_free(deployment: &Deployment, space: &AddressSpace) -> Option<&'static str> {
    let subnets = || space.subnets.iter().chain(space.other_subnets.iter().map(|subnet| &subnet.item));
    let of_subnets = subnets().flat_map(|it| it.ranges.iter().chain(it.secondary_ranges.iter().map(|it| &it.cidr)));
    let given = || of_subnets.clone().chain(space.bounds()).filter(|range| !range.is_absent());
    let is_adrift = |subnet: &Rc<Subnet>| {
        subnet.cloud == space.cloud && subnet.network.field.is_unknown() && subnet.network.target().is_none()
    };
    let reasons = [
        (space.network.is_none(), "the network is not declared here"),
        (deployment.has_unseen_parts, "a module that was not read may add ranges"),
        (given().any(Field::is_unknown) || subnets().any(|it| it.has_unseen_ranges), "a range is not known"),
        // The gap would give it away.
        (given().any(|range| range.value.is_secret()), "a range is sensitive"),
        (given().any(|range| range.cidr().is_none()), "a range is malformed"),
        (deployment.subnets.iter().any(is_adrift), "a subnet's network is not known"),
    ];
    reasons.into_iter().find(|(holds, _)| *holds).map(|(_, reason)| reason)
}

/// The files that do not parse. Each may declare anything.
fn unparsed(project: &Project) -> Vec<NotChecked> {
    let in_terraform = project.terraform.problems.iter().filter(|problem| matches!(problem.fault, Fault::Syntax(_)));
    let spans = in_terraform.map(|problem| problem.span).chain(project.ansible.unparsed.iter().map(|error| error.span));
    let gap = |span: Span| NotChecked {
        kind: Gap::FileNotRead,
        file: project.sources.file(span.file).path.clone(),
        message: "it has a syntax error, so the plan may lack what it declares".into(),
    };
    spans.map(gap).collect()
}

fn unread_modules(project: &Project) -> Vec<NotChecked> {
    let calls = project.terraform.root.iter().flat_map(|root| &root.plans).flat_map(|plan| &plan.remote_calls);
    let gap = |call: &RemoteCall| NotChecked {
        kind: Gap::ModuleNotOnDisk,
        file: project.sources.file(call.site.span.file).path.clone(),
        message: format!("module `{}` is not on disk, so the plan lacks what it builds", call.call.name),
    };
    calls.filter(|call| call.has_unseen_parts()).map(gap).collect()
}
