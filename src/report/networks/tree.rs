//! The address plan as text.

use diagnostic::{NotChecked, counted};
use model::Cloud;

use super::{Heading, PlannedCluster, PlannedNetwork, PlannedRange, PlannedSubnet, Use};
use crate::words::one_line;

const BLOCKS_A_LINE: usize = 5;

struct Node {
    text: String,
    children: Vec<Node>,
}

pub fn render(networks: &[PlannedNetwork], gaps: &[NotChecked]) -> String {
    let mut text = String::new();
    for run in networks.chunk_by(|a, b| (&a.root, &a.scenario) == (&b.root, &b.scenario)) {
        let scenario = run[0].scenario.as_ref().map(|scenario| format!(" with {scenario}")).unwrap_or_default();
        text.push_str(if text.is_empty() { "" } else { "\n" });
        Node { text: format!("{}{scenario}", run[0].root), children: run.iter().map(network).collect() }
            .write("", &mut text);
    }
    if text.is_empty() {
        text += if gaps.is_empty() { "No networks or clusters.\n" } else { "No networks in what could be read.\n" };
    }
    text.extend(gaps.iter().map(|gap| format!("not checked: {}: {}\n", one_line(&gap.file), one_line(&gap.message))));
    text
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
    let mut lines = network.free.chunks(BLOCKS_A_LINE).map(|blocks| blocks.join(", "));
    if let Some(first) = lines.next() {
        children.push(Node { text: format!("free: {first}"), children: lines.map(Node::leaf).collect() });
    }
    children.extend(network.free_unknown_because.map(|reason| Node::leaf(format!("free: not known, as {reason}"))));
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
    let peered =
        range.peer_overlaps.iter().map(|other| format!("OVERLAPS {} of {}, by peering", other.cidr, other.network));
    let outside = range.is_outside_network.then(|| "OUTSIDE its network".into());
    let children = outside.into_iter().chain(overlaps).chain(peered).chain(range.used_by.iter().map(usage));
    let default = if range.is_default { " (default)" } else { "" };
    Node { text: format!("{}  {role}{default}", range.cidr), children: children.map(Node::leaf).collect() }
}

fn usage(usage: &Use) -> String {
    let room = usage.nodes_that_fit.map(|nodes| format!(": room for {}", counted(nodes, "node")));
    let density = usage.pods_per_node.map(|pods| format!(" at {pods} Pods each"));
    let other = if usage.purpose == "pods" { "subnet" } else { "Pod range" };
    let cap = usage.capped_at.map(|nodes| format!(", but the {other} holds only {nodes}"));
    let room: String = [room, density, cap].into_iter().flatten().collect();
    format!("{} of {}{room}", usage.purpose.replace('_', " "), usage.cluster)
}
