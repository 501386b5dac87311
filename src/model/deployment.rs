use std::cell::RefCell;
use std::rc::Rc;

use diagnostic::Run;

use super::{
    AddedRange, AddressSpace, Certificate, Cluster, Connection, Field, Gke, Lookup, Network, NodePool, Object, Order,
    Peering, Release, Request, Shortage, Site, Subnet, Topic, View,
};

/// Everything that one run of a root or a playbook asks for.
pub struct Deployment {
    pub run: Rc<Run>,
    pub tool: Tool,
    /// A module or a fragment: its callers may add anything, so that an absence proves nothing.
    pub is_partial: bool,
    /// Some of the run is out of our sight, such as a module that is not on disk, and may build anything.
    pub has_unseen_parts: bool,
    /// A module that is not on disk may build anything in a cloud.
    pub has_unseen_resources: bool,
    pub order: Rc<Order>,
    pub networks: Vec<Rc<Network>>,
    pub subnets: Vec<Rc<Subnet>>,
    pub peerings: Vec<Rc<Peering>>,
    pub added_ranges: Vec<Rc<AddedRange>>,
    pub clusters: Vec<Rc<Cluster>>,
    pub node_pools: Vec<Rc<NodePool>>,
    pub lookups: Vec<Lookup>,
    /// The blocks that routes and firewall rules match, where the provider checks their form.
    pub filters: Vec<(Site, Field)>,
    /// The inputs of unseen modules that are shaped like a block, and have too large a number.
    pub lookalikes: Vec<(Site, Field)>,
    /// Filled by linking.
    pub address_spaces: Vec<AddressSpace>,
    /// Filled by linking.
    pub shortages: Vec<Shortage>,
    pub connections: Vec<Rc<Connection>>,
    pub certificates: Vec<Certificate>,
    pub releases: Vec<Release>,
    pub objects: Vec<Object>,
    /// Objects that the run only reads.
    pub read_objects: Vec<Object>,
    pub requests: Vec<Request>,
    /// Steps that may put anything into a cluster, such as those that run a script.
    pub unseen_installers: Vec<Site>,
    pub views: Vec<View>,
    /// What lowering and linking have looked for in other units.
    pub asked: RefCell<Vec<Topic>>,
}

/// Which tool sends the requests. Some checks are a Terraform provider's own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Terraform,
    Ansible,
}

/// Where a thing is made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Realm {
    Cloud,
    Cluster,
}

/// What may add to a run out of our sight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unseen {
    /// The run is only a piece, and whoever uses it is sure to bring the rest.
    Caller,
    /// A module, a play or a command of the run itself.
    Part,
}

impl Deployment {
    pub fn new(run: Rc<Run>, tool: Tool, order: Rc<Order>) -> Self {
        Self {
            run,
            tool,
            is_partial: false,
            has_unseen_parts: false,
            has_unseen_resources: false,
            order,
            networks: Vec::new(),
            subnets: Vec::new(),
            peerings: Vec::new(),
            added_ranges: Vec::new(),
            clusters: Vec::new(),
            node_pools: Vec::new(),
            lookups: Vec::new(),
            filters: Vec::new(),
            lookalikes: Vec::new(),
            address_spaces: Vec::new(),
            shortages: Vec::new(),
            connections: Vec::new(),
            certificates: Vec::new(),
            releases: Vec::new(),
            objects: Vec::new(),
            read_objects: Vec::new(),
            requests: Vec::new(),
            unseen_installers: Vec::new(),
            views: Vec::new(),
            asked: RefCell::default(),
        }
    }

    /// What may make things in `realm` that are not in this model.
    pub fn unseen_in(&self, realm: Realm) -> Option<Unseen> {
        let has_part = match realm {
            Realm::Cloud => self.has_unseen_resources,
            Realm::Cluster => self.has_unseen_parts,
        };
        if self.is_partial { Some(Unseen::Caller) } else { has_part.then_some(Unseen::Part) }
    }

    /// Whether what the model lacks in `realm` is certainly not made by the run.
    pub fn shows_all(&self, realm: Realm) -> bool {
        self.unseen_in(realm).is_none()
    }

    pub fn gke_clusters(&self) -> impl Iterator<Item = (&Cluster, &Gke)> {
        self.clusters.iter().filter_map(|cluster| Some((&**cluster, cluster.gke()?)))
    }
}
