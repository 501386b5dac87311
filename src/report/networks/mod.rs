//! The address plan: each network with its subnets, ranges, clusters and free blocks. `js/src/types.ts` documents it.

mod build;
mod notes;
mod tree;

use diagnostic::NotChecked;
use model::Cloud;
use serde::Serialize;

use super::Range;

#[derive(Serialize)]
pub struct AddressPlan {
    pub version: u32,
    pub networks: Vec<PlannedNetwork>,
    pub not_checked: Vec<NotChecked>,
    /// The plan as a tree of text.
    pub rendered: String,
}

/// What names something, and where it is asked for. A record of the facts has no place.
#[derive(Serialize)]
pub struct Heading {
    pub name: Option<String>,
    pub address: Option<String>,
    #[serde(flatten)]
    pub place: Option<Place>,
    /// The other root, or the facts, that it is known from.
    pub known_from: Option<String>,
}

#[derive(Serialize)]
pub struct Place {
    pub file: String,
    pub range: Range,
}

#[derive(Serialize)]
pub struct PlannedNetwork {
    #[serde(flatten)]
    pub heading: Heading,
    pub cloud: Cloud,
    pub root: String,
    pub scenario: Option<String>,
    pub is_declared: bool,
    /// Its own bounds, and the ranges that belong to no subnet.
    pub ranges: Vec<PlannedRange>,
    pub subnets: Vec<PlannedSubnet>,
    pub clusters: Vec<PlannedCluster>,
    pub peers: Vec<String>,
    /// The largest first.
    pub free: Vec<String>,
    pub free_unknown_because: Option<&'static str>,
}

#[derive(Serialize)]
pub struct PlannedSubnet {
    #[serde(flatten)]
    pub heading: Heading,
    pub location: Option<String>,
    pub ranges: Vec<PlannedRange>,
}

#[derive(Serialize)]
pub struct PlannedRange {
    pub cidr: String,
    pub role: &'static str,
    pub name: Option<String>,
    #[serde(flatten)]
    pub place: Option<Place>,
    pub used_by: Vec<Use>,
    pub overlaps: Vec<String>,
    pub peer_overlaps: Vec<PeerOverlap>,
    pub is_outside_network: bool,
    pub is_default: bool,
}

#[derive(Clone, PartialEq, Serialize)]
pub struct PeerOverlap {
    pub cidr: String,
    pub network: String,
}

#[derive(Clone, Default, PartialEq, Serialize)]
pub struct Use {
    pub cluster: String,
    pub purpose: &'static str,
    pub nodes_that_fit: Option<u64>,
    pub pods_per_node: Option<u64>,
    pub capped_at: Option<u64>,
}

#[derive(Serialize)]
pub struct PlannedCluster {
    #[serde(flatten)]
    pub heading: Heading,
    pub location: Option<String>,
    pub pools: Vec<String>,
}
