//! The attributes that a new resource, or a data source that is read at apply, certainly does not have at plan.
//!
//! A schema's "computed" does not prove that: a provider may work the value out early, as google 7 does for a service
//! account's `email`. So this is a list of what is known to stay unknown, and any other attribute is unknown only to us.

use syntax::Text;
use value::{Cause, Type, Unknown, Value};

use super::schema::BlockSchema;

/// A resource type, or the start of several, and its attributes.
const UNTIL_APPLY: &[(&str, &[&str])] = &[
    ("aws_*", &["id", "arn"]),
    ("aws_acm_certificate", &["status"]),
    ("aws_eip", &["public_ip", "allocation_id"]),
    ("aws_eks_cluster", &["endpoint", "certificate_authority", "identity"]),
    ("aws_instance", &["private_ip", "public_ip", "private_dns", "public_dns"]),
    ("aws_kms_key", &["key_id"]),
    ("aws_lb", &["dns_name", "zone_id"]),
    ("aws_route53_zone", &["zone_id", "name_servers"]),
    ("aws_vpc", &["default_route_table_id", "default_security_group_id", "main_route_table_id"]),
    ("azurerm_*", &["id"]),
    ("azurerm_kubernetes_cluster", &["fqdn", "kube_config", "kube_admin_config", "kube_config_raw", "oidc_issuer_url"]),
    ("azurerm_public_ip", &["ip_address"]),
    ("azurerm_user_assigned_identity", &["client_id", "principal_id"]),
    ("external", &["result"]),
    ("google_*", &["id", "self_link"]),
    ("google_compute_address", &["address"]),
    ("google_compute_global_address", &["address"]),
    ("google_container_cluster", &["endpoint", "master_auth", "control_plane_endpoints_config"]),
    ("google_project", &["number"]),
    ("google_service_account", &["name", "unique_id"]),
    ("http", &["response_body"]),
    ("kubernetes_*", &["id"]),
    ("local_*", &["id"]),
    ("null_resource", &["id"]),
    ("random_*", &["id", "result", "hex", "dec", "b64_std", "b64_url"]),
    ("template_file", &["rendered"]),
    ("terraform_data", &["id", "output"]),
    ("terraform_remote_state", &["outputs"]),
    ("time_sleep", &["id"]),
    ("tls_*", &["id", "private_key_pem", "public_key_pem", "public_key_openssh", "cert_pem"]),
];

/// Those of these attributes that a resource has, for when its configuration does not give them.
pub fn unknowns(type_name: &str, schema: Option<BlockSchema>) -> Vec<(Text, Value)> {
    let applies = |pattern: &str| match pattern.as_bytes() {
        [start @ .., b'*'] => type_name.as_bytes().starts_with(start),
        _ => pattern == type_name,
    };
    let unknown = |name: &&str| {
        let member = schema.map(|schema| schema.member(name));
        // An argument that is merely left out is null.
        if member.is_some_and(|member| member.is_none_or(|member| !member.is_computed() && !member.is_block())) {
            return None;
        }
        let member = member.flatten();
        let ty = member.filter(|member| member.schema().is_none()).map_or(Type::Any, |member| member.ty());
        let unknown = Unknown {
            is_never_null: type_name == "terraform_data" && *name == "id",
            ..Unknown::new(ty, Cause::UntilApply)
        };
        Some(((*name).into(), Value::from(unknown).sensitive_if(member.is_some_and(|member| member.is_sensitive()))))
    };
    UNTIL_APPLY
        .iter()
        .filter(|(pattern, _)| applies(pattern))
        .flat_map(|(_, names)| *names)
        .filter_map(unknown)
        .collect()
}
