//! The formats of the exports. In a record, what an export does not tell is empty.

use std::collections::HashSet;

use serde_json::Value as Json;
use syntax::path::file_name;

use crate::Cloud;

#[derive(Default)]
pub struct Records {
    pub subnets: Vec<SubnetRecord>,
    /// Each range of a VPC or virtual network. One that is sensitive is left untold.
    pub bounds: Vec<(NetworkRecord, Option<String>)>,
    pub addresses: HashSet<String>,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct NetworkRecord {
    pub cloud: Cloud,
    pub name: String,
    pub project: String,
}

pub struct SubnetRecord {
    pub network: NetworkRecord,
    pub name: String,
    /// Where a state has it.
    pub address: Option<String>,
    pub region: String,
    pub zone: String,
    pub zone_id: String,
    pub ranges: Vec<String>,
    /// The name and the range of each.
    pub secondary_ranges: Vec<[String; 2]>,
}

/// What the keys of a subnet are called. A `/` leads into a list.
struct SubnetKeys {
    cloud: Cloud,
    name: &'static str,
    network: &'static str,
    ranges: &'static [&'static str],
    /// The list, and within each item the name and the range.
    secondary_ranges: [&'static str; 3],
    zone: &'static str,
    zone_id: &'static str,
    /// A path that holds the project.
    path: &'static str,
}

const GCLOUD: SubnetKeys = SubnetKeys {
    cloud: Cloud::Google,
    name: "name",
    network: "network",
    ranges: &["ipCidrRange"],
    secondary_ranges: ["secondaryIpRanges", "rangeName", "ipCidrRange"],
    zone: "",
    zone_id: "",
    path: "selfLink",
};
const GOOGLE_STATE: SubnetKeys = SubnetKeys {
    ranges: &["ip_cidr_range"],
    secondary_ranges: ["secondary_ip_range", "range_name", "ip_cidr_range"],
    path: "self_link",
    ..GCLOUD
};
const EC2: SubnetKeys = SubnetKeys {
    cloud: Cloud::Aws,
    name: "SubnetId",
    network: "VpcId",
    ranges: &["CidrBlock", "Ipv6CidrBlockAssociationSet/Ipv6CidrBlock"],
    zone: "AvailabilityZone",
    zone_id: "AvailabilityZoneId",
    ..GCLOUD
};
const AWS_STATE: SubnetKeys = SubnetKeys {
    name: "id",
    network: "vpc_id",
    ranges: &["cidr_block", "ipv6_cidr_block"],
    zone: "availability_zone",
    zone_id: "availability_zone_id",
    ..EC2
};
const AZURE_STATE: SubnetKeys = SubnetKeys {
    cloud: Cloud::Azure,
    network: "virtual_network_name",
    ranges: &["address_prefixes/"],
    path: "id",
    ..GCLOUD
};

struct NetworkKeys {
    cloud: Cloud,
    name: &'static str,
    ranges: &'static [&'static str],
}

const EC2_VPC: NetworkKeys =
    NetworkKeys { cloud: Cloud::Aws, name: "VpcId", ranges: &["CidrBlock", "CidrBlockAssociationSet/CidrBlock"] };
const VPC_STATE: NetworkKeys =
    NetworkKeys { name: "id", ranges: &["cidr_block", "cidr_block_associations/cidr_block"], ..EC2_VPC };
const VPC_BLOCK_STATE: NetworkKeys = NetworkKeys { name: "vpc_id", ..VPC_STATE };
const VNET_STATE: NetworkKeys = NetworkKeys { cloud: Cloud::Azure, name: "name", ranges: &["address_space/"] };

impl Records {
    /// `None` for an export of another kind.
    pub fn add(&mut self, export: &Json) -> Option<()> {
        if let Some(subnets) = export.as_array() {
            // Other lists of gcloud's, such as that of clusters, also have a name and a network.
            let is_subnet = |item: &Json| item["ipCidrRange"].is_string() || item["kind"] == "compute#subnetwork";
            subnets.iter().try_for_each(|item| self.subnet(&GCLOUD, Some(item).filter(|item| is_subnet(item))?, None))
        } else if let Some(subnets) = export["Subnets"].as_array() {
            subnets.iter().try_for_each(|subnet| self.subnet(&EC2, subnet, None))
        } else if let Some(vpcs) = export["Vpcs"].as_array() {
            vpcs.iter().try_for_each(|vpc| self.network(&EC2_VPC, vpc, false))
        } else {
            // An empty state has nothing but the version of the format. Plans and schemas have one too.
            let is_state = export["values"].is_object() || export.as_object()?.len() == 1;
            (is_state && export["format_version"].is_string()).then(|| self.module(&export["values"]["root_module"]))
        }
    }

    fn module(&mut self, module: &Json) {
        self.addresses.extend(module["address"].as_str().into_iter().flat_map(with_and_without_key));
        for resource in items(&module["resources"]) {
            let (address, values) = (resource["address"].as_str(), &resource["values"]);
            self.addresses.extend(address.into_iter().flat_map(with_and_without_key));
            let is_sensitive = has_mark(&resource["sensitive_values"]);
            match resource["type"].as_str().unwrap_or_default() {
                "aws_vpc" => self.network(&VPC_STATE, values, is_sensitive),
                "aws_vpc_ipv4_cidr_block_association" => self.network(&VPC_BLOCK_STATE, values, is_sensitive),
                _ if is_sensitive => None,
                "azurerm_virtual_network" => self.network(&VNET_STATE, values, false),
                "google_compute_subnetwork" => self.subnet(&GOOGLE_STATE, values, address),
                "aws_subnet" => self.subnet(&AWS_STATE, values, address),
                "azurerm_subnet" => self.subnet(&AZURE_STATE, values, address),
                _ => None,
            };
        }
        items(&module["child_modules"]).for_each(|child| self.module(child));
    }

    fn network(&mut self, keys: &NetworkKeys, json: &Json, is_sensitive: bool) -> Option<()> {
        let name = json[keys.name].as_str()?.into();
        let network = NetworkRecord { cloud: keys.cloud, name, project: project_in(&text(&json["id"])) };
        self.bounds.extend(texts(json, keys.ranges).map(|range| (network.clone(), (!is_sensitive).then_some(range))));
        Some(())
    }

    fn subnet(&mut self, keys: &SubnetKeys, json: &Json, address: Option<&str>) -> Option<()> {
        let (name, network) = (json[keys.name].as_str()?, json[keys.network].as_str()?);
        let project = project_in(json[keys.path].as_str().unwrap_or(network));
        let [list, range_name, cidr] = keys.secondary_ranges;
        self.subnets.push(SubnetRecord {
            network: NetworkRecord { cloud: keys.cloud, name: file_name(network).into(), project },
            name: name.into(),
            address: address.map(String::from),
            // Only some exports of AWS's tell the region, and a subnet's id does without.
            region: if keys.cloud == Cloud::Google { file_name(&text(&json["region"])).into() } else { String::new() },
            zone: text(&json[keys.zone]),
            zone_id: text(&json[keys.zone_id]),
            ranges: texts(json, keys.ranges).collect(),
            secondary_ranges: items(&json[list]).map(|range| [text(&range[range_name]), text(&range[cidr])]).collect(),
        });
        Some(())
    }
}

fn items(list: &Json) -> impl Iterator<Item = &Json> {
    list.as_array().into_iter().flatten()
}

fn text(json: &Json) -> String {
    json.as_str().unwrap_or_default().into()
}

/// The strings under `keys` that are not empty.
fn texts<'a>(json: &'a Json, keys: &'a [&str]) -> impl Iterator<Item = String> + 'a {
    let found = keys.iter().flat_map(move |key| match key.split_once('/') {
        Some((list, key)) => items(&json[list]).map(|item| item.get(key).unwrap_or(item)).collect(),
        None => vec![&json[key]],
    });
    found.map(text).filter(|text| !text.is_empty())
}

fn project_in(path: &str) -> String {
    path.split('/').skip_while(|name| !matches!(*name, "projects" | "resourceGroups")).nth(1).unwrap_or_default().into()
}

/// Whether any part of a state's `sensitive_values` is marked.
fn has_mark(marks: &Json) -> bool {
    let members = marks.as_object().into_iter().flat_map(|members| members.values());
    *marks == true || members.chain(items(marks)).any(has_mark)
}

/// A fault in `count` or `for_each` is at the block's address, which has no key.
fn with_and_without_key(address: &str) -> [String; 2] {
    let block = address.ends_with(']').then(|| address.rsplit_once('[')).flatten().map_or(address, |(block, _)| block);
    [address.into(), block.into()]
}
