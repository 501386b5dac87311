//! The kinds that we know, and whether their objects live in a namespace.

use std::sync::LazyLock;

use super::charts;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    Namespaced,
    Cluster,
}

/// An API group and its kinds, between spaces. A star marks those that belong to the cluster and have no namespace.
#[derive(Clone, Copy)]
pub struct Group(pub &'static str, pub &'static str);

const BUILT_IN: &[Group] = &[
    Group(
        "",
        "ConfigMap Endpoints LimitRange Namespace* Node* PersistentVolume* PersistentVolumeClaim Pod PodTemplate",
    ),
    Group("", "ReplicationController ResourceQuota Secret Service ServiceAccount"),
    Group("admissionregistration.k8s.io", "MutatingWebhookConfiguration* ValidatingWebhookConfiguration*"),
    Group("admissionregistration.k8s.io", "ValidatingAdmissionPolicy* ValidatingAdmissionPolicyBinding*"),
    Group("apiextensions.k8s.io", "CustomResourceDefinition*"),
    Group("apiregistration.k8s.io", "APIService*"),
    Group("apps", "DaemonSet Deployment ReplicaSet StatefulSet"),
    Group("autoscaling", "HorizontalPodAutoscaler"),
    Group("batch", "CronJob Job"),
    Group("certificates.k8s.io", "CertificateSigningRequest*"),
    Group("coordination.k8s.io", "Lease"),
    Group("discovery.k8s.io", "EndpointSlice"),
    Group("flowcontrol.apiserver.k8s.io", "FlowSchema* PriorityLevelConfiguration*"),
    Group("networking.k8s.io", "Ingress IngressClass* NetworkPolicy"),
    Group("node.k8s.io", "RuntimeClass*"),
    Group("policy", "PodDisruptionBudget"),
    Group("rbac.authorization.k8s.io", "ClusterRole* ClusterRoleBinding* Role RoleBinding"),
    Group("scheduling.k8s.io", "PriorityClass*"),
    Group(
        "storage.k8s.io",
        "CSIDriver* CSINode* CSIStorageCapacity StorageClass* VolumeAttachment* VolumeAttributesClass*",
    ),
];

/// Custom kinds that clouds install, or that come without a chart.
const WITHOUT_CHART: &[Group] = &[
    Group("cloud.google.com", "BackendConfig"),
    Group("gateway.networking.k8s.io", "Gateway GatewayClass* GRPCRoute HTTPRoute ReferenceGrant"),
    Group("networking.gke.io", "FrontendConfig ManagedCertificate"),
    Group("snapshot.storage.k8s.io", "VolumeSnapshot VolumeSnapshotClass* VolumeSnapshotContent*"),
];

impl Scope {
    /// From the `scope` of a CRD.
    pub fn named(name: &str) -> Option<Self> {
        match name {
            "Namespaced" => Some(Self::Namespaced),
            "Cluster" => Some(Self::Cluster),
            _ => None,
        }
    }
}

impl Group {
    pub fn kinds(self) -> impl Iterator<Item = (&'static str, Scope)> {
        let scoped = |kind: &'static str| {
            kind.strip_suffix('*').map_or((kind, Scope::Namespaced), |kind| (kind, Scope::Cluster))
        };
        self.1.split_whitespace().map(scoped)
    }
}

fn groups() -> impl Iterator<Item = Group> {
    BUILT_IN.iter().chain(WITHOUT_CHART).copied().chain(charts::groups())
}

/// Whether a kind of this name, in whichever group, has no namespace.
pub fn is_global(kind: &str) -> bool {
    static GLOBAL: LazyLock<Vec<&str>> = LazyLock::new(|| {
        groups().flat_map(Group::kinds).filter(|(_, scope)| *scope == Scope::Cluster).map(|(kind, _)| kind).collect()
    });
    GLOBAL.contains(&kind)
}

pub fn scope(group: &str, kind: &str) -> Option<Scope> {
    groups()
        .filter(|known| known.0 == group)
        .flat_map(Group::kinds)
        .find(|(known, _)| *known == kind)
        .map(|(_, scope)| scope)
}
