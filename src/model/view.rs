use syntax::Text;
use value::Value;

use super::{Field, Site};

/// Something that a site holds or makes, such as a policy or a Kubernetes object, as a rule in HCL is given it.
#[derive(Clone)]
pub struct View {
    /// Two words, as in `policy.trust`. A rule names it in `on`.
    pub name: Text,
    pub site: Site,
    pub value: Value,
}

impl View {
    /// The arguments from which the model builds a cluster, a pool or a subnet, as in `built.aws_eks_cluster`.
    pub fn built(site: &Site, arguments: &Field) -> Self {
        let name = format!("built.{}", site.subject.type_name).into();
        Self { name, site: site.clone(), value: arguments.value.clone() }
    }
}
