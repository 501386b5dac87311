//! What exists already, from the user's exports.
//!
//! A state holds secrets. So only names and ranges are taken from a file, and no place in it is ever shown.

mod exports;

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use diagnostic::{Place, Run};
use exports::{NetworkRecord, Records, SubnetRecord};
use options::{Options, UsageError};
use syntax::{Sources, Span};
use value::{Subject, SubjectKind, Value};

use super::{Deployment, Field, Link, Network, SecondaryRange, Site, Subnet, Tool};

const KINDS: &str = "`gcloud compute networks subnets list --format=json`, `aws ec2 describe-subnets`, \
                     `aws ec2 describe-vpcs` or `terraform show -json` of a state";

#[derive(Default)]
pub struct Facts {
    /// The networks and subnets of all files.
    pub(super) deployment: Option<Deployment>,
    /// The instances in a state, and the blocks and module calls that they belong to.
    addresses: HashSet<String>,
}

impl Facts {
    pub fn read(sources: &Sources, options: &Options) -> Result<Self, UsageError> {
        if options.facts.is_empty() {
            return Ok(Self::default());
        }
        let mut records = Records::default();
        for path in &options.facts {
            let refuse = |why: &str| UsageError(format!("the facts file {} {why}", options.shown_path(path)));
            let text = sources.read_data(path).map_err(|why| refuse(why.predicate()))?;
            // The parser's own message could quote a secret.
            let json = serde_json::from_str(text.trim_start_matches('\u{feff}')).ok();
            json.and_then(|json| records.add(&json)).ok_or_else(|| refuse(&format!("is not the output of {KINDS}")))?;
        }
        let run = Rc::new(Run { root: options.facts.join(", "), scenario: None });
        let builder = Builder { run, span: sources.add_builtin("facts", "").span() };
        Ok(Self { deployment: Some(builder.deployment(&records)), addresses: records.addresses })
    }

    /// Whether a state holds what is at `address`, which is then past its first run.
    pub fn is_applied(&self, address: &str) -> bool {
        self.addresses.contains(address)
    }
}

struct Builder {
    run: Rc<Run>,
    span: Span,
}

impl Builder {
    /// Files may repeat each other.
    fn deployment(&self, records: &Records) -> Deployment {
        let mut deployment = Deployment::new(self.run.clone(), Tool::Terraform, Rc::default());
        let mut bounds: HashMap<_, Vec<_>> = HashMap::new();
        records.bounds.iter().for_each(|(network, range)| bounds.entry(network).or_default().push(range));

        let networks = records.bounds.iter().map(|(network, _)| network);
        let networks = networks.chain(records.subnets.iter().map(|subnet| &subnet.network));
        let mut seen = HashSet::new();
        for network in networks.filter(|network| seen.insert(*network)) {
            let mut ranges = bounds.remove(network).unwrap_or(vec![&None]);
            ranges.sort();
            ranges.dedup();
            deployment.networks.push(Rc::new(self.network(network, &ranges)));
        }
        let mut seen = HashSet::new();
        let subnets =
            records.subnets.iter().filter(|subnet| seen.insert((&subnet.network, &subnet.region, &subnet.name)));
        deployment.subnets = subnets.map(|subnet| Rc::new(self.subnet(subnet))).collect();
        deployment
    }

    fn network(&self, record: &NetworkRecord, ranges: &[&Option<String>]) -> Network {
        let unknown = || Field::new(Value::unseen("the facts do not tell the network's range"), self.span);
        Network {
            name: self.field(&record.name),
            project: self.field(&record.project),
            ranges: ranges
                .iter()
                .map(|range| range.as_deref().map_or_else(unknown, |range| self.field(range)))
                .collect(),
            ..Network::new(&self.site(&record.name), record.cloud)
        }
    }

    fn subnet(&self, record: &SubnetRecord) -> Subnet {
        let secondary = |[name, cidr]: &[String; 2]| SecondaryRange { name: self.field(name), cidr: self.field(cidr) };
        Subnet {
            name: self.field(&record.name),
            project: self.field(&record.network.project),
            region: self.field(&record.region),
            zone: self.field(&record.zone),
            zone_id: self.field(&record.zone_id),
            network: Link::to(self.field(&record.network.name)),
            ranges: record.ranges.iter().map(|range| self.field(range)).collect(),
            secondary_ranges: record.secondary_ranges.iter().map(secondary).collect(),
            ..Subnet::new(&self.site(record.address.as_ref().unwrap_or(&record.name)), record.network.cloud)
        }
    }

    fn field(&self, text: &str) -> Field {
        Field::new(if text.is_empty() { Value::null() } else { text.into() }, self.span)
    }

    fn site(&self, address: &str) -> Site {
        let subject = Subject { kind: SubjectKind::DataSource, type_name: "facts".into(), address: address.into() };
        let place = Place { run: self.run.clone(), address: address.into(), calls: Rc::new([]) };
        Site { subject: Rc::new(subject), span: self.span, place, step: 0, is_certain: true }
    }
}
