use std::rc::Rc;

use value::yaml::YamlError;

use super::{Connection, Field, Site};

/// A Kubernetes object that the run creates.
pub struct Object {
    pub site: Site,
    /// Absent where the environment or a caller decides which cluster it goes to.
    pub connection: Option<Rc<Connection>>,
    pub sender: Sender,
    pub api_version: Field,
    pub kind: Field,
    pub name: Field,
    pub namespace: Field,
    /// The manifest, which may be unknown as a whole, or the arguments of a typed resource.
    pub body: Field,
    /// Present where the sender takes YAML text.
    pub yaml: Option<YamlBody>,
    /// The run adopts an object that exists.
    pub is_imported: bool,
}

/// A manifest as text, of which only the first document is sent.
pub struct YamlBody {
    pub text: Field,
    /// Why the first document does not parse.
    pub error: Option<YamlError>,
    pub dropped_documents: Vec<Field>,
}

/// What sends an object to the cluster. Each has checks and defaults of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sender {
    /// A resource such as `kubernetes_service_v1`, whose arguments are in snake case.
    TypedResource,
    KubernetesManifest,
    KubectlManifest,
    AnsibleTask,
}

impl Object {
    /// The object that `body` describes. A sender that also takes settings beside the body overwrites those fields.
    pub fn new(site: Site, sender: Sender, body: Field) -> Self {
        Self {
            site,
            connection: None,
            sender,
            api_version: body.key("apiVersion"),
            kind: body.key("kind"),
            name: body.get("metadata.name"),
            namespace: body.get("metadata.namespace"),
            body,
            yaml: None,
            is_imported: false,
        }
    }

    pub fn annotations(&self) -> Field {
        self.body.get("metadata.annotations")
    }

    /// The API group, which is empty for the core API, and the kind.
    pub fn group_and_kind(&self) -> Option<(&str, &str)> {
        Some((group_of(self.api_version.text()?), self.kind.text()?))
    }
}

/// The group of an `apiVersion`.
pub fn group_of(api_version: &str) -> &str {
    api_version.split_once('/').map_or("", |(group, _)| group)
}
