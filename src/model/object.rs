use std::rc::Rc;

use diagnostic::{Finding, Message};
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
    /// The server merges it into what exists, and refuses a field that it does not know.
    pub is_applied_by_server: bool,
    /// Present for an object of a chart in the project.
    pub chart_part: Option<ChartPart>,
}

/// Where in its chart an object stands, which decides when Helm sends it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChartPart {
    CrdsFolder,
    Template,
    Hook,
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
    /// A release of a chart in the project.
    HelmRelease,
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
            is_applied_by_server: false,
            chart_part: None,
        }
    }

    pub fn finding(&self, field: &Field, message: impl Into<Message>) -> Finding {
        self.located(self.site.finding(field, message))
    }

    /// A finding in a chart also shows the release, which lies elsewhere.
    pub fn located(&self, finding: Finding) -> Finding {
        if self.chart_part.is_some() { finding.related(self.site.span, "the chart is installed here") } else { finding }
    }

    pub fn annotations(&self) -> Field {
        self.body.get("metadata.annotations")
    }

    /// The API group, which is empty for the core API, and the kind.
    pub fn group_and_kind(&self) -> Option<(&str, &str)> {
        Some((group_of(self.api_version.text()?), self.kind.text()?))
    }

    /// The group and the kind that it defines, if it is a CRD.
    pub fn defined_kind(&self) -> Option<(&str, &str)> {
        let spec = self.body.value.known_entries().filter(|_| self.kind.text() == Some("CustomResourceDefinition"));
        let spec = spec?.get("spec")?.known_entries()?;
        spec.get("group")?.as_str().zip(spec.get("names")?.known_entries()?.get("kind")?.as_str())
    }
}

/// The group of an `apiVersion`.
pub fn group_of(api_version: &str) -> &str {
    api_version.split_once('/').map_or("", |(group, _)| group)
}
