//! The API version and the kind that each typed resource of the kubernetes provider sends.

use crate::Instance;

/// By name, without `kubernetes_` and `_v1`. Resources that only change another's object are left out.
const KINDS: &[(&str, &str, &str)] = &[
    ("api_service", "apiregistration.k8s.io/v1", "APIService"),
    ("certificate_signing_request", "certificates.k8s.io/v1", "CertificateSigningRequest"),
    ("cluster_role", "rbac.authorization.k8s.io/v1", "ClusterRole"),
    ("cluster_role_binding", "rbac.authorization.k8s.io/v1", "ClusterRoleBinding"),
    ("config_map", "v1", "ConfigMap"),
    ("cron_job", "batch/v1", "CronJob"),
    ("csi_driver", "storage.k8s.io/v1", "CSIDriver"),
    ("daemon_set", "apps/v1", "DaemonSet"),
    ("daemonset", "apps/v1", "DaemonSet"),
    ("deployment", "apps/v1", "Deployment"),
    ("endpoint_slice", "discovery.k8s.io/v1", "EndpointSlice"),
    ("endpoints", "v1", "Endpoints"),
    ("horizontal_pod_autoscaler", "autoscaling/v1", "HorizontalPodAutoscaler"),
    ("horizontal_pod_autoscaler_v2", "autoscaling/v2", "HorizontalPodAutoscaler"),
    ("horizontal_pod_autoscaler_v2beta2", "autoscaling/v2beta2", "HorizontalPodAutoscaler"),
    ("ingress", "networking.k8s.io/v1", "Ingress"),
    ("ingress_class", "networking.k8s.io/v1", "IngressClass"),
    ("job", "batch/v1", "Job"),
    ("limit_range", "v1", "LimitRange"),
    ("mutating_webhook_configuration", "admissionregistration.k8s.io/v1", "MutatingWebhookConfiguration"),
    ("namespace", "v1", "Namespace"),
    ("network_policy", "networking.k8s.io/v1", "NetworkPolicy"),
    ("persistent_volume", "v1", "PersistentVolume"),
    ("persistent_volume_claim", "v1", "PersistentVolumeClaim"),
    ("pod", "v1", "Pod"),
    ("pod_disruption_budget", "policy/v1", "PodDisruptionBudget"),
    ("pod_security_policy", "policy/v1beta1", "PodSecurityPolicy"),
    ("pod_security_policy_v1beta1", "policy/v1beta1", "PodSecurityPolicy"),
    ("priority_class", "scheduling.k8s.io/v1", "PriorityClass"),
    ("replication_controller", "v1", "ReplicationController"),
    ("resource_quota", "v1", "ResourceQuota"),
    ("role", "rbac.authorization.k8s.io/v1", "Role"),
    ("role_binding", "rbac.authorization.k8s.io/v1", "RoleBinding"),
    ("runtime_class", "node.k8s.io/v1", "RuntimeClass"),
    ("secret", "v1", "Secret"),
    ("service", "v1", "Service"),
    ("service_account", "v1", "ServiceAccount"),
    ("stateful_set", "apps/v1", "StatefulSet"),
    ("storage_class", "storage.k8s.io/v1", "StorageClass"),
    ("validating_webhook_configuration", "admissionregistration.k8s.io/v1", "ValidatingWebhookConfiguration"),
];

/// Most names without `_v1` send the same as those with it. These do not.
const OLDER_VERSIONS: &[(&str, &str)] = &[
    ("certificate_signing_request", "certificates.k8s.io/v1beta1"),
    ("cron_job", "batch/v1beta1"),
    ("csi_driver", "storage.k8s.io/v1beta1"),
    ("ingress", "extensions/v1beta1"),
    ("pod_disruption_budget", "policy/v1beta1"),
];

pub fn api_version_and_kind(instance: &Instance) -> Option<(&'static str, &'static str)> {
    let name = instance.type_name().strip_prefix("kubernetes_")?;
    let (_, current, kind) = KINDS.iter().find(|(known, ..)| *known == name.trim_end_matches("_v1"))?;
    let has = |block| instance.get(block).items().is_some_and(|blocks| !blocks.is_empty());
    let version = match OLDER_VERSIONS.iter().find(|(known, _)| *known == name) {
        Some((_, older)) => older,
        None if name == "horizontal_pod_autoscaler" && (has("spec.metric") || has("spec.behavior")) => {
            "autoscaling/v2beta2"
        }
        None => current,
    };
    Some((version, kind))
}
