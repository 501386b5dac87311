//! The address plan as text.

use diagnostic::counted;
use model::Cloud;

use super::{Heading, PlannedCluster, PlannedNetwork, PlannedRange, PlannedSubnet, Use};
use crate::words::one_line;

const MOST_FREE_BLOCKS: usize = 4;

struct Node {
    text: String,
    children: Vec<Node>,
}

pub fn render(networks: &[PlannedNetwork]) -> String {
    let mut text = String::new();
    for run in networks.chunk_by(|a, b| (&a.root, &a.scenario) == (&b.root, &b.scenario)) {
        let scenario = run[0].scenario.as_ref().map(|scenario| format!(" with {scenario}")).unwrap_or_default();
        text.push_str(if text.is_empty() { "" } else { "\n" });
        Node { text: format!("{}{scenario}", run[0].root), children: run.iter().map(network).collect() }
            .write("", &mut text);
    }
    if text.is_empty() { "No networks or clusters.\n".into() } else { text }
}

impl Node {
    fn leaf(text: String) -> Self {
        Self { text, children: Vec::new() }
    }

    fn write(&self, indent: &str, out: &mut String) {
        out.extend([&one_line(&self.text), "\n"]);
        for (index, child) in self.children.iter().enumerate() {
            let (branch, below) =
                if index + 1 == self.children.len() { ("└─ ", "   ") } else { ("├─ ", "│  ") };
            out.extend([indent, branch]);
            child.write(&format!("{indent}{below}"), out);
        }
    }
}

fn network(network: &PlannedNetwork) -> Node {
    let kind = match network.cloud {
        Cloud::Google => "Google network",
        Cloud::Aws => "AWS VPC",
        Cloud::Azure => "Azure network",
    };
    let mut children: Vec<_> = network.ranges.iter().map(range).collect();
    children.extend(network.subnets.iter().map(subnet));
    children.extend(network.clusters.iter().map(cluster));
    children.extend(network.peers.iter().map(|peer| Node::leaf(format!("peered with {peer}"))));
    if !network.free.is_empty() {
        let (largest, rest) = network.free.split_at(network.free.len().min(MOST_FREE_BLOCKS));
        let rest = if rest.is_empty() { String::new() } else { format!(" and {}", counted(rest.len(), "more block")) };
        children.push(Node::leaf(format!("free: {}{rest}", largest.join(", "))));
    }
    Node { text: heading(kind, &network.heading, (!network.is_declared).then_some("not declared here")), children }
}

fn subnet(subnet: &PlannedSubnet) -> Node {
    let children = subnet.ranges.iter().map(range).collect();
    Node { text: heading("subnet", &subnet.heading, subnet.location.as_deref()), children }
}

fn cluster(cluster: &PlannedCluster) -> Node {
    let pools = (!cluster.pools.is_empty()).then(|| Node::leaf(format!("pools: {}", cluster.pools.join(", "))));
    Node {
        text: heading("cluster", &cluster.heading, cluster.location.as_deref()),
        children: pools.into_iter().collect(),
    }
}

fn heading(kind: &str, heading: &Heading, remark: Option<&str>) -> String {
    let name = heading.name.as_deref().or(heading.address.as_deref()).unwrap_or("(unknown)");
    let place = heading.place.as_ref().map(|place| format!("{}:{}", place.file, place.range.start.line));
    let origin = heading.known_from.as_ref().map(|origin| format!("from {origin}"));
    let remarks: Vec<_> = remark.into_iter().chain(place.as_deref().or(origin.as_deref())).collect();
    format!("{kind} {name} ({})", remarks.join(", "))
}

fn range(range: &PlannedRange) -> Node {
    let role = range.name.as_ref().map_or_else(|| range.role.replace('_', " "), |name| format!("secondary {name}"));
    let overlaps = range.overlaps.iter().map(|other| format!("OVERLAPS {other}"));
    let children = overlaps.chain(range.used_by.iter().map(usage)).map(Node::leaf).collect();
    Node { text: format!("{}  {role}", range.cidr), children }
}

fn usage(usage: &Use) -> String {
    let room = usage.nodes_that_fit.map(|nodes| format!(": room for {}", counted(nodes, "node")));
    let density = usage.pods_per_node.map(|pods| format!(" at {pods} Pods each"));
    format!(
        "{} of {}{}{}",
        usage.purpose.replace('_', " "),
        usage.cluster,
        room.unwrap_or_default(),
        density.unwrap_or_default()
    )
}
